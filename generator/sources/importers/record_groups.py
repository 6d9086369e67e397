"""Finds the records in JSON or YAML, however they are grouped."""

import re
from itertools import filterfalse
from typing import NamedTuple

from generator.language import say
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.nested import (
    LONGEST_VALUE,
    is_flat,
    is_id,
    label_of,
    name_entry,
    one_line,
    simplified,
    singular,
)
from generator.sources.importers.sheets import (
    NAME,
    heading_key,
    is_secret_mark,
    is_sentence,
    is_yes_or_no,
    meaning,
)
from generator.sources.importers.trees import entries_within, keyed, left_out
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

# At the top of a file, the first of these holds the deck whatever stands beside it.
_DECK_KEYS = ("cards", "units", "deck", "rows", "entries", "items", "data")
# In a list, an object that has one of these and little else is a group, and not a card.
_MEMBER_KEYS = re.compile(r".*cards|.*decks?|units|items|spells|monsters|creatures|enemies|members")
# These belong to the object that has them, which is therefore a card.
_PART_KEYS = re.compile(
    r".*(?:abilit(?:y|ies)|(?:(?<!f)action|trait|attack|feature|effect|profile)s?)"
)
_GROUP_KEYS = ("categories", "groups", "sections", "chapters", "sets", "suits", "schools", "tiers")
_GEAR_KEYS = ("weapons", "gear", "equipment", "wargear", "skills", "moves")
_ABOUT_KEYS = re.compile(r".*version|authors?|licen[cs]e|source|date|meta.*|type|notes?|comments?")
# What stands under one of these is the record's own.
WRAPPERS = re.compile(
    r"(?:base|unit|card)?stats|statblock|attributes|system|data|fields|properties|values"
)
_FOR_PROGRAMS = re.compile(r"[_$]\w*|meta(?:data)?")
_MOST_FIELDS_OF_A_GROUP = 2
_FEW_PARTS, _MOST_PARTS = 5, 20


class Record(NamedTuple):
    node: Mapping
    key: str  # that it stands under, which names it if nothing else does
    inherited: dict[str, Node]  # from its groups
    sheet: str  # its outermost group


class Found(NamedTuple):
    title: str
    records: list[Record]
    rows: Node | None  # a list of lists of cells, in place of records


def find_records(node: Node, guess: bool, problems: Problems) -> Found:
    """Without `guess`, an object on its own is no deck, since a program's settings have a name."""
    holders = _holders_at_top(node) if isinstance(node, Mapping) else []
    finder, title, rows = _Finder(), "", None
    if _is_rows(node):
        rows = node
    elif isinstance(node, Mapping) and holders:
        if not (guess or _deck_entry(node)):
            return Found("", [], None)
        entry = node.entry("title") or node.entry("name")
        title = node.text(entry.key.text) if entry else ""
        taken = {it.key for it in [*holders, *filter(_is_secret_entry, node.entries)]}
        finder.unused += [it for it in node.entries if it.key not in taken and it is not entry]
        if len(holders) == 1 and _is_rows(holders[0].value):
            rows = holders[0].value
        else:
            finder.in_holders(holders, _secret_mark(node), "")
    elif isinstance(node, Mapping) and (name_entry(node) or _are_texts(node)):
        finder.records = _without_groups(node, problems) if guess else []
    else:
        finder.in_collection(node, "", {}, "")
    unused = [it.key for it in finder.unused if not is_blank(simplified(it.value, []))]
    if unused and (rows or finder.records):
        left_out("keys beside the cards", (key.text for key in unused), unused[0].place, problems)
    return Found(title, finder.records, rows)


def _without_groups(file: Mapping, problems: Problems) -> list[Record]:
    """The records of a file that is one card, or that has a text under each name."""
    if not name_entry(file):
        return [
            Record(keyed(value.place, {"text": value}), key.text, _secret_mark(file), "")
            for key, value in filterfalse(is_secret_switch, file.entries)
        ]
    for key, value in file.entries:
        if not is_part(key.text) and _has_names(value) and len(_members(value)) > _FEW_PARTS:
            problems.warn(
                key.place,
                f"this file is read as one card; for a card of each of its {quoted(key.text)}, "
                "name the file under `units`, with that as its `sheet`",
            )
    is_card = any(
        meaning(it.key.text) == "text" or not is_about(it.key.text) for it in file.entries
    )
    return [Record(file, "", {}, "")] * is_card


