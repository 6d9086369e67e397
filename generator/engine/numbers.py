"""Numbers, counts and lists as players write them."""

from fractions import Fraction
from math import floor

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_FRACTION_SIGNS = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 8): "⅛",
    Fraction(3, 8): "⅜",
    Fraction(5, 8): "⅝",
    Fraction(7, 8): "⅞",
}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def plain_dashes(text: str) -> str:
    """Replaces every dash and minus sign with a hyphen."""
    return text.translate(_DASHES)


def number_text(value: Fraction | int) -> str:
    """Writes a number without rounding it: `26⅔`, `1,200`, `−5`, `⁵⁄₆`."""
    whole, part = divmod(abs(Fraction(value)), 1)
    text = f"{whole:,}" if whole or not part else ""
    if part:
        text += _FRACTION_SIGNS.get(part) or (
            f"{str(part.numerator).translate(_SUPERSCRIPTS)}⁄"
            f"{str(part.denominator).translate(_SUBSCRIPTS)}"
        )
    return f"−{text}" if value < 0 else text


def signed_text(value: Fraction | int) -> str:
    return number_text(value) if value < 0 else f"+{number_text(value)}"


def percent_text(chance: Fraction, places: int = 1) -> str:
    """Writes a chance as a percentage, rounded half up, but never rounded to 0% or 100%."""
    scale = 10**places
    rounded = floor(chance * 100 * scale + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return f"<{1 / scale:g}%"
    if rounded == 100 * scale and chance < 1:
        return f">{100 - 1 / scale:g}%"
    return f"{rounded / scale:g}%"


def counted(count: int, noun: str) -> str:
    """Writes a count with its noun: `1 day`, `2 days`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(words: list[str], last: str = "and") -> str:
    """Joins words as a sentence does: `a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(name: str) -> str:
    """Makes the first letter a capital and, unlike `str.capitalize`, leaves the rest alone."""
    return name[:1].upper() + name[1:]
