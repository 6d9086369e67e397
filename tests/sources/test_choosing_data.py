"""`units` with a `file`, and the sheets, rows and columns to take from it."""

import csv
import io
import json

import pytest
import yaml
from jsonschema import Draft7Validator

import generator
from generator.builder.discovery import find_sources
from generator.builder.freezing import freeze_source
from generator.builder.schema import source_schema
from generator.problems import Problems
from generator.settings import Overrides

SHEET = """Name,Card Set,Qty,Cost,Text,Designer notes
Cat,Base,2,1,Purrs.,Too cheap?
Flood,base ,1,-1,Wets.,
King,Promo,1,7,Rules.,Not yet
Rat,,3,1,Bites.,
"""
ROWS = [*csv.reader(io.StringIO(SHEET))]
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
ARMY_LIST = """<roster name="Raid" battleScribeVersion="2.03"><forces><force name="Main">
<selections><selection name="Scouts" type="unit" number="1"/></selections>
</force></forces></roster>"""


def deck(keys, file="deck.csv"):
    return f"kind: cards\ngame: none\nunits:\n  file: {file}\n  " + keys.replace("\n", "\n  ")


def names(data, key="cards"):
    return [card["name"] for card in data[key]]


def values(card):
    return {value["label"]: value["text"] for value in card["values"]}


@pytest.fixture(autouse=True)
def sheet(save):
    save(SHEET, "deck.csv")


@pytest.mark.parametrize("file", ["deck.csv", "deck.tsv", "deck.json", "deck.xlsx"])
def test_rows_and_columns_are_chosen_in_every_format(save, workbook, load, problems, file):
    save(SHEET.replace(",", "\t"), "deck.tsv")
    save([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]], "deck.json")
    workbook("deck.xlsx", Cards=ROWS)
    keys = "where: {cardset: BASE}\ncolumns: {CARD SET: hide, designer_notes: Hide, cost: Gold}"
    data = load(deck(keys, file))
    found = [(card["name"], card["count"], values(card)) for card in data["cards"]]
    assert found == [("Cat", 2, {"Gold": "1"}), ("Flood", 1, {"Gold": "-1"})]
    assert "cheap" not in json.dumps(data)
    assert problems(deck(keys, file)) == []


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("{Card Set: [Promo, Base]}", ["Cat", "Flood", "King"]),
        ("{Card Set: Ｐｒｏｍｏ.}", ["King"]),
        ("{Card Set: }", ["Rat"]),
        ("{Card Set: [Promo, '']}", ["King", "Rat"]),
        ("{Card Set: {not: Base}}", ["King", "Rat"]),
        ("{Card Set: {not: [Base, null]}}", ["King"]),
        ("{Card Set: {not: Cut}, Qty: 3}", ["Rat"]),
        ("{Cost: 1.0}", ["Cat", "Rat"]),
        ("{Gold: -1}", ["Flood"]),
    ],
)
def test_where(load, problems, where, expected):
    source = deck(f"where: {where}\ncolumns: {{Cost: Gold}}")
    assert (names(load(source)), problems(source)) == (expected, [])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("where: {Sett: Base}", ['no column "Sett"', '"Name", "Card Set", "Qty", "Cost", "Text"']),
        ("columns: {Art: picture}", ['no column "Art"', '"Designer notes"']),
        ("where: {Card Set: Basic}", ["leaves no row", '"Base", "Promo" and empty cells']),
        ("where: {Card Set: Promo, Qty: 3}", ['"Card Set" holds', '"Qty" holds "2", "1", "3"']),
        ("where: {Card Set: [Base, Prmo]}", ['warning: no row has "Prmo"', '"Promo"']),
        ("where: {Card Set: {not: Prmo}}", ['warning: no row has "Prmo"']),
        ("where: {Cost: {over: 3}}", ["{not: ...}"]),
        ("where: Base", ["where takes keys with values"]),
        ("columns: {Cost: }", ["a new name, or `hide`"]),
        ("columns: {Cost: count, Qty: Count}", ['"Cost" and "Qty" cannot both']),
        ("columns: {Cost: cuont}", ['warning: "cuont" is no key', "did you mean `count`?"]),
        ("columns: {Designer notes: Hdie}", ['"Designer notes" is printed', "`hide`"]),
        ("columns: {Designer notes: flavur}", ["`flavour`"]),
        ("sheet: Cards", ["deck.csv has no sheets"]),
        ("colums: {Cost: hide}", ['did you mean "columns"']),
        ("pictures: art", ['there is no folder "art"']),
        ("pictures: ..", ["outside the source's folder"]),
    ],
)
def test_a_mistake_is_named_at_its_line(problems, keys, words):
    (problem,) = problems(deck(keys))
    assert problem.startswith("5: ")
    assert [each for each in words if each not in problem] == []


