"""Reads the weather settings of a calendar or a journey, and gives its days and legend as data."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.almanac import Almanac
from generator.engine.calendar import Calendar, Day
from generator.engine.dice import Chance
from generator.engine.numbers import listed, number_text, signed_text
from generator.engine.streams import Stream
from generator.engine.tables import Table, parse_spans
from generator.games.figures import bundled_figures
from generator.games.itdr.adventuring import DamageRules
from generator.games.itdr.travel import LandRules, WaterRules
from generator.games.itdr.weather import (
    ASPECTS,
    SEVERITIES,
    Climates,
    Condition,
    Pins,
    Weather,
    WeatherRules,
    season_key,
    season_text,
)
from generator.kinds.calendar import day_data, find_calendar, in_hemisphere, read_day, with_events
from generator.kinds.kind import Context
from generator.kinds.weather.climates import ClimateRegistry
from generator.kinds.weather.model import MOST_DAYS, Daily, Pin, WeatherSettings
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Data
from generator.problems import Problems

_MOST_DAILY_TABLES = 10
_MOST_PINS = 2_000
_MOST_PINNED_DAYS = 10 * MOST_DAYS


class DailyRoll(NamedTuple):
    table: Table
    chance: Chance | None
    seasons: frozenset[str]


@dataclass(frozen=True)
class WeatherSetup:
    """A source's weather settings, checked and with every name looked up."""

    almanac: Almanac
    start: Day
    climates: Climates
    climate_registry: ClimateRegistry  # finds other climates, such as that of a journey's leg
    pins: Pins
    pinned_days: list[list[range]]  # the day numbers of each pin
    daily: list[DailyRoll]
    context: Context

    def day_data(self, day: Day, weather: Weather) -> Data:
        """Gives the referee's data for a day: the calendar's with its secrets, and the weather."""
        miles = self.context.figures(LandRules).weather_miles(weather.severity)
        sail = self.context.figures(WaterRules).sail_multiplier(
            weather.wind_force.sort, weather.wind_direction.sort
        )
        conditions = dict(zip(ASPECTS, weather[:4], strict=True))
        return {
            **day_data(self.almanac, day, secrets=True),
            **{aspect: condition.text for aspect, condition in conditions.items()},
            "severity": weather.severity,
            "counts_as": {aspect: condition.sort for aspect, condition in conditions.items()},
            "pinned": weather.is_pinned,
            "land": miles,
            "land_text": signed_text(miles) if miles else "",
            "sail": sail,
            "sail_text": f"×{number_text(sail)}",
            "rolled": self._daily_results(day),
        }

    def _daily_results(self, day: Day) -> list[Data]:
        results, times_listed = [], Counter[Table]()
        for table, chance, seasons in self.daily:
            times_listed[table] += 1
            if seasons and not (day.season and season_key(day.season.name) in seasons):
                continue
            stream = Stream(
                self.context.seed, "daily", name_key(table.id), times_listed[table], day.number
            )
            if chance is None or chance.succeeds_on(chance.roll(stream.branch("chance"))):
                result = table.roll(stream)
                if text := season_text(table, result, day.season):
                    results.append({"table": table.title, "roll": result.roll, "text": text})
        return results


def read_weather_setup(model: WeatherSettings, context: Context) -> WeatherSetup | None:
    """Reads the settings, reporting faults. Gives None if calendar, start or climate is faulty."""
    problems = context.problems
    almanac = find_calendar(model.calendar, model.at("calendar"), context)
    start = None
    if almanac:
        if model.states("hemisphere"):
            almanac = in_hemisphere(almanac, model.hemisphere)
        almanac = with_events(almanac, model.events, problems)
        start = almanac.calendar.days_of(almanac.calendar.year)[0]
        if model.start:
            start = read_day(model, "start", almanac.calendar, problems)
    registry = ClimateRegistry(almanac.calendar if almanac else None, context)
    for own in model.climates:
        registry.find(own.id, own.at())
    climates = registry.choose(model.climate, model.at("climate"))
    if len(model.daily) > _MOST_DAILY_TABLES:
        problems.error(model.at("daily"), f"daily takes {_MOST_DAILY_TABLES} tables at most")
    daily = [roll for entry in model.daily if (roll := _daily_roll(entry, registry, context))]
    rules = context.figures(WeatherRules)
    conditions = [_pinned_conditions(pin, rules, problems) for pin in model.pins]
    if almanac is None or start is None:
        return None
    pinned_days = _pinned_days(model.pins, almanac.calendar, start, problems)
    pins: dict[int, dict[str, Condition]] = {}
    for spans, fixed in zip(pinned_days, conditions, strict=True):
        for number in (number for span in spans for number in span):
            pins[number] = pins.get(number, {}) | fixed  # a later pin wins
    if climates is None:
        return None
    return WeatherSetup(almanac, start, climates, registry, pins, pinned_days, daily, context)


