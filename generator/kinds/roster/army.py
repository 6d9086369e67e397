"""Reads an army, fills it up if asked, and checks that it is legal."""

from dataclasses import replace

from generator.engine.numbers import number_text
from generator.engine.streams import Stream
from generator.kinds.kind import Context
from generator.kinds.roster.giant_cat import check_mega_units, fill_limits, has_drivers
from generator.kinds.roster.model import Roster
from generator.kinds.roster.squads import (
    MOST_UNITS,
    Army,
    FillRules,
    PoolUnit,
    Squad,
    assign_drivers,
    fill_by_chance,
    model_count,
    total_points,
    unit_count,
    with_squad,
)
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, SourceError
from generator.sources.nodes import Entry, Mapping, Scalar, Sequence
from generator.sources.reader import read
from generator.sources.source import Source
from generator.sources.text import title_from
from generator.units.registry import NO_GAME, Listed, UnitRegistry
from generator.units.unit import LARGE_TYPES, Game

_MOST_MODELS = 2_000


def read_army(model: Roster, context: Context) -> Army:
    errors = context.problems.error_count
    registry = context.units
    listed = [entry for entry in registry.listed(model.node) if entry.number]
    if (count := sum(entry.number for entry in listed)) > MOST_UNITS:
        message = f"a roster holds {MOST_UNITS} units at most, not {count:,}; lower the counts"
        context.problems.error(model.at("units"), message)
        raise SourceError(context.problems)
    army: list[Squad] = []
    for entry in listed:
        army = with_squad(army, Squad(entry.unit, entry.number))
    players = _read_players(model, registry.game, context)
    limit = _points_limit(model, registry.game, players, context)
    if _wants_fill(model):
        army = _fill_up(model, army, limit, registry, context)
    if not army and context.problems.error_count == errors:
        context.problems.error(
            model.at("units"),
            "this roster has no units; list them under `units`, or add `fill: true`",
        )
    _check_points(model, army, limit, context)
    if players:
        check_mega_units(model, army, registry.game, context)
    if (count := model_count(army)) > _MOST_MODELS:
        message = f"a roster holds {_MOST_MODELS:,} models at most, not {count:,}; split it up"
        context.problems.error(model.at("units"), message)
    army = [
        replace(squad, drivers=tuple(seated))
        if has_drivers(registry.game) or squad.unit.driver
        else squad
        for squad, seated in zip(army, assign_drivers(army), strict=True)
    ]
    if has_drivers(registry.game):
        _check_drivers(army, listed, context)
    files = filter(None, (model.node, context.source.fielded_list))
    rules = [entry for file in files for entry in registry.listed(file, "army_rules")]
    for rule in (entry for entry in rules if entry.unit.points):
        advice = "list it under `units` with `models: 0`"
        context.problems.error(rule.place, f"an army's rule cannot cost anything; {advice}")
    of_army = [entry.unit for entry in rules]
    return Army(model.title, registry.game, army, limit, players, model.secret, of_army)


def with_lists_settings(model: Roster, source: Source) -> Roster:
    """Takes what a roster leaves out from the army list that it names under `units`."""
    fielded = source.fielded_list
    theirs = fielded and read(Roster, fielded, source.problems)
    keys = ("title", "subtitle") if model.players else ("title", "subtitle", "limit")
    return replace(
        model, **{key: getattr(theirs, key) for key in keys if theirs and not model.states(key)}
    )


def read_other_army(
    name: str, place: Place, game: Game, context: Context, is_player: bool = False
) -> Army | None:
    """Reads another roster's army, just as that file prints it. Reports a fault and gives None."""
    problems = context.problems
    found = context.read_other(name, place, "roster", Roster, ", or an army list")
    if found is None:
        return None
    model, others_context = found
    if is_player and model.players:
        problems.error(place, f"{quoted(name)} has `players` itself; name a player's roster")
        return None
    try:
        other = read_army(with_lists_settings(model, others_context.source), others_context)
    except SourceError as error:
        problems.extend(error.problems)
        return None
    if other.game.id != game.id and NO_GAME not in (other.game.id, game.id):
        problems.error(
            place,
            f"{quoted(name)} is for the game {quoted(other.game.id)}, and this roster for "
            f"{quoted(game.id)}; give both the same `game`",
        )
        return None
    return replace(other, title=other.title or title_from(model.at().file))


def _read_players(model: Roster, game: Game, context: Context) -> list[Army]:
    found = (
        read_other_army(name, model.at("players", index), game, context, is_player=True)
        for index, name in enumerate(model.players)
    )
    players = [player for player in found if player]
    if len(players) < len(model.players):  # with the budget unknown, other checks would mislead
        raise SourceError(context.problems)
    return players


