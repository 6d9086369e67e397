import pytest

from generator.kinds.calendar import layout

ROOM = {"width": 180, "height": 250}


def weeks(*needs):
    return [{"need": need, "grows": True} for need in needs]


def needs_by_page(parts):
    return [[row["need"] for row in part] for part in parts]


def chosen_layout(heights, cell_width=25):
    """Lays out a month of five equal weeks, whose height in each setting is given."""
    settings = {name: {"size": 8, "height": height} for name, height in heights.items()}
    return layout.month_layout(
        {"name": "May", "year": "1"},
        settings,
        lambda month, setting, caution, rows: rows.extend(weeks(*[setting["height"]] * 5)),
        steps=[],
        top=0,
        heading_height=20,
        key_height=29.5,  # which leaves 200 for the weeks
        small=0,
        cell_width=cell_width,
        room=ROOM,
    )


@pytest.mark.parametrize(
    ("heights", "setting", "pages"),
    [
        ({"roomy": 30, "medium": 20, "close": 10}, "roomy", 1),
        ({"roomy": 39, "medium": 38, "close": 10}, "medium", 1),  # roomy must leave room for notes
        ({"roomy": 90, "medium": 50, "close": 45}, "medium", 2),
    ],
)
def test_a_month_takes_the_roomiest_setting_with_the_fewest_pages(heights, setting, pages):
    chosen = chosen_layout(heights)
    assert (chosen.setting, chosen.pages) == (setting, pages)


def test_narrow_cells_are_never_roomy():
    assert chosen_layout({"roomy": 10, "medium": 10}, cell_width=15).setting == "medium"


def test_rows_are_shared_evenly_and_the_title_counts():
    rows = weeks(*[40] * 6)
    assert needs_by_page(layout.split_rows(rows, 2, top=0, free=200)) == [[40] * 3, [40] * 3]
    assert needs_by_page(layout.split_rows(rows, 2, top=80, free=200)) == [[40] * 2, [40] * 4]


def test_rows_are_not_split_if_one_is_over_half_a_page():
    assert layout.split_rows(weeks(101, 60, 60), 2, top=0, free=200) == []


def test_a_tall_week_keeps_its_height_and_the_others_share_the_rest():
    page = layout.month_page(weeks(50, 20, 20), free=100, cell_width=25)
    assert (page.week_height, page.note_lines) == (25, 0)


def test_weeks_stop_growing_and_notes_take_the_rest():
    page = layout.month_page(weeks(10, 10), free=150, cell_width=30)
    assert page.week_height == pytest.approx(39)
    assert page.note_lines == 11  # enough lines of 7 mm to cover 72 mm


def test_an_event_is_listed_once_for_each_run_of_days():
    days = [
        {"number": number, "events": list(events)}
        for number, events in enumerate(["a", "ab", "b", "", "a"], 1)
    ]
    spans = [(it.event, it.first["number"], it.last["number"]) for it in layout.event_spans(days)]
    assert spans == [("a", 1, 2), ("b", 2, 3), ("a", 5, 5)]


def test_a_waxing_moon_in_the_south_looks_like_a_waning_one_in_the_north():
    north, south = layout.moon_paths("north"), layout.moon_paths("south")
    assert north[0] == south[0] == ""
    assert south[1:8] == north[15:8:-1]
