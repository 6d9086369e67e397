"""Measures the year at a glance: small month grids, side by side in bands down the page.

Lengths are millimetres, and type sizes are points.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from generator.engine.almanac import QUARTERS
from generator.kinds.calendar.layout import EventSpan
from generator.kinds.calendar.short_names import short_names
from generator.kinds.measuring import Room, even_size
from generator.language import say, term
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

_GUTTER = 4  # between grids
_BAND_GAP = 2.5
_HEADING_HEIGHT = 11
_CAUTION_PER_STEP = 0.03
_MOST_ACROSS = 8
_MOST_COLUMNS = 30  # a longer week would not fit a phone
_FEWEST_ROWS_IN_A_PART = 7
_SPLIT_PENALTY = 0.75  # a month stays whole unless its parts can be set much larger

# A day's cell. Widths of letters and heights of lines are shares of the type size.
_DIGIT_WIDTH = 0.53
_LETTER_WIDTH = 0.5
_CAPITAL_WIDTH = 0.6
_MOON_WIDTH = 0.9
_LINE_HEIGHT = 1.2
_CELL_PADDING = 0.6
_LEAST_ICON_SIDE = 2.8
_MOST_ICON_SIDE = 9
_MOST_ROW_HEIGHT = 16
_MOST_TYPE_GROWTH = 1.6

# A list of events that takes less of a page than this is not left alone on one.
_LEAST_SHARE_ALONE = 0.35
_SHARE_OF_TWO_PAGES = 0.8


class GridRow(NamedTuple):
    label: str  # the name of days that are not the month's own; it spans the spare columns
    cells: list[Data | None]  # each has the `day`, its `index` and whether it is `numbered`
    moon_marks: int  # the most that any of its days has


class Grid(NamedTuple):
    month: Data
    rows: list[GridRow]
    is_continued: bool


class YearGrids(NamedTuple):
    bands: list[list[Grid]]
    columns: int
    heads: list[str]  # empty if the columns are not weekdays
    short_weekdays: dict[str, str]
    width: float  # of a grid, and of the gap after it, in hundredths of the page's
    gutter: float
    row_height: float
    type_size: float
    icon_side: float
    event_columns: int  # 0 if the list of events is left out
    is_one_page: bool


class MoonMarks(NamedTuple):
    phases: tuple[str, ...]
    letters: dict[str, str]  # by the moon's name; empty if there is only one


def moon_marks(moons: Sequence[Data]) -> MoonMarks:
    """Chooses the phases to mark, which are fewer for many moons, and a letter for each moon."""
    names = [moon["name"] for moon in moons]
    if len(names) <= 1:
        return MoonMarks(QUARTERS, {})
    letters = short_names(names, 1)
    if any(letter.isdigit() for letter in letters.values()):  # it would read as part of the date
        letters = {name: chr(ord("a") + position) for position, name in enumerate(names)}
    return MoonMarks(("new", "full") if len(names) <= 3 else ("full",), letters)


def listed_events(spans: Sequence[EventSpan]) -> list[Data]:
    """Lists events under their `dates`. Those that recur come last, by their rule."""
    times = Counter(tuple(span.event.values()) for span in spans)
    dated, recurring = [], {}
    for event, first, last in spans:
        if "rule" in event and times[key := tuple(event.values())] > 1:
            recurring[key] = {**event, "dates": event["rule"], "recurs": True}
        elif first is last:
            dated.append({**event, "dates": first["label"]})
        elif first["date"]["month"] == last["date"]["month"]:
            days = say("{day}–{date}", day=first["date"]["day"], date=last["label"])
            dated.append({**event, "dates": days})
        else:
            dated.append({**event, "dates": f"{first['label']} – {last['label']}"})
    return [*dated, *recurring.values()]


def year_grids(
    months: Sequence[Data],
    days: Sequence[Data],
    calendar: Data,
    events: Sequence[Data],
    *,
    is_only_view: bool,
    has_weather: bool,
    reserved: float,
    step: int,
    look: Theme,
    room: Room,
) -> YearGrids:
    """Arranges the months with the largest cells that fit one page, or else runs on to more.

    `reserved` is the height of the title and the key. `step` counts the times that the page has
    overflowed after all.
    """
    year = _Year(months, days, calendar, has_weather, look, room)
    free = room["height"] * (1 - _CAUTION_PER_STEP * step) - reserved - _HEADING_HEIGHT
    small = points(look["small"]) * MM_PER_POINT
    event_columns = (3 if room["width"] / small > 50 else 2) if events else 0
    listed = _events_height(events, event_columns, small, room)

    best, is_one_page = year.largest(free - listed), True
    if best is None and events and (grids_alone := year.largest(free)):
        if not is_only_view:  # the other view names the events
            best, event_columns = grids_alone, 0
        elif listed > room["height"] * _LEAST_SHARE_ALONE:
            best, is_one_page = grids_alone, False
    if best is None:
        two_pages = (free + room["height"]) * _SHARE_OF_TWO_PAGES - listed
        best, is_one_page = year.largest(two_pages, tallest=free) or year.shortest(free), False

    type_size, icon_side = year.sizes(best)
    letters = max(int((best.cell_width - _CELL_PADDING) / (year.tiny * _CAPITAL_WIDTH)), 1)
    fits_whole = all(len(term(name, "weekday")) <= letters for name in year.week)
    short = short_names(year.week, letters if fits_whole else min(letters, 3))
    return YearGrids(
        bands=best.bands,
        columns=year.columns,
        heads=[short[name] for name in year.week],
        short_weekdays=short,
        width=100 * best.cell_width * year.columns / room["width"] - 0.01,
        gutter=100 * _GUTTER / room["width"],
        row_height=best.row_height,
        type_size=type_size / MM_PER_POINT,
        icon_side=icon_side,
        event_columns=event_columns,
        is_one_page=is_one_page,
    )


def _events_height(events: Sequence[Data], columns: int, size: float, room: Room) -> float:
    if not events:
        return 0
    letters = (room["width"] / columns - size) / (size * 0.46)
    lines = [ceil((len(event["dates"]) + len(event["name"]) + 3) / letters) for event in events]
    rows = ceil((sum(lines) + (max(lines) - 1) * (columns - 1)) / columns)
    return 3.4 * size + rows * size * 1.45


class _Arrangement(NamedTuple):
    bands: list[list[Grid]]
    cell_width: float
    is_split: bool
    row_height: float = 0


class _Year:
    """A year's rows of days, and the ways to arrange them on a page."""

    def __init__(
        self,
        months: Sequence[Data],
        days: Sequence[Data],
        calendar: Data,
        has_weather: bool,
        look: Theme,
        room: Room,
    ) -> None:
        self.tiny, self._small = (points(look[key]) * MM_PER_POINT for key in ("tiny", "small"))
        self._has_weather = has_weather
        self._width = room["width"]
        marks = moon_marks(calendar["moons"])
        self._mark_width = _MOON_WIDTH + _CAPITAL_WIDTH * bool(marks.letters)
        last_day = max(it["day"] for m in months for row in m["rows"] for it in row["cells"] if it)
        self._number_width = max(len(str(last_day)), 2) * _DIGIT_WIDTH
        # In the narrowest cells, a moon stands under the number.
        self._least_width = (self._number_width + _MOON_WIDTH / 2.7) * self.tiny + _CELL_PADDING

        week, columns = calendar["weekdays"], calendar["columns"]
        # A month's own page wraps a long week, but these small cells may have room for it.
        most_columns = min(_MOST_COLUMNS, self._width / self._least_width)
        self._is_unwrapped = columns < len(week) <= most_columns
        columns = len(week) if self._is_unwrapped else columns
        self.columns: int = columns
        self.week = week * (columns // len(week)) if week and columns % len(week) == 0 else []
        self._months = [(it, list(self._rows(it, days, marks.phases))) for it in months]

    def _rows(self, month: Data, days: Sequence[Data], phases: Sequence[str]) -> Iterator[GridRow]:
        def marks(cell: Data | None) -> int:
            moons = days[cell["index"]]["moons"] if cell and cell["index"] is not None else ()
            return sum(moon["phase"] in phases for moon in moons)

        for name, rows in groupby(month["rows"], key=lambda row: row["name"]):
            run = [cell for row in rows for cell in row["cells"]]
            if not name and self._is_unwrapped:
                run = self._under_weekdays(run, days)
            numbered = not name or any(cell and cell["day"] > 1 for cell in run)
            cells = [cell and {**cell, "numbered": numbered} for cell in run]
            if name and len(cells) <= self.columns // 2:
                yield GridRow(name, cells, max(map(marks, cells)))
                continue
            if name:
                yield GridRow(name, [], 0)
            cells += [None] * (-len(cells) % self.columns)
            for start in range(0, len(cells), self.columns):
                week = cells[start : start + self.columns]
                yield GridRow("", week, max(map(marks, week)))

    def _under_weekdays(self, run: list[Data | None], days: Sequence[Data]) -> list[Data | None]:
        """Indents a run of days that a month's own page wraps. It is empty if none is printed."""
        cells = [cell for cell in run if cell]
        for position, cell in enumerate(cells):
            if cell["index"] is not None:
                weekday = days[cell["index"]]["date"]["weekday"]
                indent = (self.week.index(weekday) - position) % self.columns if weekday else 0
                return [*[None] * indent, *cells]
        return []

    def largest(self, free: float, tallest: float | None = None) -> _Arrangement | None:
        """The arrangement with the largest cells in `free`, of which no band exceeds `tallest`."""
        grown = (self._grown(it, free, tallest or free) for it in self._arrangements())
        return max(filter(None, grown), key=self._score, default=None)

    def shortest(self, tallest: float) -> _Arrangement:
        """The arrangement that takes the fewest pages, for a year too long to be set larger."""
        least = [it._replace(row_height=self._least_height) for it in self._arrangements(tallest)]
        return min(least, key=lambda it: sum(self._band_heights(it)))

    @property
    def _least_height(self) -> float:
        return self.tiny * _LINE_HEIGHT + 0.5 + _LEAST_ICON_SIDE * self._has_weather

    def _arrangements(self, tallest: float | None = None) -> Iterator[_Arrangement]:
        longest = max(len(rows) for _, rows in self._months)
        limits = {max(ceil(longest / parts), _FEWEST_ROWS_IN_A_PART) for parts in range(1, 13)}
        if tallest:
            limits = {max(int(tallest / 2 / self._least_height), 1)}
        for limit in sorted(limits, reverse=True):
            grids = [
                Grid(month, rows[start : start + size], start > 0)
                for month, rows in self._months
                for size in [even_size(len(rows), limit)]
                for start in range(0, len(rows), size)
                if _has_a_printed_day(rows[start : start + size])
            ]
            for across in range(1, min(len(grids), _MOST_ACROSS) + 1):
                cell_width = (self._width - _GUTTER * (across - 1)) / across / self.columns
                if across == 1 or cell_width >= self._least_width:
                    bands = [grids[at : at + across] for at in range(0, len(grids), across)]
                    yield _Arrangement(bands, cell_width, limit < longest)

    def _grown(self, arrangement: _Arrangement, free: float, tallest: float) -> _Arrangement | None:
        """Gives the arrangement with the tallest rows that fit, or None if the lowest do not."""
        most = min(arrangement.cell_width * (1.5 if self._has_weather else 1.1), _MOST_ROW_HEIGHT)
        low, high, fitting = self._least_height, max(most, self._least_height), None
        height = low
        for _ in range(8):  # halving the range, after trying its low end
            tried = arrangement._replace(row_height=height)
            bands = self._band_heights(tried)
            if sum(bands) <= free and max(bands) <= tallest:
                low, fitting = height, tried
            elif fitting is None:
                return None
            else:
                high = height
            height = (low + high) / 2
        return fitting

    def _score(self, arrangement: _Arrangement) -> float:
        """Rates an arrangement by the side of its cells, and by how few gaps it leaves."""
        height = arrangement.row_height / (1.2 if self._has_weather else 0.8)
        shorter, longer = sorted((arrangement.cell_width, height))
        bands = [[len(grid.rows) for grid in band] for band in arrangement.bands]
        filled = sum(map(sum, bands)) / sum(map(max, bands)) / len(bands[0])
        penalty = _SPLIT_PENALTY if arrangement.is_split else 1
        return (shorter - longer / 100) * sqrt(filled) * penalty

    def sizes(self, arrangement: _Arrangement) -> tuple[float, float]:
        """Gives the size of a day's number, in millimetres, and the side of its sky."""
        width, height = arrangement.cell_width - _CELL_PADDING, arrangement.row_height - 0.5
        by_height = height * (0.34 if self._has_weather else 0.62)
        by_width = width / (self._number_width + self._mark_width)
        size = max(min(by_height, by_width, self.tiny * _MOST_TYPE_GROWTH), self.tiny)
        return size, min(height - size * _LINE_HEIGHT, width, _MOST_ICON_SIDE)

    def _band_heights(self, arrangement: _Arrangement) -> list[float]:
        size, icon_side = self.sizes(arrangement)
        width = arrangement.cell_width
        line = (width - _CELL_PADDING) / size + 0.01
        beside_number = max(int((line - self._number_width) / self._mark_width), 0)
        on_a_line = max(int(line / self._mark_width), 1)

        def row_height(row: GridRow) -> float:
            lines = 1 + ceil(max(row.moon_marks - beside_number, 0) / on_a_line)
            need = lines * size * _LINE_HEIGHT + 0.5 + icon_side * self._has_weather
            need = max(need, arrangement.row_height) if row.cells else 0
            if row.label:
                span = width * (self.columns - len(row.cells)) - 1.5
                need = max(need, _text_height(row.label, self.tiny, span) + 0.8)
            return need

        def grid_height(grid: Grid) -> float:
            month = grid.month
            seasons = ", ".join(term(it, "season") for it in month["seasons"])
            about = f" {say('continued')}" if grid.is_continued else ""
            title = f"{term(month['name'], 'month')} {seasons}{about}"
            heads = self.tiny * _LINE_HEIGHT + 1.1 if self.week and month["in_week"] else 0.3
            title_height = _text_height(title, self._small * 1.1, width * self.columns) + 0.8
            return title_height + heads + sum(map(row_height, grid.rows))

        return [max(map(grid_height, band)) + _BAND_GAP for band in arrangement.bands]


def _has_a_printed_day(rows: Sequence[GridRow]) -> bool:
    return any(cell and cell["index"] is not None for row in rows for cell in row.cells)


def _text_height(text: str, size: float, width: float) -> float:
    return ceil(len(text) * size * _LETTER_WIDTH / width) * size * _LINE_HEIGHT
