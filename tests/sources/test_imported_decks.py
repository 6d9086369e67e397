import re
from zipfile import ZipFile

import pytest

import generator

CSV = "Name,Atk,Def,Rng,Spd,Count\nÉel Ψ Ж 🐍,3,2,1,4,2\nRat,1,1,1,1\n"
RECORDS = [
    {"name": "Éel Ψ Ж 🐍", "atk": "3", "def": 2.0, "rng": 1, "spd": 4, "count": "2"},
    {"Name": "Rat", "stats": {"atk": 1, "def": 1, "rng": 1, "spd": 1}, "count": None},
]
# Points are half the sum of the four stats.
CARDS = [("Éel Ψ Ж 🐍", 2, 5), ("Rat", 1, 2)]


def summary(data):
    return [(card["name"], card["count"], card["points"]) for card in data["cards"]]


def values(card):
    return {value["label"]: value["text"] for value in card["values"]}


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CSV.replace(",", ";").replace(";3", ";3,0").encode("utf-8-sig"),
        CSV.replace(",", " ,\u00a0").replace("2\n", "2.0\n,,,\n\n"),
        CSV.replace(
            "Name,Atk,Def,Rng,Spd,Count", "UNIT NAME,Attack,Defence,Range (spaces),Move,qty"
        ),
        "Title:,Marsh\n\n" + CSV.replace("Count", "@count").replace("2\n", "x2\n"),
        RECORDS,
        dict(enumerate(RECORDS)),
        {"cards": RECORDS},
    ],
)
def test_every_form_gives_the_same_deck(save, imported, heard, load, content):
    path = save(content, "deck.txt")
    assert (summary(imported(path)), heard(path)) == (CARDS, "")
    assert summary(load("kind: cards\nunits: deck.txt")) == CARDS


def test_a_sheet_of_no_game_makes_plain_cards(save, imported):
    text = "ID,Title,Description,Cost,Range,Color,Notes\n1000001,Bolt,Deals **3**.,2.0,30 ft,R,"
    (card,) = imported(save(text + "long " * 20, "spells.csv"))["cards"]
    assert (card["name"], card["count"], card["stats"]) == ("Bolt", 1, [])
    assert values(card) == {"ID": "1000001", "Cost": "2", "Range": "30 ft", "Color": "R"}
    assert card["text"].startswith("Deals **3**.\n\n**Notes:** long")


def test_abilities_and_types_keep_their_meaning(save, imported):
    text = """Name,Type,Atk,Def,Rng,Spd,Cost,Carries,Abilities
Eel,Infantry,3,2,1,4,,,Slither (1): Ignores mud.
Barge,Vehicle,2,7,2,5,11,4,Floats well
"""
    eel, barge = imported(save(text, "deck.csv"))["cards"]
    assert eel["abilities"] == [{"name": "Slither", "text": "Ignores mud.", "cost": 1}]
    assert (eel["points"], values(eel)) == (6, {"Type": "Infantry"})
    assert (barge["points"], barge["carries"], barge["text"]) == (11, 4, "Floats well")


def test_headers_match_a_game_of_the_users_own(save, write, load):
    write(
        "kind: game\nid: k\nstats: [{key: fight, label: Ft}, move]\npoints: fight * move", "k.yaml"
    )
    save("Name,FT,Movement\nSquire,2,6\n", "men.csv")
    for keys in ("use: k.yaml\nunits: men.csv", "use: [men.csv, k.yaml]\nunits: [Squire]"):
        assert summary(load(f"kind: cards\n{keys}")) == [("Squire", 1, 12)]


def test_a_used_plain_deck_leaves_the_game_as_it_was(save, load):
    save("Name,Text\nBolt,Zap\n", "spells.csv")
    data = load("kind: cards\nuse: spells.csv\nunits: [Bolt, Trooper Guy]")
    assert [card["name"] for card in data["cards"]] == ["Bolt", "Trooper Guy"]


def test_a_line_headed_title_is_not_the_header(save, imported):
    data = imported(save("Title,Fen spells\nName,Text\nBolt,Zap\n", "d.csv"))
    assert (data["title"], summary(data)) == ("Fen spells", [("Bolt", 1, None)])


def test_bad_cells_are_all_reported_at_their_lines(save, heard):
    text = 'Name,Text,Count\nA,"two\nlines",many\nB,,1\nC,,-1\n'
    assert [line.split(":")[0] for line in heard(save(text, "d.csv")).split("\n")] == ["2", "5"]


def test_what_is_left_behind_is_named(save, heard):
    found = heard(save("Deck\nBy Ann\nName,Art,Damage\nA,gone.png,4-Jan\n,,7\nB,,1,x\n", "d.csv"))
    for words in ('"By Ann"', '"gone.png"', '"4-Jan" is a date', '"7" has no name', "more cells"):
        assert words in found
    assert found.count("warning") == len(found.split("\n")) == 5


def test_a_workbook_joins_its_sheets_and_names_what_it_skips(workbook, imported, heard):
    path = workbook(
        Red=[["Name", "Qty"], ["Imp", 2.0]],
        Blue=[["Name", "Qty"], ["Elf", "=1+1"]],
        Drafts=[["Name"], ["Orc"]],
        change=lambda book: setattr(book["Drafts"], "sheet_state", "hidden"),
    )
    assert summary(imported(path)) == [("Imp", 2, None), ("Elf", 1, None)]
    assert 'hidden sheet "Drafts"' in heard(path)
    assert '2: warning: the formula in B2 of "Blue" has no saved result' in heard(path)


def test_a_formula_gives_its_saved_result(workbook):
    path = workbook(A=[["Name", "Qty"], ["Elf", "=1+2"]])
    with ZipFile(path) as old, ZipFile(path.with_name("saved"), "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>3</v>", old.read(name)))
    assert summary(generator.load(path.with_name("saved"))) == [("Elf", 3, None)]


@pytest.mark.parametrize("delimiter", ";\t|")
def test_commas_and_line_ends_in_quoted_cells_do_not_choose_the_delimiter(save, delimiter):
    text = '"One, two.\nThree, ""four"".\nFive, six."'
    sheet = f"Name;Text\r\nAcid;{text}\r\nWard;{text}\r\n".replace(";", delimiter)
    cards = generator.load(save(sheet, "spells.csv"))["cards"]
    assert [card["name"] for card in cards] == ["Acid", "Ward"]
    assert cards[1]["text"] == 'One, two.\nThree, "four".\nFive, six.'
