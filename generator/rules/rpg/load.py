"""What a character can carry, lift and drag, in pounds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from annotated_types import Interval


@dataclass(frozen=True)
class Figures:
    carry_share: Annotated[
        Fraction, "The share of STR squared that is carried at full speed.", Interval(gt=0, le=100)
    ]
    lift_share: Annotated[Fraction, "The share that can be lifted.", Interval(gt=0, le=100)]
    drag_share: Annotated[Fraction, "The share that can be dragged.", Interval(gt=0, le=100)]
    slowed_speed: Annotated[
        Fraction, "The share of speed left to one who is encumbered or drags.", Interval(ge=0, le=1)
    ]
    bulky_items: Annotated[int, "The most bulky items that do not encumber.", Interval(ge=0, le=12)]
    coins_in_a_pound: Annotated[
        dict[Literal["g", "s", "p"], Annotated[int, Interval(ge=1, le=1_000_000)]],
        "How many of each coin weigh a pound.",
    ]

    def carry(self, strength: int) -> Fraction:
        return self.carry_share * strength**2

    def lift(self, strength: int) -> Fraction:
        return self.lift_share * strength**2

    def drag(self, strength: int) -> Fraction:
        return self.drag_share * strength**2
