import pytest

from generator.kinds.handout import layout, table_layout

LOOK = {"dense": "10pt", "small": "9pt"}


def section(type_="table", needs="", **keys):
    return {"type": type_, "wide": False, "new_page": False, "needs": needs, **keys}


def runs(*sections):
    """Two columns of 45 mm. Every text is a lone heading, and a section `needs` some width."""
    return layout.runs(sections, 100, 2, 10, lambda *_: " heading", lambda each: each["needs"])


def test_a_table_too_wide_for_a_column_goes_across_with_its_heading():
    (run,) = runs(section(needs="45"), section("text"), section(needs=" 46\n"), section())
    assert [(list(group.sections), group.width) for group in run.groups] == [
        (["section-1"], 45),
        (["section-2", "section-3"], 100),
        (["section-4"], 45),
    ]


def test_a_new_page_starts_a_run_and_only_its_last_group_can_fill_it():
    three = [section()] * 3
    first, second = runs(*three, section(wide=True), *three, section(new_page=True), section())
    assert [group.fills_page for group in first.groups] == [False, False, True]
    assert [(len(group.sections), group.fills_page) for group in second.groups] == [(2, False)]


def test_no_sections_make_no_runs():
    assert runs() == []


@pytest.mark.parametrize(
    ("width", "fold", "lines"),
    [
        (1000, True, ["147", "25", "36"]),  # at least two rows deep, so three folds at most
        (20, True, ["15", "26", "37", "4"]),
        (1000, False, list("1234567")),
    ],
)
def test_a_roll_table_folds_to_be_read_down_and_then_across(width, fold, lines):
    rows = [{"label": str(roll), "cells": ["x"]} for roll in range(1, 8)]
    table = table_layout.roll_table(
        {"die": "d7", "rows": rows}, ["x"], width, False, fold, 1, 1, LOOK
    )
    assert ["".join(row["label"] for row in line) for line in table.lines] == lines
    assert len({len(line) for line in table.lines}) == 1


def test_columns_get_widths_only_when_their_words_do_not_fit():
    headings, rows = ["a", "b"], [["**four** of", "x" * 40]]
    assert table_layout.cramped_widths(headings, rows, 60, letter=1, padding=0) == []
    # The word that cannot fit takes no room from the one that can.
    short, long = table_layout.cramped_widths(headings, rows, 30, letter=1, padding=0)
    assert 3.5 < short < 5
    assert short + long == pytest.approx(30)


def test_a_tracker_shrinks_its_long_column_to_leave_room_to_write():
    part = {"columns": ["Name", "Hours"], "rows": [["", "☐" * 10]]}
    assert table_layout.tracker_widths(part, 100, letter=1, padding=0) == [None, 47]
    assert table_layout.tracker_widths(part, 50, letter=1, padding=0) == [None, 50 - 18]
    assert table_layout.tracker_widths(part, 20, letter=1, padding=0) == [None, None]


def test_the_rows_of_markdown_tables_are_found_without_their_rules():
    found = layout.text_section("Intro\n\n|a|b|\n|-|:-:|\n|c|", width=80, letter=1)
    assert found.table_rows == [["a", "b"], ["c", ""]]
