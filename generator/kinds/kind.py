"""What a kind declares, and what it can look up while it turns its model into data."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from generator.document import Document, icons_data
from generator.engine.streams import Seed
from generator.engine.tables import LinkedText
from generator.games.figures import Figures
from generator.games.registry import DEFAULT_WARGAME, table_changes
from generator.names import name_key, quoted
from generator.plain_data import Data
from generator.problems import Place, SourceError
from generator.render.pages import Pages
from generator.sources.reader import read
from generator.sources.source import Source
from generator.tables.registry import TableRegistry
from generator.tables.texts import TextRolls

if TYPE_CHECKING:
    from generator.units.registry import UnitRegistry

Other = TypeVar("Other", bound=Document)

_WARGAME_KINDS = {"cards", "roster", "battlefield"}  # these play the default wargame unless told

GameName = Annotated[
    str, f"The game's id, or none; if left out, a used file's game or {DEFAULT_WARGAME}."
]


@dataclass(frozen=True)
class Copies:
    """A document's data. `players` is given only when there are secrets, and lacks them.

    It is empty if nothing is left for the players.
    """

    referee: Data = field(default_factory=dict)
    players: Data | None = None


class Context:
    """One source's tables, units and figures, with the seed, paper and theme that are in force.

    `seed` is the one that the source states. `forced_seed` is from the command line or the preview,
    and beats it and those of any other files. `seeds` holds the seed of each of those files.
    """

    def __init__(
        self,
        source: Source,
        seed: int = 1,
        paper: str = "a4",
        forced_seed: int | None = None,
        theme: str = "classic",
    ) -> None:
        self.source = source
        self.problems = source.problems
        self.seed = Seed(seed, forced_seed)
        self.seeds: dict[Path, Seed] = {
            file.place.file.resolve(): self.seed for file in source.files[:1]
        }
        self._forced_seed = forced_seed
        self.paper, self.theme = paper, theme
        self.figures = Figures(source)

    def read_other(
        self, name: str, place: Place, kind: str, model: type[Other], advice: str = ""
    ) -> "tuple[Other, Context] | None":
        """Opens another source, whose rolls from its own seed this one prints.

        It gives that source's model and context, or reports a fault and gives None.
        """
        path = self.source.locate(name, place)
        if path is None:
            return None
        try:
            source = Source(path, self.source.root, self.problems)
        except SourceError as error:
            self.problems.extend(error.problems)
            return None
        self.source.paths |= source.paths
        source.paths, source.pictures = self.source.paths, self.source.pictures
        if name_key(source.files[0].text("kind")) != kind:
            advice = f"name a file of `kind: {kind}`{advice}"
            self.problems.error(place, f"{quoted(name)} is not a {kind} source; {advice}")
            return None
        found = read(model, source.files[0], self.problems)
        assert found is not None  # only `kind` is required
        other = Context(source, found.seed, self.paper, self._forced_seed)
        other.seed, other.seeds = self.seeds.setdefault(path.resolve(), other.seed), self.seeds
        return found, other

    @cached_property
    def tables(self) -> TableRegistry:
        return TableRegistry(self.source, table_changes(self.source), self.units_if_any)

    @cached_property
    def icons(self) -> Data | None:
        return icons_data(self.source)

    def text_rolls(self, subject: str = "") -> TextRolls:
        """Starts rolling the texts about one subject, such as a unit."""
        return TextRolls(self.source, self.tables, self.seed, subject)

    def units_if_any(self) -> "UnitRegistry | None":
        has_any = any(file.get("units") or file.get("game") for file in self.source.files)
        with suppress(SourceError):  # a file used only for its tables may name any game
            return self.units if has_any else None
        return None

    @cached_property
    def units(self) -> "UnitRegistry":
        """The units of the source's game. Raises SourceError if that game is unusable."""
        from generator.units.games import units_of_game
        from generator.units.registry import NO_GAME

        kinds = {name_key(file.text("kind")) for file in self.source.files}
        default = DEFAULT_WARGAME if not kinds or kinds & _WARGAME_KINDS else NO_GAME
        return units_of_game(self.source, default, self._link)

    def _link(self, text: str, place: Place, lenient: bool) -> LinkedText:
        """Few decks have a table to read, so the tables are not loaded until one is."""
        return self.tables.link(text, place, lenient)


@dataclass(frozen=True)
class Kind:
    """The one descriptor of a kind. Its template is `templates/NAME.html`."""

    summary: str  # a few words, for `dicepress list` and `dicepress new`
    model: type[Document]
    # Takes the model. It reports what is wrong into the context's `problems`.
    compose: Callable[[Any, Context], Copies]
    pages: type[Pages] = Pages  # a subclass, if the kind splits or imposes its pages
    # The measuring that its templates call, as `dicepress.KIND.NAME(...)`. Users copy templates,
    # so a helper's name, arguments and results stay as they are once released.
    helpers: dict[str, Callable[..., object]] = field(default_factory=dict)
    # Takes the model of a sound source. It gives the top-level keys that state what was rolled,
    # with None for each key that then has no more to do.
    freeze: Callable[[Any, Context], dict[str, Any]] | None = None
