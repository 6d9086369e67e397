"""Sets out a battlefield's buildings, roads, difficult terrain and gems.

Each thing is placed together with its opposite, so the table is the same from either end.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from generator.engine.streams import Stream
from generator.games.giant_cat.grid import Grid, Point, Side

_SITES_COMPARED = 4
_SIDES_PER_WINDOW = 5
_BACK_DOOR_SIZE = 15  # a building of this many spaces gets a second door
_LONGEST_PATH = 6  # spaces; a door farther than this from a road gets no path
_GROUNDS = ("woods", "marsh", "woods", "rocks")
_SPACES_COMPARED = 4
_STEPS_TO_A_GEM = 2  # rows beyond a starting area that hold none, if the table has room


@dataclass(frozen=True)
class Building:
    spaces: frozenset[Point]
    doors: tuple[Side, ...]
    windows: tuple[Side, ...]

    def opposite(self, grid: Grid) -> "Building":
        spaces = frozenset(map(grid.opposite, self.spaces))
        return Building(
            spaces, _opposite_sides(self.doors, grid), _opposite_sides(self.windows, grid)
        )


@dataclass(frozen=True)
class Gem:
    spaces: tuple[Point, ...]  # several only for one that lies where the middle spaces meet
    value: int


def place_buildings(grid: Grid, count: int, depth: int, stream: Stream) -> list[Building]:
    """Places as many of `count` buildings as fit between starting areas `depth` rows deep.

    A lane stays open round each building, so none can cut a part of the table off.
    """
    # On a crowded table they move up to the starting areas, and as a last resort shrink.
    for gap, small in ((1, False), (0, False), (0, True)):
        placed = _try_buildings(grid, count, grid.interior(depth + gap), small, stream)
        if len(placed) == count:
            break
    return placed


def _try_buildings(
    grid: Grid, count: int, free: set[Point], small: bool, stream: Stream
) -> list[Building]:
    """Places up to `count` buildings on `free` spaces. An odd one stands in the middle."""
    placed: list[Building] = []
    if count % 2:
        size = 0 if small else 1
        spaces = {near for space in grid.middle for near in grid.around(space, size)}
        if len(spaces) > 1 and spaces <= free:
            doors, windows = _doors_and_windows(grid, spaces, 1, stream.branch("middle"))
            windows = tuple(side for side in windows if side < _opposite_sides([side], grid)[0])
            windows = tuple(side for side in windows if side not in _opposite_sides(doors, grid))
            doors, windows = (
                doors + _opposite_sides(doors, grid),
                windows + _opposite_sides(windows, grid),
            )
            placed.append(Building(frozenset(spaces), doors, windows))
            free -= _with_lane(grid, spaces)
    for pair in range(count // 2):
        branch = stream.branch(pair)
        site = _choose_site(grid, _floor_plan(grid, small, branch), free, placed, branch)
        site = site or _choose_site(grid, _floor_plan(grid, True, branch), free, placed, branch)
        if not site:
            break
        doors, windows = _doors_and_windows(grid, site, 1 + (len(site) >= _BACK_DOOR_SIZE), branch)
        building = Building(frozenset(site), doors, windows)
        placed += [building, building.opposite(grid)]
        free -= _with_lane(grid, grid.with_opposites(site))
    return placed


def _floor_plan(grid: Grid, small: bool, stream: Stream) -> set[Point]:
    """Rolls a building's shape, as spaces at or around the table's first space."""
    if small:
        return {grid.space(column, row) for column in (0, 1) for row in (0, 1)}
    if grid.hexes:
        first = grid.space(0, 0)
        wings = stream.shuffled(grid.beside(first))[: stream.below(3)]
        return {near for space in (first, *wings) for near in grid.around(space)}
    width, depth = stream.shuffled([stream.choice((3, 4, 4, 5)), stream.choice((2, 3, 3, 4, 4))])
    plan = [(column, row) for column in range(width) for row in range(depth)]
    if min(width, depth) > 3:  # a yard cut from one corner makes an L
        left, top = stream.choice((0, width - 2)), stream.choice((0, depth - 2))
        plan = [(x, y) for x, y in plan if x - left not in (0, 1) or y - top not in (0, 1)]
    return {grid.space(*place) for place in plan}


def _choose_site(
    grid: Grid, shape: set[Point], free: set[Point], placed: list[Building], stream: Stream
) -> set[Point]:
    """Tries a few places where the shape fits, and gives the farthest from other buildings."""
    left, top = min(shape)
    sites: list[set[Point]] = []
    places = sorted(free)
    while places and len(sites) < _SITES_COMPARED:
        x, y = places.pop(stream.below(len(places)))
        site = {(x + across - left, y + down - top) for across, down in shape}
        if site <= free and _with_lane(grid, site).isdisjoint(map(grid.opposite, site)):
            sites.append(site)

    def clearance(site: set[Point]) -> int:
        others = [space for building in placed for space in building.spaces]
        others += map(grid.opposite, site)
        return min(grid.distance(space, other) for space in site for other in others)

    return max(sites, key=clearance, default=set())


def _doors_and_windows(
    grid: Grid, spaces: set[Point], door_count: int, stream: Stream
) -> tuple[tuple[Side, ...], tuple[Side, ...]]:
    """Chooses doors and then windows, each as far as possible from those before it."""
    walls = stream.shuffled(
        [
            (inner, out)
            for inner in sorted(spaces)
            for out in grid.beside(inner)
            if out not in spaces
        ]
    )
    chosen = walls[:1]
    while len(chosen) < door_count + len(walls) // _SIDES_PER_WINDOW:
        chosen.append(
            max(walls, key=lambda w: min(grid.squared_distance(w[1], c[1]) for c in chosen))
        )
    return tuple(chosen[:door_count]), tuple(chosen[door_count:])


def _with_lane(grid: Grid, spaces: set[Point]) -> set[Point]:
    """The spaces together with all those that touch them."""
    return {near for space in spaces for near in grid.around(space)}


def _opposite_sides(sides: Iterable[Side], grid: Grid) -> tuple[Side, ...]:
    return tuple((grid.opposite(inner), grid.opposite(outer)) for inner, outer in sides)


def lay_roads(grid: Grid, buildings: list[Building], stream: Stream) -> list[list[Point]]:
    """Lays roads from the edges to the middle, and paths from nearby doors to the roads.

    Each is a list of spaces in order. One that leaves the table begins a space beyond its edge.
    """
    walled = {space for building in buildings for space in building.spaces}
    costs = {space: stream.branch("going", *space).die(9) for space in grid.spaces}
    costs = {space: cost for space, cost in costs.items() if space not in walled}
    doorsteps = [outer for building in buildings for _, outer in building.doors]
    if grid.middle[0] in walled:
        hub = doorsteps[:2]
        roads = [_cheapest_route(grid, hub[0], hub[1:], costs)]
    else:
        hub = grid.middle
        roads = [_cheapest_route(grid, hub[0], hub[-1:], costs)]
    column = grid.columns // 4 + stream.below(grid.columns // 2)
    row = (grid.rows // 3 + stream.below(grid.rows // 3)) // 2 * 2
    gates = [(grid.space(column, -1), grid.space(column, 0))]
    if stream.below(4):
        gates.append((grid.space(-1, row), grid.space(0, row)))
    for beyond, gate in gates:
        roads.append([beyond, *_cheapest_route(grid, gate, grid.with_opposites(roads[0]), costs)])
    for building in buildings[len(buildings) % 2 :: 2]:
        inner, outer = building.doors[0]
        path = _cheapest_route(
            grid, outer, grid.with_opposites(s for road in roads for s in road), costs
        )
        if len(path) <= _LONGEST_PATH:
            roads.append([inner, *path])
    return roads + [[grid.opposite(space) for space in road] for road in roads]


def _cheapest_route(
    grid: Grid, start: Point, goals: Collection[Point], costs: dict[Point, int]
) -> list[Point]:
    """The cheapest way from `start` to any of the goals. Uneven `costs` make it wind."""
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
            if other in costs:
                heappush(waiting, (cost + costs[other] + 3, other, space))
    route = [space]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def grow_terrain(grid: Grid, wanted: int, room: set[Point], stream: Stream) -> dict[Point, str]:
    """Grows patches over `wanted` spaces, or all of `room`, and gives each space's ground."""
    free = {space for space in room if space != grid.opposite(space)}
    ground: dict[Point, str] = {}
    centres: list[Point] = []
    for patch in count():
        if not free or len(ground) >= wanted:
            break
        branch = stream.branch(patch)
        inner = {space for space in free if free.issuperset(grid.beside(space))}
        centre = _remote_space(grid, sorted(inner or free), centres, branch)
        centres += [centre, grid.opposite(centre)]
        edge = {centre: 0}
        for _ in range(3 + branch.die(4) + branch.die(4)):
            if not edge or len(ground) >= wanted:
                break
            space = min(edge, key=edge.__getitem__)
            ground |= dict.fromkeys((space, grid.opposite(space)), _GROUNDS[patch % len(_GROUNDS)])
            free -= grid.with_opposites([space])
            for other in grid.beside(space):
                edge.setdefault(other, grid.squared_distance(other, centre) * (2 + branch.die(6)))
            edge = {other: cost for other, cost in edge.items() if other in free}
    return ground


def scatter_gems(grid: Grid, wanted: int, depth: int, die: int, stream: Stream) -> list[Gem]:
    """Places as many of `wanted` gems as fit between starting areas `depth` rows deep.

    An odd one lies at the very centre.
    """
    gems = [Gem(tuple(grid.middle), stream.branch("middle").die(die))] * (wanted % 2)
    free = grid.between(depth) - set(grid.middle)
    contested = grid.interior(depth + _STEPS_TO_A_GEM)
    taken = grid.middle[:1]
    for pair in range(wanted // 2):
        if not free:
            break
        branch = stream.branch(pair)
        value = branch.die(die)
        space = _remote_space(grid, sorted(free & contested or free), taken, branch)
        taken += [space, grid.opposite(space)]
        gems += [Gem((either,), value) for either in taken[-2:]]
        free -= set(taken[-2:])
    return gems


def _remote_space(grid: Grid, free: list[Point], taken: list[Point], stream: Stream) -> Point:
    """Picks a few free spaces, and gives the farthest from `taken` and from its own opposite."""
    return max(
        (stream.choice(free) for _ in range(_SPACES_COMPARED)),
        key=lambda space: min(
            grid.squared_distance(space, o) for o in (grid.opposite(space), *taken)
        ),
    )
