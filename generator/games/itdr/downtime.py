"""What happens between adventures: selling, living, crafting and building."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Annotated, ClassVar, Literal, NamedTuple

from annotated_types import Interval

from generator.engine.dice import Chance, Dice
from generator.engine.streams import Stream
from generator.games.itdr.adventuring import SaveRules
from generator.games.itdr.money import MoneyRules, Price
from generator.language import dice, say
from generator.names import name_key
from generator.plain_data import Data

# How the seller's WIL Save went.
SaleResult = Literal["failed", "passed", "excelled"]
SALE_RESULTS: tuple[SaleResult, ...] = ("failed", "passed", "excelled")

_Share = Annotated[Fraction, Interval(ge=0, le=100)]


@dataclass(frozen=True)
class MagicPrice:
    roll: Annotated[Dice, "The dice that price it."]
    times: Annotated[Price, "What each pip is worth, for each circle of its spell."]

    def pennies(self, pips: int, circle: int, coins: MoneyRules) -> int:
        return max(pips, 0) * circle * coins.pennies(self.times)


class Search(NamedTuple):
    """A search for a buyer. Every die is rolled, needed or not, so no result shifts another."""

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
class SellingRules:
    """Finding a buyer, and what the buyer pays."""

    TOPIC: ClassVar[str] = "selling"

    die: Annotated[int, "The sides of the die for buyers and barter.", Interval(ge=2, le=100)]
    bands: Annotated[tuple[Price, ...], "The price at which each band after the cheapest starts."]
    settlements: Annotated[
        dict[str, tuple[Annotated[int, Interval(ge=0, le=100)], ...]],
        "The chance of a buyer in each band, cheapest first; none in the bands left out.",
    ]
    months_to_wait: Annotated[Dice, "The months before searching the same place again."]
    shares: Annotated[
        dict[SaleResult, _Share], "The share of the price paid at each result of the WIL Save."
    ]
    margin: Annotated[int, "A Save excels this far under WIL.", Interval(ge=0, le=30)]
    round_up: Annotated[bool, "Our default. Whether a part of a penny is paid as a whole one."]
    magic_barter: Annotated[
        int, "Our default. Added to the chance of barter for magic.", Interval(ge=0, le=100)
    ]
    magic_prices: Annotated[dict[str, MagicPrice], "The price of each sort of magic item."]

    def band(self, pennies: int, coins: MoneyRules) -> int:
        """The price band that a sum falls in, from 0 for the cheapest."""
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

    def offer(self, pennies: int, result: SaleResult) -> int:
        return (ceil if self.round_up else floor)(pennies * self.shares[result])

    def result(self, roll: int, wil: int, rules: SaveRules) -> SaleResult:
        if not rules.passes(roll, wil):
            return "failed"
        return "excelled" if roll <= wil - self.margin else "passed"


@dataclass(frozen=True)
class Lifestyle:
    roll: Annotated[Dice, "What to roll for a month's cost."]
    times: Annotated[Price, "The sum that the roll is multiplied by."]
    effect: Annotated[str, "What a month of it does; {loss} and {recovery} are filled in."] = ""
    loss: Annotated[Dice | None, "What a month takes from each Ability Score."] = None
    recovery: Annotated[Dice | None, "The lost points that a month gives back to each."] = None
    heals: Annotated[bool, "Whether a month gives back every lost point."] = False

    def __post_init__(self) -> None:
        effect = self.effect.replace("{loss}", str(self.loss or 0))
        object.__setattr__(self, "effect", effect.replace("{recovery}", str(self.recovery or 0)))


@dataclass(frozen=True)
class LivingRules:
    """What life between adventures costs, and how long a new level takes."""

    TOPIC: ClassVar[str] = "living"

    lifestyles: Annotated[dict[str, Lifestyle], "The ways to live, by name."]
    each_pet: Annotated[_Share, "The share of the cost that each pet adds."]
    own_house: Annotated[_Share, "The share of the cost left in a house of one's own."]
    training_weeks: Annotated[Dice, "The weeks that a new level takes, times its number."]
    days_in_a_week: Annotated[int, "The days of work in a week.", Interval(ge=1, le=100)]
    weeks_in_a_month: Annotated[
        int, "Our default. The weeks that a month's cost pays for.", Interval(ge=1, le=100)
    ]
    usual_lifestyle: Annotated[str, "Our default. How a character lives, unless stated."]
    whole_months: Annotated[
        bool, "Our default. Whether part of a month counts as a whole one, in cost and effect."
    ]
    crafts_while_training: Annotated[
        bool, "Our default. Whether things can be made during the weeks that a new level takes."
    ]

    def monthly_pennies(self, pennies: int, pets: int, own_house: bool) -> int:
        """A month's cost, given the `pennies` rolled, the pets and the house."""
        return round(pennies * (1 + pets * self.each_pet) * (self.own_house if own_house else 1))

    def training_range(self, level: int) -> tuple[int, int]:
        """The fewest and the most weeks that it takes to reach `level`."""
        return self.training_weeks.lowest * level, self.training_weeks.highest * level


