"""A game's stats, its units and what they cost, and each of these as plain data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor

from generator.engine.formula import Formula
from generator.language import number, say, signed
from generator.names import name_key, quoted
from generator.plain_data import Data
from generator.problems import Place
from generator.sources.nodes import Mapping

MOST_POINTS = 1_000_000
MOST_BOXES = 100
MOST_MODELS_IN_A_UNIT = 200
LEVEL = "level"  # the stat that counts a character's levels
LARGE_TYPES = ("vehicle", "mega")  # the usual ranges and the formula are not meant for these

Tracks = tuple[tuple[str, int], ...]  # the label of each row of boxes, and their number

_SHORT_VALUE = 40  # letters; a longer value is left out of a summary
_FOOTPRINT = re.compile(r"([1-9]\d?) ?(?:x|×|\*|by) ?([1-9]\d?)(?: spaces)?", re.I | re.ASCII)
_FIGURE = re.compile(r'([+-]?[0-9]{1,6})[+"]?')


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
    default: str
    roll: str
    formula: str
    signed: bool
    place: Place


@dataclass(frozen=True)
class Experience:
    boxes: int
    advances: tuple[int, ...]
    earned: int


@dataclass(frozen=True)
class Game:
    id: str  # by `name_key`
    title: str
    credit: str
    limit: int | None
    stats: tuple[Stat, ...]
    formula: Formula | None
    picture: str | None
    currency: str = ""  # empty for points
    experience: Experience | None = None
    is_bundled_wargame: bool = False  # whose types of unit have rules of their own
    is_rpg: bool = False  # whose units need have only some of its stats
    recipe: Mapping | None = None  # for its characters

    def tracks(self, stats: dict[str, int]) -> Tracks:
        """A creature with too many points for boxes gets none."""
        tracked = (stat for stat in self.stats if stat.track and stat.key in stats)
        return tuple((it.name, stats[it.key]) for it in tracked if stats[it.key] <= MOST_BOXES)


@dataclass(frozen=True)
class Ability:
    name: str
    text: str
    cost: int


@dataclass(frozen=True)
class Row:
    name: str
    count: int
    cells: tuple[str, ...]
    tracks: Tracks = ()  # of each model, if the row is a stat line


@dataclass(frozen=True)
class Profile:
    """A table of weapons, spells or anything else, or of a unit's stat lines."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    is_stats: bool = False


@dataclass(frozen=True)
class Gear:
    name: str
    count: int
    has_rows: bool


@dataclass(frozen=True)
class Upgrade:
    name: str
    count: int
    cost: int  # each time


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
    """A unit's cost: the stated points, or else the formula and abilities, plus upgrades."""

    stated: int | None
    exact: Fraction | None  # what the formula gives, where it applies
    sum: str  # the formula with the unit's figures in it
    abilities: tuple[Ability, ...]
    upgrades: tuple[Upgrade, ...]

    @property
    def formula(self) -> int | None:
        return None if self.exact is None else floor(self.exact)

    @property
    def worked_out(self) -> int | None:
        if self.formula is None:
            return None
        return self.formula + sum(ability.cost for ability in self.abilities)

    @property
    def of_upgrades(self) -> int:
        return sum(upgrade.cost * upgrade.count for upgrade in self.upgrades)

    @property
    def points(self) -> int | None:
        base = self.worked_out if self.stated is None else self.stated
        return (base or 0) + self.of_upgrades if self.of_upgrades else base

    @property
    def difference(self) -> int:
        """By how much the stated points exceed those worked out."""
        if self.stated is None or self.worked_out is None:
            return 0
        return self.stated - self.worked_out

    @property
    def working(self) -> str:
        """The calculation as text, such as `(3 + 2 + 1 + 4) ÷ 2 = 5; +1 Slither`."""
        bought = [
            f"{signed(each.cost * each.count)} {each.name}" for each in self.upgrades if each.cost
        ]
        stated = "" if self.stated is None else say("stated {points}", points=number(self.stated))
        if self.exact is None:
            return "; ".join(filter(None, [stated, *bought]))
        result = number(self.exact)
        if self.exact != self.formula:
            result = say("{exact}, down to {whole}", exact=result, whole=number(floor(self.exact)))
        parts = [f"{self.sum} = {result}"]
        parts += [f"{signed(each.cost)} {each.name}" for each in self.abilities if each.cost]
        if self.difference:
            parts.append(f"{stated} ({signed(self.difference)})")
        return "; ".join(parts + bought)


@dataclass(frozen=True)
class Unit:
    """A unit. One without stats is a plain card."""

    name: str
    type: str = ""  # standard, vehicle, mega or any other word
    stats: dict[str, int] = field(default_factory=dict)  # those that are numbers, by key
    printed_stats: dict[str, str] = field(default_factory=dict)  # all of them, such as `4+`
    cost: Cost = Cost(None, None, "", (), ())
    models: int = 1
    role: str = ""
    keywords: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    profiles: tuple[Profile, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gear_abilities: tuple[Ability, ...] = ()
    experience: Experience | None = None
    values: dict[str, str] = field(default_factory=dict)
    flavour: str = ""
    text: str = ""
    symbol: str = ""
    picture: str | None = None
    faction: str = ""
    colour: str | None = None
    hp: int | None = None
    size: Footprint | None = None
    carries: int | None = None
    driver: str = ""
    back_text: str = ""
    back_picture: str | None = None
    is_secret: bool = False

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
        "currency": game.currency or None,
        "formula": game.formula.written(labels) if game.formula else None,
        "stats": [
            {key: value for key, value in vars(stat).items() if key != "place"}
            for stat in game.stats
        ],
    }


