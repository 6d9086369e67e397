"""Weather: what a table's words mean, the climates that roll them, and any day's result."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from generator.engine.calendar import Calendar, Season
from generator.engine.dice import Dice
from generator.engine.streams import Stream
from generator.engine.tables import Result, Table
from generator.names import name_key

Severity = Literal["fair", "harsh", "extreme"]
Prevailing = Literal["with", "against"]

SEVERITIES: tuple[Severity, ...] = get_args(Severity)
LONGEST_SPELL = 30
# The four rolls of a spell, each with what it counts as when its words are not known.
ASPECTS = {"sky": "", "temperature": "normal", "wind_force": "average", "wind_direction": "side"}

_CHOICE = re.compile(r"(\w+(?: \w+)?) or (\w+(?: \w+)?)")
_NEGATED = re.compile(r" (?:no|not|without) \w+")  # as in `no rain`
_WORD = re.compile(r"[^\W_]+")
# A spell begins on every day whose number this divides, so that no search goes further back.
# Spells of a fixed 1 to 8, 10 or 12 days fit it exactly.
_RESTART_DAYS = 840


@dataclass(frozen=True)
class Spell:
    """Dice for the length of a spell: the days for which the weather stays the same."""

    dice: Dice

    @staticmethod
    def parse(text: str) -> "Spell":
        dice = Dice.parse(text)
        if dice.lowest < 1 or dice.highest > LONGEST_SPELL or len(str(dice)) > 20:
            raise ValueError(f"weather holds for 1 to {LONGEST_SPELL} days; write it like d4")
        return Spell(dice)

    def __str__(self) -> str:
        return str(self.dice)


@dataclass(frozen=True)
class Sort:
    """One sort of sky, temperature or wind that the rules know, such as rain."""

    severity: Annotated[Severity, "Our default. How it bears on travel."] = "fair"
    words: Annotated[tuple[str, ...], "Our default. Other words for it in a table."] = ()


class Condition(NamedTuple):
    """A table's words, and which of the rules' sorts they count as."""

    text: str
    sort: str
    severity: Severity
    is_known: bool = True


@dataclass(frozen=True)
class WeatherRules:
    """What the words in a weather table mean."""

    TOPIC: ClassVar[str] = "weather"

    spell: Annotated[Spell, "Our default. The days for which sky, temperature and wind hold."]
    skies: Annotated[dict[str, Sort], "The sorts of sky."]
    temperatures: Annotated[dict[str, Sort], "The sorts of temperature."]
    forces: Annotated[dict[str, Sort], "The forces of wind."]
    directions: Annotated[dict[str, Sort], "The directions of wind."]
    cold_seasons: Annotated[tuple[str, ...], "Our default. The seasons that are cold."]
    cold_skies: Annotated[
        tuple[str, ...], "Our default. What falls in a cold season, unless it is warmer than usual."
    ]
    fog_winds: Annotated[tuple[str, ...], "Our default. The winds in which fog replaces drizzle."]

    def sorts(self, aspect: str) -> dict[str, Sort]:
        each = (self.skies, self.temperatures, self.forces, self.directions)
        return dict(zip(ASPECTS, each, strict=True))[aspect]

    def condition(self, aspect: str, text: str) -> Condition:
        """Finds the sort and the severity that a table's `text` stands for.

        A severity named in `text`, as in `ash fall (harsh)`, beats that of its sort.
        """
        words = _NEGATED.sub("", _padded_words(text))
        found = [
            (name, sort.severity)
            for name, sort in self.sorts(aspect).items()
            if any(_padded_words(word) in words for word in (name, *sort.words))
        ]
        name, severity = found[-1] if found else (ASPECTS[aspect], SEVERITIES[0])
        stated = [severity for severity in SEVERITIES if _padded_words(severity) in words]
        if name_key(text) in (name_key(name), f"{name}-than-usual"):
            text = name
        return Condition(text, name, stated[-1] if stated else severity, bool(found))

    def sky(self, text: str, is_freezing: bool, force: str) -> Condition:
        """Reads a row of a sky table, choosing one side of a row such as `rain or snow`."""
        if choice := _CHOICE.fullmatch(text):
            first, second = (self.condition("sky", words) for words in choice.groups())
            if second.sort in self.cold_skies:
                return second if is_freezing else first
            if second.sort == "fog":
                return second if force in self.fog_winds else first
        return self.condition("sky", text)


def _padded_words(text: str) -> str:
    """The words of `text` with a space on both sides of each, so that `in` finds whole words."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def season_key(name: str) -> str:
    return "autumn" if name_key(name) == "fall" else name_key(name)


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


