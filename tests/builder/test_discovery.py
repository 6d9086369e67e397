import generator
from generator.builder.discovery import find_sources
from generator.problems import Problems

TABLE = "d2,Result\n1,a\n2,b\n"
DECK = "Name,Text\nImp,Small\n"


def names_found(folder, **options):
    problems = Problems()
    found = find_sources([folder], None, problems, **options)
    assert list(problems) == []
    return [source.path.relative_to(folder).as_posix() for source in found]


def test_a_folder_gives_its_plain_sources_and_nothing_else(write, tmp_path):
    sources = {
        "army.yaml": "kind: cards\nunits: data/men.csv\nuse: [Loot.csv]",
        "done.yaml": "kind: handout\nsections: [Imported]",
        "notes/moor.md": "# Moor\n\n|d2|x|\n|-|-|\n|1|a|\n|2|b|",
        "omens.txt": "1-3 Crows\n4 Owls",
        "spells.csv": DECK,
    }
    others = {
        "data/men.csv": DECK,
        "Loot.csv": TABLE,
        "done.csv": TABLE,
        "README.md": "# How to\n\nFirst:\n\n1. Print\n2. Cut\n\n- a\n- b\n\n|A|B|\n|-|-|\n|x|y|",
        "LICENSE.txt": "Free to use,\nand to share, too.",
        "budget.csv": "Month,Spent\nMay,12",
        "package.json": '{"name": "x", "scripts": {"a": "b"}}',
        "settings.json": '{"a": 1 // a comment\n}',
        "~$lock.xlsx": "x",
        "Thumbs.db": "\x01",
        ".hidden/a.yaml": "x",
        "output/table.md": sources["notes/moor.md"],
        "printed/table.csv": TABLE,
    }
    for name, text in (sources | others).items():
        write(text, name)
    assert names_found(tmp_path, output=tmp_path / "printed") == list(sources)


def test_our_own_json_is_no_source(write, tmp_path):
    generator.build(write(TABLE, "a.csv"), output=tmp_path / "old", formats="json")
    assert names_found(tmp_path) == ["a.csv"]


def test_a_faulty_sheet_is_heard_of(write, tmp_path):
    write('Name,Text\nA,"open\nB,c\n', "deck.csv")
    assert "never closed" in generator.check(tmp_path)[0].message


def test_a_link_out_of_the_folder_is_not_followed(write, tmp_path):
    folder = write(TABLE, "inside/a.csv").parent
    (folder / "b.csv").symlink_to(write(TABLE, "outside.csv"))
    assert names_found(folder) == ["a.csv"]
    (folder / "c.yaml").symlink_to(write("kind: handout", "outside.yaml"))
    assert "--root" in generator.check(folder)[0].message
