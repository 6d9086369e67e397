"""What programs, scripts, copied templates and users' `words` rely on is still there.

The `.txt` files beside this one list what has been released. Lines may be added, never removed.
The key `piece`, with the helper `entry_link` and `styles/book-piece.css`, is internal and unlisted.
"""

import inspect
import json
from pathlib import Path
from typing import get_args

import pypdfium2
import pytest
from jinja2 import Environment, nodes

import generator
from generator import bundled
from generator.cli import dicepress
from generator.kinds import KINDS, find_kind
from generator.language import catalogue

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


def parameters_of(function, name):
    """A function's name and its parameters, each with its position unless it is keyword-only."""
    yield name
    for position, each in enumerate(inspect.signature(function).parameters.values(), start=1):
        yield f"{name} {'' if each.kind is each.KEYWORD_ONLY else position}={each.name}"


def fields_of(annotation, path):
    """The fields of the named tuples in a type, however deep they lie."""
    for field in getattr(annotation, "_fields", ()):
        yield f"{path}.{field}"
        yield from fields_of(annotation.__annotations__[field], f"{path}.{field}")
    for argument in get_args(annotation):
        yield from fields_of(argument, path)


def helpers():
    for kind in KINDS:
        for key, helper in find_kind(kind).helpers.items():
            name = f"dicepress.{kind}.{key}"
            yield from parameters_of(helper, name)
            yield from fields_of(inspect.signature(helper).return_annotation, f"{name} result")


def commands():
    for name, command in {"dicepress": dicepress, **dicepress.commands}.items():
        yield name
        flags = (flag for each in command.params for flag in each.opts + each.secondary_opts)
        yield from (f"{name} {flag}" for flag in flags if flag.startswith("-"))


def api():
    for name in generator.__all__:
        thing = getattr(generator, name)
        yield from parameters_of(thing, name) if inspect.isfunction(thing) else [name]


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("api.txt", api),
        ("commands.txt", commands),
        ("helpers.txt", helpers),
        ("phrases.txt", lambda: catalogue("en")),
    ],
)
def test_every_released_name_is_still_there(name, offered):
    assert sorted(released(name) - set(offered())) == []


def test_a_users_template_still_has_every_released_variable_and_filter(tmp_path):
    checks = [f"{{% if not ({line}) %}}Lost: {line}{{% endif %}}" for line in released("jinja.txt")]
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/handout.html").write_text(
        '{% extends "base.html" %}{% block content %}Checked' + "".join(checks) + "{% endblock %}"
    )
    (tmp_path / "page.yaml").write_text("kind: handout\nsections: [Hello]")
    [page] = generator.build(
        tmp_path / "page.yaml", output=tmp_path, formats="html", templates=tmp_path / "templates"
    )
    html = page.read_text("utf-8")
    assert "Checked" in html
    assert "Lost:" not in html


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
