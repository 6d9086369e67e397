"""Measures a calendar's pages for its templates: month grids, keys and moons.

Lengths are millimetres. Heights are estimated from the text, so that a page is laid out only
once, and they err on the tall side.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple, TypedDict

from markupsafe import Markup

from generator.kinds.measuring import Room
from generator.language import term
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

# The key under a view. Its first paragraph holds signs, and the rest explain the weather.
_WEATHER_SIGN_LETTERS = 185
_MOON_SIGN_LETTERS = 62
_OTHER_SIGN_LETTERS = 10
_WEATHER_NOTE_LETTERS = 600
_KEY_LETTER_WIDTH = 0.42
_LONG_TITLE_POINTS = 18

# Half the width of the ellipse that bounds a moon's lit part, from new to full. It is the cosine
# of the phase, on a disc of radius 20.
_MOON_BULGES = (20, 17, 12, 6, 0, -6, -12, -17, -20)
_MOON_SHAPES = 16

# A month's grid. A letter's width and a line's height are shares of the type size.
_LETTER_WIDTH = 0.435
_LINE_HEIGHT = 1.13
_WRAPPING_WASTE = 1.15  # a wrapped line breaks between words, so it takes more room
_LETTERS_IN_AN_ICON = 3
_CELL_PADDING = 1.8
_NUMBER_HEIGHT = 1.58  # as a share of a digit's width
_SPACED_MOON_WIDTH = 4.1
_PICTURE_LINE_HEIGHT = 4.2
_LEAST_ROW_HEIGHT = 4.6
_ROW_NAME_WIDTH = 42

# A month's page.
_CAUTION_PER_STEP = 0.08
_NOTES_HEIGHT = 26
_NOTE_LINE_HEIGHT = 7
_LEAST_NOTES_HEIGHT = 13
_LEAST_SPARE_FOR_NOTES = 15


class ReservedHeights(NamedTuple):
    masthead: float
    key: float


class Row(TypedDict):
    """A measured row of a month. It is a dict because a user's `measure` macro makes them too."""

    name: str  # empty for a week; else the name of days that are not the month's own
    cells: list[Data | None]  # each has the day's `number`, `day`, `text` and count of `lines`
    need: float  # the least height that holds its text
    grows: bool  # whether it takes a share of the page's spare height
    is_empty: bool


class MonthGrid(NamedTuple):
    row_heights: list[float]
    has_one_line: (
        bool  # every day's number and pictures fit on one line, or else the moons go below
    )
    weekday_letters: int  # the most that fit above a column


class MonthLayout(NamedTuple):
    setting: str
    rows: list[Row]
    pages: int
    free: float  # the height that a page without the title has for rows


class MonthPage(NamedTuple):
    week_height: float
    note_lines: int


class EventSpan(NamedTuple):
    event: Data
    first: Data
    last: Data


def reserved_heights(
    *, title: str, subtitle: str, moons: Sequence[Data], has_weather: bool, look: Theme, room: Room
) -> ReservedHeights:
    """Estimates the heights of the title block and of the key that explains a view's signs."""
    width = room["width"]
    small, subtitle_size, gap = (
        points(look[key]) * MM_PER_POINT for key in ("small", "subheading", "gap")
    )
    is_long = len(title) > width / 5.5  # as in base.html
    title_size = (_LONG_TITLE_POINTS if is_long else points(look["title"])) * MM_PER_POINT

    def lines(letters: int, size: float, letter_width: float) -> int:
        return ceil(letters * size * letter_width / width)

    title_height = lines(len(title), title_size, 0.68) * title_size * 1.15
    subtitle_height = lines(len(subtitle), subtitle_size, 0.48) * subtitle_size * 1.3

    moon_names = ", ".join(moon["name"] for moon in moons)
    signs = _MOON_SIGN_LETTERS + len(moon_names) if moons else _OTHER_SIGN_LETTERS
    paragraphs = [_WEATHER_SIGN_LETTERS + signs, _WEATHER_NOTE_LETTERS] if has_weather else [signs]
    key_lines = sum(lines(letters, small, _KEY_LETTER_WIDTH) for letters in paragraphs)
    return ReservedHeights(
        masthead=6 + gap + title_height + subtitle_height, key=2.5 + key_lines * small * 1.35
    )


def key_height(html: str, *, look: Theme, room: Room) -> float:
    """Estimates the height of a key that has been written, from its words and pictures."""
    small = points(look["small"]) * MM_PER_POINT
    lines = 0
    for paragraph in str(html).split("</p>"):
        signs = sum(map(paragraph.count, ("<img", "<i ", "<span")))
        letters = len(Markup(paragraph).striptags()) + 2.5 * signs
        lines += ceil(letters * small * _KEY_LETTER_WIDTH / room["width"])
    return 2.5 + lines * small * 1.35


