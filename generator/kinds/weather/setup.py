"""Reads the weather settings of a calendar or a journey, with every name looked up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.engine.almanac import Almanac
from generator.engine.calendar import Day
from generator.engine.climates import Climate, Pins, Region, Skies, season_key
from generator.engine.dice import Chance
from generator.engine.tables import Table
from generator.engine.weather import ASPECTS, SEVERITIES, holds_words
from generator.kinds.calendar import find_calendar, in_hemisphere, read_day, with_events
from generator.kinds.kind import Context
from generator.kinds.weather.climates import ClimateRegistry
from generator.kinds.weather.daylight import SunsYear, read_sun
from generator.kinds.weather.model import Daily, WeatherSettings
from generator.kinds.weather.pins import check_pin, pinned_days, pinned_weather
from generator.names import quoted, suggestion
from generator.problems import Place
from generator.sources.files import is_bundled
from generator.sources.nodes import Mapping
from generator.sources.registry import spelled

_MOST_DAILY_TABLES = 10
_MOST_REGIONS = 6
_ORDER = ("sky", "temperature", "degrees", "wind_force", "wind_direction", "sun", "miles", "sails")
_WINDS = ("wind_force", "wind_direction")


class DailyRoll(NamedTuple):
    table: Table
    chance: Chance | None
    seasons: frozenset[str]
    region: str  # empty for all
    seed: int


@dataclass(frozen=True)
class WeatherSetup:
    """A source's weather settings, checked and with every name looked up."""

    almanac: Almanac
    start: Day
    regions: list[Region]
    climate_registry: ClimateRegistry  # finds other climates, such as that of a journey's leg
    show: list[str]
    sun: SunsYear | None
    pins: dict[str, Pins]  # by the region's name
    pinned_days: list[list[range]]  # the day numbers of each pin
    daily: list[DailyRoll]
    context: Context  # of the file that has the settings

    def skies(self, region: Region) -> Skies:
        return Skies(self.context.seed, self.almanac.calendar, region, self.pins[region.name])

    def find_region(self, name: str, place: Place) -> Region | None:
        """Finds a region by name, or reports why it cannot and gives None."""
        regions = {region.name: region for region in self.regions if region.name}
        if not regions:
            message = "there are no regions; list them under the weather's `regions`"
            self.context.problems.error(place, message)
            return None
        found = spelled(name, regions)
        if found is None:
            message = f"there is no region {quoted(name)}; {suggestion(name, regions)}"
            self.context.problems.error(place, message)
        return regions.get(found or "")

    def knows(self, words: str) -> bool:
        """Whether any weather can be called by these words."""
        rules, texts = self.climate_registry.rules, list[str](SEVERITIES)
        sorts = (item for aspect in ASPECTS for item in rules.sorts(aspect).items())
        texts += (word for name, sort in sorts for word in (name, *sort.words))
        pinned = (it for pins in self.pins.values() for it in pins.values())
        texts += {text for it in pinned for text in it.texts.values()}
        for climate in climates_of(self.regions):
            tables = [it.table for it in climate.rolls.values()]
            tables += (it.table for it in climate.next_skies.values())
            tables += [nested for table in tables for nested in table.nested]
            texts += (row.text for table in tables for row in table.rows)
            texts += (sky.name or sky.text for sky in climate.skies.values())
        return any(holds_words(text, words) for text in texts)

    def with_daily(self, model: WeatherSettings, context: Context) -> "WeatherSetup":
        """Adds the daily tables of a source, which are rolled from that source's seed."""
        if len(model.daily) > _MOST_DAILY_TABLES:
            message = f"daily takes {_MOST_DAILY_TABLES} tables at most"
            context.problems.error(model.at("daily"), message)
        rolls = (self._daily_roll(entry, context) for entry in model.daily)
        return replace(self, daily=[*self.daily, *filter(None, rolls)])

    def _daily_roll(self, entry: Daily, context: Context) -> DailyRoll | None:
        for season in entry.seasons:
            self.climate_registry.check_season(season, entry.at("seasons"))
        region = self.find_region(entry.region, entry.at("region")) if entry.region else None
        table = context.tables.find(entry.table, entry.at("table"))
        if table is None:
            return None
        seasons = frozenset(map(season_key, entry.seasons))
        return DailyRoll(table, entry.chance, seasons, region.name if region else "", context.seed)


