"""Lengths and card sizes as users type them, in millimetres."""

import re
from dataclasses import dataclass
from functools import cache

from generator.names import name_key, quoted, suggestion
from generator.sources.nodes import Mapping
from generator.sources.scalars import read_fraction
from generator.sources.source import bundled_files

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4, "”": 25.4}
_LONGEST_LENGTH = 20
_SIDES = (30, 300)


@cache
def _standards() -> Mapping:
    return bundled_files("cards.yaml")[0]


def standard(group: str) -> dict[str, str]:
    """One part of data/cards.yaml."""
    node = _standards().get(group)
    assert isinstance(node, Mapping)
    return {entry.key.text: node.text(entry.key.text) for entry in node.entries}


def _unit(text: str) -> str:
    return next((unit for unit in _MILLIMETRES if text.endswith(unit)), "")


def _millimetres(text: str, otherwise: str = "mm") -> float:
    unit = _unit(text)
    number = read_fraction(text.removesuffix(unit).strip())
    return round(float(number) * _MILLIMETRES[unit or otherwise], 4)


@dataclass(frozen=True)
class Shift:
    """A small distance either way."""

    mm: float

    @staticmethod
    def parse(text: str) -> "Shift":
        try:
            mm = _millimetres(text.lower())
        except ValueError:
            advice = "write it like 3mm, 1.5mm or 1/8in"
            raise ValueError(f"{quoted(text)} is not a length; {advice}") from None
        if abs(mm) > _LONGEST_LENGTH:
            raise ValueError(f"{quoted(text)} is too far; {_LONGEST_LENGTH}mm is the most")
        return Shift(mm)


@dataclass(frozen=True)
class Length:
    mm: float

    @staticmethod
    def parse(text: str) -> "Length":
        mm = Shift.parse(text).mm
        if mm < 0:
            raise ValueError(f"{quoted(text)} is less than nothing; use 0 or more")
        return Length(mm)


@dataclass(frozen=True)
class Size:
    name: str
    width: float
    height: float

    @staticmethod
    def parse(text: str) -> "Size":
        named = standard("sizes")
        name = name_key(text) if name_key(text) in named else "custom"
        sides = [side.strip() for side in re.split("x|×|by", named.get(name, text.lower()))]
        try:
            width, height = (_millimetres(side, _unit(sides[-1]) or "mm") for side in sides)
        except ValueError:
            advice = f"{suggestion(text, named)} (or measures, like 63x88mm or 2.5x3.5in)"
            raise ValueError(f"{quoted(text)} is not a card size; {advice}") from None
        if not all(_SIDES[0] <= side <= _SIDES[1] for side in (width, height)):
            raise ValueError(
                f"{quoted(text)} is {width:g}×{height:g} mm, and each side must be from "
                f"{_SIDES[0]} to {_SIDES[1]} mm; for inches write it like 2.5x3.5in"
            )
        return Size(name, width, height)
