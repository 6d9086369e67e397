"""Dice as players write them, rolled from a stream or worked out as exact odds."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, product
from math import comb

from generator import limits
from generator.engine.numbers import plain_dashes
from generator.engine.streams import Stream
from generator.language import say
from generator.names import quoted

_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
    (?:
        (?:(?P<before>\d{1,9})\s*[x×*]\s*)?
        (?P<count>\d{1,9})?\s*[dw](?P<sides>\d{1,9}|%|f)
        (?:\s*(?P<rule>keep|drop|k|d)\s*(?P<end>highest|lowest|high|low|h|l)\s*(?P<some>\d{1,9})?)?
        (?:\s*[x×*]\s*(?P<after>\d{1,9}))?
      | (?P<constant>\d{1,9})
    )\s*""",
    re.VERBOSE,
)
# After a bare W, only these make a German die: `W6` is one, but `w1` may be a stat or a week.
GERMAN_SIDES = "100|10|12|20|66|[468]"
# Dice that stand in a formula, as in `max(1, d8 + grit)`.
DICE_IN_A_FORMULA = re.compile(
    rf"(?<![\w.])(?:\d*d|\d+w|w(?=(?:{GERMAN_SIDES})\b|%))(?:\d+|%)"
    r"(?:\s*(?:keep|drop|k|d)\s*(?:highest|lowest|high|low|h|l)(?:\s*\d+)?)?(?!\w)",
    re.IGNORECASE,
)
_CHANCE = re.compile(r"\s*(\d{1,6})[\s-]*(?:in|von|sur|de)[\s-]*(\d{1,6})\s*")
_DIGIT_DICE = (66, 666)
_LONGEST_NOTATION = 200

# An exact distribution: the number of ways in which each result comes up.
Weights = Mapping[int, int]


@dataclass(frozen=True)
class Pool:
    """Dice of one size, of which `keep` are added up and multiplied by `times`."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    times: int = 1
    digits: bool = False  # d66 and d666: one six-sided die for each digit
    is_fate: bool = False  # three sides, which show −1, 0 and +1

    def roll(self, stream: Stream) -> int:
        faces = sorted((self._roll_die(stream) for _ in range(self.count)), reverse=self.highest)
        return self.times * sum(faces[: self.keep])

    def _roll_die(self, stream: Stream) -> int:
        if self.digits:
            return int("".join(str(stream.die(6)) for _ in str(self.sides)))
        return stream.die(self.sides) + self._shift

    @property
    def _shift(self) -> int:
        return -2 if self.is_fate else 0

    @property
    def ends(self) -> list[int]:
        """The lowest and the highest result."""
        least = self.sides // 6 if self.digits else 1
        return sorted(self.times * self.keep * (face + self._shift) for face in (least, self.sides))

    @property
    def steps(self) -> int:
        """Roughly how many steps `weights` takes, for checking against a limit beforehand."""
        if self.keep == self.count:
            return self.count**2 * self.sides
        return self.count**2 * self.sides**2 * self.keep

    def weights(self) -> dict[int, int]:
        if self.digits:
            readings = product("123456", repeat=len(str(self.sides)))
            sums = {int("".join(faces)): 1 for faces in readings}
        elif self.keep == self.count:
            sums = sum_of_dice(self.count, self.sides)
        else:
            sums = _sum_of_kept(self.count, self.sides, self.keep, self.highest)
        shift = self.keep * self._shift
        return {self.times * (total + shift): weight for total, weight in sums.items()}

    def __str__(self) -> str:
        text = f"{self.count if self.count > 1 else ''}d{'F' if self.is_fate else self.sides}"
        if self.sides in _DIGIT_DICE and not self.digits:
            text = f"1–{self.sides}"  # a list of this length, which no real die rolls
        if self.keep < self.count:
            text += f" keep {'highest' if self.highest else 'lowest'}"
            text += f" {self.keep}" if self.keep > 1 else ""
        return text if abs(self.times) == 1 else f"{abs(self.times)}×{text}"


@dataclass(frozen=True)
class Dice:
    """A sum of pools and a constant, such as `2d6+6`. A bare number has no pools."""

    pools: tuple[Pool, ...]
    constant: int = 0

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Dice":
        """Reads dice such as `2d6`, or the German `2W6`. Raises ValueError for the user to read."""
        notation = plain_dashes(text).lower()
        pools, constant, position = [], 0, 0
        while position == 0 or position < len(notation):
            term = _TERM.match(notation, position) if len(text) <= _LONGEST_NOTATION else None
            if not term or (position and not term["sign"]):
                raise ValueError(
                    f"{quoted(text)} is not a dice roll; write it like d20, 2d6+1, 10×d4 "
                    "or 4d6 keep highest 3"
                )
            sign = -1 if term["sign"] == "-" else 1
            if term["constant"]:
                constant += sign * int(term["constant"])
            else:
                pools.append(_parse_pool(term, sign))
            position = term.end()
        if sum(pool.count for pool in pools) > limits.DICE_IN_A_ROLL:
            raise ValueError(
                f"{quoted(text)} rolls too many dice; the limit is {limits.DICE_IN_A_ROLL:,}"
            )
        return Dice(tuple(pools), constant)

    def roll(self, stream: Stream) -> int:
        return self.constant + sum(pool.roll(stream) for pool in self.pools)

    @property
    def lowest(self) -> int:
        return self.constant + sum(pool.ends[0] for pool in self.pools)

    @property
    def highest(self) -> int:
        return self.constant + sum(pool.ends[1] for pool in self.pools)

    @cached_property
    def weights(self) -> Mapping[int, int]:
        """The ways to roll each result, lowest first. Raises ValueError if it is too much work."""
        weights, steps = {self.constant: 1}, 0
        for pool in self.pools:
            steps += pool.steps + len(weights) * pool.keep * pool.sides
            if steps > limits.ODDS_STEPS:
                raise ValueError(f"{self} has too many results to work out; use smaller dice")
            weights = added_weights(weights, pool.weights())
        return weights

    def chance(self, low: int, high: int) -> Fraction:
        """The chance of a result from `low` to `high`, both included."""
        ways = sum(weight for result, weight in self.weights.items() if low <= result <= high)
        return Fraction(ways, sum(self.weights.values()))

    def __str__(self) -> str:
        terms = [f"{'−' if pool.times < 0 else '+'}{pool}" for pool in self.pools]
        if self.constant or not terms:
            terms.append(f"{self.constant:+}".replace("-", "−"))
        return "".join(terms).removeprefix("+")


def _parse_pool(term: re.Match[str], sign: int) -> Pool:
    written = quoted(term.string)
    count = int(term["count"] or 1)
    sides = {"%": 100, "f": 3}.get(term["sides"]) or int(term["sides"])
    times = sign * int(term["before"] or 1) * int(term["after"] or 1)
    if not count or not times or not 1 <= sides <= limits.SIDES:
        raise ValueError(f"{written} needs at least one die, with 1 to {limits.SIDES:,} sides")
    if sides in _DIGIT_DICE and count > 1:
        raise ValueError(f"{written}: d{sides} is read as digits, so roll one at a time")
    keep, highest = count, True
    if term["rule"]:
        keep, highest = int(term["some"] or 1), term["end"].startswith("h")
        if term["rule"].startswith("d"):
            keep, highest = count - keep, not highest
        if not 1 <= keep <= count:
            raise ValueError(f"{written} must keep between 1 and {count} of its dice")
    return Pool(count, sides, keep, highest, times, sides in _DIGIT_DICE, term["sides"] == "f")


@dataclass(frozen=True)
class Chance:
    """An X-in-6 chance, or X in any die: it succeeds on a roll of X or less."""

    successes: int
    sides: int = 6

    @staticmethod
    def parse(text: str) -> "Chance":
        found = _CHANCE.fullmatch(plain_dashes(text).lower())
        if not found or not int(found[2]) or int(found[1]) > int(found[2]):
            raise ValueError(f"{quoted(text)} is not a chance; write it like 2-in-6")
        return Chance(int(found[1]), int(found[2]))

    def roll(self, stream: Stream) -> int:
        return stream.die(self.sides)

    def succeeds_on(self, roll: int) -> bool:
        return roll <= self.successes

    def __str__(self) -> str:
        return f"{self.successes}-in-{self.sides}"


def parse_roll(text: str) -> Dice | Chance:
    """Reads `text` as dice or as an X-in-6 chance. Raises ValueError if it is neither."""
    return Chance.parse(text) if _CHANCE.fullmatch(plain_dashes(text).lower()) else Dice.parse(text)


def looks_like_roll(text: str) -> bool:
    """Whether `text` was meant as dice, even if mistyped, and not as a table's name."""
    return bool(re.match(r"[\s\d×x*+−-]*([dw][\d%]|\d[\s–-]*in[\s–-]*\d)", text.lower()))


