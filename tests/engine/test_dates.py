from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.engine.calendar import Calendar, ExtraDay, LeapRule, Month
from generator.engine.dates import read_date, read_recurring
from tests.calendars import GREGORIAN

ODD = Calendar(
    months=(
        Month("Sun", 30),
        Month("High Sun", 30),
        Month("Éte's End", 1, in_week=False),
        Month("Month 4", 30),
        Month("Veadar", 0, leap_days=29, leap=LeapRule.parse("3")),
    ),
    weekdays=("One", "Two"),
    year=10,
    year_zero=False,
    era="D.R.",
    extra_days=(
        ExtraDay("Shieldmeet", 1, in_week=False, after=10, leap=LeapRule.parse("4")),
        ExtraDay("Tail", 0),
    ),
)


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-21",
        "2027/3/21",
        "2027–03–21",
        "2027-03-21 00:00:00",
        "21 March 2027",
        "21 MAR 2027",
        "21-Mar-2027",
        "March 21, 2027",
        "the 21st of March, 2027",
        "Sunday 21 March 2027",
        "Sun, Mar 21 2027",
        "2027 March 21",
        "21/3/2027",
        "3/21/2027",
        "21.03.2027",
        "21 March",
        "March 21st",
    ],
)
def test_a_date_as_people_write_it(text):
    assert read_date(text, GREGORIAN).number == date(2027, 3, 21).toordinal()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3 high-sun 12", "3 High Sun 12 D.R."),
        ("3 Sun 12 D.R.", "3 Sun 12 D.R."),
        ("ete’s end", "Éte's End 10 D.R."),
        ("Éte's End 12", "Éte's End 12 D.R."),
        ("5 Month 4 1204", "5 Month 4 1204 D.R."),
        ("Sun 1204", "1 Sun 1204 D.R."),
        ("Shieldmeet 12", "Shieldmeet 12 D.R."),
        ("Tail 12", "31 Sun 12 D.R."),
        ("2 Sun -44", "2 Sun −44 D.R."),
        ("-0044-01-02", "2 Sun −44 D.R."),
    ],
)
def test_a_date_on_another_calendar(text, meant):
    assert ODD.text(read_date(text, ODD)) == meant


@pytest.mark.parametrize(
    ("text", "calendar", "words"),
    [
        ("3/4/2027", GREGORIAN, "could be 3 April 2027 or 4 March 2027"),
        ("3/4", GREGORIAN, "could be 3 April 2027 or 4 March 2027"),
        ("2027-02-29", GREGORIAN, "February has 28 days in 2027"),
        ("February 30", GREGORIAN, "February has 28 days"),
        ("2027-13-01", GREGORIAN, "months count from 1 to 12"),
        ("3 Marhc 2027", GREGORIAN, 'did you mean "March"'),
        ("Friday 1 March 2027", GREGORIAN, "1 March 2027 is Monday"),
        ("12", GREGORIAN, "write it like 1 January 2027"),
        ("1 March 12345678", GREGORIAN, "years run from"),
        ("1 Sun 0", ODD, "no year 0"),
        ("1 Veadar 10", ODD, "there is no Veadar in 10"),
        ("Shieldmeet 13", ODD, "there is no Shieldmeet in 13"),
        ("0012-06-01", ODD, "months count from 1 to 5"),
    ],
)
def test_a_wrong_or_ambiguous_date_says_why(text, calendar, words):
    with pytest.raises(ValueError, match=words):
        read_date(text, calendar)


def test_a_date_with_no_year_is_the_next_one():
    october = read_date("1 October 2027", GREGORIAN)
    assert read_date("1 October", GREGORIAN, october).year == 2027
    assert read_date("30 September", GREGORIAN, october).year == 2028
    assert read_date("29 February", GREGORIAN, october).year == 2028


@given(st.integers(-400_000, 400_000))
def test_a_printed_date_reads_back(number):
    for calendar in (GREGORIAN, ODD):
        assert read_date(calendar.text(calendar.day(number)), calendar).number == number


PIECES = [
    "Sun",
    "High",
    "Tail",
    "Shieldmeet",
    "One",
    "of",
    "-",
    "--",
    "/",
    ".",
    " ",
    "0",
    "1",
    "31",
]


@settings(max_examples=300)
@given(st.text(max_size=12) | st.lists(st.sampled_from([*PIECES, "1204", "²", "٣"])).map("".join))
def test_any_text_is_a_date_or_a_message(text):
    with suppress(ValueError):
        day = read_date(text, ODD)
        assert ODD.day(day.number) == day
    with suppress(ValueError):
        assert read_recurring(text, ODD).day >= 1
