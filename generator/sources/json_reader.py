"""Reads JSON as nodes.

The `json` module does not keep line numbers, and the YAML parser fails on tabs and escaped emoji.
"""

import json
import re
from pathlib import Path

from generator.problems import Place, SourceError, error_at
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, check_tree_size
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
    """Parses JSON, or raises SourceError. Several values in a row (a Foundry .db) give a list."""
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
        self.token_type = found.lastgroup or ""
        self.token = found[self.token_type]
        if self.token and (lines := self.text.count("\n", found.start(), found.end())):
            self.place = Place(self.place.file, self.place.line + lines)

    def node(self, depth: int) -> Node:
        place = self.place
        self.values += 1
        check_tree_size(self.values, depth, place)
        if self.token_type != "mark":
            return self.scalar()
        if self.token == "[":
            self.advance()
            items: list[Node] = []
            while self.has_next_item("]", bool(items)):
                items.append(self.node(depth + 1))
            return Sequence(items, place)
        self.expect("{", "a value")
        entries: list[Entry] = []
        while self.has_next_item("}", bool(entries)):
            if self.token_type != "text":
                raise self.syntax_error('a key in "double quotes"')
            key = self.scalar()
            self.expect(":", "a colon")
            entries.append(Entry(key, self.node(depth + 1)))
        return Mapping(entries, place)

    def scalar(self) -> Scalar:
        text = self.token
        if self.token_type == "text":
            try:
                text = tidied(json.loads(text, strict=False)) if "\\" in text else text[1:-1]
            except ValueError as error:
                raise self.syntax_error("\\\\ for a backslash") from error
        elif text in ("null", "NaN"):
            text = ""
        scalar = Scalar(text.strip(), self.place)
        self.advance()
        return scalar

    def has_next_item(self, closing: str, after_item: bool) -> bool:
        """Whether another item follows. Consumes the comma, even a trailing one, or the bracket."""
        if after_item and self.token != closing:
            self.expect(",", f"a comma or {closing}")
        if self.token != closing:
            return True
        self.advance()
        return False

    def expect(self, mark: str, wanted: str) -> None:
        if self.token != mark:
            raise self.syntax_error(wanted)
        self.advance()

    def syntax_error(self, wanted: str) -> SourceError:
        if not self.token:
            return error_at(self.place, "this JSON ends too soon; export or copy all of it again")
        if self.token == '"':
            advice = "close it, or write \\n for a line end inside it"
            return error_at(
                self.place, f"a text opens here and does not end on this line; {advice}"
            )
        if self.token in "“”„‘’'":
            return error_at(
                self.place, f'JSON needs straight double quotes; put " for {self.token}'
            )
        return error_at(self.place, f"cannot read this JSON; it needs {wanted} here")
