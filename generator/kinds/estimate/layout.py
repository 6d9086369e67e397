"""Measures an estimate's tables and progress chart, and arranges its drawing.

On the page, lengths are in millimetres and font sizes in points. The drawing has its own units.
"""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from generator.kinds.measuring import even_size
from generator.plain_data import Data
from generator.render.themes import Theme, points

_POINT = 0.353  # in millimetres

_BILL_DIGIT = 0.17  # a digit's width for each point of its font size
_BILL_FIGURES_SHARE = 0.58  # the most of the width that the figures may take from the names
# The digits' worth that the Count column takes, and the words and padding of Work and Ready.
_COUNT_DIGITS, _WEEK_WORDS = 10, 16

_NARROWEST_PAIRED = 15  # millimetres for each point of the tables' text
_MOST_PAIRED_ROWS, _MOST_PAIRED_LETTERS = 10, 299
_HP_BOXES_IN_A_ROW, _MOST_HP_BOXES = 5, 20

_NARROWEST_LEDGER = 15  # millimetres for each point of its text; with less, it loses a column
_LEDGER_SHARES, _NARROW_LEDGER_SHARES = (0.265, 0.45, 0.285), (0.58, 0.42)  # beside the prices
_LEDGER_DIGIT, _LEDGER_TICK = 0.19, 9  # a bold digit for each point; the tick box and the padding
_WHOLE_LEDGER_ROWS = 4

_BOX_DIGIT, _BOX_PADDING = 0.18, 4
_FEWEST_BOX_DIGITS = 3
_FEWEST_BOXES_SHARE = 0.55  # boxes are no wider than if a row had this share of all that fit
_ROW_PERCENT = 99.9  # under 100, so that rounding never wraps a row

_LINE_SPACING = 1.18
_HEADING_ROWS = 3  # a table's heading, column heads and note take about this many rows
_FIXED_HEIGHT, _SUBTITLE_HEIGHT = 103, 6  # the title, sums and signatures, in the usual text
_USUAL_TEXT = 11
_DRAWING_SHAPE = 0.195  # its height for each millimetre of its width
_CHART_HEADING, _CHART_ROW = 23, 10
_NOTE_LINE = 7
_DOWNTIME_FIXED_HEIGHT = 86  # the title, sums and headings, with some to spare
_LEDGER_HEAD_ROWS = 1.5
_RULES_LETTER, _RULES_FILL = 0.17, 0.7  # a letter's width for each point; how full the lines are

_DRAWING_WIDTH, _WIDEST_WORKS = 720, 700
_SHORTEST_MOAT, _LONGEST_MOAT, _MOAT_OVERHANG = 300, 680, 60
_RIPPLE = 16
_ENGINES = ("catapult", "ballista", "cannon")

_STAKE, _MERLON_AND_GAP = 6, 11  # the usual widths along the top of a wooden and a stone wall
_TOOTH_HEIGHT = 6
_COURSE, _WIDTH_PER_STONE = 9, 36


def bill_is_crowded(price: str, weeks: int, room_width: float, look: Theme) -> bool:
    """Whether columns of figures would crowd out the items' names, and must go under them."""
    digits = 2 * len(price) + (2 * len(str(weeks)) + _WEEK_WORDS if weeks else 0) + _COUNT_DIGITS
    return digits * points(look["dense"]) * _BILL_DIGIT > room_width * _BILL_FIGURES_SHARE


class DefenceTables(NamedTuple):
    structures: list[Data]  # those with HP, then those with only Armour
    engines: list[Data]  # one of each sort
    paired: bool  # whether they stand beside the table of crews


def defence_tables(
    items: Sequence[Data], weeks: int, room_width: float, look: Theme
) -> DefenceTables:
    """Chooses the rows of the defence tables, and whether the tables share a row with the crews.

    Tables that are side by side cannot run over a page, so they must be short.
    """
    built = [item for item in items if item["type"] == "structure"]
    structures = [item for item in built if item["hp"]]
    structures += [item for item in built if item["armour"] and not item["hp"]]
    engines: dict[str, Data] = {}
    for item in items:
        if item["shots"]:
            engines.setdefault(item["what"], item)
    paired = (
        weeks > 0
        and room_width / points(look["dense"]) > _NARROWEST_PAIRED
        and 0 < _structure_rows(structures) + len(engines) <= _MOST_PAIRED_ROWS
        and sum(len(item["name"] + item["what"]) for item in structures) <= _MOST_PAIRED_LETTERS
    )
    return DefenceTables(structures, list(engines.values()), paired)


