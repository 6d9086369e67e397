"""Supplies, loads and costs. Rations are packed by the forecast, so the weather is made steady."""

import pytest

from tests.journeys import STEADY, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")


@pytest.fixture
def manifest(load):
    return lambda *legs, party=4: load(journey(*legs, top=f"party: {party}{STEADY}"))["manifest"]


def costs(manifest):
    return [(cost["item"], cost["price"]) for cost in manifest["costs"]]


def test_food_for_the_days_of_the_trip(manifest):
    found = manifest("miles: 200, road: true")
    assert (found["days"], found["rations"], found["pennies"]) == (9, 36, 36 * 5)
    assert (found["loads"][0]["pounds"], found["loads"][0]["water_gallons"]) == (36 * 2, 0)


def test_water_and_fodder_are_carried_over_a_desert(manifest):
    found = manifest("miles: 45, by: camel, terrain: desert")
    load = found["loads"][0]
    assert (load["food_pounds"], load["water_gallons"]) == (3 * 4 * (2 + 20), 3 * 4 * 5.5)
    assert load["pounds"] == 3 * 4 * (2 + 4 + 20 + 40)
    assert costs(found) == [("Rations", "6s"), ("Fodder", "1s 2p")]
    elephant = manifest("miles: 30, by: elephant, terrain: desert")["loads"][0]
    assert elephant["pounds"] == 3 * (4 * 6 + 600)


def test_a_month_at_sea_takes_200_pounds_a_head(manifest):
    assert manifest("miles: 2700, by: sailing ship")["loads"][0]["pounds"] == 4 * 200


def test_the_crew_of_your_own_ship_must_be_fed(manifest):
    found = manifest("miles: 270, by: sailing ship, fare: free")
    assert costs(found) == [("Rations", "6s"), ("Crew’s rations", "9s")]


@pytest.mark.parametrize(
    ("leg", "room"),
    [
        ("by: foot", 0),
        ("encumbered: true", 200),
        ("pack_animals: {mule: 2, Donkeys: 1}", 700),
        ("by: horse", 4 * 200),
        ("by: horse, count: 2", 0),
        ("by: camel, count: 5", 5 * 500 - 4 * 250),
        ("by: elephant", 4000 - 4 * 500),
        ("by: cart", 0),
        ("by: carriage", 2000 - 4 * 250),
        ("by: wagon", 4000 - 4 * 250),
        ("by: keelboat", (20 - 4) * 2000),
        ("by: longship", (10 - 4 / 2) * 2000),
        ("by: galley, fare: free", 150 * 2000),
        ("by: sailboat", (5 - 3 / 2) * 2000),
        ("by: raft", 4 * 500),
        ("by: balloon", 2000 - 3 * 250),
        ("by: airship, fare: 1g", 20000 - 4 * 250),
        ("by: dragon", 4 * 250),
    ],
)
def test_the_room_beyond_four_packs(manifest, leg, room):
    assert manifest(f"miles: 50, {leg}")["loads"][0]["capacity"] == 4 * 50 + room


@pytest.mark.parametrize(
    ("leg", "paid"),
    [
        ("miles: 1, by: rowboat", [("Fare", "4p")]),
        ("miles: 400, by: sailing ship", [("Fare", "3g 20s")]),
        ("miles: 11, by: keelboat", [("Fare", "12s")]),
        ("miles: 11, by: carriage, fare: 3s", [("Fare", "12s")]),
        ("miles: 11, by: raft", []),
        ("miles: 11, by: sailboat, buy: true", [("Sailboat, bought", "15g")]),
        ("miles: 11, by: wagon, buy: true", [("Wagon, bought", "1g"), ("Horse, bought", "4g")]),
        ("miles: 11, pack_animals: {mule: 2}, buy: true", [("Mule, bought", "40s")]),
    ],
)
def test_fares_and_purchases(manifest, leg, paid):
    assert costs(manifest(leg))[1:] == paid


def test_supplies_are_carried_past_a_place_that_has_none(manifest):
    legs = ("miles: 40, stop: 3, restock: false", "miles: 60, stop: 20", "miles: 20")
    found = manifest(*legs, party=1)
    assert [load["pounds"] for load in found["loads"]] == [2 * (2 + 3 + 3), 2 * 3, 2]
    assert found["days"] == 9


def test_a_load_that_cannot_be_carried_is_a_warning_on_its_leg(problems):
    # At 10 miles a day, 15 days of travel and 2 of rest each take 2 lb of food and 4 lb of water.
    (found,) = problems(journey("miles: 20", "miles: 150, terrain: desert", top=STEADY))
    assert found.startswith('5: warning: the load to "P2" cannot be carried: it is 102 lb')
    assert "(34 lb of food and 68 lb of water), with room for 100 lb even when" in found
    assert not problems(journey("miles: 140, terrain: desert", top=STEADY))


def test_every_weight_has_its_unit_and_one_of_a_thing_is_singular(manifest):
    found = manifest("miles: 90, by: sailing ship", party=1)
    # A day's share of 200 lb a month is 6⅔ lb, of which 6 lb is food and water.
    assert found["loads"][0]["working"] == "2 lb of food, 4 lb of water and 1 lb of casks"
    assert found["loads"][0]["capacity_working"] == (
        "50 lb in 1 pack + 200,000 lb in the sailing ship − 1,000 lb for 1 passenger"
    )
    assert [cost["working"] for cost in found["costs"]] == [
        "1 traveller × 1 day × 5p",
        "1 traveller × 18 stretches of 5 miles × 1s",
    ]
