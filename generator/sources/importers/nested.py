"""Turns the lists and objects inside a record into a unit's values, text, abilities and tables."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from generator.engine.numbers import capitalised
from generator.language import say
from generator.names import name_key
from generator.sources.importers.cell_text import as_line, as_paragraphs, labelled
from generator.sources.importers.html_text import has_html, table_text, without_html
from generator.sources.importers.sheets import (
    NAME,
    heading_key,
    is_sentence,
    meaning,
    means_name_elsewhere,
)
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

LONGEST_VALUE = 60
_LONGEST_LIST_VALUE = 160
_MOST_COLUMNS = 10

_ID_KEY = re.compile(r"_(?:id|key|rev|stats|_.*)|\$.*|(?:.* )?(?:[ug]uid|u?ids?)|index|slug")
# What a program notes about a record, such as when it was saved or how 5etools sorts it.
_BOOKKEEPING_KEY = re.compile(
    r"(?:created|updated|modified) (?:at|on|time)|last (?:updated|modified)|sort order"
    r"|(?:.* )?(?:schema|system) version|has (?:token|fluff(?: images)?)"
    r"|(?:trait|sense|action|language|damage|misc|area|spellcasting) tags"
)
_ADDRESS_KEY = re.compile(r"(?:.* )?(?:urls?|uris?|href)")
PICTURE_ENDINGS = "png|jpe?g|gif|webp|svg|avif|bmp|eps|psd|tiff?"
_ADDRESS = re.compile(
    rf"(?:(?:https?://|/api/|res://)\S++\s*+)++|.+\.(?:{PICTURE_ENDINGS}|mp3|ogg|wav|html)"
)
# A UUID, or the 16 mixed letters and figures of Foundry's ids.
_MADE_UP_IDS = re.compile(
    r"(?:(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    r"|(?=[a-zA-Z]*\d+[a-zA-Z])(?=\w*[a-z][A-Z])[a-zA-Z0-9]{16})(?:, |$))++"
)
_OPAQUE = re.compile(r"\d+|(?=.*\d)[0-9a-fA-F-]{8,}|(?=.*\d)(?=.*[A-Z])[A-Za-z0-9]{16,}")
_WORD_START = re.compile(
    r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z]{2})|(?<=[a-zA-Z])-(?=[a-z])"
)
_INITIALS = {"ac", "hp", "mp", "cr", "xp", "dc", "hd", "vp", "ap", "sp"}
_SWITCHES = dict.fromkeys(("true", "True", "TRUE"), "yes")
_SWITCHES |= dict.fromkeys(("false", "False", "FALSE"), "no")

_AMOUNTS = {"quantity", "amount", "value", "number", "qty", "count", "distance"}
_UNITS = {"unit", "units", "currency", "denomination", "coin"}
_DESCRIPTIONS = {"entries", "entry", "content", "contents", "details", "summary", "descr"}
_TABLE_HEADINGS = {"collabels", "headers", "header", "columns"}
# An ability from any other list is marked with that list's name, as in `Parry (reaction)`.
_PLAIN_GROUP = re.compile(r"(?:special)?(?:abilit(?:y|ies)|(?:trait|feature|action|rule)s?|)")
# As 5etools writes a link or a roll: `{@spell fog cloud|phb|fog}`.
_TAGGED_WORDS = re.compile(r"\{@(\w+) ?([^{}]*+)\}")
# As Foundry writes them: `@UUID[Item.x]{Rope}`, `@Condition[Prone]` or `[[/r 1d6]]`.
_FOUNDRY_WORDS = re.compile(
    r"(?:@\w++\[(?:(?P<name>[\w ]++)|[^\[\]]++)\]|\[\[/\w++ (?P<roll>[^\[\]]++)\]\])"
    r"(?:\{(?P<label>[^{}]++)\})?"
)
_LINK_WITHIN_A_SITE = re.compile(r"(?<![!\[])\[([^\[\]]++)\]\([\w%/.-]*[/.][a-z][\w%/.#-]*+\)")
# A long line that stops in mid-sentence was only wrapped to suit an editor.
_WRAPPED_LINE = re.compile(r"(?m)^(?![#>|])(.{60,200}[\w,])\n(?=[a-z]{2}|a )")
_SHOWN_PART = dict.fromkeys(("dice", "damage", "hit", "d20", "chance", "dc"), 1)
_SHOWN_PART |= dict.fromkeys(("filter", "book", "adventure", "link", "recharge"), 0)
_BLOCK_TYPES = {"entries", "list", "table", "item", "inset", "section", "paragraph"}


@lru_cache(maxsize=1024)
def words_in(key: str) -> str:
    """`hit_points` and `hitPoints` both give `hit points`."""
    if " " in key:
        return key
    first, *others = _WORD_START.sub(" ", key).replace("_", " ").split() or [key]
    words = [first, *(word if word.isupper() else word.lower() for word in others)]
    return " ".join(word.upper() if word in _INITIALS else word for word in words)


def label_of(key: str) -> str:
    return capitalised(words_in(key))


def is_id(key: str, text: str) -> bool:
    """Whether a field is for programs: an id, a web address, or the path of a file."""
    words = key if key.startswith(("_", "$")) else words_in(key).lower()
    by_key = any(it.fullmatch(words) for it in (_ID_KEY, _ADDRESS_KEY, _BOOKKEEPING_KEY))
    return bool(by_key or _ADDRESS.fullmatch(text) or _MADE_UP_IDS.fullmatch(text))


def is_name_key(key: str) -> bool:
    """Whether a key is `name`, `title`, `nom`, `card_name` or the like."""
    words = words_in(key).lower().split()
    return meaning(key) == NAME or means_name_elsewhere(key) or NAME in words


def is_description(key: str) -> bool:
    return meaning(key) == "text" or heading_key(key) in _DESCRIPTIONS


def is_layout(entry: Entry) -> bool:
    """Whether it only says how 5etools sets a text out."""
    is_block = entry.key.text == "type" and one_line(entry.value) in _BLOCK_TYPES
    return is_block or entry.key.text in ("style", "colStyles")


def _is_in_languages(name: Entry) -> bool:
    """Not so a record that happens to stand under the key `name`, and has a name of its own."""
    is_a_record = isinstance(name.value, Mapping) and name.value.entry(NAME)
    return name_key(name.key.text) == NAME and not is_a_record


def name_entry(node: Node) -> Entry | None:
    """The entry that names an object. `unit` and the like do not, beside an amount."""
    entries = node.entries if isinstance(node, Mapping) else []
    named = [it for it in entries if meaning(it.key.text) == NAME and not is_blank(it.value)]
    if any(heading_key(it.key.text) in _AMOUNTS for it in entries) and len(entries) == 2:
        named = [it for it in named if heading_key(it.key.text) not in _UNITS]
    named = [it for it in named if isinstance(it.value, Scalar) or _is_in_languages(it)]
    return min(named, key=lambda it: name_key(it.key.text) != NAME, default=None)


def simplified(node: Node, ids: list[str]) -> Node:
    """Drops blanks and ids, and makes one value of an amount or a reference.

    The keys of the ids are added to `ids`.
    """
    if isinstance(node, Scalar):
        return Scalar("" if node.text in ("[]", "{}") else plain_text(node.text), node.place)
    if isinstance(node, Sequence):
        items = [simplified(item, ids) for item in node.items]
        return Sequence(items, node.place) if not all(map(is_blank, items)) else _blank(node)
    entries, has_name = [], bool(name_entry(node))
    for key, value in node.entries:
        text = value.text if isinstance(value, Scalar) else ""
        if not is_id(key.text, text):
            entries.append(Entry(key, simplified(without_emphasis(key.text, value), ids)))
        elif text and not (has_name or _OPAQUE.fullmatch(text) or re.search(r"/|\.\w{3,4}$", text)):
            entries.append(Entry(Scalar(NAME, key.place), value))  # nothing else says what it is
            has_name = True
        elif not is_blank(value):
            ids.append(key.text)
    return _as_one(Mapping([it for it in entries if not is_blank(it.value)], node.place))


def plain_text(text: str) -> str:
    """A text of a record without the marks that only a web page would read."""
    for _ in range(3 * ("{@" in text)):  # one may stand inside another
        text = _TAGGED_WORDS.sub(_tagged_words, text)
    text = _FOUNDRY_WORDS.sub(lambda it: it["label"] or it["roll"] or it["name"] or it[0], text)
    text = _LINK_WITHIN_A_SITE.sub(r"\1", text)
    text = _WRAPPED_LINE.sub(r"\1 ", text) if "\n" in text else text
    return without_html(text) if has_html(text) else _SWITCHES.get(text, text)


def worded_switch(text: str) -> str:
    """What `plain_text` made of true or false, in the page's language."""
    return say("yes") if text == "yes" else say("no") if text == "no" else text


