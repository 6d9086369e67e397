import json
from importlib.metadata import version
from pathlib import Path

import pytest

import generator

FEN_ROAD = Path(__file__).parents[1] / "examples" / "fen-road.yaml"


def test_version(dicepress):
    assert dicepress("--version").out == f"dicepress {version('dicepress')}\n"


def test_roll_gives_json(dicepress):
    rolls = json.loads(dicepress("roll", "2d6+6", "-n", 300, "--seed", 1, "--json").out)
    assert {roll["roll"] for roll in rolls} == set(range(8, 19))
    assert all(roll == {"roll": roll["roll"], "text": str(roll["roll"])} for roll in rolls)


def test_roll_without_a_seed_differs_each_time(dicepress):
    assert dicepress("roll", "d1000", "-n", 9).out != dicepress("roll", "d1000", "-n", 9).out


def test_roll_finishes_nested_rolls_and_drops_markdown(dicepress):
    lines = dicepress("roll", "Magic Mishaps", "-n", 500, "--seed", 1).out.splitlines()
    assert len(lines) == 500
    assert any("malachite green" in line for line in lines)
    assert not any("[[" in line or "*" in line for line in lines)


def test_roll_agrees_with_the_handout(dicepress):
    run = dicepress("roll", "fen-encounters", "--from", FEN_ROAD, "--seed", 11, "-n", 6, "--json")
    printed = generator.load(FEN_ROAD)["sections"][-1]["results"]
    assert json.loads(run.out) == [{"roll": r["roll"], "text": r["text"]} for r in printed]


def test_roll_suggests_a_table(dicepress):
    assert 'did you mean "injuries"?' in dicepress("roll", "injury").err


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("tables", "magic-mishaps"),
        ("units", "Mega Bunny"),
        ("games", "giant-cat"),
        ("calendars", "gregorian"),
        ("climates", "arid"),
        ("themes", "classic"),
    ],
)
def test_list(dicepress, topic, name):
    assert name in dicepress("list", topic).out
    assert name in dicepress("list").out
