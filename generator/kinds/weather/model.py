"""Weather as a source asks for it."""

from typing import Annotated, ClassVar

from annotated_types import Interval

from generator import limits
from generator.document import Document
from generator.engine.dice import Chance
from generator.games.itdr.weather import Severity
from generator.kinds.calendar import EventModel, Hemisphere, View
from generator.kinds.weather.climates import ClimateChoice, ClimateModel
from generator.sources.models import Model

MOST_DAYS = limits.YEARS * 366


class Pin(Model):
    """Weather fixed by hand for some days, which are given by either `days` or `date`."""

    days: Annotated[tuple[str, ...], "Which days, such as 10-11; `start` is day 1."] = ()
    date: Annotated[str, "Which day, by its date."] = ""
    end: Annotated[str, "The last date, if it lasts beyond `date`."] = ""
    sky: Annotated[str, "Such as clear, fog or storm."] = ""
    temperature: Annotated[str, "Colder, normal or warmer."] = ""
    wind_force: Annotated[str, "Calm, breeze, average, strong or gale."] = ""
    wind_direction: Annotated[str, "Adverse, side or favourable."] = ""
    severity: Annotated[Severity | None, "How bad the sky is, if in words of your own."] = None


class Daily(Model):
    SHORTHAND: ClassVar[str] = "table"

    table: Annotated[str, "The table to roll on."]
    chance: Annotated[Chance | None, "How often, such as 1-in-6; every day if left out."] = None
    seasons: Annotated[tuple[str, ...], "The seasons to roll it in; all if left out."] = ()


class WeatherSettings(Document):
    """The keys that a weather calendar and a journey share."""

    calendar: Annotated[str, "The calendar; the one under `use`, or gregorian, if left out."] = ""
    hemisphere: Annotated[Hemisphere, "In the south, the seasons change places."] = "north"
    start: Annotated[str, "The first date; the first of the calendar's year if left out."] = ""
    climate: Annotated[ClimateChoice, "A climate, or one for each season."] = "temperate"
    climates: Annotated[tuple[ClimateModel, ...], "Your own climates."] = ()
    pins: Annotated[tuple[Pin, ...], "Weather fixed by hand."] = ()
    daily: Annotated[tuple[Daily, ...], "Tables to roll on each day, such as omens."] = ()
    events: Annotated[tuple[EventModel, ...], "Events besides the calendar's own."] = ()


class WeatherModel(WeatherSettings):
    days: Annotated[
        int | None, "How many days; a year if left out.", Interval(ge=1, le=MOST_DAYS)
    ] = None
    end: Annotated[str, "The last date, in place of `days`."] = ""
    views: Annotated[tuple[View, ...], "The pages to print, in order."] = ("month",)
