"""Measures what a unit has wherever it is printed: its profile tables and its boxes to tick.

Lengths are in millimetres, and type sizes in points.
"""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.kinds.measuring import text_width
from generator.language import say
from generator.names import words_of
from generator.plain_data import Data

# These widths are for each point of the type's size.
_PADDING = 0.16  # of a cell
_LEAST_COLUMN = 0.5
_LEAST_NAMES, _USUAL_NAMES = 2.3, 3.5
_LEAST_WORDS = 2.0  # of a column of words
_INDENT = 0.14  # which parts words from the figures before them
_COUNT = 0.62

_LONGEST_FIGURE = 9  # letters; a column with mostly longer cells holds words
_LONGEST_WHOLE_LABEL = 10  # letters; a longer word in a heading may be hyphenated
_MOST_LINES_IN_A_CELL = 2
_WIDE_COLUMN = 0.6  # of its table; such a column may hold any number of lines
_WORD = re.compile(r"[^\W\d]{3}")
_BLANK = ("", "-", "–", "—")
_BOX = 3.7
_BOXES_IN_A_GROUP = 5
_EXPERIENCE_IN_A_GROUP = 10


class Column(NamedTuple):
    label: str
    width: float
    has_words: bool  # which stand at the left, where figures are centred


class TableRow(NamedTuple):
    name: str
    number: int  # 0 if none is printed
    cells: list[str]
    notes: list[tuple[str, str]]  # the label and text of each cell that goes under the row
    is_listed: bool = False  # a roster has moved a cell to its list of rules


class Table(NamedTuple):
    title: str
    is_stats: bool
    name_width: float  # 0 if the names go above their rows, or there is no need of them
    columns: list[Column]
    rows: list[TableRow]


def unit_tables(unit: Data, width: float, size: float, others: Sequence[Data] = ()) -> list[Table]:
    """Sets out a unit's stat lines and profiles, in columns that suit those of `others` too."""
    profiles = list(unit["profiles"])
    if unit["stats"] and not any(profile["stats"] for profile in profiles):
        row = {"name": "", "count": 1, "cells": [stat["text"] for stat in unit["stats"]]}
        columns = [stat["label"] for stat in unit["stats"]]
        profiles.insert(0, {"title": "", "columns": columns, "rows": [row], "stats": True})
    lines = sum(len(profile["rows"]) for profile in profiles if profile["stats"])
    tables = []
    for profile in profiles:
        if profile["stats"] and lines == 1:
            rows = profile["rows"]
            is_named = not words_of(rows[0]["name"]) <= words_of(f"{unit['name']} {unit['type']}")
            profile = profile if is_named else profile | {"rows": [rows[0] | {"name": ""}]}
        alike = [
            row
            for other in others
            if other is not unit
            for twin in other["profiles"]
            if (twin["title"], twin["columns"]) == (profile["title"], profile["columns"])
            for row in twin["rows"]
        ]
        tables += profile_tables(profile, width, size, alike)
    return tables


def profile_tables(
    profile: Data, width: float, size: float, alike: Sequence[Data] = ()
) -> list[Table]:
    """Fits a profile to a width. It takes several tables only if its figures need more than one.

    A cell of words that is too long for its column goes under its row. Rows `alike` count towards
    the widths, so that the same table is aligned wherever it comes.
    """
    rows = [*profile["rows"], *alike]
    has_names = any(row["name"] for row in profile["rows"])
    columns = {
        at: _column(label, [row["cells"][at] for row in rows], size)
        for at, label in enumerate(profile["columns"])
        if profile["stats"] or not at or any(row["cells"][at] for row in rows)
    }
    figures = {at: column for at, column in columns.items() if not column.has_words}
    names = 0.0
    if has_names:
        counts = size * _COUNT * any(row["count"] > 1 for row in rows)
        title = min(text_width(profile["title"], size), size * _USUAL_NAMES)
        names = max(title, *(text_width(row["name"], size) + counts for row in rows))
        names += size * _PADDING
    spare = width - sum(column.width for column in figures.values())
    if spare < min(names, size * _LEAST_NAMES):
        names = 0
    kept = _with_words_that_fit(columns, spare - min(names, size * _USUAL_NAMES), size)
    kept = {
        at: column
        for at, column in kept.items()
        if not column.has_words
        or any(_fits(row["cells"][at], column, width, size) for row in rows if row["cells"][at])
    }
    spare = max(width - sum(column.width for column in kept.values()), 0)
    name_width = min(names, spare) if kept else width
    shares = _shared_among_tables(kept, width)
    return [
        _table(profile, _widened(share, width - name_width), name_width, size, hidden)
        for share, hidden in zip(
            shares,
            [[]] * (len(shares) - 1) + [[at for at in columns if at not in kept]],
            strict=True,
        )
    ]


