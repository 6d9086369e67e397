"""The data of a sheet: a character, their pets, and how their numbers came about."""

from generator.engine.streams import Stream
from generator.games.itdr.adventuring import (
    MagicRules,
    SaveRules,
    SwimmingRules,
)
from generator.games.itdr.character_making import Character, LevelGain, Tome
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
    is_armour_trained,
    raised,
)
from generator.games.itdr.supplies import LoadRules
from generator.kinds.characters.emblems import emblem_for
from generator.kinds.characters.model import PetModel
from generator.kinds.kind import Context
from generator.language import dice, joined, number, say, term
from generator.names import quoted, suggestion
from generator.plain_data import Data
from generator.sources.registry import spelled


def sheet_data(character: Character, rules: CharacterRules, context: Context, detail: str) -> Data:
    level, features = character.stated.level, character.features
    background = character.start.background
    items = [item for item in character.start.outfit.items if "pet" not in item.sorts]
    parts = armour_parts(items, features)
    bulky = bulky_items(items, features)
    magic = context.figures(MagicRules)
    return {
        "level": level,
        "rank": "".join(rules.advancement.levels[level - 1 : level]) if level else "Mundane",
        **character.scores,
        "hp": character.hp,
        "armour": min(sum(armour for _, armour in parts), rules.equipment.most_armour),
        "armour_from": [{"name": name, "armour": armour} for name, armour in parts],
        "attacks": [
            _attack_data(each, rules) for each in attacks_of(items, features, rules.equipment)
        ],
        "features": [_feature_data(feature, character, rules, magic) for feature in features],
        "emblem": emblem_for(features),
        "gifts": [{"name": gift.name, "text": gift.text} for gift in character.gifts],
        "fields": character.fields,
        "tome": _tome_data(character.tome, features, level) if character.tome else None,
        "background": background.name,
        "detail": detail,
        "background_text": _with_values(background.text, detail=detail),
        "gear": [_item_data(item, item in bulky, character, rules) for item in items],
        "encumbered": len(bulky) > rules.most_bulky,
        "resources": list(dict.fromkeys(item.ammunition for item in items if item.ammunition)),
        **_strength_limits(character.scores["str"], context),
    }


def _with_values(text: str, **values: object) -> str:
    """Fills in each `{name}`. `str.format` would fail on other braces in a user's text."""
    for name, value in values.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text


def _feature_data(
    feature: Feature, character: Character, rules: CharacterRules, magic: MagicRules
) -> Data:
    times = character.features.count(feature)
    text = _with_values(
        feature.text,
        die=feature_die(feature, character.features, rules.equipment) or "",
        level=character.stated.level,
        times=times,
        spellburn=magic.spellburn,
        signature_spellburn=magic.signature_spellburn,
        armour=feature.armour,
        pets=feature.granted("pets", times),
    )
    return {"name": feature.name, "text": text, "grants": list(feature.grants)}


def _attack_data(attack: Attack, rules: CharacterRules) -> Data:
    step_up = ", ".join(str(rules.equipment.stepped_up(die, 1)) for die in attack.dice)
    reminders = [
        _with_values(feature.reminder, damage=attack.dice[0], step_up=step_up)
        for feature in attack.features
    ]
    sorts = attack.item.sorts
    manner = ["ranged"] * ("ranged" in sorts) + ["two hands"] * ("two-handed" in sorts)
    return {
        "name": attack.item.name,
        "dice": list(map(str, attack.dice)),
        "notes": list(filter(None, (", ".join(manner), attack.item.note, *reminders))),
    }


def _item_data(item: Item, is_bulky: bool, character: Character, rules: CharacterRules) -> Data:
    has_no_drawbacks = item.matches("full armour") and is_armour_trained(character.features)
    # A weapon's note is printed with its attack.
    left_out = item.note if item.damage or has_no_drawbacks else ""
    return {
        "name": item.name,
        "note": item.note.removeprefix(left_out),
        "bulky": is_bulky,
        "kit": item.name in rules.creation.kit,
        "paid": item.pennies if item in character.start.outfit.bought else 0,
    }


def _tome_data(tome: Tome, features: list[Feature], level: int) -> Data:
    def lines(spells: list[Spell | None], circle: int) -> list[Data]:
        return [vars(spell or Spell("", circle)) for spell in spells]

    return {
        "cantrips": lines(tome.cantrips, 0),
        "spells": lines(tome.spells, 1),
        "first_spells": max((each.granted("spells", 1) for each in features), default=0),
        "signatures": tome.signatures,
        "prepared": level,
    }


def _strength_limits(strength: int, context: Context) -> Data:
    loads = context.figures(LoadRules)
    pounds = {
        "carry": loads.carry(strength),
        "lift": loads.lift(strength),
        "drag": loads.drag(strength),
    }
    return {
        **pounds,
        "load_text": {name: number(value) for name, value in pounds.items()},
        "breath": context.figures(SwimmingRules).breath_turns(strength),
    }


