"""Imports Foundry VTT's roll tables, as exported or as kept in a compendium's sources."""

import re

from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.links import Links
from generator.sources.importers.tables import FoundRow, FoundTable, handout, is_dice, name_tables
from generator.sources.importers.trees import parts
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of

_DIGIT_DICE = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}


def foundry_tables(node: Node) -> list[Mapping]:
    """The tables in a file: one, a list of them, or an adventure's."""
    holder = node.get("tables") or node.get("items") if isinstance(node, Mapping) else None
    return [
        item
        for item in items_of(holder or node)
        if isinstance(item, Mapping)
        and isinstance(item.get("results"), Sequence)
        and (item.entry("formula") or any(row.entry("range") for row in parts(item, "results")))
    ]


def read_foundry(nodes: list[Mapping], title: str, problems: Problems) -> Mapping:
    tables = [FoundTable(node.place, title=node.text("name")) for node in nodes]
    name_tables(tables, title)
    links = Links({table.id for table in tables})
    for node, table in zip(nodes, tables, strict=True):
        table.die = _die(node, problems)
        table.note = links.from_foundry(node.text("description"), node.place, None)
        table.rows = [_row(result, table.id, links) for result in parts(node, "results")]
        if node.text("replacement") == "false":
            problems.warn(
                node.place,
                f"{quoted(table.title)} is drawn without replacement, which is not carried over; "
                "ask for `unique: true` where you roll on it",
            )
    links.report(problems)
    return handout(tables[0].title if len(tables) == 1 else title, tables)


def _die(node: Mapping, problems: Problems) -> str:
    formula = node.text("formula")
    plain = re.sub(r"[() ]", "", formula.lower())
    if plain in _DIGIT_DICE:
        return _DIGIT_DICE[plain]
    if re.fullmatch("1?d666?", plain):  # flat in Foundry; the rows will tell which was meant
        return ""
    if formula and not is_dice(formula):
        problems.warn(
            (node.get("formula") or node).place,
            f"the formula {quoted(formula)} is not carried over; the die is taken from the rows",
        )
        return ""
    return formula


def _row(result: Mapping, table: str, links: Links) -> FoundRow:
    place = result.place
    words = (result.text(key) for key in ("name", "text", "description"))
    texts = dict.fromkeys(links.from_foundry(text, place, table) for text in words)
    text = ": ".join(filter(None, texts))
    if name_key(result.text("type")) not in ("", "0", "text"):
        text = links.roll_or_label(text, text, place, table)
    # Foundry's own icons only decorate its chat window.
    if result.text("img") and not result.text("img").startswith("icons/"):
        links.leave_out("pictures", result.text("img"), place)
    ends = [end.text for end in items_of(result.get("range")) if isinstance(end, Scalar)]
    rolls = (" to " if "-" in "".join(ends) else "-").join(dict.fromkeys(filter(None, ends)))
    return FoundRow(rolls, [text or "—"], place, "" if rolls else result.text("weight"))
