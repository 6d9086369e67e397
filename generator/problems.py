"""What can be wrong with a source, and where."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.names import quoted


class Place(NamedTuple):
    """A line in a file, counted from 1."""

    file: Path
    line: int = 1
    sheet: str = ""  # in a workbook that has several, where the line is a row


@dataclass(frozen=True)
class Problem:
    """One error or warning. `file` is None when no source is to blame."""

    file: Path | None
    line: int
    message: str
    is_warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file else "dicepress"
        return f"{place}: {'warning: ' if self.is_warning else ''}{self.message}"


class SourceError(Exception):
    """The sources cannot be used as they are. `problems` lists everything found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error_at(place: Place | None, message: str) -> SourceError:
    """Makes the exception to raise for an error after which reading cannot go on."""
    problems = Problems()
    problems.error(place, message)
    return SourceError(problems)


class Problems:
    """Collects problems, each once, so that a user hears of them all together."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        # Repeats count too: compare it before and after a step to see whether the step failed.
        self.error_count = 0

    def error(self, place: Place | None, message: str) -> None:
        self._add(place, message, is_warning=False)

    def warn(self, place: Place | None, message: str) -> None:
        self._add(place, message, is_warning=True)

    def _add(self, place: Place | None, message: str, is_warning: bool) -> None:
        file, line, sheet = place or (None, 0, "")
        if sheet and quoted(sheet) not in message:
            message = f"in the sheet {quoted(sheet)}, {message}"
        self.extend([Problem(file, line, message, is_warning)])

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._found[problem] = None
            self.error_count += not problem.is_warning

    def fail(self, strict: bool) -> bool:
        """Whether these problems fail a build: errors do, and with `strict` so do warnings."""
        return bool(self._found if strict else self.error_count)

    def stop_if_errors(self) -> None:
        if self.error_count:
            raise SourceError(self)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda problem: (str(problem.file), problem.line)))
