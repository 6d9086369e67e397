"""The tables that a place's weather is rolled on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from generator.names import name_key
from generator.rules.calendars.calendar import Season
from generator.rules.dice import Dice
from generator.rules.rpg.weather import Condition, Figures
from generator.rules.streams import Stream
from generator.rules.tables import Result, Table

Prevailing = Literal["with", "against"]


def season_key(name: str) -> str:
    return "autumn" if name_key(name) == "fall" else name_key(name)


def season_text(table: Table, result: Result, season: Season | None) -> str:
    """The column headed by the season, if the table has one."""
    for heading, cell in zip(table.columns, result.cells, strict=False):
        if season and season_key(heading) == season_key(season.name):
            return cell
    return result.text


@dataclass(frozen=True)
class WeatherRoll:
    table: Table
    die: Dice | None = None  # in place of the table's own

    def text(self, stream: Stream, season: Season | None, prevailing: Prevailing | None) -> str:
        """A prevailing wind adds a second roll to the plain one."""
        result = self.roll(stream)
        if prevailing:
            keep = max if prevailing == "with" else min
            result = keep(result, self.roll(stream), key=lambda result: result.roll)
        return season_text(self.table, result, season)

    def roll(self, stream: Stream) -> Result:
        if self.die is None:
            return self.table.roll(stream)
        return self.table.result_for(self.die.roll(stream), stream)


@dataclass(frozen=True, eq=False)
class Climate:
    name: str
    rolls: Mapping[str, WeatherRoll]  # by aspect
    spell: Dice
    figures: Figures
    cold: bool | None = None  # None leaves it to the season
    # Reading a row's words is slow beside rolling it, and a forecast rolls the same rows often.
    _read: dict[tuple[str, str, bool, str], Condition] = field(default_factory=dict, init=False)

    def is_cold(self, season: Season | None) -> bool:
        if self.cold is not None or season is None:
            return bool(self.cold)
        if season.cold is not None:
            return season.cold
        return name_key(season.name) in map(name_key, self.figures.cold_seasons)

    def condition(
        self, aspect: str, text: str, is_freezing: bool = False, force: str = ""
    ) -> Condition:
        key = (aspect, text, is_freezing, force)
        if key not in self._read:
            self._read[key] = (
                self.figures.sky(text, is_freezing, force)
                if aspect == "sky"
                else self.figures.condition(aspect, text)
            )
        return self._read[key]


@dataclass(frozen=True, eq=False)
class Climates:
    """A place's climate in each season, by `season_key`."""

    usual: Climate
    by_season: Mapping[str, Climate] = field(default_factory=dict)

    def during(self, season: Season | None) -> Climate:
        if season is None or not self.by_season:
            return self.usual
        return self.by_season.get(season_key(season.name), self.usual)
