import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pdfs import LETTER, Pdf

EXAMPLES = Path(__file__).parents[1] / "examples"
GOOD = "kind: handout\nseed: 4\nsections: [{roll: injuries, times: 5}]"
WARNED = "kind: handout\ntables: [{id: t, die: d2, rows: {1-2: a, 3: b}}]"


def written(folder="output"):
    return sorted(path.name for path in Path(folder).glob("[!.]*"))


def test_build_writes_both_copies_in_pdf_and_html(dicepress):
    assert dicepress("build", EXAMPLES / "fen-road.yaml").status == 0
    assert written() == [
        "fen-road-players.html",
        "fen-road-players.pdf",
        "fen-road.html",
        "fen-road.pdf",
    ]
    assert "Seed 11" in Pdf(Path("output/fen-road.pdf")).text
    assert "Seed" not in Pdf(Path("output/fen-road-players.pdf")).text


def test_flags_beat_the_source(dicepress, write):
    write(GOOD + "\npaper: a5", "a.yaml")
    dicepress("build", "a.yaml", "--paper", "Letter", "--seed", 9, "--format", "pdf,json,png")
    assert written() == ["a-1.png", "a.json", "a.pdf"]
    assert Pdf(Path("output/a.pdf")).sizes == {LETTER}
    assert json.loads(Path("output/a.json").read_text())["seed"] == 9


def test_a_random_seed_is_shown_so_that_it_can_be_kept(dicepress, write):
    run = dicepress("build", write(GOOD, "a.yaml"), "--seed", "random", "--format", "json")
    assert f"Seed {json.loads(Path('output/a.json').read_text())['seed']}:" in run.err


def test_one_bad_source_does_not_stop_the_others(dicepress, write):
    write(GOOD, "in/good.yaml")
    write("kind: handout\ntitel: x\nsections: [{table: injurys}]", "in/bad.yaml")
    run = dicepress("build", "in", "--format", "json")
    assert run.status == 1
    assert run.err.splitlines() == [
        f'{Path("in/bad.yaml")}:2: unknown key "titel"; did you mean "title"?',
        f'{Path("in/bad.yaml")}:3: there is no table "injurys"; did you mean "injuries"?',
    ]
    assert written() == ["good.json"]


def test_strict_turns_a_warning_into_a_failure(dicepress, write):
    write(WARNED, "a.yaml")
    assert dicepress("check", "a.yaml").status == 0
    assert dicepress("check", "a.yaml", "--strict").status == 1
    assert dicepress("build", "a.yaml", "--strict", "--format", "json").status == 1
    assert written() == []


def test_check_writes_nothing(dicepress, write, tmp_path):
    assert dicepress("check", write(GOOD, "a.yaml")) == (0, "1 source is ready to build.\n", "")
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["build"],
        ["build", "absent.yaml"],
        ["build", ".", "--format", "docx"],
        ["build", ".", "--paper", "b5"],
        ["build", ".", "--seed", "-1"],
        ["roll", "2d"],
        ["new", "novel"],
        ["list", "spells"],
    ],
)
def test_a_wrong_call_exits_with_2(dicepress, arguments):
    run = dicepress(*arguments)
    assert run.status == 2
    assert "Error:" in run.err


def test_separate_runs_give_the_same_bytes(tmp_path):
    for name in ("1", "2"):
        subprocess.run(
            [sys.executable, "-m", "generator", "build", "-o", tmp_path / name]
            + [EXAMPLES / source for source in ("fen-road.yaml", "marsh-raiders.yaml")],
            env=os.environ | {"PYTHONHASHSEED": name},
            check=True,
        )
    for name in ("fen-road.pdf", "fen-road.html", "marsh-raiders.pdf"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_progress_shows_only_on_a_terminal(dicepress, write, monkeypatch):
    write(GOOD, "a.yaml")
    assert dicepress("build", "a.yaml", "--format", "json").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/1 a.yaml" in dicepress("build", "a.yaml", "--format", "json").err


def test_cards_adds_a_deck_to_a_roster_and_to_nothing_else(dicepress, write):
    sources = (
        write("kind: roster\nunits: [Medic Guy]", "a.yaml"),
        write("kind: characters", "b.yaml"),
    )
    assert dicepress("build", *sources, "--cards", "--format", "json").status == 0
    roster, other = (json.loads(Path(f"output/{name}.json").read_text("utf-8")) for name in "ab")
    assert [card["name"] for card in roster["deck"]["cards"]] == ["Medic Guy"]
    assert "deck" not in other
