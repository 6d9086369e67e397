"""Turns a battlefield into plain data: the map, and the templates to cut out.

Places are measured from the top left, and a space is 1 wide.
"""

from collections.abc import Collection
from copy import copy
from dataclasses import asdict
from math import floor
from statistics import mean

from generator.engine.streams import Stream
from generator.games.figures import read_figures, unchanged
from generator.games.giant_cat import GAME_ID
from generator.games.giant_cat.grid import Grid, Point, Side, column_name
from generator.games.giant_cat.rules import CardPlayRules, CombatRules, MovementRules, SetupRules
from generator.games.giant_cat.terrain import (
    Building,
    Gem,
    grow_terrain,
    lay_roads,
    place_buildings,
    scatter_gems,
)
from generator.kinds.battlefield.model import Battlefield, TableSize
from generator.kinds.kind import Context, Copies
from generator.language import term
from generator.names import quoted
from generator.papers import PAPER_SIZES
from generator.plain_data import Data
from generator.problems import Place, Problems, SourceError
from generator.units.unit import Footprint, Game, Unit

_NARROWEST_MIDDLE = 2  # rows between the starting areas

_INCH = 25.4
# The millimetres across and down a sheet that its margins, heading and footer take.
_PAGE_MARGINS = (20, 56)
_LONGEST_TURNED = 4  # a footprint up to this long lies on its side, to share a sheet with a blast


def compose(model: Battlefield, context: Context) -> Copies:
    game = _game(model, context)
    is_plain = game is None or game.id != GAME_ID
    if game and game.credit:
        context.source.credits.add(game.credit)
    # `context.figures` would credit the wargame, whose `setup` shapes even a plain map.
    setup = read_figures(SetupRules, context.source)
    size = model.size or TableSize(setup.columns, setup.rows)
    grid = Grid(size.columns, size.rows, hexes=model.grid == "hexes")
    depth = _starting_depth(model, grid, setup, context)
    buildings = _buildings(model, grid, depth, setup, context)
    roads = lay_roads(grid, buildings, _stream(context, "roads"))
    kept_clear = {space for road in roads for space in road}
    for building in buildings:
        kept_clear |= building.spaces | {outer for _, outer in building.doors}
    terrain = _terrain(model, grid, grid.between(depth) - kept_clear, setup, context)
    gems = _gems(model, grid, depth, setup, context)
    combat = read_figures(CombatRules, context.source)
    return Copies(
        {
            **_map_data(grid, depth, buildings, roads, terrain, gems, _stream(context, "scenery")),
            "gem_die": setup.gem_die,
            "plain_key": is_plain,
            # A plain key shows neither of these, but a user's older template still reads them.
            "movement": asdict(read_figures(MovementRules, context.source)),
            "cover": {**asdict(combat.cover), "adds_up": combat.cover_adds_up},
            "defaults": [] if is_plain else _defaults(model, grid, context),
            "tiled": model.tiled,
            "cut_outs": _cut_outs(model, grid, is_plain, context),
        }
    )


def _game(model: Battlefield, context: Context) -> Game | None:
    """Finds the game that the source plays, or warns and gives None if a used file's is faulty.

    That is an error only if the map names its game, or may print its units.
    """
    if model.game or model.tiled or model.footprints:
        return context.units.game
    trial = copy(context.source)
    trial.problems = Problems()
    try:
        return Context(trial).units.game
    except SourceError as error:
        fault = next(problem for problem in error.problems if not problem.is_warning)
        context.problems.warn(
            model.at("use"), f"the map has a plain key, since its game cannot be read: {fault}"
        )
        return None


def _defaults(model: Battlefield, grid: Grid, context: Context) -> list[str]:
    """Names the figures in the map's key that a dicepress default decided."""
    setup = [] if model.size else ["columns", "rows"]
    setup += [] if model.starting_depth else ["starting_depth"]
    setup += ["gem_die"] if model.gems else []
    return [
        *unchanged(context.figures, SetupRules, *setup),
        *unchanged(context.figures, CombatRules, "cover_adds_up"),
        *([] if grid.hexes else unchanged(context.figures, MovementRules, "diagonal")),
    ]


def _stream(context: Context, purpose: str) -> Stream:
    return Stream(context.seed, "battlefield", purpose)


def _starting_depth(model: Battlefield, grid: Grid, setup: SetupRules, context: Context) -> int:
    deepest = (grid.rows - _NARROWEST_MIDDLE) // 2
    depth = model.starting_depth or setup.starting_depth
    if model.starting_depth and depth > deepest:
        context.problems.error(
            model.at("starting_depth"),
            f"starting areas {depth} deep leave no ground between them on a table {grid.rows} "
            f"deep; lower `starting_depth` to {deepest} or less",
        )
    return min(depth, deepest)