@pytest.mark.parametrize(
    ("units", "words"),
    [
        ("{where: {Cost: 1}}", '"file" is missing'),
        ("{Cat: 2}", "start each unit's line with a hyphen"),
        ("[dek.csv]", 'there is no file "dek.csv"; did you mean "deck.csv"?'),
        ("[{file: source.yaml}]", "takes its units from itself"),
    ],
)
def test_a_file_that_cannot_be_taken(problems, units, words):
    (problem,) = problems(f"kind: cards\nunits: {units}")
    assert problem.startswith("2: ")
    assert words in problem


def test_sheets_are_taken_by_name_and_in_that_order(workbook, load, problems):
    workbook(
        Red=[["Name", "Set"], ["Imp", "A"], ["Ash", "B"]],
        Notes=[["Remember", "=1+1"]],
        **{"Old Drafts": [["Name"], ["Orc"]]},
        change=lambda book: setattr(book["Old Drafts"], "sheet_state", "hidden"),
    )
    source = deck("sheet: [old  drafts, RED]\nwhere: {Set: {not: B}}", "book.xlsx")
    assert (names(load(source)), problems(source)) == (["Orc", "Imp"], [])
    assert problems(deck("sheet: Green", "book.xlsx")) == [
        '5: book.xlsx has no sheet "Green"; its sheets are "Red", "Notes", "Old Drafts"'
    ]


def test_a_list_in_json_counts_as_a_sheet(save, load):
    save({"spells": [{"name": "Bolt"}], "tools": [{"name": "Rope"}]}, "all.json")
    assert names(load(deck("sheet: Tools", "all.json"))) == ["Rope"]


def test_what_is_left_out_gives_no_warnings(workbook, problems):
    workbook(
        A=[
            ["Name", "Set", "Qty", "Art", "Worth"],
            ["Cat", "Base", 1, None, "=1/0"],
            ["King", "Promo", "=1+1", "gone.png", "4-Jan"],
            [None, "Promo", "many"],
        ]
    )
    assert problems(deck("where: {Set: Base}\ncolumns: {Worth: hide}", "book.xlsx")) == []
    (warning,) = problems(deck("where: {Set: Base}", "book.xlsx"))
    assert "the formula in E2" in warning


def test_a_renamed_column_wins_its_key(save, load):
    save("Name,Text,Count,Front,Run,Top,Foot\nc01,Old,9,Cat,2,Purrs.,Naps.\n", "deck.csv")
    (card,) = load(deck("columns: {Front: name, Run: count, Top: text, Foot: text}"))["cards"]
    assert (card["name"], card["count"]) == ("Cat", 2)
    assert card["text"] == "Purrs.\n\nNaps.\n\n**Text:** Old"
    assert values(card) == {"Name": "c01", "Count": "9"}


def test_a_column_renamed_to_a_label_loses_its_meaning_and_takes_no_other(save, load):
    save("Name,Qty,Body,Bonus,Rules,Tags\nCat,4,3,Luck,Purrs.,Pet; Small\n", "deck.csv")
    keys = "columns: {Qty: In stock, Body: Build, Bonus: Effect, Tags: keywords}"
    (card,) = load(deck(keys))["cards"]
    assert (card["count"], values(card)) == (1, {"In stock": "4", "Build": "3"})
    assert (card["text"], card["keywords"]) == ("Purrs.\n\n**Effect:** Luck", ["Pet", "Small"])


