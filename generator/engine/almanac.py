"""A calendar with its moons and events."""

from bisect import bisect_left, bisect_right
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


@dataclass(frozen=True)
class Rule:
    """Picks the days on which an event recurs. Each field that is set narrows them."""

    text: str = ""  # how a page states it
    weekdays: tuple[int, ...] = ()
    phase: str = ""  # one of the `QUARTERS`, of `moon`
    moon: Moon | None = None
    months: tuple[int, ...] | None = None  # None takes the year as a whole
    nth: int = 0  # only this one of each month's or year's, and from the end if negative
    interval: int = 1  # in days, from the start of its stretch
    counts_from: int = 0  # the number of the day that stands in for a missing start
    start: Reading | None = None  # with no years, these two bound a stretch of every year
    end: Reading | None = None

    def days_in(self, year: int, calendar: Calendar) -> list[Day]:
        days = calendar.days_of(year)
        if self.weekdays:
            days = [day for day in days if day.weekday in self.weekdays]
        if self.moon:
            days = [day for day in days if self.moon.phase(day.number)[0] == self.phase]
        groups = [days]
        if self.months is not None:
            # An unnumbered day is no day of its month, but a moon can be full on it.
            by_month: dict[int, list[Day]] = {}
            for day in days:
                by_month.setdefault(day.host if self.moon else day.month, []).append(day)
            groups = [by_month.get(month, []) for month in self.months]
        if self.nth:
            at = self.nth - (self.nth > 0)
            groups = [[group[at]] for group in groups if len(group) >= abs(self.nth)]
        # Every other Tuesday is the Tuesday in the first week of each fortnight.
        width = len(calendar.weekdays) if self.weekdays else 1
        return [
            day
            for first, last in self._stretches(year, calendar)
            for group in groups
            for day in group
            if (first is None or first <= day.number) and (last is None or day.number <= last)
            if (day.number - (self.counts_from if first is None else first)) % self.interval < width
        ]

    def _stretches(self, year: int, calendar: Calendar) -> list[tuple[int | None, int | None]]:
        """The numbers of the first and last days of each stretch that may reach into `year`."""
        start, end = self.start, self.end
        if not (start and end and start.year is None):
            first = _nearest(start, year, calendar)[1] if start else None
            return [(first, _nearest(end, year, calendar)[0] if end else None)]
        years = [(year, year)]
        if _place_in_year(end, calendar) < _place_in_year(start, calendar):
            years = [(calendar.year_before(year), year), (year, calendar.year_after(year))]
        return [
            (_nearest(start, first, calendar)[1], _nearest(end, last, calendar)[0])
            for first, last in years
        ]


def _place_in_year(date: Reading, calendar: Calendar) -> tuple[int, int, int]:
    """A key that sorts dates within a year, those of unnumbered days too."""
    if date.month < len(calendar.months):
        return date.month, date.day, 0
    extra = calendar.extra_days[date.month - len(calendar.months)]
    return extra.month, calendar.day_before(extra), date.month


def _nearest(date: Reading, year: int, calendar: Calendar) -> tuple[int, int]:
    """The numbers of the days on either side of a date: its own twice, if its year has it."""
    days = calendar.days_of(year if date.year is None else date.year)
    wanted = _place_in_year(date, calendar)

    def place(day: Day) -> tuple[int, int, int]:
        return _place_in_year(Reading(None, day.month, day.day), calendar)

    before = days[0].number - 1
    return (
        before + bisect_right(days, wanted, key=place),
        before + 1 + bisect_left(days, wanted, key=place),
    )


class Event(NamedTuple):
    name: str
    date: Reading | Rule  # a date with no year comes in every year that has it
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
    _starts: dict[int, list[tuple[int, int]]] = field(default_factory=dict, init=False)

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
        first = self.calendar.days_of(year)[0].number
        earliest = first + 1 - max((event.days for event in self.events), default=1)
        found: dict[int, list[Event]] = {}
        free_from: dict[int, int] = {}  # so that an event which overlaps itself shows once
        for earlier in range(self.calendar.day(earliest).year, year + 1):
            for start, position in self._starts_in(earlier):
                event = self.events[position]
                for number in range(max(start, free_from.get(position, first)), start + event.days):
                    found.setdefault(number, []).append(event)
                    free_from[position] = number + 1
        return found

    def _starts_in(self, year: int) -> list[tuple[int, int]]:
        """Each day's number on which an event begins that year, with that event's position."""
        if year not in self._starts and (days := self.calendar.days_of(year)):
            numbers = {(day.month, day.day): day.number for day in days}
            starts = []
            for position, (_, date, _, _) in enumerate(self.events):
                if isinstance(date, Rule):
                    starts += [(it.number, 2, position) for it in date.days_in(year, self.calendar)]
                elif date.year in (None, year) and date[1:3] in numbers:
                    starts.append((numbers[date[1:3]], date.year is not None, position))
            # On one day, yearly events come first, and those that follow a rule last.
            self._starts[year] = [(number, position) for number, _, position in sorted(starts)]
        return self._starts.get(year, [])
