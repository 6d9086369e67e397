"""Holds what was stated against the finished character: impossible, or only unusual."""

from generator.documents.characters.model import CharacterModel
from generator.names import quoted
from generator.problems import Problems
from generator.rules.numbers import listed
from generator.rules.rpg.characters.choosing import lacking
from generator.rules.rpg.characters.combat import bulky_items
from generator.rules.rpg.characters.items import has
from generator.rules.rpg.characters.making import Character
from generator.rules.rpg.characters.options import granted
from generator.rules.rpg.characters.rulebook import Rulebook


def check(model: CharacterModel, made: Character, book: Rulebook, problems: Problems) -> None:
    _check_scores(model, made, book, problems)
    _check_hp(model, made, book, problems)
    _check_grants(model, made, book, problems)
    if made.wishes.gear:
        _check_gear(model, made, book, problems)
    _check_purse(model, made, book, problems)


def _check_purse(
    model: CharacterModel, made: Character, book: Rulebook, problems: Problems
) -> None:
    outfit = made.start.outfit
    if outfit.pennies < 0 and not model.money:
        needs = listed([quoted(item.name) for item in outfit.bought])
        problems.warn(
            model.at(),
            f"this character cannot pay for {needs}, and starts "
            f"{book.money.text(-outfit.pennies)} in debt; whatever you list under `gear` is free",
        )


def _check_scores(
    model: CharacterModel, made: Character, book: Rulebook, problems: Problems
) -> None:
    wishes = made.wishes
    dice = wishes.method.scores
    highest = dice.highest + max(wishes.level - 1, 0) + wishes.fortune * wishes.level
    if wishes.is_promoted and dice.highest < book.advancement.highest_on_promotion:
        highest += 1
    for name, score in wishes.scores.items():
        if not dice.lowest <= score <= highest:
            problems.warn(
                model.at(name),
                f"{name} {score} is unusual: {dice} gives {dice.lowest} to {highest} "
                f"by level {wishes.level}; it is kept",
            )


def _check_hp(model: CharacterModel, made: Character, book: Rulebook, problems: Problems) -> None:
    level, first, later = made.wishes.level, made.wishes.method.hp, book.advancement.hp
    gains = max(level - 1, 0)
    lowest, highest = first.lowest + gains * later.lowest, first.highest + gains * later.highest
    if model.hp and model.hp > highest:
        problems.error(
            model.at("hp"),
            f"hp can be {highest} at most at level {level}, not {model.hp}; "
            "lower it, or raise `level`",
        )
    elif model.hp and model.hp < lowest:
        problems.warn(
            model.at("hp"),
            f"hp {model.hp} is unusual: the dice give at least {lowest} by level {level}; "
            "it is kept",
        )


def _check_grants(
    model: CharacterModel, made: Character, book: Rulebook, problems: Problems
) -> None:
    for grant in lacking(made.wishes, made.features, book):
        allowed = granted(made.features, grant) + (grant == "pets") * book.creation.most_pets
        givers = [each.name for each in book.features if each.grants.get(grant)]
        advice = f", or add the Feature {quoted(givers[0])}" if givers else ""
        problems.error(
            model.at(grant),
            f"too many {grant}: this character's Features allow {allowed or 'none'}; "
            f"remove {'some' if allowed else 'them'}{advice}",
        )


def _check_gear(model: CharacterModel, made: Character, book: Rulebook, problems: Problems) -> None:
    gear = made.wishes.gear
    for feature in made.features:
        for item, written in zip(gear, model.gear, strict=True):
            if any(map(item.answers, feature.shuns)):
                problems.warn(
                    written.at(),
                    f"{quoted(item.name)} is unusual with the Feature {quoted(feature.name)}, "
                    "which works best without it; it is kept",
                )
    if has(gear, "shield") and has(gear, "two-handed") and not has(gear, "one-handed"):
        problems.warn(
            model.at("gear"),
            "a shield is no use with a two-handed weapon, so it adds no Armour; "
            "add a one-handed weapon, or remove the shield",
        )
    bulky = len(bulky_items(made.start.outfit.items, made.features))
    if bulky > book.most_bulky:
        problems.warn(
            model.at("gear"),
            f"{bulky} bulky items are more than {book.most_bulky}, so this character is "
            "encumbered; remove some",
        )
