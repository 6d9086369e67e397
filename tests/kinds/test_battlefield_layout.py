import pytest

from generator.kinds.battlefield import layout

LOOK = {"dense": "10pt", "small": "9pt"}


def a4_sheets(width, height):
    """Beside its flap and its marks, a sheet holds 6.91 by 9.09 inches."""
    return layout.map_sheets(width, height, 190, 260, 25.4, LOOK)


def test_seams_follow_the_grid_and_all_but_the_last_part_have_a_flap():
    sheets = a4_sheets(16, 9)
    assert (sheets.across, sheets.down) == (3, 1)
    assert [(part.left, part.width) for part in sheets.parts] == [(0, 6.25), (6, 6.25), (12, 4)]


def test_seams_leave_the_grid_to_save_a_sheet():
    assert [part.left for part in a4_sheets(20, 9).parts] == pytest.approx([0, 6.91, 13.82])


def test_only_edges_that_meet_have_marks_to_match():
    first, second = a4_sheets(12, 8).parts
    assert first.upright_edges == [(0, []), (600, [50, 750])]
    assert second.upright_edges == [(0, [50, 750]), (600, [])]
    assert first.level_edges == [(0, []), (800, [])]


def test_the_score_log_gives_way_before_the_map_shrinks():
    scales = [
        layout.overview_scale(24, 36, 0, False, step, 190, 600, "10pt", LOOK) for step in (0, 1, 12)
    ]
    assert [scale.has_log for scale in scales] == [True, False, False]
    assert scales[0].cell == scales[1].cell > scales[2].cell


def test_a_rounded_corner_curves_from_one_side_to_the_next():
    square = [(0, 0), (1, 0), (1, 1), (0, 1)]
    assert layout.outline_path([square]) == "M0 0L100 0L100 100L0 100z"
    assert layout.outline_path([square], 0.25).startswith("M0 25Q0 0 25 0L75 0Q100 0 100 25L")


def test_a_road_cuts_its_corner_and_one_of_a_single_space_is_not_drawn():
    assert layout.road_path([[(0, 0), (4, 0), (4, 4)], [(9, 9)]]) == "M0 0Q300 100 350 250L400 400"
