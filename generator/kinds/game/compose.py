"""Turns a game into plain data: its stats, units and abilities, and a deck of its units."""

from generator.kinds.cards import deck_data
from generator.kinds.kind import Context, Copies
from generator.units.games import GameModel
from generator.units.unit import game_data, unit_data


def compose(model: GameModel, context: Context) -> Copies:
    registry = context.units
    game, listed = registry.game, registry.listed(model.node)
    if game.credit:
        context.source.credits.add(game.credit)
    abilities = [registry.ability(ability) for ability in model.abilities]
    abilities += [ability for item in listed for ability in item.unit.abilities]
    return Copies(
        {
            "game": game_data(game),
            "units": [unit_data(item.unit, item.number, game) for item in listed],
            "abilities": [vars(ability).copy() for ability in dict.fromkeys(abilities)],
            "working": False,
            # Cards cannot be cut from the folded pages of a booklet.
            "deck": None if model.booklet else deck_data(listed, game, context),
        }
    )
