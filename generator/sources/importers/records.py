"""Finds the records in JSON or YAML, however they are grouped, and sets them out as sheets."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.names import name_key
from generator.problems import Place, Problems
from generator.sources.importers import rpg_cards
from generator.sources.importers.nested import (
    LONGEST_VALUE,
    cell_text,
    is_flat,
    is_id,
    label_of,
    name_entry,
    one_line,
    simplified,
    singular,
    without_emphasis,
)
from generator.sources.importers.sheets import (
    NAME,
    Line,
    Sheet,
    check_sheet_size,
    heading_key,
    is_sentence,
    meaning,
    stat_columns,
)
from generator.sources.importers.trees import keyed, left_out
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

# At the top of a file, the first of these holds the deck whatever stands beside it.
_DECK_KEYS = ("cards", "units", "deck", "rows", "entries", "items", "data")
# In a list, an object that has one of these and little else is a group, and not a card.
_MEMBER_KEYS = re.compile(r".*cards|.*decks?|units|items|spells|monsters|creatures|enemies|members")
# These belong to the object that has them, which is therefore a card.
_PART_KEYS = re.compile(
    r".*(?:abilit(?:y|ies)|(?:(?<!f)action|trait|attack|feature|effect|profile)s?)"
)
_GEAR_KEYS = ("weapons", "gear", "equipment", "wargear", "skills", "moves")
_ABOUT_KEYS = re.compile(r".*version|authors?|licen[cs]e|source|date|meta.*|type|notes?|comments?")
# What stands under one of these is the record's own.
_WRAPPERS = re.compile(
    r"(?:base|unit|card)?stats|statblock|attributes|system|data|fields|properties|values"
)
_FOR_PROGRAMS = re.compile(r"[_$]\w*|meta(?:data)?")
_MOST_FIELDS_OF_A_GROUP = 2
_MOST_PARTS = 20
_GROUP = "Group"

# For each game that the records may be of, the spellings of each of its stats.
_Games = list[dict[str, list[str]]]


class _Record(NamedTuple):
    node: Mapping
    key: str  # that it stands under, which names it if nothing else does
    inherited: dict[str, Node]  # from its groups
    sheet: str  # its outermost group


def record_sheets(
    node: Node, games: _Games, guess: bool, problems: Problems
) -> tuple[str, list[Sheet]]:
    """Gives a file's title, and a sheet for each of its lists. There may be none.

    Without `guess`, an object on its own is no deck, since many a program's settings have a name.
    """
    entry = _title_entry(node)
    title = entry.value.text if entry and isinstance(entry.value, Scalar) else ""
    finder = _Finder()
    holders = _holders_at_top(node) if isinstance(node, Mapping) else []
    if isinstance(node, Mapping) and holders:
        if not (guess or _deck_entry(node) or all(_has_names(it.value) for it in holders)):
            return "", []
        secret = {key.text: value for key, value in node.entries if meaning(key.text) == "secret"}
        held = {it.key for it in holders}
        others = (it for it in node.entries if it.key not in held and it is not entry)
        finder.unused += [it for it in others if it.key.text not in secret]
        if len(holders) == 1 and _is_rows(holders[0].value):
            node = holders[0].value
        else:
            finder.in_holders(holders, {k: v for k, v in secret.items() if is_flat(v)}, "")
    elif isinstance(node, Mapping) and name_entry(node):
        keys = [key.text for key, _ in node.entries]
        is_card = guess and any(meaning(key) == "text" or not _is_about(key) for key in keys)
        title, finder.records = "", [_Record(node, "", {}, "")] * is_card
    elif isinstance(node, Mapping) and guess and _are_texts(node):
        finder.records = [
            _Record(keyed(it.place, {"text": it}), key.text, {}, "") for key, it in node.entries
        ]
    elif not _is_rows(node):
        title = ""
        finder.in_collection(node, "", {}, "")
    sheets = (
        [Sheet("", _rows(node))] if _is_rows(node) else _sheets(finder.records, games, problems)
    )
    unused = [it for it in finder.unused if not is_blank(simplified(it.value, []))]
    if sheets and unused:
        left_out(
            "keys beside the cards", (it.key.text for it in unused), unused[0].key.place, problems
        )
    return title, [sheet for sheet in sheets if sheet.lines]


def _title_entry(node: Node) -> Entry | None:
    return (node.entry("title") or node.entry("name")) if isinstance(node, Mapping) else None


def _is_rows(node: Node) -> bool:
    """Whether it is a list of lists of cells, or of single cells."""
    return isinstance(node, Sequence) and not _has_objects(node)


def _are_texts(node: Mapping) -> bool:
    """Whether each key is a card's name, with its text."""
    texts = [it.text for it in _members(node) if isinstance(it, Scalar)]
    return len(texts) == len(node.entries) > 2 and sum(map(is_sentence, texts)) * 2 > len(texts)


