"""Tables that roll on each other, from Dice Roller, Foundry VTT and other JSON."""

import json

import pytest

import generator

NAMES = "| Name |\n|---|\n| Ann |\n| Bob |\n\n^names\n"
JOBS = "| dice: d2 | Who | Job |\n|-|-|-|\n| 1 | Cy | Smith |\n| 2 | Di | Cook |\n^two\n"


def texts(table):
    return [row["text"] for row in table["rows"]]


@pytest.fixture
def note(save):
    """A note whose table `main` has one row, and may roll on two others."""

    def with_row(row):
        main = f"| dice: 1d66% | Result |\n|-|-|\n| 11-66 | {row} |\n\n^main\n"
        return save(f"## Main\n\n{main}\n## Names\n\n{NAMES}\n{JOBS}", "fen.md")

    return with_row


@pytest.mark.parametrize(
    ("formula", "results"),
    [
        ("1d2\\|nodice", {"1", "2"}),
        ("1d6<=2", {"yes", "no"}),
        ("1d22%", {"11", "12", "21", "22"}),
        ("[[fen#^names]]", {"Ann", "Bob"}),
        ("[x](fen.md#^names)", {"Ann", "Bob"}),
        ("[[Vault/fen^NAMES]]\\|noform", {"Ann", "Bob"}),
        ("2[[fen#^names]]", {"Ann, Ann", "Ann, Bob", "Bob, Ann", "Bob, Bob"}),
        ("2d[[fen#^names]]", {"Ann, Ann", "Ann, Bob", "Bob, Ann", "Bob, Bob"}),
        ("1d2[[fen^names]]", {"Ann", "Bob", "Ann, Ann", "Ann, Bob", "Bob, Ann", "Bob, Bob"}),
        ("[[fen^two]]\\|Job", {"Smith", "Cook"}),
        ("[[fen^two]]\\|lookup=2", {"Di · Cook"}),
    ],
)
def test_dice_rollers_spans_roll(note, imported, heard, formula, results):
    path = note(f"`dice: {formula}`")
    assert (imported(path)["tables"][0]["die"], heard(path)) == ("d66", "")
    assert {it["text"] for it in generator.roll("main", 99, seed=1, source=path)} == results


@pytest.mark.parametrize(
    ("formula", "cue", "warning"),
    [
        ("2[[fen#^main]]", "`2 × [Main]`", "could go round for ever"),
        ("[[Beasts#^main]]", "`[Beasts, main]`", "rolls on other notes"),
        ("1d6!", "`1d6!`", "only Dice Roller can make"),
        ("[[fen^two]]\\|xy", "`[Two: xy]`", "only Dice Roller can make"),
        ("[[Old name#^names]]", "[[names]]", "table of the same id is rolled instead"),
    ],
)
def test_a_span_that_cannot_be_followed_is_warned_of(note, imported, heard, formula, cue, warning):
    path = note(f"`dice: {formula}`")
    assert texts(imported(path)["tables"][0]) == [cue]
    assert warning in heard(path)


def test_a_cue_does_not_name_a_secret_table_to_players(save):
    hidden = "> [!secret]\n> | d2 | Plots |\n> |-|-|\n> | 1-2 | `dice: [[a#^open]]` |\n> ^plots\n"
    path = save(f"{hidden}\n| d2 | Open |\n|-|-|\n| 1-2 | `dice: [[a#^plots]]` |\n^open\n", "a.md")
    assert "Plots" in json.dumps(generator.load(path))
    assert "plots" not in json.dumps(generator.load(path, players=True)).lower()


def test_tables_without_a_heading_are_named_by_their_column_or_id(note, save, imported):
    assert [it["title"] for it in imported(note("x"))["tables"]] == ["Main", "Names", "Two"]
    table = "| dice: 1d2 | {} |\n|-|-|\n| 1-2 | x |\n^{}\n\n".format
    path = save(
        "- Omen:\n\t- `dice: [[a#^good]]`\n\n"
        + table("Signs", "good")
        + table("Result", "bad-luck"),
        "a.md",
    )
    assert [it["title"] for it in imported(path)["tables"]] == ["Signs", "Bad luck"]


def test_a_button_above_a_list_is_no_heading(save, imported):
    text = (
        "## 1d4 Errands\n\n`dice: [[a#^jobs]]`\n\n1. Net\n2. Sluice\n3. Goose\n4. Letter\n\n^jobs"
    )
    data = imported(save(text, "a.md"))
    assert [(it["id"], it["title"], it["die"]) for it in data["tables"]] == [
        ("jobs", "Errands", "d4")
    ]
    assert [it["type"] for it in data["sections"]] == ["table"]


def test_a_span_in_prose_prints_what_obsidian_shows(save, imported):
    text = "# A\n\n`dice:1d20+5|text(+5)` to hit, `dice:1d4|avg` (`1d4`) by [[Enlarge/Reduce]]."
    (section,) = imported(save(text, "a.md"))["sections"]
    assert section["text"] == "+5 to hit, `1d4` by Enlarge/Reduce."


