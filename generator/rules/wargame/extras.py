"""The optional rules: necromancy and co-op play."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval


@dataclass(frozen=True)
class Figures:
    necromancy_divisor: Annotated[
        int, "What a fallen unit's points are divided by for the pool.", Interval(ge=1, le=100)
    ]
    most_mega_units: Annotated[
        int, "How many mega-units a game master may buy.", Interval(ge=1, le=100)
    ]
    never_picked: Annotated[
        tuple[str, ...], "Our default. Units that fill an army only if its `pool` names them."
    ]

    def necromancy(self, points: int) -> int:
        """What a unit's fall adds to the pool of the player who felled it."""
        return points // self.necromancy_divisor
