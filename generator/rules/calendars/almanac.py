"""A calendar with its moons and events."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.rules.calendars.calendar import Calendar, Day
from generator.rules.calendars.date_readings import Reading
from generator.rules.calendars.moons import Moon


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

    def events_on(self, day: Day) -> list[Event]:
        if day.year not in self._by_year:
            self._by_year[day.year] = self._events_in(day.year)
        return self._by_year[day.year].get(day.number, [])

    def _events_in(self, year: int) -> dict[int, list[Event]]:
        """By day number, with those that began in an earlier year."""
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
