"""Finds climates by name, checks their tables, and gives each season its own."""

from collections.abc import Container
from contextlib import nullcontext
from typing import TypeVar, get_args

from generator.document import icon_data
from generator.engine.calendar import Calendar
from generator.engine.climates import (
    ALL_YEAR,
    Climate,
    Climates,
    NextSky,
    WeatherRoll,
    season_key,
)
from generator.engine.dice import Dice, looks_like_roll
from generator.engine.numbers import listed
from generator.engine.tables import spans_of
from generator.engine.weather import ASPECTS, SEVERITIES, OwnSky, Scale, WeatherRules
from generator.games.figures import read_figures
from generator.kinds.kind import Context
from generator.kinds.weather.model import ClimateChoice, ClimateModel, SkyModel
from generator.kinds.weather.table_checks import warn_of_misread_rows
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Listing
from generator.problems import Place
from generator.sources.files import is_bundled
from generator.sources.nodes import Mapping, Node, Scalar
from generator.sources.reader import read
from generator.sources.registry import Registry
from generator.tables.data import inline_roll_text

Value = TypeVar("Value")

_DEFAULT_CLIMATE = "temperate"
_MOST_SKIES = 300
_MOST_DEGREES = 999


def _climate_nodes(context: Context) -> list[tuple[str, Node]]:
    nodes = context.source.items_under("climates", "*/climates.yaml")
    return [(node.text("id"), node) for node in nodes if isinstance(node, Mapping)]


def list_climates(context: Context) -> Listing:
    models = (read(ClimateModel, node, context.problems) for _, node in _climate_nodes(context))
    return [(it.id, it.about + (f" ({it.sky})" if it.sky else "")) for it in models if it]


