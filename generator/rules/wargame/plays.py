"""Playing with cards in place of dice."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

_CARDS = Interval(ge=1, le=13)
_VALUE = Interval(ge=0, le=100)


@dataclass(frozen=True)
class Figures:
    smallest_hand: Annotated[int, "The fewest cards that players may agree to hold.", _CARDS]
    largest_hand: Annotated[int, "The most cards that players may agree to hold.", _CARDS]
    court_card: Annotated[int, "Our default. What a jack, queen or king counts.", _VALUE]
    ace: Annotated[int, "Our default. What an ace counts.", _VALUE]
    shortest_run: Annotated[int, "Our default. The fewest cards in a straight or flush.", _CARDS]
    bonuses_add_up: Annotated[bool, "Our default. Whether every combination counts, or the best."]
    pair: Annotated[int, "The bonus for a pair.", _VALUE]
    three_of_a_kind: Annotated[int, "The bonus for three of a kind.", _VALUE]
    four_of_a_kind: Annotated[int, "The bonus for four of a kind.", _VALUE]
    royal_flush: Annotated[int, "The bonus for a royal flush.", _VALUE]
    burst_range: Annotated[int, "How far a straight flush's burst reaches.", Interval(ge=0, le=9)]
    burst_attack: Annotated[int, "The Atk of that burst.", Interval(ge=1, le=60)]
