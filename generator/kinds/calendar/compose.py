"""Turns a calendar's days into plain data, with the month grids that hold them."""

from itertools import groupby

from generator.engine.almanac import Almanac, Event, Rule
from generator.engine.calendar import Calendar, Day
from generator.kinds.calendar.model import CalendarModel
from generator.kinds.calendar.reading import own_calendar
from generator.kinds.kind import Context, Copies
from generator.plain_data import Data

# A longer week would leave no room in a cell, so it is wrapped.
_WIDEST_WEEK = 14
_WRAPPED_COLUMNS = 10


def compose(model: CalendarModel, context: Context) -> Copies:
    almanac = own_calendar(model, context)
    if almanac is None:
        return Copies()
    days = almanac.calendar.days_of(almanac.calendar.year)
    referee, players = (
        {
            "views": list(dict.fromkeys(model.views)) or CalendarModel.views,
            **calendar_data(almanac, days, secrets),
            "days": [day_data(almanac, day, secrets) for day in days],
        }
        for secrets in (True, False)
    )
    return Copies(referee, None if players == referee else players)


def day_data(almanac: Almanac, day: Day, secrets: bool) -> Data:
    """Gives a day's date, season, moons and events. Secret ones are left out unless `secrets`."""
    almanac = almanac if secrets else almanac.without_secrets
    calendar = almanac.calendar
    events = [{"name": day.name, "secret": False}] if day.name and day.month == day.host else []
    events += map(_event_data, almanac.events_on(day))
    phases = ((moon.name, *moon.phase(day.number)) for moon in almanac.moons)
    return {
        "date": {
            "year": day.year,
            "month": calendar.month_names[day.month],
            "day": day.day,
            "weekday": None if day.weekday is None else calendar.weekdays[day.weekday],
        },
        "label": calendar.text(day, with_year=False),
        "season": day.season.name if day.season else None,
        "moons": [{"name": name, "phase": phase, "shape": shape} for name, phase, shape in phases],
        "events": events,
    }


def _event_data(event: Event) -> Data:
    rule = {"rule": event.date.text} if isinstance(event.date, Rule) else {}
    return {"name": event.name, "secret": event.secret, **rule}


def calendar_data(almanac: Almanac, days: list[Day], secrets: bool = True) -> Data:
    """Gives the calendar and the month grids that hold `days`. A cell has its day's index there.

    Secret moons are left out unless `secrets`.
    """
    almanac = almanac if secrets else almanac.without_secrets
    calendar = almanac.calendar
    positions = {day.number: position for position, day in enumerate(days)}
    years = dict.fromkeys(day.year for day in days)
    grids = (grid_days for year in years for grid_days in _days_by_grid(calendar, year))
    return {
        "calendar": {
            "title": almanac.title,
            "weekdays": calendar.weekdays,
            "columns": _column_count(calendar),
            "moons": [
                {"name": moon.name, "cycle": moon.cycle, "secret": moon.secret}
                for moon in almanac.moons
            ],
            "hemisphere": "south" if almanac.southern else "north",
        },
        "months": [
            _month_data(calendar, host, grid_days, positions)
            for host, grid_days in grids
            if any(day.number in positions for day in grid_days)
        ],
    }


def _column_count(calendar: Calendar) -> int:
    length = len(calendar.weekdays)
    if not 0 < length <= _WIDEST_WEEK:
        return _WRAPPED_COLUMNS
    return length * (7 // length) if length <= 3 else length  # short weeks stand side by side


def _days_by_grid(calendar: Calendar, year: int) -> list[tuple[int, list[Day]]]:
    """Groups a year's days into grids, each with the index of its month.

    A month of one day, or of a few outside the week, joins the grid before it (or after it, at the
    start of the year).
    """
    grids: list[tuple[int, list[Day]]] = []
    leading_days: list[Day] = []
    for host, group in groupby(calendar.days_of(year), key=lambda day: day.host):
        days = list(group)
        if len(days) > _column_count(calendar) or (len(days) > 1 and calendar.months[host].in_week):
            grids.append((host, leading_days + days))
            leading_days = []
        else:
            (grids[-1][1] if grids else leading_days).extend(days)
    return grids or [(leading_days[0].host, leading_days)]


def _month_data(calendar: Calendar, host: int, days: list[Day], positions: dict[int, int]) -> Data:
    rows = [
        {"name": name, "cells": [_cell_data(day, positions) if day else None for day in row]}
        for name, row in _grid_rows(calendar, host, days)
    ]
    seasons = (day.season.name for day in days if day.season and day.host == host)
    return {
        "name": calendar.month_names[host],
        "year": calendar.year_text(days[0].year),
        "seasons": list(dict.fromkeys(seasons)),
        "in_week": calendar.months[host].in_week,
        "rows": rows,
    }


def _cell_data(day: Day, positions: dict[int, int]) -> Data:
    return {"day": day.day, "index": positions.get(day.number)}


def _grid_rows(
    calendar: Calendar, host: int, days: list[Day]
) -> list[tuple[str, list[Day | None]]]:
    """Splits a grid's days into weeks, and named rows for days that are not the month's own."""
    columns = _column_count(calendar)
    by_weekday = bool(calendar.weekdays) and columns % len(calendar.weekdays) == 0
    rows: list[tuple[str, list[Day | None]]] = []

    def row_key(day: Day) -> tuple[int, str]:
        if day.month != host:
            return day.month, calendar.month_names[day.month]
        stands_outside = calendar.weekdays and calendar.months[host].in_week and day.weekday is None
        return host, day.name if stands_outside else ""

    for (_, name), group in groupby(days, key=row_key):
        run = list(group)
        indent = (run[0].weekday or 0) if by_weekday and not name else 0
        cells: list[Day | None] = [*[None] * indent, *run]
        if not name:
            cells += [None] * (-len(cells) % columns)
        rows += [(name, cells[start : start + columns]) for start in range(0, len(cells), columns)]
    return rows
