"""What it costs to move."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

_COST = Interval(ge=0, le=20)


@dataclass(frozen=True)
class Figures:
    difficult_terrain: Annotated[int, "Extra Spd for each space of difficult terrain.", _COST]
    door: Annotated[int, "Extra Spd to pass a closed door.", _COST]
    window: Annotated[int, "Extra Spd to pass a closed window.", _COST]
    full_move: Annotated[int, "What a Full Move multiplies Spd by.", Interval(ge=1, le=10)]
    diagonal: Annotated[
        int, "Our default. How many spaces a diagonal step counts as.", Interval(ge=1, le=2)
    ]
