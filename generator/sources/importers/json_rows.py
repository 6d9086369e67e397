"""Reads a list or an object of JSON or YAML as rows, each with its rolls or its weight."""

import re
from itertools import pairwise
from typing import NamedTuple

from generator.engine.tables import parse_spans
from generator.names import name_key
from generator.sources.importers.nested import is_id, name_entry, words_in
from generator.sources.importers.sheets import NAME
from generator.sources.importers.tables import (
    HIGH_END,
    LOW_END,
    NAMES_NOTHING,
    NEVER_ROLLED,
    ROLLS,
    USUAL_DICE,
    FoundRow,
    FoundTable,
    heads_rolls,
    is_dice,
    is_rolls,
)
from generator.sources.importers.trees import part
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of

_ROLLS = re.compile(
    r"(?:rolls?|dic?e|range|d\d+)-?(?:rolls?|range|val(?:ue)?s?|num(?:ber)?s?|result)"
)
_ODDS = re.compile(r"frequency|chances?|odds|probability|likelihood")
_WEIGHT = re.compile(rf"weight|{_ODDS.pattern}")
_VAGUE_WEIGHT = re.compile(r"val(?:ue)?|w|p|prob|freq|share")
_RESULT = re.compile(r"text|result|entry|outcome|option|item|v")
_NUMBERED = re.compile(rf"({ROLLS})[.):] +(.+)", re.DOTALL)
_ENDS_OF_DICE = {(11, 66), *((1, sides) for sides in USUAL_DICE)}
_FOLLOWING_SHARE = 0.8
_ROWS_FOR_A_NOTE = 4


class Row(NamedTuple):
    content: Node
    rolls: dict[str, str]  # by the key that they stand under, or the season or the like
    weight: Entry | None = None

    @property
    def has_odds(self) -> bool:
        """Whether its key can only mean odds, as `weight` cannot."""
        return bool(self.weight and _ODDS.fullmatch(name_key(self.weight.key.text)))

    @property
    def has_vague_weight(self) -> bool:
        return bool(self.weight and _VAGUE_WEIGHT.fullmatch(name_key(self.weight.key.text)))


def rows_in(node: Node) -> list[Row]:
    """Gives each item of a list. An object has rows only if its keys are rolls or results."""
    pairs = [it.entries for it in items_of(node) if isinstance(it, Mapping)]
    if isinstance(node, Mapping):
        if rows := _keyed_records(node):
            return rows
        if all(is_rolls(key.text) for key, _ in node.entries):
            return [Row(value, {"": key.text}) for key, value in node.entries]
        shares = (re.fullmatch(r"[1-9]\d{0,2}", text_of(value)) for _, value in node.entries)
        if len(node.entries) < 3 or not all(shares):
            return []
        return [Row(key, {}, Entry(Scalar("", key.place), value)) for key, value in node.entries]
    if len(pairs) == len(items_of(node)) and all(len(it) == 1 for it in pairs):
        if all(is_rolls(it[0].key.text) for it in pairs):
            return [Row(it[0].value, {"": it[0].key.text}) for it in pairs]
        names = {it[0].key.text for it in pairs if isinstance(it[0].value, Scalar)}
        if len(names) * 2 > len(pairs) > 2:  # each with its text
            return [Row(Sequence([*it[0]], it[0].key.place), {}) for it in pairs]
    items = items_of(node)
    for read in (_with_both_ends, lambda _: rolled_rows(node), _rolled_by_any_key, _with_high_ends):
        rows = read(items)
        if rows and all(row.rolls for row in rows) and follow_on(rows):
            return rows
    return _weighted(items)


