"""A journey as a source asks for it."""

from fractions import Fraction
from typing import Annotated, Literal

from generator.documents.journey.leg_model import LegModel, Number, Pounds
from generator.documents.weather.model import WeatherSettings

MOST_LEGS = 200
MOST_DAYS = 3_660


class JourneyModel(WeatherSettings):
    legs: Annotated[tuple[LegModel, ...], "The stretches of the route, each with `to` and `miles`."]
    from_: Annotated[str, "Where it begins."] = "Start"
    party: Annotated[Number, "How many travel."] = 1
    cargo: Annotated[Pounds, "Pounds of baggage in all, besides food and water."] = Fraction(0)
    distances: Annotated[
        Literal["miles", "km", "kilometres"] | None, "The unit to print; the legs' if left out."
    ] = None
