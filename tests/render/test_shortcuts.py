"""What we do to spare WeasyPrint work must not show on the page, even when it goes wrong."""

import inspect
import re
from concurrent.futures import ThreadPoolExecutor

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

import generator
from generator.builder.runner import job_for
from generator.render import layout
from generator.render.optimise import columns, icons, lines, styles, stylesheets
from generator.render.optimise.columns import QuickColumns
from generator.render.optimise.icons import RepeatedIcons
from generator.render.optimise.lines import RememberedLines
from generator.render.optimise.piles import PiledPages
from generator.render.optimise.repeats import RepeatedParts
from generator.render.optimise.stand_ins import standing_in
from generator.render.optimise.styles import SharedStyles
from generator.render.optimise.stylesheets import ParsedStylesheets
from generator.render.pango import weasyprint
from generator.render.pdf_files import open_pdf, pdf_bytes

OWN_CSS = "style: {css: own.css}\n"
WEATHER = "kind: weather\nstart: 1 January 2001\ndays: 59\n"
SPRING = "kind: weather\nstart: 1 March 2001\ndays: 92\nevents: [{date: 9 May, name: Fair}]\n"
CARDS = "kind: cards\nunits: [Sniper Guy, Medic Guy, Mega Bunny]\n"
SQUAD = "kind: cards\nunits:\n" + "".join(
    f"- {{name: Guard {n}, atk: {1 + n % 2}, def: {1 + n % 3}, rng: 1, spd: 2, hp: 3}}\n"
    for n in range(20)
)
ALWAYS = {ParsedStylesheets, QuickColumns, RememberedLines}
BAND = (0x8C, 0x2A, 0x1C)  # the classic theme's


def difference(first, second):
    """The most that any pixel differs by, out of 255. It blurs, as a glyph may snap a pixel."""
    pairs = zip(*(pypdfium2.PdfDocument(each) for each in (first, second)), strict=True)
    blur = ImageFilter.GaussianBlur(3)
    images = ([p.render(2).to_pil().convert("L").filter(blur) for p in pair] for pair in pairs)
    return max(ImageChops.difference(*pair).getextrema()[1] for pair in images)


