"""A journey's pages, read back from their PDFs."""

import pytest

from tests.journeys import few_runs, journey  # noqa: F401
from tests.pdfs import Pdf

pytestmark = pytest.mark.usefixtures("few_runs")
LONG_NAME = "The Monastery of the Seven Sorrowful Winds <b>&"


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
        "20 20 + 5 road − 5 rain",
        "10 of 20 (20 + 5 road − 5 rain)",
        "100 of 180 (90 × 2 favourable gale)",
        "Meeting by night",
        "Tinkers",
        "Gale damage, not applied",
        "Reach P2",
        "What really happened",
        "Likely arrival day 5, 5 May",
        "2 travellers × 20 stretches of 5 miles × 1s 40s",
        "Our defaults",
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
