"""Finds the tables in JSON or YAML of no known tool, and restates them in the shape of Foundry's.

To that shape they add `columns` and each result's `cells`, a `variant`, `plain` and `secret`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse, pairwise
from typing import Any, NamedTuple

from generator.names import name_key
from generator.problems import Problems
from generator.sources.importers.json_choice import (
    ROWS_KEY,
    Listing,
    are_tables,
    share_of_tables,
    size_of,
)
from generator.sources.importers.json_rows import (
    Row,
    entry_like,
    follow_on,
    has_ranges,
    numbered_texts,
    rolled_rows,
    rows_in,
    text_of,
    turned,
)
from generator.sources.importers.nested import (
    is_flat,
    is_id,
    label_of,
    one_line,
    plain_text,
    simplified,
    worded_switch,
    words_in,
)
from generator.sources.importers.record_groups import (
    holds_a_secret,
    is_about,
    is_marked_secret,
    is_secret_switch,
)
from generator.sources.importers.sheets import NAME, is_secret_mark, meaning
from generator.sources.importers.tables import (
    NEVER_ROLLED,
    heads_rolls,
    is_dice,
    is_rolls,
    split_die,
)
from generator.sources.importers.trees import keyed, left_out, part, texts_within
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

_TITLE = re.compile(r"(?:table-?)?(?:name|title)|caption|label|table")
_PLAIN_TITLE = re.compile("name|title")
_ID = re.compile(r"(?:table-?)?id")
_DIE = re.compile(
    r"(?:die|dice|roll)(?:-?(?:type|kind|size|expression|formula|notation|string))?|formula|sides|d"
)
_NOTE = re.compile(r"desc(?:ription)?|notes?")
_HEADINGS = re.compile(r"columns|col-?labels|headers?|headings")
_ABOUT = re.compile(r"meta(?:data)?|info")
_MOST_COLUMNS = 8
_FACTS_OF_A_FILE = 2  # such as its date, which do not make it a record
_MOST_CELLS = 4  # of a row whose neighbours have other numbers of them


class _Around(NamedTuple):
    """What the objects round a node say about it."""

    name: str = ""
    keys: tuple[str, ...] = ()
    key: str = ""
    die: str = ""
    headings: tuple[str, ...] = ()
    fields: int = 0
    is_secret: bool = False
    is_item: bool = False  # of a list

    def under(self, key: str, headings: tuple[str, ...]) -> "_Around":
        """What holds for the value of one of an object's keys. An empty key is for its rows."""
        holds_rows = bool(ROWS_KEY.fullmatch(name_key(key or "rows")))
        return self._replace(
            name=self.name if holds_rows else _inner_name(self.name, key),
            keys=(*self.keys, key) if key else self.keys,
            key=key or "rows",
            headings=headings * holds_rows,
            is_secret=self.is_secret or meaning(key) == "secret",
        )

    def listing(self, node: Node, rows: list[Row], is_plain: bool = False) -> Listing:
        name, keys, key, die, headings, fields, is_secret, _ = self
        return Listing(node, rows, name, keys, key, die, [*headings], fields, is_secret, is_plain)


def json_tables(file: Node, guess: bool, problems: Problems) -> list[Mapping]:
    """Gives a file's tables, or none if it is mostly something else."""
    if isinstance(file, Sequence) and is_flat(file):
        return []  # a sheet of one column, in all but its brackets
    file = _without_bookkeeping(file)
    listings = _search(file, _Around())
    if not are_tables(listings, file, guess, problems):
        return []
    listings = _printed(listings)
    nodes = [node for it in listings for node in (it.node, *it.told_by)]
    unread = [*_unread(file, {*map(id, texts_within(nodes))})]
    names = Counter(it.name for it in listings)
    for listing in listings:
        if listing.outer_name and names[listing.name] > 1:
            listing.name = f"{listing.outer_name}, {listing.name}"
        outer, _, inner = listing.name.partition(", ")
        if inner and name_key(outer) == name_key(words_in(file.place.file.stem)):
            listing.name = inner  # the page's title says the rest
    tables: list[dict[str, Any]] = []
    for listing in listings:
        _restate(listing, tables, unread)
    if unread:
        left_out("these parts", (it.text for it in unread), unread[0].place, problems)
    return [keyed(table.pop("place"), table) for table in tables]