def moon_paths(hemisphere: str) -> list[str]:
    """Gives the SVG path of the lit part of each moon shape, in a box 48 wide. New has none."""
    paths = [""]
    for shape in range(1, _MOON_SHAPES):
        is_waxing = shape <= _MOON_SHAPES // 2
        bulge = _MOON_BULGES[shape if is_waxing else _MOON_SHAPES - shape]
        # The path runs down the rim on the lit side, and back up along an ellipse.
        down = int(is_waxing == (hemisphere == "north"))
        up = down if bulge < 0 else 1 - down
        ellipse = f"A{abs(bulge)} 20 0 0 {up} 24 4" if bulge else ""
        paths.append(f"M24 4A20 20 0 0 {down} 24 44{ellipse}z")
    return paths


def measure_rows(
    month: Data,
    days: Sequence[Data],
    day_lines: Callable[[Data, bool], str],
    *,
    setting: Data,
    type_size: float,
    caution: float,
    cell_width: float,
    room: Room,
    moon_count: int,
    has_weather: bool,
) -> list[Row]:
    """Writes each day's text with the macro `day_lines`, and estimates the height of each row.

    `caution` is 1, or more to allow for text that turns out larger than estimated.
    """
    has_one_line = _first_line_width(month, setting, moon_count, has_weather) <= cell_width
    beside_name = max(room["width"] - _ROW_NAME_WIDTH, room["width"] * 0.6)
    rows = []
    for row in month["rows"]:
        width = beside_name / len(row["cells"]) if row["name"] else cell_width
        letters = (width - _CELL_PADDING) / (type_size * _LETTER_WIDTH * caution)
        head = setting["head"]
        if moon_count and not has_one_line:
            head = _height_with_moons_below(setting, moon_count, has_weather, width)
        cells: list[Data | None] = []
        need, is_empty = _LEAST_ROW_HEIGHT, True
        for cell in row["cells"]:
            day, text, lines = None, "", 0
            if cell and cell["index"] is not None:
                day = days[cell["index"]]
                text = day_lines(day, setting["terse"])
                lines = _wrapped_lines(text, letters)
                need = max(need, (head + 1 + lines * type_size * _LINE_HEIGHT) * caution)
                is_empty = False
            cells.append(cell and {"number": cell["day"], "day": day, "text": text, "lines": lines})
        grows = not is_empty and not row["name"]
        rows.append(Row(name=row["name"], cells=cells, need=need, grows=grows, is_empty=is_empty))
    return rows


def _first_line_width(month: Data, setting: Data, moon_count: int, has_weather: bool) -> float:
    """The width that a month's widest number takes, with a day's pictures beside it."""
    last_day = max(cell["day"] for row in month["rows"] for cell in row["cells"] if cell)
    sky = setting["head"] + 1.1 if has_weather else 0
    number: float = len(str(last_day)) * setting["digit"]
    return number + moon_count * _SPACED_MOON_WIDTH + sky + _CELL_PADDING


