import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator import bundled
from generator.builder.build import build_all
from generator.kinds.cards import fitting
from generator.kinds.cards.fitting import portion
from generator.problems import Problems
from generator.render.pango import PangoMissing
from generator.settings import BuildSettings
from tests.pdfs import MM, Pdf

UNITS = bundled.DATA / "kit" / "unit-cards.yaml"


def words(count, stem="w"):
    return [f"{stem}{number}x" for number in range(count)]


@pytest.fixture
def with_warnings(write, tmp_path):
    def print_source(text):
        problems = Problems()
        [built] = build_all([write(text)], BuildSettings(tmp_path / "out", ["pdf"]), problems)
        return Pdf(built.files[0]), [(each.line, each.message) for each in problems]

    return print_source


@pytest.mark.parametrize(
    ("paper", "theme"), [("a4", "classic"), ("letter", "ink-saver"), ("a4", "large-print")]
)
def test_the_bundled_units_are_printed_whole(printed, paper, theme):
    pdf = printed(UNITS, paper=paper, theme=theme)
    assert len(pdf.pages) == 2
    for card in generator.load(UNITS)["cards"]:
        assert pdf.text.count(card["name"]) == card["count"]
        assert all(ability["text"] in pdf.text for ability in card["abilities"])
    assert "10 Atk 4 Def 0 Rng 1 Spd 10 HP" in pdf.text
    assert pdf.faults(smallest=7, margin=4.5) == []


GAME = """
    kind: game
    stats:
      - {key: move, label: Move rate, icon: boot}
      - {key: dmg, label: Dmg, icon: sword}
      - {key: save, label: Sv, icon: shield}
      - {key: nerve, label: Nv, icon: star}
"""


def found_on_each_card(pdf, text):
    """The word on each page of a deck that is printed for a shop, a card to a page."""
    pages = (page.extract_words(extra_attrs=["size"]) for page in pdf.pages)
    return [word for page in pages for word in page if word["text"] == text]


@pytest.mark.parametrize(
    ("size", "theme"),
    [(size, "classic") for size in ("poker", "bridge", "mini", "tarot", "square", "88x63mm")]
    + [("poker", "large-print"), ("mini", "large-print")],
)
def test_the_stat_bar_stands_at_one_height_across_a_deck(printed, write, size, theme):
    write(GAME, "game.yaml")
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"/>', "wide.svg")
    usual = "move: 4, save: 3, nerve: 7"
    pdf = printed(f"""
        kind: cards
        use: [game.yaml]
        size: {size}
        theme: {theme}
        print_for: shop
        units:
          - {{name: Bare, {usual}, dmg: 1}}
          - {{name: {"Long " * 16}, {usual}, dmg: 1}}
          - {{name: Wordy, {usual}, dmg: 1, text: {" ".join(words(36))}}}
          - {{name: Pictured, {usual}, dmg: 1, picture: wide.svg, faction: Reds, points: 1200}}
          - {{name: Dice, {usual}, dmg: 2d6+10}}
          - {{name: Spaced, {usual}, dmg: 2d6 + 1d4 +1}}
          - {{name: Wide, {usual}, dmg: MOW DOWN}}
          - {{name: Giant, {usual}, dmg: 1, type: mega, hp: 12, size: 2x2, points: 9}}
    """)
    for label in ("Move", "Sv", "Nv"):
        tops = [word["top"] for word in found_on_each_card(pdf, label)]
        assert len(tops) == 8
        assert max(tops) - min(tops) < 0.1 * MM
    assert pdf.faults(smallest=7, margin=3) == []


def test_one_long_stat_leaves_the_rest_of_its_row_at_full_size(printed, write):
    write(GAME, "game.yaml")
    units = (f"{{name: A, move: 4, save: 3, nerve: 7, dmg: {dmg}}}" for dmg in (1, "2d6+1d4+10"))
    pdf = printed(f"kind: cards\nuse: [game.yaml]\nprint_for: shop\nunits: [{', '.join(units)}]")
    beside_short, beside_long = found_on_each_card(pdf, "7")
    [long] = found_on_each_card(pdf, "2d6+1d4+10")
    assert beside_long["size"] == pytest.approx(beside_short["size"])
    assert 9 < long["size"] < beside_long["size"]


@pytest.mark.parametrize("kind", ["kind: cards", "kind: roster\ncards: true"])
def test_the_points_arithmetic_is_printed_only_when_asked_for(printed, kind):
    source = f"{kind}\nunits: [Sniper Guy]\n"
    assert "÷" not in printed(source).text
    pages = printed(source + "working: true").page_texts
    assert all("(5 + 1 + 9 + 1) ÷ 2 = 8; stated 7 (−1)" in text for text in pages)


def test_only_the_card_with_long_text_is_set_smaller(printed):
    long = " ".join(words(165))
    pdf = printed(f"kind: cards\nunits: [{{name: A, text: brief}}, {{name: B, text: {long}}}]")
    sizes = {
        word["text"]: word["size"] for word in pdf.pages[0].extract_words(extra_attrs=["size"])
    }
    assert sizes["brief"] >= 9
    assert 6.95 < sizes["w164x"] < 8.5
    assert long in pdf.text