def _buildings(
    model: Battlefield, grid: Grid, depth: int, setup: SetupRules, context: Context
) -> list[Building]:
    wanted = model.buildings
    if wanted is None:
        wanted = len(grid.spaces) // setup.spaces_per_building
    buildings = place_buildings(grid, wanted, depth, _stream(context, "buildings"))
    if model.buildings and len(buildings) < wanted:
        context.problems.error(
            model.at("buildings"),
            f"there is room for only {len(buildings)} of the {wanted} buildings; "
            "ask for fewer, or for a larger `size`",
        )
    return buildings


def _terrain(
    model: Battlefield, grid: Grid, free: set[Point], setup: SetupRules, context: Context
) -> dict[Point, str]:
    share = model.difficult_terrain
    percent = share.percent if share else setup.difficult_percent
    wanted = 2 * round(len(grid.spaces) * percent / 200)
    terrain = grow_terrain(grid, wanted, free, _stream(context, "terrain"))
    if share and len(terrain) < wanted:
        context.problems.error(
            model.at("difficult_terrain"),
            "the starting areas, buildings and roads leave room for only "
            f"{floor(100 * len(terrain) / len(grid.spaces))}% of difficult terrain; ask for less",
        )
    return terrain


def _gems(
    model: Battlefield, grid: Grid, depth: int, setup: SetupRules, context: Context
) -> list[Gem]:
    gems = scatter_gems(grid, model.gems, depth, setup.gem_die, _stream(context, "gems"))
    if len(gems) < model.gems:
        context.problems.error(
            model.at("gems"),
            f"there is room for only {len(gems)} gems; ask for fewer, or for a larger `size`",
        )
    return gems


def _map_data(
    grid: Grid,
    depth: int,
    buildings: list[Building],
    roads: list[list[Point]],
    terrain: dict[Point, str],
    gems: list[Gem],
    scenery: Stream,
) -> Data:
    ground = terrain | {space: "floor" for building in buildings for space in building.spaces}
    starts = {"north": range(depth), "south": range(grid.rows - depth, grid.rows)}
    width, height = grid.position(grid.extent)
    return {
        "grid": "hexes" if grid.hexes else "squares",
        "width": width,
        "height": height,
        "corners": [grid.position(corner) for corner in grid.corners],
        "columns": [column_name(column) for column in range(grid.columns)],
        "rows": [grid.position(grid.space(0, row))[1] for row in range(grid.rows)],
        "spaces": [
            {
                "name": grid.name(space),
                **_centre(grid, [space]),
                "ground": ground.get(space, "open"),
                "variant": scenery.branch(*space).below(1000),
            }
            for space in grid.spaces
        ],
        "starting_depth": depth,
        "starting_areas": [
            {"name": name, **_area_data(grid, {s for s in grid.spaces if grid.row_of(s) in rows})}
            for name, rows in starts.items()
        ],
        "buildings": [
            {
                **_area_data(grid, building.spaces),
                "doors": [_opening_data(grid, side) for side in building.doors],
                "windows": [_opening_data(grid, side) for side in building.windows],
            }
            for building in buildings
        ],
        "difficult_terrain": _area_data(grid, terrain),
        "roads": [[grid.position(space) for space in road] for road in roads],
        "gems": [
            {
                "spaces": _space_names(grid, gem.spaces),
                **_centre(grid, gem.spaces),
                "value": gem.value,
            }
            for gem in sorted(gems, key=lambda gem: gem.spaces[0][::-1])
        ],
    }


def _centre(grid: Grid, spaces: Collection[Point]) -> Data:
    """Gives the `x` and `y` of the middle of some spaces."""
    x, y = grid.position((mean(x for x, _ in spaces), mean(y for _, y in spaces)))
    return {"x": x, "y": y}


def _space_names(grid: Grid, spaces: Collection[Point]) -> list[str]:
    return [grid.name(space) for space in sorted(spaces, key=lambda space: space[::-1])]


def _area_data(grid: Grid, spaces: Collection[Point]) -> Data:
    outlines = [[grid.position(corner) for corner in line] for line in grid.outlines(spaces)]
    return {"spaces": _space_names(grid, spaces), "outlines": outlines}


