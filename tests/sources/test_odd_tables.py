"""Tables that are not one column of rolls beside their results."""

import pytest

import generator
from generator.builder.converting import export_tables
from generator.problems import Problems
from generator.tables.data import without_emphasis

NOISES = "| d2 | Noise |\n|-|-|\n| 1 | Drips |\n| 2 | Creaks |\n"


def read(data):
    """Each table's die and rows, by its id."""
    return {
        table["id"]: (table["die"], [(row["label"], row["text"]) for row in table["rows"]])
        for table in data["tables"]
    }


def prose(data):
    return "\n\n".join(it["text"] for it in data["sections"] if it["type"] == "text")


def printed(data):
    return [it["table"] for it in data["sections"] if it["type"] == "table"]


def test_each_column_of_ranges_can_be_rolled_and_the_page_keeps_its_headings(save, imported, heard):
    text = "Coast | River | Boats\n---|---|---\n1-20 | 1-50 | None\n21-100 | 51-00 | A fleet\n"
    path = save(f"## Harbour\n\n{text}", "a.md")
    data = imported(path)
    assert read(data) == {
        "harbour-coast": ("d100", [("1–20", "None"), ("21–100", "A fleet")]),
        "harbour-river": ("d100", [("1–50", "None"), ("51–100", "A fleet")]),
    }
    assert prose(data).startswith("| Coast | River | Boats |")
    assert (printed(data), heard(path)) == ([], "")
    (result,) = generator.roll("Harbour (River)", source=path)
    assert result["text"] == ("None" if result["roll"] <= 50 else "A fleet")


def test_a_dot_under_a_second_die_is_no_roll(save, imported, heard):
    rows = "| 01-60 | • | Cutter |\n| 61-90 | 1-15 | Boatman |\n| 91-00 | 16-20 | Reeve |\n"
    path = save(f"## Station\n\n| d100 | d20 | station |\n|-|-|-|\n{rows}", "a.md")
    tables = read(imported(path))
    assert tables["station-d20"] == ("d20", [("1–15", "Boatman"), ("16–20", "Reeve")])
    assert (tables["station-d100"][1][0], heard(path)) == (("1–60", "Cutter"), "")


def test_columns_of_ranges_need_no_header(save, imported):
    text = "Adders,01–40,—,01–10\nBitterns,41–00,01–30,—\nCutters,—,31–00,11–00\n"
    assert [*read(imported(save(text, "a.csv"))).values()] == [
        ("d100", [("1–40", "Adders"), ("41–100", "Bitterns")]),
        ("d100", [("1–30", "Bitterns"), ("31–100", "Cutters")]),
        ("d100", [("1–10", "Adders"), ("11–100", "Cutters")]),
    ]


def test_ranges_beside_one_die_are_results(save, imported):
    data = imported(save("d4,Number,Foe\n1-2,1-3,Rats\n3-4,4-6,Bats\n", "a.csv"))
    assert read(data) == {"a": ("d4", [("1–2", "1-3 · Rats"), ("3–4", "4-6 · Bats")])}


def test_outcomes_as_headings_print_plain_on_a_page_and_roll_by_row(save, imported):
    rows = ["Known,Lost,Near,There", "Well,01-05,06-20,21-100", "Hearsay,01-40,41-70,71-100"]
    hearsay = ("d100", [("1–40", "Lost"), ("41–70", "Near"), ("71–100", "There")])
    assert read(imported(save("\n".join(rows), "step.csv")))["step-hearsay"] == hearsay
    text = "\n".join([rows[0], "-,-,-,-", *rows[1:]]).replace(",", " | ")
    page = imported(save(f"Roll d100 and look across.\n\n{text}", "step.md"))
    assert (printed(page), "| Known | Lost | Near | There |" in prose(page)) == ([], True)


def test_a_matrix_prints_plain_beside_a_roll_table(save, imported, heard):
    matrix = (
        "| | Beasts | |\n|-|-|-|\n| Depth | 1 | 2 |\n| 1 | 1-16 | 17-20 |\n| 2 | 1-10 | 11-20 |"
    )
    path = save(f"# Delving\n\n{NOISES}\nRoll a d20 and look across.\n\n{matrix}\n", "a.md")
    data = imported(path)
    assert (printed(data), heard(path)) == (["delving"], "")
    assert "| Depth | 1 | 2 |\n| 1 | 1-16 | 17-20 |" in prose(data)


@pytest.mark.parametrize(("heading", "sign"), [("Roll 4dF", "+"), ("dice: 4dF", "")])
def test_fate_dice(save, imported, heard, heading, sign):
    rows = "".join(f"| {roll:{sign}} | at {roll} |\n" for roll in range(-4, 5))
    path = save(f"| {heading} | Ground |\n|-|-|\n{rows}", "a.md")
    (table,) = imported(path)["tables"]
    ways = [1, 4, 10, 16, 19, 16, 10, 4, 1]
    assert [row["chance"] for row in table["rows"]] == pytest.approx(
        [it / 81 for it in ways], abs=1e-4
    )
    assert (table["die"], table["rows"][4]["text"], heard(path)) == ("4dF", "at 0", "")


def test_a_wrapped_line_may_start_with_the_next_rows_number(save, imported, heard):
    rows = [
        "A crate of lamp glass packed in straw, about\n2 feet on a side.",
        "A barrel that hums when it is rolled and holds\n10 pounds of sand.",
        "A bundle of poles, each of them\n4 yards long.",
        "A sealed jar that holds no more than\n9 pickled eggs.",
    ]
    text = "".join(f"{number} {row}\n" for number, row in enumerate(rows, 1))
    path = save(f"Odd Cargo\nd4 Cargo\n{text}", "a.txt")
    (table,) = imported(path)["tables"]
    assert [row["text"] for row in table["rows"]] == [row.replace("\n", " ") for row in rows]
    assert heard(path) == ""


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1\tAle\t4\tDates\n2\tBread\t5\tEggs\n3\tCheese\t6\tFigs\n", "a.txt"),
        ("Food (d6)\n1 Ale 4 Dates\n2 Bread 5 Eggs\n3 Cheese 6 Figs\n", "a.txt"),
        ("| | | | |\n|-|-|-|-|\n|1|Ale|4|Dates|\n|2|Bread|5|Eggs|\n|3|Cheese|6|Figs|\n", "a.md"),
    ],
)
def test_rows_set_side_by_side_are_one_run(save, imported, heard, text, name):
    path = save(text, name)
    foods = ["Ale", "Bread", "Cheese", "Dates", "Eggs", "Figs"]
    assert [*read(imported(path)).values()] == [("d6", [*zip("123456", foods, strict=True)])]
    assert heard(path) == ""


