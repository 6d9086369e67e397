"""Date arithmetic, against `datetime` and against counting one day at a time."""

from calendar import isleap
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.engine.almanac import Moon
from generator.engine.calendar import Calendar, ExtraDay, LeapRule, Month, Term
from tests.calendars import ALMANAC, GREGORIAN

terms = st.builds(Term, st.integers(1, 12), st.sampled_from([1, 1, -1]), st.booleans())
rules = st.builds(LeapRule, st.lists(terms, min_size=1, max_size=4).map(tuple), st.integers(-9, 9))
months = st.builds(Month, st.just("M"), st.integers(0, 9), st.booleans(), st.integers(0, 3), rules)
extras = st.builds(
    ExtraDay, st.just("X"), st.just(0), st.booleans(), st.none() | st.integers(0, 6), rules
)
calendars = st.builds(
    Calendar,
    months=st.lists(months, max_size=3).map(lambda more: (Month("First", 5), *more)),
    weekdays=st.integers(2, 8).map(lambda length: tuple("abcdefgh"[:length])),
    year=st.integers(1, 9),
    first_weekday=st.integers(0, 1),
    year_zero=st.booleans(),
    extra_days=st.lists(extras, max_size=2).map(tuple),
)


def wins_the_vote(rule, year):
    return (
        sum(
            term.vote
            for term in rule.terms
            if (year - (0 if term.ignores_offset else rule.offset)) % term.interval == 0
        )
        > 0
    )


@given(st.dates())
def test_gregorian_agrees_with_datetime(real):
    day = GREGORIAN.day(real.toordinal())
    assert (day.year, day.month + 1, day.day) == (real.year, real.month, real.day)
    assert day.weekday == real.weekday()
    assert len(GREGORIAN.days_of(real.year)) == 365 + isleap(real.year)


@given(rules, st.integers(-60, 60))
def test_leap_years_are_counted_as_they_are_voted(rule, year):
    between = sum(wins_the_vote(rule, each) for each in range(min(year, 1), max(year, 1)))
    assert rule.count_before(year) == (between if year > 0 else -between)


@pytest.mark.parametrize("text", ["400,!100,4", "4, not 100, 400", "+400, !+100, +4"])
def test_the_gregorian_vote_in_any_spelling(text):
    rule = LeapRule.parse(text)
    assert all(rule.holds(year) == isleap(year) for year in range(1890, 2110))


@pytest.mark.parametrize("text", ["0", "four", "4,,8", "-4", "1,2,3,4,5,6,7,8,9"])
def test_what_is_no_leap_rule(text):
    with pytest.raises(ValueError, match="is not a leap rule"):
        LeapRule.parse(text)


@settings(max_examples=60)
@given(calendars)
def test_days_and_weekdays_run_on_without_a_break(calendar):
    days = [day for year in range(-12, 13) for day in calendar.days_of(year)]
    assert [day.number for day in days] == list(range(days[0].number, days[-1].number + 1))
    assert calendar.days_of(1)[0].number == 1
    assert any(day.year == 0 for day in days) == calendar.year_zero
    assert all(calendar.day(day.number) == day for day in days)
    weekdays = [day.weekday for day in days if day.weekday is not None]
    week = len(calendar.weekdays)
    assert weekdays == [(weekdays[0] + step) % week for step in range(len(weekdays))]
    first = next(day for day in calendar.days_of(calendar.year) if day.weekday is not None)
    assert first.weekday == calendar.first_weekday


@settings(max_examples=60)
@given(calendars, st.integers(1, 999_999))
def test_a_year_has_the_days_that_its_rules_give(calendar, year):
    expected = sum(it.days + it.leap_days * wins_the_vote(it.leap, year) for it in calendar.months)
    expected += sum(wins_the_vote(extra.leap, year) for extra in calendar.extra_days)
    assert len(calendar.days_of(year)) == expected


def test_the_mean_moon_is_full_within_a_day_of_real_eclipses():
    for eclipse in (date(2019, 1, 21), date(2022, 11, 8), date(2025, 3, 14)):
        near = range(eclipse.toordinal() - 1, eclipse.toordinal() + 2)
        assert "full" in [ALMANAC.moons[0].phase(number)[0] for number in near]


@given(st.fractions(8, 60, max_denominator=16), st.integers(-500, 500))
def test_a_moon_names_each_quarter_once_a_cycle_and_in_order(cycle, new_on):
    moon = Moon("Pearl", cycle, Fraction(new_on))
    phases = [moon.phase(new_on + day) for day in range(-(-cycle // 1))]
    assert [name for name, shape in phases if shape % 4 == 0] == [
        "new",
        "first quarter",
        "full",
        "last quarter",
    ]
    assert [shape for _, shape in phases] == sorted(shape for _, shape in phases)
    assert moon.phase(new_on + cycle.numerator) == ("new", 0)
