import pytest

import generator

DUNGEON = """
    kind: handout
    secret: true
    tables: [{id: traps, rows: [Pit, Darts]}]
    sections: [The priest did it, {table: traps}]
"""


def test_a_secret_file_is_the_referees_copy_with_no_stamps(write, tmp_path):
    files = generator.build(write(DUNGEON), output=tmp_path / "output", formats="html")
    assert [file.name for file in files] == ["source.html"]
    page = files[0].read_text("utf-8")
    assert "Referee’s copy" in page
    assert "Referee only" not in page


def test_a_program_cannot_load_a_secret_file_for_players(load):
    with pytest.raises(generator.SourceError, match="no players' copy"):
        load(DUNGEON, players=True)


def test_a_table_from_a_secret_file_is_secret_until_a_section_says_otherwise(write, load):
    write(DUNGEON, "dungeon.yaml")
    data = load("""
        kind: handout
        use: dungeon.yaml
        tables: [{id: rooms, rows: ["A room with [[traps]]"]}]
        sections: [Hello, {roll: rooms}, {table: traps}, {roll: traps, secret: false}]
    """)
    assert [section["secret"] for section in data["sections"]] == [False, True, True, False]


def test_a_unit_from_a_secret_files_sheet_is_secret_until_it_says_otherwise(write, load):
    write("Name,Text\nMimic,Bites\nGhost,Wails\n", "monsters.csv")
    write("kind: cards\nsecret: true\nunits: monsters.csv", "monsters.yaml")
    data = load("""
        kind: cards
        use: monsters.yaml
        units: [{unit: Mimic, name: Chest}, {unit: Ghost, secret: false}]
    """)
    assert [card["secret"] for card in data["cards"]] == [True, False]


def test_the_players_roster_counts_only_what_it_shows(load):
    source = """
        kind: roster
        working: true
        cards: true
        units:
          - {name: Scout, atk: 1, def: 1, rng: 1, spd: 1, points: 4, count: 2}
          - {name: Spy, atk: 1, def: 1, rng: 1, spd: 1, points: 3, secret: true}
          - {name: Cart, type: vehicle, atk: 1, def: 1, rng: 1, spd: 1, points: 5}
    """
    referee, players = load(source), load(source, players=True)
    assert (referee["points"], referee["models"]) == (16, 4)
    assert (players["points"], players["models"]) == (13, 3)
    # The cheapest model drives, and the players are told of no other in its place.
    assert referee["units"][2]["drivers"] == [{"name": "Spy", "count": 1}]
    assert players["units"][1]["drivers"] == []
    assert not players["working"]
    assert not players["deck"]["working"]


def test_a_games_own_stat_called_secret_stays_a_stat(load):
    data = load("kind: game\nstats: [secret]\nunits: [{name: Spy, secret: 1}]")
    assert (data["copy"], data["units"][0]["stats"][0]["value"]) == (None, 1)


def test_a_sheets_column_of_written_secrets_stays_a_value(write):
    deck = generator.load(write("Name,Secret\nButler,Owes money\n", "roles.csv"))
    assert deck["cards"][0]["values"] == [{"label": "Secret", "text": "Owes money"}]


@pytest.mark.parametrize("mark", ["yes", "TRUE", "X", "✓", "Secret"])
def test_a_mark_in_a_sheets_secret_column_hides_the_card(write, mark):
    sheet = write(f"Name,Secret\nLantern,\nMimic,{mark}\nRope,no\n", "deck.csv")
    cards = generator.load(sheet, players=True)["cards"]
    assert [card["name"] for card in cards] == ["Lantern", "Rope"]


def test_another_word_among_a_secret_columns_marks_is_a_warning(write, tmp_path):
    sheet = write("Name,Secret\nMimic,yes\nTrap,GM\n", "deck.csv")
    with pytest.raises(generator.SourceError, match=r'deck.csv:3: .*"GM" is not yes or no'):
        generator.build(sheet, output=tmp_path, formats="json", strict=True)


def test_front_matter_with_spaces_after_its_lines_still_makes_a_page_secret(write):
    page = write("--- \nsecret: true \n--- \n|d2|Trap|\n|-|-|\n|1|Pit|\n|2|Net|\n", "traps.md")
    with pytest.raises(generator.SourceError, match="secret"):
        generator.load(page, players=True)
