"""A day's miles, against figures worked out from the rule text."""

from fractions import Fraction

import pytest

from tests.journeys import column, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")
CALM, GALE = {"wind_force": "calm"}, {"wind_force": "gale"}
RAIN, STORM = {"sky": "rain"}, {"sky": "storm"}


def wind(direction, force):
    return {"wind_direction": direction, "wind_force": force}


@pytest.fixture
def first_day(load):
    def day(leg, weather, top="", land=""):
        """Food and water weigh nothing here, so that a leg of any length encumbers nobody."""
        ration = "{food_pounds: 0, water_gallons: 0}"
        rations = f"{{daily: {{human: {ration}, horse: {ration}}}}}"
        top += f"\nrules: {{land: {{{land}}}, rations: {rations}}}"
        pin = ", ".join(f"{key}: {value}" for key, value in {"days": 1, **weather}.items())
        return load(
            journey(f"miles: 400, {leg}", weather={}, pins=[pin] if weather else [], top=top)
        )["days"][0]

    return day


@pytest.mark.parametrize(
    ("leg", "weather", "miles"),
    [
        ("terrain: clear", {}, 20),
        ("terrain: grassland, road: true", {}, 25),
        ("terrain: Hills", {}, 15),
        ("terrain: mountain", {}, 10),
        ("forced_march: true", {}, 25),
        ("large_group: true", {}, 15),
        ("encumbered: true", {}, 15),
        ("cargo: 50", {}, 20),
        ("cargo: 51", {}, 15),
        ("cargo: 300, pack_animals: {mule: 1}", {}, 20),
        ("activity: foraging", {}, 10),
        ("road: true", RAIN, 20),
        ("road: true", {"sky": "snowstorm"}, 15),
        ("road: true", GALE, 20),
        ("road: true", STORM | GALE, 15),
        ("by: wagon, terrain: forest", {}, 10),
        ("by: wagon, terrain: forest", RAIN, 5),
        ("by: wagon, terrain: forest", STORM, 0),
        ("by: cart, road: true", {}, 25),
        ("by: carriage, terrain: swamp, road: true", {}, 5),
        ("by: carriage, terrain: swamp, road: true", STORM, 0),
        ("by: horse, road: true", {}, 30),
        ("by: horses, terrain: plains", {}, 25),
        ("by: horse, terrain: forest", {}, 10),
        ("by: mule, terrain: forest", {}, 15),
        ("by: donkey, terrain: mountains", {}, 10),
        ("by: camel, terrain: desert", {}, 15),
        ("by: camel, terrain: hills", {}, 10),
        ("by: elephant, terrain: jungle", {}, 10),
        ("by: elephant, terrain: swamp", {}, 5),
        ("by: sailing ship", CALM, 0),
        ("by: sailing ship", wind("side", "breeze"), 30),
        ("by: sailing ship", wind("favourable", "breeze"), 45),
        ("by: sailing ship", wind("adverse", "average"), 45),
        ("by: sailing ship", wind("adverse", "strong"), 60),
        ("by: sailing ship", wind("favourable", "strong"), 135),
        ("by: sailing ship", wind("side", "gale"), 0),
        ("by: sailing ship", GALE, 180),
        ("by: sailing ship", STORM, 90),
        ("by: sailing ship, crew: 5", {}, 45),
        ("by: sailing ship, crew: 6", {}, 90),
        ("by: sailing ship, crew: double", {}, 180),
        ("by: sailboat, current: downstream", CALM, 10),
        ("by: sailboat", {}, 60),
        ("by: galley", wind("adverse", "average"), 45),
        ("by: galley", wind("adverse", "strong"), 45),
        ("by: galley", wind("side", "strong"), 60),
        ("by: galley", wind("adverse", "gale"), 0),
        ("by: longship", CALM, 45),
        ("by: longship", GALE, 180),
        ("by: keelboat, current: upstream", {}, 20),
        ("by: keelboat, current: downstream, crew: half", {}, 25),
        ("by: rowboat, current: upstream", {}, 5),
        ("by: rowboat", wind("adverse", "strong"), 15),
        ("by: rowboat", GALE, 0),
        ("by: raft", {}, 10),
        ("by: raft, current: downstream", CALM, 10),
        ("by: pixie, count: 1", {}, 40),
        ("by: harpy", {}, 20),
        ("by: griffon", {}, 80),
        ("by: pegasus", {}, 120),
        ("by: 'large, fast'", {}, 120),
        ("by: dragon", {}, 80),
        ("by: broom", {}, 80),
        ("by: carpet", {}, 40),
        ("by: airship", {}, 40),
        ("by: airship", wind("adverse", "strong"), Fraction(80, 3)),
        ("by: airship, crew: 20", {}, 80),
        ("by: balloon", {}, 40),
        ("by: balloon, crew: 2", {}, 80),
        ("by: balloon", CALM, 0),
        ("by: balloon", GALE, 0),
        ("by: balloon", STORM, 0),
    ],
)
def test_a_days_miles(first_day, leg, weather, miles):
    day = first_day(leg, weather)
    assert day["miles"] == pytest.approx(float(miles))
    assert day["status"] == ("travel" if miles else "halted")


