"""Siege engines on a journey. The book gives each a ton, a crew of three and a draught animal."""

import pytest

from tests.journeys import STEADY, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")


@pytest.fixture
def trip(load):
    return lambda *legs, engines="{catapult: 2}": load(
        journey(*legs, top=f"engines: {engines}{STEADY}")
    )


def test_the_manifest_has_each_engines_figures(trip):
    found = trip("miles: 20", engines="{Catapults: 2, cannon: 1, ballista: 0}")["manifest"]
    assert [(it["name"], it["pounds"], it["crew"], it["price"]) for it in found["engines"]] == [
        ("catapult", 2000, 3, "1g"),
        ("cannon", 2000, 3, "2g"),
    ]
    assert found["engines"][1]["ammo"] == [
        {"name": "shot", "damage": "d12 Blast", "blast": True, "price": "25s"}
    ]
    (load,) = found["loads"]
    assert (load["engines"]["hauled_by"], load["engines"]["crew"]) == ("3 horses", 9)
    assert (load["pounds"], load["encumbered"]) == (2, False)


@pytest.mark.parametrize(
    ("leg", "miles"),
    [
        ("by: foot", 20),
        ("terrain: hills", 15 - 5),
        ("terrain: swamp, road: true", 10 + 5 - 10),
        ("by: horse", 20),
        ("by: mule, terrain: hills", 15 - 5),
        ("by: horse, terrain: hills", 15 - 5),
        ("by: wagon, terrain: hills", 15 - 5),
        ("by: sailing ship", 90),
    ],
)
def test_a_hauled_engine_goes_no_faster_than_a_wagon(trip, leg, miles):
    assert trip(f"miles: 90, {leg}, engines: {{ballista: 1}}")["days"][0]["miles"] == miles


@pytest.mark.parametrize(
    ("by", "mounted"),
    [
        ("sailboat", 0),
        ("longship", 0),
        ("keelboat", 1),
        ("sailing ship", 2),
        ("galley", 3),
        ("keelboat, count: 2", 2),
        ("galley, count: 2", 4),
        ("airship, fare: 1g", 0),
    ],
)
def test_a_vessel_mounts_what_it_can_and_stows_the_rest(trip, by, mounted):
    data = trip(f"miles: 10, terrain: lake, by: {by}", engines="{cannon: 4}")
    (load,) = data["manifest"]["loads"]
    assert (load["engines"]["mounted"], load["engines"]["stowed"]) == (mounted, 4 - mounted)
    assert load["pounds"] == 4 * 2000 + 2


def test_draught_horses_need_fodder_and_water_in_a_desert(trip):
    (load,) = trip("miles: 5, terrain: desert")["manifest"]["loads"]
    assert (load["beasts"], load["pounds"]) == (2, 6 + 2 * 60)


def test_engines_go_on_until_a_leg_lists_others_and_are_bought_once(trip):
    manifest = trip(
        "miles: 20, by: cart, buy: true",
        "miles: 20, by: keelboat, buy: true, engines: {catapult: 3, cannon: 1}",
        "miles: 20",
        "miles: 20, by: griffon, engines: {}",
    )["manifest"]
    counts = [load["engines"] and load["engines"]["count"] for load in manifest["loads"]]
    assert counts == [2, 4, 4, None]
    assert [(cost["bought"], cost["price"]) for cost in manifest["costs"] if cost["bought"]] == [
        ("1 cart", "30s"),
        ("3 horses", "3g"),
        ("2 catapults", "2g"),
        ("1 keelboat", "25g"),
        ("1 catapult", "1g"),
        ("1 cannon", "2g"),
    ]


def test_engines_and_their_draught_animals_can_be_your_own(load):
    top = """
engines: {trebuchet: 1}
rules:
  construction: {engines: {trebuchet: {price: 9g, ammo: {rock: {price: 1s, damage: 2d10}}}}}
  land: {draught_animal: mule, draught_animals: 4}
"""
    manifest = load(journey("miles: 10, buy: true", top=top))["manifest"]
    assert [(cost["bought"], cost["price"]) for cost in manifest["costs"][1:]] == [
        ("4 mules", "80s"),
        ("1 trebuchet", "9g"),
    ]


@pytest.mark.parametrize(
    ("leg", "words"),
    [
        ("by: dragon", "goes by dragon, which cannot carry a siege engine of 1 ton"),
        ("by: raft", "leave the engines with `engines: {}`"),
        ("by: rowboat", "a `count` of at least 2"),
        ("by: balloon, count: 1", "2 siege engines weigh 2 tons"),
        ("terrain: swamp", "10 − 10 for hauling"),
        ("engines: {catapault: 1}", 'did you mean "catapult"?'),
        ("engines: {cannon: -1}", "cannon"),
    ],
)
def test_an_engine_that_cannot_go_is_an_error_on_its_leg(problems, leg, words):
    (found,) = problems(journey("miles: 9", f"miles: 9, {leg}", top="engines: {catapult: 2}"))
    assert found.startswith("5: ")
    assert "warning" not in found
    assert words in found


def test_an_unknown_engine_is_reported_on_its_own_line(problems):
    (found,) = problems(journey("miles: 9", top="engines:\n  cannon: 1\n  ram: 1"))
    assert found.startswith('7: there is no siege engine "ram"')


def test_passengers_buy_their_engine_and_not_the_ship(trip):
    leg = "miles: 90, by: sailing ship, buy: true, fare: 20s"
    costs = trip(leg, engines="{ballista: 1}")["manifest"]["costs"]
    assert [(it["item"], it["price"]) for it in costs if it["to"]] == [
        ("Fare", "20s"),
        ("Ballista, bought", "1g"),
    ]


def test_the_mark_of_a_default_stands_at_the_hauling_and_not_at_the_books_rule(trip):
    (portion,) = trip("miles: 40, terrain: hills, activity: foraging, road: true")["days"][0][
        "portions"
    ]
    assert portion["marked_working"].count("†") == 1
    assert "for hauling†" in portion["marked_working"]