class ClimateRegistry(Registry[Climate]):
    """The bundled climates and the source's own. Without a calendar, seasons are not checked.

    `shown` is what the source chose to show, if it did choose.
    """

    def __init__(
        self, calendar: Calendar | None, context: Context, shown: frozenset[str] | None = None
    ) -> None:
        super().__init__("climate", _climate_nodes(context), self._read_climate, context.problems)
        self.rules = read_figures(WeatherRules, context.source)
        self._calendar = calendar
        self._context = context
        self._shown = shown
        self._chosen: dict[str, Climates | None] = {}
        self._skies: dict[str, OwnSky] = {}
        for file in reversed(context.source.files):
            if (node := file.get("skies")) and isinstance(node, Mapping):
                models = read(dict[str, SkyModel], node, context.problems, "skies")
                self._skies |= self._own_skies(models, node.place)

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
        has_every_season = self._calendar and not self._seasons_not_in(by_season)
        default = next(iter(by_season.values()), None) if has_every_season else None
        default = default or self.find(_DEFAULT_CLIMATE, place)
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

    def _seasons_not_in(self, keys: Container[str]) -> list[str]:
        seasons = self._calendar.seasons if self._calendar else ()
        return list(dict.fromkeys(it.name for it in seasons if season_key(it.name) not in keys))

    def _by_season(
        self, model: ClimateModel, key: str, value: Value | dict[str, Value]
    ) -> dict[str, Value]:
        """Reads one value for the whole year, or one for every season."""
        if not isinstance(value, dict):
            return {ALL_YEAR: value}
        found = {season_key(season): item for season, item in value.items()}
        known = [self.check_season(season, model.at(key)) for season in value]
        stated = model.node.get(key)
        is_whole = isinstance(stated, Mapping) and len(stated.entries) == len(value)
        if is_whole and all(known) and (missing := self._seasons_not_in(found)):
            message = f"{key} has nothing for {listed(missing)}; give it every season"
            self._problems.error(model.at(key), message)
        return found

    def _read_climate(self, node: Node) -> Climate | None:
        model = read(ClimateModel, node, self._problems, "climates")
        if model is None:
            return None
        errors = self._problems.error_count
        if model.sky and model.next_sky:
            self._problems.error(model.at("sky"), "give either `sky` or `next_sky`, not both")
        hidden = self._hidden_aspects(model)
        rolls = {}
        for aspect in ASPECTS:
            is_idle = aspect in hidden or (aspect == "sky" and model.next_sky)
            with self._context.source.uncredited() if is_idle else nullcontext():
                if roll := self._read_roll(model, aspect):
                    rolls[aspect] = roll
                    # A table is credited only when first found, which may have been idly.
                    self._context.source.credit(self._context.tables.place_of(roll.table.id))
        names = self._by_season(model, "next_sky", model.next_sky) if model.next_sky else {}
        chains = {key: self._next_sky(name, model.at("next_sky")) for key, name in names.items()}
        degrees = self._degrees(model)
        if len(rolls) < len(ASPECTS) or self._problems.error_count > errors:
            return None
        climate = Climate(
            model.id,
            rolls,
            (model.spell or self.rules.spell).dice,
            self.rules,
            model.cold,
            {key: chain for key, chain in chains.items() if chain},
            degrees,
            self._scale(model),
            self._skies | self._own_skies(model.skies, model.at("skies")),
            hidden,
        )
        has_sails = self._shown is None or "sails" in self._shown
        warn_of_misread_rows(climate, has_sails, self._calendar, self._context)
        return climate

    def _hidden_aspects(self, model: ClimateModel) -> frozenset[str]:
        if self._shown is not None:
            return frozenset(ASPECTS) - self._shown
        # A second roll for the temperature would only contradict the degrees.
        return frozenset({"temperature"} if model.degrees and not model.temperature else ())

    def _read_roll(self, model: ClimateModel, aspect: str) -> WeatherRoll | None:
        text, place, tables = getattr(model, aspect), model.at(aspect), self._context.tables
        is_dice = text not in tables and looks_like_roll(text)
        table = tables.find(aspect if is_dice or not text else text, place)
        if table is None:
            return None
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

    def _next_sky(self, name: str, place: Place) -> NextSky | None:
        table = self._context.tables.find(name, place)
        if table is None:
            return None
        chain, place = NextSky(table), self._context.tables.place_of(table.id)
        cells = (cell for row in table.rows for cell in row.cells)
        if not 0 < len(chain.columns) == len(table.columns):
            self._problems.error(
                place,
                "a table for next_sky needs `columns`, one for each of "
                "yesterday's skies, and no two with the same name",
            )
        elif (
            stray := next((it for it in cells if name_key(it) not in chain.columns), None)
        ) is not None:
            advice = suggestion(stray, table.columns, "add that column")
            self._problems.error(
                self._context.source.place_of(stray, place),
                f"the table {quoted(table.id)} has no column for the day after {quoted(stray)}; "
                f"{advice}",
            )
        return chain

    def _degrees(self, model: ClimateModel) -> dict[str, Dice]:
        found: dict[str, Dice] = (
            {**self._by_season(model, "degrees", model.degrees)} if model.degrees else {}
        )
        for dice in found.values():
            try:
                if max(map(abs, dice.weights)) > _MOST_DEGREES:
                    raise ValueError(f"{dice} goes beyond {_MOST_DEGREES}; use smaller dice")
            except ValueError as error:
                self._problems.error(model.at("degrees"), f"degrees: {error}")
        return found

    def _scale(self, model: ClimateModel) -> Scale:
        """Gives `scale`, or else the one that the degrees are written with, as in `60-85°F`."""
        node = model.node.get("degrees")
        values = [it.value for it in node.entries] if isinstance(node, Mapping) else [node]
        text = " ".join(value.text for value in values if isinstance(value, Scalar))
        scales: list[Scale] = [it for it in get_args(Scale) if it[0].upper() in text]
        if len({*scales, *[model.scale] * model.states("scale")}) > 1:
            self._problems.error(model.at("degrees"), "give all the degrees in one `scale`")
        return next(iter(scales), model.scale)

    def _own_skies(self, models: dict[str, SkyModel] | None, place: Place) -> dict[str, OwnSky]:
        if len(models or ()) > _MOST_SKIES:
            self._problems.error(place, f"skies takes {_MOST_SKIES} at most")
            return {}
        found = {}
        for text, model in (models or {}).items():
            if name_key(model.name) in SEVERITIES[1:]:
                advice = f"write it like {text}: {{severity: {model.name}}}"
                self._problems.error(model.at(), f"a lone word is the name to print; {advice}")
            # One line of the key serves many days, so its dice are left to be rolled.
            effect = self._context.tables.link(model.effect, model.at("effect"), lenient=True)
            found[name_key(text)] = OwnSky(
                text,
                model.name,
                model.severity,
                self._icon(model),
                effect.replaced(inline_roll_text),
                model.degrees,
            )
        return found

    def _icon(self, model: SkyModel) -> str:
        """Gives a bundled icon's name, or a picture's, which has an ending."""
        if not model.icon:
            return ""
        icon = icon_data(model.icon, model.at("icon"), self._context.source)
        return icon["picture"] or icon["icon"] or ""
