"""A long document is laid out in pieces, and nobody should be able to tell."""

import re

import pikepdf
import pytest
from PIL import Image

import generator
from generator.builder.printing import Order, build_all
from generator.problems import Problems
from generator.render import months, pieces
from generator.render.cards import deck, typesetting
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
    names, lay_out = [], typesetting._laid_out

    def counted(faces, job):
        names.extend(face.card["name"] for face in faces)
        return lay_out(faces, job)

    monkeypatch.setattr(typesetting, "_laid_out", counted)
    return names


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


def test_a_changed_picture_is_not_missed(printed, tmp_path):
    seen = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(tmp_path / "face.png")
        seen.add(printed(cards(numbered(30)) + "  picture: face.png\n").content)
    assert len(seen) == 2


def test_a_warning_from_a_piece_is_given_every_time(write, tmp_path):
    source = write(cards(["Odd \U000f0001", *numbered(30)]))
    for _ in range(2):
        with pytest.raises(generator.SourceError, match="U\\+F0001"):
            generator.build(source, output=tmp_path / "out", strict=True)


def test_sheets_are_numbered_through(printed, monkeypatch):
    monkeypatch.setattr(deck, "_SHEETS", 2)
    pdf = printed(cards(["Only"]) + "  count: 40\n")
    assert re.findall(r"\d+ / \d+", pdf.text) == [f"{n} / 5" for n in range(1, 6)]


@pytest.mark.parametrize("crowding", [0, 40], ids=["a page each", "a month of several pages"])
def test_months_read_as_one_document(write, tmp_path, monkeypatch, crowding):
    events = [
        f"{{date: {1 + n % 28} March 2001, name: {'Fair day ' * 25}}}" for n in range(crowding)
    ]
    source = write(
        "kind: weather\ntitle: Long\nstart: 1 January 2001\nend: 31 May 2001\n"
        f"events: [{', '.join(events)}]"
    )
    generator.build(source, output=tmp_path / "whole", strict=True)
    for module in (pieces, months):
        monkeypatch.setattr(module, "MONTHS", 2)
    generator.build(source, output=tmp_path / "cut", strict=True)
    whole, cut = (Pdf(tmp_path / folder / "source.pdf") for folder in ("whole", "cut"))
    total = len(cut.page_texts)
    assert cut.content != whole.content
    assert (total > 5) == bool(crowding)
    assert re.findall(r"\d+ / \d+", cut.text) == [f"{n + 1} / {total}" for n in range(total)]
    assert cut.page_texts == whole.page_texts
    assert bookmarks(cut.path) == bookmarks(whole.path)
    assert len({pdf.path.with_suffix(".html").read_bytes() for pdf in (whole, cut)}) == 1


def test_progress_moves_within_one_document(write, tmp_path):
    seen = []
    order = Order(tmp_path / "out", ["pdf"], jobs=1)
    build_all([write(cards(numbered(80)))], order, Problems(), lambda done, *_: seen.append(done))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)
    assert len(set(seen)) > 3
