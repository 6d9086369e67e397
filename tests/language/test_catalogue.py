"""The catalogue holds just the phrases that pages ask for, and each language has them all."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from jinja2 import Environment, nodes

import generator
from generator import bundled
from generator.language import PLACEHOLDER, Language, catalogue

TRANSLATED = ("de", "fr", "es")


@cache
def asked_for():
    """The phrases that `say` is given, and the sorts that `term` is given."""
    phrases, sorts = {"and", "or"}, set()
    for path in Path(generator.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if name == "say":
                assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno}"
                phrases.add(node.args[0].value)
            elif name == "term" and isinstance(node.args[1], ast.Constant):
                sorts.add(node.args[1].value)
    for path in bundled.TEMPLATES.rglob("*.html"):
        for node in Environment().parse(path.read_text("utf-8")).find_all(nodes.Expr):
            if isinstance(node, nodes.Call) and getattr(node.node, "name", "") == "say":
                assert isinstance(node.args[0], nodes.Const), f"{path}:{node.lineno}"
                phrases.add(node.args[0].value)
            elif isinstance(node, nodes.Filter):
                words = [node.name, *(getattr(each, "value", None) for each in node.args)]
                sorts.update(words[-1:] if "term" in words[:2] else ())
    return phrases, sorts


def forms_of(wording):
    return [wording] if isinstance(wording, str) else list(wording.values())


def test_every_phrase_that_is_asked_for_is_in_the_catalogue():
    assert sorted(asked_for()[0] - set(catalogue("en"))) == []


def test_every_phrase_in_the_catalogue_is_asked_for():
    phrases, sorts = asked_for()
    endings = tuple(f" [{sort}]" for sort in sorts)
    assert [it for it in catalogue("en") if it not in phrases and not it.endswith(endings)] == []


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_no_phrase_stands_twice(code):
    trees = (yaml.compose(path.read_text("utf-8")) for path in bundled.LANGUAGES.glob(f"{code}/*"))
    counts = Counter(key.value for tree in trees for key, _ in tree.value)
    assert [phrase for phrase, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_every_phrase_with_its_placeholders_and_bold(code):
    def marks(text):
        return set(PLACEHOLDER.findall(text)), len(re.findall(r"\*\*", text))

    assert set(Language(code).phrases) == set(catalogue("en"))
    for phrase, wording in catalogue(code).items():
        assert marks(forms_of(wording)[-1]) == marks(phrase), phrase
        assert all(marks(form)[0] <= marks(phrase)[0] for form in forms_of(wording)), phrase


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_says_that_a_model_made_it(code):
    for path in bundled.LANGUAGES.glob(f"{code}/*"):
        assert "model-translated" in path.read_text("utf-8").partition("\n")[0]
