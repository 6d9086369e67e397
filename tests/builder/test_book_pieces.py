"""A book is laid out a chapter at a time, and its page numbers are filled in afterwards."""

import re

import pikepdf
import pytest

import generator
from generator import bundled
from generator.kinds.handout.book_pages import BookPages
from generator.render import fitting, pieces
from tests.builder.test_pieces import bookmarks
from tests.pdfs import Pdf

SENTENCE = "The water drips from the roof of the room and runs away under the door. "
PAGE_NUMBER = r"\d+ / \d+"


def room(number, rooms, sentences=11):
    return f"### Room{number}x\n\n{SENTENCE * sentences}See [[#Room{(number + 9) % rooms}x]].\n\n"


def book(keys="", chapters=4, longer=None):
    """Each chapter has eight rooms and takes three pages of A5, so some links have two digits."""
    rooms = 8 * chapters
    text = f"---\nkind: handout\npaper: a5\n{keys}\n---\n# The Well\n\n"
    for number in range(rooms):
        text += f"## Level{number // 8}x\n\n" * (number % 8 == 0)
        text += room(number, rooms, 60 if number == longer else 11)
    return text


@pytest.fixture
def layouts(monkeypatch):
    """The first heading of each piece that is laid out."""
    found = []

    def counted(template, job, css):
        found.append(job.data["sections"][0]["text"].split()[1])
        return fitting.fitted_layout(template, job, css)

    monkeypatch.setattr(pieces, "fitted_layout", counted)
    return found


@pytest.fixture
def build(write, printed):
    return lambda text, **options: printed(write(text, "book.md"), jobs=1, **options)


def pages_of_rooms(pdf):
    """The page of each room's heading, from 1."""
    headings = (re.findall(r"Room(\d+)x The water", text) for text in pdf.page_texts)
    return {int(it): page for page, found in enumerate(headings, start=1) for it in found}


def assert_numbers_are_true(pdf, has_cover=False):
    pages, total = pages_of_rooms(pdf), len(pdf.page_texts)
    links = re.findall(r"Room(\d+)x \(p\. ?(\d+) ?\)", pdf.text)
    entries = re.findall(r"Room(\d+)x [ .]+(\d+)", pdf.text)
    assert len(links) == len(entries) == len(pages) == 32
    assert {(int(it), int(page)) for it, page in links + entries} == {*pages.items()}
    numbers = [f"{page} / {total}" for page in range(1 + has_cover, total + 1)]
    assert re.findall(PAGE_NUMBER, pdf.text) == numbers


def test_page_numbers_links_and_bookmarks_are_true(build, layouts):
    pdf = build(book("cover: true"))
    assert set(layouts) == {"Level0x", "Level1x", "Level2x", "Level3x"}
    assert_numbers_are_true(pdf, has_cover=True)
    assert pdf.faults() == []
    pages = pages_of_rooms(pdf)
    ((_, _, chapters),) = bookmarks(pdf.path)
    assert [(name, page + 1) for _, _, rooms in chapters for name, page, _ in rooms] == [
        (f"Room{number}x", page) for number, page in pages.items()
    ]
    with pikepdf.open(pdf.path) as opened:
        links = opened.pages[pages[0] - 1].Annots
        assert not any("/A" in link for page in opened.pages for link in page.get("/Annots", ()))
        assert pages[9] in {opened.pages.index(link.Dest[0]) + 1 for link in links}


def test_pieces_look_like_the_whole(build, monkeypatch):
    text = book().replace("### Room12x", "\\page\n\n### Room12x")  # a piece starts mid-chapter
    monkeypatch.setattr(fitting, "_GAIN_ON_A_PAGE", -1)  # only a piece is ever set closer
    cut = build(text, cache=False)
    cut_bookmarks = bookmarks(cut.path)
    monkeypatch.setattr(BookPages, "is_long", lambda job: False)
    whole = build(text, cache=False)

    def words(pdf):  # figures are left out, since those in a blank are all of one width
        found = (page.extract_words() for page in pdf.pages)
        return [
            [(it["text"], round(it["top"])) for it in page if it["text"].isalpha()]
            for page in found
        ]

    assert cut.content != whole.content
    assert words(cut) == words(whole)
    assert cut_bookmarks == bookmarks(whole.path)
    rights = [[round(page.chars[-1]["x1"]) for page in it.pages] for it in (cut, whole)]
    assert rights[0] == rights[1]