def test_a_link_finds_a_heading_by_its_anchor(save, heard):
    assert (
        heard(save('# A\n\n[Go](#t-1)\n\n<a id="t-1"></a>\n## Pit\n\nDeep.\n\n## B', "a.md")) == ""
    )


def test_markup_in_a_code_sample_is_not_the_homebrewerys(save, imported):
    data = imported(
        save("# A\n\n```html\n\\page\n```\nBreaks.\n\n```html\n\\column\n```\n", "a.md")
    )
    assert data["sections"][0]["text"] == "```\n\\page\n```\n\nBreaks.\n\n```\n\\column\n```"


LOOT, WOLF = "B" * 16, "C" * 16


def pack(*results):
    def table(id_, name, results):
        rows = [{"range": [n, n], **result} for n, result in enumerate(results, 1)]
        return {"_id": id_, "name": name, "formula": f"1d{len(rows)}", "results": rows}

    return [
        table("A" * 16, "Road", results),
        table(LOOT, "Loot [rare]", [{"text": "a ring"}]),
        table("D" * 16, "Wolf", [{"text": "howls"}]),
    ]


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"description": f"<p>Find @UUID[RollTable.{LOOT}]{{some loot}}</p>"}, "Find a ring"),
        ({"description": f"@UUID[Compendium.fen.tables.RollTable.{LOOT}]"}, "a ring"),
        ({"text": f"@Compendium[fen.tables.{LOOT}]{{x}}"}, "a ring"),
        ({"text": "@RollTable[Wolf]"}, "howls"),
        ({"text": f"A @UUID[Actor.{WOLF}]{{Wolf}}"}, "A Wolf"),
        ({"text": f"@UUID[Item.{WOLF}]"}, "(linked item)"),
        (
            {
                "type": "document",
                "name": "Old",
                "description": "hid",
                "documentUuid": f"RollTable.{LOOT}",
            },
            "a ring: hid",
        ),
        ({"type": "document", "name": "Wolf", "documentUuid": f"Actor.{WOLF}"}, "Wolf"),
        (
            {"type": "pack", "text": "Old", "documentCollection": "fen.t", "documentId": LOOT},
            "a ring",
        ),
        (
            {"type": "pack", "text": "Wolf", "documentCollection": "fen.a", "documentId": WOLF},
            "Wolf",
        ),
        ({"type": 1, "text": "Old", "collection": "RollTable", "resultId": LOOT}, "a ring"),
        ({"type": 1, "text": "Again", "collection": "RollTable", "resultId": "A" * 16}, "[Road]"),
        ({"text": '<i class="icon"></i> <em>Dim </em>vault<em>'}, "*Dim* vault"),
    ],
)
def test_foundry_links_go_by_id(save, imported, result, text):
    path = save(pack(result), "a.json")
    imported(path)
    assert generator.roll("road", source=path)[0]["text"].strip("`") == text


def test_foundrys_secret_reaches_no_player(save):
    words = f'A door.<section class="secret"><p>A mimic.</p></section> @UUID[RollTable.{LOOT}]'
    path = save(pack({"description": words}), "a.json")
    assert "mimic" in json.dumps(generator.load(path))
    players = generator.load(path, players=True)
    assert players["tables"][0]["rows"][0]["cells"] == ["A door.  `[Loot [rare]]`"]


def test_an_empty_table_does_not_stop_a_pack(save, imported, heard):
    path = save(
        [*pack({"text": "Mud"}), {"name": "New", "formula": "1d20", "results": []}], "a.json"
    )
    assert [it["id"] for it in imported(path)["tables"]] == ["road", "loot-[rare]", "wolf"]
    assert "it has no results" in heard(path)


def test_a_stat_in_a_formula_leaves_the_dice_and_an_open_end(save, imported, heard):
    results = [{"range": [2, 11], "text": "Calm"}, {"range": [12, 999], "text": "Panic"}]
    path = save({"name": "Nerve", "formula": "2d6 + @stress.value", "results": results}, "a.json")
    (table,) = imported(path)["tables"]
    assert (table["die"], table["rows"][1]["label"]) == ("2d6", "12+")
    assert "only 2d6 is rolled" in heard(path)


def test_a_last_row_that_runs_on_for_ever_is_no_die(save, imported):
    results = [{"range": [1, 5], "text": "Scratch"}, {"range": [6, 100000013], "text": "Dead"}]
    path = save({"name": "Wounds", "formula": "{@wounds}d6", "results": results}, "a.json")
    assert [row["label"] for row in imported(path)["tables"][0]["rows"]] == ["1–5", "6+"]


def test_json_columns_without_rolls_are_one_plain_table(save, imported):
    data = imported(save({"table": {"Item": ["Rope", "Oil"], "Cost": ["1 gp", "1 sp"]}}, "a.json"))
    assert data["tables"] == []
    assert data["sections"][0]["text"].endswith("| Rope | 1 gp |\n| Oil | 1 sp |")


