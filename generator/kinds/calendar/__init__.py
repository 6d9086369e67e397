"""A year of any world's calendar, with its moons and events."""

from generator.kinds.calendar.compose import calendar_data, compose, day_data
from generator.kinds.calendar.model import CalendarModel, EventModel, Hemisphere, View
from generator.kinds.calendar.pages import CalendarPages, by_dozen, by_year
from generator.kinds.calendar.reading import (
    day_under,
    find_calendar,
    in_hemisphere,
    list_calendars,
    with_events,
)
from generator.kinds.kind import Kind

__all__ = [
    "KIND",
    "CalendarPages",
    "EventModel",
    "Hemisphere",
    "View",
    "calendar_data",
    "day_data",
    "day_under",
    "find_calendar",
    "in_hemisphere",
    "list_calendars",
    "with_events",
]

KIND = Kind(
    summary="your world's calendar",
    model=CalendarModel,
    compose=compose,
    pages=CalendarPages,
    helpers={"by_dozen": by_dozen, "by_year": by_year},
)