def _has_objects(node: Node) -> bool:
    items = node.items if isinstance(node, Sequence) else []
    return any(isinstance(item, Mapping) or _has_objects(item) for item in items)


def _rows(node: Node) -> list[Line]:
    rows = (Line([*map(one_line, items_of(row))], row.place) for row in items_of(node))
    return [row for row in rows if row.filled]


def _members(node: Node) -> list[Node]:
    values = [it.value for it in node.entries] if isinstance(node, Mapping) else items_of(node)
    return [value for value in values if not is_blank(value)]


def _has_names(node: Node) -> bool:
    members = _members(node)
    return sum(bool(name_entry(it)) for it in members) * 2 > len(members)


def _keys(nodes: list[Node]) -> set[str]:
    objects = (node for node in nodes if isinstance(node, Mapping))
    return {heading_key(key.text) for node in objects for key, _ in node.entries}


def _are_alike(some: set[str], others: set[str]) -> bool:
    return len(some & others) * 2 >= min(len(some), len(others)) > 0


def _is_collection(node: Node) -> bool:
    """Whether it holds records, or groups of them, and is not itself one."""
    if not isinstance(node, Mapping):
        return _has_objects(node)
    members = _members(node)
    inside = [it for it in members if isinstance(it, Mapping) or _has_objects(it)]
    if name_entry(node) or not inside or len(inside) * 5 < len(members) * 4:
        return False
    if any(map(_WRAPPERS.fullmatch, _keys([node]))) and not _has_names(node):
        return False
    is_alike = len(inside) > 1 and _are_alike(_keys(inside[:1]), _keys(inside[1:]))
    return is_alike or _has_names(node) or all(map(_is_collection, inside))


def _are_collections(nodes: list[Node]) -> bool:
    """A group of one is known by the others, whose members are like its own."""
    if sum(map(_is_collection, nodes)) * 2 > len(nodes):
        return not _have_the_same_fields(nodes)
    keys = [_keys([member]) for node in nodes for member in _members(node)]
    is_wrapped = any(map(_WRAPPERS.fullmatch, _keys(nodes)))
    return len(keys) > len(nodes) and not is_wrapped and all(_are_alike(it, keys[0]) for it in keys)


def _have_the_same_fields(nodes: list[Node]) -> bool:
    """Whether each has the same keys with unlike objects under them, as cards have."""
    if len(nodes) < 2 or not all(_keys([it]) == _keys(nodes[:1]) for it in nodes):
        return False
    fields = [_keys([it]) for it in _members(nodes[0])] if isinstance(nodes[0], Mapping) else []
    return any(keys and not _are_alike(keys, fields[0]) for keys in fields)


def _deck_entry(node: Mapping) -> Entry | None:
    entries = filter(None, map(node.entry, _DECK_KEYS))
    return next((it for it in entries if not isinstance(it.value, Scalar)), None)


def _holders_at_top(file: Mapping) -> list[Entry]:
    """The entries that hold a file's records, unless it is one record or is keyed by them."""
    lists = [it for it in file.entries if _is_collection(it.value)]
    deck = _deck_entry(file)
    word = heading_key(deck.key.text) if deck else ""
    if name_entry(file) and word not in _DECK_KEYS[:4] and _is_one_card(file, lists, deck):
        return []
    if deck and (word != "items" or deck not in lists):
        keys = _keys(_members(deck.value))
        alike = [it for it in lists if len(keys & _keys(_members(it.value))) * 2 > len(keys)]
        return alike if deck in alike else [deck]
    objects = [it for it in file.entries if isinstance(it.value, Mapping)]
    records = [it for it in objects if not (_is_collection(it.value) or _is_about(it.key.text))]
    is_keyed = len(records) > len(lists) and not any(_has_objects(it.value) for it in lists)
    if (is_keyed or _have_the_same_fields([it.value for it in lists])) and not name_entry(file):
        return []
    return [it for it in lists if isinstance(it.value, Mapping) or _has_names(it.value)] or lists


def _is_one_card(file: Mapping, lists: list[Entry], deck: Entry | None) -> bool:
    """A monster has a name and lists of named things, and so has a deck."""
    others = [it for it in lists if not _is_part(it.key.text)]
    if any(len(_members(it.value)) > _MOST_PARTS for it in others):
        return False
    if len(others) < len(lists):
        return True
    if deck in lists and all(isinstance(it, Mapping) for it in _members(deck.value)):
        return False
    holders = [*lists, deck] if deck else lists
    return not holders or _has_many_fields(file, holders)