def test_numbers_in_a_sentence_are_no_second_run(save, imported):
    data = imported(save("1 Gain 4 coins\n2 Gain 5 coins\n3 Gain 6 coins\n", "a.txt"))
    assert read(data)["a"][1][0] == ("1", "Gain 4 coins")


def test_a_row_with_no_roll_goes_on_from_the_one_above(save, imported, heard):
    path = save("1-3\tA sword\n4\tArmour (roll d2)\n-\t1: Mail\n-\t2: Plate\n5-6\tA cup\n", "a.txt")
    assert read(imported(path))["a"][1][1] == ("4", "Armour (roll d2); 1: Mail; 2: Plate")
    assert heard(path).startswith("3: warning: each row with no roll")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("d2,Noise\n1,Drips\n2,Creaks\nOdd\nd6,Odd\n1-3,Low\n6-4,High\n", "a.csv"),
        ("Noise (d2)\n1 Drips\n2 Creaks\n\nOdd (d6)\n1-3 Low\n6-4 High\n", "a.txt"),
    ],
)
def test_one_odd_table_does_not_stop_the_rest(save, imported, heard, text, name):
    path = save(text, name)
    data = imported(path)
    assert [*read(data).values()] == [("d2", [("1", "Drips"), ("2", "Creaks")])]
    assert all(words in prose(data) for words in ("6-4", "High", "Low"))
    assert heard(path).startswith('7: warning: this prints as a plain table, since "6-4" runs')


def test_one_odd_sheet_does_not_stop_a_workbook(workbook, imported):
    path = workbook(Good=[["d2", "A"], [1, "x"], [2, "y"]], Odd=[["d2", "B"], [7, "z"]])
    data = imported(path)
    assert (printed(data), prose(data)) == (["good"], "| d2 | B |\n| --- | --- |\n| 7 | z |")


def test_one_odd_table_does_not_stop_an_export(save, tmp_path):
    path = save(f"# A\n\n{NOISES}\n## B\n\n| d6 | Odd |\n|-|-|\n| 1-3 | a |\n| 6-4 | b |\n", "a.md")
    files = export_tables(path, [], "foundry", tmp_path, None, Problems())
    assert [file.name for file in files] == ["fvtt-RollTable-a.json"]


def test_a_row_that_takes_two_rolls_prints_plain(save, imported, heard):
    path = save("d2,d2,Sight\n1,1,Oak\n1,2,Ash\n2,1,Elm\n2,2,Yew\n", "a.csv")
    data = imported(path)
    assert (data["tables"], "| 1 | 2 | Ash |" in prose(data)) == ([], True)
    assert "takes two rolls" in heard(path)


def test_a_sheet_of_levels_keeps_its_heading(save, imported, heard):
    path = save("Warden Level,Uses\n3,1\n7,2\n11,3\n", "a.csv")
    data = imported(path)
    assert prose(data).startswith("| Warden Level | Uses |\n| --- | --- |\n| 3 | 1 |")
    assert (printed(data), heard(path)) == ([], "")
    assert '"Room" are taken for rolls' in heard(save("Room,Smell\n1,Tar\n2,Fish\n", "b.csv"))


@pytest.mark.parametrize("rolls", [("17", "18"), ("6-", "7-9", "10+")])
def test_rolls_that_show_no_one_die_print_plain(save, imported, heard, rolls):
    path = save("| Roll | Result |\n|-|-|\n" + "".join(f"| {it} | x |\n" for it in rolls), "a.md")
    assert (imported(path)["tables"], "do not show which die" in heard(path)) == ([], True)


def test_a_sheets_die_is_called_a_guess_if_both_ends_are_open(save, heard):
    assert "d10 is only a guess" in heard(save("Roll,Is\n6-,Miss\n7-9,Mixed\n10+,Hit\n", "a.csv"))


def test_columns_of_unlike_lengths_are_lists(save, imported, heard):
    lines = ["Birds,Fish", *(f"bird {n},fish {n}" for n in range(4)), ",fish 4", ",fish 5"]
    path = save("\n".join(lines), "a.csv")
    assert {id_: die for id_, (die, _) in read(imported(path)).items()} == {
        "birds": "d4",
        "fish": "d6",
    }
    assert "each is taken for a roll table" in heard(path)


@pytest.mark.parametrize(
    "text",
    [
        "The mill is old.\nAsk the miller first.\n\n1. Knock\n2. Wait\n3. Run\n\nThen leave.\n",
        "LEVEL EASY\n1 100\n3 300\n5 1000\n9 2200\n",
    ],
)
def test_pasted_steps_and_levels_stay_text(save, imported, heard, text):
    path = save(text, "a.txt")
    assert (imported(path)["tables"], "print as text" in heard(path)) == ([], True)


def test_pasted_text_of_only_lists_has_a_table_for_each(save, imported):
    text = "Fen\n\n<Birds>\n1: Snipe\n2: Coot\n3: Teal\n\n<Fish>\n1-3: Eel\n4-6: Pike\n"
    tables = imported(save(text, "a.txt"))["tables"]
    assert [(it["title"], it["die"]) for it in tables] == [("Birds", "d3"), ("Fish", "d6")]


@pytest.mark.parametrize(
    "text",
    [
        "**Roll on the table below.**\n\n| | |\n|-|-|\n|1|a|\n|2|b|\n|3|c|\n|4|d|\n",
        "Each night, roll 1d4 to see who calls.\n\n1. a\n2. b\n3. c\n4. d\n",
        "## Callers (d4)\n\n- ***1.*** a\n- ***2.*** b\n- ***3.*** c\n- ***4.*** d\n",
    ],
)
def test_words_that_say_to_roll_give_a_die(save, imported, text):
    data = imported(save(f"# Notes\n\n{text}", "a.md"))
    assert [*read(data).values()] == [("d4", [*zip("1234", "abcd", strict=True)])]


def test_a_homebrewery_page_keeps_its_title_and_tells_its_tables_apart(save, imported):
    framed = "{{classTable,frame\n#### Wanderers\n" + NOISES.replace("Noise", "Who") + "}}\n"
    text = "{{margin-top:200px}}\n# The Drowned Mill\n:::\n" + f"{framed}\n\\page\n\n{NOISES}"
    data = imported(save(text, "a.md"))
    assert (data["title"], prose(data)) == ("The Drowned Mill", "## Wanderers")
    assert [(it["id"], it["title"]) for it in data["tables"]] == [
        ("wanderers", "Wanderers"),
        ("wanderers-2", "Noise"),
    ]


