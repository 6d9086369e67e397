"""The wargame's rules: the table, movement, attacks and duels, card play and optional rules."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator.engine.dice import sum_of_dice

SHORTEST_SIDE, LONGEST_SIDE = 8, 72
# A score above this has no odds printed: they would take long, and all read 0% or 100%.
MOST_DICE = 60

_TABLE_SIDE = Interval(ge=SHORTEST_SIDE, le=LONGEST_SIDE)
_COST = Interval(ge=0, le=20)
_BONUS = Interval(ge=0, le=10)
_DIE_SIDES = Interval(ge=2, le=20)
_CARDS = Interval(ge=1, le=13)
_VALUE = Interval(ge=0, le=100)

_weights = lru_cache(maxsize=512)(sum_of_dice)


@dataclass(frozen=True)
class SetupRules:
    """The table, and what stands on it."""

    TOPIC: ClassVar[str] = "setup"

    columns: Annotated[int, "Our default. The table's width, in spaces.", _TABLE_SIDE]
    rows: Annotated[int, "Our default. The table's depth, in spaces.", _TABLE_SIDE]
    starting_depth: Annotated[
        int, "Our default. The rows in each starting area.", Interval(ge=1, le=30)
    ]
    spaces_per_building: Annotated[
        int, "Our default. A map has one building for this many spaces.", Interval(ge=30, le=10_000)
    ]
    difficult_percent: Annotated[
        int, "Our default. How much of a map is difficult terrain.", Interval(ge=0, le=100)
    ]
    gem_die: Annotated[
        int, "Our default. The sides of the die that gives a gem's value.", Interval(ge=1, le=20)
    ]
    blast: Annotated[
        int, "The Atk of the blast template that comes with a map.", Interval(ge=1, le=60)
    ]


@dataclass(frozen=True)
class MovementRules:
    """What it costs to move."""

    TOPIC: ClassVar[str] = "movement"

    difficult_terrain: Annotated[int, "Extra Spd for each space of difficult terrain.", _COST]
    door: Annotated[int, "Extra Spd to pass a closed door.", _COST]
    window: Annotated[int, "Extra Spd to pass a closed window.", _COST]
    full_move: Annotated[int, "What a Full Move multiplies Spd by.", Interval(ge=1, le=10)]
    diagonal: Annotated[
        int, "Our default. How many spaces a diagonal step counts as.", Interval(ge=1, le=2)
    ]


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
class CombatRules:
    """Attacks: a pool of dice against a pool of dice, each summed."""

    TOPIC: ClassVar[str] = "combat"

    die: Annotated[int, "Our default. The sides of the dice that both players roll.", _DIE_SIDES]
    ties: Annotated[Literal["defender", "attacker"], "Our default. Who wins on equal totals."]
    cover: Annotated[Cover, "The Def that each sort of cover adds."]
    cover_adds_up: Annotated[bool, "Our default. Whether all cover counts, or only the best."]
    full_defense: Annotated[int, "Def gained by giving up the attack.", _BONUS]
    standing_still: Annotated[int, "Further Def for giving up the move as well.", _BONUS]
    full_attack: Annotated[FullAttack, "Giving up the move to attack more than once."]
    dice_steps: Annotated[
        tuple[Annotated[int, _DIE_SIDES], ...],
        "The sizes of dice; a Called Shot takes the next one.",
    ]
    blast_divisor: Annotated[
        int, "What a blast's Atk is divided by for each space outwards.", Interval(ge=2, le=10)
    ]

    @property
    def aimed_die(self) -> int:
        """The sides of a Called Shot's dice: the next size up, if there is one."""
        return min((sides for sides in self.dice_steps if sides > self.die), default=self.die)

    @property
    def best_cover(self) -> int:
        terrain = max(self.cover.through_terrain, self.cover.behind_terrain)
        building = self.cover.building
        return terrain + building if self.cover_adds_up else max(terrain, building)

    def hit(self, attack: int, defense: int) -> Fraction:
        """The chance that an attack hits."""
        return _chance_to_beat(attack, self.die, defense, self.die, self.ties == "attacker")

    def called_shot(self, attack: int, defense: int) -> Fraction:
        return _chance_to_beat(attack, self.aimed_die, defense, self.die, self.ties == "attacker")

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


def _chance_to_beat(
    attack: int, attack_sides: int, defense: int, defense_sides: int, wins_ties: bool
) -> Fraction:
    if attack < 1:
        return Fraction(0)
    defense = max(defense, 0)
    # The ways in which the defence can total less than each number.
    below = list(
        accumulate([0] * defense + [*_weights(defense, defense_sides).values()], initial=0)
    )
    wins = sum(
        ways * below[min(total + wins_ties, len(below) - 1)]
        for total, ways in _weights(attack, attack_sides).items()
    )
    return Fraction(wins, attack_sides**attack * defense_sides**defense)


def duel(hit: Fraction, hit_back: Fraction, health: int, their_health: int) -> Fraction | None:
    """The first unit's chance to win when two trade attacks, with a coin tossed to begin.

    None if neither can ever hit. Rounds in which both miss change nothing, so they are left out.
    """
    outcomes = (hit * hit_back, hit * (1 - hit_back), (1 - hit) * hit_back)
    scale = lcm(*(chance.denominator for chance in outcomes))
    both, ours, theirs = (int(chance * scale) for chance in outcomes)
    total = both + ours + theirs
    if not total:
        return None
    # wins[n] is twice the chance with n health left, times `total` to the power of both sides'
    # health. Whole numbers keep a long duel quick. When both would fall in one round, the coin
    # decides, which is the 1 that the first row starts with.
    wins: list[int] = [1] + [2 * total**left for left in range(1, health + 1)]
    for _ in range(their_health):
        weaker, wins = wins, [0]
        for left in range(1, health + 1):
            wins.append(both * total * weaker[left - 1] + ours * weaker[left] + theirs * wins[-1])
    return Fraction(wins[health], 2 * total ** (health + their_health))


@dataclass(frozen=True)
class CardPlayRules:
    """Playing with cards in place of dice."""

    TOPIC: ClassVar[str] = "plays"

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


@dataclass(frozen=True)
class ExtraRules:
    """The optional rules: necromancy and co-op play."""

    TOPIC: ClassVar[str] = "extras"

    necromancy_divisor: Annotated[
        int, "What a fallen unit's points are divided by for the pool.", Interval(ge=1, le=100)
    ]
    most_mega_units: Annotated[
        int, "How many mega-units a game master may buy.", Interval(ge=1, le=100)
    ]
    never_picked: Annotated[
        tuple[str, ...], "Our default. Units that fill an army only if its `pool` names them."
    ]

    def necromancy(self, points: int) -> int:
        """What a unit's fall adds to the pool of the player who felled it."""
        return points // self.necromancy_divisor
