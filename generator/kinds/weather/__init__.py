"""Calendars with the weather rolled."""

from generator.kinds.calendar import CalendarPages
from generator.kinds.kind import Kind
from generator.kinds.weather.climates import ClimateChoice, list_climates
from generator.kinds.weather.compose import compose
from generator.kinds.weather.model import WeatherModel, WeatherSettings
from generator.kinds.weather.setup import WeatherSetup, legend_data, read_weather_setup

__all__ = [
    "KIND",
    "ClimateChoice",
    "WeatherSettings",
    "WeatherSetup",
    "legend_data",
    "list_climates",
    "read_weather_setup",
]

KIND = Kind(
    summary="a calendar with the weather rolled",
    model=WeatherModel,
    compose=compose,
    pages=CalendarPages,
)
