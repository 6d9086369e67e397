"""Cards to cut out, to send to a shop, or to play with on a virtual table."""

from generator.kinds.cards import layout, wording
from generator.kinds.cards.compose import check_settings, compose, deck_data
from generator.kinds.cards.model import Cards, DeckSettings
from generator.kinds.cards.pages import CardPages, PagesWithDeck
from generator.kinds.cards.unit_parts import (
    Table,
    box_lines,
    box_rows,
    keyword_text,
    profile_tables,
    table_lines,
    unit_tables,
)
from generator.kinds.kind import Kind

__all__ = [
    "KIND",
    "DeckSettings",
    "PagesWithDeck",
    "Table",
    "box_lines",
    "box_rows",
    "check_settings",
    "deck_data",
    "table_lines",
    "unit_tables",
]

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
        "has_stat_bar": layout.has_stat_bar,
        "card_tables": layout.card_tables,
        "profile_tables": profile_tables,
        "box_rows": box_rows,
        "keyword_text": keyword_text,
        "type_name": wording.type_name,
        "cost_text": wording.cost_text,
        "part_name": wording.part_name,
        "english_mark": wording.english_mark,
    },
)
