"""Builds what the preview shows, again whenever a file that it was made from changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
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

FileStates = dict[Path, tuple[int, int] | None]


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
    """One view as it was built: its pages, or the problems that stand in their place."""

    problems: list[Problem] = field(default_factory=list)
    document: Loaded | None = None
    name: str = ""
    pdf: bytes = b""
    sizes: list[tuple[float, float]] = field(default_factory=list)
    file_states: FileStates = field(default_factory=dict)

    @property
    def version(self) -> str:
        seed = self.document and self.document.copies.referee["seed"]
        return sha256(self.pdf + repr((self.problems, seed)).encode()).hexdigest()[:20]


class Previews:
    """Builds each view when it is asked for. One lock keeps layout and PDFium to one thread."""

    def __init__(
        self, path: Path, root: Path | None, templates: Path | None, runner: JobRunner
    ) -> None:
        self.path = path
        self._root = root
        self._templates = templates
        self._runner = runner
        self._previews: dict[View, Preview] = {}
        self._lock = RLock()

    def sources(self) -> dict[str, Found]:
        """Finds the sources, by the names that addresses know them by."""
        folder = self.path if self.path.is_dir() else self.path.parent
        found = find_sources([self.path], self._root, Problems())
        return {source.path.relative_to(folder).as_posix(): source for source in found}

    def preview(self, view: View) -> Preview:
        with self._lock:
            preview = self._previews.pop(view, None)
            # A source that did not load may be waiting for a file that it could not name to us.
            if (
                not preview
                or not preview.document
                or self._file_states(view, preview.document) != preview.file_states
            ):
                preview = self._build(view)
            self._previews = dict([*self._previews.items(), (view, preview)][-_PREVIEWS_KEPT:])
            return preview

    def built(self, version: str) -> Preview | None:
        with self._lock:
            return next(
                (p for p in self._previews.values() if p.pdf and p.version == version), None
            )

    def picture(self, preview: Preview, number: int) -> bytes:
        with self._lock:
            return page_image(preview.pdf, number, _PAGE_PIXELS, "PNG", compress_level=1)

    def _file_states(self, view: View, document: Loaded | None) -> FileStates:
        paths = [view.source.path, *(document.paths if document else ())]
        paths += self._templates.rglob("*") if self._templates else []
        return {path: _file_state(path) for path in paths}

    def _build(self, view: View) -> Preview:
        path, preview, problems = view.source.path, Preview(), Problems()
        before = self._file_states(view, None)  # so that a save during the build is not missed
        with reported(path, problems):
            overrides = Overrides(view.seed, view.paper, view.theme, view.source.root)
            document = preview.document = load_document(path, overrides)
            preview.file_states = self._file_states(view, document) | before
            problems.extend(document.warnings)
            preview.name, data = list(copies_of(path, document).items())[-1 if view.players else 0]
            job = job_for(data, document.pictures, self._templates)
            rendered = self._runner.render(job, document.kind.pages, ["pdf"])
            report_notices(path, document, rendered.notices, problems)
            preview.pdf = rendered.files[".pdf"]
            preview.sizes = page_sizes(preview.pdf)
        preview.problems = list(problems)
        return preview


def _file_state(path: Path) -> tuple[int, int] | None:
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
