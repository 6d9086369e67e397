"""What encumbers a party: its baggage, its food and water, and too many riders."""

import pytest

from tests.journeys import STEADY, column, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")


@pytest.mark.parametrize(
    ("leg", "miles"),
    [
        # Five days of food weigh 10 lb.
        ("miles: 100, cargo: 40", 20),
        ("miles: 100, cargo: 41", 15),
        ("miles: 100, cargo: 41, encumbered: false", 20),
        ("miles: 100, cargo: 60, encumbered: false", 20),
        ("miles: 100, cargo: 41, pack_animals: {donkey: 1}", 20),
        ("miles: 100, cargo: 41, by: mule", 15),
        ("miles: 100, cargo: 790, by: cart", 20),
        ("miles: 100, cargo: 791, by: cart", 15),
        # In a desert, a camel and its rider use 66 lb a day, and have room for 300 lb.
        ("miles: 60, by: camel, terrain: desert", 15),
        ("miles: 61, by: camel, terrain: desert", 10),
    ],
)
def test_food_and_water_are_part_of_the_load(load, problems, leg, miles):
    source = journey(leg, top=STEADY)
    assert load(source)["days"][0]["miles"] == miles
    assert problems(source) == []


def test_a_slowed_party_packs_for_its_slower_trip(load):
    data = load(journey("miles: 200, cargo: 45", top=STEADY))
    assert column(data, "miles") == [*[15] * 6, 0, *[15] * 6, 0, 15, 5]
    (found,) = data["manifest"]["loads"]
    assert (found["pounds"], found["fits"], found["encumbered"]) == (45 + 16 * 2, True, True)


def test_the_food_for_a_slowed_leg_can_overload_the_leg_before(load):
    # Unslowed, the first leg would carry 42 + 2 + 6 lb. The second takes a fourth day, and 2 lb.
    legs = ("miles: 20, cargo: 42, restock: false", "miles: 60, cargo: 46")
    loads = load(journey(*legs, top=STEADY))["manifest"]["loads"]
    assert [found["encumbered"] for found in loads] == [True, True]


@pytest.mark.parametrize(
    ("leg", "weather", "miles"),
    [
        ("miles: 30, cargo: 45, terrain: swamp, large_group: true", {}, 5),
        ("miles: 30, cargo: 45, terrain: swamp", {"sky": "rain"}, 5),
    ],
)
def test_supplies_that_would_halt_a_party_for_good_are_a_warning(
    load, problems, leg, weather, miles
):
    source = journey(leg, weather=weather, top=STEADY).replace("1-400", "1+")
    (found,) = problems(source)
    assert found.startswith('4: warning: the load to "P1" cannot be carried')
    assert "an encumbered party would never get there" in found
    assert load(source)["days"][0]["miles"] == miles


@pytest.mark.parametrize(
    ("by", "seats", "miles"),
    [
        ("donkey", 1, 20),
        ("mule", 1, 20),
        ("horse", 2, 25),
        ("camel", 2, 20),
        ("elephant", 8, 20),
        ("cart", 4, 20),
        ("carriage", 8, 20),
        ("wagon", 16, 20),
    ],
)
def test_one_rider_too_many_costs_five_miles(load, problems, by, seats, miles):
    def source(party, more=""):
        return journey(f"miles: 50, by: {by}, count: 1{more}", top=f"party: {party}{STEADY}")

    def first_day(*given):
        return load(source(*given))["days"][0]["miles"]

    assert first_day(seats) == miles
    assert first_day(seats + 1) == first_day(seats + 1, ", encumbered: true") == miles - 5
    assert first_day(seats + 1, ", encumbered: false") == miles
    assert problems(source(seats + 1)) == []


def test_riders_beyond_any_overload_leave_no_room(load):
    data = load(journey("miles: 20, by: horse, count: 1", top="party: 40"))
    (found,) = data["manifest"]["loads"]
    assert (found["capacity"], found["fits"]) == (0, False)
