"""Times whole processes, on Linux or macOS."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = list[str | Path]

# Users have compiled modules, even if this shell is set to keep none.
_ENVIRONMENT = {key: text for key, text in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


def timed(*commands: Command) -> Cost:
    """One after another. Raises CalledProcessError."""
    start, peak = time.perf_counter(), 0
    for command in commands:
        process = subprocess.Popen(
            command, env=_ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        peak = max(peak, usage.ru_maxrss)
    return Cost(time.perf_counter() - start, peak * _MEMORY_UNIT / 1e6)


def largest_process() -> float:
    """Gives the megabytes of this process or, if more, of a child that has ended."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return max(usage.ru_maxrss for usage in usages) * _MEMORY_UNIT / 1e6


def medians(trials: Mapping[str, Callable[[], Cost]], runs: int) -> dict[str, Cost]:
    """The trials take turns, so that a busy spell falls on all alike."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(runs)]
    return {
        name: Cost(
            median(costs[name].seconds for costs in rounds),
            max(costs[name].megabytes for costs in rounds),
        )
        for name in trials
    }