def test_a_table_from_a_book_runs_on_past_its_repeated_heading(save, imported, heard):
    long = "A friend who rolls one of your\nDice rolls it again and then takes\n1 point off."
    path = save(f"Surges\nd6 Effect\n1-2 Rain\n3-4 {long}\nd6 Effect\n5-6 Snow\n", "a.txt")
    (table,) = imported(path)["tables"]
    assert [row["text"].split()[-1] for row in table["rows"]] == ["Rain", "off.", "Snow"]
    assert heard(path) == ""


def test_a_few_rows_that_start_with_numbers_make_no_table_of_a_sheet(save):
    names = [*(f"Axe {letter}" for letter in "ABCDEFGHIJKL"), "1 Handed Club", "2 Handed Club"]
    path = save("".join(f"{name}\tMelee\t1d6\n" for name in names), "a.tsv")
    assert generator.load(path)["kind"] == "cards"


def test_a_table_to_fill_in_keeps_its_empty_rows(save, imported):
    data = imported(save("| d2 | Loot |\n|-|-|\n| 1 | |\n| 2 | |\n^loot\n", "a.md"))
    assert read(data) == {"loot": ("d2", [("1", ""), ("2", "")])}


def test_a_sheet_of_prices_is_no_roll_table(save, imported):
    data = imported(save("Budget,Gems\n10,1\n500,3\n50000,9\n", "a.csv"))
    assert (data["tables"], prose(data).endswith("| 50000 | 9 |")) == ([], True)


def test_a_die_in_another_language_counts(save, imported):
    text = "### Reakce (2k6)\n\n| Hod | Reakce |\n|-|-|\n| 2-6 | Zlá |\n| 7-12 | Milá |\n"
    assert imported(save(text, "a.md"))["tables"][0]["die"] == "2d6"


def test_a_row_that_is_wider_than_its_header_stops_nothing(save, imported):
    data = imported(save("| Mood |\n|-|\n| Glad |\n| Sad | very |\n^mood\n", "a.md"))
    assert read(data) == {"mood": ("d2", [("1", "Glad"), ("2", "Sad · very")])}


def test_a_long_list_in_prose_is_a_table_only_with_a_warning(save, heard):
    rows = "".join(f"{number} Rank {letter}\n" for number, letter in enumerate("ABCDEF", 1))
    text = f"Folk differ.\nSome are strong.\n\n{rows}\nMost are not.\nThat is life.\n"
    assert heard(save(text, "a.txt")).startswith("4: warning: this list is taken for a roll table")


def test_a_weapons_range_and_a_cards_number_are_not_taken_for_rolls_in_silence(save, heard):
    weapons = save("Type,Range\nBow,60\nSling,60\nDart,20\nAxe,20\n", "a.csv")
    assert generator.load(weapons)["kind"] == "cards"
    cards = save("".join(f"{n},Imp {n},Beast,Rare\n" for n in range(1, 8)), "b.csv")
    assert "these numbered rows are taken for a roll table" in heard(cards)


def test_four_zeros_top_a_d10000(save, imported):
    data = imported(save("0001-5000 Low\n5001-9999 High\n0000 Stars\n", "a.txt"))
    assert read(data)["a"] == (
        "d10000",
        [("1–5000", "Low"), ("5001–9999", "High"), ("10000", "Stars")],
    )


@pytest.mark.parametrize("name", ["a.md", "a.csv"])
def test_a_grid_under_two_dice_prints_plain(save, imported, heard, name):
    rows = [["2d4", "1-2", "3-4"], *([str(it), f"elm {it}", f"oak {it}"] for it in range(1, 5))]
    lines = [("|" if name == "a.md" else ",").join(row) for row in rows]
    path = save("\n".join([lines[0], *["-|-|-"] * (name == "a.md"), *lines[1:]]), name)
    data = imported(path)
    assert (read(data), "| 4 | elm 4 | oak 4 |" in prose(data)) == ({}, True)
    assert "takes two rolls" in heard(path)


@pytest.mark.parametrize("through", ["1 a 3", "1 bis 3", "01->03", "1~3"])
def test_ranges_in_other_words(save, imported, through):
    data = imported(save(f"d6,Sky\n{through},Sun\n4 or 6,Fog\n5,Hail\n", "a.csv"))
    assert read(data) == {"a": ("d6", [("1–3", "Sun"), ("4", "Fog"), ("5", "Hail"), ("6", "Fog")])}


def test_words_under_a_die_print_plain_with_a_warning(save, imported, heard):
    path = save("| d6 | Sky |\n|-|-|\n| Odd | Sun |\n| Even | Fog |\n", "a.md")
    assert "| Even | Fog |" in prose(imported(path))
    assert '"Odd" is not a roll' in heard(path)


@pytest.mark.parametrize(
    ("heading", "note"),
    [
        ("2d6 + Charm", "Roll: 2d6 + Charm."),
        ("Roll at night", "Roll at night."),
        ("Roll 2d6", ""),
        ("`dice: 2d6`", ""),
    ],
)
def test_the_words_beside_a_die_are_kept(save, imported, heading, note):
    text = f"| {heading} | Mood |\n|-|-|\n| 2-6 | Cold |\n| 7-12 | Warm |\n"
    (table,) = imported(save(text, "a.md"))["tables"]
    assert (table["die"], table["note"]) == ("2d6", note)


def test_names_beside_the_ranges_of_a_d100_are_no_cards(save, imported):
    data = imported(save("Pick,Name,Cost\n01-60,Rope,1\n61-00,Lamp,5\n", "a.csv"))
    assert read(data) == {"a": ("d100", [("1–60", "Rope · 1"), ("61–100", "Lamp · 5")])}


def test_a_block_id_may_stand_in_the_last_cell(save, imported, heard):
    road = "| d2 | Road |\n|-|-|\n| 1-2 | `dice: [[a#^din]]` |\n"
    path = save(f"{road}\n## Noises\n\n{NOISES.replace('Creaks', 'Creaks ^din')}", "a.md")
    tables = read(imported(path))
    assert tables["din"] == ("d2", [("1", "Drips"), ("2", "Creaks")])
    assert (tables["a"][1], heard(path)) == ([("1–2", "[[din]]")], "")


def test_a_grid_may_start_with_a_word_that_heads_a_column_of_cards(save, imported):
    rows = '[["Secret", "Flood"], ["Slow", "Fire"], ["Loud", "War"], ["Old", "Debt"]]'
    data = imported(save(f'{{"woe": {{"title": "Woe", "data": {rows}}}}}', "a.json"))
    assert read(data)["woe"][1][0] == ("1", "Secret · Flood")


