"""Measures a journey's pages for its templates: the route, the charts and the players' blank log.

Lengths are millimetres, and y runs down the page. Paths are the `d` of an SVG path.
"""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from generator.kinds.measuring import Room, even_size
from generator.plain_data import Data
from generator.render.themes import Theme, points

_LINE_HEIGHT_PER_POINT = 0.42

# The route.
_PLACE_WIDTH_PER_POINT = 3.3
_SCENERY_WIDTH = 6.6
_FIRST_SCENERY_OFFSET = 9  # from the middle of a leg, where the icon of its means of travel is
_SCENERY_STAGGER = 1.3
_WAVE_LENGTH = 2

# The charts.
_AXIS_MARGIN = 1  # under the axis
_CHART_MARGINS = 3  # under the axis and over the highest point, together
_PLACE_NAMES_SHARE = 0.2
_SHORT_TRIP_HEIGHT = 36
_LEAST_PROGRESS_HEIGHT = 30
_MOST_PROGRESS_HEIGHT = 90
_NEXT_PAGE_PROGRESS_HEIGHT = 50
_LEAST_MARKED_DAY_WIDTH = 1.2
_ARRIVALS_SHARE = 0.48
_LEAST_ARRIVALS_SPREAD = 9
_DAY_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)

# The players' copy.
_DAYS_PER_BOX = (1, 2, 5, 10, 20, 50, 100)
_MOST_BOXES = 100
_BOXES_IN_A_GROUP = 5
_DATE_LETTERS_PER_LINE = 15


class Batch(NamedTuple):
    """The legs on one row of the route, or the days on one page of the log."""

    before: int  # how many the earlier batches hold
    entries: Sequence[Data]


class RouteStrip(NamedTuple):
    rows: list[Batch]
    leg_percent: float  # of the strip's width
    leg_width: float
    arrivals: list[tuple[int, str]]  # the day's number and date, for each place that is reached


class RouteDrawing(NamedTuple):
    places: list[float]  # the x of each
    scenery: list[tuple[float, float]]  # where each piece stands, from the start of its leg


class PlaceLabel(NamedTuple):
    legs_before: int
    top: float


class ProgressChart(NamedTuple):
    width: float
    height: float
    day_count: int
    labels: list[PlaceLabel]
    label_letters: int  # the most that fit


class DayPoint(NamedTuple):
    status: str
    x: float
    y: float


class ProgressDrawing(NamedTuple):
    area: str
    leg_ends: str
    axis: str
    likely_trip: str  # empty if the forecast has no likely day
    trip: str
    days: list[DayPoint]  # empty if the days are too narrow to mark


class ArrivalsChart(NamedTuple):
    first_day: int
    last_day: int
    width: float


class Bar(NamedTuple):
    day: int
    x: float
    y: float
    width: float
    height: float


class ArrivalsDrawing(NamedTuple):
    bars: list[Bar]
    axis: str
    nine_in_ten: str


class DayMark(NamedTuple):
    day: int
    left_percent: float


class TickBoxes(NamedTuple):
    groups: list[int]  # how many boxes are in each
    days_per_box: int


class BlankLog(NamedTuple):
    pages: list[Batch]
    row_height: float


def route_strip(legs: Sequence[Data], days: Sequence[Data], look: Theme, room: Room) -> RouteStrip:
    """Folds the route into rows of equal length, and finds the day that each place is reached."""
    places = int(room["width"] / points(look["small"]) / _PLACE_WIDTH_PER_POINT)
    rows = _even_batches(legs, most=max(places - 1, 2))
    percent = 100 / (len(rows[0].entries) + 1)
    arrivals = [
        (number, day["label"]) for number, day in enumerate(days, 1) for _ in day["reached"]
    ]
    return RouteStrip(rows, percent, room["width"] * percent / 100, arrivals)


