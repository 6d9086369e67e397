"""The kinds of document. Each is a package that holds all that is particular to it.

A package declares its kind in one descriptor, `KIND`. Other kinds may use only the names that it
lists in `__all__`.
"""

from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import TYPE_CHECKING

from generator.engine.numbers import capitalised
from generator.settings import KINDS

if TYPE_CHECKING:
    from jinja2 import Environment

    from generator.kinds.kind import Kind

__all__ = ["KINDS", "add_template_helpers", "find_kind"]


def find_kind(name: str) -> "Kind":
    """A kind is imported on demand, so that a build pays only for the kinds that it holds."""
    kind: Kind = import_module(f"generator.kinds.{name}").KIND
    return kind


def add_template_helpers(jinja: "Environment") -> None:
    """Every template gets every kind's helpers, since a user's may import the parts of any."""
    jinja.globals["dicepress"] = _TemplateHelpers()
    jinja.filters["capitalised"] = capitalised
    # Calendar templates that users have copied out call these two as filters.
    jinja.filters["by_dozen"] = lambda months: _helpers_of("calendar").by_dozen(months)
    jinja.filters["by_year"] = lambda months: _helpers_of("calendar").by_year(months)


class _TemplateHelpers:
    """Answers `dicepress.KIND.NAME` in a template."""

    def __getattr__(self, kind: str) -> SimpleNamespace:
        if kind not in KINDS:
            raise AttributeError(kind)
        return _helpers_of(kind)


@cache
def _helpers_of(kind: str) -> SimpleNamespace:
    return SimpleNamespace(**find_kind(kind).helpers)
