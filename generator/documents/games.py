"""Finds the game that a source is played in."""

import re

from generator import bundled
from generator.documents.context import Context
from generator.documents.game_model import GameModel, StatModel
from generator.documents.topics import Listing
from generator.documents.units.shelf import NO_GAME, UnitShelf, game_name
from generator.names import name_key, quoted, suggestion
from generator.problems import SourceError, error_at
from generator.rules.wargame.units import Game, Stat
from generator.sources.nodes import Node
from generator.sources.reader import read
from generator.sources.shelf import Shelf
from generator.sources.source import bundled_games

DEFAULT_GAME = "giant-cat"
_STATLESS = Game(NO_GAME, title="", credit="", limit=None, stats=(), formula=None, picture=None)
_MOST_STATS = 12
# A stat may take the place of any other key of a unit, such as `hp` or `size`.
_RESERVED = ("unit", "name", "count", "type", "points", "abilities", "text", "values", "back")


def units_of_game(context: Context) -> UnitShelf:
    """The units of the game that the nearest file names. Raises SourceError if it is unusable."""
    # A used deck of no game, such as one of spells, leaves the choice open.
    files = context.source.files
    files = files[:1] + [file for file in files[1:] if name_key(game_name(file)) != NO_GAME]
    naming = next(filter(game_name, files), None)
    entry = naming.entry("game") if naming else None
    name = game_name(naming) if naming else DEFAULT_GAME
    if name_key(name) == NO_GAME:
        return UnitShelf(_STATLESS, context)
    games, place = _games(context), entry.key.place if entry else None
    if name not in games:
        advice = suggestion(name, [*games.names, NO_GAME])
        advice += " (for a game of your own, name its file under `use`)"
        raise error_at(place, f"there is no game {quoted(name)}; {advice}")
    game = games.find(name, place)
    if game is None:
        raise SourceError(context.problems)
    return UnitShelf(game, context)


def _games(context: Context) -> Shelf[Game]:
    files = {file.place.file.resolve(): file for file in (*context.source.files, *bundled_games())}
    defining = [file for file in files.values() if name_key(file.text("kind")) == "game"]
    games = [(game_name(file), file) for file in defining]
    return Shelf("game", games, lambda node: _read_game(node, context), context.problems)


def _read_game(node: Node, context: Context) -> Game | None:
    problems = context.problems
    errors = problems.error_count
    model = read(GameModel, node, problems)
    if model is None:
        return None
    stats = tuple(_stat(stat, context) for stat in model.stats)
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
        picture=context.picture(model.picture, model.at("picture")) if model.picture else None,
    )


def _stat(model: StatModel, context: Context) -> Stat:
    error, key, icon = context.problems.error, name_key(model.key), name_key(model.icon)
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


def list_games(context: Context) -> Listing:
    return [(file.text("id"), file.text("title")) for file in bundled_games()]


def list_units(context: Context) -> Listing:
    shelf = units_of_game(context)
    rows = []
    for unit in shelf.all():
        stats = ", ".join(f"{stat.label} {unit.stats[stat.key]}" for stat in shelf.game.stats)
        rows.append((unit.name, f"{unit.points} points: {stats}"))
    return rows
