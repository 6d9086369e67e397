"""How many cards fit on a sheet."""

from typing import NamedTuple

# In millimetres: what a home printer cannot reach, and what the footer needs on two facing sides.
_MARGIN = 5
_FOOTER_MARGIN = 10


class Grid(NamedTuple):
    columns: int
    rows: int
    landscape: bool


def best_grid(paper: tuple[float, float], cell: tuple[float, float], gap: float) -> Grid | None:
    """The fullest grid, upright if that holds as many. None if not one cell fits."""

    def fitting(length: float, margin: float, side: float) -> int:
        return max(int((length - 2 * margin + gap + 1e-6) // (side + gap)), 0)

    grids = [
        Grid(fitting(width, beside, cell[0]), fitting(height, above, cell[1]), landscape)
        for landscape, (width, height) in ((False, paper), (True, paper[::-1]))
        for beside, above in ((_MARGIN, _FOOTER_MARGIN), (_FOOTER_MARGIN, _MARGIN))
    ]
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    return best if best.columns * best.rows else None
