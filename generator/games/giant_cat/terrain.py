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
_ROOMY = 15  # spaces in a building that earn it a back door

_LONGEST_PATH = 6  # spaces; a door farther than this from a road gets no path

_GROUNDS = ("woods", "marsh", "woods", "rocks")
_PLACES_COMPARED = 4
_STEPS_TO_A_GEM = 2  # rows beyond a starting area that hold none, if the table has room


@dataclass(frozen=True)
class Building:
    spaces: frozenset[Point]
    doors: tuple[Side, ...]
    windows: tuple[Side, ...]

    def turned(self, grid: Grid) -> "Building":
        spaces = frozenset(map(grid.opposite, self.spaces))
        return Building(spaces, _turned(self.doors, grid), _turned(self.windows, grid))


def place_buildings(grid: Grid, count: int, depth: int, stream: Stream) -> list[Building]:
    """As many of `count` as fit, clear of the starting areas, which are `depth` rows deep.

    A lane stays open round each building, so none can cut a part of the table off.
    """
    # On a crowded table they close up to the starting areas, and at last shrink.
    for gap, small in ((1, False), (0, False), (0, True)):
        placed = _placed(grid, count, grid.inland(depth + gap), small, stream)
        if len(placed) == count:
            break
    return placed


def _placed(
    grid: Grid, count: int, free: set[Point], small: bool, stream: Stream
) -> list[Building]:
    placed: list[Building] = []
    if count % 2:
        size = 0 if small else 1
        spaces = {near for space in grid.middle for near in grid.around(space, size)}
        if len(spaces) > 1 and spaces <= free:
            doors, windows = _openings(grid, spaces, 1, stream.branch("middle"))
            windows = tuple(side for side in windows if side < _turned([side], grid)[0])
            windows = tuple(side for side in windows if side not in _turned(doors, grid))
            doors, windows = doors + _turned(doors, grid), windows + _turned(windows, grid)
            placed.append(Building(frozenset(spaces), doors, windows))
            free -= _with_lane(grid, spaces)
    for pair in range(count // 2):
        rolls = stream.branch(pair)
        site = _site(grid, _shape(grid, small, rolls), free, placed, rolls)
        site = site or _site(grid, _shape(grid, True, rolls), free, placed, rolls)
        if not site:
            break
        doors, windows = _openings(grid, site, 1 + (len(site) >= _ROOMY), rolls)
        building = Building(frozenset(site), doors, windows)
        placed += [building, building.turned(grid)]
        free -= _with_lane(grid, grid.mirrored(site))
    return placed


def _shape(grid: Grid, small: bool, rolls: Stream) -> set[Point]:
    """A floor plan, lying about the table's first space."""
    if small:
        return {grid.space(column, row) for column in (0, 1) for row in (0, 1)}
    if grid.hexes:
        first = grid.space(0, 0)
        wings = rolls.shuffled(grid.beside(first))[: rolls.below(3)]
        return {near for space in (first, *wings) for near in grid.around(space)}
    width, depth = rolls.shuffled([rolls.choice((3, 4, 4, 5)), rolls.choice((2, 3, 3, 4, 4))])
    plan = [(column, row) for column in range(width) for row in range(depth)]
    if min(width, depth) > 3:  # a yard cut from one corner makes an L
        left, top = rolls.choice((0, width - 2)), rolls.choice((0, depth - 2))
        plan = [(x, y) for x, y in plan if x - left not in (0, 1) or y - top not in (0, 1)]
    return {grid.space(*place) for place in plan}


def _site(
    grid: Grid, shape: set[Point], free: set[Point], placed: list[Building], rolls: Stream
) -> set[Point]:
    """Of a few places where the shape fits, the farthest from other buildings."""
    left, top = min(shape)
    sites: list[set[Point]] = []
    places = sorted(free)
    while places and len(sites) < _SITES_COMPARED:
        x, y = places.pop(rolls.below(len(places)))
        site = {(x + across - left, y + down - top) for across, down in shape}
        if site <= free and _with_lane(grid, site).isdisjoint(map(grid.opposite, site)):
            sites.append(site)

    def room(site: set[Point]) -> int:
        others = [space for building in placed for space in building.spaces]
        others += map(grid.opposite, site)
        return min(grid.distance(space, other) for space in site for other in others)

    return max(sites, key=room, default=set())


def _openings(
    grid: Grid, spaces: set[Point], door_count: int, rolls: Stream
) -> tuple[tuple[Side, ...], tuple[Side, ...]]:
    """Doors and windows, each as far as can be from those before it."""
    walls = rolls.shuffled(
        [
            (inner, out)
            for inner in sorted(spaces)
            for out in grid.beside(inner)
            if out not in spaces
        ]
    )
    chosen = walls[:1]
    while len(chosen) < door_count + len(walls) // _SIDES_PER_WINDOW:
        chosen.append(max(walls, key=lambda w: min(grid.apart(w[1], c[1]) for c in chosen)))
    return tuple(chosen[:door_count]), tuple(chosen[door_count:])


def _with_lane(grid: Grid, spaces: set[Point]) -> set[Point]:
    return {near for space in spaces for near in grid.around(space)}


def _turned(sides: Iterable[Side], grid: Grid) -> tuple[Side, ...]:
    return tuple((grid.opposite(inner), grid.opposite(outer)) for inner, outer in sides)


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


@dataclass(frozen=True)
class Gem:
    spaces: tuple[Point, ...]  # several only for one that lies where the middle spaces meet
    value: int


def grow_terrain(grid: Grid, wanted: int, room: set[Point], stream: Stream) -> dict[Point, str]:
    """Patches that cover `wanted` spaces, or all the `room` there is, with each space's ground."""
    free = {space for space in room if space != grid.opposite(space)}
    ground: dict[Point, str] = {}
    hearts: list[Point] = []
    for patch in count():
        if not free or len(ground) >= wanted:
            break
        rolls = stream.branch(patch)
        roomy = {space for space in free if free.issuperset(grid.beside(space))}
        heart = _lonely(grid, sorted(roomy or free), hearts, rolls)
        hearts += [heart, grid.opposite(heart)]
        edge = {heart: 0}
        for _ in range(3 + rolls.die(4) + rolls.die(4)):
            if not edge or len(ground) >= wanted:
                break
            space = min(edge, key=edge.__getitem__)
            ground |= dict.fromkeys((space, grid.opposite(space)), _GROUNDS[patch % len(_GROUNDS)])
            free -= grid.mirrored([space])
            for other in grid.beside(space):
                edge.setdefault(other, grid.apart(other, heart) * (2 + rolls.die(6)))
            edge = {other: reluctance for other, reluctance in edge.items() if other in free}
    return ground


def scatter_gems(grid: Grid, wanted: int, depth: int, die: int, stream: Stream) -> list[Gem]:
    """As many as fit between starting areas `depth` deep. An odd one lies at the very centre."""
    gems = [Gem(tuple(grid.middle), stream.branch("middle").die(die))] * (wanted % 2)
    free = grid.between(depth) - set(grid.middle)
    contested = grid.inland(depth + _STEPS_TO_A_GEM)
    taken = grid.middle[:1]
    for pair in range(wanted // 2):
        if not free:
            break
        rolls = stream.branch(pair)
        value = rolls.die(die)
        space = _lonely(grid, sorted(free & contested or free), taken, rolls)
        taken += [space, grid.opposite(space)]
        gems += [Gem((either,), value) for either in taken[-2:]]
        free -= set(taken[-2:])
    return gems


def _lonely(grid: Grid, free: list[Point], taken: list[Point], rolls: Stream) -> Point:
    """Of a few spaces picked by chance, the farthest from those taken and from its opposite."""
    return max(
        (rolls.choice(free) for _ in range(_PLACES_COMPARED)),
        key=lambda space: min(grid.apart(space, o) for o in (grid.opposite(space), *taken)),
    )