def _without_bookkeeping(node: Node) -> Node:
    """A program keeps its own objects under keys such as `_source`."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Sequence):
        return Sequence([*map(_without_bookkeeping, node.items)], node.place)
    kept = (
        Entry(key, _without_bookkeeping(it))
        for key, it in node.entries
        if not (key.text.startswith("_") and isinstance(it, Mapping)) or holds_a_secret(it)
    )
    return Mapping([*kept], node.place)


def _printed(listings: list[Listing]) -> list[Listing]:
    """A list that is like a table is one too. Other records are a plain table, if it is narrow."""
    shapes = {(it.key, *it.fields) for it in listings if it.score > 0 and it.key}
    printed = []
    for it in listings:
        if it.score >= 0 or (it.key, *it.fields) in shapes:
            printed.append(it)
        elif 1 < len(it.fields) <= _MOST_COLUMNS and (it.is_under_rows or not it.owners_fields):
            rows = (
                [Row(item, {}) for item in it.node.items] if isinstance(it.node, Sequence) else []
            )
            printed.append(replace(it, rows=rows or it.rows, is_plain=True))
    return printed


def with_sentences_whole(node: Node, depth: int = 2) -> Node:
    """In a list of sentences, YAML makes a key of whatever comes before a colon."""
    if isinstance(node, Mapping) and depth:
        entries = [Entry(key, with_sentences_whole(it, depth - 1)) for key, it in node.entries]
        return Mapping(entries, node.place)
    if not isinstance(node, Sequence):
        return node
    pairs = [it.entries for it in node.items if isinstance(it, Mapping)]
    if not pairs or any(len(it) != 1 or not isinstance(it[0].value, Scalar) for it in pairs):
        return node
    sentences = sum(
        isinstance(it, Scalar) and it.text.endswith((".", "!", "?")) for it in node.items
    )
    is_prose = sentences * 2 > len(node.items) and not any(meaning(it[0].key.text) for it in pairs)
    has_long_keys = sum(it[0].key.text.count(" ") > 2 for it in pairs) * 2 > len(pairs)
    if not (has_long_keys or is_prose):
        return node

    def whole(item: Node) -> Node:
        if not isinstance(item, Mapping):
            return item
        return Scalar(": ".join(filter(None, map(text_of, item.entries[0]))), item.place)

    return Sequence([*map(whole, node.items)], node.place)


def _search(node: Node, around: _Around) -> list[Listing]:
    """Finds every list that might be a table, as far out as it can."""
    if isinstance(node, Scalar):
        return []
    if isinstance(node, Sequence):
        return _in_list(node, around)
    around = around._replace(is_secret=around.is_secret or is_marked_secret(node))
    node = Mapping([*filterfalse(is_secret_switch, node.entries)], node.place)
    if records := turned(node):
        rolled = rolled_rows(records)
        return [around.listing(node, rolled or [Row(it, {}) for it in records.items], not rolled)]
    rows = rows_in(node)
    if len(rows) < 2 or _are_levels(rows):
        return _in_holder(_with_rolls_apart(node), around)
    return [around.listing(node, rows)]


def _are_levels(rows: list[Row]) -> bool:
    """Keys such as 1 or 0-4 over whole lists choose between them, and are no rolls."""
    lists = [it.content.items for it in rows if isinstance(it.content, Sequence)]
    if len(lists) < len(rows) or not all(lists):
        return False
    if all(isinstance(it[0], Mapping) for it in lists):
        return not has_ranges(rows) or all(_inner_rows(it.content) for it in rows)
    return len({*map(len, lists)}) > 1 and sum(map(len, lists)) > _MOST_CELLS * len(lists)


def _in_list(node: Sequence, around: _Around) -> list[Listing]:
    """A list is a table's rows, unless its items are themselves mostly tables."""
    items = [it for it in node.items if not is_blank(it)]
    numbered, notes = numbered_texts(node, around.die)
    if numbered:
        return [replace(around.listing(node, numbered), notes=notes, key="rows")]
    if items and all(isinstance(it, Sequence) for it in items):
        top = [*map(text_of, items_of(items[0]))]
        if NAME in map(meaning, top) and not (around.headings or heads_rolls(top[0])):
            return []  # a deck's sheet
        if grids := _grids(node, around):
            return grids
    if sum(isinstance(it, Scalar) for it in items) * 2 > len(items) and not holds_a_secret(node):
        items = [it if isinstance(it, Scalar) else Scalar(text_of(it), it.place) for it in items]
    rows = rows_in(Sequence(items, node.place)) if len(items) > 1 else []
    own = [around.listing(node, rows)] if rows else []
    if own and not rows[0].rolls and (own[0].is_called_table or around.die):
        own = [around.listing(node, _irregular_rows(node) or rows)]
    is_chosen_from = own and (has_ranges(rows) or rows[0].weight) and own[0].score > 0
    widths = {len(items_of(it)) if isinstance(it, Sequence) and is_flat(it) else 0 for it in items}
    is_grid = 0 < min(widths, default=0) <= max(widths) <= _MOST_CELLS
    if is_chosen_from or is_grid or any(isinstance(it, Scalar) for it in items):
        return own  # among paragraphs, a table is part of the text
    within = around._replace(key="", is_item=True, fields=max(around.fields, len(items) > 1))
    inner = [
        found
        for item in items
        for found in _search(item, within if isinstance(item, Mapping) else around)
    ]
    is_of_tables = share_of_tables(inner, node, max(1, own[0].score if own else 0)) > 0.5
    is_of_cards = own and own[0].score < -1 and any(it.score > 0 for it in inner)
    return inner if is_of_tables or is_of_cards or not own else own


