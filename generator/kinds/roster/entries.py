"""Arranges a roster of squads: an entry for each unit, and where each rule is printed, once.

A rule that only one entry has stands in that entry. The rest go in one list at the end.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from generator.kinds.cards import Table, table_lines, unit_tables
from generator.kinds.measuring import Room, text_width
from generator.names import name_key
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points
from generator.units.abilities import as_one_rule, rule_key
from generator.units.unit import Ability

_NARROWEST_COLUMN = 8.2  # millimetres for each point of the type's size
_COLUMN_GAP = 6
_LINE = 1.17
_FRAME_LINES = 4.5  # an entry's name, boxes and spacing
_TALLEST = 0.62  # of a column; a taller entry would leave too large a gap before it
_LONG_NOTE = 70  # letters
# An entry that is still too tall for a column gives up its rules, then its long cells.
_WITHOUT_RULES, _WITHOUT_NOTES, _MAY_SPLIT = 1, 2, 3


class Entry(NamedTuple):
    unit: Data
    box: str  # the name by which the layout checks that it is whole; empty if it may split
    tables: list[Table]
    rules: list[Data]  # printed here in full
    named: list[str]  # its own rules that are in the list at the end


class Role(NamedTuple):
    name: str
    points: int
    entries: list[Entry]


class Rule(NamedTuple):
    name: str
    text: str


class Entries(NamedTuple):
    columns: int
    roles: list[Role]
    army_rules: list[Entry]
    foes: list[Role]
    rules: list[Rule]
    has_listed_rows: bool
    height: float  # roughly, in millimetres, with the columns side by side


def needs_entries(units: Sequence[Data]) -> bool:
    """Whether a unit has more than a row of one table of stats can show."""
    keys = ("profiles", "role", "gear", "keywords", "upgrades", "experience", "gear_abilities")
    return any(unit["models"] != 1 or any(unit[key] for key in keys) for unit in units)


def entries(
    units: Sequence[Data],
    army_rules: Sequence[Data],
    foes: Sequence[Data],
    room: Room,
    look: Theme,
    fit: Callable[[str, int], int],
) -> Entries:
    size = points(look["small"])
    columns = 2 if room["width"] >= 2 * size * _NARROWEST_COLUMN + _COLUMN_GAP else 1
    width = (room["width"] - _COLUMN_GAP * (columns - 1)) / columns
    line = size * MM_PER_POINT * _LINE
    everyone = [*units, *army_rules, *foes]
    holders = Counter(key for unit in everyone for key in {*map(_key, _all_rules(unit))})
    tables = [unit_tables(unit, width, size, everyone) for unit in everyone]
    notes = Counter(note for own in tables for note in _long_notes(own))
    listed: dict[tuple[str, str], list[Ability]] = {}
    arranged, lines = [], 0.0
    for number, (unit, own) in enumerate(zip(everyone, tables, strict=True)):
        is_army = len(units) <= number < len(units) + len(army_rules)
        step = 0 if is_army else fit(f"unit-{number}", _MAY_SPLIT)
        moved = [it for it in _long_notes(own) if notes[it] > 1 or step >= _WITHOUT_NOTES]
        own = [_without_notes(table, moved) for table in own]
        rules = [it for it in unit["abilities"] if holders[_key(it)] == 1 and step < _WITHOUT_RULES]
        taken = _FRAME_LINES + table_lines(own, width, size)
        while (
            rules
            and not is_army
            and (taken + _lines(rules, width, size)) * line > room["height"] * _TALLEST
        ):
            rules.remove(max(rules, key=lambda rule: len(rule["text"])))
        lines += taken + _lines(rules, width, size)
        elsewhere = [Ability(**it) for it in _all_rules(unit) if it not in rules]
        for ability in elsewhere + [Ability(name, text, 0) for name, text in moved]:
            listed.setdefault(rule_key(ability), []).append(ability)
        named = [ability["name"] for ability in unit["abilities"] if ability not in rules]
        box = "" if is_army or step >= _MAY_SPLIT else f"unit-{number}"
        arranged.append(Entry(unit, box, own, rules, list(dict.fromkeys(named))))
    found = sorted(map(as_one_rule, listed.values()), key=lambda rule: name_key(rule.name))
    lines += _lines([*map(vars, found)], width, size)
    return Entries(
        columns,
        _by_role(arranged[: len(units)]),
        arranged[len(units) : len(units) + len(army_rules)],
        _by_role(arranged[len(units) + len(army_rules) :]),
        [Rule(rule.name, rule.text) for rule in found],
        any(row.is_listed for it in arranged for table in it.tables for row in table.rows),
        lines * line / columns,
    )


def _all_rules(unit: Data) -> list[Data]:
    return [*unit["abilities"], *unit["gear_abilities"]]


def _key(ability: Data) -> tuple[str, str]:
    return rule_key(Ability(**ability))


def _long_notes(tables: list[Table]) -> list[tuple[str, str]]:
    """Gives the name and text of each row that has a rule written out in a cell."""
    rows = (row for table in tables if not table.is_stats for row in table.rows)
    found = ((row.name, text) for row in rows for _, text in row.notes if len(text) > _LONG_NOTE)
    return [note for note in dict.fromkeys(found) if note[1].rstrip().endswith(".")]


def _without_notes(table: Table, moved: list[tuple[str, str]]) -> Table:
    rows = [
        row._replace(
            notes=[note for note in row.notes if (row.name, note[1]) not in moved],
            is_listed=any((row.name, text) in moved for _, text in row.notes),
        )
        for row in table.rows
    ]
    return table._replace(rows=rows)


def _lines(rules: Sequence[Data], width: float, size: float) -> float:
    paragraphs = (part for it in rules for part in f"{it['name']} {it['text']}".split("\n\n"))
    return sum(ceil(text_width(text, size) * 0.9 / width) + 0.15 for text in paragraphs)


def _by_role(arranged: list[Entry]) -> list[Role]:
    """Groups entries in the order in which their roles first come, with the roleless last."""
    found: dict[str, list[Entry]] = {}
    for entry in sorted(arranged, key=lambda entry: not entry.unit["role"]):
        found.setdefault(name_key(entry.unit["role"]), []).append(entry)
    return [
        Role(members[0].unit["role"], sum(entry.unit["total"] for entry in members), members)
        for members in found.values()
    ]
