"""A calendar with the weather rolled."""

from generator import limits
from generator.documents.calendars.days import calendar_data, day_data
from generator.documents.calendars.dressing import day_under
from generator.documents.common import Copies, Data
from generator.documents.context import Context
from generator.documents.weather.legend import legend_data
from generator.documents.weather.model import MOST_DAYS, WeatherModel
from generator.documents.weather.outlook import Outlook, read_outlook
from generator.problems import Problems

MODEL = WeatherModel


def compose(model: WeatherModel, context: Context) -> Copies:
    outlook = read_outlook(model, context)
    numbers = _numbers(model, outlook, context.problems) if outlook else None
    if outlook is None or numbers is None or context.problems.error_count:
        return Copies()
    almanac = outlook.almanac
    for pin, spans in zip(model.pins, outlook.pinned, strict=True):
        if not any(span.start < numbers.stop and numbers.start < span.stop for span in spans):
            context.problems.warn(pin.at(), "this pin lies outside the days printed; move it")
    days = [almanac.calendar.day(number) for number in numbers]
    skies = outlook.skies(context.seed)
    shared: Data = {
        "views": list(dict.fromkeys(model.views)) or WeatherModel.views,
        **calendar_data(almanac, days),
    }
    return Copies(
        {
            **shared,
            "legend": legend_data(outlook),
            "days": [outlook.day_data(day, skies.on(day.number)) for day in days],
        },
        {**shared, "days": [day_data(almanac, day, secrets=False) for day in days]},
    )


def _numbers(model: WeatherModel, outlook: Outlook, problems: Problems) -> range | None:
    calendar, start = outlook.almanac.calendar, outlook.start
    if model.states("days") and model.states("end"):
        problems.error(model.at("end"), "give either `days` or `end`, not both")
    if model.end:
        last = day_under(model, "end", calendar, problems, start)
        if last and last.number < start.number:
            problems.error(model.at("end"), f"end comes before the start, {calendar.text(start)}")
        elif last and last.number - start.number >= MOST_DAYS:
            problems.error(
                model.at("end"),
                f"the limit is {limits.YEARS} years, or {MOST_DAYS:,} days; end it sooner",
            )
        return last and range(start.number, last.number + 1)
    if model.days:
        return range(start.number, start.number + model.days)
    year = calendar.days_of(start.year)
    next_year = calendar.days_of(calendar.day(year[-1].number + 1).year)
    again = calendar.find(next_year[0].year, start.month, start.day)
    return range(start.number, again.number if again else start.number + len(year))