def test_stars_that_multiply_are_printed(save, tmp_path):
    path = save("d2,Hoard\n1-2,2d6*10 gold and (1d4)*100 *old* silver\n", "a.csv")
    (page,) = generator.build(path, output=tmp_path / "out", formats="html")
    assert "2d6*10 gold and (1d4)*100" in page.read_text("utf-8")
    assert without_emphasis("2d6*10 and 1d4*100 *old*") == "2d6*10 and 1d4*100 old"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{}\nd2,Result\n1,Ring\n2,Cup\n", "a.csv"),
        ("{}\n\nd2 Result\n1 Ring\n2 Cup\n", "a.txt"),
    ],
)
@pytest.mark.parametrize(("caption", "title"), [("Gp: 4d6", "Gp: 4d6"), ("Loot 1d2", "Loot")])
def test_other_dice_stay_in_a_title(save, imported, text, name, caption, title):
    (table,) = imported(save(text.format(caption), name))["tables"]
    assert (table["die"], table["title"]) == ("d2", title)


def test_a_json_table_with_no_name_goes_by_its_id(save, imported):
    rows = '[{"range": "1-3", "text": "Tin"}, {"range": "4-6", "text": "Gold"}]'
    tables = (f'{{"table_id": "{it}", "kind": "hoard", "rows": {rows}}}' for it in ("Low", "High"))
    assert [*read(imported(save(f"[{','.join(tables)}]", "a.json")))] == ["low", "high"]


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("{: .roll_table}", "Cellar"),
        ("Whoever lingers here hears something from the\nfollowing table:\n", "Cellar"),
        ("| Door | Lock |\n|-|-|\n| Oak | Iron |\n", "Noise"),
        ("**At night**\n", "At night"),
    ],
)
def test_a_table_is_not_named_after_what_is_no_title(save, imported, above, title):
    (table,) = imported(save(f"# Mill\n\n## Cellar\n\n{above}\n{NOISES}", "a.md"))["tables"]
    assert table["title"] == title


def test_a_label_with_a_space_before_its_stars_is_bold(save, imported):
    data = imported(save("**Bite: **Two wounds, **or** one and **fear**.", "a.md"))
    assert prose(data) == "**Bite:** Two wounds, **or** one and **fear**."


@pytest.mark.parametrize(
    ("text", "is_warned"),
    [
        ("Name,Weight,Value\nBelt,60,9\nCord,40,5\n", True),
        ("Region,Chance,Foe\nMoor,20,Elk\nMoor,5,Hag\n", True),
        ("Name,Weight,Value\nBelt,2,9\nCord,1,5\n", False),
        ("Name,Weight (lb),Value\nBelt,2,9\nCord,1,5\n", False),
        ("Name,Weight,Value\nBelt,2,9\nCord,0.5,5\n", False),
    ],
)
def test_what_may_be_odds_is_not_put_on_cards_in_silence(save, heard, text, is_warned):
    assert ("odds of a roll table" in heard(save(text, "a.csv"))) == is_warned


def test_a_short_line_may_stand_above_a_header_whose_die_comes_later(save, imported):
    data = imported(save("Check,10-12,\nFoe,Number,d6\nElk,1d3,1-4\nHag,1,5-6\n", "a.csv"))
    assert read(data) == {"a": ("d6", [("1–4", "Elk · 1d3"), ("5–6", "Hag · 1")])}
    assert data["title"] == "Check 10-12"


def test_a_sites_attributes_do_not_print(save, imported, heard):
    path = save('See the mill{:target="_blank"}.\n\n{:toc}\n', "a.md")
    assert (prose(imported(path)), "{:toc}" in heard(path)) == ("See the mill.", True)


def test_the_ids_of_json_rows_do_not_print(save, imported, heard):
    rows = '[{"id": "a1", "text": "Tin", "weight": 3}, {"id": "b2", "text": "Gold", "weight": 1}]'
    path = save(f'{{"name": "Coin", "entries": {rows}}}', "a.json")
    assert read(imported(path)) == {"coin": ("d4", [("1–3", "Tin"), ("4", "Gold")])}
    assert 'not carried over: "id"' in heard(path)


def test_a_name_that_starts_like_a_month_is_no_date(save, heard):
    assert "date" not in heard(save("Name,Text\nJunk-0,Rusty\nMarsh 2,Wet\n", "a.csv"))


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Name,Weight\nElk,3\nHag,1\n", "a.csv"),
        ("Name,Chance\nElk,3\nHag,1\n", "a.csv"),
        ([{"name": "Elk", "weight": 3}, {"name": "Hag", "weight": 1}], "a.json"),
    ],
)
def test_names_with_only_weights_stay_cards_with_a_warning(save, imported, heard, content, name):
    path = save(content, name)
    assert [card["name"] for card in imported(path)["cards"]] == ["Elk", "Hag"]
    assert "odds of a roll table" in heard(path)


def test_results_with_only_weights_are_a_table(save, imported):
    data = imported(save("Foe,Weight\nElk,3\nHag,1\n", "a.csv"))
    assert read(data) == {"a": ("d4", [("1–3", "Elk"), ("4", "Hag")])}


def test_chances_among_other_columns_print_as_typed(save, imported):
    data = imported(save("Region,Chance,Foe\nMoor,20,Elk\nFen,5,Hag\n", "a.csv"))
    assert prose(data).endswith("| Moor | 20 | Elk |\n| Fen | 5 | Hag |")


def test_sentences_with_colons_stay_whole_in_yaml(save, imported):
    rows = "- The bell rings all night: no rest\n- A crow follows you home:\n- Fog\n- Rain\n"
    data = imported(save(f"omens:\n{rows}curses:\n{rows}", "a.yaml"))
    texts = [text for _, text in read(data)["omens"][1]]
    assert texts == ["The bell rings all night: no rest", "A crow follows you home", "Fog", "Rain"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("d00,Foe\n00-09,Elk\n10-99,Hag\n", [("1–9", "Elk"), ("10–99", "Hag"), ("100", "Elk")]),
        ("d10,Foe\n0,Elk\n1-9,Hag\n", [("1–9", "Hag"), ("10", "Elk")]),
    ],
)
def test_the_zeros_of_ten_sided_dice_may_come_first(save, imported, heard, text, rows):
    path = save(text, "a.csv")
    assert (read(imported(path))["a"][1], heard(path)) == (rows, "")


