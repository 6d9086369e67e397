"""Plain data: what a kind hands to its template, and what its JSON holds."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

# Strings, numbers, switches, None, lists and dicts. A Fraction becomes a JSON number.
Data = dict[str, Any]


def plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else float(value)
    return value


def with_texts_changed(value: Any, change: Callable[[str], str]) -> Any:
    """Gives a copy of plain data in which `change` has been applied to every string."""
    if isinstance(value, dict):
        return {key: with_texts_changed(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [with_texts_changed(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif isinstance(value, str):
        yield value


# Rows of a name and a few words about it.
Listing = list[tuple[str, str]]
