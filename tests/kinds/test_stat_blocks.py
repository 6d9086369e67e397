"""Units in a handout: stat blocks, names in tables, NPCs, and spells that are cards too."""

import pytest

import generator
from tests.rpgs import KITS, burrow, names, stats, values

HANDOUT = "kind: handout\nuse: [burrow.yaml]\n"
STOAT = "Stoat (Grit 11, Wits 7, HP 6, Dodge 8; Bite d8)"


@pytest.fixture(autouse=True)
def game(write):
    write(burrow(), "burrow.yaml")


def units_of(data):
    return [section["unit"] for section in data["sections"] if section["type"] == "unit"]


def test_a_creature_takes_defaults_and_formulas(load):
    (stoat,) = units_of(load(f"{HANDOUT}sections: [{{unit: Stoat}}]"))
    assert stats(stoat) == {"grit": 11, "wits": 7, "hp": 6, "dodge": 8}
    assert stoat["profiles"][0]["rows"][0]["cells"] == ["d8", ""]


def test_a_creature_may_state_a_formulas_stat_or_lack_a_rolled_one(load):
    data = load(f"{HANDOUT}units: [{{name: Owl, wits: 12}}, {{name: Toad, dodge: 2}}]")
    owl, toad = map(stats, units_of(data))
    assert (owl, toad["dodge"]) == ({"grit": 7, "wits": 12, "dodge": 11}, 2)


def test_a_wargames_formula_follows_an_upgrade_and_can_be_priced(write, load):
    write(
        """
        kind: game
        stats: [move, {key: run, formula: 2 * move}]
        points: run
        upgrades: [{name: Horse, cost: 1, stats: {move: +3}}]
        """,
        "tin.yaml",
    )
    (card,) = load("kind: cards\nuse: tin.yaml\nunits: [{name: A, move: 4, upgrades: Horse}]")[
        "cards"
    ]
    assert (stats(card), card["points"]) == ({"move": 7, "run": 14}, 9)


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("[Shrew, Stoat]", ["Shrew", "Stoat"]),
        ("all", ["Stoat", "Shrew"]),
        ("{unit: Stoat, name: Old Stoat}", ["Old Stoat"]),
    ],
)
def test_ways_to_name_a_bestiary(load, typed, wanted):
    data = load(f"{HANDOUT}sections: [{{title: Beasts, unit: {typed}}}]")
    assert names(units_of(data)) == wanted
    assert [each["title"] for each in data["sections"]] == ["Beasts"] + [""] * (len(wanted) - 1)


def test_the_bundled_rpgs_stat_line(load):
    data = load(
        "kind: handout\ngame: itdr\nunits: [{name: Rat, type: Pest, dex: 14, hp: 2, armor: 1}]"
    )
    assert stats(units_of(data)[0]) == {"str": 10, "dex": 14, "wil": 10, "hp": 2, "armour": 1}
    assert "Arabadzhi" in data["credits"][0]


def test_a_sheet_of_rpg_scores_is_the_bundled_rpgs_only_if_it_is_named(write, load):
    sheet = write("Name,STR,DEX,WIL,HP,Armour\nRat,4,14,,2,0\n", "beasts.csv")
    assert generator.load(sheet)["credits"] == []
    for typed in ("units: beasts.csv", "use: beasts.csv\nsections: [{unit: Rat}]"):
        assert stats(units_of(load(f"kind: handout\ngame: itdr\n{typed}"))[0])["wil"] == 10


def test_a_spreadsheet_needs_only_some_of_an_rpgs_stats(write, load):
    write("Name,Type,HP,Gear\nMole,Digger,3,Bite\n", "beasts.csv")
    (mole,) = units_of(load(f"{HANDOUT}units: beasts.csv"))
    assert (mole["type"], stats(mole)["hp"], names(mole["profiles"][0]["rows"])) == (
        "Digger",
        3,
        ["Bite"],
    )


def test_a_row_names_a_unit_when_printed_and_when_rolled(load, tmp_path):
    data = load(
        HANDOUT + "tables: [{id: t, rows: ['A [[stoat]]']}]\nsections: [{table: t}, {roll: t}]"
    )
    assert data["tables"][0]["rows"][0]["cells"] == [f"A {STOAT}".replace("Stoat", "**Stoat**")]
    assert data["sections"][1]["results"][0]["text"] == f"A {STOAT}"
    assert generator.roll("t", source=tmp_path / "source.yaml")[0]["text"] == f"A {STOAT}"


