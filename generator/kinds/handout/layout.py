"""Measures a handout for its templates: its columns, its sections and their tables.

Lengths are in millimetres. Text is not laid out here, so its width is estimated from its length:
`letter` is the width of a usual letter, and `padding` is a cell's left and right padding together.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from generator.kinds.handout.compose import table_parts
from generator.kinds.handout.headings import anchor_of
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

Cells = Sequence[str]
_Row = TypeVar("_Row")

_LARGE_PRINT = 11  # points; a theme whose small type is this size is large print
_LARGE_PRINT_COLUMN = 93  # in a narrower one, large print wraps in every cell of a table
_TYPE_STEPS = 3
_MASTHEAD_LETTER = 2.6
_LETTERS_TO_A_THE = 600  # English prose has one in about a hundred

# Limits on what is kept from breaking across columns or pages.
_WHOLE_PROSE_LINES = 10
_WHOLE_ROW_LINES = 14
_WHOLE_PANEL_ROWS = 24
_WHOLE_PANEL_LETTERS = 3000
_SMALL_PAGE_HEIGHT = 190  # on a page no higher, no panel is kept whole
_WHOLE_ROLL_TABLE_POINTS = 126  # its rows times their type size
_WHOLE_ROLL_TABLE_LINES = 24
_WHOLE_LIST_ROWS = 8
_WHOLE_LIST_LINES = 16
_WHOLE_FIGURES_ROWS = 14

# Allowances for letters that are wider than usual.
_WIDE_LETTERS = 1.15
_WIDE_FIGURES = 1.1

_MOST_FOLDS = 4
_FOLD_GAP = 1.5
_FOLDED_PART = 0.45  # the most of a page's height that it takes
_ROW_HEIGHT = 1.6  # of the type size
_ODDS_COLUMN = 10
_TICK_AND_ROLL_COLUMNS = 26  # of a pre-rolled list
_CLOSE_PADDING = 1.5  # of a table that is set close
_LEAST_PADDING = 1
_LONGEST_UNBROKEN_WORD = 16  # letters; a cramped table gives a longer word no more room
_WIDEST_NEEDED_COLUMN = 20  # letters
_PROSE_LINES = 4  # a cell of prose may wrap over this many

_BOX = "☐"
_BOX_UNIT = 0.92  # millimetres; a tick box is five times this wide, and a space twice
_BLANK_COLUMN = 18  # the least room to write in
_WRAPPING_COLUMN = 28  # a tracker's wider columns may shrink, and then wrap
_LEAST_SHRINK = 0.3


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


class RollTable(NamedTuple):
    lines: list[list[Data]]  # each printed line has one of the table's rows for each fold
    roll_width: float
    text_width: float  # what the roll and the odds leave for the other columns
    stays_whole: bool
    parts: list[list[list[Data]]]  # the lines again, cut where a folded table may break


def roll_table(
    table: Data,
    headings: Cells,
    width: float,
    odds: bool,
    fold: bool,
    letter: float,
    padding: float,
    look: Theme,
    height: float = _SMALL_PAGE_HEIGHT,
) -> RollTable:
    """Measures a roll table and, if `fold` allows, sets short rows side by side.

    Folded rows read down and then across, so they are cut into parts that no page has to break.
    """
    rows = table["rows"]
    longest_roll = max(map(len, [*table["die"].split(), *(row["label"] for row in rows)]))
    roll_width = longest_roll * letter * _WIDE_LETTERS + 1
    beside = roll_width + padding + (_ODDS_COLUMN + padding if odds else 0)
    longest = max(
        len(_unmarked("    ".join(cells))) for cells in (headings, *(row["cells"] for row in rows))
    )
    fold_width = beside + longest * letter + padding + _FOLD_GAP
    blank = {"label": "", "cells": [""] * len(headings), "odds": ""}
    lines = _folded(rows, int(width // fold_width) if fold else 1, blank)
    parts, folds = [lines], len(lines[0])
    if folds > 1:
        line_height = points(look["dense"]) * MM_PER_POINT * _ROW_HEIGHT
        depth = ceil(len(lines) / ceil(len(lines) * line_height / (height * _FOLDED_PART)))
        cuts = (rows[start : start + depth * folds] for start in range(0, len(rows), depth * folds))
        parts = [_in_folds(cut, folds, blank) for cut in cuts]
        lines = [line for part in parts for line in part]
    stays_whole = (folds > 1 and len(parts) == 1) or (
        len(lines) * points(look["dense"]) <= _WHOLE_ROLL_TABLE_POINTS
        and len(lines) * longest * letter < _WHOLE_ROLL_TABLE_LINES * width
    )
    return RollTable(lines, round(roll_width, 1), width - beside, stays_whole, parts)


def _folded(rows: Sequence[_Row], room_for: int, blank: _Row) -> list[list[_Row]]:
    """Sets rows in up to `room_for` folds, to be read down and then across. Gives the lines."""
    most = max(min(room_for, len(rows) // 2, _MOST_FOLDS), 1)
    depth = max(ceil(len(rows) / most), 1)
    return _in_folds(rows, max(ceil(len(rows) / depth), 1), blank)


def _in_folds(rows: Sequence[_Row], folds: int, blank: _Row) -> list[list[_Row]]:
    depth = max(ceil(len(rows) / folds), 1)
    padded = [*rows, *[blank] * (depth * folds - len(rows))]
    return [padded[line::depth] for line in range(depth)]


def _unmarked(text: str) -> str:
    """Drops Markdown's asterisks, which take no room on the page."""
    return text.replace("*", "")


