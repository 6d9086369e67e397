"""Handouts: text, pictures, roll tables, pre-rolled lists and bundled rules."""

from generator.kinds.handout.compose import compose
from generator.kinds.handout.model import Handout
from generator.kinds.kind import Kind

KIND = Kind(
    summary="text, roll tables and pre-rolled lists",
    model=Handout,
    compose=compose,
)
