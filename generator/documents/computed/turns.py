"""A combat turn's move on each terrain."""

from generator.documents.context import Context
from generator.documents.sections.filling import Rows, capitalised
from generator.rules.rpg import land, load, travel, turns


def moves(context: Context) -> Rows:
    rules, grid = context.figures(turns.Figures), context.figures(travel.Figures)
    slowed = context.figures(load.Figures).slowed_speed
    rows: Rows = []
    for name, terrain in context.figures(land.Figures).terrains.items():
        feet = rules.move(grid.tiles(terrain.miles))
        rows.append([capitalised(name), feet, feet * rules.running, feet * slowed])
    return rows
