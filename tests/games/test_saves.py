from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest

from generator.games.itdr.adventuring import SaveRules

RULES = SaveRules(
    die=20,
    always_passes=1,
    always_fails=20,
    unlisted_score=10,
    group_share=Fraction(1, 2),
    exact_share_passes=False,
    both_fail="stalemate",
)


@pytest.mark.parametrize(("score", "twentieths"), [(0, 1), (1, 1), (10, 10), (19, 19), (25, 19)])
def test_a_one_always_passes_and_a_twenty_never(score, twentieths):
    assert RULES.chance(score) == Fraction(twentieths, 20)


@pytest.mark.parametrize("score", range(1, 20))
def test_advantage_and_disadvantage_agree_with_icepool(score):
    better, worse = (pick(icepool.d20, icepool.d20) for pick in (icepool.lowest, icepool.highest))
    assert RULES.chance(score, "advantage") == better.probability("<=", score)
    assert RULES.chance(score, "disadvantage") == worse.probability("<=", score)


def test_equal_scores_stall_on_two_failures_or_equal_passes():
    # Of 400 pairs, 100 both fail and 10 pass on the same roll.
    assert RULES.contest(10, 10) == (Fraction(145, 400), Fraction(110, 400), Fraction(145, 400))


def test_the_higher_score_wins_equal_rolls():
    # 15 against 5 wins 15×15 pairs by passing alone, and 15 by rolling no higher among 5×5.
    assert RULES.contest(15, 5) == (Fraction(240, 400), Fraction(75, 400), Fraction(85, 400))


def test_two_failures_can_go_to_the_lower_roll():
    assert replace(RULES, both_fail="lower roll").contest(10, 10).stalemate == Fraction(1, 20)


def test_exactly_half_a_group_is_too_few_unless_the_default_is_changed():
    assert [RULES.group_needs(size) for size in range(1, 7)] == [1, 2, 2, 3, 3, 4]
    lenient = replace(RULES, exact_share_passes=True)
    assert [lenient.group_needs(size) for size in range(1, 7)] == [1, 1, 2, 2, 3, 3]


def test_a_mixed_group_agrees_with_counting_every_roll():
    wins = sum(
        (first <= 7) + (second <= 12) + (third <= 16) >= 2
        for first, second, third in product(range(1, 21), repeat=3)
    )
    assert RULES.group_chance([7, 12, 16]) == Fraction(wins, 8000)
