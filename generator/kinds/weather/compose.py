"""Turns a range of days into plain data, each with its weather rolled."""

from generator import limits
from generator.engine.calendar import Calendar, Day
from generator.games.itdr.weather import Skies
from generator.kinds.calendar import calendar_data, day_data, read_day
from generator.kinds.kind import Context, Copies
from generator.kinds.weather.model import MOST_DAYS, WeatherModel
from generator.kinds.weather.setup import WeatherSetup, legend_data, read_weather_setup
from generator.problems import Problems


def compose(model: WeatherModel, context: Context) -> Copies:
    setup = read_weather_setup(model, context)
    numbers = _day_numbers(model, setup, context.problems) if setup else None
    if setup is None or numbers is None or context.problems.error_count:
        return Copies()
    almanac = setup.almanac
    for pin, spans in zip(model.pins, setup.pinned_days, strict=True):
        if not any(span.start < numbers.stop and numbers.start < span.stop for span in spans):
            context.problems.warn(pin.at(), "this pin lies outside the days printed; move it")
    days = [almanac.calendar.day(number) for number in numbers]
    skies = Skies(context.seed, almanac.calendar, setup.climates, setup.pins)
    views = list(dict.fromkeys(model.views)) or WeatherModel.views
    return Copies(
        {
            "views": views,
            **calendar_data(almanac, days),
            "legend": legend_data(setup),
            "days": [setup.day_data(day, skies.on(day.number)) for day in days],
        },
        {
            "views": views,
            **calendar_data(almanac, days, secrets=False),
            "days": [day_data(almanac, day, secrets=False) for day in days],
        },
    )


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
    return range(start.number, last.number + 1)


def _days_in_a_year(calendar: Calendar, start: Day) -> int:
    """Counts the days to the same date next year. If there is none, gives this year's length."""
    again = calendar.find(calendar.year_after(start.year), start.month, start.day)
    return again.number - start.number if again else len(calendar.days_of(start.year))
