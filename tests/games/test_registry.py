"""Each game's descriptor agrees with the game's data."""

import re

import pytest
import yaml

from generator import bundled
from generator.games.registry import find_game

GAMES = ["itdr", "giant-cat"]
# A section names `topic.figure` in a blank, or as the value of one of these keys.
NAMED = re.compile(r"(?:\{|\b(?:computed|each|when|unless): )([\w-]+\.[\w-]+)")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_lists_exactly_the_topics_that_have_a_file(game):
    files = (bundled.DATA / game / "rules").glob("*.yaml")
    listed = [topic.TOPIC for topic in find_game(game).topics]
    assert sorted(listed) == sorted(path.stem for path in files)


@pytest.mark.parametrize("game", GAMES)
def test_every_placeholder_is_used_by_a_section(game):
    files = (bundled.DATA / game / "sections").glob("*.yaml")
    named = {name for path in files for name in NAMED.findall(path.read_text(encoding="utf-8"))}
    assert set(find_game(game).placeholders) - named == set()


@pytest.mark.parametrize("brief", [False, True])
def test_every_name_in_the_wargames_sections_is_filled_in(load, brief):
    """`test_sections.py` shows the same for the RPG."""
    ids = [
        section["id"]
        for path in sorted(bundled.DATA.glob("giant-cat/sections/*.yaml"))
        for section in yaml.safe_load(path.read_text(encoding="utf-8"))["sections"]
    ]
    placed = [{"section": name} for name in ids]
    sections = load(f"kind: handout\nbrief: {brief}\nsections: {placed}")["sections"]
    assert [section["id"] for section in sections] == ids
    assert NAMED.findall(str(sections)) == []
