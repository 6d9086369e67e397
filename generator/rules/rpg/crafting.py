"""Making foci, scrolls and tomes."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Chance, Dice
from generator.rules.rpg.money import Price


@dataclass(frozen=True)
class Recipe:
    cost: Annotated[Price, "The price of the materials."]
    days: Annotated[Dice, "The days of work."]


@dataclass(frozen=True)
class Figures:
    focus: Annotated[Recipe, "Making a focus."]
    scroll: Annotated[Recipe, "Writing a scroll, for each circle of its spell."]
    tome: Annotated[Recipe, "Binding scrolls into a tome."]
    circles: Annotated[int, "The highest circle of spell.", Interval(ge=1, le=9)]
    die: Annotated[int, "The sides of the die rolled for a scroll.", Interval(ge=2, le=100)]
    base_chance: Annotated[
        int, "The chance when the Mystic's level equals the circle.", Interval(ge=-100, le=100)
    ]
    new_spell_times: Annotated[
        int, "A new spell multiplies cost and time by at least this.", Interval(ge=1, le=1000)
    ]

    def scroll_chance(self, level: int, circle: int) -> Chance:
        return Chance(max(0, min(self.base_chance + level - circle, self.die)), self.die)
