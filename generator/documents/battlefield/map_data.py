"""A laid-out battlefield as plain data. Lengths count a space's width as 1, from the top left."""

from collections.abc import Collection
from statistics import mean

from generator.documents.common import Data
from generator.rules.streams import Stream
from generator.rules.wargame.buildings import Building
from generator.rules.wargame.grid import Grid, Point, Side, column_name
from generator.rules.wargame.scatter import Gem


def map_data(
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
                **_amid(grid, [space]),
                "ground": ground.get(space, "open"),
                "variant": scenery.branch(*space).below(1000),
            }
            for space in grid.spaces
        ],
        "starting_depth": depth,
        "starting_areas": [
            {"name": name, **_area(grid, {s for s in grid.spaces if grid.row_of(s) in rows})}
            for name, rows in starts.items()
        ],
        "buildings": [
            {
                **_area(grid, building.spaces),
                "doors": [_opening(grid, side) for side in building.doors],
                "windows": [_opening(grid, side) for side in building.windows],
            }
            for building in buildings
        ],
        "difficult_terrain": _area(grid, terrain),
        "roads": [[grid.position(space) for space in road] for road in roads],
        "gems": [
            {"spaces": _names(grid, gem.spaces), **_amid(grid, gem.spaces), "value": gem.value}
            for gem in sorted(gems, key=lambda gem: gem.spaces[0][::-1])
        ],
    }


def _amid(grid: Grid, spaces: Collection[Point]) -> Data:
    """The point amid some spaces."""
    x, y = grid.position((mean(x for x, _ in spaces), mean(y for _, y in spaces)))
    return {"x": x, "y": y}


def _names(grid: Grid, spaces: Collection[Point]) -> list[str]:
    return [grid.name(space) for space in sorted(spaces, key=lambda space: space[::-1])]


def _area(grid: Grid, spaces: Collection[Point]) -> Data:
    outlines = [[grid.position(corner) for corner in line] for line in grid.outlines(spaces)]
    return {"spaces": _names(grid, spaces), "outlines": outlines}


def _opening(grid: Grid, side: Side) -> Data:
    (inner_x, inner_y), (outer_x, outer_y) = map(grid.position, side)
    return {
        "inside": grid.name(side[0]),
        "outside": grid.name(side[1]),
        **_amid(grid, side),
        "facing": [round(outer_x - inner_x, 3), round(outer_y - inner_y, 3)],
    }
