"""A journey's pages, read back from their PDFs."""

import html
import re

import pytest

import generator
from tests.browsers import PHONE, open_browser, open_page, what_is_cut
from tests.journeys import few_runs, journey  # noqa: F401
from tests.pdfs import Pdf

pytestmark = pytest.mark.usefixtures("few_runs")
FOOTNOTE = "† marks a dicepress default, where the game’s rules are silent."
LONG_NAME = "The Monastery of the Seven Sorrowful Winds <b>&"


@pytest.fixture
def pages(write, tmp_path):
    """A source's text to the HTML files of the referee and of the players."""
    return lambda source: generator.build(write(source), output=tmp_path / "out", formats="html")


def words_of(file):
    body = file.read_text("utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]+>", "", body)).split())


def players_copy(referee):
    return Pdf(referee.path.with_stem(f"{referee.path.stem}-players"))


def test_the_referee_sees_each_day_and_the_players_nothing_rolled(printed):
    source = journey(
        "miles: 70, road: true, encounters: folk",
        "miles: 100, by: galley",
        weather={"sky": "rain"},
        pins=["days: 5, wind_force: gale"],
        top="party: 2\ntables: [{id: folk, rows: [Tinkers]}]\nrules: {travel: {meeting_on: 6}}",
    )
    referee = printed(source)
    for words in (
        "20 20 + 5 for the road − 5 for the rain",
        "The last 10 miles, at 20 a day",
        "The last 100 miles, at 180 a day",
        "Meeting by night",
        "Tinkers",
        "Gale damage, not applied",
        "Reach P2",
        "What really happened",
        "Likely arrival day 5, 5 May",
        "2 travellers × 20 stretches of 5 miles × 1s 40s",
        "Rules for this trip",
        FOOTNOTE,
        "→ P2",
    ):
        assert words in referee.text
    players = players_copy(referee)
    assert all(words in players.text for words in ("P2", "by galley", "Tick a box", "10 May"))
    assert not any(word in players.text for word in ("Tinkers", "Rain", "gale", "Seed", "day 5,"))
    assert referee.faults(smallest=7) == players.faults() == []


@pytest.mark.parametrize(("paper", "theme"), [("letter", "large-print"), ("a5", "ink-saver")])
@pytest.mark.slow
def test_many_legs_with_long_names_fit(printed, paper, theme):
    legs = [
        "km: 9, by: elephant, terrain: jungle, forced_march: true, unfamiliar: true, guide: true",
        "km: 3, terrain: hills, stop: 1",
        "km: 30, by: camel, terrain: desert, count: 30, buy: true",
        "km: 1200.5, by: longship, crew: double, prevailing_wind: against",
        "km: 70, by: balloon",
        "km: 300, by: griffon",
    ]
    source = journey(*legs, top=f"party: 12\nfrom: {LONG_NAME}").replace("P4", LONG_NAME)
    referee = printed(source, paper=paper, theme=theme)
    assert f"Reach {LONG_NAME}" in referee.text
    assert "Reach P6" in referee.text
    assert referee.faults(smallest=7) == players_copy(referee).faults() == []


def test_a_wreck_ends_the_log(printed):
    top = "rules: {water: {apply_gale_damage: true}}\ntables: [{id: gale-damage, rows: [Wrecked]}]"
    text = printed(journey("miles: 500, by: galley", weather={"wind_force": "gale"}, top=top)).text
    assert "The ship is lost" in text
    assert "Never arrive" in text
    assert "Reach" not in text


@pytest.mark.parametrize(
    ("weather", "needs_shelter", "may_wound"),
    [
        ({}, False, False),
        ({"sky": "rain"}, True, False),
        ({"wind_force": "gale"}, True, False),
        ({"sky": "storm"}, True, True),
        ({"sky": "ash, severity: extreme"}, True, True),
    ],
)
def test_the_log_says_each_day_what_bad_weather_does(pages, weather, needs_shelter, may_wound):
    text = words_of(pages(journey("miles: 30, road: true", weather=weather))[0])
    assert text.count("Rest needs shelter") == 2 * needs_shelter
    assert text.count("may wound (d4 damage an hour)") == 2 * may_wound
    assert ("restores lost Hit Points" in text) == needs_shelter


def test_an_airships_defaults_are_listed(pages):
    text = words_of(pages(journey("miles: 80, by: airship", top="party: 60"))[0])
    assert "12,500 lb for 50 passengers" in text
    assert "each passenger takes the place of 250 lb of cargo" in text


def test_players_see_the_engines_and_the_terms_but_no_default_or_sum(pages):
    legs = ("miles: 1, forced_march: true, cargo: 60, buy: true", "miles: 40, by: keelboat")
    referee, players = map(words_of, pages(journey(*legs, top="engines: {cannon: 2}")))
    for text in (referee, players):
        assert "Hauled by 2 horses" in text
        assert "1 mounted on deck, 1 stowed as cargo" in text
        assert "A crew of 2 takes 2 turns. A crew of 1 takes 3 turns." in text
        assert "If it shows 20, or more than your Strength (STR), lose d4 STR." in text
        assert "An encumbered party loses 5 miles a day" in text
        assert "1 mile on foot" in text
        assert not re.search(r"(?<![\d.])1 (miles|days|travellers|gallons)", text)
    assert referee.count("dicepress default") == 1
    assert not any(words in players for words in ("†", "default", "Working", " × ", " + "))


def test_a_long_route_with_long_names_fits_a_phone(pages):
    legs = ["miles: 150, by: elephant, forced_march: true", "miles: 900, by: galley"] * 4
    source = journey(*legs, top=f"party: 12\nengines: {{catapult: 5}}\nfrom: {LONG_NAME}")
    files = pages(source.replace("P4", LONG_NAME).replace("P5", "Llanfair" * 6))
    with open_browser() as browser, open_page(browser, viewport=PHONE) as phone:
        for file in files:
            phone.goto(file.as_uri())
            assert what_is_cut(phone) == []
            assert phone.locator(".route-list .way:visible").count() == len(legs)


def test_the_manifest_says_when_it_is_the_riders_who_overload(pages):
    for file in pages(journey("miles: 20, by: horse, count: 1", top="party: 3")):
        assert "of food, and 1 traveller too many" in words_of(file)


@pytest.mark.parametrize(("theme", "legs"), [("classic", 9), ("large-print", 4)])
def test_the_rules_are_not_left_alone_on_the_last_page(printed, theme, legs):
    source = journey(*["miles: 25, road: true"] * legs, top="party: 4")
    last_page = printed(source, theme=theme).page_texts[-1].lower()
    assert "manifest" in last_page
    assert "rules for this trip" in last_page


def test_a_trip_on_foot_says_nothing_of_sails(pages):
    assert "sail" not in words_of(pages(journey("miles: 60", weather={"sky": "rain"}))[0])
