"""A user's file together with the files that it uses, all from inside one folder."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from generator import bundled, limits
from generator.names import quoted
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.nodes import Mapping, Node, Scalar, items_of
from generator.sources.text import decode, read_bytes
from generator.sources.yaml_reader import read_yaml


def read_file(path: Path) -> Mapping:
    """Raises SourceError if the file cannot be read at all."""
    node = read_yaml(decode(read_bytes(path), path), path)
    if not isinstance(node, Mapping):
        raise error_at(node.place, "a source starts with its kind, like `kind: handout`")
    return node


@cache
def bundled_files(pattern: str) -> tuple[Mapping, ...]:
    """The data files that match a pattern such as `*/tables/*.yaml`, in order of name."""
    return tuple(read_file(path) for path in sorted(bundled.DATA.glob(pattern)))


def is_bundled(place: Place) -> bool:
    return place.file.is_relative_to(bundled.DATA)


class Source:
    """`files` holds the source itself and then all that it uses, nearest first.

    Without a `path` it is empty, and only bundled data can be found through it.
    """

    def __init__(self, path: Path | None, root: Path | None, problems: Problems) -> None:
        self.problems = problems
        self.root = (root or (path.parent if path else Path())).resolve()
        self.files = [read_file(path)] if path else []
        # Every file that the document was made from, with links resolved.
        self.paths = {path.resolve()} if path else set()
        for file in self.files:  # the list grows as the loop finds more
            for name in items_of(file.get("use")):
                if isinstance(name, Scalar) and name.text:
                    self._use(name)

    def _use(self, name: Scalar) -> None:
        known = len(self.paths)
        path = self.locate(name.text, name.place)
        if path is None or len(self.paths) == known:
            return
        if len(self.files) > limits.USED_FILES:
            raise error_at(name.place, f"a source may use {limits.USED_FILES} files at most")
        try:
            self.files.append(read_file(path))
        except SourceError as error:
            self.problems.extend(error.problems)

    def locate(self, name: str, place: Place) -> Path | None:
        """The file that `name`, typed at `place`, refers to. None, reported, if it is refused."""
        if "://" in name:
            self.problems.error(
                place,
                f"{quoted(name)} is on the network, and nothing is fetched from there; "
                "save a copy beside this file",
            )
            return None
        path = Path(os.path.normpath(place.file.parent / name.replace("\\", "/")))
        try:
            real = path.resolve()
            inside = real.is_relative_to(bundled.DATA if is_bundled(place) else self.root)
            exists = inside and real.is_file()
        except (OSError, RuntimeError, ValueError):  # a loop of links, or an impossible name
            inside, exists = True, False
        if not inside:
            self.problems.error(
                place,
                f"{quoted(name)} is outside the source's folder; move it inside, "
                "or allow a wider folder with --root DIR",
            )
        elif not exists:
            self.problems.error(
                place, f"there is no file {quoted(name)}; names count from this file's folder"
            )
        else:
            self.paths.add(real)
        return path if exists else None

    def items_under(self, key: str, bundled_pattern: str) -> Iterator[Node]:
        """What every file lists under `key`: the user's files first, then the bundled ones."""
        for file in (*self.files, *bundled_files(bundled_pattern)):
            yield from items_of(file.get(key))
