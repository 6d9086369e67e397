"""How dread wears a mind down."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval


@dataclass(frozen=True)
class Figures:
    gained: Annotated[int, "The Madness that a failed Save adds.", Interval(ge=1, le=10)]
    slept_off: Annotated[int, "The Madness that a night's sleep takes away.", Interval(ge=0, le=10)]
    over_level: Annotated[
        int, "How far over their level a character's Madness breaks them.", Interval(ge=1, le=10)
    ]

    def breaking_point(self, level: int) -> int:
        """The least Madness at which a character of that level goes insane."""
        return level + self.over_level
