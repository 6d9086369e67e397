"""A sheet is read as its owner sees it: its formats, and the rows that are no cards."""

import datetime
import re
import zipfile

import pytest

import generator
from generator.sources.importers.number_formats import shown_number


def values(card):
    return {value["label"]: value["text"] for value in card["values"]}


def names(data):
    return [card["name"] for card in data["cards"]]


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (5, '0 "gp"', "5 gp"),
        (5, 'General\\ "ft;"', "5 ft;"),
        (6, '0\\"', '6"'),
        (0.25, "0%", "25%"),
        (1 / 3, "0.0%", "33.3%"),
        (2.5, "0", "3"),
        (1234.5, "[$€-407]#,##0.00", "€1,234.50"),
        (1.5, "0.##", "1.5"),
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (-2, "0_);[Red](0)", "(2)"),
        (-2, '0 "hp"', "-2 hp"),
        (0, '0;-0;"none"', "none"),
        (1.5, "# ?/?", "1 1/2"),
        (0.125, "# ??/??", "1/8"),
        (3, "# ?/?", "3"),
        (12000, '0,"k"', "12k"),
        (1.25, "@", "1.25"),
        (1200, "0.00E+00", "1200"),
    ],
)
def test_number_formats(number, code, shown):
    assert shown_number(number, code) == shown


def test_formats_show_and_a_count_and_stats_are_still_numbers(workbook, imported):
    def formatted(book):
        codes = {"B2": '0 "copies"', "E2": '0 "sq"', "G2": '0 "gp"', "H2": "m/d"}
        for cell, code in codes.items():
            book["A"][cell].number_format = code

    rows = [
        ["Name", "Qty", "Atk", "Def", "Rng", "Spd", "Price", "Level"],
        ["Eel", 2, 3, 2, 1, 4, 5, datetime.datetime(2024, 1, 2)],
    ]
    (card,) = imported(workbook(A=rows, change=formatted))["cards"]
    assert (card["count"], card["points"]) == (2, 5)
    assert values(card) == {"Price": "5 gp", "Level": "1/2"}


def test_hidden_rows_and_columns_are_left_out_but_secrets_hold(workbook, heard, load):
    def hidden(book):
        book["A"].row_dimensions[3].hidden = True
        book["A"].column_dimensions.group("B", "C", hidden=True)

    rows = [["Name", "Draft", "Secret"], ["Rope", "v2"], ["Old", "v1"], ["Trap", "v3", "x"]]
    path = workbook(A=rows, change=hidden)
    assert [(it["name"], it["values"]) for it in generator.load(path)["cards"]] == [
        ("Rope", []),
        ("Trap", []),
    ]
    assert names(generator.load(path, players=True)) == ["Rope"]
    assert 'hidden columns are not carried over: "Draft"' in heard(path)
    assert "3: warning: row 3 is hidden" in heard(path)
    chosen = load("kind: cards\nunits: {file: book.xlsx, columns: {Draft: Print}}")
    assert values(chosen["cards"][0]) == {"Print": "v2"}


def test_a_merged_cell_belongs_to_each_of_its_rows(workbook, imported):
    rows = [["Type", "Name"], ["Tool", "Rope"], [None, "Lamp"], [None, "Imp"]]
    path = workbook(A=rows, change=lambda book: book["A"].merge_cells("A2:A3"))
    assert [card["type"] for card in imported(path)["cards"]] == ["Tool", "Tool", ""]


def test_a_sheet_may_have_a_card_in_each_column(save, imported):
    path = save("Name,Rope,Lamp\nType,Tool,Light\nQty,2,3\n", "deck.csv")
    cards = [(it["name"], it["type"], it["count"]) for it in imported(path)["cards"]]
    assert cards == [("Rope", "Tool", 2), ("Lamp", "Light", 3)]