def without_emphasis(key: str, node: Node) -> Node:
    """A name or a type is not Markdown, so its HTML must leave no stars behind."""
    if isinstance(node, Scalar) and has_html(node.text) and meaning(key) in (NAME, "type"):
        return Scalar(without_html(node.text).replace("*", ""), node.place)
    return node


def _tagged_words(found: re.Match[str]) -> str:
    tag, parts = found[1], found[2].split("|")
    at = _SHOWN_PART.get(tag, 2)
    shown = parts[at] if len(parts) > at and parts[at] else parts[0]
    if tag == "atk":
        sorts = {"m": "Melee", "r": "Ranged"}
        reach = " or ".join(sorts.get(it.strip()[:1], it) for it in shown.split(","))
        return f"*{reach} {'Spell' if 's' in shown else 'Weapon'} Attack:*"
    if tag == "recharge":
        return f"(Recharge {shown}–6)" if shown not in ("", "6") else "(Recharge 6)"
    marked = {"h": "*Hit:* ", "dc": f"DC {shown}", "b": f"**{shown}**", "i": f"*{shown}*"}
    if shown.isdecimal():
        marked |= {"hit": f"+{shown}", "chance": f"{shown} percent"}
    marked["hitYourSpellAttack"] = shown or "your spell attack modifier"
    return marked.get(tag, shown or words_in(tag))


