"""Prints jobs: from the cache if it can, and otherwise here or in worker processes."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from generator.builder.cache import Cache, job_key
from generator.render.finishing import Printed, finished
from generator.render.job import Job
from generator.render.workers import Workers

Result = TypeVar("Result")


class Printer:
    def __init__(self, workers: Workers | None, cache: Cache | None) -> None:
        self._workers = workers
        self._cache = cache

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return self._workers.call(function, *arguments) if self._workers else function(*arguments)

    def print(self, job: Job, formats: Collection[str], with_layout: bool = True) -> Printed:
        """Raises RenderError, or PangoMissing if it is to lay pages out and cannot."""
        with_layout = with_layout and ("pdf" in formats or "png" in formats)
        if self._cache is None or not with_layout:
            return self.call(finished, job, sorted(formats), with_layout)
        key = job_key(job, sorted(formats))
        if files := self._cache.get(key):
            return Printed(files, [])
        printed = self.call(finished, job, sorted(formats), with_layout)
        # A warning's cure, such as installing a font, may change nothing that the key is made of.
        if not printed.notices:
            self._cache.put(key, printed.files)
        return printed
