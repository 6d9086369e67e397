"""A character of a user's game: a unit, with the slots, lines and notes of a sheet."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.names import name_key
from generator.problems import Place
from generator.units.abilities import AbilityModel
from generator.units.character_rolls import CharacterRolls
from generator.units.model import gear_abilities
from generator.units.profiles import Armoury, merged
from generator.units.recipe import AbilityText, Recipe, Stated
from generator.units.registry import UnitRegistry
from generator.units.sums import NoNumber, gear_totals
from generator.units.unit import LEVEL, MOST_BOXES, Ability, Gear, Unit, card_text
from generator.units.upgrades import Loadout

# A semicolon parts items, but not in brackets, in secret words or at the end of `&amp;`.
_ITEM_MARK = re.compile(r"<section\b.*?(?:</section>|$)|&#?\w+;|[();]", re.DOTALL | re.IGNORECASE)
_NOTE = re.compile(r" ?\([^()]*\)$")
_SLOTS = "(?:slots?|platz|plätze|emplacements?|espacios?)"
_SLOTS_TAKEN = re.compile(r"(?<![\w+.,/-])(\d{1,2}) " + _SLOTS + "(?=$|[,;)])", re.IGNORECASE)
_NOTHING = ("", "none", "nothing", "keine", "nichts", "aucun", "rien", "ninguno", "nada")
_ABILITY_ATTEMPTS = 40


class Item(NamedTuple):
    text: str  # as typed or rolled, such as `3× Torch`
    slot: str  # where it was put, if anywhere
    place: Place


@dataclass(frozen=True)
class Character:
    stated: Stated
    unit: Unit
    items: list[Item]
    slots: dict[str, int]
    writing: dict[str, list[str]]  # by heading
    gains: list[str]  # of the levels just gained


def finished_character(rolls: CharacterRolls, name: str) -> Character:
    """Rolls all the rest. Levels come last, so that they change no trade and no kit."""
    recipe, stated = rolls.recipe, rolls.stated
    units, model = recipe.units, stated.model
    values, items = rolls.values(), _items(rolls)
    typed = recipe.parts.abilities if stated.parts.abilities is None else stated.parts.abilities
    abilities = _with_abilities([], typed or [], rolls, "ability")
    symbol = stated.parts.symbol or recipe.parts.symbol
    emblem = rolls.text(symbol, "symbol") if symbol else ""
    writing = {
        heading: [rolls.text(text, "lines", name_key(heading), at) for at, text in enumerate(texts)]
        for heading, texts in (recipe.parts.writing | stated.parts.writing).items()
    }
    for passed in rolls.levels_to_catch_up():
        rolls.catch_up(passed)
        gained = recipe.gained_abilities if stated.parts.abilities is None else []
        abilities = _with_abilities(abilities, gained, rolls, "level", str(passed + 1))
    gains: list[str] = []
    for _ in range(_levels(recipe, stated)):
        gains += rolls.gain_level()
        known, level = len(abilities), str(rolls.stats().numbers.get(LEVEL))
        abilities = _with_abilities(abilities, recipe.gained_abilities, rolls, "level", level)
        gains += [ability.name for ability in abilities[known:]]
    stats, armoury = rolls.stats(), units.known.armoury
    with_rows = _with_rows(items, armoury)
    profiles = merged(armoury.tables_for(with_rows))
    gear: Counter[str] = Counter()
    for item, count in (armoury.item(item.text) for item in items):
        gear[item] += count
    rules = gear_abilities((), profiles, Loadout(with_rows, abilities), units.known)
    unit = Unit(
        name=name,
        stats=stats.numbers,
        printed_stats=stats.printed,
        gear=tuple(Gear(it, count, bool(_row_name(it, armoury))) for it, count in gear.items()),
        profiles=profiles,
        abilities=tuple(abilities),
        gear_abilities=(*rules, *filter(None, (_written_out(it, units) for it in gear))),
        values=values,
        symbol=emblem,
        picture=units.source.picture(model.portrait, model.at("portrait"))
        if model.portrait
        else None,
    )
    return Character(stated, unit, items, slot_counts(rolls), writing, gains)


def _levels(recipe: Recipe, stated: Stated) -> int:
    levels = stated.model.level_up.count if stated.model.level_up else 0
    if levels and not recipe.gains:
        recipe.problems.error(
            stated.model.at("level_up"),
            "the game does not say what a level gives; add a line such as `level_up: {hp: d6}` "
            "under its `character`",
        )
    return levels if recipe.gains else 0


def _items(rolls: CharacterRolls) -> list[Item]:
    """Rolls the gear. A table's cell may give several things with semicolons between, or none."""
    stated = rolls.stated

    def roll() -> list[Item]:
        gear = rolls.recipe.parts.gear if stated.parts.gear is None else stated.parts.gear
        items = []
        for label, typed in (("gear", gear or []), ("loot", stated.loot)):
            for number, item in enumerate(typed):
                text = rolls.text(item.name, label, number)
                names = _split_items(text) if item.name.linked.inline else [text]
                items += [
                    Item(it.strip(), item.slot, item.name.place)
                    for it in names
                    if name_key(it) not in _NOTHING
                ]
        return items

    return rolls.once("the gear", stated.model.at("gear"), roll)