def test_a_sheet_of_totals_does_not_stop_the_cards(workbook, imported, heard):
    sums = [["Level", "Mean"], [1, 2], [2, 4], [3, 5], ["(blank)", 1], ["All", 3]]
    path = workbook(Sums=sums, Cards=[["Name", "Level"], ["Imp", 1]])
    assert (names(imported(path)), 'sheet "Sums" is left out' in heard(path)) == (["Imp"], True)


def test_a_comment_is_no_title(save, imported, heard):
    text = '# Exported: 2016-11-19, by "Ann\n# Source: Fen\nd6,Encounter\n1-3,Eels\n4-6,Midges\n'
    path = save(text, "marsh-meetings.csv")
    assert (imported(path)["title"], heard(path)) == ("Marsh Meetings", "")


@pytest.mark.parametrize(
    "text",
    [
        "# A deck; v2\nName,Cost\nRope,1\n// lights\nLamp,2\n",
        "# Name,Cost\nRope,1\nLamp,2\n",
        "#,Name,Cost\n#1,Rope,1\n#2,Lamp,2\n",
    ],
)
def test_comments_make_no_cards(save, imported, heard, text):
    path = save(text, "deck.csv")
    cards = [(card["name"], values(card)["Cost"]) for card in imported(path)["cards"]]
    assert (cards, heard(path)) == ([("Rope", "1"), ("Lamp", "2")], "")


def test_a_row_that_is_commented_out_is_named(save, imported, heard):
    path = save("Name,Cost\nRope,1\n#Axe,3\nLamp,2\n", "deck.csv")
    assert names(imported(path)) == ["Rope", "Lamp"]
    assert heard(path).startswith("3: warning: rows that start with #")


@pytest.mark.parametrize("units", [",,gp,lb", "Units,,(gp),[lb]", "-,-,in gp,lb"])
def test_a_row_of_units_joins_the_header(save, imported, heard, units):
    path = save(f"Name,Use,Cost,Weight\n{units}\nRope,Climb,5,2\n", "deck.csv")
    (card,) = imported(path)["cards"]
    assert values(card) == {"Use": "Climb", "Cost (gp)": "5", "Weight (lb)": "2"}
    assert heard(path) == ""


def test_a_stray_cell_beside_the_title_and_a_note_below(save, imported, heard):
    text = 'Card database,,,"""",\ncardNumber,cardName,cardYear,,Export\n'
    text += "1,Heron,1990,,a\n2,Otter,1994,,b\n3,Pike,2001,,c\n,remember the last comma,,,\n"
    path = save(text, "deck.csv")
    data = imported(path)
    assert (data["title"], names(data)) == ("Card database", ["Heron", "Otter", "Pike"])
    (warning,) = heard(path).split("\n")
    assert warning.startswith('6: warning: "remember the last comma" stands alone')


def test_words_beside_the_title_are_named(save, imported, heard):
    path = save("Fen deck,,v2\nName,Cost,Use\nRope,1,Climb\n", "deck.csv")
    assert imported(path)["title"] == "Fen deck"
    assert heard(path) == '1: warning: "v2", above the header, is left out'


def test_a_heading_between_rows_groups_the_cards_under_it(save, imported, heard):
    text = "Name,Cost,Use\nTools,,\nRope,1,Climb\nLamp,2,See\nArms,,\nAxe,3,Chop\n"
    path = save(text, "deck.csv")
    groups = [(card["name"], values(card)["Group"]) for card in imported(path)["cards"]]
    assert groups == [("Rope", "Tools"), ("Lamp", "Tools"), ("Axe", "Arms")]
    assert "heading of a group" in heard(path)


def test_a_sheet_without_a_header_loses_no_row(save, imported, heard):
    path = save("Rope,1,Climb any wall.\nLamp,2,Light one room.\n", "deck.csv")
    cards = [(card["name"], card["text"]) for card in imported(path)["cards"]]
    assert cards == [("Rope", "Climb any wall."), ("Lamp", "Light one room.")]
    assert "no header was found" in heard(path)


