import pytest

from generator.kinds.journey import layout

LOOK = {"small": "10pt", "heading": "20pt"}
ROOM = {"width": 180, "height": 250}


def test_a_long_route_folds_into_even_rows():
    # Five places fit across, so four legs; five legs are then three and two, not four and one.
    strip = layout.route_strip([{}] * 5, [], LOOK, ROOM)
    assert [(row.before, len(row.entries)) for row in strip.rows] == [(0, 3), (3, 2)]
    assert strip.leg_width == 45


def test_a_place_name_that_would_touch_the_one_above_is_left_out():
    chart = layout.progress_chart(
        legs=[{"miles": 50}, {"miles": 49}, {"miles": 1}],
        days=[{}] * 5,
        miles=100,
        forecast={"likely_day": 8},
        is_short=True,
        look=LOOK,
        room=ROOM,
    )
    assert [label.legs_before for label in chart.labels] == [3, 1, 0]
    assert chart.day_count == 9


def test_a_likely_trip_runs_level_during_a_stop():
    # A day is 10 wide and a mile is 1 high, above an axis at 32.
    drawing = layout.progress_drawing(
        100,
        33,
        10,
        legs=[{"miles": 10, "stop": 2}, {"miles": 20, "stop": 5}],
        days=[],
        miles=30,
        forecast={"likely_day": 7, "likely_leg_days": [1, 7]},
    )
    assert drawing.likely_trip == "M0 32L10.00 22.00h20.00L70.00 2.00"


def test_day_marks_thin_out_to_a_round_step():
    assert [mark.day for mark in layout.day_marks(1, 5, 100, LOOK)] == [1, 2, 3, 4, 5]
    assert [mark.day for mark in layout.day_marks(1, 50, 100, LOOK)] == list(range(5, 51, 5))


@pytest.mark.parametrize(
    ("days", "groups", "days_per_box"),
    [(7, [5, 2], 1), (100, [5] * 20, 1), (101, [5] * 10 + [1], 2)],
)
def test_there_are_at_most_a_hundred_tick_boxes(days, groups, days_per_box):
    assert layout.tick_boxes(days) == (groups, days_per_box)


def test_the_blank_log_fills_whole_pages_evenly():
    log = layout.blank_log([{"label": "1 May"}] * 30, LOOK, ROOM)
    assert [len(page.entries) for page in log.pages] == [15, 15]
    assert 0.85 * ROOM["height"] < 15 * log.row_height < ROOM["height"]
