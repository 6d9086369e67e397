import calendar
from datetime import date, timedelta

import pytest

import generator
from tests.calendars import RECKONING

MONDAY, TUESDAY, FRIDAY = 0, 1, 4
FIRST, LAST = date(2027, 1, 1), date(2030, 12, 31)
DAYS = [FIRST + timedelta(count) for count in range((LAST - FIRST).days + 1)]
MOONS = """
kind: calendar
moons:
  - {name: The Eye, cycle: 20, new_on: 3 January 2027, secret: true}
  - {name: Pearl, cycle: 28, new_on: 1 January 2027}
"""


def days_left(day):
    return calendar.monthrange(day.year, day.month)[1] - day.day


def labels(data, name="X"):
    return [day["label"] for day in data["days"] for it in day["events"] if it["name"] == name]


def positions(data):
    return [at for at, day in enumerate(data["days"]) for _ in day["events"]]


RULES = {
    "every: Tuesday": lambda it: it.weekday() == TUESDAY,
    "every: tuesdays": lambda it: it.weekday() == TUESDAY,
    "date: every Tue": lambda it: it.weekday() == TUESDAY,
    "every: [Monday, Friday]": lambda it: it.weekday() in (MONDAY, FRIDAY),
    "every: Tuesday in May": lambda it: (it.weekday(), it.month) == (TUESDAY, 5),
    "date: Friday in June": lambda it: (it.weekday(), it.month) == (FRIDAY, 6),
    "every: day, days: 3": lambda it: True,
    "every: Friday, days: 3": lambda it: it.weekday() >= FRIDAY,
    "every: 10 days": lambda it: (it - FIRST).days % 10 == 0,
    "every: 10": lambda it: (it - FIRST).days % 10 == 0,
    "every: 9 days, from: 5 May 1999": lambda it: (it - date(1999, 5, 5)).days % 9 == 0,
    "every: 2 weeks, from: 2028-02-03, until: 1 March 2029": lambda it: (
        date(2028, 2, 3) <= it <= date(2029, 3, 1) and (it - date(2028, 2, 3)).days % 14 == 0
    ),
    "every: other Tuesday, from: 6 Jan 2027": lambda it: (it - date(2027, 1, 12)).days % 14 == 0,
    "every: day, from: 30 December 2027, until: 2 January": lambda it: (
        date(2027, 12, 30) <= it <= date(2028, 1, 2)
    ),
    "every: day, until: February 2028": lambda it: it < date(2028, 3, 1),
    "every: Monday, from: November, until: February": lambda it: (
        it.weekday() == MONDAY and it.month in (11, 12, 1, 2)
    ),
    "every: 3 days, from: 29 February, until: 1 April": lambda it: (
        it in [date(it.year, 2, 28) + timedelta(n) for n in range(1, 34, 3)]
        and it <= date(it.year, 4, 1)
    ),
    "every: 3 May, from: 1 January 2029": lambda it: it in (date(2029, 5, 3), date(2030, 5, 3)),
    "date: first Monday of May": lambda it: (it.weekday(), it.month) == (MONDAY, 5) and it.day < 8,
    "date: 2nd Monday in May 2028": lambda it: it == date(2028, 5, 8),
    "date: fifth Friday of each month": lambda it: it.weekday() == FRIDAY and it.day > 28,
    "date: last Friday of each month": lambda it: it.weekday() == FRIDAY and days_left(it) < 7,
    "every: last Friday of the month": lambda it: it.weekday() == FRIDAY and days_left(it) < 7,
    "date: last day of each month": lambda it: days_left(it) == 0,
    "date: the second to last day of February": lambda it: (it.month, days_left(it)) == (2, 1),
    "date: twelfth of each month": lambda it: it.day == 12,
    "date: 15th of each month": lambda it: it.day == 15,
    "date: 30th of every month": lambda it: it.day == 30,
    "date: 100th day of the year": lambda it: it.timetuple().tm_yday == 100,
    "date: last day of the year, days: 2": lambda it: (it.month, it.day) in ((12, 31), (1, 1)),
}


