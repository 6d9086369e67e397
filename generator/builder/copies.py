"""Finishes the referee's and the players' copies of a document, whatever its kind."""

from generator.kinds.kind import Copies
from generator.names import name_key
from generator.plain_data import Data, plain, with_texts_changed
from generator.sources.hidden_text import has_secret_passage, with_secrets_marked, without_secrets

# In any kind's data, these turn on what is for the referee alone: a page, and the arithmetic.
_REFEREES_PAGE = "overview"
_REFEREES_SWITCHES = (_REFEREES_PAGE, "working")


def finished_copies(composed: Copies, shared: Data, seed: int, is_secret: bool) -> Copies:
    """Adds the `shared` keys to what a kind composed, and keeps secret passages to the referee.

    A document that `is_secret` has no players' copy.
    """
    referee = plain({**shared, "copy": "referee", "seed": seed, **composed.referee})
    players = plain({**shared, "copy": None, **composed.players}) if composed.players else None
    if has_secret_passage(referee):
        players = with_texts_changed(players or referee, without_secrets)
        referee = with_texts_changed(referee, with_secrets_marked)
    if is_secret:
        return Copies(referee)
    if players and players.get("icons"):
        players["icons"] = _public_icons(referee, players)
    return Copies(referee, for_players(players)) if players else Copies(referee | {"copy": None})


def _public_icons(referee: Data, players: Data) -> Data:
    """Leaves out the icons that only secrets name, since a name alone may give one away."""
    left_out = {"icons": None, "words": None}
    whole, public = (name_key(repr(data | left_out)) for data in (referee, players))
    return {
        name: it for name, it in players["icons"].items() if name in public or name not in whole
    }


def is_for_the_referee(data: Data) -> bool:
    """Whether a copy holds a secret, or a page that is the referee's."""
    return bool(data["copy"] == "referee" or data.get(_REFEREES_PAGE))


def for_players(data: Data) -> Data:
    """Marks data as the players' copy, which has no seed and none of the referee's own parts.

    The seed would let a player roll the secrets again.
    """
    kept = {key: value for key, value in data.items() if key != "seed"}
    return _without_referees_parts(kept) | {"copy": "players"}


def _without_referees_parts(data: Data) -> Data:
    """Turns the switches off, also in a document that this one holds, such as a roster's cards."""
    inner = {key: _without_referees_parts(it) for key, it in data.items() if isinstance(it, dict)}
    return data | inner | {key: False for key in _REFEREES_SWITCHES if data.get(key) is True}
