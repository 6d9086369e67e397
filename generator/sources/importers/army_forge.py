"""Reads a resolved list from One Page Rules' Army Forge as a roster's source."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.language import say
from generator.names import name_key
from generator.problems import Problems, error_at
from generator.sources.importers.army_lists import (
    Army,
    counted_name,
    each_once,
    number,
    plain_name,
    roster,
    rules_text,
)
from generator.sources.importers.trees import keyed, part, parts
from generator.sources.nodes import Mapping, Scalar, items_of

_GAMES = {
    "gf": "Grimdark Future",
    "gff": "Grimdark Future: Firefight",
    "aof": "Age of Fantasy",
    "aofs": "Age of Fantasy: Skirmish",
    "aofr": "Age of Fantasy: Regiments",
}
_TOUGH = "Tough"


class Rule(NamedTuple):
    name: str
    rating: str

    @property
    def label(self) -> str:
        return f"{self.name}({self.rating})" if self.rating else self.name


def is_army_forge(file: Mapping) -> bool:
    is_saved = file.entry("saveVersion") and part(file, "list").entry("units")
    units = parts(file, "units")[:1]
    return bool(is_saved or any(it.entry("loadout") and it.entry("quality") for it in units))


def read_army_forge(file: Mapping, problems: Problems) -> Mapping:
    if not file.entry("units"):
        raise error_at(
            file.place,
            "this is Army Forge's saved list, which has only ids and no stats or names; share the "
            "list as a link, put that link's id after army-forge.onepagerules.com/api/tts?id= in a "
            "browser, and save that JSON",
        )
    glossary = {
        name_key(rule.text("name")): rules_text(rule.text("description"))
        for rule in parts(file, "specialRules")
    }
    units = parts(file, "units")
    by_id = {unit.text("selectionId"): unit for unit in units if unit.text("selectionId")}
    squads: dict[int, list[Mapping]] = {}
    for unit in units:
        host = by_id.get(unit.text("joinToUnit"), unit)
        squads.setdefault(id(host if unit.text("combined") == "true" else unit), []).append(unit)
    system = file.text("gameSystem")
    army = Army(
        title=file.text("name"),
        subtitle=[_GAMES.get(system, system)],
        units=[_unit(halves, by_id, glossary) for halves in squads.values()],
        army_rules=[],
        total=number(file, "listPoints") if file.text("listPoints") else None,
        limit=number(file, "pointsLimit"),
        # The price of a level is not in the file, and differs between editions.
        unpriced="campaign levels" if any(number(unit, "xp") for unit in units) else "",
    )
    return roster(army, file.place, problems)


def _name(unit: Mapping) -> str:
    return plain_name(unit.text("customName") or unit.text("name")) or say("Unit")


def _unit(halves: list[Mapping], by_id: dict[str, Mapping], glossary: dict[str, str]) -> Mapping:
    """Makes one unit of a squad, or of the two halves of a combined one."""
    first = halves[0]
    things = [thing for half in halves for thing in _carried(half, "loadout")]
    weapons = [thing for thing in things if _is_weapon(thing)]
    items: Counter[str] = Counter()
    for item in (thing for thing in things if thing.entry("content")):
        rules = ", ".join(rule.label for rule in _rules_in(item))
        items[plain_name(item.text("name")) + (f" ({rules})" if rules else "")] += _count(item)
    own = [rule for half in halves for rule in _own_rules(half)]
    of_items = [rule for thing in things for rule in _rules_in(thing)]
    of_weapons = [_rule(rule) for weapon in weapons for rule in parts(weapon, "specialRules")]
    typed_traits = (trait for half in halves for trait in items_of(half.get("traits")))
    traits = dict.fromkeys(trait.text for trait in typed_traits if isinstance(trait, Scalar))
    host = by_id.get(first.text("joinToUnit")) if len(halves) == 1 else None
    values = {say("Joins"): host and _name(host), say("Traits"): ", ".join(traits)}

    def with_text(rules: list[Rule]) -> list[dict[str, str]]:
        found = ({"name": it.label, "text": glossary.get(name_key(it.name), "")} for it in rules)
        return each_once(ability for ability in found if ability["text"])

    return keyed(
        first.place,
        {
            "name": _name(first),
            "type": plain_name(first.text("name")) if _name(first) != first.text("name") else "",
            "points": sum(map(_cost, halves)),
            "models": sum(_count(half, "size") for half in halves),
            "values": {label: text for label, text in values.items() if text},
            "experience": int(max(number(half, "xp") for half in halves)) or None,
            "keywords": [*dict.fromkeys(it.label for it in own if not with_text([it]))],
            "gear": [counted_name(name, count) for name, count in items.items()],
            "profiles": [_stat_table(halves), *([_weapon_table(weapons)] if weapons else [])],
            "abilities": with_text(own),
            "gear_abilities": with_text(of_items + of_weapons),
            "text": "\n\n".join(filter(None, (rules_text(half.text("notes")) for half in halves))),
        },
    )


def _cost(unit: Mapping) -> int:
    """An option's own `cost` is often another unit's, so it counts only if no other is given."""
    cost = number(unit, "cost")
    for option in _options(unit):
        prices = (it for it in parts(option, "costs") if it.text("unitId") == unit.text("id"))
        cost += number(next(prices, option), "cost")
    return int(cost)


def _options(unit: Mapping) -> list[Mapping]:
    return [part(upgrade, "option") for upgrade in parts(unit, "selectedUpgrades")]


def _count(node: Mapping, key: str = "count") -> int:
    return int(number(node, key, 1))


def _figure(node: Mapping, key: str) -> str:
    return node.text(key).removesuffix(".0")


def _carried(holder: Mapping, key: str) -> Iterator[Mapping]:
    """Gives weapons and items, and those inside the items."""
    for thing in parts(holder, key):
        if _count(thing):
            yield thing
            yield from _carried(thing, "content")


def _is_weapon(thing: Mapping) -> bool:
    return thing.text("type") == "ArmyBookWeapon" or bool(thing.text("attacks"))


def _rule(node: Mapping) -> Rule:
    return Rule(plain_name(node.text("name")), _figure(node, "rating"))


def _rules_in(holder: Mapping, key: str = "content") -> list[Rule]:
    return [_rule(it) for it in parts(holder, key) if not (_is_weapon(it) or it.entry("content"))]


def _own_rules(unit: Mapping) -> list[Rule]:
    """A rule that an upgrade gives without an item is only under that upgrade."""
    gained = [rule for option in _options(unit) for rule in _rules_in(option, "gains")]
    gained += [rule for rule in _rules_in(unit, "loadout") if rule not in gained]
    return _rules_in(unit, "rules") + _rules_in(unit, "specialRules") + gained


def _toughness(rules: list[Rule]) -> int:
    ratings = (rule.rating for rule in rules if rule.name == _TOUGH)
    return sum(int(rating) for rating in ratings if re.fullmatch(r"\+?\d{1,3}", rating))


def _stat_table(halves: list[Mapping]) -> Mapping:
    """Tough adds up on one model. In a squad, an item's belongs only to those who carry it."""
    lines: Counter[tuple[str, str, str, int]] = Counter()
    for half in halves:
        name, size = plain_name(half.text("name")) or say("Unit"), _count(half, "size")
        figures = (f"{_figure(half, 'quality')}+", f"{_figure(half, 'defense')}+")
        own, left = _toughness(_own_rules(half)), size
        items = [(it, _toughness(_rules_in(it))) for it in _carried(half, "loadout")]
        own += sum(more for item, more in items if _count(item) >= size)
        for item, more in items:
            if more and _count(item) < size and (carriers := min(_count(item), left)):
                lines[(plain_name(item.text("name")), *figures, own + more)] += carriers
                left -= carriers
        lines[(name, *figures, own or 1)] += left
    rows = [
        [counted_name(name, count), *cells]
        for (name, *cells), count in lines.most_common()
        if count
    ]
    columns = [say("Quality"), say("Defense"), say("Wounds")]
    keys = {"title": say("Model"), "stats": True, "track": say("Wounds")}
    return keyed(halves[0].place, {**keys, "columns": columns, "rows": rows})


def _weapon_table(weapons: list[Mapping]) -> Mapping:
    counts: Counter[tuple[str, ...]] = Counter()
    for weapon in weapons:
        reach = f'{_figure(weapon, "range")}"' if number(weapon, "range") else say("Melee")
        rules = ", ".join(_rule(rule).label for rule in parts(weapon, "specialRules"))
        name = plain_name(weapon.text("name")) or say("Weapon")
        counts[name, reach, _figure(weapon, "attacks"), rules] += _count(weapon)
    rows = [[counted_name(name, count), *cells] for (name, *cells), count in counts.items()]
    columns = [say("Range"), say("Attacks"), say("Special")]
    return keyed(weapons[0].place, {"title": say("Weapons"), "columns": columns, "rows": rows})
