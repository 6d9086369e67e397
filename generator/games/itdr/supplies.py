"""What a party carries and uses up: loads, rations, resources and light, and their units."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator.engine.dice import Dice
from generator.games.itdr.money import Price

_Ratio = Annotated[int, Interval(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class MeasureRules:
    """The units in which the rules give distance, volume and weight."""

    TOPIC: ClassVar[str] = "measures"

    yards_in_a_mile: Annotated[_Ratio, "The yards in a mile."]
    feet_in_a_yard: Annotated[_Ratio, "The feet in a yard."]
    inches_in_a_foot: Annotated[_Ratio, "The inches in a foot."]
    quarts_in_a_gallon: Annotated[_Ratio, "The quarts in a gallon."]
    pints_in_a_quart: Annotated[_Ratio, "The pints in a quart."]
    ounces_in_a_pint: Annotated[_Ratio, "The fluid ounces in a pint."]
    ounces_in_a_pound: Annotated[_Ratio, "The ounces in a pound."]

    @property
    def feet_in_a_mile(self) -> int:
        return self.yards_in_a_mile * self.feet_in_a_yard

    @property
    def inches_in_a_yard(self) -> int:
        return self.feet_in_a_yard * self.inches_in_a_foot

    @property
    def pints_in_a_gallon(self) -> int:
        return self.quarts_in_a_gallon * self.pints_in_a_quart

    @property
    def ounces_in_a_quart(self) -> int:
        return self.pints_in_a_quart * self.ounces_in_a_pint


@dataclass(frozen=True)
class LoadRules:
    """What a character can carry, lift and drag, in pounds."""

    TOPIC: ClassVar[str] = "load"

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


@dataclass(frozen=True)
class Ration:
    cost: Annotated[Price, "The price of a day's ration."]
    food_pounds: Annotated[Fraction, "A day's food.", Interval(ge=0, le=100_000)]
    water_gallons: Annotated[Fraction, "A day's water.", Interval(ge=0, le=100_000)]


@dataclass(frozen=True)
class RationRules:
    """What people and animals eat and drink in a day."""

    TOPIC: ClassVar[str] = "rations"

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


@dataclass(frozen=True)
class ResourceRules:
    """Supplies that are tracked as an Amount, which a die roll lowers, and not counted."""

    TOPIC: ClassVar[str] = "resources"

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


@dataclass(frozen=True)
class Light:
    feet: Annotated[int, "The radius that it lights.", Interval(ge=0, le=10_000)]
    hours: Annotated[
        Fraction | None, "How long it burns, if that is counted.", Interval(gt=0, le=24)
    ] = None


@dataclass(frozen=True)
class LightRules:
    """How far each source of light shines, and for how long."""

    TOPIC: ClassVar[str] = "light"

    sources: Annotated[dict[str, Light], "The sources of light, by name."]
    in_mist: Annotated[Fraction, "The share of a radius left in mist.", Interval(ge=0, le=1)]
    torch_damage: Annotated[Dice, "The damage of a torch used as a weapon."]

    def feet_in_mist(self, light: Light) -> Fraction:
        return light.feet * self.in_mist
