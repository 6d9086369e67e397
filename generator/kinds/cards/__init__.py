"""Cards to cut out, to send to a shop, or to play with on a virtual table."""

from generator.kinds.cards import layout
from generator.kinds.cards.compose import compose, deck_data
from generator.kinds.cards.model import Cards
from generator.kinds.cards.pages import CardPages, PagesWithDeck
from generator.kinds.kind import Kind

__all__ = ["KIND", "Cards", "PagesWithDeck", "deck_data"]

KIND = Kind(
    summary="unit cards to cut out",
    model=Cards,
    compose=compose,
    pages=CardPages,
    helpers={
        "head": layout.head,
        "sign": layout.sign,
        "stat_bars": layout.stat_bars,
        "ticks": layout.ticks,
        "deck_back": layout.deck_back,
        "footer": layout.footer,
    },
)
