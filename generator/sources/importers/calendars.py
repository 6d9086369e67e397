"""Helpers that the calendar importers share: reading values, writing dates, counting days."""

import re
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from generator.names import quoted
from generator.problems import Place, error_at
from generator.sources.importers.trees import keyed, parts
from generator.sources.nodes import Mapping, Scalar, items_of
from generator.sources.scalars import read_fraction

MOST_NAMES = 400  # of months or weekdays; their reader has its own, lower, bounds
_MOST_STEPS = 1_000_000
_TERM = re.compile(r" *([!+ ]*)0*([1-9]\d{0,6})(?:\.0)? *")


def number(node: Mapping, key: str, otherwise: int = 0) -> Fraction:
    """The number under `key`, or `otherwise` if there is none. Raises SourceError if it is bad."""
    value = node.get(key)
    if not isinstance(value, Scalar) or not value.text:
        return Fraction(otherwise)
    try:
        return read_fraction(value.text)
    except ValueError as error:
        raise error_at(value.place, f"{key}: {error}") from error


def whole(node: Mapping, key: str, otherwise: int = 0) -> int:
    return int(number(node, key, otherwise))


def is_on(node: Mapping, key: str) -> bool:
    return node.text(key).lower() not in ("", "false", "0")


def months_of(node: Mapping, key: str) -> list[Mapping]:
    months = parts(node, key)
    if len(months) > MOST_NAMES:
        raise error_at(months[MOST_NAMES].place, f"there may be {MOST_NAMES} months at most")
    return months


def texts(node: Mapping, key: str) -> list[str]:
    return [item.text if isinstance(item, Scalar) else "" for item in items_of(node.get(key))]


def date_text(year: int | None, month: int, day: int) -> str:
    """Writes a date, with month and day counted from 1. Without a year, it comes every year."""
    start = "-" if year is None else f"{'-' * (year < 0)}{abs(year):04}"
    return f"{start}-{month:02}-{day:02}"


def decimal_text(value: Fraction) -> str:
    return f"{float(value):.9f}".rstrip("0").rstrip(".") if value else ""


def moon(
    name: str, cycle: Fraction, new_after: Fraction, place: Place, secret: bool = False
) -> Mapping:
    """The node for a moon that is new `new_after` days after the first of the year."""
    shift = new_after % cycle if cycle else Fraction(0)
    keys = {"name": name, "cycle": decimal_text(cycle) or 0, "shift": decimal_text(shift)}
    return keyed(place, keys | {"secret": secret})


class DayRun(NamedTuple):
    """A run of days in the years that the leap rule `every`, such as `400,!100,4`, picks."""

    days: int
    in_week: bool
    every: str = "1"
    offset: int = 0


def days_between(first: int, stop: int, runs: list[DayRun], place: Place) -> tuple[int, int]:
    """Counts the days from the start of one year to that of another: all, and those in the week.

    Other tools give the weekday and the moons of a distant year; we need the current year's.
    """
    years = range(min(first, stop), max(first, stop))
    counts: dict[tuple[str, int], int] = {}
    steps = 0
    for rule in {(run.every, run.offset) for run in runs}:
        terms = _leap_terms(*rule, place)
        period = lcm(*(interval for interval, _, _ in terms))
        steps += min(period, years.stop - years.start) * len(terms)
        if steps > _MOST_STEPS:
            raise error_at(place, "these leap years take too long to count; use an earlier year")
        rounds, rest = divmod(years.stop - years.start, period)
        leaps = [
            sum(vote for interval, vote, offset in terms if (year - offset) % interval == 0) > 0
            for year in years[:period]
        ]
        counts[rule] = (rounds * sum(leaps) + sum(leaps[:rest])) * (1 if first <= stop else -1)
    days = [(each.days * counts[each.every, each.offset], each.in_week) for each in runs]
    return sum(count for count, _ in days), sum(count for count, in_week in days if in_week)


def _leap_terms(every: str, offset: int, place: Place) -> list[tuple[int, int, int]]:
    """Parses a leap rule as (interval, +1 or -1, offset). A year leaps if its sum is positive."""
    found = [_TERM.fullmatch(term) for term in every.split(",")]
    if not all(found) or len(found) > 20:
        raise error_at(place, f'{quoted(every)} is not a leap rule; write it like "400,!100,4"')
    return [
        (int(term[2]), -1 if "!" in term[1] else 1, 0 if "+" in term[1] else offset)
        for term in filter(None, found)
    ]
