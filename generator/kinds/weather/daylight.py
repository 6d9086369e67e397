"""Reads where a source's world lies and when its longest day is, for sunrise and sunset."""

from dataclasses import dataclass

from generator.engine.almanac import Almanac
from generator.engine.calendar import Calendar, Day
from generator.engine.climates import season_key
from generator.engine.sun import Daylight, Sun
from generator.kinds.calendar import read_day
from generator.kinds.weather.model import WeatherSettings
from generator.problems import Problems

_GREGORIAN_SOLSTICES = {False: ("June", 21), True: ("December", 21)}  # by whether it is southern


@dataclass(frozen=True)
class SunsYear:
    sun: Sun
    calendar: Calendar
    solstice: float  # how far through the year the longest day is

    def on(self, day: Day) -> Daylight:
        return self.sun.daylight(_share_of_its_year(day, self.calendar) - self.solstice)


def read_sun(model: WeatherSettings, almanac: Almanac, problems: Problems) -> SunsYear | None:
    if model.states("latitude") and model.states("longest_day"):
        problems.error(model.at("longest_day"), "give either `latitude` or `longest_day`, not both")
    if model.latitude is not None:
        sun = Sun.at_latitude(float(model.latitude))
        if model.latitude < 0 and not almanac.southern:
            message = "a latitude below 0 is in the south; remove `hemisphere`, or the minus sign"
            problems.error(model.at("latitude"), message)
    elif model.longest_day is not None:
        sun = Sun.with_longest_day(float(model.longest_day))
    else:
        if model.solstice and not (model.states("latitude") or model.states("longest_day")):
            problems.error(model.at("solstice"), "solstice needs `latitude` or `longest_day`")
        return None
    calendar = almanac.calendar
    stated = read_day(model, "solstice", calendar, problems) if model.solstice else None
    return SunsYear(sun, calendar, _share_of_its_year(stated or _usual_solstice(almanac), calendar))


def _usual_solstice(almanac: Almanac) -> Day:
    """Gives our own date if the calendar has it, or else the middle of the summer or the year."""
    calendar = almanac.calendar
    days = calendar.days_of(calendar.year) or calendar.days_of(calendar.year_after(calendar.year))
    for day in days:
        if (calendar.month_names[day.month], day.day) == _GREGORIAN_SOLSTICES[almanac.southern]:
            return day
    is_summer = [bool(day.season and season_key(day.season.name) == "summer") for day in days]
    # A summer may run on into the next year.
    first = next((at for at, it in enumerate(is_summer) if it and not is_summer[at - 1]), None)
    if first is None:
        return days[0 if almanac.southern else len(days) // 2]
    return days[(first + sum(is_summer) // 2) % len(days)]


def _share_of_its_year(day: Day, calendar: Calendar) -> float:
    days = calendar.days_of(day.year)
    return (day.number - days[0].number) / len(days)
