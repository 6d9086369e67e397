"""Records and columns that are told apart by their shape, whatever their keys are."""

import json

import pytest

import generator
from generator.sources.files import read_file
from generator.sources.text import UnknownFormat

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


def rows_of(table):
    return [(it["label"], it["text"]) for it in table["rows"]]


def test_a_second_header_starts_another_table(save, imported):
    rows = [["1-3", "Rat"], ["4", "Bat"], ["Roll 1d6", "Deep"], ["1-5", "Ghoul"], ["6", "Wight"]]
    content = {"name": "Crypt", "headers": ["Roll 1d4", "Shallow"], "rows": rows}
    first, second = imported(save(content, "a.json"))["tables"]
    assert (first["die"], rows_of(first)) == ("d4", [("1–3", "Rat"), ("4", "Bat")])
    assert (second["die"], rows_of(second)) == ("d6", [("1–5", "Ghoul"), ("6", "Wight")])


@pytest.mark.parametrize(
    ("name", "field", "kind", "said"),
    [
        ("trees.json", {"probability": 2}, "handout", ""),
        ("trees.json", {"weight": 2}, "handout", "this could be cards"),
        ("trees.json", {"weight": 2, "cost": 1}, "cards", ""),
        ("trees.json", {"bark": "Rough"}, "cards", ""),
        ("tree_table.json", {"bark": "Rough"}, "handout", "this could be cards"),
        ("tree_cards.json", {"probability": 2}, "cards", ""),
        ("loot.json", {"bark": "Rough"}, "cards", "suggests a roll table"),
        ("encounters.json", {"count": "2d4"}, "handout", "no rolls were found"),
    ],
)
def test_named_rows_are_cards_or_a_table_by_all_their_signs(save, heard, name, field, kind, said):
    path = save([{"name": it} | field for it in SIX], name)
    assert generator.load(path)["kind"] == kind
    assert said in heard(path) if said else not heard(path)


def test_weights_that_rise_to_100_are_highest_rolls(save, imported, heard):
    rows = [{"name": it, "weight": top} for it, top in zip(SIX, (50, 90, 100), strict=False)]
    path = save({"tree_table": rows}, "a.json")
    assert [it["label"] for it in imported(path)["tables"][0]["rows"]] == [
        "1–50",
        "51–90",
        "91–100",
    ]
    assert "highest roll of its row" in heard(path)


def test_ranges_under_any_keys_are_a_table_for_each(save, imported):
    rows = [
        {"name": "Ash", "hill": "1-4", "fen": "1"},
        {"name": "Elm", "hill": "5-6", "fen": "2-8"},
    ]
    assert dice(imported(save(rows, "a.json"))) == [("A (hill)", "d6"), ("A (fen)", "d8")]
    tiers = [{"name": "Ash", "level": "1-4"}, {"name": "Elm", "level": "5-6"}]
    assert generator.load(save(tiers, "b.json"))["kind"] == "cards"


def test_lists_under_levels_are_no_rows(save):
    content = {str(level): [{"name": it, "hp": level} for it in SIX] for level in (1, 2, 3, 4)}
    assert len(generator.load(save(content, "a.json"))["cards"]) == 24


def test_records_beside_tables_print_as_a_plain_table(save, heard):
    sky = {"1-4": "Dry, with a wind from the east", "5-6": "Rain, which lasts until the dusk"}
    path = save({"sky": sky, "wares": [{"name": it, "cost": 2} for it in SIX[:3]]}, "a.json")
    assert "Cedar" in json.dumps(generator.load(path)["sections"])
    assert heard(path) == ""


def test_a_group_may_hold_weapons(save):
    arms = [{"name": it, "cost": 2, "damage": "d6"} for it in SIX]
    content = [{"category": it, "weapons": arms} for it in ("Short", "Long")]
    assert [it["name"] for it in generator.load(save(content, "a.json"))["cards"]] == SIX * 2


def test_a_foundry_pack_gives_only_what_is_current_and_filled_in(save, heard):
    system = {
        "description": {"value": "<p>It hums.</p>", "gm": "It is cursed."},
        "activation": {"type": "action", "cost": 1},
        "uses": {"value": 0, "max": 0},
        "level": 0,
        "equipped": True,
    }
    lines = [
        {"_id": "a", "name": "Old Rod", "system": system},
        {"_id": "b", "name": "Cup", "system": system},
        {"_id": "a", "name": "Rod", "system": system},
        {"_id": "b", "$$deleted": True},
    ]
    path = save("\n".join(map(json.dumps, lines)), "items.db")
    (card,) = generator.load(path)["cards"]
    assert card["name"] == "Rod"
    assert [tuple(it.values()) for it in card["values"]] == [
        ("Activation", "1 action"),
        ("Level", "0"),
    ]
    assert "cursed" not in json.dumps(card)
    assert all(f'"{key}"' in heard(path) for key in ("gm", "uses", "equipped"))


