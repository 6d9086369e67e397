"""A user's own words and languages, and what a language must leave as it is."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

import generator
from generator.cli import dicepress
from generator.engine.dice import Dice
from generator.language import Language, joined, number, percent, say, speaking
from tests.frozen.test_frozen import SOURCES

ROLLED = "kind: handout\ntables: [{id: t, rows: [a, b]}]\nsections: [{roll: t, times: 1}]\n"


@pytest.fixture
def html(write, tmp_path):
    def html_of(text):
        files = generator.build(write(text), output=tmp_path / "out", formats="html", strict=True)
        return files[0].read_text("utf-8")

    return html_of


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1,200½", "12.5%", "a, b or c", "0 days", "½ day", "1½ days"]),
        ("de", ["1.200½", "12,5\u00a0%", "a, b oder c", "0 Tage", "½ Tag", "1½ Tage"]),
        ("fr", ["1\u202f200½", "12,5\u00a0%", "a, b ou c", "0 jour", "½ jour", "1½ jour"]),
        ("tlh", ["1,200½", "12.5%", "a, b or c", "0 days", "½ day", "1½ days"]),
    ],
)
def test_numbers_lists_and_plurals_follow_the_language(code, expected):
    with speaking(Language(code)):
        days = [say("{count} days", count=Fraction(halves, 2)) for halves in (0, 1, 3)]
        found = [number(Fraction(2401, 2)), percent(Fraction(1, 8)), joined("abc", "or"), *days]
    assert found == expected


def test_a_language_may_have_more_plural_forms():
    forms = {"one": "{count} dzień", "few": "{count} dni!", "other": "{count} dni"}
    with speaking(Language("pl", {"{count} days": forms})):
        assert [say("{count} days", count=it) for it in (1, 3, 5)] == ["1 dzień", "3 dni!", "5 dni"]


def test_words_override_a_phrase_in_any_case_and_stay_text(html):
    page = html(ROLLED + 'language: de\nwords: {used: "<i>Done", "Seed {seed}": "No. {seed}"}')
    assert "&lt;i&gt;Done" in page and "No. 1" in page and "Ergebnis" in page


def test_a_phrase_named_exactly_beats_one_that_is_alike(load):
    words = load("kind: calendar\nwords: {'May [in a date]': maja, May: maj}")["words"]
    assert words == {"May [in a date]": "maja", "May [month]": "maj"}


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("Resalt: X", '5: warning: no page has the phrase "Resalt"; did you mean "Result"?'),
        ("'Seed {seed}': Samen {Zahl}", '5: "Seed {seed}" has no {Zahl} to fill in'),
        ("'{count} days': {one: a}", '5: give "{count} days" its words'),
        ("Result: [a, b]", '5: give "Result" its words'),
    ],
)
def test_a_faulty_phrase_is_reported_at_its_line(problems, words, problem):
    (found,) = problems(f"{ROLLED}words:\n  {words}")
    assert found.startswith(problem)


def test_a_whole_language_comes_from_a_file_that_a_folder_build_passes_by(write, tmp_path):
    file = tmp_path / "italiano.yaml"
    assert CliRunner().invoke(dicepress, ["words", "it", "-o", str(file)]).exit_code == 0
    file.write_text(file.read_text("utf-8").replace(': "Used"', ': "Usato"'), "utf-8")
    write(ROLLED + "use: italiano.yaml\nwords: {Result: Esito}")
    (page,) = generator.build(tmp_path, output=tmp_path / "output", formats="html", strict=True)
    assert all(it in page.read_text("utf-8") for it in ('lang="it"', "Usato", "Esito"))


@pytest.mark.parametrize("code", ["en", "es"])
def test_the_listed_words_read_back_as_they_are(html, write, code):
    write(CliRunner().invoke(dicepress, ["words", code]).stdout, "words.yaml")
    source = "kind: weather\ndays: 20\nviews: [year, month, procedure]\n"
    assert html(source + "use: words.yaml") == html(f"{source}language: {code}")


def test_a_change_of_words_is_not_served_from_the_cache(printed):
    deck = "kind: cards\ngame: none\nunits: [{name: A}]\nwords: {'Seed {seed}': %s}"
    assert "First" in printed(deck % "First").text
    assert "Second" in printed(deck % "Second").text


def test_messages_stay_english(problems):
    (found,) = problems("kind: weather\nlanguage: de\nstart: 30. Februar 2027")
    assert found.endswith("does not exist: February has 28 days in 2027")


@pytest.mark.parametrize("text", ["2W6", "w20+1", "3W6 keep highest 2", "W%", "10×W4"])
def test_a_german_die_is_a_die(text):
    assert Dice.parse(text) == Dice.parse(text.replace("W", "d").replace("w", "d"))


def test_a_sheet_may_be_headed_by_a_german_die(write):
    (table,) = generator.load(write("2W6,Wetter\n2-6,Regen\n7-12,Sonne", "t.csv"))["tables"]
    assert table["die"] == "2d6"


def test_a_table_named_like_a_german_die_is_still_the_table(load):
    tables = "[{id: t, rows: ['[[w6]]']}, {id: w6, rows: [Found]}]"
    data = load(f"kind: handout\ntables: {tables}\nsections: [{{roll: t, times: 1}}]")
    assert data["sections"][0]["results"][0]["text"] == "Found"


def figures_in(data):
    """Every number and switch in the data, in order. Only texts may differ with the language."""
    if isinstance(data, dict | list):
        return [figures_in(it) for it in (data.values() if isinstance(data, dict) else data)]
    return None if isinstance(data, str) else data


@pytest.mark.parametrize(
    "source", [it for it in SOURCES if it.suffix == ".yaml"], ids=lambda path: path.stem
)
def test_a_language_changes_no_roll_and_no_enumeration(source, tmp_path):
    copy = Path(shutil.copytree(source.parent, tmp_path / "copy")) / source.name
    copy.write_text(source.read_text("utf-8") + "\nlanguage: de\n", "utf-8")
    english, german = generator.load(source), generator.load(copy)
    assert figures_in(german) == figures_in(english)
    kept = ("date", "season", "moons", "sky", "wind_force", "severity", "status", "counts_as")
    days = (
        json.dumps([[day.get(key) for key in kept] for day in data.get("days") or []])
        for data in (english, german)
    )
    assert len(set(days)) == 1
