from pathlib import Path

import click


def test_demo_names_a_pdf_to_open_before_the_rest_is_done(dicepress, write, monkeypatch):
    for name in ("first", "second"):
        kit = write("kind: handout\nsections: [Ale]", f"kit/{name}.yaml").parent
    monkeypatch.setattr("generator.builder.kit.KIT", kit)
    said = []

    def note_what_is_there(line, **options):
        said.append((line, sorted(path.stem for path in Path("output").glob("*.pdf"))))

    monkeypatch.setattr(click, "echo", note_what_is_there)
    assert dicepress("demo", "--jobs", 1).status == 0
    assert said[1:] == [
        (f"While the rest is printed, you can open {Path('output/first.pdf')}", ["first"]),
        ("Printed 2: second", ["first", "second"]),
        (f"The starter kit is ready: open {Path('output/index.html')}", ["first", "second"]),
    ]
