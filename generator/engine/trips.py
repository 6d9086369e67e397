"""Travels a route day by day, once for the log and many times for the forecast."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from generator.engine.calendar import Calendar
from generator.engine.climates import Pins, Region, Skies
from generator.engine.legs import Ending, Leg, Portion, Record, TripDay
from generator.engine.pace import Pace

# A forecast's likely figure is enough for half of its runs, and its safe figure for nine in ten.
LIKELY = Fraction(1, 2)
SAFE = Fraction(9, 10)

_WHOLE_DAY = Fraction(1)
_NO_RECORD = Record()
# A long trip gets fewer runs, so that a forecast always costs less than drawing its pages.
_MOST_RUNS = 200
_FEWEST_RUNS = 10
_DAYS_TO_SIMULATE = 6_000


@dataclass(frozen=True)
class Route:
    """Legs, the days that they may take, and what the referee has fixed of those days."""

    legs: Sequence[Leg]
    calendar: Calendar
    days: range
    pins: Mapping[str, Pins] = field(default_factory=dict)  # by the region's name
    records: Mapping[int, Record] = field(default_factory=dict)  # by day number


class Trip:
    """One run along a route: its days so far, where the party is, and what state it is in."""

    def __init__(self, route: Route, seed: int, weather_seed: int) -> None:
        self.route = route
        self.days: list[TripDay] = []
        self.ending: Ending | None = None
        self._seed = seed
        self._skies = self._skies_from(weather_seed)
        self._days_unrested = 0
        self._stop_days_left = 0
        self._begin_leg(0)

    def _skies_from(self, seed: int) -> dict[Region, Skies]:
        route = self.route
        return {
            region: Skies(seed, route.calendar, region, route.pins.get(region.name, {}))
            for region in {leg.region for leg in route.legs}
        }

    def with_other_dice(self, seed: int) -> "Trip":
        """Gives a copy that goes on from the same place, in weather that follows from today's."""
        other = copy(self)
        other.days, other._seed, other._skies = [*self.days], seed, self._skies_from(seed)
        today = self.route.days.start - 1 + len(self.days)
        for region, skies in other._skies.items():
            skies.estimate_after(today, self._skies[region] if self.days else None)
        return other

    def run(self, last_day: int | None = None) -> "Trip":
        """Goes on to the end of the trip, or of the day with that number if it comes sooner."""
        for number in self.route.days[len(self.days) :]:
            if self.ending or (last_day is not None and number > last_day):
                break
            self.days.append(self._run_day(number))
            self.ending = self.days[-1].ending
        return self

    def _begin_leg(self, index: int) -> None:
        self._leg_index = index
        self._leg = self.route.legs[index]  # until damage changes it
        self._miles_left = self._leg.miles

    def _run_day(self, number: int) -> TripDay:
        """Spends one day on a stop, a rest or travel."""
        record, legs = self.route.records.get(number, _NO_RECORD), self.route.legs
        if record.moves:
            self._stop_days_left = 0
        # A stop belongs to the leg that led to it.
        index = self._leg_index - bool(self._stop_days_left)
        weather = self._skies[legs[index].region].on(number, legs[index].prevailing)
        day = TripDay(self.route.calendar.day(number), index, weather, record)
        is_tired = 0 < self._leg.rest_after <= self._days_unrested
        if self._stop_days_left:
            self._stop_days_left -= 1
            day.is_stop = True
        elif not (is_tired and self._leg.takes_rests if record.rests is None else record.rests):
            self._travel(day)
        tires = day.status == "travel" and any(legs[part.leg].rest_after for part in day.portions)
        if tires and is_tired:
            day.exhaustion.append("no rest")
        self._days_unrested = self._days_unrested + 1 if tires else 0
        return day

    def _travel(self, day: TripDay) -> None:
        day.status = "halted"
        share = _WHOLE_DAY
        while True:
            pace = self._pace(day)
            miles = pace.miles if share is _WHOLE_DAY else pace.miles * share
            if miles < 0:  # backwards, though never past the start of the leg
                miles = max(miles, self._miles_left - self._leg.miles)
            if miles < self._miles_left:
                day.portions.append(Portion(self._leg_index, pace, share, miles))
                self._miles_left -= miles
                self._leg = self._leg.after(day)
                return
            day.portions.append(Portion(self._leg_index, pace, share, self._miles_left))
            day.reached.append(self._leg_index)
            share -= self._miles_left / pace.miles
            if not self._finish_leg(day, has_time_left=bool(share)):
                return

    def _finish_leg(self, day: TripDay, has_time_left: bool) -> bool:
        """Moves on to the next leg, or arrives. Gives whether travel goes on the same day."""
        ended = self._leg
        if self._leg_index + 1 == len(self.route.legs):
            day.ending = "arrived"
            return False
        self._begin_leg(self._leg_index + 1)
        if has_time_left and day.record.miles is not None:
            return True  # the party is known to have gone further, whatever was planned
        self._stop_days_left = ended.stop
        return has_time_left and not ended.stop and ended.element == self._leg.element

    def _pace(self, day: TripDay) -> Pace:
        """A whole day's miles on the present leg. Rolls its hazards and notes them in `day`."""
        leg, record = self._leg, day.record
        if record.miles is not None:
            day.status = "travel" if record.moves else "halted"
            return Pace.of(record.miles)
        pace = leg.modified(leg.usual_pace(day, self._seed), day.weather)
        if not (pace.miles or day.winds_aloft):
            day.exhaustion = day.exhaustion if day.status == "travel" else []
            return pace
        day.status = "travel"
        if record.goes_astray is not None:
            return pace.times(leg.astray_share if record.goes_astray else 1, "going astray")
        if rolls := leg.roll_astray(day, self._seed):
            day.astray += [] if rolls[0] in day.astray else rolls
            return pace.times(Fraction(sum(it.share for it in rolls), len(rolls)), "going astray")
        return pace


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


def forecast(so_far: Trip) -> Forecast:
    """Finishes a trip many times, and sums up the runs.

    The runs have seeds of their own, so a forecast gives away none of the source's rolls.
    """
    wrecks, days_spent = 0, 0
    leg_ends: list[list[int]] = []
    leg_days: list[Counter[int]] = []
    finished: list[Counter[int]] = []
    for run in range(_MOST_RUNS):
        if days_spent >= _DAYS_TO_SIMULATE and run >= _FEWEST_RUNS and run % _FEWEST_RUNS == 0:
            break
        trip = so_far.with_other_dice(-1 - run).run()  # no source can have that seed
        days, new_days = trip.days, trip.days[len(so_far.days) :]
        days_spent += len(new_days)
        wrecks += trip.ending == "wrecked" or any(day.rolls_wreck for day in new_days if day.damage)
        leg_days.append(Counter(day.leg for day in days if not day.is_stop))
        if trip.ending == "arrived":
            leg_ends.append([number for number, day in enumerate(days, 1) for _ in day.reached])
            finished.append(leg_days[-1])
    return Forecast(len(leg_days), wrecks, leg_ends, finished or leg_days)


def _quantile(values: list[int], chance: Fraction) -> int:
    return sorted(values)[ceil(len(values) * chance) - 1]
