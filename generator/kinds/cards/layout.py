"""Measures the parts of a card, and the footer of a sheet, for their templates.

Lengths are in millimetres, and type sizes in points. `scale` is the card's size against a poker
card's. Text is not laid out here, so its width is estimated from its length.
"""

from collections.abc import Mapping, Sequence
from math import floor
from textwrap import wrap
from typing import NamedTuple

from generator.kinds.cards.unit_parts import Table, unit_tables
from generator.kinds.measuring import even_size, text_width
from generator.plain_data import Data
from generator.render.themes import Theme, points

Lengths = Mapping[str, float]

# These are for a poker card, and grow with `scale`.
_HEAD_HEIGHT = 8.2
_BADGE_WIDTH = 8
_POINTS_DIGIT = 2.7
_LEAST_POINTS_WIDTH = 9
_LARGEST_NAME = 14
_LEAST_STAT_WIDTH = 9
_LARGEST_FIGURE = 21
_ICON, _CROWDED_ICON = 4.6, 3.4
_LARGEST_BACK_TITLE = 19

# A line of text fits a width at a type size of: one of these × the width ÷ its length.
_NAME_FIT = 4.15
_FIGURE_FIT = 5.2
_BACK_TITLE_FIT = 3.7
_SIGN_FIT = 1.55

_LEAST_ONE_LINE_NAME = 8.5
_LARGEST_WRAPPED_NAME = 9
_NAME_LINE = 0.37  # the height of a line, for each point of its size
_LABEL_LETTER = 0.16  # the width of a letter, for each point of its size
_MOST_STATS_IN_A_BAR = 6
_LONGEST_FIGURE = 12  # letters
_TEXT_MARGINS = 9
_CROWDED_BAR = 5  # stats
_BAR_BORDER = 0.3
_STAT_PADDING = 1.2
_SHORTEST_HALVED = 4  # letters in a figure
_WIDE_LETTERS = "MWmw%@"
_FIRST_WIDE_SCRIPT = "\u2e80"  # Chinese, Japanese and Korean, and then emoji
_LARGEST_BOX, _SMALLEST_BOX = 4.2, 2.9
_MOST_BOXES_IN_A_ROW, _FEWEST_BOXES_IN_A_ROW = 10, 5
_FIRST_SYMBOL = "\u2000"  # the characters before this one count as letters

_FOOTER_END = 10  # from each end of the footer to the paper's edge
_FOOTER_HEIGHT = 3.4
_FOOTER_LETTER = 1.5
_ROOMY_MARGIN = 12.5
_NEAREST_FOOTER, _FARTHEST_FOOTER = 2.7, 10  # from the paper's edge
_FOOTER_TO_CARDS = 7.3  # from its outer side
_SHEET_NUMBER_LETTERS = 16


class Head(NamedTuple):
    points_width: float
    name_size: float
    name_padding: float  # above the name, to centre it


def head(
    name: str,
    cost: str,
    has_badge: bool,
    card_width: float,
    scale: float,
    look: Theme,
    currency: str = "",
) -> Head:
    """Fits a name beside its badge and its `cost`, which is empty if the card shows none."""
    points_width = max(len(cost) * _POINTS_DIGIT + 1, _LEAST_POINTS_WIDTH) * scale
    points_width = max(points_width, text_width(currency, points(look["tiny"])) + 1)
    room = card_width - 8 - (points_width + 1 if cost else 0)
    room -= _BADGE_WIDTH * scale if has_badge else 0
    # On one line while that is legible, and then on as few as it needs.
    one_line = room * _NAME_FIT / len(name)
    if one_line >= _LEAST_ONE_LINE_NAME:
        lines, size = 1, min(one_line, _LARGEST_NAME * scale)
    else:
        lines, size = 2, max(min(one_line * 1.7, _LARGEST_WRAPPED_NAME), points(look["tiny"]))
    padding = max((_HEAD_HEIGHT * scale - size * _NAME_LINE * lines) / 2 - 0.2, 0.4)
    return Head(points_width, round(size, 1), round(padding, 2))


class Sign(NamedTuple):
    size: float
    has_letters: bool  # and not only symbols


def sign(text: str, side: float, look: Theme) -> Sign:
    """Fits the symbol or the letters that stand in for a picture into a square."""
    letters = sum(character < _FIRST_SYMBOL for character in text)
    size = max(side * _SIGN_FIT / max(letters * 0.62, 1), points(look["tiny"]))
    return Sign(size, letters > 0)


class StatCell(NamedTuple):
    stat: Data
    width: float
    icon_width: float  # 0 if it has no icon, or its figure needs the room
    figure_size: float
    figure: str  # this and the label have a line end wherever they wrap
    label: str


