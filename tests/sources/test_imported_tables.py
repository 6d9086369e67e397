import datetime

import pytest

import generator

ROWS = [(1, 2, "Café rats, hungry"), (3, 3, "2 wolves"), (4, 6, "Nothing")]
CSV = 'd6,Result\n1-2,"Café rats, hungry"\n3,2 wolves\n4-6,Nothing\n'
PASTED = "1-2 Café rats, hungry\n3 2 wolves\n4-6 Nothing\n"
MARKDOWN = (
    "| d6 | Result |\n|--|--|\n| 1-2 | Café rats, hungry |\n| 3 | 2 wolves |\n| 4-6 | Nothing |\n"
)


def rows_of(table):
    return [(row["low"], row["high"], row["text"]) for row in table["rows"]]


def foundry(results, formula="1d6", name="Night", **more):
    return {"name": name, "formula": formula, "results": results, **more}


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.encode("utf-16"),
        CSV.replace("-", "–").encode("cp1252"),
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace(',"', ",“").replace('"', "”"),
        CSV.partition("\n")[2],
        "sep=;\nRoll;Result\n1 to 2;Café rats, hungry\n3,0;2 wolves\n4..6;Nothing\n",
        "Night\n\n;;\n;D6;RESULT\n; 01−02 ;Café\u00a0rats, hungry\n\n;3.0;2 wolves\n;4-6;Nothing",
        "Result\td6\nCafé rats, hungry\t1-2\n2 wolves\t3\nNothing\t4-6\n",
        "Min;Max;Result\n1;2;Café rats, hungry\n3;;2 wolves\n4;6;Nothing\n",
        "Weight;Result\n2;Café rats, hungry\n1;2 wolves\n3;Nothing\n",
        "d6;Result;d6;Result\n1-2;Café rats, hungry;4-6;Nothing\n3;2 wolves\n",
        f"```csv\n{CSV}```\n",
        'N,Result,d6\n,"Café rats, hungry",1-2\n,2 wolves,3\n,Nothing,4-6\n'.replace("N,", ","),
        PASTED,
        "Night (d6)\nd6 Result\n" + PASTED,
        "1–2. Café rats,\nhungry\n\n3) 2 wolves\n4-6: Nothing",
        "1 - 2 - Café rats, hungry\n3 - 2 wolves\n4 - 6 - Nothing\n",
        "d6\n1-2\nCafé rats, hungry\n3\nTwo wolves\n4-6\nNothing\n".replace("\nTwo", " 2"),
        MARKDOWN,
        MARKDOWN.replace("d6", "`dice: 1d6`") + "^night\n",
        MARKDOWN.replace("| d6 | Result |", "| | |"),
        "| | |\n|:-:|-|\n|**d6**|**Result**|\n" + MARKDOWN.split("\n", 2)[2].replace("3", "**3**"),
        "\n".join(f"> {line}" for line in MARKDOWN.split("\n")),
        MARKDOWN.replace("wolves", "[wolves](../beasts.md#wolf)"),
        foundry([{"range": [low, high], "text": text, "weight": 9} for low, high, text in ROWS]),
        foundry([{"range": [a, b], "description": f"<p>{text}</p>"} for a, b, text in ROWS]),
        foundry([{"range": [a, b], "name": text, "description": ""} for a, b, text in ROWS]),
        [{"roll": f"{low}-{high}", "result": text} for low, high, text in ROWS],
    ],
)
@pytest.mark.parametrize("name", ["night.csv", "night"])
def test_every_form_gives_the_same_table(save, imported, heard, content, name):
    path = save(content, name)
    (table,) = imported(path)["tables"]
    assert (table["die"], rows_of(table), heard(path)) == ("d6", ROWS, "")


