"""Where marked elements were laid out.

A mark is a bookmark at a level that no heading has. An `id` would serve, but WeasyPrint works out
every style afresh inside an element that has one.
"""

from typing import Any, NamedTuple

MARK_LEVEL = 99
PIXELS_IN_A_MILLIMETRE = 96 / 25.4
# A template may pile small pages up on one page, each marked so; see `optimise/layers.py`.
LAYER = "layer"


class Mark(NamedTuple):
    """`left` and `top` are CSS pixels. `page` counts from 0; in a pile, it counts the layers."""

    label: str
    page: int
    left: float
    top: float


def taken_marks(pages: list[Any]) -> list[Mark]:
    """In the document's order. They are taken from the pages, or the PDF would list them."""
    marks, layers = [], 0
    for number, page in enumerate(pages):
        for level, label, (left, top), _ in page.bookmarks:
            # What spills from a pile on to a second page is lost.
            if level == MARK_LEVEL and not (layers and number):
                layers += label == LAYER
                marks.append(Mark(label, layers - 1 if layers else number, left, top))
        page.bookmarks[:] = [bookmark for bookmark in page.bookmarks if bookmark[0] != MARK_LEVEL]
    return marks


def mark_rule(selector: str, label: str) -> str:
    return f'{selector} {{ bookmark-label: "{label}"; bookmark-level: {MARK_LEVEL} }}\n'
