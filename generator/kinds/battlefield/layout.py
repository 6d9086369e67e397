"""Fits a battlefield's map to its page, splits it into sheets, and works out its SVG paths.

Places on the map are in spaces, which at true scale are inches. Lengths on the page are in
millimetres, and font sizes in points. In a drawing, a space is 100 units wide.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from generator.language import say
from generator.plain_data import Data
from generator.render.themes import Theme, points

Point = Sequence[float]

_POINT = 0.353  # in millimetres
_UNITS = 100  # to a space, in a drawing

_TITLE_HEIGHT, _SUBTITLE_HEIGHT = 30, 6
_KEY_AREA = 70  # the square millimetres that the key takes, for each square point of its text
_PLAIN_KEY_HEIGHT, _PLAIN_KEY_ROW = 26, 8
_GEMS_IN_A_LINE, _KEY_LINE = 8, 4
_ROW_LABELS_WIDTH = 12
_SHRINK_PER_STEP = 0.06
_LOG_HEIGHT = 2.1  # for each point of its text
_LEAST_WITH_LOG = 0.88  # the score log is left out if the map would shrink below this share

_ONE_LETTER, _TWO_LETTERS = 0.95, 1.5  # a column label's width, for each millimetre of its height
_GRID_LINE = 14  # in hundredths of a millimetre
_THINNEST_GRID_LINE = 1.2  # in a drawing's units

_FLAP = 0.25  # inches by which a part runs on to the right and below, under the next one
_MARKS_WIDTH = 4  # round a part, for its trim marks
_SHEET_HEADING = 1.45  # its height for each point of its text
_LOCATOR_HEIGHT = 9  # the most; it may be twice as wide

_CUT_OUT_GAP = 5
_EMBLEM_SHARE = 0.7  # of a footprint's shorter side, and what a symbol takes of the emblem

# How far outside a part of the map the middle of a thing can be while some of it shows.
_SPACE_REACH, _FEATURE_REACH = 0.6, 1


class OverviewScale(NamedTuple):
    cell: float  # the width of a space
    has_log: bool  # whether there is room for the table of scores


def overview_scale(
    width: float,
    height: float,
    gem_count: int,
    has_subtitle: bool,
    step: int,
    room_width: float,
    room_height: float,
    key_size: str,
    look: Theme,
    plain_key: bool = False,
) -> OverviewScale:
    """Makes the whole map as large as it can be, on one page with its title and key.

    `step` rises while the page overflows: step 1 drops the score log, and each later one shrinks
    the map.
    """
    if plain_key:
        key_height: float = _PLAIN_KEY_HEIGHT + (_PLAIN_KEY_ROW if gem_count else 0)
    else:
        key_height = points(key_size) ** 2 * _KEY_AREA / room_width
    free = (
        room_height
        - _TITLE_HEIGHT
        - (_SUBTITLE_HEIGHT if has_subtitle else 0)
        - key_height
        - (_KEY_LINE if gem_count > _GEMS_IN_A_LINE else 0)
    )
    share = 1 - max(step - 1, 0) * _SHRINK_PER_STEP
    largest = min((room_width - _ROW_LABELS_WIDTH) / width, free * share / height)
    with_log = min(largest, (free - points(look["dense"]) * _LOG_HEIGHT) / height)
    has_log = step == 0 and with_log > largest * _LEAST_WITH_LOG
    return OverviewScale(with_log if has_log else largest, has_log)


class Label(NamedTuple):
    text: str
    percent: float  # of the way across or down the map


class OverviewMap(NamedTuple):
    width: float
    grid_line: float  # its thickness, in the drawing's units
    columns: list[Label]
    rows: list[Label]
    starting_areas: list[Label]


def overview_map(
    cell: float,
    width: float,
    height: float,
    columns: Sequence[str],
    rows: Sequence[float],
    starting_areas: Sequence[Data],
    starting_depth: int,
    look: Theme,
) -> OverviewMap:
    """Places the labels of the whole map, skipping columns and rows where labels would touch."""
    text_height = points(look["small"]) * _POINT
    label_width = text_height * (_TWO_LETTERS if len(columns) > 26 else _ONE_LETTER)
    column_step = ceil(label_width / cell)
    row_step = ceil(text_height / (cell * (rows[1] - rows[0])))
    first_area = (rows[0] + rows[starting_depth - 1]) / 2 / height * 100
    return OverviewMap(
        width=round(cell * width, 2),
        grid_line=round(max(_GRID_LINE / cell, _THINNEST_GRID_LINE), 1),
        columns=[
            Label(columns[index], round((index + 0.5) / width * 100, 2))
            for index in range(0, len(columns), column_step)
        ],
        rows=[
            Label(str(index + 1), round(rows[index] / height * 100, 2))
            for index in range(0, len(rows), row_step)
        ],
        starting_areas=[
            Label(area["name"], round(100 - first_area if index else first_area, 2))
            for index, area in enumerate(starting_areas)
        ],
    )


def size_text(grid: str, columns: Sequence[str], rows: Sequence[float]) -> str:
    if grid == "hexes":
        return say("{width}×{depth} hexes", width=len(columns), depth=len(rows))
    return say("{width}×{depth} squares", width=len(columns), depth=len(rows))


class Edge(NamedTuple):
    """A line where one part of the map ends, not counting its flap. In a drawing's units."""

    at: float
    match_marks: list[float]  # where along it the marks are; none unless another part adjoins


