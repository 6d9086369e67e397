from fractions import Fraction
from pathlib import Path

import pytest

import generator
from tests.calendars import RECKONING

# The sailing multipliers of the rules: adverse or side, and favourable.
SAIL = {
    "calm": ("0", "0"),
    "breeze": ("1/3", "1/2"),
    "average": ("1/2", "1"),
    "strong": ("2/3", "3/2"),
    "gale": ("0", "2"),
}


@pytest.fixture
def days(load):
    return lambda keys="", **options: load(f"kind: weather\n{keys}", **options)["days"]


def skies(days, season=None):
    return {day["sky"] for day in days if season in (None, day["season"])}


def test_the_example():
    days = generator.load(Path(__file__).parents[1] / "examples" / "spring.yaml")["days"]
    assert days[0]["date"] == {"year": 2027, "month": "March", "day": 1, "weekday": "Monday"}
    assert days[-1]["label"] == "31 May"
    assert [day["label"] for day in days if day["pinned"]] == ["10 March", "11 March"]
    assert {(day["sky"], day["wind_force"], day["severity"]) for day in days[9:11]} == {
        ("storm", "gale", "extreme")
    }


def test_every_day_follows_the_rules(days):
    found = days("days: 3000")
    assert len(skies(found)) == 9
    for day in found:
        sky, force = day["sky"], day["wind_force"]
        if sky in ("rain", "storm", "snow", "snowstorm"):
            is_freezing = day["season"] == "winter" and day["temperature"] != "warmer"
            assert sky.startswith("snow") == is_freezing
        if sky in ("fog", "drizzle"):
            assert (sky == "fog") == (force in ("calm", "breeze"))
        is_harsh = sky in ("rain", "snow") or force == "gale"
        expected = (
            ("extreme", -10) if "storm" in sky else ("harsh", -5) if is_harsh else ("fair", 0)
        )
        assert (day["severity"], day["land"]) == expected
        assert day["sail"] == float(Fraction(SAIL[force][day["wind_direction"] == "favourable"]))
        assert day["temperature"] in ("colder", "normal", "warmer")


def test_climates_by_season(days):
    found = days("days: 1500\nclimate: {Summer: arid, fall: dry, spring: rainy}")
    assert skies(found, "summer") == {"clear", "cloudy"}
    assert skies(found, "autumn") == {"clear", "cloudy", "overcast"}
    assert skies(found, "spring") == {"overcast", "drizzle", "fog", "rain", "storm"}
    assert {"clear", "snow"} < skies(found, "winter")


def test_where_it_snows(days):
    def snowy_months(keys):
        return {day["date"]["month"] for day in days(f"days: 1500\n{keys}") if day["sky"] == "snow"}

    assert snowy_months("hemisphere: south") == {"June", "July", "August"}
    assert snowy_months("climate: hot\nclimates: [{id: hot, cold: false}]") == set()
    assert snowy_months("rules: {weather: {cold_seasons: spring}}") == {"March", "April", "May"}


def test_a_table_of_ones_own_replaces_ours(days):
    found = days("tables: [{id: sky, rows: [Sunny, Ash fall (harsh), Hail, Frogs]}]")
    assert {(day["sky"], day["counts_as"]["sky"]) for day in found} == {
        ("Sunny", "clear"),
        ("Ash fall (harsh)", ""),
        ("Hail", "storm"),
        ("Frogs", ""),
    }
    assert {day["sky"]: day["severity"] for day in found if day["wind_force"] != "gale"} == {
        "Sunny": "fair",
        "Ash fall (harsh)": "harsh",
        "Hail": "extreme",
        "Frogs": "fair",
    }


def test_a_table_with_a_column_for_each_season(days):
    found = days(
        "climate: mine\nclimates: [{id: mine, sky: year}]\ntables:\n"
        "- {id: year, columns: [Spring, Summer, Fall, Winter], rows: [[a, b, c, d], [a, b, c, e]]}"
    )
    assert (skies(found, "autumn"), skies(found, "winter")) == ({"c"}, {"d", "e"})