def test_a_plus_after_the_die_is_kept_and_may_reach_higher_rows(save, imported, heard):
    path = save("d6+,Rule\n1-3,Elders\n4-6,A knight\n7-9,A guild\n", "a.csv")
    (table,) = imported(path)["tables"]
    assert (table["die"], table["note"], heard(path)) == ("d6", "Roll: d6+.", "")


def test_pasted_rows_may_be_out_of_order(save, imported, heard):
    path = save("d6\n1 Elk\n2 Hag\n5 Owl\n3 Eel\n4 Fox\n6 Bat\n", "a.txt")
    texts = [text for _, text in read(imported(path))["a"][1]]
    assert (texts, heard(path)) == (["Elk", "Hag", "Eel", "Fox", "Owl", "Bat"], "")


def test_lists_side_by_side_are_tables_of_their_own(save, imported, heard):
    path = save("Boons,Effect,,Banes,Effect\nMint,Heals,,Rue,Burns\nSage,Calms,,,\n", "a.csv")
    assert read(imported(path)) == {
        "boons": ("d2", [("1", "Mint · Heals"), ("2", "Sage · Calms")]),
        "banes": ("d1", [("1", "Rue · Burns")]),
    }
    assert "the headings repeat" in heard(path)


def test_titles_above_weighted_lines_part_the_tables(save, imported, heard):
    path = save("foes\nElk,3\nHag, old,1\n\nfinds\nTin,1\nGold,1\n", "a.txt")
    assert read(imported(path)) == {
        "foes": ("d4", [("1–3", "Elk"), ("4", "Hag, old")]),
        "finds": ("d2", [("1", "Tin"), ("2", "Gold")]),
    }
    assert "for the odds" in heard(path)


def test_a_cell_that_no_roll_leads_to_is_named(save, heard):
    path = save("Foe,Moor,Fen\nElk,1-4,1\nNewt,—,—\nHag,5-6,2-6\n", "a.csv")
    assert '3: warning: these texts are not carried over: "Newt"' in heard(path)


def test_colons_round_a_box_do_not_print(save, imported):
    path = save(f"Go on.\n\n:::note Tides\nIt floods.\n:::\n\n::: tip\n{NOISES}:::\n", "a.md")
    data = imported(path)
    assert (prose(data), printed(data)) == ("Go on.\n\n> [!note] Tides\n>\n> It floods.", ["a"])


@pytest.mark.parametrize(("words", "tables"), [("", ["omens"]), ("Read these. Then go.\n\n", [])])
def test_a_page_of_nothing_but_lists_that_fit_dice_has_roll_tables(save, imported, words, tables):
    text = f"# Omens\n\n{words * 2}1. Fog\n2. Rain\n3. Crows\n4. Bells\n5. Owls\n6. Smoke\n"
    assert printed(imported(save(text, "a.md"))) == tables


def test_the_die_of_a_pages_only_table_is_no_part_of_its_title(save, imported):
    assert imported(save("## Omens (d2)\n\n1. Fog\n2. Rain\n", "a.md"))["title"] == "Omens"


@pytest.mark.parametrize(
    ("rows", "tables", "warning"),
    [
        ("- 1-3: Fog\n- 4-6: Rain", ["a"], "this list is taken for a roll table"),
        ("- 4-6: Fog\n- 1-3: Rain", [], "this prints without a die"),
        ("| Roll | Sky |\n|-|-|\n| 1-4 | Fog |\n| 5+ | Rain |", [], "which die is meant"),
        ("| Roll | Sky |\n|-|-|\n| 1-5 | Fog |\n| 6 o más | Rain |", ["a"], ""),
        ("| d6 | Sky |\n|-|-|\n| $1-4$ | Fog |\n| $5-6$ | Rain |", ["a"], ""),
    ],
)
def test_no_die_is_made_up_in_silence(save, imported, heard, rows, tables, warning):
    path = save(f"It is **late**. Look up.\n\nThe sky changes.\n\n{rows}\n", "a.md")
    assert printed(imported(path)) == tables
    assert warning in heard(path) if warning else not heard(path)


def test_a_die_that_only_covers_an_open_end_is_a_guess(save, heard):
    assert "d6 is only a guess" in heard(save("Roll,Sky\n1-4,Fog\n5+,Rain\n", "a.csv"))


def test_another_programs_marks_are_named(save, imported, heard):
    path = save(f"Pay $2d6$ or $5-$10, \\emph{{now}}.\n\n\\newpage\n\n{NOISES}", "a.md")
    data = imported(path)
    assert (prose(data), printed(data)) == ("Pay 2d6 or $5-$10, \\emph{now}.", ["a"])
    assert all(mark in heard(path) for mark in ("newpage", "emph"))


def test_a_title_in_a_row_above_the_header_prints(save):
    text = "| | Moor |\n|-|-|\n| d2 | Foe |\n| 1 | Elk |\n| 2 | Hag |\n"
    data = generator.load(save(f"# Trip\n\nGo on.\n\n{text}", "a.md"))
    assert (data["tables"][0]["title"], data["sections"][-1]["heading"]) == ("Moor", True)


def test_a_cell_of_html_fills_all_that_it_spans(save, imported):
    rows = [
        '<th>Rank</th><th colspan="2">Pay</th>',
        '<td rowspan="2">Low</td><td>Tin</td><td>Salt</td>',
        '<td colspan="2">Gold</td><td>Rum</td>',
    ]
    text = "".join(f"<tr>{row}</tr>\n" for row in rows)
    assert prose(imported(save(f"<table>\n{text}</table>\n", "a.md"))).endswith(
        "| Low | Tin | Salt |  |\n| Low | Gold | Gold | Rum |"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Land,d6,Foe\nMoor,1-4,Elk\nMoor,5-6,Hag\nFen,1,Eel\nFen,2-6,Newt\n",
        "Land,RangeStart,RangeEnd,Foe\nMoor,1,4,Elk\n,5,6,Hag\nFen,1,1,Eel\n,2,6,Newt\n",
    ],
)
def test_rolls_that_start_again_for_each_group_are_its_own_table(save, imported, heard, text):
    path = save(text, "a.csv")
    assert read(imported(path)) == {
        "a-moor": ("d6", [("1–4", "Elk"), ("5–6", "Hag")]),
        "a-fen": ("d6", [("1", "Eel"), ("2–6", "Newt")]),
    }
    assert heard(path) == ""


def test_tables_side_by_side_take_the_titles_above_them(save, imported):
    path = save("Moor,,Fen,\nd2,Result,d2,Result\n1,Elk,1,Eel\n2,Hag,2,Newt\n", "a.csv")
    assert [*read(imported(path))] == ["moor", "fen"]


