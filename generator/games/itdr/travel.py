"""How far a day's travel goes by land, water and air, with the sum that gives it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval, Le

from generator.engine.dice import Dice
from generator.engine.pace import Pace, Reason
from generator.games.itdr.money import Price
from generator.language import is_term, say
from generator.names import name_key

Miles = Annotated[Fraction, Interval(ge=0, le=10_000)]
Modifier = Annotated[Fraction, Interval(ge=-10_000, le=10_000)]
Factor = Annotated[Fraction, Interval(ge=0, le=100)]
Tons = Annotated[Fraction, Interval(ge=0, le=1_000_000)]
Hours = Annotated[int, Interval(ge=1, le=24)]
Count = Annotated[int, Interval(ge=0, le=100_000)]
Positive = Annotated[int, Interval(ge=1, le=100_000)]

Current = Literal["none", "upstream", "downstream"]

# Reasons in a day's sum that a dicepress default decides, so that a page can find and mark them.
ROWING = "rowing"
CURRENT = "the current"
DOUBLE_CREW = "a double crew"
HAULING = "hauling"


def reason_named(name: str) -> Reason:
    """Gives a mount, a vehicle or some weather as a reason: `the horse`, or a user's `the yak`."""
    if is_term(f"the {name}", "reason"):
        return f"the {name}"
    return lambda: say("the {name} [own reason]", name=name)


@dataclass(frozen=True)
class Horizon:
    feet: Annotated[Count, "The watcher's height."]
    miles: Annotated[Miles, "How far off the horizon is."]
    seen_from: Annotated[str, "Places of that height."] = ""


@dataclass(frozen=True)
class TravelRules:
    """What holds for travel of every sort: the map's tiles, rest, the horizon and encounters."""

    TOPIC: ClassVar[str] = "travel"

    miles_in_a_tile: Annotated[Positive, "The size of a tile on a travel map."]
    pounds_in_a_ton: Annotated[Positive, "Cargo is given in tons."]
    passenger_tons: Annotated[Tons, "The cargo that a passenger displaces, by land or air."]
    days_between_rests: Annotated[Positive, "The days of travel that earn a day of rest."]
    kilometres_in_a_mile: Annotated[
        Fraction, "Our default. Rounded, so that a tile is a whole number.", Interval(ge=1, le=2)
    ]
    barren: Annotated[tuple[str, ...], "Our default. Where there is no grazing or fresh water."]
    horizon: Annotated[tuple[Horizon, ...], "The distance to the horizon, by height."]
    encounter_die: Annotated[Positive, "Our default. The sides of an encounter check's die."]
    meeting_on: Annotated[Count, "Our default. A check of this or less is a meeting."]
    signs_on: Annotated[Count, "Our default. Any other check of this or less finds its signs."]

    def tiles(self, miles: Fraction) -> Fraction:
        return miles / self.miles_in_a_tile

    def pounds(self, tons: Fraction) -> Fraction:
        return tons * self.pounds_in_a_ton


@dataclass(frozen=True)
class Terrain:
    miles: Annotated[Miles, "A day's travel on foot."]
    examples: Annotated[tuple[str, ...], "The sorts of country that count as this."] = ()
    mounted: Annotated[Modifier, "Miles added for riders, unless sure-footed."] = Fraction(0)
    vehicle: Annotated[Modifier, "Miles added for vehicles."] = Fraction(0)


@dataclass(frozen=True)
class Mount:
    tons: Annotated[Tons, "The cargo that it bears with no riders."]
    riders: Annotated[Positive, "The riders that it bears with no cargo."]
    price: Annotated[Price | None, "What one costs."] = None
    at_home: Annotated[str, "The terrain or country in which it is faster."] = ""
    sure_footed: Annotated[bool, "Whether bad ground leaves it unslowed."] = False
    eats_as: Annotated[str, "Our default. Whose daily ration it needs."] = "horse"


@dataclass(frozen=True)
class Vehicle:
    horses: Annotated[Count, "The horses that draw it."]
    tons: Annotated[Tons, "The cargo that it takes with no passengers."]
    passengers: Annotated[Positive, "The passengers that it takes with no cargo."]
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
    hauls_engines: bool = False


