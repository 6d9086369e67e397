"""A year of any world's calendar, with its moons and events."""

from generator.kinds.calendar import layout, year_grids
from generator.kinds.calendar.compose import calendar_data, compose, day_data
from generator.kinds.calendar.events import with_events
from generator.kinds.calendar.model import CalendarModel, EventModel, Hemisphere, View
from generator.kinds.calendar.pages import CalendarPages, by_dozen, by_year
from generator.kinds.calendar.reading import (
    find_calendar,
    in_hemisphere,
    list_calendars,
    read_day,
)
from generator.kinds.calendar.short_names import short_names
from generator.kinds.kind import Kind

__all__ = [
    "KIND",
    "CalendarPages",
    "EventModel",
    "Hemisphere",
    "View",
    "calendar_data",
    "day_data",
    "find_calendar",
    "in_hemisphere",
    "list_calendars",
    "read_day",
    "short_names",
    "with_events",
]

KIND = Kind(
    summary="your world's calendar",
    model=CalendarModel,
    compose=compose,
    pages=CalendarPages,
    helpers={
        "reserved_heights": layout.reserved_heights,
        "moon_paths": layout.moon_paths,
        "measure_rows": layout.measure_rows,
        "month_grid": layout.month_grid,
        "month_layout": layout.month_layout,
        "split_rows": layout.split_rows,
        "month_page": layout.month_page,
        "event_spans": layout.event_spans,
        "year_grids": year_grids.year_grids,
        "listed_events": year_grids.listed_events,
        "moon_marks": year_grids.moon_marks,
        "days_in": layout.days_in,
        "key_height": layout.key_height,
        "weekday_letters": layout.weekday_letters,
        "short_names": short_names,
        "by_dozen": by_dozen,
        "by_year": by_year,
    },
)