def _points_limit(model: Roster, game: Game, players: list[Army], context: Context) -> int | None:
    """Gives the players' points, the roster's limit or the game's, with the handicap added."""
    error = context.problems.error
    base = model.limit or game.limit
    if players:
        base = sum(total_points(player.squads) for player in players)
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


def _wants_fill(model: Roster) -> bool:
    """Whether to fill the army by chance. A `pool` alone asks for it, having no other use."""
    return model.fill.mode != "none" if model.fill else model.states("pool")


def _fill_up(
    model: Roster, army: list[Squad], limit: int | None, registry: UnitRegistry, context: Context
) -> list[Squad]:
    error, place = context.problems.error, model.at("fill" if model.fill else "pool")
    if limit is None:
        error(place, "there is no limit to fill up to; add `limit`")
        return army
    mode = model.fill.mode if model.fill else "any"
    errors = context.problems.error_count
    most_megas, barred = fill_limits(registry.game, context)
    pool = (
        _stated_pool(model, registry)
        if model.states("pool")
        else _game_pool(mode, registry, barred)
    )
    if context.problems.error_count > errors:
        return army
    if mode == "standard":
        pool = [entry for entry in pool if entry.unit.type not in LARGE_TYPES]
    is_game_master = model.players or mode == "mega"
    most_megas = most_megas if is_game_master else MOST_UNITS
    # In any game, chance keeps vehicles to the number of standard units, if it has any to pick.
    units = [*(entry.unit for entry in pool), *(squad.unit for squad in army)]
    needs_drivers = has_drivers(registry.game) or any(unit.type == "standard" for unit in units)
    rules = FillRules(pool, limit, most_megas, mode == "mega", needs_drivers)
    full = fill_by_chance(army, rules, Stream(context.seed, "roster", "fill"))
    left = limit - total_points(full)
    if not full or (mode == "mega" and not unit_count(full, "mega")):
        noun = "mega-unit" if mode == "mega" else "unit"
        spare = limit - total_points(army)
        error(
            place,
            f"no {noun} can be bought with the {spare} points left; check `pool` and the limit",
        )
    elif unit_count(full) == MOST_UNITS and any(0 < unit.points <= left for unit, _ in pool):
        error(place, f"filling this roster takes more than {MOST_UNITS} units; lower the limit")
    return full


def _stated_pool(model: Roster, registry: UnitRegistry) -> list[PoolUnit]:
    """Reads `pool`. A unit in a list is unlimited unless it has a `count`.

    A file stands for the models that someone owns, so its counts always hold, even a default 1.
    """
    if not isinstance(model.pool, Sequence):
        return [PoolUnit(unit, count) for unit, count, _ in registry.listed(model.node, "pool")]
    pool = []
    for item in model.pool.items:
        holder = Mapping(
            [Entry(Scalar("pool", item.place), Sequence([item], item.place))], item.place
        )
        is_counted = isinstance(item, Mapping) and item.text("count")
        for unit, count, _ in registry.listed(holder, "pool"):
            pool.append(PoolUnit(unit, count if is_counted else MOST_UNITS))
    return pool


def _game_pool(mode: str, registry: UnitRegistry, barred: set[str]) -> list[PoolUnit]:
    """Gives the game's units that chance may pick when the roster has no `pool`."""
    return [
        PoolUnit(unit, MOST_UNITS)
        for unit in registry.all()
        if unit.stats
        and name_key(unit.name) not in barred
        and (unit.type != "mega" or mode == "mega")
    ]


def _check_points(model: Roster, army: list[Squad], limit: int | None, context: Context) -> None:
    points = total_points(army)
    if limit is not None and points > limit:
        over = points - limit
        key = "handicap" if model.players else "limit"
        context.problems.error(
            model.at("units"),
            f"this army costs {number_text(points)} {context.units.game.currency or 'points'}, "
            f"{number_text(over)} over the limit of "
            f"{number_text(limit)}; drop a unit, or raise `{key}`",
        )


def _check_drivers(army: list[Squad], listed: list[Listed], context: Context) -> None:
    standard = [squad.unit.name for squad in army if squad.unit.type == "standard"]
    for squad in army:
        unit, missing = squad.unit, squad.count - len(squad.drivers)
        place = next((entry.place for entry in listed if entry.unit == unit), None)
        if unit.type != "vehicle" or not missing or not place:
            continue
        advice = "add a standard unit to the roster for each vehicle"
        if unit.driver and name_key(unit.driver) in map(name_key, standard):
            advice = f"add {missing} more {quoted(unit.driver)}"
        elif unit.driver:
            advice = f"{quoted(unit.driver)} is not a standard unit of this roster; add it"
            advice += (
                f", or {suggestion(unit.driver, standard, 'name another')}" if standard else ""
            )
        which = f" for {missing} of its {squad.count} models" if squad.drivers else ""
        context.problems.error(
            place, f"the vehicle {quoted(unit.name)} has no driver{which}; {advice}"
        )
