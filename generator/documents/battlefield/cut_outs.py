"""Blast templates and mega-units' footprints, as plain data. Lengths are in spaces."""

from generator.documents.battlefield.model import Battlefield
from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.games import DEFAULT_GAME, units_of_game
from generator.names import quoted
from generator.papers import PAPER_SIZES
from generator.problems import Place
from generator.rules.wargame import combat, movement, plays, setup
from generator.rules.wargame.grid import Grid, Point
from generator.rules.wargame.units import Footprint, Unit

_INCH = 25.4
# The millimetres across and down a sheet that its margins, heading and footer take.
_FRAME = (20, 56)
_LONGEST_TURNED = 4  # a footprint up to this long lies on its side, to share a sheet with a blast


def cut_outs(model: Battlefield, grid: Grid, context: Context) -> list[Data]:
    """A tiled map comes with the game's own, unless the source lists others."""
    pieces = [(model.at("blasts"), piece) for piece in _blasts(model, grid, context)]
    pieces += [
        (model.at("footprints"), _footprint(unit, unit.size, grid))
        for unit in _large_units(model, context)
        if unit.size
    ]
    return [piece for place, piece in pieces if _fits(piece, place, context)]


def _blasts(model: Battlefield, grid: Grid, context: Context) -> list[Data]:
    blast = context.figures(combat.Figures).blast
    rings = [("blast", blast(attack)) for attack in dict.fromkeys(model.blasts)]
    if model.tiled and not model.node.entry("blasts"):
        cards = context.figures(plays.Figures)
        rings = [
            ("blast", blast(context.figures(setup.Figures).blast)),
            ("burst", [cards.burst_attack] * (cards.burst_range + 1)),
        ]
    centre, diagonal = grid.space(0, 0), context.figures(movement.Figures).diagonal
    pieces = []
    for sort, attacks in rings:
        spaces = grid.around(centre, len(attacks) - 1, diagonal)
        covered = {space: attacks[grid.distance(centre, space, diagonal)] for space in spaces}
        pieces.append(_piece(sort, f"{sort.capitalize()}, Atk {attacks[0]}", covered, grid))
    return pieces


def _large_units(model: Battlefield, context: Context) -> list[Unit]:
    if not model.tiled and not model.footprints:
        return []
    shelf = units_of_game(context)
    if not model.node.entry("footprints"):
        return shelf.all() if shelf.game.id == DEFAULT_GAME else []
    units = []
    for index, name in enumerate(model.footprints):
        place = model.at("footprints", index)
        if unit := shelf.find(name, place):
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
    piece = _piece("footprint", f"{unit.name}, {size}", dict.fromkeys(spaces), grid)
    return {**piece, "picture": unit.picture, "symbol": unit.symbol}


def _piece(
    sort: str, title: str, attacks: dict[Point, int] | dict[Point, None], grid: Grid
) -> Data:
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


def _fits(piece: Data, place: Place, context: Context) -> bool:
    width, height = PAPER_SIZES[context.paper]
    fits: bool = (
        piece["width"] * _INCH <= width - _FRAME[0]
        and piece["height"] * _INCH <= height - _FRAME[1]
    )
    if not fits:
        context.problems.warn(
            place,
            f"{quoted(piece['title'])} is {piece['width']:.3g} by {piece['height']:.3g} inches, "
            f"too large for {context.paper} paper, so it is left out; choose larger paper",
        )
    return fits
