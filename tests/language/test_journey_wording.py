"""A journey's pages are worded from the catalogue."""

import pytest

from tests.journeys import few_runs, journey  # noqa: F401
from tests.languages import stray_words

pytestmark = pytest.mark.usefixtures("few_runs")

BY_LAND = """
kind: journey
title: Путь
start: 2027-01-01
from: Дом
party: 3
cargo: 200
engines: {cannon: 1}
travel: {encounters: звери}
tables: [{id: звери, title: Звери, rows: [волк]}]
legs:
  - {to: Аб, miles: 90, by: horse, road: true, buy: true, forced_march: true, rest_days: false}
  - {to: Бв, miles: 31, terrain: desert, unfamiliar: true, by: camel, count: 1, stop: 1}
  - {to: Вг, miles: 60, terrain: rugged, unfamiliar: true, guide: true, engines: {}, cargo: 0}
  - {to: Гд, miles: 33, terrain: hills, by: cart, large_group: true, pack_animals: {mule: 2}}
  - {to: Де, miles: 30, activity: foraging, fare: 2s}
pins:
  - {days: 2, sky: storm}
  - {days: 3, sky: rain}
  - {days: 4, miles: 0, encounter: none, note: Стоим}
  - {days: 8, astray: true, encounter: Медведь}
  - {days: 9, rest: true}
"""
BY_WATER_AND_AIR = """
kind: journey
title: Путь
start: 2027-05-01
from: Дом
distances: km
engines: {catapult: 2, ballista: 2}
legs:
  - {to: Аб, miles: 700, by: galley, buy: true, crew: double, prevailing_wind: with}
  - {to: Бв, miles: 60, by: keelboat, current: upstream, crew: half, engines: {}}
  - {to: Вг, miles: 12, by: raft, current: downstream}
  - {to: Гд, miles: 4, by: rowboat}
  - {to: Де, miles: 90, by: balloon}
  - {to: Еж, miles: 50, by: harpy}
  - {to: Жз, miles: 50, by: large fast}
  - {to: Зи, miles: 50, by: airship}
pins:
  - {days: 1-4, wind_force: gale, wind_direction: side}
"""
BY_OWN_RULES = """
kind: journey
title: Путь
start: 2027-05-01
from: Дом
hex: 6 miles
climate: temperate
travel:
  pace: {foot: 20 miles, horse: 30 miles, пешком: 5 miles}
  rest_after: 2
  astray: 25%
  astray_rolls: 3
  astray_speed: 50%
  terrains:
    лес: {speed: 12 miles, astray: always, with: {road: -25%}}
    луг: {speed: +3 miles, encounters: {watches: 2, chance: 2-in-6, signs: 2-in-6}}
  modifiers: {road: {astray: none}, guide: x2}
  weather: {harsh: -50%, fog: x1/3, gale: x0}
legs:
  - {to: Аб, hexes: 9, terrain: лес, road: true, rest_days: false}
  - {to: Бв, hexes: 20, terrain: луг, by: horse, guide: true}
  - {to: Вг, hexes: 1, terrain: лес, by: пешком}
pins: [{days: 1, sky: fog}, {days: 2, sky: rain}, {days: 3, wind_force: gale}]
"""
SOURCES = {"land": BY_LAND, "water and air": BY_WATER_AND_AIR, "own rules": BY_OWN_RULES}


@pytest.mark.parametrize("name", SOURCES)
def test_no_word_bypasses_the_catalogue(write, name):
    assert stray_words(write(SOURCES[name])) == []


def test_a_days_sum_is_in_german_and_the_enumerations_are_not(load):
    data = load(journey("miles: 40, by: horse", top="language: de", weather={"sky": "rain"}))
    assert data["days"][0]["portions"][0]["working"] == "20 + 5 für das Pferd − 5 für Regen"
    assert data["legs"][0]["by"] == "horse"


def test_a_warning_about_the_load_stays_english(problems):
    (warning,) = problems(journey("miles: 10, cargo: 5000", top="language: de"))
    assert "5,000 lb of baggage" in warning


@pytest.mark.parametrize(
    ("pace", "length", "expected"),
    [("20 Meilen", "30 Meilen", "20 Meilen"), ("8 Wegstunden", "12 Wegstunden", "8 Wegstunden")],
)
def test_a_german_unit_gets_no_english_plural(load, pace, length, expected):
    data = load(journey(f"distance: {length}", top=f"language: de\ntravel: {{pace: {pace}}}"))
    assert data["days"][0]["lines"] == [expected]


def test_the_german_pages_fit(printed):
    pdf = printed(f"{BY_WATER_AND_AIR}language: de\npaper: A5")
    assert "Sturmschäden, nicht angewandt" in " ".join(pdf.text.split())
    assert pdf.faults(smallest=7) == []


def test_own_rules_may_be_written_in_german(load):
    data = load("""
        kind: journey
        language: de
        travel: {pace: {Kanu: 3 Wachen, Pferd: 4 Wachen}, terrains: {Wald: -1 Wache, Fluss: {}}}
        legs:
          - {to: A, distance: 1 Wache, by: Kanu, terrain: Fluss}
          - {to: B, distance: 6 Wachen, by: Pferd, terrain: Wald}
    """)
    first, second = data["legs"]
    assert (first["element"], second["sort"], second["scenery"]) == ("water", "mount", "forest")
    assert second["fair_pace"].startswith("3")
