"""Loads every source, so that all their problems are known before anything is printed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from generator.builder.discovery import find_sources
from generator.documents.common import Data
from generator.documents.loading import Loaded, Settings, load_document
from generator.problems import Place, Problems, SourceError
from generator.render.job import RenderError
from generator.render.pango import PangoMissing

PLAYERS = "-players"


def load_all(
    paths: Iterable[Path],
    settings: Settings,
    problems: Problems,
    output: Path = Path("output"),
    before_reading: Callable[[Path], None] = lambda path: None,
) -> dict[Path, Loaded]:
    """The sound sources. What is wrong with the others goes into `problems`."""
    loaded = {}
    for path, root in find_sources(paths, settings.root, problems, output):
        with reported(path, problems):
            before_reading(path)
            loaded[path] = load_document(path, replace(settings, root=root))
            problems.extend(loaded[path].warnings)
    for path in _clashing(loaded, problems):
        del loaded[path]
    return loaded


def copies_of(path: Path, document: Loaded) -> dict[str, Data]:
    """Each copy's data, by the name of its files."""
    referee, players = document.copies.referee, document.copies.players
    return {path.stem: referee} | ({} if players is None else {path.stem + PLAYERS: players})


@contextmanager
def reported(path: Path, problems: Problems) -> Iterator[None]:
    """Keeps one source's failure, even one that is our fault, from stopping the others."""
    try:
        yield
    except SourceError as error:
        problems.extend(error.problems)
    except RenderError as error:
        problems.error(error.place or Place(path), error.message)
    except PangoMissing as missing:
        problems.error(None, str(missing))
    except Exception as error:
        problems.error(
            Place(path),
            f"dicepress failed on this file ({type(error).__name__}: {error}). "
            "That is a fault in dicepress; please report it, with the file",
        )


def _clashing(loaded: dict[Path, Loaded], problems: Problems) -> set[Path]:
    writers: dict[str, Path] = {}
    clashing = set()
    for path, document in loaded.items():
        for name in copies_of(path, document):
            # Windows and macOS take names that differ only in case for one file.
            first = writers.setdefault(name.casefold(), path)
            if first != path:
                clashing |= {first, path}
                problems.error(
                    Place(path), f"this and {first} would both write {name}.pdf; rename one of them"
                )
    return clashing
