"""Turns a game into plain data: its stats, units and abilities, and a deck of its units."""

from generator.kinds.cards import deck_data
from generator.kinds.kind import Context, Copies
from generator.plain_data import Data
from generator.units.games import GameModel
from generator.units.registry import Listed, public_units
from generator.units.unit import game_data, unit_data


def compose(model: GameModel, context: Context) -> Copies:
    game, listed = context.units.game, context.units.listed(model.node)
    if game.credit:
        context.source.credits.add(game.credit)
    public = public_units(listed)
    players = _copy_data(public, model, context) if len(public) < len(listed) else None
    return Copies(_copy_data(listed, model, context), players)


def _copy_data(listed: list[Listed], model: GameModel, context: Context) -> Data:
    game = context.units.game
    abilities = [context.units.ability(ability) for ability in model.abilities]
    abilities += [ability for item in listed for ability in item.unit.abilities]
    return {
        "game": game_data(game),
        "units": [unit_data(item.unit, item.number, game) for item in listed],
        "abilities": [vars(ability).copy() for ability in dict.fromkeys(abilities)],
        "working": True,
        # Cards cannot be cut from the folded pages of a booklet.
        "deck": None if model.booklet else deck_data(listed, game, context),
    }
