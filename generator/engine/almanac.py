"""A calendar with its moons and events."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.engine.calendar import Calendar, Day
from generator.engine.dates import Reading

QUARTERS = ("new", "first quarter", "full", "last quarter")
_PHASES_BETWEEN = ("waxing crescent", "waxing gibbous", "waning gibbous", "waning crescent")
SHAPES = 16  # how many pictures a cycle is drawn in


@dataclass(frozen=True)
class Moon:
    """A moon, whose cycle of days runs on whatever the months and years do."""

    name: str
    cycle: Fraction
    new_on: Fraction  # the number of a day on which it is new
    secret: bool = False

    @cached_property
    def _ticks(self) -> tuple[int, int, int]:
        """A day, the cycle and `new_on` scaled to whole numbers, which are exact and fast."""
        day = self.cycle.denominator * self.new_on.denominator
        return day, int(self.cycle * day), int(self.new_on * day)

    def phase(self, number: int) -> tuple[str, int]:
        """The name and the shape of the phase on day `number`. Shape 0 is the new moon.

        Each of the `QUARTERS` is named on one day only: the first day of that quarter.
        """
        day, cycle, new_on = self._ticks
        age = (number * day - new_on) % cycle
        quarter, since = divmod(4 * age, cycle)
        per_quarter = SHAPES // 4
        if since < 4 * day:
            return QUARTERS[quarter], quarter * per_quarter
        # The days between never take a quarter's own shape.
        return _PHASES_BETWEEN[quarter], quarter * per_quarter + 1 + since * (
            per_quarter - 1
        ) // cycle


class Event(NamedTuple):
    name: str
    date: Reading  # with no year, it comes in every year that has the date
    days: int = 1
    secret: bool = False


@dataclass(frozen=True, eq=False)
class Almanac:
    title: str
    calendar: Calendar
    moons: tuple[Moon, ...] = ()
    events: tuple[Event, ...] = ()
    southern: bool = False
    _by_year: dict[int, dict[int, list[Event]]] = field(default_factory=dict, init=False)

    @cached_property
    def without_secrets(self) -> "Almanac":
        """What the players may know. Every players' copy is made from this."""
        return replace(
            self,
            moons=tuple(moon for moon in self.moons if not moon.secret),
            events=tuple(event for event in self.events if not event.secret),
        )

    def events_on(self, day: Day) -> list[Event]:
        if day.year not in self._by_year:
            self._by_year[day.year] = self._events_in(day.year)
        return self._by_year[day.year].get(day.number, [])

    def _events_in(self, year: int) -> dict[int, list[Event]]:
        """A year's events by day number, including those that began in an earlier year."""
        days = self.calendar.days_of(year)
        by_date: dict[tuple[int | None, int, int], list[Event]] = {}
        for event in self.events:
            by_date.setdefault(event.date[:3], []).append(event)
        found: dict[int, list[Event]] = {}
        earliest = days[0].number + 1 - max((event.days for event in self.events), default=1)
        for day in map(self.calendar.day, range(earliest, days[-1].number + 1)):
            for when in (None, day.year):
                for event in by_date.get((when, day.month, day.day), ()):
                    for number in range(day.number, day.number + event.days):
                        found.setdefault(number, []).append(event)
        return found
