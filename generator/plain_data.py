"""Plain data: what a kind hands to its template, and what its JSON holds."""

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


# Rows of a name and a few words about it.
Listing = list[tuple[str, str]]
