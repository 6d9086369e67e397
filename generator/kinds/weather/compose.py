"""Turns a range of days into plain data, each with its weather rolled."""

from generator import limits
from generator.engine.calendar import Calendar, Day
from generator.engine.climates import Region
from generator.kinds.calendar import calendar_data, read_day
from generator.kinds.kind import Context, Copies
from generator.kinds.weather.days import legend_data, public_day_data, weather_day_data
from generator.kinds.weather.model import MOST_DAYS, WeatherModel
from generator.kinds.weather.pins import covers_any
from generator.kinds.weather.procedure import procedure_data
from generator.kinds.weather.setup import WeatherSetup, read_weather_setup
from generator.plain_data import Data
from generator.problems import Problems


def compose(model: WeatherModel, context: Context) -> Copies:
    setup = read_weather_setup(model, context)
    numbers = _day_numbers(model, setup, context.problems) if setup else None
    if setup is None or numbers is None or context.problems.error_count:
        return Copies()
    almanac = setup.almanac
    for pin, spans in zip(model.pins, setup.pinned_days, strict=True):
        if not covers_any(spans, numbers):
            context.problems.warn(pin.at(), "this pin lies outside the days printed; move it")
    days = [almanac.calendar.day(number) for number in numbers]
    views = list(dict.fromkeys(model.views)) or [*WeatherModel.views]
    regions = [_region_data(region, days, setup) for region in setup.regions]
    return Copies(
        {
            "views": views,
            **calendar_data(almanac, days),
            "show": setup.show,
            "legend": legend_data(setup, setup.regions, context.figures),
            "days": regions[0]["days"],
            "regions": regions if model.regions else [],
            "procedure": procedure_data(setup) if "procedure" in views else None,
        },
        {
            "views": [view for view in views if view != "procedure"] or WeatherModel.views,
            **calendar_data(almanac, days, secrets=False),
            "days": [public_day_data(setup, day) for day in days],
        },
    )


def _region_data(region: Region, days: list[Day], setup: WeatherSetup) -> Data:
    skies, figures = setup.skies(region), setup.context.figures
    return {
        "name": region.name,
        "days": [
            weather_day_data(setup, day, skies.on(day.number), region, figures) for day in days
        ],
    }


def _day_numbers(model: WeatherModel, setup: WeatherSetup, problems: Problems) -> range | None:
    """Gives the numbers of the days to print, and reports a range that is backwards or too long."""
    calendar, start = setup.almanac.calendar, setup.start
    if model.states("days") and model.states("end"):
        problems.error(model.at("end"), "give either `days` or `end`, not both")
    if model.end:
        last = read_day(model, "end", calendar, problems, start)
    else:
        last = calendar.day(start.number + (model.days or _days_in_a_year(calendar, start)) - 1)
    if last is None:
        return None
    place = model.at("end" if model.end else "days")
    if last.number < start.number:
        problems.error(place, f"end comes before the start, {calendar.text(start)}; move it later")
    elif last.number - start.number >= MOST_DAYS or last.year - start.year > limits.YEARS + 1:
        problems.error(
            place, f"the limit is {limits.YEARS} years, and {MOST_DAYS:,} days; end it sooner"
        )
    elif (last.number - start.number) * len(setup.regions) >= 2 * MOST_DAYS:
        problems.error(
            place, f"all regions together may have {2 * MOST_DAYS:,} days; end it sooner"
        )
    return range(start.number, last.number + 1)


def _days_in_a_year(calendar: Calendar, start: Day) -> int:
    """Counts the days to the same date next year. If there is none, gives this year's length."""
    again = calendar.find(calendar.year_after(start.year), start.month, start.day)
    return again.number - start.number if again else len(calendar.days_of(start.year))
