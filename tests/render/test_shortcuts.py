"""What we do to spare WeasyPrint work must not show on the page."""

import re

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

from generator.render.optimise.repeats import Repeats
from generator.render.optimise.styles import with_shared_styles

WEATHER = "kind: weather\nstart: 1 January 2001\ndays: 59\nstyle: {css: wide.css}"
CARDS = "kind: cards\nstyle: {css: wide.css}\nunits: [Sniper Guy, Medic Guy, Mega Bunny]"
CSS = ".roomy .sky { width: 14mm } .card .card-panel .card-text { font-size: 20pt }"


def difference(first, second, blur=0):
    """The most that any pixel differs by, out of 255."""
    pairs = zip(*(pypdfium2.PdfDocument(each) for each in (first, second)), strict=True)
    soften = ImageFilter.GaussianBlur(blur)
    images = ([p.render(2).to_pil().convert("L").filter(soften) for p in pair] for pair in pairs)
    return max(ImageChops.difference(*pair).getextrema()[1] for pair in images)


def test_an_icon_drawn_once_looks_the_same_even_in_a_wide_box(printed, write, monkeypatch):
    write(CSS, "wide.css")
    quick = printed(WEATHER, cache=False)
    assert not any(page.images for page in quick.pages)
    monkeypatch.setattr("generator.render.layout.repeated_icons", lambda filled: {})
    plain = printed(WEATHER, cache=False)
    assert quick.content != plain.content
    assert difference(quick.content, plain.content) < 8


def test_a_shared_style_still_outranks_a_stylesheet(printed, write, monkeypatch):
    write(CSS, "wide.css")
    quick = printed(CARDS, cache=False)
    monkeypatch.setattr("generator.render.layout.with_shared_styles", str)
    assert difference(quick.content, printed(CARDS, cache=False).content) == 0


SQUAD = "kind: cards\nunits:\n" + "".join(
    f"- {{name: Guard {n}, atk: {1 + n % 2}, def: {1 + n % 3}, rng: 1, spd: 2, hp: 3}}\n"
    for n in range(20)
)
SPRING = "kind: weather\nstart: 1 March 2001\ndays: 92\nevents: [{date: 9 May, name: Fair}]\n"


@pytest.fixture
def copied(monkeypatch):
    """What each layout with empty boxes came to: its copies, if any."""
    results, copies = [], Repeats.copies

    def noted(self, marks):
        results.append(copies(self, marks))
        return results[-1]

    monkeypatch.setattr(Repeats, "copies", noted)
    return results


def assert_same_as_without_copying(text, printed, monkeypatch):
    quick = printed(text, cache=False)
    monkeypatch.setattr("generator.render.optimise.repeats._WORTHWHILE", 10**6)
    plain = printed(text, cache=False)
    assert [sorted(page.split()) for page in quick.page_texts] == [
        sorted(page.split()) for page in plain.page_texts
    ]
    assert difference(quick.content, plain.content, blur=3) < 24  # a glyph may snap a pixel over


@pytest.mark.parametrize("text", [SQUAD, SPRING], ids=["stats", "days"])
@pytest.mark.parametrize("look", ["", "theme: large-print\npaper: letter"], ids=["usual", "large"])
def test_copied_parts_look_and_read_the_same(printed, monkeypatch, copied, text, look):
    assert_same_as_without_copying(text + look, printed, monkeypatch)
    assert copied and all(copied)


def test_a_moon_keeps_its_place_on_days_whose_sky_has_no_icon(printed, monkeypatch, copied):
    skies = "tables: [{id: sky, rows: [Ash fall, Rain]}]"
    assert_same_as_without_copying(SPRING + skies, printed, monkeypatch)
    assert copied and all(copied)


def test_nothing_is_copied_into_a_box_too_small_for_it(printed, write, monkeypatch, copied):
    stats = ", ".join(f"{{key: {key}, label: WWWWWWWW}}" for key in ("atk", "def", "rng", "spd"))
    write(f"kind: game\ntitle: Wide\nstats: [{stats}]", "wide.yaml")
    squad = SQUAD.replace(", hp: 3", "") + "use: [wide.yaml]"
    assert_same_as_without_copying(squad, printed, monkeypatch)
    assert [] in copied


def test_copied_days_are_read_in_order(printed):
    march = printed(SPRING).page_texts[0]
    numbers = re.findall(r"(\d+) (?:Clear|Cloudy|Overcast|Drizzle|Fog|Rain|Snow|Storm)", march)
    assert numbers == [str(day) for day in range(1, 32)]


def test_nothing_is_copied_under_a_users_stylesheet(printed, write, copied):
    write(".harsh p { color: blue }", "wide.css")
    printed(WEATHER)
    assert not copied


def test_an_attribute_that_a_stylesheet_reads_is_kept(printed, write):
    write('.day[data-weekday="Monday"]::after { content: "Wash" }', "wide.css")
    assert printed(WEATHER).text.lower().count("wash") == 9  # 1 January 2001 was one


def test_a_card_is_solid_and_shows_nothing_of_the_others(printed):
    def first_card(units):
        pdf = printed(f"kind: cards\nprint_for: shop\nunits: [{units}]", cache=False)
        page = pypdfium2.PdfDocument(pdf.content)[0]
        return page.get_textpage().get_text_range(), page.render(2).to_pil().convert("RGB")

    text, picture = first_card("Medic Guy, Sniper Guy, Mega Bunny")
    assert "sniper" not in text.lower()
    assert picture.getpixel((4, 4)) == (0x8C, 0x2A, 0x1C)  # the classic theme's band
    assert ImageChops.difference(picture, first_card("Medic Guy")[1]).getbbox() is None


@pytest.mark.parametrize(
    "element",
    [
        '<svg><path style="fill: red"/></svg>',
        "<p class='a' style=\"color: red\">",
        '<p style="color: red } p { color: blue">',
        "<p>&lt;b style=&#34;color: red&#34;&gt;",
    ],
)
def test_a_style_that_cannot_safely_move_stays(element):
    assert with_shared_styles(f"<head></head>{element * 2}").endswith(f"</head>{element * 2}")
