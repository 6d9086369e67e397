"""What a deck's file marks as secret, or hides, does not reach the players."""

import json

import pytest

import generator

ROPE = {"name": "Rope", "cost": 1}
POISON = {"name": "Poison", "cost": 2}


def public(path):
    return json.dumps(generator.load(path, players=True))


def names(data):
    return [card["name"] for card in data["cards"]]


@pytest.mark.parametrize(
    "file",
    [
        {"secret": True, "cards": [["Name", "Cost"], ["A", 1], ["B", 2]]},
        {"secret": True, "A": "It is a trap.", "B": "It is a pit.", "C": "It is a net."},
        {"secret": [POISON, ROPE]},
        {"secret": True, "red": [POISON], "blue": [ROPE]},
    ],
)
def test_every_shape_of_a_secret_file_is_secret(save, load, file):
    for data in (generator.load(save(file, "a.json")), load("kind: cards\nunits: a.json")):
        assert {card["secret"] for card in data["cards"]} == {True}
        assert "Secret" not in names(data)


@pytest.mark.parametrize(("file", "key"), [({"secret": True}, "red"), ({}, "secret")])
def test_a_list_that_is_chosen_by_name_stays_secret(save, load, file, key):
    save(file | {key: [POISON], "blue": [ROPE]}, "a.json")
    (card,) = load(f"kind: cards\nunits: {{file: a.json, sheet: {key}}}")["cards"]
    assert card["secret"]


@pytest.mark.parametrize("mark", ["**yes**", "`x`", "_TRUE_"])
def test_a_mark_with_emphasis_is_still_a_mark(write, save, mark):
    sheet = write(f"Name,Text,Secret\nRope,It is long.,no\nPoison,It is bad.,{mark}\n", "a.csv")
    for path in (sheet, save([ROPE, POISON | {"secret": mark}], "a.json")):
        assert names(generator.load(path, players=True)) == ["Rope"]


def test_a_secret_file_of_a_roll_table_is_the_referees(save):
    rows = [{"roll": "1-3", "result": "Pit"}, {"roll": "4-6", "result": "Net"}]
    assert generator.load(save({"secret": True, "rows": rows}, "a.json"))["copy"] == "referee"


@pytest.mark.parametrize(
    "file",
    [
        [
            {"name": "Spies", "secret": True, "cards": [POISON | {"secret": "He did it"}]},
            {"name": "Tools", "cards": [ROPE]},
        ],
        [ROPE, POISON | {"secret": False, "stats": {"hp": 1, "secret": True}}],
        "Name,Secret,Secret\nRope,It frays,\nPoison,,yes\n",
        "Name,Secret\nRope,\nPoison,✔️\n",
    ],
)
def test_any_one_mark_keeps_a_card_back(save, heard, file):
    path = save(file, "a.csv" if isinstance(file, str) else "a.json")
    assert (names(generator.load(path, players=True)), heard(path)) == (["Rope"], "")


@pytest.mark.parametrize(
    "text",
    [
        ["Safe.", "> [!secret]", "> Poison"],
        '<p>Safe</p><div class="secret"><div>Poison</div>Poison</div>',
        '<p>Safe <b class="secret">Poison</b></p>',
        '<p>Safe <span hidden>Poison</span><span style="display: none">Poison</span></p>',
        '<table><tr><td>Safe</td></tr><tr class="secret"><td>Poison</td></tr></table>',
        '<table><tr><section class="secret"><td>Poison</td></section><td>Safe</td></tr></table>',
        '<p title="a hidden door">Safe</p><p hidden>Poison</p>',
    ],
)
def test_secret_words_in_a_record(save, text):
    path = save([ROPE | {"text": text}], "a.json")
    assert "Poison" in json.dumps(generator.load(path))
    assert ("Safe" in public(path), "Poison" in public(path)) == (True, False)


@pytest.mark.parametrize("key", ["hidden", "isSecret", "gm_only"])
def test_a_mark_that_hides_nothing_is_a_warning(save, heard, key):
    assert f'"{key}" hides no card' in heard(save([ROPE, POISON | {key: True}], "a.json"))
    assert heard(save([ROPE, POISON | {key: False}], "a.json")) == ""


@pytest.mark.parametrize("row", [3, 4])
def test_a_merged_mark_reaches_past_a_hidden_row(workbook, row):
    def change(book):
        book["A"].merge_cells("B3:B5")
        book["A"].row_dimensions[row].hidden = True

    rows = [["Name", "Secret"], ["Rope"], ["Pit", "x"], ["Net"], ["Poison"]]
    assert names(generator.load(workbook(A=rows, change=change), players=True)) == ["Rope"]


@pytest.mark.parametrize(
    "rows",
    [
        [["Tool", "Twist", "Cost"], ["Rope", "Poison", 1], ["Rope", "Poison ivy", 2]],
        [["Name", "Poison", "Rope"], ["Type", "Trap", "Tool"], ["Qty", 1, 2]],
        [["d6", "Twist", "Find"], ["1-3", "Poison", "Rope"], ["4-6", "Poison", "Lamp"]],
    ],
)
def test_a_hidden_column_prints_nowhere(workbook, heard, rows):
    path = workbook(A=rows, change=lambda it: it["A"].column_dimensions.group("B", hidden=True))
    text = json.dumps(generator.load(path))
    assert ("Rope" in text, "Poison" in text) == (True, False)
    assert "hidden columns are not carried over" in heard(path)


def test_a_hidden_first_row_is_no_title(workbook, heard):
    rows = [["Poison"], ["Name", "Cost"], ["Rope", 1]]
    path = workbook(A=rows, change=lambda it: it["A"].row_dimensions.group(1, hidden=True))
    assert (generator.load(path)["title"], "row 1 is hidden" in heard(path)) == ("Book", True)
