"""One character as the data of a sheet."""

from generator.documents.common import Data
from generator.documents.context import Context
from generator.rules.numbers import number_text
from generator.rules.rpg import load, swimming
from generator.rules.rpg.characters import combat
from generator.rules.rpg.characters.choosing import Tome
from generator.rules.rpg.characters.items import Item
from generator.rules.rpg.characters.making import Character
from generator.rules.rpg.characters.options import Feature, Spell
from generator.rules.rpg.characters.rulebook import Rulebook
from generator.rules.streams import Stream


def sheet_data(made: Character, book: Rulebook, context: Context, stream: Stream) -> Data:
    level, background, features = made.wishes.level, made.start.background, made.features
    items = [item for item in made.start.outfit.items if "pet" not in item.sorts]
    parts = combat.armour_parts(items, features)
    bulky = combat.bulky_items(items, features)
    detail = stream.choice(background.details) if background.details else ""
    return {
        "level": level,
        "rank": "".join(book.advancement.levels[level - 1 : level]) if level else "Mundane",
        **made.scores,
        "hp": made.hp,
        "armour": min(sum(armour for _, armour in parts), book.equipment.most_armour),
        "armour_from": [{"name": name, "armour": armour} for name, armour in parts],
        "attacks": [
            _attack(each, book) for each in combat.attacks(items, features, book.equipment)
        ],
        "features": [_feature(feature, made, book) for feature in features],
        "gifts": [{"name": gift.name, "text": gift.text} for gift in made.gifts],
        "fields": made.fields,
        "tome": _tome(made.tome, level) if made.tome else None,
        "background": background.name,
        "background_text": _filled(background.text, detail=detail),
        "gear": [_item(item, item in bulky, made, book) for item in items],
        "encumbered": len(bulky) > book.most_bulky,
        "resources": list(dict.fromkeys(item.ammunition for item in items if item.ammunition)),
        **_limits(made.scores["str"], context),
    }


def _filled(text: str, **values: object) -> str:
    """Not `format`, since a user's text may hold any braces."""
    for name, value in values.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text


def _feature(feature: Feature, made: Character, book: Rulebook) -> Data:
    text = _filled(
        feature.text,
        die=combat.feature_die(feature, made.features, book.equipment) or "",
        level=made.wishes.level,
        armour=feature.armour,
        pets=feature.granted("pets", made.features.count(feature)),
    )
    return {"name": feature.name, "text": text, "grants": list(feature.grants)}


def _attack(attack: combat.Attack, book: Rulebook) -> Data:
    step_up = ", ".join(str(book.equipment.stepped_up(die, 1)) for die in attack.dice)
    reminders = [
        _filled(feature.reminder, damage=attack.dice[0], step_up=step_up)
        for feature in attack.features
    ]
    sorts = attack.item.sorts
    manner = ["ranged"] * ("ranged" in sorts) + ["two hands"] * ("two-handed" in sorts)
    return {
        "name": attack.item.name,
        "dice": list(map(str, attack.dice)),
        "notes": list(filter(None, (", ".join(manner), attack.item.note, *reminders))),
    }


def _item(item: Item, is_bulky: bool, made: Character, book: Rulebook) -> Data:
    is_at_ease = item.answers("full armour") and combat.is_trained(made.features)
    drawbacks = item.note if item.damage or is_at_ease else ""
    return {
        "name": item.name,
        "note": item.note.removeprefix(drawbacks),
        "bulky": is_bulky,
        "kit": item.name in book.creation.kit,
        "paid": item.pennies if item in made.start.outfit.bought else 0,
    }


def _tome(tome: Tome, level: int) -> Data:
    def lines(spells: list[Spell | None], circle: int) -> list[Data]:
        return [vars(spell or Spell("", circle)) for spell in spells]

    return {
        "cantrips": lines(tome.cantrips, 0),
        "spells": lines(tome.spells, 1),
        "signatures": tome.signatures,
        "prepared": level,
    }


def _limits(strength: int, context: Context) -> Data:
    figures = context.figures(load.Figures)
    pounds = {
        "carry": figures.carry(strength),
        "lift": figures.lift(strength),
        "drag": figures.drag(strength),
    }
    return {
        **pounds,
        "load_text": {name: number_text(value) for name, value in pounds.items()},
        "breath": context.figures(swimming.Figures).breath_turns(strength),
    }