@dataclass(frozen=True)
class LandRules:
    """Travel by land: terrain, mounts, vehicles, and what slows or speeds a day."""

    TOPIC: ClassVar[str] = "land"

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
    draught_animal: Annotated[str, "Our default. The mount that hauls a siege engine."]
    draught_animals: Annotated[Positive, "How many of them each engine needs."]
    guided_die: Annotated[Dice, "The die for going astray, with a guide."]
    astray_shares: Annotated[
        dict[str, Factor],
        "Our default. The share of the day's miles kept, by how the going-astray row begins.",
    ]
    astray_skies: Annotated[
        tuple[str, ...], "Our default. The skies under which anyone off the road may go astray."
    ]
    heavy_rain: Annotated[
        tuple[str, ...], "Our default. The words that make a sky heavy rain, which does the same."
    ]

    def weather_miles(self, severity: str) -> Fraction:
        """What weather of that severity adds to a day."""
        return next((miles for name, miles in self.weather.items() if name == severity), Fraction())

    def is_heavy_rain(self, sky: str) -> bool:
        """Whether the words for a sky tell of heavy rain.

        The entry `heavy rain` also finds `heavy rains`, `heavy, cold rain` and `rain (heavy)`.
        """
        for entry in filter(str.strip, self.heavy_rain):
            *before, last = map(re.escape, entry.casefold().split())
            first = " ".join(before)
            pattern = rf"{first},? (\w+ )?{last}|{last}\w*\W+{first}(?! ?\w)" if first else last
            if re.search(rf"(?<!\bno )(?<!\bnot )\b({pattern})", sky.casefold()):
                return True
        return False

    def pace(self, march: March, severity: str = "fair", weather: Reason = "weather") -> Pace:
        """A day's miles by land. `weather` is the word that labels the weather in the sum."""
        terrain = self.terrains[march.terrain]
        pace = walking = Pace.of(terrain.miles).plus(self.road * march.road, "the road")
        if isinstance(march.by, Vehicle):
            pace = pace.plus(terrain.vehicle, reason_named(march.by_name or "vehicle"))
        elif march.by:
            country = {name_key(march.terrain), name_key(march.country or march.terrain)}
            at_home = name_key(march.by.at_home) in country
            pace = pace.plus(self.mount_at_home * at_home, reason_named(march.by_name or "mount"))
            pace = pace.plus(0 if march.by.sure_footed else terrain.mounted, "riding on bad ground")
        if march.hauls_engines:
            hauling = walking.plus(terrain.vehicle, HAULING)
            pace = min(pace, hauling, key=lambda it: it.miles)
        return (
            pace.plus(self.forced_march * march.forced_march, "a forced march")
            .plus(self.large_group * march.large_group, "a large group")
            .plus(self.encumbered * march.encumbered, "the load")
            .plus(self.activity * bool(march.activity), march.activity)
            .plus(self.weather_miles(severity), weather)
            .at_least_zero()
        )


@dataclass(frozen=True)
class Vessel:
    miles: Annotated[Miles, "A day's run."]
    crew: Annotated[Positive, "A full crew."]
    tons: Annotated[Tons, "The cargo that it takes."]
    moved_by: Annotated[Literal["current", "oars", "sail", "sail and oars"], "What drives it."]
    price: Annotated[Price | None, "What one costs."] = None
    engines: Annotated[Count, "The siege engines that it can mount."] = 0
    square_feet: Annotated[Count, "Its deck, if the figures are for one of a certain size."] = 0


@dataclass(frozen=True)
class Sailing:
    adverse: Annotated[Factor, "The multiplier in an adverse wind."]
    side: Annotated[Factor, "The multiplier in a side wind."]
    favourable: Annotated[Factor, "The multiplier in a favourable wind."]


@dataclass(frozen=True)
class GaleEffect:
    sail: Annotated[Factor, "The share of its sailing speed that a ship keeps."] = Fraction(1)
    oars: Annotated[Factor, "The share of its rowing speed that a ship keeps."] = Fraction(1)
    loses_crew: Annotated[bool, "Whether the first number in the row is crew lost."] = False
    wrecks: Annotated[bool, "Whether the ship is lost."] = False


