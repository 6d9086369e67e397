"""Finds climates by name, and gives each season its own."""

from typing import Annotated

from generator.engine.calendar import Calendar
from generator.engine.dice import Dice, looks_like_roll
from generator.engine.tables import INLINE_ROLL, Table, spans_of
from generator.games.itdr.weather import (
    ASPECTS,
    Climate,
    Climates,
    Spell,
    WeatherRoll,
    WeatherRules,
    season_key,
)
from generator.kinds.kind import Context
from generator.names import quoted, suggestion
from generator.plain_data import Listing
from generator.problems import Place
from generator.sources.files import is_bundled
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node
from generator.sources.reader import read
from generator.sources.registry import Registry

_USUAL = "temperate"
_ROLL = "a table of yours, or other dice to roll on ours."
# What a `climate` key holds.
ClimateChoice = str | dict[str, str]


class ClimateModel(Model):
    id: Annotated[str, "The name that `climate` refers to."]
    about: Annotated[str, "A few words on it."] = ""
    sky: Annotated[str, f"The sky: {_ROLL}"] = ""
    temperature: Annotated[str, f"The temperature: {_ROLL}"] = ""
    wind_force: Annotated[str, f"The wind's force: {_ROLL}"] = ""
    wind_direction: Annotated[str, f"The wind's direction: {_ROLL}"] = ""
    spell: Annotated[Spell | None, "Dice for the days that weather holds."] = None
    cold: Annotated[bool | None, "It snows in every season, or in none."] = None


def _definitions(context: Context) -> list[tuple[str, Node]]:
    nodes = context.source.items_under("climates", "*/climates.yaml")
    return [(node.text("id"), node) for node in nodes if isinstance(node, Mapping)]


def list_climates(context: Context) -> Listing:
    models = (read(ClimateModel, node, context.problems) for _, node in _definitions(context))
    return [(it.id, it.about + (f" ({it.sky})" if it.sky else "")) for it in models if it]


class ClimateRegistry(Registry[Climate]):
    def __init__(self, calendar: Calendar | None, context: Context) -> None:
        """Without a calendar, the names of seasons go unchecked."""
        super().__init__("climate", _definitions(context), self._climate, context.problems)
        self._calendar = calendar
        self._context = context
        self._figures = context.figures(WeatherRules)
        self._chosen: dict[str, Climates | None] = {}

    def choose(self, choice: ClimateChoice, place: Place) -> Climates | None:
        """None, reported, if any part is faulty. One choice always gives the same object."""
        if repr(choice) not in self._chosen or self._chosen[repr(choice)] is None:
            self._chosen[repr(choice)] = self._climates(choice, place)
        return self._chosen[repr(choice)]

    def _climates(self, choice: ClimateChoice, place: Place) -> Climates | None:
        if isinstance(choice, str):
            return Climates(usual) if (usual := self.find(choice, place)) else None
        known = [self.is_season(season, place) for season in choice]
        found = {season_key(season): self.find(name, place) for season, name in choice.items()}
        by_season = {season: climate for season, climate in found.items() if climate}
        usual = self.find(_USUAL, place)
        is_whole = all(known) and len(by_season) == len(found)
        return Climates(usual, by_season) if usual and is_whole else None

    def is_season(self, name: str, place: Place) -> bool:
        """Reports a name that is none."""
        seasons = [season.name for season in self._calendar.seasons] if self._calendar else [name]
        if season_key(name) not in map(season_key, seasons):
            advice = suggestion(name, seasons, "give the calendar's months a `season`")
            self._problems.error(place, f"the calendar has no season {quoted(name)}; {advice}")
            return False
        return True

    def _climate(self, node: Node) -> Climate | None:
        model = read(ClimateModel, node, self._problems, "climates")
        if model is None:
            return None
        rolls = {aspect: roll for aspect in ASPECTS if (roll := self._roll(model, aspect))}
        if len(rolls) < len(ASPECTS):
            return None
        spell = (model.spell or self._figures.spell).dice
        return Climate(model.id, rolls, spell, self._figures, model.cold)

    def _roll(self, model: ClimateModel, aspect: str) -> WeatherRoll | None:
        text, place, tables = getattr(model, aspect), model.at(aspect), self._context.tables
        is_dice = text not in tables and looks_like_roll(text)
        table = tables.find(aspect if is_dice or not text else text, place)
        if table is None:
            return None
        if aspect.startswith("wind"):
            self._check_words(table, aspect)
        try:
            die = Dice.parse(text) if is_dice else None
            missed = [roll for roll in die.weights if not table.rows_for(roll)] if die else []
        except ValueError as error:
            self._problems.error(place, f"{aspect}: {error}")
            return None
        if missed:
            self._problems.error(
                tables.place_of(aspect) if is_bundled(place) else place,
                f"the climate {quoted(model.id)} rolls {die} on the table {quoted(table.id)}, "
                f"which has no row for {spans_of(missed)[0]}; change the dice, or the rows",
            )
        return None if missed else WeatherRoll(table, die)

    def _check_words(self, table: Table, aspect: str) -> None:
        """Sailing needs to know what a wind counts as."""
        texts = (row.text for row in table.rows if not INLINE_ROLL.search(row.text))
        unknown = [text for text in texts if not self._figures.condition(aspect, text).is_known]
        if unknown:
            self._problems.warn(
                self._context.tables.place_of(table.id),
                f"the wind {quoted(unknown[0])} counts as {ASPECTS[aspect]} for sailing; "
                f"add to such rows one of: {', '.join(self._figures.sorts(aspect))}",
            )