def test_an_edit_lays_out_its_own_chapter_and_gives_the_bytes_of_a_cold_build(build, layouts):
    before = build(book())
    layouts.clear()
    edited = build(book(longer=28))
    assert layouts == ["Level3x"]
    assert len(edited.pages) > len(before.pages)
    assert_numbers_are_true(edited)
    assert build(book(longer=28), cache=False).content == edited.content


def test_a_number_that_gains_a_digit_gets_room_for_it(build):
    pdf = build(book(longer=1))
    assert_numbers_are_true(pdf)
    assert pdf.faults() == []


def test_workers_give_the_same_bytes(write, printed):
    source = write(book(), "book.md")
    assert printed(source, jobs=3).content == printed(source, jobs=1, cache=False).content


def test_a_secret_chapter_leaves_no_trace_in_the_players_copy(build):
    text = book().replace("## Level3x", '<section class="secret">\n\n## Vault') + "</section>\n"
    text = re.sub(r"\[\[#(Room(2[4-9]|3\d)x)\]\]", r"[[#\1|below]]", text)
    pdf = build(text, players=True)
    assert max(pages_of_rooms(pdf)) == 23
    assert not re.search(
        r"(?i)vault|Room(2[4-9]|3\d)x|below \(p", pdf.text + str(bookmarks(pdf.path))
    )


@pytest.mark.parametrize(
    ("keys", "sentences", "starts"),
    [("", 11, 4), ("chapter_pages: false", 11, 1), ("", 1, 1), ("chapter_pages: true", 1, 4)],
)
def test_only_long_chapters_start_pages_unasked(write, keys, sentences, starts):
    text = book(keys).replace(SENTENCE * 11, SENTENCE * sentences)
    sections = generator.load(write(text, "book.md"))["sections"]
    assert 1 + sum(section["new_page"] for section in sections) == starts


def test_short_chapters_run_on_among_long_ones(load):
    lengths = [170, 4, 4, 170, 4, 4, 4, 170]
    chapters = "".join(f"- {{title: Part, text: {SENTENCE * count}}}\n" for count in lengths)
    sections = load(f"kind: handout\nsections:\n{chapters}")["sections"]
    assert [at for at, section in enumerate(sections) if section["new_page"]] == [3, 7]


def test_a_chapter_that_spills_a_line_is_set_closer(printed, monkeypatch):
    # 36 lines of 11 pt fill a page of A5, and the heading takes two.
    lines = "<br>".join(["A line of the tale that goes on and on."] * 109)
    source = "kind: handout\npaper: a5\ncontents: false\nsections:\n- Once.\n"
    source += f"- {{title: Part, new_page: true, text: {lines}}}\n" * 7
    closer = printed(source, cache=False, jobs=1)
    monkeypatch.setattr(fitting, "_GAIN_ON_A_PAGE", -1)
    plain = printed(source, cache=False, jobs=1)
    assert plain.last_page_filled < 0.2
    assert len(closer.pages) == len(plain.pages) - 7
    assert {round(it["size"]) for it in closer.pages[-1].chars if it["text"] == "g"} == {11}


def test_a_running_head_names_a_chapter_that_starts_lower_on_its_page(build):
    text = book("chapter_pages: false").replace("## Level2x", "\\page\n\nThe end.\n\n## Level2x")
    (page,) = (it.lower() for it in build(text).page_texts if "The end." in it)
    assert (page.count("level2x"), page.count("level1x")) == (2, 0)


def test_a_very_long_text_without_chapters_is_still_cut(load):
    rooms = "".join(f"- {{title: Room {n}, text: {SENTENCE * 5}}}\n" for n in range(600))
    sections = load(f"kind: handout\nsections:\n{rooms}")["sections"]
    assert sum(section["new_page"] for section in sections) == 1  # 52 pages, by the estimate


