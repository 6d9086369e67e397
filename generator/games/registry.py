"""The list of bundled games, and what a source's `rules` may change in them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from generator.games.figures import Figures, Topic, read_figures
from generator.names import name_key, quoted, suggestion
from generator.sources.files import bundled_files
from generator.sources.nodes import Mapping, Node, items_of
from generator.sources.reader import unique_entries
from generator.sources.source import Source

DEFAULT_WARGAME = "giant-cat"  # played by a source that lists units and names no game
# By its folder under `data/`, the module that holds each game's `GAME`.
_GAMES = {"itdr": "generator.games.itdr.game", "giant-cat": "generator.games.giant_cat.game"}


@dataclass(frozen=True)
class BundledGame:
    """A game's descriptor: all that the rest of the program knows of its code."""

    topics: tuple[type[Topic], ...]
    # What its sections may name besides a topic's figures, and the function that works each out.
    placeholders: dict[str, Callable[[Figures], object]]
    # How to write the types of figure that only this game has.
    writers: dict[type, Callable[[Any, Figures], str]] = field(default_factory=dict)
    switches: type[Topic] | None = None  # the topic that turns its optional rules on


def find_game(folder: str) -> BundledGame:
    """Imports a game's descriptor on demand, so that a build loads only the games it plays."""
    game: BundledGame = import_module(_GAMES[folder]).GAME
    return game


def all_topics() -> dict[str, type[Topic]]:
    """Every game's topics, by their keys under `rules`, in alphabetical order."""
    topics = {topic.TOPIC: topic for folder in _GAMES for topic in find_game(folder).topics}
    return dict(sorted(topics.items()))


def check_rule_changes(source: Source) -> None:
    """Checks every topic under `rules`, whether or not this document needs it."""
    for file in source.files:
        rules = file.get("rules")
        for key, _ in unique_entries(rules, source.problems) if isinstance(rules, Mapping) else []:
            if topic := all_topics().get(name_key(key.text)):
                read_figures(topic, source)
            else:
                advice = suggestion(key.text, all_topics())
                source.problems.error(key.place, f"rules has no topic {quoted(key.text)}; {advice}")


def table_changes(source: Source) -> dict[str, Node]:
    """What the optional rules that are on change in the bundled tables, by each table's id."""
    if not any(file.get("rules") for file in source.files):
        return {}
    files = [
        file
        for folder in _GAMES
        if (switches := find_game(folder).switches)
        for option, is_on in vars(read_figures(switches, source)).items()
        if is_on
        for file in bundled_files(f"{folder}/options/{option}.yaml")
    ]
    return {
        entry.key.text: entry.value
        for file in files
        for tables in items_of(file.get("tables"))
        if isinstance(tables, Mapping)
        for entry in tables.entries
    }
