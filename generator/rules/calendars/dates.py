"""Dates as people write them. Each reader raises ValueError with advice."""

from generator.names import quoted
from generator.rules.calendars.calendar import LAST_YEAR, Calendar, Day
from generator.rules.calendars.date_readings import Reading, readings_of
from generator.rules.numbers import counted, listed


def read_date(text: str, calendar: Calendar, near: Day | None = None) -> Day:
    """A date with no year is the next such day from `near` on, or lies in the calendar's year."""
    readings = [_with_year(reading, calendar, near) for reading in readings_of(text, calendar)]
    found = _only(readings, text, calendar)
    day = calendar.find(found.year or 0, found.month, found.day)
    assert day is not None
    return day


def read_recurring(text: str, calendar: Calendar) -> Reading:
    """A date that keeps no year if none was written."""
    readings = [_numbered(reading, calendar) for reading in readings_of(text, calendar)]
    return _only(readings, text, calendar)


def _with_year(reading: Reading, calendar: Calendar, near: Day | None) -> Reading:
    if reading.year is not None:
        return _numbered(reading, calendar)
    reading = _numbered(reading._replace(year=near.year if near else calendar.year), calendar)
    day = calendar.find(near.year, reading.month, reading.day) if near else None
    if near and (day is None or day.number < near.number):
        following = calendar.year_after(near.year)
        if calendar.find(following, reading.month, reading.day):
            return reading._replace(year=following)
    return reading


def _numbered(reading: Reading, calendar: Calendar) -> Reading:
    """An extra day inside the week is known by its name, but dated by its number."""
    extra = reading.month - len(calendar.months)
    if extra >= 0 and calendar.extra_days[extra].in_week:
        days = calendar.days_of(reading.year) if reading.year is not None else []
        for day in days:
            if day.name == calendar.extra_days[extra].name:
                return reading._replace(month=day.month, day=day.day)
    return reading


def _only(readings: list[Reading], text: str, calendar: Calendar) -> Reading:
    faults = {reading: _fault(reading, calendar) for reading in readings}
    possible = [reading for reading, fault in faults.items() if not fault]
    if not possible:
        raise ValueError(f"{quoted(text)} does not exist: {faults[readings[0]]}")
    if len(possible) > 1:
        meanings = list(dict.fromkeys(_text(reading, calendar) for reading in possible))
        if len(meanings) == 1:
            raise ValueError(
                f"{quoted(text)} could be in two months of that name; give the month's number, "
                f"like {_digits(possible[0])}"
            )
        raise ValueError(
            f"{quoted(text)} could be {listed(meanings[:4], 'or')}; write the one that you mean"
        )
    return possible[0]


def _text(reading: Reading, calendar: Calendar) -> str:
    year = "" if reading.year is None else f" {calendar.year_text(reading.year)}"
    return f"{reading.day} {calendar.month_names[reading.month]}{year}"


def _digits(reading: Reading) -> str:
    year = "-" if reading.year is None else f"{reading.year:04}"
    return f"{year}-{reading.month + 1:02}-{reading.day:02}"


def _fault(reading: Reading, calendar: Calendar) -> str:
    """Why the calendar has no such date; nothing if it has."""
    year, month, number, weekday = reading
    name = calendar.month_names[month]
    if year is None:
        length = calendar.longest(month)
    elif abs(year) > LAST_YEAR:
        return f"years run from −{LAST_YEAR:,} to {LAST_YEAR:,}"
    elif not year and not calendar.year_zero:
        return "this calendar has no year 0"
    else:
        length = calendar.length(year, month)
    when = "" if year is None else f" in {calendar.year_text(year)}"
    if not length:
        return f"there is no {name}{when}" if when else f"give the day's number in place of {name}"
    if not 1 <= number <= length:
        return f"{name} has {counted(length, 'day')}{when}"
    day = None if year is None or weekday is None else calendar.find(year, month, number)
    if day and day.weekday != weekday:
        falls = "outside the week" if day.weekday is None else calendar.weekdays[day.weekday]
        return f"{calendar.text(day)} is {falls}; correct the weekday, or leave it out"
    return ""
