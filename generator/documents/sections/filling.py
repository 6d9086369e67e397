"""Fills a game's figures into the text of a bundled section."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from generator.documents.context import Context
from generator.documents.figures import topic_modules
from generator.names import name_key
from generator.rules.numbers import listed, number_text, percent_text, signed_text
from generator.rules.rpg import money

_BLANK = re.compile(r"\{([\w.-]+)(?:\|([\w /-]+))?\}")
BOX = "☐"  # prints as a box to tick
_MOST_BOXES = 30
_STYLES: dict[str, Callable[[Any], str]] = {
    "boxes": lambda count: BOX * min(count, _MOST_BOXES),
    "signed": signed_text,
    "percent": lambda chance: percent_text(chance, places=0),
    "or": lambda words: listed([str(word) for word in words], "or"),
}
_NOTHING = "—"
# A table's rows, whose cells are anything that `Filler.written` can write.
Rows = list[list[object]]


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


class Filler:
    def __init__(self, context: Context) -> None:
        self._context = context

    def value(self, path: str) -> Any:
        """What `topic.function` works out, or else the figure at `topic.key.key`."""
        topic, *keys = path.split(".")
        module = f"generator.documents.computed.{topic}"
        function = find_spec(module) and getattr(import_module(module), keys[0], None)
        if function and getattr(function, "__module__", None) == module:
            return _within(function(self._context), keys[1:])
        return _within(self._context.figures(import_module(topic_modules()[topic]).Figures), keys)

    def text(self, text: str, entry: tuple[str, Any] | None = None) -> str:
        """`{figure}`, `{figure|style}` or `{figure|day/days}`, which adds the noun that fits."""

        def filled(blank: re.Match[str]) -> str:
            path, style = blank.groups()
            own = _of_entry(path, *entry) if entry else []
            value = own[0] if own else self.value(path)
            if value is None or not style:
                return self.written(value)
            if style in _STYLES:
                return _STYLES[style](value)
            one, many = style.split("/")
            is_one = isinstance(value, int | Fraction) and 0 < value <= 1
            return f"{self.written(value)} {one if is_one else many}"

        return _BLANK.sub(filled, text)

    def written(self, value: Any) -> str:
        """As players write it."""
        if value is None:
            return _NOTHING
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | Fraction):
            return number_text(value)
        if isinstance(value, money.Price):
            coins = self._context.figures(money.Figures)
            return coins.text(coins.pennies(value))
        if isinstance(value, list | tuple):
            return listed([self.written(item) for item in value]) or _NOTHING
        return str(value)


def _of_entry(path: str, name: str, entry: Any) -> list[Any]:
    """The value that `path` names in one entry of a table, if it names one."""
    keys = path.split(".")
    if path == "name":
        return [capitalised(name)]
    if keys[0] == "value":
        return [_within(entry, keys[1:])]
    return [_within(entry, keys)] if hasattr(entry, keys[0]) else []


def _within(value: Any, keys: list[str]) -> Any:
    """None where a user's change has left no such entry."""
    for key in keys:
        if isinstance(value, Mapping):
            value = {name_key(str(name)): item for name, item in value.items()}.get(name_key(key))
        elif isinstance(value, list | tuple) and key.isdigit():
            value = value[int(key)] if int(key) < len(value) else None
        elif value is not None:
            value = getattr(value, key)
    return value
