"""A day's ration, with the weight of its water."""

from generator.documents.context import Context
from generator.rules.numbers import number_text
from generator.rules.rpg import rations


def by_eater(context: Context) -> list[list[object]]:
    rules = context.figures(rations.Figures)
    return [
        [
            eater[:1].upper() + eater[1:],
            ration.cost,
            f"{number_text(ration.food_pounds)} lb",
            f"{number_text(ration.water_gallons)} gal, "
            f"{number_text(rules.water_pounds(ration))} lb",
        ]
        for eater, ration in rules.daily.items()
    ]
