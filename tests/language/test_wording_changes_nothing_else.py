"""Whatever its words are, a page has the same figures and secrets."""

import json

import pytest

import generator
from generator.engine.weather import Degrees
from generator.language import Language, catalogue, number, speaking
from generator.units.abilities import split_rating
from tests.journeys import few_runs  # noqa: F401
from tests.language.test_journey_wording import BY_LAND
from tests.language.test_words import figures_in

pytestmark = pytest.mark.usefixtures("few_runs")

ALL_ALIKE = f"\nwords: {json.dumps(dict.fromkeys(catalogue('en'), 'same'))}\n"
OWN_RULES = """
kind: journey
climate: temperate
travel: {pace: 20 miles, terrains: {bog: x1/2}, weather: {rain: -5}}
legs: [{to: A, miles: 40, terrain: bog}]
"""
GAME = """
kind: game
stats: [{key: w1}, {key: sum, formula: "%s"}]
profiles: [{title: Arms, columns: [Harm], rows: {Axe: [2W6], Pin: [1]}}]
units: [{name: Rat, w1: 3, gear: [Axe, Pin]}]
"""


def test_phrases_that_are_worded_alike_change_no_figure(load):
    left_out = {"words": None, "legs": None}  # a leg's remarks are listed once each
    assert figures_in(load(BY_LAND + ALL_ALIKE) | left_out) == figures_in(load(BY_LAND) | left_out)


@pytest.mark.parametrize("wording", ["''", "'**'", "{other: ' '}"])
def test_a_phrase_with_no_words_keeps_the_usual_ones(load, wording):
    assert load(f"kind: calendar\nwords: {{HP: {wording}}}")["words"] == {}


def test_groups_of_rules_that_are_worded_alike_both_print(write, tmp_path):
    source = write(OWN_RULES + "words: {Terrain: Same, Weather: Same}")
    page, *_ = generator.build(source, output=tmp_path / "out", formats="html")
    assert "<td>bog</td>" in page.read_text("utf-8")


def test_a_date_taller_than_the_page_still_has_a_row_in_the_blank_log(write, tmp_path):
    source = write(OWN_RULES + f"words: {{'{{day}} {{month}}': {'long ' * 190}}}")
    *_, page = generator.build(source, output=tmp_path / "out", formats="html")
    assert "What happened" in page.read_text("utf-8")


def test_a_sky_printed_by_the_name_of_another_changes_no_weather(load):
    source = "kind: weather\ndays: 200\n"
    plain, worded = (load(source + it)["days"] for it in ("", "words: {storm: cloudy}"))
    assert [day["counts_as"] for day in worded] == [day["counts_as"] for day in plain]


def test_a_phrase_does_not_give_away_the_icon_of_a_secret(write, tmp_path):
    source = write("""
        kind: cards
        game: none
        icons: {dragon: skull}
        words: {dragon: wyrm}
        units: [{name: A}, {name: B, text: "{dragon}", secret: true}]
    """)
    generator.build(source, output=tmp_path / "out", formats="json")
    assert json.loads((tmp_path / "out/source-players.json").read_text("utf-8"))["icons"] == {}


def test_bold_stays_out_of_a_phrase_that_has_none(load):
    words = load("kind: calendar\nwords: {'**{count}** models': '**{count}** minis'}")["words"]
    assert words == {"**{count}** models": "**{count}** minis", "{count} models": "{count} minis"}


def test_words_for_every_day_are_not_used_for_every_ten_days(load):
    source = "kind: calendar\nevents: [{every: 10 days, name: A}]\nwords: {Every day: Daily}"
    assert "Every 10 days" in json.dumps(load(source)["days"])


def test_swiss_thousands_have_their_mark():
    with speaking(Language("de-ch")):
        assert number(1_200_000) in ("1'200'000", "1’200’000")  # Babel's releases differ


@pytest.mark.parametrize(("formula", "value"), [("w1 + 1", "4"), ("gear_harm", "1")])
def test_a_formula_tells_german_dice_from_stats_and_numbers(load, formula, value):
    assert load(GAME % formula)["units"][0]["stats"][-1]["text"] == value


@pytest.mark.parametrize(
    ("language", "row"),
    [("de", "Wolken, kein Regen"), ("fr", "Nuages sans pluie"), ("es", "Nubes sin lluvia")],
)
def test_no_rain_is_not_rain(load, language, row):
    data = load(f"""
        kind: weather
        language: {language}
        days: 1
        climate: own
        climates: [{{id: own, sky: t}}]
        tables: [{{id: t, rows: ["{row}"]}}]
    """)
    assert data["days"][0]["counts_as"]["sky"] == "cloudy"


@pytest.mark.parametrize("row", ["5°C kälter", "5°C plus chaud", "5°C menos"])
def test_a_difference_is_no_temperature(row):
    assert Degrees.stated_in(row) is None


def test_a_rating_may_be_a_german_die():
    assert split_rating("Explosiv W3") == ("Explosiv", "W3")


def test_french_has_an_ordinal_for_the_first_day_only(load):
    days = load("kind: weather\nlanguage: fr\nstart: 1er mars 2027\ndays: 2")["days"]
    assert [day["label"] for day in days] == ["1er mars", "2 mars"]