def test_a_chance_that_counts_the_rows_off_is_their_roll(save, imported):
    rows = [{"chance": at, "text": it} for at, it in enumerate(SIX, 1)]
    (table,) = imported(save({"rows": rows}, "a.json"))["tables"]
    assert rows_of(table) == [(str(at), it) for at, it in enumerate(SIX, 1)]


def test_records_under_keys_may_state_their_own_ranges(save, imported):
    numbered = {"1": {"value": [1, 3], "name": "Ash"}, "2": {"value": [4, 6], "name": "Elm"}}
    for content in (numbered, {"Ash": {"roll": "1-3"}, "Elm": {"roll": "4-6"}}):
        (table,) = imported(save(content, "a.json"))["tables"]
        assert rows_of(table) == [("1–3", "Ash"), ("4–6", "Elm")]


def test_tables_with_the_same_title_take_that_of_their_group(save):
    content = {it: [{"title": "Trees", "rows": SIX}] for it in ("hill", "fen")}
    assert dice(generator.load(save(content, "a.json"))) == [
        ("Hill, Trees", "d6"),
        ("Fen, Trees", "d6"),
    ]


def test_categories_are_groups_whatever_they_hold(save):
    moves = [{"name": it, "text": "Roll and see."} for it in SIX]
    content = {"categories": [{"name": it, "moves": moves} for it in ("Near", "Far")]}
    assert [it["name"] for it in generator.load(save(content, "a.json"))["cards"]] == SIX * 2


def test_an_id_in_words_names_a_record_that_has_no_name(save):
    content = {
        "helms": [{"name": "Cap", "cost": 1}],
        "arms": [{"id": it, "cost": 2, "hand": "left"} for it in ("short_bow", "axe")],
    }
    names = [it["name"] for it in generator.load(save(content, "a.json"))["cards"]]
    assert names == ["Cap", "Short bow", "Axe"]


def test_rows_of_cells_keep_their_secret_column_and_their_names(save, heard):
    rows = [["d4", "Sky", "Secret"], ["1-3", "Fog", "no"], ["4", "Wyrm", "yes"]]
    for content in (rows, {"headers": rows[0], "rows": rows[1:]}):
        assert "so the whole table is" in heard(save(content, "a.json"))
    sheet = {"values": [["Name", "Bark"], *([it, "Rough"] for it in SIX)]}
    assert [it["name"] for it in generator.load(save(sheet, "b.json"))["cards"]] == SIX


def test_a_programs_lists_are_no_source_in_a_folder(save):
    path = save({"language": "en", "words": [f"word{it}" for it in range(30)]}, "spelling.json")
    with pytest.raises(UnknownFormat):
        read_file(path, guess=False)


def test_a_group_is_kept_though_its_label_is_a_field_of_its_cards(save):
    wares = [{"name": it, "price": 2} for it in SIX]
    card = generator.load(save({"prices": {"Near": wares, "Far": wares}}, "a.json"))["cards"][0]
    assert [tuple(it.values()) for it in card["values"]] == [("Price", "2"), ("Group", "Near")]


def test_a_named_record_with_a_text_is_not_a_deck_of_its_nameless_parts(save):
    content = {"name": "Flood", "text": "It rises.", "stages": [{"leader": "Ann", "dc": 12}]}
    assert [it["name"] for it in generator.load(save(content, "a.json"))["cards"]] == ["Flood"]


def test_another_programs_kind_is_no_error_but_a_misspelt_one_of_ours_is(save, imported, heard):
    spells = [{"name": it, "range": "near"} for it in SIX]
    data = imported(save({"kind": "spell-list", "spells": spells}, "a.json"))
    assert [it["name"] for it in data["cards"]] == SIX
    assert "unknown kind" in heard(save({"kind": "crads", "spells": spells}, "b.json"))


def test_a_group_keeps_its_name_though_it_is_alone_in_its_own(save, imported):
    def moves(*names):
        return {it: {"cost": 1, "effect": "Move."} for it in names}

    armies = {
        "Otters": {"Divers": moves("Dive", "Roll"), "Guards": moves("Bite", "Hold")},
        "Voles": {"Diggers": moves("Dig", "Hide")},
    }
    cards = imported(save(armies, "a.json"))["cards"]
    groups = [it["text"] for card in cards for it in card["values"] if it["label"] == "Group"]
    assert groups[::2] == ["Otters / Divers", "Otters / Guards", "Voles / Diggers"]


