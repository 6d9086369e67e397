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

_DEFAULT_CLIMATE = "temperate"
_ROLL_HELP = "a table of yours, or other dice to roll on ours."
# What a `climate` key holds: a climate's name, or one for each season.
ClimateChoice = str | dict[str, str]


class ClimateModel(Model):
    id: Annotated[str, "The name that `climate` refers to."]
    about: Annotated[str, "A few words on it."] = ""
    sky: Annotated[str, f"The sky: {_ROLL_HELP}"] = ""
    temperature: Annotated[str, f"The temperature: {_ROLL_HELP}"] = ""
    wind_force: Annotated[str, f"The wind's force: {_ROLL_HELP}"] = ""
    wind_direction: Annotated[str, f"The wind's direction: {_ROLL_HELP}"] = ""
    spell: Annotated[Spell | None, "Dice for the days that weather holds."] = None
    cold: Annotated[bool | None, "It snows in every season, or in none."] = None


def _climate_nodes(context: Context) -> list[tuple[str, Node]]:
    nodes = context.source.items_under("climates", "*/climates.yaml")
    return [(node.text("id"), node) for node in nodes if isinstance(node, Mapping)]


def list_climates(context: Context) -> Listing:
    models = (read(ClimateModel, node, context.problems) for _, node in _climate_nodes(context))
    return [(it.id, it.about + (f" ({it.sky})" if it.sky else "")) for it in models if it]


class ClimateRegistry(Registry[Climate]):
    """The bundled climates and the source's own. Without a calendar, seasons are not checked."""

    def __init__(self, calendar: Calendar | None, context: Context) -> None:
        super().__init__("climate", _climate_nodes(context), self._read_climate, context.problems)
        self._calendar = calendar
        self._context = context
        self._rules = context.figures(WeatherRules)
        self._chosen: dict[str, Climates | None] = {}

    def choose(self, choice: ClimateChoice, place: Place) -> Climates | None:
        """Finds the climates that a `climate` key names, or reports a fault and returns None.

        The same choice always gives the same object.
        """
        if repr(choice) not in self._chosen or self._chosen[repr(choice)] is None:
            self._chosen[repr(choice)] = self._read_choice(choice, place)
        return self._chosen[repr(choice)]

    def _read_choice(self, choice: ClimateChoice, place: Place) -> Climates | None:
        if isinstance(choice, str):
            return Climates(default) if (default := self.find(choice, place)) else None
        known = [self.check_season(season, place) for season in choice]
        found = {season_key(season): self.find(name, place) for season, name in choice.items()}
        by_season = {season: climate for season, climate in found.items() if climate}
        default = self.find(_DEFAULT_CLIMATE, place)
        is_valid = all(known) and len(by_season) == len(found)
        return Climates(default, by_season) if default and is_valid else None

    def check_season(self, name: str, place: Place) -> bool:
        """Says whether the calendar has this season, and reports an error if it does not."""
        seasons = [season.name for season in self._calendar.seasons] if self._calendar else [name]
        if season_key(name) not in map(season_key, seasons):
            advice = suggestion(name, seasons, "give the calendar's months a `season`")
            self._problems.error(place, f"the calendar has no season {quoted(name)}; {advice}")
            return False
        return True

    def _read_climate(self, node: Node) -> Climate | None:
        model = read(ClimateModel, node, self._problems, "climates")
        if model is None:
            return None
        rolls = {aspect: roll for aspect in ASPECTS if (roll := self._read_roll(model, aspect))}
        if len(rolls) < len(ASPECTS):
            return None
        spell = (model.spell or self._rules.spell).dice
        return Climate(model.id, rolls, spell, self._rules, model.cold)

    def _read_roll(self, model: ClimateModel, aspect: str) -> WeatherRoll | None:
        text, place, tables = getattr(model, aspect), model.at(aspect), self._context.tables
        is_dice = text not in tables and looks_like_roll(text)
        table = tables.find(aspect if is_dice or not text else text, place)
        if table is None:
            return None
        if aspect.startswith("wind"):
            self._check_wind_words(table, aspect)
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

    def _check_wind_words(self, table: Table, aspect: str) -> None:
        """Warns if a row of a wind table names no known wind, since sailing speed needs one."""
        texts = (row.text for row in table.rows if not INLINE_ROLL.search(row.text))
        unknown = [text for text in texts if not self._rules.condition(aspect, text).is_known]
        if unknown:
            self._problems.warn(
                self._context.tables.place_of(table.id),
                f"the wind {quoted(unknown[0])} counts as {ASPECTS[aspect]} for sailing; "
                f"add to such rows one of: {', '.join(self._rules.sorts(aspect))}",
            )
