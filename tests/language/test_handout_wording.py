"""Handouts, props and books in other languages."""

import pytest

import generator
from tests.languages import stray_words

TABLES = """
tables:
  - id: встречи
    die: 2d6 keep highest
    rows: {1-3: "[[d4+1]] волка, [[2 × нрав]]", 4-6: "[[2-in-6]] [[нрав at d2]]"}
  - {id: нрав, rows: [Злой, Добрый]}
  - {id: судьба, die: d4-3, rows: {-2 to 0: Худо, 1: Добро}}
"""
HANDOUT = """
kind: handout
cover: true
contents: true
sections:
  - "## Мельница\\nСм. [[#Подвал]]. Он сказал \\"да\\". <section class='secret'>Тайна</section>"
  - "## Подвал\\n> [!secret]\\n> Клад"
  - {table: встречи, odds: true}
  - {table: судьба}
  - {roll: встречи, times: 3, secret: true}
  - {section: saves}
"""
PROP = "kind: handout\nprop: letter\nsections: [Привет, {text: Ложь, secret: true}]"


@pytest.mark.parametrize("source", [HANDOUT + TABLES, PROP], ids=["handout", "prop"])
def test_no_word_bypasses_the_catalogue(write, source):
    assert stray_words(write(source), allowed=["Saves"]) == []  # in the list of contents


def test_a_german_table_has_german_dice_and_quotation_marks(printed):
    pdf = printed("""
        kind: handout
        language: de
        tables: [{id: t, die: 2W4, rows: {2-4: "[[W6]] Wölfe", 5-8: 'Ein "Gast"'}}]
        sections: [{table: t, odds: true}, {roll: t, times: 1}]
    """)
    for words in ("2W4", "W6 Wölfe", "„Gast“", "37,5 %", "Benutzt", "Ergebnis"):
        assert words in " ".join(pdf.text.split())
    assert pdf.faults() == []


def test_the_stylesheet_alone_gives_a_link_its_page_for_templates_copied_earlier(write, tmp_path):
    write('<style>{{ stylesheet("handout") }}</style>', "own/handout.html")
    source = write("kind: handout\nsections: [Text]")
    (page,) = generator.build(source, output=tmp_path, formats="html", templates=tmp_path / "own")
    assert 'a.see::after { content: " (p.' in page.read_text("utf-8")
