"""Decks in JSON and YAML, whose records may be nested and grouped."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.builder.discovery import find_sources
from generator.problems import Problems, SourceError
from generator.sources.files import read_file


def values(card):
    return {value["label"]: value["text"] for value in card["values"]}


def abilities(card):
    return [(ability["name"], ability["text"]) for ability in card["abilities"]]


def tables(card):
    return [
        (it["title"], list(it["columns"]), [[row["name"], *row["cells"]] for row in it["rows"]])
        for it in card["profiles"]
    ]


@pytest.fixture
def card_of(save, imported):
    def only_card(**fields):
        (card,) = imported(save([{"name": "Imp", **fields}], "deck.json"))["cards"]
        return card

    return only_card


def test_an_amount_is_one_value_and_no_count(save, imported, heard):
    records = [
        {"name": "Eel spear", "cost": {"quantity": 15, "unit": "sp"}, "weight": 3},
        {"name": "Reed hat", "cost": {"quantity": 2, "unit": "sp"}, "weight": 1},
    ]
    path = save(records, "gear.json")
    assert [(card["count"], values(card)) for card in imported(path)["cards"]] == [
        (1, {"Cost": "15 sp", "Weight": "3"}),
        (1, {"Cost": "2 sp", "Weight": "1"}),
    ]
    assert heard(path) == ""


@pytest.mark.parametrize("group", ["stats", "system", "ammo"])
def test_only_a_records_own_field_is_its_count(card_of, group):
    card = card_of(**{group: {"quantity": 20, "size": 2}})
    assert (card["count"], "20" in json.dumps(values(card))) == (1, True)
    assert card_of(quantity=3, **{group: {"count": 20, "size": 2}})["count"] == 3


def test_paragraphs_references_and_abilities(save, imported, heard):
    def reference(name):
        return {"index": name.lower(), "name": name, "url": f"/api/{name.lower()}"}

    record = {
        "name": "Mire Step",
        "desc": ["You walk on mud.", "It ends.", "| d4 | Slip |", "|---|---|", "| 1-3 | None |"],
        "school": reference("Fen"),
        "classes": [reference("Warden"), reference("Guide")],
        "actions": [{"name": "Stamp", "desc": "Mud splashes all near you."}],
    }
    path = save([record], "spells.json")
    (card,) = imported(path)["cards"]
    assert (
        card["text"] == "You walk on mud.\n\nIt ends.\n\n| d4 | Slip |\n|---|---|\n| 1-3 | None |"
    )
    assert values(card) == {"School": "Fen", "Classes": "Warden, Guide"}
    assert abilities(card) == [("Stamp", "Mud splashes all near you.")]
    (warning,) = heard(path).split("\n")
    assert 'ids and addresses are not carried over: "index", "url"' in warning


def test_like_objects_are_a_table(card_of):
    weapons = [
        {"attacks": 2, "range": 1, "kind": "knife"},
        {"attacks": 1, "range": 15, "kind": "bow"},
    ]
    card = card_of(_id="a1b2", weapons=weapons)
    rows = [["knife", "2", "1"], ["bow", "1", "15"]]
    assert (tables(card), values(card)) == ([("Weapons", ["Attacks", "Range"], rows)], {})


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"hitPoints": 7, "casting_time": "1 turn"}, {"Hit points": "7", "Casting time": "1 turn"}),
        (
            {"abilities": ["Flying", "Sly"], "madeByHand": 1},
            {"Abilities": "Flying, Sly", "Made by hand": "1"},
        ),
        ({"W": 1, "w": 2}, {"W": "1", "W 2": "2"}),
        ({"speed": {"walk": 30, "fly": 60}}, {"Speed": "walk 30, fly 60"}),
        (
            {"needs": {"voice": True, "hands": False}, "rite": False},
            {"Needs": "voice", "Rite": "no"},
        ),
        ({"stats": {"body": "frail", "wits": {"value": 3}}}, {"Body": "frail", "Wits": "3"}),
        ({"skills": [{"name": "Hide", "value": 4}]}, {"Skills": "Hide 4"}),
        ({"loot": [{"id": "fang", "count": 2}]}, {"Loot": "fang (count 2)"}),
        ({"ac": {"ac": 12, "from": "hide"}}, {"AC": "hide 12"}),
        ({"special": 50, "type": 3, "tags": [], "note": None}, {"Special": "50", "Type": "3"}),
    ],
)
def test_short_things_are_labelled_values(card_of, fields, expected):
    card = card_of(**fields)
    assert (values(card), card["text"]) == (expected, "")


def test_an_ability_keeps_its_figures_and_the_name_of_its_list(card_of):
    card = card_of(
        traits={"Sly": "It hides in any shade."},
        reactions=[{"name": "Duck.", "text": "It ducks.", "uses": 2, "cost": 1}],
    )
    assert abilities(card) == [
        ("Sly", "It hides in any shade."),
        ("Duck (reaction)", "It ducks. (uses 2, cost 1)"),
    ]


def test_a_group_of_a_games_stats_is_opened_and_an_ability_is_paid_for(card_of):
    slither = {"name": "Slither", "cost": 1, "text": "Ignores mud."}
    card = card_of(combat={"atk": 3, "def": 2, "rng": 1, "spd": 4}, abilities=[slither])
    assert card["points"] == (3 + 2 + 1 + 4) // 2 + 1


def test_a_list_under_each_heading_is_a_table(card_of):
    table = {"table": {"d3": [1, 2, 3], "Fate": ["Mud", "Fog", "Sun"]}}
    text = "Roll.\n\n| D3 | Fate |\n| --- | --- |\n| 1 | Mud |\n| 2 | Fog |\n| 3 | Sun |"
    assert card_of(content=["Roll.", table])["text"] == text


def test_names_with_their_texts_are_cards(save, imported):
    texts = {name: f"{name} is good to have." for name in ("Rope", "Lamp", "Axe")}
    assert {it["name"]: it["text"] for it in imported(save(texts, "a.json"))["cards"]} == texts


def test_a_quantity_that_is_rolled_is_no_count(card_of):
    card = card_of(quantity="2d6")
    assert (card["count"], values(card)) == (1, {"Quantity": "2d6"})


def test_html_leaves_no_marks_in_a_name(card_of):
    card = card_of(name="<b>Imp</b>", actions=[{"name": "<i>Nip</i>", "desc": "It nips."}])
    assert (card["name"], abilities(card)) == ("Imp", [("Nip", "It nips.")])


def test_a_nameless_record_is_no_group_of_its_references(save, imported):
    records = [{"spell": "Fog", "classes": [{"name": "Guide", "url": "/api/guide"}]}]
    (card,) = imported(save(records, "deck.json"))["cards"]
    assert (card["name"], values(card)) == ("Fog", {"Classes": "Guide"})


KEYS = st.sampled_from(
    [
        *[
            "name",
            "title",
            "text",
            "cards",
            "stats",
            "value",
            "unit",
            "id",
            "type",
            "rows",
            "count",
            "contents",
            "a",
            "b",
        ],
        "",
    ]
)
ANY_JSON = st.recursive(
    st.sampled_from(["Imp", "It bites you hard.", "", "text | a", "-", 3, True, None]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=20,
)


@given(ANY_JSON)
def test_any_nesting_gives_a_source_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_text(json.dumps(content))
    try:
        assert read_file(path).text("kind") in ("cards", "handout")
    except SourceError as error:
        assert error.problems


def test_an_id_prints_if_it_is_given_a_label_and_can_choose_rows(save, load, problems):
    save([{"id": 7, "name": "Imp", "set": {"name": "A"}}, {"id": 8, "name": "Elf"}], "d.json")
    source = "kind: cards\nunits: {file: d.json, where: {id: 7, set: A}, columns: {id: Number}}"
    assert [values(card) for card in load(source)["cards"]] == [{"Number": "7", "Set": "A"}]
    assert problems(source) == []


def test_a_web_sites_picture_is_only_missing(save, imported, heard):
    path = save([{"name": "Marsh Imp", "image": "/api/images/marsh-imp.png"}], "deck.json")
    assert imported(path)["cards"][0]["picture"] is None
    assert heard(path) == '2: warning: the picture "/api/images/marsh-imp.png" is not here to print'


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("<p>Deal <b>2 </b>&amp; run.</p>\n<p>Rest.</p>", "Deal **2** & run.\n\nRest."),
        ("<ul><li>Run</li><li><p>Hide</p></li></ul>", "- Run\n- Hide"),
        ("<table><tr><th>d4</th></tr><tr><td>1</td></tr></table>", "| d4 |\n| --- |\n| 1 |"),
        ("Pay <b> or <script>x</script>", "Pay <b> or <script>x</script>"),
        ("{@hit 4} to hit, {@chance 25} or {@dice 1d4|a d4}", "+4 to hit, 25 percent or a d4"),
        ("Takes {@damage 2d6} in {@spell fog cloud|phb|fog}.", "Takes 2d6 in fog."),
    ],
)
def test_the_marks_of_a_web_page_do_not_print(card_of, typed, text):
    assert card_of(text=typed)["text"] == text


def test_secrets_survive_html_nesting_and_groups(save):
    hidden = '<p>Safe</p><section class="secret"><p>Poison</p></section>'
    groups = [
        {
            "name": "Open",
            "cards": [{"name": "A", "text": hidden, "acts": [{"name": "B", "desc": hidden}]}],
        },
        {"name": "Poison", "secret": True, "cards": [{"name": "Poison ivy"}]},
    ]
    path = save(groups, "deck.json")
    assert "Poison ivy" in json.dumps(generator.load(path))
    public = json.dumps(generator.load(path, players=True))
    assert ("Poison" in public, public.count("Safe")) == (False, 2)


def test_a_secret_part_or_a_secret_list_keeps_the_whole_card_back(save, heard):
    trap = {"name": "Box", "actions": [{"name": "Bite", "desc": "It bites.", "secret": True}]}
    path = save({"open": [{"name": "Rope"}, trap], "secret": [{"name": "Spy"}]}, "deck.json")
    assert [it["name"] for it in generator.load(path, players=True)["cards"]] == ["Rope"]
    assert 'a part of "Box" is secret, so the whole card is' in heard(path)


IMP, ELF = {"name": "Imp", "hp": 1}, {"name": "Elf", "hp": 2}


@pytest.mark.parametrize(
    ("content", "groups"),
    [
        ({"monsters": [IMP, ELF]}, [None, None]),
        ({"monsters": {"imp": {"hp": 1}, "elf": {"hp": 2}}}, [None, None]),
        ({"data": {"cards": [IMP, ELF]}}, [None, None]),
        ([{"Imp": {"hp": 1}}, {"Elf": {"hp": 2}}], [None, None]),
        ([{"id": 1, "fields": IMP}, {"id": 2, "fields": ELF}], [None, None]),
        ({"fiends": [IMP], "folk": [ELF]}, ["Fiends", "Folk"]),
        ({"fiends": {"imp": IMP}, "folk": {"elf": ELF}}, ["Fiends", "Folk"]),
        ([{"name": "Low", "cards": [IMP]}, {"name": "High", "cards": [ELF]}], ["Low", "High"]),
        ("name: Imp\nhp: 1\n---\nname: Elf\nhp: 2\n---\n", [None, None]),
        ("- {name: Imp, hp: 1}\n---\n- {name: Elf, hp: 2}\n", [None, None]),
        ("Imp: !ruby/object:Foe\n  :hp: 1\nElf: !Foe\n  :hp: 2\n", [None, None]),
        ("Imp:\n  :hp: 1\n  :on: !ruby/symbol\nb:\n  :name: :Elf\n  :hp: 2\n", [None, None]),
        ("units: [{id: 1, name: Imp, hp: 1}, {id: 2, name: Elf, hp: 2}]", [None, None]),
        ([{"name": {"de": "Kobold", "en": "Imp"}, "hp": 1}, ELF], [None, None]),
        ({"_meta": {"by": "Ann"}, "Imp": {"hp": 1}, "Elf": {"hp": 2}}, [None, None]),
        (
            [{"type_id": 1, "type": "Imp", "hp": 1}, {"type_id": 2, "type": "Elf", "hp": 2}],
            [None, None],
        ),
        ({"imp": {"hp": 1, "model": "imp.obj"}, "elf": {"hp": 2, "unit": "ft"}}, [None, None]),
        (
            [{"title": "Imp", "stats": {"hp": 1, "name": "Base"}}, {"title": "Elf", "hp": 2}],
            [None, None],
        ),
        ("Imp:\n  hp: 1\nElf:\n  hp: 2\n", [None, None]),
        (
            "- <<: &base.foe {hp: 1}\n  name: Imp\n- {<<: *base.foe, name: Elf, hp: 2}\n",
            [None, None],
        ),
    ],
)
def test_records_make_one_deck_however_they_are_grouped(save, imported, content, groups):
    cards = imported(save(content, "deck.yaml" if isinstance(content, str) else "deck.json"))[
        "cards"
    ]
    found = [(it["name"], values(it)["HP"], values(it).get("Group")) for it in cards]
    assert found == [("Imp", "1", groups[0]), ("Elf", "2", groups[1])]


def test_a_group_of_one_is_known_by_the_others(save, imported):
    groups = {
        "lord": {"-": {"hp": 3}},
        "hero": {"bow": {"hp": 2}},
        "levy": {"axe": {"hp": 1}, "sling": {"hp": 1}},
    }
    cards = imported(save(groups, "deck.json"))["cards"]
    found = [(card["name"], values(card).get("Group")) for card in cards]
    assert found == [("Lord", None), ("Bow", "Hero"), ("Axe", "Levy"), ("Sling", "Levy")]


def test_objects_with_the_same_unlike_parts_are_cards_and_no_groups(save, imported):
    rule = {"title": "Rush", "effect": "Add a town."}
    foe = {"loss": rule, "stage": rule, "levels": {"easy": 1, "hard": 2}}
    cards = imported(save({"North": foe, "South": foe}, "deck.json"))["cards"]
    assert [(it["name"], len(it["abilities"])) for it in cards] == [("North", 2), ("South", 2)]


def test_a_parent_gives_its_name_and_short_values_but_not_its_count(save, imported, heard):
    parent = {"name": "Fen", "color": "navy", "count": 2, "units": [IMP, ELF]}
    path = save({"title": "War", "factions": [parent]}, "deck.json")
    data = imported(path)
    found = [(card["faction"], card["colour"], card["count"]) for card in data["cards"]]
    assert (data["title"], found) == ("War", [("Fen", "#000080", 1)] * 2)
    assert 'beside the cards are not carried over: "count"' in heard(path)


def test_a_file_of_one_monster_is_one_card_but_no_part_of_a_folder_build(save, imported, tmp_path):
    bites = [{"name": "Nip", "desc": "It nips."}, {"name": "Gnaw", "desc": "It gnaws."}]
    path = save(IMP | {"actions": bites}, "imp.json")
    save([ELF], "elves.json")
    assert [it.path.name for it in find_sources([tmp_path], None, Problems())] == ["elves.json"]
    (card,) = imported(path)["cards"]
    assert (card["name"], len(card["abilities"])) == ("Imp", 2)


def test_one_card_that_may_be_a_deck_is_warned_of(save, heard):
    spells = [{"name": name, "desc": "It glows."} for name in "ABCDEF"]
    path = save({"name": "Set", "code": "S", "year": 1, "size": 6, "spells": spells}, "set.json")
    assert 'read as one card; for a card of each of its "spells"' in heard(path)


def test_a_secret_file_of_records_has_no_public_card(save):
    path = save("secret: true\nImp: {hp: 1}\nElf: {hp: 2}\n", "foes.yaml")
    assert [card["secret"] for card in generator.load(path)["cards"]] == [True, True]


def test_yaml_of_ours_is_not_taken_for_a_deck(save, heard):
    assert '"kind" is missing' in heard(save("title: War\nunits: [{name: Imp}]", "a.yaml"))
    assert "second document" in heard(save("kind: cards\n---\nkind: cards\n", "b.yaml"))


def test_another_tools_yaml_stands_under_units(save, load):
    save("Imp: {hp: 1}\nElf: {hp: 2}\n", "foes.yaml")
    (card,) = load("kind: cards\nunits: {file: foes.yaml, where: {hp: 2}}")["cards"]
    assert card["name"] == "Elf"


def rpg_card(*contents, **keys):
    return [{"title": "Fog Call", "contents": contents, **keys}]


def test_rpg_cards_keep_their_structure(save, imported, heard):
    lines = ["subtitle | Minor charm", "rule", "property | Reach | 30 ft", "fill | 2"]
    lines += ["text | Mist fills <b>one room</b>.", "section | In rain", "text | An hour."]
    path = save(
        rpg_card(*lines, "boxes | 3 | 1", count=2, color="navy", icon="fog", card_width="6cm"),
        "a.json",
    )
    (card,) = imported(path)["cards"]
    assert (card["type"], card["count"], card["colour"]) == ("Minor charm", 2, "#000080")
    assert values(card) == {"Reach": "30 ft"}
    assert card["text"] == "Mist fills **one room**.\n\n### In rain\n\nAn hour.\n\n☐ ☐ ☐"
    assert heard(path).endswith('settings of rpg-cards are not carried over: "icon", "card_width"')


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["property | A | 1 | B | 2"], "**A:** 1\n\n**B:** 2"),
        (["description | Nip. | 2*3*4"], "**Nip:** 2\\*3\\*4"),
        (["bullet | Run", "bullet | Hide"], "- Run\n- Hide"),
        (["table_start", "table_head | a", "table_row | 1", "table_end"], "| a |\n| --- |\n| 1 |"),
        (["disabled | Old", "rule", "italic | Hush", "ruler"], "---\n\n*Hush*"),
        (["p2e_activity | Cast | 2 | Fog."], "**Cast (2 actions):** Fog."),
        (["bgpicture | fog.png | 120", "text | Last."], "Last."),
        (["chant | Low"], "chant | Low"),
    ],
)
def test_each_line_of_an_rpg_card(save, imported, lines, text):
    (card,) = imported(save(rpg_card("text | First.", *lines), "a.json"))["cards"]
    assert card["text"] == f"First.\n\n{text}"


def test_an_rpg_cards_scores_are_its_stats(save, imported):
    path = save(
        rpg_card("text | " + "Big. " * 200, "dndstats | 8 | 14 | 10 | 11 | 9 | 20"), "a.json"
    )
    data = imported(path)
    stats = [stat["text"] for stat in data["cards"][0]["stats"]]
    assert data["size"]["name"] == "poker"
    assert stats == ["8 (−1)", "14 (+2)", "10 (+0)", "11 (+0)", "9 (−1)", "20 (+5)"]


def test_no_id_or_path_of_a_file_prints(save, imported, heard):
    record = {"name": "Imp", "monster_id": "imp", "icon": "ui/an imp.png", "cry": {"file": "a.ogg"}}
    path = save([record | {"size": 2}], "deck.json")
    assert [*map(values, imported(path)["cards"])] == [{"Size": "2"}]
    assert 'not carried over: "monster_id", "icon", "file"' in heard(path)


def test_a_gap_in_a_list_of_figures_keeps_its_place(card_of):
    card = card_of(slots=[None, 2, None, 3], tags=["", "Fey"])
    assert values(card) == {"Slots": "–, 2, –, 3", "Tags": "Fey"}


def test_figures_lead_a_text_that_has_no_name(card_of):
    stages = [{"level": 1, "text": "It wakes and looks about."}, {"level": 2, "text": "It bites."}]
    assert card_of(stages=stages)["text"] == (
        "**Stages:** (level 1) It wakes and looks about.\n\n(level 2) It bites."
    )


def test_a_key_may_be_spelt_otherwise_in_another_record(save, imported):
    path = save([{"name": "Imp", "hit_dice": 1}, {"name": "Elf", "hitDice": 2}], "deck.json")
    assert [*map(values, imported(path)["cards"])] == [{"Hit dice": "1"}, {"Hit dice": "2"}]


def test_a_list_that_is_unlike_the_first_is_named(save, heard):
    imp = {"name": "Imp", "hp": 1, "ac": 2, "speed": 4}
    file = {"foes": [imp], "lairs": [{"name": "Bog", "size": 3, "depth": 1}]}
    assert 'cards are made of "lairs" too' in heard(save(file, "deck.json"))


def test_a_line_that_is_wrapped_in_mid_sentence_runs_on(card_of):
    start = "You walk on mud as on stone, and so does any friend who holds on to"
    card = card_of(desc=f"{start}\nyour cloak.\nIt ends\nif you run.")
    assert card["text"] == f"{start} your cloak.<br>It ends<br>if you run."


@pytest.mark.parametrize("title", [{}, {"title": ""}])
def test_an_rpg_card_may_have_no_title(save, imported, title):
    (card,) = imported(save([{"contents": ["property | Reach | 3"], **title}], "a.json"))["cards"]
    assert (card["name"], values(card)) == ("Untitled", {"Reach": "3"})


def test_html_keeps_the_numbers_of_a_list_and_of_a_power(card_of):
    typed = "<ol><li>Aim</li><li><p>Throw</p></li></ol><p>2<sup>3</sup> on the 1<sup>st</sup></p>"
    assert card_of(text=typed)["text"] == "1. Aim\n2. Throw\n\n2^3 on the 1st"


def test_an_empty_key_starts_no_side_table(save, imported):
    records = [{"name": "A", "": 1, "hp": 2}, {"name": "B"}]
    assert values(imported(save(records, "deck.json"))["cards"][0])["HP"] == "2"


def test_a_yaml_key_with_no_value_names_its_item_or_is_warned_of(save, imported, heard):
    path = save(
        "- name: Imp\n  flying:\n  uses:\n  - hide_away:\n    cost: 1\n  - Gain 2 coins:\n"
        "- name: Rat\n  uses:\n",
        "deck.yaml",
    )
    imp, _ = imported(path)["cards"]
    assert values(imp) == {"Uses": "Hide away (cost 1), Gain 2 coins"}
    assert heard(path) == '2: warning: keys with no value are not carried over: "flying"'


def test_an_attack_with_two_of_a_games_stats_keeps_its_label(card_of):
    card = card_of(stats={"hp": 8, "strike": {"name": "Claws", "atk": 3, "range": "Close"}})
    assert tables(card) == [("Strike", ["Atk", "Range"], [["Claws", "3", "Close"]])]


def test_foundrys_links_are_words_and_its_token_is_left_out(save, imported, heard):
    text = "<p>Ties @UUID[Item.x]{Rope} for [[/r 1d6]]: <i><span>a </span></i>@Condition[Held].</p>"
    actor = {"name": "Imp", "description": text, "effects": ["aB3dEf7hIjK1mNoP"], "_stats": {}}
    path = save(actor | {"prototypeToken": {"width": 1, "alpha": 1}}, "imp.json")
    (card,) = imported(path)["cards"]
    assert (card["text"], values(card)) == ("Ties Rope for 1d6: *a* Held.", {})
    assert '"effects", "prototypeToken"' in heard(path)


def test_a_long_list_is_the_deck_beside_lists_of_labels(save, imported, heard):
    beasts = {f"beast{n}": {"move": n, "bite": 1} for n in range(25)}
    path = save({"beasts": beasts, "de": {"a": "b"}, "fr": {"a": "c"}}, "all.json")
    assert len(imported(path)["cards"]) == 25
    assert '"de", "fr"' in heard(path)


def test_numbered_records_in_a_file_of_cards_are_no_roll_table(save, imported):
    records = [{"number": n, "text": f"Gain {n} reeds at once."} for n in range(1, 8)]
    assert len(imported(save(records, "cave_cards.json"))["cards"]) == 7


def test_the_longest_list_is_the_deck_though_it_has_no_name_key(save, imported):
    items = [{"name_en": f"Net {n}", "cost": n} for n in range(25)]
    markets = {"Fen": {"supply": 1, "skill": 2}, "Mill": {"supply": 2, "skill": 1}}
    cards = imported(save({"markets": markets, "items": items}, "shop.json"))["cards"]
    assert [card["name"] for card in cards] == [it["name_en"] for it in items]


def test_lists_of_sentences_in_a_file_of_cards_are_cards(save, imported):
    asks = {group: [f"Who is {group} number {n}?" for n in range(6)] for group in ("odd", "deep")}
    assert len(imported(save(asks, "cards.json"))["cards"]) == 12


def test_the_names_are_words_that_differ(save, imported, heard):
    records = [
        {"rush": False, "class_name": "Beast", "name_en": name} for name in ("Imp", "Rat", "Eel")
    ]
    path = save(records, "deck.json")
    assert [card["name"] for card in imported(path)["cards"]] == ["Imp", "Rat", "Eel"]
    assert '"name_en" names the cards' in heard(path)


def test_pairs_of_a_name_and_its_rules_have_no_header(card_of):
    card = card_of(
        spells=[["Fog", "Nobody sees very far."], ["Mud", "Casts [Fog](spells/fog.md) too."]]
    )
    assert card["text"] == "**Spells:** **Fog:** Nobody sees very far.\n\n**Mud:** Casts Fog too."


def test_a_records_dice_in_brackets_are_warned_of(save, heard):
    path = save([{"name": "Imp", "bite": "[[2d10]]+1"}], "deck.json")
    assert 'dice such as "[[2d10]]" are rolled' in heard(path)
