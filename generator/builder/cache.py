"""Keeps printed files, keyed by everything that went into them, so a rebuild skips the work."""

import hashlib
import json
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

import generator
from generator import bundled, limits
from generator.builder.output import write_files
from generator.problems import SourceError
from generator.render.job import Job

FOLDER_NAME = ".cache"
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "babel",
    "jinja2",
    "markdown_it",
    "pikepdf",
    "pypdfium2",
    "uharfbuzz",
    "PIL",
    "fontpkg_abril_fatface",
    "fontpkg_alegreya_sans",
    "fontpkg_alfa_slab_one",
    "fontpkg_caveat",
    "fontpkg_cinzel",
    "fontpkg_dancing_script",
    "fontpkg_eb_garamond",
    "fontpkg_fira_sans_condensed",
    "manimgx_fonts",
)


def job_key(job: Job, *more: object) -> str:
    """Makes a key that changes with the data, pictures, templates, our code and the libraries."""
    own_templates = folder_digest(job.templates) if job.templates else ""
    pictures = {name: file_digest(path) for name, path in job.pictures.items()}
    return key_of(own_templates, pictures, job.data, more)


def key_of(*parts: object) -> str:
    return sha256(json.dumps((_installation(), parts)).encode()).hexdigest()


@cache
def _installation() -> str:
    # When a library was installed tells its version without the cost of importing it.
    specs = (find_spec(name) for name in _LIBRARIES)
    installed = [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]
    code = folder_digest(Path(generator.__file__).parent, "*.py")
    files = [folder_digest(folder) for folder in (bundled.TEMPLATES, bundled.LANGUAGES)]
    return f"{sys.version} {installed} {code} {files}"


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def folder_digest(folder: Path, pattern: str = "*") -> str:
    digest = sha256()
    for path in sorted(folder.rglob(pattern)):
        name = path.relative_to(folder).as_posix()
        if not name.startswith(".") and path.is_file():
            digest.update((name + file_digest(path)).encode(errors="replace"))
    return digest.hexdigest()


class Cache:
    """A cache in the output folder, the only place a build writes to. It never fails a build."""

    def __init__(self, output: Path) -> None:
        self._folder = output / FOLDER_NAME

    def get(self, key: str) -> dict[str, bytes] | None:
        path = self._folder / f"{key}.zip"
        try:
            if path.is_symlink() or self._folder.is_symlink():
                return None
            content = path.read_bytes()
            if sha256(content[:-32]).digest() != content[-32:]:
                return None
            path.touch()  # pruning spares what was used last
        except OSError:
            return None
        with ZipFile(BytesIO(content[:-32])) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def put(self, key: str, files: dict[str, bytes]) -> None:
        packed = BytesIO()
        with ZipFile(packed, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        body = packed.getvalue()
        if not self._folder.is_symlink():
            with suppress(SourceError):
                write_files(self._folder, {f"{key}.zip": body + sha256(body).digest()})

    def prune(self) -> None:
        """Drops the entries that were used longest ago, until the rest fit the limit."""
        with suppress(OSError):
            entries = [] if self._folder.is_symlink() else self._folder.glob("?" * 64 + ".zip")
            room = limits.CACHE_BYTES
            for path in sorted(entries, key=lambda path: path.stat().st_mtime, reverse=True):
                room -= path.stat().st_size
                if room < 0:
                    path.unlink()


class MemoryCache:
    """A cache for the preview, which writes no file."""

    def __init__(self) -> None:
        self._entries: dict[str, dict[str, bytes]] = {}  # the one used last is last
        self._lock = Lock()

    def get(self, key: str) -> dict[str, bytes] | None:
        if files := self._entries.get(key):
            self.put(key, files)
        return files

    def put(self, key: str, files: dict[str, bytes]) -> None:
        with self._lock:
            self._entries.pop(key, None)
            self._entries[key] = files
            room = limits.CACHE_BYTES
            for each, kept in reversed(list(self._entries.items())):
                room -= sum(map(len, kept.values()))
                if room < 0:
                    del self._entries[each]
