"""Gives the facts about each day that Fantasy Calendar's conditions ask for."""

import re
from collections.abc import Callable
from functools import partial
from itertools import groupby
from math import ceil, floor, sin
from typing import Any

from generator.engine.calendar import Day
from generator.sources.importers.calendar_rules import running_counts
from generator.sources.importers.calendars import is_on, number, texts, whole
from generator.sources.importers.fantasy_seasons import Seasons
from generator.sources.importers.fantasy_years import FantasyYears
from generator.sources.importers.trees import part, parts
from generator.sources.nodes import Mapping

TURNING_POINTS = ("longest", "shortest", "rising", "falling")
_ROUNDINGS = {"floor": floor, "ceil": ceil}


class UnknownConditionError(Exception):
    """A condition that we cannot work out."""


def as_whole(text: str) -> int:
    text = {"": "0", "false": "0", "true": "1"}.get(text.lower(), text.removesuffix(".0"))
    if not re.fullmatch(r"-?\d{1,15}", text):
        raise UnknownConditionError
    return int(text)


class Facts:
    def __init__(self, years: FantasyYears, seasons: Seasons) -> None:
        self._years = years
        self._seasons = seasons
        self._epochs = [day - years.epoch_zero for day in years.numbers]

    def values(self, fact: str, which: int) -> list[Any]:
        """A fact's value on each day, which is None on a day that has no such thing.

        `which` is the moon, the cycle or the seed that the fact is about.
        """
        years, seasons, days = self._years, self._seasons, self._years.days
        if fact.startswith("week"):
            return self._week_facts(fact)
        if fact.startswith("phase"):
            return self._moon_facts(fact, _item(parts(years.static, "moons"), which))
        if fact in TURNING_POINTS:
            return [point == fact for point in seasons.turning_points()]
        sources: dict[str, Callable[[], list[Any]]] = {
            "date": lambda: [*years.numbers],
            "epoch": lambda: self._epochs,
            "year": lambda: [day.year for day in days],
            "month": lambda: [day.host for day in days],
            "month name": lambda: [years.calendar.month_names[day.host] for day in days],
            "month in year": partial(self._month_counts, since_epoch=False),
            "months so far": partial(self._month_counts, since_epoch=True),
            "day": lambda: self._counts([(day.year, day.host) for day in days]),
            "day in year": lambda: self._counts([day.year for day in days]),
            "day from end": self._days_from_end,
            "outside": lambda: [day.weekday is None for day in days],
            "chance": lambda: [
                43758.5453 * sin(which + 78.233 * it) % 1 * 100 for it in self._epochs
            ],
            "cycle": lambda: self._cycle(_item(parts(part(years.static, "cycles"), "data"), which)),
            "era": self._eras,
            "season": lambda: [day.season for day in seasons.days],
            "season day": lambda: [day.day for day in seasons.days],
            "season percent": seasons.percentages,
        }
        return sources[fact]() or [None] * len(days)

    def _moon_facts(self, fact: str, moon: Mapping) -> list[int]:
        phases = _phases(moon, self._epochs)
        periods = [(day.year, fact == "phase in month" and day.host) for day in self._years.days]
        return phases if fact == "phase" else self._counts([*zip(periods, phases, strict=True)])

    def _counts(self, groups: list[Any]) -> list[int]:
        return [*running_counts(enumerate(groups)).values()]

    def _months(self) -> list[list[Day]]:
        return [list(days) for _, days in groupby(self._years.days, lambda it: (it.year, it.host))]

    def _month_counts(self, since_epoch: bool) -> list[int]:
        months, calendar = self._months(), self._years.calendar
        counts = [count - 1 for count in self._counts([days[0].year for days in months])]
        if since_epoch:
            first = months[0][0].year + (months[0][0].year < 0 and not calendar.year_zero)
            origin = int(not calendar.year_zero)
            before = sum(
                it.leap.count_before(first) - it.leap.count_before(origin) for it in calendar.months
            )
            before -= self._years.lost_months
            counts = [*range(before + 1, before + 1 + len(months))]
        return [count for count, days in zip(counts, months, strict=True) for _ in days]

    def _days_from_end(self) -> list[int]:
        """A leap day outside the week has the count of the day before it."""
        found = []
        for days in self._months():
            in_week = self._years.calendar.months[days[0].host].in_week
            counted = [not in_week or day.weekday is not None for day in days]
            left = sum(counted) + 1
            for is_counted in counted:
                left -= is_counted
                found.append(left)
        return found

    def _week_facts(self, fact: str) -> list[Any]:
        years, structure = self._years, part(self._years.static, "year_data")
        calendar = years.calendar
        if any(texts(span, "week") for span in parts(structure, "timespans")) or any(
            is_on(day, "adds_week_day") for day in parts(structure, "leap_days")
        ):
            raise UnknownConditionError  # our weeks are not the tool's
        found: list[Any] = []
        year, in_year = None, 1
        for days in self._months():
            in_year = in_year + calendar.weeks_restart if days[0].year == year else 1
            year, in_month, weeks = days[0].year, 1, []
            for day in days:
                weeks.append((in_month, in_year))
                is_last = day.weekday == len(calendar.weekdays) - 1
                in_month, in_year = in_month + is_last, in_year + is_last
            for day, (of_month, of_year) in zip(days, weeks, strict=True):
                facts: dict[str, Any] = {}
                if calendar.months[day.host].in_week:
                    facts["week in month"], facts["week in year"] = of_month, of_year
                    facts["week from end"] = weeks[-1][0] - of_month + 1
                if day.weekday is not None:
                    facts["weekday"] = day.weekday + 1
                    facts["weekday name"] = calendar.weekdays[day.weekday]
                    facts["weekday in month"] = years.counts[True, 1][day.number]
                    facts["weekday from end"] = years.counts[True, -1][day.number]
                found.append(facts.get(fact))
        return found

    def _cycle(self, cycle: Mapping) -> list[int]:
        length, names = whole(cycle, "length"), len(texts(cycle, "names"))
        unit = {"": "year", "year": "year", "epoch": "epoch", "day": "day"}.get(cycle.text("type"))
        if not unit or length < 1 or not names:
            raise UnknownConditionError
        from_one = unit == "day" or (unit == "year" and not self._years.calendar.year_zero)
        counts = (count - (from_one and count > 0) for count in self.values(unit, 0))
        return [(count // length + whole(cycle, "offset") // length) % names for count in counts]

    def _eras(self) -> list[int]:
        years, starts = self._years, []
        for era in parts(years.static, "eras"):
            date = (whole(part(era, "date"), key) for key in ("year", "timespan", "day"))
            is_first = is_on(part(era, "settings"), "starting_era")
            starts.append(None if is_first else years.number_of(*date))
        return [
            max(
                (at for at, start in enumerate(starts) if start is None or start <= day), default=-1
            )
            for day in years.numbers
        ]


def _item(nodes: list[Mapping], at: int) -> Mapping:
    if not 0 <= at < len(nodes):
        raise UnknownConditionError
    return nodes[at]


def _phases(moon: Mapping, epochs: list[int]) -> list[int]:
    """The tool's number for the moon's phase on each day. It draws from 4 to 40 of them."""
    if is_on(moon, "custom_phase"):
        listed = [*map(as_whole, moon.text("custom_cycle").replace(" ", "").split(","))]
        return [listed[abs(epoch) % len(listed)] for epoch in epochs]
    cycle, shift = float(number(moon, "cycle")), float(number(moon, "shift"))
    if cycle <= 0:
        raise UnknownConditionError
    usual = next((count for count in (40, 24, 16, 8) if cycle >= count), 4)
    count = whole(moon, "granularity") or usual
    rounded = _ROUNDINGS.get(moon.text("cycle_rounding"), lambda it: floor(it + 0.5))
    return [rounded((epoch - shift) / cycle % 1 * count) % count for epoch in epochs]