def test_a_row_with_rules_but_no_name_is_still_a_card(save, imported, heard):
    path = save("Type,Name,Text\nBeast,Elk,Run.\nCave,,Draw.\n", "deck.csv")
    assert names(imported(path)) == ["Elk", "Cave"]
    assert heard(path).startswith("3: warning: this row has no name, so its card goes by")


def test_cards_of_nothing_but_long_texts_are_numbered(save, imported, heard):
    question = (
        "Who here would be the first to get lost in the marsh" + ", and then again" * 12 + "?"
    )
    path = save(f'Card,Level\n"{question}",1\nWhy?,2\n', "deck.csv")
    data = imported(path)
    assert (names(data), data["cards"][0]["text"]) == (["1", "2"], question)
    assert "the cards are numbered" in heard(path)


def test_like_headings_are_told_apart_by_the_row_above(save, imported, heard):
    path = save(",Gives,,Needs,\nName,Ore,Wood,Ore,Wood\nMine,2,,,1\n", "deck.csv")
    assert values(imported(path)["cards"][0]) == {"Gives Ore": "2", "Needs Wood": "1"}
    assert heard(path) == ""


def test_a_card_of_the_type_unit_is_no_header(save, imported):
    path = save("Karte,Sorte,Wert\nAal,Spell,1\nHund,Unit,2\nKatze,Spell,3\n", "deck.csv")
    assert names(imported(path)) == ["Aal", "Hund", "Katze"]


def test_a_table_of_totals_beside_the_cards_is_on_none_of_them(save, imported, heard):
    text = "Name,Cost,,Totals,\nRope,1,,Tools,3\nLamp,2,,Arms,1\nPick,3,,,\nAxe,4,,,\n"
    path = save(text, "deck.csv")
    assert [values(it) for it in imported(path)["cards"]] == [{"Cost": it} for it in "1234"]
    assert 'the last 2 columns, from "Totals" on' in heard(path)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Use,Special\nRope\tClimb\tVery long\nLamp\tSee\t\n",
        "Use;Nom;Special\nClimb;Rope;Very long\n",
    ],
)
def test_a_header_typed_otherwise_is_still_the_header(save, imported, heard, text):
    path = save(text, "deck.csv")
    card = imported(path)["cards"][0]
    assert (card["name"], values(card)) == ("Rope", {"Use": "Climb", "Special": "Very long"})
    assert heard(path) == ""


def test_a_dash_that_was_once_misread_is_mended(save, imported, heard):
    path = save("Name,Text\nRope,Long\x97and thin\n", "deck.csv")
    assert imported(path)["cards"][0]["text"] == "Long—and thin"
    assert heard(path).startswith("2: warning: a control character (U+0097) is read as —")


def test_lists_one_under_another_each_have_their_own_header(save, imported, heard, load):
    path = save("Heroes\nName,Atk,HP\nScout,2,3\n\nTraps\nName,Effect\nPit,You fall.\n", "d.csv")
    for data in (imported(path), load("kind: cards\ngame: none\nunits: d.csv")):
        assert [(it["name"], values(it), it["text"]) for it in data["cards"]] == [
            ("Scout", {"Atk": "2", "HP": "3", "Group": "Heroes"}, ""),
            ("Pit", {"Group": "Traps"}, "You fall."),
        ]
    assert heard(path) == ""


def test_a_key_does_not_name_the_cards_if_a_label_can(save, imported):
    path = save("item-key,label,item-count\nk-1,Elk,2\nk-2,Elk,3\n", "deck.csv")
    assert [(it["name"], it["count"]) for it in imported(path)["cards"]] == [("Elk", 2), ("Elk", 3)]


def test_a_column_of_single_words_is_not_the_text(save, imported):
    path = save("Ability,Effect,Description\nDodge,Passive,Step aside at once.\n", "deck.csv")
    (card,) = imported(path)["cards"]
    assert (card["name"], card["text"]) == ("Dodge", "Step aside at once.")
    assert values(card) == {"Effect": "Passive"}