def _height_with_moons_below(
    setting: Data, moon_count: int, has_weather: bool, width: float
) -> float:
    """The moons run on under the number, beside the sky if that reaches so far down."""
    number = setting["digit"] * _NUMBER_HEIGHT
    sky = setting["head"] + 1.1 if has_weather and setting["head"] > number else 0
    in_a_line = max((width - _CELL_PADDING - sky) // _SPACED_MOON_WIDTH, 1)
    height: float = number + ceil(moon_count / in_a_line) * _PICTURE_LINE_HEIGHT
    return max(height, setting["head"] if has_weather else 0)


def _wrapped_lines(html: str, letters: float) -> int:
    """Counts the lines that `html` takes in a cell that is `letters` wide."""
    lengths = (
        len(Markup(line).striptags()) + _LETTERS_IN_AN_ICON * line.count("<img")
        for line in str(html).splitlines()
    )
    shares = (length / letters for length in lengths)
    return sum(1 if share <= 1 else ceil(share * _WRAPPING_WASTE) for share in shares)


def month_grid(
    month: Data,
    rows: Sequence[Row],
    *,
    setting: Data,
    week_height: float,
    cell_width: float,
    small: float,
    moon_count: int,
    has_weather: bool,
) -> MonthGrid:
    """Sizes the table of `rows`. `small` is the type size of the weekdays' names."""
    return MonthGrid(
        row_heights=[
            round(max(row["need"], week_height if row["grows"] else 0), 1) for row in rows
        ],
        has_one_line=_first_line_width(month, setting, moon_count, has_weather) <= cell_width,
        weekday_letters=weekday_letters(cell_width, small),
    )


def weekday_letters(cell_width: float, type_size: float) -> int:
    """Counts the letters that fit above a column of a month's grid."""
    return int((cell_width - 1) / (type_size * 0.52))


def month_layout(
    month: Data,
    settings: Mapping[str, Data],
    measure: Callable[[Data, Data, float, list[Row]], object],
    *,
    steps: Iterable[int],
    top: float,
    heading_height: float,
    key_height: float,
    small: float,
    cell_width: float,
    room: Room,
) -> MonthLayout:
    """Chooses the first of `settings` that puts the month on the fewest pages.

    The macro `measure` fills a list with the rows in one setting. `steps` are the fitting steps
    of the month's pages: each time one overflows after all, the month is measured more cautiously.
    `top` is the height that the title takes on the first page.
    """
    caution = 1 + _CAUTION_PER_STEP * sum(steps)
    heading_lines = ceil(
        len(term(month["name"], "month") + month["year"]) * 5 / (room["width"] * 0.6)
    )
    around_rows = heading_height * heading_lines + 2 * small + key_height
    free = room["height"] - 0.5 - around_rows * caution
    layouts = []
    for name, setting in settings.items():
        is_roomy = name == "roomy"
        if is_roomy and cell_width <= 2.8 * setting["size"]:
            continue
        rows: list[Row] = []
        measure(month, setting, caution, rows)
        total = _height_of(rows) + top + (_NOTES_HEIGHT if is_roomy else 0)
        # Pages break between rows, which wastes about half a row on each.
        usable = free if total <= free else max(free - _tallest(rows) / 2, 10)
        layouts.append(MonthLayout(name, rows, ceil(total / usable), free))
        if layouts[-1].pages == 1:
            break
    return min(layouts, key=lambda layout: layout.pages)


def split_rows(rows: Sequence[Row], pages: int, top: float, free: float) -> list[list[Row]]:
    """Shares rows evenly among `pages`, or more if needed. Gives none if a row is too tall."""
    if _tallest(rows) > (free - top) / 2:
        return []
    even_height = (_height_of(rows) + top) / pages
    parts: list[list[Row]] = [[]]
    for row in rows:
        used = _height_of(parts[-1]) + (top if len(parts) == 1 else 0)
        has_its_share = used + row["need"] / 2 > even_height and len(parts) < pages
        if parts[-1] and (has_its_share or used + row["need"] > free):
            parts.append([])
        parts[-1].append(row)
    return parts


def month_page(rows: Sequence[Row], free: float, cell_width: float) -> MonthPage:
    """Shares a page's `free` height among its weeks, and leaves the rest to lines for notes."""
    spare = free - _height_of(rows)
    weeks = sorted((row for row in rows if row["grows"]), key=lambda row: -row["need"])
    for_notes = min(_NOTES_HEIGHT, spare) if spare > _LEAST_SPARE_FOR_NOTES else 0
    shared, sharing = _height_of(weeks) + spare - for_notes, len(weeks)
    # A week that needs more than an equal share keeps its own height.
    for week in weeks:
        if sharing > 1 and week["need"] * sharing > shared:
            shared, sharing = shared - week["need"], sharing - 1
    week_height = min(shared / max(sharing, 1), 1.3 * max(cell_width, 24))
    grown = [week for week in weeks if week["need"] < week_height]
    left = spare - (week_height * len(grown) - _height_of(grown))
    note_lines = int(left // _NOTE_LINE_HEIGHT + 1) if left > _LEAST_NOTES_HEIGHT else 0
    return MonthPage(week_height, note_lines)


def _height_of(rows: Iterable[Row]) -> float:
    return sum(row["need"] for row in rows)


def _tallest(rows: Iterable[Row]) -> float:
    return max(row["need"] for row in rows)


def event_spans(days: Sequence[Data]) -> list[EventSpan]:
    """Lists each event once, with the first and last of the consecutive days that have it."""
    spans = []
    for first, day in enumerate(days):
        for event in day["events"]:
            if first and event in days[first - 1]["events"]:
                continue
            last = first
            while last + 1 < len(days) and event in days[last + 1]["events"]:
                last += 1
            spans.append(EventSpan(event, day, days[last]))
    return spans


def days_in(months: Sequence[Data], days: Sequence[Data]) -> list[Data]:
    """Gives those of `days` that these months print."""
    return [days[cell["index"]] for cell in printed_cells(months)]


def printed_cells(months: Sequence[Data]) -> list[Data]:
    cells = (cell for month in months for row in month["rows"] for cell in row["cells"])
    return [cell for cell in cells if cell and cell["index"] is not None]
