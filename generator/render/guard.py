"""Lets a worker's parent know while a user's template runs, so that it can stop a runaway."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Running(NamedTuple):
    """`template` is empty once it has ended. `data_size` is the length of its data as text."""

    template: str
    data_size: int = 0


listeners: list[Callable[[Running], None]] = []


@contextmanager
def guarded(template: str, data: object) -> Iterator[None]:
    for listener in listeners:
        listener(Running(template, len(repr(data))))
    try:
        yield
    finally:
        for listener in listeners:
            listener(Running(""))
