"""A map to fight over, which looks the same from either army's end."""

from dataclasses import asdict
from math import floor

from generator.documents.battlefield.cut_outs import cut_outs
from generator.documents.battlefield.map_data import map_data
from generator.documents.battlefield.model import Battlefield, TableSize
from generator.documents.common import Copies
from generator.documents.context import Context
from generator.rules.streams import Stream
from generator.rules.wargame import combat, movement, setup
from generator.rules.wargame.buildings import Building, place_buildings
from generator.rules.wargame.grid import Grid, Point
from generator.rules.wargame.roads import lay_roads
from generator.rules.wargame.scatter import Gem, grow_terrain, scatter_gems

MODEL = Battlefield
_NARROWEST_MIDDLE = 2  # rows between the starting areas


def compose(model: Battlefield, context: Context) -> Copies:
    figures = context.figures(setup.Figures)
    size = model.size or TableSize(figures.columns, figures.rows)
    grid = Grid(size.columns, size.rows, hexes=model.grid == "hexes")
    depth = _starting_depth(model, grid, context)
    buildings = _buildings(model, grid, depth, context)
    roads = lay_roads(grid, buildings, _stream(context, "roads"))
    kept_clear = {space for road in roads for space in road}
    for building in buildings:
        kept_clear |= building.spaces | {outer for _, outer in building.doors}
    terrain = _terrain(model, grid, grid.between(depth) - kept_clear, context)
    gems = _gems(model, grid, depth, context)
    attacks = context.figures(combat.Figures)
    return Copies(
        {
            **map_data(grid, depth, buildings, roads, terrain, gems, _stream(context, "scenery")),
            "gem_die": figures.gem_die,
            "movement": asdict(context.figures(movement.Figures)),
            "cover": {**asdict(attacks.cover), "adds_up": attacks.cover_adds_up},
            "tiled": model.tiled,
            "cut_outs": cut_outs(model, grid, context),
        }
    )


def _stream(context: Context, purpose: str) -> Stream:
    return Stream(context.seed, "battlefield", purpose)


def _starting_depth(model: Battlefield, grid: Grid, context: Context) -> int:
    deepest = (grid.rows - _NARROWEST_MIDDLE) // 2
    depth = model.starting_depth or context.figures(setup.Figures).starting_depth
    if model.starting_depth and depth > deepest:
        context.problems.error(
            model.at("starting_depth"),
            f"starting areas {depth} deep leave no ground between them on a table {grid.rows} "
            f"deep; lower `starting_depth` to {deepest} or less",
        )
    return min(depth, deepest)


def _buildings(model: Battlefield, grid: Grid, depth: int, context: Context) -> list[Building]:
    wanted = model.buildings
    if wanted is None:
        wanted = len(grid.spaces) // context.figures(setup.Figures).spaces_per_building
    buildings = place_buildings(grid, wanted, depth, _stream(context, "buildings"))
    if model.buildings and len(buildings) < wanted:
        context.problems.error(
            model.at("buildings"),
            f"there is room for only {len(buildings)} of the {wanted} buildings; "
            "ask for fewer, or for a larger `size`",
        )
    return buildings


def _terrain(
    model: Battlefield, grid: Grid, room: set[Point], context: Context
) -> dict[Point, str]:
    share = model.difficult_terrain
    percent = share.percent if share else context.figures(setup.Figures).difficult_percent
    wanted = 2 * round(len(grid.spaces) * percent / 200)
    terrain = grow_terrain(grid, wanted, room, _stream(context, "terrain"))
    if share and len(terrain) < wanted:
        context.problems.error(
            model.at("difficult_terrain"),
            "the starting areas, buildings and roads leave room for only "
            f"{floor(100 * len(terrain) / len(grid.spaces))}% of difficult terrain; ask for less",
        )
    return terrain


def _gems(model: Battlefield, grid: Grid, depth: int, context: Context) -> list[Gem]:
    die = context.figures(setup.Figures).gem_die
    gems = scatter_gems(grid, model.gems, depth, die, _stream(context, "gems"))
    if len(gems) < model.gems:
        context.problems.error(
            model.at("gems"),
            f"there is room for only {len(gems)} gems; ask for fewer, or for a larger `size`",
        )
    return gems