def test_json_that_is_called_a_table_may_have_gaps(save, heard):
    path = save({"dice": "1D6", "table": {"1": "Dry", "4": "Rain"}}, "a.json")
    assert "no row for 2–3 and 5–6 on d6" in heard(path)


def test_dice_in_a_tables_name_are_not_rolled(save, imported):
    content = {
        "name": "In [[1d6]] days",
        "formula": "1d2",
        "results": [{"range": [1, 2], "text": "a"}],
    }
    (table,) = imported(save(content, "a.json"))["tables"]
    assert (table["id"], table["title"]) == ("in-[[1d6]]-days", "In 1d6 days")


def test_titled_grids_of_words_are_tables(save, imported):
    grid = [["Dry", "moor"], ["Wet", "fen"], ["Grey", "crag"], ["Old", "wood"]]
    (table,) = imported(save({"land": {"title": "Land", "data": grid}}, "a.json"))["tables"]
    assert (table["title"], table["die"], texts(table)[1]) == ("Land", "d4", "Wet · fen")


def test_results_that_are_only_ids_are_refused(save, heard):
    path = save({"name": "Talents", "formula": "1d2", "results": [LOOT, WOLF]}, "a.json")
    assert "kept in other files" in heard(path)


@pytest.mark.parametrize(
    "content",
    [
        {"1-4": "Dry", "5-6": "Rain"},
        {"table": {"d6": ["1-4", "5-6"], "Sky": ["Dry", "Rain"]}},
        {"table_entries": [{"dice_val": "1-4", "is": "Dry"}, {"dice_val": "5-6", "is": "Rain"}]},
        [{"roll": "1-4", "result": {"name": "Dry"}}, {"roll": "5-6", "result": {"name": "Rain"}}],
        {
            "die": 6,
            "entries": [{"min": 1, "max": 4, "text": "Dry"}, {"min": 5, "max": 6, "text": "Rain"}],
        },
        [
            {"range": {"min": 1, "max": 4}, "name": "Dry"},
            {"range": {"min": 5, "max": 6}, "name": "Rain"},
        ],
        {"results": [{"range": [1, 4], "result": "Dry"}, {"range": [5, 6], "result": "Rain"}]},
        {"tables": {"sky": [{"roll": [1, 2, 3, 4], "is": "Dry"}, {"roll": [5, 6], "is": "Rain"}]}},
        {"colLabels": ["d6", "Sky"], "rows": [["1-4", "Dry"], ["5-6", "Rain"]]},
        [{"region": "Sky", "entries": [{"weight": 4, "id": "Dry"}, {"weight": 2, "id": "Rain"}]}],
    ],
)
def test_every_shape_of_json_gives_the_same_table(save, imported, heard, content):
    path = save(content, "sky.json")
    (table,) = imported(path)["tables"]
    assert (table["id"], table["die"], heard(path)) == ("sky", "d6", "")
    assert [(row["label"], row["text"]) for row in table["rows"]] == [
        ("1–4", "Dry"),
        ("5–6", "Rain"),
    ]


def test_json_may_have_ranges_for_each_season_and_tables_in_its_rows(save, imported, heard):
    rows = [
        {"range": {"May": [1, 6], "June": [1, 2]}, "name": "Rain", "1": "light", "2": "hard"},
        {"range": {"May": [], "June": [3, 6]}, "name": "Sun"},
    ]
    path = save({"name": "Sky", "author": "Ann", "rows": rows}, "a.json")
    assert [it["id"] for it in imported(path)["tables"]] == ["sky-may", "sky-june", "rain"]
    rolled = {it["text"] for it in generator.roll("sky-june", 60, seed=1, source=path)}
    assert rolled == {"Rain · light", "Rain · hard", "Sun"}
    left_out, guess = heard(path).splitlines()
    assert left_out == '3: warning: these parts are not carried over: "author"'
    assert 'the guess is d2 for "Rain"' in guess


@pytest.mark.parametrize(
    "content",
    [
        [{"name": "Bow", "range": "1-6"}, {"name": "Sling", "range": "1-4"}],
        [{"name": "Axe", "range": 1}, {"name": "Pike", "range": 2}],
        [{"name": "Axe", "dice": "1d2", "tags": ["heavy", "loud"]}],
        [{"name": "Axe", "tags": [*"abcd"], "sounds": [*"efgh"]}],
        {"1": {"name": "Axe"}, "2": {"name": "Pike"}},
        [{"name": "Axe", "weight": 3, "cost": 5}, {"name": "Pike", "weight": 6, "cost": 2}],
    ],
)
def test_a_deck_with_ranges_numbers_or_weights_stays_a_deck(save, imported, heard, content):
    path = save(content, "a.json")
    assert (imported(path)["kind"], heard(path)) == ("cards", "")
