"""What a page needs to explain its weather."""

from generator.documents.common import Data
from generator.documents.weather.outlook import Outlook
from generator.rules.numbers import listed, signed_text
from generator.rules.rpg import land, weather


def legend_data(outlook: Outlook) -> Data:
    figures = outlook.context.figures(weather.Figures)
    on_land = outlook.context.figures(land.Figures)
    seasons = outlook.almanac.calendar.seasons or (None,)
    climates = {season: outlook.climates.during(season) for season in seasons}
    spells = dict.fromkeys(str(climate.spell) for climate in climates.values())
    cold = [season.name for season in seasons if season and climates[season].is_cold(season)]
    sorts = [item for aspect in weather.ASPECTS for item in figures.sorts(aspect).items()]
    return {
        "climates": [
            {"season": season.name if season else None, "name": climate.name}
            for season, climate in climates.items()
        ],
        "spell": listed(list(spells), "or"),
        "cold_seasons": list(dict.fromkeys(cold)),
        "fog_winds": figures.fog_winds,
        "severities": [
            {
                "name": severity,
                "sorts": [name for name, sort in sorts if sort.severity == severity],
                "land_text": signed_text(on_land.weather_miles(severity)),
            }
            for severity in weather.SEVERITIES[1:]
        ],
    }
