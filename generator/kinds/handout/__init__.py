"""Handouts: text, pictures, roll tables, pre-rolled lists, stat blocks and bundled rules."""

from generator.kinds.handout import columns, headings, layout, table_layout, unit_layout
from generator.kinds.handout.compose import compose
from generator.kinds.handout.model import Handout
from generator.kinds.handout.props import HandoutPages
from generator.kinds.kind import Kind

KIND = Kind(
    summary="text, roll tables, pre-rolled lists and stat blocks",
    model=Handout,
    compose=compose,
    pages=HandoutPages,
    helpers={
        "page": layout.page,
        "fits_beside_masthead": layout.fits_beside_masthead,
        "listed_headings": headings.listed_headings,
        "entry_link": headings.entry_link,
        "link_maker": headings.link_maker,
        "goes_on_in_secret": layout.goes_on_in_secret,
        "is_book_length": headings.is_book_length,
        "is_hyphenated": layout.is_hyphenated,
        "contents_columns": columns.contents_columns,
        "runs": layout.runs,
        "first_step": columns.first_step,
        "text_section": layout.text_section,
        "panel_stays_whole": layout.panel_stays_whole,
        "roll_table": table_layout.roll_table,
        "rolled_list": table_layout.rolled_list,
        "figures_table": table_layout.figures_table,
        "tracker_widths": table_layout.tracker_widths,
        "cramped_widths": table_layout.cramped_widths,
        "with_column_widths": table_layout.with_column_widths,
        "least_table_width": table_layout.least_table_width,
        "is_tall_row": table_layout.is_tall_row,
        "stat_block": unit_layout.stat_block,
        "unit_rows": unit_layout.unit_rows,
    },
)
