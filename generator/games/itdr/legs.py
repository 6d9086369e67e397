"""One leg of a trip: how it is travelled, what carries the party, and its hazards.

Each hazard's roll has its own stream, keyed by the date, so that no change to the route or the
weather alters it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from generator.engine.calendar import Season
from generator.engine.streams import Stream
from generator.engine.tables import Result, Table
from generator.games.itdr.travel import (
    AirRules,
    Craft,
    Flyer,
    GaleEffect,
    LandRules,
    March,
    Mount,
    Pace,
    TravelRules,
    Vehicle,
    Vessel,
    Voyage,
    WaterRules,
)
from generator.games.itdr.weather import Climates, Condition, Prevailing, Weather
from generator.names import name_key

Means = Mount | Vehicle | Vessel | Flyer | Craft | None  # None is on foot
Effect = TypeVar("Effect")


class Flight(NamedTuple):
    flyer: Flyer
    riders: int  # on the one that bears most


class Cruise(NamedTuple):
    craft: Craft
    crew: int
    sail: Fraction = Fraction(1)  # the share of its speed that damage has left


Way = March | Voyage | Flight | Cruise


@dataclass(frozen=True, eq=False)
class Leg:
    miles: Fraction
    way: Way
    climates: Climates
    prevailing: Prevailing | None = None
    stop: int = 0  # days spent at its end
    takes_rests: bool = True
    unfamiliar: bool = False
    guide: bool = False
    open_sea: bool = False  # a gale there calls for damage rolls

    @property
    def element(self) -> str:
        if isinstance(self.way, March):
            return "land"
        return "water" if isinstance(self.way, Voyage) else "air"

    @property
    def tires(self) -> bool:
        """Whether travelling this leg calls for days of rest."""
        way = self.way
        return way.flyer.tires if isinstance(way, Flight) else isinstance(way, March)


@dataclass(frozen=True)
class TripRules:
    """All the rules and tables that a trip is worked out by."""

    travel: TravelRules
    land: LandRules
    water: WaterRules
    air: AirRules
    going_astray: Table
    gale_damage: Table

    def pace(self, way: Way, weather: Weather) -> Pace:
        """A whole day's miles in that weather. A balloon keeps the wind that it starts with."""
        force, direction = weather.wind_force.sort, weather.wind_direction.sort
        if isinstance(way, March):
            return self.land.pace(way, weather.severity, _weather_words(weather.worst.sort))
        if isinstance(way, Voyage):
            return self.water.pace(way, force, direction)
        if isinstance(way, Flight):
            return self.air.flyer_pace(way.flyer, way.riders)
        if not way.craft.drifts:
            pace = self.water.under_sail(way.craft.miles, force, direction)
            pace = pace.times(way.sail, "gale damage")
        else:
            pace = Pace.of(way.craft.miles)
            if bad := [it for it in (weather.sky.sort, force) if it in self.air.grounded_by]:
                pace = pace.times(0, _weather_words(bad[0]))
        return self.water.with_crew(pace, way.crew, way.craft.crew)

    def fair_pace(self, way: Way, force: str = "average") -> Pace:
        """A whole day's miles under a clear sky, with the wind behind."""
        sorts = ("clear", "normal", force, "favourable")
        sky, temperature, wind, behind = (Condition(sort, sort, "fair") for sort in sorts)
        return self.pace(way, Weather(sky, temperature, wind, behind))


def _weather_words(sort: str) -> str:
    return f"the {sort or 'weather'}"


@dataclass(frozen=True)
class Carrier:
    """Whom and what one mount, vehicle or vessel carries."""

    pounds: Fraction = Fraction(0)  # of cargo, with no passengers
    passenger_pounds: Fraction = Fraction(0)
    passengers: int = 0
    hands: int = 0  # the travellers who work it, and so displace no cargo
    usual: int = 0  # the travellers that it is usually given, if that is fewer than fit

    @property
    def seats(self) -> int:
        return max(1, self.passengers + self.hands)

    def fewest_for(self, party: int) -> int:
        return ceil(party / self.seats)

    def usual_for(self, party: int) -> int:
        return ceil(party / (self.usual or self.seats))

    def pounds_taken(self, party: int, count: int) -> Fraction:
        """The cargo that the party displaces from `count` of these."""
        return max(0, party - count * self.hands) * self.passenger_pounds