def test_a_users_own_css_and_templates_are_laid_out_in_pieces(write, build, tmp_path, monkeypatch):
    write("@page { margin-left: 25mm } h3 { color: green }", "own.css")
    copied = (bundled.TEMPLATES / "parts/section.html").read_text("utf-8")
    write(copied.replace("</section>", "<p>Fin</p></section>"), "own/parts/section.html")
    cuts, lay_out = [], BookPages.lay_out_pieces
    monkeypatch.setattr(
        BookPages, "lay_out_pieces", lambda *it: cuts.append(lay_out(*it)) or cuts[0]
    )
    pdf = build(book("style: {css: own.css}"), templates=tmp_path / "own")
    assert len(cuts[0]) == 4
    assert_numbers_are_true(pdf)


def test_css_that_counts_is_laid_out_whole(write, build):
    write(
        "body { counter-reset: part } h2 { counter-increment: part }\n"
        'h2::before { content: "No" counter(part) " " }',
        "own.css",
    )
    pdf = build(book("style: {css: own.css}"))
    assert sorted({*re.findall(r"(?i)No(\d) Level(\d)", pdf.text)}) == [
        *zip("1234", "0123", strict=True)
    ]


def test_css_can_start_every_chapter_on_a_right_hand_page(write, build):
    write(".new-page { break-before: right }", "own.css")
    pages = pages_of_rooms(build(book("columns: 2\nchapter_pages: true\nstyle: {css: own.css}")))
    assert [pages[first] % 2 for first in (8, 16, 24)] == [1, 1, 1]


@pytest.mark.parametrize("selector", ["body::after", ".run:last-of-type::after"])
def test_what_css_adds_once_is_printed_once(write, build, selector):
    write(selector + ' { content: "Finis" }', "own.css")
    assert build(book("style: {css: own.css}")).text.count("Finis") == 1


def test_what_a_template_adds_once_is_printed_once(write, build, tmp_path):
    ending = "{% block content %}{{ super() }}<p>Colophon</p>{% endblock %}"
    write('{% extends "bundled/handout.html" %}' + ending, "own/handout.html")
    pdf = build(book(), templates=tmp_path / "own")
    assert pdf.text.count("Colophon") == 1
    assert_numbers_are_true(pdf)


def test_a_blank_that_cannot_be_found_means_a_whole_layout(build, monkeypatch):
    monkeypatch.setattr("generator.render.blanks._RUN", re.compile(b"no such text"))
    assert_numbers_are_true(build(book()))


def test_a_font_that_no_chapter_has_is_missed(write, tmp_path):
    source = write(book("style: {display_font: Nowhere Sans}"), "book.md")
    with pytest.raises(generator.SourceError, match='nothing was printed in the font "Nowhere'):
        generator.build(source, output=tmp_path / "out", strict=True, jobs=1)


def test_each_page_of_a_screen_finds_its_size_apart(write, tmp_path, layouts):
    def page(name, sentences):
        panels = f"- {{title: Panel, text: {SENTENCE * sentences}}}\n" * 6
        return f'- {{text: "## {name}", new_page: true}}\n{panels}'

    pages = page("One", 8) + page("Two", 19) + page("Three", 8)
    source = write(f"kind: handout\ndense: true\ncolumns: 2\nsections:\n{pages}")
    generator.build(source, output=tmp_path, jobs=1, strict=True)
    pdf, html = Pdf(tmp_path / "source.pdf"), (tmp_path / "source.html").read_text("utf-8")
    sizes = [round(page.extract_words(extra_attrs=["size"])[50]["size"], 2) for page in pdf.pages]
    assert layouts == ["One", "Two", "Three"]
    assert sizes[0] == sizes[2] == 10.5 > sizes[1]
    steps = re.findall(r'class="run step-(\d)', html)
    assert [10.5 - 0.75 * int(step) for step in steps] == sizes
