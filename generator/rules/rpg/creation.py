"""A new character's scores and purse."""

from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Literal, get_args

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.money import Price
from generator.rules.streams import Stream

Score = Literal["str", "dex", "wil"]
SCORES: tuple[str, ...] = get_args(Score)
EXTRA = "extra"
# Scores by name; a new character's rolls also have the extra one.
Scores = dict[str, int]


@dataclass(frozen=True)
class Method:
    scores: Annotated[Dice, "The dice for each score, and for the extra roll."]
    hp: Annotated[Dice, "The dice for the first HP."]
    purse_less_mean: Annotated[
        int | None,
        "The purse is this many shillings less the mean score, and the extra roll is dropped.",
        Interval(ge=0, le=10_000),
    ] = None
    level: Annotated[int, "0 starts without a Feature.", Interval(ge=0, le=1)] = 1


@dataclass(frozen=True)
class Figures:
    methods: Annotated[dict[str, Method], "The ways to roll a character, by name."]
    swap: Annotated[bool, "Our default. Swap two of the rolls where that helps the character."]
    lowest_score: Annotated[int, "No character's score is lower.", Interval(ge=1, le=100)]
    most_pets: Annotated[int, "Pets allowed without a Feature for more.", Interval(ge=0, le=20)]
    kit: Annotated[tuple[str, ...], "What everyone has for free."]
    needs: Annotated[tuple[str, ...], "Our default. What nobody sets out without."]
    shopping: Annotated[
        tuple[str, ...], "Our default. What everyone buys, in order, after their Features' wishes."
    ]
    kept_back: Annotated[Price, "Our default. What is left unspent, unless a need takes it."]


def raw_rolls(method: Method, stream: Stream) -> Scores:
    return {name: method.scores.roll(stream.branch(name)) for name in (*SCORES, EXTRA)}


def shillings(method: Method, rolls: Scores) -> int:
    """The purse, before a Background changes it."""
    if method.purse_less_mean is None:
        return rolls[EXTRA]
    mean_rounded_up = -(-sum(rolls[name] for name in SCORES) // len(SCORES))
    return max(method.purse_less_mean - mean_rounded_up, 0)


def swapped(rolls: Scores, pair: tuple[str, ...]) -> Scores:
    return rolls | {name: rolls[other] for name, other in zip(pair, reversed(pair), strict=True)}


def swaps(
    method: Method, rolls: Scores, free: list[str], favoured: str | None
) -> list[tuple[str, ...]]:
    """Every swap among the `free` scores and the extra roll, best first; () is no swap."""
    # A point of a score is worth two shillings, and a point of the Feature's own score three.
    worth = {name: 3 if name == favoured else 2 for name in SCORES}
    worth[EXTRA] = 1 if method.purse_less_mean is None else 0
    pairs: list[tuple[str, ...]] = [(), *combinations([*free, EXTRA], 2)]
    return sorted(
        pairs,
        key=lambda pair: -sum(worth[name] * roll for name, roll in swapped(rolls, pair).items()),
    )