@pytest.mark.parametrize("size", ["poker", "mini"])
def test_text_too_long_for_a_card_runs_on_with_a_warning(with_warnings, size):
    pdf, warnings = with_warnings(f"""
        kind: cards
        size: {size}
        units:
          - name: Saga
            text: "*{" ".join(words(450))}*"
    """)
    [(line, message)] = warnings
    parts = int(re.search(r"runs on over (\d+)", message)[1])
    assert (line, parts > 1) == (4, True)
    assert re.findall(r"w\d+x", pdf.text) == words(450)
    assert re.findall(rf"Card (\d+) of {parts}", pdf.text) == [str(n + 1) for n in range(parts)]
    assert pdf.faults(smallest=7, margin=4.5) == []


def test_a_text_that_runs_on_is_cut_after_few_tries(with_warnings, monkeypatch):
    tries, lay_out = [], fitting._lay_out_faces
    monkeypatch.setattr(fitting, "_lay_out_faces", lambda *it: tries.append(1) or lay_out(*it))
    _, [(_, message)] = with_warnings(
        f"kind: cards\nunits: [{{name: Saga, text: {' '.join(words(700))}}}]"
    )
    parts = int(re.search(r"runs on over (\d+)", message)[1])
    assert parts < len(tries) <= 4 * parts


def test_a_long_back_and_a_text_without_spaces_lose_nothing(with_warnings):
    pdf, warnings = with_warnings(f"""
        kind: cards
        backs: duplex
        units: [{{name: A, text: {"z" * 2500}, back: {" ".join(words(300))}}}]
    """)
    assert len(warnings) == 2
    assert pdf.text.count("z") == 2500
    assert sorted(re.findall(r"w\d+x", pdf.text)) == sorted(words(300))


def test_what_cannot_be_divided_is_an_error_not_a_cut(printed):
    with pytest.raises(generator.SourceError, match="choose a larger size"):
        printed(f"kind: cards\nsize: 30x30\nunits: [{{name: {'Long ' * 38}, points: 3}}]")


def test_a_stylesheet_may_hide_the_foot(printed, write):
    write(".card-foot { display: none }", "plain.css")
    unit = f"{{name: Scout, atk: 1, def: 1, rng: 1, spd: 1, text: {'word ' * 120}last}}"
    text = printed(f"kind: cards\nworking: true\nstyle: {{css: plain.css}}\nunits: [{unit}]").text
    assert text.count("word") == 120
    assert "last" in text
    assert "÷" not in text
    assert "1 Atk" in text


def test_every_copy_of_a_mega_unit_has_its_own_boxes(printed):
    pdf = printed("""
        kind: cards
        units: [{name: O, type: mega, hp: 23, count: 2, points: 9, atk: 1, def: 1, rng: 1, spd: 1}]
    """)
    page = pdf.pages[0]
    boxes = [
        shape
        for shape in page.rects + page.curves
        if abs(shape["width"] - 3.4 * MM) < 0.1 and abs(shape["height"] - 3.4 * MM) < 0.1
    ]
    assert len(boxes) == 46


def test_a_vehicle_has_seats_and_a_driver(printed):
    pdf = printed("""
        kind: cards
        units:
          - {name: Cart, type: vehicle, carries: 2, driver: Tam, points: 9,
             atk: 1, def: 9, rng: 1, spd: 6}
    """)
    assert "Seats Driver Tam" in pdf.text


def test_a_users_text_stays_text(printed):
    text = "<b>{{ 7*7 }}</b> & </head>"
    keys = ", ".join(f'{key}: "{text}"' for key in ("name", "text", "faction", "flavour", "back"))
    pdf = printed(f"kind: cards\nbacks: fold\nunits: [{{{keys}}}]", formats="pdf,html")
    assert pdf.text.replace(" ", "").count(text.replace(" ", "")) == 6
    assert "<b>{{" not in pdf.path.with_suffix(".html").read_text(encoding="utf-8")


def test_without_pango_the_html_still_holds_all_the_text(write, tmp_path, monkeypatch):
    def missing(*arguments):
        raise PangoMissing

    monkeypatch.setattr("generator.kinds.cards.pages.lay_out_batch", missing)
    text = " ".join(words(450))
    source = write(f"kind: cards\nunits: [{{name: A, text: {text}}}]")
    [html] = generator.build(source, output=tmp_path / "out", formats="html")
    assert text in html.read_text(encoding="utf-8")


HTML = "<p>a <em>b &amp; c</em>, d<br>e</p>\n<ol>\n<li>f</li>\n<li>g <b>h i</b></li>\n</ol>\n"


@given(st.integers(0, 12))
def test_two_portions_are_well_formed_and_make_the_whole(cut):
    halves = [str(portion(HTML, span)) for span in ((0, cut), (cut, None))]
    text = re.sub("<[^>]*>", "", "".join(halves))
    assert unescape(text).split() == ["a", "b", "&", "c,", "de", "f", "g", "h", "i"]
    for half in halves:
        assert sorted(re.findall(r"<(?!br)(\w+)", half)) == sorted(re.findall(r"</(\w+)", half))


def test_a_divided_list_goes_on_counting():
    html = f"<ol><li>a</li><li>{' '.join(words(30))}</li></ol>"
    assert 'start="2"><li class="resumed">w19x' in portion(html, (20, None))


def test_a_paragraph_that_has_barely_begun_stays_whole():
    assert portion("<p>a b</p><p>c d e</p>", (0, 4)) == "<p>a b</p>"
