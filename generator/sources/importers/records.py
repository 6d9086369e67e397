"""Sets the records of JSON or YAML out as sheets, with a column for each key."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.language import say
from generator.names import name_key
from generator.problems import Place, Problems
from generator.sources.importers import foundry_documents, rpg_cards
from generator.sources.importers.nested import (
    cell_text,
    is_flat,
    is_id,
    is_name_key,
    label_of,
    name_entry,
    one_line,
    simplified,
    singular,
    without_emphasis,
    words_in,
)
from generator.sources.importers.record_groups import (
    WRAPPERS,
    Record,
    find_records,
    is_collection,
    is_marked_secret,
    keys_in,
    worded_id,
)
from generator.sources.importers.sheets import (
    NAME,
    Line,
    Sheet,
    check_sheet_size,
    heading_key,
    is_yes_or_no,
    meaning,
    stat_columns,
)
from generator.sources.importers.trees import entries_within, left_out, part
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

# For each game that the records may be of, the spellings of each of its stats.
_Games = list[dict[str, list[str]]]


def record_sheets(
    node: Node, games: _Games, guess: bool, problems: Problems
) -> tuple[str, list[Sheet]]:
    """Gives a file's title, and a sheet for each of its lists. There may be none."""
    is_yaml = node.place.file.suffix.lower() in (".yaml", ".yml")
    title, records, rows = find_records(
        _with_bare_names(node) if is_yaml else node, guess, problems
    )
    if any(foundry_documents.is_document(it.node) for it in records):
        records = _without_foundrys_settings(records, problems)
    elif is_yaml and records:
        _warn_of_bare_keys(records, problems)
    sheets = (
        [Sheet("", _rows(rows), is_secret=is_marked_secret(node))]
        if rows
        else _sheets(records, games, problems)
    )
    return title, [sheet for sheet in sheets if sheet.lines]


def _without_foundrys_settings(records: list[Record], problems: Problems) -> list[Record]:
    settings: list[str] = []
    records = [
        it._replace(node=foundry_documents.without_settings(it.node, settings))
        if foundry_documents.is_document(it.node)
        else it
        for it in records
    ]
    if settings:
        what = "where they hold only Foundry's settings, a 0 or a no, these fields"
        left_out(what, settings, records[0].node.place, problems)
    return records