def is_marked_secret(node: Node) -> bool:
    return any(is_secret_mark(one_line(mark)) for mark in _secret_mark(node).values())


def is_secret_switch(entry: Entry) -> bool:
    """Whether it says yes or no, and is not a secret in words."""
    return _is_secret_entry(entry) and is_yes_or_no(one_line(entry.value))


def holds_a_secret(node: Node) -> bool:
    return any(
        _is_secret_entry(it) and is_secret_mark(one_line(it.value)) for it in entries_within(node)
    )


def _is_secret_entry(entry: Entry) -> bool:
    return meaning(entry.key.text) == "secret" and isinstance(entry.value, Scalar)


def _secret_mark(node: Node) -> dict[str, Node]:
    """A file's or a group's `secret`, for each of its cards to take."""
    entries = node.entries if isinstance(node, Mapping) else []
    marks = [it.value for it in entries if _is_secret_entry(it) and not is_blank(it.value)]
    return {"secret": marks[0]} if marks else {}


def _is_rows(node: Node) -> bool:
    """Whether it is a list of lists of cells, or of single cells."""
    return isinstance(node, Sequence) and not _has_objects(node)


def holds_texts_of_cards(entry: Entry) -> bool:
    """Whether it is a list such as `white_cards`, or one in `cards.yaml`, with a text for each."""
    texts = items_of(entry.value)
    is_named = heading_key(entry.key.text).endswith(("card", "cards")) or (
        entry.key.place.file.stem.lower().endswith("cards") and _are_sentences(texts)
    )
    return is_named and len(texts) > 1 and all(isinstance(it, Scalar) for it in texts)


def _are_sentences(nodes: list[Node]) -> bool:
    sentences = sum(isinstance(it, Scalar) and is_sentence(it.text) for it in nodes)
    return len(nodes) > _FEW_PARTS and sentences * 2 > len(nodes)


def _are_texts(node: Mapping) -> bool:
    """Whether each key is a card's name, with its text."""
    texts = [it.text for it in _members(node) if isinstance(it, Scalar)]
    # A program's settings have keys in small letters, and with no spaces.
    names = sum(bool(re.match(r"[A-Z].* ", key.text)) for key, _ in node.entries)
    is_listed = len(texts) > _FEW_PARTS and names * 2 > len(texts)
    is_prose = sum(map(is_sentence, texts)) * 2 > len(texts)
    return len(texts) == len(node.entries) > 2 and (is_prose or is_listed)


def _has_objects(node: Node) -> bool:
    items = node.items if isinstance(node, Sequence) else []
    return any(isinstance(item, Mapping) or _has_objects(item) for item in items)


def _members(node: Node) -> list[Node]:
    values = [it.value for it in node.entries] if isinstance(node, Mapping) else items_of(node)
    return [value for value in values if not is_blank(value)]


def worded_id(record: Node) -> str:
    """An id such as `iron_helm`, which can stand in for a name."""
    text = record.text("id") if isinstance(record, Mapping) else ""
    return text if re.fullmatch(r"(?:[^\W\d]|[ -]){3,}", text) else ""


def _has_names(node: Node) -> bool:
    members = _members(node)
    return sum(bool(name_entry(it)) for it in members) * 2 > len(members)


def keys_in(nodes: list[Node]) -> set[str]:
    objects = (node for node in nodes if isinstance(node, Mapping))
    return {heading_key(key.text) for node in objects for key, _ in node.entries}


def _are_alike(some: set[str], others: set[str]) -> bool:
    return len(some & others) * 2 >= min(len(some), len(others)) > 0


def is_collection(node: Node) -> bool:
    """Whether it holds records, or groups of them, and is not itself one."""
    if not isinstance(node, Mapping):
        return _has_objects(node)
    members = _members(node)
    inside = [it for it in members if isinstance(it, Mapping) or _has_objects(it)]
    if name_entry(node) or not inside or len(inside) * 5 < len(members) * 4:
        return False
    if any(map(WRAPPERS.fullmatch, keys_in([node]))) and not _has_names(node):
        return False
    is_alike = len(inside) > 1 and _are_alike(keys_in(inside[:1]), keys_in(inside[1:]))
    return is_alike or _has_names(node) or all(map(is_collection, inside))


