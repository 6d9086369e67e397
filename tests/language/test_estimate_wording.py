"""Estimates and market lists are worded from the catalogue."""

import pytest

from tests.languages import stray_words

WORKS = """
kind: estimate
title: Крепость
crews: 14
price_factor: 1.15
speed_factor: 2/3
items:
  - {structure: big keep, name: Донжон}
  - {structure: wall, material: wood, count: 2.5}
  - {structure: building, material: stone}
  - {structure: road, terrain: rugged}
  - {structure: dungeon, material: rock, count: 3}
  - {structure: Часовня, price: 1200g}
  - {engine: catapult, count: 5}
  - {ammo: bomb, count: 10}
  - {extra: Знамя, price: 5s}
"""
DOWNTIME = """
kind: estimate
title: Зима
items: [{structure: gatehouse, material: wood}, {engine: ballista}]
rules: {construction: {wages_on_top: false, stonework: []}}
downtime:
  weeks: 6
  characters:
    - {name: Аня, lifestyle: squalid, pets: 1, new_level: 5}
    - {lifestyle: luxury, house: true, pets: 2}
    - name: Боря
      mystic_level: 2
      focus: true
      tome: true
      scrolls: [{name: Искра, count: 4}, {circle: 2, new_spell: true}]
"""
MARKET = """
kind: handout
title: Рынок
sections:
  - market:
      settlement: city
      wil: 9
      goods:
        - {name: Меч, price: 5s}
        - {name: Жезл, magic: wand, circle: 2}
        - {name: Корона, price: 20000g}
  - market:
      settlement: village
      name: Ольховка
      goods: [{name: Трон, price: 900g}, {name: Свиток, magic: scroll}]
"""
SOURCES = {
    "works": WORKS,
    "crowded works": f"{WORKS}paper: A5",
    "downtime": DOWNTIME,
    "market": MARKET,
    "narrow market": f"{MARKET}columns: 3",
}


@pytest.mark.parametrize("name", SOURCES)
def test_no_word_bypasses_the_catalogue(write, name):
    assert stray_words(write(SOURCES[name])) == []


def test_a_language_changes_no_roll_of_a_character_without_a_name(load):
    source = "kind: estimate\ndowntime: {characters: 3, weeks: 12}\n"
    english, french = (load(source + top)["downtime"] for top in ("", "language: fr"))
    assert french["characters"][2]["name"] == "Personnage 3"
    assert [it["months"] for it in french["characters"]] == [
        it["months"] for it in english["characters"]
    ]


def test_the_german_bill_has_german_words_and_numbers_and_fits(printed):
    pdf = printed(f"{WORKS}language: de\npaper: A5", strict=False)
    text = " ".join(pdf.text.split())
    assert "Bauwerke kosten das 1,15-Fache des üblichen Preises" in text
    assert "1.200g" in text
    assert pdf.faults() == []
