"""Clears Foundry VTT's items and actors of what only Foundry needs, so that they can be cards."""

import re

from generator.sources.importers.record_groups import holds_a_secret
from generator.sources.importers.trees import part
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of

_SETTINGS = re.compile(
    r"(?i)(?:un)?identified\w*|equipped|carried|attuned|proficient|prepar(?:ed|ation)|locked|chat"
    r"|gm\w*|sheet|schema\w*|_?migration|htmlFields|rules|scriptCalls|\w*flags|actionType|baseItem"
    r"|deprecated|scaling"
)
# A system gives each item all its fields, and one that the author never filled in says this.
_UNSET = re.compile(r"(?i)0|false|none")
_MAY_BE_NOUGHT = ("level", "tier", "mod")
_NEEDS_NO_LABEL = ("value", "type", "units", "mode")


def is_document(record: Mapping) -> bool:
    is_marked = any(map(record.entry, ("_id", "_stats", "flags", "permission")))
    return is_marked and bool(part(record, "system").entries or part(record, "data").entries)


def without_old_documents(pack: Node) -> Node:
    """A pack is a log, in which a later line replaces or deletes the one with the same id."""
    documents = [it for it in items_of(pack) if isinstance(it, Mapping) and it.text("_id")]
    if pack.place.file.suffix.lower() != ".db" or len(documents) < max(2, len(items_of(pack))):
        return pack
    latest = {it.text("_id"): it for it in documents}.values()
    kept = [
        it for it in latest if not it.entry("$$deleted") and it.text("name") != "#[CF_tempEntity]"
    ]
    return Sequence([*kept], pack.place)


def without_settings(document: Mapping, settings: list[str]) -> Mapping:
    """Adds the keys that it leaves out to `settings`."""
    entries = []
    for key, value in document.entries:
        if key.text == "effects" and not holds_a_secret(value):
            settings += [key.text] * bool(items_of(value))
        elif key.text in ("system", "data"):
            entries.append(Entry(key, _filled("", value, settings)))
        elif key.text == "items":
            own = [without_settings(part(it), settings) for it in items_of(value)]
            entries.append(Entry(key, Sequence([*own], value.place)))
        elif not is_blank(value):
            entries.append(Entry(key, value))
    return Mapping(entries, document.place)


def _filled(name: str, node: Node, settings: list[str]) -> Node:
    if isinstance(node, Sequence):
        return Sequence([_filled(name, it, settings) for it in node.items], node.place)
    if isinstance(node, Scalar):
        is_unset = _UNSET.fullmatch(node.text) and not (node.text == "0" and name in _MAY_BE_NOUGHT)
        if is_unset or (name, node.text) == ("quantity", "1"):
            settings.append(name)
            return Scalar("", node.place)
        return node
    entries = []
    for key, value in node.entries:
        filled = _filled(name if key.text == "value" else key.text, value, settings)
        if _SETTINGS.fullmatch(key.text) and not (holds_a_secret(value) or _is_rules(key, value)):
            settings += [key.text] * bool(items_of(filled))
        elif items_of(filled):
            entries.append(Entry(key, filled))
    found = Mapping(entries, node.place)
    if len(entries) == 2 and found.text("cost") and found.text("type"):
        return Scalar(f"{found.text('cost')} {found.text('type')}", node.place)
    if name and len(entries) == 1 and entries[0].key.text in _NEEDS_NO_LABEL:
        return entries[0].value
    return found if entries else Scalar("", node.place)


def _is_rules(key: Scalar, value: Node) -> bool:
    """Some systems keep an item's text under `rules`, and others their program."""
    return key.text == "rules" and isinstance(value, Scalar)