def legend_data(setup: WeatherSetup) -> Data:
    """Gives what the key under a calendar says about its climates and bad weather."""
    rules = setup.context.figures(WeatherRules)
    land_rules = setup.context.figures(LandRules)
    seasons = setup.almanac.calendar.seasons or (None,)
    climates = {season: setup.climates.during(season) for season in seasons}
    spells = dict.fromkeys(str(climate.spell) for climate in climates.values())
    cold = [season.name for season in seasons if season and climates[season].is_cold(season)]
    bundled = bundled_figures(WeatherRules)
    is_default = {
        "spell": rules.spell == bundled.spell
        and any(climate.spell is rules.spell.dice for climate in climates.values()),
        "snow": rules.cold_skies == bundled.cold_skies,
        "fog": rules.fog_winds == bundled.fog_winds,
    }
    for severity in SEVERITIES[1:]:
        is_default[severity] = _sorts_that_are(severity, rules) == _sorts_that_are(
            severity, bundled
        )
    return {
        "climates": [
            {"season": season.name if season else None, "name": climate.name}
            for season, climate in climates.items()
        ],
        "spell": listed(list(spells), "or"),
        "defaults": [name for name, holds in is_default.items() if holds],
        "exposure": str(setup.context.figures(DamageRules).exposure),
        "gale_hours": number_text(setup.context.figures(WaterRules).gale_check_hours),
        "cold_seasons": list(dict.fromkeys(cold)),
        "fog_winds": rules.fog_winds,
        "severities": [
            {
                "name": severity,
                "sorts": _sorts_that_are(severity, rules),
                "land_text": signed_text(land_rules.weather_miles(severity)),
            }
            for severity in SEVERITIES[1:]
        ],
    }


def _sorts_that_are(severity: str, rules: WeatherRules) -> list[str]:
    sorts = (item for aspect in ASPECTS for item in rules.sorts(aspect).items())
    return [name for name, sort in sorts if sort.severity == severity]


def _daily_roll(entry: Daily, registry: ClimateRegistry, context: Context) -> DailyRoll | None:
    for season in entry.seasons:
        registry.check_season(season, entry.at("seasons"))
    table = context.tables.find(entry.table, entry.at("table"))
    if table is None:
        return None
    return DailyRoll(table, entry.chance, frozenset(map(season_key, entry.seasons)))


def _pinned_conditions(pin: Pin, rules: WeatherRules, problems: Problems) -> dict[str, Condition]:
    if not any(map(pin.states, ASPECTS)):
        problems.error(pin.at(), f"this pin fixes nothing; give it {listed(list(ASPECTS), 'or')}")
    elif pin.severity and not pin.states("sky"):
        problems.error(pin.at("severity"), "severity goes with `sky`; add that, or remove this")
    found = {}
    for aspect in ASPECTS:
        if text := getattr(pin, aspect):
            condition = rules.condition(aspect, text)
            if aspect == "sky" and pin.severity:
                condition = condition._replace(severity=pin.severity)
            elif not condition.is_known:
                advice = suggestion(text, rules.sorts(aspect))
                own = " (a sky of your own needs a `severity`)" if aspect == "sky" else ""
                problems.error(
                    pin.at(aspect), f"{aspect}: {quoted(text)} is not known{own}; {advice}"
                )
            found[aspect] = condition
    return found


def _pinned_days(
    pins: tuple[Pin, ...], calendar: Calendar, start: Day, problems: Problems
) -> list[list[range]]:
    """Gives the ranges of day numbers that each pin covers."""
    found = [_days_of_pin(pin, calendar, start, problems) for pin in pins[:_MOST_PINS]]
    covered = sum(len(days) for spans in found for days in spans)
    if len(pins) > _MOST_PINS or covered > _MOST_PINNED_DAYS:
        problems.error(
            pins[0].at(),
            f"the limit is {_MOST_PINS:,} pins, over {_MOST_PINNED_DAYS:,} days in all; pin fewer",
        )
        return [[] for _ in pins]
    return found


def _days_of_pin(pin: Pin, calendar: Calendar, start: Day, problems: Problems) -> list[range]:
    if pin.states("days") == pin.states("date") or (pin.states("end") and not pin.states("date")):
        problems.error(pin.at(), "a pin takes either `days`, or `date` and perhaps `end`")
        return []
    if pin.date:
        first = read_day(pin, "date", calendar, problems, start)
        last = read_day(pin, "end", calendar, problems, first) if first and pin.end else first
        if first and last and last.number < first.number:
            problems.error(pin.at("end"), "end comes before date; swap them")
        return [range(first.number, last.number + 1)] if first and last else []
    try:
        spans = [span for text in pin.days for span in parse_spans(text)]
    except ValueError:
        spans = None
    if spans is None or any(span.low is not None and span.low < 1 for span in spans):
        problems.error(
            pin.at("days"),
            "days count from 1 at `start`; write them like 3 or 10-11, or use `date`",
        )
        return []
    before = start.number - 1
    return [range(before + (it.low or 1), before + (it.high or MOST_DAYS) + 1) for it in spans]