def _irregular_rows(node: Sequence) -> list[Row]:
    """In what is called a table, rolls count though they have gaps, if their key says `roll`."""
    rows = rolled_rows(node)
    keys = (key for row in rows for key in row.rolls)
    return rows if all(re.match(r"(?i)roll|d\d|$", key) for key in keys) else []


def _grids(node: Sequence, around: _Around) -> list[Listing]:
    """Reads rows of cells under their headings. A row that starts with a die starts a new table."""
    lines = [it for it in node.items if items_of(it)]
    starts = [at for at, it in enumerate(lines) if heads_rolls(text_of(items_of(it)[0]))]
    found = []
    for start, stop in pairwise(sorted({0, *starts, len(lines)})):
        grid = Sequence(lines[start:stop], lines[start].place)
        headings = [*map(text_of, items_of(lines[start]))] if start in starts else around.headings
        body = Sequence(grid.items[start in starts :], grid.place)
        if not headings or not body.items:
            continue
        is_rolled = heads_rolls(headings[0]) or split_die(headings[0])[0] or is_dice(around.die)
        rows = rows_in(body)
        rows = rolled_rows(body) or rows if is_rolled and not rows[0].rolls else rows
        is_plain = not is_rolled and (not rows[0].rolls or bool(NEVER_ROLLED.search(headings[0])))
        rows = [Row(it, {}) for it in body.items] if is_plain else rows
        found.append(around._replace(headings=(*headings,)).listing(grid, rows, is_plain))
    return found


