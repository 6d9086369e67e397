"""Arranges a roster of squads: an entry for each unit, and where each rule is printed, once.

A rule that only one entry has stands in that entry. The rest go in one list at the end.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from generator.kinds.cards import Table, box_lines, box_rows, table_lines, unit_tables
from generator.kinds.measuring import Room, text_width
from generator.language import say
from generator.names import name_key
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points
from generator.units.abilities import as_one_rule, rule_key, with_ratings_joined
from generator.units.unit import Ability

_NARROWEST_COLUMN = 8.2  # millimetres for each point of the type's size
_COLUMN_GAP = 6
_BOX = 3.8  # millimetres
_TITLE_LINES, _HEADING_LINES, _FRAME_LINES = 10, 2, 2.3
_LONGEST_RULE = 14  # lines; a longer one would bury the rest of its entry
_SLACK_LINES = 3  # by which an estimate may be short
_LARGE_GAP, _TALLEST_TABLES = 0.2, 0.7  # parts of a column
_FIGURE = re.compile(r"[\d\W]{1,6}")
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
    foes_rules: list[Entry]
    rules: list[Rule]
    has_listed_rows: bool
    height: float  # roughly, in millimetres, with the columns side by side


def needs_entries(units: Sequence[Data]) -> bool:
    """Whether a unit has more than a row of one table of stats can show."""
    keys = ("profiles", "role", "gear", "keywords", "upgrades", "experience", "gear_abilities")
    return any(unit["models"] != 1 or any(unit[key] for key in keys) for unit in units)


def leading(look: Theme) -> float:
    """Gives the line height. The type is already the smallest, so this is what a page can save."""
    return round(min(0.99 + 0.015 * points(look["gap"]), 1.2), 2)


def entries(
    units: Sequence[Data],
    army_rules: Sequence[Data],
    opponent: Data | None,
    room: Room,
    look: Theme,
    fit: Callable[[str, int], int],
) -> Entries:
    foes, foes_rules = (opponent["units"], opponent["army_rules"]) if opponent else ([], [])
    flow = _Flow([*units, *army_rules, *foes, *foes_rules], room, look, fit)
    roles = flow.roles(units)
    of_army = [*map(flow.army_entry, army_rules)]
    facing = flow.roles(foes), [*map(flow.army_entry, foes_rules)]
    rules = _listed_rules(list(flow.listed.values()))
    lines = flow.lines_used + flow.lines_of([rule._asdict() for rule in rules])
    height = lines * flow.line / flow.columns
    return Entries(flow.columns, roles, of_army, *facing, rules, flow.has_listed_rows, height)


class _Flow:
    """Makes entries in the order printed, keeping a rough count of the lines left in a column."""

    def __init__(
        self, everyone: list[Data], room: Room, look: Theme, fit: Callable[[str, int], int]
    ) -> None:
        size = self.size = points(look["small"])
        self.fit = fit
        self.columns = _column_count(everyone, room, size)
        self.width = (room["width"] - _COLUMN_GAP * (self.columns - 1)) / self.columns
        self.line = size * MM_PER_POINT * leading(look)
        self.height = room["height"] / self.line
        self.left = self.height - _TITLE_LINES
        self.columns_filled = self.boxes = 0
        self.lines_used = 0.0
        self.tables = {id(unit): unit_tables(unit, self.width, size, everyone) for unit in everyone}
        self.holders = Counter(key for unit in everyone for key in {*map(_key, _all_rules(unit))})
        self.notes = Counter(note for own in self.tables.values() for note in _long_notes(own))
        self.listed: dict[tuple[str, str], list[tuple[Ability, str]]] = {}
        self.has_listed_rows = False

    def roles(self, units: Sequence[Data]) -> list[Role]:
        """Groups units in the order in which their roles first come, with the roleless last."""
        groups: dict[str, list[Data]] = {}
        for unit in sorted(units, key=lambda unit: not unit["role"]):
            groups.setdefault(name_key(unit["role"]), []).append(unit)
        return [
            Role(
                members[0]["role"],
                sum(unit["total"] for unit in members),
                [self._unit_entry(unit, has_heading=not at) for at, unit in enumerate(members)],
            )
            for members in groups.values()
        ]

    def army_entry(self, unit: Data) -> Entry:
        tables, rules = self._tables_of(unit, is_short=False), self._own_rules(unit)
        self.lines_used += self._bare_lines(unit, tables) + self.lines_of(rules)
        return self._entry(unit, "", tables, rules)

    def _unit_entry(self, unit: Data, has_heading: bool) -> Entry:
        self.boxes += 1
        box = f"unit-{self.boxes}"
        step = self.fit(box, _MAY_SPLIT)
        is_tall = self._bare_lines(unit, self.tables[id(unit)]) > self.height * _TALLEST_TABLES
        tables = self._tables_of(unit, is_tall or step >= _WITHOUT_NOTES)
        bare = self._bare_lines(unit, tables) + _HEADING_LINES * has_heading
        # Kept whole, too tall a first entry would leave the title alone on its page.
        may_split = step >= _MAY_SPLIT or (self.boxes == 1 and bare > self.left)
        short = [rule for rule in self._own_rules(unit) if self.lines_of([rule]) <= _LONGEST_RULE]
        rules = self._place(bare, short if step < _WITHOUT_RULES else [])
        return self._entry(unit, "" if may_split else box, tables, rules)

    def _place(self, bare: float, rules: list[Data]) -> list[Data]:
        """Gives the rules that stay in an entry. A few move out if that fills a large gap."""
        kept = self._within(rules, self.left - _SLACK_LINES - bare)
        is_worthwhile = (
            self.left > self.height * _LARGE_GAP
            and bare < self.left - _SLACK_LINES
            and self.lines_of(kept) >= self.lines_of(rules) / 2
        )
        if self.boxes > 1 and not is_worthwhile:
            if bare + self.lines_of(rules) > self.left:
                self.columns_filled += 1
                self.left = self.height - _TITLE_LINES * (self.columns_filled < self.columns)
                rules = self._within(rules, self.left - _SLACK_LINES - bare)
            kept = rules
        self.left -= bare + self.lines_of(kept)
        self.lines_used += bare + self.lines_of(kept)
        return kept

    def _within(self, rules: list[Data], lines: float) -> list[Data]:
        kept = list(rules)
        while kept and self.lines_of(kept) > lines:
            kept.remove(max(kept, key=lambda rule: len(rule["text"])))
        return kept

    def _own_rules(self, unit: Data) -> list[Data]:
        """A rule that is only a figure, such as a save of 4+, is never worth looking up."""
        return [
            rule
            for rule in unit["abilities"]
            if self.holders[_key(rule)] == 1 or _FIGURE.fullmatch(rule["text"])
        ]

    def _tables_of(self, unit: Data, is_short: bool) -> list[Table]:
        """Moves the long cells that other entries share to the list, or all of them."""
        tables = self.tables[id(unit)]
        moved = [note for note in _long_notes(tables) if is_short or self.notes[note] > 1]
        self._list([Ability(name, text, 0) for name, text in moved], unit)
        self.has_listed_rows |= bool(moved)
        return [_without_notes(table, moved) for table in tables]

    def _entry(self, unit: Data, box: str, tables: list[Table], rules: list[Data]) -> Entry:
        self._list([Ability(**rule) for rule in _all_rules(unit) if rule not in rules], unit)
        named = [rule["name"] for rule in unit["abilities"] if rule not in rules]
        return Entry(unit, box, tables, with_ratings_joined(rules), list(dict.fromkeys(named)))

    def _list(self, abilities: list[Ability], holder: Data) -> None:
        for ability in abilities:
            self.listed.setdefault(rule_key(ability), []).append((ability, holder["name"]))

    def _bare_lines(self, unit: Data, tables: list[Table]) -> float:
        """Estimates the lines of an entry that has none of its rules written out."""
        lists = (*unit["gear"], *unit["upgrades"], *unit["abilities"])
        names = [item["name"] for item in lists if not item.get("has_rows")]
        names += [*unit["keywords"], *(it["label"] + it["text"] for it in unit["values"])]
        text = {"name": ", ".join(names), "text": unit["text"]}
        boxes = box_lines(box_rows(unit, unit["count"]), self.width) * _BOX / self.line
        frame = _FRAME_LINES + boxes + self.lines_of([text])
        return frame + table_lines(tables, self.width, self.size)

    def lines_of(self, rules: Sequence[Data]) -> float:
        texts = (part for it in rules for part in f"{it['name']} {it['text']}".split("\n\n"))
        return sum(ceil(text_width(text, self.size) * 0.9 / self.width) + 0.15 for text in texts)


def _column_count(units: Sequence[Data], room: Room, size: float) -> int:
    """Gives two columns, unless they are narrow or would break most units' stat lines in two."""
    half = (room["width"] - _COLUMN_GAP) / 2
    broken = sum(
        sum(table.is_stats for table in unit_tables(unit, half, size))
        > max(sum(profile["stats"] for profile in unit["profiles"]), 1)
        for unit in units
    )
    return 1 if half < size * _NARROWEST_COLUMN or broken * 2 > len(units) else 2


def _listed_rules(groups: list[list[tuple[Ability, str]]]) -> list[Rule]:
    """Sorts rules by name. Where two of one name differ, each says which units it is for."""
    rules = [as_one_rule([ability for ability, _ in group]) for group in groups]
    namesakes = Counter(name_key(rule.name) for rule in rules)
    found = []
    for rule, group in zip(rules, groups, strict=True):
        holders = ", ".join(dict.fromkeys(name for _, name in group))
        name = rule.name
        if namesakes[name_key(name)] > 1:
            name = say("{rule} (for {units})", rule=name, units=holders)
        found.append(Rule(name, rule.text))
    return sorted(found, key=lambda rule: name_key(rule.name))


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