def read_weather_setup(
    model: WeatherSettings, context: Context, plays_bundled_game: bool = True
) -> WeatherSetup | None:
    """Reads the settings, reporting faults. Gives None if calendar, start or climate is faulty."""
    problems = context.problems
    almanac, start = _almanac(model, context), None
    if almanac:
        start = almanac.calendar.days_of(almanac.calendar.year)[0]
        if model.start:
            start = read_day(model, "start", almanac.calendar, problems)
    chosen = _chosen_to_show(model)
    if chosen is None and not plays_bundled_game:
        chosen = _asked_for(model, context)
    registry = ClimateRegistry(almanac.calendar if almanac else None, context, chosen)
    own = [climate for it in model.climates if (climate := registry.find(it.id, it.at()))]
    regions = _regions(model, registry, context)
    further = (registry.choose(*choice) for choice in model.further_climates)
    climates = climates_of([*(regions or []), *(Region(it) for it in further if it)])
    is_chosen = model.states("climate") or model.regions or {*own} & {*climates}
    if own and not is_chosen and not problems.error_count:
        message = f"nothing is rolled on this climate; to use it, add climate: {own[0].name}"
        problems.warn(model.at("climates"), message)
    for pin in model.pins:
        check_pin(pin, climates + own, registry.rules, problems)
    if almanac is None or start is None:
        return None
    days = pinned_days(model.pins, almanac.calendar, start, problems)
    sun = read_sun(model, almanac, problems)
    if regions is None:
        return None
    setup = WeatherSetup(
        almanac,
        start,
        regions,
        registry,
        _shown(model, chosen, climates + own, sun, context),
        sun,
        {region.name: pinned_weather(model.pins, days, region.name) for region in regions},
        days,
        [],
        context,
    )
    for pin in model.pins:
        if pin.region:
            setup.find_region(pin.region, pin.at("region"))
    return setup.with_daily(model, context)


def climates_of(regions: Sequence[Region]) -> list[Climate]:
    each = (
        it
        for region in regions
        for it in (region.climates.usual, *region.climates.by_season.values())
    )
    return list(dict.fromkeys(each))


def _almanac(model: WeatherSettings, context: Context) -> Almanac | None:
    almanac = find_calendar(model.calendar, model.at("calendar"), context)
    if almanac is None:
        return None
    if model.states("hemisphere"):
        almanac = in_hemisphere(almanac, model.hemisphere)
    elif (model.latitude or 0) < 0:
        almanac = in_hemisphere(almanac, "south")
    return with_events(almanac, model.events, context.problems)


def _regions(
    model: WeatherSettings, registry: ClimateRegistry, context: Context
) -> list[Region] | None:
    if not model.regions:
        climates = registry.choose(model.climate, model.at("climate"))
        return [Region(climates)] if climates else None
    if model.states("climate"):
        message = "each of the `regions` has its own climate; remove `climate`"
        context.problems.error(model.at("climate"), message)
    if len(model.regions) > _MOST_REGIONS:
        message = f"{_MOST_REGIONS} regions at most fit side by side; give the others another file"
        context.problems.error(model.at("regions"), message)
        return None
    found = [
        Region(climates, name)
        for name, choice in model.regions.items()
        if (climates := registry.choose(choice, context.source.place_of(name, model.at("regions"))))
    ]
    return found if len(found) == len(model.regions) else None


def _chosen_to_show(model: WeatherSettings) -> frozenset[str] | None:
    """Gives `show`, if it is stated. Sails bring the wind that they depend on."""
    has_wind = "wind" in model.show or "sails" in model.show
    return frozenset((*model.show, *_WINDS * has_wind)) if model.states("show") else None


def _asked_for(model: WeatherSettings, context: Context) -> frozenset[str]:
    """Gives what a source has its own tables or a climate for, so that nothing bundled intrudes."""
    climates = context.source.items_under("climates", "*/climates.yaml")
    own = [it for it in climates if isinstance(it, Mapping) and not is_bundled(it.place)]
    aspects = {
        aspect
        for aspect in ASPECTS
        if any(it.get(aspect) for it in own) or not is_bundled(context.tables.place_of(aspect))
    }
    has_climate = bool(model.states("climate") or model.regions or model.further_climates)
    return frozenset({*aspects, *["sky"] * has_climate, "degrees", "sun"})


def _shown(
    model: WeatherSettings,
    chosen: frozenset[str] | None,
    climates: list[Climate],
    sun: SunsYear | None,
    context: Context,
) -> list[str]:
    is_there = dict.fromkeys(_ORDER, True) | {
        "degrees": any(it.degrees for it in climates)
        or any(it.states("degrees") for it in model.pins),
        "sun": sun is not None,
    }
    if chosen is None:
        is_there |= {it: any(it not in climate.hidden for climate in climates) for it in ASPECTS}
        return [name for name in _ORDER if is_there[name]]
    needs = {"degrees": "give a climate `degrees`", "sun": "add `latitude` or `longest_day`"}
    for name, advice in needs.items():
        if name in model.show and not is_there[name] and not context.problems.error_count:
            context.problems.error(model.at("show"), f"to show the {name}, {advice}")
    return [name for name in _ORDER if name in chosen and is_there[name]]
