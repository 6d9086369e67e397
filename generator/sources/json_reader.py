"""JSON to nodes. The standard reader forgets lines, and YAML's stumbles on tabs and emoji."""

import json
import re
from pathlib import Path

from generator import limits
from generator.problems import Place, SourceError, error_at
from generator.sources.early_limits import check_json
from generator.sources.nodes import (
    MOST_VALUES,
    TOO_DEEP,
    Entry,
    Mapping,
    Node,
    Scalar,
    Sequence,
    too_many,
)
from generator.sources.text import tidied

_TOKEN = re.compile(
    r"""(?:\s++|//.*+)*+(?:
        (?P<text>"(?:[^"\\\n]++|\\.)*+")
      | (?P<word>-?\d[\d.eE+-]*+|true|false|null|NaN)
      | (?P<mark>.|\Z)
    )""",
    re.VERBOSE,
)


def read_json(text: str, path: Path) -> Node:
    """Raises SourceError. Several values in a row, as in a Foundry database, give a list."""
    check_json(text, path)
    reader = _Reader(text, path)
    values = [reader.node(0)]
    while reader.token:
        values.append(reader.node(0))
    return values[0] if len(values) == 1 else Sequence(values, values[0].place)


class _Reader:
    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self.tokens = _TOKEN.finditer(text)
        self.place = Place(path)
        self.values = 0
        self.advance()

    def advance(self) -> None:
        found = next(self.tokens)
        self.sort = found.lastgroup or ""
        self.token = found[self.sort]
        if self.token and (lines := self.text.count("\n", found.start(), found.end())):
            self.place = Place(self.place.file, self.place.line + lines)

    def node(self, depth: int) -> Node:
        place = self.place
        self.values += 1
        if self.values > MOST_VALUES:
            raise too_many(place)
        if depth > limits.NESTING:
            raise error_at(place, TOO_DEEP)
        if self.sort != "mark":
            return self.scalar()
        if self.token == "[":
            self.advance()
            items: list[Node] = []
            while self.goes_on("]", bool(items)):
                items.append(self.node(depth + 1))
            return Sequence(items, place)
        self.expect("{", "a value")
        entries: list[Entry] = []
        while self.goes_on("}", bool(entries)):
            if self.sort != "text":
                raise self.fault('a key in "double quotes"')
            key = self.scalar()
            self.expect(":", "a colon")
            entries.append(Entry(key, self.node(depth + 1)))
        return Mapping(entries, place)

    def scalar(self) -> Scalar:
        text = self.token
        if self.sort == "text":
            try:
                text = tidied(json.loads(text, strict=False)) if "\\" in text else text[1:-1]
            except ValueError as error:
                raise self.fault("\\\\ for a backslash") from error
        elif text in ("null", "NaN"):
            text = ""
        scalar = Scalar(text.strip(), self.place)
        self.advance()
        return scalar

    def goes_on(self, closing: str, after_item: bool) -> bool:
        """Steps over a comma, even a last one, or over the closing bracket."""
        if after_item and self.token != closing:
            self.expect(",", f"a comma or {closing}")
        if self.token != closing:
            return True
        self.advance()
        return False

    def expect(self, mark: str, wanted: str) -> None:
        if self.token != mark:
            raise self.fault(wanted)
        self.advance()

    def fault(self, wanted: str) -> SourceError:
        if not self.token:
            return error_at(self.place, "this JSON ends too soon; export or copy all of it again")
        if self.token in "“”„‘’'":
            return error_at(
                self.place, f'JSON needs straight double quotes; put " for {self.token}'
            )
        return error_at(self.place, f"cannot read this JSON; it needs {wanted} here")
