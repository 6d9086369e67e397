"""The table, and what stands on it."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

SHORTEST_SIDE, LONGEST_SIDE = 8, 72
_SIDE = Interval(ge=SHORTEST_SIDE, le=LONGEST_SIDE)


@dataclass(frozen=True)
class Figures:
    columns: Annotated[int, "Our default. The table's width, in spaces.", _SIDE]
    rows: Annotated[int, "Our default. The table's depth, in spaces.", _SIDE]
    starting_depth: Annotated[
        int, "Our default. The rows in each starting area.", Interval(ge=1, le=30)
    ]
    spaces_per_building: Annotated[
        int, "Our default. A map has one building for this many spaces.", Interval(ge=30, le=10_000)
    ]
    difficult_percent: Annotated[
        int, "Our default. How much of a map is difficult terrain.", Interval(ge=0, le=100)
    ]
    gem_die: Annotated[
        int, "Our default. The sides of the die that gives a gem's value.", Interval(ge=1, le=20)
    ]
    blast: Annotated[
        int, "The Atk of the blast template that comes with a map.", Interval(ge=1, le=60)
    ]
