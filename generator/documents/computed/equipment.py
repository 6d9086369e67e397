"""The animals that can be bought or kept."""

from generator.documents.context import Context
from generator.documents.sections.filling import Rows, capitalised
from generator.rules.rpg import equipment, land, saves


def animals(context: Context) -> Rows:
    rules = context.figures(equipment.Figures)
    usual = context.figures(saves.Figures).unlisted_score
    prices = {name: mount.price for name, mount in context.figures(land.Figures).mounts.items()}
    return [
        [
            capitalised(name),
            *(score or usual for score in (pet.str_, pet.dex, pet.wil)),
            pet.hp,
            pet.damage,
            pet.price or prices.get(name),
        ]
        for name, pet in rules.pets.items()
    ]
