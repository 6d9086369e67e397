"""What characters are made from: scores, levels, equipment, Features and Backgrounds.

It also works out the attacks, Armour and bulk that follow from a character's gear and Features.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import Annotated, ClassVar, Literal, Protocol, TypeVar, get_args

from annotated_types import Interval

from generator.engine.dice import Dice
from generator.engine.streams import Stream
from generator.games.itdr.money import MoneyRules, Price
from generator.names import name_key

Score = Literal["str", "dex", "wil"]
SCORES: tuple[str, ...] = get_args(Score)
EXTRA = "extra"
# Scores by name; a new character's rolls also have the extra one.
Scores = dict[str, int]

PetScore = Annotated[
    int | None, "Its score, where that is not the usual one.", Interval(ge=1, le=100)
]

Grant = Literal["gifts", "fields", "pets", "cantrips", "spells", "signatures"]
Grants = dict[Grant, Annotated[int, Interval(ge=0, le=20)]]
Name = Annotated[str, "Its name."]
FreeGear = Annotated[tuple[str, ...], "Free items, each by name or sort, like `martial weapon`."]


@dataclass(frozen=True)
class Method:
    """One way to roll a character, such as standard or epic."""

    scores: Annotated[Dice, "The dice for each score, and for the extra roll."]
    hp: Annotated[Dice, "The dice for the first HP."]
    purse_less_mean: Annotated[
        int | None,
        "The purse is this many shillings less the mean score, and the extra roll is dropped.",
        Interval(ge=0, le=10_000),
    ] = None
    level: Annotated[int, "0 starts without a Feature.", Interval(ge=0, le=1)] = 1


@dataclass(frozen=True)
class CreationRules:
    TOPIC: ClassVar[str] = "creation"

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
    """Rolls the three scores and the extra roll, before any swap."""
    return {name: method.scores.roll(stream.branch(name)) for name in (*SCORES, EXTRA)}


def starting_shillings(method: Method, rolls: Scores) -> int:
    """Gives the purse that these rolls start with, before a Background changes it."""
    if method.purse_less_mean is None:
        return rolls[EXTRA]
    mean_rounded_up = -(-sum(rolls[name] for name in SCORES) // len(SCORES))
    return max(method.purse_less_mean - mean_rounded_up, 0)


def swapped(rolls: Scores, pair: tuple[str, ...]) -> Scores:
    """Gives the rolls with the two named in `pair` exchanged; an empty pair changes nothing."""
    return rolls | {name: rolls[other] for name, other in zip(pair, reversed(pair), strict=True)}


def possible_swaps(
    method: Method, rolls: Scores, free: list[str], favoured: str | None
) -> list[tuple[str, ...]]:
    """Lists every swap among the `free` scores and the extra roll, best first; () is no swap."""
    # A point of a score is worth two shillings, and a point of the Feature's own score three.
    worth = {name: 3 if name == favoured else 2 for name in SCORES}
    worth[EXTRA] = 1 if method.purse_less_mean is None else 0
    pairs: list[tuple[str, ...]] = [(), *combinations([*free, EXTRA], 2)]
    return sorted(
        pairs,
        key=lambda pair: -sum(worth[name] * roll for name, roll in swapped(rolls, pair).items()),
    )


@dataclass(frozen=True)
class AdvancementRules:
    TOPIC: ClassVar[str] = "advancement"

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
        """Rolls which scores gain 1 when a mundane character reaches the first level."""
        return self._rolled_over(scores, self.highest_on_promotion, stream)

    def rising(self, scores: Scores, stream: Stream) -> list[str]:
        """Rolls which scores gain 1 at a new level. If the dice raise none, the lowest gains."""
        lowest = min(SCORES, key=lambda name: scores[name])
        fallback = [lowest] if scores[lowest] < self.highest_score else []
        return self._rolled_over(scores, self.highest_score, stream) or fallback

    def _rolled_over(self, scores: Scores, highest: int, stream: Stream) -> list[str]:
        return [
            name
            for name in SCORES
            if scores[name] < min(self.score_die.roll(stream.branch(name)), highest)
        ]

    def pet_growth(self, scores: Scores, adventures: int, stream: Stream) -> tuple[list[str], int]:
        """Rolls which of a pet's scores gain 1, and the HP that it gains. A pet grows only once."""
        if adventures < self.pet_adventures:
            return [], 0
        return self.rising(scores, stream), self.hp.roll(stream.branch("hp"))


def raised(scores: Scores, names: Collection[str]) -> Scores:
    """Gives the scores with 1 added to each that is named."""
    return {name: scores[name] + (name in names) for name in SCORES}


@dataclass(frozen=True)
class Grade:
    price: Annotated[Price, "What a weapon of this grade costs."]
    two_hands: Annotated[Dice, "The damage of a melee weapon in both hands."]
    ranged: Annotated[Dice, "The damage of a ranged weapon."]
    one_hand: Annotated[Dice | None, "The damage in one hand, if the grade allows that."] = None


