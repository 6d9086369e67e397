"""Builds what the preview shows, again whenever a file that it was made from changes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import RLock

from generator.builder.cache import MemoryCache
from generator.builder.discovery import Found, find_sources
from generator.builder.loading import Loaded, copies_of, load_document, report_notices, reported
from generator.builder.runner import JobRunner, job_for
from generator.problems import Problem, Problems
from generator.render.pictures import page_image, page_sizes
from generator.render.workers import Workers, core_count
from generator.settings import Overrides

_PREVIEWS_KEPT = 8
_PAGE_PIXELS = 1700

FileState = tuple[int, int] | None
FileStates = dict[Path, FileState]


@dataclass(frozen=True)
class View:
    """What the controls ask for. None leaves a setting to the source."""

    source: Found
    seed: int | None
    paper: str | None
    theme: str | None
    players: bool


@dataclass
class Preview:
    """One view as it was built. It has no pages after an error, nor for players if it is secret."""

    problems: list[Problem] = field(default_factory=list)
    document: Loaded | None = None
    name: str = ""
    pdf: bytes = b""
    sizes: list[tuple[float, float]] = field(default_factory=list)
    file_states: FileStates = field(default_factory=dict)

    @property
    def has_failed(self) -> bool:
        return any(not problem.is_warning for problem in self.problems)

    @cached_property
    def version(self) -> str:
        seeds = self.document and [(seed, seed.stated) for seed in self.document.seeds.values()]
        return sha256(self.pdf + repr((self.name, self.problems, seeds)).encode()).hexdigest()[:20]


class OutdatedError(Exception):
    """A view was wanted at once, but has to be built first."""


class Previews:
    """Builds each view when it is asked for. One lock keeps layout and PDFium to one thread."""

    def __init__(
        self, path: Path, root: Path | None, templates: Path | None, runner: JobRunner
    ) -> None:
        self.path = path
        self.is_folder = path.is_dir()
        self.folder = path if self.is_folder else path.parent
        self._root = root
        self._templates = templates
        self._runner = runner
        self._sources_seen: dict[str, Found] = {}
        self._previews: dict[View, Preview] = {}
        # By the source, and whether the players' copy was asked for.
        self._last_good: dict[tuple[Found, bool], Preview] = {}
        self._lock = RLock()

    def sources(self) -> dict[str, Found]:
        """Finds the sources, by the names that addresses know them by."""
        found = find_sources([self.path], self._root, Problems())
        named = {source.path.relative_to(self.folder).as_posix(): source for source in found}
        self._sources_seen |= named
        return named

    def source(self, name: str) -> Found | None:
        """Finds one source. It stays one while it is missing, as some editors make it at a save."""
        seen = self._sources_seen.get(name)
        if seen and seen.path.resolve().is_relative_to(seen.root.resolve()):
            return seen
        return self.sources().get(name)

    def is_outdated(self, view: View) -> bool:
        """Whether the view has to be built. It answers at once, even during a build."""
        preview = self._previews.get(view)
        return not preview or self._file_states(preview.file_states) != preview.file_states

    def preview(self, view: View, at_once: bool = False) -> Preview:
        if at_once and self.is_outdated(view):
            raise OutdatedError
        with self._lock:
            is_outdated = self.is_outdated(view)  # a file may have been saved during the wait
            if at_once and is_outdated:
                raise OutdatedError
            preview = self._previews.get(view)
            # A source that did not load may be waiting for a file that it could not name to us.
            if not preview or not preview.document or is_outdated:
                preview = self._build(view, preview.file_states if preview else ())
            others = [item for item in self._previews.items() if item[0] != view]
            self._previews = dict([*others, (view, preview)][-_PREVIEWS_KEPT:])
            if not preview.has_failed:
                self._keep_as_last_good(view, preview)
            return preview

    def last_good(self, view: View) -> Preview | None:
        """Gives what to show while a view has an error, which is never the other copy."""
        return self._last_good.get((view.source, view.players))

    def built(self, version: str) -> Preview | None:
        kept = (*self._previews.values(), *self._last_good.values())
        return next((p for p in kept if p.pdf and p.version == version), None)

    def picture(self, preview: Preview, number: int) -> bytes:
        with self._lock:
            return page_image(preview.pdf, number, _PAGE_PIXELS, "PNG", compress_level=1)

    def _keep_as_last_good(self, view: View, preview: Preview) -> None:
        # The other copy of an older file may show what has since been made secret.
        others = [
            ((source, players), kept)
            for (source, players), kept in self._last_good.items()
            if source != view.source
            or (players != view.players and kept.file_states == preview.file_states)
        ]
        self._last_good = dict([*others, ((view.source, view.players), preview)][-_PREVIEWS_KEPT:])

    def _file_states(self, paths: Iterable[Path]) -> FileStates:
        templates = self._templates.rglob("*") if self._templates else ()
        return {path: file_state(path) for path in (*paths, *templates)}

    def _build(self, view: View, known_paths: Iterable[Path]) -> Preview:
        path, problems = view.source.path, Problems()
        before = self._file_states([path, *known_paths])  # so that no save meanwhile is missed
        preview = Preview(file_states=before)
        with reported(path, problems):
            overrides = Overrides(view.seed, view.paper, view.theme, view.source.root)
            document = preview.document = load_document(path, overrides)
            after = self._file_states([path, *document.paths])
            preview.file_states = {file: before.get(file, state) for file, state in after.items()}
            problems.extend(document.warnings)
            if not (view.players and document.is_secret):
                copies = list(copies_of(path, document).items())
                preview.name, data = copies[-1 if view.players else 0]
                job = job_for(data, document.pictures, self._templates)
                rendered = self._runner.render(job, document.kind.pages, ["pdf"])
                report_notices(path, document, rendered.notices, problems)
                preview.sizes = page_sizes(rendered.files[".pdf"])
                preview.pdf = rendered.files[".pdf"]
        preview.problems = list(problems)
        return preview


def file_state(path: Path) -> FileState:
    """Gives something that changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@contextmanager
def open_previews(path: Path, root: Path | None, templates: Path | None) -> Iterator[Previews]:
    """Starts the previews. Layout runs in workers, so no source can take the server down."""
    with Workers(core_count()) as workers:
        yield Previews(path, root, templates, JobRunner(workers, MemoryCache()))
