"""Keeps Python's garbage collector out of work that it would only slow."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS = 600_000  # more than a piece of a document makes; under 100 MB


@contextmanager
def deferred_collection() -> Iterator[None]:
    """Imports and layout make many objects and free few, so garbage is sought when they end."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS, 1, 1)
    try:
        yield
    finally:
        gc.set_threshold(*before)