def _blank(node: Node) -> Scalar:
    return Scalar("", node.place)


def _as_one(node: Mapping) -> Node:
    if not node.entries:
        return _blank(node)
    keys = [heading_key(it.key.text) for it in node.entries]
    if len(keys) == 1 and (keys[0] == "value" or name_entry(node)):
        return node.entries[0].value
    if sorted(keys) == ["denominator", "numerator"]:
        below, above = (one_line(node.entries[keys.index(key)].value) for key in sorted(keys))
        return Scalar(above if below == "1" else f"{above}/{below}", node.place)
    amounts = [it for key, it in zip(keys, node.entries, strict=True) if key in _AMOUNTS]
    units = [it for key, it in zip(keys, node.entries, strict=True) if key in _UNITS]
    if len(amounts) != 1 or len(units) != 1:
        return node
    amount = Scalar(f"{one_line(amounts[0].value)} {one_line(units[0].value)}", node.place)
    others = [it for it in node.entries if it is not amounts[0] and it is not units[0]]
    return Mapping([Entry(amounts[0].key, amount), *others], node.place) if others else amount


def is_flat(node: Node) -> bool:
    """Whether a cell's text can hold all of a simplified node."""
    return all(isinstance(item, Scalar) for item in items_of(node))


def depth_of(node: Node) -> int:
    """How many objects stand one inside another. Those that only lay a text out do not count."""
    if not isinstance(node, Mapping):
        return max(map(depth_of, node.items), default=0) if isinstance(node, Sequence) else 0
    inside = max((depth_of(it.value) for it in node.entries), default=0)
    return inside + (not any(map(is_layout, node.entries)))


