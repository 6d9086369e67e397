"""What life between adventures costs, and how long a new level takes."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.money import Price

_Share = Annotated[Fraction, Interval(ge=0, le=100)]


@dataclass(frozen=True)
class Lifestyle:
    roll: Annotated[Dice, "What to roll for a month's cost."]
    times: Annotated[Price, "The sum that the roll is multiplied by."]
    effect: Annotated[str, "What a month of it does."] = ""


@dataclass(frozen=True)
class Figures:
    lifestyles: Annotated[dict[str, Lifestyle], "The ways to live, by name."]
    each_pet: Annotated[_Share, "The share of the cost that each pet adds."]
    own_house: Annotated[_Share, "The share of the cost left in a house of one's own."]
    training_weeks: Annotated[Dice, "The weeks that a new level takes, times its number."]

    def monthly_pennies(self, pennies: int, pets: int, own_house: bool) -> int:
        """`pennies` is the cost as rolled."""
        return round(pennies * (1 + pets * self.each_pet) * (self.own_house if own_house else 1))

    def training_range(self, level: int) -> tuple[int, int]:
        """The fewest and the most weeks that it takes to reach `level`."""
        return self.training_weeks.lowest * level, self.training_weeks.highest * level