def _is_part(key: str) -> bool:
    return bool(_PART_KEYS.fullmatch(heading_key(key))) or heading_key(key) in _GEAR_KEYS


def _is_about(key: str) -> bool:
    """Whether a field is one that a file or a group has as readily as a card."""
    is_general = meaning(key) in (NAME, "text", "colour", "picture", "secret", "back", "count")
    return is_general or is_id(key, "") or bool(_ABOUT_KEYS.fullmatch(heading_key(key)))


def _has_many_fields(node: Mapping, holders: list[Entry]) -> bool:
    held = {it.key for it in holders}
    own = [key for key, _ in node.entries if key not in held and not _is_about(key.text)]
    return len(own) > _MOST_FIELDS_OF_A_GROUP


def _may_hold_cards(entry: Entry) -> bool:
    """Not so a card's abilities, nor its references to other things."""
    firsts = (simplified(member, []) for member in _members(entry.value)[:1])
    return not _is_part(entry.key.text) and not any(map(is_flat, firsts))


def _holders_in(item: Node) -> list[Entry]:
    """The entries that hold an item's members, if it is a group."""
    if not isinstance(item, Mapping):
        return []
    named = [it for it in item.entries if _MEMBER_KEYS.fullmatch(heading_key(it.key.text))]
    if not name_entry(item):
        named = [it for it in item.entries if it in named or _may_hold_cards(it)]
    holders = [it for it in named if _is_collection(it.value)]
    holders = [it for it in holders if _has_names(it.value) or it.key.text.lower() == "cards"]
    is_deck = any(heading_key(it.key.text) in ("cards", "units") for it in holders)
    return holders if holders and (is_deck or not _has_many_fields(item, holders)) else []


class _Finder:
    def __init__(self) -> None:
        self.records: list[_Record] = []
        self.unused: list[Entry] = []

    def in_holders(self, holders: list[Entry], inherited: dict[str, Node], sheet: str) -> None:
        for key, value in holders:
            is_group = len(holders) > 1 and heading_key(key.text) not in _DECK_KEYS[:2]
            more = _in_group(inherited, "", _named(key)) if is_group else inherited
            self.in_collection(value, key.text, more, sheet or key.text * (len(holders) > 1))

    def in_collection(self, node: Node, key: str, inherited: dict[str, Node], sheet: str) -> None:
        if isinstance(node, Mapping) and not name_entry(node):
            entries = node.entries
        else:
            entries = [*map(_keyed, items_of(node))]
        entries = [it for it in entries if not is_blank(it.value)]
        are_groups = sum(bool(_holders_in(it.value)) for it in entries) * 2 > len(entries)
        are_collections = _are_collections([it.value for it in entries])
        for entry in entries:
            name, value = entry
            is_nested = are_collections and not (
                name_entry(value) or any(map(is_flat, _members(value)))
            )
            if _has_objects(value) or (is_nested and not (are_groups and not name.text)):
                is_group = name.text and len(entries) > 1
                more = _in_group(inherited, key, _named(name)) if is_group else inherited
                self.in_collection(value, name.text, more, sheet)
            elif isinstance(value, Mapping) and are_groups and (holders := _holders_in(value)):
                self._in_parent(entry, holders, key, inherited, sheet)
            elif isinstance(value, Mapping) and not _FOR_PROGRAMS.fullmatch(name.text):
                own = name.text if re.search(r"\w|^$", name.text) else key  # not a mere dash
                self.records.append(_Record(value, own, inherited, sheet))
            elif name.text:
                self.unused.append(entry)
            else:
                alone = Mapping([Entry(Scalar(NAME, value.place), value)], value.place)
                self.records.append(_Record(alone, "", inherited, sheet))

    def _in_parent(
        self, parent: Entry, holders: list[Entry], key: str, inherited: dict[str, Node], sheet: str
    ) -> None:
        """Its members take its name, and its short values."""
        assert isinstance(parent.value, Mapping)
        name = name_entry(parent.value)
        inherited = _in_group(inherited, key, name.value if name else _named(parent.key))
        for entry in parent.value.entries:
            word, value = entry.key.text, simplified(entry.value, [])
            is_short = is_flat(value) and len(one_line(value)) <= LONGEST_VALUE
            if is_short and entry is not name and meaning(word) not in (NAME, "count", "text"):
                inherited = inherited | {word: value}
            elif entry is not name and entry not in holders:
                self.unused.append(entry)
        self.in_holders(holders, inherited, sheet)


