"""What holds for any dice or range that someone could type."""

from hypothesis import given
from hypothesis import strategies as st

from generator.engine.dice import Dice, parse_roll
from generator.engine.streams import Stream
from generator.engine.tables import Span, parse_spans

DASHES = st.sampled_from("-–—−")
SPACES = st.sampled_from(["", " "])


def jumbles(*pieces):
    return st.lists(st.sampled_from([*"0169 -–+,.²٣", "00", *pieces]), max_size=8).map("".join)


@given(st.integers(1, 20), st.integers(2, 60), st.integers(0, 99), DASHES, SPACES, st.booleans())
def test_dice_stay_within_their_ends(count, sides, less, dash, space, capital):
    text = f"{count}d{sides}{space}{dash}{space}{less}"
    dice = Dice.parse(text.upper() if capital else text)
    assert (dice.lowest, dice.highest) == (count - less, count * sides - less)
    assert dice.lowest <= dice.roll(Stream(1, text)) <= dice.highest
    assert Dice.parse(str(dice)) == dice


@given(jumbles("d", "d6", "%", "×", "kh", "drop low", "in"))
def test_any_text_is_dice_or_a_complaint(text):
    try:
        roll = parse_roll(text)
    except ValueError as error:
        assert str(error).startswith('"')
    else:
        assert parse_roll(str(roll)) == roll


@given(st.integers(-99, 999), st.integers(0, 99), DASHES | st.just("to"), SPACES)
def test_a_range_holds_just_its_rolls(low, length, dash, space):
    (span,) = parse_spans(f"{low}{space}{dash}{space}{low + length}")
    assert span == Span(low, low + length)


@given(jumbles("to", " or less", "≥", "≤"))
def test_any_text_is_ranges_or_a_complaint(text):
    try:
        spans = parse_spans(text)
    except ValueError as error:
        assert str(error).startswith('"')
    else:
        assert parse_spans(",".join(map(str, spans))) == spans