def _keyed_records(node: Mapping) -> list[Row]:
    """Records under their names or their numbers may state their own ranges."""
    records = [
        Mapping([*[Entry(Scalar(NAME, key.place), key)] * is_named, *it.entries], it.place)
        for key, it in node.entries
        if isinstance(it, Mapping)
        for is_named in [not (is_rolls(key.text) or name_entry(it))]
    ]
    is_all = len(records) == len(node.entries) > 1
    rows = rows_in(Sequence([*records], node.place)) if is_all else []
    if not (rows and rows[0].rolls) or is_rolls(node.entries[0].key.text):
        return rows if rows and rows[0].rolls else []
    table = _as_table(rows, next(iter(rows[0].rolls)))
    return (
        rows if has_ranges(rows) and (table.fills_a_usual_die or 1 in (table.rolls or ())) else []
    )


def rolled_rows(node: Node) -> list[Row]:
    """Gives the items of a list with the rolls that each states, though they may not follow on."""
    rows = [*map(_row, items_of(node))]
    return rows if all(row.rolls for row in rows) else []


def numbered_texts(node: Node, die: str) -> tuple[list[Row], list[str]]:
    """Texts that start with every roll of their die are its rows, and a few others its notes."""
    texts = [it for it in items_of(node) if isinstance(it, Scalar)]
    found = [(match, it.place) for it in texts if (match := _NUMBERED.fullmatch(it.text))]
    notes = [it.text for it in texts if not _NUMBERED.fullmatch(it.text)]
    if len(found) <= _ROWS_FOR_A_NOTE * len(notes) or len(texts) < len(items_of(node)):
        return [], []
    table = FoundTable(node.place, die=die, rows=[FoundRow(it[1], [], at) for it, at in found])
    fits = table.rolls == table.faces if is_dice(die) else table.fills_a_usual_die
    return [Row(Scalar(it[2], place), {"": it[1]}) for it, place in found if fits], notes * fits


def turned(node: Node) -> Sequence | None:
    """Gives the records of a table that is stated column by column.

    Lists that are only alike in length are tables of their own, so a column must hold a number, or
    have a cell that is empty or repeated.
    """
    if not isinstance(node, Mapping) or len(node.entries) < 2:
        return None
    columns = [items_of(value) for _, value in node.entries]
    cells = [[it.text for it in column if isinstance(it, Scalar)] for column in columns]
    if len({*map(len, columns), *map(len, cells)}) > 1 or len(cells[0]) < 2:
        return None
    keys = [key for key, _ in node.entries]
    has_figures = any(all(re.match(r"\W?\d|$", cell) for cell in it) for it in cells)
    has_repeats = any(len({*it} - {""}) < len(it) for it in cells)
    if not (has_figures or has_repeats) or all(is_rolls(key.text) for key in keys):
        return None
    rows = zip(*columns, strict=True)
    return Sequence([Mapping([*map(Entry, keys, it)], it[0].place) for it in rows], node.place)


def follow_on(rows: list[Row]) -> bool:
    """Whether nearly every roll starts where another ends, for any one season or the like."""
    return any(_follow_on(rows, variant) for variant in rows[0].rolls)


def has_ranges(rows: list[Row]) -> bool:
    return any(it and not it.isdecimal() for row in rows for it in row.rolls.values())


def entry_like(node: Node, key: re.Pattern[str], type_: type = Scalar) -> Entry | None:
    named = (it for it in part(node).entries if key.fullmatch(name_key(it.key.text)))
    return next((it for it in named if isinstance(it.value, type_)), None)


