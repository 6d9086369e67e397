from fractions import Fraction
from itertools import product

import icepool
import pytest

from generator.documents.context import Context
from generator.problems import Problems
from generator.rules.wargame import combat
from generator.sources.source import Source


@pytest.fixture
def rules(write):
    def with_changes(changes="{}"):
        path = write(f"kind: handout\nrules: {{combat: {changes}}}")
        return Context(Source(path, None, Problems()), 1, "a4").figures(combat.Figures)

    return with_changes


def pool(count, sides=6):
    return count @ icepool.d(sides)


@pytest.mark.parametrize(
    ("attack", "defense", "chance"),
    [(1, 1, "5/12"), (2, 1, "181/216"), (2, 2, "575/1296"), (3, 2, "1009/1296")],
)
def test_known_odds(rules, attack, defense, chance):
    assert rules().hit(attack, defense) == Fraction(chance)


def test_five_against_five(rules):
    assert rules().hit(5, 5) == Fraction(97345, 209952)


@pytest.mark.parametrize(("die", "aimed"), [(4, 6), (6, 8), (8, 10), (12, 20), (20, 20)])
def test_attacks_and_called_shots_agree_with_icepool(rules, die, aimed):
    figures = rules(f"{{die: {die}}}")
    for attack, defense in product((1, 2, 3, 5, 10), (0, 1, 2, 4, 9)):
        against = pool(defense, die)
        assert figures.hit(attack, defense) == (pool(attack, die) > against).probability(True)
        aimed_chance = (pool(attack, aimed) > against).probability(True)
        assert figures.called_shot(attack, defense) == aimed_chance


def test_a_full_attack_is_two_tries_with_a_die_less(rules):
    figures = rules()
    for attack, defense in product(range(2, 7), range(1, 8)):
        hits = 2 @ (pool(attack - 1) > pool(defense))
        assert figures.full_attack_hit(attack, defense) == hits.probability(">=", 1)
    assert figures.full_attack_hit(1, 1) is None


def test_ties_can_go_to_the_attacker(rules):
    figures = rules("{ties: attacker}")
    for attack, defense in product(range(1, 5), repeat=2):
        assert figures.hit(attack, defense) == (pool(attack) >= pool(defense)).probability(True)


def test_no_dice_hit_nothing(rules):
    assert rules("{ties: attacker}").hit(0, 0) == 0


def test_a_blast_halves_outwards_until_it_is_one(rules):
    assert [rules().blast(attack) for attack in (5, 10, 1)] == [[5, 2, 1], [10, 5, 2, 1], [1]]


def test_only_the_best_cover_counts_unless_it_adds_up(rules):
    assert (rules().best_cover, rules("{cover_adds_up: true}").best_cover) == (2, 3)
