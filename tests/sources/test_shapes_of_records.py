"""Records and columns that are told apart by their shape, whatever their keys are."""

import json

import generator

SIX = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]


def dice(data):
    return [(it["title"], it["die"]) for it in data["tables"]]


def test_titled_lists_under_tables_are_tables(save, imported):
    mixed = [*SIX[:3], {"tree": "Yew", "age": "old"}]
    tables = [{"title": "Wood", "value": SIX}, {"title": "Grove", "picks": mixed}]
    data = imported(save({"tables": tables}, "a.json"))
    assert dice(data) == [("Wood", "d6"), ("Grove", "d4")]
    assert data["tables"][1]["rows"][3]["text"] == "tree Yew, age old"


def test_lists_that_nothing_calls_tables_must_fit_a_die(save, heard):
    path = save([{"name": it, "picks": SIX} for it in ("Wood", "Grove")], "a.json")
    assert dice(generator.load(path)) == [("Wood", "d6"), ("Grove", "d6")]
    assert "is taken for a roll table" in heard(path)
    path = save([{"name": it, "picks": [*SIX, "Yew"]} for it in ("Wood", "Grove")], "b.json")
    assert generator.load(path)["kind"] == "cards"


def test_a_stray_key_among_rolls_is_no_row(save, heard):
    rows = {"1": "The rope snaps.", "6": "You are across.", "2-5": "You dangle.", "type": "plain"}
    records = [{"name": it, "book": "Core", "page": 2, "chart": rows} for it in ("Climb", "Swing")]
    path = save(records, "a.json")
    data = generator.load(path)
    assert dice(data) == [("Climb", "d6"), ("Swing", "d6")]
    assert [it["label"] for it in data["tables"][0]["rows"]] == ["1", "2–5", "6"]
    assert '"type"' in heard(path)


def test_names_of_pictures_for_other_programs_do_not_print(save, heard):
    path = save("Name,Badge\nOwl,wing.eps\nRat,tail.psd\n", "a.csv")
    assert "wing" not in json.dumps(generator.load(path)["cards"])
    assert 'the picture "wing.eps" is not here' in heard(path)


def test_a_list_of_web_addresses_does_not_print(save, heard):
    links = ["https://example.org/a", "https://example.org/b"]
    path = save([{"name": "Owl", "text": "It stares.", "links": links}], "a.json")
    assert "example.org" not in json.dumps(generator.load(path))
    assert '"links"' in heard(path)


def test_obsidians_closing_tags_are_left_out(save, heard):
    path = save("# Cave\n\n#📍Place #wet\n\n> [!note]\n> Go to room #12\n", "a.md")
    text = json.dumps(generator.load(path), ensure_ascii=False)
    assert "Place" not in text and "#12" in text
    assert "tags are not carried over" in heard(path)
    assert "#wet" in json.dumps(generator.load(save("# Cave\n\nAsk in #wet\n", "b.md")))


def test_of_two_dice_in_a_title_the_rows_choose(save):
    rows = "".join(f"{number}. {tree}\n" for number, tree in enumerate(SIX, 1))
    path = save(f"d8 Clubs [d6]\n{rows}\nd6 Staves (2d4)\n{rows}", "a.txt")
    assert dice(generator.load(path)) == [("d8 Clubs", "d6"), ("Staves (2d4)", "d6")]


def test_a_few_repeated_values_name_no_cards(save):
    question = "What would you carve if you had a whole winter and a fallen {} tree by the {} door?"
    rows = "".join(f"{it},{question.format(tree, it)}\n" for it in ("Red", "Blue") for tree in SIX)
    card = generator.load(save(f"Set,Question\n{rows}", "cards.csv"))["cards"][0]
    assert (card["name"], card["text"]) == ("1", question.format("Ash", "Red"))


def test_a_long_wide_sheet_is_no_roll_table_for_its_title(save, heard):
    header = ",".join(["Name", *(f"Trait {it}" for it in "ABCDEFGHIJ")])
    rows = "".join(f"Spell {number}{',some' * 10}\n" for number in range(101))
    assert "roll table" not in heard(save(f"{header}\n{rows}", "master table.csv"))
