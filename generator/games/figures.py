"""A bundled game's figures, with the user's `rules` laid over them.

A topic is a dataclass with a `TOPIC`. That word is its key under `rules`, and names its file,
`data/GAME/rules/TOPIC.yaml`.
"""

from functools import reduce
from operator import attrgetter
from typing import Any, ClassVar, Protocol, TypeVar

from generator.problems import Problems, SourceError
from generator.sources.files import bundled_files
from generator.sources.nodes import Mapping, Node, overlaid
from generator.sources.reader import read
from generator.sources.source import Source

BOX = "☐"  # prints as a box to tick
# The rows of a reference table, whose cells are figures of any sort.
Rows = list[list[object]]


class Topic(Protocol):
    TOPIC: ClassVar[str]


Rules = TypeVar("Rules", bound=Topic)


class Figures:
    """Gives a topic's figures when called, as in `figures(SaveRules)`, and credits its game."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._by_topic: dict[type, Any] = {}

    def __call__(self, topic: type[Rules]) -> Rules:
        if topic not in self._by_topic:
            self._by_topic[topic] = read_figures(topic, self.source)
            self.source.credit(_bundled_file(topic).place)
        found: Rules = self._by_topic[topic]
        return found


def read_figures(topic: type[Rules], source: Source) -> Rules:
    """Reads a topic's bundled figures with the source's changes laid over them.

    A faulty change is reported, and the bundled figures stand in so that checking can go on.
    """
    base = _bundled_file(topic)
    layers: list[Node] = [base]
    for file in reversed(source.files):
        rules = file.get("rules")
        if isinstance(rules, Mapping) and (changes := rules.get(topic.TOPIC)):
            layers.append(changes)
    problems = Problems()
    found = read(topic, reduce(overlaid, layers), problems, topic.TOPIC)
    source.problems.extend(problems)
    if problems.error_count and len(layers) > 1:
        found = read(topic, base, problems, topic.TOPIC)
    if found is None:
        raise SourceError(source.problems)
    return found


def unchanged(figures: Figures, topic: type[Topic], *names: str) -> list[str]:
    """Lists those of a topic's figures, such as `full_attack.needs`, that are as bundled."""
    own, usual = figures(topic), bundled_figures(topic)
    return [name for name in names if attrgetter(name)(own) == attrgetter(name)(usual)]


def bundled_figures(topic: type[Rules]) -> Rules:
    """Reads a topic's figures as they are bundled, to tell which of them a source has changed."""
    problems = Problems()
    found = read(topic, _bundled_file(topic), problems, topic.TOPIC)
    if found is None:
        raise SourceError(problems)
    return found


def _bundled_file(topic: type[Topic]) -> Mapping:
    return bundled_files(f"*/rules/{topic.TOPIC}.yaml")[0]
