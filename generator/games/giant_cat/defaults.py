"""Tells the wargame's dicepress defaults from the figures that a source has changed."""

from operator import attrgetter

from generator.games.figures import Figures, Topic, read_figures
from generator.sources.source import Source


def unchanged(figures: Figures, topic: type[Topic], *names: str) -> list[str]:
    """Lists those of a topic's figures, such as `full_attack.needs`, that are as bundled."""
    bundled = read_figures(topic, Source(None, None, figures.source.problems))
    return [name for name in names if attrgetter(name)(figures(topic)) == attrgetter(name)(bundled)]
