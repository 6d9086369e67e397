"""Any world's weather: what is shown, chains of skies, degrees, the sun, and regions."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

import generator
from generator.engine.streams import Stream
from tests.engine.test_skies import assert_odds

CHAIN = """
climate: downs
climates: [{id: downs, next_sky: downs-sky}]
tables:
  - id: downs-sky
    die: 2d6
    columns: [Clear, Cloudy, Rain]
    rows: {2-5: [Clear, Clear, Cloudy], 6-8: [Clear, Cloudy, Rain], 9-12: [Cloudy, Rain, Rain]}
"""
ROUND = """
climate: round
climates: [{id: round, next_sky: turns}]
tables: [{id: turns, columns: [Clear, Fog, Rain], rows: [[Fog, Rain, Clear]]}]
"""


def weather(keys="", start="1 March 2027", days=30):
    """`keys` begin on line 4."""
    return f"kind: weather\nstart: {start}\ndays: {days}\n{keys.lstrip()}"


def own(climate, rows="[Clear]", keys=""):
    tables = f"tables: [{{id: t, rows: {rows}}}]"
    return f"climate: a\nclimates: [{{id: a, sky: t, {climate}}}]\n{tables}\n{keys}"


def column(data, key):
    return [day[key] for day in data["days"]]


def test_what_is_not_shown_is_empty_and_has_no_effect(load):
    gales = "tables: [{id: sky, rows: [Sunny]}, {id: wind-force, rows: [gale]}]\n"
    assert set(column(load(weather(gales)), "severity")) == {"harsh"}
    data = load(weather(gales + "show: [sky]"))
    assert set(column(data, "severity")) == {"fair"}
    for key in ("temperature", "wind_force", "wind_direction", "land", "sail", "degrees"):
        assert set(column(data, key)) == {None}
    assert data["credits"] == []


@pytest.mark.parametrize("show", ["sky", "wind", "sails", "miles"])
def test_the_bundled_game_is_credited_when_something_of_it_shows(load, show):
    assert len(load(weather(f"show: [{show}]"))["credits"]) == 1


def test_a_bundled_sky_is_credited_though_another_climate_does_not_use_it(load):
    source = CHAIN.replace("climate: downs", "regions: {A: downs, B: arid}\nshow: [sky]")
    assert len(load(weather(source))["credits"]) == 1
    assert load(weather(source.replace("arid", "downs")))["credits"] == []


def test_choosing_what_to_show_moves_no_roll(load):
    whole, bare = (load(weather(keys, "1 Jan 2027", 365)) for keys in ("", "show: [sky]"))
    assert {"fog", "snow"} <= set(column(whole, "sky"))
    assert column(bare, "sky") == column(whole, "sky")


def test_each_sky_is_rolled_on_yesterdays_column_for_a_century(load):
    skies = column(load(weather(CHAIN, days=36_500)), "sky")
    # Of the 36 ways to roll 2d6, the three rows have 10, 16 and 10.
    odds = {
        "clear": {"clear": 26, "cloudy": 10},
        "cloudy": {"clear": 10, "cloudy": 16, "rain": 10},
        "rain": {"cloudy": 10, "rain": 26},
    }
    for sky, expected in odds.items():
        assert_odds(Counter(after for before, after in pairwise(skies) if before == sky), expected)


@pytest.mark.parametrize("table", [CHAIN, ROUND])
def test_a_chains_sky_does_not_depend_on_the_start(load, table):
    whole = load(weather(table + "show: [sky]", "1 January 2020", 3000))["days"]
    for day in whole[::173]:
        start = f"{day['label']} {day['date']['year']}"
        assert load(weather(table + "show: [sky]", start, 1))["days"] == [day]


def test_a_round_of_skies_never_skips(load):
    skies = column(load(weather(ROUND, days=2000)), "sky")
    assert set(pairwise(skies)) == {("clear", "fog"), ("fog", "rain"), ("rain", "clear")}


def test_a_chain_takes_rolls_in_step_with_its_days(load, monkeypatch):
    draws, below = [], Stream.below
    monkeypatch.setattr(Stream, "below", lambda *given: draws.append(1) or below(*given))
    counts = []
    for days in (1000, 10_000):
        draws.clear()
        load(weather(CHAIN, "1 March 900000", days))
        counts.append(len(draws))
    assert counts[1] < 11 * counts[0] < 110 * 1000


def test_the_days_after_a_pinned_sky_follow_from_it(load):
    for pinned, following in {
        "rain": ["clear", "fog"],
        "snow": ["clear", "fog"],
        "fog": ["rain", "clear"],
    }.items():
        data = load(weather(ROUND + f"pins: [{{days: 4, sky: {pinned}}}]", days=6))
        assert column(data, "sky")[3:] == [pinned, *following]
        assert column(data, "sky")[:3] == column(load(weather(ROUND, days=3)), "sky")


def test_a_flowers_marker_keeps_its_hex_when_the_season_turns(load):
    source = """
