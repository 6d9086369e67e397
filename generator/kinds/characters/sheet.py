"""One character as the data of a sheet, with their pets and how their numbers came about."""

from fractions import Fraction

from generator.engine.numbers import counted, listed, number_text
from generator.engine.streams import Stream
from generator.games.itdr.adventuring import (
    DamageRules,
    MadnessRules,
    OptionalRules,
    SaveRules,
    SwimmingRules,
)
from generator.games.itdr.character_making import Character, Step, Tome
from generator.games.itdr.character_rules import (
    EXTRA,
    SCORES,
    AdvancementRules,
    Animal,
    Attack,
    CharacterRules,
    EquipmentRules,
    Feature,
    Item,
    Spell,
    armour_parts,
    attacks_of,
    bulky_items,
    feature_die,
    is_trained,
    raised,
)
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.supplies import LoadRules, ResourceRules
from generator.kinds.characters.model import PetModel
from generator.kinds.kind import Context
from generator.names import quoted, suggestion
from generator.plain_data import Data
from generator.sources.registry import spelled


def sheet_data(made: Character, book: CharacterRules, context: Context, stream: Stream) -> Data:
    level, background, features = made.wishes.level, made.start.background, made.features
    items = [item for item in made.start.outfit.items if "pet" not in item.sorts]
    parts = armour_parts(items, features)
    bulky = bulky_items(items, features)
    detail = stream.choice(background.details) if background.details else ""
    return {
        "level": level,
        "rank": "".join(book.advancement.levels[level - 1 : level]) if level else "Mundane",
        **made.scores,
        "hp": made.hp,
        "armour": min(sum(armour for _, armour in parts), book.equipment.most_armour),
        "armour_from": [{"name": name, "armour": armour} for name, armour in parts],
        "attacks": [_attack(each, book) for each in attacks_of(items, features, book.equipment)],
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


def _feature(feature: Feature, made: Character, book: CharacterRules) -> Data:
    text = _filled(
        feature.text,
        die=feature_die(feature, made.features, book.equipment) or "",
        level=made.wishes.level,
        armour=feature.armour,
        pets=feature.granted("pets", made.features.count(feature)),
    )
    return {"name": feature.name, "text": text, "grants": list(feature.grants)}


def _attack(attack: Attack, book: CharacterRules) -> Data:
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


def _item(item: Item, is_bulky: bool, made: Character, book: CharacterRules) -> Data:
    is_at_ease = item.answers("full armour") and is_trained(made.features)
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
    figures = context.figures(LoadRules)
    pounds = {
        "carry": figures.carry(strength),
        "lift": figures.lift(strength),
        "drag": figures.drag(strength),
    }
    return {
        **pounds,
        "load_text": {name: number_text(value) for name, value in pounds.items()},
        "breath": context.figures(SwimmingRules).breath_turns(strength),
    }


def pet_data(model: PetModel, name: str, context: Context, stream: Stream) -> Data:
    """Stated figures are those reached, so experience raises only the others."""
    animal, rules = _animal(model, context), context.figures(AdvancementRules)
    usual = context.figures(SaveRules).unlisted_score
    stated = dict(zip(SCORES, (model.str_, model.dex, model.wil), strict=True))
    listed = dict(zip(SCORES, (animal.str_, animal.dex, animal.wil), strict=True))
    scores = {score: stated[score] or listed[score] or usual for score in SCORES}
    rising, hp = rules.pet_growth(scores, model.adventures, stream)
    risen = [score for score in rising if not stated[score]]
    gains = [f"+1 {score.upper()}" for score in risen] + [f"+{hp} HP"] * bool(hp and not model.hp)
    damage = model.damage or animal.damage
    return {
        "name": name,
        "animal": model.animal,
        **raised(scores, risen),
        "hp": model.hp or animal.hp + hp,
        "damage": str(damage) if damage else None,
        "adventures": model.adventures,
        "gains": gains,
    }


def _animal(model: PetModel, context: Context) -> Animal:
    animals = context.figures(EquipmentRules).pets
    if name := spelled(model.animal, animals):
        return animals[name]
    if not model.hp:
        context.problems.error(
            model.at("animal"),
            f"there is no animal {quoted(model.animal)}, and one of your own needs `hp`; "
            + suggestion(model.animal, animals),
        )
    return Animal(hp=model.hp or 1)


def working_lines(
    made: Character, method: str, book: CharacterRules, keeps_change: bool
) -> list[str]:
    """A dagger marks what our defaults decided."""
    lines = [_scores(made, method)]
    if made.wishes.hp is None:
        lines.append(f"HP {' + '.join(map(_hp, made.steps))}.")
    risen = [name for step in made.steps for name in step.risen]
    if risen:
        lines.append(f"Levels gave {_gains(risen)}.")
    if favours := [step.favour for step in made.steps if step.favour]:
        rerolls = favours.count("hp")
        boons = [_gains(favours), counted(rerolls, "more HP roll") if rerolls else ""]
        lines.append(f"Fortune gave {' and '.join(filter(None, boons))}†.")
    if keeps_change:
        lines.append(_purse(made, book))
    return lines


def _label(name: str) -> str:
    return name if name == EXTRA else name.upper()


def _scores(made: Character, method: str) -> str:
    start, wishes = made.start, made.wishes
    rolled = [name for name in start.rolls if name not in wishes.scores]
    if rolled == [EXTRA] and wishes.method.purse_less_mean is not None:
        return f"{method.capitalize()} method, scores as stated."
    rolls = ", ".join(f"{_label(name)} {start.rolls[name]}" for name in rolled)
    swap = f"; {listed(list(map(_label, start.swap)))} swapped†." if start.swap else "."
    return f"{method.capitalize()}, {wishes.method.scores}: {rolls}{swap}"


def _hp(step: Step) -> str:
    rolls = step.hp_rolls
    return f"{max(rolls)}" + (f" (best of {', '.join(map(str, rolls))})" if rolls[1:] else "")


def _gains(names: list[str]) -> str:
    return ", ".join(f"+{names.count(name)} {name.upper()}" for name in SCORES if name in names)


def _purse(made: Character, book: CharacterRules) -> str:
    start, text = made.start, book.money.text
    outfit, base = start.outfit, made.wishes.method.purse_less_mean
    first = start.shillings * book.money.pennies_in_a_shilling
    line = f"Purse {text(first)}"
    if base is not None and start.shillings:
        line += f" ({base} − mean score {base - start.shillings})†"
    if outfit.purse != first:
        background = start.background
        is_changed = background.purse_times != 1 or background.extra_shillings
        line += f", {text(outfit.purse)} " + (f"as {background.name}" if is_changed else "by now")
    if outfit.bought:
        line += f", less {text(outfit.purse - outfit.pennies)} for gear"
    return line + ("†." if outfit.bought else ".")


def legend_data(context: Context) -> Data:
    """An optional rule that is switched off is None, and its place on the sheet is given up."""
    chosen, loads = context.figures(OptionalRules), context.figures(LoadRules)
    hits, supplies = context.figures(DamageRules), context.figures(ResourceRules)
    levels, coins = context.figures(AdvancementRules), context.figures(MoneyRules)
    tracks = {"die": f"d{supplies.die}", "most": supplies.most, "usual": supplies.usual_amount}
    return {
        "levels": levels.levels,
        "save": f"d{context.figures(SaveRules).die}",
        "impaired": str(hits.impaired),
        "enhanced": str(hits.enhanced),
        "exchange": f"{coins.pennies_in_a_shilling}p = 1s, {coins.shillings_in_a_guilder}s = 1g",
        "carry": _of_strength(loads.carry_share),
        "lift": _of_strength(loads.lift_share),
        "drag": _of_strength(loads.drag_share),
        "breath": f"STR÷{context.figures(SwimmingRules).strength_per_turn}",
        "bulky_items": loads.bulky_items,
        "slowed_speed": number_text(loads.slowed_speed),
        "pet_adventures": levels.pet_adventures,
        "injuries": chosen.with_injuries,
        "madness_over_level": context.figures(MadnessRules).over_level if chosen.madness else None,
        "resources": tracks if chosen.resources else None,
    }


def _of_strength(share: Fraction) -> str:
    return "STR²" if share == 1 else f"STR²×{number_text(share)}"
