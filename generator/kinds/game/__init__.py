"""A wargame of the user's own: a page that sets it out, and then its units' cards."""

from generator.kinds.cards import PagesWithDeck
from generator.kinds.game import layout
from generator.kinds.game.compose import compose
from generator.kinds.kind import Kind
from generator.units.games import GameModel

KIND = Kind(
    summary="your own wargame's stats, points and units",
    model=GameModel,
    compose=compose,
    pages=PagesWithDeck,
    helpers={"units_table": layout.units_table},
)
