"""Reads YAML as nodes, even if a word processor has given it curly quotes and dashes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.names import name_key, quoted
from generator.problems import Place, Problems, error_at
from generator.sources.nodes import (
    Entry,
    Mapping,
    Node,
    Scalar,
    Sequence,
    check_tree_size,
    is_blank,
    items_of,
)
from generator.sources.text import tidied
from generator.sources.yaml_errors import explain

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"~", "null"}
# YAML takes these for comments, but in `Sword #2`, `accent: #8c2a1c` and `text: ## The inn` they
# are the value.
_NUMBER_SIGN = re.compile(r" #\d.*?(?=\s#\s|$)")
_COLOUR_OR_HEADING = re.compile(r"\s+(#(?:[0-9a-fA-F]{3}){1,2}(?=\s+#|\s*$)|#{2,6} +\S.*)")
_THOUSANDS_START = re.compile(r"(?<![\w.])[1-9]\d{0,2}$")
_THOUSANDS_END = re.compile(r"\d{3}(?!\d)")

_BULLET = re.compile(r"^( *)[–—−‑•](?= )")
_QUOTED = r"(?:[“„]([^“”„]*+)[”“]|‘([^‘]*?)’)"
_WHOLE_VALUE = re.compile(rf"^( *+(?:- +)*+(?:[^“„‘:]++: +)?){_QUOTED}(?= *$| +#|: )")
_OPENS_FLOW = re.compile(r" *+(?:- +)*+(?:[^“„‘:\[{]++: +)?[\[{]")
_ITEM = re.compile(rf"([\[{{,] *|: +){_QUOTED}(?= *[,\]}}:])")
_OPENS_TEXT = re.compile(r"( *+(?:- +)*+)(?:.*: +)?[|>][-+\d]* *(?:#.*)?")
_LONGEST_LINE = 2000
_FROM_RUBY = re.compile(r"(?m)^[ -]*+:\w[\w ]*+:(?: |$)| !ruby/")
_ANCHOR_OR_ALIAS = re.compile(r"(?:(?<=[:,-] )|(?<=\[))([&*])(\w[\w./-]*+)")


def read_yaml(
    text: str, path: Path, problems: Problems | None = None, has_no_kind: bool = False
) -> Node:
    """Parses YAML, and warns of likely slips. Raises SourceError, with advice, if it cannot.

    If it `has_no_kind`, it may be another tool's: several documents are then given as a list, and
    the class that a tag gives an object is passed over.
    """
    text = _with_plain_anchors(_with_plain_punctuation(text))
    try:
        problems = Problems() if problems is None else problems
        documents = _Reader(text, path, problems, has_no_kind).documents()
    except yaml.YAMLError as error:
        line, message = explain(error, text.split("\n"))
        raise error_at(Place(path, line), message) from error
    if len(documents) < 2:
        return next(iter(documents), Scalar("", Place(path)))
    if not has_no_kind or any(isinstance(it, Scalar) for it in documents):
        raise error_at(
            documents[1].place,
            "a second document starts here, after ---; give it a file of its own",
        )
    return Sequence(documents, documents[0].place)


class _Reader:
    def __init__(self, text: str, path: Path, problems: Problems, allows_classes: bool) -> None:
        self.path = path
        self.allows_classes = allows_classes
        self.problems = problems
        self.is_from_ruby = allows_classes and bool(_FROM_RUBY.search(text))
        self.lines = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        # An alias counts as all the values that it stands for, and a long text as several.
        self.values = 0
        self.aliased = 0

    def documents(self) -> list[Node]:
        found = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        return [node for node in found if not is_blank(node)]

    def place(self, event: Any) -> Place:
        return Place(self.path, event.start_mark.line + 1)

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        place, before = self.place(event), self.values
        self.values += 1
        check_tree_size(self.values, depth, place)
        if event.tag and not (self.allows_classes and _names_a_class(event)):
            raise error_at(place, "text that starts with ! must be in quotes; tags are not read")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.values += len(event.value) // 20
            node = Scalar(self.scalar_text(event), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, depth)
        else:
            node = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            raise error_at(
                self.place(event),
                f"*{event.anchor} refers to no &{event.anchor} above it; "
                "text that starts with * must be in quotes",
            )
        node, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            raise error_at(
                self.place(event),
                f"aliases repeat over {limits.ALIASED_VALUES:,} values; use fewer of them",
            )
        return node

    def scalar_text(self, event: Any) -> str:
        text: str = event.value
        if event.style:
            return (tidied(text) if event.style == '"' else text).strip()
        if text in _NULLS:
            return ""
        if self.is_from_ruby and text.startswith(":"):  # so Ruby writes a key or a word
            return text[1:]
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if not text:
            value = _COLOUR_OR_HEADING.match(line, end.column)
            return value[1].rstrip() if value else ""
        rest = None if text.isdigit() else _NUMBER_SIGN.match(line, end.column)
        return text + rest[0].rstrip() if rest else text

    def children(self, depth: int) -> list[Node]:
        found, previous = [], None
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.ScalarEvent) and isinstance(previous, yaml.ScalarEvent):
                self.warn_of_split_number(previous, event)
                self.warn_of_split_note(previous, event)
            found.append(self.node(event, depth + 1))
            previous = event
        return found

    def warn_of_split_number(self, before: Any, after: Any) -> None:
        """Warns where the comma in a number such as 1,000 parts two items in brackets."""
        if after.start_mark.index != before.end_mark.index + 1 or before.style or after.style:
            return
        start, end = _THOUSANDS_START.search(before.value), _THOUSANDS_END.match(after.value)
        if not start or not end:
            return
        # `[100,200,300]` is a list of numbers, typed without spaces.
        line = self.lines[after.start_mark.line][:_LONGEST_LINE]
        if end[0].startswith("0") or not (before.value + after.value).isdigit() or ", " in line:
            self.problems.warn(
                self.place(after),
                f"the comma in {start[0]},{end[0]} splits this into {quoted(before.value)} and "
                f"{quoted(after.value)}; put the item in quotes, or a space after the comma "
                "if they are two",
            )

    def warn_of_split_note(self, before: Any, after: Any) -> None:
        """Warns where the comma in `Claws (d8, blast)` parts two items in brackets."""
        if before.style or before.value.rfind("(") <= before.value.rfind(")"):
            return
        line = "".join(self.lines[before.end_mark.line : before.end_mark.line + 1])
        if line.startswith(",", before.end_mark.column):
            self.problems.warn(
                self.place(after),
                f"a comma ends the item {quoted(before.value)} before its bracket is closed; "
                "put the whole item in quotes",
            )

    def sequence(self, event: Any, depth: int) -> Node:
        start = event.start_mark
        items = self.children(depth)
        match items:
            # An inline roll with no quotes round it looks like a list in a list.
            case [Sequence([Scalar(text)])] if self.lines[start.line].startswith(
                f"[[{text}]]", start.column
            ):
                return Scalar(f"[[{text}]]", self.place(event))
        return Sequence(items, self.place(event))

    def mapping(self, event: Any, depth: int) -> Mapping:
        children = self.children(depth)
        own: list[Entry] = []
        merged: dict[str, Entry] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise error_at(key.place, "text that starts with [ or { must be in quotes")
            if key.text != "<<":
                own.append(Entry(key, value))
                continue
            for base in items_of(value):
                if not isinstance(base, Mapping):
                    raise error_at(key.place, "<< merges keys, so it needs an alias of a mapping")
                for entry in base.entries:
                    merged.setdefault(name_key(entry.key.text), entry)
        if merged:
            for entry in own:
                merged.pop(name_key(entry.key.text), None)
        return Mapping([*merged.values(), *own], self.place(event))


def _names_a_class(event: Any) -> bool:
    """Not so `!include a.yaml`, or the first word of `!Note this`."""
    if isinstance(event, yaml.ScalarEvent):
        is_plain_text = event.tag == "!" and event.style
        return bool(is_plain_text or str(event.tag).startswith(("!ruby/", "tag:yaml.org")))
    return isinstance(event, yaml.MappingStartEvent) or not event.flow_style


def _with_plain_punctuation(text: str) -> str:
    """Turns typographic bullets into hyphens, and curly quotes round a value into straight ones.

    Quotes are left alone if the text has a straight one, since the curly ones are then deliberate.
    """
    quotes = '"' not in text and re.search("[“„‘]", text)
    if not quotes and not re.search(r"(?m)^ *+[–—−‑•] ", text):
        return text
    lines = text.split("\n")
    text_indent = None  # of the key that a block of text stands under
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip())
        if text_indent is not None and (indent > text_indent or not line.strip()):
            continue
        if len(line) > _LONGEST_LINE:
            continue
        line = _BULLET.sub(r"\1-", line)
        if quotes:
            line = (_ITEM if _OPENS_FLOW.match(line) else _WHOLE_VALUE).sub(_single_quoted, line)
        opening = _OPENS_TEXT.fullmatch(line)
        text_indent = None if not opening else len(opening[1]) if ":" in line else indent
        lines[number] = line
    return "\n".join(lines)


def _with_plain_anchors(text: str) -> str:
    """Respells an anchor such as `&base.tool`, which YAML allows and the parser does not."""
    found = _ANCHOR_OR_ALIAS.finditer(text) if "&" in text else ()
    marked = {(it[1], it[2]) for it in found if not re.fullmatch(r"[\w-]+", it[2], re.ASCII)}
    if not (odd := {name for mark, name in marked if mark == "&"}) or _parses(text):
        return text
    return _ANCHOR_OR_ALIAS.sub(
        lambda it: it[1] + it[2].encode().hex() if it[2] in odd else it[0], text
    )


def _parses(text: str) -> bool:
    try:
        return all(yaml.scan(text, Loader=_LOADER))
    except yaml.YAMLError:
        return False


def _single_quoted(found: re.Match[str]) -> str:
    inside = (found[2] or found[3] or "").replace("'", "''")
    return f"{found[1]}'{inside}'"
