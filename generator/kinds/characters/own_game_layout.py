"""Arranges the sheet of a user's game from what its recipe has. Lengths are in millimetres."""

from collections.abc import Sequence
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from generator.kinds.characters.fitting import WITH_RULES, Fit, Leaf, Setting, on_pages
from generator.kinds.characters.layout import SheetSizes
from generator.kinds.characters.own_game import is_count
from generator.kinds.measuring import even_size, text_width
from generator.language import say
from generator.plain_data import Data
from generator.render.themes import Theme, points
from generator.units.unit import LEVEL

_MOST_IN_A_ROW = 6
_LARGEST_EMBLEMS = (26, 19, 15)  # with one row of stats, with two, and with more
_NARROW_SHARE = 0.68  # of those, on a small sheet
_EMBLEM_GAP = 2.4
_FIGURE_SHARE = 1.02  # points of type for each millimetre of the emblem
_FIGURE_ROOM = 0.66  # of the emblem's width
_DISPLAY_WIDTH = 1.45  # how much wider the display font is than the one that is measured
_LABEL_PADDING = 1.5
_LONGEST_CALLING = 32  # letters
_PAIRED_VALUE = 0.47  # of the column, which a label with its value may take beside another
_MOST_BLANK_TABLES = 4
# What the columns of a table of gear would like of its width.
_NAMES_SHARE, _WORDS_SHARE, _FIGURES_SHARE = 0.29, 0.45, 0.15
_CELL_PADDING = 3


def own_setting(number: int, has_rules: bool, fit: Fit) -> Setting:
    """Gives the setting that a main column has reached: closer, then without the rules of play."""
    settings = [*WITH_RULES] if has_rules else []
    settings += [Setting("roomy", 1, "none"), Setting("close", 0, "none")]
    settings.append(Setting("runs-on", 1, "full" if has_rules else "none"))
    return settings[fit(f"main-{number}", len(settings) - 1)]


def own_leaves(
    characters: Sequence[Data], blank: int, half_size: bool, has_rules: bool, fit: Fit
) -> list[list[Leaf]]:
    """Lists the leaves on each page. Sheets with no room for the rules share them at the end."""
    people = enumerate([*characters, *[None] * blank], start=1)
    leaves = [Leaf("sheet", who, number) for number, who in people]
    if has_rules and any(own_setting(it.number, True, fit).rules == "none" for it in leaves):
        leaves.append(Leaf("rules", None, 0))
    return on_pages(leaves, half_size)


class Emblem(NamedTuple):
    stat: Data
    shape: str  # in parts/characters/art.html
    font_size: float
    has_box: bool  # to keep the current value in


class StatRows(NamedTuple):
    rows: list[list[Emblem]]
    across: int
    emblem: float  # its width and height
    has_display_labels: bool  # or else they are small, to fit


