"""Buildings, set out in opposite pairs. An odd one stands in the middle."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.rules.streams import Stream
from generator.rules.wargame.grid import Grid, Point, Side

_SITES_COMPARED = 4
_SIDES_PER_WINDOW = 5
_ROOMY = 15  # spaces in a building that earn it a back door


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