@dataclass(frozen=True)
class Protection:
    price: Annotated[Price, "What it costs."]
    armour: Annotated[int, "The Armour that it gives.", Interval(ge=0, le=100)]
    note: Annotated[str, "Its drawbacks."] = ""


@dataclass(frozen=True)
class Animal:
    hp: Annotated[int, "Its HP.", Interval(ge=1, le=1000)]
    price: Annotated[Price | None, "What it costs; without a price nobody buys it."] = None
    damage: Annotated[Dice | None, "Its attack."] = None
    eats: Annotated[str, "Our default. Whose daily ration it eats; small pets live on scraps."] = ""
    str_: PetScore = None
    dex: PetScore = None
    wil: PetScore = None


@dataclass(frozen=True)
class EquipmentRules:
    TOPIC: ClassVar[str] = "equipment"

    weapons: Annotated[dict[str, Grade], "The grades of weapon, by name."]
    unarmed: Annotated[Dice, "The damage without a weapon."]
    steps: Annotated[tuple[Dice, ...], "The dice that a step up passes through."]
    firearms: Annotated[str, "What is printed beside a firearm."]
    pistol_range: Annotated[int, "The feet that a one-handed firearm reaches.", Interval(ge=1)]
    light_armour: Annotated[Protection, "Light armour."]
    full_armour: Annotated[Protection, "Full armour."]
    shield: Annotated[Protection, "A shield."]
    most_armour: Annotated[int, "Armour is never higher.", Interval(ge=0, le=100)]
    gear: Annotated[Price, "The price of everyday gear, such as rope."]
    tool: Annotated[Price, "The price of a tool, such as a crowbar."]
    fancy: Annotated[Price, "The price of a fancy item, such as a spyglass."]
    pets: Annotated[dict[str, Animal], "The animals that can be pets, by name."]

    def stepped_up(self, die: Dice, steps: int) -> Dice:
        """Makes a die `steps` sizes larger, up to the largest. An unlisted die stays as it is."""
        if die not in self.steps:
            return die
        return self.steps[min(self.steps.index(die) + steps, len(self.steps) - 1)]


@dataclass(frozen=True)
class Item:
    """A piece of gear, or with the sort `pet` an animal. Without `pennies` it is not for sale."""

    name: str
    sorts: frozenset[str] = frozenset()
    pennies: int | None = None
    damage: Dice | None = None
    armour: int = 0
    bulky: bool = False
    note: str = ""
    ammunition: str = ""

    def matches(self, want: str) -> bool:
        """Whether this item is what `want` asks for.

        A want is a name, sorts such as `martial ranged weapon`, or several of these joined by `or`.
        """
        key = name_key(self.name)
        return any(key == name or sorts <= self.sorts for name, sorts in _parsed_want(want))


def alternatives(want: str) -> list[str]:
    return [part.strip() for part in want.split(" or ") if part.strip()]


@lru_cache(maxsize=1024)
def _parsed_want(want: str) -> list[tuple[str, frozenset[str]]]:
    """Reads a want, and each alternative in it, both as a name and as a set of sorts."""
    parts = [want, *alternatives(want)] if want.strip() else []
    return [(name_key(part), frozenset(map(name_key, part.split()))) for part in parts]


def has(items: list[Item], want: str) -> bool:
    return any(item.matches(want) for item in items)


@dataclass(frozen=True, eq=False)
class Feature:
    name: Name
    text: Annotated[str, "Its effect. {die}, {level}, {times}, {armour} and {pets} are filled in."]
    favours: Annotated[Score | None, "The score that a swap tries to raise."] = None
    hardy: Annotated[bool, "Taking it gives the better of two HP rolls."] = False
    repeatable: Annotated[bool, "It can be taken more than once."] = False
    die: Annotated[Dice | None, "A bonus die for `attacks`; a step up for each repeat."] = None
    attacks: Annotated[str, "The attacks that it changes, like `melee` or `unarmed`."] = ""
    reminder: Annotated[str, "Printed by those attacks; {damage} and {step_up} are dice."] = ""
    armour: Annotated[int, "Its Armour when none is worn.", Interval(ge=0, le=100)] = 0
    armour_trained: Annotated[bool, "Full armour has no drawbacks."] = False
    grants: Annotated[Grants, "How many of each it gives."] = field(default_factory=dict)
    repeat_grants: Annotated[Grants | None, "What a repeat gives, if not the same again."] = None
    fields: Annotated[tuple[str, ...], "The fields of skill to choose among."] = ()
    gear: FreeGear = ()
    needs: Annotated[tuple[str, ...], "What it is useless without; always bought."] = ()
    buys: Annotated[tuple[str, ...], "What is bought next, if the purse allows."] = ()
    shuns: Annotated[tuple[str, ...], "What is never bought."] = ()

    def granted(self, grant: Grant, times: int) -> int:
        """Counts the Gifts, pets or the like that this Feature gives when taken `times` times."""
        repeat = self.grants if self.repeat_grants is None else self.repeat_grants
        return self.grants.get(grant, 0) + (times - 1) * repeat.get(grant, 0)

    def clashes_with(self, other: "Feature") -> bool:
        """Whether either Feature shuns something that the other needs or buys."""
        return any(
            want in one.shuns
            for one, two in ((self, other), (other, self))
            for want in two.needs + two.buys
        )


