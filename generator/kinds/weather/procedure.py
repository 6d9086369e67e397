"""How each climate's weather is rolled, as plain data, for a referee who rolls real dice."""

from generator import bundled
from generator.engine.climates import ALL_YEAR, Climate, Region, season_key
from generator.engine.numbers import capitalised, signed_text
from generator.engine.tables import Table
from generator.engine.weather import ASPECTS, Condition, Degrees
from generator.kinds.weather.setup import WeatherSetup, climates_of
from generator.language import term
from generator.names import name_key
from generator.plain_data import Data
from generator.tables.data import table_data


def procedure_data(setup: WeatherSetup) -> Data:
    """Gives the climates' steps, and then each table once, since climates often share them."""
    climates = climates_of(setup.regions)
    chains = [chain.table for it in climates for chain in it.next_skies.values()]
    tables = [it.rolls[aspect].table for it in climates for aspect in _rolled_aspects(it)]
    tables += [roll.table for roll in setup.daily]
    for table in tables:  # the list grows as the loop finds more
        tables += [nested for nested in table.nested if nested not in tables]
    chains_data = [_chain_data(table, climates) for table in dict.fromkeys(chains)]
    named = {name for chain in chains_data for name in chain["names"]}
    return {
        "climates": [_climate_data(climate, named, setup) for climate in climates],
        "daily": [
            {
                "table": roll.table.title,
                "chance": str(roll.chance or ""),
                "seasons": sorted(_season_name(key, setup) for key in roll.seasons),
                "region": roll.region,
            }
            for roll in setup.daily
        ],
        "chains": chains_data,
        "skies": _skies_data(climates),
        "tables": [_table_data(table) for table in dict.fromkeys(tables)],
    }


def _table_data(table: Table) -> Data:
    """Gives a table, with the bundled weather's words in the page's language."""
    data, aspect = table_data(table), table.id.replace("-", "_")
    if aspect not in ASPECTS:
        return data
    return data | {
        "title": _title(table),
        "columns": [term(it, "weather table") for it in table.columns],
        "note": term(table.note, "weather table"),
        "rows": [
            it | {"cells": [term(cell, aspect) for cell in it["cells"]]} for it in data["rows"]
        ],
    }


def _title(table: Table) -> str:
    return term(table.title, "weather table")


def _rolled_aspects(climate: Climate) -> list[str]:
    idle = {*climate.hidden, *["sky"] * bool(climate.next_skies)}
    return [aspect for aspect in ASPECTS if aspect not in idle]


def _climate_data(climate: Climate, named: set[str], setup: WeatherSetup) -> Data:
    seasons, sky = setup.almanac.calendar.seasons, climate.rolls["sky"]
    rolled = () if climate.next_skies else (sky.die or sky.table.die).weights
    cells = {cell for roll in rolled for row in sky.table.rows_for(roll) for cell in row.cells}
    freezing = Degrees.freezing(climate.scale)
    offered = {climate.figures.offered_sort(cell) for cell in cells}
    rolls = {aspect: climate.rolls[aspect] for aspect in _rolled_aspects(climate)}
    degrees = climate.degrees if "degrees" in setup.show else {}
    return {
        "name": climate.name,
        "places": [
            {"region": region.name, "seasons": names}
            for region in setup.regions
            if (names := _seasons_with(climate, region, setup)) is not None
        ],
        "next_sky": [
            {
                "season": _season_name(key, setup),
                "table": chain.table.title,
                "die": str(chain.table.die),
            }
            for key, chain in climate.next_skies.items()
        ],
        "rolls": [
            {
                "aspect": aspect,
                "table": _title(roll.table),
                "die": str(roll.die or roll.table.die),
                "names_aspect": name_key(roll.table.title) == name_key(aspect),
            }
            for aspect, roll in rolls.items()
        ],
        "spell": str(climate.spell),
        "degrees": [
            {"season": _season_name(key, setup), "dice": str(it)} for key, it in degrees.items()
        ],
        "degrees_decide": climate.cold is None
        and any(it.lowest <= freezing.value for it in degrees.values()),
        "freezing": str(freezing),
        "has_fog": "fog" in offered,
        "has_snow": not offered.isdisjoint(climate.figures.cold_skies),
        "cold_seasons": list(dict.fromkeys(it.name for it in seasons if climate.is_cold(it))),
        # Names that the tables do not give.
        "names": [
            (it.text, it.name) for it in climate.skies.values() if it.name and it.name not in named
        ],
    }


def _chain_data(table: Table, climates: list[Climate]) -> Data:
    """Gives the table, with the name of each column if the climates that read it agree on them."""
    readers = [it for it in climates if table in (chain.table for chain in it.next_skies.values())]
    names = {tuple(it.name_of(heading) for heading in table.columns) for it in readers}
    return table_data(table) | {
        "names": names.pop() if len(names) == 1 else [""] * len(table.columns)
    }


def _skies_data(climates: list[Climate]) -> list[Data]:
    """Lists the skies that the user has given a severity or an effect, then the other bad ones."""
    found = [
        climate.condition("sky", sky.text)
        for climate in climates
        for sky in climate.skies.values()
        if sky.severity or sky.effect or sky.degrees
    ]
    described = [
        {
            "name": capitalised(term(sky.text, "sky")),
            "severity": sky.severity,
            "icon": sky.icon or (sky.sort if sky.sort in bundled.icon_names() else ""),
            "effect": sky.effect,
            "degrees_text": f"{signed_text(sky.degrees)}°" if sky.degrees else "",
        }
        for sky in dict.fromkeys(found)
    ]
    listed = {name_key(sky.text) for sky in found}
    others: dict[str, list[str]] = {}
    for sky in (it for climate in climates for it in _possible_skies(climate) if found):
        if sky.severity != "fair" and name_key(sky.text) not in listed:
            listed.add(name_key(sky.text))
            others.setdefault(sky.severity, []).append(capitalised(term(sky.text, "sky")))
    return described + [
        {"name": ", ".join(names), "severity": it, "icon": "", "effect": "", "degrees_text": ""}
        for it, names in sorted(others.items(), key=lambda pair: pair[0] == "extreme")
    ]


def _possible_skies(climate: Climate) -> list[Condition]:
    """Gives the skies in the climate's tables, and what they become in a frost."""
    texts = [it for chain in climate.next_skies.values() for it in chain.table.columns]
    texts = texts or [cell for row in climate.rolls["sky"].table.rows for cell in row.cells]
    return [
        climate.rolled_sky(text, is_freezing, "", bool(climate.degrees))
        for is_freezing in (False, True)
        for text in texts
        if "[[" not in text
    ]


def _seasons_with(climate: Climate, region: Region, setup: WeatherSetup) -> list[str] | None:
    """Names the seasons in which a region has the climate: none for all, and None for never."""
    seasons = setup.almanac.calendar.seasons or (None,)
    found = [season for season in seasons if region.climates.during(season) is climate]
    if len(found) == len(seasons):
        return []
    return list(dict.fromkeys(season.name for season in found if season)) or None


def _season_name(key: str, setup: WeatherSetup) -> str:
    seasons = setup.almanac.calendar.seasons
    return next((it.name for it in seasons if season_key(it.name) == key), ALL_YEAR)
