"""Character sheets, rolled or stated, with an overview of the party."""

from generator.kinds.characters.compose import compose
from generator.kinds.characters.layout import FormPages
from generator.kinds.characters.model import Characters
from generator.kinds.kind import Kind

KIND = Kind(
    summary="character sheets, rolled or stated",
    model=Characters,
    compose=compose,
    pages=FormPages,
)
