"""Leap rules, seasons, moons and recurring events agree with the tools that exported them.

Figures that do not follow from a date at a glance are those that the tool's own code gives.
"""

import calendar
from datetime import date, timedelta

import pytest

import generator
from tests.sources.test_imported_calendar_secrets import foundry, note
from tests.sources.test_imported_calendars import (
    MONTHS,
    events,
    fantasy,
    new_moons,
    simple,
    span,
    weekdays,
)

WEEK = [*"ABCDEFG"]
SPANS = [span(name, 30) for name in ("Frost", "Thaw", "Sun")]
MOON = {"name": "Pearl", "cycle": 28, "shift": 0, "granularity": 24}
YEARS = [date(2027, 1, 1) + timedelta(count) for count in range(3 * 365)]


def world(year, *listed, spans=SPANS, leap=None, **more):
    leap_days = (
        [{"name": "Leap", "timespan": 1, "interval": "4"} | leap] if leap is not None else []
    )
    return fantasy(year, spans, leap_days, WEEK, events=listed, **more)


def when(subject, test, *values):
    return [subject, str(test), [str(value) for value in values]]


def event(*conditions, name="X", joiner="&&", **data):
    joined = [item for condition in conditions for item in ([joiner], condition)][1:]
    return {"name": name, "data": {"conditions": joined, **data}}


def labels(data):
    return {data["days"][at]["label"]: names for at, names in events(data).items()}


def days_left(day):
    return calendar.monthrange(day.year, day.month)[1] - day.day


@pytest.fixture
def read(save, imported):
    return lambda export: imported(save(export, "world.json"))


@pytest.fixture
def real_days(save, load):
    """An export of the real calendar to the dates in `YEARS` that have an event."""

    def days_with_events(export):
        save(export, "world.json")
        found = []
        for year in (2027, 2028, 2029):
            data = load(f"kind: calendar\nuse: world.json\nyear: {year}")
            found += [date(year, 1, 1) + timedelta(at) for at in events(data)]
        return [day for day in found if day <= YEARS[-1]]

    return days_with_events


def earth(*listed, **more):
    leap = {"name": "Leap Day", "timespan": 1, "interval": "400,!100,4"}
    return fantasy(2027, [span(*month) for month in MONTHS], [leap], events=listed, **more)


def test_names_lose_their_html(read):
    feast = event(when("Month", 0, 0), when("Day", 0, 5), name="Smith&#39;s Wine &amp; Song")
    data = read(world(10, feast, event(when("Day", 7, 1), name="R&D&notes")))
    assert labels(data) == {"1 Frost": ["R&D&notes"], "5 Frost": ["Smith's Wine & Song"]}


@pytest.mark.parametrize(("numbered", "last"), [(True, "31 Thaw"), (False, "30 Thaw")])
def test_a_leap_day_outside_the_week_is_counted_among_its_months_days(read, numbered, last):
    fair = event(when("Month", 0, 1), when("Day", 0, 15), name="Fair")
    leap = {"intercalary": True, "day": 10, "not_numbered": not numbered}
    data = read(world(12, fair, event(name="Once", date=[12, 1, 20]), leap=leap))
    assert events(data).items() >= {44: ["Fair"], 49: ["Once"]}.items()
    assert [weekdays(data)[at] for at in (40, 44, 49)] == [None, "E", "C"]
    assert data["days"][60]["label"] == last
    for row in data["months"][1]["rows"]:
        days = [cell and weekdays(data)[cell["index"]] for cell in row["cells"]]
        assert row["name"] or all(it in (None, WEEK[at]) for at, it in enumerate(days))


def test_events_on_a_leap_day(read):
    feast = event(when("Month", 0, 1), when("Day", 0, 31), name="Feast")
    data = read(world(12, feast, event(name="Once", date=[12.0, 1.0, 31.0]), leap={}))
    assert labels(data) == {"31 Thaw": ["Leap", "Feast", "Once"]}


def test_a_date_in_a_month_that_its_year_lacks_runs_on(read):
    spans = [SPANS[0], span("Extra", 10, interval=3), SPANS[2]]
    yearly = event(when("Month", 0, 1), when("Day", 0, 2))
    data = read(world(10, yearly, event(name="Lost", date=[10, 1, 3]), spans=spans))
    assert labels(data) == {"3 Sun": ["Lost"]}


