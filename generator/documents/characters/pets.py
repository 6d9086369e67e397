"""A character's animals, stated or come by."""

from generator.documents.characters.model import PetModel
from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.lookup import spelled
from generator.names import quoted, suggestion
from generator.rules.rpg import advancement, equipment, saves
from generator.rules.rpg.creation import SCORES
from generator.rules.streams import Stream


def pet_data(model: PetModel, name: str, context: Context, stream: Stream) -> Data:
    """Stated figures are those reached, so experience raises only the others."""
    animal, rules = _animal(model, context), context.figures(advancement.Figures)
    usual = context.figures(saves.Figures).unlisted_score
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
        **advancement.raised(scores, risen),
        "hp": model.hp or animal.hp + hp,
        "damage": str(damage) if damage else None,
        "adventures": model.adventures,
        "gains": gains,
    }


def _animal(model: PetModel, context: Context) -> equipment.Animal:
    animals = context.figures(equipment.Figures).pets
    if name := spelled(model.animal, animals):
        return animals[name]
    if not model.hp:
        context.problems.error(
            model.at("animal"),
            f"there is no animal {quoted(model.animal)}, and one of your own needs `hp`; "
            + suggestion(model.animal, animals),
        )
    return equipment.Animal(hp=model.hp or 1)
