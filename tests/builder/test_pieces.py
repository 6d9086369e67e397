"""A long document is laid out in pieces, and nobody should be able to tell."""

import re

import pikepdf
import pytest
from PIL import Image

import generator
from generator.builder.build import build_all
from generator.kinds.calendar import CalendarPages
from generator.kinds.cards import fitting
from generator.problems import Problems
from generator.render.fitting import fitted_layout
from generator.settings import BuildSettings
from tests.pdfs import Pdf

YEAR_AND_A_BIT = "kind: weather\ntitle: Long\nstart: 1 January 2001\nend: 28 February 2002\n"


def cards(names, more=""):
    return f"kind: cards\ngame: none\n{more}units:\n" + "".join(f"- name: {n}\n" for n in names)


def numbered(count):
    return [f"Card {number}" for number in range(count)]


def bookmarks(path):
    def tree(items):
        return [(i.title, pdf.pages.index(i.destination[0]), tree(i.children)) for i in items]

    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return tree(outline.root)


@pytest.fixture
def laid_out(monkeypatch):
    """The names of the cards that have been laid out."""
    names, lay_out = [], fitting._lay_out_faces

    def counted(faces, job):
        names.extend(face.card["name"] for face in faces)
        return lay_out(faces, job)

    monkeypatch.setattr(fitting, "_lay_out_faces", counted)
    return names


@pytest.fixture
def cut_like_whole(tmp_path, monkeypatch):
    """Builds a calendar two months at a time, and checks it against one laid out whole."""

    def words(pdf):
        return [
            sorted((word["text"], round(word["x0"]), round(word["top"])) for word in found)
            for found in (page.extract_words() for page in pdf.pages)
        ]

    def check(source):
        monkeypatch.setattr("generator.kinds.calendar.pages.DOZEN", 2)
        # Only a whole one is ever set tighter.
        monkeypatch.setattr("generator.render.fitting.TIGHTEST", 0)
        generator.build(source, output=tmp_path / "cut", strict=True)
        monkeypatch.setattr(CalendarPages, "is_long", lambda job: False)
        generator.build(source, output=tmp_path / "whole", strict=True)
        whole, cut = (Pdf(tmp_path / folder / "source.pdf") for folder in ("whole", "cut"))
        total = len(cut.pages)
        assert cut.content != whole.content
        assert re.findall(r"\d+ / \d+", cut.text) == [f"{n + 1} / {total}" for n in range(total)]
        assert words(cut) == words(whole)
        assert bookmarks(cut.path) == bookmarks(whole.path)
        assert len({pdf.path.with_suffix(".html").read_bytes() for pdf in (whole, cut)}) == 1
        return cut

    return check


@pytest.mark.parametrize("text", [cards(numbered(80)), YEAR_AND_A_BIT], ids=["cards", "months"])
def test_every_way_of_building_gives_the_same_bytes(write, tmp_path, text):
    def build(**options):
        files = generator.build(write(text), output=tmp_path / "out", **options)
        return {file.name: file.read_bytes() for file in files}

    alone = build(jobs=1, cache=False)
    assert build(jobs=3) == alone
    assert build(formats="pdf")["source.pdf"] == alone["source.pdf"]  # joined from kept pieces


def test_an_edit_or_a_new_card_lays_out_only_its_neighbours(write, printed, laid_out):
    names = numbered(150)
    printed(cards(names))
    laid_out.clear()
    pdf = printed(cards(["Newcomer", *names]))
    assert "Newcomer" in laid_out
    assert "Card 149" not in laid_out
    assert len(laid_out) < 75
    assert re.findall(r"Card \d+", pdf.text.title()) == names
    laid_out.clear()
    printed(cards(["Newcomer", *names]) + "  count: 3\n")
    assert not laid_out


def test_an_edit_lays_out_no_blank_sheet_again(printed, monkeypatch):
    printed(cards(numbered(30)))
    monkeypatch.delattr("generator.kinds.cards.sheets.Layout")
    assert "Newcomer" in printed(cards([*numbered(29), "Newcomer"])).text.title()


def test_a_changed_picture_is_not_missed(printed, tmp_path):
    seen = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (400, 400), colour).save(tmp_path / "face.png")
        seen.add(printed(cards(numbered(30)) + "  picture: face.png\n").content)
    assert len(seen) == 2


def test_a_warning_from_a_piece_is_given_every_time(write, tmp_path):
    source = write(cards(["Odd \U000f0001", *numbered(30)]))
    for _ in range(2):
        with pytest.raises(generator.SourceError, match="U\\+F0001"):
            generator.build(source, output=tmp_path / "out", strict=True)


