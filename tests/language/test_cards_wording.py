"""Cards and stat blocks take all their wording from the catalogue."""

import json

import pytest

import generator
from tests.languages import stray_words

GAME = """
    kind: game
    title: Игра
    stats: [{key: сила}, {key: раны, track: true}]
    points: (сила + раны) / 2
    experience: {boxes: 4}
    abilities: [{name: Натиск, cost: 2, text: Бьёт первым.}]
    upgrades: [{name: Щит, cost: 1}]
    units:
      - {name: Телега, type: vehicle, сила: 2, раны: 1, size: 2x3, carries: 2, driver: Возница}
      - {name: Змей, type: mega, сила: 9, раны: 4, hp: 3, points: 1200, secret: true}
      - name: Дружина
        сила: 1
        раны: 1
        models: 3
        count: 2
        stat_lines: [{name: Воевода, сила: 2}, {name: Воин, count: 2}]
        gear: [Копьё]
        keywords: [Пехота]
        upgrades: [Щит]
        abilities: [Натиск, {name: %s, cost: 1, text: Долго.}]
""" % ("Присказка " * 9)
LONG = "Слово за словом. " * 150
DECK = f"""
    kind: cards
    title: Колода
    use: [игра.yaml]
    working: true
    backs: duplex
    calibration: true
    units: [Телега, Змей, {{unit: Дружина, count: 2}}, {{name: Свиток, text: {LONG}, back: {LONG}}}]
"""
LAYOUTS = """
    kind: cards
    title: Колода
    use: [игра.yaml]
    layouts: {default: {art: none}, mega: {shape: round, size: 60mm}}
    units: [Телега, Змей, {unit: Дружина, secret: true}]
"""
BLOCKS = """
    kind: handout
    title: Бестиарий
    use: [игра.yaml]
    units: [{name: Крыса, hp: 2}]
    sections: [{unit: Телега}, {unit: Дружина}, {unit: Крыса}, {text: "[[Крыса]]"}]
"""


@pytest.fixture(autouse=True)
def game(write):
    write(GAME, "игра.yaml")


@pytest.mark.parametrize("source", [DECK, LAYOUTS, BLOCKS], ids=["deck", "layouts", "blocks"])
def test_no_word_bypasses_the_catalogue(write, source):
    assert stray_words(write(source)) == []


def test_a_deck_with_no_changes_says_so_in_its_language(write, load):
    source = "kind: cards\ntitle: Колода\nunits: [{name: Свиток}]\n"
    write(json.dumps(load(source)), "было.json")
    assert stray_words(write(source + "changed_since: было.json")) == []


def test_german_cards_fit_and_write_numbers_in_the_german_way(printed):
    pdf = printed(
        """
        kind: cards
        language: de
        use: [игра.yaml]
        working: true
        units: [Телега, {unit: Змей, сила: 2500, points: 1200}, Дружина]
        """
    )
    for words in ("Fahrzeug · 2×3 Felder", "1½, abgerundet 1", "Schlüsselwörter", "1.200", "2.500"):
        assert words in pdf.text
    assert pdf.faults(smallest=6, margin=2) == []


def test_each_piece_of_a_long_deck_has_the_users_words(printed):
    cards = ", ".join(f"{{name: Char {number}, type: vehicle}}" for number in range(26))
    source = (
        f"kind: cards\nlanguage: fr\ngame: none\nunits: [{cards}]\nlayouts: {{default: {{}}}}\n"
    )
    assert printed(source).text.count("VÉHICULE") == 26
    pdf = printed(source + "words: {Vehicle: Engin, 'Seed {seed}': 'Tirage {seed}'}")
    assert pdf.text.count("ENGIN") == 26
    assert "Tirage 1" in pdf.text


def test_only_a_bundled_units_text_is_marked_as_english(write, tmp_path):
    source = """
        kind: cards
        language: de
        units: [{unit: Medic Guy, flavour: Läuft zum Geschrei.}]
    """
    (page,) = generator.build(write(source), output=tmp_path / "output", formats="html")
    html = page.read_text("utf-8")
    assert '<p lang="en"><strong' in html
    assert '<p class="card-flavour">Läuft' in html
