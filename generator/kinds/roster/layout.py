"""Measures a roster for its templates: its tables, its counters and its room for notes.

Lengths are in millimetres. Text is not laid out here, so its width is estimated from its length.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.kinds.measuring import Room, even_size
from generator.language import say
from generator.plain_data import Data
from generator.render.themes import Theme, points

_NARROW_PAGE = 150
_CELL_PADDING = 2
_NAME_COLUMNS = 42  # the least for a unit's emblem and name

# These widths are for each point of the type's size.
_HEADING_LETTER = 0.175
_DIGIT = 0.185
_STAT_COLUMN, _NARROW_STAT_COLUMN = 1.05, 0.8
_NARROW_ODDS_PAGE, _ROOMY_ODDS_PAGE = 13.5, 16
_ODDS_LABELS, _NARROW_ODDS_LABELS = 5.2, 2.1
_AGAINST_COLUMN = 1.9
_CHANCE_COLUMN, _ROOMY_CHANCE_COLUMN = 1.05, 1.19
_MATCH_UP_LABELS = 2.6
_FOE_COLUMN = 2.05
_UNIT_COLUMN, _ROOMY_UNIT_COLUMN = 2.3, 3.2

# Rough heights of what a page holds.
_TITLE_AND_NOTES = 110
_SCORE_TRACK = 30
_COUNTERS = 85
_UNIT_OR_ABILITY = 22

# These heights are for each point of the type's size.
_HEADING_AND_NOTES = 4.2
_TABLE_LINE = 0.48

_SPACE = 25.4  # a counter's side, for each space that its unit covers
_COUNTERS_HEADING = 30
_EMBLEM, _LARGE_EMBLEM = 11, 18  # for each space
_COUNTER_LETTERS, _COUNTER_LARGE_LETTERS = 22, 16  # in a line, for each space
_MOST_INITIALS = 10


class ArmyTable(NamedTuple):
    stat_widths: list[float]  # empty if columns of stats would crowd the names out
    cost_width: float


def army_table(
    units: Sequence[Data], stats: Sequence[Data], width: float, look: Theme
) -> ArmyTable:
    """Makes each column wide enough for its heading's longest word and its longest figure."""
    letter, digit = points(look["small"]) * _HEADING_LETTER, points(look["heading"]) * _DIGIT
    least = points(look["dense"]) * (_STAT_COLUMN if width > _NARROW_PAGE else _NARROW_STAT_COLUMN)

    def column(letters: int, digits: int) -> float:
        return max(least, letters * letter + _CELL_PADDING, digits * digit + _CELL_PADDING)

    widths = [
        column(
            max(map(len, stat["label"].split())),
            max((len(unit["stats"][index]["text"]) for unit in units if unit["stats"]), default=1),
        )
        for index, stat in enumerate(stats)
    ]
    headings = (say("Total"), say("Cost"), say("Pts [heading]"), say("Pool"))
    cost_width = column(max(map(len, headings)), len(str(max(unit["total"] for unit in units))))
    stats_fit = sum(widths) + 2 * cost_width + _NAME_COLUMNS < width
    return ArmyTable([round(each, 1) for each in widths] if stats_fit else [], round(cost_width, 1))


class OddsTables(NamedTuple):
    spans: list[tuple[int, int]]  # for each table, the start and end of its share of the columns
    is_narrow: bool  # the attacker needs a line of its own, in place of a column
    is_roomy: bool
    against_width: float
    chance_width: float


def odds_tables(defenses: int, width: float, look: Theme) -> OddsTables:
    """Shares a column for each Def among as few tables as fit the page."""
    size, small = points(look["dense"]), points(look["small"])
    is_narrow, is_roomy = width < size * _NARROW_ODDS_PAGE, width > size * _ROOMY_ODDS_PAGE
    labels = size * (_NARROW_ODDS_LABELS if is_narrow else _ODDS_LABELS)
    return OddsTables(
        _even_spans(defenses, most=int((width - labels) / (small * _CHANCE_COLUMN))),
        is_narrow,
        is_roomy,
        against_width=round(size * _AGAINST_COLUMN, 1),
        chance_width=round(small * (_ROOMY_CHANCE_COLUMN if is_roomy else _CHANCE_COLUMN), 1),
    )


class MatchUpTables(NamedTuple):
    spans: list[tuple[int, int]]  # for each table, the start and end of its share of the columns
    unit_width: float


def match_up_tables(foes: int, width: float, look: Theme) -> MatchUpTables:
    """Shares a column for each foe among as few tables as fit the page."""
    size = points(look["dense"])
    most = max(int((width - size * _MATCH_UP_LABELS) / (size * _FOE_COLUMN)), 1)
    spans = _even_spans(foes, most)
    is_full = spans[0] == (0, most)
    return MatchUpTables(spans, round(size * (_UNIT_COLUMN if is_full else _ROOMY_UNIT_COLUMN), 1))


def _even_spans(columns: int, most: int) -> list[tuple[int, int]]:
    """Cuts columns into the fewest spans of at most `most`. Only the last may be shorter."""
    across = even_size(columns, most)
    return [(start, min(start + across, columns)) for start in range(0, columns, across)]


def stays_whole(lines: int, room: Room, look: Theme) -> bool:
    """Whether a part whose tables have so many lines is likely to fit one page.

    It then moves to the next page whole, where its last few lines would leave that nearly empty.
    """
    return (_HEADING_AND_NOTES + _TABLE_LINE * lines) * points(look["dense"]) < room["height"]


def has_room_for_notes(entries: int, tracks: int, has_counters: bool, height: float) -> bool:
    """Whether a page with `entries` units and abilities is likely to have room left to write."""
    spare = height - _TITLE_AND_NOTES - _SCORE_TRACK * tracks - _COUNTERS * has_counters
    return entries < spare / _UNIT_OR_ABILITY


class Counter(NamedTuple):
    across: int  # the size of one face, in inches
    down: int
    emblem_size: int
    name: str  # the initials, if the name is too long
    is_long_name: bool  # it needs smaller type
    letters: int  # that a line holds


def counter(unit: Data, room: Room) -> Counter:
    """Sizes a unit's counter. A large unit's covers its footprint, where the paper allows."""
    across, down = (unit["size"]["width"], unit["size"]["depth"]) if unit["size"] else (1, 1)
    both_faces = across * (2 * _SPACE)
    if both_faces + 3 >= room["width"] or down * _SPACE + _COUNTERS_HEADING >= room["height"]:
        across, down = 1, 1
    shorter = min(across, down)
    name, letters = unit["name"], _COUNTER_LETTERS * across
    if len(name) > letters:
        name = "".join(word[0] for word in name.split()).upper()[:_MOST_INITIALS]
    emblem_size = shorter * (_EMBLEM if shorter == 1 else _LARGE_EMBLEM)
    is_long_name = len(name) > _COUNTER_LARGE_LETTERS * across
    return Counter(across, down, emblem_size, name, is_long_name, letters)