def text_of(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return ", ".join(filter(None, map(text_of, node.items)))
    texts = ((key.text, text_of(value)) for key, value in node.entries)
    return ", ".join(it if key.lower() == "name" else f"{key} {it}" for key, it in texts if it)


def _without(item: Node, *taken: Entry | None) -> Node:
    if not isinstance(item, Mapping):
        return item
    return Mapping([it for it in item.entries if it not in taken], item.place)


def _weighted(items: list[Node]) -> list[Row]:
    weights = [entry_like(it, _WEIGHT) for it in items]
    vague = [*map(_vague_weight, items)]
    numbers = [int(text_of(it.value)) for it in vague if it]
    if len(numbers) * 2 > len(items) and numbers != sorted({*numbers}):  # as ids or prices may be
        weights = [entry_like(it, _VAGUE_WEIGHT) for it in items]
    rows = [Row(_without(it, key), {}, key) for it, key in zip(items, weights, strict=True)]
    return _by_highest_rolls(rows) or rows


def _vague_weight(item: Node) -> Entry | None:
    """A row's only number may be its weight. A `value` beside anything but a text is a price."""
    values = [it for it in part(item).entries if isinstance(it.value, Scalar)]
    numbers = [it for it in values if re.fullmatch(r"[1-9]\d{0,2}", text_of(it.value))]
    found = entry_like(item, _VAGUE_WEIGHT)
    if not found or numbers != [found]:
        return None
    is_pair = len(values) == 2 and entry_like(item, _RESULT)
    return found if is_pair or not found.key.text.lower().startswith("val") else None


def _by_highest_rolls(rows: list[Row]) -> list[Row]:
    """Weights that rise all the way to 100, or count the rows off, are rolls."""
    texts = [text_of(it.weight.value) if it.weight else "" for it in rows]
    tops = [int(it) for it in texts if re.fullmatch(r"[1-9]\d{0,2}", it)]
    is_counted = tops == [*range(1, len(rows) + 1)] and len(rows) > USUAL_DICE[0]
    if (
        not 2 < len(rows) == len(tops)
        or tops != sorted({*tops})
        or not (is_counted or tops[-1] == 100)
    ):
        return []
    rolled = [Row(it.content, {"": text}) for it, text in zip(rows, texts, strict=True)]
    if _as_table(rolled, "").has_upper_bounds:  # which are widened later, with a warning
        return rolled
    return _up_to(tops, [it.content for it in rows])


def _up_to(tops: list[int], contents: list[Node]) -> list[Row]:
    """Gives each row the rolls from the top of the one before up to its own."""
    spans = (f"{below + 1} to {top}" for below, top in pairwise([0, *tops]))
    return [Row(it, {"": span}) for it, span in zip(contents, spans, strict=True)]


def _with_both_ends(items: list[Node]) -> list[Row]:
    """Reads rows such as `[1, 4, "Dry"]`."""
    rows = [
        Row(Sequence(cells[2:], it.place), {"": rolls})
        for it in items
        if len(cells := items_of(it)) > 2 and (rolls := _rolls(Sequence(cells[:2], it.place)))
    ]
    return rows if len(rows) == len(items) else []


def _with_high_ends(items: list[Node]) -> list[Row]:
    """Reads rows such as `{"max": 8}`, if they rise to the top of a usual die."""
    ends = [_end(it, HIGH_END) for it in items if not _end(it, LOW_END)]
    tops = [_first([text_of(it.value)]) if it else 0 for it in ends]
    if not 2 < len(tops) == len(items) or tops != sorted({*tops} - {0}):
        return []
    return _up_to(tops, [*map(_without, items, ends)]) if tops[-1] in USUAL_DICE else []


def _rolled_by_any_key(items: list[Node]) -> list[Row]:
    """Ranges that follow on are rolls under any key, and so are numbers from 1 under `number`."""
    records = [it for it in items if isinstance(it, Mapping)]
    if len(records) < len(items):
        return []
    rolls = [
        {key.text: text for key, value in it.entries if (text := _rolls(value))} for it in records
    ]
    rows = [*map(Row, records, rolls)]
    keys = [*dict.fromkeys(key for it in rolls for key in it)]
    ranged = [key for key in keys if _holds_ranges(rows, key)]
    numbered = [
        key
        for key in keys
        if NAMES_NOTHING.fullmatch(key)
        and (len(rows) in USUAL_DICE or not is_id(key, ""))
        and rolls[0].get(key) in ("1", "01")
        and all(key in it for it in rolls)
    ]
    keys = ranged or numbered[:1]
    return [
        Row(_without(it, *map(it.entry, keys)), {key: own.get(key, "") for key in keys})
        for it, own in zip(records, rolls, strict=True)
    ]


def _holds_ranges(rows: list[Row], key: str) -> bool:
    """Whether a key's ranges follow on, and either span a die or each have both their ends."""
    filled = [it for it in rows if key in it.rolls]
    is_paired = all(len(items_of(part(it.content).get(key))) == 2 for it in rows) and len(rows) > 2
    if not is_paired and all(it.rolls[key].isdecimal() for it in filled):
        return False
    if NEVER_ROLLED.search(words_in(key)) or not _follow_on(rows, key):
        return False
    table = _as_table(filled, key)
    rolls = table.rolls or {0}
    return is_paired or table.fills_a_usual_die or (min(rolls), max(rolls)) in _ENDS_OF_DICE


def _row(item: Node) -> Row:
    if isinstance(item, Sequence) and len(item.items) > 1 and (rolls := _rolls(item.items[0])):
        return Row(Sequence(item.items[1:], item.place), {"": rolls})
    if not isinstance(item, Mapping):
        return Row(item, {})
    for entry in item.entries:
        if heads_rolls(entry.key.text) or _ROLLS.fullmatch(name_key(entry.key.text)):
            if rolls := _rolls(entry.value):
                again = _bounds(item) * (
                    _first(_rolls(item).split()) == _first(re.split(r"\D", rolls))
                )
                return Row(_without(item, entry, *again), {entry.key.text: rolls})
            if isinstance(entry.value, Mapping):
                sets = {key.text: _rolls(value) for key, value in entry.value.entries}
                if any(sets.values()) or not text_of(entry.value):
                    return Row(_without(item, entry), sets)
    rolls = _rolls(item)
    return Row(_without(item, *_bounds(item)), {"": rolls}) if rolls else Row(item, {})


def _bounds(node: Mapping) -> list[Entry]:
    """The entries with a row's lowest and highest rolls, if it has both."""
    low, high = _end(node, LOW_END), _end(node, HIGH_END)
    return [low, high] if low and high else []


def _end(node: Node, end: re.Pattern[str]) -> Entry | None:
    for entry in part(node).entries:
        key = name_key(words_in(entry.key.text)).removesuffix("-value")
        if isinstance(entry.value, Scalar) and end.fullmatch(key):
            return entry
    return None


def _rolls(node: Node) -> str:
    """Reads `"1-4"`, `[1, 4]`, `[1, 2, 3, 4]` or `{"min": 1, "max": 4}`."""
    if isinstance(node, Mapping):
        ends = [text_of(it.value) for it in _bounds(node)]
        ends = [ends[0], "00"] if ends[1:] == ["0"] and _first(ends) else ends
    else:
        ends = [*map(text_of, items_of(node))]
    is_run = len(ends) == 2 or ends == [*map(str, range(_first(ends), _first(ends) + len(ends)))]
    text = " to ".join(dict.fromkeys([*ends[:1], *ends[-1:]])) if is_run else ",".join(ends)
    return text if is_rolls(text) else ""


def _first(numbers: list[str]) -> int:
    return int(numbers[0][:9]) if numbers and numbers[0].isdecimal() else 0


def _as_table(rows: list[Row], variant: str) -> FoundTable:
    found = [FoundRow(row.rolls.get(variant, ""), [], row.content.place) for row in rows]
    return FoundTable(found[0].place, rows=found)


def _follow_on(rows: list[Row], variant: str) -> bool:
    table = _as_table(rows, variant)
    if table.has_upper_bounds:
        return True
    try:
        spans = [it for row in table.rows if row.rolls for it in parse_spans(row.rolls)]
    except ValueError:
        return False
    following = len({it.high + 1 for it in spans if it.high is not None} & {it.low for it in spans})
    return following >= _FOLLOWING_SHARE * (len(spans) - 1) > 0
