"""Helpers that the calendar importers share: reading values, and writing months and dates."""

import html
import re
from fractions import Fraction
from typing import Any

from generator.engine.calendar import LAST_YEAR, LONGEST_YEAR, MOST_LEAP_RULES, Calendar, LeapRule
from generator.problems import Place, error_at
from generator.sources.importers.trees import keyed, parts, tree
from generator.sources.nodes import Mapping, Scalar, items_of
from generator.sources.scalars import read_fraction

MOST_NAMES = 400  # of months or weekdays; their reader has its own, lower, bounds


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


def unescaped(text: str) -> str:
    """Turns `&#39;` and its like into characters, since some tools store plain text as HTML."""
    return re.sub(r"&(?:amp;)*(#?\w{1,10};)", lambda it: html.unescape(f"&{it[1]}"), text)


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


def check_size(calendar: Calendar, place: Place) -> None:
    """Raises SourceError unless the calendar's days can be counted, and quickly."""
    lengths = [(it.days, it.days + it.leap_days) for it in calendar.months]
    rules = {it.leap for it in calendar.months} | {it.leap for it in calendar.extra_days}
    for is_wrong, fault in (
        (not any(min(it) > 0 for it in lengths), "a year needs a month that always has a day"),
        (any(min(it) < 0 for it in lengths), "a month cannot have fewer than 0 days"),
        (sum(map(max, lengths)) > LONGEST_YEAR, f"a year may have {LONGEST_YEAR:,} days at most"),
        (len(calendar.extra_days) > MOST_NAMES, f"there may be {MOST_NAMES} leap days at most"),
        (len(rules) > MOST_LEAP_RULES, f"there may be {MOST_LEAP_RULES} leap rules at most"),
        (abs(calendar.year) > LAST_YEAR, f"years run from −{LAST_YEAR:,} to {LAST_YEAR:,}"),
    ):
        if is_wrong:
            raise error_at(place, fault)


def year_keys(calendar: Calendar, months: list[Mapping], place: Place) -> dict[str, Any]:
    """The keys that state a calendar's weeks and months. `months` are the export's own."""
    return {
        "year": calendar.year,
        "era": calendar.era,
        "year_zero": None if calendar.year_zero else Scalar("false", place),
        "weekdays": tree(list(calendar.weekdays), place),
        "first_weekday": calendar.first_weekday + 1 if calendar.weekdays else None,
        "weeks_restart": calendar.weeks_restart,
        "months": [
            keyed(
                node.place,
                {"name": it.name, "days": it.days, "intercalary": not it.in_week}
                | ({"first_day": it.first_day} if it.first_day > 1 else {})
                | ({"leap_days": it.leap_days, **_leap_keys(it.leap)} if it.leap_days else {}),
            )
            for it, node in zip(calendar.months, months, strict=True)
        ],
        "extra_days": [
            {"name": it.name, "month": it.month + 1, "intercalary": not it.in_week}
            | {"numbered": it.numbered, "after": it.after}
            | (_leap_keys(it.leap) if it.leap != LeapRule() else {})
            for it in calendar.extra_days
        ],
    }


def _leap_keys(rule: LeapRule) -> dict[str, Any]:
    return {"leap_every": str(rule), "leap_offset": rule.offset or None}


def season_starts(seasons: list[int]) -> list[int]:
    """The positions of the days that begin a season, given the season of each day of a year."""
    return [at for at, season in enumerate(seasons) if season != seasons[at - 1]] or [0]