def test_a_bundled_games_stats_among_much_else_do_not_make_it_that_game(save, imported):
    stats = {"attack": 2, "defense": 3, "range": 1, "move": 4}
    others = dict.fromkeys(("life", "height", "tiles", "wave", "rank"), 1)
    units = [{"name": it, **stats, **others, "abilities": [f"{it} Skin"]} for it in SIX]
    assert imported(save(units, "a.json"))["game"]["id"] == "none"


def test_ranged_rows_are_tables_among_prose_and_a_programs_own_objects(save, imported):
    rows = [{"_i18n": {"part": "noun"}, "min": 2 * n + 1, "max": 2 * n + 2, "text": it}
            for n, it in enumerate(SIX)]  # fmt: skip
    wood = {"name": "Wood", "description": "Trees grow here. " * 20, "rows": rows}
    tables = imported(save({"oracles": {"wood": wood}}, "a.json"))["tables"]
    assert [[row["text"] for row in it["rows"]] for it in tables] == [SIX]


def test_rows_may_give_only_their_highest_rolls(save, imported):
    rows = [{"maxValue": top, "part": it} for top, it in ((8, "Face"), (16, "Arm"), (20, "Leg"))]
    (table,) = imported(save({"name": "Hits", "values": rows}, "a.json"))["tables"]
    assert [it["label"] for it in table["rows"]] == ["1–8", "9–16", "17–20"]


def test_a_short_table_may_have_facts_beside_its_rolls(save, imported):
    gems = {"source": "Core", "type": "gem", "1": "Jet", "2": "Opal", "3": "Ruby", "4": "Jade"}
    assert dice(imported(save({"gems": gems, "rings": gems}, "a.json"))) == [
        ("Gems", "d4"),
        ("Rings", "d4"),
    ]


def test_an_index_of_the_same_records_makes_no_more_cards(save, imported, heard):
    spells = [{"name": it, "level": 1, "text": "It grows."} for it in SIX]
    path = save({"spells": spells, "pages": [{"name": it, "page": 9} for it in SIX]}, "a.json")
    assert [it["name"] for it in imported(path)["cards"]] == SIX
    assert "come again" in heard(path)


def test_paragraphs_under_names_are_cards(save, imported):
    wands = {f"{it} Wand": {"content": ["*Wand, rare*", "It hums when it rains."]} for it in SIX}
    assert [it["name"] for it in imported(save(wands, "a.json"))["cards"]] == [*wands]


def test_a_name_over_lists_of_full_records_is_a_group(save, imported):
    def moves(*names):
        return [
            {"name": it, "text": "Go.", "ap": 1, "cost": 2, "flip": 0, "pri": 3} for it in names
        ]

    groups = [
        {"name": "Wood", "level 0": moves(*SIX[:2]), "level 1": moves(*SIX[2:4])},
        {"name": "Grove", "level 0": moves(*SIX[4:])},
    ]
    assert [it["name"] for it in imported(save(groups, "a.json"))["cards"]] == SIX


def test_a_pivot_table_makes_no_cards(workbook, imported, heard):
    pivot = [["Row Labels", "Sum of cost"], ["red", 3], ["blue", 4]]
    path = workbook(Sheet1=pivot, gems=[["gem", "cost"], ["Jet", 3], ["Opal", 4]])
    assert [it["name"] for it in imported(path)["cards"]] == ["Jet", "Opal"]
    assert '"Sheet1" is left out' in heard(path)


def test_a_sheet_with_no_header_gets_its_warning_whatever_it_is_called(save, heard):
    problems = heard(save("Axe,20/15/18\nBow,14/13/12\nMace,19/17/16\n", "arms 1950s.csv"))
    assert "no header was found" in problems
    assert "date" not in problems


def test_a_record_may_stand_under_the_key_name(save, imported):
    text = "".join(f"{it.lower()}: {{name: {it}, cost: 2}}\n" for it in ("Bolt", "Name", "Ward"))
    assert [it["name"] for it in imported(save(text, "a.yaml"))["cards"]] == [
        "Bolt",
        "Name",
        "Ward",
    ]


def test_a_record_may_have_a_dash_before_each_field(save, imported):
    text = "".join(f"{it}:\n- name: {it}\n- team: Wood\n- turn: 2\n" for it in SIX)
    cards = imported(save(text, "a.yaml"))["cards"]
    assert [(it["name"], len(it["values"])) for it in cards] == [(it, 2) for it in SIX]


def test_a_word_beside_a_record_is_not_taken_for_its_field(save):
    text = "- name: Owl\n  gear:\n  - Lantern\n  - {name: Talon, bonus: 2}\n"
    assert "Lantern" in json.dumps(generator.load(save(text, "a.yaml"))["cards"])
