"""Squads, profiles, gear and upgrades. Every figure is added up by hand from `GAME`."""

import pytest

import generator
from tests.squads import GAME, army, names, rows


@pytest.fixture(autouse=True)
def game(write):
    return write(GAME, "dust-war.yaml")


@pytest.fixture
def unit(load, problems):
    def only_unit(text):
        assert problems(army(text)) == []
        return load(army(text))["units"][0]

    return only_unit


def test_a_squad_is_one_entry_with_one_cost_and_one_card(load):
    data = load(army("Marshal", "{unit: Posse, count: 2}", cards="true"))
    assert (data["points"], data["models"], data["game"]["currency"]) == (250, 11, "scrip")
    assert [(it["name"], it["count"], it["models"], it["points"]) for it in data["units"]] == [
        ("Marshal", 1, 1, 70),
        ("Posse", 2, 5, 90),
    ]
    assert [card["count"] for card in data["deck"]["cards"]] == [1, 2]


def test_an_upgrade_taken_twice_costs_and_replaces_twice(unit):
    posse = unit("{unit: Posse, upgrades: [2× Marksman, Recruit]}")
    assert (posse["points"], posse["cost"]["upgrades"], posse["models"]) == (136, 46, 6)
    assert rows(posse) == [
        (4, "Carbine", '18"', "1", ""),
        (2, "Long Gun", '30"', "1", "Pierce(2), Slow, Loud"),
    ]


@pytest.mark.parametrize(
    "twice", ["2x Marksman", "Marksman ×2", "Marksman, marksman", "{name: Marksman, count: 2}"]
)
def test_each_way_to_take_an_upgrade_twice(unit, twice):
    posse = unit(f"{{unit: Posse, upgrades: [{twice}]}}")
    assert posse["upgrades"] == [{"name": "Marksman", "count": 2, "cost": 15}]


def test_an_upgrade_sets_stats_and_adds_keywords_and_abilities(unit):
    posse = unit("{unit: Posse, upgrades: [Veterans, First Aid, {name: Flag, cost: -5}]}")
    assert posse["points"] == 90 + 20 + 10 - 5
    assert [stat["text"] for stat in posse["stats"]] == ["2+", "1"]
    assert list(posse["keywords"]) == ["Old"]
    assert names(posse["abilities"]) == ["Grit", "First Aid"]


def test_a_stat_with_a_sign_is_added_each_time_to_every_line(unit):
    drill = "{name: Drill, count: 2, stats: {skill: -1, wounds: +1}}"
    posse = unit(f"{{unit: Posse, stat_lines: [{{name: Deputy, wounds: 2}}], upgrades: [{drill}]}}")
    assert rows(posse, "Model") == [(1, "Deputy", "2+", "4"), (4, "Posse", "2+", "3")]


def test_an_upgrade_replaces_an_ability(unit):
    marshal = unit("{unit: Marshal, upgrades: [{name: Age, replaces: Grit, abilities: Slow}]}")
    assert names(marshal["abilities"]) == ["Slow"]


def test_a_group_is_priced_and_armed_for_each_model(load, problems):
    hands = "{name: Hands, count: 0, per_model: true, points: 25, skill: 4, gear: [Carbine]}"
    source = army(hands, "{unit: Hands, name: The Twins, models: 2, upgrades: [Marksman]}")
    (twins,) = load(source)["units"]
    assert problems(source) == []
    assert (twins["points"], twins["models"], twins["type"]) == (2 * (25 + 15), 2, "Hands")
    assert [row[:2] for row in rows(twins)] == [(2, "Long Gun")]


def test_earned_experience_keeps_the_boxes_of_the_unit_that_is_taken(load):
    hand = "{name: Hand, count: 0, skill: 4, experience: {boxes: 14}}"
    (hand,) = load(army(hand, "{unit: Hand, experience: 3}"))["units"]
    assert (hand["experience"]["boxes"], hand["experience"]["earned"]) == (14, 3)


def test_a_sheet_without_stats_takes_the_games_units(load, write):
    write("Unit,Qty,Upgrades\nPosse,2,Marksman\nMarshal,1,\n", "picks.csv")
    data = load("kind: roster\nuse: [dust-war.yaml]\nunits: picks.csv")
    assert (data["points"], data["models"]) == (2 * 105 + 70, 11)


