"""One leg of a trip in any game, what changes its pace, and the record of a day on it.

Each hazard's roll has its own stream, keyed by the date, so that no change to the route or the
weather alters it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.engine.calendar import Day
from generator.engine.climates import Prevailing, Region
from generator.engine.dice import Chance
from generator.engine.pace import Change, Pace
from generator.engine.streams import Stream
from generator.engine.tables import Result
from generator.engine.weather import SEVERITIES, Condition, Weather, holds_words
from generator.language import term
from generator.names import name_key

Ending = Literal["arrived", "wrecked", "adrift"]


class Record(NamedTuple):
    """What the referee has recorded of a day. None leaves it to the rules."""

    miles: Fraction | None = None
    rests: bool | None = None  # false whenever the miles or going astray are recorded
    goes_astray: bool | None = None
    encounter: str | None = None  # empty for none
    note: str = ""

    @property
    def moves(self) -> bool:
        """Whether the party is known to have set out."""
        return self.rests is False and (self.miles != 0 or bool(self.goes_astray))


class Portion(NamedTuple):
    """The part of a day spent on one leg."""

    leg: int
    pace: Pace  # of a whole day
    share: Fraction  # how much of the day was left when this portion began
    miles: Fraction


class Astray(NamedTuple):
    die: str
    result: Result
    outcome: str  # the words that its row begins with, if it costs miles
    share: Fraction


class Damage(NamedTuple):
    """One roll for what a gale does to a vessel."""

    result: Result
    outcome: str
    wrecks: bool
    crew_lost: int


@dataclass(slots=True)
class TripDay:
    """What a trip's log holds of one day."""

    date: Day
    leg: int  # the one that it begins on
    weather: Weather
    record: Record
    status: Literal["travel", "rest", "halted"] = "rest"
    is_stop: bool = False
    portions: list[Portion] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)  # the legs that end today
    exhaustion: list[str] = field(default_factory=list)  # the reasons for it
    astray: list[Astray] = field(default_factory=list)
    damage: list[Damage] = field(default_factory=list)
    winds_aloft: list[str] = field(default_factory=list)
    ending: Ending | None = None

    @property
    def miles(self) -> Fraction:
        return sum((portion.miles for portion in self.portions), Fraction(0))

    @property
    def rolls_wreck(self) -> bool:
        return any(damage.wrecks for damage in self.damage)


class Modifier(NamedTuple):
    """What a user says that a terrain, a circumstance or some weather does to a day."""

    name: str
    change: Change | None = None
    astray: Chance | None = None
    sort: str = ""  # of term, if its name may be a word of ours, such as `road` or `fog`

    def words(self) -> str:
        return term(self.name, self.sort) if self.sort else self.name


@dataclass(frozen=True, eq=False, kw_only=True)
class Leg:
    """A leg under a user's own rules. A bundled game adds its rules in a subclass."""

    miles: Fraction
    region: Region
    miles_a_day: Fraction = Fraction(0)
    element: str = "land"
    prevailing: Prevailing | None = None
    stop: int = 0  # days spent at its end
    rest_after: int = 0  # days of travel; 0 if it never calls for a rest
    takes_rests: bool = True
    terrain: Modifier
    modifiers: tuple[Modifier, ...] = ()
    weather: Mapping[str, Modifier] = field(default_factory=dict)  # by `name_key`
    astray_share: Fraction = Fraction(0)  # of its miles that a lost party keeps
    astray_rolls: int = 1  # in a day
    _by_weather: dict[tuple[Condition, ...], list[Modifier]] = field(
        default_factory=dict, init=False
    )

    def usual_pace(self, day: TripDay, seed: int) -> Pace:
        """A whole day's miles, before the user's modifiers and going astray."""
        return Pace.of(self.miles_a_day)

    def fair_pace(self) -> Pace:
        return self.modified(Pace.of(self.miles_a_day))

    def modified(self, pace: Pace, weather: Weather | None = None) -> Pace:
        change = self.terrain.change
        if change and change.operator == "=":  # a game's own steps still apply to it
            pace = pace.starting_from(change.value, self.terrain.words)
        elif change:
            pace = pace.changed(change, self.terrain.words)
        for modifier in (*self.modifiers, *self._weathers_modifiers(weather)):
            pace = pace.changed(modifier.change, modifier.words) if modifier.change else pace
        return pace

    def astray_chance(self, weather: Weather | None = None) -> Chance | None:
        """A circumstance, such as a road, beats the weather, which beats the terrain."""
        each = (self.terrain, *self._weathers_modifiers(weather), *self.modifiers)
        return next((it.astray for it in reversed(each) if it.astray), None)

    def roll_astray(self, day: TripDay, seed: int) -> list[Astray]:
        """Makes the day's rolls, each of which decides an equal part of its distance."""
        chance = self.astray_chance(day.weather)
        if chance is None or not chance.successes:
            return []
        stream, die = Stream(seed, "journey", "astray", day.date.number), f"d{chance.sides}"
        return [
            Astray(die, Result(roll, ("Lost.",)), "lost", self.astray_share)
            if chance.succeeds_on(roll)
            else Astray(die, Result(roll, ("On course.",)), "", Fraction(1))
            for roll in (chance.roll(stream) for _ in range(self.astray_rolls))
        ]

    def after(self, day: TripDay) -> "Leg":
        """The leg as the day's hazards leave it."""
        return self

    def _weathers_modifiers(self, weather: Weather | None) -> list[Modifier]:
        """Gives those that name the day's conditions, or else that of its severity."""
        if weather is None or not self.weather:
            return []
        if weather[:4] not in self._by_weather:
            names = [name for it in weather[:4] if it.text and (name := self._name_for(it))]
            # Extreme weather is at least harsh.
            severities = {"extreme": ["extreme", "harsh"]}.get(weather.severity, [weather.severity])
            names = names or [it for it in severities if it in self.weather][:1]
            self._by_weather[weather[:4]] = [self.weather[it] for it in dict.fromkeys(names)]
        return self._by_weather[weather[:4]]

    def _name_for(self, condition: Condition) -> str | None:
        """Finds the longest name in a condition's words, or else in its sort, as for a blizzard."""
        names = sorted(self.weather.keys() - set(SEVERITIES), key=lambda it: (-len(it), it))
        held = (name for name in names if holds_words(condition.text, name))
        sorts = (condition.sort, term(condition.sort, "sky"), term(condition.sort, "wind_force"))
        of_its_sort = (name for name in names if any(name in name_key(it) for it in sorts))
        return next(held, None) or next(of_its_sort, None)
