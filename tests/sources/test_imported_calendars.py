import calendar
import datetime

import pytest

import generator

MONTHS = list(zip(calendar.month_name[1:], calendar.mdays[1:], strict=True))
WEEK = list(calendar.day_name)


def dates(data):
    return [tuple(day["date"].values()) for day in data["days"]]


def weekdays(data):
    return [day["date"]["weekday"] for day in data["days"]]


def real_weekdays(year):
    first = datetime.date(year, 1, 1)
    days = range(365 + calendar.isleap(year))
    return [WEEK[(first + datetime.timedelta(day)).weekday()] for day in days]


def new_moons(data):
    return [at for at, day in enumerate(data["days"]) if day["moons"][0]["phase"] == "new"]


def events(data):
    return {
        at: [it["name"] for it in day["events"]]
        for at, day in enumerate(data["days"])
        if day["events"]
    }


DONJON = {
    "year_len": 30,
    "n_months": 2,
    "months": ["Wet", "Dry"],
    "month_len": {"Dry": 12, "Wet": 18},
    "week_len": 3,
    "weekdays": ["A", "B", "C"],
    "n_moons": 1,
    "moons": ["Pearl"],
    "lunar_cyc": {"Pearl": 8},
    "lunar_shf": {"Pearl": 3},
    "year": 7,
    "first_day": 2,
    "notes": {"7-2-1": "Fair &amp;amp; Feast", "7-9-9": "Lost"},
}


def test_donjon(save, imported, heard):
    path = save(DONJON, "world.json")
    data = imported(path)
    assert dates(data)[0] == (7, "Wet", 1, "C")
    assert dates(data)[-1] == (7, "Dry", 12, "B")
    assert new_moons(data) == [day for day in range(30) if (7 * 30 + 2 + day - 3) % 8 == 0]
    assert events(data) == {18: ["Fair & Feast"]}
    assert '"Lost"' in heard(path)


def test_donjon_with_a_name_added(save, imported):
    assert imported(save(DONJON | {"name": "Reed Years"}, "world.json"))["title"] == "Reed Years"


def test_donjon_without_names(save, imported):
    blank = {"months": [], "weekdays": [], "moons": [], "month_len": {"0": 10, "1": 20}}
    data = imported(save(DONJON | blank | {"lunar_cyc": {"0": 8}}, "world.json"))
    assert dates(data)[10] == (7, "Month 2", 1, "Day 1")


@pytest.mark.parametrize(
    ("changes", "last"),
    [
        ({"year_len": 33}, 15),
        ({"month_len": {"Wet": 8}}, 22),
        ({"year_len": 31, "month_len": {}}, 16),
    ],
)
def test_donjons_last_month_fills_the_year(save, imported, changes, last):
    assert dates(imported(save(DONJON | changes, "world.json")))[-1][1:3] == ("Dry", last)


def fantasy(year, spans, leap_days=(), week=WEEK, overflow=True, zero=False, events=(), **static):
    structure = {"first_day": 1, "overflow": overflow, "global_week": week}
    structure |= {"timespans": spans, "leap_days": leap_days}
    static |= {"year_data": structure, "settings": {"year_zero_exists": zero}}
    return {
        "name": "World",
        "static_data": static,
        "dynamic_data": {"year": year},
        "events": events,
    }


def span(name, length, **more):
    return {"name": name, "type": "month", "length": length, "interval": 1, "offset": 0} | more


@pytest.mark.parametrize("year", [1, 1900, 2000, 2027, 2028])
def test_fantasy_calendar_agrees_with_the_real_one(save, imported, year):
    leap = {"name": "Leap", "timespan": 1, "interval": "400,!100,4", "offset": 0}
    moons = [{"name": "Moon", "cycle": 30, "shift": 7}]
    data = imported(save(fantasy(year, [span(*m) for m in MONTHS], [leap], moons=moons), "w.json"))
    assert weekdays(data) == real_weekdays(year)
    epoch = datetime.date(year, 1, 1).toordinal() - 1
    assert new_moons(data)[0] == (7 - epoch) % 30


def test_fantasy_calendar_days_outside_the_week(save, imported):
    spans = [
        span("Long", 4),
        span("Rare", 2, interval=3, offset=1),
        span("Feast", 1, type="intercalary"),
    ]
    holiday = {"name": "Holiday", "intercalary": True, "timespan": 0, "day": 0, "interval": "1"}

    def in_year(year, **more):
        return weekdays(imported(save(fantasy(year, spans, [holiday], [*"ABCDE"], **more), "w")))

    assert in_year(1) == [None, *"ABCDEA", None]
    assert in_year(2) == [None, *"BCDE", None]
    assert in_year(1, zero=True) == [None, *"EABCDE", None]
    assert in_year(-1) == [None, *"BCDE", None]
    assert in_year(4, overflow=False) == [None, *"ABCDAB", None]


def test_fantasy_calendar_events_seasons_and_losses(save, imported, heard):
    yearly = [["Month", "0", ["1"]], ["&&"], ["Day", "0", ["2"]]]
    listed = [
        {"name": "Fair", "data": {"date": [], "conditions": yearly}},
        {"name": "Plot", "data": {"date": [5, 0, 3]}, "settings": {"hide": True}},
        {"name": "Market", "data": {"conditions": [["Location", "0", ["1"]]]}},
    ]
    seasons = {"data": [{"name": name, "transition_length": 10} for name in ("Cold", "Hot")]}
    seasons["global_settings"] = {"season_offset": 4, "periodic_seasons": True}
    spans = [span("One", 10), span("Two", 10)]
    path = save(fantasy(5, spans, events=listed, seasons=seasons, eras=[{"name": "Iron"}]), "w")
    data = imported(path)
    assert events(data) == {2: ["Plot"], 11: ["Fair"]}
    assert events(generator.load(path, players=True)) == {11: ["Fair"]}
    assert [day["season"] for day in data["days"]] == ["Hot"] * 4 + ["Cold"] * 10 + ["Hot"] * 6
    assert '"Market"' in heard(path)
    assert '"Iron"' in heard(path)


