"""Attacks: a pool of dice against a pool of dice, each summed."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, Literal

from annotated_types import Interval

from generator.rules.odds import sum_of_dice

# A score above this has no odds printed: they would take long, and all read 0% or 100%.
MOST_DICE = 60
_BONUS = Interval(ge=0, le=10)
_SIDES = Interval(ge=2, le=20)


@dataclass(frozen=True)
class Cover:
    building: Annotated[int, "Def for a target that a building partly hides.", _BONUS]
    through_terrain: Annotated[int, "Def against attacks across difficult terrain.", _BONUS]
    behind_terrain: Annotated[int, "Def for a target right behind difficult terrain.", _BONUS]


@dataclass(frozen=True)
class FullAttack:
    attacks: Annotated[int, "How many attacks it makes.", Interval(ge=1, le=10)]
    penalty: Annotated[int, "Atk lost on each of them.", _BONUS]
    needs: Annotated[int, "Our default. The least Atk that may make one.", _BONUS]


@dataclass(frozen=True)
class Figures:
    die: Annotated[int, "Our default. The sides of the dice that both players roll.", _SIDES]
    ties: Annotated[Literal["defender", "attacker"], "Our default. Who wins on equal totals."]
    cover: Annotated[Cover, "The Def that each sort of cover adds."]
    cover_adds_up: Annotated[bool, "Our default. Whether all cover counts, or only the best."]
    full_defense: Annotated[int, "Def gained by giving up the attack.", _BONUS]
    standing_still: Annotated[int, "Further Def for giving up the move as well.", _BONUS]
    full_attack: Annotated[FullAttack, "Giving up the move to attack more than once."]
    dice_steps: Annotated[
        tuple[Annotated[int, _SIDES], ...], "The sizes of dice; a Called Shot takes the next one."
    ]
    blast_divisor: Annotated[
        int, "What a blast's Atk is divided by for each space outwards.", Interval(ge=2, le=10)
    ]

    @property
    def aimed_die(self) -> int:
        return min((sides for sides in self.dice_steps if sides > self.die), default=self.die)

    @property
    def best_cover(self) -> int:
        terrain = max(self.cover.through_terrain, self.cover.behind_terrain)
        building = self.cover.building
        return terrain + building if self.cover_adds_up else max(terrain, building)

    def hit(self, attack: int, defense: int) -> Fraction:
        return _beats(attack, self.die, defense, self.die, self.ties == "attacker")

    def called_shot(self, attack: int, defense: int) -> Fraction:
        return _beats(attack, self.aimed_die, defense, self.die, self.ties == "attacker")

    def full_attack_hit(self, attack: int, defense: int) -> Fraction | None:
        """The chance that at least one attack hits. None if the unit is too weak to try."""
        if attack < self.full_attack.needs:
            return None
        each = self.hit(attack - self.full_attack.penalty, defense)
        return 1 - (1 - each) ** self.full_attack.attacks

    def blast(self, attack: int) -> list[int]:
        """The Atk of a blast at its centre, and then at each space outwards."""
        rings = [attack]
        while rings[-1] > 1:
            rings.append(max(rings[-1] // self.blast_divisor, 1))
        return rings


_weights = lru_cache(maxsize=512)(sum_of_dice)


def _beats(attack: int, sides: int, defense: int, against: int, wins_ties: bool) -> Fraction:
    if attack < 1:
        return Fraction(0)
    defense = max(defense, 0)
    # The ways in which the defence can total less than each number.
    below = list(accumulate([0] * defense + [*_weights(defense, against).values()], initial=0))
    wins = sum(
        ways * below[min(total + wins_ties, len(below) - 1)]
        for total, ways in _weights(attack, sides).items()
    )
    return Fraction(wins, sides**attack * against**defense)
