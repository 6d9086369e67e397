"""The bundled rules, as sections that a handout can place.

They are data in `data/GAME/sections/`, and their figures come from the game's rule topics.
"""

from generator.documents.context import Context
from generator.documents.sections.model import bundled_sections
from generator.documents.topics import Listing


def list_sections(context: Context) -> Listing:
    shelf = bundled_sections(context.problems)
    sections = (shelf.find(name, None) for name in shelf.names)
    return [(section.id, section.about) for section in sections if section]
