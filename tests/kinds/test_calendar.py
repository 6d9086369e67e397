import pytest

import generator
from tests.calendars import RECKONING

TINY = """
kind: calendar
weekdays: [A, B, C, D]
months:
  - {name: One, days: 6}
  - {name: Two, days: 5}
"""


def dates(data):
    return [tuple(day["date"].values()) for day in data["days"]]


def with_event(data, name):
    return [day["label"] for day in data["days"] if name in [it["name"] for it in day["events"]]]


def test_the_reckoning_in_a_leap_year(load):
    data = load(RECKONING)
    found = dates(data)
    assert len(found) == 45 + 45 + 90 + 2 + 90 + 90
    assert found[0] == (1204, "Thaw", 1, "Tideday")
    assert found[179:183] == [
        (1204, "Highsun", 90, "Rest"),
        (1204, "Lantern Night", 1, None),
        (1204, "Lantern Night", 2, None),
        (1204, "Reaping", 1, "Tideday"),
    ]
    assert data["days"][180]["season"] == "summer"
    assert with_event(data, "Eel fair") == ["12 Sowing"]
    new = [n for n, day in enumerate(data["days"]) if day["moons"][0]["phase"] == "new"]
    assert new[::2] == list(range(2, 362, 57))  # two cycles of 28½, over Lantern Night too


def test_a_leap_day_outside_the_week_moves_the_moon_but_no_weekday(write, load):
    write(RECKONING, "reckoning.yaml")
    data = load("{kind: calendar, use: reckoning.yaml, year: 1205}")
    assert len(data["days"]) == 361
    assert dates(data)[0] == (1205, "Thaw", 1, "Tideday")
    # 13 cycles from day 3 of a year of 362 days end half way through day 11 of the next.
    assert data["days"][11]["moons"][0]["phase"] == "new"


@pytest.mark.parametrize(("year", "length"), [(4, 11), (5, 14), (8, 14)])
def test_a_month_that_comes_only_in_leap_years(load, year, length):
    month = "  - {name: Rare, days: 0, leap_days: 3, leap_every: 3, leap_offset: 2}\n"
    assert len(load(f"{TINY}{month}year: {year}")["days"]) == length


def test_extra_days_inside_and_outside_the_week(load):
    data = load(
        TINY + "extra_days: [{name: Feast, month: One, after: 2, intercalary: true},"
        " {name: Tail, month: 1}]"
    )
    assert [date[1:] for date in dates(data)[1:4]] == [
        ("One", 2, "B"),
        ("Feast", 1, None),
        ("One", 3, "C"),
    ]
    assert with_event(data, "Tail") == ["7 One"]
    assert dates(data)[8][1:] == ("Two", 1, "D")


def test_a_month_whose_days_are_numbered_on(load, problems):
    late = TINY + "  - {name: Late, days: 4, first_day: 11}\n"
    data = load(
        late + "extra_days: [{name: Feast, month: Late, after: 12, intercalary: true}]\n"
        "events: [{name: Fair, every: 12 Late}, {name: Lent, every: day, from: Late, until: Late}]"
    )
    assert [date[2] for date in dates(data)[-5:]] == [11, 12, 1, 13, 14]
    assert with_event(data, "Fair") == ["12 Late"]
    assert with_event(data, "Lent") == ["11 Late", "12 Late", "Feast", "13 Late", "14 Late"]
    [fault] = problems(late + "events: [{name: Fair, date: 3 Late}]")
    assert "Late has 4 days, numbered from 11" in fault


def test_weeks_that_restart(load):
    assert dates(load(TINY + "weeks_restart: true"))[6] == (1, "Two", 1, "A")


def test_seasons_begin_on_any_day_and_wrap_round_the_year(load):
    data = load(TINY + "seasons: [{name: dry, starts: 4 Two}, {name: wet, starts: 3 One}]")
    assert [day["season"] for day in data["days"]] == ["dry"] * 2 + ["wet"] * 7 + ["dry"] * 2


@pytest.mark.parametrize(
    ("hemisphere", "seasons"),
    [("north", "winter spring summer autumn"), ("south", "summer autumn winter spring")],
)
def test_gregorian_seasons(load, hemisphere, seasons):
    days = load(f"{{kind: calendar, hemisphere: {hemisphere}}}")["days"]
    assert [days[number]["season"] for number in (0, 100, 190, 280)] == seasons.split()


