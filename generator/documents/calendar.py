"""A year of any world's calendar, with its moons and events."""

from generator.documents.calendars import own_calendar
from generator.documents.calendars.days import calendar_data, day_data
from generator.documents.calendars.model import CalendarModel
from generator.documents.common import Copies, Data
from generator.documents.context import Context

MODEL = CalendarModel


def compose(model: CalendarModel, context: Context) -> Copies:
    almanac = own_calendar(model, context)
    if almanac is None:
        return Copies()
    days = almanac.calendar.days_of(almanac.calendar.year)
    shared: Data = {
        "views": list(dict.fromkeys(model.views)) or CalendarModel.views,
        **calendar_data(almanac, days),
    }
    referee, players = (
        {**shared, "days": [day_data(almanac, day, secrets) for day in days]}
        for secrets in (True, False)
    )
    return Copies(referee, None if players == referee else players)