def _with_bare_names(node: Node) -> Node:
    """In YAML, an item of a list may start with its name as a key that has no value."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Mapping):
        return Mapping([Entry(key, _with_bare_names(it)) for key, it in node.entries], node.place)
    times = Counter(key.text for item in node.items for key, _ in part(item).entries)

    def named(item: Node) -> Node:
        if not isinstance(item, Mapping) or not item.entries or name_entry(item):
            return item
        (key, value), *others = item.entries
        is_a_field = others and times[key.text] > 1
        if not is_blank(value) or is_a_field or meaning(key.text) or is_id(key.text, ""):
            return item
        name = Scalar(label_of(key.text), key.place)
        return (
            Mapping([Entry(Scalar(NAME, key.place), name), *others], item.place) if others else name
        )

    are_fields = all(len(part(it).entries) == 1 for it in node.items)
    if are_fields and NAME in times and 1 < len(times) == len(node.items):  # each after a dash
        fields = [it for item in node.items for it in part(item).entries]
        return _with_bare_names(Mapping(fields, node.place))
    return Sequence([named(_with_bare_names(it)) for it in node.items], node.place)


def _warn_of_bare_keys(records: list[Record], problems: Problems) -> None:
    """A key that never has a value may be meant as a word, as `flying:` is."""
    fields = [it for record in records for it in record.node.entries if not is_id(it.key.text, "")]
    entries = [*entries_within(Mapping(fields, records[0].node.place))]
    filled = {key.text for key, value in entries if not is_blank(value)}
    bare = [key for key, _ in entries if key.text not in filled]
    if bare := [key for key in bare if not (meaning(key.text) or is_id(key.text, ""))]:
        left_out("keys with no value", (key.text for key in bare), bare[0].place, problems)


def _rows(node: Node) -> list[Line]:
    rows = (Line([*map(one_line, items_of(row))], row.place) for row in items_of(node))
    return [row for row in rows if row.filled]


def _sheets(records: list[Record], games: _Games, problems: Problems) -> list[Sheet]:
    is_rpg_cards = sum(rpg_cards.is_rpg_card(it.node) for it in records) * 4 > len(records)
    if is_rpg_cards:
        settings: list[str] = []
        records = [
            it._replace(node=rpg_cards.as_record(it.node, settings))
            if it.node.entry("title") or rpg_cards.is_rpg_card(it.node)
            else it
            for it in records
        ]
        left_out("these settings of rpg-cards", settings, records[0].node.place, problems)
    groups: dict[str, list[tuple[dict[str, Node], Place]]] = {}
    for record in records:
        groups.setdefault(record.sheet, []).append((_fields(record, games), record.node.place))
    return [
        Sheet(name, _lines(rows), is_records=True, is_rpg_cards=is_rpg_cards)
        for name, rows in groups.items()
    ]


def _fields(record: Record, games: _Games) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    seen: Counter[str] = Counter()
    has_key = bool(record.key) and not record.key.isdecimal()
    inner = {key.text for key, _ in entries_within(record.node)}
    # Two stats alone may be a weapon's range and attack, in some other game.
    games = [it for it in games if len(stat_columns([*inner], it)) * 2 > len(it)]
    for key, value in _opened(record.node, games, not (has_key or name_entry(record.node))):
        seen[_spelling(key)] += 1  # a key that comes twice loses neither value
        fields[key if seen[_spelling(key)] == 1 else f"{key} {seen[_spelling(key)]}"] = value
    names = simplified(fields.get(NAME) or Scalar("", record.node.place), [])
    if isinstance(names, Mapping):  # in several languages
        first = names.entry("en") or names.entries[0]
        others = Mapping([it for it in names.entries if it is not first], names.place)
        fields |= {NAME: first.value, say("Other names"): others}
    # A field such as `model` or `unit` is less of a name than the key is.
    filled = (key for key, it in fields.items() if meaning(key) == NAME and not is_blank(it))
    has_name = any(heading_key(key).endswith((NAME, "title")) for key in filled)
    if has_key and not has_name:
        name = record.key if re.search("[A-Z ]", record.key) else label_of(record.key)
        fields = {**fields, NAME: Scalar(name, record.node.place)}
    elif not any(map(is_name_key, fields)) and (id_ := worded_id(record.node)):
        fields = {NAME: Scalar(label_of(id_), record.node.place), **fields}
    own = {key.casefold() for key, it in fields.items() if not is_blank(it)}
    texts = {name_key(it.text) for it in fields.values() if isinstance(it, Scalar)}
    for key, value in record.inherited.items():
        group = name_key(one_line(value))
        is_idle = key == say("Group") and texts & {group, singular(group)}
        if key.casefold() not in own and not is_idle:
            fields[key] = value
        elif meaning(key) == "secret" and not is_yes_or_no(record.node.text(key)):
            fields[f"{key} (group)"] = value  # its own is words to print, and no mark
    return fields


def _opened(record: Mapping, games: _Games, lacks_name: bool) -> Iterator[tuple[str, Node]]:
    """A record's fields, with those of a group such as `stats` in that group's place."""
    taken = {key.text.casefold() for key, _ in record.entries}
    for key, value in record.entries:
        inner = keys_in([value])
        has_name = lacks_name and bool(name_entry(value)) and not is_flat(simplified(value, []))
        is_wrapper = WRAPPERS.fullmatch(heading_key(key.text)) and (
            foundry_documents.is_document(record) or not is_collection(value)
        )
        has_stats = inner and any(
            len(stat_columns([*inner], it)) >= min(len(it), 2) > 0 for it in games
        )
        is_opened = (has_name or is_wrapper or has_stats) and key.text != "_stats"  # Foundry's log
        if not isinstance(value, Mapping) or not is_opened:
            yield key.text, value
            continue
        lacks_name = lacks_name and not has_name
        for word, item in _opened(value, games, False):
            # Only a record's own field may say how many cards it makes.
            if isinstance(item, Scalar) and item.text == record.text(word) != "":
                continue
            is_taken = word.casefold() in taken or meaning(word) == "count"
            is_taken |= meaning(word) == NAME and bool(name_entry(record))
            taken.add(word.casefold())
            # A Secret column is still one with words in brackets after it.
            longer = f"{word} ({key.text})" if meaning(word) == "secret" else f"{key.text} {word}"
            yield longer if is_taken else word, item


def _spelling(key: str) -> str:
    """One record's `hitPoints` is another's `hit_points`."""
    return key if key.startswith("_") else words_in(key).casefold()


def _lines(records: list[tuple[dict[str, Node], Place]]) -> list[Line]:
    headings = {_spelling(key): key for fields, _ in reversed(records) for key in fields}
    order = [*dict.fromkeys(_spelling(key) for fields, _ in records for key in fields)]
    check_sheet_size(len(records), len(records) * len(order), records[0][1])
    columns = {key: at for at, key in enumerate(order)}
    lines = []
    for fields, place in records:
        cells = [""] * len(order)
        nodes: dict[int, Node] = {}
        for key, node in fields.items():
            at = columns[_spelling(key)]
            cells[at] = _cell(key, node)
            if not isinstance(node, Scalar):
                nodes[at] = node
        lines += [Line(cells, place, nodes)] * any(cells)
    return [Line([headings[key] for key in order], records[0][1]), *lines] if lines else []


def _cell(key: str, node: Node) -> str:
    value = simplified(without_emphasis(key, node), [])
    is_range = key.lower() in ("range", "roll") and isinstance(value, Sequence)
    if is_range and all(re.fullmatch(r"-?\d+", one_line(it)) for it in items_of(value)):
        return ("-" if len(items_of(value)) == 2 else ", ").join(map(one_line, items_of(value)))
    return cell_text(key, value)
