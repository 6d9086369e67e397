"""Builders' estimates: the price of some works, the wages and the weeks."""

from generator.kinds.estimate.compose import compose
from generator.kinds.estimate.model import Estimate
from generator.kinds.kind import Kind

KIND = Kind(
    summary="the cost and time of a building",
    model=Estimate,
    compose=compose,
)
