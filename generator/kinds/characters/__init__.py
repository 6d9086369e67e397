"""Character sheets, rolled or stated, with an overview of the party."""

from generator.kinds.characters import layout
from generator.kinds.characters.compose import compose
from generator.kinds.characters.model import Characters
from generator.kinds.characters.pages import FormPages
from generator.kinds.kind import Kind

KIND = Kind(
    summary="character sheets, rolled or stated",
    model=Characters,
    compose=compose,
    pages=FormPages,
    helpers={
        "leaves_by_page": layout.leaves_by_page,
        "sheet_sizes": layout.sheet_sizes,
        "name_line": layout.name_line,
        "side_column": layout.side_column,
        "portrait_frame": layout.portrait_frame,
        "feature_entries": layout.feature_entries,
        "tome_page": layout.tome_page,
        "party_page": layout.party_page,
        "shows_a_default": layout.shows_a_default,
    },
)