def test_a_far_end_in_json_is_open_and_gives_no_die(save, imported, heard):
    path = save(
        [{"min": 1, "max": 4, "foe": "Elk"}, {"min": 5, "max": 999, "foe": "Hag"}], "a.json"
    )
    assert read(imported(path))["a"][1] == [("1–4", "Elk"), ("5+", "Hag")]
    assert "only a guess" in heard(path)


def test_bold_that_starts_before_a_roll_goes_on_after_it(save, imported):
    data = imported(save("## Sky (d2)\n\n**1. Fog:** Thick\n**2.** Rain\n", "a.md"))
    assert read(data)["sky"][1] == [("1", "**Fog:** Thick"), ("2", "Rain")]


def test_a_modifier_after_dice_rollers_heading_is_a_note(save, imported):
    text = "| `dice: d2` + Charm | Mood |\n|-|-|\n| 1 | Cold |\n| 2+ | Warm |\n"
    assert imported(save(text, "a.md"))["tables"][0]["note"] == "Roll: d2 + Charm."


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("**Source:** An old book", "moor"),
        ("* Fen\n* Hill", "moor"),
        ("**Table:** Din", "table:-din"),
    ],
)
def test_an_item_or_a_labelled_value_names_no_table(save, imported, above, name):
    assert printed(imported(save(f"# Moor\n\n{above}\n\n{NOISES}", "a.md"))) == [name]


def test_a_game_systems_check_prints_as_its_sort_and_figures(save, imported):
    result = {"type": 0, "range": [1, 2], "text": "Save: @Check[type:will|dc:28|traits:fear]"}
    data = imported(save({"name": "Din", "formula": "1d2", "results": [result]}, "a.json"))
    assert read(data)["din"][1] == [("1–2", "Save: will, dc 28")]


def test_untitled_tables_in_json_go_by_their_first_value(save, imported):
    ends = [(1, 60, "Tin"), (61, 100, "Gold")]
    rolls = [{"minPercent": low, "maxPercent": high, "item": it} for low, high, it in ends]
    tiers = [{"tier": tier, "level": 4 * tier, "rolls": rolls} for tier in (1, 2)]
    table = ("d100", [("1–60", "Tin"), ("61–100", "Gold")])
    assert read(imported(save({"tables": tiers}, "a.json"))) == {"tier-1": table, "tier-2": table}


def test_a_tables_entries_may_be_objects_with_no_odds(save, imported):
    entries = [{"text": "Elk", "by": "Ann"}, {"text": "Hag", "by": "Bo"}]
    data = imported(save({"tables": [{"name": "Foes", "entries": entries}]}, "a.json"))
    assert read(data) == {"foes": ("d2", [("1", "Elk · Ann"), ("2", "Hag · Bo")])}


def test_the_last_of_several_labelled_lines_gives_no_name_or_die(save, imported):
    rows = "| Roll | Answer |\n|-|-|\n| 1-3 | No |\n| 4-6 | Yes |\n"
    path = save(f"# Oracle\n\nEven: `dice: 1d6`\nLikely: `dice: 2d6kh`\n\n{rows}", "a.md")
    assert read(imported(path)) == {"oracle": ("d6", [("1–3", "No"), ("4–6", "Yes")])}


def test_a_labelled_link_to_a_note_about_a_die_prints_its_label(save, imported):
    assert prose(imported(save("Take [[d6|one die]].", "a.md"))) == "Take one die."


def test_a_die_among_other_words_heads_rolls_even_beside_names(save, imported):
    rows = "".join(f"| {roll} | {name} |\n" for roll, name in enumerate("ABCD", 1))
    path = save(f"## Gäste\n\n| Würfel D4 | Name |\n|-|-|\n{rows}", "a.md")
    assert [*read(imported(path)).values()] == [("d4", [*zip("1234", "ABCD", strict=True)])]


def test_ranges_that_follow_on_to_100_are_rolls_in_any_column(save, imported, heard):
    path = save("Find,Number\nRags,1-60\nCoins,61-99\nA crown,00\n", "finds.csv")
    rows = [("1–60", "Rags"), ("61–99", "Coins"), ("100", "A crown")]
    assert (read(imported(path)), heard(path)) == ({"finds": ("d100", rows)}, "")
    bows = save("Weapon,Reach\nSling,1-30\nBow,5-100\n", "bows.csv")
    assert imported(bows)["kind"] == "cards"


def test_the_only_list_of_texts_in_a_file_is_a_table(save, imported):
    path = save({"omens": ["Crows", "Red sky", "A cracked bell", "Frost"]}, "omens.json")
    ((die, rows),) = read(imported(path)).values()
    assert (die, rows[2]) == ("d4", ("3", "A cracked bell"))


def test_texts_that_start_with_each_roll_of_their_die_are_its_rows(save, imported):
    rows = ["1-2. Lint", "3. A key", "4. A tooth", "5. String", "6. A map"]
    path = save([{"title": "Pockets", "dice": "d6", "body": ["Roll once.", *rows]}], "a.json")
    data = imported(path)
    die, found = read(data)["pockets"]
    assert (die, found[0], len(found)) == ("d6", ("1–2", "Lint"), 5)
    assert data["tables"][0]["note"] == "Roll once."


def test_one_large_part_does_not_make_cards_of_the_tables_beside_it(save, imported, heard):
    file = {"doors": {"1-4": "Open", "5-6": "Shut"}, "floors": {"1-3": "Dry", "4": "Wet"}}
    path = save(file | {"prices": {f"tool {it}": it for it in "abcdefgh"}}, "a.json")
    assert {key: die for key, (die, _) in read(imported(path)).items()} == {
        "doors": "d6",
        "floors": "d4",
    }
    assert '"prices"' in heard(path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Roll,Sky\n1-4,Fog\n5-7,Rain\n"),
        ("a.txt", "1-4 Fog\n5-7 Rain\n"),
        ("a.md", "| Roll | Sky |\n|-|-|\n| 1-4 | Fog |\n| 5-7 | Rain |\n"),
        ("a.json", {"1-4": "Fog", "5-7": "Rain"}),
    ],
)
def test_every_format_warns_of_an_unusual_die_that_nobody_named(save, heard, name, content):
    assert "the guess is d7 for" in heard(save(content, name))