def roll_with_text(roll: Dice | Chance, stream: Stream) -> tuple[int, str]:
    """Rolls, and gives the number with the text to print: "yes" or "no" for a chance."""
    number = roll.roll(stream)
    if isinstance(roll, Chance):
        return number, say("yes") if roll.succeeds_on(number) else say("no")
    return number, str(number)


def added_weights(first: Weights, second: Weights) -> dict[int, int]:
    """The weights of the sum of two independent results."""
    sums: dict[int, int] = defaultdict(int)
    for left, left_weight in first.items():
        for right, right_weight in second.items():
            sums[left + right] += left_weight * right_weight
    return dict(sorted(sums.items()))


def sum_of_dice(count: int, sides: int) -> dict[int, int]:
    """The weights of the sum of `count` dice."""
    ways = [1]
    for _ in range(count):
        # One more die makes each sum's weight the total of a window `sides` wide.
        running = [0] * (sides - 1) + list(accumulate(ways + [0] * (sides - 1), initial=0))
        ways = [running[index + sides] - running[index] for index in range(len(ways) + sides - 1)]
    return dict(enumerate(ways, start=count))


def _sum_of_kept(count: int, sides: int, keep: int, highest: bool) -> dict[int, int]:
    """The weights of the sum of the highest, or lowest, `keep` of `count` dice.

    Each face in turn, best first, is assigned to some of the dice, so the first `keep` are kept.
    """
    ways = {(0, 0): 1}  # keyed by the dice assigned so far and the sum of those kept
    for face in range(sides, 0, -1) if highest else range(1, sides + 1):
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (assigned, total), weight in ways.items():
            for showing in range(count - assigned + 1):
                kept = min(showing, max(keep - assigned, 0))
                following[assigned + showing, total + kept * face] += weight * comb(
                    count - assigned, showing
                )
        ways = following
    return {
        total: weight for (assigned, total), weight in sorted(ways.items()) if assigned == count
    }
