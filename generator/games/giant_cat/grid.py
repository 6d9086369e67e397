"""The battlefield's grid of squares or hexes.

A space is known by its centre, on a lattice fine enough that every centre and corner is a pair of
whole numbers. So no seeded choice ever depends on rounding.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from string import ascii_uppercase

Point = tuple[int, int]
# The side that two spaces share, seen from the first.
Side = tuple[Point, Point]

_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_HEX = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def column_name(column: int) -> str:
    """A column's letters: A to Z, and then AA."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


@dataclass(frozen=True)
class Grid:
    """A grid that looks the same from either end. Every other row of hexes is set in by half."""

    columns: int
    rows: int
    hexes: bool

    def space(self, column: int, row: int) -> Point:
        if self.hexes:
            return 2 * column + 1 + row % 2, 3 * row + 2
        return 2 * column + 1, 2 * row + 1

    def row_of(self, space: Point) -> int:
        return space[1] // (3 if self.hexes else 2)

    def name(self, space: Point) -> str:
        return f"{column_name((space[0] - 1) // 2)}{self.row_of(space) + 1}"

    @cached_property
    def extent(self) -> Point:
        """The table's width and depth, on the lattice."""
        if not self.hexes:
            return 2 * self.columns, 2 * self.rows
        # With an odd number of rows, those set in must be a hex shorter for the ends to match.
        return 2 * self.columns + 1 - self.rows % 2, 3 * self.rows + 1

    @cached_property
    def spaces(self) -> dict[Point, None]:
        """Every space, row by row. The dict serves as an ordered set."""
        every = (self.space(col, row) for row in range(self.rows) for col in range(self.columns))
        return dict.fromkeys(space for space in every if space[0] < self.extent[0])

    @cached_property
    def middle(self) -> list[Point]:
        """The one, two or four spaces that touch the centre of the table."""
        nearest = min(self.squared_distance(space, self.opposite(space)) for space in self.spaces)
        return [s for s in self.spaces if self.squared_distance(s, self.opposite(s)) == nearest]

    def between(self, depth: int) -> set[Point]:
        """The spaces that are in neither the first nor the last `depth` rows."""
        return {space for space in self.spaces if depth <= self.row_of(space) < self.rows - depth}

    def interior(self, depth: int) -> set[Point]:
        """The spaces of `between(depth)` that are not at the table's edge."""
        return {s for s in self.between(depth) if all(o in self.spaces for o in self.beside(s))}

    def opposite(self, point: Point) -> Point:
        """Where a point lands when the table is turned half round."""
        return self.extent[0] - point[0], self.extent[1] - point[1]

    def with_opposites(self, spaces: Iterable[Point]) -> set[Point]:
        """The spaces together with their opposites."""
        return {either for space in spaces for either in (space, self.opposite(space))}

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        """The offsets of a space's corners from its centre, clockwise."""
        return _HEX if self.hexes else _SQUARE

    @cached_property
    def _sides(self) -> list[tuple[Point, Point]]:
        return list(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))

    def beside(self, space: Point) -> list[Point]:
        """The spaces that share a side with it, on the table or off."""
        return [(space[0] + a[0] + b[0], space[1] + a[1] + b[1]) for a, b in self._sides]

    def distance(self, first: Point, second: Point, diagonal: int = 1) -> int:
        """The steps between two spaces. A diagonal step on squares counts as `diagonal`."""
        across, down = abs(first[0] - second[0]), abs(first[1] - second[1])
        if self.hexes:
            return down // 3 + max(0, (across - down // 3) // 2)
        return (max(across, down) + (diagonal - 1) * min(across, down)) // 2

    def squared_distance(self, first: Point, second: Point) -> int:
        """A whole number in proportion to the square of the straight distance."""
        return (3 if self.hexes else 1) * (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2

    def around(self, space: Point, reach: int = 1, diagonal: int = 1) -> list[Point]:
        """The space and all within `reach` of it, on the table or off."""
        column, row = (space[0] - 1) // 2, self.row_of(space)
        steps = range(-reach, reach + 1)
        near = (self.space(column + across, row + down) for down in steps for across in steps)
        return [other for other in near if self.distance(space, other, diagonal) <= reach]

    def outlines(self, spaces: Collection[Point]) -> list[list[Point]]:
        """The closed lines round a set of spaces, corner by corner."""
        onward: dict[Point, list[Point]] = {}
        for x, y in sorted(spaces):
            for (a, b), other in zip(self._sides, self.beside((x, y)), strict=True):
                if other not in spaces:
                    onward.setdefault((x + a[0], y + a[1]), []).append((x + b[0], y + b[1]))
        lines = []
        for corner in onward:
            line = []
            while onward[corner]:
                line.append(corner)
                corner = onward[corner].pop()
            if line:
                lines.append(line)
        return lines

    def position(self, point: tuple[float, float]) -> tuple[float, float]:
        """Converts a lattice point to a position on the table, where a space is 1 wide."""
        return round(point[0] / 2, 3), round(point[1] / (sqrt(12) if self.hexes else 2), 3)
