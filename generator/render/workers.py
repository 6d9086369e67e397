"""Runs functions in worker processes, to use every core and to contain users' templates.

Workers are plain subprocesses, so they start the same way on every system and never run the
calling program's own main module again.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import LifoQueue
from threading import Event, Thread
from typing import Any, Self, TypeVar

from generator import limits
from generator.render.job import RenderError, TemplateRunning

Result = TypeVar("Result")
_WATCH_SECONDS = 0.02


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """`call` may be used from many threads. A process starts only when no running one is free."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._all = [_Worker() for _ in range(count)]
        self._free: LifoQueue[_Worker] = LifoQueue()
        for worker in self._all:
            self._free.put(worker)

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        worker = self._free.get()
        try:
            result: Result = worker.call(function, arguments)
            return result
        finally:
            self._free.put(worker)

    def warm_up(self, count: int) -> None:
        """Starts the workers that will be called first, and has them import what layout needs."""
        for worker in self._all[-count:]:
            worker.warm_up()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._all:
            worker.close()


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._busy = False
        self._why_stopped = ""

    def warm_up(self) -> None:
        self._process = self._process or _start("warm")

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if self._closed:
            raise RenderError("the build was stopped")
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        ended = Event()
        self._busy, self._why_stopped = True, ""
        try:
            process.stdin.write(pickle.dumps((function, arguments)))
            process.stdin.flush()
            while isinstance(answer := pickle.load(process.stdout), TemplateRunning):
                ended.set()
                if answer.template:
                    ended = Event()
                    Thread(target=self._watch, args=(process, answer, ended), daemon=True).start()
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            self._process = None
            _end(process, at_once=True)
            raise RenderError(
                self._why_stopped
                or "the process that was laying out these pages died, perhaps for lack of "
                "memory; try again with --jobs 1"
            ) from error
        finally:
            self._busy = False
            ended.set()
        if isinstance(answer, Exception):
            raise answer
        return answer[0]

    def _watch(
        self, process: subprocess.Popen[bytes], running: TemplateRunning, ended: Event
    ) -> None:
        """Counts processor time, not the clock's, so a busy machine stops no sound template."""
        import psutil

        megabytes = running.data_size / 1e6
        with suppress(psutil.Error):
            watched = psutil.Process(process.pid)
            # On Windows a virtual environment's python.exe only launches the real one.
            watched = next(iter(watched.children()), watched) if os.name == "nt" else watched
            seconds = sum(watched.cpu_times()[:2]) + limits.TEMPLATE_SECONDS * (1 + 4 * megabytes)
            memory = watched.memory_info().rss + limits.TEMPLATE_BYTES * (1 + megabytes / 2)
            while not ended.wait(_WATCH_SECONDS):
                slow = sum(watched.cpu_times()[:2]) > seconds
                if slow or watched.memory_info().rss > memory:
                    self._why_stopped = (
                        f"the template {running.template} was stopped for taking too much "
                        f"{'time' if slow else 'memory'}; look for a loop that runs away, in it "
                        "or in a template that it uses"
                    )
                    watched.kill()
                    return

    def close(self) -> None:
        self._closed = True
        if self._process:
            _end(self._process, at_once=self._busy)


def _start(*arguments: str) -> subprocess.Popen[bytes]:
    # -P keeps the current folder, which may hold a stranger's files, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "generator.render.worker", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def _end(process: subprocess.Popen[bytes], at_once: bool) -> None:
    """An idle worker is left to end by itself, so that it clears its temporary files away."""
    if at_once:
        process.kill()
    with suppress(OSError), process:
        pass
