"""What to say of a key that a model lacks, or of a value that has the wrong shape."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from generator.names import name_key, nearest, quoted, suggestion
from generator.sources.models import Model, keys_of
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank

_SHAPES = {
    Scalar: "a single value",
    Sequence: "a list, each item on a line that starts with a hyphen",
    Mapping: "keys with values, written like `key: value`",
}
# YAML reads such lines as one long text.
_SLIPS = [
    (re.compile(r"[\w–-]+:[^\s/\\]"), "put a space after each colon"),
    (re.compile(r"-[^\s\d]"), "put a space after each leading hyphen"),
    (re.compile(r"\d+(?:[-–]\d+)?[.)]? +\S.* \d+"), "put a colon after each roll, like `1: Rats`"),
]


def wrong_shape(key: str, node: Node, *wanted: type) -> str:
    message = f"{key} takes {'; or '.join(_SHAPES[shape] for shape in wanted)}"
    if isinstance(node, Scalar):
        slip = next((advice for slip, advice in _SLIPS if slip.match(node.text[:200])), None)
        return f"{key}: {slip}" if slip else message
    if wanted == (Scalar,):
        mark = "starts with [" if isinstance(node, Sequence) else "holds a colon or starts with {"
        return f"{message}; if it is text that {mark}, put it in quotes"
    return message


def not_keyed(model: Any, key: str, node: Node) -> str:
    """For a value that was not written with the model's keys at all."""
    names = [
        known.name for at, known in enumerate(keys_of(model).values()) if known.required or not at
    ]
    message = wrong_shape(key, node, Mapping)
    return message.replace("key: value", f"{{{', '.join(f'{name}: ...' for name in names)}}}")


def unknown_key(model: Any, entry: Entry) -> str:
    text = entry.key.text
    names = [known.name for known in keys_of(model).values()]
    meant, holder = nearest(text, names), _holder_of(model, text)
    # A key that is spelt rightly for a part of this model is likelier astray than misspelt.
    if holder and not (meant and name_key(meant).startswith(name_key(text))):
        advice = f"it belongs under `{holder}`"
    elif not meant and (is_blank(entry.value) or (" " in text and len(text) > 12)):
        advice = "if it is part of a text that holds a comma or a colon, put that text in quotes"
    else:
        advice = suggestion(text, names)
    return f"unknown key {quoted(text)}; {advice}"


def _holder_of(model: Any, text: str) -> str | None:
    """The one key of `model` under which `text` is a key."""
    holders = [
        known.name
        for known in keys_of(model).values()
        if any(name_key(text) in keys_of(part) for part in _models_in(known.hint))
    ]
    return holders[0] if len(holders) == 1 and holders != ["tables"] else None


def _models_in(hint: Any) -> Iterator[Any]:
    if isinstance(hint, type) and issubclass(hint, Model):
        yield hint
    for argument in get_args(hint):
        yield from _models_in(argument)
