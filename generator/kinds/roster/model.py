"""A roster as a source writes it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from generator.document import Document
from generator.kinds.cards import DeckSettings
from generator.kinds.kind import GameName
from generator.names import name_key, quoted
from generator.sources.nodes import Sequence
from generator.sources.scalars import Colour, read_switch
from generator.units.games import Currency, Units
from generator.units.unit import MOST_POINTS

_HIGHEST_LIMIT = 100 * MOST_POINTS  # some games price a team in millions


@dataclass(frozen=True)
class Fill:
    """The value of `fill`, which says what units chance may add."""

    mode: str  # any, standard, mega or none

    @staticmethod
    def parse(text: str) -> "Fill":
        word = name_key(text).removesuffix("s").removesuffix("-unit")
        if word in ("standard", "mega"):
            return Fill(word)
        try:
            return Fill("any" if read_switch(text) else "none")
        except ValueError:
            raise ValueError(f"{quoted(text)} is not known; write true, standard or mega") from None


class Roster(Document):
    game: GameName = ""
    units: Units = ""
    army_rules: Annotated[
        Sequence | None, "Rules of the whole army, each with a `name` and a `text`."
    ] = None
    currency: Currency = ""
    limit: Annotated[
        int | None, "The most points; the game's if left out.", Interval(ge=1, le=_HIGHEST_LIMIT)
    ] = None
    handicap: Annotated[
        int,
        "Points added to the limit, or with a minus sign taken from it.",
        Interval(ge=-MOST_POINTS, le=MOST_POINTS),
    ] = 0
    players: Annotated[
        tuple[str, ...], "Co-op: the players' roster files, whose points make this one's limit."
    ] = ()
    fill: Annotated[
        Fill | None,
        "Spend the points left by chance: true, standard (no vehicles) or mega (mega-units first).",
    ] = None
    pool: Annotated[
        Sequence | str, "The units that `fill` may pick, each up to its `count` if it has one."
    ] = ""
    opponent: Annotated[str, "Another roster or an army list, to print its units too."] = ""
    odds: Annotated[bool | None, "Print the odds of each attack; on for giant-cat."] = None
    tracks: Annotated[
        tuple[Literal["gems", "necromancy"], ...], "Optional rules to print a score track for."
    ] = ()
    counters: Annotated[bool, "Add a counter for every model, with a downed side."] = False
    cards: Annotated[
        bool | DeckSettings, "Add a card for every unit: true, or a deck's settings."
    ] = False
    working: Annotated[bool, "Print how each unit's points were worked out."] = False
    colour: Annotated[
        Colour | None, "The colour of the army's counters and cards, such as navy."
    ] = None
