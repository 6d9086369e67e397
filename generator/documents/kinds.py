"""The table of kinds.

A kind's module is named after it. It holds `MODEL`, a subclass of `Document`, and
`compose(model, context) -> Copies`. Its template is `templates/KIND.html`.
"""

from importlib import import_module
from types import ModuleType

KINDS = {
    "handout": "text, roll tables and pre-rolled lists",
    "cards": "unit cards to cut out",
    "roster": "an army list, checked against its points limit",
    "characters": "character sheets, rolled or stated",
    "weather": "a calendar with the weather rolled",
    "journey": "a trip worked out day by day",
    "estimate": "the cost and time of a building",
    "battlefield": "a map to fight over",
    "calendar": "your world's calendar",
    "game": "your own wargame's stats, points and units",
}


def kind_module(kind: str) -> ModuleType:
    """Imported on demand, so that a build pays only for the kinds it holds."""
    return import_module(f"generator.documents.{kind}")