def pet_data(model: PetModel, name: str, context: Context, stream: Stream) -> Data:
    """Gives a pet's figures. Stated ones are final, so its adventures raise only the others."""
    animal, rules = _animal(model, context), context.figures(AdvancementRules)
    usual = context.figures(SaveRules).unlisted_score
    stated = dict(zip(SCORES, (model.str_, model.dex, model.wil), strict=True))
    own = dict(zip(SCORES, (animal.str_, animal.dex, animal.wil), strict=True))
    scores = {score: stated[score] or own[score] or usual for score in SCORES}
    rising, hp = rules.pet_growth(scores, model.adventures, stream)
    risen = [score for score in rising if not stated[score]]
    gains = [f"+1 {_label(score)}" for score in risen]
    gains += [f"+{hp} {_label('hp')}"] * bool(hp and not model.hp)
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
    """Finds a pet's animal. An unknown one is the user's own, and must state its HP."""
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
    character: Character, method: str, rules: CharacterRules, keeps_change: bool
) -> list[str]:
    """Explains how the character's numbers came about. A dagger marks what a default decided.

    `keeps_change` says that their coins are what was left of the purse, which is then explained.
    """
    gained = [
        say(
            "Level {level} gave {gains}.", level=level, gains=_level_up_text(gain, level, character)
        )
        for level, gain in enumerate(
            character.level_ups, start=character.stated.level - len(character.level_ups) + 1
        )
    ]
    if character.stated.is_frozen:
        return gained
    lines = [_scores_line(character, method)]
    if character.stated.hp is None:
        lines.append(f"{_label('hp')} {' + '.join(map(_hp_text, character.level_gains))}.")
    risen = [name for gain in character.level_gains for name in gain.risen]
    if risen:
        lines.append(say("Levels gave {gains}.", gains=_rises_text(risen)))
    if boons := [gain.boon for gain in character.level_gains if gain.boon]:
        rerolls = boons.count("hp")
        parts = [_rises_text(boons), say("{count} more HP rolls", count=rerolls) if rerolls else ""]
        lines.append(say("Fortune gave {gains}.", gains=f"{joined(filter(None, parts))}†"))
    if keeps_change:
        lines.append(_purse_line(character, rules))
    return lines + gained


def _level_up_text(gain: LevelGain, level: int, character: Character) -> str:
    rises = _rises_text([*gain.risen, gain.boon or ""])
    feature = "".join(each.name for each in character.features[level - 1 : level])
    hp = f"{'+' * (level > 1)}{_hp_text(gain)} {_label('hp')}"
    return ", ".join(filter(None, (hp, rises, feature)))


def _label(name: str) -> str:
    return term(name if name == EXTRA else name.upper(), "score")


def _scores_line(character: Character, method: str) -> str:
    start, stated = character.start, character.stated
    rolled = [name for name in start.rolls if name not in stated.scores]
    method = term(method.capitalize(), "method")
    if rolled == [EXTRA] and stated.method.purse_less_mean is not None:
        return say("{method} method, scores as stated.", method=method)
    rolls = ", ".join(f"{_label(name)} {start.rolls[name]}" for name in rolled)
    swapped = say("{scores} swapped", scores=joined(map(_label, start.swap or ())))
    swap = f"; {swapped}†." if start.swap else "."
    return f"{method}, {dice(stated.method.scores)}: {rolls}{swap}"


def _hp_text(gain: LevelGain) -> str:
    rolls = gain.hp_rolls
    best_of = say("best of {rolls}", rolls=", ".join(map(str, rolls)))
    return f"{max(rolls)} ({best_of})" if rolls[1:] else str(rolls[0])


def _rises_text(names: list[str]) -> str:
    return ", ".join(f"+{names.count(name)} {_label(name)}" for name in SCORES if name in names)


def _purse_line(character: Character, rules: CharacterRules) -> str:
    start, text = character.start, rules.money.printed
    outfit, base = start.outfit, character.stated.method.purse_less_mean
    first = start.shillings * rules.money.pennies_in_a_shilling
    line = say("Purse {coins}", coins=text(first))
    if base is not None and start.shillings:
        line += f" ({base} − {say('mean score')} {base - start.shillings})†"
    if outfit.purse != first:
        background = start.background
        is_changed = background.purse_times != 1 or background.extra_shillings
        why = say("as {background}", background=background.name) if is_changed else say("by now")
        line += f", {text(outfit.purse)} {why}"
    if outfit.bought:
        line += ", " + say("less {coins} for gear", coins=text(outfit.purse - outfit.pennies))
    return line + ("†." if outfit.bought else ".")
