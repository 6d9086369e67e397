from fractions import Fraction

import pytest

from generator.engine.numbers import number_text, percent_text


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
