"""Which sources a list of files and folders stands for."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.names import quoted
from generator.problems import Place, Problems

_SOURCE_ENDINGS = (".yaml", ".yml")


class Found(NamedTuple):
    path: Path
    root: Path  # the folder that it may read from


def find_sources(paths: Iterable[Path], root: Path | None, problems: Problems) -> list[Found]:
    found: dict[Path, Found] = {}
    for path in paths:
        if not path.is_dir():
            found.setdefault(path.absolute(), Found(path, root or path.parent))
            continue
        inside = list(_sources_in(path))
        if not inside:
            problems.error(
                None,
                f"the folder {path} holds no .yaml files; `dicepress new handout` starts one",
            )
        for source in inside:
            if source.resolve().is_relative_to((root or path).resolve()):
                found.setdefault(source.absolute(), Found(source, root or path))
            else:
                problems.error(
                    Place(source),
                    f"{quoted(source.name)} is a link to a file outside the folder; "
                    "allow a wider folder with --root DIR",
                )
    return list(found.values())


def _sources_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _sources_in(path)
        elif path.suffix.lower() in _SOURCE_ENDINGS and path.is_file():
            yield path
