"""Runs jobs: from the cache if it can, and otherwise here or in worker processes."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from generator.builder.cache import Cache, MemoryCache, job_key
from generator.kinds import add_template_helpers
from generator.language import speaking
from generator.plain_data import Data
from generator.render.job import Files, Job, Notice
from generator.render.pages import Pages, Rendered, needs_layout, render_job, with_notices
from generator.render.workers import Workers
from generator.settings import BuildSettings

Result = TypeVar("Result")


def job_for(data: Data, pictures: dict[str, Path], templates: Path | None) -> Job:
    return Job(data, pictures, templates, add_template_helpers)


class JobRunner:
    """Without workers it renders in this process, and without a cache always afresh."""

    def __init__(self, workers: Workers | None, cache: Cache | MemoryCache | None) -> None:
        self._workers = workers
        self._cache = cache

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return self._workers.call(function, *arguments) if self._workers else function(*arguments)

    def render(
        self,
        job: Job,
        pages: type[Pages],
        formats: Collection[str],
        advance: Callable[[float], None] = lambda share: None,
    ) -> Rendered:
        """Makes a job's files, first laying out its pieces if it is long.

        `advance` is told what share of those are done. Raises RenderError, or PangoMissing if it is
        to lay pages out and cannot.
        """
        wanted = sorted(formats)
        if not needs_layout(formats):
            return self.call(with_notices, render_job, job, pages, wanted, [])
        notices: list[Notice] = []

        def run(function: Callable[[Job], Files], jobs: list[Job]) -> list[Files]:
            made = []
            for piece in self._map_over_workers(partial(self._lay_out_piece, function), jobs):
                made.append(piece.files)
                notices.extend(piece.notices)
                advance(len(made) / (len(jobs) + 1))  # joining them counts as one more
            return made

        def render_afresh() -> Rendered:
            with speaking(job.language):
                pieces = pages.lay_out_pieces(job, run) if pages.is_long(job) else []
            whole = self.call(with_notices, render_job, job, pages, wanted, pieces)
            return Rendered(whole.files, list(dict.fromkeys(notices + whole.notices)))

        return self._cached(job, wanted, render_afresh)

    def _map_over_workers(
        self, function: Callable[[Job], Rendered], jobs: list[Job]
    ) -> Iterator[Rendered]:
        if self._workers is None:
            yield from map(function, jobs)
            return
        threads = ThreadPoolExecutor(self._workers.count)
        try:
            yield from threads.map(function, jobs)
        finally:  # after Ctrl-C, a thread ends only when its worker has been stopped
            threads.shutdown(wait=False, cancel_futures=True)

    def _lay_out_piece(self, function: Callable[[Job], Files], job: Job) -> Rendered:
        return self._cached(job, function.__name__, lambda: self.call(with_notices, function, job))

    def _cached(self, job: Job, purpose: object, make: Callable[[], Rendered]) -> Rendered:
        if self._cache is None:
            return make()
        key = job_key(job, purpose)
        if files := self._cache.get(key):
            return Rendered(files, [])
        rendered = make()
        # A warning's cure, such as installing a font, may change nothing that the key is made of.
        if not rendered.notices:
            self._cache.put(key, rendered.files)
        return rendered


@contextmanager
def open_runner(
    settings: BuildSettings, workers: Workers, is_parallel: bool
) -> Iterator[JobRunner]:
    """Gives a build's runner. A user's templates run in a worker, where they can be stopped."""
    cache = Cache(settings.output) if settings.cache else None
    with workers:
        yield JobRunner(workers if is_parallel or settings.templates else None, cache)
    if cache:
        cache.prune()