@pytest.mark.parametrize(
    ("leap", "leap_years"),
    [
        ({"interval": "!10,5,2"}, [2, 4, 5, 6, 8, 12]),
        ({"interval": "12,!6,!4,2"}, [2, 10, 12]),
        ({"interval": "!+6,3", "offset": 3}, [3, 9]),
        ({"interval": "2,5,7", "offset": 8, "cyclic_interval": True}, [2, 5, 7, 10]),
    ],
)
def test_the_first_leap_term_that_fits_decides(save, leap, leap_years):
    lengths = [len(generator.load(save(world(y, leap=leap), "w"))["days"]) for y in range(1, 13)]
    assert lengths == [90 + (year in leap_years) for year in range(1, 13)]


def test_a_cycle_of_leap_years_moves_the_weekdays(read):
    leap = {"interval": "2,5,7", "offset": 8, "cyclic_interval": True}
    data = read(world(21, leap=leap, zero=True))
    assert (len(data["days"]), weekdays(data)[0]) == (91, "A")


@pytest.mark.parametrize(("rule", "counted"), [("7,3", 1), ("10,!5,2", 1), ("400,!100,2", 2)])
def test_the_tool_leaves_year_0_out_of_its_count_under_some_rules(read, rule, counted):
    # Year 0 and one other are leap years, but the longest overlap, 21 or 10, counts against.
    data = read(world(4, leap={"interval": rule}, zero=True))
    assert weekdays(data)[0] == WEEK[(4 * 90 + counted) % 7]


def test_our_own_leap_rule_is_still_a_vote(load):
    months = 'months: [{name: M, days: 9, leap_every: "not 10, 5, 2"}]'
    assert len(load(f"kind: calendar\nyear: 10\nweekdays: []\n{months}")["days"]) == 10


@pytest.mark.parametrize(("year", "days"), [(1, 70), (4, 71), (5, 60), (7, 70), (10, 71)])
def test_a_leap_day_in_a_leaping_month_counts_that_months_comings(read, year, days):
    spans = [SPANS[0], span("Extra", 10, interval=3, offset=1), SPANS[2]]
    assert len(read(world(year, spans=spans, leap={"interval": "2"}))["days"]) == days


def test_an_era_that_ended_a_year_moves_weekdays_and_moons(save, imported, heard):
    era = {"name": "New", "settings": {"ends_year": True}}
    era["date"] = {"year": 5, "timespan": 1, "day": 10}
    path = save(world(12, eras=[era], moons=[MOON]), "world.json")
    data = imported(path)
    assert (weekdays(data)[0], new_moons(data)[0]) == ("C", 12)
    assert "ends year 5 early" in heard(path)


@pytest.mark.parametrize(("rounding", "day"), [("round", 3), ("floor", 4), ("ceil", 3)])
def test_a_moon_is_new_on_a_day_that_the_tool_rounds_to_new(read, rounding, day):
    moon = MOON | {"cycle": 24, "shift": 3.25, "cycle_rounding": rounding}
    assert new_moons(read(world(1, moons=[moon])))[0] == day


def test_a_moon_that_rounds_up_is_new_on_the_last_day_before_its_moment(read):
    moon = MOON | {"shift": 3.9995, "cycle_rounding": "ceil"}
    assert new_moons(read(world(1, moons=[moon])))[0] == 3


def seasons(*lengths, **settings):
    hours = [(9, 15), (5, 21)]
    data = [
        {"name": name, "transition_length": length, "timespan": at, "day": 11}
        | {"time": {"sunrise": {"hour": rise}, "sunset": {"hour": sets}}}
        for at, (name, length, (rise, sets)) in enumerate(
            zip(("Winter", "Summer"), lengths, hours, strict=True)
        )
    ]
    return {"data": data, "global_settings": {"periodic_seasons": True} | settings}


def test_periodic_seasons_round(read):
    data = read(world(1, seasons=seasons(45.25, 44.75)))
    assert [day["season"] for day in data["days"]] == ["Winter"] * 46 + ["Summer"] * 44


def test_periodic_seasons_count_leap_months(read):
    spans = [span("Extra", 10, interval=2), *SPANS]
    data = read(world(2, spans=spans, seasons=seasons(47, 48)))
    # Year 1 had 90 days, so the period of 95 begins again on the sixth day.
    expected = ["Summer"] * 5 + ["Winter"] * 47 + ["Summer"] * 48
    assert [day["season"] for day in data["days"]] == expected


