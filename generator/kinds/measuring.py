"""What the kinds' `layout.py` modules share."""

from collections.abc import Mapping
from math import ceil

Room = Mapping[str, float]  # the `width` and `height` inside the page's margins


def even_size(count: int, most: int) -> int:
    """Gives the size that shares `count` things evenly among the fewest groups of up to `most`."""
    return ceil(count / ceil(count / most))