class StatBar(NamedTuple):
    stats: Sequence[Data]
    # These three suit a template that gives all of a bar's stats one width and one size.
    cell_width: float
    icon_width: float
    figure_size: float
    height: float  # at the least
    exact_height: float | None  # with its border; None if a space lets some text wrap
    cells: list[StatCell]


def stat_bars(
    stats: Sequence[Data],
    card_width: float,
    scale: float,
    figure_height: float,
    label_size: float,
    look: Theme,
    extra: Data | None = None,
) -> list[StatBar]:
    """Shares stats evenly among the fewest bars in which their labels have room.

    `extra` is a stat that only some cards of the deck have. The bars stand on the card's lower
    edge, so it joins the first of them or goes above it, and the others keep their height.
    """
    bar_width, letter = card_width - 5.6, label_size * _LABEL_LETTER
    words = [word for stat in stats for word in stat["label"].split()]
    label_width = max(map(len, words), default=0) * points(look["small"]) * _LABEL_LETTER + 1
    label_width = max([label_width, *(text_width(word, label_size) + 0.6 for word in words)])
    room_for = int((card_width - 5) / max(_LEAST_STAT_WIDTH * scale, label_width))
    most = max(min(room_for, _MOST_STATS_IN_A_BAR), 1)
    across = even_size(len(stats), most) if stats else most
    rows = [list(stats[start : start + across]) for start in range(0, len(stats), across)]
    if extra:
        first = rows[0] if rows else []
        letters = _label_letters(bar_width / (len(first) + 1), letter)
        if 0 < len(first) < most and all(len(stat["label"]) <= letters for stat in first):
            first.append(extra)
        else:
            rows.insert(0, [extra])
    height = figure_height + label_size * 25.4 / 72 + 1.1
    bars = []
    for number, row in enumerate(rows):
        width = bar_width / len(row)
        icon_width: float = 0
        if any(stat["icon"] for stat in row):
            icon_width = (_ICON if len(row) < _CROWDED_BAR else _CROWDED_ICON) * scale
        sizes = (points(look["tiny"]), _LARGEST_FIGURE * scale)
        may_wrap = any(" " in stat["label"] or " " in stat["text"] for stat in row)
        border = 0 if number else _BAR_BORDER
        bars.append(
            StatBar(
                row,
                cell_width=_inside_rule(width),
                icon_width=icon_width,
                figure_size=min(_figure_size(stat, width - icon_width, sizes) for stat in row),
                height=round(height, 3),
                exact_height=None if may_wrap else round(height + border, 3),
                cells=_stat_cells(row, width, icon_width, letter, sizes),
            )
        )
    return bars


def _stat_cells(
    row: Sequence[Data], even: float, icon_width: float, letter: float, sizes: tuple[float, float]
) -> list[StatCell]:
    """Gives each stat the `even` width, except that a long one takes what the others can spare.

    If it is still too long, it alone is set smaller. `sizes` are the least and the most.
    """
    least, most = sizes
    icons = [icon_width if stat["icon"] else 0 for stat in row]
    # Labels wrap by the even width, so that they have as many lines on every card.
    letters = _label_letters(even, letter)
    labels = [wrap(stat["label"], letters, break_long_words=False) for stat in row]
    wishes = [
        max(icon + _figure_width(stat, most), min(_label_width(lines, letter), even)) - even
        for stat, icon, lines in zip(row, icons, labels, strict=True)
    ]
    wanted = sum(wish for wish in wishes if wish > 0)
    spare = -sum(wish for wish in wishes if wish < 0)
    cells = []
    for stat, icon, lines, wish in zip(row, icons, labels, wishes, strict=True):
        width = even + (wish and wish * min(wanted, spare) / (wanted if wish > 0 else spare))
        is_short = wish <= 0 or icon + _figure_width(stat, max(least, most / 2)) <= width
        shown = icon if is_short else 0
        size = _figure_size(stat, width - shown, sizes)
        fits = len(stat["text"]) < _SHORTEST_HALVED or _figure_width(stat, least) <= width
        figure = stat["text"] if fits else _halved(stat["text"])
        cells.append(StatCell(stat, _inside_rule(width), shown, size, figure, "\n".join(lines)))
    return cells


def _label_width(lines: list[str], letter: float) -> float:
    """A word of wide letters, such as Wounds, needs more than their number suggests."""
    measured = max(text_width(line, letter / _LABEL_LETTER) for line in lines) + 1
    return max(max(map(len, lines)) * letter + 2, measured)


def _halved(text: str) -> str:
    """Breaks a figure over two lines near its middle, before a space or a sign if there is one."""
    middle = len(text) // 2
    cut = next((at for at in (middle, middle - 1, middle + 1) if text[at] in " +-/"), middle)
    return f"{text[:cut].strip()}\n{text[cut:].strip()}"


