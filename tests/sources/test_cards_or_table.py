"""The choice between cards and a roll table, and sheets and lists that say little of themselves."""

import pytest
from PIL import Image

import generator

BEASTS = ["Owl", "Rat", "Fox", "Eel", "Bat", "Elk"]


def rows(pattern):
    """A line for each beast, with its number and a range of two rolls."""
    lines = (
        pattern.format(beast=it, n=n, range=f"{2 * n - 1}-{2 * n}")
        for n, it in enumerate(BEASTS, 1)
    )
    return "".join(f"{line}\n" for line in lines)


def names(data):
    return [it["name"] for it in data["cards"]]


def results(data):
    return {it["title"]: [row["text"] for row in it["rows"]] for it in data["tables"]}


@pytest.mark.parametrize(
    ("name", "header", "row", "kind", "doubt"),
    [
        ("a.csv", "#,Name,Text", "{n},{beast},It runs.", "cards", "suggests a roll table"),
        ("encounters.csv", "#,Name,Text", "{n},{beast},It runs.", "handout", "rows have names"),
        ("a.csv", "id,Name,Text", "{n},{beast},It runs.", "cards", ""),
        ("a.csv", "Name,Roll", "{beast},{n}", "handout", ""),
        ("a.csv", "Name,Chance", "{beast},{range}", "handout", "rows have names"),
        ("a.csv", "Name,Level", "{beast},{range}", "cards", ""),
        ("a.csv", "Name,Weight", "{beast},{n}", "cards", "Weight and Result"),
        ("loot table.csv", "Name,Weight", "{beast},{n}", "handout", "rows have names"),
        ("a.csv", "Name,Cost,Weight", "{beast},3,{n}", "cards", ""),
        ("a.csv", "No,Beast", "{n},{beast}", "handout", ""),
        ("BeastDeck.csv", "No,Beast", "{n},{beast}", "cards", "names the cards"),
        ("cards.csv", "d6,Name", "{n},{beast}", "handout", ""),
        ("a.csv", "beasts,pet_names", "{beast},Old {beast}", "handout", "table of its own"),
        ("beasts.csv", "Sound,Beast", "{beast} cry,{beast}", "cards", ""),
    ],
)
def test_the_signs_are_weighed(save, heard, name, header, row, kind, doubt):
    path = save(f"{header}\n{rows(row)}", name)
    assert generator.load(path)["kind"] == kind
    assert doubt in heard(path) if doubt else not heard(path)


def test_a_list_that_is_called_cards_makes_cards_but_can_be_rolled_on(save, imported):
    assert names(imported(save(rows("{beast}"), "cards.txt"))) == BEASTS
    path = save("kind: handout\nuse: [cards.txt]\nsections: [{table: cards}]\n", "a.yaml")
    assert results(generator.load(path)) == {"Cards": BEASTS}


def test_sentences_under_text_are_cards(save, imported):
    path = save("text\n" + rows("The {beast} runs off.") + "Nothing is there now.\n", "a.csv")
    assert imported(path)["cards"][0]["text"] == "The Owl runs off."


@pytest.mark.parametrize("row", ["{beast},Common", "{beast},Unit,{n}"])
def test_a_first_row_whose_values_come_again_is_a_card(save, imported, row):
    assert names(imported(save(rows(row), "a.csv"))) == BEASTS


def test_a_column_of_pictures_needs_no_known_heading(save, tmp_path):
    Image.new("RGB", (600, 600)).save(tmp_path / "owl.png")
    (card,) = generator.load(save("Name,Art file\nOwl,owl.png\n", "a.csv"))["cards"]
    assert card["picture"]
    assert not card["values"]


def test_underscores_in_a_heading_print_as_spaces(save, imported):
    (card,) = imported(save("name,casting_time\nFog,1 turn\n", "a.csv"))["cards"]
    assert card["values"][0]["label"] == "casting time"


def test_commas_in_sentences_part_no_cells(save, imported):
    lines = ["An owl, wet and cross, glares at you.", "A rat runs.", "It rains, hard.", "Fog."]
    assert results(imported(save("\n".join(lines), "a.csv"))) == {"A": lines}


def test_a_text_file_may_have_cells(save, imported):
    assert names(imported(save(rows("{beast};It runs off, fast."), "a.txt"))) == BEASTS


@pytest.mark.parametrize("title", ["# {}\n", "[{}]\n", "{}:\n", "\n{}\n-----\n"])
def test_marked_titles_part_lists(save, imported, title):
    text = "".join(title.format(it) + rows("{beast}") for it in ("Fen", "Wood"))
    assert results(imported(save(text, "a.txt"))) == {"Fen": BEASTS, "Wood": BEASTS}


@pytest.mark.parametrize(
    "row", ['"{beast}",', "{beast}\n---", "{n}-{beast}", "#{n} {beast}", "- {beast}\n"]
)
def test_marks_round_a_result_do_not_print(save, imported, row):
    assert results(imported(save("\n" * 2 + "Fen:\n" + rows(row), "a.txt"))) == {"Fen": BEASTS}


@pytest.mark.parametrize("top", ["", "d6\n"])
def test_a_title_and_its_text_are_one_result(save, imported, heard, top):
    path = save(top + rows("{beast}\nIt runs far\noff and hides away.\n"), "a.txt")
    (table,) = imported(path)["tables"]
    assert (table["die"], table["rows"][0]["text"]) == (
        "d6",
        "Owl<br>It runs far off and hides away.",
    )
    assert ("each paragraph" in heard(path)) == (not top)


def test_amounts_in_a_list_are_no_rolls(save, imported):
    lines = ["A key", "10 coins", "2 daggers", "A map", "1-2 arrows", "50 nails"]
    assert results(imported(save("\n".join(lines), "a.txt"))) == {"A": lines}


def test_a_later_sheet_with_a_column_of_its_own_name_makes_cards(workbook):
    leaders = [["Side", "Leader", "Action"], ["North", "Queen", "Draw two cards."]]
    path = workbook(Units=[["Name", "Cost"], ["Owl", 1]], Leaders=leaders)
    assert names(generator.load(path)) == ["Owl", "Queen"]


def test_a_few_repeated_values_name_no_cards_that_have_a_text(save, imported):
    cards = imported(save("Side,Text\n" + rows("W,{beast}."), "a.csv"))["cards"]
    assert (cards[0]["name"], cards[0]["text"]) == ("1", "Owl.")


def test_lists_with_names_in_another_language_make_one_deck(save, imported):
    text = "Mazo,Nombre del ave,Nota\nA,Búho,Mira\nMazo,Nombre del pez,Nota\nB,Anguila,Nada\n"
    assert names(imported(save(text, "a.csv"))) == ["Búho", "Anguila"]


def test_a_row_of_several_words_is_a_card_without_a_name(save, imported):
    path = save("Name,Home,Diet,Call\nOwl,Barn,Mice,Hoot\n,Pond,Flies,Croak\n", "a.csv")
    assert names(imported(path)) == ["Owl", "2"]


def test_a_typed_newline_leaves_no_letters(save, imported):
    (card,) = imported(save("Name,Text\nOwl,It stares.\\newline It flies.\n", "a.csv"))["cards"]
    assert "ewline" not in card["text"]


def test_pasted_ranges_may_be_in_another_language(save, imported):
    (table,) = imported(save("W6\n1 bis 4: Nebel\n5 bis 6: Regen\n", "a.txt"))["tables"]
    assert [(it["label"], it["text"]) for it in table["rows"]] == [
        ("1–4", "Nebel"),
        ("5–6", "Regen"),
    ]
