"""A bundled game's figures, with the user's `rules` laid over them.

The topic `travel` is the file `data/GAME/rules/travel.yaml`, read into the dataclass `Figures` of
the module `travel` in that game's package of rules.
"""

from functools import cache, reduce
from importlib import import_module
from typing import TypeVar

from generator import bundled
from generator.names import name_key, quoted, suggestion
from generator.problems import Problems, SourceError
from generator.sources.nodes import Mapping, Node, overlaid
from generator.sources.reader import read, unique_entries
from generator.sources.source import Source, bundled_files

Figures = TypeVar("Figures")
_RULES_PACKAGES = {"itdr": "generator.rules.rpg", "giant-cat": "generator.rules.wargame"}


@cache
def topic_modules() -> dict[str, str]:
    """The module that holds each topic's `Figures`."""
    return {
        path.stem: f"{_RULES_PACKAGES[path.parent.parent.name]}.{path.stem}"
        for path in sorted(bundled.DATA.glob("*/rules/*.yaml"), key=lambda path: path.stem)
    }


def bundled_topic(figures: type) -> Mapping:
    return bundled_files(f"*/rules/{_topic(figures)}.yaml")[0]


def _topic(figures: type) -> str:
    return figures.__module__.rpartition(".")[2]


def read_figures(figures: type[Figures], source: Source) -> Figures:
    """A faulty change is reported, and the bundled figures stand in so that checking can go on."""
    topic, base = _topic(figures), bundled_topic(figures)
    layers: list[Node] = [base]
    for file in reversed(source.files):
        rules = file.get("rules")
        if isinstance(rules, Mapping) and (changes := rules.get(topic)):
            layers.append(changes)
    problems = Problems()
    found = read(figures, reduce(overlaid, layers), problems, topic)
    source.problems.extend(problems)
    if problems.error_count and len(layers) > 1:
        found = read(figures, base, problems, topic)
    if found is None:
        raise SourceError(source.problems)
    return found


def check_changes(source: Source) -> None:
    """Checks every topic under `rules`, whether or not this document needs it."""
    topics = {name_key(topic): module for topic, module in topic_modules().items()}
    for file in source.files:
        rules = file.get("rules")
        for key, _ in unique_entries(rules, source.problems) if isinstance(rules, Mapping) else []:
            if module := topics.get(name_key(key.text)):
                read_figures(import_module(module).Figures, source)
            else:
                advice = suggestion(key.text, topic_modules())
                source.problems.error(key.place, f"rules has no topic {quoted(key.text)}; {advice}")
