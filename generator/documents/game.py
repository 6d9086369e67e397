"""A wargame of the user's own: a page that sets it out, and then its units' cards."""

from generator.documents.cards.deck import deck_data
from generator.documents.common import Copies
from generator.documents.context import Context
from generator.documents.game_model import GameModel
from generator.documents.games import units_of_game
from generator.documents.units.data import game_data, unit_data

MODEL = GameModel


def compose(model: GameModel, context: Context) -> Copies:
    shelf = units_of_game(context)
    game, listed = shelf.game, shelf.listed(model.node)
    if game.credit and game.credit not in context.credits:
        context.credits.append(game.credit)
    abilities = [shelf.ability(ability) for ability in model.abilities]
    abilities += [ability for item in listed for ability in item.unit.abilities]
    return Copies(
        {
            "game": game_data(game),
            "units": [unit_data(item.unit, item.number, game) for item in listed],
            "abilities": [vars(ability).copy() for ability in dict.fromkeys(abilities)],
            # Cards cannot be cut from the folded pages of a booklet.
            "deck": None if model.booklet else deck_data(listed, game, context),
        }
    )
