"""A battlefield as a source writes it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from annotated_types import Interval

from generator.document import Document
from generator.games.giant_cat.rules import LONGEST_SIDE, SHORTEST_SIDE
from generator.kinds.kind import GameName
from generator.names import quoted
from generator.sources.scalars import read_fraction

_SIZE = re.compile(r"(\d{1,6})(?:\s*(?:[x×*]|by)\s*(\d{1,6}))?", re.IGNORECASE)


@dataclass(frozen=True)
class TableSize:
    columns: int
    rows: int

    @staticmethod
    def parse(text: str) -> "TableSize":
        found = _SIZE.fullmatch(text)
        if not found:
            raise ValueError(f"{quoted(text)} is not a size; write it in spaces, like 24x24")
        sides = int(found[1]), int(found[2] or found[1])
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides):
            raise ValueError(
                f"each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} spaces of one inch, "
                f"not {quoted(text)}"
            )
        return TableSize(*sides)


@dataclass(frozen=True)
class Share:
    """A share of the table, written as `15%`, `15` or `0.15`."""

    percent: Fraction

    @staticmethod
    def parse(text: str) -> "Share":
        try:
            number = read_fraction(text.removesuffix("%").strip())
        except ValueError:
            number = None
        if number is None or not 0 <= number <= 100:
            raise ValueError(f"{quoted(text)} is not a share of the table; write it like 15%")
        return Share(number * 100 if number < 1 and not text.endswith("%") else number)


class Battlefield(Document):
    game: GameName = ""
    size: Annotated[TableSize | None, "Spaces across and deep, like 24x24."] = None
    grid: Annotated[Literal["squares", "hexes"], "The shape of the spaces."] = "squares"
    starting_depth: Annotated[
        int | None, "The rows in each starting area.", Interval(ge=1, le=30)
    ] = None
    buildings: Annotated[int | None, "How many buildings.", Interval(ge=0, le=60)] = None
    difficult_terrain: Annotated[Share | None, "How much of the table, like 15%."] = None
    gems: Annotated[int, "How many gems.", Interval(ge=0, le=40)] = 0
    tiled: Annotated[bool, "Also print the map at true scale, on sheets to join."] = False
    blasts: Annotated[
        tuple[Annotated[int, Interval(ge=1, le=60)], ...],
        "The Atk of each blast template to print.",
    ] = ()
    footprints: Annotated[tuple[str, ...], "Mega-units to print a footprint for."] = ()
