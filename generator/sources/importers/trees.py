"""Builds and looks into nodes for the importers, and warns of what they leave out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of

_MOST_NAMED = 20


def tree(value: Any, place: Place) -> Node:
    """Turns text, numbers, switches, lists and dicts into nodes. A node keeps its own place."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return keyed(place, value)
    if isinstance(value, list):
        return Sequence([tree(item, place) for item in value], place)
    return Scalar(str(value).lower() if isinstance(value, bool) else str(value).strip(), place)


def keyed(place: Place, values: dict[str, Any]) -> Mapping:
    """Makes a mapping node, without the keys whose value is None, False or empty."""
    entries = []
    for key, value in values.items():
        if not (value is None or value is False or value in ("", [], {})):
            node = tree(value, place)
            entries.append(Entry(Scalar(key, node.place), node))
    return Mapping(entries, place)


def part(node: Node | None, *keys: str) -> Mapping:
    """Follows `keys` to a mapping, or gives an empty one, since exports often omit parts."""
    place = node.place if node else Place(Path())
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node if isinstance(node, Mapping) else Mapping([], place)


def parts(node: Mapping, key: str) -> list[Mapping]:
    """The mappings listed under `key`."""
    return [item for item in items_of(node.get(key)) if isinstance(item, Mapping)]


def left_out(what: str, names: Iterable[str], place: Place, problems: Problems) -> None:
    """Warns that the things in `names` are not carried over, if there are any."""
    if found := list(dict.fromkeys(names)):
        more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
        named = ", ".join(map(quoted, found[:_MOST_NAMED]))
        problems.warn(place, f"{what} are not carried over: {named}{more}")