@dataclass(frozen=True)
class Voyage:
    """A vessel as it is on the day. `sail` and `oars` are the shares that damage has left."""

    vessel: Vessel
    crew: int
    current: Current = "none"
    sail: Fraction = Fraction(1)
    oars: Fraction = Fraction(1)


@dataclass(frozen=True)
class WaterRules:
    """Travel by water: vessels, wind, oars, currents, crews and fares."""

    TOPIC: ClassVar[str] = "water"

    hours: Annotated[Hours, "The hours in a day's travel."]
    vessels: Annotated[dict[str, Vessel], "The boats and ships."]
    sailing: Annotated[dict[str, Sailing], "The sailing multipliers, by wind force."]
    open_waters: Annotated[tuple[str, ...], "Our default. Where a gale damages ships."]
    sheltered_waters: Annotated[tuple[str, ...], "Our default. Where it does not; the first flows."]
    current: Annotated[Miles, "The miles that a river adds or takes in a day."]
    half_crew: Annotated[Factor, "The multiplier with half a crew or less."]
    double_crew: Annotated[Factor, "Our default. The multiplier with a double crew.", Le(4)]
    rowing: Annotated[Factor, "Our default. The share of its speed at which an oared ship rows."]
    no_rowing_in: Annotated[tuple[str, ...], "Our default. The winds in which nobody rows."]
    gale_check_hours: Annotated[Hours, "The hours of a gale for each roll of damage."]
    apply_gale_damage: Annotated[
        bool, "Our default. Whether a journey suffers the gale damage that it rolls."
    ]
    gale_effects: Annotated[dict[str, GaleEffect], "What a gale-damage row does, by how it begins."]
    crossing_fare: Annotated[Price, "One person's fare over a river or a lake."]
    voyage_fare: Annotated[Price, "One person's fare for each stretch of a voyage."]
    voyage_fare_miles: Annotated[Positive, "The length of that stretch."]
    passenger_tons: Annotated[Tons, "The cargo that a passenger displaces."]
    short_passenger_tons: Annotated[Tons, "The same, on a short trip."]
    month_of_rations_tons: Annotated[Tons, "One person's food and water for a month."]
    days_in_a_month: Annotated[Positive, "Our default. The length of that month."]

    def sail_multiplier(self, force: str, direction: str) -> Fraction:
        """What a wind multiplies sailing speed by; 1 for a force that `sailing` does not list."""
        for name, row in self.sailing.items():
            if name_key(name) == name_key(force):
                return {"adverse": row.adverse, "side": row.side}.get(direction, row.favourable)
        return Fraction(1)

    def under_sail(self, miles: Fraction, force: str, direction: str) -> Pace:
        multiplier = self.sail_multiplier(force, direction)
        return Pace.of(miles).times(multiplier, _wind_words(force, direction))

    def with_crew(self, pace: Pace, crew: int, full_crew: int) -> Pace:
        """Adjusts a pace for a double crew, half a crew or none."""
        if crew >= 2 * full_crew:
            return pace.times(self.double_crew, DOUBLE_CREW)
        if crew <= 0:
            return pace.times(0, "having no crew")
        return pace.times(self.half_crew, "half a crew") if 2 * crew <= full_crew else pace

    def pace(self, voyage: Voyage, force: str, direction: str) -> Pace:
        """A day's miles by water, under sail or oars, whichever is faster."""
        vessel = voyage.vessel
        if vessel.moved_by == "current":
            drift = Pace.of(vessel.miles, "drifting").times(voyage.current != "upstream", CURRENT)
            return self.with_crew(drift, voyage.crew, vessel.crew)
        ways = []
        if "oars" in vessel.moved_by:
            ways.append(self._rowed(voyage, force))
        if vessel.moved_by == "sail" or ("sail" in vessel.moved_by and direction != "adverse"):
            sailed = self.under_sail(vessel.miles, force, direction)
            ways.append(sailed.times(voyage.sail, "gale damage"))
        best = max(reversed(ways), key=lambda way: way.miles)
        current = {"upstream": -self.current, "downstream": self.current}.get(voyage.current, 0)
        with_crew = self.with_crew(best, voyage.crew, vessel.crew)
        return with_crew.plus(current, CURRENT).at_least_zero()

    def _rowed(self, voyage: Voyage, force: str) -> Pace:
        pace = Pace.of(voyage.vessel.miles)
        if name_key(force) in map(name_key, self.no_rowing_in):
            return pace.times(0, reason_named(force))
        share = 1 if voyage.vessel.moved_by == "oars" else self.rowing
        return pace.times(share, ROWING).times(voyage.oars, "gale damage")

    def fare(self, miles: Fraction) -> tuple[int, Price]:
        """One person's fare, as so many times a price. A single stretch is a crossing."""
        stretches = ceil(miles / self.voyage_fare_miles)
        return (1, self.crossing_fare) if stretches <= 1 else (stretches, self.voyage_fare)


