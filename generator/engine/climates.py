"""Climates, and the weather that they give on any day, without rolling all the days before it."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from math import comb, factorial
from typing import Literal, NamedTuple

from generator.engine.calendar import Calendar, Season
from generator.engine.dice import Dice
from generator.engine.streams import Stream
from generator.engine.tables import Result, Table
from generator.engine.weather import (
    ASPECTS,
    Condition,
    Degrees,
    OwnSky,
    Scale,
    Severity,
    Weather,
    WeatherRules,
    as_it_falls,
)
from generator.language import in_english
from generator.names import name_key

Prevailing = Literal["with", "against"]

ALL_YEAR = ""  # in place of a season's key

# A spell begins on every day whose number this divides, so that no search goes further back.
# Spells of a fixed 1 to 8, 10 or 12 days fit it exactly, and so do such rounds of skies.
_RESTART_DAYS = 840
_DRIFT_DAYS = 6  # how many days' draws a day's degrees rest on
_DRIFT_STEPS = 2**20  # the outcomes of each of those draws


def season_key(name: str) -> str:
    key = name_key(in_english(name, "season"))
    return "autumn" if key == "fall" else key


def season_text(table: Table, result: Result, season: Season | None) -> str:
    """The result's cell in the column headed by the season, or else its whole text."""
    for heading, cell in zip(table.columns, result.cells, strict=False):
        if season and season_key(heading) == season_key(season.name):
            return cell
    return result.text


@dataclass(frozen=True)
class WeatherRoll:
    """The table, and the die, on which a climate rolls one aspect of the weather."""

    table: Table
    die: Dice | None = None  # in place of the table's own

    def text(self, stream: Stream, season: Season | None, prevailing: Prevailing | None) -> str:
        """Rolls and gives the text. A prevailing wind rolls twice and keeps the higher or lower."""
        result = self.roll(stream)
        if prevailing:
            keep = max if prevailing == "with" else min
            result = keep(result, self.roll(stream), key=lambda result: result.roll)
        return season_text(self.table, result, season)

    def roll(self, stream: Stream) -> Result:
        if self.die is None:
            return self.table.roll(stream)
        return self.table.result_for(self.die.roll(stream), stream)


@dataclass(frozen=True)
class NextSky:
    """A table with a column for each of yesterday's skies. Every cell names one of its columns."""

    table: Table

    @cached_property
    def columns(self) -> dict[str, int]:
        return {name_key(heading): index for index, heading in enumerate(self.table.columns)}

    @cached_property
    def _weights(self) -> list[int]:
        weights, rolls_of = self.table.die.weights, self.table.rolls_of
        return [sum(weights[roll] for roll in rolls_of(row)) for row in self.table.rows]

    def after(self, yesterday: str, stream: Stream) -> str:
        """Rolls today's sky. After one that has no column, the first column is read."""
        column = self.columns.get(name_key(yesterday), 0)
        # With a roll for each column, runs from different skies soon meet, as `Skies` needs.
        return self.table.rows[stream.branch(column).weighted_index(self._weights)].cells[column]