def hp_boxes(item: Data) -> list[int]:
    """Gives the rows of boxes for HP left: a box for each structure, and each length begun."""
    count, across = min(ceil(item["count"]), _MOST_HP_BOXES), _HP_BOXES_IN_A_ROW
    return [min(count - first, across) for first in range(0, count, across)]


def _structure_rows(structures: Sequence[Data]) -> int:
    return sum(len(hp_boxes(item)) for item in structures)


class Ledger(NamedTuple):
    widths: list[float]  # of its columns, which are the same for every character
    is_narrow: bool  # the rolls have no column of their own
    stays_whole: bool


def ledger(character: Data, downtime: Data, room_width: float, look: Theme) -> Ledger:
    """Measures one character's bill for a downtime."""
    size = points(look["dense"])
    longest = max(
        len(priced["price"])
        for each in downtime["characters"]
        for priced in (each, *each["months"])
    )
    prices = longest * size * _LEDGER_DIGIT + _LEDGER_TICK
    is_narrow = room_width / size < _NARROWEST_LEDGER
    shares = _NARROW_LEDGER_SHARES if is_narrow else _LEDGER_SHARES
    widths = [*(share * (room_width - prices) for share in shares), prices]
    rows = len(character["months"] + character["tasks"])
    return Ledger([floor(w * 10) / 10 for w in widths], is_narrow, rows <= _WHOLE_LEDGER_ROWS)


class ProgressChart(NamedTuple):
    rows: list[Sequence[Data]]  # none if nothing takes time to build
    box_percent: float  # a box's share of the row's width


def progress_chart(
    boxes: Sequence[Data], item_count: int, room_width: float, look: Theme
) -> ProgressChart:
    """Splits the weeks' boxes into even rows, in which each box is wide enough for its labels."""
    if not boxes:
        return ProgressChart([], 0)
    # A box is labelled with its week, and perhaps with a range of items such as 10–12.
    digits = max(len(str(boxes[-1]["week"])), 2 * len(str(item_count)) + 1, _FEWEST_BOX_DIGITS)
    narrowest_box = points(look["small"]) * _BOX_DIGIT * digits + _BOX_PADDING
    most_across = max(int(room_width / narrowest_box), 1)
    across = even_size(len(boxes), most_across)
    percent = _ROW_PERCENT / max(across, most_across * _FEWEST_BOXES_SHARE)
    rows = [boxes[first : first + across] for first in range(0, len(boxes), across)]
    return ProgressChart(rows, floor(percent * 100) / 100)


