"""Builds what the preview shows, again whenever a file that it was made from changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from threading import RLock

from generator.builder.cache import MemoryCache
from generator.builder.checking import copies_of, reported
from generator.builder.discovery import Found, find_sources
from generator.builder.notices import report_notices
from generator.builder.printer import Printer
from generator.documents.loading import Loaded, Settings, load_document
from generator.problems import Problem, Problems
from generator.render.job import Job
from generator.render.raster import page_image, page_sizes
from generator.render.workers import Workers, core_count

_PROOFS_KEPT = 8
_PAGE_PIXELS = 1700

Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class View:
    """What the controls ask for. None leaves a setting to the source."""

    source: Found
    seed: int | None
    paper: str | None
    theme: str | None
    players: bool


@dataclass
class Proof:
    """One view as it was built: its pages, or the problems that stand in their place."""

    problems: list[Problem] = field(default_factory=list)
    document: Loaded | None = None
    name: str = ""
    pdf: bytes = b""
    sizes: list[tuple[float, float]] = field(default_factory=list)
    stamps: Stamps = field(default_factory=dict)

    @property
    def version(self) -> str:
        seed = self.document and self.document.copies.referee["seed"]
        return sha256(self.pdf + repr((self.problems, seed)).encode()).hexdigest()[:20]


class Studio:
    """Safe to share between threads; neither layout nor PDFium may run in two at once."""

    def __init__(
        self, path: Path, root: Path | None, templates: Path | None, printer: Printer
    ) -> None:
        self.path = path
        self._root = root
        self._templates = templates
        self._printer = printer
        self._proofs: dict[View, Proof] = {}
        self._lock = RLock()

    def sources(self) -> dict[str, Found]:
        """By the names that addresses know them by."""
        folder = self.path if self.path.is_dir() else self.path.parent
        found = find_sources([self.path], self._root, Problems())
        return {source.path.relative_to(folder).as_posix(): source for source in found}

    def proof(self, view: View) -> Proof:
        with self._lock:
            proof = self._proofs.pop(view, None)
            # A source that did not load may be waiting for a file that it could not name to us.
            if (
                not proof
                or not proof.document
                or self._stamps(view, proof.document) != proof.stamps
            ):
                proof = self._build(view)
            self._proofs = dict([*self._proofs.items(), (view, proof)][-_PROOFS_KEPT:])
            return proof

    def built(self, version: str) -> Proof | None:
        with self._lock:
            return next((p for p in self._proofs.values() if p.pdf and p.version == version), None)

    def picture(self, proof: Proof, number: int) -> bytes:
        with self._lock:
            return page_image(proof.pdf, number, _PAGE_PIXELS, "PNG", compress_level=1)

    def _stamps(self, view: View, document: Loaded | None) -> Stamps:
        paths = [view.source.path, *(document.paths if document else ())]
        paths += self._templates.rglob("*") if self._templates else []
        return {path: _stamp(path) for path in paths}

    def _build(self, view: View) -> Proof:
        path, proof, problems = view.source.path, Proof(), Problems()
        before = self._stamps(view, None)  # so that a save during the build is not missed
        with reported(path, problems):
            settings = Settings(view.seed, view.paper, view.theme, view.source.root)
            document = proof.document = load_document(path, settings)
            proof.stamps = self._stamps(view, document) | before
            problems.extend(document.warnings)
            proof.name, data = list(copies_of(path, document).items())[-1 if view.players else 0]
            printed = self._printer.print(
                Job(data, document.pictures, templates=self._templates), ["pdf"]
            )
            report_notices(path, document, printed.notices, problems)
            proof.pdf = printed.files[".pdf"]
            proof.sizes = page_sizes(proof.pdf)
        proof.problems = list(problems)
        return proof


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@contextmanager
def open_studio(path: Path, root: Path | None, templates: Path | None) -> Iterator[Studio]:
    """Layout runs in a worker, so that no template or source can take the server down."""
    with Workers(core_count()) as workers:
        yield Studio(path, root, templates, Printer(workers, MemoryCache()))
