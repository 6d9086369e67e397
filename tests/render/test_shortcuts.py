"""What we do to spare WeasyPrint work must not show on the page."""

import pypdfium2
import pytest
from PIL import ImageChops

from generator.render import pdf, stamps
from generator.render.shared_styles import with_shared_styles

WEATHER = "kind: weather\nstart: 1 January 2001\ndays: 59\nstyle: {css: wide.css}"
CARDS = "kind: cards\nstyle: {css: wide.css}\nunits: [Sniper Guy, Medic Guy, Mega Bunny]"
CSS = ".roomy .sky { width: 14mm } .card .card-panel .card-text { font-size: 20pt }"


def difference(first, second):
    """The most that any pixel differs by, out of 255."""
    pairs = zip(*(pypdfium2.PdfDocument(each) for each in (first, second)), strict=True)
    images = ([page.render(2).to_pil().convert("L") for page in pair] for pair in pairs)
    return max(ImageChops.difference(*pair).getextrema()[1] for pair in images)


def test_an_icon_drawn_once_looks_the_same_even_in_a_wide_box(printed, write, monkeypatch):
    write(CSS, "wide.css")
    quick = printed(WEATHER, cache=False)
    assert not any(page.images for page in quick.pages)
    monkeypatch.setattr(stamps, "repeated_icons", lambda filled: {})
    plain = printed(WEATHER, cache=False)
    assert quick.content != plain.content
    assert difference(quick.content, plain.content) < 8


def test_a_shared_style_still_outranks_a_stylesheet(printed, write, monkeypatch):
    write(CSS, "wide.css")
    quick = printed(CARDS, cache=False)
    monkeypatch.setattr(pdf, "with_shared_styles", str)
    assert difference(quick.content, printed(CARDS, cache=False).content) == 0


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