def simple(year, rule="gregorian", more_months=(), **more):
    months = [
        {"name": name, "numberOfDays": days, "numberOfLeapYearDays": days + (days == 28)}
        for name, days in MONTHS
    ]
    return {
        "currentDate": {"year": year, "month": 0, "day": 0},
        "leapYear": {"rule": rule, "customMod": 5},
        "months": [*months, *more_months],
        "weekdays": [{"name": name} for name in WEEK],
        "year": {"yearZero": 1970, "firstWeekday": 3},
    } | more


@pytest.mark.parametrize("year", [1900, 1970, 2024, 2100])
def test_simple_calendar_agrees_with_the_real_one(save, imported, year):
    path = save({"exportVersion": 2, "calendars": [simple(year)]}, "w.json")
    assert weekdays(imported(path)) == real_weekdays(year)


@pytest.mark.parametrize(("rule", "year", "days"), [("none", 2020, 365), ("custom", 2025, 366)])
def test_simple_calendar_leap_rules(save, imported, rule, year, days):
    assert len(imported(save({"calendar": simple(year, rule)}, "w.json"))["days"]) == days


@pytest.mark.parametrize(("included", "last"), [(False, None), (True, "Friday")])
def test_simple_calendar_intercalary_months(save, imported, included, last):
    feast = {
        "name": "Feast",
        "numberOfDays": 1,
        "intercalary": True,
        "intercalaryInclude": included,
    }
    assert weekdays(imported(save({"calendar": simple(1970, "none", [feast])}, "w")))[-1] == last


def test_simple_calendar_counts_its_dates_from_0(save, imported, heard):
    def note(name, repeats):
        data = {"startDate": {"year": 1, "month": 1, "day": 0}, "repeats": repeats}
        return {"name": name, "flags": {"foundryvtt-simple-calendar": {"noteData": data}}}

    moon = {"name": "M", "cycleLength": 400, "firstNewMoon": {"year": 1970, "month": 1, "day": 4}}
    seasons = [{"name": n, "startingMonth": m, "startingDay": 1} for n, m in (("A", 0), ("B", 6))]
    calendars = [simple(1970, id="x", moons=[moon], seasons=seasons), simple(1, name="Other")]
    path = save({"calendars": calendars, "notes": {"x": [note("Fair", 3)]}}, "w")
    data = imported(path)
    assert (new_moons(data), events(data)) == ([35], {31: ["Fair"]})
    assert [day["season"] for day in data["days"][:2]] == ["B", "A"]
    assert '"Other"' in heard(path)


def test_an_imported_calendar_serves_for_weather(save, load):
    save(DONJON, "world.json")
    data = load("kind: weather\nuse: world.json\ncalendar: world\nstart: 18 Wet 7\ndays: 2")
    assert dates(data) == [(7, "Wet", 18, "B"), (7, "Dry", 1, "C")]


def test_simple_calendar_numbers_a_month_from_its_offset(save, imported, heard):
    months = [
        {"name": "Early", "numberOfDays": 5},
        {"name": "Late", "numberOfDays": 5, "numericRepresentationOffset": 5},
    ]
    seasons = [{"name": n, "startingMonth": 1, "startingDay": d} for n, d in (("A", 0), ("B", 3))]
    notes = [
        {"name": name, "startDate": {"year": 1970, "month": 1, "day": day}, "repeats": repeats}
        for name, day, repeats in (("Once", 0, 0), ("Monthly", 1, 2), ("Yearly", 4, 3))
    ]
    world = simple(1970, "none", months=months, seasons=seasons)
    path = save({"calendar": world, "notes": notes}, "w.json")
    data = imported(path)
    assert [day["date"]["day"] for day in data["days"]] == list(range(1, 11))
    assert "".join(day["season"] for day in data["days"]) == "BBBBBAAABB"
    assert events(data) == {1: ["Monthly"], 5: ["Once"], 6: ["Monthly"], 9: ["Yearly"]}
    assert heard(path) == ""


def test_simple_calendar_warns_of_a_bare_moon_and_of_a_weekly_note_on_a_feast(
    save, imported, heard
):
    feast = {"name": "Feast", "numberOfDays": 7, "intercalary": True}
    world = simple(1970, "none", [feast], moons=[{"name": "M", "cycleLength": 9, "phases": []}])
    note = {"name": "Market", "startDate": {"year": 1970, "month": 0, "day": 0}, "repeats": 1}
    path = save({"calendar": world, "notes": [note]}, "w.json")
    data = imported(path)
    assert (list(events(data)), data["days"][0]["moons"]) == (list(range(0, 365, 7)), [])
    assert 'no phases are not carried over: "M"' in heard(path)
    assert 'outside the week are not carried over: "Market"' in heard(path)


def test_settings_that_another_tool_added_to_donjons_are_warned_of(save, heard):
    assert 'not carried over: "year_leap"' in heard(save(DONJON | {"year_leap": 4}, "w.json"))
