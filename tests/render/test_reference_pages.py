"""The kit's screen, references and trackers, as printed."""

import re

import pytest

import generator
from generator import bundled
from tests.pdfs import A4, LETTER

KIT = bundled.DATA / "kit"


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
def test_the_screen_is_four_landscape_pages_by_topic(printed, write, paper, size, hardcore):
    text = (KIT / "referee-screen.yaml").read_text(encoding="utf-8")
    source = write(text.replace("hardcore: false", f"hardcore: {hardcore}"))
    pdf = printed(source, paper=paper)
    assert (pdf.faults(), pdf.sizes, missing_cells(source, pdf)) == ([], {size[::-1]}, [])
    topics = ("Bruise", "You turn to stone", "Catapult", "Longship")
    assert all(topic in page for topic, page in zip(topics, pdf.page_texts, strict=True))
    assert ("Lost limb" in pdf.text) == (hardcore == "true")
    assert "† Our default" in pdf.page_texts[0]


@pytest.mark.slow
def test_the_full_reference_drops_nothing(printed):
    source = KIT / "rules-reference.yaml"
    pdf = printed(source)
    assert (pdf.faults(), missing_cells(source, pdf)) == ([], [])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "pages"), [("players-reference", 1), ("trackers", 2)])
def test_a_sheet_keeps_to_its_pages(printed, name, pages, paper):
    pdf = printed(KIT / f"{name}.yaml", paper=paper)
    assert (len(pdf.pages), pdf.faults()) == (pages, [])
    assert "☐" not in pdf.text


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