@pytest.mark.parametrize(
    ("text", "die", "last"),
    [
        ("01-50 a\n51-96 b\n97-00 c", "d100", (97, 100)),
        ("d%,x\n1-99,a\n0,b", "d100", (100, 100)),
        ("11-36 a\n41-66 b", "d66", (41, 66)),
        ("2-6 a\n7 b\n8-12 c", "2d6", (8, 12)),
        ("1d4 − 2;x\n−1;a\n0-2;b", "d4−2", (0, 2)),
        ("1,3 odd\n2 two\n4 four", "d4", (4, 4)),
        ("d3\nAle\nBread, stale\nCheese\n", "d3", (3, 3)),
        ("# Names\n\n- Ada\n- Bo\n", "d2", (2, 2)),
        ("1. Ada\n1. Bo\n1. Cy\n", "d3", (3, 3)),
    ],
)
def test_the_die_is_read_or_inferred(save, imported, heard, text, die, last):
    path = save(text, "table.txt")
    (table,) = imported(path)["tables"]
    assert (table["die"], rows_of(table)[-1][:2], heard(path)) == (die, last, "")


def test_a_wrapped_line_that_starts_with_a_number_is_no_row(save, imported):
    text = "1 A pit\n10 feet deep\n2 Rats\nLoot (d4)\n1-3 Coins\n4 Gem\n"
    traps, loot = imported(save("Traps (d2)\n" + text, "a.txt"))["tables"]
    assert rows_of(traps) == [(1, 1, "A pit 10 feet deep"), (2, 2, "Rats")]
    assert (loot["title"], loot["die"]) == ("Loot", "d4")


PAGE = """\
---
type: note
title: The Moor
---
Steps:

1. Pack.
2. Leave.

## Weather

| dice: d2 | Summer | Winter |
|---|---|---|
| 1 | Sun \\| haze | `dice: 1d4` days of snow |
| 2 | `dice: [[Moor^beasts]]` | See [[Frost Giant|the giant]] ![map](http://x/map.png) |

| | |
|---|---|
| Road | Miles |
| Paved | 30 |

## Wild things

| Beast |
|---|
| Hare |
| Crow |

^beasts
"""


def test_a_page_keeps_its_prose_and_links_its_tables(save, imported, heard):
    path = save(PAGE, "moor.md")
    data = imported(path)
    weather, beasts = data["tables"]
    assert (data["title"], beasts["id"], beasts["title"]) == ("The Moor", "beasts", "Wild things")
    assert weather["columns"] == ["Summer", "Winter"]
    assert rows_of(weather) == [
        (1, 1, "Sun | haze · [[1d4]] days of snow"),
        (2, 2, "[[beasts]] · See the giant map"),
    ]
    prose = [section["text"] for section in data["sections"] if section["type"] == "text"]
    assert "2. Leave." in prose[0]
    assert prose[2] == "| Road | Miles |\n| --- | --- |\n| Paved | 30 |"
    assert '15: warning: pictures in roll tables are not carried over: "http://x/map.png"' in heard(
        path
    )
    assert '"the giant"' in heard(path)


def test_foundry_markup_becomes_ours(save, imported, heard):
    text = (
        "<p><strong>Ambush </strong>by [[/r 1d4+1 # foes]] @UUID[Actor.x]{imps}</p>"
        "<p>&amp; a <hag>; [[/save dex 15]]</p>"
    )
    path = save(foundry([{"range": [1, 6], "text": text}], "1d6 + @luck"), "t.json")
    (row,) = imported(path)["tables"][0]["rows"]
    assert row["text"] == "**Ambush** by [[1d4+1]] imps & a <hag>; dex 15"
    assert all(lost in heard(path) for lost in ('"imps"', '"/save dex 15"', '"1d6 + @luck"'))


def test_foundry_yaml_and_its_flat_d66(save, imported):
    text = "name: Long\nresults:\n  - range: [1, 66]\n    text: All\nformula: 1d66\n"
    assert imported(save(text, "long.yml"))["tables"][0]["rows"][0]["low"] == 1


