"""What people and beasts eat and drink in a day."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.money import Price


@dataclass(frozen=True)
class Ration:
    cost: Annotated[Price, "The price of a day's ration."]
    food_pounds: Annotated[Fraction, "A day's food.", Interval(ge=0, le=100_000)]
    water_gallons: Annotated[Fraction, "A day's water.", Interval(ge=0, le=100_000)]


@dataclass(frozen=True)
class Figures:
    daily: Annotated[dict[str, Ration], "A day's ration, by who eats it."]
    pounds_in_a_gallon: Annotated[Fraction, "The weight of water.", Interval(gt=0, le=100)]
    days_without_water: Annotated[
        int, "Thirst costs STR after this many days.", Interval(ge=1, le=365)
    ]
    days_without_food: Annotated[
        int, "Hunger costs STR after this many days.", Interval(ge=1, le=365)
    ]
    strength_lost: Annotated[Dice, "The STR that thirst or hunger costs."]

    def water_pounds(self, ration: Ration) -> Fraction:
        return ration.water_gallons * self.pounds_in_a_gallon