def test_a_column_renamed_to_a_stat_wins_it(save, load):
    save("Name,Atk,Might,Def,Rng,Spd\nEel,1,3,2,1,4\n", "deck.csv")
    (card,) = load("kind: cards\nunits: {file: deck.csv, columns: {Might: Attack}}")["cards"]
    assert [stat["value"] for stat in card["stats"]] == [3, 2, 1, 4]


def test_an_odd_heading_names_the_cards_once_it_is_renamed(workbook, load, problems):
    workbook(
        A=[["Title", "Mein Spiel"], ["Nr", "Karte"], [1, "Katze"]],
        B=[["Karte", "Art"], ["Hund", "Unit"]],
        C=[["Nr", "Karte"], [3, "Aal"]],
    )
    source = deck("columns: {Karte: name}", "book.xlsx")
    assert (names(load(source)), problems(source)) == (["Katze", "Hund", "Aal"], [])
    (error,) = problems(deck("sheet: C\ncolumns: {Krate: name}", "book.xlsx"))
    assert 'no column "Krate" (did you mean "Karte"?)' in error


@pytest.mark.parametrize(
    ("columns", "public"),
    [
        ("{Secret: hide, Done: hide}", ["Cat", "Rat"]),
        ("{Done: secret}", ["Rat"]),
    ],
)
def test_secret_cards_stay_secret_and_no_others_become_so(save, load, columns, public):
    save("Name,Done,Secret\nCat,yes,\nKing,,x\nRat,,a spy\n", "deck.csv")
    source = deck(f"columns: {columns}")
    assert names(load(source, players=True)) == public
    assert ("a spy" in json.dumps(load(source))) == ("hide" not in columns)


def test_an_unclear_mark_in_a_hidden_secret_column_is_a_warning(save, problems):
    save("Name,Secret\nKing,yes\nRat,maybe\n", "deck.csv")
    assert problems(deck("columns: {Secret: hide}")) == [
        '3: warning: Secret: "maybe" is not yes or no, so the players get this card'
    ]


def test_one_column_must_be_left(save, problems):
    save("Name\nKing\n", "deck.csv")
    assert problems(deck("columns: {Name: hide}")) == [
        "5: every column is hidden; keep one for the names"
    ]


def test_a_secret_file_keeps_only_its_own_rows_secret(write, load):
    write("secret: true\n" + deck("where: {Card Set: Promo}"), "gm.yaml")
    source = "kind: cards\nuse: gm.yaml\nunits: [{file: deck.csv, where: {Qty: 2}}, King]"
    assert names(load(source)) == ["Cat", "King"]
    assert names(load(source, players=True)) == ["Cat"]


def test_pictures_are_found_in_their_folder(write, load, problems):
    for name in ("art/mill-cat.svg", "art/rat.svg", "data/own.svg"):
        write(PICTURE, name)
    write("Name,Art\nCat,Mill Cat\nRat,rat.svg\nOwl,own.svg\nEel,eel\n", "data/deck.csv")
    source = deck("pictures: art", "data/deck.csv")
    pictures = [card["picture"] for card in load(source)["cards"]]
    assert pictures == ["art/mill-cat.svg", "art/rat.svg", "data/own.svg", None]
    assert problems(source) == ['5: warning: the picture "eel" is not here to print']


def test_a_list_joins_files_and_written_cards(write, load):
    write("Name\nOwl\n", "birds.csv")
    write(deck("where: {Qty: 3}"), "vermin.yaml")
    units = "[birds.csv, {name: Ace}, {file: deck.csv, where: {Qty: 2}}, {file: vermin.yaml}]"
    assert names(load(f"kind: cards\nunits: {units}")) == ["Owl", "Ace", "Cat", "Rat"]


