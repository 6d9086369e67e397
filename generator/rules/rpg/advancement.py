"""How characters and their pets grow."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.creation import SCORES, Scores
from generator.rules.rpg.money import Price
from generator.rules.streams import Stream


@dataclass(frozen=True)
class Figures:
    levels: Annotated[tuple[str, ...], "The names of the levels, from the first."]
    hp: Annotated[Dice, "The HP that a new level adds."]
    score_die: Annotated[Dice, "A score rises by 1 when this rolls over it."]
    highest_score: Annotated[int, "No score rises past this.", Interval(ge=1, le=100)]
    highest_on_promotion: Annotated[
        int, "No score rises past this on reaching the first level.", Interval(ge=1, le=100)
    ]
    pet_adventures: Annotated[
        int, "A pet grows, once, on surviving this many adventures.", Interval(ge=1, le=100)
    ]
    purse_per_level: Annotated[
        Price, "Our default. More money to shop with, for each level after the first."
    ]

    def rising_on_promotion(self, scores: Scores, stream: Stream) -> list[str]:
        """The scores that gain 1 when a mundane character reaches the first level."""
        return self._exceeded(scores, self.highest_on_promotion, stream)

    def rising(self, scores: Scores, stream: Stream) -> list[str]:
        """The scores that gain 1 at a new level."""
        lowest = min(SCORES, key=lambda name: scores[name])
        consolation = [lowest] if scores[lowest] < self.highest_score else []
        return self._exceeded(scores, self.highest_score, stream) or consolation

    def _exceeded(self, scores: Scores, highest: int, stream: Stream) -> list[str]:
        return [
            name
            for name in SCORES
            if scores[name] < min(self.score_die.roll(stream.branch(name)), highest)
        ]

    def pet_growth(self, scores: Scores, adventures: int, stream: Stream) -> tuple[list[str], int]:
        """The scores that gain 1 and the HP gained. However many adventures, it happens once."""
        if adventures < self.pet_adventures:
            return [], 0
        return self.rising(scores, stream), self.hp.roll(stream.branch("hp"))


def raised(scores: Scores, names: Collection[str]) -> Scores:
    return {name: scores[name] + (name in names) for name in SCORES}
