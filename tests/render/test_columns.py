"""Columns come out even, and cost little. Work is counted in the blocks that are laid out."""

import re

import pytest
import yaml

from generator.render.optimise.columns import QuickColumns
from generator.render.pango import weasyprint
from tests.pdfs import MM
from tests.render.test_shortcuts import difference

TABLE = {"table": "gale-damage"}


def rooms(count):
    return [{"title": f"Room{number}x", "text": "A bare room."} for number in range(count)]


def handout(sections, **keys):
    return yaml.safe_dump({"kind": "handout", "sections": sections, **keys})


@pytest.fixture
def work(printed, monkeypatch):
    module, calls = weasyprint().layout.block, []
    lay_out = module.block_box_layout

    def counted(*arguments, **options):
        calls.append(1)
        return lay_out(*arguments, **options)

    monkeypatch.setattr(module, "block_box_layout", counted)
    monkeypatch.setattr("generator.render.fitting._NEARLY_EMPTY", 0)  # one layout of each

    def blocks_laid_out(sections, **keys):
        calls.clear()
        printed(handout(sections, **keys), cache=False)
        return len(calls)

    return blocks_laid_out


@pytest.mark.parametrize("count", [30, pytest.param(300, marks=pytest.mark.slow)])
def test_a_contents_list_costs_a_few_blocks_an_entry(work, count):
    assert work(rooms(count), contents=True) - work(rooms(count), contents=False) < 12 * count


@pytest.mark.parametrize("columns", [2, 4])
@pytest.mark.parametrize(
    "sections",
    [
        [f"## Head {number}" for number in range(24)],
        ["\n\n".join(f"## Head {number}" for number in range(24))],
        [*rooms(2), TABLE, {"text": "Across", "wide": True}] * 3,
        [TABLE],
    ],
    ids=["headings", "headings-in-one-text", "short-groups", "one-table"],
)
def test_pieces_that_stay_together_do_not_stall_columns(work, sections, columns):
    plain = work(sections, contents=False)
    assert work(sections, contents=False, columns=columns) < 12 * plain


def test_a_contents_list_has_even_columns_and_no_stranded_heading(printed):
    sections = [{"title": "Last", "text": "Fin."}, TABLE]
    page = printed(handout([*rooms(3), *sections, *rooms(7)], contents=True)).pages[0]
    entries = [w for w in page.extract_words() if re.fullmatch(r"Room\dx|Last|Gale", w["text"])]
    lefts = [round(word["x0"]) for word in entries[:12]]
    assert sorted(map(lefts.count, set(lefts))) in ([3, 4, 5], [2, 5, 5])
    by_name = {word["text"]: word for word in reversed(entries)}
    assert by_name["Last"]["x0"] == by_name["Gale"]["x0"]


def test_a_contents_list_longer_than_a_page_is_whole_and_in_order(printed):
    pdf = printed(handout(rooms(90), contents=True, paper="a5"))
    listed = re.findall(r"Room(\d+)x[ .]+(\d+)", pdf.text)
    assert [int(room) for room, _ in listed] == list(range(90))
    assert all(f"room{n}x a bare" in pdf.page_texts[int(page) - 1].lower() for n, page in listed)


def test_short_sections_stand_beside_a_table_that_stays_whole(printed):
    page = printed(handout([*rooms(2), TABLE], columns=2)).pages[0]
    lefts = {word["text"].lower(): word["x0"] for word in page.extract_words()}
    assert lefts["room0x"] == lefts["room1x"] < page.width / 2 < lefts["gale"]


PROSE = "The water drips from the roof and runs away under the door. "


def test_full_columns_are_set_once(work):
    sections = [{"title": f"Room {n}", "text": PROSE * 9} for n in range(60)]
    assert work(sections, contents=False, columns=2) < 1.5 * work(sections, contents=False)


@pytest.mark.parametrize("columns", [2, 3])
@pytest.mark.parametrize("count", [1, 5, 23])
def test_columns_hold_what_weasyprints_do_and_end_as_high(printed, monkeypatch, columns, count):
    parts = [{"title": f"Room{n}x", "text": PROSE * (3 + n % 7)} for n in range(count)]
    source = handout([*parts[:3], TABLE, *parts[3:]], columns=columns, contents=False)
    ours = printed(source, cache=False)
    monkeypatch.setattr(QuickColumns, "apply", lambda self, text: None)
    theirs = printed(source, cache=False)
    assert sorted(ours.text.split()) == sorted(theirs.text.split())
    assert ours.page_texts[:-1] == theirs.page_texts[:-1]
    assert ours.last_page_filled <= theirs.last_page_filled + 0.01


