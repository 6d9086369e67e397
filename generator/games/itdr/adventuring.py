"""Saves, damage, magic, turns, swimming and Madness, and the switches for the optional rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import Annotated, ClassVar, Literal, NamedTuple

from annotated_types import Interval

from generator.engine.dice import Dice, added_weights
from generator.games.itdr.money import Price

_MINUTES_IN_AN_HOUR = 60

Edge = Literal["normal", "advantage", "disadvantage"]
_Bonus = Annotated[int, Interval(ge=0, le=100)]


class Contest(NamedTuple):
    """The first side's chances in a contest."""

    win: Fraction
    stalemate: Fraction
    lose: Fraction


@dataclass(frozen=True)
class SaveRules:
    """Saves, contests and group Saves, with their exact odds."""

    TOPIC: ClassVar[str] = "saves"

    die: Annotated[int, "The sides of the die that Saves roll.", Interval(ge=2, le=30)]
    always_passes: Annotated[int, "Rolls up to this pass at any score.", Interval(ge=0, le=30)]
    always_fails: Annotated[int, "Rolls from this up fail at any score.", Interval(ge=1, le=31)]
    unlisted_score: Annotated[int, "Any score that is not given.", Interval(ge=1, le=30)]
    group_share: Annotated[
        Fraction, "A group Save needs more than this share to pass.", Interval(gt=0, le=1)
    ]
    exact_share_passes: Annotated[
        bool, "Whether a group Save succeeds when exactly that share pass."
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
        """The chance of rolling `faces` or less, with advantage, disadvantage or neither."""
        once = Fraction(faces, self.die)
        return {"normal": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[edge]

    def contest(self, score: int, other: int) -> Contest:
        results = Counter(
            self._winner(roll, score, other_roll, other)
            for roll, other_roll in product(self.rolls, repeat=2)
        )
        return Contest(*(Fraction(results[result], self.die**2) for result in (1, 0, -1)))

    def _winner(self, roll: int, score: int, other_roll: int, other: int) -> int:
        """Who wins on these rolls: 1 for the first side, -1 for the second, 0 for neither."""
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
            ways = added_weights(ways, {0: self.die - faces, 1: faces})
        needed = self.group_needs(len(scores))
        enough = sum(weight for passed, weight in ways.items() if passed >= needed)
        return Fraction(enough, self.die ** len(scores))


@dataclass(frozen=True)
class DamageRules:
    """What changes the damage of an attack, and what wounds, exhaustion and weather cost."""

    TOPIC: ClassVar[str] = "damage"

    impaired: Annotated[Dice, "The only die of an Impaired attack."]
    enhanced: Annotated[Dice, "The bonus die of an Enhanced attack."]
    extra_attacker: Annotated[_Bonus, "What each attacker after the first adds."]
    most_from_attackers: Annotated[_Bonus, "The most that extra attackers add."]
    bleeding: Annotated[Dice, "The STR that an untended wound takes each turn, in hardcore mode."]
    exhaustion: Annotated[Dice, "The STR that a failed Exhaustion check takes."]
    exposure: Annotated[Dice, "The damage of an hour in extreme weather."]
    hours_untended: Annotated[
        Fraction, "Critical Damage kills after this long untended.", Interval(gt=0, le=1000)
    ]
    healing_service: Annotated[Price, "The price of mending one lost score or ailment."]
    mounted_armour: Annotated[_Bonus, "The Armour that a rider gains against foes on foot."]


@dataclass(frozen=True)
class MagicRules:
    """What casting through a Focus costs a Mystic, and how many spells they can keep up."""

    TOPIC: ClassVar[str] = "magic"

    spellburn: Annotated[_Bonus, "The HP that a prepared spell costs for each circle."]
    signature_spellburn: Annotated[_Bonus, "The same, for a signature spell."]
    persistent_spells: Annotated[_Bonus, "The persistent spells kept up for each Mystic Level."]


@dataclass(frozen=True)
class TurnRules:
    """Time and movement in a fight and while exploring."""

    TOPIC: ClassVar[str] = "turns"

    combat_minutes: Annotated[Fraction, "The length of a combat turn.", Interval(gt=0, le=60)]
    exploring_minutes: Annotated[
        int, "The length of one activity while exploring.", Interval(ge=5, le=60)
    ]
    feet_for_a_tile: Annotated[
        int, "A turn's move, for each tile of a day's travel.", Interval(ge=1, le=1000)
    ]
    running: Annotated[
        Fraction, "The multiplier for a turn spent only on moving.", Interval(ge=1, le=100)
    ]

    def move(self, tiles: Fraction) -> Fraction:
        """The feet moved in a combat turn by one who travels `tiles` in a day."""
        return tiles * self.feet_for_a_tile

    def activities_in(self, hours: Fraction | int) -> int:
        """How many exploring activities fit in `hours`, rounded up."""
        return ceil(Fraction(hours * _MINUTES_IN_AN_HOUR, self.exploring_minutes))


@dataclass(frozen=True)
class SwimmingRules:
    """Holding one's breath, and drowning."""

    TOPIC: ClassVar[str] = "swimming"

    strength_per_turn: Annotated[
        int, "The STR that gives one turn of held breath.", Interval(ge=1, le=30)
    ]
    strenuous_turn: Annotated[
        int, "The turns of breath that a turn of hard work uses.", Interval(ge=1, le=10)
    ]
    drowning_damage: Annotated[Dice, "Damage each turn once breath has run out."]

    def breath_turns(self, strength: int) -> int:
        return ceil(Fraction(strength, self.strength_per_turn))


@dataclass(frozen=True)
class MadnessRules:
    """How Madness is gained and lost, and when it breaks a character."""

    TOPIC: ClassVar[str] = "madness"

    gained: Annotated[int, "The Madness that a failed Save adds.", Interval(ge=1, le=10)]
    slept_off: Annotated[int, "The Madness that a night's sleep takes away.", Interval(ge=0, le=10)]
    over_level: Annotated[
        int, "How far over their level a character's Madness breaks them.", Interval(ge=1, le=10)
    ]

    def breaking_point(self, level: int) -> int:
        """The least Madness at which a character of that level goes insane."""
        return level + self.over_level


@dataclass(frozen=True)
class OptionalRules:
    """The switches for the rules that a group may play with or without."""

    TOPIC: ClassVar[str] = "options"

    hardcore: Annotated[bool, "Hardcore mode, which also brings in injuries and mishaps."]
    injuries: Annotated[bool, "Roll an injury on Critical Damage."]
    mishaps: Annotated[bool, "Roll a mishap when magic goes wrong."]
    madness: Annotated[bool, "Keep count of Madness."]
    resources: Annotated[bool, "Track supplies with a die in place of a count."]
    living_expenses: Annotated[bool, "Charge for the time between adventures."]

    @property
    def with_injuries(self) -> bool:
        return self.injuries or self.hardcore

    @property
    def with_mishaps(self) -> bool:
        return self.mishaps or self.hardcore