def cell_text(key: str, node: Node) -> str:
    """A simplified node as a cell. Sentences are paragraphs, and words are a list with commas."""
    if not isinstance(node, Sequence) or not is_flat(node):
        return one_line(node)
    texts = [*filter(None, map(one_line, node.items))]
    if meaning(key) == "abilities":
        return "\n".join(texts)
    is_prose = sum(map(_has_prose, node.items)) * 2 >= len(texts)
    return _paragraphs(texts) if is_description(key) or is_prose else one_line(node)


def _paragraphs(texts: list[str]) -> str:
    """The rows of a table, the items of a list and the lines of a box stay together."""
    pieces = texts[:1]
    for before, after in pairwise(texts):
        is_run = any(before.startswith(it) and after.startswith(it) for it in ("|", "- ", "* "))
        is_in_box = before.startswith(">") and re.match(r">(?! *\[!)", after)
        pieces += ["\n" if is_run or is_in_box else "\n\n", after]
    return "".join(pieces)


def _has_prose(node: Node) -> bool:
    if isinstance(node, Scalar):
        is_sentence = node.text.endswith((".", "!", "?")) and node.text.count(" ") > 2
        return is_sentence or len(node.text) > LONGEST_VALUE or "\n" in node.text
    values = node.items if isinstance(node, Sequence) else [it.value for it in node.entries]
    return any(map(_has_prose, values))


def one_line(node: Node) -> str:
    """Writes `{walk: 30, hover: yes}` as `walk 30, hover`."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        texts = [*map(one_line, node.items)]
        are_figures = all(re.match(r"[-+]?\d|$", it) for it in texts)  # so each has its place
        texts = [it or "–" for it in texts if it or are_figures]
        return ("; " if any(", " in text for text in texts) else ", ").join(texts)
    name = name_entry(node)
    rest = [it for it in node.entries if it is not name]
    if len(node.entries) == 2 and (value := node.entry("value")):
        (other,) = (one_line(it.value) for it in node.entries if it is not value)
        if re.match(r"[^\W\d]", other) and other not in _SWITCHES.values():
            return f"{other} {one_line(value.value)}"
    text = ", ".join(filter(None, map(_entry_text, rest)))
    if name:
        return f"{one_line(name.value)} ({text})" if text else one_line(name.value)
    return text or "no"


def _entry_text(entry: Entry) -> str:
    key, text = words_in(entry.key.text), one_line(entry.value)
    if text in ("yes", "no"):
        return key * (text == "yes")
    if key == "value":
        return text
    is_several = not isinstance(entry.value, Scalar) and ("," in text or ";" in text)
    needs_colon = key[-1:].isdigit() or is_sentence(text)
    return f"{key} ({text})" if is_several else f"{key}{':' * needs_colon} {text}"


@dataclass
class UnitParts:
    """What a row's labelled cells print as. Texts are Markdown."""

    has_costs: bool = False  # an ability's cost is in points, and not just a figure to print
    values: dict[str, str] = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)
    abilities: list[dict[str, str]] = field(default_factory=list)
    profiles: list[dict[str, Any]] = field(default_factory=list)

    def add_value(self, label: str, text: str) -> None:
        taken = {*map(name_key, self.values)}
        labels = (f"{label} {number}" for number in range(2, len(taken) + 2))
        self.values[next(it for it in (label, *labels) if name_key(it) not in taken)] = text

    def add(self, label: str, node: Node) -> None:
        """Takes a simplified node."""
        node = node.items[0] if isinstance(node, Sequence) and len(node.items) == 1 else node
        if isinstance(node, Mapping) and (own := node.entry(label)):  # as in `ac: {ac: 12}`
            bare = Entry(Scalar("value", own.key.place), own.value)
            node = Mapping([bare if it is own else it for it in node.entries], node.place)
        objects = _objects_in(node, label)
        if is_description(label) and not _table(label, objects):
            text = _prose(node)
            self.texts.append(labelled(label, text) if self.texts else text)
        elif table := _table(label, objects):
            self.profiles.append(table)
        elif any(map(_is_ability, objects)):
            self.abilities += [self._ability(it, label) for it in objects if _is_ability(it)]
            if others := [it for it in objects if not _is_ability(it)]:
                self.add(label, Sequence(others, node.place))
        elif not _has_prose(node) and len(text := one_line(node)) <= _LONGEST_LIST_VALUE:
            self.add_value(label, as_line(worded_switch(text)))
        elif isinstance(node, Mapping) and (_has_prose(node) or not _is_all_flat(node)):
            for key, value in node.entries:
                is_own = is_description(key.text) or key.text == "value"
                self.add(label if is_own else f"{label} ({words_in(key.text)})", value)
        else:
            self.texts.append(labelled(label, _prose(node)))

    def _ability(self, node: Node, group: str) -> dict[str, str]:
        assert isinstance(node, Mapping)
        name = name_entry(node)
        cost = node.entry("cost") if self.has_costs else None
        cost = cost if re.fullmatch(r"[-+]?\d+", node.text("cost")) else None
        rest = Mapping([it for it in node.entries if it is not name and it is not cost], node.place)
        title = one_line(name.value).rstrip(".:") if name else ""
        if not _PLAIN_GROUP.fullmatch(heading_key(group)):
            title += f" ({singular(group).lower()})"
        text = _prose(rest) if _turned(rest) else _object_prose(rest, is_named=True)
        return {NAME: title, "text": text, "cost": node.text("cost") if cost else ""}