@dataclass(frozen=True, eq=False)
class Climate:
    """The tables that a place's weather is rolled on. Some go by `season_key`, or `ALL_YEAR`."""

    name: str
    rolls: Mapping[str, WeatherRoll]  # by aspect
    spell: Dice
    figures: WeatherRules
    cold: bool | None = None  # None leaves it to the season
    next_skies: Mapping[str, NextSky] = field(default_factory=dict)
    degrees: Mapping[str, Dice] = field(default_factory=dict)
    scale: Scale = "celsius"
    skies: Mapping[str, OwnSky] = field(default_factory=dict)
    hidden: frozenset[str] = frozenset()  # the aspects that are not shown
    # Reading a row's words is slow beside rolling it, and a forecast rolls the same rows often.
    _conditions: dict[tuple[object, ...], Condition] = field(default_factory=dict, init=False)

    def is_cold(self, season: Season | None) -> bool:
        if self.cold is not None or season is None:
            return bool(self.cold)
        if season.cold is not None:
            return season.cold
        return season_key(season.name) in map(season_key, self.figures.cold_seasons)

    def next_sky(self, season: Season | None) -> NextSky | None:
        return self.next_skies.get(_key_in(self.next_skies, season))

    def degrees_dice(self, season: Season | None) -> Dice | None:
        return self.degrees.get(_key_in(self.degrees, season))

    def name_of(self, sky: str) -> str:
        """What the user prints in place of a table's text, if anything."""
        return self.skies.get(name_key(sky), OwnSky()).name

    def condition(self, aspect: str, text: str) -> Condition:
        if (aspect, text) not in self._conditions:
            self._conditions[aspect, text] = (
                self.figures.sky(text, self.skies)
                if aspect == "sky"
                else self.figures.condition(aspect, text)
            )
        return self._conditions[aspect, text]

    def rolled_sky(self, text: str, is_freezing: bool, force: str, has_degrees: bool) -> Condition:
        """Reads a row of a sky table, for a day with that cold and that wind."""
        key = (text, is_freezing, force, has_degrees)
        if key not in self._conditions:
            named = self.name_of(text) or text
            chosen = self.figures.chosen_sky(named, is_freezing, force)
            # A sky that the user describes, such as `Black rain`, is no ordinary rain.
            is_special = " " in chosen and name_key(chosen) in self.skies
            if has_degrees and not is_special:
                chosen = as_it_falls(chosen, is_freezing)
            self._conditions[key] = self.condition("sky", text if chosen == named else chosen)
        return self._conditions[key]

    def column_for(self, sky: str, season: Season | None) -> str | None:
        """The heading that a pinned sky continues from: its own, or the first with its name."""
        chain = self.next_sky(season)
        headings = chain.table.columns if chain else ()
        names = [*headings, *map(self.name_of, headings)]
        columns = {
            name_key(name): it for name, it in reversed([*zip(names, headings * 2, strict=True)])
        }
        # The column for rain also prints as snow.
        forms = (sky, as_it_falls(sky, False), as_it_falls(sky, True)) if sky else ()
        return next((columns[name_key(it)] for it in forms if name_key(it) in columns), None)


def _key_in(by_season: Mapping[str, object], season: Season | None) -> str:
    return (
        season_key(season.name) if season and by_season and ALL_YEAR not in by_season else ALL_YEAR
    )


@dataclass(frozen=True, eq=False)
class Climates:
    """A place's climate in each season, by `season_key`."""

    usual: Climate
    by_season: Mapping[str, Climate] = field(default_factory=dict)

    def during(self, season: Season | None) -> Climate:
        if season is None or not self.by_season:
            return self.usual
        return self.by_season.get(season_key(season.name), self.usual)


class Pinned(NamedTuple):
    """What the referee has fixed of one day's weather."""

    texts: Mapping[str, str]  # by aspect
    severity: Severity | None = None  # of its sky
    degrees: int | None = None

    def under(self, later: "Pinned") -> "Pinned":
        return Pinned(
            {**self.texts, **later.texts},
            later.severity if "sky" in later.texts else self.severity,
            self.degrees if later.degrees is None else later.degrees,
        )


Pins = Mapping[int, Pinned]  # by day number


@dataclass(frozen=True)
class Region:
    """A place with weather of its own. Its rolls go by its name, which is empty if it is alone."""

    climates: Climates
    name: str = ""


class _SpellRolls(NamedTuple):
    weather: Weather
    sky_text: str
    is_freezing: bool


