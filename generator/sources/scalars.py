"""Reads text as numbers, switches and colours. Each function raises ValueError with advice."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from generator.names import quoted

_MINUS = re.compile("^[‐‑‒–—―−]")
_DECIMAL = re.compile(r"[+-]?(?:\d{1,18}(?:\.\d{0,24})?|\.\d{1,18})(?:[eE][+-]?\d\d?)?", re.ASCII)
_FULL_WIDTH = str.maketrans("０１２３４５６７８９", "0123456789")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[, ]\d{3}){1,5}(?:\.\d{1,18})?", re.ASCII)
_RATIO = re.compile(r"(-?)(?:(\d{1,18}) +)?(\d{1,18}) ?[/⁄] ?(0*[1-9]\d{0,17})", re.ASCII)
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
SWITCHES = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


def read_fraction(text: str) -> Fraction:
    """Reads `3`, `28.5`, `1,200`, `2/3`, `1 1/2` and `1½`, exactly."""
    plain = _MINUS.sub("-", text.translate(_FULL_WIDTH))
    if _DECIMAL.fullmatch(plain) and abs(Fraction(plain)) < 10**18:
        return Fraction(plain)
    if _THOUSANDS.fullmatch(plain):
        return Fraction(re.sub("[, ]", "", plain))
    plain = _FRACTION_SIGN.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), plain)
    if found := _RATIO.fullmatch(plain.replace("- ", "-").strip()):
        value = int(found[2] or 0) + Fraction(int(found[3]), int(found[4]))
        return -value if found[1] else value
    advice = "use a point for decimals, like 2.5" if "," in text else "write it like 3, 2.5 or 1/2"
    raise ValueError(f"{quoted(text)} is not a number; {advice}")


def read_whole_number(text: str) -> int:
    try:
        value = read_fraction(text)
    except ValueError:
        value = None
    if value is None or value.denominator != 1:
        raise ValueError(f"{quoted(text)} is not a whole number; write it in digits, like 3")
    return int(value)


def read_switch(text: str) -> bool:
    if text.lower() not in SWITCHES:
        raise ValueError(f"{quoted(text)} is not a switch; write true or false")
    return SWITCHES[text.lower()]


@dataclass(frozen=True)
class Colour:
    code: str  # always #rrggbb, so it is safe in CSS and SVG

    @staticmethod
    def parse(text: str) -> "Colour":
        from PIL import ImageColor

        name = text.replace(" ", "").replace("-", "")
        for spelling in (name, f"#{name}"):
            try:
                channels = ImageColor.getrgb(spelling)[:3]
            except ValueError:
                continue
            return Colour("#" + "".join(f"{min(channel, 255):02x}" for channel in channels))
        raise ValueError(f'{quoted(text)} is not a colour; write a name like navy, or "#1f4e79"')
