"""Reads a BattleScribe roster, or New Recruit's JSON of the same shape, as a roster's source."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from generator.engine.numbers import number_text
from generator.names import name_key, quoted
from generator.problems import Place, Problems, error_at
from generator.sources.importers.army_lists import (
    Army,
    counted_name,
    each_once,
    number,
    plain_name,
    roster,
    rules_text,
)
from generator.sources.importers.trees import keyed, parts
from generator.sources.nodes import Mapping

_POINTS = re.compile(r"pts?\.?|points?|point\(s\)", re.IGNORECASE)
_LONGEST_CURRENCY = 16
_STAT_TYPES = {
    *("unit", "model", "operative", "hero", "warrior", "fighter", "profile"),
    *("vehicle", "walker", "building", "manifestation", "knights-and-titans"),
}
_WOUNDS = ("w", "wounds", "health", "hp", "hull-points")
_PROSE_COLUMN = re.compile(r"description|effect|timing|details|summary|^text$|^rules?$", re.I)
_PLAINEST_TYPE = re.compile(
    r"(unit |special )?(abilit(y|ies)|rules?)( \(\w+\))?|wargear( item)?", re.I
)
_LONGEST_FIGURE = 40  # a longer cell is prose
_MOST_FIGURES_IN_AN_ABILITY = 2
_SQUAD_SIZE = re.compile(r"(\d{1,2})x? (\D.*)")
_NO_CATEGORY = ("uncategorised", "no-category")


class Profile(NamedTuple):
    type: str
    name: str
    columns: tuple[str, ...]
    cells: tuple[str, ...]

    @property
    def table(self) -> tuple[str, tuple[str, ...]]:
        return self.type, self.columns

    @property
    def is_stat_line(self) -> bool:
        return name_key(self.type) in _STAT_TYPES and len(self.columns) > 1


@dataclass(frozen=True, eq=False)
class Selection:
    """A selection, or a force or the roster, which have the same parts."""

    node: Mapping

    @cached_property
    def name(self) -> str:
        return plain_name(self.node.text("name"))

    @cached_property
    def type(self) -> str:
        return self.node.text("type").lower()

    @cached_property
    def number(self) -> int:
        return int(number(self.node, "number", 1))

    @cached_property
    def children(self) -> list["Selection"]:
        return [*map(Selection, parts(self.node, "selections"))]

    @cached_property
    def subtree(self) -> list["Selection"]:
        return [self, *(each for child in self.children for each in child.subtree)]

    @cached_property
    def profiles(self) -> list[Profile]:
        found = (_profile(node) for node in _shown(self.node, "profiles"))
        return list(dict.fromkeys(found))

    @cached_property
    def stat_lines(self) -> list[Profile]:
        return [profile for profile in self.profiles if profile.is_stat_line]

    @cached_property
    def rules(self) -> list[dict[str, str]]:
        return [
            {"name": plain_name(rule.text("name")), "text": rules_text(rule.text("description"))}
            for rule in _shown(self.node, "rules")
        ]

    @property
    def is_unit(self) -> bool:
        return any(each.type in ("unit", "model") or each.stat_lines for each in self.subtree)

    def costs(self) -> dict[str, Fraction]:
        """Adds up the subtree. Each cost already allows for its selection's `number`."""
        totals: dict[str, Fraction] = {}
        for selection in self.subtree:
            for name, value in _costs(selection.node, "costs").items():
                totals[name] = totals.get(name, Fraction()) + value
        return totals


def _shown(node: Mapping, key: str) -> list[Mapping]:
    return [each for each in parts(node, key) if each.text("hidden").lower() != "true"]


def _profile(node: Mapping) -> Profile:
    cells = parts(node, "characteristics")
    # BattleScribe before 2.02 wrote `profileTypeName` and `value`.
    return Profile(
        plain_name(node.text("typeName") or node.text("profileTypeName")) or "Profile",
        plain_name(node.text("name")) or "–",
        tuple(plain_name(cell.text("name")) or "–" for cell in cells),
        tuple(rules_text(cell.text("$text") or cell.text("value")) for cell in cells),
    )


def _costs(node: Mapping, key: str) -> dict[str, Fraction]:
    return {plain_name(cost.text("name")): number(cost, "value") for cost in parts(node, key)}


def _forces(node: Mapping) -> Iterator[Selection]:
    for force in parts(node, "forces"):
        yield Selection(force)
        yield from _forces(force)


