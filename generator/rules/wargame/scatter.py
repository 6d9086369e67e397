"""Difficult terrain and gems, each set out together with its opposite."""

from dataclasses import dataclass
from itertools import count

from generator.rules.streams import Stream
from generator.rules.wargame.grid import Grid, Point

_GROUNDS = ("woods", "marsh", "woods", "rocks")
_PLACES_COMPARED = 4
_STEPS_TO_A_GEM = 2  # rows beyond a starting area that hold none, if the table has room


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