def test_daily_tables(days):
    tables = "days: 1200\ntables: [{id: omens, rows: [crow, owl]}]\n"
    every = days(tables + "daily: [omens, omens]")
    pairs = {tuple(result["text"] for result in day["rolled"]) for day in every}
    assert pairs == {("crow", "crow"), ("crow", "owl"), ("owl", "crow"), ("owl", "owl")}
    some = days(tables + "daily: [{table: omens, chance: 1-in-4, seasons: [winter]}]")
    assert {day["season"] for day in some if day["rolled"]} == {"winter"}
    assert 60 < sum(bool(day["rolled"]) for day in some) < 105  # of 330 winter days
    assert [day["sky"] for day in some] == [day["sky"] for day in every]


def test_pins_by_day_and_date_where_the_later_wins(days):
    found = days(
        "start: 30 December 2027\ndays: 6\npins:\n"
        "  - {days: [1, 3-4], sky: Blood rain, temperature: colder than usual}\n"
        "  - {date: 2 January, end: 3 January, sky: ash, severity: extreme}"
    )
    assert [day["pinned"] for day in found] == [True, False, True, True, True, False]
    assert (found[2]["sky"], found[2]["severity"]) == ("Blood rain", "harsh")
    assert [found[3][key] for key in ("sky", "temperature", "land")] == ["ash", "colder", -10]


def test_the_players_get_dates_moons_and_public_events_only(load):
    data = load(
        "kind: weather\ndays: 3\ndaily: [injuries]\n"
        "events: [{date: 2 Jan, name: Fair}, {date: 2 Jan, name: Plot, secret: true}]",
        players=True,
    )
    assert set(data["days"][1]) == {"date", "label", "season", "moons", "events"}
    assert [event["name"] for event in data["days"][1]["events"]] == ["Fair"]
    assert not {"seed", "legend"} & set(data)


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ("start: 1 June 2027", 366),
        ("start: 1 Dec 2027\nend: 31 Jan", 62),
        ("use: reckoning.yaml", 362),
        ("use: reckoning.yaml\ncalendar: gregorian", 365),
        ("use: reckoning.yaml\ncalendar: The Marsh Reckoning\nstart: 1 Thaw 1205", 361),
    ],
)
def test_which_days_are_printed(write, days, keys, count):
    write(RECKONING, "reckoning.yaml")
    assert len(days(keys)) == count


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("start: 2027-02-30", "February has 28 days in 2027"),
        ("start: 1/2/2027", "could be 1 February 2027 or 2 January 2027"),
        ("calendar: gregorain", 'did you mean "gregorian"'),
        ("climate: rany", 'did you mean "rainy"'),
        ("climate: {sumer: dry}", 'did you mean "summer"'),
        ("climates: [{id: x, sky: d30}]", "has no row for 21–30"),
        ("climates: [{id: x, spell: d4-1}]", "weather holds for 1 to 30 days"),
        ("tables: [{id: sky, rows: [a, b]}]\nclimate: rainy", "has no row for 9–20"),
        ("days: 40000", "at most 36,600"),
        ("end: 1 Jan 2200", "the limit is 100 years"),
        ("end: 1 Jan 2020", "comes before the start"),
        ("end: 5 Jan\ndays: 3", "either `days` or `end`"),
        ("daily: [omens]", 'there is no table "omens"'),
        ("pins: [{days: 3, sky: strom}]", 'did you mean "storm"'),
        ("pins: [{days: 3}]", "fixes nothing"),
        ("pins: [{days: 0, sky: fog}]", "days count from 1"),
        ("pins: [{sky: fog}]", "either `days`, or `date`"),
        ("pins: [{days: 1-999999999, sky: fog}]", "pin fewer"),
        ("pins: [{days: 400, sky: fog}]", "warning: this pin lies outside"),
        ("tables: [{id: wind-direction, rows: [North]}]", 'warning: the wind "North" counts as'),
    ],
)
def test_a_fault_is_reported_at_its_line(problems, keys, words):
    [problem] = problems(f"kind: weather\n{keys}")
    assert problem.startswith("2: ")
    assert words in problem


def test_all_faults_come_at_once(problems):
    found = problems("kind: weather\nstart: soon\nclimate: wet\npins: [{days: 1, sky: strom}]")
    assert [problem[0] for problem in found] == ["2", "3", "4"]


def test_weather_that_a_row_denies_does_not_count(load):
    (day,) = load("""
        kind: weather
        days: 1
        tables: [{id: sky, rows: ["Overcast, but no rain"]}]
    """)["days"]
    assert (day["counts_as"]["sky"], day["severity"]) == ("overcast", "fair")
