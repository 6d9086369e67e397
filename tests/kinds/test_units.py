from pathlib import Path

import pytest

import generator
from generator.kinds.listings import listing

EXAMPLES = Path(__file__).parents[1] / "examples"
# Atk, Def, Rng, Spd and Pts as the game prints them, and those points less the formula's.
PRINTED = {
    "Sample Unit": (1, 2, 3, 3, 5, 1),
    "Glass Cannon": (5, 1, 3, 2, 4, -1),
    "Medic Guy": (1, 1, 2, 5, 6, 2),
    "Trooper Guy": (1, 1, 1, 1, 2, 0),
    "Swordsman Guy": (5, 5, 0, 1, 6, 1),
    "Sniper Guy": (5, 1, 9, 1, 7, -1),
    "Pistol Guy": (2, 2, 3, 2, 5, 1),
    "Rocket Launcher Guy": (5, 1, 4, 2, 8, 2),
    "Lightning Rat": (1, 3, 2, 4, 7, 2),
}
STATS = "atk: 2, def: 2, rng: 2, spd: 1"


def deck(*units, more=""):
    return "kind: cards\nunits:\n" + "".join(f"  - {unit}\n" for unit in units) + more


@pytest.mark.parametrize("name", PRINTED)
def test_a_bundled_unit_is_as_the_game_prints_it(load, problems, name):
    [card] = load(deck(name.lower().replace(" ", "-")))["cards"]
    figures = [stat["value"] for stat in card["stats"]]
    assert (*figures, card["points"], card["points"] - card["cost"]["formula"]) == PRINTED[name]
    assert problems(deck(name)) == []


def test_the_mega_bunny(load):
    [card] = load(deck("Mega Bunny"))["cards"]
    assert [stat["value"] for stat in card["stats"]] == [10, 4, 0, 1]
    assert (card["points"], card["size"]) == (15, {"width": 3, "depth": 4})
    assert card["tracks"] == [{"label": "HP", "boxes": 10}]


def test_the_units_and_games_are_listed():
    assert {name for name, _ in listing("units")} == {*PRINTED, "Mega Bunny"}
    assert [name for name, _ in listing("games")] == ["giant-cat", "itdr"]


def test_the_marsh_raiders():
    data = generator.load(EXAMPLES / "marsh-raiders.yaml")
    assert [(card["name"], card["count"], card["points"]) for card in data["cards"]] == [
        ("Sniper Guy", 1, 7),
        ("Trooper Guy", 4, 2),
        ("Eel Rider", 2, 6),
        ("Mud Barge", 1, 11),
    ]
    assert data["cards"][2]["cost"]["working"] == "(3 + 2 + 1 + 4) ÷ 2 = 5; +1 Slither"
    assert "Hoffman" in data["credits"][0]


def test_stated_points_win_and_the_difference_is_shown(load):
    [card] = load(deck(f"{{name: A, {STATS}, points: 9}}"))["cards"]
    assert card["points"] == 9
    assert card["cost"]["working"] == "(2 + 2 + 2 + 1) ÷ 2 = 3½, down to 3; stated 9 (+6)"


def test_a_changed_unit_is_priced_again_and_may_keep_its_name(load):
    changed = ["{unit: Trooper Guy, name: Trooper Guy, atk: 5}", "{unit: trooper guy, name: Cook}"]
    cards = load(deck(*changed))["cards"]
    assert [(card["name"], card["points"]) for card in cards] == [("Trooper Guy", 4), ("Cook", 4)]


def test_a_used_files_unit_shadows_a_bundled_one_and_leaves_its_count_behind(write, load):
    write(deck(f"{{name: Sniper Guy, count: 5, {STATS}}}"), "own.yaml")
    [card] = load(deck("Sniper Guy", more="use: own.yaml"))["cards"]
    assert (card["points"], card["count"]) == (3, 1)


def test_a_symbol_replaces_a_bundled_emblem(load):
    [card] = load(deck("{unit: Sniper Guy, symbol: S}"))["cards"]
    assert (card["symbol"], card["picture"]) == ("S", None)