def test_each_picture_in_a_maps_key_stays_beside_its_words(printed, monkeypatch):
    source = "kind: battlefield\nseed: 21\ngems: 6\n"
    ours = printed(source, cache=False).content
    monkeypatch.setattr(QuickColumns, "apply", lambda self, text: None)
    assert difference(ours, printed(source, cache=False).content) < 24


@pytest.mark.parametrize("before", [0, 1, 12, 13, 14, 28, 29])
def test_a_sidebar_that_floats_stays_whole(write, printed, monkeypatch, before):
    monkeypatch.setattr("generator.render.layout.Layout._lay_out_without", None)  # no falling back
    write(".note-box { float: right; width: 45% }", "own.css")
    sidebar = "> [!note] House\n> Roll again.\n>\n> Then keep the worse."
    sections = [*[PROSE * 2] * before, sidebar + "\n\nFin."]
    pdf = printed(handout(sections, columns=2, style={"css": "own.css"}))
    [page] = [it for it in pdf.pages if "House" in it.extract_text()]
    lefts = {word["text"]: round(word["x0"]) for word in page.extract_words()}
    assert lefts["House"] == lefts["Roll"] == lefts["Then"]
    assert "Fin." in pdf.text


@pytest.mark.parametrize("before", [0, 20])
def test_a_sidebar_taller_than_a_column_stops_floating(write, printed, monkeypatch, before):
    monkeypatch.setattr("generator.render.layout.Layout._lay_out_without", None)
    write(".note-box { float: right; width: 45% }", "own.css")
    sections = [*[PROSE] * before, "> [!note] House\n> " + "Roll again and again. " * 150, "Fin."]
    pdf = printed(handout(sections, columns=2, style={"css": "own.css"}))
    assert pdf.text.count("Roll") == 150
    assert "House" in pdf.page_texts[0]
    assert pdf.faults() == []


@pytest.mark.parametrize("headings", [2, 3])
def test_headings_in_a_row_move_on_with_what_they_head(printed, headings):
    heads = [f"{'#' * (2 + n)} Head{n}x" for n in range(headings)]
    table = "|A|B|\n|-|-|\n|Tall " + "<br>".join("x" * 20) + "|b|"
    pdf = printed(handout([PROSE * 75, *heads, table], contents=False))
    assert "head0x" not in pdf.page_texts[0].lower()
    assert re.search("head0x.*tall", pdf.page_texts[1].lower())


LEVELS = """|Experience|Title|Level|Hit Dice|Damage Bonus|
|-|-|-|-|-|
|4,400|Shieldbearer|3|3d8|+2|
|790,000|Vaultlord, 13th|13|9d8+12\\*|+5|"""


def test_a_crowded_table_shares_its_width_so_that_no_word_is_cut(printed):
    pdf = printed(handout([f"Levels:\n\n{LEVELS}", PROSE * 20], columns=2))
    words = {word["text"] for word in pdf.pages[0].extract_words()}
    assert words >= {"Experience", "Shieldbearer", "Vaultlord,", "Damage", "9d8+12*"}


def test_a_crowded_roll_table_keeps_to_a_users_margins(write, printed):
    write("@page { margin-left: 30mm; margin-right: 20mm }", "own.css")
    table = {"id": "wounds", "columns": [*"abcdefg"], "rows": [["complications"] * 7] * 4}
    source = handout([{"table": "wounds"}], tables=[table], style={"css": "own.css"})
    page = printed(source).pages[0]
    assert max(rect["x1"] for rect in page.rects) == pytest.approx(190 * MM, abs=1)


def test_columns_that_a_users_css_spans_are_left_to_weasyprint(write, printed):
    write(".of-table { column-span: all }", "own.css")
    page = printed(handout([*rooms(4), TABLE], columns=2, style={"css": "own.css"})).pages[0]
    assert max(rect["width"] for rect in page.rects[-8:]) > page.width / 2
