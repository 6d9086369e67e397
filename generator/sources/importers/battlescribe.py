"""Reads a BattleScribe roster, or New Recruit's JSON of the same shape, as a roster's source."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from generator import limits
from generator.language import say
from generator.names import name_key, quoted, words_of
from generator.problems import Place, Problems, error_at
from generator.sources.importers.army_lists import (
    Army,
    counted_name,
    each_once,
    figure_text,
    plain_name,
    roster,
    rules_text,
)
from generator.sources.importers.battlescribe_selections import (
    Profile,
    Selection,
    Table,
    costs_under,
    models_of,
    stat_line_counts,
)
from generator.sources.importers.trees import keyed, parts
from generator.sources.nodes import Mapping

_POINTS = re.compile(r"pts?\.?|points?|point\(s\)", re.IGNORECASE)
_WOUNDS = ("w", "wounds", "health", "hp", "hull-points")
_PROSE_COLUMN = re.compile(r"description|effect|timing|details|summary|^text$|^rules?$", re.I)
_PLAINEST_TYPE = re.compile(
    r"(unit |special )?(abilit(y|ies)|rules?)( \(\w+\))?|wargear( item)?", re.I
)
_LONGEST_FIGURE = 40  # a longer cell is prose
_MOST_FIGURES_IN_AN_ABILITY = 2
_BUILDERS_OWN = "show/hide-options"  # it only changes what the list builder offers
_NO_CATEGORY = ("uncategorised", "no-category")


def _forces(node: Mapping) -> Iterator[Selection]:
    for force in parts(node, "forces"):
        yield Selection(force)
        yield from _forces(force)


def read_battlescribe(node: Mapping, problems: Problems) -> Mapping:
    if node.text("battleScribeVersion").startswith("1."):
        raise error_at(node.place, "this roster is from BattleScribe 1; save it again in version 2")
    top, forces = Selection(node), list(_forces(node))
    chosen = [child for force in forces for child in force.children]
    stated = costs_under(node, "costs")
    currency = _main_currency(stated, chosen)
    everything = [top, *(each for force in forces for each in force.subtree + force.categories)]
    order = dict.fromkeys(profile.table for each in everything for profile in each.profiles)
    reader = _Reader(currency, _ability_tables(everything), list(order), problems)
    is_free = {each: not each.costs().get(currency) for each in chosen}
    is_listed = {each: each.is_unit or not is_free[each] for each in chosen}
    chosen.sort(key=is_free.__getitem__)  # terrain and summoned things go after the army itself
    others = [f"{figure_text(it)} {name}" for name, it in stated.items() if it and name != currency]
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
        limit=costs_under(node, "costLimits").get(currency, Fraction()),
        currency="" if _POINTS.fullmatch(currency) else currency[: limits.CURRENCY_LETTERS],
    )
    return roster(army, node.place, problems)


def _main_currency(stated: dict[str, Fraction], chosen: list[Selection]) -> str:
    """Picks points if the army spends any, or else what it spends the most of."""
    spent: dict[str, Fraction] = {}
    for name, value in (cost for selection in chosen for cost in selection.costs().items()):
        spent[name] = spent.get(name, Fraction()) + value
    spent = {name: value for name, value in (stated | spent).items() if value > 0}
    return max(spent, key=lambda name: (bool(_POINTS.fullmatch(name)), spent[name]), default="")


def _ability_tables(selections: list[Selection]) -> set[Table]:
    """Finds the types of profile that are rules in prose, as opposed to tables of figures."""
    by_table: dict[Table, set[Profile]] = {}
    for profile in (profile for selection in selections for profile in selection.profiles):
        by_table.setdefault(profile.table, set()).add(profile)
    return {table for table, profiles in by_table.items() if _are_abilities(list(profiles))}


def _are_abilities(profiles: list[Profile]) -> bool:
    type_, columns, is_stats = profiles[0].table
    if not columns or _PLAINEST_TYPE.fullmatch(type_) or "timing" in map(name_key, columns):
        return True
    is_numbered = not any(re.search(r"[^\W\d]{3}", profile.name) for profile in profiles)
    if is_stats or "weapon" in type_.lower() or is_numbered:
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
    ability_tables: set[Table]
    table_order: list[Table]  # the same in every unit
    problems: Problems

    def unit(self, top: Selection) -> Mapping:
        """Makes a unit, or an entry with no models for a setting that costs something."""
        costs = top.costs()
        cost = costs.pop(self.currency, Fraction())
        models = models_of(top)
        categories = [
            (each.name, each.node.text("primary").lower() == "true")
            for selection in top.subtree
            if selection is top or selection.type in ("unit", "model")
            for each in selection.categories
            if name_key(each.name).strip("()") not in _NO_CATEGORY
        ]
        role = next((name for name, is_primary in categories if is_primary), "")
        custom = plain_name(top.node.text("customName"))
        keys = self._contents(top.subtree, stat_line_counts(top, models))
        keywords = [name for name, _ in categories if name not in (role, top.name)]
        values = {name: figure_text(value) for name, value in costs.items() if value}
        values[say("Made up of")] = _make_up(models, top)
        keys["keywords"] = list(dict.fromkeys(keywords + keys["keywords"]))
        return keyed(
            top.node.place,
            {
                "name": custom or top.name or say("Unit"),
                "type": top.name if custom else "",
                "role": role,
                "models": sum(models.values()) or int(top.is_unit),
                "points": self._whole(cost, top) if self.currency else None,
                "values": {label: text for label, text in values.items() if text},
                "gear": _unshown([each for each in top.subtree if each not in models], top),
                **keys,
            },
        )

    def _whole(self, cost: Fraction, selection: Selection) -> int:
        points = max(int(cost + Fraction(1, 2)), 0)
        if points != cost:
            self.problems.warn(
                selection.node.place,
                f"{quoted(selection.name)} costs {figure_text(cost)}, and is counted as {points}, "
                "since a unit's cost is a whole number from 0",
            )
        return points

    def settings(self, holder: Selection, settings: list[Selection]) -> Mapping | None:
        """Gathers the rules of a force, its categories and its selections that are not units."""
        chosen_parts = (each for it in settings for each in it.subtree)
        keys = self._contents([holder, *chosen_parts, *holder.categories], {})
        keys["abilities"] += keys.pop("gear_abilities")
        values: dict[str, tuple[str, list[str]]] = {}
        for setting in (each for each in settings if name_key(each.name) != _BUILDERS_OWN):
            chosen = [counted_name(each.name, each.number) for each in setting.subtree[1:]]
            chosen += [f"{figure_text(it)} {name}" for name, it in setting.costs().items() if it]
            values.setdefault(name_key(setting.name), (setting.name, []))[1].extend(chosen)
        keys["values"] = {name: ", ".join(it) for name, it in values.values() if it and name}
        if not any(keys.values()):
            return None
        return keyed(holder.node.place, {"name": holder.name or say("Army"), **keys})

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
        tables: dict[Table, list[Profile]] = {table: [] for table in self.table_order}
        for profile in counts:
            tables[profile.table].append(profile)
        place = selections[0].node.place
        return {
            "keywords": list(dict.fromkeys(it["name"] for it in own + of_gear if not it["text"])),
            "profiles": [_table(rows, counts, place) for rows in tables.values() if rows],
            "abilities": each_once(it for it in own if it["text"]),
            "gear_abilities": each_once(it for it in of_gear if it["text"] and it not in own),
            "text": "\n\n".join(dict.fromkeys(filter(None, notes))),
        }


def _unshown(selections: list[Selection], top: Selection) -> list[str]:
    """Lists the selections of a unit that no row or rule of the same name shows."""
    shown = {name_key(profile.name) for each in top.subtree for profile in each.profiles}
    shown |= {name_key(rule["name"]) for each in top.subtree for rule in each.rules}
    shown |= {name_key(top.name), ""}
    found: Counter[str] = Counter()
    for each in selections:
        found[each.name] += 0 if each.profiles or name_key(each.name) in shown else each.number
    return [counted_name(name, count) for name, count in found.items() if count > 0]


def _make_up(models: dict[Selection, int], top: Selection) -> str:
    """Lists a squad's kinds of model, each with what it has that the others do not all have."""
    carried = {model: [each.name for each in model.children if each.name] for model in models}
    common = set.intersection(*map(set, carried.values())) if models else set()
    kinds: Counter[str] = Counter()
    for model, items in carried.items():
        own = [it for it in items if it not in common and not words_of(it) <= words_of(model.name)]
        kinds[f"{model.name} ({', '.join(own)})" if own else model.name] += model.number
    is_all_shown = set(kinds) == {it.name for it in models} and not _unshown(list(models), top)
    if len(kinds) < 2 or is_all_shown:
        return ""
    return ", ".join(counted_name(name, count) for name, count in kinds.items())


def _ability(profile: Profile) -> dict[str, str]:
    filled = [(it, cell) for it, cell in zip(profile.columns, profile.cells, strict=True) if cell]
    texts = [cell if len(filled) == 1 else f"*{column}:* {cell}" for column, cell in filled]
    name = profile.name
    if not _PLAINEST_TYPE.fullmatch(profile.type) and profile.type.lower() not in name.lower():
        name = f"{name} [{profile.type.rstrip(':')}]"
    ended = [text if text[-1] in ".!?:" else f"{text}." for text in texts[:-1]]
    return {"name": name, "text": " ".join(ended + texts[-1:])}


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