def _split_items(text: str) -> list[str]:
    items, start, depth = [], 0, 0
    for mark in _ITEM_MARK.finditer(text):
        depth = max(depth + {"(": 1, ")": -1}.get(mark[0], 0), 0)
        if mark[0] == ";" and not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [*items, text[start:]]


def carried_totals(rolls: CharacterRolls) -> dict[str, Fraction]:
    armoury = rolls.recipe.units.known.armoury
    return gear_totals(_with_rows(_items(rolls), armoury), armoury)


def _row_name(name: str, armoury: Armoury) -> str:
    """Gives the name of an item's row, if it has one. `Sword (rusty)` takes that of a sword."""
    return next((each for each in (name, _NOTE.sub("", name)) if each in armoury), "")


def _with_rows(items: list[Item], armoury: Armoury) -> Counter[str]:
    found: Counter[str] = Counter()
    for name, count in (armoury.item(item.text) for item in items):
        found[_row_name(name, armoury) or name] += count
    return found


def size_of(item: Item, recipe: Recipe) -> int:
    """Gives the slots that an item takes, as its name or its rows say."""
    armoury = recipe.units.known.armoury
    tables = armoury.tables_for(_with_rows([item], armoury))
    cells = [
        f"{cell} slots" if re.fullmatch(_SLOTS, name_key(column)) and cell.isdecimal() else cell
        for table in tables
        for row in table.rows
        for column, cell in zip(table.columns, row.cells, strict=True)
    ]
    words = "; ".join((item.text, *cells))
    if stated := _SLOTS_TAKEN.search(words):
        return int(stated[1])
    sizes = (recipe.model.sizes or {}).items()
    found = (size for it, size in sizes if re.search(rf"(?i)(?<!\w){re.escape(it)}(?!\w)", words))
    return next(found, 1)


def slot_counts(rolls: CharacterRolls) -> dict[str, int]:
    slots = {}
    for label, total in (rolls.recipe.slots | rolls.stated.slots).items():
        slots[label] = 0
        with suppress(NoNumber):
            slots[label] = min(max(rolls.sum(total, "slots", name_key(label)), 0), MOST_BOXES)
    return slots


def _with_abilities(
    held: list[Ability], typed: list[AbilityText], rolls: CharacterRolls, *labels: str
) -> list[Ability]:
    """Adds abilities to those `held`. One that is there already is rolled again."""
    abilities = list(held)
    for number, each in enumerate(typed):
        is_rolled = each.name.linked.inline and each not in rolls.used_up
        for attempt in range(_ABILITY_ATTEMPTS if is_rolled else 1):
            name, *cells = rolls.cells(each.name, *labels, number, attempt)
            if name_key(name) in (name_key(it.name) for it in abilities):
                rolls.try_other_rows()
                continue
            text = rolls.text(each.text, *labels, number, "text") or " ".join(filter(None, cells))
            if name_key(name) not in _NOTHING:
                abilities.append(Ability(name, text or rules_of(name, rolls.recipe), 0))
            break
        else:
            rolls.used_up.append(each)
    return abilities


def rules_of(name: str, recipe: Recipe) -> str:
    """Finds the text of an ability that is only named. A skill may well have none."""
    for each in (*(recipe.parts.abilities or ()), *recipe.gained_abilities):
        text = each.text.linked
        if name_key(each.name.linked.text) == name_key(name) and text.text and not text.inline:
            return text.text
    known = recipe.units.known.abilities
    if known.find(name) and name_key(name) not in recipe.units.secret_abilities:
        return known.take(AbilityModel(name=name)).text
    unit = _written_out(name, recipe.units)
    return unit.text if unit else ""


def _written_out(name: str, units: UnitRegistry) -> Ability | None:
    """Gives the words on the card of this name, such as a spell's, unless that is secret."""
    unit = units.find(name, units.source.files[0].place) if name in units else None
    text = card_text(unit, units.game) if unit and not unit.is_secret else ""
    return Ability(name, text, 0) if text else None