def test_a_season_may_begin_on_a_day_without_a_number(read):
    leap = {"timespan": 0, "intercalary": True, "day": 30, "interval": "1"}
    data = read(world(1, leap=leap, seasons=seasons(30, 61)))
    assert [day["season"] for day in data["days"]] == ["Winter"] * 30 + ["Summer"] * 61


def test_solstices_and_equinoxes(read):
    names = ("Longest", "Shortest", "Rising", "Falling")
    listed = [event(when("Season", test, 1), name=name) for test, name in enumerate(names, 15)]
    dated = seasons(1, 1, periodic_seasons=False)
    assert labels(read(world(3, *listed, seasons=dated, clock={"enabled": True}))) == {
        "11 Frost": ["Shortest"],
        "26 Frost": ["Rising"],
        "11 Thaw": ["Longest"],
        "11 Sun": ["Falling"],
    }


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        (event(when("Weekday", 0, "Tuesday")), lambda it: it.weekday() == 1),
        (
            event(when("Weekday", 2, 1), when("Weekday", 2, 5), joiner="||"),
            lambda it: it.weekday() in (0, 4),
        ),
        (event(when("Day", 0, 15), has_duration=True, duration=2), lambda it: it.day in (15, 16)),
        (event(when("Day", 14, 1)), lambda it: days_left(it) == 0),
        (event(when("Day", 7, 100)), lambda it: it.timetuple().tm_yday == 100),
        (
            event(when("Month", 0, 10), when("Weekday", 0, "Thursday"), when("Weekday", 8, 4)),
            lambda it: (it.month, it.weekday(), (it.day + 6) // 7) == (11, 3, 4),
        ),
        (
            event(when("Month", 0, 4), when("Weekday", 0, "Monday"), when("Weekday", 8, 1)),
            lambda it: (it.month, it.weekday()) == (5, 0) and it.day <= 7,
        ),
        (
            event(when("Weekday", 0, "Friday"), when("Weekday", 14, 1)),
            lambda it: it.weekday() == 4 and days_left(it) < 7,
        ),
        (
            event(when("Month", 0, 4), when("Day", 2, 3), ["!", [when("Day", 4, 6)]]),
            lambda it: it.month == 5 and 3 <= it.day <= 6,
        ),
        (event(when("Epoch", 6, 11, 3)), lambda it: (it.toordinal() - 1) % 11 == 3),
        (
            event(when("Year", 4, 2027), when("Month", 0, 4), when("Day", 0, 3)),
            lambda it: it.year > 2027 and (it.month, it.day) == (5, 3),
        ),
        (
            event(when("Date", 2, 2027, 11, 30), when("Date", 5, 2028, 0, 3)),
            lambda it: date(2027, 12, 30) <= it < date(2028, 1, 3),
        ),
        (event(when("Moons", 0, 0, 12)), lambda it: (it.toordinal() - 1) % 28 == 14),
    ],
)
def test_a_rule_that_ours_can_state_holds_in_other_years(
    real_days, tmp_path, heard, written, holds
):
    leap_day = date(2028, 2, 29)  # its name counts as an event
    found = real_days(earth(written, moons=[MOON]))
    assert found == [day for day in YEARS if holds(day) or day == leap_day]
    assert heard(tmp_path / "world.json") == ""


def test_any_other_rule_keeps_this_years_dates_with_a_warning(save, imported, heard):
    unlucky = event(when("Weekday", 0, "Friday"), when("Day", 0, 13), name="Unlucky")
    after = event(when("Events", 0, 0, 2), name="After", connected_events=[0])
    path = save(earth(unlucky, after), "world.json")
    assert labels(imported(path)) == {"13 August": ["Unlucky"], "15 August": ["After"]}
    assert '"Unlucky", "After"; their dates in the year 2027 are kept' in heard(path)


FIRST_TWO, SECOND = when("Day", 10, 2), when("Day", 7, 2)


