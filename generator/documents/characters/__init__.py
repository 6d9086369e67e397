"""Character sheets, rolled or stated, with an overview of the party."""

from generator.documents.characters.composing import compose
from generator.documents.characters.model import Characters

MODEL = Characters

__all__ = ["MODEL", "compose"]
