"""Finds the events of our own that fall on just the days that another tool's event does.

An importer works out those days, by the tool's rules, over about ten years. Each way to state them
is then read back as a source's would be, and is taken only if it gives the same days.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from generator.engine.almanac import Moon, Rule
from generator.engine.calendar import LAST_YEAR, Calendar, Day
from generator.engine.dates import Reading
from generator.engine.event_rules import LONGEST_EVENT, ordinal_text, read_event_date
from generator.sources.importers.calendars import date_text

LONGEST_DURATION = 3660  # in days; such an event becomes several of ours
CUT_SHORT = f"the days after the first {LONGEST_DURATION:,} of events"

_YEARS_AHEAD = 8  # enough to hold a leap year, even at a century's turn
_MOST_DAYS_AHEAD = 4000
_MOST_RULES = 16  # for one event


class Stated(NamedTuple):
    """A date or a rule, as `date` takes it, and how long the event lasts."""

    text: str
    days: int = 1

    def keys(self, name: str, is_bounded: bool = False) -> dict[str, Any]:
        """Its keys in a source. Only `every` takes `from` and `until` beside any date."""
        key = "every" if is_bounded or self.text.startswith("every ") else "date"
        return {
            key: self.text.removeprefix("every "),
            "name": name,
            "days": self.days if self.days > 1 else None,
        }


class Years:
    """The days of a calendar's current year, of a year's worth before it, and of some after it."""

    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self.current = calendar.days_of(calendar.year)
        first = calendar.day(self.current[0].number - LONGEST_EVENT).year
        ahead = max(min(_YEARS_AHEAD, _MOST_DAYS_AHEAD // len(self.current)), 1)
        self._years = [it for it in range(first, calendar.year + ahead + 2) if calendar.days_of(it)]
        self.days = [day for year in self._years for day in calendar.days_of(year)]
        self.numbers = range(self.days[0].number, self.days[-1].number + 1)
        self._starts: dict[tuple[str, Moon | None], list[int]] = {}

    def day(self, number: int) -> Day:
        return self.days[number - self.numbers.start]

    def month_start(self, year: int, month: int) -> int:
        """The number of a month's first day, or of the day that follows a month the year lacks."""
        days = self.calendar.days_of(year or int(not self.calendar.year_zero))
        return days[0].number + sum(day.host < month for day in days)

    def text(self, day: Day, with_year: bool = True) -> str:
        if day.month == day.host:
            return date_text(day.year if with_year else None, day.month + 1, day.day)
        return f"1 {day.name} {day.year}" if with_year else day.name

    def date(self, number: int) -> str:
        """Writes the date of any day. Gives "" if no source could name it."""
        if abs(number) > LAST_YEAR * len(self.current):
            return ""
        day = self.calendar.day(number)
        if day.month == day.host:
            return self.text(day) if abs(day.year) <= LAST_YEAR else ""
        return self.text(day) if self._read(self.text(day)) == (*day[1:4], None) else ""

    def this_year(self, numbers: set[int]) -> list[tuple[int, int]]:
        """Each run of `numbers` in the current year, as its first day's number and its length."""
        runs = _runs(numbers.intersection(day.number for day in self.current))
        return [part for run in runs for part in split_run(*run)]

    def rules_for(
        self, numbers: set[int], *, joined: bool = True, moon: Moon | None = None
    ) -> list[Stated]:
        """The fewest dates or rules that give just these days in every year; or else none.

        If `joined`, days that follow each other may be stated as one event that lasts.
        """
        if numbers.issuperset(self.numbers):
            return [] if moon else [Stated("every day")]
        singles = [(number, 1) for number in sorted(numbers.intersection(self.numbers))]
        # A run at either end of these years may be only a part of one.
        runs = [
            (start, days)
            for start, days in (_runs(numbers) if joined else ())
            if start - 1 in self.numbers and start + days in self.numbers and days <= LONGEST_EVENT
        ]
        candidates = [
            list(dict.fromkeys(Stated(phrase(self.day(start)), days) for start, days in spans))
            for phrase in self._phrases(moon)
            for spans in (runs, singles)
        ]
        each_date = [] if moon else candidates[1:2]
        few = sorted((it for it in candidates if len(it) <= _MOST_RULES), key=len)
        compared = range(self.current[0].number, self.numbers.stop)
        wanted = numbers.intersection(compared)
        for stated in filter(None, (*few, *each_date)):
            covered = (
                start + later
                for text, days in stated
                for start in self.starts_of(text, moon)
                for later in range(days)
            )
            is_read = all(self._read(text) for text, _ in stated)
            if is_read and wanted == {number for number in covered if number in compared}:
                return stated
        return []

    def _phrases(self, moon: Moon | None) -> Iterator[Callable[[Day], str]]:
        """Each way to describe a day so that the words fit other days too, the plainest first."""
        months, week = self.calendar.month_names, self.calendar.weekdays
        if moon:
            yield lambda day: f"every {moon.phase(day.number)[0]} moon"
            yield lambda day: f"every {moon.phase(day.number)[0]} moon in {months[day.host]}"
            return

        def yearly(day: Day) -> str:
            return self.text(day, with_year=False)

        def counted(by_weekday: bool, sign: int, monthly: bool) -> Callable[[Day], str]:
            def phrase(day: Day) -> str:
                in_month = day.month == day.host and self.calendar.months[day.host].in_week
                if not in_month or (by_weekday and day.weekday is None):
                    return yearly(day)
                nth = ordinal_text(sign * self.counts[by_weekday, sign][day.number])
                kind = week[day.weekday or 0] if by_weekday else "day"
                return f"{nth} {kind} of {'each month' if monthly else months[day.month]}"

            return phrase

        yield yearly
        if week:
            yield lambda day: f"every {week[day.weekday or 0]}"
            yield lambda day: f"every {week[day.weekday or 0]} in {months[day.host]}"
        for monthly in (True, False):
            for by_weekday in (False, True):
                yield from (counted(by_weekday, sign, monthly) for sign in (1, -1))
        firsts = {day.year: day.number for day in reversed(self.days)}
        yield lambda day: f"{ordinal_text(day.number - firsts[day.year] + 1)} day of the year"

    @cached_property
    def counts(self) -> dict[tuple[bool, int], dict[int, int]]:
        """Each day's count in its month: among its weekday's or all, and from either end."""
        return {
            (by_weekday, sign): running_counts(
                (day.number, (day.year, day.month, day.weekday if by_weekday else None))
                for day in self.days[::sign]
            )
            for by_weekday in (False, True)
            for sign in (1, -1)
        }

    def _read(self, text: str) -> Reading | Rule | None:
        try:
            return read_event_date(text, self.calendar)
        except ValueError:  # such as for two months of one name
            return None

    def starts_of(self, text: str, moon: Moon | None) -> list[int]:
        if (text, moon) not in self._starts:
            date, days = self._read(text), []
            if isinstance(date, Reading) and date.year is None:
                days = [day for day in self.days if day.day == date.day and day.month == date.month]
            elif isinstance(date, Rule) and bool(date.phase) == bool(moon):
                rule = replace(date, moon=moon)
                days = [day for year in self._years for day in rule.days_in(year, self.calendar)]
            self._starts[text, moon] = [day.number for day in days]
        return self._starts[text, moon]


def running_counts(days: Iterable[tuple[int, object]]) -> dict[int, int]:
    """Takes days' numbers with their groups, and gives each its count within its group, from 1."""
    seen: Counter[object] = Counter()
    counts = {}
    for number, group in days:
        seen[group] += 1
        counts[number] = seen[group]
    return counts


def split_run(start: int, days: int) -> list[tuple[int, int]]:
    """Divides a run of days into parts that are short enough to be events."""
    starts = range(start, start + days, LONGEST_EVENT)
    return [(first, min(LONGEST_EVENT, start + days - first)) for first in starts]


def _runs(numbers: set[int]) -> list[tuple[int, int]]:
    starts = sorted(number for number in numbers if number - 1 not in numbers)
    ends = sorted(number for number in numbers if number + 1 not in numbers)
    return [(start, end - start + 1) for start, end in zip(starts, ends, strict=True)]
