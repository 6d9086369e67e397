import json
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

import generator

TABLES = """
    kind: handout
    tables:
      - id: road
        title: On the road
        die: d66
        note: Roll at dusk.
        rows:
          11-36: "**[[10×d4]]** coins & [[2×d6]] <rats> | bats"
          41+: A [[moods]] elk
      - {id: moods, title: Tempers, die: 2d4-4, rows: {-2 to -1: shy, 0-4: bold}}
"""


def test_import_shows_or_writes_yaml_and_never_overwrites(dicepress, write):
    path = write("d4;Result\n1-3;Rats: six\n4;no\n", "loot.csv")
    shown = dicepress("import", path)
    assert yaml.load(shown.out, yaml.BaseLoader)["tables"] == [
        {
            "id": "loot",
            "title": "Loot",
            "die": "d4",
            "columns": ["Result"],
            "rows": {"1-3": "Rats: six", "4": "no"},
        }
    ]
    assert dicepress("import", path, "-o", "new/other.yaml").status == 0
    assert generator.load("new/other.yaml") == generator.load(path)
    again = dicepress("import", path, "-o", path)
    assert (again.status, "already exists" in again.err) == (1, True)
    assert path.read_text().startswith("d4;")


def test_import_warns_on_the_side_and_writes_nothing_for_a_faulty_file(dicepress, write, tmp_path):
    gap = dicepress("import", write("d4,Result\n1-3,Rats\n", "gap.csv"))
    assert (gap.status, "no row for 4" in gap.err, "warning" in gap.out) == (0, True, False)
    assert (
        dicepress("import", write('d4,Result\n1,"Rats\n2,Bats\n', "bad.csv"), "-o", "a.yaml").status
        == 1
    )
    assert not (tmp_path / "a.yaml").exists()


def test_markdown_reads_back_and_rolls_the_same(dicepress, write):
    path = write(TABLES, "fen.yaml")
    assert dicepress("export", path, "--to", "markdown").status == 0
    rolls = [generator.roll("road", 40, seed=3, source=file) for file in (path, "output/fen.md")]
    assert rolls[0] == rolls[1]
    assert generator.check("output/fen.md") == []


def test_foundry_gets_a_file_for_each_table(dicepress, write, tmp_path):
    run = dicepress("export", write(TABLES), "road", "--to", "foundry", "-o", "vtt")
    road, moods = (json.loads((tmp_path / name).read_text()) for name in run.out.split())
    assert (road["formula"], moods["formula"]) == ("1d6*10+1d6", "2d4-4")
    assert [result["range"] for result in road["results"]] == [[11, 36], [41, 66]]
    assert [result["text"] for result in road["results"]] == [
        "<strong>[[1d4*10]]</strong> coins &amp; [[1d6*2]] &lt;rats&gt; | bats",
        "A @RollTable[Tempers]{Tempers} elk",
    ]
    assert 'cannot roll "Tempers"' in run.err
    (table,) = generator.load("vtt/fvtt-RollTable-moods.json")["tables"]
    assert [(row["low"], row["high"]) for row in table["rows"]] == [(-2, -1), (0, 4)]


def test_a_bundled_table_needs_no_file(dicepress):
    assert dicepress("export", "injuries", "--to", "markdown").out.strip().endswith("injuries.md")
    wrong = dicepress("export", "injuris", "--to", "markdown")
    assert (wrong.status, 'did you mean "injuries"' in wrong.err) == (2, True)


@pytest.mark.parametrize("name", ["../../out", "a/b"])
def test_a_tables_name_stays_text_in_its_file_name(dicepress, write, tmp_path, name):
    dicepress(
        "export", write(f"kind: handout\ntables: [{{id: {name}, rows: [x]}}]"), "--to", "foundry"
    )
    assert [path.parent for path in tmp_path.rglob("*.json")] == [tmp_path / "output"]


def test_export_spares_its_source(dicepress, write):
    run = dicepress("export", write("1-3 a\n4 b", "t.md"), "--to", "markdown", "-o", ".")
    assert (run.status, "would overwrite" in run.err) == (1, True)


def test_exported_markdown_holds_html_as_text_and_reads_back(dicepress, write):
    table = {
        "id": "e",
        "title": "A <b>",
        "note": "<script>n</script>",
        "rows": ["<img src=x onerror=y> a|b", "`<i>` 2 < 3"],
    }
    source = write(json.dumps({"kind": "handout", "tables": [table]}), "e.yaml")
    assert dicepress("export", source, "--to", "markdown").status == 0
    page = Path("output/e.md")
    html = MarkdownIt("commonmark").enable("table").render(page.read_text("utf-8"))
    for text in ("A &lt;b&gt;", "&lt;script&gt;n&lt;/script&gt;", "<code>&lt;i&gt;</code> 2 &lt;"):
        assert text in html
    assert "<img" not in html
    read_back = generator.load(page)["tables"][0]
    assert (read_back["title"], read_back["rows"][0]["text"]) == ("A <b>", table["rows"][0])