@pytest.mark.parametrize("mark", ["{beast owl}", "${owl}", "<owl>", "\\owl", "#owl#", "%owl%"])
def test_every_format_warns_of_another_tools_marks_at_their_line(save, heard, mark):
    for path in (
        save(f"d2,Sky\n1,Fog\n2,An {mark}\n", "a.csv"),
        save(f"It is **late**.\nLook up, and you will\nsee an {mark} there.\n", "a.md"),
        save({"1-4": "Fog", "5-6": f"An {mark}"}, "a.json"),
    ):
        assert heard(path).startswith("3: warning: the effects of these marks"), path


def test_prices_code_and_comparisons_are_no_marks(save, heard):
    assert not heard(save("Pay **$5** or $10, if HP < 3 or > 9, at 5% or 9%. `{owl}`\n", "a.md"))


def test_a_sentence_that_leads_in_gives_a_die_but_no_name(save, imported):
    page = "# Fen\n\n## Sky\n\nRoll a d2 to see what the day brings:\n\n1. Fog\n2. Rain\n"
    assert [(it["id"], it["die"]) for it in imported(save(page, "a.md"))["tables"]] == [
        ("sky", "d2")
    ]


def test_tables_under_titles_may_give_only_the_highest_roll_of_each_row(save, imported, heard):
    rows = (
        "# May,,# June,\n20,Fog,50,Sun\n100,Rain,100,Hail\n,,,\n# July,,,\n5,Dust,,\n100,Heat,,\n"
    )
    path = save(rows, "sky.csv")
    assert {
        it["title"]: [row["label"] for row in it["rows"]] for it in imported(path)["tables"]
    } == {
        "May": ["1–20", "21–100"],
        "June": ["1–50", "51–100"],
        "July": ["1–5", "6–100"],
    }
    assert "is taken for the highest roll of its row" in heard(path)


def test_cards_that_may_be_a_table_say_how_to_get_one(save, heard):
    rows = "Name,Text\nOwl,It stares.\nRat,It runs.\n"
    assert "suggests a roll table" in heard(save(rows, "encounters.csv"))
    assert not heard(save(rows, "beasts.csv"))


SKIES = ["Fog", "Rain", "Hail", "Sun"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sky.csv", "d4,1,2,3,4\nSky,Fog,Rain,Hail,Sun\n"),
        ("sky.csv", "d4,Sky\n1,<p>Fog</p>\n2,<a href=x>Rain</a>\n3,Hail\n4,Sun\n"),
        ("sky.csv", "Sky\nFog\nRain\nHail\nSun\n"),
        ("a.txt", "Sky:\nFog\nRain\nHail\nSun\n"),
        ("sky.txt", "d4 The sky has...\n1. Fog\n2. Rain\n3. Hail\n4. Sun\n"),
        ("sky.md", "| d4 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| Sky | Fog | Rain | Hail | Sun |\n"),
        ("a.json", {"name": "Sky", "results": SKIES}),
        ("a.json", {"title": "d4 Sky", "roll": SKIES}),
        ("a.json", {"name": "Sky", "entries": dict.fromkeys(SKIES, 1)}),
        ("a.json", {"name": "Sky", "rolls": [f"{n}. {it}" for n, it in enumerate(SKIES, 1)]}),
        ("a.json", {"meta": {"name": "Sky", "die": "d4"}, "entries": SKIES}),
        ("a.json", {"name": "Sky", "entries": [{n: it} for n, it in enumerate(SKIES, 1)]}),
        ("sky.json", [{"text": it} for it in SKIES]),
        ("a.yaml", "tables:\n  - {name: Sky, dice: d4, entries: [Fog, Rain, Hail, Sun]}\n"),
    ],
)
def test_one_table_in_many_shapes(save, imported, name, content):
    (table,) = imported(save(content, name))["tables"]
    assert (table["title"] in ("Sky", "The sky has..."), table["die"]) == (True, "d4")
    assert [row["text"] for row in table["rows"]] == SKIES


@pytest.mark.parametrize(
    "rows",
    [
        "Fog;1;25\nRain;26;100\n",
        "Percent,Sky\n25%,Fog\n75%,Rain\n",
        "Sky,Chance\nFog,.25\nRain,.75\n",
    ],
)
def test_shares_of_a_hundred_are_a_d100(save, imported, rows):
    (table,) = imported(save(rows, "a.csv"))["tables"]
    assert [(row["label"], row["text"]) for row in table["rows"]] == [
        ("1–25", "Fog"),
        ("26–100", "Rain"),
    ]


def test_groups_of_lists_are_tables_with_a_warning(save, imported, heard):
    path = save({"fen": {"day": SKIES, "night": SKIES}}, "a.json")
    assert [it["title"] for it in imported(path)["tables"]] == ["Fen, Day", "Fen, Night"]
    assert "each list is taken for a roll table" in heard(path)


def test_pasted_columns_may_be_set_out_with_spaces(save, imported):
    (table,) = imported(save("d6   Foe    Count\n1-4  Old rat  2d4\n5-6  Owl    1\n", "a.txt"))[
        "tables"
    ]
    assert (table["columns"], table["rows"][0]["text"]) == (["Foe", "Count"], "Old rat · 2d4")


def test_json_may_give_only_the_highest_roll_of_each_row(save, imported, heard):
    path = save({"sky": [{"30": "Fog"}, {"90": "Rain"}, {"100": "Sun"}]}, "a.json")
    assert [it["label"] for it in imported(path)["tables"][0]["rows"]] == [
        "1–30",
        "31–90",
        "91–100",
    ]
    assert "the highest roll of its row" in heard(path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", {"tables": {"sky": [[1, 25, "Fog"], [26, 100, "Rain"]]}}),
        ("a.json", [{"lo": 1, "hi": 25, "text": "Fog"}, {"lo": 26, "hi": 0, "text": "Rain"}]),
        ("a.json", [{"probability": 0.25, "text": "Fog"}, {"probability": 0.75, "text": "Rain"}]),
    ],
)
def test_json_shares_out_a_d100_in_many_ways(save, imported, name, content):
    (table,) = imported(save(content, name))["tables"]
    assert [(it["label"], it["text"]) for it in table["rows"]] == [
        ("1–25", "Fog"),
        ("26–100", "Rain"),
    ]


def test_a_list_may_stand_under_its_die_or_a_comment(save, imported, heard):
    path = save("d4 The sky has...\nFog\nRain\nHail\nSun\n", "a.txt")
    (table,) = imported(path)["tables"]
    assert (table["title"], table["die"], heard(path)) == ("The sky has...", "d4", "")
    (table,) = imported(save("# from my notes\nFog\nRain\nHail\nSun\n", "a.csv"))["tables"]
    assert [row["text"] for row in table["rows"]] == SKIES


