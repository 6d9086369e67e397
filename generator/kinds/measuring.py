"""What the kinds' `layout.py` modules share."""

from collections.abc import Mapping
from math import ceil

from generator.render.fonts import letter_width
from generator.render.themes import MM_PER_POINT

_WIDEST_FONT = 1.14  # against the font that is measured

Room = Mapping[str, float]  # the `width` and `height` inside the page's margins


def even_size(count: int, most: int) -> int:
    """Gives the size that shares `count` things evenly among the fewest groups of up to `most`."""
    return ceil(count / ceil(count / most))


def text_width(text: str, size: float) -> float:
    """Estimates the millimetres that text takes at `size` points, in any bundled text font."""
    return sum(map(letter_width, text)) * size * MM_PER_POINT * _WIDEST_FONT
