from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.engine.formula import Formula

STATS = {"a": 3, "b": 4, "hit-points": -2}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a + b * 2", 11),
        ("(a + b) / 2", Fraction(7, 2)),
        ("10 - a - b", 3),
        ("24 / b / a", 2),
        ("A × 1.5 − b ÷ 8", 4),
        ("-a * -b", 12),
        ("floor(7/2) + ceil(7/2) + round(5/2) + abs(hit_points)", 12),
        ("max(a, b, 1) - MIN(a, b)", 1),
        ("0.1 * 30", 3),
    ],
)
def test_arithmetic_is_exact(text, value):
    assert Formula.parse(text).value(STATS) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("min(3, guard)", "Guard, but at most 3"),
        ("max(guard - 1, 0)", "Guard − 1, but at least 0"),
        ("min(guard, 2 * guard)", "the lowest of Guard and 2 × Guard"),
        ("7 > guard", "1 if 7 is higher than Guard"),
        ("guard + 1 < 7", "1 if Guard + 1 is lower than 7"),
        ("guard >= 7", "1 if Guard is at least 7"),
        ("guard <= 7", "1 if Guard is at most 7"),
        ("2 * max(1, guard + 1, 4)", "2 × (the highest of 1, Guard + 1 and 4)"),
        ("guard", "Guard"),
    ],
)
def test_a_formula_in_words_names_no_function(text, words):
    assert Formula.parse(text).in_words({"guard": "Guard"}) == words


def test_the_working_puts_figures_in_place_of_names():
    formula = Formula.parse("max(a,b)*2-hit_points/-1")
    assert formula.working(STATS) == "max(3, 4) × 2 − (−2) ÷ −1"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("a +", "ends too soon"),
        ("(a + b", "close the bracket"),
        ("a + b)", "match its brackets"),
        ("2a", "put + - * or / before it"),
        ("9 ** 9 ** 9", '"*" is out of place'),
        ("a.real", '"." is out of place'),
        ("print(a)", "is not a function"),
        ("flor(a)", 'did you mean "floor"'),
        ("floor(a, b)", '"," is out of place'),
        ("(" * 30 + "a" + ")" * 30, "20 deep"),
        ("a+" * 300 + "a", "400 characters"),
    ],
)
def test_what_is_not_arithmetic_is_refused(text, advice):
    with pytest.raises(ValueError) as refusal:
        Formula.parse(text)
    assert advice in str(refusal.value)


def _joined(parts):
    (left, first), sign, (right, second) = parts
    return f"({left} {sign} {right})", {"+": first + second, "-": first - second}.get(
        sign, first * second
    )


SUMS = st.recursive(
    st.integers(0, 99).map(lambda number: (str(number), number)) | st.just(("a", 3)),
    lambda inner: st.tuples(inner, st.sampled_from("+-*"), inner).map(_joined),
    max_leaves=15,
)


@given(SUMS)
def test_a_sum_has_the_value_it_was_built_with(written):
    assert Formula.parse(written[0]).value(STATS) == written[1]


@given(st.text("ab0192.+-*/(), ×−$²٣_", max_size=30) | st.text(max_size=10))
def test_any_text_ends_in_a_value_or_a_refusal(text):
    try:
        formula = Formula.parse(text)
    except ValueError:
        return
    stats = dict.fromkeys(formula.names, 2)
    assert formula.working(stats)
    try:
        assert isinstance(formula.value(stats), Fraction)
    except ZeroDivisionError:
        assert "÷" in formula.working(stats)