def words(content):
    pages = pypdfium2.PdfDocument(content)
    return [sorted(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.fixture
def compared(printed, monkeypatch):
    """Checks a source against plain layout, and gives the shortcuts that held and that failed."""

    def compare(text):
        held, failed = set(), set()
        write_pdf, start_again = layout.Layout.pdf, layout.Layout._lay_out_without

        def pdf(self):
            content = write_pdf(self)
            held.update({*map(type, self._shortcuts)} - ALWAYS)
            return content

        def without(self, shortcut):
            failed.add(type(shortcut))
            start_again(self, shortcut)

        monkeypatch.setattr(layout.Layout, "pdf", pdf)
        monkeypatch.setattr(layout.Layout, "_lay_out_without", without)
        quick = printed(text, cache=False)
        monkeypatch.setattr(layout, "_SHORTCUTS", ())
        plain = printed(text, cache=False)
        assert words(quick.content) == words(plain.content)
        assert difference(quick.content, plain.content) < 24
        return held, failed

    return compare


@pytest.fixture
def weasyprint_changes(monkeypatch):
    """Takes a function that rewrites each PDF, as another version of WeasyPrint might have."""
    write_pdf = weasyprint().Document.write_pdf

    def install(change):
        def changed(self, *arguments, **options):
            with open_pdf(write_pdf(self, *arguments, **options)) as pdf:
                change(pdf)
                return pdf_bytes(pdf)

        monkeypatch.setattr(weasyprint().Document, "write_pdf", changed)

    icons._icon_pdf.cache_clear()
    yield install
    icons._icon_pdf.cache_clear()


@pytest.mark.parametrize("look", ["", "theme: large-print\npaper: letter"], ids=["usual", "large"])
def test_cards_look_and_read_the_same(compared, look):
    held, failed = compared(SQUAD + look)
    assert held == {RepeatedParts, SharedStyles, RepeatedIcons, PiledPages}
    assert not failed


@pytest.mark.parametrize("look", ["", "theme: large-print\npaper: letter"], ids=["usual", "large"])
def test_days_look_and_read_the_same(compared, look):
    assert compared(SPRING + look) == ({RepeatedParts, SharedStyles, RepeatedIcons}, set())


def test_a_moon_keeps_its_place_on_days_whose_sky_has_no_icon(compared):
    skies = "skies: {Ash fall: {severity: harsh}}\n"
    held, _ = compared(SPRING + skies + "tables: [{id: sky, rows: [Ash fall, Rain]}]")
    assert RepeatedParts in held


def test_copied_days_are_read_in_order(printed):
    march = printed(SPRING).page_texts[0]
    numbers = re.findall(r"(\d+) (?:Clear|Cloudy|Overcast|Drizzle|Fog|Rain|Snow|Storm)", march)
    assert numbers == [str(day) for day in range(1, 32)]


def test_a_card_is_solid_and_shows_nothing_of_the_others(printed):
    def first_card(units):
        pdf = printed(f"kind: cards\nprint_for: shop\nunits: [{units}]", cache=False)
        page = pypdfium2.PdfDocument(pdf.content)[0]
        return page.get_textpage().get_text_range(), page.render(2).to_pil().convert("RGB")

    text, picture = first_card("Medic Guy, Sniper Guy, Mega Bunny")
    assert "sniper" not in text.lower()
    assert picture.getpixel((4, 4)) == BAND
    assert ImageChops.difference(picture, first_card("Medic Guy")[1]).getbbox() is None


def test_nothing_is_copied_into_a_box_too_small_for_it(compared, write, monkeypatch):
    # Labels that are wider than they were measured to be wrap, and their bar outgrows its room.
    monkeypatch.setattr("generator.kinds.cards.layout.text_width", lambda *_, **__: 1)
    stats = ", ".join(f"{{key: {key}, label: WWWWWWWW}}" for key in ("atk", "def", "rng", "spd"))
    write(f"kind: game\ntitle: Wide\nstats: [{stats}]", "wide.yaml")
    _, failed = compared(SQUAD.replace(", hp: 3", "") + "use: [wide.yaml]")
    assert failed == {RepeatedParts}


def opacity_rounded(pdf):
    for page in pdf.pages:
        for _, state in page.Resources.ExtGState.items():
            if state.get("/ca", 0) > 0.99:
                state.ca = 1


def measured_otherwise(pdf):
    for page in pdf.pages:
        page.Contents.write(b"2 0 0 2 0 0 cm .5 0 0 .5 0 0 cm\n" + page.Contents.read_bytes())


def groups_dropped(pdf):
    for thing in pdf.objects:
        if isinstance(thing, pikepdf.Stream) and "/Group" in thing:
            del thing.Group


def contents_in_a_list(pdf):
    for page in pdf.pages:
        page.contents_add(b"\n")


@pytest.mark.parametrize(
    "change", [opacity_rounded, measured_otherwise, groups_dropped, contents_in_a_list]
)
def test_drawings_that_are_not_as_expected_give_plain_layout(compared, weasyprint_changes, change):
    weasyprint_changes(change)
    _, failed = compared(SQUAD)
    assert failed >= {PiledPages, RepeatedParts}


def test_a_dummy_that_is_not_found_gives_plain_icons(compared, weasyprint_changes):
    def pixels_changed(pdf):
        for thing in pdf.objects:
            if isinstance(thing, pikepdf.Stream) and thing.get("/Subtype") == "/Image":
                thing.write(bytes(len(thing.read_bytes())))

    weasyprint_changes(pixels_changed)
    _, failed = compared(WEATHER)
    assert failed == {RepeatedIcons}


def test_an_icon_drawn_once_keeps_its_shape_in_a_wide_box(compared, write):
    write(".roomy .sky { width: 14mm }", "own.css")
    assert compared(WEATHER + OWN_CSS) == ({SharedStyles, RepeatedIcons}, set())


@pytest.mark.parametrize("rule", ["object-fit: fill; width: 14mm", "image-orientation: 90deg"])
def test_css_that_would_distort_a_dummy_gives_plain_icons(compared, write, rule):
    write(f".roomy .sky {{ {rule} }}", "own.css")
    held, _ = compared(WEATHER + OWN_CSS)
    assert RepeatedIcons not in held


def test_a_shared_style_still_outranks_a_stylesheet(compared, write):
    write(".card .card-panel .card-text { font-size: 20pt }", "own.css")
    assert compared(CARDS + OWN_CSS) == ({SharedStyles}, set())


@pytest.mark.parametrize("rank", ["", ":no-such-test"], ids=["outranked", "not-understood"])
def test_a_class_that_does_not_take_effect_gives_plain_styles(compared, write, monkeypatch, rank):
    monkeypatch.setattr(styles, "_OUTRANKING", rank)
    write(".card .card-panel .card-text { font-size: 20pt }", "own.css")
    assert compared(CARDS + OWN_CSS) == (set(), {SharedStyles})


@pytest.mark.parametrize("selector", [".card-text[style]", '[class="card-text"]', ":not(#a) p"])
def test_css_that_could_tell_a_class_from_a_style_gives_plain_styles(compared, write, selector):
    write(f"{selector} {{ color: blue; text-transform: uppercase }}", "own.css")
    assert compared(CARDS + OWN_CSS) == (set(), set())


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
    text = f"<head></head>{element * 2}"
    shortcut = SharedStyles(None, job_for({}, {}, None))
    assert (shortcut.apply(text) or text).endswith(f"</head>{element * 2}")


@pytest.mark.parametrize(
    "css",
    [
        "body { opacity: .9 }",
        "html { opacity: .9 } div { opacity: .99 }",
        "body { background: ivory; margin: 9mm; padding: 4mm }",
        "@page { background: ivory; margin: 20mm; size: A5 }",
        "* { bookmark-level: none }",
    ],
)
def test_a_deck_prints_whole_under_css_meant_for_pages(printed, write, css):
    write(css, "own.css")
    pdf = printed(CARDS + OWN_CSS + "print_for: shop")
    pages = pypdfium2.PdfDocument(pdf.content)
    for page, name in zip(pages, ["sniper guy", "medic guy", "mega bunny"], strict=True):
        assert name in page.get_textpage().get_text_range().lower()
        picture = page.render().to_pil().convert("RGB")
        for corner in [(2, 2), (picture.width - 3, picture.height - 3)]:
            assert picture.getpixel(corner) == pytest.approx(BAND, abs=35)


@pytest.mark.parametrize(
    "css",
    [
        "@page { @top-center { content: 'My game' } @left-middle { content: 'My game' } }",
        "@page :first { @bottom-right-corner { content: 'My game' } }",
        "@page { bleed: 5mm; marks: crop cross }",
        "body::before { content: 'My game'; position: fixed; top: 9mm; left: 9mm }",
        "body::after { content: 'My game'; display: block }",
        "body { columns: 2 }",
    ],
)
def test_what_css_adds_to_pages_stays_off_cards(printed, write, css):
    def picture(css):
        write(css, "own.css")
        [page] = pypdfium2.PdfDocument(printed(CARDS + OWN_CSS).content)
        return page.render().to_pil().convert("RGB")

    assert picture(css) == picture("h1 { color: red }")


def test_css_that_hides_the_cards_is_named(write, tmp_path):
    write("div { display: none }", "own.css")
    with pytest.raises(generator.SourceError, match="cards are hidden; check `display`"):
        generator.build(write(CARDS + OWN_CSS), output=tmp_path / "out")


def test_a_long_calendar_prints_without_bookmarks(printed, write, monkeypatch):
    monkeypatch.setattr("generator.kinds.calendar.pages.DOZEN", 1)
    write("h1, h2, h3 { bookmark-level: none !important }", "own.css")
    assert re.findall(r"\d / \d", printed(WEATHER + OWN_CSS).text) == ["1 / 2", "2 / 2"]


PROSE = (
    "kind: handout\ncolumns: 2\nlanguage: de\nsections:\n"
    + "- Die *Donaudampfschifffahrt* fährt **heute** nicht, sagt der Kapitän der Gesellschaft.\n"
    * 40
    + "- table: gale-damage\n"
)


def test_a_stylesheet_is_parsed_once_and_gives_the_same_bytes(printed, monkeypatch):
    printed(CARDS, cache=False)
    before = stylesheets._kept.cache_info()
    quick = printed(CARDS, cache=False)
    assert stylesheets._kept.cache_info().misses == before.misses
    monkeypatch.setattr(stylesheets, "_UNSAFE", re.compile(""))
    assert printed(CARDS, cache=False).content == quick.content


@pytest.mark.parametrize(
    "css",
    [
        "p { colour: red }",
        "p { --mine: colour; color: var(--mine) }",
        "p { --mine: colour; margin: var(--mine) }",
        "@page { --mine: colour; @top-center { color: var(--mine); content: 'Mine' } }",
    ],
)
def test_a_fault_in_a_stylesheet_is_reported_every_time(printed, write, css):
    write(css, "own.css")
    for _ in range(2):
        with pytest.raises(generator.SourceError, match="colour"):
            printed("kind: handout\nsections: [Hello]\n" + OWN_CSS, cache=False)


def test_a_fault_in_a_stylesheet_is_given_its_line(printed, write):
    write("/* Two\nlines. */\np { color: red }\nh1 { font-size: 12ptt }", "own.css")
    with pytest.raises(generator.SourceError, match=r"line 4 of your CSS is ignored: .*12ptt"):
        printed("kind: handout\nsections: [Hello]\n" + OWN_CSS)


def test_page_rules_keep_their_order_among_stylesheets_that_are_kept_and_not():
    sheets = ["@layer a; @page { size: 100px }", "@page { size: 200px }", "@layer b;"]
    shortcut = ParsedStylesheets(None, None)
    text = shortcut.apply("".join(f"<style>{css}</style>" for css in sheets))
    with standing_in(shortcut.stand_ins):
        assert weasyprint().HTML(string=text).render().pages[0].width == 200


def test_a_stand_in_serves_only_its_own_layout():
    def parsed():
        return weasyprint().css.CSS(string="p { color: red }")

    with standing_in({"css.CSS": lambda usual, string: "ours"}), ThreadPoolExecutor() as threads:
        assert parsed() == "ours"
        assert isinstance(threads.submit(parsed).result(), weasyprint().CSS)
    assert isinstance(parsed(), weasyprint().CSS)


def loses_a_block(found):
    found.boxes[0].children = found.boxes[0].children[:-1]


def repeats_a_column(found):
    found.boxes.append(found.boxes[0])


def runs_off_the_page(found):
    found.boxes[0].translate(dy=1000)


@pytest.mark.parametrize("fault", [loses_a_block, repeats_a_column, runs_off_the_page])
def test_columns_that_go_wrong_are_left_to_weasyprint(compared, monkeypatch, fault):
    set_columns = columns._Setter.set

    def faulty(*arguments, **options):
        found = set_columns(*arguments, **options)
        if found.boxes:
            fault(found)
        return found

    monkeypatch.setattr(columns._Setter, "set", faulty)
    assert compared(PROSE)[1] == {QuickColumns}


@pytest.mark.parametrize(
    "css",
    [
        "p { hyphens: auto; text-align: justify; text-transform: uppercase }",
        "p::first-letter { font-size: 2em } p::after { content: counter(page) }",
        "em { float: right } strong { position: absolute }",
        "table, section { break-inside: auto !important } td { padding: 20mm 0 }",
    ],
    ids=["hyphens", "added-text", "out-of-flow", "repeated-header"],
)
def test_sound_columns_pass_their_check(printed, write, monkeypatch, css):
    failed = []
    monkeypatch.setattr(layout.Layout, "_lay_out_without", lambda _, it: failed.append(it))
    write(css, "own.css")
    printed(PROSE + OWN_CSS, cache=False)
    assert not failed


def test_remembered_lines_change_no_byte(printed, monkeypatch):
    monkeypatch.setattr(lines, "_CHECK_EVERY", 10**9)
    quick = printed(PROSE, cache=False)
    monkeypatch.setattr(layout, "_SHORTCUTS", layout._SHORTCUTS[:-1])
    assert printed(PROSE, cache=False).content == quick.content


def test_a_line_that_is_remembered_wrongly_ends_the_remembering(compared, monkeypatch):
    monkeypatch.setattr(lines, "_CHECK_EVERY", 2)
    monkeypatch.setattr(lines, "_values_of", lambda style: "all alike")
    monkeypatch.setattr(lines.line_memory(), "is_sound", True)  # so that it is put back
    monkeypatch.setattr(lines.line_memory(), "_fonts", None)
    assert compared(PROSE + "- '# heute'\n- heute\n")[1] == {RememberedLines}


def test_lines_are_told_apart_by_all_that_weasyprint_reads_of_a_style():
    text = weasyprint().text
    code = inspect.getsource(text.line_break) + inspect.getsource(text.fonts.get_font_description)
    assert {*re.findall(r"style\['(\w+)'\]", code)} == {*lines.STYLE_KEYS}
