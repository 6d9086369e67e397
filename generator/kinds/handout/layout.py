"""Measures a handout for its templates: its columns and its sections.

Lengths are in millimetres. Text is not laid out here, so its width is estimated from its length:
`letter` is the width of a usual letter.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.kinds.handout.compose import table_parts
from generator.kinds.handout.headings import anchor_of
from generator.plain_data import Data
from generator.render.themes import Theme, points

_LARGE_PRINT = 11  # points; a theme whose small type is this size is large print
_LARGE_PRINT_COLUMN = 93  # in a narrower one, large print wraps in every cell of a table
_TYPE_STEPS = 3
_MASTHEAD_LETTER = 2.6
_LETTERS_TO_A_THE = 600  # English prose has one in about a hundred

# Limits on what is kept from breaking across columns or pages.
_WHOLE_PROSE_LINES = 10
_WHOLE_PANEL_ROWS = 24
_WHOLE_PANEL_LETTERS = 3000
_SMALL_PAGE_HEIGHT = 190  # on a page no higher, no panel is kept whole


class Page(NamedTuple):
    columns: int
    is_large_print: bool
    type_sizes: list[float]  # in points, for each step by which a dense page may shrink


def page(width: float, columns: int, dense: bool, look: Theme) -> Page:
    """Chooses the columns and type sizes of a page that is `width` wide inside its margins."""
    largest, smallest = points(look["dense"]), points(look["small"])
    is_large_print = smallest >= _LARGE_PRINT
    if dense and is_large_print:
        columns = min(columns, max(int(width / _LARGE_PRINT_COLUMN), 1))
    sizes = [
        largest - (largest - smallest) * step / (_TYPE_STEPS - 1) for step in range(_TYPE_STEPS)
    ]
    return Page(columns, is_large_print, sizes)


def fits_beside_masthead(section: Data, masthead: str, width: float) -> bool:
    """Whether the section is one wide line of text, short enough to share the title's line."""
    return (
        section["wide"]
        and section["type"] == "text"
        and "\n" not in section["text"].strip()
        and len(masthead + section["text"]) < width / _MASTHEAD_LETTER
    )


class Group(NamedTuple):
    """Neighbouring sections that all flow in the columns, or all run across them."""

    sections: dict[str, Data]  # by anchor
    is_wide: bool
    width: float  # of each section
    fills_page: bool  # it ends its run, and has enough sections to fill the columns


class Run(NamedTuple):
    """The sections from one `new_page` to the next."""

    sections: Sequence[Data]
    groups: list[Group]


def runs(
    sections: Sequence[Data],
    width: float,
    columns: int,
    gutter: float,
    text_class: Callable[[Data, float], str],
    least_width: Callable[[Data], str],
) -> list[Run]:
    """Divides the sections among pages and columns.

    `text_class` and `least_width` are the macros of those names in `parts/section.html`.
    """
    column_width = (width - gutter * (columns - 1)) / columns
    wide = [False] * len(sections)
    next_is_wide = False
    for index, section in reversed(list(enumerate(sections))):
        # A lone heading goes across with the section that it heads.
        heads_wide = (
            next_is_wide
            and section["type"] == "text"
            and "heading" in text_class(section, column_width)
        )
        wide[index] = next_is_wide = (
            columns == 1
            or section["wide"]
            or section.get("position") == "page"
            or heads_wide
            or _number(least_width(section)) > column_width
        )

    def groups(start: int, end: int) -> list[Group]:
        found = []
        for is_wide, indexes in groupby(range(start, end), key=wide.__getitem__):
            members = {anchor_of(index): sections[index] for index in indexes}
            start += len(members)
            fills_page = not is_wide and start == end and len(members) >= 2 * columns - 1
            found.append(Group(members, is_wide, width if is_wide else column_width, fills_page))
        return found

    return [
        Run(sections[start:end], groups(start, end))
        for start, end in pairwise([*page_starts(sections), len(sections)])
    ]


def page_starts(sections: Sequence[Data]) -> list[int]:
    """Gives the index of each section that starts a run."""
    own_pages = [section.get("position") == "page" for section in sections]
    return [
        index
        for index, section in enumerate(sections)
        if not index or section["new_page"] or own_pages[index] or own_pages[index - 1]
    ]


def goes_on_in_secret(previous: Data | None, section: Data) -> bool:
    """Whether a section is part of the secret one before it, which has the label for both."""
    if not previous or not previous["secret"]:
        return False
    is_introduced = section["type"] == "unit" and previous["type"] == "text"
    return (
        is_introduced
        or section.get("text", "").startswith("###")
        or not section.get("heading", True)
    )


def is_hyphenated(sections: Sequence[Data], language: str) -> bool:
    """English is the default, so it is believed only of text that shows it."""
    text = " ".join(section.get("text", "") for section in sections)
    return language != "en" or text.count(" the ") * _LETTERS_TO_A_THE > len(text)


def _number(macro_output: str) -> float:
    """Reads the number that a macro printed. As with Jinja's `float`, anything else is 0."""
    try:
        return float(macro_output)
    except ValueError:
        return 0


class TextSection(NamedTuple):
    is_lone_heading: bool
    table_rows: list[list[str]]  # of all its Markdown tables, padded to one length
    is_tall: bool  # it has a quotation or a table row that is too long to keep whole
    is_lone_table: bool


def text_section(text: str, width: float, letter: float) -> TextSection:
    """Finds what in some Markdown needs care when it is set in a column."""
    lines = text.strip().splitlines()
    rows = [line.strip("| ").split("|") for line in lines if "|" in line and line.strip("|-: ")]
    columns = max(map(len, rows), default=0)
    quotations = [block for block in text.split("\n\n") if block.startswith(">") or "\n>" in block]
    quotations = [block for block in quotations if not block.startswith("> [!")]  # boxes know
    longest = max(map(len, [*quotations, *map("".join, rows)]), default=0)
    return TextSection(
        is_lone_heading=len(lines) == 1 and lines[0].startswith("#"),
        table_rows=[row + [""] * (columns - len(row)) for row in rows],
        is_tall=longest * letter > _WHOLE_PROSE_LINES * width,
        is_lone_table=bool(rows) and all(line.startswith("|") for line in lines),
    )


def panel_stays_whole(section: Data, tables: Sequence[Data], page_height: float) -> bool:
    """A panel stays whole unless it would fill most of a column, or the page is small."""
    shown = [part["table"] for part in table_parts(section)]
    rows = [row["text"] for table in tables if table["id"] in shown for row in table["rows"]]
    if section["type"] == "roll":
        rows += [result["text"] for result in section["results"]]
    return (
        page_height > _SMALL_PAGE_HEIGHT
        and len(rows) <= _WHOLE_PANEL_ROWS
        and sum(map(len, rows)) + len(str(section)) < _WHOLE_PANEL_LETTERS
    )
