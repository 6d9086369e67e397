"""The days of a weather calendar or a journey as plain data, and the legend that explains them."""

from collections import Counter
from collections.abc import Sequence

from generator.engine.calendar import Day
from generator.engine.climates import Region, season_key, season_text
from generator.engine.numbers import number_text, signed_text
from generator.engine.streams import Stream
from generator.engine.weather import ASPECTS, SEVERITIES, Weather, WeatherRules
from generator.games.figures import Figures, bundled_figures
from generator.games.itdr.adventuring import DamageRules
from generator.games.itdr.travel import LandRules, WaterRules
from generator.kinds.calendar import day_data
from generator.kinds.weather.setup import WeatherSetup
from generator.language import joined
from generator.names import name_key
from generator.plain_data import Data


def public_day_data(setup: WeatherSetup, day: Day, secrets: bool = False) -> Data:
    """Gives what anyone can know of a day beforehand: the calendar's, and the sun's times."""
    data = day_data(setup.almanac, day, secrets)
    if setup.sun is None or "sun" not in setup.show:
        return data
    daylight = setup.sun.on(day)
    sunrise, sunset = daylight.times or (None, None)
    return data | {"sunrise": sunrise, "sunset": sunset, "sun_text": str(daylight)}


def weather_day_data(
    setup: WeatherSetup, day: Day, weather: Weather, region: Region, figures: Figures
) -> Data:
    """Gives the referee's data for a day. What is not shown is null.

    The bundled game's `figures` are read, and so credited, only for its miles and sails.
    """
    hidden = region.climates.during(day.season).hidden
    conditions = zip(ASPECTS, weather[:4], strict=True)
    shown = {aspect: it for aspect, it in conditions if aspect not in hidden}
    degrees = weather.degrees if "degrees" in setup.show else None
    miles = sail = None
    if "miles" in setup.show:
        miles = figures(LandRules).weather_miles(weather.severity)
    if "sails" in setup.show:
        sail = figures(WaterRules).sail_multiplier(
            weather.wind_force.sort, weather.wind_direction.sort
        )
    return {
        **public_day_data(setup, day, secrets=True),
        **{aspect: shown[aspect].text if aspect in shown else None for aspect in ASPECTS},
        "degrees": degrees.value if degrees else None,
        "degrees_text": str(degrees or ""),
        "severity": weather.severity,
        "counts_as": {aspect: shown[aspect].sort if aspect in shown else "" for aspect in ASPECTS},
        "icon": weather.sky.icon,
        "effect": weather.sky.effect,
        "pinned": weather.is_pinned,
        "land": miles,
        "land_text": signed_text(miles) if miles else "",
        "sail": sail,
        "sail_text": "" if sail is None else f"×{number_text(sail)}",
        "rolled": _daily_results(setup, day, region.name),
    }


def _daily_results(setup: WeatherSetup, day: Day, region: str) -> list[Data]:
    results, times_listed = [], Counter[str]()
    for roll in setup.daily:
        table = roll.table
        times_listed[table.id] += 1
        if roll.region not in ("", region):
            continue
        if roll.seasons and not (day.season and season_key(day.season.name) in roll.seasons):
            continue
        stream = Stream(roll.seed, "daily", name_key(table.id), times_listed[table.id], day.number)
        if roll.chance is None or roll.chance.succeeds_on(
            roll.chance.roll(stream.branch("chance"))
        ):
            result = table.roll(stream)
            if text := season_text(table, result, day.season):
                results.append({"table": table.title, "roll": result.roll, "text": text})
    return results


def legend_data(setup: WeatherSetup, regions: Sequence[Region], figures: Figures) -> Data:
    """Gives what the key under a calendar says about its climates and bad weather."""
    rules, bundled = setup.climate_registry.rules, bundled_figures(WeatherRules)
    seasons = setup.almanac.calendar.seasons or (None,)
    used = [(season, region.climates.during(season)) for region in regions for season in seasons]
    climates = [climate for _, climate in used]
    aspects = [aspect for aspect in ASPECTS if aspect in setup.show]
    # A chain's sky is rolled every day, whatever the spell.
    spells = [
        str(it.spell) for it in climates if not it.next_skies or set(aspects) - {"sky", *it.hidden}
    ]
    cold = [season.name for season, it in used if season and not it.degrees and it.is_cold(season)]
    is_default = {
        "spell": rules.spell == bundled.spell
        and any(it.spell is rules.spell.dice for it in climates),
        "snow": rules.cold_skies == bundled.cold_skies,
        "fog": rules.fog_winds == bundled.fog_winds,
    }
    for severity in SEVERITIES[1:]:
        own, usual = (it.sorts_that_are(severity, aspects) for it in (rules, bundled))
        is_default[severity] = own == usual
    has_miles, has_sails = "miles" in setup.show, "sails" in setup.show
    return {
        "climates": [
            {"season": season.name if season else None, "name": climate.name}
            for season, climate in used[: len(seasons)]
        ],
        "spell": joined(dict.fromkeys(spells), "or"),
        "has_next_sky": any(it.next_skies for it in climates),
        "defaults": [
            name for name, holds in is_default.items() if holds and (has_miles or has_sails)
        ],
        "exposure": str(figures(DamageRules).exposure) if has_miles else "",
        "gale_hours": number_text(figures(WaterRules).gale_check_hours) if has_sails else "",
        "cold_seasons": list(dict.fromkeys(cold)),
        "fog_winds": rules.fog_winds,
        "severities": [
            {
                "name": severity,
                "sorts": rules.sorts_that_are(severity, aspects),
                "land_text": signed_text(figures(LandRules).weather_miles(severity))
                if has_miles
                else "",
            }
            for severity in SEVERITIES[1:]
        ],
    }