class MapPart(NamedTuple):
    """What one sheet shows of the map, with its flaps."""

    number: int  # from 1, in reading order
    column: int  # from 0, as is the row
    row: int
    left: float
    top: float
    width: float
    height: float
    upright_edges: list[Edge]  # the left and the right
    level_edges: list[Edge]  # the top and the bottom
    # The width and height again, in a drawing's units.
    drawn_width: float
    drawn_height: float


class MapSheets(NamedTuple):
    across: int
    down: int
    parts: list[MapPart]
    rim: float  # the inches round a part that its trim marks take
    locator_width: float  # of the small plan that shows where a sheet goes


class _Span(NamedTuple):
    """One of the strips into which a side of the map is cut."""

    start: float
    length: float  # without its flap
    is_first: bool
    is_last: bool

    @property
    def with_flap(self) -> float:
        return self.length + (0 if self.is_last else _FLAP)


def map_sheets(
    width: float, height: float, room_width: float, room_height: float, inch: float, look: Theme
) -> MapSheets:
    """Splits the map at true scale into the fewest sheets. `inch` is a space's printed width."""
    heading = points(look["dense"]) * _SHEET_HEADING
    columns = _spans(width, (room_width - 2 * _MARKS_WIDTH) / inch - _FLAP)
    rows = _spans(height, (room_height - 2 * _MARKS_WIDTH - heading) / inch - _FLAP)
    across, down = len(columns), len(rows)
    parts = [
        MapPart(
            number=row * across + column + 1,
            column=column,
            row=row,
            left=x.start,
            top=y.start,
            width=x.with_flap,
            height=y.with_flap,
            upright_edges=_edges(x, along=y),
            level_edges=_edges(y, along=x),
            drawn_width=round(x.with_flap * _UNITS, 0),
            drawn_height=round(y.with_flap * _UNITS, 0),
        )
        for row, y in enumerate(rows)
        for column, x in enumerate(columns)
    ]
    locator_width = round(_LOCATOR_HEIGHT * across / max(across / 2, down), 1)
    return MapSheets(across, down, parts, _MARKS_WIDTH / inch, locator_width)


def _spans(length: float, longest: float) -> list[_Span]:
    """Cuts a side into the fewest strips, along the grid's lines where that takes no more."""
    longest = floor(longest * 100) / 100
    count = ceil(length / longest)
    each = min(float(ceil(length / count)), longest)
    last = count - 1
    return [
        _Span(n * each, length - n * each if n == last else each, n == 0, n == last)
        for n in range(count)
    ]