def read_battlescribe(node: Mapping, problems: Problems) -> Mapping:
    if node.text("battleScribeVersion").startswith("1."):
        raise error_at(node.place, "this roster is from BattleScribe 1; save it again in version 2")
    top, forces = Selection(node), list(_forces(node))
    chosen = [child for force in forces for child in force.children]
    stated = _costs(node, "costs")
    currency = _main_currency(stated, chosen)
    everything = [top, *(each for force in forces for each in force.subtree)]
    reader = _Reader(currency, _ability_tables(everything), problems)
    is_listed = {each: each.is_unit or bool(each.costs().get(currency)) for each in chosen}
    others = [f"{number_text(it)} {name}" for name, it in stated.items() if it and name != currency]
    settings = (
        reader.settings(holder, [each for each in holder.children if not is_listed[each]])
        for holder in (top, *forces)
    )
    factions = [force.node.text("catalogueName") for force in forces]
    army = Army(
        title=node.text("customName") or top.name,
        subtitle=[node.text("gameSystemName"), *factions, *others],
        units=[reader.unit(each) for each in chosen if is_listed[each]],
        army_rules=[each for each in settings if each],
        total=stated.get(currency),
        limit=_costs(node, "costLimits").get(currency, Fraction()),
        currency="" if _POINTS.fullmatch(currency) else currency[:_LONGEST_CURRENCY],
    )
    return roster(army, node.place, problems)


def _main_currency(stated: dict[str, Fraction], chosen: list[Selection]) -> str:
    """Picks points if the army spends any, or else what it spends the most of."""
    spent: dict[str, Fraction] = {}
    for name, value in (cost for selection in chosen for cost in selection.costs().items()):
        spent[name] = spent.get(name, Fraction()) + value
    spent = {name: value for name, value in (stated | spent).items() if value > 0}
    return max(spent, key=lambda name: (bool(_POINTS.fullmatch(name)), spent[name]), default="")


def _ability_tables(selections: list[Selection]) -> set[tuple[str, tuple[str, ...]]]:
    """Finds the types of profile that are rules in prose, as opposed to tables of figures."""
    by_table: dict[tuple[str, tuple[str, ...]], set[Profile]] = {}
    for profile in (profile for selection in selections for profile in selection.profiles):
        by_table.setdefault(profile.table, set()).add(profile)
    return {table for table, profiles in by_table.items() if _are_abilities(list(profiles))}


def _are_abilities(profiles: list[Profile]) -> bool:
    type_, columns = profiles[0].table
    if not columns or _PLAINEST_TYPE.fullmatch(type_) or "timing" in map(name_key, columns):
        return True
    is_numbered = not any(re.search(r"[^\W\d]{3}", profile.name) for profile in profiles)
    if profiles[0].is_stat_line or "weapon" in type_.lower() or is_numbered:
        return False
    longest = [max(len(profile.cells[at]) for profile in profiles) for at in range(len(columns))]
    prose = [
        length > _LONGEST_FIGURE or bool(_PROSE_COLUMN.search(column))
        for column, length in zip(columns, longest, strict=True)
        if length
    ]
    return all(prose) or (any(prose) and prose.count(False) <= _MOST_FIGURES_IN_AN_ABILITY)


class _Reader(NamedTuple):
    currency: str
    ability_tables: set[tuple[str, tuple[str, ...]]]
    problems: Problems

    def unit(self, top: Selection) -> Mapping:
        """Makes a unit, or an entry with no models for a setting that costs something."""
        costs = top.costs()
        cost = costs.pop(self.currency, Fraction())
        models = _models(top)
        categories = [
            (plain_name(each.text("name")), each.text("primary").lower() == "true")
            for selection in top.subtree
            if selection is top or selection.type in ("unit", "model")
            for each in parts(selection.node, "categories")
            if name_key(each.text("name")).strip("()") not in _NO_CATEGORY
        ]
        role = next((name for name, is_primary in categories if is_primary), "")
        custom = plain_name(top.node.text("customName"))
        keys = self._contents(top.subtree, _stat_line_counts(top, models))
        keywords = [name for name, _ in categories if name not in (role, top.name)]
        keys["keywords"] = list(dict.fromkeys(keywords + keys["keywords"]))
        return keyed(
            top.node.place,
            {
                "name": custom or top.name or "Unit",
                "type": top.name if custom else "",
                "role": role,
                "models": sum(models.values()) or int(top.is_unit),
                "points": self._whole(cost, top) if self.currency else None,
                "values": {name: number_text(value) for name, value in costs.items() if value},
                "gear": self._gear(top, models),
                **keys,
            },
        )

    def _whole(self, cost: Fraction, selection: Selection) -> int:
        points = max(int(cost + Fraction(1, 2)), 0)
        if points != cost:
            self.problems.warn(
                selection.node.place,
                f"{quoted(selection.name)} costs {number_text(cost)}, and is counted as {points}, "
                "since a unit's cost is a whole number from 0",
            )
        return points

    def settings(self, holder: Selection, settings: list[Selection]) -> Mapping | None:
        """Gathers the rules of a force, and of its selections that are not units."""
        keys = self._contents([holder, *(each for it in settings for each in it.subtree)], {})
        keys["abilities"] += keys.pop("gear_abilities")
        values: dict[str, tuple[str, list[str]]] = {}
        for setting in settings:
            chosen = [each.name for each in setting.subtree[1:]]
            chosen += [f"{number_text(it)} {name}" for name, it in setting.costs().items() if it]
            values.setdefault(name_key(setting.name), (setting.name, []))[1].extend(chosen)
        keys["values"] = {name: ", ".join(it) for name, it in values.values() if it and name}
        if not any(keys.values()):
            return None
        return keyed(holder.node.place, {"name": holder.name or "Army", **keys})

    def _gear(self, top: Selection, models: dict[Selection, int]) -> list[str]:
        """Lists the selections that no row or rule of the same name shows."""
        shown = {name_key(profile.name) for each in top.subtree for profile in each.profiles}
        shown |= {name_key(rule["name"]) for each in top.subtree for rule in each.rules}
        gear: Counter[str] = Counter()
        for each in top.subtree[1:]:
            if each.name and name_key(each.name) not in shown and not each.profiles:
                is_only_model = each in models and len(models) == 1
                gear[each.name] += 0 if is_only_model or each.name == top.name else each.number
        return [counted_name(name, count) for name, count in gear.items() if count > 0]

    def _contents(self, selections: list[Selection], lines: dict[Profile, int]) -> dict[str, Any]:
        """Gives the tables, rules and notes of some selections. Equal profiles are merged."""
        counts: Counter[Profile] = Counter(lines)
        own: list[dict[str, str]] = []
        of_gear: list[dict[str, str]] = []
        for selection in selections:
            rows = [it for it in selection.profiles if it.table not in self.ability_tables]
            counts.update({row: selection.number for row in rows if row not in lines})
            own += [_ability(it) for it in selection.profiles if it.table in self.ability_tables]
            is_gear = rows and selection.type == "upgrade" and not selection.stat_lines
            (of_gear if is_gear else own).extend(selection.rules)
        notes = [rules_text(each.node.text("customNotes")) for each in selections]
        tables: dict[tuple[str, tuple[str, ...]], list[Profile]] = {}
        for profile in counts:
            tables.setdefault(profile.table, []).append(profile)
        place = selections[0].node.place
        return {
            "keywords": list(dict.fromkeys(it["name"] for it in own + of_gear if not it["text"])),
            "profiles": [_table(rows, counts, place) for rows in tables.values()],
            "abilities": each_once(it for it in own if it["text"]),
            "gear_abilities": each_once(it for it in of_gear if it["text"] and it not in own),
            "text": "\n\n".join(dict.fromkeys(filter(None, notes))),
        }


