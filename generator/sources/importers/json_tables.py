"""Finds roll tables in JSON of no known tool, and restates them in the shape of Foundry's.

To that shape they add `columns` and each result's `cells`, a `variant`, `plain`, `secret`, the
keys left `unread`, whether any was a `guess`, and a key that was only guessed to give the `odds`.

Decks and calendars are JSON too. So rows count only if their rolls follow on from each other or
something calls them a table, and a file only if most of it is such rows.
"""

import re
from itertools import filterfalse, pairwise
from math import gcd
from typing import Any, NamedTuple

from generator.engine.tables import parse_spans
from generator.names import name_key
from generator.sources.importers.nested import is_description
from generator.sources.importers.record_groups import (
    holds_a_secret,
    holds_texts_of_cards,
    is_marked_secret,
    is_secret_switch,
)
from generator.sources.importers.sheets import NAME, meaning
from generator.sources.importers.tables import (
    HIGH_END,
    LOW_END,
    ROLLS,
    USUAL_DICE,
    FoundRow,
    FoundTable,
    heads_rolls,
    is_dice,
    is_rolls,
    split_die,
)
from generator.sources.importers.trees import keyed, with_changes
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of

_TITLE = re.compile(r"(?:table-?)?(?:name|title)|caption|label|table")
_PLAIN_TITLE = re.compile("name|title")
_ID = re.compile(r"(?:table-?)?id")
_ROW_ID = re.compile(r"(?:uu)?id|index|url")
_TABLE = re.compile(r"(?<![a-z])[Tt]ables?(?![a-z])|(?<=[a-z])Table")
_DIE = re.compile(
    r"(?:die|dice|roll)(?:-?(?:type|size|expression|formula|notation|string))?|formula|sides|d"
)
_NOTE = re.compile(r"desc(?:ription)?|notes?")
_HEADINGS = re.compile(r"columns|col-?labels|headers?|headings")
_ROWS = re.compile(
    r"(?:table-?)?(?:rows|entries|results?|items|data|options|values|list|rolls?|outcomes)|table"
)
_ROLLS = re.compile(
    r"(?:rolls?|dic?e|range|d\d+)-?(?:rolls?|range|val(?:ue)?s?|num(?:ber)?s?|result)"
)
_ABOUT = re.compile(r"meta(?:data)?|info")
_WEIGHT = re.compile(r"weight|frequency|chance|odds|probability")
_VAGUE_WEIGHT = re.compile(r"val(?:ue)?|w|p|prob|freq|share|likelihood")
_RESULT = re.compile(r"text|result|entry|outcome|option|item")
_NUMBERED = re.compile(rf"({ROLLS})[.):] +(.+)", re.DOTALL)
_SHORTEST_LIST = 4
_READ_SHARE = 0.6
_FOLLOWING_SHARE = 0.8


class _Row(NamedTuple):
    rolls: dict[str, str]  # by the season or the like that they are for, which is mostly ""
    weight: str
    content: Node


def json_tables(file: Node, guess: bool = False) -> list[Mapping]:
    """With `guess`, any list of texts is a table."""
    file = _without_switches(file)  # whoever reads the file makes all of it secret
    values: list[Scalar] = []
    file = _with_values_as_weights(file, values)
    finder = _Finder(file)
    finder.is_guess = guess or _has_only_lists(file)
    finder.search(file, "", finder.is_guess)
    is_read = finder.values_read > _READ_SHARE * _size(file) or _is_mostly_tables(file)
    is_read |= finder.has_table_records
    if not (is_read and finder.tables):
        return []
    finder.tables[0] |= {"unread": finder.unread, "guess": finder.is_guess, "odds": values[:1]}
    return [keyed(table.pop("place"), table) for table in finder.tables]


def _without_switches(node: Node) -> Node:
    if not isinstance(node, Mapping) or not any(map(is_secret_switch, node.entries)):
        return node
    return Mapping([*filterfalse(is_secret_switch, node.entries)], node.place)