def test_yearly_one_off_and_long_events(load):
    data = load(
        TINY + "year: 7\nevents: [{date: 5 Two, name: Yule, days: 2},"
        " {date: 2 One 7, name: Now}, {date: 2 One 8, name: Later}]"
    )
    assert with_event(data, "Yule") == ["1 One", "5 Two"]
    assert with_event(data, "Now") == ["2 One"]
    assert with_event(data, "Later") == []


def test_a_secret_event_is_absent_from_the_players_copy(load):
    source = TINY + "events: [{date: 2 One, name: Plot, secret: true}]"
    assert with_event(load(source), "Plot") == ["2 One"]
    assert "Plot" not in str(load(source, players=True))
    assert load(source.replace("true", "false"))["copy"] is None


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("first_weekday: Z", 'there is no weekday "Z"'),
        ("  - {name: X, days: 3, leap_days: 1}", "say which years are leap years"),
        ("  - {name: X, days: 3, leap_days: -4, leap_every: 4}", "only 3 days to lose"),
        ("  - {name: X, days: 3, leap_every: 0}", "is not a leap rule"),
        ("extra_days: [{name: X, month: Three}]", 'there is no month "Three"'),
        ("extra_days: [{name: X, month: One, after: 2}]", "add `intercalary: true`"),
        ("moons: [{name: X, cycle: 0}]", "cycle must be at least 1"),
        ("moons: [{name: X, cycle: 9, new_on: 7 One}]", "One has 6 days"),
        ("events: [{name: X, date: 1 Tow}]", 'did you mean "Two"'),
        ("seasons: [{name: wet, cold: true}]", "give it `starts`"),
        ("calendar: gregorian", "has its own months"),
        ("year: 0\nyear_zero: false", "no year 0"),
    ],
)
def test_a_fault_is_reported_at_its_line(problems, more, words):
    [problem] = problems(TINY + more)
    assert problem.startswith("6: ")
    assert words in problem


def test_a_calendar_needs_days_and_weekdays(problems):
    found = "\n".join(problems("kind: calendar\nmonths: [{name: X, days: 0}]"))
    assert '"weekdays" is missing' in found
    assert "a month that always has a day" in found


def test_calendars_that_build_on_each_other_are_refused(write, problems):
    write("{kind: calendar, calendar: source}", "other.yaml")
    [problem] = problems("{kind: calendar, calendar: other, use: other.yaml}")
    assert 'there is no calendar "source"' in problem


MOONS = "kind: calendar\nyear: 2027\nmoons:\n  - {name: Pearl, cycle: 28}\n"
USES = {
    "calendar": "",
    "weather": "days: 40\n",
    "journey": "from: Here\nlegs: [{to: There, miles: 60}]\n",
}


@pytest.mark.parametrize("kind", USES)
def test_a_secret_moon_leaves_no_trace_in_the_players_copy(write, kind):
    source = write(f"kind: {kind}\nseed: 1\nuse: sky.yaml\n{USES[kind]}", "source.yaml")
    write(MOONS + "events: [{date: 1 May, name: Plot, secret: true}]", "sky.yaml")
    without = generator.load(source, players=True)
    write(MOONS + "  - {name: Dark Eye, cycle: 9, secret: true}\n", "sky.yaml")
    assert generator.load(source, players=True) == without
    moons = generator.load(source)["calendar"]["moons"]
    assert [(moon["name"], moon["secret"]) for moon in moons] == [
        ("Pearl", False),
        ("Dark Eye", True),
    ]


def test_a_secret_calendar_lends_the_players_only_its_dates(write, load):
    write(MOONS + "secret: true\nevents: [{date: 1 January, name: Plot}]", "sky.yaml")
    source = "kind: weather\nuse: sky.yaml\ndays: 1\nevents: [{date: 1 January, name: Fair}]"
    (day,) = load(source, players=True)["days"]
    assert (day["moons"], day["events"]) == ([], [{"name": "Fair", "secret": False}])
    assert [event["name"] for event in load(source)["days"][0]["events"]] == ["Plot", "Fair"]


def test_a_calendar_may_have_no_weeks(load, problems):
    source = TINY.replace("[A, B, C, D]", "[]")
    assert [day["date"]["weekday"] for day in load(source)["days"]] == [None] * 11
    assert "there are no weekdays" in problems(source + "first_weekday: 1")[0]