def granted(features: list[Feature], grant: Grant) -> int:
    """Counts the Gifts, pets or the like that `features` give, where a repeat is listed again."""
    return sum(feature.granted(grant, features.count(feature)) for feature in set(features))


@dataclass(frozen=True, eq=False)
class Gift:
    name: Name
    text: Annotated[str, "Its effect, where P is the Power rolled."]


@dataclass(frozen=True, eq=False)
class Background:
    name: Name
    text: Annotated[str, "What it gives besides gear. {detail} is one of `details`."] = ""
    details: Annotated[tuple[str, ...], "Phrases, one of which is rolled."] = ()
    gear: FreeGear = ()
    purse_times: Annotated[int, "It multiplies the purse.", Interval(ge=0, le=100)] = 1
    extra_shillings: Annotated[Dice | None, "It adds this to the purse."] = None
    shuns: Annotated[tuple[str, ...], "What its free gear never is, by name or sort."] = ()


@dataclass(frozen=True, eq=False)
class Spell:
    SHORTHAND: ClassVar[str] = "name"

    name: Name
    circle: Annotated[int, "Its circle; 0 is a cantrip.", Interval(ge=0, le=9)] = 1
    text: Annotated[str, "Its effect."] = ""


@dataclass(frozen=True)
class CharacterRules:
    """All the rules and definitions that are in force when a character is made."""

    creation: CreationRules
    advancement: AdvancementRules
    equipment: EquipmentRules
    money: MoneyRules
    most_bulky: int
    features: list[Feature]
    gifts: list[Gift]
    backgrounds: list[Background]
    spells: list[Spell]
    items: list[Item]
    _answers: dict[str, list[Item]] = field(default_factory=dict)

    def items_for(self, want: str) -> list[Item]:
        if want not in self._answers:
            self._answers[want] = [item for item in self.items if item.matches(want)]
        return self._answers[want]


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def shuffle_key(name: str, stream: Stream) -> int:
    """Rolls the number that decides where a name comes in a shuffle."""
    return stream.branch(name_key(name)).below(2**64)


def shuffled(options: Iterable[Named], stream: Stream) -> list[Named]:
    """Shuffles by a separate roll for each name, so that a new option reorders no others."""
    return sorted(options, key=lambda option: shuffle_key(option.name, stream))


@dataclass(frozen=True)
class Attack:
    """An attack, whose highest die counts. `features` are those that change it."""

    item: Item
    dice: list[Dice]
    features: list[Feature]


def feature_die(feature: Feature, features: list[Feature], rules: EquipmentRules) -> Dice | None:
    """Gives a Feature's bonus die, one size larger for each repeat, or None if it has none."""
    return feature.die and rules.stepped_up(feature.die, features.count(feature) - 1)


def attacks_of(items: list[Item], features: list[Feature], rules: EquipmentRules) -> list[Attack]:
    """Lists an attack for each item that does damage, and last the unarmed one."""
    unarmed = Item("Unarmed", frozenset({"unarmed", "melee"}), damage=rules.unarmed)
    found = []
    for item in (*items, unarmed):
        if item.damage:
            changing = [each for each in dict.fromkeys(features) if item.matches(each.attacks)]
            bonus = [die for each in changing if (die := feature_die(each, features, rules))]
            found.append(Attack(item, [item.damage, *bonus], changing))
    return found


def is_armour_trained(features: list[Feature]) -> bool:
    return any(feature.armour_trained for feature in features)


def shield_is_useless(items: list[Item], features: list[Feature]) -> bool:
    no_hand_free = has(items, "two-handed") and not has(items, "one-handed")
    return no_hand_free or (has(items, "full armour") and not is_armour_trained(features))


def armour_parts(items: list[Item], features: list[Feature]) -> list[tuple[str, int]]:
    """Lists the name and value of each thing that adds to Armour, before the upper limit."""

    def best(sort: str) -> list[tuple[str, int]]:
        parts = [(item.name, item.armour) for item in items if sort in item.sorts]
        return sorted(parts, key=lambda part: -part[1])[:1]

    unarmoured = sorted(((each.name, each.armour) for each in features), key=lambda part: -part[1])
    shield = [] if shield_is_useless(items, features) else best("shield")
    others = [(each.name, each.armour) for each in items if not each.sorts & {"armour", "shield"}]
    return [part for part in (best("armour") or unarmoured[:1]) + shield + others if part[1]]


def bulky_items(items: list[Item], features: list[Feature]) -> list[Item]:
    trained = is_armour_trained(features)
    return [item for item in items if item.bulky and not (trained and item.matches("full armour"))]