def profile_data(profile: Profile) -> Data:
    return {
        "title": profile.title,
        "columns": profile.columns,
        "rows": [
            {"name": row.name, "count": row.count, "cells": row.cells} for row in profile.rows
        ],
        "stats": profile.is_stats,
    }


def _stats_data(unit: Unit, game: Game) -> list[Data]:
    """Gives the stats of most of its models, whether its game or its table has the headings."""
    table = next((profile for profile in unit.profiles if profile.is_stats), None)
    if table and not unit.printed_stats:
        main = max(table.rows, key=lambda row: row.count)
        return [
            {
                "key": name_key(label),
                "label": label,
                "icon": "",
                "value": int(found[1]) if (found := _FIGURE.fullmatch(text)) else None,
                "text": text or "–",
            }
            for label, text in zip(table.columns, main.cells, strict=True)
        ]
    return [
        {
            "key": stat.key,
            "label": stat.label,
            "icon": stat.icon,
            "value": unit.stats.get(stat.key),
            "text": unit.printed_stats[stat.key],
        }
        for stat in game.stats
        if stat.key in unit.printed_stats
    ]


def summary(unit: Unit, game: Game) -> str:
    """Gives in one line what a referee needs to run a unit: its stats, gear and abilities."""
    stats = [f"{stat['label']} {stat['text']}" for stat in _stats_data(unit, game)]
    stats += [f"{say('HP')} {unit.hp}"] if unit.hp else []
    rows = [row for profile in unit.profiles if not profile.is_stats for row in profile.rows]
    gear = [f"{row.name} {row.cells[0]}".strip() for row in rows]
    gear += [item.name for item in unit.gear if not item.has_rows]
    short = (it for it in unit.values.items() if len(it[1]) <= _SHORT_VALUE and "[[" not in it[1])
    values = [f"{label} {text}" for label, text in short]
    values += ["…"] if len(values) < len(unit.values) else []
    parts = (stats, gear, values, [ability.name for ability in unit.abilities])
    return "; ".join(", ".join(part) for part in parts if part)


def card_text(unit: Unit, game: Game) -> str:
    """Gives a unit as a few sentences, as a sheet or a tome prints a spell, an item or a pet."""
    if unit.printed_stats:
        return f"{summary(unit, game)}. {unit.text}".strip()
    values = [f"*{label}:* {text.rstrip('.')}." for label, text in unit.values.items()]
    abilities = [f"*{ability.name}:* {ability.text}" for ability in unit.abilities]
    between = "\n\n" if "\n" in unit.text.strip() else " "  # or they would run into its last list
    return between.join(filter(None, [" ".join(values), unit.text.strip(), *abilities]))


def _members_data(unit: Unit, game: Game) -> list[Data]:
    """Shares the unit's models among its stat lines, or gives them all the first line's boxes."""
    tables = [profile.rows for profile in unit.profiles if profile.is_stats]
    if tables and sum(row.count for row in tables[0]) == unit.models:
        tables = tables[:1]  # any other is of mounts or the like
    lines = [row for rows in tables for row in rows]
    if sum(row.count for row in lines) != unit.models or not unit.models:
        stats = tuple(stat["text"] for stat in _stats_data(unit, game))
        tracks = lines[0].tracks if lines else game.tracks(unit.stats)
        lines = [Row(unit.name, unit.models, stats, tracks)]
    health = ((say("HP"), unit.hp),) if unit.hp else ()
    return [
        {
            "name": row.name,
            "count": row.count,
            "stats": row.cells,
            "tracks": [{"label": label, "boxes": boxes} for label, boxes in row.tracks + health],
        }
        for row in lines
        if row.count or len(lines) == 1
    ]


def unit_data(unit: Unit, count: int, game: Game) -> Data:
    members = _members_data(unit, game)
    return {
        "name": unit.name,
        "count": count,
        "type": unit.type,
        "points": unit.cost.points,
        "cost": {
            "formula": unit.cost.formula,
            "abilities": sum(ability.cost for ability in unit.cost.abilities),
            "upgrades": unit.cost.of_upgrades,
            "stated": unit.cost.stated,
            "difference": unit.cost.difference,
            "working": unit.cost.working,
        },
        "stats": _stats_data(unit, game),
        "tracks": members[0]["tracks"],
        "models": unit.models,
        "members": members,
        "role": unit.role,
        "keywords": unit.keywords,
        "gear": [vars(item).copy() for item in unit.gear],
        "profiles": [*map(profile_data, unit.profiles)],
        "upgrades": [vars(upgrade).copy() for upgrade in unit.cost.upgrades],
        "gear_abilities": [vars(ability).copy() for ability in unit.gear_abilities],
        "experience": unit.experience and vars(unit.experience).copy(),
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