def route_drawing(leg_count: int, leg_width: float) -> RouteDrawing:
    """Positions the places on one row of the route, and the scenery beside each of its legs."""
    pairs = max(int((leg_width / 2 - 7.5) / _SCENERY_WIDTH), 1)
    scenery = [
        (
            leg_width / 2 + side * (_FIRST_SCENERY_OFFSET + _SCENERY_WIDTH * pair),
            -2 - (pair + (side > 0)) % 2 * _SCENERY_STAGGER,
        )
        for pair in range(pairs)
        for side in (-1, 1)
    ]
    return RouteDrawing([leg_width * (place + 0.5) for place in range(leg_count + 1)], scenery)


def wave_path(length: float) -> str:
    """Draws a leg by water as a whole number of waves, from x = 0 to `length`."""
    waves = round(length / _WAVE_LENGTH)
    wave = length / waves
    return f"M0 0q{wave / 2} -1.1 {wave} 0" + f"t{wave:.3f} 0" * (waves - 1)


def progress_chart(
    *,
    legs: Sequence[Data],
    days: Sequence[Data],
    miles: float,
    forecast: Data,
    is_short: bool,
    look: Theme,
    room: Room,
) -> ProgressChart:
    """Sizes the chart of distance by day, and positions the names of places beside it."""
    line = _line_height(look)
    # About what the first page has left, once the title, the route and the forecast are on it.
    spare = room["height"] - 76 - 28 * line - 48 * ((len(legs) - 1) // 5)
    height: float
    if is_short:
        height = _SHORT_TRIP_HEIGHT
    elif spare >= _LEAST_PROGRESS_HEIGHT:
        height = round(min(spare, _MOST_PROGRESS_HEIGHT), 0)
    else:
        height = _NEXT_PAGE_PROGRESS_HEIGHT

    # From the top down, leaving out a name that would touch the one above it.
    labels: list[PlaceLabel] = []
    for count in range(len(legs), -1, -1):
        top = height - _AXIS_MARGIN - _miles_of(legs[:count]) / miles * (height - _CHART_MARGINS)
        if not labels or top - labels[-1].top >= line:
            labels.append(PlaceLabel(count, top))

    names_width = room["width"] * _PLACE_NAMES_SHARE
    return ProgressChart(
        width=room["width"] - names_width,
        height=height,
        day_count=max(len(days), forecast["likely_day"] or 0) + 1,
        labels=labels,
        label_letters=int(names_width / line * 2.1),
    )


def progress_drawing(
    width: float,
    height: float,
    day_count: int,
    *,
    legs: Sequence[Data],
    days: Sequence[Data],
    miles: float,
    forecast: Data,
) -> ProgressDrawing:
    """Plots the distance covered by the end of each day, for this trip and for a likely one."""
    day_width, mile_height = width / day_count, (height - _CHART_MARGINS) / miles
    axis = height - _AXIS_MARGIN
    day_ys = [axis - day["total_miles"] * mile_height for day in days]
    leg_ys = [axis - _miles_of(legs[: index + 1]) * mile_height for index in range(len(legs))]
    trip = "".join(f"L{number * day_width:.2f} {y:.2f}" for number, y in enumerate(day_ys, 1))

    likely_trip = ""
    if forecast["likely_day"]:
        likely_trip = f"M0 {axis}"
        for index, day in enumerate(forecast["likely_leg_days"]):
            likely_trip += f"L{day * day_width:.2f} {leg_ys[index]:.2f}"
            if index + 1 < len(legs):
                likely_trip += f"h{legs[index]['stop'] * day_width:.2f}"

    day_points = [
        DayPoint(day["status"], (index + 0.5) * day_width, day_ys[index])
        for index, day in enumerate(days)
    ]
    return ProgressDrawing(
        area=f"M0 {axis}{trip}V{axis}z",
        leg_ends="".join(f"M0 {y:.2f}H{width}" for y in leg_ys),
        axis=f"M0 {axis}H{width}",
        likely_trip=likely_trip,
        trip=f"M0.3 {axis}{trip}",
        days=day_points if day_width > _LEAST_MARKED_DAY_WIDTH else [],
    )


def _miles_of(legs: Sequence[Data]) -> float:
    return sum(leg["miles"] for leg in legs)


def arrivals_chart(forecast: Data, room: Room) -> ArrivalsChart:
    """Chooses the days that the forecast's bar chart covers, with empty ones on either side."""
    first, last = forecast["arrivals"][0]["day"], forecast["arrivals"][-1]["day"]
    padding = max(1, (_LEAST_ARRIVALS_SPREAD - (last - first)) // 2)
    return ArrivalsChart(max(first - padding, 1), last + padding, room["width"] * _ARRIVALS_SHARE)


def arrivals_drawing(
    first_day: int, last_day: int, width: float, height: float, forecast: Data
) -> ArrivalsDrawing:
    """Plots a bar for the arrivals on each day, and a line after the day that nine in ten make."""
    day_width, axis = width / (last_day - first_day + 1), height - _AXIS_MARGIN
    most_runs = max(arrival["runs"] for arrival in forecast["arrivals"])
    bars = []
    for arrival in forecast["arrivals"]:
        x = (arrival["day"] - first_day + 0.1) * day_width
        bar_height = (height - _CHART_MARGINS) * arrival["runs"] / most_runs
        bars.append(Bar(arrival["day"], x, axis - bar_height, day_width * 0.8, bar_height))
    line_x = (forecast["nine_in_ten_day"] - first_day + 1) * day_width
    return ArrivalsDrawing(bars, axis=f"M0 {axis}H{width}", nine_in_ten=f"M{line_x} 0V{axis}")


def day_marks(first_day: int, last_day: int, width: float, look: Theme) -> list[DayMark]:
    """Chooses the days to number under a chart, at the least round step that keeps them apart."""
    count = last_day - first_day + 1
    least_step = count * _line_height(look) * (0.5 + 0.45 * len(str(last_day))) / width
    step = _round_step(least_step, _DAY_STEPS)
    return [
        DayMark(day, 100 * (day - first_day + 0.5) / count)
        for day in range(first_day, last_day + 1)
        if day % step == 0
    ]


def tick_boxes(days: int) -> TickBoxes:
    """Groups the boxes for ticking off supplies. On a long trip, a box stands for several days."""
    days_per_box = _round_step(days / _MOST_BOXES, _DAYS_PER_BOX)
    full_groups, rest = divmod(ceil(days / days_per_box), _BOXES_IN_A_GROUP)
    return TickBoxes([_BOXES_IN_A_GROUP] * full_groups + ([rest] if rest else []), days_per_box)


def blank_log(days: Sequence[Data], look: Theme, room: Room) -> BlankLog:
    """Shares the days evenly among whole pages, which leaves the most room to write."""
    line = _line_height(look)
    height = room["height"] - points(look["heading"]) * 0.45 - line - 10
    height -= 2 * line * ("sun_text" in days[0])  # for the note that explains it
    date_lines = 2 + max(len(day["label"]) for day in days) // _DATE_LETTERS_PER_LINE
    pages = _even_batches(days, most=max(int(height / (line * date_lines + 2)), 1))
    return BlankLog(pages, row_height=floor(height / len(pages[0].entries) * 10) / 10)


def _line_height(look: Theme) -> float:
    return points(look["small"]) * _LINE_HEIGHT_PER_POINT


def _round_step(least: float, steps: Sequence[int]) -> int:
    """Gives the first of `steps` that is at least `least`, or else the last."""
    return next((step for step in steps if step >= least), steps[-1])


def _even_batches(entries: Sequence[Data], most: int) -> list[Batch]:
    """Splits entries into the fewest batches of up to `most`. Only the last may be shorter."""
    size = even_size(len(entries), most)
    return [Batch(first, entries[first : first + size]) for first in range(0, len(entries), size)]