def stat_rows(who: Data | None, game: Data, sizes: SheetSizes, look: Theme) -> StatRows:
    """Shares the stats, but for the level, evenly among the fewest rows in which they have room."""
    own = {stat["key"]: stat for stat in who["stats"]} if who else {}
    stats = [
        stat | own.get(stat["key"], {"text": "", "current": None})
        for stat in game["stats"]
        if stat["key"] != LEVEL
    ]
    if not stats:
        return StatRows([], 1, 0, False)
    small, large = points(look["small"]), points(look["subheading"])
    words = [word for stat in stats for word in stat["label"].split()]
    widest = max((text_width(word, small) for word in words), default=0) + _LABEL_PADDING
    across = _across(stats, max(min(_MOST_IN_A_ROW, int(sizes.main // widest)), 1))
    starts = range(0, len(stats), across)
    largest = _LARGEST_EMBLEMS[min(len(starts), len(_LARGEST_EMBLEMS)) - 1]
    size = min(sizes.main / across - _EMBLEM_GAP, largest * (_NARROW_SHARE if sizes.narrow else 1))
    emblems = [_emblem(stat, size, small) for stat in stats]
    labels = max(text_width(stat["label"], small if sizes.narrow else large) for stat in stats)
    return StatRows(
        rows=[emblems[start : start + across] for start in starts],
        across=across,
        emblem=round(size, 2),
        has_display_labels=labels * _DISPLAY_WIDTH + _LABEL_PADDING <= sizes.main / across,
    )


def _across(stats: list[Data], most: int) -> int:
    """If the first stats are rolled alike, they get a row to themselves where that adds no row."""
    even = even_size(len(stats), most)
    alike = len([*takewhile(lambda stat: stat["roll"] == stats[0]["roll"], stats)])
    is_no_taller = ceil(len(stats) / alike) == ceil(len(stats) / even)
    return alike if alike <= most and is_no_taller else even


def _emblem(stat: Data, size: float, smallest: float) -> Emblem:
    shape = {"heart": "hp", "shield": "armour"}.get(stat["icon"], "score")
    if not stat["icon"] and stat["key"] in ("hp", "armour", "armor", "ac"):
        shape = "hp" if stat["key"] == "hp" else "armour"
    filling = size * _FIGURE_ROOM / max(text_width(stat["text"], 1), 0.01)
    font_size = round(max(min(size * _FIGURE_SHARE, filling), smallest), 1)
    is_fixed = stat["formula"] or stat["signed"]  # play does not wear a bonus down
    has_box = stat["track"] or not is_fixed or stat["current"] is not None
    return Emblem(stat, shape, font_size, has_box)


class SheetParts(NamedTuple):
    calling: str  # the first value, if it reads like a trade
    level: str | None
    counters: list[Data]  # values that are numbers, with a box for the new one
    value_rows: list[list[Data]]  # the others, in pairs where both are short
    tables: list[Data]
    slots: list[Data]
    lines: list[Data]  # but for the notes, which fill the page
    notes: list[str]


def sheet_parts(
    who: Data | None, blank: Data, game: Data, sizes: SheetSizes, look: Theme
) -> SheetParts:
    """Sorts what a character has, or what a blank sheet has room for, into the sheet's parts."""
    values = who["values"] if who else [{"label": it, "text": ""} for it in blank["values"]]
    counters = [
        each
        for each in values
        if is_count(each["text"]) or (not each["text"] and each["label"] in blank["counters"])
    ]
    others = [each for each in values if each not in counters]
    calling = others[0]["text"] if others else ""
    levels = [stat.get("text", "") for stat in (who or game)["stats"] if stat["key"] == LEVEL]
    lines = (who or blank)["lines"]
    notes = [each for each in lines if each["label"].capitalize() in ("Notes", say("Notes"))]
    return SheetParts(
        calling=calling if len(calling) <= _LONGEST_CALLING and calling[:1].isupper() else "",
        level=levels[0] if levels else None,
        counters=counters,
        value_rows=_paired(others, sizes.main * _PAIRED_VALUE, points(look["dense"])),
        tables=_tables(who["profiles"] if who else [], blank["profiles"], bool(who)),
        slots=(who or blank)["slots"],
        lines=[each for each in lines if each not in notes],
        notes=[text for each in notes for text in each["texts"]],
    )


def _paired(values: Sequence[Data], width: float, size: float) -> list[list[Data]]:
    rows: list[list[Data]] = []
    has_room = False
    for value in values:
        is_short = text_width(f"{value['label']}   {value['text']}", size) <= width
        if has_room and is_short:
            rows[-1].append(value)
        else:
            rows.append([value])
        has_room = is_short and len(rows[-1]) == 1
    return rows


def _tables(own: list[Data], games: list[Data], is_someone: bool) -> list[Data]:
    """Everyone gets the game's first table, which is mostly of weapons, to write more in."""
    titles = [table["title"] for table in own]
    wanted = games[: 1 if is_someone else _MOST_BLANK_TABLES]
    return [table for table in wanted if table["title"] not in titles] + own


class GearTable(NamedTuple):
    widths: list[float]  # in percent: of the names, and then of each column
    has_words: list[bool]  # for each column


def gear_table(table: Data, blank: Data, sizes: SheetSizes, look: Theme) -> GearTable:
    """Gives each column of figures room to write in, and columns of words the rest."""
    heading = (table["title"], table["columns"])
    twin = next(it for it in blank["profiles"] if (it["title"], it["columns"]) == heading)
    has_words, needs = twin["has_words"], [sizes.main * _NAMES_SHARE]
    for at, label in enumerate(table["columns"]):
        is_worded = has_words[at]
        texts = [
            *label.split(),
            *(() if is_worded else (row["cells"][at] for row in table["rows"])),
        ]
        widest = (
            max(text_width(text, points(look["text"])) for text in [*texts, ""]) + _CELL_PADDING
        )
        needs.append(max(widest, sizes.main * (_WORDS_SHARE if is_worded else _FIGURES_SHARE)))
    return GearTable([round(100 * need / sum(needs), 1) for need in needs], has_words)
