"""The arithmetic of an army: its points, who drives what, and filling it up by chance."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.engine.streams import Stream
from generator.names import name_key
from generator.units.unit import Game, Unit

MOST_MODELS = 500
_ATTEMPTS = 40


@dataclass(frozen=True)
class Squad:
    """All of an army's models of one unit."""

    unit: Unit
    count: int
    rolled: int = 0  # how many of them chance picked


@dataclass(frozen=True)
class Army:
    title: str
    game: Game
    squads: list[Squad]
    limit: int | None  # with the handicap
    players: list["Army"]


class Offer(NamedTuple):
    unit: Unit
    most: int


@dataclass(frozen=True)
class FillRules:
    """What an army may be filled up with."""

    pool: list[Offer]
    limit: int
    most_megas: int
    megas_first: bool


def total_points(army: list[Squad]) -> int:
    return sum(squad.unit.points * squad.count for squad in army)


def models(army: list[Squad], unit_type: str | None = None) -> int:
    return sum(squad.count for squad in army if unit_type in (None, squad.unit.type))


def joined(army: list[Squad], more: Squad) -> list[Squad]:
    for index, squad in enumerate(army):
        if squad.unit == more.unit:
            both = replace(squad, count=squad.count + more.count, rolled=squad.rolled + more.rolled)
            return [*army[:index], both, *army[index + 1 :]]
    return [*army, more]


def drivers(army: list[Squad]) -> list[list[Unit]]:
    """Each squad's drivers; a vehicle for which there is none leaves its list short.

    Named drivers are seated first. The other vehicles take the cheapest models left.
    """
    spare = [s.unit for s in army if s.unit.type == "standard" for _ in range(s.count)]
    spare.sort(key=lambda unit: unit.points)
    seated: list[list[Unit]] = [[] for _ in army]
    for squad, seats in sorted(zip(army, seated, strict=True), key=lambda s: not s[0].unit.driver):
        if squad.unit.type == "vehicle":
            wanted = name_key(squad.unit.driver)
            seats += [unit for unit in spare if wanted in ("", name_key(unit.name))][: squad.count]
            for unit in seats:
                spare.remove(unit)
    return seated


def filled(army: list[Squad], order: FillRules, stream: Stream) -> list[Squad]:
    """Of several random legal armies, the first that leaves the fewest points unspent."""
    best = army
    for attempt in range(_ATTEMPTS):
        tried = _attempt(army, order, stream.branch(attempt))
        if total_points(tried) > total_points(best):
            best = tried
        if total_points(best) == order.limit or models(best) >= MOST_MODELS:
            break
    return best


def _attempt(army: list[Squad], order: FillRules, rolls: Stream) -> list[Squad]:
    # By name, so that listing the pool in another order changes no army.
    pool = sorted(order.pool, key=lambda offer: name_key(offer.unit.name))
    stock = [most - sum(s.count for s in army if s.unit == unit) for unit, most in pool]
    while models(army) < MOST_MODELS:
        left = order.limit - total_points(army)
        choices = [
            i for i, (unit, _) in enumerate(pool) if stock[i] > 0 and 0 < unit.points <= left
        ]
        if models(army, "mega") >= order.most_megas:
            choices = [i for i in choices if pool[i].unit.type != "mega"]
        elif order.megas_first:
            choices = [i for i in choices if pool[i].unit.type == "mega"] or choices
        while choices:
            index = choices.pop(rolls.below(len(choices)))
            larger = joined(army, Squad(pool[index].unit, 1, rolled=1))
            if pool[index].unit.type != "vehicle" or _all_driven(larger):
                army = larger
                stock[index] -= 1
                break
        else:
            break
    return army


def _all_driven(army: list[Squad]) -> bool:
    return sum(map(len, drivers(army))) == models(army, "vehicle")
