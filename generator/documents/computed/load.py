"""Load by STR."""

from generator.documents.context import Context
from generator.rules.rpg import load, saves


def by_strength(context: Context) -> list[list[object]]:
    rules = context.figures(load.Figures)
    return [
        [strength, rules.carry(strength), rules.lift(strength), rules.drag(strength)]
        for strength in context.figures(saves.Figures).rolls
    ]


def carried(context: Context) -> list[list[object]]:
    """Short enough for a screen: what the scores that 3d6 gives can carry."""
    rules = context.figures(load.Figures)
    return [[strength, rules.carry(strength)] for strength in range(3, 19)]