def test_a_table_comes_before_a_unit_of_its_name(load):
    tables = "tables: [{id: t, rows: ['[[Stoat]]']}, {id: stoat, rows: [Ermine]}]"
    assert (
        load(f"{HANDOUT}{tables}\nsections: [{{roll: t}}]")["sections"][0]["results"][0]["text"]
        == "Ermine"
    )


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (HANDOUT + "tables: [{id: t, rows: ['[[Stoet]]']}]", 'did you mean "Stoat"'),
        ("kind: handout\ntables: [{id: t, rows: ['[[Sniper Guy]]']}]", "there is no table"),
        (HANDOUT + "sections: [{unit: Stoet}]", 'did you mean "Stoat"'),
        ("kind: handout\nsections: [{unit: all}]", "there are no units"),
        ("kind: handout\nsections: [{npcs: 3}]", "no recipe"),
        (HANDOUT + "sections: [{npcs: 201}]", "at most 200"),
        (HANDOUT + "sections: [{npcs: {hp: 2}}]", '"count" is missing'),
        ("kind: handout\nunits: [{name: A, str: 3}]", "put it under `values`"),
    ],
)
def test_faults(problems, source, message):
    (fault,) = problems(source)
    assert message in fault
    assert "atk" not in fault


def test_a_lookup_in_a_row_needs_no_character(load):
    tables = "tables: [{id: t, rows: ['[[trades at 2 + 2: Kit]] and [[trades at d1: Trade]]']}]"
    data = load(f"{HANDOUT}{tables}\nsections: [{{roll: t}}]")
    assert data["sections"][0]["results"][0]["text"] == "Coil of wire and Hedge witch"


def test_a_link_in_an_imported_table_is_no_lookup(load):
    tables = "tables: [{id: t, lenient: true, rows: ['[[arms at Dawn]]']}]"
    data = load(f"{HANDOUT}{tables}\nsections: [{{roll: t}}]")
    assert data["sections"][0]["results"][0]["text"] == "[[arms at Dawn]]"


def test_npcs_follow_the_recipe_and_share_no_name_between_lists(load):
    data = load(f"{HANDOUT}sections: [{{npcs: 5}}, {{npcs: {{count: 3, trade: Tinker, hp: 6}}}}]")
    first, tinkers = (section["units"] for section in data["sections"])
    assert len(set(names(first + tinkers))) == 8
    assert all(names(who["gear"])[1] == KITS[values(who)["Trade"]] for who in first + tinkers)
    assert {(values(who)["Trade"], stats(who)["hp"]) for who in tinkers} == {("Tinker", 6)}


def test_the_same_npcs_come_as_cards_and_more_keep_the_first(load):
    rows = load(f"{HANDOUT}sections: [{{npcs: 3}}]")["sections"][0]["units"]
    cards = load("kind: cards\nuse: [burrow.yaml]\nnpcs: 6")["cards"]
    assert [(it["name"], it["stats"], it["gear"]) for it in cards[:3]] == [
        (it["name"], it["stats"], it["gear"]) for it in rows
    ]


def test_the_bundled_rpg_rolls_npcs_by_its_standard_method(load):
    npcs = load("kind: cards\ngame: itdr\nnpcs: 100")["cards"]
    assert {stats(who)["hp"] for who in npcs} == {1, 2, 3, 4, 5, 6}
    assert all(3 <= stats(who)[key] <= 18 for who in npcs for key in ("str", "dex", "wil"))


SPELLS = """
    kind: cards
    {}
    units:
      - {{name: Bog Light, type: Cantrip, text: A pale flame.}}
      - {{name: Mud Hands, type: Spell, values: {{Circle: 2, Range: 30 ft}}, text: They hold.}}
      - {{name: Plot, type: Cantrip, text: qzhidden, secret: true}}
"""
MYSTIC = "kind: characters\nuse: spells.yaml\ncharacters: [{features: Mystic, spells: Mud Hands}]"


