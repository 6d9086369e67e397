"""What a trip rolls for: going astray, gale damage, winds aloft and encounters.

Each roll has its own stream, keyed by the date, so that no change to the route or the weather
moves it.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar

from generator.names import name_key
from generator.rules.calendars.calendar import Season
from generator.rules.rpg.land import March
from generator.rules.rpg.trips.legs import Leg, Rulebook
from generator.rules.rpg.water import GaleEffect, Voyage
from generator.rules.streams import Stream
from generator.rules.tables import Result, Table

Effect = TypeVar("Effect")


class Astray(NamedTuple):
    die: str
    result: Result
    outcome: str  # the words that its row begins with, if it costs miles
    share: Fraction


class GaleDamage(NamedTuple):
    result: Result
    outcome: str
    effect: GaleEffect


class Encounter(NamedTuple):
    roll: int
    outcome: Literal["meeting", "signs", "nothing"]
    result: Result | None


def _effect_of(
    result: Result, effects: Mapping[str, Effect], otherwise: Effect
) -> tuple[str, Effect]:
    """A row is known by its opening words, so that its range stands only in the table."""
    opening = name_key(result.text[:80].replace("*", ""))
    found = (item for item in effects.items() if opening.startswith(name_key(item[0])))
    return next(found, ("", otherwise))


def may_go_astray(leg: Leg, sky: str, rules: Rulebook) -> bool:
    if not isinstance(leg.way, March) or leg.way.road:
        return False
    return leg.unfamiliar or sky in rules.land.astray_skies


def roll_astray(seed: int, day: int, guide: bool, rules: Rulebook) -> Astray:
    stream, table = Stream(seed, "journey", "astray", day), rules.going_astray
    die = rules.land.guided_die if guide else table.die
    result = table.result_for(die.roll(stream), stream)
    return Astray(str(die), result, *_effect_of(result, rules.land.astray_shares, Fraction(1)))


def roll_gale_damage(seed: int, day: int, rules: Rulebook) -> list[GaleDamage]:
    """A day's rolls. If they are applied, none follows a wreck."""
    rolls = []
    for number in range(24 // rules.water.gale_check_hours):
        result = rules.gale_damage.roll(Stream(seed, "journey", "gale", day, number))
        rolls.append(
            GaleDamage(result, *_effect_of(result, rules.water.gale_effects, GaleEffect()))
        )
        if rolls[-1].effect.wrecks and rules.water.apply_gale_damage:
            break
    return rolls


def crew_lost(damage: GaleDamage) -> int:
    number = re.search(r"\d{1,9}", damage.result.text) if damage.effect.loses_crew else None
    return int(number[0]) if number else 0


def damaged(voyage: Voyage, damage: GaleDamage) -> Voyage:
    """The same harm twice over is no worse than once, but each loss of crew counts."""
    return replace(
        voyage,
        sail=min(voyage.sail, damage.effect.sail),
        oars=min(voyage.oars, damage.effect.oars),
        crew=max(0, voyage.crew - crew_lost(damage)),
    )


def roll_wind_aloft(leg: Leg, season: Season | None, stream: Stream) -> str:
    """The wind's direction at another height."""
    climate = leg.climates.during(season)
    text = climate.rolls["wind_direction"].text(stream, season, leg.prevailing)
    return climate.condition("wind_direction", text).sort


def roll_encounter(seed: int, day: int, watch: str, table: Table, rules: Rulebook) -> Encounter:
    stream = Stream(seed, "journey", "encounter", day, watch)
    roll = stream.die(rules.travel.encounter_die)
    if roll > max(rules.travel.meeting_on, rules.travel.signs_on):
        return Encounter(roll, "nothing", None)
    result = table.roll(stream.branch(name_key(table.id)))
    return Encounter(roll, "meeting" if roll <= rules.travel.meeting_on else "signs", result)
