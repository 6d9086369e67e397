from collections import Counter
from math import dist
from pathlib import Path

import pytest

import generator

EXAMPLES = Path(__file__).parents[1] / "examples"
TABLES = [
    f"seed: {seed}\ngrid: {grid}\n{keys}"
    for grid in ("squares", "hexes")
    for seed, keys in enumerate(
        [
            "buildings: 5\ngems: 6",
            "size: 25x17\nbuildings: 3\ngems: 5",
            "size: 15x22\nbuildings: 4\ngems: 3\ndifficult_terrain: 25%",
            "size: 8x8\ngems: 2",
            "size: 20x20\nbuildings: 12\nstarting_depth: 1\ndifficult_terrain: 5%",
        ]
    )
]


@pytest.fixture
def field(load):
    return lambda keys="": load(f"kind: battlefield\n{keys}")


def test_the_example_has_what_it_asks_for():
    data = generator.load(EXAMPLES / "crossroads.yaml")
    assert (len(data["spaces"]), len(data["buildings"]), len(data["gems"])) == (576, 5, 6)
    assert len(data["difficult_terrain"]["spaces"]) == 86  # 15% of 576 is 86.4
    assert [len(area["spaces"]) for area in data["starting_areas"]] == [72, 72]
    assert all(building["doors"] and building["windows"] for building in data["buildings"])


@pytest.mark.parametrize("keys", TABLES)
def test_the_map_is_the_same_from_either_end(field, keys):
    data = field(keys)
    things = [(space["ground"], space) for space in data["spaces"]]
    things += [(gem["value"], gem) for gem in data["gems"]]
    for building in data["buildings"]:
        things += [(sort, each) for sort in ("doors", "windows") for each in building[sort]]
    for what, place in things:
        turned = data["width"] - place["x"], data["height"] - place["y"]
        assert any(
            other == what and dist(turned, (there["x"], there["y"])) < 0.01
            for other, there in things
        )


@pytest.mark.parametrize("keys", TABLES)
def test_every_space_can_be_walked_to_and_the_armies_can_meet_in_the_open(field, keys):
    data = field(keys)
    places = {space["name"]: (space["x"], space["y"]) for space in data["spaces"]}
    ground = {space["name"]: space["ground"] for space in data["spaces"]}
    house = {name: n for n, each in enumerate(data["buildings"]) for name in each["spaces"]}
    doors = [{d["inside"], d["outside"]} for each in data["buildings"] for d in each["doors"]]
    north, south = (area["spaces"] for area in data["starting_areas"])

    def reached(allowed):
        found, left = [north[0]], set(allowed) - {north[0]}
        for here in found:
            steps = {
                there
                for there in left
                if dist(places[here], places[there]) < 1.01
                and (house.get(here) == house.get(there) or {here, there} in doors)
            }
            found += steps
            left -= steps
        return set(found)

    assert reached(places) == set(places)
    assert set(south) <= reached(name for name in places if ground[name] == "open")
    assert {ground[name] for name in north + south} == {"open"}
    assert not {name for gem in data["gems"] for name in gem["spaces"]} & {*north, *south}


def test_the_seed_decides_the_map(field):
    assert field("seed: 2") == field("seed: 2")
    assert field("seed: 2")["buildings"] != field("seed: 3")["buildings"]


def test_more_of_one_thing_moves_nothing_else(field):
    before = field("gems: 4\ndifficult_terrain: 10%")
    after = field("gems: 7\ndifficult_terrain: 20%")
    assert after["buildings"] == before["buildings"]
    assert all(gem in after["gems"] for gem in before["gems"])
    assert set(before["difficult_terrain"]["spaces"]) < set(after["difficult_terrain"]["spaces"])
    assert field("buildings: 6")["buildings"][:4] == field("buildings: 4")["buildings"]


@pytest.mark.parametrize("share", ["25%", "25 %", "25", "0.25", "1/4"])
def test_a_share_as_people_write_it(field, share):
    assert len(field(f"difficult_terrain: {share}")["difficult_terrain"]["spaces"]) == 144


