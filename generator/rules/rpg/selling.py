"""Finding a buyer, and what the buyer pays."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from generator.rules.dice import Chance, Dice
from generator.rules.rpg import money, saves
from generator.rules.rpg.money import Price
from generator.rules.streams import Stream

# How the seller's WIL Save went.
Result = Literal["failed", "passed", "excelled"]
RESULTS: tuple[Result, ...] = ("failed", "passed", "excelled")


@dataclass(frozen=True)
class MagicPrice:
    roll: Annotated[Dice, "The dice that price it."]
    times: Annotated[Price, "What each pip is worth, for each circle of its spell."]

    def pennies(self, pips: int, circle: int, coins: money.Figures) -> int:
        return max(pips, 0) * circle * coins.pennies(self.times)


class Search(NamedTuple):
    """A search for a buyer. Every die is rolled, needed or not, so that none moves another."""

    chance: Chance
    rolls: list[int]  # the worst counts
    barter_chance: Chance
    barter_roll: int
    months: int  # until the next search

    @property
    def found(self) -> bool:
        return self.chance.succeeds_on(max(self.rolls))

    @property
    def barters(self) -> bool:
        return self.barter_chance.succeeds_on(self.barter_roll)


@dataclass(frozen=True)
class Figures:
    die: Annotated[int, "The sides of the die for buyers and barter.", Interval(ge=2, le=100)]
    bands: Annotated[tuple[Price, ...], "The price at which each band after the cheapest starts."]
    settlements: Annotated[
        dict[str, tuple[Annotated[int, Interval(ge=0, le=100)], ...]],
        "The chance of a buyer in each band, cheapest first; none in the bands left out.",
    ]
    months_to_wait: Annotated[Dice, "The months before searching the same place again."]
    shares: Annotated[
        dict[Result, Annotated[Fraction, Interval(ge=0, le=100)]],
        "The share of the price paid at each result of the WIL Save.",
    ]
    margin: Annotated[int, "A Save excels this far under WIL.", Interval(ge=0, le=30)]
    round_up: Annotated[bool, "Our default. Whether a part of a penny is paid as a whole one."]
    magic_barter: Annotated[
        int, "Our default. Added to the chance of barter for magic.", Interval(ge=0, le=100)
    ]
    magic_prices: Annotated[dict[str, MagicPrice], "The price of each sort of magic item."]

    def band(self, pennies: int, coins: money.Figures) -> int:
        return sum(pennies >= coins.pennies(start) for start in self.bands)

    def buyer_chance(self, settlement: str, band: int) -> Chance:
        chances = self.settlements[settlement]
        return Chance(min(chances[band], self.die) if band < len(chances) else 0, self.die)

    def barter_chance(self, buyer: Chance, magic: bool) -> Chance:
        more = self.magic_barter if magic else 0
        return Chance(min(self.die - buyer.successes + more, self.die), self.die)

    def search(self, buyer: Chance, magic: bool, stream: Stream) -> Search:
        first, second, barter = (stream.die(self.die) for _ in range(3))
        return Search(
            buyer,
            [first, second] if magic else [first],
            self.barter_chance(buyer, magic),
            barter,
            max(self.months_to_wait.roll(stream), 0),
        )

    def offer(self, pennies: int, result: Result) -> int:
        return (ceil if self.round_up else floor)(pennies * self.shares[result])

    def result(self, roll: int, wil: int, rules: saves.Figures) -> Result:
        if not rules.passes(roll, wil):
            return "failed"
        return "excelled" if roll <= wil - self.margin else "passed"
