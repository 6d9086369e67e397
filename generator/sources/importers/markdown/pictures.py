"""Finds a page's pictures, which Obsidian and web sites name by less than their paths."""

import os
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.names import nearest_file
from generator.problems import Place
from generator.sources.assets import look_for, picture_fault, size_fault
from generator.sources.importers.links import Links
from generator.sources.nodes import Node, Scalar

_MISSING = "put them in this page's folder, or name a wider folder with --root DIR"
_MOST_SUGGESTIONS = 30  # each looks through a folder
_MOST_FOLDERS = 2000  # a page may lie in a folder that holds everything its owner has


class Pictures:
    def __init__(self, page: Path, root: Path | None, links: Links) -> None:
        self._folder = page.parent.resolve()
        self._root = (root or page.parent).resolve()
        self._links = links
        self._found: dict[str, str | None] = {}

    def find(self, address: str, place: Place) -> str | None:
        """Gives a picture's path from the page, or notes why it is left out and gives None."""
        if address not in self._found:
            self._found[address] = self._search(address, place)
        return self._found[address]

    def named_by(self, value: Node | None) -> str | None:
        """Finds the picture that a key names, as `map.png` or as `[[map.png|300]]`."""
        name = value.text.strip("![]").partition("|")[0] if isinstance(value, Scalar) else ""
        return self.find(name, value.place) if value and name else None

    def _search(self, address: str, place: Place) -> str | None:
        name = unquote(address.partition("#")[0].partition("?")[0]).replace("\\", "/").strip()
        parts = PurePosixPath(name.casefold()).parts
        candidates = [] if "//" in name or ":" in name else [self._folder / name.lstrip("/")]
        if not any(map(self._is_readable, candidates)) and parts:
            # The more folders a path shares with the address, the likelier it is.
            candidates = sorted(
                self._by_name.get(parts[-1], []),
                key=lambda path: (-len({*parts} & {*map(str.casefold, path.parts)}), path),
            )
        path = next(filter(self._is_readable, candidates), None)
        file = PurePosixPath(name).name or name
        if path is None and "//" in name:
            advice = "to print one, save it beside this page under that name"
            self._links.leave_out("pictures on the web", file, place, advice)
        elif path is None:
            meant = (
                nearest_file(self._folder / file) if len(self._found) < _MOST_SUGGESTIONS else None
            )
            advice = f'did you mean "{meant.name}"?' if meant else _MISSING
            self._links.leave_out("missing pictures", file, place, advice)
        elif size_fault(path) or picture_fault(path):
            self._links.leave_out("pictures that are too large or unreadable", name, place)
        else:
            return Path(os.path.relpath(path, self._folder)).as_posix()
        return None

    def _is_readable(self, path: Path) -> bool:
        return look_for(path, self._root)[2]

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder, inner, names in islice(os.walk(self._root), _MOST_FOLDERS):
            inner[:] = sorted(name for name in inner if not name.startswith((".", "node_modules")))
            for name in names:
                found.setdefault(name.casefold(), []).append(Path(folder, name))
        return found