def test_a_long_numbered_list_with_no_header_is_a_deck(save):
    rows = "".join(f"{number},Imp {number},Fiend\n" for number in range(1, 104))
    assert names(generator.load(save(rows, "set.csv")))[::102] == ["Imp 1", "Imp 103"]


def test_a_score_does_not_name_the_cards(save, imported):
    cards = imported(save("Text,Wit\nGood day.,1\nGood night.,1\n", "deck.csv"))["cards"]
    assert [(it["name"], values(it)) for it in cards] == [("1", {"Wit": "1"}), ("2", {"Wit": "1"})]


def test_a_version_is_no_date(save, heard):
    assert heard(save("Name,Version,Since\nPunt,0.5.0,1.2.3\n", "deck.csv")) == ""


def test_a_roll_table_in_a_cell_leaves_the_sheet_a_deck(save, imported):
    table = "| d4 | Slip |\n|---|---|\n| 1-3 | None |\n| 4 | You fall |"
    path = save(f'Name,Text\nMud,"Roll:\n\n{table}\n"\nRope,Climb.\n', "deck.csv")
    data = imported(path)
    assert (names(data), data["cards"][0]["text"]) == (["Mud", "Rope"], f"Roll:\n\n{table}")


def test_a_fault_of_many_rows_is_one_warning(save, heard):
    rows = "".join(f"Imp {number},{number}.png\n" for number in range(5))
    assert heard(save(f"Name,Art\n{rows}", "deck.csv")) == (
        '2: warning: the picture "0.png" is not here to print, nor are 4 more'
    )


def test_a_sheet_that_is_unlike_the_first_is_named(workbook, heard):
    path = workbook(Cards=[["Name", "Cost"], ["Rope", 1]], Sums=[["Name", "A", "B"], ["All", 1, 2]])
    assert 'cards are made of "Sums" too' in heard(path)


def test_a_sheet_with_html_in_several_rows_is_read_as_html(save, imported):
    path = save(
        "Name,Type,Text\nRope,<b>Tool</b>,<b>Tie</b> it\nLamp,Light,<i>See</i>\n", "deck.csv"
    )
    cards = [(it["type"], it["text"]) for it in imported(path)["cards"]]
    assert cards == [("Tool", "**Tie** it"), ("Light", "*See*")]


def test_the_name_of_a_missing_picture_is_no_value(save, imported, heard):
    path = save("Name,Art file,Cost\nRope,art/rope.png,2\n", "deck.csv")
    assert [*map(values, imported(path)["cards"])] == [{"Cost": "2"}]
    assert 'the picture "art/rope.png" is not here' in heard(path)


def test_lists_side_by_side_are_warned_of(save, heard):
    path = save("Name,Cost,,Name,Cost\nRope,2,,Lamp,3\n", "deck.csv")
    assert "put them one under another" in heard(path)


def test_wide_rows_that_are_only_counted_off_are_cards(save, imported):
    rows = (
        "n,Guild,Front name,Era,Cost,Yield\n1,Eel,Weir,1,2,3\n2,Eel,Dam,2,4,5\nB1,Owl,Loft,1,1,1\n"
    )
    assert names(imported(save(rows, "deck.csv"))) == ["Weir", "Dam", "Loft"]


def test_one_short_row_does_not_make_cards_of_the_headings(save, imported):
    rows = "".join(f"Charm {n},{n},Near\n" for n in range(20))
    data = imported(save(f"Name,Cost,Reach\nMinor\n{rows}Major\nWish,9\n", "deck.csv"))
    assert (len(data["cards"]), values(data["cards"][-1])) == (21, {"Cost": "9", "Group": "Major"})


def test_short_texts_name_the_cards_before_words_that_repeat(save, imported):
    rows = "text,worth,sort\nDry cellar,5,GOOD\nNew roof,9,GOOD\nWide hall,2,GOOD\n"
    assert names(imported(save(rows, "deck.csv"))) == ["Dry cellar", "New roof", "Wide hall"]


