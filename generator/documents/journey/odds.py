"""A forecast as plain data."""

from collections import Counter
from fractions import Fraction

from generator.documents.common import Data
from generator.rules.numbers import percent_text
from generator.rules.rpg.trips.forecast import LIKELY, SAFE, Forecast
from generator.rules.rpg.trips.trip import Route


def forecast_data(forecast: Forecast, route: Route) -> Data:
    last = len(route.legs) - 1
    likely, safe = (forecast.day_reached(last, chance) for chance in (LIKELY, SAFE))
    wreck = Fraction(forecast.wrecks, forecast.runs)

    def date(day: int | None) -> str | None:
        calendar = route.calendar
        return calendar.text(calendar.day(route.days[day - 1]), with_year=False) if day else None

    return {
        "runs": forecast.runs,
        "arrivals": [
            {"day": day, "runs": runs} for day, runs in sorted(Counter(forecast.arrivals).items())
        ],
        "likely_day": likely,
        "likely_date": date(likely),
        "nine_in_ten_day": safe,
        "nine_in_ten_date": date(safe),
        "likely_leg_days": [forecast.day_reached(leg, LIKELY) for leg in range(last + 1)],
        "wreck_chance": wreck,
        "wreck_text": percent_text(wreck, places=0),
        "unfinished": forecast.runs - len(forecast.arrivals),
    }
