"""Structures, the crews that raise them, and the engines that knock them down."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated, NamedTuple

from annotated_types import Interval

from generator.names import name_key
from generator.rules.dice import Dice
from generator.rules.rpg import money
from generator.rules.rpg.money import Price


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


class Schedule(NamedTuple):
    weeks: int
    wages: int  # in pennies


@dataclass(frozen=True)
class Figures:
    structures: Annotated[dict[str, Structure], "What can be built."]
    crew_size: Annotated[int, "The workers under one master.", Interval(ge=1, le=10_000)]
    most_crews: Annotated[int, "The crews that can work on one site.", Interval(ge=1, le=20)]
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

    def weekly_rate(self, material: str, coins: money.Figures) -> int:
        """The pennies' worth that one crew builds in a week; never none, or no work would end."""
        is_stone = name_key(material) in map(name_key, self.stonework)
        return max(1, coins.pennies(self.weekly_stonework if is_stone else self.weekly_work))

    def schedule(self, crew_weeks: Fraction, crews: int, coins: money.Figures) -> Schedule:
        """Every crew is paid for every week begun."""
        weeks = ceil(crew_weeks / crews)
        wage = coins.pennies(self.weekly_wage) if self.wages_on_top else 0
        return Schedule(weeks, weeks * crews * wage)

    def reload_turns(self, hands: int) -> int:
        return ceil(Fraction(self.engine_crew, hands))
