"""Spends a roster's spare points on units picked by chance."""

from generator.documents.context import Context
from generator.documents.games import DEFAULT_GAME
from generator.documents.roster.model import Roster
from generator.documents.units.shelf import UnitShelf
from generator.names import name_key
from generator.rules.streams import Stream
from generator.rules.wargame import extras
from generator.rules.wargame.armies import (
    MOST_MODELS,
    Offer,
    Order,
    Squad,
    filled,
    models,
    total_points,
)
from generator.sources.nodes import Entry, Mapping, Scalar, Sequence


def fills(model: Roster) -> bool:
    """A pool has no other use, so it switches filling on."""
    return model.fill.sort != "none" if model.fill else model.states("pool")


def fill_up(
    model: Roster, army: list[Squad], limit: int | None, shelf: UnitShelf, context: Context
) -> list[Squad]:
    error, place = context.problems.error, model.at("fill" if model.fill else "pool")
    if limit is None:
        error(place, "there is no limit to fill up to; add `limit`")
        return army
    sort = model.fill.sort if model.fill else "any"
    errors = context.problems.error_count
    figures = context.figures(extras.Figures) if shelf.game.id == DEFAULT_GAME else None
    pool = _own_pool(model, shelf) if model.states("pool") else _game_pool(sort, shelf, figures)
    if context.problems.error_count > errors:
        return army
    if sort == "standard":
        pool = [offer for offer in pool if offer.unit.type == "standard"]
    is_game_master = model.players or sort == "mega"
    most_megas = figures.most_mega_units if figures and is_game_master else MOST_MODELS
    order = Order(pool, limit, most_megas, megas_first=sort == "mega")
    full = filled(army, order, Stream(context.seed, "roster", "fill"))
    left = limit - total_points(full)
    if not full or (sort == "mega" and not models(full, "mega")):
        noun = "mega-unit" if sort == "mega" else "unit"
        spare = limit - total_points(army)
        error(
            place,
            f"no {noun} can be bought with the {spare} points left; check `pool` and the limit",
        )
    elif models(full) == MOST_MODELS and any(0 < unit.points <= left for unit, _ in pool):
        error(place, f"filling this roster takes more than {MOST_MODELS} models; lower the limit")
    return full


def _own_pool(model: Roster, shelf: UnitShelf) -> list[Offer]:
    """A file is a collection, so its counts always hold; a list's hold where they are written."""
    if not isinstance(model.pool, Sequence):
        return [Offer(unit, count) for unit, count, _ in shelf.listed(model.node, "pool")]
    pool = []
    for item in model.pool.items:
        holder = Mapping(
            [Entry(Scalar("pool", item.place), Sequence([item], item.place))], item.place
        )
        is_counted = isinstance(item, Mapping) and item.text("count")
        for unit, count, _ in shelf.listed(holder, "pool"):
            pool.append(Offer(unit, count if is_counted else MOST_MODELS))
    return pool


def _game_pool(sort: str, shelf: UnitShelf, figures: extras.Figures | None) -> list[Offer]:
    barred = {name_key(name) for name in figures.never_picked} if figures else set()
    return [
        Offer(unit, MOST_MODELS)
        for unit in shelf.all()
        if unit.stats
        and name_key(unit.name) not in barred
        and (unit.type != "mega" or sort == "mega")
    ]