def _are_collections(nodes: list[Node]) -> bool:
    """A group of one is known by the others, whose members are like its own."""
    if sum(map(is_collection, nodes)) * 2 > len(nodes):
        return not _have_the_same_fields(nodes)
    keys = [keys_in([member]) for node in nodes for member in _members(node)]
    is_wrapped = any(map(WRAPPERS.fullmatch, keys_in(nodes)))
    return len(keys) > len(nodes) and not is_wrapped and all(_are_alike(it, keys[0]) for it in keys)


def _have_the_same_fields(nodes: list[Node]) -> bool:
    """Whether each has the same keys with unlike objects under them, as cards have."""
    if len(nodes) < 2 or not all(keys_in([it]) == keys_in(nodes[:1]) for it in nodes):
        return False
    fields = [keys_in([it]) for it in _members(nodes[0])] if isinstance(nodes[0], Mapping) else []
    return any(keys and not _are_alike(keys, fields[0]) for keys in fields)


def _deck_entry(node: Mapping) -> Entry | None:
    entries = filter(None, map(node.entry, _DECK_KEYS))
    return next((it for it in entries if not isinstance(it.value, Scalar)), None)


def _holders_at_top(file: Mapping) -> list[Entry]:
    """The entries that hold a file's records, unless it is one record or is keyed by them."""
    lists = [it for it in file.entries if is_collection(it.value)]
    deck = _deck_entry(file)
    if not (deck or name_entry(file)) and any(map(holds_texts_of_cards, file.entries)):
        return [it for it in file.entries if it in lists or holds_texts_of_cards(it)]
    word = heading_key(deck.key.text) if deck else ""
    if name_entry(file) and word not in _DECK_KEYS[:4] and _is_one_card(file, lists, deck):
        return []
    if deck and (word != "items" or deck not in lists):
        keys = keys_in(_members(deck.value))
        alike = [it for it in lists if len(keys & keys_in(_members(it.value))) * 2 > len(keys)]
        return alike if deck in alike else [deck]
    if len(file.entries) == 1 and _is_rows(file.entries[0].value):
        return file.entries
    objects = [it for it in file.entries if isinstance(it.value, Mapping)]
    records = [it for it in objects if not (is_collection(it.value) or is_about(it.key.text))]
    is_keyed = len(records) > len(lists) and not any(
        _has_objects(it.value) or len(_members(it.value)) > _MOST_PARTS for it in lists
    )
    if (is_keyed or _have_the_same_fields([it.value for it in lists])) and not name_entry(file):
        return []
    named = [it for it in lists if isinstance(it.value, Mapping) or _has_names(it.value)]
    named = [it for it in lists if it in named or all(map(worded_id, _members(it.value)))]
    # Small look-up tables must not take the place of a long list, whatever names its records.
    long = [it for it in lists if len(_members(it.value)) > _MOST_PARTS]
    is_beside = long and named and not any(it in long or _has_names(it.value) for it in named)
    return long if is_beside else named or lists


def _is_one_card(file: Mapping, lists: list[Entry], deck: Entry | None) -> bool:
    """A monster has a name and lists of named things, and so has a deck."""
    others = [it for it in lists if not is_part(it.key.text)]
    if any(len(_members(it.value)) > _MOST_PARTS for it in others):
        return False
    is_described = any(meaning(key.text) == "text" for key, _ in file.entries)
    has_no_cards = not deck and not any(_has_names(it.value) for it in lists)
    if len(others) < len(lists) or (is_described and has_no_cards):
        return True
    if deck in lists and all(isinstance(it, Mapping) for it in _members(deck.value)):
        return False
    holders = [*lists, deck] if deck else lists
    return not holders or _has_many_fields(file, holders)


def is_part(key: str) -> bool:
    return bool(_PART_KEYS.fullmatch(heading_key(key))) or heading_key(key) in _GEAR_KEYS


def is_about(key: str) -> bool:
    """Whether a field is one that a file or a group has as readily as a card."""
    is_general = meaning(key) in (NAME, "text", "colour", "picture", "secret", "back", "count")
    return is_general or is_id(key, "") or bool(_ABOUT_KEYS.fullmatch(heading_key(key)))


def _has_many_fields(node: Mapping, holders: list[Entry]) -> bool:
    held = {it.key for it in holders}
    own = [key for key, _ in node.entries if key not in held and not is_about(key.text)]
    return len(own) > _MOST_FIELDS_OF_A_GROUP


