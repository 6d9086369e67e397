"""Calendars with the weather rolled."""

from generator.kinds.calendar import CalendarPages
from generator.kinds.kind import Kind
from generator.kinds.weather import layout
from generator.kinds.weather.climates import list_climates
from generator.kinds.weather.compose import compose
from generator.kinds.weather.days import legend_data, public_day_data, weather_day_data
from generator.kinds.weather.model import ClimateChoice, Pin, WeatherModel, WeatherSettings
from generator.kinds.weather.pins import covers_any, pinned_days
from generator.kinds.weather.setup import WeatherSetup, read_weather_setup

__all__ = [
    "KIND",
    "ClimateChoice",
    "Pin",
    "WeatherModel",
    "WeatherSettings",
    "WeatherSetup",
    "covers_any",
    "legend_data",
    "list_climates",
    "pinned_days",
    "public_day_data",
    "read_weather_setup",
    "weather_day_data",
]

KIND = Kind(
    summary="a calendar with the weather rolled",
    model=WeatherModel,
    compose=compose,
    pages=CalendarPages,
    helpers={"side_by_side": layout.side_by_side},
)
