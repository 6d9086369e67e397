"""Gathers what a file's rows hold and its cards do not, to warn of each sort only once."""

from dataclasses import dataclass, field
from typing import TypeVar

from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.importers.sheets import Line
from generator.sources.importers.trees import left_out

_MOST_WARNED_OF = 3
_T = TypeVar("_T")


@dataclass
class Omitted:
    ids: dict[str, Place] = field(default_factory=dict)
    pictures: list[tuple[str, Place]] = field(default_factory=list)
    nameless: list[Line] = field(default_factory=list)
    named_by_us: list[Line] = field(default_factory=list)

    def report(self, problems: Problems) -> None:
        if self.ids:
            advice = "to print one, give it a label under `columns`"
            left_out("ids and addresses", self.ids, min(self.ids.values()), problems, advice)
        for (name, place), more in _first_few(self.pictures):
            others = f", nor are {more:,} more" if more else ""
            problems.warn(place, f"the picture {quoted(name)} is not here to print{others}")
        for line, more in _first_few(self.nameless):
            others = f", and {more:,} more rows are like it" if more else ""
            row = quoted(" ".join(line.filled))
            problems.warn(line.place, f"the row {row} has no name, so no card{others}")
        for line, more in _first_few(self.named_by_us):
            others = f", as do {more:,} more" if more else ""
            message = f"this row has no name, so its card goes by its type or its number{others}"
            problems.warn(line.place, message)


def _first_few(faults: list[_T]) -> list[tuple[_T, int]]:
    """A few faults are each warned of. Of many, the first is, with the number of the others."""
    if len(faults) > _MOST_WARNED_OF:
        return [(faults[0], len(faults) - 1)]
    return [(fault, 0) for fault in faults]
