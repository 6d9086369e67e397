"""The forecast against exact odds, and what the players' copy may know."""

import json
from fractions import Fraction
from itertools import count
from math import comb

import pytest

import generator
from generator.engine.trips import Trip
from tests.journeys import STEADY, few_runs, journey  # noqa: F401

GALE = {"wind_force": "gale"}


def test_a_trip_with_nothing_left_to_chance(load):
    forecast = load(journey("miles: 200, road: true", weather={}))["forecast"]
    assert (forecast["likely_day"], forecast["nine_in_ten_day"]) == (9, 9)
    assert (forecast["likely_date"], forecast["wreck_chance"]) == ("9 May", 0)


def test_the_arrival_days_agree_with_exact_odds(load):
    """Half of all days gain 10 miles or more on a d4, so four such days are needed."""
    top = "rules: {land: {astray_shares: {meandering: 1}}}"
    leg = "miles: 40, terrain: swamp, unfamiliar: true, rest_days: false"
    forecast = load(journey(leg, weather={}, top=top))["forecast"]

    def arrived_by(day):
        return sum(Fraction(comb(day, good), 2**day) for good in range(4, day + 1))

    for key, chance in (("likely_day", 0.5), ("nine_in_ten_day", 0.9)):
        assert abs(forecast[key] - next(day for day in count(4) if arrived_by(day) >= chance)) <= 1
    for day in range(4, 16):
        runs = sum(bar["runs"] for bar in forecast["arrivals"] if bar["day"] <= day)
        assert runs / forecast["runs"] == pytest.approx(arrived_by(day), abs=0.09)


def test_a_day_of_gale_wrecks_41_ships_in_100(load):
    source = journey("miles: 100, by: galley", weather=GALE)
    printed = load(source)["forecast"]
    assert printed["wreck_chance"] == pytest.approx(1 - (7 / 8) ** 4, abs=0.08)
    applied = load(source + "rules: {water: {apply_gale_damage: true}}")["forecast"]
    assert (printed["unfinished"], applied["unfinished"]) == (
        0,
        printed["wreck_chance"] * printed["runs"],
    )


def test_a_long_trip_gets_fewer_runs(load, monkeypatch):
    trips, other_dice = [], Trip.with_other_dice
    monkeypatch.setattr(Trip, "with_other_dice", lambda *it: trips.append(1) or other_dice(*it))
    assert load(journey("miles: 30000, by: carpet"))["forecast"]["runs"] == 10
    assert len(trips) == 10


@pytest.mark.usefixtures("few_runs")
def test_the_players_copy_is_the_same_whatever_is_rolled_or_pinned(load):
    legs = ("miles: 90, unfamiliar: true, encounters: folk", "miles: 200, by: galley")
    top = """
tables: [{id: folk, rows: [An ambush]}]
events: [{date: 2 May, name: Fair}, {date: 3 May, name: Murder, secret: true}]
"""
    source = journey(*legs, top=top)
    assert len({len(load(source, seed=seed)["days"]) for seed in range(4)}) > 1
    copies = [load(source, seed=seed, players=True) for seed in range(4)]
    copies.append(load(journey(*legs, top=top, weather={"sky": "rain"}), players=True))
    assert all(copy == copies[0] for copy in copies)
    assert len(copies[0]["days"]) % 10 == 0
    text = json.dumps(copies[0])
    assert "Fair" in text
    for secret in ("Murder", "ambush", "folk", "seed", "sky", "status", "forecast", "outcome"):
        assert secret not in text


@pytest.mark.usefixtures("few_runs")
def test_pins_never_decide_whether_the_players_are_encumbered(load):
    # Five fair days take 10 lb of food, which just fits. In the pinned rain it would take seven.
    source = journey("miles: 100, cargo: 40", weather={"sky": "rain"}, top=STEADY)
    players = load(source, players=True)
    assert (players["manifest"]["loads"][0]["pounds"], players["legs"][0]["fair_pace"]) == (
        50,
        "20",
    )


@pytest.mark.usefixtures("few_runs")
def test_no_secret_is_in_any_file_of_the_players(write, tmp_path):
    calendar = """
        kind: calendar
        id: own
        weekdays: [Sun, Moon, Star]
        months: [{name: Thaw, days: 40}]
        moons: [{name: Pearl, cycle: 9}, {name: HushMoon, cycle: 7, secret: true}]
        events: [{date: 2 Thaw, name: HushRite, secret: true}]
    """
    write(calendar, "own.yaml")
    top = """
seed: 918273
use: [own.yaml]
calendar: own
events: [{date: 3 Thaw, name: HushMurder, secret: true}]
daily: [omens]
tables: [{id: folk, rows: [HushAmbush]}, {id: omens, rows: [HushOmen]}]
rules: {travel: {meeting_on: 6}}
"""
    source = journey("miles: 90, encounters: folk", pins=["days: 2, sky: rain HushSky"], top=top)
    path = write(source.replace("2027-05-01", "1 Thaw 1"))
    files = generator.build(path, output=tmp_path / "out", formats=["json", "html"])
    secrets = ("HushMoon", "HushRite", "HushMurder", "HushAmbush", "HushOmen", "HushSky", "918273")
    assert len(files) == 4
    for file in files:
        found = [secret for secret in secrets if secret in file.read_text("utf-8")]
        assert found == ([] if "players" in file.name else list(secrets)), file.name
