"""Makes a legal character from what a source states and what the dice say."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from generator.engine.dice import Dice
from generator.engine.streams import Stream
from generator.games.itdr.character_rules import (
    SCORES,
    AdvancementRules,
    Background,
    CharacterRules,
    Feature,
    Gift,
    Grant,
    Item,
    Method,
    Scores,
    Spell,
    alternatives,
    bulky_items,
    by_lot,
    granted,
    has,
    lot,
    possible_swaps,
    raised,
    raw_rolls,
    shield_is_useless,
    starting_shillings,
    swapped,
)
from generator.names import name_key

_ATTEMPTS = 20
_BACKGROUNDS_TRIED = 8


@dataclass(frozen=True)
class Stated:
    method: Method
    level: int
    fortune: bool = False
    scores: Scores = field(default_factory=dict)
    hp: int | None = None
    features: list[Feature] = field(default_factory=list)
    background: Background | None = None
    gear: list[Item] = field(default_factory=list)
    pets: list[Item] = field(default_factory=list)
    gifts: list[Gift] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)

    @property
    def is_promoted(self) -> bool:
        """Whether the character began mundane, and has since reached the first level."""
        return self.method.level == 0 < self.level


def choose_features(
    wishes: Stated, book: CharacterRules, taken: Counter[Feature], stream: Stream
) -> list[Feature]:
    """One for each level. `taken` counts those that the party has already."""
    features = list(wishes.features)

    def objections(feature: Feature) -> tuple[int, ...]:
        return (
            not any(feature.grants.get(grant) for grant in lacking(wishes, features, book)),
            any(has(wishes.gear, want) for want in feature.shuns),
            taken[feature] + features.count(feature),
            not wishes.fortune and any(map(feature.clashes_with, features)),
        )

    for level in range(len(features) + 1, wishes.level + 1):
        options = [each for each in book.features if each.repeatable or each not in features]
        features += sorted(by_lot(options, stream.branch(level)), key=objections)[:1]
    return features


def lacking(wishes: Stated, features: list[Feature], book: CharacterRules) -> list[Grant]:
    """What is stated in a greater number than these Features allow."""
    stated: dict[Grant, int] = {
        "gifts": len(wishes.gifts),
        "fields": len(wishes.fields),
        "pets": len(wishes.pets) - book.creation.most_pets,
        "spells": min(len(wishes.spells), 1),  # a tome can take in any number more
    }
    return [grant for grant, count in stated.items() if count > granted(features, grant)]


def choose_gifts(
    wishes: Stated, features: list[Feature], book: CharacterRules, stream: Stream
) -> list[Gift]:
    room = max(granted(features, "gifts") - len(wishes.gifts), 0)
    others = [gift for gift in book.gifts if room and gift not in wishes.gifts]
    return wishes.gifts + by_lot(others, stream)[:room]


def choose_fields(wishes: Stated, features: list[Feature], stream: Stream) -> list[str]:
    room = max(granted(features, "fields") - len(wishes.fields), 0)
    stated = set(map(name_key, wishes.fields))
    others = {name for each in features for name in each.fields if name_key(name) not in stated}
    return wishes.fields + sorted(others, key=lambda name: (lot(name, stream), name))[:room]


@dataclass(frozen=True)
class Tome:
    """None is a line for the player to fill in."""

    cantrips: list[Spell | None]
    spells: list[Spell | None]
    signatures: int


def choose_tome(
    wishes: Stated, features: list[Feature], book: CharacterRules, stream: Stream
) -> Tome | None:
    def filled(stated: list[Spell], circle: int, grant: Grant) -> list[Spell | None]:
        room = max(granted(features, grant) - len(stated), 0)
        others = [each for each in book.spells if each.circle == circle and each not in stated]
        rolled = by_lot(others, stream)[:room] if room else []
        return [*stated, *rolled, *[None] * (room - len(rolled))]

    cantrips = filled([spell for spell in wishes.spells if not spell.circle], 0, "cantrips")
    spells = filled([spell for spell in wishes.spells if spell.circle], 1, "spells")
    return Tome(cantrips, spells, granted(features, "signatures")) if cantrips or spells else None


@dataclass(frozen=True)
class Step:
    """One level. The best HP roll counts; `favour` is `hp` or the score that Fortune raised."""

    hp_rolls: list[int]
    risen: list[str]
    favour: str | None


def grow(
    scores: Scores,
    wishes: Stated,
    features: list[Feature],
    rules: AdvancementRules,
    stream: Stream,
) -> tuple[Scores, list[Step]]:
    """A stated score is the one reached, so it stays as it is."""
    steps = []
    for level in range(1, max(wishes.level, 1) + 1):
        branch = stream.branch(level)
        feature = features[level - 1] if level <= len(features) else None
        is_promotion = level == 1 and wishes.is_promoted
        dice = wishes.method.hp if level == 1 else rules.hp
        hp_stream = branch.branch("hp")
        count = 1 + is_promotion + bool(feature and feature.hardy)
        hp_rolls = [dice.roll(hp_stream) for _ in range(count)]
        rising = rules.rising(scores, branch) if level > 1 else []
        if is_promotion:
            rising = rules.rising_on_promotion(scores, branch)
        risen = [name for name in rising if name not in wishes.scores]
        scores = raised(scores, risen)
        favour = None
        if wishes.fortune and feature and level > len(wishes.features):
            room = [n for n in SCORES if n not in wishes.scores and scores[n] < rules.highest_score]
            favour = _favour(wishes, feature, dice, max(hp_rolls), room)
            hp_rolls += [dice.roll(hp_stream)] if favour == "hp" else []
            scores = raised(scores, [favour])
        steps.append(Step(hp_rolls, risen, favour))
    return scores, steps


def _favour(wishes: Stated, feature: Feature, dice: Dice, hp: int, room: list[str]) -> str:
    """Another HP roll after a poor one, else a point of the Feature's own score."""
    if not room or (wishes.hp is None and 2 * hp < dice.lowest + dice.highest):
        return "hp"
    return next((name for name in room if name == feature.favours), room[0])