def test_a_known_upgrade_keeps_the_keys_that_are_not_changed(unit):
    posse = unit("{unit: Posse, upgrades: [{name: Marksman, gear: [Sabre]}]}")
    assert (posse["points"], [row[:2] for row in rows(posse)]) == (
        105,
        [(4, "Carbine"), (1, "Sabre")],
    )


def test_a_mount_leaves_its_rider_a_model(unit):
    marshal = unit("{unit: Marshal, stat_lines: [{name: Horse, count: 0, skill: 5+}]}")
    assert rows(marshal, "Model") == [(0, "Horse", "5+", "3"), (1, "Marshal", "3+", "3")]
    assert marshal["models"] == 1


def test_recruits_join_a_units_own_stat_table(unit):
    table = "{title: Model, stats: true, columns: [M], rows: {Boss: [5], 3× Hand: [4]}}"
    gang = unit(f"{{name: Gang, points: 9, profiles: [{table}], upgrades: [2× Recruit]}}")
    assert (gang["models"], rows(gang, "Model")) == (6, [(1, "Boss", "5"), (5, "Hand", "4")])


def test_gear_that_is_named_after_a_rule_brings_it(unit):
    posse = unit("{unit: Posse, upgrades: [{name: Badges, cost: 1, gear: [5× Grit]}]}")
    assert names(posse["gear_abilities"]) == ["Grit"]


def test_rules_that_only_share_a_text_keep_their_names_and_costs(load, write):
    hatreds = ", ".join(
        f"{{name: Hate ({foe}), cost: {len(foe)}, text: Hits.}}" for foe in ("Orc", "Imps")
    )
    game = write(
        f"kind: game\nstats: [skill]\npoints: skill\nabilities: [{hatreds}]", "dust-war.yaml"
    )
    assert [it["cost"] for it in generator.load(game)["abilities"]] == [3, 4]
    data = load(army("{name: Elf, skill: 1, abilities: [Hate (Orc), Hate (Imps)]}"))
    assert names(data["abilities"]) == ["Hate (Orc)", "Hate (Imps)"]


def test_nothing_secret_comes_out_through_a_type_a_rule_or_a_games_tables(load, write):
    spy = "{name: Changeling, secret: true, count: 0, skill: 4}"
    cell = "'Loud <section class=\"secret\">, Slow, </section>'"
    own = f"profiles: [{{title: Weapons, rows: {{Staff: [1, 1, {cell}]}}}}]"
    players = load(
        army(spy, f"{{unit: Changeling, name: Guide, secret: false, {own}}}"), players=True
    )
    assert [word for word in ("Guide", "Changeling", "Slow") if word in str(players)] == ["Guide"]
    write(GAME + "secret: true", "hidden.yaml")
    assert load("kind: game\ntitle: Dust War\nuse: hidden.yaml\nstats: [skill]")["profiles"] == []


def test_a_sheet_names_a_games_unit_and_fills_in_its_experience(load, problems, write):
    write("Name,Unit,Experience\nOld Tom,Marshal,3\nPose,,\n", "picks.csv")
    source = "kind: roster\nuse: [dust-war.yaml]\nunits: picks.csv"
    tom = load(source)["units"][0]
    assert (tom["name"], tom["points"], tom["experience"]["earned"]) == ("Old Tom", 70, 3)
    (warning,) = problems(source)
    assert 'spell it "Posse"' in warning


def test_gear_that_is_all_replaced_loses_its_row(unit):
    assert [row[:2] for row in rows(unit("{unit: Posse, upgrades: [5× Marksman]}"))] == [
        (5, "Long Gun")
    ]


def test_upgrades_add_to_those_of_the_unit_that_is_taken(load):
    elite = "{name: Elite, unit: Posse, count: 0, upgrades: [Veterans]}"
    assert load(army(elite, "{unit: Elite, upgrades: [Marksman]}"))["points"] == 90 + 20 + 15


def test_gear_takes_every_mode_and_needs_no_row(unit):
    gun = unit("{name: Gun, points: 9, skill: 4, gear: [Cannon, 2 Sabres, 3× Rope]}")
    assert [row[:2] for row in rows(gun)] == [
        (1, "Cannon (shot)"),
        (1, "Cannon (shell)"),
        (2, "Sabre"),
    ]
    assert gun["gear"][-1] == {"name": "Rope", "count": 3, "has_rows": False}


