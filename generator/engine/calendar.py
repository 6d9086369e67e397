"""Any world's months, weeks and leap years. Days are numbered so that day 1 begins year 1."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import gcd
from typing import NamedTuple

from generator.language import say, term
from generator.names import quoted

LAST_YEAR = 999_999
LONGEST_YEAR = 10_000
MOST_LEAP_RULES = 30

_LEAP_TERM = re.compile(r"(?:not|[!+]|\s)*0*([1-9]\d{0,6})\s*", re.ASCII)
_MOST_LEAP_TERMS = 8
_MOST_DAYS_CACHED = 100_000


class Term(NamedTuple):
    """One number in a leap rule: `4` has the vote 1, and `not 100` has the vote -1."""

    interval: int
    vote: int
    ignores_offset: bool = False


@dataclass(frozen=True)
class LeapRule:
    """Says which years are leap years. The default rule holds in every year.

    Each term that divides a year votes, and a leap year has more votes for than against.
    """

    terms: tuple[Term, ...] = (Term(1, 1),)
    offset: int = 0

    @staticmethod
    def parse(text: str) -> "LeapRule":
        parts = text.lower().split(",")
        found = [term for part in parts if (term := _LEAP_TERM.fullmatch(part))]
        votes = Counter((int(it[1]), bool(re.search("!|not", it[0])), "+" in it[0]) for it in found)
        if len(found) < len(parts) or len(votes) > _MOST_LEAP_TERMS:
            raise ValueError(
                f"{quoted(text)} is not a leap rule; write a number of years, like 4, "
                f'or up to {_MOST_LEAP_TERMS} in quotes, like "4, not 100, 400"'
            )
        return LeapRule(
            tuple(
                Term(interval, -times if is_against else times, ignores_offset)
                for (interval, is_against, ignores_offset), times in votes.items()
            )
        )

    def __str__(self) -> str:
        """The terms as `parse` reads them. One with several votes is repeated."""
        return ", ".join(
            f"{'not ' * (term.vote < 0)}{'+' * term.ignores_offset}{term.interval}"
            for term in self.terms
            for _ in range(abs(term.vote))
        )

    def holds(self, year: int) -> bool:
        return self.count_before(year + 1) > self.count_before(year)

    def count_before(self, year: int) -> int:
        """Counts the leap years from year 1 to just before `year`; negative before year 1."""
        return sum(
            weight * ((year - 1 - first) // period - -first // period)
            for weight, first, period in self.series
        )

    @cached_property
    def series(self) -> list[tuple[int, int, int]]:
        """The rule as a weighted sum of evenly spaced years, by inclusion and exclusion."""
        weights: dict[frozenset[int], int] = {}
        series = []
        for size in range(1, len(self.terms) + 1):
            for chosen in map(frozenset, combinations(range(len(self.terms)), size)):
                terms = [self.terms[index] for index in chosen]
                counted = sum(weight for subset, weight in weights.items() if subset < chosen)
                weights[chosen] = (sum(term.vote for term in terms) > 0) - counted
                if weights[chosen] and (shared := self._years_shared_by(terms)):
                    series.append((weights[chosen], *shared))
        return series

    def _years_shared_by(self, terms: list[Term]) -> tuple[int, int] | None:
        """One year that every term divides, and how often such a year comes."""
        first, period = 0, 1
        for interval, _, ignores_offset in terms:
            gap = (0 if ignores_offset else self.offset) - first
            common = gcd(period, interval)
            if gap % common:
                return None
            steps = interval // common
            first += period * (gap // common * pow(period // common, -1, steps) % steps)
            period *= steps
        return first, period


class Month(NamedTuple):
    name: str
    days: int
    in_week: bool = True
    leap_days: int = 0
    leap: LeapRule = LeapRule()
    first_day: int = 1  # the number that its days are counted from


class ExtraDay(NamedTuple):
    """A named day added to a month.

    Inside the week it lengthens the month. Outside the week it follows day `after`, and has no
    number unless it is `numbered`.
    """

    name: str
    month: int
    in_week: bool = True
    after: int | None = None
    leap: LeapRule = LeapRule()
    numbered: bool = False

    @property
    def has_number(self) -> bool:
        return self.in_week or self.numbered


class Season(NamedTuple):
    name: str
    month: int
    day: float = 1  # an unnumbered day counts as half a day after the one before it
    cold: bool | None = None  # None leaves it to the weather's rules


class Day(NamedTuple):
    number: int
    year: int
    month: int  # a position in `Calendar.month_names`
    day: int
    weekday: int | None
    season: Season | None
    host: int  # the month that it lies in, which differs from `month` for an unnumbered day
    name: str = ""  # of an extra day


@dataclass(frozen=True, eq=False)
class Calendar:
    """A world's calendar, which turns day numbers into dates and back.

    `first_weekday` is the weekday on which `year` begins, or every month if the weeks restart.
    """

    months: tuple[Month, ...]
    weekdays: tuple[str, ...]
    year: int = 1
    first_weekday: int = 0
    weeks_restart: bool = False
    year_zero: bool = True
    era: str = ""
    extra_days: tuple[ExtraDay, ...] = ()
    seasons: tuple[Season, ...] = ()  # in the year's order
    _years: dict[int, list[Day]] = field(default_factory=dict, init=False)
    _days: dict[int, Day] = field(default_factory=dict, init=False)

    @cached_property
    def month_names(self) -> list[str]:
        """The months' names and then the extra days', each of which is dated as a month."""
        return [month.name for month in self.months] + [day.name for day in self.extra_days]

    def day(self, number: int) -> Day:
        if number not in self._days:
            years = range(-1000 * LAST_YEAR, 1000 * LAST_YEAR)
            year_index = years[bisect_right(years, number - 1, key=self._days_before) - 1]
            days = self.days_of(year_index if self.year_zero or year_index > 0 else year_index - 1)
            self._days.update((day.number, day) for day in days)
        return self._days[number]

    def find(self, year: int, month: int, day: int) -> Day | None:
        return next((it for it in self.days_of(year) if it.day == day and it.month == month), None)

    def days_of(self, year: int) -> list[Day]:
        if year not in self._years:
            if sum(map(len, self._years.values())) > _MOST_DAYS_CACHED:
                self._years.clear()
                self._days.clear()
            self._years[year] = list(self._make_days(year)) if year or self.year_zero else []
        return self._years[year]

    def year_after(self, year: int) -> int:
        return year + 1 if self.year_zero or year != -1 else 1

    def year_before(self, year: int) -> int:
        return year - 1 if self.year_zero or year != 1 else -1

    def days_between(self, first: int, stop: int, only_in_week: bool = False) -> int:
        """Counts the days from the start of one year to the start of another."""
        start, end = (self._days_before(self._year_index(it), only_in_week) for it in (first, stop))
        return end - start

    def length(self, year: int, month: int) -> int:
        """The number of days that a month has in that year."""
        extra = month - len(self.months)
        host = month if extra < 0 else self.extra_days[extra].month
        return sum(day[0] == month for day in self._month_days(host, self._year_index(year)))

    def longest(self, month: int) -> int:
        """The most days that a month can have."""
        if month >= len(self.months):
            return int(not self.extra_days[month - len(self.months)].has_number)
        added = sum(extra.month == month and extra.has_number for extra in self.extra_days)
        return self.months[month].days + max(self.months[month].leap_days, 0) + added

    def day_numbers(self, month: int, year: int | None = None) -> range:
        """The numbers of a month's days: in that year, or else at its longest."""
        first = self.months[month].first_day if month < len(self.months) else 1
        return range(
            first, first + (self.longest(month) if year is None else self.length(year, month))
        )

    def day_before(self, extra: ExtraDay) -> int:
        """The number of the day that an unnumbered day follows."""
        return self.day_numbers(extra.month).stop - 1 if extra.after is None else extra.after

    def _year_index(self, year: int) -> int:
        """The number that `year` would have if the calendar had a year 0."""
        return year if self.year_zero or year > 0 else year + 1

    @cached_property
    def _days_by_rule(self) -> Counter[tuple[LeapRule, bool]]:
        """The days that each rule adds to a year, inside the week and outside it."""
        days: Counter[tuple[LeapRule, bool]] = Counter()
        for month in self.months:
            days[LeapRule(), month.in_week] += month.days
            days[month.leap, month.in_week] += month.leap_days
        for extra in self.extra_days:
            days[extra.leap, extra.in_week and self.months[extra.month].in_week] += 1
        return days

    def _days_before(self, year_index: int, only_in_week: bool = False) -> int:
        return sum(
            days * rule.count_before(year_index)
            for (rule, in_week), days in self._days_by_rule.items()
            if in_week or not only_in_week
        )

    def _make_days(self, year: int) -> Iterator[Day]:
        year_index = self._year_index(year)
        number = self._days_before(year_index)
        weekday = self.first_weekday + self.days_between(self.year, year, only_in_week=True)
        starts = [(season.month, season.day) for season in self.seasons]
        for host in range(len(self.months)):
            weekday = self.first_weekday if self.weeks_restart else weekday
            latest = 0
            for month, day, name, in_week in self._month_days(host, year_index):
                number += 1
                latest = day if month == host else latest
                place = (host, max(latest + (month != host) / 2, self.months[host].first_day))
                season = self.seasons[bisect_right(starts, place) - 1] if starts else None
                position = weekday % len(self.weekdays) if in_week and self.weekdays else None
                yield Day(number, year, month, day, position, season, host, name)
                weekday += in_week

    def _month_days(self, index: int, year_index: int) -> Iterator[tuple[int, int, str, bool]]:
        """The days of month `index` in that year: month, number, name, and if it is in the week."""
        month = self.months[index]
        extras = [
            (position, extra)
            for position, extra in enumerate(self.extra_days, len(self.months))
            if extra.month == index and extra.leap.holds(year_index)
        ]
        names = [""] * (month.days + month.leap_days * month.leap.holds(year_index))
        names += [extra.name for _, extra in extras if extra.in_week]
        number = month.first_day - 1
        placed = [(at, index, name, month.in_week) for at, name in enumerate(names, number + 1)]
        for position, extra in extras:
            if not extra.in_week:
                after = number + len(names) if extra.after is None else extra.after
                placed.append((after, index if extra.numbered else position, extra.name, False))
        for _, position, name, in_week in sorted(placed, key=lambda entry: entry[0]):
            number += position == index
            yield position, number if position == index else 1, name, in_week

    def year_text(self, year: int) -> str:
        return f"{year} {self.era}".strip().replace("-", "−", year < 0)

    def text(self, day: Day, with_year: bool = True) -> str:
        return self.date_text(day.year if with_year else None, day.month, day.day)

    def date_text(self, year: int | None, month: int, day: int) -> str:
        """Writes a date, such as `20 Thaw 1204`. A month of one day gets no number."""
        name = term(self.month_names[month], "in a date")
        if self.longest(month) <= 1:
            return name if year is None else f"{name} {self.year_text(year)}"
        parts = {"day": day, "month": name, "count": day}  # French has a form for the first
        if year is None:
            return say("{day} {month}", **parts)
        return say("{day} {month} {year}", **parts, year=self.year_text(year))