def _with_values_as_weights(node: Node, keys: list[Scalar], name: str = "") -> Node:
    """Renames the small number beside each text of an inner list, and adds its key to `keys`."""
    if isinstance(node, Mapping):
        entries = [
            Entry(key, _with_values_as_weights(it, keys, key.text)) for key, it in node.entries
        ]
        return Mapping(entries, node.place)
    if not isinstance(node, Sequence):
        return node
    items = [_with_values_as_weights(it, keys) for it in node.items]
    found = [
        (it, value) for it in items if isinstance(it, Mapping) and (value := _value_beside_text(it))
    ]
    numbers = [int(_text(value.value)) for _, value in found]
    is_counted = numbers == sorted({*numbers})  # as rolls are
    if not name or "card" in name.lower() or len(found) < len(items) or is_counted:
        return Sequence(items, node.place)
    keys.append(found[0][1].key)
    weighted = [with_changes(it, {key.text: None, "weight": value}) for it, (key, value) in found]
    return Sequence([*weighted], node.place)


def _value_beside_text(row: Mapping) -> Entry | None:
    text, value = _entry(row, _RESULT, Scalar), _entry(row, _VAGUE_WEIGHT, Scalar)
    is_pair = text and sum(isinstance(it.value, Scalar) for it in row.entries) == 2
    return value if is_pair and value and re.fullmatch(r"[1-9]\d?", _text(value.value)) else None


def _has_only_lists(file: Node) -> bool:
    """Whether it is groups of lists of texts, or lists of unlike lengths, and nothing else."""
    entries = file.entries if isinstance(file, Mapping) else []
    if all(map(_is_list, entries)) or any(_TABLE.search(it.key.text) for it in entries):
        return False  # these are plainly tables
    lists, groups = [], [*entries]
    while groups:
        entry = groups.pop()
        if meaning(entry.key.text) or holds_texts_of_cards(entry):
            return False
        groups += entry.value.entries if isinstance(entry.value, Mapping) else []
        lists += [] if isinstance(entry.value, Mapping) else [entry.value]
    is_long = sum(map(_size, lists)) >= _SHORTEST_LIST * len(lists)
    return len(lists) > 1 and is_long and all(map(_are_texts, lists))


def _is_mostly_tables(file: Node) -> bool:
    """Whether most keys at its top hold a table, however much the few others hold."""
    values = [it.value for it in file.entries] if isinstance(file, Mapping) else []
    return sum(bool(_rows(it, is_called_table=False)) for it in values) * 2 > len(values)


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
        return Scalar(": ".join(filter(None, map(_text, item.entries[0]))), item.place)

    return Sequence([*map(whole, node.items)], node.place)