def _column(label: str, cells: list[str], size: float) -> Column:
    """Gives a column the width that it would like. A rare long figure does not widen it."""
    filled = [cell for cell in cells if cell not in _BLANK]
    short = [cell for cell in filled if len(cell) <= _LONGEST_FIGURE]
    worded = sum(bool(_WORD.search(cell)) for cell in short)
    has_words = len(short) * 4 < len(filled) * 3 or (
        len(short) < len(filled) and worded * 2 > len(short)
    )
    heading = (word[:_LONGEST_WHOLE_LABEL] for word in label.split())
    texts = [*heading, *(filled if has_words else short)]
    widest = max((text_width(text, size) for text in texts), default=0)
    padding = size * (_PADDING + _INDENT * has_words)
    return Column(label, max(widest + padding, size * _LEAST_COLUMN), has_words)


def _with_words_that_fit(columns: dict[int, Column], room: float, size: float) -> dict[int, Column]:
    """Gives columns of words their width while there is room, the narrowest first."""
    kept = {at: column for at, column in columns.items() if not column.has_words}
    words = [at for at in columns if at not in kept]
    for at in sorted(words, key=lambda at: columns[at].width):
        if room >= min(columns[at].width, size * _LEAST_WORDS):
            kept[at] = columns[at]._replace(width=min(columns[at].width, room))
            room -= kept[at].width
    return dict(sorted(kept.items()))


def _fits(cell: str, column: Column, table_width: float, size: float) -> bool:
    room = (column.width - size * _PADDING) * _MOST_LINES_IN_A_CELL
    return column.width >= table_width * _WIDE_COLUMN or text_width(cell, size) <= room


def _shared_among_tables(columns: dict[int, Column], width: float) -> list[dict[int, Column]]:
    tables = ceil(sum(column.width for column in columns.values()) / width - 1e-6)
    if tables <= 1:
        return [columns]
    across, items = ceil(len(columns) / tables), list(columns.items())
    return [dict(items[start : start + across]) for start in range(0, len(items), across)]


def _widened(columns: dict[int, Column], width: float) -> dict[int, Column]:
    more = (width - sum(column.width for column in columns.values())) / max(len(columns), 1)
    return {at: it._replace(width=round(it.width + more, 2)) for at, it in columns.items()}


def _table(
    profile: Data, columns: dict[int, Column], name_width: float, size: float, below: list[int]
) -> Table:
    has_counts = any(row["count"] > 1 for row in profile["rows"])
    whole = name_width + sum(column.width for column in columns.values())
    rows = []
    for row in profile["rows"]:
        cells = row["cells"]
        too_long = [at for at, it in columns.items() if not _fits(cells[at], it, whole, size)]
        notes = [
            (profile["columns"][at], cells[at])
            for at in sorted(below + too_long)
            if cells[at] not in _BLANK
        ]
        moved = {at: "" if columns[at].has_words else "↓" for at in too_long}
        shown = [moved.get(at, cells[at]) for at in columns]
        rows.append(TableRow(row["name"], row["count"] * has_counts, shown, notes))
    return Table(
        profile["title"], profile["stats"], round(name_width, 2), [*columns.values()], rows
    )