climate: {spring: wet, summer: dry}
show: [sky]
climates:
  - {id: wet, next_sky: moves, skies: {1: Drizzle, 2: Rain, 3: Storm}}
  - {id: dry, next_sky: moves, skies: {1: Clear, 2: Cloudy, 3: Overcast}}
pins: [{days: 1, sky: 1}]
tables: [{id: moves, columns: [1, 2, 3], rows: [[2, 3, 1]]}]
"""
    data = load(weather(source, "30 May 2027", 4))
    assert column(data, "sky") == ["drizzle", "rain", "overcast", "clear"]


def test_each_season_may_have_its_own_chain(load):
    source = """
climate: a
climates: [{id: a, next_sky: {spring: wet, summer: dry, fall: dry, winter: dry}}]
tables:
  - {id: wet, columns: [Rain], rows: [Rain]}
  - {id: dry, columns: [Fog, Clear], rows: [[Clear, Fog]]}
"""
    # Summer has no column for rain, so it reads its first.
    assert column(load(weather(source, "31 May 2027", 3)), "sky") == ["rain", "clear", "fog"]


def test_degrees_have_the_odds_of_their_dice_and_drift(load):
    degrees = column(load(weather(own("degrees: 2d4+6"), days=30_000)), "degrees")
    ways = {8: 1, 9: 2, 10: 3, 11: 4, 12: 3, 13: 2, 14: 1}
    assert_odds(Counter(degrees[::6]), ways)  # days so far apart share nothing
    steps = [abs(first - second) for first, second in pairwise(degrees)]
    # Two separate rolls of 2d4 differ by 1.78 on average.
    assert 0.3 < mean(steps) < 0.9 and max(steps) <= 4


def test_degrees_keep_to_their_season_whatever_the_start(load):
    source = own("degrees: {spring: d4+9, summer: d4+19, autumn: d4+9, winter: d4-9}")
    year = load(weather(source, "1 January 2027", 365))["days"]
    for season, low in {"spring": 10, "summer": 20, "winter": -8}.items():
        found = {day["degrees"] for day in year if day["season"] == season}
        assert found <= set(range(low, low + 4)) and len(found) > 2
    assert load(weather(source, "1 March 2027", 30))["days"] == year[59:89]
    assert set(column({"days": year}, "temperature")) == {None}


@pytest.mark.parametrize(
    ("row", "frost", "thaw"),
    [
        ("rain or snow", "snow", "rain"),
        ("Rain", "snow", "rain"),
        ("Snow", "snow", "rain"),
        ("Heavy rain", "Heavy snow", "Heavy rain"),
        ("Storm", "snowstorm", "storm"),
        ("Blizzard", "Blizzard", "storm"),
        ("Drizzle", "Light snow", "drizzle"),
        ("Freezing rain", "Freezing rain", "Freezing rain"),
        ("Black rain", "Black rain", "Black rain"),
    ],
)
def test_degrees_decide_rain_or_snow(load, row, frost, thaw):
    cases = {"0": frost, "1": thaw, "32, scale: fahrenheit": frost, "33, scale: fahrenheit": thaw}
    for degrees, expected in cases.items():
        source = own(f"degrees: {degrees}", f"[{row}]", "skies: {Black rain: {effect: Burns.}}")
        assert column(load(weather(source, days=1)), "sky") == [expected]


@pytest.mark.parametrize(("text", "low", "high"), [("60-62", 60, 62), ("−1 to 2 °C", -1, 2)])
def test_degrees_may_be_a_range(load, text, low, high):
    degrees = column(load(weather(own(f"degrees: {text}"), days=3000)), "degrees")
    assert_odds(Counter(degrees[::6]), dict.fromkeys(range(low, high + 1), 1))


def test_degrees_may_name_their_scale(load):
    (day,) = load(weather(own("degrees: 25°F to 25°F", "[Rain]"), days=1))["days"]
    assert (day["sky"], day["degrees_text"]) == ("snow", "25°F")


def test_a_sky_may_change_the_degrees_and_a_cold_climate_keeps_its_snow(load):
    source = own("degrees: 3", "[Cold rain]", "skies: {Cold: {degrees: -5}}")
    (day,) = load(weather(source, days=1))["days"]
    assert (day["sky"], day["degrees"]) == ("Cold snow", -2)
    assert column(load(weather(own("degrees: 3, cold: true", "[Snow]"), days=1)), "sky") == ["snow"]


def test_pinned_degrees_decide_too(load):
    source = own("degrees: 9", "[Rain]", "pins: [{days: 2, degrees: -3}]")
    data = load(weather(source, days=2))
    assert (column(data, "sky"), column(data, "degrees_text")) == (
        ["rain", "snow"],
        ["9°C", "−3°C"],
    )


@pytest.mark.parametrize(
    ("words", "start", "sky"),
    [
        ("15°C", "1 January", "rain"),
        ("10–15 °C", "1 January", "rain"),
        ("−5°C", "1 July", "snow"),
        ("20°F", "1 July", "snow"),
        ("10°F colder than usual", "1 July", "rain"),
    ],
)
def test_a_temperature_table_in_degrees_decides_too(load, words, start, sky):
    tables = f"tables: [{{id: sky, rows: [rain or snow]}}, {{id: temperature, rows: ['{words}']}}]"
    assert column(load(weather(tables, f"{start} 2027", 1)), "sky") == [sky]


def hours(day):
    rise, down = ([int(part) for part in day[key].split(":")] for key in ("sunrise", "sunset"))
    return down[0] - rise[0] + (down[1] - rise[1]) / 60


@pytest.mark.parametrize(
    ("latitude", "date", "expected"),
    [
        (51.5, "21 June", 16.63),  # London
        (51.5, "21 December", 7.83),
        (51.5, "20 March", 12.17),
        (51.5, "23 September", 12.13),
        (-33.9, "21 June", 9.9),  # Sydney
        (-33.9, "21 December", 14.42),
        (0, "1 May", 12.12),
    ],
)
def test_the_length_of_a_day_is_that_of_the_almanacs(load, latitude, date, expected):
    source = weather(f"latitude: {latitude}", f"{date} 2027", 1)
    for players in (False, True):
        assert hours(load(source, players=players)["days"][0]) == pytest.approx(expected, abs=1 / 6)


def test_the_sun_may_never_set_or_rise(load):
    texts = column(load(weather("latitude: 80", "1 January 2027", 365)), "sun_text")
    assert (texts[0], texts[171]) == ("no sunrise", "no sunset")


@pytest.mark.parametrize(("solstice", "longest"), [("", 45), ("solstice: 11 Dark", 70)])
def test_the_longest_day_is_in_midsummer_unless_stated(load, write, solstice, longest):
    seasons = {"Melt": "spring", "Hay": "summer", "Dark": "winter"}
    months = [{"name": name, "days": 30, "season": it} for name, it in seasons.items()]
    write(f"kind: calendar\nweekdays: []\nmonths: {months}", "world.yaml")
    days = load(f"kind: weather\nuse: world.yaml\nlongest_day: 18\n{solstice}")["days"]
    assert days[longest]["sun_text"] == "3:00–21:00"
    assert days[longest - 45]["sun_text"] == "9:00–15:00"


def test_a_users_sky_has_its_severity_icon_and_effect(load, write):
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', "ash.svg")
    skies = (
        "skies: {Ash: {severity: extreme, icon: ash.svg, effect: Choke.}, Rain: {severity: fair}}"
    )
    for row, expected in {
        "Hot ash": ["extreme", "ash.svg", "Choke."],
        "Rain": ["fair", "", ""],
    }.items():
        (day,) = load(weather(own("", f"[{row}]", f"show: [sky]\n{skies}"), days=1))["days"]
        assert [day[key] for key in ("severity", "icon", "effect")] == expected


def test_a_sky_that_would_pass_for_fair_is_warned_of(problems):
    source = weather("tables: [{id: sky, rows: [Schneesturm, Gewitter, Ash (harsh), Fog]}]\n")
    (found,) = problems(source)
    assert found.startswith('4: warning: "Schneesturm" and "Gewitter" count as fair weather')
    assert "severity" in found and "icon" in found
    assert (
        problems(source + "skies: {Schneesturm: {icon: snow}, Gewitter: {severity: harsh}}") == []
    )


def test_regions_have_their_own_rolls_whatever_their_order(load):
    data = load(weather("regions: {North: rainy, South: rainy}"))
    north, south = data["regions"]
    assert (north["name"], data["days"]) == ("North", north["days"])
    assert column(north, "sky") != column(south, "sky")
    assert load(weather("regions: {East: arid, South: rainy}"))["regions"][1] == south
    assert "North" not in str(load(weather("regions: {North: rainy}"), players=True))


def test_a_pin_or_a_daily_table_may_be_for_one_region(load):
    source = """