class _Finder:
    def __init__(self, file: Node) -> None:
        self._file, self._file_size = file, _size(file)
        self.tables: list[dict[str, Any]] = []
        self.unread: list[Scalar] = []
        self.values_read = 0
        self.is_guess = False  # whether a list was taken that nothing calls a table
        self.has_table_records = False  # whether the bulk of most of the file's records is rows

    def search(self, node: Node, name: str, is_called_table: bool) -> bool:
        """Takes the tables in a node, and says whether it had any."""
        start = len(self.tables)
        has_any = self._search_unmarked(_without_switches(node), name, is_called_table)
        self._hide(start, is_marked_secret(node))
        return has_any

    def _hide(self, start: int, is_secret: bool) -> None:
        for table in self.tables[start:] if is_secret else ():
            table["secret"] = True

    def _search_unmarked(self, node: Node, name: str, is_called_table: bool) -> bool:
        if isinstance(node, Scalar):
            return False
        if records := _turned(node):
            rolled = _rows(records, is_called_table=True)
            rolled = rolled if rolled and rolled[0].rolls else []
            plain = [_Row({}, "", record) for record in records.items]
            self._add(records, rolled or plain, {"name": name, "plain": not rolled})
            self.values_read += _size(node)
            return True
        rows = _rows(node, is_called_table)
        # Keys such as 0-4 over whole tables are levels, and choose between them.
        if rows and not all(
            isinstance(it.content, Sequence) and _rows(it.content, False) for it in rows
        ):
            self._add(node, rows, {"name": name})
            self.values_read += _size(node)
            return True
        if isinstance(node, Mapping):
            return self._search_holder(_with_rolls_apart(node), name, is_called_table)
        if any(isinstance(item, Scalar) and item.text for item in node.items):
            return False  # paragraphs, among which a table is part of the text
        items, bulks = node.items, [_bulk(it, is_called_table) for it in node.items]
        if sum(map(bool, bulks)) * 2 > max(len(items), 2 * (not is_called_table)):
            are_lists = any(it and isinstance(it.value, Sequence) for it in bulks)
            self.is_guess |= are_lists and not is_called_table
            self.has_table_records |= _size(node) > _READ_SHARE * self._file_size
            items, is_called_table = [*map(_with_rows, items, bulks)], True
        found = [self.search(_with_title(item), name, is_called_table) for item in items]
        missed = (it for it, has_any in zip(node.items, found, strict=True) if not has_any)
        self.unread += [Scalar(_name_of(it), it.place) for it in missed if any(found)]
        return any(found)

    def _search_holder(self, holder: Mapping, name: str, is_called_table: bool) -> bool:
        is_file = holder is self._file
        if (about := _entry(holder, _ABOUT, Mapping)) and not _entry(holder, _TITLE, Scalar):
            opened = about.value.entries if isinstance(about.value, Mapping) else []
            holder = Mapping([*opened, *(it for it in holder.entries if it != about)], holder.place)
        die, note = _entry(holder, _DIE, Scalar), _entry(holder, _NOTE, Scalar)
        title = _entry(holder, _PLAIN_TITLE, Scalar) or _entry(holder, _TITLE, Scalar)
        headings, start = _entry(holder, _HEADINGS, Sequence), len(self.tables)
        formula = re.sub(r"^(?=\d+$)", "d", _text(die.value)) if die else ""
        name = _text(title.value) if title else name
        others = [it for it in holder.entries if it not in (title, die, note, headings)]
        others = [*filterfalse(is_secret_switch, others)]
        lists = [*filter(_is_list, others)] if is_file else []
        lists *= len(lists) > 1 and (len(lists) == len(others) or not title)
        missed = []
        for key, value in others:
            holds_rows = bool(_ROWS.fullmatch(name_key(key.text)))
            inner = name if holds_rows else _inner_name(name, key.text)
            is_named = bool(_TABLE.search(key.text)) or (holds_rows and is_dice(formula))
            is_named |= holds_rows and not is_file and _is_grid(value)
            # A titled thing within tables may be a table, but its tags are none.
            is_table = is_named or (is_called_table and (holds_rows or not title))
            is_table |= any(it.key is key for it in lists)
            first = len(self.tables)
            is_read = self._take_numbered(value, name, formula, note)
            # A name and a list of results are a table, but a creature's attacks are none.
            is_alone = all(it.key is key or _ROW_ID.fullmatch(it.key.text) for it in others)
            if not (is_read or is_table) and holds_rows and is_alone and _is_results(value):
                is_table = True
                self.is_guess |= not split_die(name)[0]
            is_read = is_read or self.search(value, inner, is_table)
            if not (is_read or (is_called_table and holds_rows and self._take_list(value, inner))):
                missed += [key] * bool(_text(value))
            self._hide(first, meaning(key.text) == "secret")
        self._hide(start, is_marked_secret(holder) or bool(about and is_marked_secret(about.value)))
        for table in self.tables[start:]:
            if "_id" not in table:
                table["formula"] = table["formula"] or formula
                labels = [*map(_text, items_of(headings and headings.value))]
                if not any(table["columns"]) and len(labels) == len(table["columns"]) + 1:
                    table["columns"] = labels[1:]
                    table["formula"] = table["formula"] or split_die(labels[0])[0]
        if found := self.tables[start:]:
            found[0].setdefault("description", note and note.value)
            self.unread += missed
            self.values_read += len(holder.entries) - len(others)
            # A die and its weighted results are a table, however much else is said about it.
            if is_dice(formula) and any(map(_holds_weighted_rows, others)):
                self.values_read += sum(_size(it.value) for it in others if it.key in missed)
        return bool(found)

    def _take_numbered(self, node: Node, name: str, die: str, note: Entry | None) -> bool:
        """Texts that start with every roll of their die are its rows, perhaps under a note."""
        texts = items_of(node) if _are_texts(node) else []
        found = [(match, it.place) for it in texts if (match := _NUMBERED.fullmatch(_text(it)))]
        notes = [text for text in map(_text, texts) if not _NUMBERED.fullmatch(text)]
        table = FoundTable(node.place, die=die, rows=[FoundRow(it[1], [], at) for it, at in found])
        fits = table.rolls == table.faces if is_dice(die) else table.fills_a_usual_die
        if len(found) <= _SHORTEST_LIST * len(notes) or not fits:
            return False
        rows = [_Row({"": it[1]}, "", Scalar(it[2], place)) for it, place in found]
        notes = [*dict.fromkeys([_text(note.value), *notes])] if note else notes
        self._add(node, rows, {"name": name, "description": " ".join(notes)})
        self.values_read += _size(node)
        return True

    def _take_list(self, node: Node, name: str) -> bool:
        """A table's entries may be objects that state no odds, and so are alike in them."""
        rows = [*map(_row, node.items)] if isinstance(node, Sequence) else []
        if not rows or any(
            it.rolls or it.weight or not isinstance(it.content, Mapping) for it in rows
        ):
            return False
        self._add(node, rows, {"name": name})
        self.values_read += _size(node)
        return True

    def _add(self, node: Node, rows: list[_Row], keys: dict[str, Any]) -> None:
        records = [_record(row.content) for row in rows]
        columns = [*dict.fromkeys(key for record in records for key in record)]
        if ids := [it for it in columns if len(columns) > 1 and _ROW_ID.fullmatch(name_key(it))]:
            columns = [it for it in columns if it not in ids] or columns
            self.unread += [Scalar(it, node.place) for it in ids if it not in columns]
        rows = _with_whole_weights(rows)
        variants = dict.fromkeys(variant for row in rows for variant in row.rolls) or {"": None}
        is_shared = len(variants) > 1
        tables = [
            keys | {"place": node.place, "formula": split_die(it)[0], "variant": it * is_shared}
            for it in variants
        ]
        self.tables += tables  # before those that its rows roll on
        inner = len(self.tables)
        cells = [[self._cell(record, key) for key in columns] for record in records]
        self._hide(inner, holds_a_secret(node))
        for table, variant in zip(tables, variants, strict=True):
            table["columns"] = [key.replace("_", " ") * (not key.isdecimal()) for key in columns]
            table["results"] = [
                keyed(
                    row.content.place,
                    {
                        "range": row.rolls.get(variant),
                        "weight": row.weight,
                        "cells": texts,
                        "secret": holds_a_secret(row.content),
                    },
                )
                for row, texts in zip(rows, cells, strict=True)
                if row.rolls.get(variant) or not row.rolls
            ]

    def _cell(self, record: dict[str, Node], key: str) -> str:
        """A table within a row becomes a roll on a table of its own."""
        if key not in record:
            return ""
        if not (rows := _rows(record[key], is_called_table=False)):
            return _text(record[key])
        words = (it.text for it in record.values() if isinstance(it, Scalar))
        id_ = f"{len(self.tables):016}"
        self._add(record[key], rows, {"name": next(words, key)[:80], "_id": id_})
        return f"@UUID[RollTable.{id_}]"