def test_words_that_span_columns_join_their_headings(save, imported):
    (card,) = imported(save(",Gives,,Needs,\nName,Oil,Salt,Wood,Tar\nMill,1,,,2\n", "a.csv"))[
        "cards"
    ]
    assert values(card) == {"Gives Oil": "1", "Needs Tar": "2"}


def test_the_titles_of_several_sheets_are_named(workbook, heard):
    header = ["Name", "Cost"]
    path = workbook(A=[["Boats"], header, ["Punt", 1]], B=[header, ["Oar", 2]])
    assert 'titles are not carried over: "Boats"' in heard(path)


@pytest.mark.parametrize("filler", ["-", "choice"])
def test_a_column_that_says_the_same_of_every_card_names_none(save, imported, filler):
    rows = "Step,Sort,Age\n" + f"{filler},Trade,1\n" * 3 + f"{filler},War,2\n" * 2
    assert names(imported(save(rows, "deck.csv")))[-1] == "War"


def test_a_name_is_no_date(save, heard):
    assert heard(save("Name,Cost\nMars 3,1\n", "deck.csv")) == ""


def test_a_sheet_that_is_left_out_gives_no_other_warning(workbook, heard):
    notes = [["Basic", "Extra"], [1, "Oar"], [2, "Net"], [3, "Pole"], ["Later", "Sail"]]
    found = heard(workbook(A=[["Name", "Cost"], ["Punt", 1]], B=notes))
    assert ['the sheet "B" is left out' in line for line in found.splitlines()] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Text\nToken,,\nRope,1,Climb.\nLamp,2,See.\n",
        "Cost,Name,Text\n1,Rope,Climb.\n,Token,\n2,Lamp,See.\n",
    ],
)
def test_one_card_with_only_a_name_is_a_card(save, imported, heard, text):
    path = save(text, "deck.csv")
    assert (sorted(names(imported(path))), heard(path)) == (["Lamp", "Rope", "Token"], "")


def test_a_short_effect_is_the_text_and_a_figure_may_be_a_faction(save, imported):
    (card,) = imported(save("Name,Faction,Effect\nZap,1,Draw\n", "deck.csv"))["cards"]
    assert (card["faction"], card["text"], card["values"]) == ("1", "Draw", [])


