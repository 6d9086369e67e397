"""Measures tables for `parts/tables.html` and the other templates of a handout.

Lengths are in millimetres. Text is not laid out here, so its width is estimated from its length:
`letter` is the width of a usual letter, and `padding` is a cell's left and right padding together.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from generator.kinds.measuring import text_width
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

Cells = Sequence[str]
_Row = TypeVar("_Row")

# Limits on what is kept from breaking across columns or pages.
_WHOLE_ROW_LINES = 14
_WHOLE_ROLL_TABLE_POINTS = 126  # its rows times their type size
_WHOLE_ROLL_TABLE_LINES = 24
_WHOLE_LIST_ROWS = 8
_WHOLE_LIST_LINES = 16
_WHOLE_FIGURES_ROWS = 14

# Allowances for letters that are wider than usual.
_WIDE_LETTERS = 1.15
_WIDE_FIGURES = 1.1

_MOST_FOLDS = 4
_USUAL_HEIGHT = 190  # of a page, for a copied template that does not give it
_FOLD_GAP = 1.5
_FOLDED_PART = 0.45  # the most of a page's height that it takes
_ROW_HEIGHT = 1.6  # of the type size
_ODDS_COLUMN = 10
_TICK_AND_ROLL_COLUMNS = 26  # of a pre-rolled list
_CLOSE_PADDING = 1.5  # of a table that is set close
_LEAST_PADDING = 1
_MANY_COLUMNS = 8  # a cramped Markdown table with so many is set close
_LETTER_IN_A_POINT = 0.158  # as `parts/tables.html` works `letter` out from the type size
_USUAL_FONT = 0.9  # against the widest, which `text_width` allows for
_WIDEST_NEEDED_COLUMN = 20  # letters
_PROSE_LINES = 4  # a cell of prose may wrap over this many

_UNBROKEN = re.compile(r"\S+?(?:(?<=[a-z])[-/](?=[a-z])|(?!\S))")  # a line may end after these
_TABLE = re.compile(r"<table>(.*?)</table>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", re.DOTALL)

_BOX = "☐"
_BOX_UNIT = 0.92  # millimetres; a tick box is five times this wide, and a space twice
_BLANK_COLUMN = 18  # the least room to write in
_WRAPPING_COLUMN = 28  # a tracker's wider columns may shrink, and then wrap
_LEAST_SHRINK = 0.3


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
    height: float = _USUAL_HEIGHT,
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
    unmarked = [[*map(_unmarked, row)] for row in (headings, *rows)]
    return [round(it, 1) for it in _column_widths(unmarked, width, letter, padding)]


def _column_widths(
    rows: Sequence[Cells], width: float, letter: float, padding: float
) -> list[float]:
    """Makes room for each column's widest word, or for all but the widest words if it cannot."""
    columns = [*zip_longest(*rows, fillvalue="")]
    size, room = letter / _LETTER_IN_A_POINT, max(width - padding * len(columns), 0)
    words = ({*_UNBROKEN.findall(" ".join(cells)), "0"} for cells in columns)
    needs = [max(text_width(word, size) for word in each) for each in words]
    if (spare := room - sum(needs)) >= 0:
        lengths = [max(map(len, cells)) + 1 for cells in columns]
        shares = (spare * length / sum(lengths) for length in lengths)
        return [need + share for need, share in zip(needs, shares, strict=True)]
    scale = max(room / sum(needs), _USUAL_FONT)
    widths = [0.0] * len(needs)
    for done, at in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[at] = min(needs[at] * scale, (room - sum(widths)) / (len(needs) - done))
    return widths


def with_column_widths(html: str, width: float, letter: float, padding: float) -> Markup:
    """Gives the columns of each table in some drawn Markdown their shares of its width."""

    def measured(table: re.Match[str]) -> str:
        rows = [
            [Markup(cell).striptags() for cell in _CELL.findall(row)]
            for row in table[1].split("</tr>")
        ]
        is_close = max(map(len, rows)) >= _MANY_COLUMNS
        gap = _CLOSE_PADDING if is_close else padding
        widths = [it + gap for it in _column_widths(rows, width, letter, gap)]
        columns = "".join(f'<col style="width: {it / sum(widths):.2%}">' for it in widths)
        opening = '<table class="close">' if is_close else "<table>"
        return f"{opening}<colgroup>{columns}</colgroup>{table[1]}</table>"

    return Markup(_TABLE.sub(measured, html))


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