@pytest.mark.parametrize(
    ("written", "days"),
    [
        (event(FIRST_TWO, SECOND, joiner="^"), [0]),
        (event(FIRST_TWO, SECOND, joiner="NAND"), [0, *range(2, 90)]),
        (event(["2", [FIRST_TWO, SECOND, when("Day", 0, 9)]]), [1]),
        (event(when("Month", 7, 1)), range(30, 60)),
        (event(when("Month", 13, 2, 0)), [*range(30), *range(60, 90)]),
        (event(when("Era", 0, 1)), range(34, 90)),
        (event(when("Cycle", 0, 0, 1)), range(30, 70)),
    ],
)
def test_groups_counts_of_months_eras_and_cycles(read, written, days):
    # Year 2 begins with the fourth month and day 90; the cycle turns on days 120 and 160.
    eras = [{"settings": {"starting_era": True}}, {"date": {"year": 2, "timespan": 1, "day": 5}}]
    cycles = {"data": [{"type": "epoch", "length": 40, "names": ["Hare", "Stoat"]}]}
    assert [*events(read(world(2, written, eras=eras, cycles=cycles)))] == [*days]


def test_a_limited_event_waits_before_it_comes_again(read):
    written = event(when("Day", 3, 4), limited_repeat=True, limited_repeat_num=3)
    assert [*events(read(world(1, written)))] == [0, 3, 30, 33, 60, 63]


def test_events_that_wait_for_each_other_are_left_out(save, heard):
    path = save(world(1, event(when("Events", 0, 0, 1), connected_events=[0])), "world.json")
    assert 'cannot work out are not carried over: "X"' in heard(path)


@pytest.mark.parametrize("cycle", [28, 29.5])
def test_an_event_does_not_give_a_hidden_moon_away(save, cycle):
    after = event(when("Events", 0, 0, 1), connected_events=[0])
    moons = [MOON | {"hidden": True, "cycle": cycle}]
    path = save(world(1, event(when("Moons", 0, 0, 0)), after, moons=moons), "world.json")
    assert {0, 1} <= events(generator.load(path)).keys()
    assert events(generator.load(path, players=True)) == {}


@pytest.mark.parametrize(("more", "is_secret"), [([], False), ([when("Year", 2, 11)], True)])
def test_a_leap_years_feast_is_secret_only_if_it_has_never_come(save, load, more, is_secret):
    export = world(10, event(when("Day", 7, 91), *more), leap={})
    export["static_data"]["settings"]["only_backwards"] = True
    save(export, "world.json")
    last = load("kind: calendar\nuse: world.json\nyear: 12")["days"][-1]
    assert [it["secret"] for it in last["events"]] == [is_secret]


def test_an_event_of_over_a_year_keeps_its_days(read):
    data = read(world(6, event(date=[1, 0, 1], has_duration=True, duration=5 * 90 + 3)))
    assert [*events(data)] == [0, 1, 2]


def test_many_long_events_in_other_years_are_no_bar(read):
    reigns = [event(date=[40 * at + 1, 0, 1], has_duration=True, duration=3600) for at in range(7)]
    assert len(events(read(world(6, *reigns)))) == 90


@pytest.mark.parametrize("written", [event(date=[1, 0, 5]), event(when("Day", 7, 5))])
def test_an_event_may_show_only_its_first_and_last_days(read, written):
    written["data"] |= {"has_duration": True, "duration": 4, "show_first_last": True}
    assert [*events(read(world(1, written)))] == [4, 7]


def repeating(repeats, start, end=None, years=(2026, 2026)):
    found = note("X", start, end, years, ownership={"default": 2})
    found["flags"]["foundryvtt-simple-calendar"]["noteData"]["repeats"] = repeats
    return found


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        (repeating(1, (0, 5)), lambda it: it.weekday() == 1),
        (repeating(1, (0, 2), (0, 4)), lambda it: it.weekday() in (5, 6, 0)),
        (repeating(2, (0, 30)), lambda it: it.day == 31),
        (repeating(2, (0, 27), (0, 29)), lambda it: 28 <= it.day <= 30),
        (repeating(2, (0, 29), (1, 1)), lambda it: not 2 < it.day < 30),
        (repeating(3, (1, 26), (2, 0)), lambda it: (2, 27) <= (it.month, it.day) <= (3, 1)),
        (
            repeating(3, (11, 30), (0, 0), (2025, 2026)),
            lambda it: (it.month, it.day) in ((12, 31), (1, 1)),
        ),
    ],
)
def test_simple_calendars_notes_recur(real_days, written, holds):
    export = {"calendars": [simple(2027)], "notes": {"default": [written]}}
    assert real_days(export) == [*filter(holds, YEARS)]


def with_changes(**changes):
    export = foundry()
    export["calendars"][0] |= changes
    return export


