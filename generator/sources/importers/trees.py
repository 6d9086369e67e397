"""Makes nodes from what an importer has found, and names what it had to leave out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of

_MOST_NAMED = 20


def tree(value: Any, place: Place) -> Node:
    """Text, numbers, switches, lists and dicts as nodes. A node in them keeps its own place."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return keyed(place, value)
    if isinstance(value, list):
        return Sequence([tree(item, place) for item in value], place)
    return Scalar(str(value).lower() if isinstance(value, bool) else str(value).strip(), place)


def keyed(place: Place, values: dict[str, Any]) -> Mapping:
    """A mapping without the keys that have nothing to say."""
    entries = []
    for key, value in values.items():
        if not (value is None or value is False or value in ("", [], {})):
            node = tree(value, place)
            entries.append(Entry(Scalar(key, node.place), node))
    return Mapping(entries, place)


def part(node: Node | None, *keys: str) -> Mapping:
    """The mapping at the end of `keys`, or an empty one: other tools leave out what they like."""
    place = node.place if node else Place(Path())
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node if isinstance(node, Mapping) else Mapping([], place)


def parts(node: Mapping, key: str) -> list[Mapping]:
    """The mappings listed under `key`."""
    return [item for item in items_of(node.get(key)) if isinstance(item, Mapping)]


def left_out(sort: str, names: Iterable[str], place: Place, problems: Problems) -> None:
    if found := list(dict.fromkeys(names)):
        more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
        named = ", ".join(map(quoted, found[:_MOST_NAMED]))
        problems.warn(place, f"{sort} are not carried over: {named}{more}")