class Outfit:
    """`pennies` is what is left. It is below 0 only if the needs alone cost more than the purse."""

    def __init__(
        self,
        wishes: Stated,
        features: list[Feature],
        background: Background,
        purse: int,
        book: CharacterRules,
        stream: Stream,
    ) -> None:
        self.items = wishes.gear + wishes.pets
        self.bought: list[Item] = []
        self.forgone = 0  # free items that did not go with the rest
        self.purse = self.pennies = purse
        self._features, self._book, self._stream = features, book, stream
        self._unclaimed = list(self.items)
        distinct = list(dict.fromkeys(features))
        needs = [want for feature in distinct for want in feature.needs]
        buys = [want for feature in distinct for want in feature.buys]
        self._needs = [*needs, *book.creation.needs]
        free = [want for feature in distinct for want in feature.gear]
        for want in (*free, *background.gear, *book.creation.kit):
            self._take(want, needs + buys)
        # Whoever lists their own gear wants no more added than they must have.
        extras = [] if wishes.gear else [*buys, *book.creation.shopping]
        for want in needs:
            self._buy(want, buys, is_needed=True)
        for want in extras[: len(buys)]:
            self._buy(want, buys, is_needed=False)
        for want in book.creation.needs:
            self._buy(want, buys, is_needed=True)
        for want in extras[len(buys) :]:
            self._buy(want, buys, is_needed=False)

    def _take(self, want: str, liked: list[str]) -> None:
        """A stated item that answers the want is taken to be the free one."""
        if stated := next((item for item in self._unclaimed if item.answers(want)), None):
            self._unclaimed.remove(stated)
            return
        known = self._book.items_for(want) or [Item(name) for name in alternatives(want)]
        if options := [item for item in known if self._suits(item, self.items)]:
            self.items.append(self._pick(options, want, liked))
        else:
            self.forgone += 1

    def _buy(self, want: str, liked: list[str], is_needed: bool) -> None:
        """The best that leaves enough for the other needs."""
        if has(self.items, want):
            return
        kept_back = 0 if is_needed else self._book.money.pennies(self._book.creation.kept_back)
        on_sale = self._on_sale(want, self.items)
        affordable = {
            item: price
            for item, price in on_sale.items()
            if price <= self.pennies - kept_back
            and price + self._cost_of_needs([*self.items, item]) <= self.pennies
        }
        if affordable or (is_needed and on_sale):
            price = max(affordable.values()) if affordable else min(on_sale.values())
            options = [item for item in affordable or on_sale if on_sale[item] == price]
            self.bought.append(self._pick(options, want, liked))
            self.items.append(self.bought[-1])
            self.pennies -= price

    def _cost_of_needs(self, items: list[Item]) -> int:
        unmet = (want for want in self._needs if not has(items, want))
        return sum(min(self._on_sale(want, items).values(), default=0) for want in unmet)

    def _on_sale(self, want: str, items: list[Item]) -> dict[Item, int]:
        return {
            item: item.pennies
            for item in self._book.items_for(want)
            if item.pennies is not None and self._suits(item, items)
        }

    def _pick(self, options: list[Item], want: str, liked: list[str]) -> Item:
        for liking in liked:
            options = [item for item in options if item.answers(liking)] or options
        return by_lot(options, self._stream.branch(name_key(want)))[0]

    def _suits(self, item: Item, items: list[Item]) -> bool:
        features, book, together = self._features, self._book, [*items, item]
        if item in items or any(item.answers(want) for each in features for want in each.shuns):
            return False
        if "pet" in item.sorts:
            pets = sum("pet" in each.sorts for each in together)
            return pets <= book.creation.most_pets + granted(features, "pets")
        if "armour" in item.sorts and has(items, "armour"):
            return False
        meets_shield = item.sorts & {"shield", "two-handed", "full"} and has(together, "shield")
        if meets_shield and (has(together, "two-handed") or shield_is_useless(together, features)):
            return False
        return not item.bulky or len(bulky_items(together, features)) <= book.most_bulky