def note_lines(
    bill_rows: int,
    crew_rows: int,
    defences: DefenceTables,
    chart: ProgressChart,
    has_subtitle: bool,
    room_width: float,
    room_height: float,
    look: Theme,
) -> int:
    """Counts the lines to write on that a rough measure says are left on the first page."""
    shots = sum(len(engine["shots"]) for engine in defences.engines)
    defence_rows = _structure_rows(defences.structures) + shots + _HEADING_ROWS
    rows = bill_rows + _HEADING_ROWS
    if defences.paired:
        rows += max(defence_rows, crew_rows + 1)
    else:
        rows += defence_rows + (crew_rows + _HEADING_ROWS if crew_rows else 0)
    fixed = _FIXED_HEIGHT + (_SUBTITLE_HEIGHT if has_subtitle else 0)
    spare = (
        room_height
        - fixed * points(look["text"]) / _USUAL_TEXT
        - room_width * _DRAWING_SHAPE
        - rows * _row_height(look)
        - (_CHART_HEADING + len(chart.rows) * _CHART_ROW if chart.rows else 0)
    )
    return max(int(spare // _NOTE_LINE), 0)


def downtime_note_lines(
    downtime: Data, rules: str, room_width: float, room_height: float, look: Theme
) -> int:
    """Counts the lines to write on that are left under a downtime and the text of its `rules`."""
    rows = 0.0
    for character in downtime["characters"]:
        lines_in_a_row = 2 if ledger(character, downtime, room_width, look).is_narrow else 1
        rows += len(character["months"] + character["tasks"]) * lines_in_a_row + _LEDGER_HEAD_ROWS
    small = points(look["small"])
    rule_lines = ceil(len(rules) * small * _RULES_LETTER / (room_width * _RULES_FILL))
    spare = (
        room_height
        - _DOWNTIME_FIXED_HEIGHT * points(look["text"]) / _USUAL_TEXT
        - room_width * _DRAWING_SHAPE
        - rows * _row_height(look)
        - rule_lines * small * _LINE_SPACING * _POINT
    )
    return max(int(spare // _NOTE_LINE), 0)


def _row_height(look: Theme) -> float:
    return (points(look["dense"]) * _LINE_SPACING + 2 * points(look["row-gap"])) * _POINT


class PlacedPiece(NamedTuple):
    what: str
    wood: bool
    x: float  # its left edge, or its right edge if it is mirrored
    mirrored: bool


class Elevation(NamedTuple):
    pieces: list[PlacedPiece]  # from left to right
    left: float  # where the first one begins
    moat_ripples: int  # the length of a moat in front of them


class _Piece(NamedTuple):
    what: str
    wood: bool
    width: int


def elevation(items: Sequence[Data], pieces: Mapping[str, tuple[int, int]]) -> Elevation:
    """Stands the works in a centred row, adding each piece to the shorter side of the first.

    `pieces` has the width of each thing that can be drawn and the most of it to draw, with those
    nearest the middle first.
    """
    return _centred_row(_pieces_to_draw(items, pieces))


def street(characters: Sequence[Data], widths: Mapping[str, int]) -> Elevation:
    """Stands in a row the places where a party spends its downtime, with the usual few."""
    tasks = {task["type"] for character in characters for task in character["tasks"]}
    lifestyles = {character["lifestyle"] for character in characters}
    is_absent = {
        "manor": "luxury" not in lifestyles,
        "hovel": "squalid" not in lifestyles,
        "study": not tasks - {"level"},
        "target": "level" not in tasks,
        "dog": not any(character["pets"] for character in characters),
    }
    return _centred_row(
        [_Piece(what, False, width) for what, width in widths.items() if not is_absent.get(what)]
    )


def _centred_row(pieces: list[_Piece]) -> Elevation:
    left: list[_Piece] = []
    right: list[_Piece] = []  # it begins with the middle piece
    for piece in pieces:
        if right and _width_of(left) <= _width_of(right[1:]):
            left.insert(0, piece)
        else:
            right.append(piece)
    width = _width_of(left + right)
    x = start = (_DRAWING_WIDTH - width) / 2
    placed = []
    for index, piece in enumerate(left + right):
        mirrored = index < len(left) and piece.what in _ENGINES  # so that it faces outwards
        placed.append(PlacedPiece(piece.what, piece.wood, x + piece.width * mirrored, mirrored))
        x += piece.width
    moat = min(max(width + _MOAT_OVERHANG, _SHORTEST_MOAT), _LONGEST_MOAT)
    return Elevation(placed, start, moat // _RIPPLE)


def _pieces_to_draw(items: Sequence[Data], pieces: Mapping[str, tuple[int, int]]) -> list[_Piece]:
    """Chooses as many pieces as the drawing has room for, in the order of `pieces`."""
    chosen: list[_Piece] = []
    for what, (width, most) in pieces.items():
        wanted = [
            _Piece(what, item["material"] == "wood", width)
            for item in items
            if _drawn_as(item, pieces) == what
            for _ in range(min(ceil(item["count"]), most))
        ]
        for piece in wanted[:most]:
            if _width_of(chosen) + width <= _WIDEST_WORKS:
                chosen.append(piece)
    return chosen


def _drawn_as(item: Data, pieces: Mapping[str, tuple[int, int]]) -> str | None:
    """Names the piece that shows an item. A structure of the user's own is drawn as a building."""
    what: str = item["what"]
    if item["type"] in ("structure", "engine") and what in pieces:
        return what
    return "building" if item["type"] == "structure" and what != "moat" else None


def _width_of(pieces: list[_Piece]) -> int:
    return sum(piece.width for piece in pieces)


class WallFace(NamedTuple):
    outline: str  # SVG path data
    posts: list[float]  # in wood, the x of each joint between stakes
    stones: list[tuple[float, float]]  # in stone, the x and height of each mark of masonry


def wall_face(x: int, width: int, height: int, wood: bool) -> WallFace:
    """Draws a wall that stands on y = 0: pointed stakes in wood, or battlements in stone."""
    tooth = _TOOTH_HEIGHT
    if wood:
        stakes = round(width / _STAKE)
        stake = width / stakes
        top = f"l{stake / 2}-{tooth}l{stake / 2} {tooth}" * stakes
        posts = [x + number * stake for number in range(1, stakes)]
        return WallFace(f"M{x} 0v-{height - tooth}{top}V0z", posts, [])
    merlons = round(width / _MERLON_AND_GAP)
    merlon = width / (2 * merlons - 1)
    top = f"v{tooth}h{merlon}v-{tooth}".join([f"h{merlon}"] * merlons)
    # The multipliers scatter the marks without a roll, and the margins keep them off the edges.
    stones: list[tuple[float, float]] = [
        (x + 3 + (y * 7 + number * 31 + x) % (width - 14), y)
        for y in range(6, height - 16, _COURSE)
        for number in range(round(width / _WIDTH_PER_STONE))
    ]
    return WallFace(f"M{x} 0v-{height}{top}V0z", [], stones)
