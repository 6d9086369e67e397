"""The weather on any day, found without rolling the days before it."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.rules.calendars.calendar import Calendar, Season
from generator.rules.rpg.climate import Climates
from generator.rules.rpg.climate import Prevailing as Prevailing
from generator.rules.rpg.weather import SEVERITIES, Condition, Severity
from generator.rules.streams import Stream

# A spell begins on every day whose number this divides, so that no search goes further back.
# Spells of a fixed 1 to 8, 10 or 12 days fit it exactly.
_FRESH_START = 840


class Weather(NamedTuple):
    sky: Condition
    temperature: Condition
    wind_force: Condition
    wind_direction: Condition
    is_pinned: bool = False

    @property
    def worst(self) -> Condition:
        """What decides the severity: the sky, unless something else is worse."""
        return max(self[:4], key=lambda condition: SEVERITIES.index(condition.severity))

    @property
    def severity(self) -> Severity:
        return self.worst.severity


# What the referee has fixed: by day number, then by aspect.
Pins = Mapping[int, Mapping[str, Condition]]


class Skies:
    """One seed's weather in one place. It is cheap to make, and rolls only what is asked for."""

    def __init__(self, seed: int, calendar: Calendar, climates: Climates, pins: Pins) -> None:
        self._seed = seed
        self._calendar = calendar
        self._climates = climates
        self._pins = pins
        self._longest = max(
            it.spell.highest for it in (climates.usual, *climates.by_season.values())
        )
        self._ends: dict[int, int] = {}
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
            while self._end(start) <= number:
                start = self._end(start)
            self._starts[number] = start
        return self._starts[number]

    def _some_start_by(self, number: int) -> int:
        """A day, no later than `number`, on which a spell is sure to begin.

        A spell begins somewhere in any stretch as long as the longest. So follow the spells from
        each day of such a stretch: once all these runs have met, the true one is among them.
        """
        fresh_start, back = number - number % _FRESH_START, 3 * self._longest
        while number - back > fresh_start:
            runs = set(range(number - back, number - back + self._longest))
            while len(runs) > 1 and min(runs) < number:
                earliest = min(runs)
                runs = runs - {earliest} | {self._end(earliest)}
            if max(runs) <= number and len(runs) == 1:
                return runs.pop()
            back *= 2
        return fresh_start

    def _end(self, start: int) -> int:
        """The day after a spell that begins on `start`."""
        if start not in self._ends:
            climate = self._climates.during(self._calendar.day(start).season)
            days = climate.spell.roll(Stream(self._seed, "weather", "spell", start))
            self._ends[start] = start + min(days, _FRESH_START - start % _FRESH_START)
        return self._ends[start]

    def _roll(self, start: int, season: Season | None, prevailing: Prevailing | None) -> Weather:
        """A spell that runs into a new season reads the same dice on that season's tables."""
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
