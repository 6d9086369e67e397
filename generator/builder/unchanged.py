"""Keeps loaded sources in the cache, so that one that has not changed is not rolled again.

An entry holds while each file that it was made from is the same, and no file has come into the
source's folder or left it, since that could change what a name refers to.
"""

import json
import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator import bundled
from generator.builder.cache import Cache, file_digest, folder_digest, key_of
from generator.builder.loading import Loaded, load_document
from generator.engine.streams import Seed
from generator.kinds import find_kind
from generator.kinds.kind import Copies
from generator.plain_data import Data
from generator.settings import Overrides

_MOST_FILES = 3000  # in a larger folder, listing them takes longer than loading a source
_LONGEST_ENTRY = 10_000_000  # characters; more would crowd the pages out of the cache


class CachedLoader:
    """It serves one build, in which it lists each folder once."""

    def __init__(self, output: Path) -> None:
        self._cache = Cache(output)
        self._names_in = cache(lambda root: _names_in(root, output.resolve()))
        self._bundled = folder_digest(bundled.DATA)

    def load(self, path: Path, overrides: Overrides) -> Loaded:
        """Gives what `load_document` would."""
        root = (overrides.root or path.parent).resolve()
        if (names := self._names_in(root)) is None:
            return load_document(path, overrides)
        key = key_of(self._bundled, str(root), names, str(path.absolute()), repr(overrides))
        if (files := self._cache.get(key)) and (kept := _restored(json.loads(files["loaded"]))):
            return kept
        started = time.time_ns()
        loaded = load_document(path, overrides)
        # A warning's cure may lie outside the source's files.
        if not loaded.warnings and (entry := _entry_of(loaded, started)):
            self._cache.put(key, {"loaded": entry.encode()})
        return loaded


def _names_in(root: Path, output: Path) -> list[str] | None:
    """Lists all that a folder holds, with where each link leads. Gives None if that is too much."""
    found = []
    for folder, folders, files in os.walk(root):
        folders[:] = [it for it in folders if it[0] != "." and Path(folder, it) != output]
        paths = (Path(folder, it) for it in folders + files if it[0] != ".")
        found += [f"{it} {it.readlink() if it.is_symlink() else ''}" for it in paths]
        if len(found) > _MOST_FILES:
            return None
    return sorted(found)


def _entry_of(loaded: Loaded, started: int) -> str | None:
    """Gives None if a file was saved while it was read, or if JSON would change the data."""
    data = [loaded.copies.referee, loaded.copies.players]
    with suppress(OSError):
        entry = {
            "data": data,
            "pictures": {name: str(path) for name, path in loaded.pictures.items()},
            "files": {str(path): file_digest(path) for path in loaded.paths},
            "is_secret": loaded.is_secret,
            "seeds": {str(at): [it.stated, it, [*it.purposes]] for at, it in loaded.seeds.items()},
        }
        text = json.dumps(entry)
        is_settled = all(path.stat().st_mtime_ns <= started for path in loaded.paths)
        if is_settled and len(text) <= _LONGEST_ENTRY:
            return text if repr(json.loads(text)["data"]) == repr(data) else None
    return None


def _restored(entry: Data) -> Loaded | None:
    """Gives None if one of its files has changed."""
    try:
        if any(file_digest(Path(name)) != digest for name, digest in entry["files"].items()):
            return None
    except OSError:
        return None
    copies, seeds = Copies(*entry["data"]), {}
    for name, (stated, in_force, purposes) in entry["seeds"].items():
        seeds[Path(name)] = seed = Seed(stated, in_force)
        seed.purposes.update(purposes)
    pictures = {name: Path(path) for name, path in entry["pictures"].items()}
    kind, paths = find_kind(copies.referee["kind"]), {*map(Path, entry["files"])}
    return Loaded(kind, copies, pictures, paths, [], entry["is_secret"], seeds)
