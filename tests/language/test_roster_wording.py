"""Rosters take all their wording from the catalogue."""

import pytest

from tests.languages import stray_words

GAME = """
    kind: game
    title: Игра
    stats: [{key: сила}]
    points: сила / 2
    units:
      - {name: Телега, type: vehicle, сила: 4, hp: 2, size: 2x3, carries: 2, driver: Возница}
      - {name: Возница, сила: 2, points: 3, abilities: [{name: Натиск, text: Бьёт первым.}]}
"""
FOES = """
    kind: roster
    title: Враги
    use: [игра.yaml]
    army_rules: [{name: Засада, text: Ждут.}]
    units: [{name: Орда, сила: 2, models: 4, gear_abilities: [{name: Яд, text: Жжёт.}]}]
"""
SQUADS = """
    kind: roster
    title: Дружина
    use: [игра.yaml]
    opponent: враги.yaml
    tracks: [necromancy]
    rules: {extras: {necromancy_divisor: 3}}
    army_rules: [{name: Клятва, text: Стоят., secret: true}]
    cards: true
    units:
      - Телега
      - Возница
      - name: Стража
        role: Пехота
        сила: 2
        models: 3
        count: 2
        secret: true
        gear_abilities: [{name: Яд, text: Усыпляет.}]
"""
PLAIN = """
    kind: roster
    title: Обоз
    use: [игра.yaml]
    limit: 21
    handicap: 1
    counters: true
    pool: [Возница]
    units: [{unit: Телега, secret: true}, Возница]
"""
PLAYER = "kind: roster\ntitle: Игрок\nunits: [Mega Bunny, Pistol Guy]"
BUNDLED = """
    kind: roster
    title: Нора
    players: [игрок.yaml]
    opponent: игрок.yaml
    tracks: [gems, necromancy]
    counters: true
    units:
      - Lightning Rat
      - {name: Лодка, type: vehicle, atk: 1, def: 1, rng: 1, spd: 1, points: 2}
"""
# The bundled game's names for a stat and an action, which its rule texts use.
NAMES = ("Atk", "Def", "Attack")


@pytest.fixture(autouse=True)
def other_files(write):
    write(GAME, "игра.yaml")
    write(FOES, "враги.yaml")
    write(PLAYER, "игрок.yaml")


@pytest.mark.parametrize("source", [SQUADS, PLAIN, BUNDLED], ids=["squads", "plain", "bundled"])
def test_no_word_bypasses_the_catalogue(write, source):
    assert stray_words(write(source), NAMES) == []


def test_a_french_roster_counts_in_french(printed):
    pdf = printed("kind: roster\nlanguage: fr\nuse: [игра.yaml]\nlimit: 4\nunits: [Возница]")
    assert "3 sur 4 points" in pdf.text
    assert "1 figurine · reste 1" in pdf.text


def test_a_german_roster_fits_a_small_page(printed):
    pdf = printed(BUNDLED.replace("counters: true", "language: de"), paper="a5")
    for words in ("9 von 20 Punkten", "Budget der Spielleitung", "Gegen Def", "Vorrat"):
        assert words in pdf.text
    assert pdf.faults() == []