def test_sheets_are_numbered_through(printed, monkeypatch):
    monkeypatch.setattr("generator.kinds.cards.sheets._SHEETS", 2)
    pdf = printed(cards(["Only"]) + "  count: 40\n")
    assert re.findall(r"\d+ / \d+", pdf.text) == [f"{n} / 5" for n in range(1, 6)]


@pytest.mark.parametrize("crowding", [0, 40], ids=["a page each", "a month of several pages"])
@pytest.mark.slow
def test_months_read_as_one_document(write, cut_like_whole, crowding):
    events = [
        f"{{date: {1 + n % 28} March 2001, name: {'Fair day ' * 25}}}" for n in range(crowding)
    ]
    source = write(
        "kind: weather\ntitle: Long\nstart: 1 January 2001\nend: 31 May 2001\n"
        f"events: [{', '.join(events)}]"
    )
    assert (len(cut_like_whole(source).pages) > 5) == bool(crowding)


@pytest.mark.parametrize("views", ["[year, list]", "[list, month, year]"])
@pytest.mark.slow
def test_every_view_is_cut_into_pieces(write, cut_like_whole, views):
    write("h2 { color: green }", "own.css")
    year = "months: [{name: Thaw, days: 9}, {name: Ice, days: 9}]"
    write(f"kind: calendar\nweekdays: [Up, Down, Over]\n{year}", "short.yaml")
    weather = "kind: weather\nuse: [short.yaml]\ncalendar: short\nstart: 1 Thaw 1\ndays: 50\n"
    cut_like_whole(write(f"{weather}style: {{css: own.css}}\nviews: {views}"))


def test_a_stylesheet_that_counts_pages_counts_them_all(write, printed, monkeypatch):
    monkeypatch.setattr("generator.kinds.calendar.pages.DOZEN", 1)
    write('@page { @bottom-right { content: "leaf " counter(page) } }', "own.css")
    pdf = printed("kind: weather\nstart: 1 January 2001\ndays: 59\nstyle: {css: own.css}")
    assert re.findall(r"leaf \d|\d / \d", pdf.text) == ["leaf 1", "leaf 2"]


@pytest.mark.parametrize("views", ["[month]", "[year, list]"])
@pytest.mark.slow
def test_a_very_long_calendar_is_cut_under_a_users_templates(write, printed, monkeypatch, views):
    own = write('{% extends "bundled/weather.html" %}', "own/weather.html").parent
    year = ", ".join(f"{{name: Moon{letter}, days: 8}}" for letter in "abcdefghijkl")
    write(f"kind: calendar\nweekdays: [Up, Down]\nmonths: [{year}]", "short.yaml")
    cuts, lay_out = [], CalendarPages.lay_out_pieces
    monkeypatch.setattr(
        CalendarPages, "lay_out_pieces", lambda *it: cuts.append(lay_out(*it)) or cuts[-1]
    )
    weather = "kind: weather\nuse: [short.yaml]\ncalendar: short\nstart: 1 Moona 1\ndays: 576\n"
    pdf = printed(f"{weather}views: {views}", templates=own)
    total = len(pdf.page_texts)
    assert len(cuts[0]) == 6 * (1 + views.count(","))
    assert re.findall(r"\d+ / \d+", pdf.text) == [f"{n + 1} / {total}" for n in range(total)]


def test_more_months_leave_the_earlier_ones_alone(printed, monkeypatch):
    monkeypatch.setattr("generator.kinds.calendar.pages.DOZEN", 1)
    weather = "kind: weather\nstart: 1 January 2001\nend: "
    printed(weather + "28 February 2001")
    names = []

    def counted(template, job, css):
        names.extend(month["name"] for month in job.data["months"])
        return fitted_layout(template, job, css)

    monkeypatch.setattr("generator.render.pieces.fitted_layout", counted)
    pdf = printed(weather + "31 March 2001")
    assert set(names) == {"March"}
    assert re.findall(r"\d / \d", pdf.text) == ["1 / 3", "2 / 3", "3 / 3"]


def test_progress_moves_within_one_document(write, tmp_path):
    seen = []
    order = BuildSettings(tmp_path / "out", ["pdf"], jobs=1)
    build_all([write(cards(numbered(80)))], order, Problems(), lambda done, *_: seen.append(done))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)
    assert len(set(seen)) > 3
