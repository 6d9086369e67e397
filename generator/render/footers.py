"""Breaks a footer's text into lines, since the page's margin is sized before it is laid out."""

from collections.abc import Iterable
from itertools import accumulate
from math import inf

from generator.names import quoted
from generator.render.fonts import letter_width
from generator.render.job import Job
from generator.render.themes import MM_PER_POINT

FOOTER_SIZE = 9  # points
_KERNING = 1.01  # it may widen a line a little


def wrapped(text: str, width: float, size: float = FOOTER_SIZE) -> list[str]:
    """Gives lines that fit `width` millimetres. Only a word too long for a line is broken."""
    room = width / (size * MM_PER_POINT * _KERNING)
    text, lines = " ".join(text.split()), []
    while text:
        ends = enumerate(accumulate(map(letter_width, text)))
        end = next((max(index, 1) for index, used in ends if used > room), len(text))
        if end < len(text) and " " in text[: end + 1]:
            end = text.rindex(" ", 0, end + 1)
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines


def footer_lines(texts: Iterable[str], width: float, most: float = inf, *, job: Job) -> list[str]:
    """Wraps each text. If that makes over `most` lines, the longest is cut short with a warning."""
    each = [wrapped(text, width) for text in texts]
    while sum(map(len, each)) > most and len(longest := max(each, key=len)) > 1:
        longest[-2:] = [longest[-2][:-3] + "…"]
        warn_of_cut(longest[0], job)
    return [line for lines in each for line in lines]


def warn_of_cut(text: str, job: Job) -> None:
    start = text[:20]
    job.warn(
        f"the footer has no room for all of {quoted(start + '…')}; shorten it, or use larger paper",
        about=start,
    )