@dataclass(frozen=True)
class Start:
    """`rolls` are as they fell, with a stated score in place of its roll."""

    rolls: Scores
    swap: tuple[str, ...]
    shillings: int
    background: Background
    outfit: Outfit


@dataclass(frozen=True)
class Character:
    wishes: Stated
    start: Start
    steps: list[Step]
    scores: Scores
    hp: int
    features: list[Feature]
    gifts: list[Gift]
    fields: list[str]
    tome: Tome | None


class Party:
    """Each member depends on those before, and never on those after."""

    def __init__(self, book: CharacterRules) -> None:
        self._book = book
        self._features: Counter[Feature] = Counter()
        self._backgrounds: Counter[Background] = Counter()

    def add(self, wishes: Stated, stream: Stream) -> Character:
        book = self._book
        features = choose_features(wishes, book, self._features, stream.branch("feature"))
        start = self._start(wishes, features, stream)
        self._features.update(features)
        self._backgrounds[start.background] += 1
        first = swapped(start.rolls, start.swap)
        scores, steps = grow(first, wishes, features, book.advancement, stream.branch("level"))
        return Character(
            wishes=wishes,
            start=start,
            steps=steps,
            scores=scores,
            hp=wishes.hp or max(sum(max(step.hp_rolls) for step in steps), 1),
            features=features,
            gifts=choose_gifts(wishes, features, book, stream.branch("gift")),
            fields=choose_fields(wishes, features, stream.branch("field")),
            tome=choose_tome(wishes, features, book, stream.branch("spell")),
        )

    def _start(self, wishes: Stated, features: list[Feature], stream: Stream) -> Start:
        """Whoever cannot pay for their needs tries another Background, swap, then set of rolls."""
        backgrounds = self._open_backgrounds(wishes, stream.branch("background"))

        @cache
        def outfit(background: Background, shillings: int) -> Outfit:
            purse = self._purse(shillings, background, wishes.level, stream.branch("purse"))
            return Outfit(wishes, features, background, purse, self._book, stream.branch("gear"))

        starts = []
        for rolls, swap in self._rolls(wishes, features, stream.branch("scores")):
            shillings = starting_shillings(wishes.method, swapped(rolls, swap))
            background = _best_suited(backgrounds, shillings, outfit)
            starts.append(Start(rolls, swap, shillings, background, outfit(background, shillings)))
            if starts[-1].outfit.pennies >= 0:
                return starts[-1]
        return starts[0]

    def _open_backgrounds(self, wishes: Stated, stream: Stream) -> list[Background]:
        if wishes.background:
            return [wishes.background]
        fewest = min(self._backgrounds[each] for each in self._book.backgrounds)
        least_used = [each for each in self._book.backgrounds if self._backgrounds[each] == fewest]
        return by_lot(least_used, stream)[:_BACKGROUNDS_TRIED]

    def _rolls(
        self, wishes: Stated, features: list[Feature], stream: Stream
    ) -> Iterator[tuple[Scores, tuple[str, ...]]]:
        free = [name for name in SCORES if name not in wishes.scores and self._book.creation.swap]
        favoured = features[0].favours if features else None
        for attempt in range(_ATTEMPTS):
            rolls = raw_rolls(wishes.method, stream.branch(attempt)) | wishes.scores
            for swap in possible_swaps(wishes.method, rolls, free, favoured):
                yield rolls, swap

    def _purse(self, shillings: int, background: Background, level: int, stream: Stream) -> int:
        money, extra = self._book.money, background.extra_shillings
        shillings = shillings * background.purse_times + (extra.roll(stream) if extra else 0)
        earned = max(level - 1, 0) * money.pennies(self._book.advancement.purse_per_level)
        return max(shillings, 0) * money.pennies_in_a_shilling + earned


def _best_suited(
    backgrounds: list[Background], shillings: int, outfit: Callable[[Background, int], Outfit]
) -> Background:
    def faults(background: Background) -> tuple[int, int]:
        found = outfit(background, shillings)
        return max(-found.pennies, 0), found.forgone

    faultless = (each for each in backgrounds if not any(faults(each)))
    return next(faultless, None) or min(backgrounds, key=faults)
