from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"
INCH = 72


def test_the_example_is_one_page_with_its_key(printed):
    pdf = printed(EXAMPLES / "crossroads.yaml")
    assert len(pdf.pages) == 1
    assert pdf.faults() == []
    assert "Doors. A closed one costs 1 more Spd." in pdf.text
    assert "Windows. A closed one costs 2 more Spd." in pdf.text


@pytest.mark.parametrize(
    "keys",
    [
        "paper: a5\ntheme: large-print\ngems: 40\ngrid: hexes\nsubtitle: A second line",
        "paper: letter\ntheme: ink-saver\nsize: 10x40\ntitle: " + "A very long title " * 6,
        "size: 48x8\nbuildings: 0\ndifficult_terrain: 0%",
    ],
)
def test_any_overview_fits_one_page(printed, keys):
    pdf = printed(f"kind: battlefield\n{keys}")
    assert len(pdf.pages) == 1
    assert pdf.faults() == []


def inch_squares(page):
    return {
        (round(shape["x0"]), round(shape["top"]))
        for shape in page.rects + page.curves
        if abs(shape["width"] - INCH) < 0.1 and abs(shape["height"] - INCH) < 0.1
    }


def joining_marks(page):
    """The centres of the diamonds, in inches."""
    return sorted(
        ((shape["x0"] + shape["x1"]) / 2 / INCH, (shape["top"] + shape["bottom"]) / 2 / INCH)
        for shape in page.curves
        if shape["fill"] and abs(shape["width"] - 10.08) + abs(shape["height"] - 10.08) < 0.1
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_are_at_true_scale_and_join(printed, paper):
    pdf = printed(f"kind: battlefield\nsize: 12x16\ntiled: true\npaper: {paper}")
    assert pdf.faults() == []
    assert len(pdf.pages) == 6  # the overview, four sheets and the templates
    assert "Sheet 4 of 4" in pdf.page_texts[4]
    assert "the marks of sheet 3 on the left and sheet 2 above" in pdf.page_texts[4]
    assert all(len(inch_squares(page)) >= 6 * 8 for page in pdf.pages[1:5])
    first, second = (joining_marks(page) for page in pdf.pages[1:3])
    right_seam, left_seam = first[-2:], second[:2]
    assert [y for _, y in right_seam] == pytest.approx([y for _, y in left_seam], abs=0.01)
    assert right_seam[0][0] == pytest.approx(right_seam[1][0])
    assert len(inch_squares(pdf.pages[5])) == 25 + 9 + 12


def test_the_key_marks_only_the_figures_that_a_default_decided(printed):
    overview, *to_cut = printed("kind: battlefield\nblasts: [5]").page_texts
    for marked in ("24×24 squares†", "3 rows deep†", "best cover counts†", "1 space†"):
        assert marked in overview
    assert overview.count("† marks a dicepress default, where the game’s rules are silent.") == 1
    assert ["†" in text for text in to_cut] == [False]
    assert (
        "†"
        not in printed("""
        kind: battlefield
        size: 24x24
        starting_depth: 3
        grid: hexes
        rules: {combat: {cover_adds_up: true}}
    """).text
    )


def test_the_usual_map_with_gems_has_room_for_the_scores_on_a4(printed):
    first = printed("kind: battlefield\nsubtitle: Game night\ngems: 7").page_texts[0]
    assert "Score by round" in first


@pytest.mark.parametrize("keys", ["paper: a4", "paper: letter", "paper: a5\ntheme: large-print"])
def test_a_plain_key_names_what_is_drawn_and_gives_no_rules(printed, keys):
    pdf = printed(f"kind: battlefield\ngame: none\ngems: 1\n{keys}")
    assert len(pdf.pages) == 1
    assert pdf.faults() == []
    key = "Starting areas Buildings Doors Windows Roads Woods Marsh Rocks Gems at the centre"
    assert key in pdf.text
    assert "The map is 24×24 squares, and is the same from either end." in pdf.text
    assert not [word for word in ("Spd", "Def", "cover", "d6", "†", "Cat") if word in pdf.text]


def test_a_plain_key_leaves_out_what_is_not_drawn(printed):
    pdf = printed("kind: battlefield\ngame: none\nbuildings: 0\ndifficult_terrain: 0%")
    assert "Starting areas Roads" in pdf.text
    assert not [word for word in ("Doors", "Woods", "Marsh", "Rocks", "Gems") if word in pdf.text]