def test_a_units_own_rows_join_the_games_table(unit):
    own = "{unit: Marshal, profiles: [{title: weapons, rows: {Lasso: [6, 1, Slow]}}]}"
    marshal = unit(own)
    assert rows(marshal) == [(1, "Sabre", "", "2", ""), (1, "Lasso", "6", "1", "Slow")]
    assert names(marshal["gear_abilities"]) == ["Slow"]


def test_stat_lines_share_the_models_and_recruits_join_the_largest(unit):
    posse = unit("{unit: Posse, stat_lines: [{name: Deputy, wounds: 2}], upgrades: [Recruit]}")
    assert rows(posse, "Model") == [(1, "Deputy", "4+", "2"), (5, "Posse", "4+", "1")]
    assert [stat["value"] for stat in posse["stats"]] == [4, 1]
    assert [(it["count"], it["tracks"][0]["boxes"]) for it in posse["members"]] == [(1, 2), (5, 1)]


def test_a_formula_prices_each_model(load, write):
    write("kind: game\nstats: [fight]\npoints: 3 * fight", "dust-war.yaml")
    band = "{name: Band, models: 4, fight: 2, stat_lines: [{name: Chief, fight: 5}]}"
    assert load(army(band))["points"] == 3 * 6 + 15


def test_every_rule_is_listed_once_whatever_its_ratings(load):
    gun = "{name: Gun, points: 9, skill: 4, gear: [Cannon], abilities: [Grit]}"
    data = load(army("Marshal", "{unit: Posse, upgrades: [Marksman]}", gun))
    assert [(it["name"], it["text"], it["units"]) for it in data["abilities"]] == [
        ("Grit", "Never runs.", ["Marshal", "Gun"]),
        ("Pierce(X)", "Take X from the save.", ["Posse", "Gun"]),
        ("Slow", "Cannot fire after moving.", ["Posse"]),
    ]


@pytest.mark.parametrize(
    ("names", "listed"),
    [
        (["Breach (5+) (Maximal)", "Breach (6+) (Sustained)", "Breach (5+)"], "Breach (X)"),
        (["Breach (D) (Shatter)"], "Breach (X)"),
        (["Breach (X) (Maximal)", "Breach (2)"], "Breach (X)"),
    ],
)
def test_a_note_after_a_rating_does_not_make_another_rule(load, names, listed):
    rules = (f"{{name: {name}, text: Ignores armour on X.}}" for name in names)
    guns = (
        f"{{name: Gun {n}, points: 9, skill: 4, abilities: [{it}]}}" for n, it in enumerate(rules)
    )
    assert [it["name"] for it in load(army(*guns))["abilities"]] == [listed]


def test_a_rated_ability_keeps_its_rating_on_the_unit(unit):
    (ability,) = unit("{name: Awl, points: 1, skill: 4, abilities: [Pierce(4)]}")["abilities"]
    assert (ability["name"], ability["text"]) == ("Pierce(4)", "Take X from the save.")


@pytest.mark.parametrize("type_", ["Cavalry", "vehicle", "mega"])
def test_another_game_takes_any_type_and_needs_no_driver_or_health(unit, type_):
    assert unit(f"{{unit: Marshal, type: {type_}}}")["type"] == type_


def test_a_stat_may_have_the_name_of_a_squads_key(load, write):
    write("kind: game\nstats: [models, gear]\npoints: models + gear", "dust-war.yaml")
    (mob,) = load(army("{name: Mob, models: 7, gear: 2}"))["units"]
    assert (mob["points"], mob["models"], mob["gear"]) == (9, 1, [])


def test_experience_comes_from_the_game_and_is_earned_by_the_unit(load, write):
    write(GAME + "experience: {boxes: 14, advances: [2, 5]}", "dust-war.yaml")
    old, new = load(army("{unit: Marshal, experience: 4}", "Posse"))["units"]
    assert (old["experience"]["boxes"], old["experience"]["earned"]) == (14, 4)
    assert (list(new["experience"]["advances"]), new["experience"]["earned"]) == ([2, 5], 0)