def test_a_pack_of_foundry_tables_rolls_on_itself(save):
    link = {"range": [1, 6], "type": "document", "name": "Loot"}
    path = save([foundry([link]), foundry([{"range": [1, 6], "text": "Gold"}], name="Loot")], "p")
    assert generator.roll("night", source=path)[0]["text"] == "Gold"


def test_gaps_and_overlaps_are_warnings_even_after_import(save, imported, heard):
    results = [{"range": [1, 2], "text": "Rain"}, {"range": [2, 2], "text": "Wind"}]
    path = save(foundry(results, "1d3"), "t.json")
    imported(path)
    for file in (path, path.with_name("rewritten.yaml")):
        assert 'warning: the table "night" has no row for 3 on d3' in heard(file)
        assert "warning: 1–2 and 2 overlap on 2" in heard(file)
    rolled = {(it["roll"], it["text"]) for it in generator.roll("night", 60, seed=1, source=path)}
    assert rolled == {(1, "Rain"), (2, "Rain / Wind")}


@pytest.mark.parametrize(
    "date", ["4-Jan", "Jan-04", "1/4/2024", "04.01.2024", "2024-01-04", "45295"]
)
def test_a_range_turned_into_a_date_names_the_cause(save, heard, date):
    found = heard(save(f"d6;Result\n{date};Rats\n5-6;Bats\n", "t.csv"))
    assert found.startswith("2: ") and f'"{date}" is a date; a spreadsheet' in found


def test_a_workbook_gives_a_table_a_sheet(workbook, imported, heard):
    path = workbook(
        Loot=[["d2", "Find", "Odds"], [1.0, "Gold", 0.5], [2, 7.0, None]],
        Moods=[
            ["Tempers"],
            [],
            ["Roll", "Mood"],
            ["1-4", "Calm"],
            ["Loud"],
            ["d2", "Din"],
            [1, "a"],
            [2, "b"],
        ],
        Notes=[["Buy", "milk"], ["and", "eggs"]],
        change=lambda book: setattr(book["Loot"]["C2"], "number_format", "0%"),
    )
    tables = imported(path)["tables"]
    assert [table["title"] for table in tables] == ["Loot", "Tempers", "Loud"]
    assert rows_of(tables[0]) == [(1, 1, "Gold · 50%"), (2, 2, "7")]
    assert 'the sheet "Notes" is left out' in heard(path)


def test_a_date_in_a_workbook_is_reported_at_its_row(workbook, heard):
    path = workbook(A=[["d6", "Result"], [], [datetime.date(2024, 1, 4), "Rats"], ["5-6", "Bats"]])
    assert heard(path).startswith('3: warning: this prints as a plain table, since "2024-01-04"')


def test_a_table_answers_to_its_file_and_serves_a_handout(save, load):
    path = save("By night\n" + CSV, "dark.csv")
    by_title = generator.roll("by night", 5, seed=1, source=path)
    assert by_title == generator.roll("dark", 5, seed=1, source=path)
    data = load("kind: handout\nuse: dark.csv\nsections: [{table: dark}]")
    assert rows_of(data["tables"][0]) == ROWS


def test_a_column_headed_by_a_die_beats_a_first_one_of_numbers(save, imported, heard):
    path = save("Number,Result,d4\n1,Ogre,1-3\n2,Imps,4\n3,,Total\n", "t.csv")
    assert rows_of(imported(path)["tables"][0]) == [(1, 3, "1 · Ogre"), (4, 4, "2 · Imps")]
    assert heard(path).startswith("4: warning: this row of totals")


def test_bare_lines_are_taken_for_a_table_only_with_a_warning(save, heard):
    assert "warning: no rolls or header" in heard(save("Ale\nBread\nCheese", "food.txt"))
    assert generator.load(save("Ale\nBread\nCheese", "food.md"))["tables"] == []


def test_an_unclosed_quote_does_not_swallow_rows(save, heard):
    assert heard(save('d4,Result\n1,a\n2,"b\n3,c\n4,d\n', "t.csv")).startswith('3: a " opens')