def test_a_unit_is_never_taken_for_a_file(write, load):
    write("kind: game\nid: spies\nstats: [file]\nunits: [{name: deck.csv, file: 2}]", "game.yaml")
    data = load("kind: cards\nuse: game.yaml\nunits: [deck.csv, {name: Mole, file: deck.csv}]")
    assert [(card["name"], card["stats"][0]["text"]) for card in data["cards"]] == [
        ("deck.csv", "2"),
        ("Mole", "deck.csv"),
    ]


@pytest.mark.parametrize(
    "start", ["kind: roster\ngame: none", "kind: handout\ngame: none", "kind: game\nstats: [move]"]
)
def test_other_kinds_choose_too(load, start):
    choice = "{file: deck.csv, where: {Card Set: Base}, columns: {Designer notes: hide}}"
    text = json.dumps(load(f"{start}\nunits: {choice}"))
    assert [word in text for word in ("Purrs", "Wets", "King", "cheap")] == [1, 1, 0, 0]


@pytest.mark.parametrize("units", ["{file: raid.ros}", "[raid.ros, {name: Ace}]"])
def test_an_army_list_is_taken_whole(write, load, units):
    write(ARMY_LIST, "raid.ros")
    data = load(f"kind: roster\nunits: {units}")
    assert (data["title"], names(data, "units")[0]) == ("Raid", "Scouts")


@pytest.mark.parametrize("file", ["raid.ros", "other.yaml"])
def test_only_a_spreadsheet_has_rows_to_choose(write, problems, file):
    write(ARMY_LIST, "raid.ros")
    write("kind: cards\nunits: [{name: Ace}]", "other.yaml")
    (error,) = (it for it in problems(deck("where: {Name: Ace}", file)) if "warning" not in it)
    assert error.startswith(f"5: {file} is ")
    assert "remove `where`" in error


def test_a_frozen_roster_keeps_what_was_chosen(write):
    write(PICTURE, "data/eel.svg")
    write("Name,Pts,Art,Notes,Secret\nEel,5,eel.svg,cheap,x\nRat,2,,,\n", "data/army.csv")
    write("kind: cards\nsecret: true\nunits: [{name: Spy, points: 1}]", "spies.yaml")
    choice = "{file: data/army.csv, where: {Pts: 5}, columns: {Notes: hide, Secret: hide}}"
    path = write(f"kind: roster\nlimit: 20\nfill: true\nunits: [{choice}, spies.yaml]")
    text = freeze_source(path, Overrides(), None, Problems())
    frozen = write(text, "frozen.yaml")
    assert "cheap" not in text
    for players in (False, True):
        before, after = (generator.load(it, players=players)["units"] for it in (path, frozen))
        assert [(it["name"], it["count"], it["picture"]) for it in after] == [
            (it["name"], it["count"], it["picture"]) for it in before
        ]
        assert len({"Eel", "Spy"} & {it["name"] for it in after}) == (0 if players else 2)


def test_a_folder_build_passes_by_the_files_that_are_named(write, tmp_path):
    write("Name\nOwl\n", "birds.csv")
    write("Name\nEel\n", "fish.csv")
    write("units: [{name: Ace}]", "extra.yaml")
    write("kind: cards\nunits: [{file: deck.csv}, birds.csv, {file: extra.yaml}]", "all.yaml")
    found = find_sources([tmp_path], None, Problems())
    assert [it.path.name for it in found] == ["all.yaml", "fish.csv"]


@pytest.mark.parametrize(
    ("units", "is_sound"),
    [
        ("{file: a.xlsx, sheet: [A, 2], where: {A: , B: [1, x], C: {not: [x]}}}", True),
        ("[a.csv, {file: b.csv, columns: {Art: picture}, pictures: art}, {name: Ace}]", True),
        ("{file: a.csv, were: {A: x}}", False),
        ("{file: a.csv, where: {A: {over: 3}}}", False),
    ],
)
def test_the_schema_knows_these_keys(units, is_sound):
    validator = Draft7Validator(source_schema())
    for kind in ("cards", "roster", "handout"):
        assert validator.is_valid(yaml.safe_load(f"kind: {kind}\nunits: {units}")) == is_sound
