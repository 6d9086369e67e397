from fractions import Fraction

import pytest

from generator.engine.numbers import counted, factor_text, number_text, percent_text, share_text


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (1200, "1,200"),
        (Fraction(80, 3), "26⅔"),
        (Fraction(-1, 2), "−½"),
        (Fraction(17, 6), "2⁵⁄₆"),
    ],
)
def test_numbers_are_written_exactly(value, text):
    assert number_text(value) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(1, 36), "2.8%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(1, 5), "20%"),
        (Fraction(1, 7776), "<0.1%"),
        (Fraction(7775, 7776), ">99.9%"),
        (Fraction(1), "100%"),
    ],
)
def test_percentages_never_round_to_a_certainty(chance, text):
    assert percent_text(chance) == text


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (0, "0 feet"),
        (Fraction(1, 2), "½ foot"),
        (1, "1 foot"),
        (Fraction(3, 2), "1½ feet"),
        (5280, "5,280 feet"),
    ],
)
def test_a_noun_agrees_with_its_count(count, text):
    assert counted(count, "foot", "feet") == text


@pytest.mark.parametrize(
    ("factor", "before_a_noun", "before_a_phrase"),
    [
        (0, "no speed", "none of the price"),
        (Fraction(1, 10), "¹⁄₁₀ of normal speed", "¹⁄₁₀ of the price"),
        (Fraction(1, 3), "one-third speed", "a third of the price"),
        (Fraction(1, 2), "half speed", "half the price"),
        (1, "full speed", "the price"),
        (Fraction(3, 2), "1½ times normal speed", "1½ times the price"),
        (2, "double speed", "twice the price"),
        (10, "10 times normal speed", "10 times the price"),
    ],
)
def test_factors_are_written_as_words(factor, before_a_noun, before_a_phrase):
    assert factor_text(factor, "speed") == before_a_noun
    assert share_text(factor, "the price") == before_a_phrase
