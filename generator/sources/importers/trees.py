"""Builds and looks into nodes, and warns of what an importer leaves out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.names import name_key, quoted
from generator.problems import Place, Problem, Problems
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


def with_changes(node: Mapping, changes: dict[str, Any], first: Iterable[str] = ()) -> Mapping:
    """Sets some keys, each in its old place if it had one. None removes a key.

    The keys in `first` are then moved to the top, in that order.
    """
    entries = {name_key(entry.key.text): entry for entry in node.entries}
    for key, value in changes.items():
        old = entries.get(name_key(key))
        label = old.key if old else Scalar(key, node.place)
        if value is None:
            entries.pop(name_key(key), None)
        else:
            entries[name_key(key)] = Entry(label, tree(value, label.place))
    leading = [entries.pop(name_key(key)) for key in first if name_key(key) in entries]
    return Mapping([*leading, *entries.values()], node.place)


def part(node: Node | None, *keys: str) -> Mapping:
    """Follows `keys` to a mapping, or gives an empty one, since exports often omit parts."""
    place = node.place if node else Place(Path())
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node if isinstance(node, Mapping) else Mapping([], place)


def parts(node: Mapping, key: str) -> list[Mapping]:
    """The mappings listed under `key`."""
    return [item for item in items_of(node.get(key)) if isinstance(item, Mapping)]


def entries_within(node: Node) -> Iterator[Entry]:
    for item in node.items if isinstance(node, Sequence) else ():
        yield from entries_within(item)
    for entry in part(node).entries:
        yield entry
        yield from entries_within(entry.value)


def texts_within(nodes: Iterable[Node]) -> Iterator[Scalar]:
    """The values that would print, which the name of a picture's file does not."""
    for node in nodes:
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Mapping):
            yield from texts_within(it.value for it in node.entries if it.key.text != "picture")
        else:
            yield from texts_within(node.items)


@dataclass(frozen=True)
class Loss(Problem):
    """A warning that the words at its line, or under one of its `names`, will not print."""

    names: frozenset[str] = frozenset()


def warn_of_loss(place: Place, message: str, problems: Problems, names: Iterable[str] = ()) -> None:
    """`names` are the keys, sheets, headings or texts that it covers, beside its own line."""
    worded = Problems()
    worded.warn(place, message)
    problems.extend(Loss(it.file, it.line, it.message, True, frozenset(names)) for it in worded)


def left_out(
    what: str, names: Iterable[str], place: Place, problems: Problems, advice: str = ""
) -> None:
    """Warns that the things in `names` are not carried over, if there are any."""
    if found := list(dict.fromkeys(names)):
        more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
        named = ", ".join(map(quoted, found[:_MOST_NAMED]))
        message = f"{what} are not carried over: {named}{more}{advice and f'; {advice}'}"
        warn_of_loss(place, message, problems, found)
