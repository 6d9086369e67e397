from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.problems import Place, SourceError
from generator.sources.files import read_file
from generator.sources.importers.trees import tree
from generator.sources.json_reader import read_json
from generator.sources.nodes import Mapping, Scalar
from generator.sources.scalars import read_fraction
from generator.sources.text import tidied
from generator.sources.yaml_reader import read_yaml
from generator.sources.yaml_writer import yaml_text

HERE = Path("x.yaml")


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Mapping):
        return {key.text: plain(value) for key, value in node.entries}
    return [plain(item) for item in node.items]


@pytest.mark.parametrize(
    "typed", ["010", "00", "1:30", "no", "1204-02-30", "Sword #2", "#8c2a1c", "[[d4]]", "1e3"]
)
def test_values_stay_as_typed(typed):
    assert plain(read_yaml(f"é: {typed}  # a comment\n", HERE)) == {"é": typed}


def test_a_repeated_key_is_an_error_at_the_second(problems):
    (found,) = problems("kind: handout\ntitle: A\nsections: [Hi]\nTitle: B\n")
    assert found.startswith('4: "Title" is already given on line 2')


def test_anchors_and_merge_keys():
    node = read_yaml("a: &base {x: 1, y: 2}\nb: {<<: *base, Y: 3}\nc: *base\n", HERE)
    assert plain(node)["b"] == {"x": "1", "Y": "3"}
    assert plain(node)["c"] == {"x": "1", "y": "2"}


CLEAN = 'kind: handout\ntitle: "Café: open"\nlist:\n  - "[[d4]] rats"\n  - ["a, b", c]\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace("  - ", "  – ").encode(),
        CLEAN.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
    ],
)
def test_however_it_was_saved(save, content):
    assert plain(read_file(save(content, "a.yaml"))) == {
        "kind": "handout",
        "title": "Café: open",
        "list": ["[[d4]] rats", ["a, b", "c"]],
    }


def test_curly_quotes_and_dashes_inside_a_text_are_kept():
    node = read_yaml("a: He said “no”\nb: |\n  – “Run”\n  Cry: “Run”\nc: “x”\n", HERE)
    assert plain(node) == {"a": "He said “no”", "b": "– “Run”\nCry: “Run”", "c": "x"}


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a: 1\nb: Beware: wolves\n", 2, "holds a colon"),
        ("a:\n\t- b\n", 2, "tab"),
        ("a: 1\nb: [[d4]] wolves\n", 2, "starts with [["),
        ("a: 1\nb: **Bold** words\n", 2, "must be in quotes"),
        ('a: "open\nb: 2\n', 1, "never closed"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "tags are not read"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: &x [*x]\n", 1, "refers to no"),
    ],
)
def test_slips_are_explained(text, line, advice):
    with pytest.raises(SourceError) as refused:
        read_yaml(text, HERE)
    (problem,) = refused.value.problems
    assert (problem.line, advice in problem.message) == (line, True)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("5.0", 5),
        ("3.00E+00", 3),
        ("１２", 12),
        ("−2", -2),
        ("1,200", 1200),
        ("1½", 1.5),
        ("1 1/4", 1.25),
    ],
)
def test_numbers_as_typed(text, value):
    assert read_fraction(text) == value


def test_json_keeps_lines_and_emoji():
    node = read_json(
        '{ // a note\n\t"a": "\\ud83d\\udc0d\\u0000",\n\n\t"b": [1.50, null,],\n}', HERE
    )
    assert plain(node) == {"a": "🐍", "b": ["1.50", ""]}
    assert node.get("b").place.line == 4


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"a": 1\n"b": 2}', ":2: .*comma"),
        ('{"a":\n[1', "ends too soon"),
        ("{“a”: 1}", "straight"),
        ('["a\nb"]', "does not end on this line"),
    ],
)
def test_faulty_json_says_where(text, complaint):
    with pytest.raises(SourceError, match=complaint):
        read_json(text, HERE)


TEXTS = st.text(" \n\t:#-–[]{},'\"“”‘’*&!|>~<?\\1aé🐍", max_size=8).map(lambda t: tidied(t).strip())
KEYS = TEXTS.filter(lambda text: text not in ("", "<<"))
VALUES = st.recursive(
    KEYS,
    lambda inner: st.lists(inner, min_size=1) | st.dictionaries(KEYS, inner, min_size=1),
    max_leaves=6,
)


@given(VALUES)
def test_written_yaml_reads_back_the_same(value):
    assert plain(read_yaml(yaml_text(tree({"a": value}, Place(HERE))), HERE)) == {"a": value}
