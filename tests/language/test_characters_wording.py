"""Character sheets in other languages."""

import pytest

from tests.languages import stray_words

BUNDLED = """
kind: characters
blank: 1
rules: {options: {injuries: true, madness: true, resources: true}}
characters:
  - {name: Ада, level: 3, features: [Mystic, Mystic, Beastmaster], method: balanced, madness: 1}
  - {name: Бран, level: 2, level_up: 1, owes: 3s, current: {hp: 0}}
  - {name: Вера, method: epic, pets: [{name: Пёс, animal: зверь, hp: 3, adventures: 3}]}
"""
GAME = """
kind: game
id: нора
title: Нора
stats: [{key: сила, label: Сила, roll: 2d6, about: Мощь}, {key: level, label: Ступень, roll: 1}]
character:
  values: {Монеты: "[[d6]]"}
  gear: [Нож, Верёвка, Котёл]
  slots: {Лапы: 2}
  abilities: [Нюх]
  level_up: {сила: 1}
  how_to_play: Бросайте кости.
"""
OWN = """
kind: characters
use: нора.yaml
blank: 1
level_up: 1
characters: [{name: Ада, injuries: [Хромота]}, {name: Бран}]
"""


@pytest.mark.parametrize("size", ["full", "half"])
def test_no_word_of_the_bundled_sheets_bypasses_the_catalogue(write, size):
    assert stray_words(write(f"{BUNDLED}size: {size}")) == []


def test_no_word_of_a_users_own_sheets_bypasses_the_catalogue(write):
    write(GAME, "нора.yaml")
    assert stray_words(write(OWN)) == []


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_the_labels_fit_a_half_sheet(printed, language):
    pdf = printed(f"kind: characters\nlanguage: {language}\nblank: 1\nsize: half")
    assert {"de": "STUFE", "fr": "NIVEAU", "es": "NIVEL"}[language] in pdf.text.upper()
    assert pdf.faults(smallest=7) == []
