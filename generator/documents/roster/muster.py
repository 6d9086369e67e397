"""Reads an army, fills it up if asked, and checks that it is legal."""

from dataclasses import dataclass, replace

from generator.documents.context import Context
from generator.documents.games import DEFAULT_GAME, units_of_game
from generator.documents.roster.checks import check_drivers, check_mega_units, check_points
from generator.documents.roster.filling import fill_up, fills
from generator.documents.roster.model import Roster
from generator.names import name_key, quoted
from generator.problems import Place, SourceError
from generator.rules.wargame.armies import MOST_MODELS, Squad, joined, total_points
from generator.rules.wargame.units import Game
from generator.sources.reader import read
from generator.sources.source import Source
from generator.sources.text import title_from


@dataclass(frozen=True)
class Muster:
    title: str
    game: Game
    army: list[Squad]
    limit: int | None  # with the handicap
    players: list["Muster"]


def muster(model: Roster, context: Context) -> Muster:
    errors = context.problems.error_count
    shelf = units_of_game(context)
    listed = [entry for entry in shelf.listed(model.node) if entry.number]
    if (count := sum(entry.number for entry in listed)) > MOST_MODELS:
        message = f"a roster holds {MOST_MODELS} models at most, not {count:,}; lower the counts"
        context.problems.error(model.at("units"), message)
        raise SourceError(context.problems)
    army: list[Squad] = []
    for entry in listed:
        army = joined(army, Squad(entry.unit, entry.number))
    players = _players(model, shelf.game, context)
    limit = _limit(model, shelf.game, players, context)
    if fills(model):
        army = fill_up(model, army, limit, shelf, context)
    if not army and context.problems.error_count == errors:
        context.problems.error(
            model.at("units"),
            "this roster has no units; list them under `units`, or add `fill: true`",
        )
    check_points(model, army, limit, context)
    check_drivers(army, listed, context)
    if players and shelf.game.id == DEFAULT_GAME:
        check_mega_units(model, army, context)
    return Muster(model.title, shelf.game, army, limit, players)


def other_roster(
    name: str, place: Place, game: Game, context: Context, is_player: bool = False
) -> Muster | None:
    """The army in another file, just as that file prints it. None, reported, if it is unusable."""
    problems = context.problems
    path = context.source.locate(name, place)
    if path is None:
        return None
    try:
        source = Source(path, context.source.root, problems)
        context.source.paths |= source.paths
        if name_key(source.files[0].text("kind")) != "roster":
            problems.error(place, f"{quoted(name)} is not a roster; name a file of `kind: roster`")
            return None
        model = read(Roster, source.files[0], problems)
        assert model is not None  # only `kind` is required
        if is_player and model.players:
            problems.error(place, f"{quoted(name)} has `players` itself; name a player's roster")
            return None
        seed = model.seed if context.forced_seed is None else context.forced_seed
        theirs = Context(source, seed, context.paper, context.forced_seed)
        other = muster(model, theirs)
    except SourceError as error:
        problems.extend(error.problems)
        return None
    context.pictures |= theirs.pictures
    if other.game.id != game.id:
        problems.error(
            place,
            f"{quoted(name)} is for the game {quoted(other.game.id)}, and this roster for "
            f"{quoted(game.id)}; give both the same `game`",
        )
        return None
    return replace(other, title=other.title or title_from(path))


def _players(model: Roster, game: Game, context: Context) -> list[Muster]:
    found = (
        other_roster(name, model.at("players", index), game, context, is_player=True)
        for index, name in enumerate(model.players)
    )
    players = [player for player in found if player]
    if len(players) < len(model.players):  # with the budget unknown, other checks would mislead
        raise SourceError(context.problems)
    return players


def _limit(model: Roster, game: Game, players: list[Muster], context: Context) -> int | None:
    error = context.problems.error
    base = model.limit or game.limit
    if players:
        base = sum(total_points(player.army) for player in players)
        if model.limit:
            error(
                model.at("limit"), "the players' points set the limit; use `handicap` to change it"
            )
    if base is None:
        if model.handicap:
            error(
                model.at("handicap"), "a handicap changes the limit, and there is none; add `limit`"
            )
        return None
    if base + model.handicap < 1 and model.handicap:
        error(model.at("handicap"), f"this handicap leaves none of the {base} points; lessen it")
        return None
    return base + model.handicap
