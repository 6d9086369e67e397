"""Gathers what a file's rows hold and its cards do not, to warn of each sort only once."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypeVar

from generator.engine.numbers import listed
from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.assets import OUTSIDE_ADVICE, look_for, picture_fault, size_fault
from generator.sources.importers.sheets import Line
from generator.sources.importers.trees import left_out, warn_of_loss

_MOST_WARNED_OF, _MOST_NAMED = 3, 8
_MISSING = "is not here to print"
_T = TypeVar("_T")


@dataclass
class Omitted:
    root: Path | None  # the folder in which pictures may lie, if not the file's own
    ids: dict[str, Place] = field(default_factory=dict)
    trees: dict[str, Place] = field(default_factory=dict)  # printed, but hard to read
    pictures: list[tuple[str, Place]] = field(default_factory=list)
    counts: list[tuple[str, Place]] = field(default_factory=list)
    nameless: list[Line] = field(default_factory=list)
    too_wide: list[Line] = field(default_factory=list)
    named_by_us: list[Line] = field(default_factory=list)
    _faults: dict[str, str] = field(default_factory=dict)

    def picture_fault(self, name: str, place: Place) -> str:
        """Why a picture cannot be printed, or "". A shared deck often comes without its own."""
        if name not in self._faults:
            self._faults[name] = _fault_of(name, place.file, self.root or place.file.parent)
        return self._faults[name]

    def report(self, problems: Problems) -> None:
        if self.ids:
            advice = "to print one, give it a label under `columns`"
            left_out("ids and addresses", self.ids, min(self.ids.values()), problems, advice)
        if self.trees:
            keys = listed([*map(quoted, self.trees)][:_MOST_NAMED])
            problems.warn(
                min(self.trees.values()),
                "lists within lists print with all their keys, and may be hard to read, under "
                f"{keys}; to leave one out, `hide` it under `columns`",
            )
        by_fault: dict[str, list[tuple[str, Place]]] = {}
        for name, place in self.pictures:
            by_fault.setdefault(self._faults.get(name) or _MISSING, []).append((name, place))
        for fault, pictures in by_fault.items():
            for (name, place), more in first_few(pictures):
                others = ", nor are {:,} more" if fault == _MISSING else " ({:,} more are like it)"
                others = others.format(more) if more else ""
                problems.warn(place, f"the picture {quoted(name)} {fault}{others}")
        for (count, place), more in first_few(self.counts):
            others = f", as are {more:,} more" if more else ""
            problems.warn(
                place,
                f"{quoted(count)} is no number of copies, so it is printed on one card{others}; "
                "for more copies, write a whole number, like 3",
            )
        for line, more in first_few(self.nameless):
            others = f", and {more:,} more rows are like it" if more else ""
            row = quoted(" ".join(line.filled))
            warn_of_loss(line.place, f"the row {row} has no name, so no card{others}", problems)
        for line, more in first_few(self.too_wide):
            others = f", as do {more:,} more" if more else ""
            advice = "put a cell that holds a comma in quotes"
            problems.warn(line.place, f"this row has more cells than the header{others}; {advice}")
        for line, more in first_few(self.named_by_us):
            others = f", as do {more:,} more" if more else ""
            message = f"this row has no name, so its card goes by its type or its number{others}"
            problems.warn(line.place, message)


def _fault_of(name: str, file: Path, root: Path) -> str:
    typed = PurePosixPath(name.replace("\\", "/"))
    # A path that starts at another top folder than the file's is a web site's.
    if "://" in name or (typed.is_absolute() and typed.parts[1:2] != file.absolute().parts[1:2]):
        return _MISSING
    real, is_inside, exists = look_for(Path(os.path.normpath(file.parent / typed)), root.resolve())
    if not is_inside:
        return f"is outside the source's folder, so it is left out; {OUTSIDE_ADVICE}"
    return (size_fault(real) or picture_fault(real) or "") if exists else _MISSING


def first_few(faults: list[_T]) -> list[tuple[_T, int]]:
    """A few faults are each warned of. Of many, the first is, with the number of the others."""
    if len(faults) > _MOST_WARNED_OF:
        return [(faults[0], len(faults) - 1)]
    return [(fault, 0) for fault in faults]