class Skies:
    """One seed's weather in one region."""

    def __init__(self, seed: int, calendar: Calendar, region: Region, pins: Pins) -> None:
        self._seed = seed
        self._calendar = calendar
        self._climates = region.climates
        self._labels = ("weather", "region", name_key(region.name)) if region.name else ("weather",)
        self._pins = pins
        self._every_climate = (region.climates.usual, *region.climates.by_season.values())
        self._longest_spell = max(it.spell.highest for it in self._every_climate)
        self._next_starts: dict[int, int] = {}
        self._starts: dict[int, int] = {}
        self._rolled: dict[tuple[int, Season | None, Prevailing | None], _SpellRolls] = {}
        self._chained: dict[int, str] = {}
        self._estimate_from: tuple[int, str] | None = None
        self._drift_draws: dict[int, int] = {}

    def on(self, number: int, prevailing: Prevailing | None = None) -> Weather:
        season = self._calendar.day(number).season
        climate, pinned = self._climates.during(season), self._pins.get(number)
        weather, sky_text, is_freezing = self._spell_rolls(number, season, prevailing)
        degrees = self._degrees(number, season, climate) if climate.degrees else None
        if climate.next_sky(season):
            sky_text = self._chained_sky(number)
        if pinned and pinned.degrees is not None:
            degrees = Degrees(pinned.degrees, climate.scale)
        elif degrees and climate.skies:
            sky = climate.condition(
                "sky", pinned.texts.get("sky", sky_text) if pinned else sky_text
            )
            degrees = degrees._replace(value=degrees.value + sky.degrees)
        if climate.next_skies or degrees:
            decides = degrees is not None and climate.cold is None
            is_freezing = degrees.is_freezing if degrees and decides else is_freezing
            sky = climate.rolled_sky(sky_text, is_freezing, weather.wind_force.sort, decides)
            weather = weather._replace(sky=sky, degrees=degrees)
        if not pinned and not climate.hidden:
            return weather
        conditions = dict(zip(ASPECTS, weather[:4], strict=True))
        if pinned:
            conditions |= {it: climate.condition(it, text) for it, text in pinned.texts.items()}
            if pinned.severity:
                conditions["sky"] = conditions["sky"]._replace(severity=pinned.severity)
        conditions |= {it: Condition("", ASPECTS[it], "fair") for it in climate.hidden}
        sky, temperature, force, direction = conditions.values()
        return Weather(sky, temperature, force, direction, pinned is not None, degrees)

    def estimate_after(self, number: int, known: "Skies | None") -> None:
        """Makes chains quick for a forecast, which needs a likely sky and not the true one.

        They go on from day `number` as `known` has it, or else from any sky.
        """
        if known and self._columns:
            self._estimate_from = (number, known._chained_sky(number))
        elif self._columns:
            self._estimate_from = (number - _RESTART_DAYS, "")

    def _stream(self, *labels: str | int) -> Stream:
        return Stream(self._seed, *self._labels, *labels)

    def spell_start(self, number: int) -> int:
        """The first day of the spell that holds day `number`."""
        if number not in self._starts:
            known = self._starts.get(number - 1)
            start = self._some_start_by(number) if known is None else known
            while self._next_start(start) <= number:
                start = self._next_start(start)
            self._starts[number] = start
        return self._starts[number]

    def _some_start_by(self, number: int) -> int:
        """A day, no later than `number`, on which a spell is sure to begin.

        A spell begins somewhere in any stretch as long as the longest. So follow the spells from
        each day of such a stretch: once all these runs have met, the true one is among them.
        """
        restart, back = number - number % _RESTART_DAYS, 3 * self._longest_spell
        while number - back > restart:
            runs = set(range(number - back, number - back + self._longest_spell))
            while len(runs) > 1 and min(runs) < number:
                earliest = min(runs)
                runs = runs - {earliest} | {self._next_start(earliest)}
            if max(runs) <= number and len(runs) == 1:
                return runs.pop()
            back *= 2
        return restart

    def _next_start(self, start: int) -> int:
        """The day on which the next spell begins, after one that begins on `start`."""
        if start not in self._next_starts:
            climate = self._climates.during(self._calendar.day(start).season)
            days = climate.spell.roll(self._stream("spell", start))
            self._next_starts[start] = start + min(days, _RESTART_DAYS - start % _RESTART_DAYS)
        return self._next_starts[start]

    def _spell_rolls(
        self, number: int, season: Season | None, prevailing: Prevailing | None
    ) -> _SpellRolls:
        """Rolls the weather of the spell that holds day `number`.

        A spell that runs into a new season reads the same dice on that season's tables.
        """
        start = self.spell_start(number)
        if known := self._rolled.get((start, season, prevailing)):
            return known
        climate = self._climates.during(season)

        def text(aspect: str, prevailing: Prevailing | None = None) -> str:
            return climate.rolls[aspect].text(self._stream(aspect, start), season, prevailing)

        temperature = climate.condition("temperature", text("temperature"))
        force = climate.condition("wind_force", text("wind_force"))
        direction = climate.condition("wind_direction", text("wind_direction", prevailing))
        is_freezing = climate.is_cold(season) and temperature.sort != "warmer"
        if climate.cold is None and (stated := Degrees.stated_in(temperature.text)):
            is_freezing = stated.is_freezing
        sky_text = text("sky")
        sky = climate.rolled_sky(sky_text, is_freezing, force.sort, has_degrees=False)
        weather = Weather(sky, temperature, force, direction)
        rolls = self._rolled[start, season, prevailing] = _SpellRolls(
            weather, sky_text, is_freezing
        )
        return rolls

    @cached_property
    def _columns(self) -> set[str]:
        chains = (chain for it in self._every_climate for chain in it.next_skies.values())
        return {heading for chain in chains for heading in chain.table.columns}

    def _chained_sky(self, number: int) -> str:
        """The sky that day `number` reaches by way of the days before it.

        It is that of a run from the first column, begun a whole restart before the last restart.
        Runs from different skies meet long before that, so no break shows between two restarts.
        """
        if number not in self._chained:
            yesterday = self._chained.get(number - 1) if number % _RESTART_DAYS else None
            self._chained[number] = (
                self._sky_from_afar(number) if yesterday is None else self._step(yesterday, number)
            )
        return self._chained[number]

    def _sky_from_afar(self, number: int) -> str:
        """Follows runs from every sky, from further and further back, until they all meet."""
        if self._estimate_from:
            begin, sky = self._estimate_from
            for day in range(max(begin, number - 3 * len(self._columns)) + 1, number + 1):
                sky = self._step(sky, day)
            return sky
        first = number - number % _RESTART_DAYS - _RESTART_DAYS
        back = 4 * len(self._columns)
        while True:
            begin = max(number - back, first)
            runs = self._columns if begin > first else {""}
            for day in range(begin + 1, number + 1):
                runs = {self._step(sky, day) for sky in runs}
            if len(runs) == 1:
                return next(iter(runs))
            back *= 4

    def _step(self, yesterday: str, number: int) -> str:
        season = self._calendar.day(number).season
        climate, pinned = self._climates.during(season), self._pins.get(number)
        if pinned and (column := climate.column_for(pinned.texts.get("sky", ""), season)):
            return column
        if chain := climate.next_sky(season):
            return chain.after(yesterday, self._stream("next sky", number))
        return self._spell_rolls(number, season, None).sky_text

    def _degrees(self, number: int, season: Season | None, climate: Climate) -> Degrees | None:
        """Gives a result of the season's dice that is near yesterday's, and as likely as a roll.

        Neighbouring days share all but one of their draws. The chance of a lower sum of draws is
        spread evenly from 0 to 1, and picks the result that lies that far through the dice's odds.
        """
        dice = climate.degrees_dice(season)
        if dice is None:
            return None
        for day in range(number - _DRIFT_DAYS + 1, number + 1):
            if day not in self._drift_draws:
                self._drift_draws[day] = self._stream("degrees", day).below(_DRIFT_STEPS)
        total = sum(self._drift_draws[number - back] for back in range(_DRIFT_DAYS))
        lower = sum(  # the Irwin–Hall distribution, in whole numbers
            (-1) ** count * comb(_DRIFT_DAYS, count) * (total - count * _DRIFT_STEPS) ** _DRIFT_DAYS
            for count in range(total // _DRIFT_STEPS + 1)
        )
        ways = list(accumulate(dice.weights.values()))
        way = lower * ways[-1] // (factorial(_DRIFT_DAYS) * _DRIFT_STEPS**_DRIFT_DAYS)
        return Degrees(list(dice.weights)[bisect_right(ways, way)], climate.scale)
