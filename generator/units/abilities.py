"""Abilities: reading them, and finding their rules by name, with or without a rating."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from generator.names import list_items, name_key, nearest, quoted
from generator.plain_data import Data
from generator.problems import Problems
from generator.sources.hidden_text import SECRET_START
from generator.sources.models import Model
from generator.sources.nodes import Mapping
from generator.sources.reader import read
from generator.units.unit import MOST_POINTS, Ability

# `Pierce(2)`, `Pierce (X)`, `Scout 6"`, `Ward 4+`, `Blast D3`
_RATED = re.compile(r"(.{1,80}?)(?: ?\(([^()]+)\)| ((?:[+-]?\d|[dDwW]\d|X\b)\S*))")
# What a list builder adds for a weapon's way of firing, as in `Breaching (5+) (Maximal)`.
_NOTE_AFTER_RATING = re.compile(r"(?<=\)) ?\([^()\d]{2,}\)$")
_PLACEHOLDER = re.compile(r"\bX\b", re.IGNORECASE)


class AbilityModel(Model):
    SHORTHAND = "name"

    name: Annotated[str, "What the ability is called. Pierce(X) serves for any rating."]
    text: Annotated[str, "Its full rules; leave them out to take a known ability's."] = ""
    cost: Annotated[
        int, "Points added to the formula's.", Interval(ge=-MOST_POINTS, le=MOST_POINTS)
    ] = 0


def split_rating(name: str) -> tuple[str, str]:
    """Gives `Pierce` and `2` for `Pierce(2)`. The rating is empty if the name has none."""
    found = _RATED.fullmatch(name)
    return (found[1], found[2] or found[3]) if found else (name, "")


class KnownAbilities:
    """The abilities whose rules are written out somewhere. The first of a name wins."""

    def __init__(self, nodes: Iterable[Mapping], problems: Problems) -> None:
        self._problems = problems
        self._by_name: dict[str, Mapping] = {}
        self._for_any_rating: dict[str, Mapping] = {}
        for node in nodes:
            self._by_name.setdefault(name_key(node.text("name")), node)
            bare, rating = split_rating(node.text("name"))
            if not rating or _PLACEHOLDER.search(rating):
                self._for_any_rating.setdefault(name_key(bare), node)

    def find(self, name: str) -> Ability | None:
        """Gives an ability as it is defined, so `Pierce(X)` for `Pierce(2)`."""
        node = self._by_name.get(name_key(name))
        node = node or self._for_any_rating.get(name_key(split_rating(name)[0]))
        found = read(AbilityModel, node, self._problems) if node else None
        return Ability(found.name, found.text, found.cost) if found else None

    def take(self, model: AbilityModel) -> Ability:
        """Makes an ability. One without a text takes the rules of the known one of that name."""
        if model.text:
            return Ability(model.name, model.text, model.cost)
        found = self.find(model.name)
        if found is None:
            advice = "give it a `name` and a `text`, or list it under `keywords`"
            names = (each.text("name") for each in self._by_name.values())
            if meant := nearest(model.name, names):
                advice = f'did you mean "{meant}"?'
            message = f"the ability {quoted(model.name)} has no rules; {advice}"
            self._problems.error(model.at(), message)
            return Ability(model.name, "", 0)
        name = found.name if name_key(model.name) in self._by_name else model.name
        return Ability(name, found.text, model.cost if model.states("cost") else found.cost)

    def named_in(self, cells: Iterable[str]) -> list[Ability]:
        """Finds the abilities that cells such as `Pierce(3), Blast` name."""
        public = (cell.partition(SECRET_START)[0] for cell in cells)
        names = (name.strip(" *.[]") for cell in public for name in list_items(cell))
        return [found for name in dict.fromkeys(names) if name and (found := self.find(name))]


def rule_key(ability: Ability) -> tuple[str, str]:
    """What the abilities that are one rule at different ratings have in common.

    A bare number, as in `Chapter 2`, is a rating only if the rule's text has an X for it.
    """
    is_rated = ability.name.endswith(")") or _PLACEHOLDER.search(ability.text)
    name = split_rating(_without_note(ability.name))[0] if is_rated else ability.name
    return name_key(name), ability.text


def _without_note(name: str) -> str:
    return _NOTE_AFTER_RATING.sub("", name)


def has_figure_for_x(ability: Ability) -> bool:
    """Whether `Name(X)` can stand for it, as for `Tough(3)`, but not for `Hatred (Orcs)`."""
    rating = split_rating(_without_note(ability.name))[1]
    return bool(re.search(r"\d", rating) or _PLACEHOLDER.search(f"{rating} {ability.text}"))


def with_ratings_joined(abilities: Iterable[Data]) -> list[Data]:
    """Gives one rule named `Tough(3), Tough(6)` for a unit that has both."""
    groups: dict[tuple[str, str], list[Data]] = {}
    for ability in abilities:
        groups.setdefault(rule_key(Ability(**ability)), []).append(ability)
    return [
        group[0] | {"name": ", ".join(dict.fromkeys(each["name"] for each in group))}
        for group in groups.values()
    ]


def as_one_rule(abilities: list[Ability]) -> Ability:
    """Names abilities of one `rule_key` for a list of rules: `Tough(X)` for `Tough(3)`."""
    first = abilities[0]
    if not any(map(has_figure_for_x, abilities)):
        return replace(first, name=", ".join(dict.fromkeys(each.name for each in abilities)))
    rated = next((_without_note(it.name) for it in abilities if split_rating(it.name)[1]), "")
    rating = split_rating(rated)[1]
    differ = any(name_key(each.name) != name_key(first.name) for each in abilities)
    if rating and not _PLACEHOLDER.search(rating) and (differ or re.search(r"\bX\b", first.text)):
        rated = "X".join(rated.rsplit(rating, 1))
    return replace(first, name=rated or first.name)