def test_a_table_may_be_set_out_with_spaces_as_pandoc_has_it(save, imported, heard):
    page = (
        "# Fen\n\n: Sky\n\n d2   Look   Wind\n----- ------ ----\n 1    Fog    Low\n 2    No sun\n"
    )
    (table,) = imported(save(page, "a.md"))["tables"]
    assert (table["title"], table["columns"]) == ("Sky", ["Look", "Wind"])
    assert [row["text"] for row in table["rows"]] == ["Fog · Low", "No sun"]


def test_figures_by_number_may_be_by_level(save, heard):
    path = save({"name": "Pay", "data": {"1": 30, "2": 60, "3": 90, "4": 150}}, "a.json")
    assert "the guess is d4 for" in heard(path)


def test_a_line_of_tags_above_text_does_not_print(save, imported, heard):
    path = save("# Fen\n#place/wet #todo\nIt is **damp**.\n", "a.md")
    assert prose(imported(path)) == "It is **damp**."
    assert "tags are not carried over" in heard(path)


def test_a_cells_tag_that_hides_nothing_stays_in_sight(save, heard):
    assert "<span hidden>" in heard(save("d2,Sky\n1,Fog\n2,<span hidden>Rain</span>\n", "a.csv"))


def test_comments_between_stacked_tables_are_their_titles(save, imported, heard):
    text = (
        "# By Ash\n# Sky\nd2,Result\n1,Dry\n# too wet?\n2,Wet\n\n# Road\nd2,Result\n1,Mud\n2,Dust\n"
    )
    path = save(text, "a.csv")
    assert read(imported(path)) == {
        "sky": ("d2", [("1", "Dry"), ("2", "Wet")]),
        "road": ("d2", [("1", "Mud"), ("2", "Dust")]),
    }
    assert heard(path) == ""


@pytest.mark.parametrize(("start", "is_guess"), [("", True), ("d4,", False)])
def test_a_list_along_one_row_is_a_table(save, imported, heard, start, is_guess):
    path = save(f'{start}Elk,"Hag, old",Newt,Owl\n', "foes.csv")
    rows = [("1", "Elk"), ("2", "Hag, old"), ("3", "Newt"), ("4", "Owl")]
    assert read(imported(path)) == {"foes": ("d4", rows)}
    assert ("each cell is taken for one result" in heard(path)) == is_guess


def test_a_lone_row_of_headings_is_no_list(save, heard):
    assert "found no deck" in heard(save("Name,Cost,Text\n", "a.csv"))


def test_words_that_reach_no_table_are_named(save, heard):
    rows = [{"range": "1-4", "result": "Dry"}, {"range": "5-6", "result": "Wet"}]
    sky = {"name": "Sky", "die": "d6", "description": "Roll at dawn.", "rows": rows}
    path = save({"description": "Written for the marsh.", "tables": [sky, sky]}, "a.json")
    assert heard(path) == '2: warning: these parts are not carried over: "description"'


def test_rows_that_have_run_together_are_parted(save, imported):
    text = "Moods\n1. Bold\n2. Calm 3. Dour 4. Eager\n5. Fond 6. Glum\n"
    words = ["Bold", "Calm", "Dour", "Eager", "Fond", "Glum"]
    assert read(imported(save(text, "moods.txt"))) == {
        "moods": ("d6", [*zip("123456", words, strict=True)])
    }


def test_roll20s_commands_give_tables_with_their_weights(save, imported):
    text = (
        "!import-table --Fen-Finds --show\n"
        "!import-table-item --Fen-Finds --Reeds<%%-%%>wet --3 --\n"
        "!import-table-item --Fen-Finds --A boot --1 --\n"
    )
    assert read(imported(save(text, "finds.txt"))) == {
        "fen-finds": ("d4", [("1–3", "Reeds--wet"), ("4", "A boot")])
    }


def test_dataview_gives_a_note_its_name_and_its_other_queries_are_named(save, imported, heard):
    path = save(f"# `=this.file.name`\n\nDepth `= this.depth` feet.\n\n{NOISES}", "Old Well.md")
    data = imported(path)
    assert (data["title"], prose(data).split()) == ("Old Well", ["Depth", "feet."])
    assert "Dataview's queries" in heard(path)


def test_a_header_may_be_the_first_of_several_comments(save, imported, heard):
    path = save("#Name,Age,Players\n# Notes, and more\nMill,1,3-5-7\nWell,2,4-6-7\n", "town.csv")
    values = imported(path)["cards"][0]["values"]
    assert [(it["label"], it["text"]) for it in values] == [("Age", "1"), ("Players", "3-5-7")]
    assert "date" not in heard(path)


def test_a_table_needs_no_rule_and_its_rows_may_run_across(save, imported):
    text = "# Sparks\n\n| d8 | Spark | | |\n| 1-2 | Red | 3 | Blue |\n| 4 | Gold | 5-6 | Grey |\n"
    data = imported(save(text + "| 7-8 | White | | |\n", "a.md"))
    rows = [("1–2", "Red"), ("3", "Blue"), ("4", "Gold"), ("5–6", "Grey"), ("7–8", "White")]
    assert read(data) == {"sparks": ("d8", rows)}


def test_a_callout_above_a_table_is_not_its_title(save, imported):
    data = imported(save(f"## Noises\n\n>[!tip]- Roll here\n\n{NOISES}", "a.md"))
    assert [it["title"] for it in data["tables"]] == ["Noises"]


def test_a_last_word_under_a_long_list_is_in_no_row(save, imported):
    data = imported(save("".join(f"{n} Omen {n}\n" for n in range(1, 101)) + "END\n", "a.txt"))
    assert (read(data)["a"][1][-1], prose(data)) == (("100", "Omen 100"), "END")


def test_rows_of_a_spreadsheets_errors_make_no_cards(save, imported):
    text = "Name,Cost,Rate,Mean,Best\nAxe,2,1,1,1\n,,#DIV/0!,#N/A,#REF!\n"
    assert [it["name"] for it in imported(save(text, "a.csv"))["cards"]] == ["Axe"]


ROLL20 = "!import-table --Finds --hide\n" + "".join(
    f"!import-table-item --Finds --{it} --1 --\n" for it in ("Reeds", "Boots")
)


def test_a_table_that_roll20_hides_is_secret(save, imported):
    assert [it["secret"] for it in imported(save(ROLL20, "a.txt"))["sections"]] == [True]


def test_a_page_that_quotes_roll20s_commands_keeps_its_words(save, imported):
    data = imported(save(f"# Setup\n\nPaste these in the chat.\n\n{ROLL20}", "a.md"))
    assert "Paste these in the chat." in prose(data)