@pytest.mark.parametrize(("game", "cantrips"), [("game: itdr", ["Bog Light", ""]), ("", ["", ""])])
def test_a_spell_card_serves_in_a_tome(write, load, game, cantrips):
    write(SPELLS.format(game), "spells.yaml")
    tome = load(MYSTIC)["characters"][0]["tome"]
    assert tome["spells"][0] == {
        "name": "Mud Hands",
        "circle": 2,
        "text": "*Range:* 30 ft. They hold.",
    }
    assert names(tome["cantrips"]) == cantrips  # an older deck names no game, and changes no roll


def test_a_games_page_says_how_to_make_a_character(tmp_path):
    data = generator.load(tmp_path / "burrow.yaml")
    steps = {", ".join(step["labels"]): step["text"] for step in data["making"]["steps"]}
    assert steps["Grit, Wits"] == "`3d6 keep highest 2`"
    assert steps["Dodge"] == "5 + (Wits ÷ 2, rounded down)"
    assert steps["Trade"] == "the Trade for HP in **Trades**"
    assert [table["id"] for table in data["tables"]] == ["burrow-names", "coats", "arms", "trades"]


def test_a_creature_may_have_dice_or_more_hp_than_boxes(load):
    typed = "units: [{name: Rat, hp: d6}, {name: Wyrm, hp: 120}]"
    found = units_of(load(f"kind: handout\ngame: itdr\n{typed}"))
    assert [(it["stats"][3]["text"], it["tracks"]) for it in found] == [("d6", []), ("120", [])]


def test_a_sheets_column_is_a_stat_however_its_cells_are_written(write, load):
    write("Name,Grit,Wits,HP\nA,14 (11),2*,2d8\nB,as the one that it copies,1-1,d4", "beasts.csv")
    first, second = units_of(load(f"{HANDOUT}units: beasts.csv"))
    assert [stat["text"] for stat in first["stats"]] == ["14 (11)", "2*", "2d8"]
    assert values(second) == {"Grit": "as the one that it copies"}


def test_a_wargames_sheet_that_loses_its_stats_says_so(write):
    write("kind: game\nstats: [move, fight]", "tin.yaml")
    write("Name,Move,Fight\nA,fast,well", "tin.csv")
    (problem,) = generator.check(write("kind: handout\nuse: tin.yaml\nunits: tin.csv"))
    assert "all are printed as values" in problem.message


def test_a_comma_in_an_items_brackets_is_reported(write):
    (problem,) = generator.check(write(f"{HANDOUT}units: [{{name: A, gear: [Claw (d8, blast)]}}]"))
    assert 'ends the item "Claw (d8"' in problem.message
    assert generator.check(write(f"{HANDOUT}units: [{{name: A, gear: ['Claw (d8, a)']}}]")) == []


def test_the_players_keep_a_heading_whose_first_unit_is_secret(write, load):
    units = "units: [{name: Lich, hp: 9, secret: true}, {name: Rat, hp: 1}, {name: Bat, hp: 1}]"
    source = write(f"kind: handout\ngame: itdr\n{units}\nsections: [{{title: Foes, unit: all}}]")
    sections = generator.load(source, players=True)["sections"]
    assert [(it["title"], it["unit"]["name"]) for it in sections] == [("Foes", "Rat"), ("", "Bat")]


def test_a_public_unit_that_takes_a_secret_ones_rules_is_reported(write):
    lich = "{name: Lich, secret: true, abilities: [{name: Drain, text: Its soul is in the well.}]}"
    (problem,) = generator.check(write(f"{HANDOUT}units: [{lich}, {{name: A, abilities: Drain}}]"))
    assert "come from a secret unit" in problem.message


@pytest.mark.parametrize("typed", ['hp: "[[hidden]]"', 'slot_counts: {Pack: "[[hidden]]"}'])
def test_npcs_that_read_a_secret_table_for_a_figure_are_secret(write, load, typed):
    write("kind: handout\nsecret: true\ntables: [{id: hidden, rows: [3]}]", "hidden.yaml")
    sections = f"sections: [{{npcs: {{count: 1, {typed}}}}}]"
    data = load(f"kind: handout\nuse: [burrow.yaml, hidden.yaml]\n{sections}")
    assert data["sections"][0]["secret"]


def test_a_games_page_only_names_a_secret_unit_to_the_players(write):
    changes = """
        character: {values: {Foe: "[[Lich]]"}}
        units: [{name: Lich, hp: 1, gear: [qzhidden], secret: true}]
    """
    assert "qzhidden" not in str(
        generator.load(write(burrow(changes), "burrow.yaml"), players=True)
    )
