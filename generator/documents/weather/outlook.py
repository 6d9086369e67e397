"""A source's weather settings, read and checked: what a weather calendar and a journey share."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.calendars import find_calendar
from generator.documents.calendars.days import day_data
from generator.documents.calendars.dressing import day_under, in_hemisphere, with_events
from generator.documents.climates import ClimateShelf
from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.weather.model import Daily, WeatherSettings
from generator.documents.weather.pins import pinned_conditions, pinned_days
from generator.names import name_key
from generator.rules.calendars.almanac import Almanac
from generator.rules.calendars.calendar import Day
from generator.rules.dice import Chance
from generator.rules.numbers import number_text, signed_text
from generator.rules.rpg import land, water, weather
from generator.rules.rpg.climate import Climates, season_key, season_text
from generator.rules.rpg.skies import Pins, Weather
from generator.rules.streams import Stream
from generator.rules.tables import Table

_MOST_DAILY_TABLES = 10


class DailyRoll(NamedTuple):
    table: Table
    chance: Chance | None
    seasons: frozenset[str]


@dataclass(frozen=True)
class Outlook:
    almanac: Almanac
    start: Day
    climates: Climates
    shelf: ClimateShelf  # for any other climate
    pins: Pins
    pinned: list[list[range]]  # the day numbers of each pin
    daily: list[DailyRoll]
    context: Context

    def day_data(self, day: Day, found: Weather) -> Data:
        """The referee's; the players' is `calendars.days.day_data` without secrets."""
        miles = self.context.figures(land.Figures).weather_miles(found.severity)
        sail = self.context.figures(water.Figures).sail_multiplier(
            found.wind_force.sort, found.wind_direction.sort
        )
        conditions = dict(zip(weather.ASPECTS, found[:4], strict=True))
        return {
            **day_data(self.almanac, day, secrets=True),
            **{aspect: condition.text for aspect, condition in conditions.items()},
            "severity": found.severity,
            "counts_as": {aspect: condition.sort for aspect, condition in conditions.items()},
            "pinned": found.is_pinned,
            "land": miles,
            "land_text": signed_text(miles) if miles else "",
            "sail": sail,
            "sail_text": f"×{number_text(sail)}",
            "rolled": self._rolled(day),
        }

    def _rolled(self, day: Day) -> list[Data]:
        results, turns = [], Counter[Table]()
        for table, chance, seasons in self.daily:
            turns[table] += 1
            if seasons and not (day.season and season_key(day.season.name) in seasons):
                continue
            stream = Stream(
                self.context.seed, "daily", name_key(table.id), turns[table], day.number
            )
            if chance is None or chance.succeeds_on(chance.roll(stream.branch("chance"))):
                result = table.roll(stream)
                if text := season_text(table, result, day.season):
                    results.append({"table": table.title, "roll": result.roll, "text": text})
        return results


def read_outlook(model: WeatherSettings, context: Context) -> Outlook | None:
    """None, reported, if the calendar, the start or the climate is unusable."""
    problems = context.problems
    almanac = find_calendar(model.calendar, model.at("calendar"), context)
    start = None
    if almanac:
        if model.states("hemisphere"):
            almanac = in_hemisphere(almanac, model.hemisphere)
        almanac = with_events(almanac, model.events, problems)
        start = almanac.calendar.days_of(almanac.calendar.year)[0]
        if model.start:
            start = day_under(model, "start", almanac.calendar, problems)
    shelf = ClimateShelf(almanac.calendar if almanac else None, context)
    for own in model.climates:
        shelf.find(own.id, own.at())
    climates = shelf.choose(model.climate, model.at("climate"))
    if len(model.daily) > _MOST_DAILY_TABLES:
        problems.error(model.at("daily"), f"daily takes {_MOST_DAILY_TABLES} tables at most")
    daily = [roll for entry in model.daily if (roll := _daily_roll(entry, shelf, context))]
    figures = context.figures(weather.Figures)
    conditions = [pinned_conditions(pin, figures, problems) for pin in model.pins]
    if almanac is None or start is None:
        return None
    pinned = pinned_days(model.pins, almanac.calendar, start, problems)
    pins: dict[int, dict[str, weather.Condition]] = {}
    for spans, fixed in zip(pinned, conditions, strict=True):
        for number in (number for span in spans for number in span):
            pins[number] = pins.get(number, {}) | fixed  # a later pin wins
    if climates is None:
        return None
    return Outlook(almanac, start, climates, shelf, pins, pinned, daily, context)


def _daily_roll(entry: Daily, shelf: ClimateShelf, context: Context) -> DailyRoll | None:
    for season in entry.seasons:
        shelf.is_season(season, entry.at("seasons"))
    table = context.tables.find(entry.table, entry.at("table"))
    if table is None:
        return None
    return DailyRoll(table, entry.chance, frozenset(map(season_key, entry.seasons)))
