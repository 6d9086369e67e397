"""Lets a shortcut take the place of one of WeasyPrint's functions, for one layout.

A stand-in is called with the usual function, and then that function's arguments. Any other layout,
even one on another thread, gets the usual function.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from operator import attrgetter
from typing import Any

from generator.render.pango import weasyprint

StandIns = Mapping[str, Callable[..., Any]]  # by names such as "layout.block.columns_layout"

_current: ContextVar[StandIns] = ContextVar("stand_ins")


@contextmanager
def standing_in(stand_ins: StandIns) -> Iterator[None]:
    for name in stand_ins:
        _make_replaceable(name)
    token = _current.set(stand_ins)
    try:
        yield
    finally:
        _current.reset(token)


@cache
def _make_replaceable(name: str) -> None:
    module, _, function = name.rpartition(".")
    usual = attrgetter(name)(weasyprint())

    def either(*arguments: Any, **options: Any) -> Any:
        if stand_in := _current.get({}).get(name):
            return stand_in(usual, *arguments, **options)
        return usual(*arguments, **options)

    setattr(attrgetter(module)(weasyprint()), function, either)