def test_a_picture_that_cannot_be_used_is_left_out_with_advice(save, tmp_path, heard):
    save('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "imp.svg")
    (tmp_path / "data").mkdir()
    save("no picture", "data/rat.png")
    path = save("Name,Image\nImp,../imp.svg\nRat,rat.png\n", "data/deck.csv")
    assert [card["picture"] for card in generator.load(path)["cards"]] == [None, None]
    outside, damaged = heard(path).splitlines()
    assert outside.startswith("2: warning") and outside.endswith("a wider folder with --root DIR")
    assert damaged.startswith('3: warning: the picture "rat.png" is not a picture that can be read')
    assert generator.load(path, root=tmp_path)["cards"][0]["picture"] == "imp.svg"


def test_a_code_among_words_is_not_taken_for_a_date(save, heard):
    assert heard(save("Name,Set\nImp,FEN-1\nRat,MAY-1\n", "deck.csv")) == ""


def test_numbered_rows_with_no_header_and_no_die_are_cards(save, imported):
    rows = (f"{at},{'AB'[at % 2]},X,Reed {at}\n" for at in range(1, 49))
    assert names(imported(save("".join(rows), "deck.csv"))) == [f"Reed {n}" for n in range(1, 49)]


def test_a_sheet_that_lists_the_same_cards_again_is_left_out(workbook, imported, heard):
    path = workbook(
        Beasts=[["Beast", "Cost", "Home"], ["Imp", 1, "Fen"], ["Rat", 2, "Mill"]],
        Totals=[["Name", "Sum of Cost"], ["Imp", 1], ["Rat", 2]],
        Tools=[["Name", "Weight"], ["Net", 1], ["Oar", 2]],
    )
    assert names(imported(path)) == ["Imp", "Rat", "Net", "Oar"]
    assert 'in the sheet "Totals", the cards of "Beasts" come again' in heard(path)


def test_rows_that_a_workbook_holds_in_one_cell_each(workbook, imported):
    path = workbook(A=[["Name;Cost;Home"], ['Imp;2;"Fen; mill"']])
    (card,) = imported(path)["cards"]
    assert (card["name"], values(card)) == ("Imp", {"Cost": "2", "Home": "Fen; mill"})


def test_a_name_has_one_line_and_other_tools_marks_are_warned_of(save, imported, heard):
    path = save("Name,Text\nMarsh<br />Imp,Gain {{gold}}.\n", "deck.csv")
    assert names(imported(path)) == ["Marsh Imp"]
    assert '"{{gold}}"; they print as typed' in heard(path)


def test_short_lists_beside_the_cards_are_warned_of(save, heard):
    rows = (f"Imp {at},1,{'Fen' * (at < 3)},{'Rare' * (at < 4)}\n" for at in range(10))
    path = save("Name,Cost,Regions,Grades\n" + "".join(rows), "deck.csv")
    assert 'the last 2 columns, from "Regions" on, are filled only at the top' in heard(path)


def test_a_cell_that_does_not_suit_its_key_stops_no_deck(save, imported, heard):
    long = " ".join(["Fen"] * 60)
    path = save(f"Name,Qty,Faction\nImp,2 each,{long}\nRat,2,\n{long},1,Mill\n", "deck.csv")
    imp, rat, last = imported(path)["cards"]
    assert (imp["count"], values(imp), rat["count"]) == (1, {"Qty": "2 each"}, 2)
    assert (imp["text"], last["text"]) == (f"**Faction:** {long}", long)
    assert '2: warning: "2 each" is no number of copies' in heard(path)
    assert "is too long for a name" in heard(path)


def test_the_quotes_of_a_single_column_do_not_print(save, imported):
    (table,) = imported(save('spell\n"Fog"\n"Mud, deep"\n"Rain"\n', "spells.csv"))["tables"]
    assert [row["text"] for row in table["rows"]] == ["Fog", "Mud, deep", "Rain"]


def test_a_workbook_saved_as_strict_open_xml(workbook, tmp_path, imported):
    usual = zipfile.ZipFile(workbook(A=[["Name", "Cost"], ["Imp", 2]]))
    namespace = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    with zipfile.ZipFile(tmp_path / "strict.xlsx", "w") as strict:
        for name in usual.namelist():
            strict.writestr(name, re.sub(namespace, rb"purl.oclc.org/ooxml/\1/", usual.read(name)))
    assert names(imported(tmp_path / "strict.xlsx")) == ["Imp"]


def test_5etools_tags_in_a_sheet_are_words(save, imported):
    (card,) = imported(save("Name,Text\nImp,Casts {@spell fog|phb}.\n", "deck.csv"))["cards"]
    assert card["text"] == "Casts fog."


@pytest.mark.parametrize(("last", "cards"), [("Owl", 7), ("Grand Total", 3)])
def test_a_sheet_with_a_name_of_its_own_is_no_repeat(workbook, imported, last, cards):
    rows = [["Imp", 1], ["Rat", 2], ["Eel", 3]]
    path = workbook(New=[["Name", "Cost"], *rows], Old=[["Name", "Price"], *rows, [last, 6]])
    assert len(imported(path)["cards"]) == cards


def test_a_row_with_a_picture_and_no_name_is_a_card(save, imported, heard):
    path = save("Name,Art,Roll needed\n,sword.png,4+\n,shield.png,\n", "deck.csv")
    assert names(imported(path)) == ["1", "2"]
    assert "goes by its type or its number" in heard(path)


def test_a_heading_that_starts_with_name_in_another_language(save, imported):
    path = save("ID Carta,Nome Carta,Tipo\nA1,Lupo,Bestia\nA2,Rete,Arnese\n", "deck.csv")
    assert names(imported(path)) == ["Lupo", "Rete"]
