"""What a trip's log records."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.rules.rpg.pace import Pace
from generator.rules.rpg.skies import Weather
from generator.rules.rpg.trips.hazards import Astray, GaleDamage

Outcome = Literal["arrived", "wrecked", "adrift", "unfinished"]


class Portion(NamedTuple):
    """The part of a day spent on one leg."""

    leg: int
    pace: Pace  # of a whole day
    share: Fraction  # of the day, that was left when this began
    miles: Fraction


@dataclass(slots=True)
class Day:
    day: int  # the calendar's count
    leg: int  # the one that it begins on
    weather: Weather
    status: Literal["travel", "rest", "halted"] = "rest"
    is_stop: bool = False
    portions: list[Portion] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)  # the legs that end today
    exhaustion: list[str] = field(default_factory=list)  # the reasons for a check
    astray: list[Astray] = field(default_factory=list)
    gale_damage: list[GaleDamage] = field(default_factory=list)
    winds_aloft: list[str] = field(default_factory=list)

    @property
    def miles(self) -> Fraction:
        return sum((portion.miles for portion in self.portions), Fraction(0))

    @property
    def rolls_wreck(self) -> bool:
        return any(damage.effect.wrecks for damage in self.gale_damage)


class Log(NamedTuple):
    days: list[Day]
    outcome: Outcome
