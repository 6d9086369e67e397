"""A game's stats, its units and what they cost, and each of these as plain data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from generator.engine.formula import Formula
from generator.engine.numbers import number_text, signed_text
from generator.names import name_key, quoted
from generator.plain_data import Data

_FOOTPRINT = re.compile(r"([1-9]\d?) ?(?:x|×|\*|by) ?([1-9]\d?)(?: spaces)?", re.I | re.ASCII)


@dataclass(frozen=True)
class Stat:
    key: str  # by `name_key`
    label: str
    name: str
    about: str
    min: int | None
    max: int | None
    track: bool
    icon: str


@dataclass(frozen=True)
class Game:
    id: str  # by `name_key`
    title: str
    credit: str
    limit: int | None
    stats: tuple[Stat, ...]
    formula: Formula | None
    picture: str | None


@dataclass(frozen=True)
class Ability:
    name: str
    text: str
    cost: int


@dataclass(frozen=True)
class Footprint:
    """The spaces that a unit covers."""

    width: int
    depth: int

    @staticmethod
    def parse(text: str) -> "Footprint":
        if found := _FOOTPRINT.fullmatch(text):
            return Footprint(int(found[1]), int(found[2]))
        raise ValueError(f"{quoted(text)} is not a size in spaces; write it like 3x4")

    def __str__(self) -> str:
        return f"{self.width}×{self.depth}"


@dataclass(frozen=True)
class Cost:
    """A unit's cost: the stated points if there are any, or else the formula plus its abilities."""

    stated: int | None
    exact: Fraction | None  # what the formula gives, where it applies
    sum: str  # the formula with the unit's figures in it
    abilities: tuple[Ability, ...]

    @property
    def formula(self) -> int | None:
        return None if self.exact is None else floor(self.exact)

    @property
    def worked_out(self) -> int | None:
        if self.formula is None:
            return None
        return self.formula + sum(ability.cost for ability in self.abilities)

    @property
    def points(self) -> int | None:
        return self.worked_out if self.stated is None else self.stated

    @property
    def difference(self) -> int:
        """By how much the stated points exceed those worked out."""
        if self.stated is None or self.worked_out is None:
            return 0
        return self.stated - self.worked_out

    @property
    def working(self) -> str:
        """The calculation as text, such as `(3 + 2 + 1 + 4) ÷ 2 = 5; +1 Slither`."""
        if self.exact is None:
            return "" if self.stated is None else f"stated {number_text(self.stated)}"
        parts = [f"{self.sum} = {number_text(self.exact)}"]
        if self.exact != self.formula:
            parts[0] += f", down to {number_text(floor(self.exact))}"
        parts += [f"{signed_text(each.cost)} {each.name}" for each in self.abilities if each.cost]
        if self.stated is not None and self.difference:
            parts.append(f"stated {number_text(self.stated)} ({signed_text(self.difference)})")
        return "; ".join(parts)


@dataclass(frozen=True)
class Unit:
    """A unit. One without stats is a plain card."""

    name: str
    type: str  # standard, vehicle or mega; anything at all on a card with no stats
    stats: dict[str, int]  # those that are numbers, by key
    printed_stats: dict[str, str]  # all of them, such as `4+`
    cost: Cost
    abilities: tuple[Ability, ...]
    values: dict[str, str]
    flavour: str
    text: str
    symbol: str
    picture: str | None
    faction: str
    colour: str | None
    hp: int | None
    size: Footprint | None
    carries: int | None
    driver: str
    back_text: str
    back_picture: str | None
    is_secret: bool

    @property
    def points(self) -> int:
        return self.cost.points or 0

    def without_driver(self, names: set[str]) -> "Unit":
        """Gives the unit without its driver's name, if that is one of `names`."""
        return replace(self, driver="") if name_key(self.driver) in names else self


def secret_names(units: Iterable[Unit]) -> set[str]:
    return {name_key(unit.name) for unit in units if unit.is_secret}


def game_data(game: Game) -> Data:
    labels = {stat.key: stat.label for stat in game.stats}
    return {
        "id": game.id,
        "title": game.title,
        "limit": game.limit,
        "picture": game.picture,
        "formula": game.formula.written(labels) if game.formula else None,
        "stats": [vars(stat).copy() for stat in game.stats],
    }


def unit_data(unit: Unit, count: int, game: Game) -> Data:
    stats = [stat for stat in game.stats if stat.key in unit.printed_stats]
    tracks = [{"label": stat.name, "boxes": unit.stats[stat.key]} for stat in stats if stat.track]
    if unit.hp:
        tracks.append({"label": "HP", "boxes": unit.hp})
    return {
        "name": unit.name,
        "count": count,
        "type": unit.type,
        "points": unit.cost.points,
        "cost": {
            "formula": unit.cost.formula,
            "abilities": sum(ability.cost for ability in unit.abilities),
            "stated": unit.cost.stated,
            "difference": unit.cost.difference,
            "working": unit.cost.working,
        },
        "stats": [
            {
                "key": stat.key,
                "label": stat.label,
                "icon": stat.icon,
                "value": unit.stats.get(stat.key),
                "text": unit.printed_stats[stat.key],
            }
            for stat in stats
        ],
        "tracks": tracks,
        "values": [{"label": label, "text": text} for label, text in unit.values.items()],
        "abilities": [vars(ability).copy() for ability in unit.abilities],
        "flavour": unit.flavour,
        "text": unit.text,
        "symbol": unit.symbol,
        "picture": unit.picture,
        "faction": unit.faction,
        "colour": unit.colour,
        "hp": unit.hp,
        "size": vars(unit.size).copy() if unit.size else None,
        "carries": unit.carries,
        "driver": unit.driver,
        "secret": unit.is_secret,
    }
