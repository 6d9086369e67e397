"""Imports Foundry VTT's roll tables, as exported or as kept in a compendium's sources."""

import re

from generator.names import name_key, quoted
from generator.problems import Place, Problems, error_at
from generator.sources.importers.links import Links
from generator.sources.importers.nested_rolls import break_cycles, cue, nested_roll
from generator.sources.importers.record_groups import holds_a_secret, is_marked_secret
from generator.sources.importers.tables import FoundRow, FoundTable, handout, is_dice, name_tables
from generator.sources.importers.trees import part, parts
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of

_DIGIT_DICE = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}
_FAR = 99
_MODIFIER = re.compile(r" *[-+] *\(?@[\w.]+\)?")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_LINK = re.compile(r"[@&](\w{1,20})\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_ROLL = re.compile(r"\[\[(/\w+ )?((?:[^\[\]]|\[[^\[\]]*+\])++)\]\](?:\{([^{}]*+)\})?")
_OTHER_DOCUMENTS = ("Actor", "Item", "JournalEntry", "JournalEntryPage", "Macro", "Scene", "Cards")
_DOCUMENT_WORDS = {"RollTable": "table", "Actor": "creature", "Item": "item"}


def foundry_tables(node: Node) -> list[Mapping]:
    """The tables in a file of Foundry's: one, a list of them, or an adventure's."""
    holder = node.get("tables") or node.get("items") if isinstance(node, Mapping) else None
    tables = [
        item
        for item in items_of(holder or node)
        if isinstance(item, Mapping)
        and isinstance(item.get("results"), Sequence)
        and (item.entry("formula") or any(row.entry("range") for row in parts(item, "results")))
    ]
    results = [result for table in tables for result in items_of(table.get("results"))]
    if ids := [it for it in results if isinstance(it, Scalar) and _ID.fullmatch(it.text)]:
        raise error_at(
            ids[0].place,
            "this table's results are kept in other files, and only their ids are here; "
            "export the table from Foundry, and build that file",
        )
    return tables if all(map(_is_foundrys, results)) else []


def _is_restated(table: Mapping) -> bool:
    """Whether another importer made it."""
    return any(row.entry("cells") for row in parts(table, "results"))


def _is_foundrys(result: Node) -> bool:
    """Other JSON has `results` with a `range` too, but keeps their words under keys of its own."""
    return (
        isinstance(result, Mapping)
        and any(map(result.entry, ("text", "name", "description", "type")))
        and not any(map(result.entry, ("result", "value", "content")))
    )


def read_foundry(nodes: list[Mapping], title: str, problems: Problems) -> Mapping:
    tables = [_empty_table(node, problems) for node in nodes]
    for node, table in zip(nodes, tables, strict=True):
        table.die = _die(node, problems)
        faces = table.faces
        table.rows = [_empty_row(result, faces) for result in parts(node, "results")]
        table.take_die_from_title()
        if _is_restated(node):  # Foundry's own gaps are real
            table.widen_upper_bounds(problems)
    name_tables(tables, title)
    texts = _Texts(nodes, tables)
    for node, table in zip(nodes, tables, strict=True):
        table.title = _ROLL.sub(r"\2", table.title)  # or it would be rolled once, and printed so
        table.columns = _texts_in(node, "columns")
        table.is_plain = node.text("plain") == "true"
        if not table.is_plain:
            table.make_plain_if_faulty(problems)
    for node, table in zip(nodes, tables, strict=True):
        table.note = texts.rewritten(node.text("description"), node.place, None)
        for row, result in zip(table.rows, parts(node, "results"), strict=True):
            own, cells = None if table.is_plain else table, _texts_in(result, "cells")
            row.cells[:] = [texts.rewritten(it, row.place, own) for it in cells]
            row.cells[:] = row.cells or [texts.of_result(result, own)]
        if node.text("replacement") == "false":
            problems.warn(
                node.place,
                f"{quoted(table.title)} is drawn without replacement, which is not carried over; "
                "ask for `unique: true` where you roll on it",
            )
    titles = {table.id: table.title for table in tables}
    break_cycles(tables, lambda table, times, column: cue(titles[table], times, column), problems)
    texts.links.report(problems)
    return handout(tables[0].title if len(tables) == 1 else title, tables, problems)


def _empty_table(node: Mapping, problems: Problems) -> FoundTable:
    table = FoundTable(node.place, node.text("name"), variant=node.text("variant"))
    table.is_secret = is_marked_secret(node)
    if holds_a_secret(node):
        table.hide_for_a_row(problems)
    return table


def _texts_in(node: Mapping, key: str) -> list[str]:
    return [item.text for item in items_of(node.get(key)) if isinstance(item, Scalar)]


def _empty_row(result: Mapping, faces: set[int] | None) -> FoundRow:
    texts = (end for text in _texts_in(result, "range") for end in text.split(" to "))
    ends = [*dict.fromkeys(filter(None, texts))]
    rolls = (" to " if "-" in "".join(ends) else "-").join(ends)
    # Foundry has no open ends, so its authors write a number that no roll reaches.
    if len(ends) == 2:
        low, high = (int(end) if re.fullmatch(r"-?\d{1,9}", end) else 0 for end in ends)
        if high >= (max(_FAR, 2 * max(faces)) if faces else max(10 * _FAR, 20 * low)):
            rolls = f"{ends[0]}+"
        elif low <= min(-_FAR, 2 * min(faces or {0})):
            rolls = f"{ends[1]} or less"
    return FoundRow(rolls, [""], result.place, "" if rolls else result.text("weight"))


def _die(node: Mapping, problems: Problems) -> str:
    formula = node.text("formula")
    plain = re.sub(r"[() ]", "", formula.lower())
    if plain in _DIGIT_DICE:
        return _DIGIT_DICE[plain]
    if re.fullmatch("1?d666?", plain):  # flat in Foundry; the rows will tell which was meant
        return ""
    if plain == "1":  # all its results are drawn together
        return "d1"
    if not formula or is_dice(formula):
        return formula
    dice = _MODIFIER.sub("", formula).strip()  # such as a character's stat
    dice = dice if is_dice(dice) else ""
    advice = f"only {dice} is rolled" if dice else "the die is taken from the rows"
    problems.warn(
        (node.get("formula") or node).place,
        f"the formula {quoted(formula)} is not carried over; {advice}",
    )
    return dice


class _Texts:
    """Rewrites Foundry's markup. `own` is the table that holds a text, and None in a note."""

    def __init__(self, nodes: list[Mapping], tables: list[FoundTable]) -> None:
        self.links = Links()
        pairs = [*zip(nodes, tables, strict=True)]
        self._by_id = {id_: table for node, table in pairs for id_ in _ids_of(node)}
        self._by_name = {name_key(table.title): table for table in reversed(tables)}

    def of_result(self, result: Mapping, own: FoundTable | None) -> str:
        place = result.place
        name, text, description = (
            self.rewritten(result.text(key), place, own) for key in ("name", "text", "description")
        )
        if name_key(result.text("type")) not in ("", "0", "text"):
            name, text = self._link(_target_of(result), name or text, place, own, True), ""
        text = ": ".join(filter(None, dict.fromkeys((name, text, description))))
        # Foundry's own icons only decorate its chat window.
        if result.text("img") and not result.text("img").startswith("icons/"):
            self.links.leave_out("pictures", result.text("img"), place)
        return text or "—"

    def rewritten(self, text: str, place: Place, own: FoundTable | None) -> str:
        def roll(found: re.Match[str]) -> str:
            command, body, label = found[1] or "", found[2], found[3] or ""
            formula = re.sub(r"\[[^\[\]]*+\]", "", body.partition("#")[0]).strip()
            formula = _DIGIT_DICE.get(formula, formula)
            if is_dice(formula) and own is not None:
                same = not label or label.replace(" ", "").startswith(formula.replace(" ", ""))
                return f"[[{formula}]]{label[len(formula) :] if same else ' ' + label}"
            if not is_dice(formula):
                self.links.leave_out("the effects of commands", command + body, place)
            return label or formula

        def link(found: re.Match[str]) -> str:
            if found[1] in ("UUID", "Embed", "embed"):
                target = found[2].partition(" ")[0].partition("#")[0]
            else:
                target = f"{found[1]}.{found[2]}"
            words = found[3] or _settings_in_words(found[2]) or _words_for(target)
            return self._link(target, words, place, own, False)

        return _LINK.sub(link, _ROLL.sub(roll, self.links.without_html(text, place)))

    def _link(
        self, target: str, words: str, place: Place, own: FoundTable | None, is_result: bool
    ) -> str:
        """Gives a roll if the target is a table of this file, and otherwise the link's words."""
        table = self._table_at(target, words)
        if table and own and not table.is_plain and (is_result or table is not own):
            return nested_roll(table.id)
        words = words or _words_for(target)
        if table:
            return table.title if words == _words_for(target) else words
        if "RollTable." in target:
            advice = "only their names print; to roll them, put all the tables in one file"
            self.links.leave_out("rolls on tables in other files", words, place, advice)
        else:
            self.links.leave_out("the targets of links", words, place)
        return words

    def _table_at(self, target: str, words: str) -> FoundTable | None:
        """An id decides. A name counts only where the target may be a table that lost its id."""
        holder, _, last = target.rpartition(".")
        if holder.endswith(_OTHER_DOCUMENTS):
            return None
        if last in self._by_id:
            return self._by_id[last]
        if holder.startswith("RollTable") and not _ID.fullmatch(last):
            return self._by_name.get(name_key(target.partition(".")[2]))
        if holder.startswith("Compendium") and not _ID.fullmatch(last):
            return self._by_name.get(name_key(last))
        if "table" in holder.lower() or not last or (_ID.fullmatch(last) and not self._by_id):
            return self._by_name.get(name_key(words))
        return None


def _ids_of(table: Mapping) -> list[str]:
    """An export has no id of its own, but says where it came from."""
    addresses = (
        part(table, "flags", "core").text("sourceId"),
        part(table, "_stats").text("compendiumSource"),
        part(table, "_stats", "exportSource").text("uuid"),
        table.text("_id"),
    )
    return [address.rpartition(".")[2] for address in addresses if address]


def _target_of(result: Mapping) -> str:
    """Gives the address of a result's document. Its keys changed in versions 10 and 13."""
    holder = result.text("documentCollection") or result.text("collection")
    id_ = result.text("documentId") or result.text("resultId")
    return result.text("documentUuid") or f"{holder}.{id_}"


def _settings_in_words(text: str) -> str:
    """Shortens a game system's `type:will|dc:28|traits:fear` to its sort and its figures."""
    first, *others = text.split("|")
    figures = (it.replace(":", " ") for it in others if re.fullmatch(r"\w+:\d+", it))
    return ", ".join([first.removeprefix("type:"), *figures]) if ":" in text and others else ""


def _words_for(target: str) -> str:
    """What to print for a link with no words. An id would mean nothing to a reader."""
    holder, _, last = target.rpartition(".")
    if last and not (_ID.fullmatch(last) and re.search(r"\d|.[A-Z].*[A-Z]", last)):
        return last if holder.startswith("Compendium") else target.partition(".")[2] or target
    document = holder.rpartition(".")[2]
    return f"(linked {_DOCUMENT_WORDS.get(document, 'entry')})"