def test_rules_agree_with_datetime_over_four_years(load):
    events = "".join(f"  - {{{rule}, name: E{at}}}\n" for at, rule in enumerate(RULES))
    data = load(f"kind: weather\nstart: 1 January 2027\ndays: {len(DAYS)}\nevents:\n{events}")
    for at, (rule, holds) in enumerate(RULES.items()):
        found = [
            day
            for day, shown in zip(DAYS, data["days"], strict=True)
            for event in shown["events"]
            if event["name"] == f"E{at}"
        ]
        assert found == list(filter(holds, DAYS)), rule


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("date: last Market of Thaw", ["41 Thaw"]),
        ("date: first Tideday of Sowing", ["4 Sowing"]),
        ("date: 90th of each month", ["90 Highsun", "90 Reaping", "90 Frost"]),
        ("date: last day of Lantern Night", ["2 Lantern Night"]),
        ("date: second new moon of Thaw", ["32 Thaw"]),
        ("every: 2 days, from: 90 Highsun, until: 2 Reaping", ["90 Highsun", "2 Lantern Night",
                                                               "2 Reaping"]),
        ("date: 1st of each month", ["1 Thaw", "1 Sowing", "1 Highsun", "1 Reaping", "1 Frost"]),
    ],
)  # fmt: skip
def test_a_worlds_own_weekdays_and_months(write, load, rule, expected):
    write(RECKONING, "world.yaml")
    assert (
        labels(load(f"kind: calendar\nuse: world.yaml\nevents: [{{{rule}, name: X}}]")) == expected
    )


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("every: First Day", [0, 3, 6, 9]),
        ("date: first day of Last Seed", [6]),
        ("date: last Day of Rest of the Month of Rain", [5]),
        ("date: second First Day of Last Seed", [9]),
        ("date: Last Seed", [6]),
        ("date: 2 Last Seed", [7]),
    ],
)
def test_names_may_hold_the_words_of_a_rule(load, rule, expected):
    source = (
        "kind: calendar\nweekdays: [First Day, Midweek, Day of Rest]\n"
        "months: [{name: Month of Rain, days: 6}, {name: Last Seed, days: 6}]\n"
    )
    assert positions(load(f"{source}events: [{{{rule}, name: X}}]")) == expected


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("every: 2nd of each month", [1]),
        ("date: 2nd of Sol", [1]),
        ("date: 2 Sol 1", [1]),
        ("date: 2nd 5 Sol 1", [4]),
        ("every: 2nd in Sol", [1, 4, 7]),
        ("every: 3 days", [0, 3, 6]),
        ("every: 3 Day", [2, 5, 8]),
    ],
)
def test_weekdays_may_be_called_by_numbers(load, rule, expected):
    source = "kind: calendar\nweekdays: [1st, 2nd, 3 Day]\nmonths: [{name: Sol, days: 9}]\n"
    assert positions(load(f"{source}events: [{{{rule}, name: X}}]")) == expected


def test_an_event_follows_the_moon_that_it_names(load):
    data = load(MOONS + "events: [{every: full moon, moon: pearl, name: X}]")
    assert positions(data) == list(range(14, 365, 28))
    assert data["days"][14]["events"] == [{"name": "X", "secret": False, "rule": "Every full moon"}]


def test_of_several_moons_the_first_public_one_is_taken_with_a_warning(problems):
    [problem] = problems(MOONS + "events: [{every: new moon, name: X}]")
    assert 'follows "Pearl"' in problem


def test_an_event_does_not_give_a_secret_moon_away(write, problems):
    source = MOONS + "events: [{every: full moon, moon: Eye, name: X}]"
    [problem] = problems(source)
    assert "follows a secret moon" in problem
    assert positions(generator.load(write(source))) == list(range(12, 365, 20))
    assert positions(generator.load(write(source), players=True)) == []


def test_an_event_follows_a_moon_that_another_calendar_makes_secret(write):
    write("kind: calendar\nevents: [{every: new moon, name: X}]", "base.yaml")
    path = write("kind: calendar\nuse: base.yaml\nmoons: [{name: The Moon, cycle: 9, secret: yes}]")
    assert positions(generator.load(path)) == list(range(0, 365, 9))
    assert positions(generator.load(path, players=True)) == []


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("days: 2", '"date" is missing'),
        ("every: Teusday", 'did you mean "Tuesday"'),
        ("every: second Tuesday", "has two meanings"),
        ("every: first Monday", "like first Monday of each month"),
        ("date: last Friday", "like last Friday of each month"),
        ("every: 10 days from 1 May 2027", "keys of their own"),
        ("every: month", "does not say which day"),
        ("every: 15th", "is not a rule"),
        ("every: 0 days", "is not a rule"),
        ("every: 3 May 2027", "comes only once"),
        ("date: Tuesday", "write `every`"),
        ("date: 3 May, every: Tuesday", "not both"),
        ("date: 3 May, until: 5 May", "give `days`"),
        ("date: sixth Monday of May", "never comes"),
        ("date: 32nd of each month", "never comes"),
        ("date: first Mondy of May", 'did you mean "Monday"'),
        ("date: first Monday of Mai", 'did you mean "May"'),
        ("every: full moon of Pearl", "under `moon`"),
        ("every: full moon, moon: Luna", "use one of: The Moon"),
        ("every: Monday, moon: The Moon", "needs a phase"),
        ("every: 3 days, from: 3 May", "like 3 May 2027"),
        ("every: day, from: 3 May 2027, until: 2 May 2027", "is before `from`"),
    ],
)
def test_a_bad_rule_is_reported_at_its_line(problems, rule, words):
    [problem] = problems(f"kind: calendar\nevents:\n  - {{{rule}, name: X}}")
    assert problem.startswith("3: ")
    assert words in problem


def test_the_days_that_events_fill_are_limited(problems):
    [problem] = problems("kind: calendar\nevents:\n" + "  - {every: day, name: X}\n" * 55)
    assert "20,000 days" in problem


def test_rules_need_the_moons_and_weeks_that_they_name(write, problems):
    write(RECKONING, "world.yaml")
    rules = "[{every: full moon, name: X}, {every: 2 weeks, name: Y}]"
    found = "\n".join(problems(f"kind: calendar\nuse: world.yaml\nmoons: []\nevents: {rules}"))
    assert "has no moon" in found
    assert "do not run unbroken" in found


def test_the_year_lists_a_recurring_event_once_by_its_rule(printed):
    text = printed(
        "kind: calendar\nviews: [year]\nevents: [{every: Tuesday, name: Market},"
        " {date: first Monday of May, name: Hiring fair}]"
    ).text
    assert text.count("Market") == 1
    assert "Every Tuesday Market" in text
    assert "3 May Hiring fair" in text
