"""Builds sources into files."""

from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generator.builder.cache import Cache
from generator.builder.checking import copies_of, load_all, reported
from generator.builder.notices import report_notices
from generator.builder.output import write_files
from generator.builder.printer import Advance, Printer
from generator.documents.loading import Loaded, Settings
from generator.problems import Place, Problems, error_at
from generator.render.finishing import Printed
from generator.render.job import Job
from generator.render.pango import PangoMissing
from generator.render.pieces import is_long
from generator.render.workers import Workers, core_count

# Told how many sources are done (a long one counts in part), out of how many, and the one in hand.
Progress = Callable[[float, int, Path], None]

_LARGE_SOURCE = 50_000  # bytes; a few hundred cards


@dataclass(frozen=True)
class Order:
    """What to make, where, and how."""

    output: Path
    formats: Collection[str]
    settings: Settings = field(default_factory=Settings)
    strict: bool = False
    templates: Path | None = None
    jobs: int | None = None  # one for each core
    cache: bool = True


@dataclass(frozen=True)
class Built:
    source: Path
    document: Loaded
    files: list[Path]


def build_all(
    paths: Iterable[Path], order: Order, problems: Problems, progress: Progress | None = None
) -> list[Built]:
    """Builds every sound source, and reports the others."""
    lays_out = bool({"pdf", "png"} & set(order.formats))
    workers = Workers((order.jobs or core_count()) if lays_out else 1)
    loaded = load_all(
        paths, order.settings, problems, order.output, partial(_warm_up, workers, order)
    )
    inputs = {path for document in loaded.values() for path in document.paths}
    jobs = {
        path: {
            name: Job(data, document.pictures, templates=order.templates)
            for name, data in copies_of(path, document).items()
        }
        for path, document in loaded.items()
    }
    built = []
    done = {name: 0.0 for copies in jobs.values() for name in copies}

    def advance(path: Path, name: str, share: float) -> None:
        done[name] = max(done[name], share / len(jobs[path]))
        if progress:
            progress(sum(done.values()), len(loaded), path)

    all_jobs = [job for path in jobs for job in jobs[path].values()]
    with _printing(order, workers, all_jobs, problems) as start:
        started = {
            path: {name: start(job, partial(advance, path, name)) for name, job in copies.items()}
            for path, copies in jobs.items()
        }
        for path, document in loaded.items():
            advance(path, path.stem, 0)
            with reported(path, problems):
                copies = {name: result() for name, result in started.pop(path).items()}
                notices = [notice for copy in copies.values() for notice in copy.notices]
                report_notices(path, document, notices, problems)
                if order.strict and (notices or document.warnings):
                    continue
                files = {
                    name + ending: content
                    for name, copy in copies.items()
                    for ending, content in copy.files.items()
                }
                _refuse_overwriting(path, [order.output / name for name in files], inputs)
                built.append(Built(path, document, write_files(order.output, files)))
    return built


def _warm_up(workers: Workers, order: Order, source: Path) -> None:
    """While a large source that has changed is read, a worker can load its libraries."""
    pdf = order.output / f"{source.stem}.pdf"
    with suppress(OSError):
        is_changed = not pdf.exists() or pdf.stat().st_mtime < source.stat().st_mtime
        if workers.count > 1 and is_changed and source.stat().st_size > _LARGE_SOURCE:
            workers.warm_up()


@contextmanager
def open_printer(order: Order, workers: Workers, is_parallel: bool) -> Iterator[Printer]:
    """A user's templates always run in a worker, where they can be stopped."""
    cache = Cache(order.output) if order.cache else None
    with workers:
        yield Printer(workers if is_parallel or order.templates else None, cache)
    if cache:
        cache.prune()


@contextmanager
def _printing(
    order: Order, workers: Workers, all_jobs: list[Job], problems: Problems
) -> Iterator[Callable[[Job, Advance], Callable[[], Printed]]]:
    """A function that starts a job, and gives the function that waits for its result."""
    jobs = workers.count
    if not any(map(is_long, all_jobs)):
        jobs = max(min(jobs, len(all_jobs)), 1)
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(jobs)
        # The workers end first, so that after Ctrl-C no thread is left waiting for one.
        stack.callback(threads.shutdown, cancel_futures=True)
        printer = stack.enter_context(open_printer(order, workers, jobs > 1))

        def print_job(job: Job, advance: Advance) -> Printed:
            try:
                printed = printer.print(job, order.formats, advance=advance)
            except PangoMissing as missing:
                problems.warn(None, f"writing HTML only. {missing}")
                printed = printer.print(job, {*order.formats, "html"}, with_layout=False)
            advance(1)
            return printed

        def start(job: Job, advance: Advance) -> Callable[[], Printed]:
            work = partial(print_job, job, advance)
            return threads.submit(work).result if jobs > 1 else work

        yield start


def _refuse_overwriting(path: Path, targets: list[Path], inputs: set[Path]) -> None:
    for target in targets:
        if target.resolve() in inputs:
            raise error_at(
                Place(path),
                f"building this would overwrite {target}; choose another folder with -o",
            )
