"""Walks a route day by day."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, reduce

from generator.rules.calendars.calendar import Calendar
from generator.rules.rpg.land import March
from generator.rules.rpg.pace import Pace
from generator.rules.rpg.skies import Pins, Skies, Weather
from generator.rules.rpg.trips import hazards
from generator.rules.rpg.trips.days import Day, Log, Outcome, Portion
from generator.rules.rpg.trips.legs import Cruise, Leg, Rulebook, Way
from generator.rules.rpg.water import Voyage
from generator.rules.streams import Stream

_WHOLE_DAY = Fraction(1)


class Route:
    """Legs, and the days that they may take. It can be travelled many times, by seed."""

    def __init__(
        self, legs: Sequence[Leg], calendar: Calendar, days: range, rules: Rulebook
    ) -> None:
        self.legs = legs
        self.calendar = calendar
        self.days = days
        self.rules = rules
        # A forecast meets the same few sorts of weather thousands of times.
        self.pace: Callable[[int, Weather], Pace] = cache(
            lambda leg, weather: rules.pace(legs[leg].way, weather)
        )

    def travel(self, seed: int, pins: Pins) -> Log:
        trip = _Trip(self, seed, pins)
        days = []
        for day in self.days:
            days.append(trip.spend(day))
            if trip.outcome != "unfinished":
                break
        return Log(days, trip.outcome)


class _Trip:
    def __init__(self, route: Route, seed: int, pins: Pins) -> None:
        self.route, self.rules, self.seed = route, route.rules, seed
        self.skies = {
            climates: Skies(seed, route.calendar, climates, pins)
            for climates in {leg.climates for leg in route.legs}
        }
        self.outcome: Outcome = "unfinished"
        self.days_unrested = 0
        self.days_to_stop = 0
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number = number
        self.leg = self.route.legs[number]
        self.way: Way = self.leg.way  # until a gale damages it
        self.miles_left = self.leg.miles

    def spend(self, count: int) -> Day:
        # A stop belongs to the leg that led to it.
        number = self.number - bool(self.days_to_stop)
        leg = self.route.legs[number]
        day = Day(count, number, self.skies[leg.climates].on(count, leg.prevailing))
        is_tired = self.leg.tires and self.days_unrested >= self.rules.travel.days_between_rests
        if self.days_to_stop:
            self.days_to_stop -= 1
            day.is_stop = True
        elif not (is_tired and self.leg.takes_rests):
            self._travel(day)
        legs = self.route.legs
        tires = day.status == "travel" and any(legs[part.leg].tires for part in day.portions)
        if tires and is_tired:
            day.exhaustion.append("no rest")
        self.days_unrested = self.days_unrested + 1 if tires else 0
        return day

    def _travel(self, day: Day) -> None:
        day.status = "halted"
        share = _WHOLE_DAY
        while True:
            pace = self._pace(day)
            miles = pace.miles if share is _WHOLE_DAY else pace.miles * share
            if miles < 0:  # blown back, though never past the start of the leg
                miles = max(miles, self.miles_left - self.leg.miles)
            if miles < self.miles_left:
                day.portions.append(Portion(self.number, pace, share, miles))
                self.miles_left -= miles
                self._suffer_gale(day)
                return
            day.portions.append(Portion(self.number, pace, share, self.miles_left))
            day.reached.append(self.number)
            share -= self.miles_left / pace.miles
            if not self._goes_straight_on() or not share:
                return

    def _goes_straight_on(self) -> bool:
        ended = self.leg
        if self.number + 1 == len(self.route.legs):
            self.outcome = "arrived"
            return False
        self._begin(self.number + 1)
        self.days_to_stop = ended.stop
        return not ended.stop and ended.element == self.leg.element

    def _pace(self, day: Day) -> Pace:
        """A whole day's miles on the present leg, with whatever that calls for rolled."""
        weather, way, rules = day.weather, self.way, self.rules
        is_whole = way is self.leg.way
        pace = self.route.pace(self.number, weather) if is_whole else rules.pace(way, weather)
        if self.leg.open_sea and weather.wind_force.sort == "gale":
            day.gale_damage = hazards.roll_gale_damage(self.seed, day.day, rules)
            if rules.water.apply_gale_damage and day.rolls_wreck:
                self.outcome = "wrecked"
                return pace.times(0, "wrecked")
        if not pace.miles:
            return pace
        day.status = "travel"
        if isinstance(way, Cruise) and way.craft.drifts:
            return self._drift(day, way)
        if isinstance(way, March) and way.forced_march and "forced march" not in day.exhaustion:
            day.exhaustion.append("forced march")
        if hazards.may_go_astray(self.leg, weather.sky.sort, rules):
            astray = hazards.roll_astray(self.seed, day.day, self.leg.guide, rules)
            day.astray += [] if astray in day.astray else [astray]
            return pace.times(astray.share, astray.outcome)
        return pace

    def _drift(self, day: Day, way: Cruise) -> Pace:
        air, stream = self.rules.air, Stream(self.seed, "journey", "aloft", day.day)
        season = self.route.calendar.day(day.day).season
        # A second crew flies more stages, where a short-handed one flies slower ones.
        factor = self.rules.water.crewed(Pace.of(1), way.crew, way.craft.crew).miles
        day.winds_aloft = air.balloon_winds(
            day.weather.wind_direction.sort,
            int(air.stages_in_a_day * max(factor, _WHOLE_DAY)),
            lambda: hazards.roll_wind_aloft(self.leg, season, stream),
        )
        return air.balloon_pace(way.craft, day.winds_aloft).times(
            min(factor, _WHOLE_DAY), "half crew"
        )

    def _suffer_gale(self, day: Day) -> None:
        water = self.rules.water
        if not (day.gale_damage and water.apply_gale_damage and isinstance(self.way, Voyage)):
            return
        if self.leg.open_sea and self.outcome != "wrecked":
            self.way = reduce(hazards.damaged, day.gale_damage, self.way)
            if not self.rules.fair_pace(self.way).miles:
                self.outcome = "adrift"
