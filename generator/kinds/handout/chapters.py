"""Decides which chapters of a long handout start on a new page."""

import re
from itertools import accumulate, pairwise
from statistics import median

from generator.kinds.handout.headings import is_book_length, letters_in
from generator.papers import PAPER_SIZES
from generator.plain_data import Data

_AREA_OF_A_LETTER = 15  # square millimetres of paper, with its share of the margins and spacing
_SHORT_CHAPTER = 0.75  # pages; if most are shorter, they are rather sections and all run on
_LEAST_STRETCH = 1.5  # pages; a break after less would leave too much of the paper empty
_LONGEST_STRETCH = 40  # pages; what is laid out at once must fit in memory
_HEADING = re.compile(r"(#{1,3}) ")


def letters_to_a_page(paper: str) -> float:
    width, height = PAPER_SIZES[paper]
    return width * height / _AREA_OF_A_LETTER


def heading_level(section: Data) -> int | None:
    """The level of the heading that a section starts with. A chapter's is 2."""
    if section["type"] in ("text", "unit") and section["title"]:
        return 2
    if section["type"] == "text":
        found = _HEADING.match(section["text"])
        return max(len(found[1]), 2) if found else None
    return 3 if section["type"] != "image" and section.get("heading", True) else None


def with_chapter_pages(sections: list[Data], wanted: bool | None, paper: str) -> list[Data]:
    """Sets `new_page` on every chapter if that is `wanted`, and if it is None on the long ones."""
    sizes = [letters_in(section) / letters_to_a_page(paper) for section in sections]
    levels = [*map(heading_level, sections)]
    before = [0, *accumulate(sizes)]
    starts = [pages for pages, level in zip(before, levels, strict=False) if level == 2]
    lengths = [end - start for start, end in pairwise([*starts, before[-1]])]
    has_long_chapters = is_book_length(sections) and median(lengths or [0]) >= _SHORT_CHAPTER
    least = 0 if wanted else _LEAST_STRETCH if wanted is None and has_long_chapters else None
    found, stretch = [], 0.0
    for section, size, level in zip(sections, sizes, levels, strict=True):
        is_due = level == 2 and least is not None and stretch > least
        is_new = section["new_page"] or is_due or bool(level and stretch > _LONGEST_STRETCH)
        found.append(section | {"new_page": is_new})
        stretch = size + (0 if is_new else stretch)
    return found
