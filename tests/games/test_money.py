import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.itdr.money import MoneyRules, Price

COINS = MoneyRules(pennies_in_a_shilling=10, shillings_in_a_guilder=100)


@pytest.mark.parametrize(
    ("text", "pennies"),
    [
        ("5p", 5),
        ("20s", 200),
        ("1g", 1_000),
        ("157g 50s", 157_500),
        ("1g,2s,3p", 1_023),
        ("2 G 5 S", 2_050),
        ("1g50s", 1_500),
        ("1,200g", 1_200_000),
        ("2.5g", 2_500),
        ("2 guilders, 1 shilling, 3 pence", 2_013),
        ("40 gold", 40_000),
        ("250s", 2_500),
        ("0", 0),
        ("Free", 0),
    ],
)
def test_a_price_is_read_as_players_write_it(text, pennies):
    assert COINS.pennies(Price.parse(text)) == pennies


@pytest.mark.parametrize(
    "text", ["", "12", "g", "-5s", "5 doubloons", "1g 50", "1/2g", "1e3g", "9" * 200 + "g"]
)
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="write it like 5p"):
        Price.parse(text)


@pytest.mark.parametrize(
    ("pennies", "text"),
    [(0, "0p"), (9, "9p"), (10, "1s"), (999, "99s 9p"), (1_001, "1g 1p"), (1_200_000, "1,200g")],
)
def test_a_sum_is_written_in_the_fewest_coins(pennies, text):
    assert COINS.text(pennies) == text


def test_other_rates_of_exchange_change_what_a_price_is_worth():
    old_english = MoneyRules(pennies_in_a_shilling=12, shillings_in_a_guilder=20)
    assert old_english.pennies(Price.parse("1g 1s 1p")) == 253
    assert old_english.split(500) == {"g": 2, "s": 1, "p": 8}


@given(st.integers(0, 10**14))
def test_what_is_written_reads_back(pennies):
    assert COINS.pennies(Price.parse(COINS.text(pennies))) == pennies
