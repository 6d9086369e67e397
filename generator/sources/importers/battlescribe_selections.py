"""The selections of a BattleScribe roster: their profiles and costs, and which are models."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.language import say
from generator.names import name_key, words_of
from generator.sources.importers.army_lists import number, plain_name, rules_text
from generator.sources.importers.trees import parts
from generator.sources.nodes import Mapping

_STAT_TYPES = {
    *("unit", "model", "operative", "hero", "warrior", "fighter", "profile"),
    *("vehicle", "walker", "building", "manifestation", "knights-and-titans"),
}
_FEWEST_STATS = 4  # of a line whose type is not one of those
_SQUAD_SIZE = re.compile(r"(\d{1,2})x? ([A-Z].*)")

Table = tuple[str, tuple[str, ...], bool]  # what the profiles of one table have in common


class Profile(NamedTuple):
    type: str
    name: str
    columns: tuple[str, ...]
    cells: tuple[str, ...]
    is_stat_line: bool

    @property
    def table(self) -> Table:
        return self.type, self.columns, self.is_stat_line


@dataclass(frozen=True, eq=False)
class Selection:
    """A selection, or a category, a force or the roster, which have the same parts."""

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
    def categories(self) -> list["Selection"]:
        return [*map(Selection, parts(self.node, "categories"))]

    @cached_property
    def subtree(self) -> list["Selection"]:
        return [self, *(each for child in self.children for each in child.subtree)]

    @cached_property
    def profiles(self) -> list[Profile]:
        found = [*dict.fromkeys(map(_profile, _shown(self.node, "profiles")))]
        if self.type not in ("unit", "model") or any(it.is_stat_line for it in found):
            return found
        return [it._replace(is_stat_line=_looks_like_stats(it, self.name)) for it in found]

    @cached_property
    def stat_lines(self) -> list[Profile]:
        return [profile for profile in self.profiles if profile.is_stat_line]

    @cached_property
    def rules(self) -> list[dict[str, str]]:
        return [
            {
                "name": plain_name(rule.text("name")) or self.name or say("Rule"),
                "text": rules_text(rule.text("description")),
            }
            for rule in _shown(self.node, "rules")
        ]

    @property
    def is_unit(self) -> bool:
        return any(each.type in ("unit", "model") or each.stat_lines for each in self.subtree)

    def costs(self) -> dict[str, Fraction]:
        """Adds up the subtree. Each cost already allows for its selection's `number`."""
        totals: dict[str, Fraction] = {}
        for selection in self.subtree:
            for name, value in costs_under(selection.node, "costs").items():
                totals[name] = totals.get(name, Fraction()) + value
        return totals


def _shown(node: Mapping, key: str) -> list[Mapping]:
    return [each for each in parts(node, key) if each.text("hidden").lower() != "true"]


def _profile(node: Mapping) -> Profile:
    cells = parts(node, "characteristics")
    # BattleScribe before 2.02 wrote `profileTypeName` and `value`.
    type_ = plain_name(node.text("typeName") or node.text("profileTypeName")) or say("Profile")
    texts = tuple(rules_text(cell.text("$text") or cell.text("value")) for cell in cells)
    has_figures = len(texts) > 2 or (len(texts) == 2 and max(map(len, texts)) < 6)
    return Profile(
        type_,
        plain_name(node.text("name")) or "–",
        tuple(plain_name(cell.text("name")) or "–" for cell in cells),
        texts,
        name_key(type_) in _STAT_TYPES and has_figures,
    )


def _looks_like_stats(profile: Profile, model: str) -> bool:
    """Other games have other types, such as Player: a row of figures named after its model."""
    figures = sum(bool(re.fullmatch(r"\W?\d{1,2}\W?", cell)) for cell in profile.cells)
    is_weapon = "weapon" in profile.type.lower()
    return figures >= _FEWEST_STATS and not is_weapon and _likeness(profile.name, model) > 0.5


def costs_under(node: Mapping, key: str) -> dict[str, Fraction]:
    return {plain_name(cost.text("name")): number(cost, "value") for cost in parts(node, key)}


def models_of(top: Selection) -> dict[Selection, int]:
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
        has_own_line = lines and (
            child.number > 1 or (has_lines_for_models and _has_weapons(child))
        )
        if has_own_line or (not child.profiles and _is_named_after_a_line(child, top)):
            models[child] = child.number
    for each in list(models) if models else top.children:
        size = _SQUAD_SIZE.fullmatch(each.name)
        if not size or top.name.startswith(size[1]):  # such as an 88 Flak Gun
            continue
        is_several = size[2].endswith("s") or each.name.startswith(f"{size[1]}x")
        if (each in models and is_several) or _likeness(size[2], top.name) > 0.5:
            models[each] = each.number * int(size[1])
    return models


def _is_named_after_a_line(selection: Selection, unit: Selection) -> bool:
    lines = unit.stat_lines
    return len(lines) > 1 and any(_bare_words(it.name) <= words_of(selection.name) for it in lines)


def _bare_words(name: str) -> set[str]:
    """Leaves out a variant in brackets, as in `Trooper (Jump Pack)`."""
    return words_of(name.partition("(")[0] or name)


def _fitness(line: Profile, model: str) -> tuple[int, float]:
    """`Trooper w/ Special Weapon` is a `Trooper`, though it looks more like `Trooper Sergeant`."""
    words = _bare_words(line.name)
    return len(words) * (words <= words_of(model)), _likeness(line.name, model)


def _has_weapons(selection: Selection) -> bool:
    return any(not it.is_stat_line for each in selection.subtree[1:] for it in each.profiles)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, name_key(one)[:80], name_key(other)[:80]).ratio()


def stat_line_counts(top: Selection, models: dict[Selection, int]) -> dict[Profile, int]:
    """Gives each model the nearest stat line with the likest name. A mount's line gets none."""
    counts = {line: 0 for each in top.subtree for line in each.stat_lines}

    def allot(selection: Selection, above: list[Profile]) -> None:
        nearest = selection.stat_lines or above
        if count := models.get(selection) or (selection is top and not models):
            inside = [line for each in selection.subtree for line in each.stat_lines]
            if lines := selection.stat_lines or inside or above or list(counts):
                counts[max(lines, key=lambda it: _fitness(it, selection.name))] += count
        for child in selection.children:
            allot(child, nearest)

    allot(top, [])
    return counts