def _in_holder(holder: Mapping, around: _Around) -> list[Listing]:
    about = entry_like(holder, _ABOUT, Mapping)
    is_secret = around.is_secret or bool(about and is_marked_secret(about.value))
    if about and not entry_like(holder, _TITLE):
        opened = [*part(about.value).entries, *(it for it in holder.entries if it is not about)]
        holder = Mapping(opened, holder.place)
    title, name = _title_of(holder, around.is_item)
    die, note = entry_like(holder, _DIE), entry_like(holder, _NOTE)
    headings = entry_like(holder, _HEADINGS, Sequence)
    told = [it for it in (title, die, note, headings) if it]
    others = [it for it in holder.entries if it not in told]
    values = [it for it in others if isinstance(it.value, Scalar) and not is_about(it.key.text)]
    outer_name = around.name
    if not (title or around.keys):
        values = values[_FACTS_OF_A_FILE:]
    around = around._replace(
        name=name or around.name,
        keys=(*around.keys, name) if name else around.keys,
        die=re.sub(r"^(?=\d+$)", "d", text_of(die.value)) if die else around.die,
        is_secret=is_secret,
        is_item=False,
        fields=max(around.fields, len(values) + bool(title) + bool(note and around.keys)),
    )
    labels = (*map(_heading, items_of(headings.value)),) if headings else ()
    found = [
        listing
        for key, value in others
        if not key.text.startswith(("_", "$"))  # as a program's comments do
        for listing in _search(value, around.under(key.text, labels))
    ]
    own = [it for it in found if it.keys[:-1] == around.keys and (it.score >= 0 or not found[1:])]
    own += [it for it in found if it.keys == around.keys]
    if main := next((it for it in own if it.is_under_rows and it.score > 0), None):
        # Beside a table's rows, its values and its lists of tags only say something about it.
        facts = [it for it in holder.entries if isinstance(it.value, Scalar) or it in told]
        facts = [it for it in facts if it is not title and (die or it is not note)]
        main.size += size_of([it.value for it in facts]) * main.is_told
        own = [it for it in own if it is main or it.rows[0].rolls or it.rows[0].weight or not title]
        found = [it for it in found if it in own or it.keys[:-1] != around.keys]
    for listing in found if title else ():
        listing.outer_name = listing.outer_name or outer_name
        listing.name = around.name if own == [listing] else listing.name
    if first := next((it for it in (*own, *found) if it.score >= 0), None):
        first.size += len(name)
        first.told_by += [it.value for it in told if it is not note]
        if note and (first in own or not first.notes):
            first.told_by.append(note.value)
            first.notes.insert(0, text_of(note.value))
    return found


def _heading(node: Node) -> str:
    label = entry_like(node, _TITLE)
    return text_of(label.value if label else node)


def _with_rolls_apart(node: Mapping) -> Mapping:
    """Where most keys are rolls, the few others say something about the table."""
    rolled = Mapping([it for it in node.entries if is_rolls(it.key.text)], node.place)
    others = [it for it in node.entries if not is_rolls(it.key.text)]
    are_few = 0 < len(others) <= max(len(rolled.entries) / 2, min(len(rolled.entries) - 1, 3))
    if not (are_few and all(isinstance(it.value, Scalar) for it in others)):
        return node
    return Mapping([*others, Entry(Scalar("", node.place), rolled)], node.place)


def _title_of(holder: Mapping, is_item: bool) -> tuple[Entry | None, str]:
    """With no title, an item of a list goes by its one text, its id, or else its first value."""
    if title := entry_like(holder, _PLAIN_TITLE) or entry_like(holder, _TITLE):
        return title, plain_text(text_of(title.value)).replace("**", "")
    known = (entry_like(holder, _DIE), entry_like(holder, _NOTE))
    texts = [it for it in holder.entries if isinstance(it.value, Scalar) and it not in known]
    texts = [it for it in texts if is_item and it.key.text and meaning(it.key.text) != "secret"]
    if ids := [it for it in texts if len(texts) == 1 or _ID.fullmatch(name_key(it.key.text))]:
        return ids[0], label_of(text_of(ids[0].value))
    if not texts:
        return None, ""
    return texts[0], f"{label_of(texts[0].key.text)} {text_of(texts[0].value)[:40]}"


def _name_of(item: Node) -> str:
    title = entry_like(item, _TITLE) if isinstance(item, Mapping) else None
    return text_of(title.value if title else item)[:30]


def _inner_name(outer: str, key: str) -> str:
    words = "" if name_key(key) in ("tables", "properties") else label_of(key)
    return ", ".join(filter(None, (outer, words)))


def _unread(node: Node, read: set[int]) -> Iterator[Scalar]:
    """Names the outermost parts of a node that are in no table."""
    items = node.items if isinstance(node, Sequence) else []
    named = [Entry(Scalar(_name_of(it), it.place), it) for it in items]
    for key, value in filterfalse(is_secret_switch, [*part(node).entries, *named]):
        are_read = {id(it) in read for it in texts_within([value]) if it.text}
        if are_read == {False}:
            yield key
        elif False in are_read:
            yield from _unread(value, read)


