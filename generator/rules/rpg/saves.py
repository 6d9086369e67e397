"""Saves, contests and group Saves, with their exact odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from generator.rules.odds import added

Edge = Literal["normal", "advantage", "disadvantage"]


class Contest(NamedTuple):
    """The first side's chances."""

    win: Fraction
    stalemate: Fraction
    lose: Fraction


@dataclass(frozen=True)
class Figures:
    die: Annotated[int, "The sides of the die that Saves roll.", Interval(ge=2, le=30)]
    always_passes: Annotated[int, "Rolls up to this pass at any score.", Interval(ge=0, le=30)]
    always_fails: Annotated[int, "Rolls from this up fail at any score.", Interval(ge=1, le=31)]
    unlisted_score: Annotated[int, "Any score that is not given.", Interval(ge=1, le=30)]
    group_share: Annotated[
        Fraction, "A group Save needs more than this share to pass.", Interval(gt=0, le=1)
    ]
    exact_share_passes: Annotated[
        bool, "Our default. Whether a group Save succeeds when exactly that share pass."
    ]
    both_fail: Annotated[
        Literal["stalemate", "lower roll"], "Our default. What settles a contest that both fail."
    ]

    @property
    def rolls(self) -> range:
        return range(1, self.die + 1)

    def passes(self, roll: int, score: int) -> bool:
        return roll <= self.always_passes or (roll <= score and roll < self.always_fails)

    def chance(self, score: int, edge: Edge = "normal") -> Fraction:
        return self.with_edge(sum(self.passes(roll, score) for roll in self.rolls), edge)

    def with_edge(self, faces: int, edge: Edge) -> Fraction:
        """The chance of rolling `faces` or less."""
        once = Fraction(faces, self.die)
        return {"normal": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[edge]

    def contest(self, score: int, other: int) -> Contest:
        results = Counter(
            self._winner(roll, score, other_roll, other)
            for roll, other_roll in product(self.rolls, repeat=2)
        )
        return Contest(*(Fraction(results[result], self.die**2) for result in (1, 0, -1)))

    def _winner(self, roll: int, score: int, other_roll: int, other: int) -> int:
        """1 for the first side, -1 for the second, 0 for neither."""
        first = (self.passes(roll, score), -roll, score)
        second = (self.passes(other_roll, other), -other_roll, other)
        if self.both_fail == "stalemate" and not first[0] and not second[0]:
            return 0
        return (first > second) - (first < second)

    def group_needs(self, members: int) -> int:
        """How many of a group must pass."""
        share = members * self.group_share
        return min(members, ceil(share) if self.exact_share_passes else floor(share) + 1)

    def group_chance(self, scores: Sequence[int]) -> Fraction:
        ways = {0: 1}  # keyed by how many pass
        for score in scores:
            faces = sum(self.passes(roll, score) for roll in self.rolls)
            ways = added(ways, {0: self.die - faces, 1: faces})
        needed = self.group_needs(len(scores))
        enough = sum(weight for passed, weight in ways.items() if passed >= needed)
        return Fraction(enough, self.die ** len(scores))
