"""Shares a contents list, or a few short sections, evenly among columns.

WeasyPrint evens columns by making them a pixel taller and laying them out again, until all fits.
That is quick for prose, which breaks anywhere, but takes many seconds for pieces that must stay
whole. So their heights are estimated here, and it is told where each column starts. A poor
estimate costs only evenness. Lengths are in millimetres.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

_LETTER = 0.44  # of the type size
_LINE_HEIGHT = 1.27

_CONTENTS_COLUMN = 52  # at the least
_CONTENTS_GAP = 7
_PAGE_NUMBER_LETTERS = 5
_SIDE_MARGINS = 26  # both together, on average
_TITLE_AND_MARGINS = 85  # the most of a first page's height that they take

_SHORT_SECTION = 8  # lines; a longer one is left to break across columns, if it may
_BLOCK_SPACING = 0.4  # lines
_BLOCK = re.compile(r"<(p|li|tr|h\d)\b.*?</\1>", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
# A panel that stays whole, or just a roll table that does.
_WHOLE = re.compile(
    r'\s*<section class="([^"]*\bkeep\b|of-(table|roll)\b.*?<table class="[^"]*\bkeep\b)', re.DOTALL
)
_HEADING = re.compile(r'\s*<section class="[^"]*\bheading\b')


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


def column_starts(
    sections: Sequence[str], columns: int, width: float, height: float, look: Theme
) -> list[int]:
    """Gives the drawn section that starts each column, or none if WeasyPrint should choose."""
    letters, lines_to_a_page = _capacity(width, height, look)
    lines = [_lines_in(section, letters) for section in sections]
    whole = [bool(_WHOLE.match(section)) for section in sections]
    others = [count for count, is_whole in zip(lines, whole, strict=True) if not is_whole]
    has_pictures = any(re.search(r"<figure|<img src", section) for section in sections)
    if not any(whole) or has_pictures or max(others, default=0) > _SHORT_SECTION:
        return []
    heads_next = [bool(_HEADING.match(section)) for section in sections]
    return _even_starts(lines, heads_next, columns, lines_to_a_page)


def _capacity(width: float, height: float, look: Theme) -> tuple[float, int]:
    """Gives the letters in a line of a column, and the lines in the column."""
    em = points(look["dense"]) * MM_PER_POINT
    return width / (em * _LETTER), int(height / (em * _LINE_HEIGHT))


def _lines_in(html: str, letters: float) -> int:
    texts = (" ".join(_TAG.sub(" ", block[0]).split()) for block in _BLOCK.finditer(html))
    return 1 + round(sum(ceil(len(text) / letters) + _BLOCK_SPACING for text in texts))


def _even_starts(
    lines: Sequence[int], heads_next: Sequence[bool], columns: int, deepest: int
) -> list[int]:
    """Gives the piece that starts each of the shallowest columns, or none if they are too deep."""
    runs: dict[int, int] = {}  # the lines of the pieces that stay together, by the first of them
    for index, count in enumerate(lines):
        if not index or not heads_next[index - 1]:
            first = index
        runs[first] = runs.get(first, 0) + count

    def starts_at(depth: int) -> list[int]:
        starts, used = [], depth
        for first, count in runs.items():
            if used + count > depth:
                starts.append(first)
                used = 0
            used += count
        return starts

    depths = range(max(runs.values(), default=0), deepest + 1)
    found = bisect_left(depths, True, key=lambda depth: len(starts_at(depth)) <= columns)
    return starts_at(depths[found]) if found < len(depths) else []
