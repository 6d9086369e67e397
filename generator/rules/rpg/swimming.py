"""Holding one's breath."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice


@dataclass(frozen=True)
class Figures:
    strength_per_turn: Annotated[
        int, "The STR that gives one turn of held breath.", Interval(ge=1, le=30)
    ]
    strenuous_turn: Annotated[
        int, "The turns of breath that a turn of hard work uses.", Interval(ge=1, le=10)
    ]
    drowning_damage: Annotated[Dice, "Damage each turn once breath has run out."]

    def breath_turns(self, strength: int) -> int:
        return ceil(Fraction(strength, self.strength_per_turn))
