"""Travels a route day by day, once for the log and many times for the forecast."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, reduce
from math import ceil
from typing import Literal, NamedTuple

from generator.engine.calendar import Calendar
from generator.engine.streams import Stream
from generator.games.itdr.legs import (
    Astray,
    Cruise,
    GaleDamage,
    Leg,
    TripRules,
    Way,
    damaged,
    may_go_astray,
    roll_astray,
    roll_gale_damage,
    roll_wind_aloft,
)
from generator.games.itdr.travel import March, Pace, Voyage
from generator.games.itdr.weather import Condition, Pins, Skies, Weather

Outcome = Literal["arrived", "wrecked", "adrift", "unfinished"]

# A forecast's likely figure is enough for half of its runs, and its safe figure for nine in ten.
LIKELY = Fraction(1, 2)
SAFE = Fraction(9, 10)

_WHOLE_DAY = Fraction(1)
# A long trip gets fewer runs, so that a forecast always costs less than drawing its pages.
_MOST_RUNS = 200
_FEWEST_RUNS = 10
_DAYS_TO_SIMULATE = 6_000


class Portion(NamedTuple):
    """The part of a day spent on one leg."""

    leg: int
    pace: Pace  # of a whole day
    share: Fraction  # how much of the day was left when this portion began
    miles: Fraction


@dataclass(slots=True)
class TripDay:
    """What a trip's log records of one day."""

    day: int  # its number in the calendar
    leg: int  # the one that it begins on
    weather: Weather
    status: Literal["travel", "rest", "halted"] = "rest"
    is_stop: bool = False
    portions: list[Portion] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)  # the legs that end today
    exhaustion: list[str] = field(default_factory=list)  # the reasons for a check
    astray: list[Astray] = field(default_factory=list)
    gale_damage: list[GaleDamage] = field(default_factory=list)
    winds_aloft: list[str] = field(default_factory=list)

    @property
    def miles(self) -> Fraction:
        return sum((portion.miles for portion in self.portions), Fraction(0))

    @property
    def rolls_wreck(self) -> bool:
        return any(damage.effect.wrecks for damage in self.gale_damage)


class Log(NamedTuple):
    days: list[TripDay]
    outcome: Outcome


class Route:
    """Legs, and the days that they may take. It can be travelled many times, by seed."""

    def __init__(
        self, legs: Sequence[Leg], calendar: Calendar, days: range, rules: TripRules
    ) -> None:
        self.legs = legs
        self.calendar = calendar
        self.days = days
        self.rules = rules
        # A forecast meets the same few sorts of weather thousands of times.
        self.pace: Callable[[int, Weather], Pace] = cache(
            lambda leg, weather: rules.pace(legs[leg].way, weather)
        )
        self.may_go_astray: Callable[[int, Condition], bool] = cache(
            lambda leg, sky: may_go_astray(legs[leg], sky, rules)
        )

    def travel(self, seed: int, pins: Pins) -> Log:
        trip = _Trip(self, seed, pins)
        days = []
        for day in self.days:
            days.append(trip.run_day(day))
            if trip.outcome != "unfinished":
                break
        return Log(days, trip.outcome)


