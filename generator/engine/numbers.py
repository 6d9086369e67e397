"""Numbers, counts and lists in English, for messages and the bundled games' rule texts."""

import re
from fractions import Fraction

from generator.language import ENGLISH

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_HAS_ARTICLE = re.compile(r"[*_\[]*(?:an?|the) ", re.IGNORECASE)
# Vowels but for "unicorn", "ewe" and "one"; a silent h; and eight, eleven and eighteen.
_VOWEL_SOUND = re.compile(
    r"[*_\[`]*(?:(?!uni(?![dmn])|u[bkrst][aeiou]|eu|ewe|onc?e\b)[aeiouàáâäèéêëíîïóôöúü]"
    r"|hour|hon(?:est|ou?r)|heir|8|1[18](?:,?\d{3})*(?!\d))",
    re.IGNORECASE,
)
# A factor before a bare noun, as in "half speed", and before a phrase, as in "half the price".
_FACTOR_WORDS = {
    Fraction(0): ("no", "none of"),
    Fraction(1, 4): ("quarter", "a quarter of"),
    Fraction(1, 3): ("one-third", "a third of"),
    Fraction(1, 2): ("half", "half"),
    Fraction(2, 3): ("two-thirds", "two thirds of"),
    Fraction(3, 4): ("three-quarter", "three quarters of"),
    Fraction(1): ("full", ""),
    Fraction(2): ("double", "twice"),
    Fraction(3): ("triple", "three times"),
}


def plain_dashes(text: str) -> str:
    """Replaces every dash and minus sign with a hyphen."""
    return text.translate(_DASHES)


def number_text(value: Fraction | int) -> str:
    """Writes a number without rounding it: `26⅔`, `1,200`, `−5`, `⁵⁄₆`."""
    return ENGLISH.number(value)


def signed_text(value: Fraction | int) -> str:
    return ENGLISH.signed(value)


def percent_text(chance: Fraction, places: int = 1) -> str:
    """Writes a chance as a percentage, rounded half up, but never rounded to 0% or 100%."""
    return ENGLISH.percent(chance, places)


def counted(count: Fraction | int, noun: str, plural: str = "") -> str:
    """Writes a count with its noun: `½ mile`, `1 day`, `2 days`, or `2 feet` given the plural."""
    return f"{number_text(count)} {noun if 0 < count <= 1 else plural or f'{noun}s'}"


def factor_text(factor: Fraction | int, noun: str) -> str:
    """Writes a factor before a bare noun: `half speed`, `full price`, `1½ times normal speed`."""
    if words := _FACTOR_WORDS.get(Fraction(factor)):
        return f"{words[0]} {noun}"
    return share_text(factor, f"normal {noun}")


def share_text(factor: Fraction | int, whole: str) -> str:
    """Writes a factor before a phrase: `half the price`, `a third of the way`, `twice your STR`.

    A factor of 1 leaves the phrase as it is.
    """
    if words := _FACTOR_WORDS.get(Fraction(factor)):
        return f"{words[1]} {whole}".lstrip()
    return f"{number_text(factor)} {'of' if factor < 1 else 'times'} {whole}"


def listed(words: list[str], last: str = "and") -> str:
    """Joins words as a sentence does: `a, b and c`."""
    return ENGLISH.listed(words, last)


def capitalised(name: str) -> str:
    """Makes the first letter a capital and, unlike `str.capitalize`, leaves the rest alone."""
    return name[:1].upper() + name[1:]


def with_article(article: str, text: str) -> str:
    """Puts "a" or "an" before English text, with the capital of `article` if it has one."""
    if not article or not text or _HAS_ARTICLE.match(text):
        return text
    return f"{article[0]}{'n' * bool(_VOWEL_SOUND.match(text))} {text}"
