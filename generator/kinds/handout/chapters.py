"""Decides which chapters of a long handout start on a new page."""

import re
from itertools import pairwise
from math import inf

from generator.kinds.handout.headings import is_book_length, letters_in
from generator.papers import PAPER_SIZES
from generator.plain_data import Data

_AREA_OF_A_LETTER = 15  # square millimetres of paper, with its share of the margins and spacing
_LONG_CHAPTER = 0.75  # pages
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
    starts = [at for at, level in enumerate(levels) if level == 2]
    lengths = {at: sum(sizes[at:end]) for at, end in pairwise([*starts, len(sections)])}
    long = {at: length for at, length in lengths.items() if length >= _LONG_CHAPTER}
    # Where most of the text is in short ones, they are rather sections, and all run on.
    is_book = wanted is None and is_book_length(sections) and 2 * sum(long.values()) > sum(sizes)
    opening, least = (lengths, 0) if wanted else (long if is_book else {}, _LEAST_STRETCH)
    found, stretch = [], 0.0
    for at, section in enumerate(sections):
        is_due = stretch > (least if at in opening else _LONGEST_STRETCH if levels[at] else inf)
        found.append(section | {"new_page": section["new_page"] or is_due})
        stretch = sizes[at] + (0 if found[-1]["new_page"] else stretch)
    return found
