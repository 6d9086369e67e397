"""Tracks across a battlefield. They are open ground, and keep a clear way between the armies."""

from collections.abc import Collection
from heapq import heappop, heappush

from generator.rules.streams import Stream
from generator.rules.wargame.buildings import Building
from generator.rules.wargame.grid import Grid, Point

_LONGEST_PATH = 6  # spaces; a door farther than this from a road gets no path


def lay_roads(grid: Grid, buildings: list[Building], stream: Stream) -> list[list[Point]]:
    """Each road's spaces in order. One that leaves the table begins a space beyond its edge."""
    walled = {space for building in buildings for space in building.spaces}
    going = {space: stream.branch("going", *space).die(9) for space in grid.spaces}
    going = {space: cost for space, cost in going.items() if space not in walled}
    doorsteps = [outer for building in buildings for _, outer in building.doors]
    if grid.middle[0] in walled:
        hub = doorsteps[:2]
        roads = [_route(grid, hub[0], hub[1:], going)]
    else:
        hub = grid.middle
        roads = [_route(grid, hub[0], hub[-1:], going)]
    column = grid.columns // 4 + stream.below(grid.columns // 2)
    row = (grid.rows // 3 + stream.below(grid.rows // 3)) // 2 * 2
    gates = [(grid.space(column, -1), grid.space(column, 0))]
    if stream.below(4):
        gates.append((grid.space(-1, row), grid.space(0, row)))
    for beyond, gate in gates:
        roads.append([beyond, *_route(grid, gate, grid.mirrored(roads[0]), going)])
    for building in buildings[len(buildings) % 2 :: 2]:
        inner, outer = building.doors[0]
        path = _route(grid, outer, grid.mirrored(s for road in roads for s in road), going)
        if len(path) <= _LONGEST_PATH:
            roads.append([inner, *path])
    return roads + [[grid.opposite(space) for space in road] for road in roads]


def _route(
    grid: Grid, start: Point, goals: Collection[Point], going: dict[Point, int]
) -> list[Point]:
    """The easiest way to any of the goals. Uneven going is what makes it wind."""
    came_from: dict[Point, Point] = {}
    waiting = [(0, start, start)]
    while True:
        cost, space, before = heappop(waiting)
        if space in came_from:
            continue
        came_from[space] = before
        if space in goals:
            break
        for other in grid.beside(space):
            if other in going:
                heappush(waiting, (cost + going[other] + 3, other, space))
    route = [space]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]