def _holds_weighted_rows(entry: Entry) -> bool:
    rows = _rows(entry.value, True) if _ROWS.fullmatch(name_key(entry.key.text)) else []
    return bool(rows) and all(row.weight for row in rows)


def _with_rolls_apart(node: Mapping) -> Mapping:
    """Where most keys are rolls, the few others say something about the table."""
    rolled = Mapping([it for it in node.entries if is_rolls(it.key.text)], node.place)
    others = [it for it in node.entries if not is_rolls(it.key.text)]
    are_few = 0 < len(others) * 2 < len(rolled.entries)
    if not (
        are_few and all(isinstance(it.value, Scalar) for it in others) and _rows(rolled, False)
    ):
        return node
    return Mapping([*others, Entry(Scalar("rows", node.place), rolled)], node.place)


def _bulk(record: Node, is_called_table: bool) -> Entry | None:
    """The one list of texts, or of results by their rolls, that is most of a record."""
    if not isinstance(record, Mapping):
        return None
    found = []
    for entry in record.entries:
        key, value = entry
        if isinstance(value, Mapping):
            rows = _rows(_with_rolls_apart(value).get("rows") or value, False)
            # A spell may list its damage by level, so something must say that these are rolls.
            is_rolled = any(not it.isdecimal() for row in rows for it in row.rolls.values())
            is_table = is_called_table or is_rolled or _TABLE.search(key.text)
            found += [entry] * bool(rows and is_table and not meaning(key.text))
        elif _is_list(Entry(key, _as_texts(value) if is_called_table else value)):
            fits_a_die = _size(value) in USUAL_DICE[1:] and not is_description(key.text)
            is_most = _size(value) > _READ_SHARE * _size(record)
            found += [entry] * (is_most and (is_called_table or fits_a_die))
    is_bulk = len(found) == 1 and len(_text(found[0].value)) * 2 > len(_text(record))
    return found[0] if is_bulk else None


