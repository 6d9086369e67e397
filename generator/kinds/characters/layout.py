"""Measures character sheets for their templates.

Lengths are in millimetres, and font sizes in points.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.plain_data import Data
from generator.render.themes import Theme, points


class _Spacing(NamedTuple):
    side_share: float  # of the sheet's width, for the side column
    gap: float  # between the columns
    line: float
    emblem_gap: float
    portrait_shape: float  # its height for each millimetre of its width
    title_share: float  # of the theme's title size, for the largest name


_ROOMY = _Spacing(
    side_share=0.3, gap=6, line=6.5, emblem_gap=2.6, portrait_shape=1.2, title_share=1
)
_NARROW = _Spacing(
    side_share=0.33, gap=4, line=5.2, emblem_gap=1.6, portrait_shape=0.95, title_share=0.76
)
_NARROWEST_ROOMY = 150
_USUAL_SMALL_TEXT = 9  # the font size that the lengths here were chosen for
_EMBLEMS, _LARGEST_EMBLEM = 5, 26
_PORTRAIT_SHARE = 0.22  # the most that the portrait takes of the page's height
_CLOSE_PORTRAIT = 0.7  # the share of its height that it keeps in a column with no room to spare
_MOST_GEAR_APART = 4

_LEVEL_BOX = 15  # the width that the level takes from the name's line
# The letters times the font size that fit in a millimetre, as plain text and in a form field.
_NAME_DENSITY, _FIELD_DENSITY = 3.9, 3.4
_LAST_FIELD_LETTER = "ž"  # a form field's one font ends with the Latin letters

_NARROWEST_PARTY_PAGE = 17  # millimetres for each point of the small text
_TITLE_LETTER = 5.5  # the width of a letter of the title
_NOTE_LINE = 6

# How far the arch's two edges are inside the portrait's box.
_OUTER_ARCH, _INNER_ARCH = 0.4, 2.2


class SheetSizes(NamedTuple):
    width: float
    letter: float  # how many times larger than usual the theme's text is
    narrow: bool  # whether the sheet is set closer, with shorter wording
    side: float  # the width of the side column
    gap: float  # between the columns
    main: float  # the width of the main column
    line: float  # the height of a line to write on
    emblem: float  # the width and height of a score's emblem
    portrait: float  # the portrait's height
    lines_to_a_page: int


def sheet_sizes(
    room_width: float, room_height: float, margin: float, half_size: bool, look: Theme
) -> SheetSizes:
    """Works out the sizes on a sheet from the room inside the page's margins and the theme."""
    width = (room_width - 2 * margin) / 2 if half_size else room_width
    letter = points(look["small"]) / _USUAL_SMALL_TEXT
    narrow = width < _NARROWEST_ROOMY
    spacing = _NARROW if narrow else _ROOMY
    side = width * spacing.side_share
    main = width - side - spacing.gap
    line = spacing.line * letter
    return SheetSizes(
        width=width,
        letter=letter,
        narrow=narrow,
        side=side,
        gap=spacing.gap,
        main=main,
        line=line,
        emblem=min(main / _EMBLEMS - spacing.emblem_gap, _LARGEST_EMBLEM),
        portrait=min(side * spacing.portrait_shape, room_height * _PORTRAIT_SHARE),
        lines_to_a_page=int(room_height / line),
    )


class NameLine(NamedTuple):
    font_size: float
    fits_a_field: bool  # a form field has one line and one font


def name_line(name: str, main_width: float, narrow: bool, look: Theme) -> NameLine:
    """Sets a name as large as its line allows, between the sizes of a heading and a title."""
    width = main_width - _LEVEL_BOX
    smallest = points(look["heading"])
    largest = points(look["title"]) * (_NARROW if narrow else _ROOMY).title_share
    filling_the_line = width * _NAME_DENSITY / max(len(name), 1)
    is_short = len(name) * smallest < width * _FIELD_DENSITY
    return NameLine(
        font_size=round(max(min(filling_the_line, largest), smallest), 1),
        fits_a_field=is_short and all(letter <= _LAST_FIELD_LETTER for letter in name),
    )


class SideColumn(NamedTuple):
    portrait: float  # its height
    gear_together: list[Data]  # run together in one paragraph
    gear_apart: list[Data]  # each on a line of its own


def side_column(gear: Sequence[Data], spare: bool, portrait: float, narrow: bool) -> SideColumn:
    """Sizes the portrait, and arranges the gear that is not bulky.

    With room to `spare` on a wide sheet, a few things besides the everyday kit get a line each.
    """
    height = round(portrait * (1 if spare else _CLOSE_PORTRAIT), 1)
    kit = [item for item in gear if item["kit"] and not item["bulky"]]
    others = [item for item in gear if not item["kit"] and not item["bulky"]]
    if spare and not narrow and len(others) <= _MOST_GEAR_APART:
        return SideColumn(height, kit, others)
    return SideColumn(height, others + kit, [])


class PortraitFrame(NamedTuple):
    width: float
    height: float
    outer_arch: str  # SVG path data, as is the next
    inner_arch: str


def portrait_frame(width: float, height: float) -> PortraitFrame:
    """Draws the two edges of a pointed arch that fills a box."""
    rise = round(width * 0.3, 1)  # from where the curves begin to the point
    width, height = round(width, 1), round(height, 1)

    def arch(inset: float) -> str:
        left, right, bottom = inset, width - inset, height - inset
        curve_start = rise + inset / 2
        # The heights of each curve's control points: at the side, and near the point.
        at_side, near_point = rise * 0.3 + inset, rise * 0.42 + inset
        return (
            f"M{left} {bottom}V{curve_start}"
            f"C{left} {at_side} {width * 0.36} {near_point} {width / 2} {inset * 1.25}"
            f"C{width * 0.64} {near_point} {right} {at_side} {right} {curve_start}"
            f"V{bottom}z"
        )

    return PortraitFrame(width, height, arch(_OUTER_ARCH), arch(_INNER_ARCH))


class FeatureEntry(NamedTuple):
    feature: Data
    times: int  # how often it was taken
    fields: list[str]  # those printed under it, as are the Gifts
    gifts: list[Data]


def feature_entries(who: Data) -> list[FeatureEntry]:
    """Lists each of a character's Features once, with what is printed under it.

    Fields and Gifts go under the first Feature that grants any, or else under the last.
    """
    times = Counter(feature["name"] for feature in who["features"])
    features = list({feature["name"]: feature for feature in who["features"]}.values())

    def under(feature: Data, grant: str) -> list[Any]:
        giver = next((each for each in features if grant in each["grants"]), features[-1])
        return list(who[grant]) if feature is giver else []

    return [
        FeatureEntry(each, times[each["name"]], under(each, "fields"), under(each, "gifts"))
        for each in features
    ]


class PartyPage(NamedTuple):
    narrow: bool  # too narrow for the Wounds column, or for two tables side by side
    long_title: bool
    note_lines: int  # enough to fill the page, which drops those that do not fit


def party_page(title: str, room_width: float, room_height: float, look: Theme) -> PartyPage:
    """Measures the referee's page."""
    return PartyPage(
        narrow=room_width / points(look["small"]) < _NARROWEST_PARTY_PAGE,
        long_title=len(title) > room_width / _TITLE_LETTER,
        note_lines=int(room_height / _NOTE_LINE),
    )


def shows_a_default(party: Data, characters: Sequence[Data]) -> bool:
    """Whether anything on the referee's page carries the mark of a dicepress default."""
    return not party["order_is_stated"] or any(
        who["pets"] or "†" in "".join(who["working"]) for who in characters
    )