@dataclass(frozen=True, eq=False)
class Climate:
    """The tables that a place's weather is rolled on."""

    name: str
    rolls: Mapping[str, WeatherRoll]  # by aspect
    spell: Dice
    figures: WeatherRules
    cold: bool | None = None  # None leaves it to the season
    # Reading a row's words is slow beside rolling it, and a forecast rolls the same rows often.
    _conditions: dict[tuple[str, str, bool, str], Condition] = field(
        default_factory=dict, init=False
    )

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
        if key not in self._conditions:
            self._conditions[key] = (
                self.figures.sky(text, is_freezing, force)
                if aspect == "sky"
                else self.figures.condition(aspect, text)
            )
        return self._conditions[key]


@dataclass(frozen=True, eq=False)
class Climates:
    """A place's climate in each season, by `season_key`."""

    usual: Climate
    by_season: Mapping[str, Climate] = field(default_factory=dict)

    def during(self, season: Season | None) -> Climate:
        if season is None or not self.by_season:
            return self.usual
        return self.by_season.get(season_key(season.name), self.usual)


class Weather(NamedTuple):
    sky: Condition
    temperature: Condition
    wind_force: Condition
    wind_direction: Condition
    is_pinned: bool = False

    @property
    def worst(self) -> Condition:
        """The condition that decides the severity: the sky, unless another is worse."""
        return max(self[:4], key=lambda condition: SEVERITIES.index(condition.severity))

    @property
    def severity(self) -> Severity:
        return self.worst.severity


# What the referee has fixed: by day number, then by aspect.
Pins = Mapping[int, Mapping[str, Condition]]


class Skies:
    """One seed's weather in one place. It finds any day's without rolling all the days before."""

    def __init__(self, seed: int, calendar: Calendar, climates: Climates, pins: Pins) -> None:
        self._seed = seed
        self._calendar = calendar
        self._climates = climates
        self._pins = pins
        self._longest_spell = max(
            it.spell.highest for it in (climates.usual, *climates.by_season.values())
        )
        self._next_starts: dict[int, int] = {}
        self._starts: dict[int, int] = {}
        self._rolled: dict[tuple[int, Season | None, Prevailing | None], Weather] = {}

    def on(self, number: int, prevailing: Prevailing | None = None) -> Weather:
        key = (self.spell_start(number), self._calendar.day(number).season, prevailing)
        if key not in self._rolled:
            self._rolled[key] = self._roll(*key)
        if pinned := self._pins.get(number):
            return self._rolled[key]._replace(**pinned, is_pinned=True)
        return self._rolled[key]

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
            days = climate.spell.roll(Stream(self._seed, "weather", "spell", start))
            self._next_starts[start] = start + min(days, _RESTART_DAYS - start % _RESTART_DAYS)
        return self._next_starts[start]

    def _roll(self, start: int, season: Season | None, prevailing: Prevailing | None) -> Weather:
        """Rolls the weather of the spell that begins on `start`.

        A spell that runs into a new season reads the same dice on that season's tables.
        """
        climate = self._climates.during(season)

        def text(aspect: str, prevailing: Prevailing | None = None) -> str:
            stream = Stream(self._seed, "weather", aspect, start)
            return climate.rolls[aspect].text(stream, season, prevailing)

        temperature = climate.condition("temperature", text("temperature"))
        force = climate.condition("wind_force", text("wind_force"))
        is_freezing = climate.is_cold(season) and temperature.sort != "warmer"
        sky = climate.condition("sky", text("sky"), is_freezing, force.sort)
        direction = climate.condition("wind_direction", text("wind_direction", prevailing))
        return Weather(sky, temperature, force, direction)
