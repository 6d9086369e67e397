"""The path from sources to files: load each, render each of its copies, and write the results."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.builder.leftovers import replace_files
from generator.builder.loading import (
    Loaded,
    copies_of,
    load_all,
    load_document,
    report_notices,
    reported,
)
from generator.builder.output import named_files
from generator.builder.runner import JobRunner, job_for, open_runner
from generator.builder.unchanged import CachedLoader
from generator.problems import Place, Problems, error_at
from generator.render.job import Job
from generator.render.pages import Rendered, needs_layout
from generator.render.pango import PangoMissing
from generator.render.workers import Workers, core_count
from generator.settings import BuildSettings, Overrides

# Told how many sources are done (a long one counts in part), out of how many, and the one in hand.
Progress = Callable[[float, int, Path], None]
_LARGE_SOURCE = 50_000  # bytes; a few hundred cards


@dataclass(frozen=True)
class Built:
    source: Path
    document: Loaded
    files: list[Path]


def build_all(
    paths: Iterable[Path],
    settings: BuildSettings,
    problems: Problems,
    progress: Progress | None = None,
    on_written: Callable[[Built], None] = lambda entry: None,
) -> list[Built]:
    """Builds every sound source, and reports the others."""
    workers = Workers((settings.jobs or core_count()) if needs_layout(settings.formats) else 1)
    loaded = load_all(
        paths, settings.overrides, problems, settings.output, _loader(settings, workers)
    )
    inputs = {path for document in loaded.values() for path in document.paths}
    built = []
    with _start_rendering(loaded, settings, workers, problems, progress) as wait_for:
        for path, document in loaded.items():
            with reported(path, problems):
                copies = wait_for(path)
                notices = [notice for copy in copies.values() for notice in copy.notices]
                report_notices(path, document, notices, problems)
                if settings.strict and (notices or document.warnings):
                    continue
                files = {
                    file: content
                    for name, copy in copies.items()
                    for file, content in named_files(settings.output, name, copy.files).items()
                }
                _refuse_overwriting(path, [settings.output / name for name in files], inputs)
                written = replace_files(settings.output, path.stem, path, files, problems)
                built.append(Built(path, document, written))
                on_written(built[-1])
    return built


def _loader(settings: BuildSettings, workers: Workers) -> Callable[[Path, Overrides], Loaded]:
    is_cached = settings.cache and needs_layout(settings.formats)
    load = CachedLoader(settings.output).load if is_cached else load_document
    changed: list[Path] = []

    def warm_up_and_load(path: Path, overrides: Overrides) -> Loaded:
        _warm_up(workers, settings.output, changed, path)
        return load(path, overrides)

    return warm_up_and_load


def _warm_up(workers: Workers, output: Path, changed: list[Path], source: Path) -> None:
    """While a large source or several that have changed are read, workers can load libraries."""
    pdf = output / f"{source.stem}.pdf"
    with suppress(OSError):
        is_changed = not pdf.exists() or pdf.stat().st_mtime < source.stat().st_mtime
        if workers.count > 1 and is_changed:
            changed.append(source)
            if len(changed) > 1 or source.stat().st_size > _LARGE_SOURCE:
                workers.warm_up(len(changed))


@contextmanager
def _start_rendering(
    loaded: dict[Path, Loaded],
    settings: BuildSettings,
    workers: Workers,
    problems: Problems,
    progress: Progress | None,
) -> Iterator[Callable[[Path], dict[str, Rendered]]]:
    """Starts every copy, and gives the function that waits for one source's copies."""
    jobs = {
        path: {
            name: job_for(data, document.pictures, settings.templates)
            for name, data in copies_of(path, document).items()
        }
        for path, document in loaded.items()
    }
    done = {name: 0.0 for copies in jobs.values() for name in copies}

    def advance(path: Path, name: str, share: float) -> None:
        done[name] = max(done[name], share / len(jobs[path]))
        if progress:
            progress(sum(done.values()), len(loaded), path)

    def render(runner: JobRunner, path: Path, name: str) -> Rendered:
        job, pages = jobs[path][name], loaded[path].kind.pages
        try:
            rendered = runner.render(job, pages, settings.formats, partial(advance, path, name))
        except PangoMissing as missing:
            problems.warn(None, f"writing HTML only. {missing}")
            rendered = runner.render(job, pages, {*settings.formats, "html"} - {"pdf", "png"})
        advance(path, name, 1)
        return rendered

    def wait_for(path: Path) -> dict[str, Rendered]:
        advance(path, path.stem, 0)
        return {name: result() for name, result in results.pop(path).items()}

    at_once = _useful_threads(loaded, jobs, workers)
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(at_once)
        # The workers end first, so that after Ctrl-C no thread is left waiting for one.
        stack.callback(threads.shutdown, cancel_futures=True)
        runner = stack.enter_context(open_runner(settings, workers, is_parallel=at_once > 1))

        def start(path: Path, name: str) -> Callable[[], Rendered]:
            work = partial(render, runner, path, name)
            return threads.submit(work).result if at_once > 1 else work

        results = {path: {name: start(path, name) for name in jobs[path]} for path in jobs}
        yield wait_for


def _useful_threads(
    loaded: dict[Path, Loaded], jobs: dict[Path, dict[str, Job]], workers: Workers
) -> int:
    """A short job keeps one worker busy, and a long one any number."""
    are_long = [
        loaded[path].kind.pages.is_long(job) for path in jobs for job in jobs[path].values()
    ]
    return workers.count if any(are_long) else max(min(workers.count, len(are_long)), 1)


def _refuse_overwriting(path: Path, targets: list[Path], inputs: set[Path]) -> None:
    for target in targets:
        if target.resolve() in inputs:
            raise error_at(
                Place(path),
                f"building this would overwrite {target}; choose another folder with -o",
            )
