"""What programs and copied templates rely on is still there: JSON keys, blocks and macros.

`json-keys.txt` and `templates.txt` list what has been released. Lines may be added, never removed.
"""

import json
from pathlib import Path

import pypdfium2
import pytest
from jinja2 import Environment, nodes

import generator
from generator import bundled

HERE = Path(__file__).parent
# Between them, their sources give every released key.
FOLDERS = (bundled.DATA / "kit", HERE.parent / "examples", HERE / "format-1", HERE / "keys")


def released(name):
    return set((HERE / name).read_text("utf-8").splitlines())


def key_paths(data, path):
    if isinstance(data, dict):
        for key, value in data.items():
            yield f"{path}.{key}"
            yield from key_paths(value, f"{path}.{key}")
    elif isinstance(data, list):
        for value in data:
            yield from key_paths(value, path)


def offered_by(path, name):
    """A template's path, its blocks, and its macros with each of their parameters, in order."""
    yield name
    tree = Environment().parse(path.read_text("utf-8") if path.suffix == ".html" else "")
    yield from (f"{name} block {block.name}" for block in tree.find_all(nodes.Block))
    for macro in (node for node in tree.body if isinstance(node, nodes.Macro)):
        yield f"{name} macro {macro.name}"
        for position, parameter in enumerate(macro.args, start=1):
            yield f"{name} macro {macro.name} {position}={parameter.name}"


def test_every_released_json_key_is_still_written(tmp_path):
    found = set()
    for number, folder in enumerate(FOLDERS):
        for file in generator.build(folder, output=tmp_path / str(number), formats="json"):
            data = json.loads(file.read_text("utf-8"))
            found.update(key_paths(data, data["kind"]))
    assert sorted(released("json-keys.txt") - found) == []


def test_every_released_template_block_and_macro_is_still_there():
    paths = [path for path in bundled.TEMPLATES.rglob("*") if path.suffix in (".html", ".css")]
    names = {path: path.relative_to(bundled.TEMPLATES).as_posix() for path in paths}
    found = {line for path, name in names.items() for line in offered_by(path, name)}
    assert sorted(released("templates.txt") - found) == []


def test_a_copied_template_that_piles_its_faces_up_still_prints_them(printed):
    deck = "kind: cards\nprint_for: shop\nunits: [Sniper Guy, Medic Guy]"
    ours = printed(deck)
    theirs = printed(deck, templates=HERE / "templates")
    assert [sorted(text.split()) for text in theirs.page_texts] == [
        sorted(text.split()) for text in ours.page_texts
    ]
    corner = (
        pypdfium2.PdfDocument(theirs.content)[1].render().to_pil().convert("RGB").getpixel((2, 2))
    )
    assert corner == (0x8C, 0x2A, 0x1C)  # the classic theme's band, solid


@pytest.mark.parametrize(
    "source",
    ["kind: characters\nroll: 2", "kind: roster\nunits: [Medic Guy]\ncounters: true"],
)
def test_a_copy_of_the_first_base_template_still_prints_and_explains_its_marks(printed, source):
    assert "† marks a dicepress default" in printed(source, templates=HERE / "templates-base").text


@pytest.mark.parametrize(
    "source",
    [
        "kind: weather\ndays: 9\nviews: [year, month, list]",
        "kind: journey\nlegs: [{to: A, miles: 9}]",
    ],
)
def test_a_copy_of_the_first_almanac_still_prints_the_weather(printed, source):
    assert "fog needs calm or breeze" in printed(source, templates=HERE / "templates-almanac").text