def test_secrets_stay_secret_when_exported(dicepress, write):
    row = 'A door. <section class="secret">A *mimic*.</section>'
    source = {"kind": "handout", "secret": True, "tables": [{"id": "e", "rows": [row, "b"]}]}
    for tool in ("foundry", "markdown"):
        assert dicepress("export", write(json.dumps(source), "e.yaml"), "--to", tool).status == 0
    exported = json.loads(Path("output/fvtt-RollTable-e.json").read_text("utf-8"))
    assert exported["results"][0]["description"] == row.replace("*mimic*", "<em>mimic</em>")
    with pytest.raises(generator.SourceError, match="no players' copy"):
        generator.load("output/e.md", players=True)


def test_an_exported_page_is_secret_if_a_section_was(write, dicepress, tmp_path):
    tables = "kind: handout\ntables: [{id: twist, rows: [A, B]}]\n"
    for switch in ("true", "false"):
        source = write(tables + f"sections: [{{table: twist, secret: {switch}}}]")
        assert dicepress("export", source, "--to", "markdown", "-o", tmp_path / switch).status == 0
        (page,) = (tmp_path / switch).iterdir()
        assert ("secret: true" in page.read_text()) == (switch == "true")


MARSH = """
    kind: handout
    tables:
      - id: sounds
        die: d66
        rows:
          11-36: "[[2d4]] frogs and [[loot]]"
          41+: "[[2 × mood]], [[loot: Worth]], [[odd: B]], [[2-in-6]]"
      - {id: loot, die: d4, columns: [Item, Worth], rows: {1-2: [Ring, 5 gp], 3-4: ["", 2 gp]}}
      - {id: mood, title: "Mood [night]", die: 4dF, rows: {-4 to 0: Foul, 1+: Fair}}
      - {id: odd, columns: [A, B], rows: {1-3: [a, b], 4: [c, d]}}
      - {id: météo, die: 2d6x10, rows: {20-60: a, 70-120: b}}
"""


def test_markdown_is_in_dice_rollers_own_syntax(dicepress, write):
    path = write(MARSH, "marsh.yaml")
    assert dicepress("export", path, "--to", "markdown").status == 0
    lines = Path("output/marsh.md").read_text("utf-8").splitlines()
    for line in (
        "`dice: [[marsh#^sounds]]`",
        "| dice: 1d66% | Result |",
        "| 11-36 | `dice: 2d4` frogs and `dice: [[marsh#^loot]]` |",
        "| 41-66 | `dice: 2[[marsh#^mood]]`, `dice: [[marsh#^loot]]\\|Worth`, "
        "`dice: [[marsh#^odd-b]]`, `dice: 1d6<=2` |",
        # Under a `dice:` heading, Dice Roller would give only the first column.
        "| d4 | Item | Worth |",
        "| 3-4 | &nbsp; | 2 gp |",
        "| dice: 4dF+5 | Result |",
        "| 6-9 | Fair |",
        "| dice: 2d6*10 | Result |",
        "^meteo",
    ):
        assert line in lines
    rolls = [generator.roll("sounds", 40, seed=3, source=it) for it in (path, "output/marsh.md")]
    assert rolls[0] == rolls[1]
    assert generator.check("output/marsh.md") == []


def test_a_foundry_link_names_its_table_without_square_brackets(dicepress, write):
    assert dicepress("export", write(MARSH), "--to", "foundry").status == 0
    sounds, mood = (
        json.loads(Path(f"output/fvtt-RollTable-{name}.json").read_text("utf-8"))
        for name in ("sounds", "mood")
    )
    assert (mood["name"], mood["formula"]) == ("Mood (night)", "4dF")
    assert sounds["results"][1]["text"].startswith("[[2]] × @RollTable[Mood (night)]{Mood (night)}")


def test_a_roll_at_other_dice_survives_an_export(dicepress, write):
    path = write(
        "kind: handout\ntables:\n"
        "- {id: road, rows: ['[[loot at d2: Worth]]', '[[mood at d6+10]]']}\n"
        "- {id: loot, columns: [Item, Worth], rows: [[Ring, 5], [Cup, 2], [Hat, 1], [Pin, 3]]}\n"
        "- {id: mood, die: d6, rows: {1-5: Foul, 6+: Glad}}\n",
        "a.yaml",
    )
    assert dicepress("export", path, "--to", "markdown").status == 0
    lines = Path("output/a.md").read_text("utf-8").splitlines()
    assert {"| 1 | `dice: [[a#^loot-worth]]\\|lookup=1d2` |", "| 6-16 | Glad |"} <= {*lines}
    rolled = generator.roll("road", 60, seed=1, source="output/a.md")
    assert {it["text"] for it in rolled} == {"5", "2", "Glad"}
    assert dicepress("export", path, "--to", "foundry").status == 0
    assert "{Loot at d2: Worth}" in Path("output/fvtt-RollTable-road.json").read_text("utf-8")


def test_stars_that_multiply_reach_foundry(dicepress, write):
    path = write("d2,Hoard\n1-2,2d6*10 gold and 1d4*100 silver\n", "a.csv")
    assert dicepress("export", path, "--to", "foundry").status == 0
    (result,) = json.loads(Path("output/fvtt-RollTable-a.json").read_text("utf-8"))["results"]
    assert result["text"] == "2d6*10 gold and 1d4*100 silver"