def _keyed(item: Node) -> Entry:
    """An item of a list may be written as its name with its fields under that."""
    if isinstance(item, Mapping) and len(item.entries) == 1:
        entry = item.entries[0]
        if isinstance(entry.value, Mapping) or _has_objects(entry.value):
            return (
                entry if name_key(entry.key.text) != NAME else Entry(Scalar("", item.place), item)
            )
    return Entry(Scalar("", item.place), item)


def _named(key: Scalar) -> Scalar:
    return Scalar(label_of(key.text), key.place)


def _in_group(inherited: dict[str, Node], key: str, name: Node) -> dict[str, Node]:
    """Labels a group by the key of its list, so that one of the `factions` is a Faction."""
    label = label_of(singular(key))
    is_fit = label != label_of(key) and meaning(label) in ("", "faction", "type")
    label = label if is_fit and not _MEMBER_KEYS.fullmatch(heading_key(key)) else _GROUP
    names = [one_line(it) for it in (inherited.get(label), name) if it and not is_blank(it)]
    if meaning(one_line(name)) == "secret":
        inherited = inherited | {"secret": Scalar("yes", name.place)}
    return inherited | {label: Scalar(" / ".join(names), name.place)}


def _sheets(records: list[_Record], games: _Games, problems: Problems) -> list[Sheet]:
    is_rpg_cards = sum(rpg_cards.is_rpg_card(it.node) for it in records) * 4 > len(records)
    if is_rpg_cards:
        settings: list[str] = []
        records = [
            it._replace(node=rpg_cards.as_record(it.node, settings))
            if it.node.entry("title")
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


def _fields(record: _Record, games: _Games) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    seen: Counter[str] = Counter()
    for key, value in _opened(record.node, games, not name_entry(record.node)):
        seen[key.casefold()] += 1  # a key that comes twice loses neither value
        fields[key if seen[key.casefold()] == 1 else f"{key} {seen[key.casefold()]}"] = value
    names = simplified(fields.get(NAME) or Scalar("", record.node.place), [])
    if isinstance(names, Mapping):  # in several languages
        first = names.entry("en") or names.entries[0]
        others = Mapping([it for it in names.entries if it is not first], names.place)
        fields |= {NAME: first.value, "other names": others}
    has_name = any(meaning(key) == NAME and not is_blank(it) for key, it in fields.items())
    if record.key and not record.key.isdecimal() and not has_name:
        name = record.key if re.search("[A-Z ]", record.key) else label_of(record.key)
        fields, has_name = {NAME: Scalar(name, record.node.place), **fields}, True
    # Rows without names may be a roll table's, which is titled by its sheet instead.
    own = {key.casefold() for key, it in fields.items() if not is_blank(it)}
    texts = {name_key(it.text) for it in fields.values() if isinstance(it, Scalar)}
    for key, value in record.inherited.items():
        group = name_key(one_line(value))
        is_idle = key == _GROUP and (texts & {group, singular(group)} or _has_rolls(own))
        if key.casefold() not in own and not is_idle:
            fields[key] = value
    return fields


def _has_rolls(keys: set[str]) -> bool:
    return NAME not in keys and bool(keys & {"roll", "range", "weight", "min"})


def _opened(record: Mapping, games: _Games, lacks_name: bool) -> Iterator[tuple[str, Node]]:
    """A record's fields, with those of a group such as `stats` in that group's place."""
    taken = {key.text.casefold() for key, _ in record.entries}
    for key, value in record.entries:
        inner = _keys([value])
        has_name = lacks_name and bool(name_entry(value)) and len(inner) > 1
        is_wrapper = _WRAPPERS.fullmatch(heading_key(key.text)) and not _is_collection(value)
        has_stats = inner and any(
            len(stat_columns([*inner], it)) >= min(len(it), 2) > 0 for it in games
        )
        if not isinstance(value, Mapping) or not (has_name or is_wrapper or has_stats):
            yield key.text, value
            continue
        lacks_name = lacks_name and not has_name
        for word, item in _opened(value, games, False):
            # Only a record's own field may say how many cards it makes.
            is_taken = word.casefold() in taken or meaning(word) == "count"
            taken.add(word.casefold())
            yield f"{key.text} {word}" if is_taken else word, item


def _lines(records: list[tuple[dict[str, Node], Place]]) -> list[Line]:
    # One record's `Name` is another's `name`.
    headings = {key.casefold(): key for fields, _ in reversed(records) for key in fields}
    order = [*dict.fromkeys(key.casefold() for fields, _ in records for key in fields)]
    check_sheet_size(len(records), len(records) * len(order), records[0][1])
    columns = {key: at for at, key in enumerate(order)}
    lines = []
    for fields, place in records:
        cells = [""] * len(order)
        nodes: dict[int, Node] = {}
        for key, node in fields.items():
            at = columns[key.casefold()]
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
