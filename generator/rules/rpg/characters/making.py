"""Makes the members of a party, one after another."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from generator.rules.rpg import creation
from generator.rules.rpg.characters import choosing
from generator.rules.rpg.characters.growing import Step, grow
from generator.rules.rpg.characters.options import Background, Feature, Gift
from generator.rules.rpg.characters.rulebook import Rulebook, by_lot
from generator.rules.rpg.characters.shopping import Outfit
from generator.rules.rpg.characters.wishes import Wishes
from generator.rules.rpg.creation import SCORES, Scores
from generator.rules.streams import Stream

_ATTEMPTS = 20
_BACKGROUNDS_TRIED = 8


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
    wishes: Wishes
    start: Start
    steps: list[Step]
    scores: Scores
    hp: int
    features: list[Feature]
    gifts: list[Gift]
    fields: list[str]
    tome: choosing.Tome | None


class Party:
    """Each member depends on those before, and never on those after."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._features: Counter[Feature] = Counter()
        self._backgrounds: Counter[Background] = Counter()

    def add(self, wishes: Wishes, stream: Stream) -> Character:
        book = self._book
        features = choosing.choose_features(wishes, book, self._features, stream.branch("feature"))
        start = self._start(wishes, features, stream)
        self._features.update(features)
        self._backgrounds[start.background] += 1
        first = creation.swapped(start.rolls, start.swap)
        scores, steps = grow(first, wishes, features, book.advancement, stream.branch("level"))
        return Character(
            wishes=wishes,
            start=start,
            steps=steps,
            scores=scores,
            hp=wishes.hp or max(sum(max(step.hp_rolls) for step in steps), 1),
            features=features,
            gifts=choosing.choose_gifts(wishes, features, book, stream.branch("gift")),
            fields=choosing.choose_fields(wishes, features, stream.branch("field")),
            tome=choosing.choose_tome(wishes, features, book, stream.branch("spell")),
        )

    def _start(self, wishes: Wishes, features: list[Feature], stream: Stream) -> Start:
        """Whoever cannot pay for their needs tries another Background, swap, then set of rolls."""
        backgrounds = self._open_backgrounds(wishes, stream.branch("background"))

        @cache
        def outfit(background: Background, shillings: int) -> Outfit:
            purse = self._purse(shillings, background, wishes.level, stream.branch("purse"))
            return Outfit(wishes, features, background, purse, self._book, stream.branch("gear"))

        starts = []
        for rolls, swap in self._rolls(wishes, features, stream.branch("scores")):
            shillings = creation.shillings(wishes.method, creation.swapped(rolls, swap))
            background = _best_suited(backgrounds, shillings, outfit)
            starts.append(Start(rolls, swap, shillings, background, outfit(background, shillings)))
            if starts[-1].outfit.pennies >= 0:
                return starts[-1]
        return starts[0]

    def _open_backgrounds(self, wishes: Wishes, stream: Stream) -> list[Background]:
        if wishes.background:
            return [wishes.background]
        fewest = min(self._backgrounds[each] for each in self._book.backgrounds)
        least_used = [each for each in self._book.backgrounds if self._backgrounds[each] == fewest]
        return by_lot(least_used, stream)[:_BACKGROUNDS_TRIED]

    def _rolls(
        self, wishes: Wishes, features: list[Feature], stream: Stream
    ) -> Iterator[tuple[Scores, tuple[str, ...]]]:
        free = [name for name in SCORES if name not in wishes.scores and self._book.creation.swap]
        favoured = features[0].favours if features else None
        for attempt in range(_ATTEMPTS):
            rolls = creation.raw_rolls(wishes.method, stream.branch(attempt)) | wishes.scores
            for swap in creation.swaps(wishes.method, rolls, free, favoured):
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
