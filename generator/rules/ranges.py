"""The rolls that a table row answers to, as people type them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from generator.names import quoted
from generator.rules.numbers import plain_dashes

_NUMBER = r"(-?\d{1,9})(?:\.0+)?"
_CLOSED = re.compile(rf"{_NUMBER}(?: ?(?:-+|to|\.\.) ?{_NUMBER})?\.?")
_UPWARD = re.compile(rf"{_NUMBER} ?(?:\+|or (?:more|higher|above|over))|(?:>=|≥) ?{_NUMBER}")
_DOWNWARD = re.compile(rf"{_NUMBER} ?(?:-|or (?:less|lower|below|under))|(?:<=|≤) ?{_NUMBER}")


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included. None leaves that end open."""

    low: int | None
    high: int | None

    def __contains__(self, roll: int) -> bool:
        return (self.low is None or self.low <= roll) and (self.high is None or roll <= self.high)

    def __str__(self) -> str:
        low, high = (str(end).replace("-", "−") for end in (self.low, self.high))
        if self.high is None:
            return f"{low}+"
        if self.low is None:
            return f"≤{high}"
        if self.low == self.high:
            return low
        return f"{low} to {high}" if self.low < 0 else f"{low}–{high}"


def parse_spans(text: str) -> list[Span]:
    """Reads `3`, `1-4`, `1 to 4`, `97-00`, `4+`, `2 or less` and `1,8,16`. Raises ValueError."""
    return [_span(" ".join(part.split()), text) for part in plain_dashes(text).lower().split(",")]


def _span(part: str, text: str) -> Span:
    if found := _CLOSED.fullmatch(part):
        low, high = _number(found[1]), _number(found[2] or found[1])
        if found[2] and not int(found[1]):  # in 00-09 the zeros are the low end
            low = 0
        if low > high:
            raise ValueError(f"{quoted(text)} runs backwards; put the lower number first")
        return Span(low, high)
    if found := _UPWARD.fullmatch(part):
        return Span(_number(found[1] or found[2]), None)
    if found := _DOWNWARD.fullmatch(part):
        return Span(None, _number(found[1] or found[2]))
    raise ValueError(f"{quoted(text)} is not a roll or a range; write it like 3, 1-4 or 10+")


def _number(digits: str) -> int:
    """Percentile dice show 100 as `00`."""
    return {"00": 100, "000": 1000}.get(digits) or int(digits)


def spans_of(rolls: Iterable[int]) -> list[Span]:
    """Ascending rolls gathered into runs: 3, 4, 5, 9 as 3–5 and 9."""
    runs: list[Span] = []
    for roll in rolls:
        if runs and runs[-1].high == roll - 1:
            runs[-1] = Span(runs[-1].low, roll)
        else:
            runs.append(Span(roll, roll))
    return runs
