"""Writes a workbook's number as its cell's format shows it, such as `5 gp` for `0 "gp"`."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_TOKEN = re.compile(
    r"""(?P<words>"[^"]*"|\\.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|(?P<idle>\[[^\]]*\]|[_*].)
    |(?P<figure>General|(?:[#0?]+\ +)?[#0?]+/(?:[1-9]\d{0,3}|[#0?]{1,4})|[#0?.,]*[#0?][#0?.,]*)
    |(?P<sign>.)""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_SECTION = re.compile(r"""(?:"[^"]*"|\\.|[^;])*+""")
# Conditions and exponents are rare on cards, and the bare number loses nothing.
_NOT_READ = re.compile(r"\[[<>=]|[#0][eE][-+]|^@$")
_LONGEST_FORMAT = 255


def plain_number(value: float) -> str:
    return f"{value:.15g}"


def shown_number(value: float, code: str) -> str:
    """A format has up to three sections for numbers: above zero, below it, and zero."""
    if not code or len(code) > _LONGEST_FORMAT or _NOT_READ.search(code) or not abs(value) < 1e15:
        return plain_number(value)
    sections = _sections(code)
    at = 1 if value < 0 else 2 if value == 0 else 0
    tokens = [*_TOKEN.finditer(sections[at if at < len(sections) else 0])]
    if sum(bool(token["figure"]) for token in tokens) > 1:  # such as a telephone number's
        return plain_number(value)
    size = Decimal(plain_number(abs(value))) * 100 ** sum(it["sign"] == "%" for it in tokens)
    pieces = (
        _figure(size, token["figure"])
        if token["figure"]
        else token["sign"] or token["currency"] or _unquoted(token["words"] or "")
        for token in tokens
    )
    text = " ".join("".join(pieces).split())
    return f"-{text}" if value < 0 and len(sections) < 2 else text


def _sections(code: str) -> list[str]:
    sections, at = [], 0
    while at <= len(code) and (found := _SECTION.match(code, at)):
        sections.append(found[0])
        at = found.end() + 1
    return [section for section in sections[:3] if "@" not in section] or ["General"]


def _unquoted(words: str) -> str:
    return words[1:-1] if words.startswith('"') else words[1:]


def _figure(size: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return plain_number(float(size))
    if "/" in pattern:
        return _fraction(Fraction(size), pattern)
    digits = pattern.rstrip(",")
    size /= 1000 ** (len(pattern) - len(digits))  # each comma at the end stands for thousands
    before, point, after = digits.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, part = f"{size:{',' * (',' in before)}.{len(after)}f}".partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").zfill(before.count("0")) + (point + part if part else "")


def _fraction(size: Fraction, pattern: str) -> str:
    below = pattern.partition("/")[2]
    whole = int(size) if " " in pattern else 0
    if below[0] in "#0?":
        top, bottom = (size - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = round((size - whole) * int(below)), int(below)
    if top % bottom == 0 and " " in pattern:
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}"