class RolledList(NamedTuple):
    text_width: float  # what the tick box and the roll leave for the other columns
    stays_whole: bool


def rolled_list(rows: Sequence[Cells], width: float, letter: float) -> RolledList:
    letters = sum(len(cell) for row in rows for cell in row)
    stays_whole = len(rows) <= _WHOLE_LIST_ROWS and letters * letter < _WHOLE_LIST_LINES * width
    return RolledList(width - _TICK_AND_ROLL_COLUMNS, stays_whole)


class FiguresTable(NamedTuple):
    lines: list[list[Cells]]  # each printed line has one of the table's rows for each fold
    centred: list[bool]  # for each column
    is_close: bool  # it needs less padding than usual
    text_width: float  # the room for its columns, counting the padding that it could give up
    stays_whole: bool


def figures_table(part: Data, width: float, letter: float, padding: float) -> FiguresTable:
    """Measures a table of bundled rules and, if the part allows, sets its rows side by side."""
    headings, rows = part["columns"], part["rows"]
    centred, letters = [], 0
    for index, heading in enumerate(headings):
        cells = [row[index] for row in rows]
        longest = max((len(_unmarked(cell)) for cell in cells), default=0)
        # Figures are centred and words are not. The first column is centred only if very short.
        words = sum(cell.islower() and cell[0].islower() for cell in cells)
        is_figures = words * 2 <= len(rows) and longest <= (14 if index else 3)
        centred.append(is_figures or (index > 0 and longest <= 4))
        letters += max(longest, _longest_word(heading))
    needed = letters * letter * _WIDE_FIGURES + len(headings) * padding
    needed_if_close = needed - len(headings) * (padding - _CLOSE_PADDING)
    room_for = int(width // needed_if_close) if part["fold"] else 1
    lines = _folded(rows, room_for, [""] * len(headings))
    folds = len(lines[0])
    return FiguresTable(
        lines,
        centred,
        is_close=needed * folds > width and len(headings) * folds > 3,
        text_width=width + len(headings) * (padding - _LEAST_PADDING),
        stays_whole=folds > 1 or len(lines) <= _WHOLE_FIGURES_ROWS,
    )


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def tracker_widths(part: Data, width: float, letter: float, padding: float) -> list[float | None]:
    """Gives the width of each column of a tracker, or None for those that share the spare room."""
    rows = part["rows"]
    needs: list[float] = []
    for index, heading in enumerate(part["columns"]):
        longest = max(len(row[index].replace(_BOX, _BOX * 5).replace(" ", "  ")) for row in rows)
        unit = _BOX_UNIT if _BOX in rows[0][index] else letter * _WIDE_FIGURES
        needs.append(max(longest * unit, len(heading) * letter) + padding + 1 if longest else 0)
    # On a narrow page the long lines of boxes wrap.
    wrapping = sum(need for need in needs if need > _WRAPPING_COLUMN)
    spare = width - _BLANK_COLUMN * needs.count(0) - sum(needs)
    shrink = min(1 + spare / wrapping, 1) if wrapping else 1 if spare >= 0 else 0
    return [
        round(need * (shrink if need > _WRAPPING_COLUMN else 1) - padding, 1)
        if need and shrink > _LEAST_SHRINK
        else None
        for need in needs
    ]


def cramped_widths(
    headings: Cells, rows: Sequence[Cells], width: float, letter: float, padding: float
) -> list[float]:
    """Shares `width` among a table's columns. Gives nothing if each has room for its words."""
    longest = [
        _longest_word(_unmarked(" ".join([heading, *(row[index] for row in rows)])))
        for index, heading in enumerate(headings)
    ]
    if sum(word * letter * _WIDE_LETTERS + padding for word in longest) <= width:
        return []
    shares = [min(word, _LONGEST_UNBROKEN_WORD) * letter + padding for word in longest]
    return [round(max(share / sum(shares) * width - padding, 0), 1) for share in shares]


def least_table_width(
    headings: Cells, rows: Sequence[Cells], letter: float, padding: float
) -> float:
    """Gives the width in which each column has room for its longest word, and prose for a few.

    A lone column makes do with any width, so that gives 0.
    """
    width: float = 0
    for index in range(len(rows[0])) if len(rows[0]) > 1 else ():
        cells = [*headings[index : index + 1], *(row[index] for row in rows)]
        letters = max(_longest_word(" ".join(cells)), max(map(len, cells)) / _PROSE_LINES)
        width = width + min(letters, _WIDEST_NEEDED_COLUMN) * letter + padding
    return width


def is_tall_row(cells: Cells, width: float, letter: float) -> bool:
    """Whether a row takes so many lines that it should be allowed to break."""
    return max(map(len, cells)) * len(cells) * letter > _WHOLE_ROW_LINES * width