def _label_letters(width: float, letter: float) -> int:
    return max(int((width - 1) / letter), 1)


def _inside_rule(width: float) -> float:
    """A cell's width without the rule beside it, rounded down so that its bar never overflows."""
    return floor((width - 0.2) * 100) / 100


def _figure_width(stat: Data, size: float) -> float:
    digits = sum(
        2 if each >= _FIRST_WIDE_SCRIPT else 1.5 if each in _WIDE_LETTERS else 1
        for each in stat["text"]
    )
    return digits * size / _FIGURE_FIT + _STAT_PADDING


def _figure_size(stat: Data, width: float, sizes: tuple[float, float]) -> float:
    fitting = (width - _STAT_PADDING) / (_figure_width(stat, 1) - _STAT_PADDING)
    return round(max(min(fitting, sizes[1]), sizes[0]), 1)


def has_stat_bar(card: Data) -> bool:
    """Whether a card's stats suit a bar. Several stat lines, or long words, need a table."""
    lines = [row for profile in card["profiles"] if profile["stats"] for row in profile["rows"]]
    cells = [stat["text"] for stat in card["stats"]] if card["profiles"] else []
    is_short = len(cells) <= _MOST_STATS_IN_A_BAR and all(
        len(it) <= _LONGEST_FIGURE for it in cells
    )
    return len(lines) < 2 and is_short


def card_tables(card: Data, card_width: float, size: float) -> list[Table]:
    tables = unit_tables(card, card_width - _TEXT_MARGINS, size)
    return [table for table in tables if not (table.is_stats and has_stat_bar(card))]


class Ticks(NamedTuple):
    side: float  # of a box
    label_width: float
    rows: list[int]  # the number of boxes in each


def ticks(label: str, count: int, card_width: float, scale: float) -> Ticks:
    """Sets `count` boxes to tick in rows, beside their label."""
    side = max(min(_LARGEST_BOX * scale, _LARGEST_BOX), _SMALLEST_BOX)
    label_width = min((len(label) + 1) * side / 2.1, card_width / 3)
    room_for = int((card_width - 9 - label_width) / side)
    across = max(min(room_for, _MOST_BOXES_IN_A_ROW), _FEWEST_BOXES_IN_A_ROW)
    rows = [min(across, count - start) for start in range(0, count, across)]
    return Ticks(side, round(label_width, 1), rows)


class DeckBack(NamedTuple):
    padding: float  # above the picture
    picture_height: float
    title_size: float


def deck_back(title: str, size: Lengths, scale: float, step: int, look: Theme) -> DeckBack:
    """Fits the picture and the title on the deck's back. Each `step` makes both smaller."""
    picture_height = min(size["width"], size["height"]) * (0.62 - 0.06 * step)
    by_area = 260 * scale / (len(title) + 1) ** 0.5 / 3
    by_longest_word = (size["width"] - 12) * _BACK_TITLE_FIT / max(map(len, title.split()))
    title_size = min(_LARGEST_BACK_TITLE * scale - step, by_area, by_longest_word)
    return DeckBack(
        padding=max((size["height"] - 5 - picture_height) / 2 - 9 - step, 1),
        picture_height=picture_height,
        title_size=round(max(title_size, points(look["tiny"])), 1),
    )


class Footer(NamedTuple):
    is_upright: bool  # or else it is turned, to run up the side
    length: float
    places: list[tuple[float, float]]  # the left and top of its line, and of one that faces it
    # Copies of an earlier `cards/paper.html` cut their text to these lengths.
    letters: int  # that a line holds
    letters_beside_number: int  # that the line with the sheet's number holds
    title_letters: int


def footer(paper_size: Lengths, margins: Lengths) -> Footer:
    """Places a sheet's footer at the bottom, or up the side if only that margin is wide enough."""
    width, height = paper_size["width"], paper_size["height"]
    is_upright = margins["top"] >= min(margins["left"], _ROOMY_MARGIN)
    margin = margins["top" if is_upright else "left"]
    inset = min(max(margin - _FOOTER_TO_CARDS, _NEAREST_FOOTER), _FARTHEST_FOOTER)
    places: list[tuple[float, float]]
    if is_upright:
        places = [(_FOOTER_END, top) for top in (height - inset - _FOOTER_HEIGHT, inset)]
    else:
        places = [(left, height - _FOOTER_END) for left in (width - inset - _FOOTER_HEIGHT, inset)]
    length = (width if is_upright else height) - 2 * _FOOTER_END
    letters = int(length / _FOOTER_LETTER)
    return Footer(
        is_upright,
        length,
        places,
        letters,
        letters_beside_number=letters - _SHEET_NUMBER_LETTERS,
        title_letters=int(letters / 1.5) - 20,  # a title may be all wide letters
    )