@dataclass(frozen=True)
class Recipe:
    cost: Annotated[Price, "The price of the materials."]
    days: Annotated[Dice, "The days of work."]


@dataclass(frozen=True)
class CraftingRules:
    """Making foci, scrolls and tomes."""

    TOPIC: ClassVar[str] = "crafting"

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


@dataclass(frozen=True)
class Structure:
    prices: Annotated[dict[str, Price], "Its price in each material, or on each terrain."]
    measure: Annotated[str, "How much that price buys, such as 100 ft."] = ""
    divisible: Annotated[bool, "Whether part of that measure can be ordered."] = False
    engines: Annotated[int, "The siege engines that it holds.", Interval(ge=0, le=100)] = 0
    size: Annotated[str, "Our default. The size that gives its HP; none for earthworks."] = ""


@dataclass(frozen=True)
class Shot:
    price: Annotated[Price, "The price of one."]
    damage: Annotated[Dice, "The damage that it deals."]
    blast: Annotated[bool, "Whether it hits an area."] = False

    @property
    def hit(self) -> str:
        return f"{self.damage} Blast" if self.blast else str(self.damage)

    def data(self, coins: MoneyRules) -> Data:
        """Gives its figures for a page, in the page's language."""
        damage = dice(self.damage)
        return {
            "damage": say("{dice} Blast", dice=damage) if self.blast else damage,
            "blast": self.blast,
            "price": coins.printed(coins.pennies(self.price)),
        }


@dataclass(frozen=True)
class Engine:
    price: Annotated[Price, "Its price."]
    ammo: Annotated[dict[str, Shot], "What it shoots."]


@dataclass(frozen=True)
class Toughness:
    least: Annotated[int, "For the smallest or thinnest.", Interval(ge=0, le=1000)]
    most: Annotated[int, "For the largest or thickest.", Interval(ge=0, le=1000)]
    example: Annotated[str, "A thing of this sort."] = ""

    def __str__(self) -> str:
        return "–".join(map(str, sorted({self.least, self.most})))


@dataclass(frozen=True)
class ConstructionRules:
    """Structures, the crews that build them, and the engines that knock them down."""

    TOPIC: ClassVar[str] = "construction"

    structures: Annotated[dict[str, Structure], "What can be built."]
    crew_size: Annotated[int, "The workers under one master.", Interval(ge=1, le=10_000)]
    most_crews: Annotated[int, "The crews that can work on one structure.", Interval(ge=1, le=20)]
    each_length_is_a_structure: Annotated[
        bool, "Our default. Whether each listed length of wall, road or the like has its own crews."
    ]
    weekly_wage: Annotated[Price, "A crew's pay for a week."]
    weekly_work: Annotated[Price, "How much of a structure's price a crew builds in a week."]
    weekly_stonework: Annotated[Price, "The same, in stone."]
    stonework: Annotated[tuple[str, ...], "Our default. The materials worked at the stone rate."]
    wages_on_top: Annotated[bool, "Our default. Whether wages are added to a structure's price."]
    engines: Annotated[dict[str, Engine], "Siege engines."]
    engine_crew: Annotated[int, "The people who reload one in a turn.", Interval(ge=1, le=6)]
    engine_tons: Annotated[Fraction, "The weight of one.", Interval(gt=0, le=1000)]
    hp: Annotated[dict[str, Toughness], "An object's HP, by its size."]
    armour: Annotated[dict[str, Toughness], "An object's Armour, by its material."]

    def weekly_rate(self, material: str, coins: MoneyRules) -> int:
        """The pennies' worth that one crew builds in a week; at least 1, so that work ends."""
        is_stone = name_key(material) in map(name_key, self.stonework)
        return max(1, coins.pennies(self.weekly_stonework if is_stone else self.weekly_work))

    def room_for_crews(self, structure: Structure, count: Fraction) -> int:
        """The most crews that can work at once on `count` of a structure."""
        is_one = structure.divisible and not self.each_length_is_a_structure
        return self.most_crews * (1 if is_one else ceil(count))

    def wages(self, crew_weeks: int, coins: MoneyRules) -> int:
        """The pennies that are added to the price for so many weeks of one crew."""
        return crew_weeks * coins.pennies(self.weekly_wage) if self.wages_on_top else 0

    def reload_turns(self, hands: int) -> int:
        return ceil(Fraction(self.engine_crew, hands))