def carrier_of(means: Means, miles: Fraction, crew: int, is_own: bool, rules: TripRules) -> Carrier:
    """Works out what one of `means` carries on a leg of `miles`.

    Travellers work a small boat or a balloon themselves, and a ship only if it is theirs.
    """
    pounds = rules.travel.pounds
    passenger = pounds(rules.travel.passenger_tons)
    if means is None:
        return Carrier()
    if isinstance(means, Flyer):
        return Carrier(passenger * means.riders, passenger * bool(means.riders), means.riders)
    hold = pounds(means.tons)
    if isinstance(means, Mount):
        return Carrier(hold, hold / means.riders, means.riders, usual=max(1, means.riders // 2))
    if isinstance(means, Vehicle):
        return Carrier(hold, min(passenger, hold / means.passengers), means.passengers)
    if isinstance(means, Vessel):
        water = rules.water
        is_short = miles <= means.miles
        passenger = pounds(water.short_passenger_tons if is_short else water.passenger_tons)
    passengers = hold // max(passenger, Fraction(1))
    return Carrier(hold, passenger, passengers, hands=crew if is_own or means.crew == 1 else 0)


class Astray(NamedTuple):
    die: str
    result: Result
    outcome: str  # the words that its row begins with, if it costs miles
    share: Fraction


class GaleDamage(NamedTuple):
    result: Result
    outcome: str
    effect: GaleEffect


class Encounter(NamedTuple):
    roll: int
    outcome: Literal["meeting", "signs", "nothing"]
    result: Result | None


def _effect_of(
    result: Result, effects: Mapping[str, Effect], otherwise: Effect
) -> tuple[str, Effect]:
    """Finds a result's entry in `effects`, and gives the key and the effect.

    A row is matched by its opening words, so that its range of rolls stands only in the table.
    """
    opening = name_key(result.text[:80].replace("*", ""))
    found = (item for item in effects.items() if opening.startswith(name_key(item[0])))
    return next(found, ("", otherwise))


def may_go_astray(leg: Leg, sky: Condition, rules: TripRules) -> bool:
    """Whether a day under that sky calls for the roll: off the road, if the way is hard to find."""
    if not isinstance(leg.way, March) or leg.way.road:
        return False
    return (
        leg.unfamiliar
        or sky.sort in rules.land.astray_skies
        or (sky.sort, sky.severity) == ("rain", "extreme")
        or any(map(rules.land.is_heavy_rain, (sky.text, sky.sort)))
    )


def roll_astray(seed: int, day: int, guide: bool, rules: TripRules) -> Astray:
    stream, table = Stream(seed, "journey", "astray", day), rules.going_astray
    die = rules.land.guided_die if guide else table.die
    result = table.result_for(die.roll(stream), stream)
    return Astray(str(die), result, *_effect_of(result, rules.land.astray_shares, Fraction(1)))


def roll_gale_damage(seed: int, day: int, rules: TripRules) -> list[GaleDamage]:
    """Makes a day's rolls for gale damage. If damage is applied, they stop at a wreck."""
    rolls = []
    for number in range(24 // rules.water.gale_check_hours):
        result = rules.gale_damage.roll(Stream(seed, "journey", "gale", day, number))
        rolls.append(
            GaleDamage(result, *_effect_of(result, rules.water.gale_effects, GaleEffect()))
        )
        if rolls[-1].effect.wrecks and rules.water.apply_gale_damage:
            break
    return rolls


def crew_lost(damage: GaleDamage) -> int:
    number = re.search(r"\d{1,9}", damage.result.text) if damage.effect.loses_crew else None
    return int(number[0]) if number else 0


def damaged(way: Voyage | Cruise, damage: GaleDamage) -> Voyage | Cruise:
    """A ship or an airship after gale damage.

    Its sail and oars keep their worst harm, and its losses of crew add up.
    """
    sail, crew = min(way.sail, damage.effect.sail), max(0, way.crew - crew_lost(damage))
    if isinstance(way, Cruise):
        return way._replace(sail=sail, crew=crew)
    return replace(way, sail=sail, oars=min(way.oars, damage.effect.oars), crew=crew)


def roll_wind_aloft(leg: Leg, season: Season | None, stream: Stream) -> str:
    """Rolls the wind's direction at another height, for a balloon."""
    climate = leg.climates.during(season)
    text = climate.rolls["wind_direction"].text(stream, season, leg.prevailing)
    return climate.condition("wind_direction", text).sort


def roll_encounter(seed: int, day: int, watch: str, table: Table, rules: TripRules) -> Encounter:
    stream = Stream(seed, "journey", "encounter", day, watch)
    roll = stream.die(rules.travel.encounter_die)
    if roll > max(rules.travel.meeting_on, rules.travel.signs_on):
        return Encounter(roll, "nothing", None)
    result = table.roll(stream.branch(name_key(table.id)))
    return Encounter(roll, "meeting" if roll <= rules.travel.meeting_on else "signs", result)
