"""Held breath by STR."""

from itertools import groupby

from generator.documents.context import Context
from generator.rules.rpg import saves, swimming


def breath(context: Context) -> list[list[object]]:
    rules = context.figures(swimming.Figures)
    rows: list[list[object]] = []
    for turns, group in groupby(context.figures(saves.Figures).rolls, rules.breath_turns):
        first, *rest = group
        rows.append([f"{first}–{rest[-1]}" if rest else first, turns])
    return rows