def singular(words: str) -> str:
    return re.sub(r"(?<=ss)es$|(?<![su])s$", "", re.sub(r"(?<!spec)ies$", "y", words))


def _is_all_flat(node: Mapping) -> bool:
    return all(is_flat(it.value) for it in node.entries)


def _objects_in(node: Node, label: str) -> list[Node]:
    """The items of a list, or of an object whose keys are their names."""
    if not isinstance(node, Mapping) or name_entry(node):
        return [item for item in items_of(node) if not is_blank(item)]
    values = [it.value for it in node.entries]
    is_of_rules = _PLAIN_GROUP.fullmatch(heading_key(label)) and all(map(_has_prose, values))
    if is_of_rules and _is_all_flat(node):
        values = [Mapping([Entry(Scalar("text", it.place), it)], it.place) for it in values]
    objects = [it for it in values if isinstance(it, Mapping)]
    if len(objects) < len(values):
        return [node]
    return [
        it if name_entry(it) else Mapping([_name(key), *it.entries], it.place)
        for (key, _), it in zip(node.entries, objects, strict=True)
    ]


def _name(key: Scalar) -> Entry:
    return Entry(Scalar(NAME, key.place), Scalar(label_of(key.text), key.place))


def _is_ability(node: Node) -> bool:
    if not isinstance(node, Mapping) or not (name := name_entry(node)):
        return False
    others = [it for it in node.entries if it is not name]
    return any(is_description(it.key.text) or _has_prose(it.value) for it in others)


