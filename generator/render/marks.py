"""Finds where chosen elements were laid out.

A mark is a bookmark at a level that no heading has. An `id` would serve, but WeasyPrint works out
every style afresh inside an element that has one.
"""

from typing import Any, NamedTuple

PIXELS_IN_A_MILLIMETRE = 96 / 25.4
OWN_PAGE = "own-page"  # the label of an element that has a page to itself
_LEVEL = 99


class Mark(NamedTuple):
    """Where an element stands. `page` counts from 0, and `left` and `top` are CSS pixels."""

    label: str
    page: int
    left: float
    top: float


def mark_rule(selector: str, label: str) -> str:
    """The CSS that marks these elements, whatever a user's stylesheet says of bookmarks."""
    return (
        f'{selector} {{ bookmark-label: "{label}" !important; '
        f"bookmark-level: {_LEVEL} !important }}\n"
    )


def own_pages_css(selector: str) -> str:
    """The CSS that gives each of these elements a page of its own, and marks it."""
    # Templates that users have copied out may lay such elements over each other, translucent.
    plain = "break-before: page !important; opacity: 1 !important; position: static !important"
    return f"{selector} {{ {plain} }}\n{mark_rule(selector, OWN_PAGE)}"


def take_marks(pages: list[Any]) -> list[Mark]:
    """Removes the marks from WeasyPrint's pages, or the PDF would list them, and gives them."""
    marks = []
    for number, page in enumerate(pages):
        for level, label, (left, top), _ in page.bookmarks:
            if level == _LEVEL:
                marks.append(Mark(label, number, left, top))
        page.bookmarks[:] = [bookmark for bookmark in page.bookmarks if bookmark[0] != _LEVEL]
    return marks
