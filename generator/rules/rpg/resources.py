"""Supplies tracked as an Amount, which a die wears down."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.rules.rpg.money import Price


@dataclass(frozen=True)
class Figures:
    die: Annotated[int, "The sides of the die for every roll.", Interval(ge=2, le=100)]
    amounts: Annotated[tuple[str, ...], "What each Amount is called, from 1 up."]
    usual_amount: Annotated[int, "The Amount when none is given.", Interval(ge=1, le=100)]
    ammunition: Annotated[Price, "The price of one piece of ammunition."]

    @property
    def most(self) -> int:
        return len(self.amounts)

    def change_chance(self, amount: int) -> Fraction:
        """The chance that a use lowers the Amount, or that scavenging raises it."""
        return Fraction(max(self.die - amount, 0), self.die)

    def expected_uses(self, amount: int) -> Fraction | None:
        """The mean number of uses until nothing is left; None if it never runs out."""
        if not self.change_chance(amount):
            return None
        return sum((1 / self.change_chance(step) for step in range(1, amount + 1)), Fraction())