def _ability(profile: Profile) -> dict[str, str]:
    filled = [(it, cell) for it, cell in zip(profile.columns, profile.cells, strict=True) if cell]
    texts = [cell if len(filled) == 1 else f"**{column}:** {cell}" for column, cell in filled]
    name = profile.name
    if not _PLAINEST_TYPE.fullmatch(profile.type) and profile.type.lower() not in name.lower():
        name = f"{name} [{profile.type.rstrip(':')}]"
    return {"name": name, "text": " ".join(texts)}


def _table(rows: list[Profile], counts: Counter[Profile], place: Place) -> Mapping:
    first = rows[0]
    tracked = (column for column in first.columns if name_key(column) in _WOUNDS)
    if all(re.match(r"\d", row.name) for row in rows):  # such as the steps of a damage track
        counts = Counter(rows)
    return keyed(
        place,
        {
            "title": first.type,
            "stats": first.is_stat_line,
            "track": next(tracked, "") if first.is_stat_line else "",
            "columns": list(first.columns),
            "rows": [
                [
                    counted_name(row.name, counts[row]),
                    *(it.replace("\n\n", " ") for it in row.cells),
                ]
                for row in rows
            ],
        },
    )


def _models(top: Selection) -> dict[Selection, int]:
    """Finds the selections that are models, and how many each stands for.

    Some catalogues type them as upgrades: `9× Guardsman` with a stat line, or `10 Bloodreavers`.
    """
    models = {each: each.number for each in top.subtree if each.type == "model"}
    if top.type == "model":
        return models
    has_lines_for_models = not top.stat_lines or bool(models)
    for child in top.children:
        if any(each in models for each in child.subtree):
            continue
        lines = [line for each in child.subtree for line in each.stat_lines]
        if lines and (child.number > 1 or (has_lines_for_models and _has_weapons(child))):
            models[child] = child.number
    for each in list(models) if models else top.children:
        size = _SQUAD_SIZE.fullmatch(each.name)
        if size and (each in models or _likeness(size[2], top.name) > 0.5):
            models[each] = each.number * int(size[1])
    return models


def _has_weapons(selection: Selection) -> bool:
    return any(not it.is_stat_line for each in selection.subtree[1:] for it in each.profiles)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, name_key(one)[:80], name_key(other)[:80]).ratio()


def _stat_line_counts(top: Selection, models: dict[Selection, int]) -> dict[Profile, int]:
    """Gives each model the nearest stat line with the likest name. A mount's line gets none."""
    counts = {line: 0 for each in top.subtree for line in each.stat_lines}

    def allot(selection: Selection, above: list[Profile]) -> None:
        nearest = selection.stat_lines or above
        if count := models.get(selection) or (selection is top and not models):
            inside = [line for each in selection.subtree for line in each.stat_lines]
            if lines := selection.stat_lines or inside or above or list(counts):
                counts[max(lines, key=lambda it: _likeness(it.name, selection.name))] += count
        for child in selection.children:
            allot(child, nearest)

    allot(top, [])
    return counts