def test_an_ability_taken_by_name_brings_its_rules(load):
    [card] = load(deck(f"{{name: A, {STATS}, abilities: [{{name: heal, cost: 2}}]}}"))["cards"]
    assert "downed unit" in card["abilities"][0]["text"]
    assert card["points"] == 5


def test_like_cards_are_one_design_and_a_count_of_0_is_none(load):
    cards = load(deck("Medic Guy", "{unit: Sniper Guy, count: 0}", "Medic Guy"))["cards"]
    assert [(card["name"], card["count"]) for card in cards] == [("Medic Guy", 2)]


def test_a_card_with_no_stats_has_no_points_and_credits_no_game(load):
    data = load(deck("{name: Bolt, type: Spell, values: {Mana: 010}, text: Zap.}"))
    [card] = data["cards"]
    assert (card["points"], card["values"]) == (None, [{"label": "Mana", "text": "010"}])
    assert data["credits"] == []


def test_an_id_column_is_not_a_quantity(write, load):
    write("ID,Name,Atk,Def,Rng,Spd\n1000001,Eel,3,2,1,4\n", "army.csv")
    [card] = load("kind: cards\nunits: army.csv")["cards"]
    assert (card["name"], card["count"], card["points"]) == ("Eel", 1, 5)


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        ("Snipper Guy", 'there is no unit "Snipper Guy"; did you mean "Sniper Guy"?'),
        ("{name: A, atk: 1, def: 1}", "this unit has no rng or spd"),
        ("{name: A, attack: 1}", 'unknown key "attack"; did you mean "atk"?'),
        ("{name: A, mana: 1}", "put it under `values`"),
        ("{name: A, atk: x, def: 1, rng: 1, spd: 1}", 'atk: "x" is not a whole number'),
        ("{name: A, atk: -1, def: 1, rng: 1, spd: 1}", "atk must be from 0"),
        ("{name: A, atk: 6, def: 1, rng: 1, spd: 1}", "warning: atk 6 is over the 5"),
        ("{name: A, atk: 1, def: 0, rng: 1, spd: 1}", "warning: def 0 is under the 1"),
        (f"{{name: A, type: vehicle, {STATS}}}", "no formula prices a vehicle; add `points`"),
        (f"{{name: A, type: mega, points: 9, {STATS}}}", "a mega-unit has health; add `hp`"),
        (f"{{name: A, type: vehical, {STATS}}}", 'did you mean "vehicle"?'),
        (f"{{name: A, carries: 2, {STATS}}}", "warning: only a vehicle has `carries`"),
        ("{name: A, abilities: [Fly]}", 'the ability "Fly" has no rules'),
        (
            "{unit: Sniper Guy, atk: 4}",
            'warning: this changes "Sniper Guy", whose points stay at 7',
        ),
        ("{unit: A, name: A}", '"A" is made from itself'),
        ("{count: 2}", "this has no name"),
        ("{name: A, count: 1000000}", "count must be at most 20,000"),
        ("{name: A, size: big}", "write it like 3x4"),
        ("{name: A, picture: gone.png}", 'there is no file "gone.png"'),
        ("{name: A, symbol: a.png}", "goes under `picture`"),
        ("{name: A, back: gone.png}", 'there is no file "gone.png"'),
        ("[A, B]", "a unit is a name"),
    ],
)
def test_a_fault_is_named_once_with_its_line(problems, unit, message):
    [problem] = problems(deck("Medic Guy", unit))
    assert problem.startswith("4: ")
    assert message in problem


def test_every_faulty_unit_is_reported_at_once(problems):
    found = problems(deck("Nobody", "{name: A, atk: 1}", "{name: B, count: x}", more="size: huge"))
    assert [problem[0] for problem in found] == ["3", "4", "5", "6"]


def test_a_unit_takes_american_spellings(load):
    [card] = load(deck("{name: Eel, flavor: Slippery, color: navy}"))["cards"]
    assert (card["flavour"], card["colour"]) == ("Slippery", "#000080")


def test_a_picture_in_a_cards_text_is_not_dropped_in_silence(problems):
    assert problems(deck("{name: Eel, text: '![an eel](eel.png)'}")) == [
        "3: warning: a card's text cannot show a picture; use `picture`"
    ]