regions: {North: arid, South: arid}
pins: [{days: 1, sky: fog}, {days: 2, sky: storm, region: south}]
daily: [{table: omens, region: North}]
tables: [{id: omens, rows: [A crow]}]
"""
    north, south = load(weather(source, days=2))["regions"]
    assert (column(north, "pinned"), column(south, "sky")) == ([True, False], ["fog", "storm"])
    assert [len(it) for region in (north, south) for it in column(region, "rolled")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("show: [skye]", 4, 'did you mean "sky"'),
        ("show: [degrees]", 4, "give a climate `degrees`"),
        ("show: [sun]", 4, "add `latitude`"),
        ("show: [sky]\npins: [{days: 1, wind_force: gale}]", 5, "warning: wind_force is not shown"),
        ("latitude: 50\nlongest_day: 16", 5, "not both"),
        ("latitude: -50\nhemisphere: north", 4, "in the south"),
        ("solstice: 1 June", 4, "needs `latitude`"),
        ("regions:\n  A: arid\n  B: wett", 6, 'no climate "wett"'),
        ("regions: {A: arid}\nclimate: dry", 5, "remove `climate`"),
        ("regions: {A: arid}\npins: [{days: 1, sky: fog, region: B}]", 5, 'no region "B"'),
        ("pins: [{days: 1, sky: fog, region: B}]", 4, "there are no regions"),
        ("climates: [{id: a, sky: d8}]", 4, "warning: nothing is rolled on this climate"),
        (
            "tables: [{id: sky, columns: [Spring, Summer, Autum, Winter], "
            "rows: {1: [Fog, Fog, Fog, Fog]}}]",
            4,
            "no column for autumn",
        ),
        (
            "tables: [{id: sky, rows: ['[[bad]]']}, {id: bad, rows: [Tornado]}]",
            4,
            '"Tornado" counts',
        ),
        ("skies: {Ash: harsh}", 4, "Ash: {severity: harsh}"),
        ("skies: {Ash: {icon: strom}}", 4, 'did you mean "storm"'),
        (own("degrees: {summer: d6}"), 5, "nothing for spring, autumn and winter"),
        (own("degrees: {sumer: d6}"), 5, 'no season "sumer"'),
        (own("degrees: 1-9°F, scale: celsius"), 5, "in one `scale`"),
        ("regions: {A: arid}\npins: [{days: 1, sky: fog, region: As}]", 5, 'no region "As"'),
        (own("degrees: 5000"), 5, "beyond 999"),
        (CHAIN.replace("Rain, Rain]", "Rain, Rian]"), 10, 'the day after "Rian"'),
        (CHAIN.replace("{id: downs, ", "{id: downs, sky: d8, "), 5, "not both"),
        (own("").replace("sky: t", "next_sky: t"), 6, "needs `columns`"),
    ],
)
def test_a_fault_is_reported_at_its_line(problems, keys, line, words):
    (found,) = problems(weather(keys))
    assert found.startswith(f"{line}: ") and words in found


def test_only_the_referee_gets_the_procedure(write):
    path = write(weather(CHAIN + "show: [sky]\nviews: [procedure]"))
    (table,) = generator.load(path)["procedure"]["chains"]
    assert (table["die"], generator.load(path)["procedure"]["tables"]) == ("2d6", [])
    players = generator.load(path, players=True)
    assert players["views"] == ["month"] and "Cloudy" not in str(players)


def test_the_procedure_lists_every_bad_sky_and_does_not_promise_rain(printed):
    text = printed("""
        kind: weather
        days: 7
        views: [procedure]
        show: [sky, degrees]
        skies: {Hail: {severity: harsh}}
        climate: moor
        climates: [{id: moor, degrees: 2d6-6}]
        tables: [{id: sky, rows: [Clear, Hail, Rain, Storm]}]
    """).text
    assert "Hail harsh Rain, Snow harsh Storm, Snowstorm extreme" in text
    assert "any rain falls as snow" in text and "Harsh and extreme days are shaded" in text