def test_a_rosters_cards_take_a_decks_settings(load):
    deck = load(army("Posse", cards="{size: tarot, backs: duplex, faction: Law}"))["deck"]
    assert (deck["size"]["name"], deck["sheets"]["backs"]) == ("tarot", "duplex")
    assert deck["cards"][0]["faction"] == "Law"


def test_chance_fills_a_roster_with_whole_squads(load):
    data = load(army("Marshal", limit=250, pool="[Posse]"))
    assert (data["points"], data["models"]) == (250, 11)


def test_a_sheet_has_a_squads_columns_only_in_a_game_of_squads(load, write):
    write(
        "Name,Sk,Models,Role,Type,Points,Gear,Upgrades,Keywords\n"
        'Gang,4+,3,Troops,Foot,50,"3x Carbine, Rope",Marksman,Bold; Loud\n',
        "gang.csv",
    )
    source = "kind: roster\nuse: [dust-war.yaml]\nunits: gang.csv"
    (gang,) = load(source)["units"]
    assert (gang["points"], gang["models"], gang["role"], gang["type"]) == (65, 3, "Troops", "Foot")
    assert [row[:2] for row in rows(gang)] == [(2, "Carbine"), (1, "Long Gun")]
    assert list(gang["keywords"]) == ["Bold", "Loud"]
    write("kind: game\nstats: [{key: skill, label: Sk}]", "dust-war.yaml")
    (gang,) = load(source)["units"]
    assert gang["models"] == 1
    assert {"label": "Models", "text": "3"} in gang["values"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("{unit: Posse, upgrades: [6× Marksman]}", 'replaces 6× "Carbine", and this unit has 5'),
        ("{unit: Posse, upgrades: [Marksmen]}", 'did you mean "Marksman"?'),
        ("{unit: Marshal, upgrades: [{name: Debt, cost: -71}]}", "costs -1"),
        ("{name: X, skill: 4, gear: [Carbinne]}", 'warning: "Carbinne" has no row'),
        ("{name: X, skill: 4, abilities: [Infantry]}", "list it under `keywords`"),
        ("{name: X, skill: 4, models: 1, stat_lines: [{name: A, count: 2}]}", "come to 2 models"),
        ("{name: X, skill: 4, models: 201}", "200"),
        ("{name: X, profiles: [{title: T, columns: [A], rows: {B: [1, 2]}}]}", "2 cells for 1"),
        ("{name: X, profiles: [{title: Weapons, rows: {B: {Rang: 1}}}]}", 'mean "Range"?'),
        ("{name: Marshal, upgrades: [Veterans]}", "write `unit: Marshal`"),
        ("{unit: Marshal, gear: [Sabre, Carbine]}", "whose points stay at 70"),
        ("{unit: Marshal, weapons: [Carbine]}", 'did you mean "gear"?'),
        ("2x Posse", "write `{unit: Posse, count: 2}`"),
        ("{name: X, skill: D6, upgrades: [{name: U, stats: {skill: +1}}]}", "nothing can be added"),
        ("{name: X, skill: 4, cost: 5}", "write `points` for what it costs"),
        ("{name: X, skill: 4, points: 5, abilities: [First Aid]}", "list it under `upgrades`"),
        ("{unit: Marshal, abilities: [Slow]}", 'loses "Grit"; to add to them use `upgrades`'),
        ("{unit: Marshal, gear: [Carbine]}", 'loses "Sabre"; to add to them use `upgrades`'),
    ],
)
def test_a_slip_is_reported_at_its_line(problems, typed, words):
    assert [it for it in problems(army(typed)) if it.startswith("4: ") and words in it]


def test_two_known_units_of_one_name_are_reported_with_both_lines(problems, write):
    write("Name,Sk,Points\nScout,4,10\nScout,3,20\n", "scouts.csv")
    (warning,) = problems("kind: roster\nuse: [dust-war.yaml, scouts.csv]\nunits: [Scout]")
    assert "on line 2 and another on line 3" in warning


def test_a_sheet_taken_for_the_bundled_games_says_how_to_make_plain_cards(write):
    (warning,) = generator.check(write("Name,Atk,Def,Rng,Spd\nOgre,12,2,1,3\n", "own.csv"))
    assert "`game: none` and `units: own.csv`" in warning.message
