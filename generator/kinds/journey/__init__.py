"""Trips worked out day by day: the referee's log, and a blank one for the players."""

from generator.kinds.journey.compose import compose
from generator.kinds.journey.model import JourneyModel
from generator.kinds.kind import Kind

KIND = Kind(
    summary="a trip worked out day by day",
    model=JourneyModel,
    compose=compose,
)