def test_the_default_table_can_be_changed(field):
    data = field("rules: {setup: {columns: 30, rows: 12, starting_depth: 2}}")
    assert (data["width"], data["height"], len(data["starting_areas"][0]["spaces"])) == (30, 12, 60)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("game: giant-cta", 'there is no game "giant-cta"'),
        ("size: big", "write it in spaces, like 24x24"),
        ("size: 500x24", "each side must be from 8 to 72"),
        ("buildings: 60", "of the 60 buildings; ask for fewer"),
        ("difficult_terrain: 95%", "% of difficult terrain; ask for less"),
        ("difficult_terrain: lots", "write it like 15%"),
        ("starting_depth: 12", "lower `starting_depth` to 11 or less"),
        ("gems: 40\nsize: 8x8", "there is room for only 12 gems"),
        ("footprints: [Medic Guy]", '"Medic Guy" has no footprint'),
        ("footprints: [Mega Buny]", 'did you mean "Mega Bunny"?'),
        ("blasts: [20]", 'warning: "Blast, Atk 20" is 9 by 9 inches, too large for a4'),
    ],
)
def test_what_cannot_be_laid_out_says_why(problems, keys, expected):
    (problem,) = problems(f"kind: battlefield\n{keys}")
    assert problem.startswith("2: ")
    assert expected in problem


@pytest.mark.parametrize(
    ("keys", "counts"),
    [
        ("", {5: 1, 2: 8, 1: 16}),
        ("grid: hexes", {5: 1, 2: 6, 1: 12}),
        ("rules: {movement: {diagonal: 2}}", {5: 1, 2: 4, 1: 8}),
    ],
)
def test_a_blast_template_has_each_ring(field, keys, counts):
    (blast,) = field(f"blasts: [5]\n{keys}")["cut_outs"]
    assert Counter(space["attack"] for space in blast["spaces"]) == counts


def test_a_tiled_map_brings_the_games_templates_unless_told_otherwise(field):
    pieces = field("tiled: true")["cut_outs"]
    assert [(piece["title"], len(piece["spaces"])) for piece in pieces] == [
        ("Blast, Atk 5", 25),
        ("Burst, Atk 2", 9),
        ("Mega Bunny, 3×4", 12),
    ]
    assert field("tiled: true\nblasts: []\nfootprints: []")["cut_outs"] == []


OWN_GAME = "kind: game\nid: tiny\nstats: [move]\n"


@pytest.mark.parametrize(
    "keys", ["game: none", "use: [game.yaml]", "use: [army.yaml]", "use: [game.yaml]\ngame: tiny"]
)
def test_another_game_gets_the_same_map_and_nothing_of_the_wargame(field, write, keys):
    write(OWN_GAME, "game.yaml")
    write("kind: roster\ngame: tiny\nuse: [game.yaml]", "army.yaml")
    usual, plain = field("gems: 5\ntiled: true"), field(f"gems: 5\ntiled: true\n{keys}")
    assert {key: plain[key] for key in usual if plain[key] != usual[key]} == {
        "plain_key": True,
        "credits": [],
        "defaults": [],
        "cut_outs": [],
    }


def test_a_plain_map_credits_only_its_own_game_and_has_the_blasts_that_it_asks_for(field, write):
    write(OWN_GAME + "credit: Tiny, by Ann", "game.yaml")
    data = field("use: [game.yaml]\ntiled: true\nblasts: [3]")
    assert data["credits"] == ["Tiny, by Ann"]
    assert [piece["title"] for piece in data["cut_outs"]] == ["Blast, Atk 3"]


@pytest.mark.parametrize("keys", ["", "use: [spells.yaml]", "use: [game.yaml]\ngame: giant-cat"])
def test_the_wargame_keeps_its_key_and_credit(field, write, keys):
    write(OWN_GAME, "game.yaml")
    write("kind: cards\ngame: none", "spells.yaml")
    data = field(keys)
    assert not data["plain_key"]
    assert ["Gigantic Drunken Cat" in credit for credit in data["credits"]] == [True]


@pytest.mark.parametrize(
    ("used", "fault"),
    [
        ("kind: roster\ngame: tiny", 'used.yaml:2: there is no game "tiny"'),
        ("kind: game\nstats: [move]\npoints: mvoe", 'used.yaml:3: points: "mvoe" is not a stat'),
    ],
)
def test_a_used_files_faulty_game_does_not_stop_the_map(field, problems, write, used, fault):
    write(used, "used.yaml")
    assert field("use: [used.yaml]")["plain_key"]
    (problem,) = problems("kind: battlefield\nuse: [used.yaml]")
    assert problem.startswith("2: warning: the map has a plain key")
    assert fault in problem
