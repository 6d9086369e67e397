"""An estimate's items, looked up in the price lists."""

from dataclasses import dataclass
from math import ceil

from generator.documents.context import Context
from generator.documents.estimate.model import Item
from generator.documents.lookup import look_up, spelled
from generator.names import quoted, suggestion
from generator.rules.numbers import listed
from generator.rules.rpg import construction, money
from generator.rules.rpg.construction import Engine, Shot, Structure

_SORTS = ("structure", "engine", "ammo", "extra")


@dataclass(frozen=True)
class Line:
    item: Item
    sort: str
    what: str  # as the price list spells it
    each: int  # in pennies
    material: str = ""
    entry: Structure | Engine | Shot | None = None

    @property
    def pennies(self) -> int:
        return ceil(self.each * self.item.count)


def line_for(item: Item, context: Context) -> Line | None:
    """None, reported, if the item cannot be priced."""
    sorts = [sort for sort in _SORTS if item.states(sort)]
    if len(sorts) != 1:
        context.problems.error(
            item.at(),
            f"an item holds just one of {listed(list(_SORTS), 'or')}"
            + (f"; start a new one with a hyphen before `{sorts[1]}`" if sorts else ""),
        )
        return None
    sort = sorts[0]
    if not getattr(item, sort):  # unreadable, and already reported
        return None
    line = _structure(item, context) if sort == "structure" else _bought(item, sort, context)
    is_divisible = line and isinstance(line.entry, Structure) and line.entry.divisible
    if line and item.count.denominator != 1 and not is_divisible:
        context.problems.error(
            item.at("count"), f"{quoted(line.what)} comes only whole; make count a whole number"
        )
    return line


def _structure(item: Item, context: Context) -> Line | None:
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    name = spelled(item.structure, rules.structures)
    if name is None and not item.states("price"):
        context.problems.error(
            item.at("structure"),
            f"there is no structure {quoted(item.structure)} (one of your own needs a `price`); "
            + suggestion(item.structure, rules.structures),
        )
        return None
    if item.material and item.terrain:
        context.problems.error(item.at("terrain"), "give material or terrain, not both")
    structure = rules.structures[name] if name else Structure({})
    name = name or item.structure
    if item.states("price"):
        material = item.material or item.terrain
        material = spelled(material, [*structure.prices, *rules.armour]) or material
        each = coins.pennies(item.price) if item.price else 0
        return Line(item, "structure", name, each, material, structure)
    if chosen := _listed_material(item, name, structure, context):
        each = coins.pennies(structure.prices[chosen])
        return Line(item, "structure", name, each, chosen, structure)
    return None


def _listed_material(item: Item, name: str, structure: Structure, context: Context) -> str | None:
    key = "terrain" if item.states("terrain") else "material"
    given, choices = getattr(item, key), list(structure.prices)
    if not given and len(choices) == 1:
        return choices[0]
    if material := spelled(given, choices):
        return material
    if given:
        advice = f"use {listed(choices, 'or')}, or give a `price` of your own"
        message = f"{quoted(name)} cannot be built with {key} {quoted(given)}; {advice}"
        context.problems.error(item.at(key), message)
    elif not item.states(key):
        key = "terrain" if name == "road" else key
        context.problems.error(
            item.at(), f"{quoted(name)} needs a `{key}`; add one: {listed(choices, 'or')}"
        )
    return None


def _bought(item: Item, sort: str, context: Context) -> Line | None:
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    for key in filter(item.states, ("material", "terrain")):
        context.problems.error(item.at(key), f"`{key}` goes with `structure`; remove it")
    if sort == "extra":
        if not item.states("price"):
            context.problems.error(item.at(), "an extra needs a `price`; add one, like 2g 50s")
        return Line(item, sort, item.extra, coins.pennies(item.price)) if item.price else None
    stock: dict[str, Engine | Shot] = dict(rules.engines)
    if sort == "ammo":
        stock = {
            name: shot for engine in rules.engines.values() for name, shot in engine.ammo.items()
        }
    name = look_up(sort, getattr(item, sort), stock, item.at(sort), context.problems)
    if name is None:
        return None
    return Line(item, sort, name, coins.pennies(item.price or stock[name].price), entry=stock[name])