class _Trip:
    """One run along a route: where the party is, and what state it is in."""

    def __init__(self, route: Route, seed: int, pins: Pins) -> None:
        self.route, self.rules, self.seed = route, route.rules, seed
        self.skies = {
            climates: Skies(seed, route.calendar, climates, pins)
            for climates in {leg.climates for leg in route.legs}
        }
        self.outcome: Outcome = "unfinished"
        self.days_unrested = 0
        self.stop_days_left = 0
        self._begin_leg(0)

    def _begin_leg(self, index: int) -> None:
        self.leg_index = index
        self.leg = self.route.legs[index]
        self.way: Way = self.leg.way  # until a gale damages it
        self.miles_left = self.leg.miles

    def run_day(self, day_number: int) -> TripDay:
        """Spends one day on a stop, a rest or travel, and gives its record."""
        # A stop belongs to the leg that led to it.
        index = self.leg_index - bool(self.stop_days_left)
        leg = self.route.legs[index]
        day = TripDay(day_number, index, self.skies[leg.climates].on(day_number, leg.prevailing))
        is_tired = self.leg.tires and self.days_unrested >= self.rules.travel.days_between_rests
        if self.stop_days_left:
            self.stop_days_left -= 1
            day.is_stop = True
        elif not (is_tired and self.leg.takes_rests):
            self._travel(day)
        legs = self.route.legs
        tires = day.status == "travel" and any(legs[part.leg].tires for part in day.portions)
        if tires and is_tired:
            day.exhaustion.append("no rest")
        self.days_unrested = self.days_unrested + 1 if tires else 0
        return day

    def _travel(self, day: TripDay) -> None:
        day.status = "halted"
        share = _WHOLE_DAY
        while True:
            pace = self._pace(day)
            miles = pace.miles if share is _WHOLE_DAY else pace.miles * share
            if miles < 0:  # blown back, though never past the start of the leg
                miles = max(miles, self.miles_left - self.leg.miles)
            if miles < self.miles_left:
                day.portions.append(Portion(self.leg_index, pace, share, miles))
                self.miles_left -= miles
                self._apply_gale_damage(day)
                return
            day.portions.append(Portion(self.leg_index, pace, share, self.miles_left))
            day.reached.append(self.leg_index)
            share -= self.miles_left / pace.miles
            if not self._finish_leg() or not share:
                return

    def _finish_leg(self) -> bool:
        """Moves on to the next leg, or arrives. Gives whether travel goes on the same day."""
        ended = self.leg
        if self.leg_index + 1 == len(self.route.legs):
            self.outcome = "arrived"
            return False
        self._begin_leg(self.leg_index + 1)
        self.stop_days_left = ended.stop
        return not ended.stop and ended.element == self.leg.element

    def _pace(self, day: TripDay) -> Pace:
        """A whole day's miles on the present leg. Rolls its hazards and records them in `day`."""
        weather, way, rules = day.weather, self.way, self.rules
        is_undamaged = way is self.leg.way
        pace = (
            self.route.pace(self.leg_index, weather) if is_undamaged else rules.pace(way, weather)
        )
        if self.leg.open_sea and weather.wind_force.sort == "gale":
            day.gale_damage = roll_gale_damage(self.seed, day.day, rules)
            if rules.water.apply_gale_damage and day.rolls_wreck:
                self.outcome = "wrecked"
                return pace.times(0, "the wreck")
        if not pace.miles:
            return pace
        day.status = "travel"
        if isinstance(way, Cruise) and way.craft.drifts:
            return self._balloon_pace(day, way)
        if isinstance(way, March) and way.forced_march and "forced march" not in day.exhaustion:
            day.exhaustion.append("forced march")
        if self.route.may_go_astray(self.leg_index, weather.sky):
            astray = roll_astray(self.seed, day.day, self.leg.guide, rules)
            day.astray += [] if astray in day.astray else [astray]
            return pace.times(astray.share, "going astray")
        return pace

    def _balloon_pace(self, day: TripDay, way: Cruise) -> Pace:
        air, stream = self.rules.air, Stream(self.seed, "journey", "aloft", day.day)
        season = self.route.calendar.day(day.day).season
        # A second crew flies more stages, where a short-handed one flies slower ones.
        factor = self.rules.water.with_crew(Pace.of(1), way.crew, way.craft.crew).miles
        day.winds_aloft = air.balloon_winds(
            day.weather.wind_direction.sort,
            int(air.stages_in_a_day * max(factor, _WHOLE_DAY)),
            lambda: roll_wind_aloft(self.leg, season, stream),
        )
        return air.balloon_pace(way.craft, day.winds_aloft).times(
            min(factor, _WHOLE_DAY), "half a crew"
        )

    def _apply_gale_damage(self, day: TripDay) -> None:
        if not (day.gale_damage and self.rules.water.apply_gale_damage and self.leg.open_sea):
            return
        if isinstance(way := self.way, Voyage | Cruise) and self.outcome != "wrecked":
            self.way = reduce(damaged, day.gale_damage, way)
            if not self.rules.fair_pace(self.way).miles:
                self.outcome = "adrift"


@dataclass(frozen=True)
class Forecast:
    """How a trip tends to go, from travelling it many times."""

    runs: int
    wrecks: int  # the runs in which one was rolled, applied or not
    # For each run that arrived, the day of the trip on which each leg ended.
    leg_ends: list[list[int]]
    # For those runs (or for all, if none arrived), the days on each leg, less stops.
    leg_days: list[Counter[int]]

    @property
    def arrivals(self) -> list[int]:
        return [ends[-1] for ends in self.leg_ends]

    def day_reached(self, leg: int, chance: Fraction) -> int | None:
        """The first day by which that share of the runs that arrive have ended the leg."""
        return _quantile([ends[leg] for ends in self.leg_ends], chance) if self.leg_ends else None

    def days_on(self, legs: range, chance: Fraction) -> int:
        """The days that are enough for those legs, in that share of the runs."""
        return _quantile([sum(days[leg] for leg in legs) for days in self.leg_days], chance)


def forecast(route: Route, pins: Pins) -> Forecast:
    """Travels the route many times, and sums up the runs.

    The runs have seeds of their own, so a forecast gives away none of the source's rolls.
    """
    wrecks, days_spent = 0, 0
    leg_ends: list[list[int]] = []
    leg_days: list[Counter[int]] = []
    finished: list[Counter[int]] = []
    for run in range(_MOST_RUNS):
        if days_spent >= _DAYS_TO_SIMULATE and run >= _FEWEST_RUNS and run % _FEWEST_RUNS == 0:
            break
        seed = -1 - run  # no source can have it
        days, outcome = route.travel(seed, pins)
        days_spent += len(days)
        wrecks += any(day.rolls_wreck for day in days if day.gale_damage)
        leg_days.append(Counter(day.leg for day in days if not day.is_stop))
        if outcome == "arrived":
            leg_ends.append([number for number, day in enumerate(days, 1) for _ in day.reached])
            finished.append(leg_days[-1])
    return Forecast(len(leg_days), wrecks, leg_ends, finished or leg_days)


def _quantile(values: list[int], chance: Fraction) -> int:
    return sorted(values)[ceil(len(values) * chance) - 1]
