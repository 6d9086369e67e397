"""Files whose numbers may be rolls, odds, titles, levels or page numbers."""

import pytest

import generator


def labels(data):
    """Each table's die and rolls, by its id."""
    return {it["id"]: (it["die"], [row["label"] for row in it["rows"]]) for it in data["tables"]}


@pytest.mark.parametrize(
    ("rows", "table"),
    [
        ("1,2,Fog\n3,5,Rain\n6,6,Hail\n", ("d6", ["1–2", "3–5", "6"])),
        ("2,6,Fog\n7,9,Rain\n10,12,Hail\n", ("2d6", ["2–6", "7–9", "10–12"])),
    ],
)
def test_two_columns_that_follow_on_are_ranges(save, imported, rows, table):
    assert labels(imported(save(f"n1,n2,Sky\n{rows}", "a.csv"))) == {"a": table}


@pytest.mark.parametrize(("heading", "is_doubted"), [("Top", True), ("Level", False)])
def test_a_plain_table_warns_of_numbers_that_may_be_rolls(save, heard, heading, is_doubted):
    path = save(f"{heading},Sky\n4,Fog\n11,Rain\n20,Hail\n", "a.csv")
    assert ("may be rolls" in heard(path)) == is_doubted


@pytest.mark.parametrize("page", ["17\n", "3\n", "\n17\n\n", "Page 17\n"])
def test_a_page_number_is_left_out_with_a_warning(save, imported, heard, page):
    path = save(f"Sky (d4)\n1 Fog\n2 Rain\n{page}3 Hail\n4 Sun\n", "a.txt")
    (table,) = imported(path)["tables"]
    assert [row["text"] for row in table["rows"]] == ["Fog", "Rain", "Hail", "Sun"]
    assert "taken for a page number" in heard(path)


def test_ids_name_cards_before_a_choice_does(save, imported):
    text = "CardID,Text,Option1,Option2\n7,A toll.,Pay,Swim\n8,A bear.,Run,Hide\n"
    assert [it["name"] for it in imported(save(text, "a.csv"))["cards"]] == ["7", "8"]


def test_rows_with_repeated_levels_and_no_header_are_cards(save, imported):
    rows = zip("111222", ["Ash", "Bog", "Cold", "Dew", "Ebb", "Fog"], strict=True)
    path = save("".join(f"{level};{name};Touch\n" for level, name in rows), "a.csv")
    assert [it["name"] for it in imported(path)["cards"]][::5] == ["Ash", "Fog"]


@pytest.mark.parametrize("heading", ["#", "Roll"])
def test_numbers_that_start_again_give_a_table_each(save, imported, heading):
    rows = "".join(f"{it},{it} thing {n},{n}\n" for it in ("Old", "New") for n in "1234")
    found = labels(imported(save(f"Table,Find,{heading}\n{rows}", "a.csv")))
    assert found == {"a-old": ("d4", [*"1234"]), "a-new": ("d4", [*"1234"])}


def test_numbers_that_are_far_apart_are_titles(save, imported):
    path = save("10\nJet\nTin\nBone\n\n50\nOpal\nJade\n", "a.txt")
    found = [(it["title"], len(it["rows"])) for it in imported(path)["tables"]]
    assert found == [("10", 3), ("50", 2)]


def test_a_value_beside_each_text_is_its_weight(save, imported, heard):
    rows = [{"Text": "Ale", "Value": "3"}, {"Text": "", "Value": "1"}]
    path = save([{"Name": "Inn", "Properties": {"Drink": rows}}], "a.json")
    (table,) = imported(path)["tables"]
    assert table["title"] == "Inn, Drink"
    assert [(it["label"], it["text"]) for it in table["rows"]] == [("1–3", "Ale"), ("4", "—")]
    assert "taken for the odds" in heard(path)


def test_dice_above_a_table_that_miss_most_rows_are_not_its_die(save, imported):
    rows = "".join(f"| {n} | Place {n} |\n" for n in "1234567890")
    path = save(f"# Wilds\n\n**2dF for the mood**\n\n| # | Place |\n|-|-|\n{rows}", "a.md")
    assert [it["die"] for it in imported(path)["tables"]] == ["d10"]


@pytest.mark.parametrize("heading", ["d2", "Room"])
def test_a_mark_under_secret_hides_a_markdown_table(save, heard, tmp_path, heading):
    rows = "| 1 | Dust | |\n| 2 | Vampire | yes |\n"
    path = save(
        f"# Inn\n\nWelcome.\n\n| {heading} | Find | Secret |\n|-|-|-|\n{rows}\nBye.\n", "a.md"
    )
    assert "so the whole table is" in heard(path)
    generator.build(path, output=tmp_path / "out", formats=["html"])
    pages = {it.name: it.read_text(encoding="utf-8") for it in (tmp_path / "out").glob("*.html")}
    assert {name: "Vampire" in it for name, it in pages.items()} == {
        "a.html": True,
        "a-players.html": False,
    }


def test_records_with_a_die_and_weighted_results_are_tables(save, imported, heard):
    results = [{"text": "Fog", "weight": 3}, {"text": "Hail", "weight": 1}]
    notes = dict.fromkeys(("pack", "version", "author", "licence", "segment", "tags"), "x")
    entries = [{"name": it, "formula": "1d4", "results": results} | notes for it in ("Sky", "Sea")]
    path = save({"entries": entries}, "a.json")
    assert labels(imported(path)) == dict.fromkeys(("sky", "sea"), ("d4", ["1–3", "4"]))
    assert '"segment"' in heard(path)


def test_a_list_may_start_with_a_mark(save, imported):
    lines = ["{who} glows.|light", "{who} shrinks.", "It rains on {who}.", "A bell rings."]
    (table,) = imported(save("\n".join(lines), "a.txt"))["tables"]
    assert [row["text"] for row in table["rows"]] == lines


@pytest.mark.parametrize("heading", ["%", "Chance"])
def test_figures_that_add_up_to_100_are_odds(save, imported, heading):
    path = save(f"{heading},Sky,Wind\n10,Fog,None\n60,Rain,Low\n30,Hail,High\n", "a.csv")
    assert labels(imported(path)) == {"a": ("d100", ["1–10", "11–70", "71–100"])}


def test_weights_with_fractions_are_odds(save, imported, heard):
    path = save([{"text": "Fog", "weight": 1.5}, {"text": "Hail", "weight": 0.5}], "a.json")
    assert labels(imported(path)) == {"a": ("d4", ["1–3", "4"])}
    assert "multiplied by 2" in heard(path)


def test_empty_numbers_that_end_a_list_are_no_rows(save, imported):
    path = save("Sky\n1. Fog\n2. Rain\n3. Hail\n4. Sun\n5.\n6. \n", "a.txt")
    assert labels(imported(path)) == {"sky": ("d4", ["1", "2", "3", "4"])}


@pytest.mark.parametrize("heading", ["omen_id", "Omen ID", "omenId"])
def test_ids_are_no_rolls(save, imported, heading):
    path = save(f"{heading},Sign,Prize\n1,Crow,Gold\n2,Owl,Salt\n3,Hare,Wax\n", "a.csv")
    assert [it["name"] for it in imported(path)["cards"]] == ["Crow", "Owl", "Hare"]


def test_the_heading_of_a_lone_column_is_no_row(save, imported, heard):
    path = save("text\nFog\nRain\nHail\nSun\n", "a.csv")
    assert labels(imported(path)) == {"a": ("d4", ["1", "2", "3", "4"])}
    assert "or to Name for cards" in heard(path)