def _restate(listing: Listing, tables: list[dict[str, Any]], unread: list[Scalar]) -> None:
    """Adds a table for each season or the like, and then the tables that its rows roll on."""
    rows, place = listing.rows, listing.node.place
    records = [_record(row.content) for row in rows]
    keys = [*dict.fromkeys(key for it in records for key in it)]
    keys = [key for key in keys if any(text_of(it[key]) for it in records if key in it)] or keys
    columns = [key for key in keys if not is_id(key, "")]
    if not any(_tells_apart([text_of(it[key]) for it in records if key in it]) for key in columns):
        columns = keys  # so its ids are all that it has for names
    unread += [Scalar(key, place) for key in keys if key not in columns]
    labels = [words_in(key) * (len(key) > 1 and not key.isdecimal()) for key in columns]
    die = listing.die
    if listing.headings and not any(labels):
        first = len(listing.headings) > len(labels) and bool(rows[0].rolls)
        labels = [*listing.headings[first:], *labels][: max(len(labels), 1)]
        die = split_die(listing.headings[0])[0] or die
    variants = dict.fromkeys(variant for row in rows for variant in row.rolls) or {"": None}
    own: list[dict[str, Any]] = [
        {
            "place": place,
            "name": listing.name,
            "formula": split_die(variant)[0] or die,
            "variant": variant * (len(variants) > 1),
            "description": " ".join(dict.fromkeys(listing.notes)),
            "columns": labels,
            "plain": listing.is_plain,
            "secret": listing.is_secret,
        }
        for variant in variants
    ]
    tables += own
    is_secret = listing.is_secret or holds_a_secret(listing.node)
    cells = [[_cell(it, key, is_secret, tables, unread) for key in columns] for it in records]
    for table, variant in zip(own, variants, strict=True):
        table["results"] = [
            keyed(
                row.content.place,
                {
                    "range": row.rolls.get(variant),
                    "weight": row.weight and row.weight.value,
                    "cells": texts,
                    "secret": holds_a_secret(row.content) or _is_marked(labels, texts),
                },
            )
            for row, texts in zip(rows, cells, strict=True)
            if row.rolls.get(variant) or not row.rolls
        ]


def _is_marked(labels: list[str], cells: list[str]) -> bool:
    pairs = zip(labels, cells, strict=False)
    return any(meaning(label) == "secret" and is_secret_mark(cell) for label, cell in pairs)


def _tells_apart(cells: list[str]) -> bool:
    return len({it for it in cells if re.search(r"[^\W\d]", it)}) * 2 > len(cells)


def _cell(
    record: dict[str, Node],
    key: str,
    is_secret: bool,
    tables: list[dict[str, Any]],
    unread: list[Scalar],
) -> str:
    """A table within a row becomes a roll on a table of its own."""
    if key not in record:
        return ""
    if not (rows := _inner_rows(record[key])):
        node = record[key]
        text = node.text if isinstance(node, Scalar) else one_line(simplified(node, []))
        return worded_switch(plain_text(text)) if "{@" in text or text.isalpha() else text
    words = (it.text for it in record.values() if isinstance(it, Scalar))
    at, around = len(tables), _Around(next(words, key)[:80], is_secret=is_secret)
    _restate(around.listing(record[key], rows), tables, unread)
    tables[at]["_id"] = f"{at:016}"
    return f"@UUID[RollTable.{at:016}]"


def _inner_rows(node: Node) -> list[Row]:
    """Inside a row, a list is a table only if it states its rolls or its weights."""
    rows = [] if isinstance(node, Scalar) else rows_in(node)
    if len(rows) < 2:
        return []
    is_weighted = isinstance(node, Sequence) and all(row.weight for row in rows)
    return rows if is_weighted or (rows[0].rolls and follow_on(rows)) else []


def _record(content: Node) -> dict[str, Node]:
    """A row's cells. A group's keys count as its own, and keys that are rolls as a table."""
    if not isinstance(content, Mapping):
        return {str(column): item for column, item in enumerate(items_of(content))}
    record: dict[str, Node] = {}
    for key, value in (it for it in content.entries if not is_rolls(it.key.text)):
        if isinstance(value, Mapping) and not _has_rolls_as_keys(value):
            for inner, item in value.entries:
                is_taken = content.entry(inner.text) or inner.text in record
                record[f"{key.text} {inner.text}" if is_taken else inner.text] = item
        else:
            record[key.text] = value
    if numbered := [it for it in content.entries if is_rolls(it.key.text)]:
        record["0"] = Mapping(numbered, content.place)
    return record


def _has_rolls_as_keys(node: Mapping) -> bool:
    return any(is_rolls(key.text) for key, _ in node.entries)
