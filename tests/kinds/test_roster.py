from pathlib import Path

import icepool
import pytest

import generator

EXAMPLES = Path(__file__).parents[1] / "examples"
CART = "name: Cart, type: vehicle, atk: 1, def: 6, rng: 0, spd: 6, carries: 2, points: 5"


@pytest.fixture
def roster(load):
    return lambda keys, **options: load(f"kind: roster\n{keys}", **options)


@pytest.fixture
def fault(problems):
    def only_problem(keys):
        (problem,) = problems(f"kind: roster\n{keys}")
        return problem

    return only_problem


def counts(army):
    return {unit["name"]: unit["count"] for unit in army["units"]}


def test_the_example_adds_up():
    data = generator.load(EXAMPLES / "red-company.yaml")
    assert (data["points"], data["limit"]) == (30, 30)
    assert [(unit["name"], unit["count"], unit["points"]) for unit in data["units"]] == [
        ("Rocket Launcher Guy", 1, 8),
        ("Medic Guy", 1, 6),
        ("Eel Rider", 2, 6),
        ("Trooper Guy", 2, 2),
    ]


def test_over_the_limit_says_by_how_much(fault):
    assert fault("units: [{unit: Sniper Guy, count: 5}]").startswith(
        "2: this army costs 35 points, 5 over the limit of 30"
    )


def test_a_handicap_moves_the_limit(roster, fault):
    assert roster("handicap: +5\nunits: [{unit: Sniper Guy, count: 5}]")["limit"] == 35
    assert "1 over the limit of 6" in fault("limit: 10\nhandicap: -4\nunits: [Sniper Guy]")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", "this roster has no units"),
        ("units: [Snipper Guy]", 'did you mean "Sniper Guy"?'),
        ("units: [{unit: Trooper Guy, count: 9000}]", "500 units at most"),
        ("handicap: -30\nunits: [Medic Guy]", "leaves none of the 30 points"),
        (f"units: [{{{CART}}}]", 'the vehicle "Cart" has no driver; add a standard unit'),
        (f"units: [{{{CART}}}, Mega Bunny]", 'the vehicle "Cart" has no driver'),
        (f"units: [{{{CART}, count: 3}}, Medic Guy]", "no driver for 2 of its 3 models"),
        (f"units: [{{{CART}, driver: Medic}}, Medic Guy]", 'did you mean "Medic Guy"?'),
        ("fill: perhaps\nunits: [Medic Guy]", "write true, standard or mega"),
        ("fill: true\nlimit: 1", "no unit can be bought"),
        ("fill: mega\nlimit: 14", "no mega-unit can be bought with the 14 points"),
        ("fill: true\nlimit: 900000", "takes more than 500 units"),
        ("opponent: nobody.yaml\nunits: [Medic Guy]", 'there is no file "nobody.yaml"'),
        ("opponent: ../out.yaml\nunits: [Medic Guy]", "outside the source's folder"),
        ("players: [source.yaml]\nfill: true", "has `players` itself"),
    ],
)
def test_an_unusable_roster_says_what_to_mend(fault, keys, expected):
    assert expected in fault(keys)


def test_named_drivers_are_seated_before_the_cheapest_spare_models(roster):
    wagon = CART.replace("Cart", "Wagon")
    data = roster(f"units: [{{{CART}}}, {{{wagon}, driver: trooper-guy}}, Medic Guy, Trooper Guy]")
    assert [unit["drivers"] for unit in data["units"][:2]] == [
        [{"name": "Medic Guy", "count": 1}],
        [{"name": "Trooper Guy", "count": 1}],
    ]


@pytest.mark.parametrize("seed", range(8))
def test_a_filled_army_is_legal_and_keeps_what_was_listed(roster, seed):
    pool = f"pool: [{{{CART}}}, Trooper Guy, {{unit: Glass Cannon, count: 1}}]"
    data = roster(f"seed: {seed}\nunits: [Sniper Guy]\n{pool}")
    army = counts(data)
    assert data["points"] == 30
    assert army.pop("Sniper Guy") == 1
    assert army.get("Glass Cannon", 0) <= 1
    assert army.pop("Cart") <= 1 + army.pop("Trooper Guy", 0) + army.pop("Glass Cannon", 0)
    assert army == {}


def test_filling_is_seeded_and_takes_the_games_standard_units(roster):
    armies = [counts(roster(f"seed: {seed}\nfill: true\nlimit: 90")) for seed in (1, 1, 2)]
    assert armies[0] == armies[1] != armies[2]
    assert not {"Sample Unit", "Mega Bunny"} & {*armies[0], *armies[2]}


@pytest.fixture
def players(write):
    write("kind: roster\nunits: [{unit: Sniper Guy, count: 4}]", "ann.yaml")
    write("kind: roster\nunits: [{unit: Medic Guy, count: 4}]", "bo.yaml")
    return "players: [ann.yaml, bo.yaml]\n"


