"""The Madness that each level can bear."""

from generator.documents.context import Context
from generator.documents.sections.filling import BOX, Rows
from generator.rules.rpg import advancement, madness


def breaking_points(context: Context) -> Rows:
    rules = context.figures(madness.Figures)
    levels = range(1, len(context.figures(advancement.Figures).levels) + 1)
    return [["Level", *levels], ["Insane at", *map(rules.breaking_point, levels)]]


def track(context: Context) -> str:
    """Enough boxes for the highest level."""
    highest = len(context.figures(advancement.Figures).levels)
    return BOX * context.figures(madness.Figures).breaking_point(highest)
