"""Character sheets, read back from the PDF."""

import re
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image

import generator
from tests.pdfs import A4

EXAMPLE = Path(__file__).parents[1] / "examples" / "pregens.yaml"
PAIR = "kind: characters\ncharacters: [{features: [Warrior]}, {features: [Healer]}]"
FEATURES = [
    "Assassin",
    "Beastmaster",
    "Berserker",
    "Brawler",
    "Commander",
    "Duellist",
    "Gunslinger",
    "Healer",
    "Ironclad",
    "Mystic",
    "Sharpshooter",
    "Skilled",
    "Swashbuckler",
    "Tactician",
    "Thaumaturge",
    "Warrior",
]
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
    ("paper", "theme", "more", "pages"),
    [
        ("a4", "classic", "", 2),
        ("letter", "classic", "fillable: true", 2),
        ("letter", "large-print", "", 3),
        ("a5", "ink-saver", "", 3),
    ],
)
def test_a_mystic_can_be_played_from_a_sheet_and_a_tome(printed, paper, theme, more, pages):
    pdf = printed(MYSTIC + more, paper=paper, theme=theme)
    assert len(pdf.pages) == pages
    assert "Tobit <b>Quill</b>" in pdf.page_texts[0]
    assert "40½" in pdf.text or "fillable" in more  # a field's value is not the page's text
    for words in (
        "Lift",
        "Moth Cloak",
        "up to circle 1",
        "From your tome, a spell is free",
        "2 HP a circle, or 1 HP a circle if it is a signature spell",
        "In armour, the Focus casts only cantrips",
        "Spellburn ignores Armour",
        "Dispelling",
        "you die after 1 hour untended",
        "At STR 0 you die",
        "Move about 30 ft",
    ):
        assert words in pdf.text
    assert pdf.faults() == []


def test_a_tome_that_ends_in_a_written_spell_fits_at_its_first_setting(printed):
    spells = [
        {"name": f"Charm {n}", "circle": n // 2 and 1, "text": "It glows."} for n in range(12)
    ]
    who = {"features": ["Mystic"], "background": "Scholar"}
    source = yaml.safe_dump({"kind": "characters", "characters": [who], "spells": spells})
    pdf = printed(source, formats="pdf,html")
    html = pdf.path.with_suffix(".html").read_text("utf-8")
    assert 'id="box-tome-1"' in html
    assert " packed" not in html.partition("<body")[2]


def test_large_print_at_half_size_holds_a_new_mystic(printed):
    who = "{str: 13, features: [Mystic], background: Scholar}"
    pdf = printed(f"kind: characters\nsize: half\ncharacters: [{who}]", theme="large-print")
    sheet_and_tome, rules = pdf.page_texts
    assert "Three days’ rations" in sheet_and_tome
    assert "Dispelling" in rules
    assert pdf.faults() == []


def test_the_printed_rules_follow_the_files_own(printed):
    rules = "rules: {magic: {spellburn: 3}, damage: {hours_untended: 2}, options: {hardcore: true}}"
    text = printed(MYSTIC + rules).text
    for words in ("Spellburn: 3 HP a circle", "after 2 hours untended", "lose d6 STR each turn"):
        assert words in text


def test_a_pistol_and_full_armour_come_with_their_rules(printed):
    who = "{features: [Warrior], background: Noble, gear: [Pistol, Full armour]}"
    (sheet,) = printed(f"kind: characters\ncharacters: [{who}]").page_texts
    for words in ("reloading takes both hands", "reaches about 30 ft", "Disadvantage on Saves to"):
        assert words in sheet


def test_printed_coins_leave_their_boxes_empty(printed):
    pdf = printed("kind: characters\ncharacters: [{features: [Warrior], money: 7g 43s 6p}]")
    assert "You start with 7g 43s 6p. Now: g s p" in pdf.text


def test_every_feature_has_an_emblem_of_its_own_unless_there_is_a_portrait(write, tmp_path):
    Image.new("RGB", (30, 20), "green").save(tmp_path / "face.png")
    members = [f"{{features: [{name}]}}" for name in FEATURES]
    members += ["{method: mundane}", "{features: [Lucky]}", "{portrait: face.png}"]
    source = write(
        f"kind: characters\nblank: 1\ncharacters: [{', '.join(members)}]\n"
        "features: [{name: Lucky, text: Reroll once.}]"
    )
    (page,) = generator.build(source, output=tmp_path / "output", formats="html")
    emblems = re.findall(r'<img style="[^"]*contain[^"]*" src="([^"]+)"', page.read_text("utf-8"))
    assert len(emblems) == len(set(emblems)) == len(FEATURES) + 2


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


def test_a_players_copy_has_no_referees_page(printed):
    notes = """notes: 'Kind. <section class="secret">A spy.</section>'"""
    pdf = printed(f"kind: characters\nroll: 1\ncharacters: [{{{notes}}}]", players=True)
    assert "Kind." in pdf.text
    assert not any(words in pdf.text for words in ("Marching order", "†", "3d6", "A spy"))
