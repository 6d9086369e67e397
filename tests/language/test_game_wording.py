"""A game's own page takes all its wording from the catalogue."""

import pytest

from tests.languages import stray_words

WARGAME = """
    kind: game
    title: Игра
    limit: 1500
    stats:
      - {key: сила, min: 1, max: 5}
      - {key: дух, min: -2, max: 2, default: 0}
      - {key: раны, min: 1, default: 1, track: true}
      - {key: ход, max: 9, default: 4}
      - {key: щит, formula: сила + 1}
    points: сила / 2
    abilities: [{name: Натиск, cost: 2, text: Бьёт первым.}]
    profiles: [{title: Оружие, columns: [Урон], rows: {Копьё: [1]}}]
    upgrades: [{name: Новобранец, models: 1}, {name: Пушка, cost: 1200, gear: [Копьё]}]
    units:
      - {name: Телега, type: vehicle, сила: 3, hp: 2, size: 2x3, carries: 2, models: 2}
      - {name: Тень, сила: 1, secret: true}
"""
RPG = """
    kind: game
    title: Игра
    stats:
      - {key: сила, label: С, roll: 3d6, default: 10}
      - {key: дух, roll: floor(сила / 2) + ceil(сила / 3) + round(сила / 4) + abs(сила)}
      - {key: раны, roll: сила d4}
      - {key: щит, formula: "min(3, gear_броня) + max(0, best_броня)"}
    profiles: [{title: Доспехи, columns: [Броня], rows: {Шлем: [1]}}]
    abilities: [{name: Натиск, text: Бьёт первым.}]
    character:
      values: {Ремесло: "[[ремёсла]]"}
      gear: [Шлем]
      abilities: [Натиск]
      slots: {Сума: 3}
      level_up: {сила: 3d6 > сила}
      how_to_play: Бросайте кости.
    units: [{name: Крыса, сила: 3}]
    tables: [{id: ремёсла, rows: [Кузнец, Ткач]}]
"""
STRANGERS = "kind: handout\ntitle: Прохожие\nuse: [игра.yaml]\nsections: [{npcs: 2, title: Толпа}]"


@pytest.mark.parametrize("source", [WARGAME, RPG, STRANGERS], ids=["wargame", "rpg", "npcs"])
def test_no_word_bypasses_the_catalogue(write, source):
    write(RPG, "игра.yaml")
    assert stray_words(write(source)) == []


def test_a_german_game_words_its_formulas_and_fits_its_page(printed):
    pdf = printed(RPG + "    language: de\n    booklet: true\n")
    for words in ("Charaktererschaffung", "(С ÷ 2, abgerundet)", "1, wenn 3W6 höher als С ist"):
        assert words in pdf.text
    assert pdf.faults() == []