@pytest.mark.parametrize("rule", ["gregorian", "custom"])
def test_simple_calendars_leap_years_may_count_from_any_year(read, rule):
    data = read(with_changes(leapYear={"rule": rule, "customMod": 4, "startingYear": 1}))
    assert (len(data["days"]), weekdays(data)[0]) == (90, "G")


@pytest.mark.parametrize(
    ("first", "day"),
    [
        ({"year": 13, "day": 40}, 12),
        ({"year": 0, "day": 9, "yearReset": "x-years", "yearX": 4}, 2),
        ({"year": 0, "day": 9, "yearReset": "leap-year"}, 2),
    ],
)
def test_simple_calendars_first_new_moon(read, first, day):
    # Year 12 has 91 days, so a moon that is new on its tenth day is 82 days old in year 13.
    moon = {"name": "M", "cycleLength": 28, "firstNewMoon": first}
    assert new_moons(read(with_changes(currentDate={"year": 13}, moons=[moon])))[0] == day


def test_a_moon_whose_phases_begin_with_the_full_is_full_on_the_tools_days(read, tmp_path, heard):
    phases = [{"icon": icon, "length": 1} for icon in ("full", "last-quarter", "new")]
    moon = {"name": "M", "cycleLength": 30, "firstNewMoon": {"year": 12, "day": 4}}
    days = read(with_changes(moons=[moon | {"phases": phases}]))["days"]
    assert [at for at, it in enumerate(days) if it["moons"][0]["phase"] == "full"] == [4, 34, 64]
    assert "only its full moons keep their days" in heard(tmp_path / "world.json")


def test_every_year_may_be_a_leap_year(read):
    assert len(read(with_changes(leapYear={"rule": "custom", "customMod": 1}))["days"]) == 91


def test_phases_with_names_of_their_own_are_named_in_a_warning(save, heard):
    named = (("Blind Eye", "new"), ("First Quarter", "first-quarter"), ("Full Moon", "full"))
    phases = [{"name": name, "icon": icon, "length": 2} for name, icon in named]
    export = with_changes(moons=[{"name": "M", "cycleLength": 8, "phases": phases}])
    assert heard(save(export, "world.json")).endswith('phases are not carried over: "Blind Eye"')


@pytest.mark.parametrize(("name", "title"), [("Default", "World"), ("Reed Years", "Reed Years")])
def test_a_calendar_that_was_never_named_takes_its_files_name(read, name, title):
    assert read(with_changes(name=name))["title"] == title


def test_an_export_of_version_1_gives_dates_as_they_print(read, load):
    months = [
        {"name": name, "numberOfDays": days, "numericRepresentation": number}
        for name, days, number in (("Yule", 2, -1), ("Frost", 10, 1), ("Thaw", 10, 2))
    ]
    moon = {"name": "M", "cycleLength": 30, "firstNewMoon": {"year": 5, "month": 1, "day": 4}}
    starts = (("Cold", -1, 1), ("Warm", 2, 3))
    data = read(
        {
            "currentDate": {"year": 5, "month": 1, "day": 1},
            "generalSettings": {"permissions": {"viewCalendar": {"player": False}}},
            "yearSettings": {"yearZero": 5, "firstWeekday": 1},
            "weekdaySettings": [{"name": name} for name in WEEK],
            "monthSettings": months,
            "moonSettings": [moon],
            "seasonSettings": [
                {"name": name, "startingMonth": month, "startingDay": day}
                for name, month, day in starts
            ],
        }
    )
    assert (weekdays(data)[0], new_moons(data)) == ("B", [5])
    assert [day["season"] for day in data["days"]] == ["Cold"] * 14 + ["Warm"] * 8
    assert load("kind: weather\nuse: world.json\ndays: 1", players=True)["days"][0]["moons"] == []


def test_a_season_past_its_months_end_begins_with_the_next(read):
    listed = [{"name": "A"}, {"name": "B", "startingMonth": 0, "startingDay": 44}]
    found = [day["season"] for day in read(with_changes(seasons=listed))["days"]]
    assert found == ["A"] * 30 + ["B"] * 61


@pytest.mark.parametrize(
    ("export", "words"),
    [
        (world(1, spans=[span("Long", 10**9)]), "10,000 days at most"),
        (world(1, spans=[]), "always has a day"),
        (world(10**8), "years run from"),
        (world(1, leap={"interval": "often"}), "is not a leap rule"),
    ],
)
def test_a_calendar_that_cannot_be_counted_is_refused(save, heard, export, words):
    assert words in heard(save(export, "world.json"))
