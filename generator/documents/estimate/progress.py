"""Boxes to tick as the weeks go by."""

from fractions import Fraction
from itertools import count
from math import ceil

from generator.documents.common import Data

_MOST_BOXES = 120


def progress_data(weeks: int, items: list[Data]) -> Data:
    """A box stands for several weeks when there are too many to print one for each."""
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_numbers if weeks <= step * _MOST_BOXES)
    boxes: list[Data] = [
        {"week": min(week, weeks), "ready": []} for week in range(step, weeks + step, step)
    ]
    for number, item in enumerate(items, start=1):
        if item["ready"]:
            boxes[ceil(Fraction(item["ready"], step)) - 1]["ready"].append(number)
    return {"weeks_in_a_box": step, "boxes": boxes}
