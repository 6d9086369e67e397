"""Prints jobs: from the cache if it can, and otherwise here or in worker processes."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from generator.builder.cache import Cache, MemoryCache, job_key
from generator.render.finishing import Printed, finished, printed_by
from generator.render.job import Files, Job, Notice
from generator.render.pieces import is_long, pieces_of
from generator.render.workers import Workers

Result = TypeVar("Result")
# Told what share of a job's pieces are done.
Advance = Callable[[float], None]


class Printer:
    def __init__(self, workers: Workers | None, cache: Cache | MemoryCache | None) -> None:
        self._workers = workers
        self._cache = cache

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return self._workers.call(function, *arguments) if self._workers else function(*arguments)

    def print(
        self,
        job: Job,
        formats: Collection[str],
        with_layout: bool = True,
        advance: Advance = lambda share: None,
    ) -> Printed:
        """Raises RenderError, or PangoMissing if it is to lay pages out and cannot."""
        wanted = sorted(formats)
        if not (with_layout and ("pdf" in formats or "png" in formats)):
            return self.call(printed_by, finished, job, wanted, False, [])
        return self._cached(job, wanted, lambda: self._laid_out(job, wanted, advance))

    def _laid_out(self, job: Job, formats: list[str], advance: Advance) -> Printed:
        notices: list[Notice] = []

        def run(function: Callable[[Job], Files], jobs: list[Job]) -> list[Files]:
            made = []
            for piece in self._each(partial(self._piece, function), jobs):
                made.append(piece.files)
                notices.extend(piece.notices)
                advance(len(made) / (len(jobs) + 1))  # joining them counts as one more
            return made

        pieces = pieces_of(job, run) if is_long(job) else []
        whole = self.call(printed_by, finished, job, formats, True, pieces)
        return Printed(whole.files, list(dict.fromkeys(notices + whole.notices)))

    def _each(self, function: Callable[[Job], Printed], jobs: list[Job]) -> Iterator[Printed]:
        if self._workers is None:
            yield from map(function, jobs)
            return
        threads = ThreadPoolExecutor(self._workers.count)
        try:
            yield from threads.map(function, jobs)
        finally:  # after Ctrl-C, a thread ends only when its worker has been stopped
            threads.shutdown(wait=False, cancel_futures=True)

    def _piece(self, function: Callable[[Job], Files], job: Job) -> Printed:
        return self._cached(job, function.__name__, lambda: self.call(printed_by, function, job))

    def _cached(self, job: Job, purpose: object, make: Callable[[], Printed]) -> Printed:
        if self._cache is None:
            return make()
        key = job_key(job, purpose)
        if files := self._cache.get(key):
            return Printed(files, [])
        printed = make()
        # A warning's cure, such as installing a font, may change nothing that the key is made of.
        if not printed.notices:
            self._cache.put(key, printed.files)
        return printed
