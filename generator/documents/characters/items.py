"""Gear as it is written, with the figures of its type and grade filled in."""

from generator.documents.characters.model import ItemModel
from generator.documents.context import Context
from generator.documents.lookup import look_up
from generator.names import name_key
from generator.rules.dice import Dice
from generator.rules.rpg import equipment, money
from generator.rules.rpg.characters.items import Item
from generator.rules.rpg.money import Price

_WEAPONS = ("melee", "ranged", "firearm")


def item_of(model: ItemModel, context: Context) -> Item:
    rules = context.figures(equipment.Figures)
    kind: str = model.type or ("melee" if model.damage or model.states("grade") else "")
    sorts, damage, armour, note, bulky = set(kind.split()), model.damage, 0, "", False
    price = {"gear": rules.gear, "tool": rules.tool, "fancy": rules.fancy}.get(kind)
    worn = {"light armour": rules.light_armour, "full armour": rules.full_armour}
    if protection := {**worn, "shield": rules.shield}.get(kind):
        price, armour, note = protection.price, protection.armour, protection.note
        bulky = kind == "full armour"
    elif kind in _WEAPONS:
        price, usual, hands = _weapon(model, kind, rules, context)
        damage, bulky = damage or usual, hands == 2
        sorts |= {"weapon", name_key(model.grade), "two-handed" if bulky else "one-handed"}
        if kind == "firearm":
            sorts.add("ranged")
            note = rules.firearms
    price = model.price or price
    return Item(
        name=model.name,
        sorts=frozenset(sorts),
        pennies=context.figures(money.Figures).pennies(price) if price else None,
        damage=damage,
        armour=armour if model.armour is None else model.armour,
        bulky=bulky if model.bulky is None else model.bulky,
        note="; ".join(filter(None, (note, model.note))),
        ammunition=model.ammunition,
    )


def _weapon(
    model: ItemModel, kind: str, rules: equipment.Figures, context: Context
) -> tuple[Price | None, Dice | None, int]:
    """Its price, damage and hands."""
    name = look_up("grade", model.grade, rules.weapons, model.at("grade"), context.problems)
    if name is None:
        return None, None, 1
    grade = rules.weapons[name]
    if kind != "melee":
        return grade.price, grade.ranged, model.hands or 2
    hands = model.hands or (1 if grade.one_hand else 2)
    if hands == 1 and not grade.one_hand and not model.damage:
        context.problems.error(
            model.at("hands"),
            f"a {model.grade} melee weapon takes two hands; change `hands`, or give its `damage`",
        )
    return grade.price, grade.one_hand if hands == 1 else grade.two_hands, hands


def pet_item(name: str, pennies: int | None = None) -> Item:
    return Item(name, frozenset({"pet"}), pennies)
