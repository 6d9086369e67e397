from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from generator.engine.dice import Chance, Dice, parse_roll, roll_with_text
from generator.engine.streams import Stream

ORACLES = {
    "d20": d(20),
    "2d6+6": 2 @ d(6) + 6,
    "D12 + 8": d(12) + 8,
    "1d4 − 1": d(4) - 1,
    "10×d4": d(4) * 10,
    "d4x10": d(4) * 10,
    "2d6-d4": 2 @ d(6) - d(4),
    "d%": d(100),
    "4dF": 4 @ (d(3) - 2),
    "2×3df keep highest 2": (d(3) - 2).highest(3, 2) * 2,
    "d66": d(6) * 10 + d(6),
    "d666": d(6) * 100 + d(6) * 10 + d(6),
    "2d20kh": d(20).highest(2),
    "2d8 keep lowest": d(8).lowest(2),
    "4d6kh3": d(6).highest(4, 3),
    "4d6 drop lowest": d(6).highest(4, 3),
    "5d4dh2+1": d(4).lowest(5, 3) + 1,
}


def exact(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def chances(dice):
    return {result: dice.chance(result, result) for result in dice.weights}


@pytest.mark.parametrize("notation", ORACLES)
def test_distributions_are_exact(notation):
    dice, oracle = Dice.parse(notation), ORACLES[notation]
    assert chances(dice) == exact(oracle)
    assert (dice.lowest, dice.highest) == (oracle.min_outcome(), oracle.max_outcome())


@pytest.mark.parametrize("notation", ORACLES)
def test_rolls_follow_the_distribution(notation):
    dice, expected, stream, rolls = Dice.parse(notation), exact(ORACLES[notation]), Stream(5), 4000
    seen = Counter(dice.roll(stream) for _ in range(rolls))
    assert set(seen) <= set(expected)
    chi_squared = sum((seen[k] - rolls * p) ** 2 / (rolls * p) for k, p in expected.items())
    freedom = len(expected) - 1
    assert chi_squared < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("notation", ORACLES)
def test_dice_read_back_as_they_print(notation):
    assert Dice.parse(str(Dice.parse(notation))) == Dice.parse(notation)


@given(st.integers(1, 5), st.integers(1, 8), st.integers(1, 5), st.booleans())
def test_any_kept_pool_is_exact(count, sides, keep, highest):
    keep = min(keep, count)
    oracle = (d(sides).highest if highest else d(sides).lowest)(count, keep)
    assert chances(Dice.parse(f"{count}d{sides}k{'h' if highest else 'l'}{keep}")) == exact(oracle)


@pytest.mark.parametrize(
    ("notation", "complaint"),
    [
        ("", "not a dice roll"),
        ("2d", "not a dice roll"),
        ("d6 d6", "not a dice roll"),
        ("0d6", "at least one die"),
        ("d0", "at least one die"),
        ("2d66", "one at a time"),
        ("2d6kh3", "between 1 and 2"),
        ("600d6+401d4", "limit is 1,000"),
    ],
)
def test_bad_dice_say_what_is_wrong(notation, complaint):
    with pytest.raises(ValueError, match=complaint):
        Dice.parse(notation)


def test_a_thousand_dice_roll_though_their_odds_are_refused():
    dice = Dice.parse("1000d100")
    assert 45_000 < dice.roll(Stream(1)) < 56_000
    with pytest.raises(ValueError, match="too many results"):
        dice.chance(1, 2)


def test_x_in_6_succeeds_at_or_under_x():
    chance, stream = parse_roll("2 in 6"), Stream(1)
    assert chance == Chance(2, 6)
    assert {roll_with_text(chance, stream) for _ in range(200)} == {
        (1, "yes"),
        (2, "yes"),
        *((roll, "no") for roll in range(3, 7)),
    }


def test_a_chance_cannot_be_more_than_certain():
    with pytest.raises(ValueError, match="not a chance"):
        parse_roll("7-in-6")