def _table(title: str, objects: list[Node]) -> dict[str, Any] | None:
    """A profile, if the objects have much the same keys, and only a few words under each."""
    found = [it for it in objects if isinstance(it, Mapping)]
    if not found or len(found) < len(objects):
        return None
    rows = [
        {NAME if it is name else words_in(it.key.text): one_line(it.value) for it in each.entries}
        for each in found
        for name in [name_entry(each)]
    ]
    keys = [*dict.fromkeys(key for row in rows for key in row)]
    figures = [key for key in keys if key != NAME and not is_description(key)]
    cells = [cell for row in rows for cell in row.values()]
    descriptions = [row[key] for row in rows for key in row if is_description(key)]
    if (
        not 2 <= len(figures) <= _MOST_COLUMNS
        or (len(keys) == 2 and "value" in keys)
        or (len(rows) == 1 and NAME not in keys)
        or (NAME in keys and any(text.endswith(".") for text in descriptions))
        or len(cells) * 2 <= len(rows) * len(keys)
        or any(len(cell) > LONGEST_VALUE or "\n" in cell for cell in cells)
    ):
        return None
    worded = (it for it in keys if all(re.match(r"[^\W\d]{2}", row.get(it, "")) for row in rows))
    varied = (it for it in worded if len({row[it] for row in rows}) > 1)
    first = NAME if NAME in keys else next(varied, "")
    columns = [key for key in keys if key != first]
    return {
        "title": title,
        "columns": [label_of(key) or "–" for key in columns],
        "rows": [
            [
                row.get(first) or str(number),
                *(as_line(worded_switch(row.get(it, ""))) for it in columns),
            ]
            for number, row in enumerate(rows, 1)
        ],
    }


def _prose(node: Node) -> str:
    """Writes anything as paragraphs, in its own order."""
    if isinstance(node, Scalar):
        return as_paragraphs(node.text)
    if isinstance(node, Mapping):
        return as_paragraphs(table_text(rows)) if (rows := _turned(node)) else _object_prose(node)
    if is_flat(node):
        return as_paragraphs(cell_text("", node))
    if all(isinstance(row, Sequence) and is_flat(row) for row in node.items) and node.items[1:]:
        rows = [[*map(one_line, items_of(it))] for it in node.items]
        if any(map(is_sentence, rows[0])) and all(len(row) == 2 for row in rows):  # so no header
            return "\n\n".join(labelled(name, as_paragraphs(text)) for name, text in rows)
        return as_paragraphs(table_text(rows))
    return "\n\n".join(filter(None, map(_prose, node.items)))


def _turned(node: Node) -> list[list[str]]:
    """The rows of a table that is written as a list of cells under each heading, if this is one."""
    entries = node.entries if isinstance(node, Mapping) else []
    columns = [[label_of(key.text), *map(one_line, items_of(it))] for key, it in entries]
    is_table = len(columns) > 1 and len({*map(len, columns)}) == 1 and len(columns[0]) > 3
    if not is_table or not all(is_flat(it.value) for it in entries):
        return []
    return [[*row] for row in zip(*columns, strict=True)]


def _object_prose(node: Mapping, is_named: bool = False) -> str:
    """Its name leads, and its figures come last. With no name, they lead, to tell it apart."""
    name = name_entry(node)
    headings = next(
        (it for it in node.entries if heading_key(it.key.text) in _TABLE_HEADINGS), None
    )
    texts, figures = [], []
    for entry in node.entries:
        key, value = entry
        if entry is name or is_layout(entry) or (entry is headings and node.entry("rows")):
            continue
        if key.text == "rows" and headings:
            texts.append(_prose(Sequence([headings.value, *items_of(value)], node.place)))
        elif key.text == "items" and node.text("type") == "list":
            texts.append(
                "\n".join(f"- {_prose(it)}".replace("\n", "\n  ") for it in items_of(value))
            )
        elif key.text == "table" or _turned(value):
            texts.append(_prose(value))
        elif is_description(key.text) or (key.text == "value" and _has_prose(value)):
            texts.append(
                as_paragraphs(cell_text(key.text, value)) if is_flat(value) else _prose(value)
            )
        elif _has_prose(value):
            texts.append(labelled(label_of(key.text), _prose(value)))
        else:
            figures.append(entry)
    text = "\n\n".join(filter(None, texts))
    if figures and ((words := one_line(Mapping(figures, node.place))) != "no" or not text):
        between, leads = "\n\n" if "\n" in text else " ", not (name or is_named)
        pieces = (f"({as_line(words)})", text) if leads else (text, f"({as_line(words)})")
        text = between.join(pieces) if text else as_paragraphs(words)
    return labelled(one_line(name.value).rstrip(".:"), text) if name else text