def test_a_game_master_spends_the_players_points(roster, players):
    data = roster(players + "handicap: -2\nfill: mega")
    assert data["players"] == [{"title": "Ann", "points": 28}, {"title": "Bo", "points": 24}]
    assert (data["limit"], data["points"], counts(data)["Mega Bunny"]) == (50, 50, 2)
    assert {unit["type"] for unit in roster(players + "fill: standard")["units"]} == {"standard"}


def test_a_game_masters_faults(fault, players):
    assert "2 mega-units at most, not 3" in fault(players + "units: [{unit: Mega Bunny, count: 3}]")
    assert "the players' points set the limit" in fault(players + "limit: 9\nfill: true")


@pytest.mark.parametrize("options", [{}, {"seed": 77}])
def test_an_opponent_is_the_army_that_its_own_file_prints(roster, write, options):
    theirs = write("kind: roster\nseed: 5\nfill: true\nopponent: source.yaml", "them.yaml")
    data = roster("units: [Medic Guy]\nopponent: them.yaml", **options)
    assert counts(data["opponent"]) == counts(generator.load(theirs, **options))


def test_an_opponent_must_be_a_roster_of_the_same_game(write, fault):
    write((EXAMPLES / "hedge-knights.yaml").read_text(), "game.yaml")
    write("kind: roster\nuse: [game.yaml]\nunits: [Squire]", "them.yaml")
    assert "is not a roster" in fault("units: [Medic Guy]\nopponent: game.yaml")
    assert "give both the same `game`" in fault("units: [Medic Guy]\nopponent: them.yaml")


def test_the_odds_reach_the_best_cover_in_full_defense(roster):
    odds = roster("units: [Pistol Guy]")["odds"]
    assert odds["defenses"] == [*range(1, 10)]  # Def 5, +2 for cover, +2 for standing still
    whip, pistol = odds["attacks"]
    assert (whip["atk"], whip["abilities"], pistol["atk"]) == (3, ["Pistol Whip"], 2)
    for index, defense in enumerate(odds["defenses"]):
        against = defense @ icepool.d6
        expected = {
            "attack": (2 @ icepool.d6 > against).probability(True),
            "full_attack": (2 @ (icepool.d6 > against)).probability(">", 0),
            "called_shot": (2 @ icepool.d8 > against).probability(True),
        }
        for way, chance in expected.items():
            assert pistol[way][index]["chance"] == float(chance)


@pytest.mark.parametrize(
    ("unit", "by_attack"),
    [
        ("Swordsman Guy", {5: [], 1: ["Sword Throw"]}),
        ("Pistol Guy", {3: ["Pistol Whip"], 2: []}),
        ("Rocket Launcher Guy", {5: [], 2: ["Blast Attack"], 1: ["Blast Attack"]}),
        ("Lightning Rat", {5: ["Lightning Bolt"], 2: ["Chain Lightning"], 1: []}),
        ("Medic Guy", {1: []}),
        ("Mega Bunny", {10: []}),
    ],
)
def test_each_ability_has_odds_at_the_atk_that_the_game_gives_it(load, unit, by_attack):
    attacks = load(f"kind: roster\nunits: [{unit}]")["odds"]["attacks"]
    assert {attack["atk"]: attack["abilities"] for attack in attacks} == by_attack


def test_who_beats_whom(roster, write):
    write("kind: roster\nunits: [Trooper Guy, Mega Bunny]", "them.yaml")
    data = roster("units: [Trooper Guy]\nopponent: them.yaml\ntracks: [necromancy]")
    even, hopeless = data["match_ups"]["units"][0]["against"]
    assert (even["win"]["chance"], even["hit"]["chance"]) == (0.5, 5 / 12)
    assert (hopeless["win"]["text"], hopeless["hit_back"]["text"]) == ("0%", "100%")
    assert [unit["necromancy"] for unit in data["opponent"]["units"]] == [1, 7]


def test_a_score_too_high_for_odds_is_a_warning(fault):
    giant = "{name: Sun, type: mega, hp: 1, size: 1x1, atk: 900, def: 1, rng: 1, spd: 1, points: 9}"
    assert 'warning: "Sun" has no odds' in fault(f"units: [{giant}]")


def test_a_users_own_game_has_its_own_limit_and_no_borrowed_rules(roster, write, fault):
    write((EXAMPLES / "hedge-knights.yaml").read_text(), "game.yaml")
    data = roster("use: [game.yaml]\nunits: [Errant, {unit: Squire, count: 2}]")
    assert (data["points"], data["limit"], data["odds"], data["credits"]) == (53, 100, None, [])
    assert roster("use: [game.yaml]\nunits: [Errant]\npool: [Squire]")["points"] == 95
    assert "odds need the stats" in fault("use: [game.yaml]\nunits: [Errant]\nodds: true")


def test_the_order_of_a_pool_changes_no_army(roster):
    names = ["Sniper Guy", "Trooper Guy", "Pistol Guy", "Medic Guy"]
    first, second = (roster(f"pool: [{', '.join(pool)}]") for pool in (names, names[::-1]))
    assert first["units"] == second["units"]
