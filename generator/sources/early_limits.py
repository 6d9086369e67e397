"""Refuses an oversized file by counting its punctuation, since parsing it would take seconds.

These counts are rough. The readers count exactly, and catch what slips past.
"""

import json
import re
from itertools import islice
from pathlib import Path

from generator import limits
from generator.problems import Place
from generator.sources.nodes import MOST_VALUES, too_many, too_many_cards

_UNITS = re.compile(r"(?mi)^units: *+(?:#.*+)?\n(?: *+(?:#.*+)?\n)*+( *+)- ")
_NEXT_KEY = re.compile(r"\n[^\s#-]")


def check_json(text: str, path: Path) -> None:
    if text.count(",") > MOST_VALUES:
        raise too_many(Place(path))
    if text.count("{") > limits.CARDS and _named_records(text) > limits.CARDS:
        raise too_many_cards(Place(path))


def _named_records(text: str) -> int:
    """How many objects with a name the outermost list holds. None of them is kept."""
    try:
        outermost = json.loads(
            text, object_pairs_hook=lambda pairs: any(key.lower() == "name" for key, _ in pairs)
        )
    except (ValueError, RecursionError):
        return 0
    return sum(item is True for item in outermost) if isinstance(outermost, list) else 0


def check_yaml(text: str, path: Path) -> None:
    pairs, items = text.count(": ") + text.count(":\n"), text.count("- ")
    if items + pairs + max(pairs, text.count(",")) > MOST_VALUES:
        raise too_many(Place(path))
    if items > limits.CARDS and (units := _UNITS.search(text)):
        end = _NEXT_KEY.search(text, units.end())
        starts = re.compile(rf"\n{units[1]}- ").finditer(
            text, units.start(), end.start() if end else len(text)
        )
        if extra := next(islice(starts, limits.CARDS, None), None):
            raise too_many_cards(Place(path, text.count("\n", 0, extra.end()) + 1))
