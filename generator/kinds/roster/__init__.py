"""Army lists, checked against their limits, with all that is needed to play them."""

from generator.kinds.cards import PagesWithDeck
from generator.kinds.kind import Kind
from generator.kinds.roster.compose import compose
from generator.kinds.roster.model import Roster

KIND = Kind(
    summary="an army list, checked against its points limit",
    model=Roster,
    compose=compose,
    pages=PagesWithDeck,
)
