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
        dicepress("import", write("d4,Result\n4-Jan,Rats\n", "bad.csv"), "-o", "a.yaml").status == 1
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