def _wind_words(force: str, direction: str) -> str:
    """Names a wind, as in `a calm`, `an adverse gale` or `a strong side wind`."""
    if force == "calm":
        return "a calm"
    words = f"{direction} {force}" if force in ("breeze", "gale") else f"{force} {direction} wind"
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


@dataclass(frozen=True)
class Flyer:
    miles: Annotated[Miles, "A day's flight."]
    riders: Annotated[Count, "The most that it can bear."]
    example: Annotated[str, "One of its sort."] = ""
    tires: Annotated[bool, "Our default. Whether it needs days of rest."] = True


@dataclass(frozen=True)
class Craft:
    miles: Annotated[Miles, "A day's flight."]
    crew: Annotated[Positive, "A full crew."]
    tons: Annotated[Tons, "The cargo that it takes."]
    price: Annotated[Price | None, "What one costs."] = None
    drifts: Annotated[bool, "Whether it goes with the wind, rather than sailing."] = False


@dataclass(frozen=True)
class AirRules:
    """Travel by air: flying creatures and devices, balloons and airships."""

    TOPIC: ClassVar[str] = "air"

    flyer_hours: Annotated[Hours, "The hours in a day's flight on a creature or a device."]
    flyers: Annotated[dict[str, Flyer], "The flying creatures and magic devices."]
    full_speed_riders: Annotated[Factor, "The share of its riders that a flyer bears unslowed."]
    laden: Annotated[Factor, "The multiplier with more riders than that."]
    craft_hours: Annotated[Hours, "The hours in a day's flight in a craft."]
    craft: Annotated[dict[str, Craft], "The balloons and airships."]
    stage_hours: Annotated[Hours, "The hours after which a balloon may seek another wind."]
    stages: Annotated[
        dict[str, Annotated[Fraction, Interval(ge=-10, le=10)]],
        "Our default. The share of a stage that a balloon gains, by wind direction.",
    ]
    grounded_by: Annotated[
        tuple[str, ...], "Our default. The winds and skies that keep a balloon down."
    ]

    @property
    def stages_in_a_day(self) -> int:
        return max(1, self.craft_hours // self.stage_hours)

    def flyer_pace(self, flyer: Flyer, riders: int) -> Pace:
        """A day's miles on flyers. `riders` is the number on the one that bears most."""
        is_laden = riders > flyer.riders * self.full_speed_riders
        return Pace.of(flyer.miles).times(self.laden if is_laden else 1, "the weight of its riders")

    def balloon_winds(self, first: str, stages: int, roll: Callable[[], str]) -> list[str]:
        """Each stage's wind. The pilot tries another height until the wind is favourable."""
        winds = [first]
        while len(winds) < stages:
            winds.append("favourable" if winds[-1] == "favourable" else roll())
        return winds

    def balloon_pace(self, craft: Craft, winds: list[str]) -> Pace:
        """A balloon's miles in a day with these winds; negative if they blow it back."""
        stage = craft.miles / self.stages_in_a_day
        gains = [self.stages.get(wind, Fraction(0)) * stage for wind in winds]
        ahead, back = [gain for gain in gains if gain > 0], [gain for gain in gains if gain < 0]
        pace = Pace.of(
            sum(ahead, Fraction(0)),
            (lambda: say("{count} stages forward", count=len(ahead))) if ahead else "",
        )
        return pace.plus(
            sum(back, Fraction(0)), lambda: say("{count} stages back", count=len(back))
        )
