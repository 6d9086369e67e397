"""What a first-time author types, and what they are told."""

import pytest

import generator
from generator import bundled

TABLE = "tables:\n  - id: a\n"
TEXT = "sections:\n  - text: |\n      Low beams: all\n      > of oak\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            TABLE + "   rows: [x]",
            '4: this line starts with 3 spaces; to line up with "id" on line 3',
        ),
        (TABLE + "  rows: [x]", "start it with 4 spaces"),
        (TABLE + "      rows: [x]", "start it with 4 spaces"),
        (TEXT + "   - table: injuries", "the hyphen on line 3, start it with 2 spaces"),
        (TEXT + "> and ash\n  - Hi", "6: start each line of the text under line 3 with 6 spaces"),
        ("sections:\n  - text: |\n    Hi\n    there", "4: start each line of the text"),
        ("sections:\n  - {text: a}\n   - {text: b, wide: true}", "start it with 2 spaces"),
        ("tables:\n  -id: a\n   rows: [x]", "3: a space must follow the hyphen"),
        ('title: "A"\nsubtitle: “B: c”', "3: the quotes round this text are curly"),
        ('title: "A”\nsections: [b]', "2: the quotes round this text are curly"),
        ('sections:\n  - image: "pics\\map.png"', "3: a \\ cannot stand in double quotes"),
        ("sections:\n  - text: > Hush", "3: put this text in quotes"),
        ("sections:\n  - text: [Aside] Hush", "3: text that starts with [ must be in quotes"),
        (TABLE + "    rows:\n      1. Rat\n      2. Bat", "5: rows: put a colon after each roll"),
        (TABLE + "    rows:\n      1:Rat\n      2:Bat", "5: rows: put a space after each colon"),
        (TABLE + "    rows: rat, bat", "4: rows takes a list"),
        (TABLE + "    entries: [x]", '4: unknown key "entries"; did you mean "rows"?'),
        ("tables:\n  a:\n    rows: [x]", "written like `{id: ..., rows: ...}`"),
        ("sections: [a]\ntext: Hi", '3: unknown key "text"; it belongs under `sections`'),
        ("sections: [a]\nsections: [b]", "line 2; put all its items there"),
        ("sections: [{table: mine.csv}]", "name the file under `use`"),
        ("sections: [a]\nuse: source", '3: there is no file "source"; did you mean "source.yaml"?'),
    ],
)
def test_one_slip_gets_one_message_that_mends_it(problems, text, message):
    found = [each for each in problems(f"kind: handout\n{text}\n") if "is empty" not in each]
    assert len(found) == 1
    assert message in found[0]


def test_a_first_line_that_is_indented(save, heard):
    path = save(" kind: handout\ntitle: A\n", "a.yaml")
    assert heard(path).startswith("1: this line must start at the margin")


def test_a_month_written_as_its_name_and_length(problems):
    (found,) = problems("kind: calendar\nweekdays: [A]\nmonths:\n  - {name: B, days: 9}\n  - C: 30")
    assert found == "5: months takes keys with values, written like `{name: ..., days: ...}`"


def test_us_spellings_are_read_as_keys_and_left_alone_as_labels(load):
    deck = load("kind: cards\ncolor: '#123456'\nunits: [{name: Imp, values: {Armor: 2}}]")
    assert deck["cards"][0]["colour"] == "#123456"
    assert deck["cards"][0]["values"] == [{"label": "Armor", "text": "2"}]


def test_a_heading_is_no_comment_and_a_bullet_is_a_hyphen(load):
    data = load("kind: handout\nsections:  ## three\n  - ## One\n  - text: ## Two\n  • Three\n")
    assert [section["text"] for section in data["sections"]] == ["## One", "## Two", "Three"]


def test_no_file_is_suggested_from_outside_the_folder(write):
    write("", "inside.yaml")
    (problem,) = generator.check(write("kind: handout\nuse: .\nsections: [a]", "inside/a.yaml"))
    assert "inside.yaml" not in problem.message


def test_a_faulty_source_that_notepad_renamed_is_not_passed_by(write):
    write("kind: handout\nsections: [a]")
    path = write("kind: handout\ntitle: A: b", "inn.yaml.txt")
    assert [problem.file for problem in generator.check(path.parent)] == [path]


def test_a_message_names_the_sheet_of_a_workbook_that_has_several(workbook, heard):
    imps, elves = [["Name", "Count"], ["Imp", 1]], [["Name", "Count"], ["Elf", "lots"]]
    assert heard(workbook(Imps=imps, Elves=elves)).startswith('2: warning: in the sheet "Elves", ')
    assert "sheet" not in heard(workbook(Elves=elves))


def test_headings_of_a_spell_sheet(save, heard):
    path = save("Level,Spell Name,# of copies\n3,Fireball,2\n", "spells.csv")
    (card,) = generator.load(path)["cards"]
    assert (card["name"], card["count"], heard(path)) == ("Fireball", 2, "")


def test_a_whole_number_in_a_table_loses_its_point(save):
    (table,) = generator.load(save("d2,Coins\n1,12.0\n2,1.5\n", "coins.csv"))["tables"]
    assert [row["text"] for row in table["rows"]] == ["12", "1.5"]


def test_the_starter_game_is_no_bundled_game():
    for path in bundled.STARTERS.glob("*.yaml"):
        assert "" not in generator.load(path)["credits"]


@pytest.mark.parametrize(
    ("rows", "number"),
    [("1,000 gold, 500 silver", "1,000"), ("worth 2,500, dust", "2,500"), ("12,000,5", "12,000")],
)
def test_a_comma_in_a_number_that_splits_an_item_is_a_warning(problems, rows, number):
    (found,) = problems(f"kind: handout\ntables:\n  - id: t\n    rows: [{rows}]")
    assert found.startswith(f"4: warning: the comma in {number} splits this")


@pytest.mark.parametrize(
    "rows", ["100,200,300", "1, 500 gold", '"1,000 gold", dust', "d6,100 rats"]
)
def test_a_comma_between_two_items_is_not(problems, rows):
    assert problems(f"kind: handout\ntables:\n  - id: t\n    rows: [{rows}]") == []