def _as_texts(node: Node) -> Node:
    """The few objects in a list of texts are results too, and keep all their words."""
    if not isinstance(node, Sequence) or holds_a_secret(node):
        return node
    if sum(isinstance(it, Scalar) for it in node.items) * 2 <= len(node.items):
        return node
    texts = (it if isinstance(it, Scalar) else Scalar(_text(it), it.place) for it in node.items)
    return Sequence([*texts], node.place)


def _with_rows(record: Node, bulk: Entry | None) -> Node:
    if not (bulk and isinstance(record, Mapping)):
        return record
    key = bulk.key if _ROWS.fullmatch(name_key(bulk.key.text)) else Scalar("rows", bulk.key.place)
    rows = Entry(key, _as_texts(bulk.value))
    return Mapping([rows if it is bulk else it for it in record.entries], record.place)


def _with_whole_weights(rows: list[_Row]) -> list[_Row]:
    """Fractions are shares if they are all alike or add up to one, and not separate chances."""
    if not all(re.fullmatch(r"0?\.\d{1,3}", row.weight) for row in rows):
        return rows
    shares = [round(float(row.weight) * 1000) for row in rows]
    if not all(shares) or (len({*shares}) > 1 and sum(shares) != 1000):
        return rows
    unit = gcd(*shares) if len({*shares}) == 1 else gcd(10, *shares)
    return [row._replace(weight=str(it // unit)) for row, it in zip(rows, shares, strict=True)]


def _with_title(item: Node) -> Node:
    """In a list of tables, each goes by its one text, by its id, or else by its first value."""
    if not isinstance(item, Mapping) or _entry(item, _TITLE, Scalar):
        return item
    known = (_entry(item, _DIE, Scalar), _entry(item, _NOTE, Scalar))
    texts = [it for it in item.entries if isinstance(it.value, Scalar) and it not in known]
    texts = [it for it in texts if meaning(it.key.text) != "secret"]
    ids = [it for it in texts if len(texts) == 1 or _ID.fullmatch(name_key(it.key.text))]
    if not texts:
        return item
    key, value = (ids or texts)[0]
    title = value if ids else f"{_inner_name('', key.text)} {_text(value)[:40]}"
    return with_changes(item, {key.text: None, "title": title})


def _name_of(item: Node) -> str:
    title = _entry(item, _TITLE, Scalar) if isinstance(item, Mapping) else None
    return _text(title.value if title else item)[:30]


def _inner_name(outer: str, key: str) -> str:
    words = "" if name_key(key) in ("tables", "properties") else key.replace("_", " ")
    return ", ".join(filter(None, (outer, words[:1].upper() + words[1:])))


def _entry(node: Mapping, key: re.Pattern[str], type_: type) -> Entry | None:
    named = (it for it in node.entries if key.fullmatch(name_key(it.key.text)))
    return next((it for it in named if isinstance(it.value, type_)), None)


def _turned(node: Node) -> Sequence | None:
    """Gives the rows of a table that is stated column by column.

    Lists that are only alike in length are tables of their own, so a column must hold a number, or
    have a cell that is empty or repeated.
    """
    if not isinstance(node, Mapping) or len(node.entries) < 2:
        return None
    columns = [items_of(value) for _, value in node.entries]
    cells = [[it.text for it in column if isinstance(it, Scalar)] for column in columns]
    if len({*map(len, columns), *map(len, cells)}) > 1 or len(cells[0]) < 2:
        return None
    if not any(len({*it} - {""}) < len(it) or re.match(r"\d", it[0]) for it in cells):
        return None
    keys = [key for key, _ in node.entries]
    rows = zip(*columns, strict=True)
    return Sequence([Mapping([*map(Entry, keys, it)], it[0].place) for it in rows], node.place)


def _rows(node: Node, is_called_table: bool) -> list[_Row]:
    """Gives the rows that a node holds, or none if it is no table."""
    if isinstance(node, Mapping):
        rows = [_Row({"": key.text}, "", value) for key, value in node.entries]
        if is_called_table and _are_weights(node):
            return [_Row({}, _text(weight), key) for key, weight in node.entries]
        if not all(is_rolls(key.text) for key, _ in node.entries):
            return []
    else:
        pairs = [
            it.entries[0]
            for it in items_of(node)
            if isinstance(it, Mapping) and len(it.entries) == 1
        ]
        if (
            pairs
            and len(pairs) == len(items_of(node))
            and all(is_rolls(it.key.text) for it in pairs)
        ):
            return _rows(Mapping(pairs, node.place), is_called_table)
        rows = _rows_with_both_ends(node) or [*map(_row, items_of(node))]
    if len(rows) < 2:
        return []
    if _are_texts(node) or _is_grid(node):
        return rows if is_called_table else []
    contents = [row.content for row in rows if isinstance(row.content, Mapping)]
    has_names = any(map(_has_name, contents))
    if all(row.rolls for row in rows):
        has_ranges = any(not it.isdecimal() for row in rows for it in row.rolls.values())
        # A deck may number its cards.
        is_deck = isinstance(node, Mapping) and not all(map(_has_rolls_as_keys, contents))
        is_pair = isinstance(node, Sequence) and len(rows) == 2  # may be numbered by chance
        is_rolled = len(rows) > 2 and any(re.match(r"(?i)roll|d\d", it) for it in rows[0].rolls)
        is_likely = is_called_table or has_ranges or is_rolled
        is_likely |= not (has_names or is_deck or is_pair)
        is_in_order = any(_follow_on(rows, it) for it in rows[0].rolls)
        return rows if (is_called_table and not contents) or (is_likely and is_in_order) else []
    is_weighted = all(row.weight and not row.rolls for row in rows)
    return rows if is_weighted and (is_called_table or not has_names) else []


def _rows_with_both_ends(node: Node) -> list[_Row]:
    """Reads rows such as `[1, 4, "Dry"]`, if their ranges follow on."""
    rows = [
        _Row({"": _rolls(Sequence(cells[:2], it.place))}, "", Sequence(cells[2:], it.place))
        for it in items_of(node)
        if len(cells := items_of(it)) > 2
    ]
    are_all = len(rows) == len(items_of(node)) > 1 and all(row.rolls[""] for row in rows)
    return rows if are_all and _follow_on(rows, "") else []


def _has_name(content: Node) -> bool:
    return isinstance(content, Mapping) and bool(content.entry("name") or content.entry("title"))


def _row(item: Node) -> _Row:
    if isinstance(item, Sequence) and len(item.items) > 1 and (rolls := _rolls(item.items[0])):
        return _Row({"": rolls}, "", Sequence(item.items[1:], item.place))
    if not isinstance(item, Mapping):
        return _Row({}, "", item)

    def without(*taken: Entry | None) -> Mapping:
        return Mapping([it for it in item.entries if it not in taken], item.place)

    for entry in item.entries:
        if heads_rolls(entry.key.text) or _ROLLS.fullmatch(name_key(entry.key.text)):
            if rolls := _rolls(entry.value):
                return _Row({entry.key.text: rolls}, "", without(entry))
            if isinstance(entry.value, Mapping):
                sets = {key.text: _rolls(value) for key, value in entry.value.entries}
                if any(sets.values()):
                    return _Row(sets, "", without(entry))
    if rolls := _rolls(item):
        return _Row({"": rolls}, "", without(*_bounds(item)))
    weight = _entry(item, _WEIGHT, Scalar)
    return _Row({}, _text(weight.value) if weight else "", without(weight))


def _bounds(node: Mapping) -> tuple[Entry | None, Entry | None]:
    return _entry(node, LOW_END, Scalar), _entry(node, HIGH_END, Scalar)


def _rolls(node: Node) -> str:
    """Reads `"1-4"`, `[1, 4]`, `[1, 2, 3, 4]` or `{"min": 1, "max": 4}`."""
    if isinstance(node, Mapping):
        ends = [_text(it.value) for it in _bounds(node) if it]
        ends = ends if len(ends) == 2 else []
        ends = [ends[0], "00"] if ends[1:] == ["0"] and _first(ends) else ends
    else:
        ends = [*map(_text, items_of(node))]
    is_run = len(ends) == 2 or ends == [*map(str, range(_first(ends), _first(ends) + len(ends)))]
    text = " to ".join(dict.fromkeys([*ends[:1], *ends[-1:]])) if is_run else ",".join(ends)
    return text if is_rolls(text) else ""


def _first(numbers: list[str]) -> int:
    return int(numbers[0][:9]) if numbers and numbers[0].isdecimal() else 0


def _follow_on(rows: list[_Row], variant: str) -> bool:
    found = [FoundRow(row.rolls.get(variant, ""), [], row.content.place) for row in rows]
    if FoundTable(found[0].place, rows=found).has_upper_bounds:
        return True
    try:
        spans = [
            it for row in rows if row.rolls.get(variant) for it in parse_spans(row.rolls[variant])
        ]
    except ValueError:
        return False
    spans.sort(key=lambda span: span.low or 0)
    following = sum(it.high is not None and it.high + 1 == then.low for it, then in pairwise(spans))
    return following >= _FOLLOWING_SHARE * (len(spans) - 1) > 0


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


def _is_list(entry: Entry) -> bool:
    is_long = len(items_of(entry.value)) >= _SHORTEST_LIST
    is_of_cards = meaning(entry.key.text) or holds_texts_of_cards(entry)
    return is_long and _are_texts(entry.value) and not is_of_cards


def _is_results(node: Node) -> bool:
    return _size(node) >= _SHORTEST_LIST and (_are_texts(node) or _are_weights(node))


def _are_weights(node: Node) -> bool:
    """Whether each key is a result, with its share of the rolls."""
    pairs = (
        [(it.text, _text(value)) for it, value in node.entries] if isinstance(node, Mapping) else []
    )
    return len(pairs) > 2 and all(
        re.fullmatch(r"[1-9]\d{0,2}", weight) and not is_rolls(text) for text, weight in pairs
    )


def _is_grid(node: Node) -> bool:
    """Whether it is rows of texts, with no header that a deck would have."""
    rows = items_of(node)
    if len(rows) < _SHORTEST_LIST or not all(map(_are_texts, rows)):
        return False
    return NAME not in (meaning(_text(cell)) for cell in items_of(rows[0]))


def _are_texts(node: Node) -> bool:
    return isinstance(node, Sequence) and all(
        isinstance(it, Scalar) and not is_rolls(it.text) for it in node.items
    )


def _size(node: Node) -> int:
    if isinstance(node, Mapping):
        return sum(_size(value) for _, value in node.entries)
    return sum(map(_size, node.items)) if isinstance(node, Sequence) else 1


def _text(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return ", ".join(filter(None, map(_text, node.items)))
    texts = ((key.text, _text(value)) for key, value in node.entries)
    return ", ".join(it if key.lower() == "name" else f"{key} {it}" for key, it in texts if it)
