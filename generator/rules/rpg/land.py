"""Travel by land: terrain, mounts, vehicles, and what slows or speeds a day."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from generator.names import name_key
from generator.rules.dice import Dice
from generator.rules.rpg.money import Price
from generator.rules.rpg.pace import Pace
from generator.rules.rpg.travel import Count, Factor, Hours, Miles, Modifier, Positive, Tons


@dataclass(frozen=True)
class Terrain:
    miles: Annotated[Miles, "A day's travel on foot."]
    examples: Annotated[tuple[str, ...], "The sorts of country that count as this."] = ()
    mounted: Annotated[Modifier, "Miles added for riders, unless sure-footed."] = Fraction(0)
    vehicle: Annotated[Modifier, "Miles added for vehicles."] = Fraction(0)


@dataclass(frozen=True)
class Mount:
    tons: Annotated[Tons, "The cargo that it bears in place of riders."]
    riders: Annotated[Positive, "The riders that it bears in place of cargo."]
    price: Annotated[Price | None, "What one costs."] = None
    at_home: Annotated[str, "The terrain or country in which it is faster."] = ""
    sure_footed: Annotated[bool, "Whether bad ground leaves it unslowed."] = False
    eats_as: Annotated[str, "Our default. Whose daily ration it needs."] = "horse"


@dataclass(frozen=True)
class Vehicle:
    horses: Annotated[Count, "The horses that draw it."]
    tons: Annotated[Tons, "The cargo that it takes in place of passengers."]
    passengers: Annotated[Positive, "The passengers that it takes in place of cargo."]
    price: Annotated[Price | None, "What one costs, without horses."] = None


@dataclass(frozen=True)
class March:
    """How a party goes by land. `terrain` is a key of `terrains`; `by` is None on foot."""

    terrain: str
    country: str = ""
    by: Mount | Vehicle | None = None
    by_name: str = ""
    road: bool = False
    forced_march: bool = False
    large_group: bool = False
    encumbered: bool = False
    activity: str = ""


@dataclass(frozen=True)
class Figures:
    hours: Annotated[Hours, "The hours in a day's travel."]
    terrains: Annotated[dict[str, Terrain], "The classes of terrain."]
    road: Annotated[Modifier, "Miles added on a road."]
    forced_march: Annotated[Modifier, "Miles added by a forced march."]
    large_group: Annotated[Modifier, "Miles added for a large group."]
    encumbered: Annotated[Modifier, "Miles added under too great a load."]
    activity: Annotated[Modifier, "Miles added while exploring, sneaking or foraging."]
    weather: Annotated[
        dict[Literal["fair", "harsh", "extreme"], Modifier], "Miles added, by severity."
    ]
    mount_at_home: Annotated[Modifier, "Miles added for a mount in its own country."]
    forced_march_hours: Annotated[Hours, "The extra hours of a forced march."]
    pack_pounds: Annotated[Count, "What a traveller carries unslowed."]
    overload: Annotated[Factor, "Our default. How many times its load an encumbered party bears."]
    mounts: Annotated[dict[str, Mount], "The animals to ride."]
    vehicles: Annotated[dict[str, Vehicle], "The vehicles that horses draw."]
    guided_die: Annotated[Dice, "The die for going astray, with a guide."]
    astray_shares: Annotated[
        dict[str, Factor],
        "Our default. The share of the day's miles kept, by how the going-astray row begins.",
    ]
    astray_skies: Annotated[
        tuple[str, ...], "Our default. The skies under which anyone off the road may go astray."
    ]

    def weather_miles(self, severity: str) -> Fraction:
        """What weather of that severity adds to a day."""
        return next((miles for name, miles in self.weather.items() if name == severity), Fraction())

    def pace(self, march: March, severity: str = "fair", weather: str = "weather") -> Pace:
        """`weather` is the word by which the working names the weather."""
        terrain = self.terrains[march.terrain]
        pace = Pace.of(terrain.miles).plus(self.road * march.road, "road")
        if isinstance(march.by, Vehicle):
            pace = pace.plus(terrain.vehicle, march.by_name or "vehicle")
        elif march.by:
            country = {name_key(march.terrain), name_key(march.country or march.terrain)}
            at_home = name_key(march.by.at_home) in country
            pace = pace.plus(self.mount_at_home * at_home, march.by_name or "mount")
            pace = pace.plus(0 if march.by.sure_footed else terrain.mounted, "mounted")
        return (
            pace.plus(self.forced_march * march.forced_march, "forced march")
            .plus(self.large_group * march.large_group, "large group")
            .plus(self.encumbered * march.encumbered, "load")
            .plus(self.activity * bool(march.activity), march.activity)
            .plus(self.weather_miles(severity), weather)
            .at_least_nothing()
        )
