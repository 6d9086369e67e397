"""One leg of a trip: how it is travelled, what carries the party, and its hazards.

Each hazard's roll has its own stream, keyed by the date, so that no change to the route or the
weather alters it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from math import ceil
from typing import NamedTuple, TypeVar

from generator.engine.legs import Astray, Damage, Leg, TripDay
from generator.engine.pace import Pace
from generator.engine.streams import Stream
from generator.engine.tables import Result, Table
from generator.engine.weather import Condition, Weather
from generator.games.itdr.travel import (
    AirRules,
    Craft,
    Flyer,
    GaleEffect,
    LandRules,
    March,
    Mount,
    TravelRules,
    Vehicle,
    Vessel,
    Voyage,
    WaterRules,
    reason_named,
)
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
            reason = reason_named(weather.worst.sort or "weather")
            return self.land.pace(way, weather.severity, reason)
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
                pace = pace.times(0, reason_named(bad[0] or "weather"))
        return self.water.with_crew(pace, way.crew, way.craft.crew)

    def fair_pace(self, way: Way, force: str = "average") -> Pace:
        """A whole day's miles under a clear sky, with the wind behind."""
        sorts = ("clear", "normal", force, "favourable")
        sky, temperature, wind, behind = (Condition(sort, sort, "fair") for sort in sorts)
        return self.pace(way, Weather(sky, temperature, wind, behind))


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


@dataclass(frozen=True, eq=False, kw_only=True)
class GameLeg(Leg):
    """A leg that is travelled by this game's rules."""

    rules: TripRules
    way: Way
    unfamiliar: bool = False
    guide: bool = False
    open_sea: bool = False  # a gale there calls for damage rolls
    # A forecast meets the same few sorts of weather thousands of times.
    _paces: dict[tuple[Condition, ...], Pace] = field(default_factory=dict, init=False)
    _hard_to_find: dict[Condition, bool] = field(default_factory=dict, init=False)

    def fair_pace(self, force: str = "average") -> Pace:
        return self.modified(self.rules.fair_pace(self.way, force))

    def usual_pace(self, day: TripDay, seed: int) -> Pace:
        weather, way, rules = day.weather, self.way, self.rules
        if weather[:4] not in self._paces:
            self._paces[weather[:4]] = rules.pace(way, weather)
        pace = self._paces[weather[:4]]
        if self.open_sea and weather.wind_force.sort == "gale":
            day.damage = _roll_gale_damage(seed, day.date.number, rules)
            if rules.water.apply_gale_damage and day.rolls_wreck:
                day.ending = "wrecked"
                return pace.times(0, "the wreck")
        if not pace.miles:
            return pace
        if isinstance(way, Cruise) and way.craft.drifts:
            return self._balloon_pace(day, way, seed)
        if isinstance(way, March) and way.forced_march and "forced march" not in day.exhaustion:
            day.exhaustion.append("forced march")
        return pace

    def _balloon_pace(self, day: TripDay, way: Cruise, seed: int) -> Pace:
        air, stream = self.rules.air, Stream(seed, "journey", "aloft", day.date.number)
        climate = self.region.climates.during(day.date.season)

        def wind_at_another_height() -> str:
            text = climate.rolls["wind_direction"].text(stream, day.date.season, self.prevailing)
            return climate.condition("wind_direction", text).sort

        # A second crew flies more stages, where a short-handed one flies slower ones.
        factor = self.rules.water.with_crew(Pace.of(1), way.crew, way.craft.crew).miles
        day.winds_aloft = air.balloon_winds(
            day.weather.wind_direction.sort,
            int(air.stages_in_a_day * max(factor, Fraction(1))),
            wind_at_another_height,
        )
        pace = air.balloon_pace(way.craft, day.winds_aloft)
        return pace.times(min(factor, Fraction(1)), "half a crew")

    def roll_astray(self, day: TripDay, seed: int) -> list[Astray]:
        if self.astray_chance(day.weather):  # one that the user states beats the game's roll
            return super().roll_astray(day, seed)
        sky, rules = day.weather.sky, self.rules
        if sky not in self._hard_to_find:
            self._hard_to_find[sky] = self._may_go_astray(sky)
        if not self._hard_to_find[sky]:
            return []
        stream, table = Stream(seed, "journey", "astray", day.date.number), rules.going_astray
        die = rules.land.guided_die if self.guide else table.die
        result = table.result_for(die.roll(stream), stream)
        outcome, share = _effect_of(result, rules.land.astray_shares, Fraction(1))
        return [Astray(str(die), result, outcome, share)]

    def _may_go_astray(self, sky: Condition) -> bool:
        """Whether a day under that sky calls for the roll: off the road, if the way is unclear."""
        if not isinstance(self.way, March) or self.way.road:
            return False
        return (
            self.unfamiliar
            or sky.sort in self.rules.land.astray_skies
            or (sky.sort, sky.severity) == ("rain", "extreme")
            or any(map(self.rules.land.is_heavy_rain, (sky.text, sky.sort)))
        )

    def after(self, day: TripDay) -> Leg:
        """Applies the day's gale damage, if the rules say so."""
        is_applied = day.damage and self.rules.water.apply_gale_damage and self.open_sea
        if not (is_applied and isinstance(self.way, Voyage | Cruise)) or day.ending:
            return self
        way = reduce(self._damaged, day.damage, self.way)
        if not self.rules.fair_pace(way).miles:
            day.ending = "adrift"
        return replace(self, way=way)

    def _damaged(self, way: Voyage | Cruise, damage: Damage) -> Voyage | Cruise:
        """Its sail and oars keep their worst harm, and its losses of crew add up."""
        effect = self.rules.water.gale_effects.get(damage.outcome, GaleEffect())
        sail, crew = min(way.sail, effect.sail), max(0, way.crew - damage.crew_lost)
        if isinstance(way, Cruise):
            return way._replace(sail=sail, crew=crew)
        return replace(way, sail=sail, oars=min(way.oars, effect.oars), crew=crew)


def element_of(way: Way) -> str:
    return "land" if isinstance(way, March) else "water" if isinstance(way, Voyage) else "air"


def is_tiring(way: Way) -> bool:
    """Whether travelling that way calls for days of rest."""
    return way.flyer.tires if isinstance(way, Flight) else isinstance(way, March)


def _effect_of(
    result: Result, effects: Mapping[str, Effect], otherwise: Effect
) -> tuple[str, Effect]:
    """Finds a result's entry in `effects`, and gives the key and the effect.

    A row is matched by its opening words, so that its range of rolls stands only in the table.
    """
    opening = name_key(result.text[:80].replace("*", ""))
    found = (item for item in effects.items() if opening.startswith(name_key(item[0])))
    return next(found, ("", otherwise))


def _roll_gale_damage(seed: int, day: int, rules: TripRules) -> list[Damage]:
    """Makes a day's rolls for gale damage. If damage is applied, they stop at a wreck."""
    rolls = []
    for number in range(24 // rules.water.gale_check_hours):
        result = rules.gale_damage.roll(Stream(seed, "journey", "gale", day, number))
        outcome, effect = _effect_of(result, rules.water.gale_effects, GaleEffect())
        crew = re.search(r"\d{1,9}", result.text) if effect.loses_crew else None
        rolls.append(Damage(result, outcome, effect.wrecks, int(crew[0]) if crew else 0))
        if effect.wrecks and rules.water.apply_gale_damage:
            break
    return rolls
