from pathlib import Path

import pikepdf
import pytest

from generator.render.pango import PangoMissing
from tests.pdfs import Pdf

LONG = """
    kind: handout
    title: {title}
    contents: true
    sections:
      - {{title: Start, text: {title} begins}}
      - {{title: Finish, text: {title} ends, new_page: true}}
      - {{text: The butler did it, secret: true}}
"""


def test_a_folder_is_bound_behind_its_contents(dicepress, write):
    write(LONG.format(title="Arrival"), "notes/1.yaml")
    write(LONG.format(title="Betrayal") + "    booklet: true", "notes/2.yaml")
    run = dicepress("build", "notes", "--bind", "The Manor", "--jobs", 1, "--strict")
    assert (run.status, run.err) == (0, "")

    book = Pdf(Path("output/The Manor.pdf"))
    assert "Arrival 2\nBetrayal 4" in book.pages[0].extract_text()
    assert "Betrayal begins" in book.page_texts[3]
    assert all(f"Page {n}" in text for n, text in enumerate(book.page_texts, start=1))
    assert book.faults() == []
    assert "butler" in book.text
    assert "butler" not in Pdf(Path("output/The Manor-players.pdf")).text

    with pikepdf.open(book.path) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["The Manor", "Arrival", "Betrayal"]
        assert pikepdf.Page(outline.root[2].children[1].destination[0]).index == 4
        assert [pikepdf.Page(link.Dest[0]).index for link in pdf.pages[0].Annots] == [1, 3]
        # Both documents call their last section by one name; each link must stay in its own.
        assert [pikepdf.Page(pdf.pages[n].Annots[-1].Dest[0]).index for n in (1, 3)] == [2, 4]


def test_two_forms_in_one_book_are_filled_in_separately(dicepress, write):
    for number in (1, 2):
        write(f"kind: characters\nfillable: true\nroll: 1\nseed: {number}", f"in/{number}.yaml")
    assert dicepress("build", "in", "--bind", "B", "--jobs", 1, "--strict").status == 0
    with pikepdf.open("output/B.pdf") as book, pikepdf.open("output/1.pdf") as first:
        form = book.Root.AcroForm
        names = {str(field.T) for field in form.Fields}
        assert len(names) == len(form.Fields) > len(first.Root.AcroForm.Fields)
        shown = {it.objgen: page.obj.objgen for page in book.pages[1:] for it in page.Annots}
        assert {field.objgen: field.P.objgen for field in form.Fields} == shown
        assert set(form.DR.Font.keys()) >= set(first.Root.AcroForm.DR.Font.keys())
        assert not form.NeedAppearances


def test_no_book_is_bound_with_a_chapter_missing(dicepress, write):
    write("kind: handout\nsections: [Fine]", "notes/1.yaml")
    write("kind: handout\nsections: [{table: nothing}]", "notes/2.yaml")
    assert dicepress("build", "notes", "--bind", "Book", "--jobs", 1).status == 1
    assert not Path("output/Book.pdf").exists()


def test_without_pango_no_book_is_bound_and_the_cure_is_named(dicepress, write, monkeypatch):
    def missing():
        raise PangoMissing

    monkeypatch.setattr("generator.render.layout.weasyprint", missing)
    write("kind: handout\nsections: [Fine]", "notes/1.yaml")
    run = dicepress("build", "notes", "--bind", "Book", "--jobs", 1)
    assert run.status == 1
    assert run.err.splitlines()[-1].startswith("dicepress: PDFs need the Pango library")
    assert [file.name for file in Path("output").glob("*.*") if file.is_file()] == ["1.html"]


def test_the_players_book_has_no_secret_file_no_referees_page_and_no_seed(dicepress, write):
    write("kind: handout\nseed: 4242\nsecret: true\ntitle: Tomb\nsections: [Priest]", "in/1.yaml")
    write("kind: characters\nseed: 4242\nroll: 2", "in/party.yaml")
    run = dicepress("build", "in", "--bind", "B", "--jobs", 1, "--strict")
    assert run.status == 0
    assert run.err.splitlines()[:2] == [
        "These have no secrets, so they went into B-players.pdf whole:",
        f"  {Path('in/party.yaml')}",
    ]
    referee, players = Pdf(Path("output/B.pdf")), Pdf(Path("output/B-players.pdf"))
    for word in ("priest", "tomb", "4242", "marching order"):
        assert word in referee.text.lower()
        assert word not in players.text.lower()
    assert len(players.pages) == len(referee.pages) - 2


@pytest.mark.parametrize(
    "source", ["kind: battlefield\ngems: 2", "kind: roster\nunits: [Medic Guy]"]
)
def test_a_wargames_page_in_the_players_book_marks_no_default(dicepress, write, source):
    write("kind: handout\nsections: [Fine, {text: Hidden, secret: true}]", "in/1.yaml")
    write(source, "in/2.yaml")
    assert dicepress("build", "in", "--bind", "B", "--jobs", 1, "--strict").status == 0
    referee, players = Pdf(Path("output/B.pdf")).text, Pdf(Path("output/B-players.pdf")).text
    assert "Only the best cover counts†." in referee
    assert "Only the best cover counts." in players
    assert not any(words in players for words in ("†", "default"))


def test_the_players_book_goes_when_nothing_is_left_for_them(dicepress, write):
    source = "kind: handout\nsections: [Fine, {text: Hidden, secret: true}]"
    for more, names in (("", {"1", "1-players", "B", "B-players"}), ("\nsecret: true", {"1", "B"})):
        write(source + more, "in/1.yaml")
        assert dicepress("build", "in", "--bind", "B", "--jobs", 1).status == 0
        assert {path.stem for path in Path("output").glob("*.pdf")} == names
