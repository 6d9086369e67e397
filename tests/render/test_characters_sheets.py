"""Character sheets, read back from the PDF."""

from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests.pdfs import A4

EXAMPLE = Path(__file__).parents[1] / "examples" / "pregens.yaml"
PAIR = "kind: characters\ncharacters: [{features: [Warrior]}, {features: [Healer]}]"
MYSTIC = """
kind: characters
characters:
  - {name: Tobit <b>Quill</b>, str: 9, features: [Mystic], spells: [Moth Cloak], pets: [hound]}
"""


def test_the_example_has_a_page_each_then_the_blank_and_the_overview(printed):
    pdf = printed(EXAMPLE)
    sheets = [text for text in pdf.page_texts if "The Tome" not in text]
    assert (len(sheets), pdf.sizes, pdf.faults()) == (8, {A4}, [])
    for words in ("Oda Thistlewood", "Sharpshooter. After a ranged", "72 lb", "144 lb", "3 turns"):
        assert words in sheets[0]
    for words in ("Oda Thistlewood", "Brother Ansgar", "4 of 6", "12 lb"):
        assert words in sheets[-1]


@pytest.mark.parametrize(
    ("paper", "theme"), [("a5", "ink-saver"), ("letter", "large-print"), ("a4", "classic")]
)
def test_a_mystic_has_a_sheet_and_a_tome(printed, paper, theme):
    pdf = printed(MYSTIC, paper=paper, theme=theme)
    sheet, tome = pdf.page_texts
    assert "Tobit <b>Quill</b>" in sheet
    assert "40½" in sheet
    assert "Moth Cloak" in tome
    assert pdf.faults() == []


def test_half_size_puts_two_side_by_side(printed):
    pdf = printed("kind: characters\nsize: half\nblank: 3")
    assert (len(pdf.pages), pdf.sizes, pdf.faults()) == (2, {A4[::-1]}, [])
    left, right = (word["x0"] for word in pdf.pages[0].search("Attacks"))
    assert right - left == pytest.approx(pdf.pages[0].width / 2, abs=1)


@pytest.mark.parametrize("size", ["full", "half"])
def test_long_content_runs_on_and_none_is_lost(printed, size):
    gear = [f"trinket{number}x" for number in range(120)]
    notes = [f"memory{number}x" for number in range(500)]
    name = "Wilhelmina Ottoline Featherstonehaugh of the Nine Marches"
    stated = f"name: {name}, level: 5, gear: [{', '.join(gear)}], notes: {' '.join(notes)}"
    pdf = printed(f"kind: characters\nsize: {size}\ncharacters: [{{{stated}}}]")
    assert len(pdf.pages) > 1
    assert set(gear + notes + name.split()) <= set(pdf.text.split())
    assert pdf.faults() == []


def test_a_portrait_is_printed_and_rules_switched_off_are_not(printed, tmp_path):
    Image.new("RGB", (30, 20), "green").save(tmp_path / "face.png")
    rules = "rules: {options: {madness: false, resources: false}}"
    pdf = printed(f"kind: characters\ncharacters: [{{portrait: face.png}}]\n{rules}")
    assert [image["srcsize"] for image in pdf.pages[0].images] == [(30, 20)]
    assert [word in pdf.text for word in ("Injuries", "Madness", "Resources")] == [
        True,
        False,
        False,
    ]


def test_form_fields_are_distinct_and_keep_each_characters_values(printed):
    pdf = printed(
        """
        kind: characters
        fillable: true
        blank: 1
        characters:
          - {name: Åsa, str: 7, features: [Mystic], gear: [Sling]}
          - {name: Bo, str: 16, hp: 2}
        """
    )
    with pikepdf.open(pdf.path) as document:
        fields = document.Root.AcroForm.Fields
        values = {str(field.T): str(field.V) for field in fields}
        assert len(values) == len(fields) == sum(len(page.Annots) for page in document.pages)
        centred = {str(field.T) for field in fields if field.get("/Q") == 1}
    for key, expected in {"name": ["Åsa", "Bo", ""], "str": ["7", "16", ""]}.items():
        assert [values[f"sheet-{number}-{key}"] for number in (1, 2, 3)] == expected
    assert values["sheet-2-hp-now"] == "2"
    assert [values[f"sheet-1-resource-1-amount-{box}"] for box in (3, 4)] == ["/on", "/Off"]
    assert centred & {"sheet-1-str", "sheet-1-name"} == {"sheet-1-str"}


def test_only_the_referees_page_shows_working_and_defaults(printed):
    *sheets, party = printed(PAIR).page_texts
    for words in ("†", "default", "Standard, 3d6"):
        assert words in party
        assert words not in " ".join(sheets)
    assert party.count("default") == 1
    assert "2 of 2†" not in party  # "more than half" is the game's own rule


def test_a_players_copy_has_no_referees_page(printed, write):
    own = write(
        '{% set copy = "players" %}{% extends "bundled/characters.html" %}', "own/characters.html"
    )
    pdf = printed(PAIR, templates=own.parent)
    assert len(pdf.pages) == 2
    assert not any(words in pdf.text for words in ("Marching order", "†", "3d6"))