def keyword_text(keywords: Sequence[str]) -> str:
    """Lists keywords, with a label that several share, as in `Faction: Elves`, written once."""
    groups: dict[str, list[str]] = {"": []}
    for keyword in keywords:
        label, colon, word = keyword.rpartition(": ")
        groups.setdefault(label + colon, []).append(word)
    return "; ".join(label + ", ".join(words) for label, words in groups.items() if words)


class BoxGroup(NamedTuple):
    """Boxes that stay on one line. Joined ones are all one model's."""

    boxes: int
    is_joined: bool = False
    filled: int = 0
    bold: tuple[int, ...] = ()  # counted from 1
    total: int = 0  # the boxes so far, which a long row of experience shows


class BoxRow(NamedTuple):
    label: str
    groups: list[BoxGroup]

    @property
    def is_counted(self) -> bool:
        return any(group.total for group in self.groups)


def box_rows(unit: Data, copies: int = 1) -> list[BoxRow]:
    """Gives a box for each model or each of its wounds, and those for experience."""
    # Squads are told apart by a number. Single models can share a row.
    is_numbered = copies > 1 and bool(unit["models"] > 1 or unit["experience"])
    rows = _model_rows(unit, 1 if is_numbered else copies) + _experience_rows(unit["experience"])
    if not is_numbered:
        return rows
    return [row._replace(label=f"{n}: {row.label}") for n in range(1, copies + 1) for row in rows]


def box_lines(rows: Sequence[BoxRow], width: float) -> int:
    """Estimates the lines that rows of boxes take, with their labels."""
    counts = (sum(group.boxes for group in row.groups) + 4 for row in rows)
    return sum(ceil(count * _BOX / width) for count in counts)


def _model_rows(unit: Data, copies: int) -> list[BoxRow]:
    alike: dict[tuple[tuple[str, int], ...], list[Data]] = {}
    for member in (member for member in unit["members"] if member["count"]):
        tracks = tuple((it["label"], it["boxes"]) for it in member["tracks"] if it["boxes"])
        alike.setdefault(tracks, []).append(member)
    rows = []
    for tracks, members in alike.items():
        models = copies * sum(member["count"] for member in members)
        whose = ", ".join(member["name"] for member in members) if len(alike) > 1 else ""
        for label, boxes in tracks or [("", 1)]:
            if boxes == 1 and len(tracks) < 2 and (unit["models"] > 1 or not label):
                label = say("Models") if models > 1 else say("Model")
            groups = [BoxGroup(count) for count in _in_groups(boxes * models, _BOXES_IN_A_GROUP)]
            if boxes > 1 and models > 1:
                groups = [BoxGroup(count, True) for count in _in_groups(boxes, 20)] * models
            rows.append(
                BoxRow(f"{whose} {label}" if whose and len(tracks) > 1 else whose or label, groups)
            )
    return rows


def _experience_rows(experience: Data | None) -> list[BoxRow]:
    if not experience:
        return []
    groups, before, is_long = [], 0, experience["boxes"] > 2 * _EXPERIENCE_IN_A_GROUP
    for count in _in_groups(experience["boxes"], _EXPERIENCE_IN_A_GROUP):
        bold = tuple(box - before for box in experience["advances"] if 0 < box - before <= count)
        filled = min(max(experience["earned"] - before, 0), count)
        before += count
        groups.append(BoxGroup(count, is_long, filled, bold, before * is_long))
    return [BoxRow(say("Experience"), groups)]


def _in_groups(count: int, most: int) -> list[int]:
    return [min(most, count - start) for start in range(0, count, most)]


def table_lines(tables: Sequence[Table], width: float, size: float) -> float:
    """Estimates the lines that tables take."""
    lines = 0.0
    for table in tables:
        lines += 1.3
        for row in table.rows:
            widths = [table.name_width or width, *(column.width for column in table.columns)]
            texts = zip([row.name, *row.cells], widths, strict=True)
            lines += 0.15 + max(ceil(text_width(text, size) / room) for text, room in texts)
            lines += bool(row.name and not table.name_width)
            lines += ceil(text_width(" ".join(map(" ".join, row.notes)), size) / width)
    return lines
