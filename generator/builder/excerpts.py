"""The lines that errors point to, for those whose editor does not number its lines."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.problems import Problem, SourceError
from generator.sources.recognising import YAML_ENDINGS
from generator.sources.text import decode, read_bytes

_MOST_SHOWN = 20
_LONGEST = 100


def excerpts(problems: Iterable[Problem]) -> dict[Problem, str]:
    """The text of each error's line in a YAML file. Line 1 often stands for the whole file."""
    files: dict[Path, list[str]] = {}
    found = {}
    for problem in islice((p for p in problems if not p.is_warning and p.line > 1), _MOST_SHOWN):
        if problem.file and problem.file.suffix.lower() in YAML_ENDINGS:
            with suppress(SourceError, IndexError):  # it may have changed since it was read
                if problem.file not in files:
                    files[problem.file] = decode(read_bytes(problem.file), problem.file).split("\n")
                found[problem] = files[problem.file][problem.line - 1][:_LONGEST].rstrip()
    return found
