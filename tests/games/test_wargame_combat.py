from fractions import Fraction
from itertools import product

import icepool
import pytest

from generator.games.giant_cat.rules import CombatRules, duel
from generator.kinds.kind import Context
from generator.problems import Problems
from generator.sources.source import Source


@pytest.fixture
def rules(write):
    def with_changes(changes="{}"):
        path = write(f"kind: handout\nrules: {{combat: {changes}}}")
        return Context(Source(path, None, Problems()), 1, "a4").figures(CombatRules)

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


def duel_by_icepool(hit, hit_back, health, their_health):
    """Plays the duel blow by blow, as a Markov chain run until it settles."""

    def chance(of):
        return icepool.coin(of.numerator, of.denominator)

    def blow(ours, theirs, our_turn):
        if not ours or not theirs:
            return ours, theirs, our_turn
        if our_turn:
            return chance(hit).map(lambda hits: (ours, theirs - hits, False))
        return chance(hit_back).map(lambda hits: (ours - hits, theirs, True))

    start = icepool.Die([(health, their_health, first) for first in (True, False)])
    end = start.map(blow, repeat="inf", star=True)
    return end.map(lambda state: state[1] == 0, star=False).probability(True)


@pytest.mark.parametrize(
    ("hit", "hit_back", "health", "their_health"),
    [("5/12", "181/216", 1, 1), ("1/3", "1/2", 3, 1), ("9/10", "1/7", 2, 5), ("1", "1", 2, 2)],
)
def test_duels_agree_with_icepool(hit, hit_back, health, their_health):
    sides = Fraction(hit), Fraction(hit_back), health, their_health
    assert duel(*sides) == duel_by_icepool(*sides)


def test_a_duel_in_which_nobody_can_hit_has_no_winner():
    assert duel(Fraction(0), Fraction(0), 1, 1) is None
    assert duel(Fraction(1, 9), Fraction(0), 1, 4) == 1