def _edges(span: _Span, along: _Span) -> list[Edge]:
    """Gives both ends of a strip. Where a part adjoins, marks are half a space from each corner."""
    marks = [_UNITS // 2, along.length * _UNITS - _UNITS // 2]
    return [
        Edge(0, [] if span.is_first else marks),
        Edge(span.length * _UNITS, [] if span.is_last else marks),
    ]


class CutOutSizes(NamedTuple):
    fills_the_row: bool  # whether it leaves no room for a gap beside it
    emblem: float  # the inches across a footprint's picture or symbol
    symbol: float  # the symbol's font size, in inches


def cut_out_sizes(piece: Data, room_width: float, inch: float) -> CutOutSizes:
    """Measures a blast template or a footprint."""
    emblem = min(piece["width"], piece["height"]) * _EMBLEM_SHARE
    return CutOutSizes(
        fills_the_row=piece["width"] * inch + _CUT_OUT_GAP > room_width,
        emblem=emblem,
        symbol=emblem * _EMBLEM_SHARE / max(len(piece["symbol"]), 1),
    )


class VisibleScenery(NamedTuple):
    spaces: list[Data]
    openings: list[tuple[str, Data]]  # "door" or "window", and its place
    gems: list[Data]


def visible_scenery(
    left: float,
    top: float,
    across: float,
    down: float,
    spaces: Iterable[Data],
    buildings: Iterable[Data],
    gems: Iterable[Data],
) -> VisibleScenery:
    """Picks out what shows in a part of the map, so that a sheet draws nothing else."""

    def within(reach: float, places: Iterable[Data]) -> list[Data]:
        return [
            place
            for place in places
            if left - reach < place["x"] < left + across + reach
            and top - reach < place["y"] < top + down + reach
        ]

    openings = [
        (sort, place)
        for building in buildings
        for sort, key in (("door", "doors"), ("window", "windows"))
        for place in within(_FEATURE_REACH, building[key])
    ]
    return VisibleScenery(within(_SPACE_REACH, spaces), openings, within(_FEATURE_REACH, gems))


def path_point(point: Point) -> str:
    """Writes a place on the map as a drawing's coordinates: (1.5, 2) is `150 200`."""
    return f"{round(point[0] * _UNITS)} {round(point[1] * _UNITS)}"


def outline_path(outlines: Iterable[Sequence[Point]], rounding: float | None = None) -> str:
    """Draws closed shapes. With `rounding`, each corner curves for that share of its two sides."""
    path = []
    for outline in outlines:
        for index, corner in enumerate(outline):
            path.append("L" if index else "M")
            if rounding is None:
                path.append(path_point(corner))
            else:
                start = _between(corner, outline[index - 1], rounding)
                end = _between(corner, outline[(index + 1) % len(outline)], rounding)
                path.append(path_point(start) + _curve(corner, end))
        path.append("z")
    return "".join(path)


def road_path(roads: Iterable[Sequence[Point]]) -> str:
    """Draws roads, cutting each corner wide so that steps from space to space become bends."""
    path = []
    for road in roads:
        if len(road) > 1:
            bends = [_smoothed(*road[index : index + 3]) for index in range(len(road) - 2)]
            path.append(f"M{path_point(road[0])}")
            for bend, following in pairwise([*bends, road[-1]]):
                path.append(_curve(bend, _between(bend, following, 0.5)))
            path.append(f"L{path_point(road[-1])}")
    return "".join(path)


def _curve(control: Point, end: Point) -> str:
    return f"Q{path_point(control)} {path_point(end)}"


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _smoothed(before: Point, point: Point, after: Point) -> Point:
    """Moves a point halfway towards the middle of its two neighbours."""
    return (before[0] + 2 * point[0] + after[0]) / 4, (before[1] + 2 * point[1] + after[1]) / 4


def grid_path(spaces: Iterable[Data], corners: Sequence[Point]) -> str:
    """Draws the border of each space. `corners` are measured from the middle of a space."""
    sides = [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(corners)]
    border = f"m{path_point(corners[0])}{''.join(f'l{path_point(side)}' for side in sides)}z"
    return "".join(f"M{path_point((space['x'], space['y']))}{border}" for space in spaces)


def scatter_path(spaces: Iterable[Data], shapes: Sequence[str], stray: float, drop: float) -> str:
    """Draws one of `shapes` in each space, up to `stray` from its middle.

    A space's three-digit `variant` picks the shape; its tens say how far it strays across, and
    its hundreds how far down. `drop` moves every shape right and down, to make a shadow.
    """

    def strayed(middle: float, digit: int) -> float:
        return middle + stray * (digit / 4.5 - 1) + drop

    path = []
    for space in spaces:
        variant = space["variant"]
        start = strayed(space["x"], variant // 10 % 10), strayed(space["y"], variant // 100)
        path.append(f"M{path_point(start)}{shapes[variant % len(shapes)]}")
    return "".join(path)