@pytest.mark.parametrize(
    ("leg", "party", "miles"),
    [
        ("by: pegasus", 2, 60),
        ("by: pegasus, count: 2", 2, 120),
        ("by: pegasus, count: 2", 3, 60),
        ("by: dragon", 4, 80),
        ("by: dragon", 5, 40),
    ],
)
def test_more_than_half_its_riders_halve_a_flyers_speed(first_day, leg, party, miles):
    assert first_day(leg, {}, top=f"party: {party}")["miles"] == miles


@pytest.mark.parametrize(
    ("leg", "weather", "working"),
    [
        ("road: true", RAIN, "20 + 5 for the road − 5 for the rain"),
        ("road: true", GALE, "20 + 5 for the road − 5 for the gale"),
        ("by: camel, terrain: desert", {}, "15 + 5 for the camel − 5 for riding on bad ground"),
        ("by: galley, current: upstream", CALM, "90 × ½ for rowing − 10 for the current"),
        ("by: sailing ship", wind("favourable", "strong"), "90 × 1½ for a strong favourable wind"),
        ("by: sailing ship", wind("adverse", "breeze"), "90 × ⅓ for an adverse breeze"),
    ],
)
def test_the_working(first_day, leg, weather, working):
    assert first_day(leg, weather)["portions"][0]["working"] == working


def test_a_figure_can_be_changed_and_a_mount_added(first_day):
    land = "road: 7, mounts: {yak: {tons: 1/4, riders: 1, at_home: mountains}}"
    day = first_day("by: yak, terrain: mountains, road: true", {}, land=land)
    assert day["miles"] == 10 + 7 + 5 - 5


def test_kilometres_are_read_and_printed_but_the_data_keeps_miles(load):
    data = load(journey("km: 100, road: true", weather=RAIN))
    assert (data["unit"], data["distance"]) == ("km", "100")
    assert column(data, "total_distance") == ["32", "64", "96", "100"]
    assert column(data, "miles") == [20, 20, 20, 2.5]
    assert data["days"][0]["portions"][0]["working"] == "32 + 8 for the road − 8 for the rain"
    assert load(journey("miles: 100", top="distances: km"))["distance"] == "160"


@pytest.mark.parametrize(
    ("length", "line"),
    [
        ("miles: 21", "1 mile"),
        ("miles: 20.5", "½ mile"),
        ("miles: 22", "2 miles"),
        ("km: 33", "1 km"),
    ],
)
def test_one_mile_is_singular(load, length, line):
    assert load(journey(length, weather={}))["days"][1]["lines"][0] == line
