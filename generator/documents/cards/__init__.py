"""Cards to cut out, to send to a shop, or to play with on a virtual table."""

from generator.documents.cards.deck import deck_data
from generator.documents.cards.model import Cards
from generator.documents.common import Copies
from generator.documents.context import Context
from generator.documents.games import units_of_game

MODEL = Cards


def compose(model: Cards, context: Context) -> Copies:
    shelf = units_of_game(context)
    listed = shelf.listed(model.node)
    if not context.problems.error_count and not any(item.number for item in listed):
        context.problems.error(
            model.at("units"), "there are no cards to print; list some under `units`"
        )
    _warn_of_idle_keys(model, context)
    own_backs = [item for item in listed if item.unit.back_text or item.unit.back_picture]
    if (model.back or own_backs) and not model.states("backs") and not model.has_backs:
        context.problems.warn(
            model.at("back") if model.back else own_backs[0].place,
            "this back is not printed; add `backs: duplex` or `backs: fold`",
        )
    return Copies(deck_data(listed, shelf.game, context, model) or {})


def _warn_of_idle_keys(model: Cards, context: Context) -> None:
    """Shops ignore them in silence, so that one line switches a deck between home and shop."""
    for key in ("flip", "offset", "calibration"):
        if model.print_for == "home" and model.backs != "duplex" and model.states(key):
            context.problems.warn(model.at(key), f"{key} does nothing without `backs: duplex`")
