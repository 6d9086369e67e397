"""Estimates what columns hold, which spares laying out a contents list or a dense page on trial.

A poor estimate costs only evenness or time. Lengths are in millimetres.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from html import unescape
from itertools import compress, count, pairwise
from math import ceil
from typing import NamedTuple

from generator.kinds.measuring import Room
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

_LETTER = 0.44  # of the type size
_LINE_HEIGHT = 1.27

_CONTENTS_COLUMN = 52  # at the least
_CONTENTS_GAP = 7
_PAGE_NUMBER_LETTERS = 5
_SIDE_MARGINS = 26  # both together, on average
_TITLE_AND_MARGINS = 85  # the most of a first page's height that they take

_NARROW = 0.38  # of the type size; no usual text has narrower letters
_DENSE_LINE = 1.15
_BLOCK_SPACING, _SECTION_SPACING = 2, 9  # points, as in dense.css
_BLOCK = re.compile(r"<(p|li|tr|h\d)\b.*?</\1>", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")


class ContentsColumns(NamedTuple):
    columns: int
    starts: list[int]  # the entry that starts each column; none if the list fills a page


def contents_columns(
    entries: Sequence[Data], sheet: Data, landscape: bool, look: Theme
) -> ContentsColumns:
    width, height = sorted(sheet.values(), reverse=landscape)
    across = width - _SIDE_MARGINS + _CONTENTS_GAP
    columns = max(int(across // (_CONTENTS_COLUMN + _CONTENTS_GAP)), 1)
    letters, lines_to_a_page = _capacity(
        across / columns - _CONTENTS_GAP, height - _TITLE_AND_MARGINS, look
    )
    lines = [ceil((len(entry["title"]) + _PAGE_NUMBER_LETTERS) / letters) for entry in entries]
    levels = [entry["level"] for entry in entries]
    heads_next = [level < following for level, following in pairwise(levels)]
    return ContentsColumns(columns, _even_starts(lines, heads_next, columns, lines_to_a_page))


def first_step(groups: Sequence[tuple[float, str]], room: Room, sizes: Sequence[float]) -> int:
    """Gives the first of the type sizes at which a run might fit a page, or else the last.

    Each group is a width, and the HTML of the sections that are set to it.
    """

    def area(size: float) -> float:
        return sum(width * _least_height(html, width, size) for width, html in groups)

    hopeful = (area(size) <= room["width"] * room["height"] for size in sizes)
    return next(compress(count(), hopeful), len(sizes) - 1)


def _capacity(width: float, height: float, look: Theme) -> tuple[float, int]:
    """Gives the letters in a line of a column, and the lines in the column."""
    em = points(look["dense"]) * MM_PER_POINT
    return width / (em * _LETTER), int(height / (em * _LINE_HEIGHT))


def _least_height(html: str, width: float, size: float) -> float:
    letters = width / (size * MM_PER_POINT * _NARROW)
    texts = (" ".join(unescape(_TAG.sub("", block[0])).split()) for block in _BLOCK.finditer(html))
    blocks = (ceil(len(text) / letters) * size * _DENSE_LINE + _BLOCK_SPACING for text in texts)
    return (sum(blocks) + html.count("<section") * _SECTION_SPACING) * MM_PER_POINT


def _even_starts(
    lines: Sequence[int], heads_next: Sequence[bool], columns: int, deepest: int
) -> list[int]:
    """Gives the piece that starts each of the shallowest columns, or none if they are too deep."""
    runs: dict[int, int] = {}  # the lines of the pieces that stay together, by the first of them
    for index, height in enumerate(lines):
        if not index or not heads_next[index - 1]:
            first = index
        runs[first] = runs.get(first, 0) + height

    def starts_at(depth: int) -> list[int]:
        starts, used = [], depth
        for first, height in runs.items():
            if used + height > depth:
                starts.append(first)
                used = 0
            used += height
        return starts

    depths = range(max(runs.values(), default=0), deepest + 1)
    found = bisect_left(depths, True, key=lambda depth: len(starts_at(depth)) <= columns)
    return starts_at(depths[found]) if found < len(depths) else []
