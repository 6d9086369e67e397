"""Time and movement in a fight and while exploring."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated

from annotated_types import Interval

_MINUTES_IN_AN_HOUR = 60


@dataclass(frozen=True)
class Figures:
    combat_minutes: Annotated[Fraction, "The length of a combat turn.", Interval(gt=0, le=60)]
    exploring_minutes: Annotated[
        int, "The length of one activity while exploring.", Interval(ge=5, le=60)
    ]
    feet_for_a_tile: Annotated[
        int, "A turn's move, for each tile of a day's travel.", Interval(ge=1, le=1000)
    ]
    running: Annotated[
        Fraction, "The multiplier for a turn spent only on moving.", Interval(ge=1, le=100)
    ]

    def move(self, tiles: Fraction) -> Fraction:
        """The feet moved in a combat turn by one who travels `tiles` in a day."""
        return tiles * self.feet_for_a_tile

    def activities_in(self, hours: Fraction | int) -> int:
        """Counting one that is only begun."""
        return ceil(Fraction(hours * _MINUTES_IN_AN_HOUR, self.exploring_minutes))
