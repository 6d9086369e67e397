"""The kit's screen, references and trackers, as printed."""

import re

import pytest

import generator
from generator import bundled
from tests.pdfs import A4, LETTER

KIT = bundled.DATA / "kit"
NOTE = "† marks a dicepress default, where the game’s rules are silent."


def letters(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def missing_cells(source, pdf):
    data = generator.load(source)
    rows = [row["cells"] for table in data["tables"] for row in table["rows"]]
    for section in data["sections"]:
        rows += [row for part in section.get("parts", []) for row in part.get("rows", [])]
    text = letters(pdf.text)
    return [row for row in rows if letters("".join(row)) not in text]


@pytest.mark.parametrize(
    ("paper", "size", "hardcore"), [("a4", A4, "false"), ("letter", LETTER, "true")]
)
@pytest.mark.slow
def test_the_screen_is_seven_landscape_pages_by_topic(printed, write, paper, size, hardcore):
    text = (KIT / "referee-screen.yaml").read_text(encoding="utf-8")
    source = write(text.replace("hardcore: false", f"hardcore: {hardcore}"))
    pdf = printed(source, paper=paper)
    assert (pdf.faults(), pdf.sizes, missing_cells(source, pdf)) == ([], {size[::-1]}, [])
    topics = ("Morale", "Paranoia", "Candle", "You turn to stone", "Catapult", "Camel", "Longship")
    assert all(topic in page for topic, page in zip(topics, pdf.page_texts, strict=True))
    assert ("Lost limb" in pdf.text) == (hardcore == "true")
    marked = ["†" in page.replace(NOTE, "") for page in pdf.page_texts]
    assert any(marked)
    assert [page.count(NOTE) for page in pdf.page_texts] == marked


@pytest.mark.slow
def test_the_full_reference_drops_nothing(printed):
    source = KIT / "rules-reference.yaml"
    pdf = printed(source)
    assert (pdf.faults(), missing_cells(source, pdf)) == ([], [])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "pages"), [("players-reference", 2), ("ready-rolled", 2), ("trackers", 2)]
)
def test_a_sheet_keeps_to_its_pages(printed, name, pages, paper):
    pdf = printed(KIT / f"{name}.yaml", paper=paper)
    assert (len(pdf.pages), pdf.faults()) == (pages, [])
    assert "☐" not in pdf.text


@pytest.mark.parametrize("dense", ["false", "true"])
def test_the_dagger_is_explained_once_unless_the_working_is_off(printed, dense):
    source = f"kind: handout\ndense: {dense}\nsections: [section: contests, section: miles-a-day]"
    marked, plain = printed(source), printed(f"{source}\nworking: false")
    assert marked.text.count(NOTE) == 1
    assert "neither wins.†" in " ".join(marked.text.split())
    assert "neither wins." in " ".join(plain.text.split())
    assert not re.search("†|default", plain.text)


def test_a_page_without_the_dagger_has_no_note(printed):
    assert "†" not in printed("kind: handout\nsections: [section: group-saves]").text


def test_players_see_no_daggers_but_their_referees_own(write, tmp_path):
    source = write("""
        kind: handout
        sections: ["Aldith † 1204", section: weather, {text: A trap, secret: true}]
    """)
    files = generator.build(source, output=tmp_path / "out", formats="html")
    [players] = [file.read_text("utf-8") for file in files if "-players" in file.name]
    assert re.findall(".{7}†", players) == ["Aldith †"]


def test_the_players_reference_says_nothing_of_defaults(tmp_path):
    [file] = generator.build(KIT / "players-reference.yaml", output=tmp_path, formats="html")
    assert "†" not in file.read_text("utf-8")


def test_a_panel_too_tall_for_the_page_starts_under_its_heading(printed):
    pdf = printed("""
        kind: handout
        paper: a5
        landscape: true
        dense: true
        brief: true
        columns: 3
        sections: [{text: "## Outdoors", wide: true}, section: weather, section: sailing]
    """)
    assert "overcast" in pdf.page_texts[0]
