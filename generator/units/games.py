"""Reads a game's definition, and finds the game that a source is played in."""

import re
from typing import Annotated

from annotated_types import Interval

from generator import bundled
from generator.document import Document
from generator.engine.formula import Formula
from generator.names import name_key, quoted, suggestion
from generator.problems import SourceError, error_at
from generator.sources.files import bundled_games
from generator.sources.models import Model
from generator.sources.nodes import Node, Sequence
from generator.sources.reader import read
from generator.sources.registry import Registry
from generator.sources.source import Source
from generator.units.model import MOST_POINTS, AbilityModel
from generator.units.registry import NO_GAME, UnitRegistry, game_name
from generator.units.unit import Game, Stat

Units = Annotated[Sequence | str, "A list of units, or the name of a CSV, XLSX or JSON file."]

_STATLESS = Game(NO_GAME, title="", credit="", limit=None, stats=(), formula=None, picture=None)
_MOST_STATS = 12
# A stat may take the place of any other key of a unit, such as `hp` or `size`.
_RESERVED = ("unit", "name", "count", "type", "points", "abilities", "text", "values", "back")


class StatModel(Model):
    SHORTHAND = "key"

    key: Annotated[str, "The word that units and the formula use, such as move."]
    label: Annotated[str, "Its short heading on a card; made from the key if left out."] = ""
    name: Annotated[str, "Its name in full; made from the key if left out."] = ""
    about: Annotated[str, "What it means, for the game's own page."] = ""
    min: Annotated[int | None, "The least that a standard unit should have."] = None
    max: Annotated[int | None, "The most that a standard unit should have."] = None
    track: Annotated[bool, "Print a box to tick for each point of it."] = False
    icon: Annotated[str, "A bundled icon, such as sword, shield, target, boot or heart."] = ""


class GameModel(Document):
    id: Annotated[str, "The name that `game` refers to; the title if left out."] = ""
    credit: Annotated[str, "A line for the footer of everything printed for this game."] = ""
    picture: Annotated[str, "The game's emblem, for the backs of its cards."] = ""
    limit: Annotated[
        int | None, "The points that an army may cost.", Interval(ge=1, le=MOST_POINTS)
    ] = None
    stats: Annotated[tuple[StatModel, ...], "What every unit has a figure for."]
    points: Annotated[Formula | None, "Arithmetic on the stats' keys. A fraction rounds down."] = (
        None
    )
    abilities: Annotated[tuple[AbilityModel, ...], "Special rules that units take by name."] = ()
    units: Units = ""


def units_of_game(source: Source, default: str) -> UnitRegistry:
    """Makes the unit registry for the game that the nearest file names, or else for `default`.

    Raises SourceError if that game is unknown or faulty.
    """
    # A used deck of no game, such as one of spells, leaves the choice open.
    files = source.files
    files = files[:1] + [file for file in files[1:] if name_key(game_name(file)) != NO_GAME]
    naming = next(filter(game_name, files), None)
    entry = naming.entry("game") if naming else None
    name = game_name(naming) if naming else default
    if name_key(name) == NO_GAME:
        return UnitRegistry(_STATLESS, source)
    games, place = _games(source), entry.key.place if entry else None
    if name not in games:
        advice = suggestion(name, [*games.names, NO_GAME])
        advice += " (for a game of your own, name its file under `use`)"
        raise error_at(place, f"there is no game {quoted(name)}; {advice}")
    game = games.find(name, place)
    if game is None:
        raise SourceError(source.problems)
    return UnitRegistry(game, source)


def _games(source: Source) -> Registry[Game]:
    files = {file.place.file.resolve(): file for file in (*source.files, *bundled_games())}
    defining = [file for file in files.values() if name_key(file.text("kind")) == "game"]
    games = [(game_name(file), file) for file in defining]
    return Registry("game", games, lambda node: _read_game(node, source), source.problems)


def _read_game(node: Node, source: Source) -> Game | None:
    problems = source.problems
    errors = problems.error_count
    model = read(GameModel, node, problems)
    if model is None:
        return None
    stats = tuple(_stat(stat, source) for stat in model.stats)
    keys = [stat.key for stat in stats]
    for index, stat in enumerate(model.stats):
        if keys[index] in keys[:index]:
            problems.error(stat.at(), f"there is already a stat {quoted(stat.key)}; rename one")
    if not 0 < len(stats) <= _MOST_STATS:
        problems.error(model.at("stats"), f"give from 1 to {_MOST_STATS} stats, not {len(stats)}")
    for name in model.points.names if model.points and stats else ():
        if name not in keys:
            advice = suggestion(name, (stat.key for stat in model.stats))
            problems.error(model.at("points"), f"points: {quoted(name)} is not a stat; {advice}")
    if problems.error_count > errors:
        return None
    name = game_name(model.node)
    return Game(
        id=name_key(name),
        title=model.title or name,
        credit=model.credit,
        limit=model.limit,
        stats=stats,
        formula=model.points,
        picture=source.picture(model.picture, model.at("picture")) if model.picture else None,
    )


def _stat(model: StatModel, source: Source) -> Stat:
    error, key, icon = source.problems.error, name_key(model.key), name_key(model.icon)
    if key in _RESERVED:
        error(model.at("key"), f"every unit already has {quoted(key)}; give the stat another key")
    elif not re.fullmatch(r"[^\W\d][\w-]*", key):
        error(model.at("key"), f"{quoted(model.key)} cannot be a key; use a word, such as move")
    if model.min is not None and model.max is not None and model.min > model.max:
        error(model.at("min"), f"min ({model.min}) is more than max ({model.max}); swap them")
    icons = [path.stem for path in sorted(bundled.TEMPLATES.glob("icons/*.svg"))] if icon else []
    if icon and icon not in icons:
        error(model.at("icon"), f"there is no icon {quoted(icon)}; {suggestion(icon, icons)}")
    words = model.key.replace("_", " ")
    name = words[:1].upper() + words[1:]
    label, name = model.label or name, model.name or name
    return Stat(key, label, name, model.about, model.min, model.max, model.track, icon)
