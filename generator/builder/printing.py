"""Builds sources into files."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator.builder.checking import PLAYERS, load_all, reported
from generator.builder.output import write_files
from generator.documents.common import Data
from generator.documents.loading import Loaded, Settings
from generator.problems import Place, Problems, error_at
from generator.render.job import Job, RenderError
from generator.render.pango import PangoMissing, weasyprint
from generator.render.press import print_job
from generator.sources.text import decode, read_bytes

# Told how many sources are done, out of how many, and which one is next.
Progress = Callable[[int, int, Path], None]


@dataclass(frozen=True)
class Order:
    """What to make, and where."""

    output: Path
    formats: Collection[str]
    settings: Settings = field(default_factory=Settings)
    strict: bool = False


@dataclass(frozen=True)
class Built:
    source: Path
    data: Data
    files: list[Path]


def build_all(
    paths: Iterable[Path], order: Order, problems: Problems, progress: Progress | None = None
) -> list[Built]:
    """Builds every sound source, and reports the others."""
    loaded = load_all(paths, order.settings, problems)
    formats = set(order.formats)
    with_layout = bool(loaded and formats & {"pdf", "png"})
    if with_layout:
        try:
            weasyprint()
        except PangoMissing as missing:
            problems.warn(None, f"writing HTML only. {missing}")
            formats, with_layout = formats | {"html"}, False
    inputs = {path for document in loaded.values() for path in document.paths}
    built = []
    for done, (path, document) in enumerate(loaded.items()):
        if progress:
            progress(done, len(loaded), path)
        with reported(path, problems):
            warnings = Problems()
            warnings.extend(document.warnings)
            files = _print_copies(path, document, formats, with_layout, warnings)
            problems.extend(warnings)
            if not (order.strict and list(warnings)):
                _refuse_overwriting(path, [order.output / name for name in files], inputs)
                built.append(Built(path, document.copies.referee, write_files(order.output, files)))
    return built


def _print_copies(
    path: Path, document: Loaded, formats: set[str], with_layout: bool, warnings: Problems
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name, data in (("", document.copies.referee), (PLAYERS, document.copies.players)):
        if data is None:
            continue
        job = Job(data, document.pictures)
        try:
            printed = print_job(job, formats, with_layout)
        except RenderError as error:
            raise error_at(Place(path), str(error)) from error
        files |= {path.stem + name + ending: content for ending, content in printed.items()}
        text = decode(read_bytes(path), path) if job.notices else ""
        for message, about in dict.fromkeys(job.notices):
            warnings.warn(Place(path, text.count("\n", 0, max(text.find(about), 0)) + 1), message)
    return files


def _refuse_overwriting(path: Path, targets: list[Path], inputs: set[Path]) -> None:
    for target in targets:
        if target.resolve() in inputs:
            raise error_at(
                Place(path),
                f"building this would overwrite {target}; choose another folder with -o",
            )