def _may_hold_cards(entry: Entry) -> bool:
    """Not so a card's abilities, nor its references to other things."""
    firsts = (simplified(member, []) for member in _members(entry.value)[:1])
    return not _PART_KEYS.fullmatch(heading_key(entry.key.text)) and not any(map(is_flat, firsts))


def _is_only_a_name(item: Mapping) -> bool:
    """Whether all that it has beside its name is lists of records that are fuller than it."""
    others = [it.value for it in item.entries if it is not name_entry(item)]
    members = [member for it in others for member in _members(it)]
    return all(isinstance(it, Sequence) for it in others) and len(keys_in(members)) > _FEW_PARTS


def _holders_in(item: Node, key: str) -> list[Entry]:
    """The entries that hold an item's members, if it is a group. `key` is that of its list."""
    if not isinstance(item, Mapping):
        return []
    named = [it for it in item.entries if _MEMBER_KEYS.fullmatch(heading_key(it.key.text))]
    if not name_entry(item) or heading_key(key).endswith(_GROUP_KEYS) or _is_only_a_name(item):
        named = [it for it in item.entries if it in named or _may_hold_cards(it)]
    holders = [it for it in named if is_collection(it.value)]
    holders = [it for it in holders if _has_names(it.value) or it.key.text.lower() == "cards"]
    is_deck = any(heading_key(it.key.text) in ("cards", "units") for it in holders)
    return holders if holders and (is_deck or not _has_many_fields(item, holders)) else []


class _Finder:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.unused: list[Entry] = []

    def in_holders(self, holders: list[Entry], inherited: dict[str, Node], sheet: str) -> None:
        for key, value in holders:
            is_group = len(holders) > 1 and heading_key(key.text) not in _DECK_KEYS[:2]
            is_group |= meaning(key.text) == "secret"
            more = _in_group(inherited, "", _named(key)) if is_group else inherited
            self.in_collection(value, key.text, more, sheet or key.text * (len(holders) > 1))

    def in_collection(self, node: Node, key: str, inherited: dict[str, Node], sheet: str) -> None:
        if isinstance(node, Mapping) and not name_entry(node):
            entries = node.entries
        else:
            entries = [*map(_keyed, items_of(node))]
        inherited = inherited | _secret_mark(node)
        entries = [it for it in entries if not (is_blank(it.value) or _is_secret_entry(it))]
        are_groups = sum(bool(_holders_in(it.value, key)) for it in entries) * 2 > len(entries)
        are_collections = _are_collections([it.value for it in entries])
        for entry in entries:
            name, value = entry
            is_nested = are_collections and not (
                name_entry(value) or any(map(is_flat, _members(value)))
            )
            if _has_objects(value) or (is_nested and not (are_groups and not name.text)):
                is_within = say("Group") in inherited
                is_group = name.text and (len(entries) > 1 or is_within)
                # The groups of `prices` must not lose their label to each card's own price.
                label = key * (heading_key(singular(key)) not in keys_in(_members(value)))
                label *= not (is_within and key[:1].isupper())  # a group's name is no label
                more = _in_group(inherited, label, _named(name)) if is_group else inherited
                self.in_collection(value, name.text, more, sheet)
            elif isinstance(value, Mapping) and are_groups and (holders := _holders_in(value, key)):
                self._in_parent(entry, holders, key, inherited, sheet)
            elif isinstance(value, Mapping) and not _FOR_PROGRAMS.fullmatch(name.text):
                own = name.text if re.search(r"\w|^$", name.text) else key  # not a mere dash
                self.records.append(Record(value, own, inherited, sheet))
            elif name.text:
                self.unused.append(entry)
            else:
                alone = Mapping([Entry(Scalar(NAME, value.place), value)], value.place)
                self.records.append(Record(alone, "", inherited, sheet))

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
    label = label if is_fit and not _MEMBER_KEYS.fullmatch(heading_key(key)) else say("Group")
    names = [one_line(it) for it in (inherited.get(label), name) if it and not is_blank(it)]
    if meaning(one_line(name)) == "secret":
        inherited = inherited | {"secret": Scalar("yes", name.place)}
    return inherited | {label: Scalar(" / ".join(names), name.place)}