def _opening_data(grid: Grid, side: Side) -> Data:
    """Describes a door or a window. `facing` points from the space inside to the one outside."""
    (inner_x, inner_y), (outer_x, outer_y) = map(grid.position, side)
    return {
        "inside": grid.name(side[0]),
        "outside": grid.name(side[1]),
        **_centre(grid, side),
        "facing": [round(outer_x - inner_x, 3), round(outer_y - inner_y, 3)],
    }


def _cut_outs(model: Battlefield, grid: Grid, is_plain: bool, context: Context) -> list[Data]:
    """Lists the blast templates and footprints that fit on the paper.

    A tiled map of the wargame comes with the game's own, unless the source lists others.
    """
    pieces = [(model.at("blasts"), piece) for piece in _blasts(model, grid, is_plain, context)]
    pieces += [
        (model.at("footprints"), _footprint(unit, unit.size, grid))
        for unit in _footprint_units(model, context)
        if unit.size
    ]
    return [piece for place, piece in pieces if _fits_the_paper(piece, place, context)]


def _blasts(model: Battlefield, grid: Grid, is_plain: bool, context: Context) -> list[Data]:
    blast = read_figures(CombatRules, context.source).blast
    rings = [("blast", blast(attack)) for attack in dict.fromkeys(model.blasts)]
    if model.tiled and not is_plain and not model.node.entry("blasts"):
        cards = context.figures(CardPlayRules)
        rings = [
            ("blast", blast(context.figures(SetupRules).blast)),
            ("burst", [cards.burst_attack] * (cards.burst_range + 1)),
        ]
    centre, diagonal = grid.space(0, 0), read_figures(MovementRules, context.source).diagonal
    pieces = []
    for sort, attacks in rings:
        spaces = grid.around(centre, len(attacks) - 1, diagonal)
        covered = {space: attacks[grid.distance(centre, space, diagonal)] for space in spaces}
        title = f"{term(sort.capitalize(), 'template')}, Atk {attacks[0]}"
        pieces.append(_cut_out_data(sort, title, covered, grid))
    return pieces


def _footprint_units(model: Battlefield, context: Context) -> list[Unit]:
    if not model.tiled and not model.footprints:
        return []
    registry = context.units
    if not model.node.entry("footprints"):
        return registry.all() if registry.game.id == GAME_ID else []
    units = []
    for index, name in enumerate(model.footprints):
        place = model.at("footprints", index)
        if unit := registry.find(name, place):
            units.append(unit)
            if not unit.size:
                context.problems.error(
                    place, f"{quoted(unit.name)} has no footprint; give it a `size`, like 3x4"
                )
    return units


def _footprint(unit: Unit, size: Footprint, grid: Grid) -> Data:
    across, down = size.width, size.depth
    if across < down <= _LONGEST_TURNED and not grid.hexes:
        across, down = down, across
    spaces = [grid.space(column, row) for row in range(down) for column in range(across)]
    piece = _cut_out_data("footprint", f"{unit.name}, {size}", dict.fromkeys(spaces), grid)
    return {**piece, "picture": unit.picture, "symbol": unit.symbol}


def _cut_out_data(
    sort: str, title: str, attacks: dict[Point, int] | dict[Point, None], grid: Grid
) -> Data:
    """Describes a cut-out from the Atk in each space that it covers, which a footprint lacks."""
    (outline,) = grid.outlines(attacks)
    left, top = min(x for x, _ in outline), min(y for _, y in outline)

    def position(point: Point) -> tuple[float, float]:
        return grid.position((point[0] - left, point[1] - top))

    corners = [position(corner) for corner in outline]
    return {
        "type": sort,
        "title": title,
        "width": max(x for x, _ in corners),
        "height": max(y for _, y in corners),
        "outline": corners,
        "spaces": [
            {"x": position(space)[0], "y": position(space)[1], "attack": attack}
            for space, attack in attacks.items()
        ],
        "picture": None,
        "symbol": "",
    }


def _fits_the_paper(piece: Data, place: Place, context: Context) -> bool:
    """Whether a cut-out fits on a sheet at true scale. Warns if it does not."""
    width, height = PAPER_SIZES[context.paper]
    fits: bool = (
        piece["width"] * _INCH <= width - _PAGE_MARGINS[0]
        and piece["height"] * _INCH <= height - _PAGE_MARGINS[1]
    )
    if not fits:
        context.problems.warn(
            place,
            f"{quoted(piece['title'])} is {piece['width']:.3g} by {piece['height']:.3g} inches, "
            f"too large for {context.paper} paper, so it is left out; choose larger paper",
        )
    return fits
