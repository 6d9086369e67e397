"""The arithmetic of an army: its points, who drives what, and filling it up by chance."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.engine.streams import Stream
from generator.names import name_key
from generator.units.unit import Game, Unit, secret_names

MOST_UNITS = 500
_FILL_ATTEMPTS = 40


@dataclass(frozen=True)
class Squad:
    """All of an army's copies of one unit."""

    unit: Unit
    count: int
    rolled: int = 0  # how many of them chance picked
    drivers: tuple[Unit, ...] = ()  # of its vehicles, once the army is complete


@dataclass(frozen=True)
class Army:
    title: str
    game: Game
    squads: list[Squad]
    limit: int | None  # with the handicap
    players: list["Army"]
    is_secret: bool  # whether its file is
    rules: list[Unit]  # of the whole army

    def without_secrets(self) -> "Army":
        """Gives the army as the players see it, with no secret unit and no mention of one."""
        hidden = secret_names(squad.unit for squad in self.squads)
        squads = [
            replace(
                squad,
                unit=squad.unit.without_driver(hidden),
                drivers=tuple(driver for driver in squad.drivers if not driver.is_secret),
            )
            for squad in self.squads
            if not squad.unit.is_secret
        ]
        players = [player for player in self.players if not player.is_secret]
        rules = [rule for rule in self.rules if not rule.is_secret]
        return replace(self, squads=squads, players=players, rules=rules)


class PoolUnit(NamedTuple):
    """A unit that chance may pick, until the army has `most` models of it."""

    unit: Unit
    most: int


@dataclass(frozen=True)
class FillRules:
    """What an army may be filled up with."""

    pool: list[PoolUnit]
    limit: int
    most_megas: int
    megas_first: bool
    needs_drivers: bool


def total_points(squads: list[Squad]) -> int:
    return sum(squad.unit.points * squad.count for squad in squads)


def unit_count(squads: list[Squad], unit_type: str | None = None) -> int:
    return sum(squad.count for squad in squads if unit_type in (None, squad.unit.type))


def model_count(squads: list[Squad]) -> int:
    return sum(squad.count * squad.unit.models for squad in squads)


def with_squad(squads: list[Squad], more: Squad) -> list[Squad]:
    """Gives the army with `more` added, merged into its squad of the same unit if it has one."""
    for index, squad in enumerate(squads):
        if squad.unit == more.unit:
            both = replace(squad, count=squad.count + more.count, rolled=squad.rolled + more.rolled)
            return [*squads[:index], both, *squads[index + 1 :]]
    return [*squads, more]


def assign_drivers(squads: list[Squad]) -> list[list[Unit]]:
    """Gives each squad's drivers. The list is short if some of its vehicles have none.

    Named drivers are seated first. The other vehicles take the cheapest models left.
    """
    spare = [s.unit for s in squads if s.unit.type == "standard" for _ in range(s.count)]
    spare.sort(key=lambda unit: unit.points)
    seated: list[list[Unit]] = [[] for _ in squads]
    for squad, seats in sorted(
        zip(squads, seated, strict=True), key=lambda s: not s[0].unit.driver
    ):
        if squad.unit.type == "vehicle":
            wanted = name_key(squad.unit.driver)
            seats += [unit for unit in spare if wanted in ("", name_key(unit.name))][: squad.count]
            for unit in seats:
                spare.remove(unit)
    return seated


def fill_by_chance(squads: list[Squad], rules: FillRules, stream: Stream) -> list[Squad]:
    """Fills the army several times, and gives the first that leaves the fewest points unspent."""
    best = squads
    for attempt in range(_FILL_ATTEMPTS):
        tried = _fill_once(squads, rules, stream.branch(attempt))
        if total_points(tried) > total_points(best):
            best = tried
        if total_points(best) == rules.limit or unit_count(best) >= MOST_UNITS:
            break
    return best


def _fill_once(squads: list[Squad], rules: FillRules, stream: Stream) -> list[Squad]:
    """Adds random models one at a time, until no more can be added legally."""
    # By name, so that listing the pool in another order changes no army.
    pool = sorted(rules.pool, key=lambda entry: name_key(entry.unit.name))
    stock = [most - sum(s.count for s in squads if s.unit == unit) for unit, most in pool]
    while unit_count(squads) < MOST_UNITS:
        left = rules.limit - total_points(squads)
        choices = [
            i for i, (unit, _) in enumerate(pool) if stock[i] > 0 and 0 < unit.points <= left
        ]
        if unit_count(squads, "mega") >= rules.most_megas:
            choices = [i for i in choices if pool[i].unit.type != "mega"]
        elif rules.megas_first:
            choices = [i for i in choices if pool[i].unit.type == "mega"] or choices
        while choices:
            index = choices.pop(stream.below(len(choices)))
            larger = with_squad(squads, Squad(pool[index].unit, 1, rolled=1))
            needs_driver = rules.needs_drivers and pool[index].unit.type == "vehicle"
            if not needs_driver or _all_have_drivers(larger):
                squads = larger
                stock[index] -= 1
                break
        else:
            break
    return squads


def _all_have_drivers(squads: list[Squad]) -> bool:
    return sum(map(len, assign_drivers(squads))) == unit_count(squads, "vehicle")
