"""What a kind can look up while it turns its model into data."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from generator import bundled
from generator.documents.figures import Figures, bundled_topic, read_figures
from generator.documents.table_shelf import TableShelf
from generator.names import quoted
from generator.problems import Place
from generator.sources.font_files import font_fault
from generator.sources.pictures import picture_fault
from generator.sources.source import Source, bundled_files, is_bundled


class Context:
    """`seed` and `paper` are those in force, since a flag beats the source's own.

    `forced_seed` is that flag, which beats the seeds of the files it uses too.
    """

    def __init__(
        self, source: Source, seed: int, paper: str, forced_seed: int | None = None
    ) -> None:
        self.source = source
        self.problems = source.problems
        self.seed = seed
        self.forced_seed = forced_seed
        self.paper = paper
        self.credits: list[str] = []
        self.pictures: dict[str, Path] = {}
        self._figures: dict[type, Any] = {}

    @cached_property
    def tables(self) -> TableShelf:
        return TableShelf(self.source, self.credit)

    def figures(self, topic: type[Figures]) -> Figures:
        """A topic of a bundled game's rules, with the user's changes."""
        if topic not in self._figures:
            self._figures[topic] = read_figures(topic, self.source)
            self.credit(bundled_topic(topic).place)
        found: Figures = self._figures[topic]
        return found

    def credit(self, place: Place) -> None:
        """Names in the footer the bundled game, if any, whose data stands at `place`."""
        if is_bundled(place):
            folder = place.file.relative_to(bundled.DATA).parts[0]
            for game in bundled_files(f"{folder}/game.yaml"):
                if game.text("credit") not in self.credits:
                    self.credits.append(game.text("credit"))

    def picture(self, name: str, place: Place) -> str | None:
        """The name by which a template asks for a picture. None, reported, if it is unusable."""
        return self._file(name, place, picture_fault)

    def font(self, name: str, place: Place) -> str | None:
        return self._file(name, place, font_fault)

    def _file(self, name: str, place: Place, fault_of: Callable[[Path], str | None]) -> str | None:
        path = self.source.locate(name, place)
        if path is None:
            return None
        real = path.resolve()
        if real.is_relative_to(bundled.DATA):
            key = f"bundled:{real.relative_to(bundled.DATA).as_posix()}"
        else:
            key = real.relative_to(self.source.root).as_posix()
        if key not in self.pictures:
            if fault := fault_of(real):
                self.problems.error(place, f"{quoted(name)} {fault}")
                return None
            self.pictures[key] = real
        return key
