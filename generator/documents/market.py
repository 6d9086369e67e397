"""A handout's market list."""

from generator.documents.common import Data
from generator.documents.context import Context
from generator.sources.models import Model


class Market(Model):
    pass


def market_data(market: Market, context: Context, occurrence: int) -> Data | None:
    """`occurrence` counts the handout's earlier market lists."""
    return {"title": "Market"}
