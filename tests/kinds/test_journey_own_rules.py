"""A user's own rules for travel: pace, terrains, modifiers, hexes, going astray and encounters."""

import json
import re
from collections import Counter

import pytest

from tests.engine.test_skies import assert_odds
from tests.journeys import column, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")
TABLES = "tables: [{id: woods, rows: [A pedlar]}, {id: owls, rows: [An owl]}]"


def own(*legs, rules="", top="", pins=()):
    top += "\nshow: [sky, wind]" if "sky" in str(pins) else ""
    return journey(
        *legs, pins=pins, top=f"travel: {{pace: 24 miles, {rules}}}\nhex: 6 miles\n{top}"
    )


def first_day(load, *given, **named):
    return load(own(*given, **named))["days"][0]


@pytest.mark.parametrize(
    ("speed", "miles"),
    [
        ("12", 12), ("12 miles a day", 12), ("16 km", 10), ("3 hexes", 18), ("-6 miles", 18),
        ("−6", 18), ("+1 hex", 30), ("+½ mile", 24.5), ("-25%", 18), ("+50 %", 36), ("-33%", 16),
        ("66%", 16), ("x2", 48), ("×2/3", 16),
    ],
)  # fmt: skip
def test_a_speed_may_be_a_distance_a_change_or_a_share(load, speed, miles):
    day = first_day(load, "miles: 99, terrain: moor", rules=f"terrains: {{moor: {speed}}}")
    assert day["miles"] == miles


def test_terrain_modifiers_and_weather_apply_in_that_order(load):
    rules = "terrains: {fens: -50%}, modifiers: {road: +6, load: -50%}, weather: {harsh: -3}"
    leg = "miles: 99, terrain: fen, modifiers: [load], road: true"
    day = first_day(load, leg, rules=rules, pins=["days: 1, sky: rain"])
    assert day["miles"] == (24 / 2 + 6) / 2 - 3
    assert day["portions"][0]["working"] == (
        "(24 × ½ for fens + 6 for road) × ½ for load − 3 for harsh weather"
    )


@pytest.mark.parametrize(
    ("weather", "miles"),
    [
        ("sky: clear", 24),
        ("sky: snow", 23),
        ("sky: storm", 23),
        ("sky: rain", 22),
        ("sky: downpour", 22),
        ("sky: very heavy rain", 20),
        ("sky: rain, wind_force: gale", 14),
    ],
)
def test_the_longest_name_for_the_weather_beats_its_severity(load, weather, miles):
    rules = "weather: {harsh: -1, rain: -2, heavy rain: -4, gale: -8}"
    pins = ["days: 1, sky: clear, wind_force: calm", f"days: 1, {weather}"]
    assert first_day(load, "miles: 99", rules=rules, pins=pins)["miles"] == miles


def test_a_distance_for_a_modifier_or_the_weather_is_what_the_day_comes_to(load):
    rules = "terrains: {wood: 50%}, modifiers: {road: 24 miles, tide: +30}, weather: {snow: 0}"
    pins = ["days: 1, sky: clear", "days: 2, sky: blizzard"]
    for modifier, miles in {"road": [24, 0], "tide": [42, 0]}.items():
        leg = f"miles: 99, terrain: wood, modifiers: [{modifier}]"
        assert column(load(own(leg, rules=rules, pins=pins)), "miles")[:2] == miles


def test_a_terrain_may_have_another_speed_with_a_modifier(load):
    rules = "terrains: {hills: {speed: x1/2, with: {road: x3/4, highway: x1}}}"
    for way, miles in {"stop: 0": 12, "road: true": 18, "modifiers: [highway]": 24}.items():
        assert first_day(load, f"miles: 99, terrain: hills, {way}", rules=rules)["miles"] == miles


def test_a_game_may_count_in_a_unit_of_its_own(load):
    top = "travel: {pace: 2 watches, modifiers: {mud: -1 watch}}"
    legs = ("distance: 3 watches", "distance: 2, modifiers: [mud]")
    pins = ["days: 1, distance: 1 watch", "days: 2, distance: 0"]
    found = [day["lines"][0] for day in load(journey(*legs, pins=pins, top=top))["days"]]
    assert found == ["1 watch", "Halted", "2 watches", "1 watch", "1 watch"]


def test_each_roll_for_going_astray_decides_its_part_of_the_day(load):
    data = load(own("miles: 20000", rules="astray: 2-in-6, astray_rolls: 2"))
    assert_odds(Counter(column(data, "miles")[:-1]), {0: 1, 12: 4, 24: 4})


def test_hexes_are_the_unit_if_the_legs_are_in_hexes(load):
    data = load(journey("hexes: 7", weather={}, top="hex: 8 km"))
    assert (data["unit"], data["miles"], data["hex"]) == ("hexes", 35, "8 km")
    assert column(data, "total_distance") == ["4", "7"]
    assert load(own("hexes: 5"))["days"][1]["lines"][0] == "1 hex"


def test_each_way_of_travel_has_its_pace_and_only_land_tires(load):
    top = "travel: {pace: {foot: 10, canoe: 30}, rest_after: 2}"
    data = load(journey("miles: 30", "miles: 90, by: canoe", top=top))
    assert column(data, "miles") == [10, 10, 0, 10, 30, 30, 30]


def test_nothing_of_the_bundled_game_shows(load):
    source = own("miles: 300", rules="credit: Our game, astray: 2-in-6, rest_after: 3")
    for players in (False, True):
        data = load(source, players=players)
        assert (data["credits"], data["manifest"], data["terms"]) == (["Our game"], None, {})
        assert "†" not in json.dumps(data, ensure_ascii=False)
    assert set(column(load(source), "sky")) == {None}


def test_a_legs_climate_brings_weather_but_a_pin_does_not(load, problems):
    assert None not in column(load(own("miles: 99, climate: rainy")), "sky")
    (found,) = problems(own("miles: 99", top="pins: [{days: 1, sky: storm}]"))
    assert "warning: sky is not shown" in found


def test_rules_may_stand_in_a_games_file_and_be_changed(load, write):
    write("kind: game\nstats: [grit]\ntravel: {pace: 12, terrains: {bog: -50%}}", "game.yaml")
    top = "use: game.yaml\ntravel: {terrains: {heath: -25%}}"
    data = load(journey("miles: 6, terrain: bog", "miles: 18, terrain: heath", top=top))
    assert column(data, "miles") == [6, 9, 9]


def test_own_terrains_and_modifiers_add_to_the_bundled_rules(load):
    top = "travel: {terrains: {salt flats: 12 miles, hills: -1}}"
    for leg, miles in {
        "terrain: salt flats, road: true": 12 + 5 - 5,
        "terrain: hills, modifiers: {mud: -50%}": (15 - 5 - 1) / 2,
    }.items():
        data = load(journey(f"miles: 50, {leg}", weather={"sky": "rain"}, top=top))
        assert data["days"][0]["miles"] == miles


@pytest.mark.parametrize(
    ("leg", "sky", "lost"),
    [("", "clear", 1), (", terrain: bog", "clear", 2), (", terrain: bog", "fog", 3)],
)
def test_going_astray_has_the_stated_odds(load, leg, sky, lost):
    rules = (
        "astray: 1-in-6, astray_speed: 50%, terrains: {bog: {astray: 2-in-6}}, "
        "weather: {fog: {astray: 3-in-6}}, modifiers: {guide: {astray: none}}"
    )
    pins = [f"days: 1-3000, sky: {sky}"]
    data = load(own(f"miles: 30000{leg}", rules=rules, pins=pins))
    assert_odds(Counter(column(data, "miles")[:-1]), {12: lost, 24: 6 - lost})
    guided = load(own(f"miles: 480{leg}, guide: true", rules=rules, pins=pins))
    assert column(guided, "astray") == [[]] * 20


def test_encounters_have_the_stated_odds(load):
    checks = (
        "{table: woods, signs: 1-in-6, day: {chance: 2-in-6}, night: {chance: 25%, signs: none}}"
    )
    days = load(own(f"miles: 48000, encounters: {checks}", top=TABLES))["days"][:-1]
    by_day, by_night = (Counter(day["encounters"][n]["outcome"] for day in days) for n in (0, 1))
    assert_odds(by_day, {"meeting": 2, "signs": 1, "nothing": 3})
    assert_odds(by_night, {"meeting": 1, "nothing": 3})


@pytest.mark.parametrize(
    ("leg", "terrain", "expected"),
    [
        ("woods", "owls", {"day": "A pedlar", "night": "A pedlar"}),
        ("woods", "{day: owls}", {"day": "A pedlar", "night": "A pedlar"}),
        ("{night: owls}", "woods", {"day": "A pedlar", "night": "An owl"}),
        ("{day: woods}", "{}", {"day": "A pedlar"}),
        ("none", "woods", {}),
        ("{chance: none}", "{table: woods, signs: 1-in-6}", {}),
        ("{}", "{}", {"day": "", "night": ""}),
        ("woods", "{watches: 2}", {"watch 1": "A pedlar", "watch 2": "A pedlar"}),
        ("{day: woods, night: owls}", "{watches: [Dawn, Midnight]}", {"Dawn": "A pedlar", "Midnight": "An owl"}),  # noqa: E501
        ("{watches: {dawn: woods, dusk: owls}}", "{}", {"dawn": "A pedlar", "dusk": "An owl"}),
    ],
)  # fmt: skip
def test_a_legs_encounters_are_joined_with_its_terrains(load, leg, terrain, expected):
    rules = f"encounters: {{chance: always}}, terrains: {{moor: {{encounters: {terrain}}}}}"
    day = first_day(load, f"miles: 99, terrain: moor, encounters: {leg}", rules=rules, top=TABLES)
    assert {check["watch"]: check["text"] for check in day["encounters"]} == expected


def test_the_creatures_met_have_their_stat_lines_once(load, write):
    units = (
        "[{name: Wolf, hp: 4}, {name: Rat, hp: 1}, {name: Giant rat, hp: 3}, {name: Owl, hp: 2}]"
    )
    write(f"kind: game\nstats: [{{key: hp, label: HP, roll: d6}}]\nunits: {units}", "game.yaml")
    top = "use: game.yaml\ntables: [{id: t, rows: ['2 wolves, giant rats, a pirate and [[Owl]]']}]"
    leg = "miles: 99, encounters: {table: t, chance: always}"
    days = load(own(leg, top=top, pins=["days: 2, encounter: A rat"]))["days"]
    assert [check["creatures"] for day in days[:2] for check in day["encounters"]] == [
        [{"name": "Wolf", "summary": "HP 4"}, {"name": "Giant rat", "summary": "HP 3"}],
        [],
        [{"name": "Rat", "summary": "HP 1"}],
    ]


def test_the_players_are_told_speeds_but_no_chances(load):
    rules = "astray: 1-in-6, terrains: {bog: {speed: -50%, astray: 2-in-6, encounters: woods}}"
    text = json.dumps(load(own("miles: 20, terrain: bog", rules=rules, top=TABLES), players=True))
    assert "bog" in text and "in-6" not in text and "oods" not in text


@pytest.mark.parametrize(
    ("leg", "rules", "line", "words"),
    [
        ("terrain: bogg", "terrains: {bog: 50%}", 4, 'did you mean "bog"'),
        ("modifiers: [mud]", "", 4, "like {mud: -25%}"),
        ("guide: true", "", 4, "no rule for `guide`"),
        ("pack_animals: {mule: 1}", "", 4, "is for the bundled game's rules"),
        ("terrain: bog", "terrains: {bog: -24}", 4, "cannot be crossed"),
        ("region: North", "", 4, "there are no regions"),
        ("encounters: wods", "", 4, 'there is no table "wods"'),
        ("encounters: {chance: 1-in-8, signs: 1-in-6}", "", 4, "write it like 1-in-8"),
        ("encounters: {chance: often}", "", 4, "is not a chance"),
        ("encounters: {chance: 1-in-6, watches: 99}", "", 4, "12 watches at most"),
        ("stop: 0", "terrains: {bog: slow}", 5, "is not a speed"),
        ("stop: 0", "terrains: {bog: -150%}", 5, "is not a speed"),
        ("stop: 0", "terrains: {bog: 1/2}", 5, "write x1/2 or 1/2 miles"),
        ("stop: 0", "weather: {rain: 50%}", 5, "warning: this journey has no weather"),
        ("modifiers: {mud: -1 league}", "", 4, "cannot be in leagues"),
        ("stop: 0", "astray_speed: 6 miles", 5, "write it like 50%"),
    ],
)
def test_a_fault_is_reported_at_its_line(problems, leg, rules, line, words):
    (found,) = problems(own(f"miles: 20, {leg}", rules=rules))
    assert found.startswith(f"{line}: ") and words in found


@pytest.mark.parametrize(
    ("leg", "top", "words"),
    [
        ("hexes: 3", "", "say how wide a hex is"),
        ("hexes: 3", "hex: 2 hexes", "in miles or km"),
        ("miles: 3", "travel: {rest_after: 3}", "needs a `pace`"),
        ("miles: 3, by: hors", "travel: {pace: {horse: 40}}", 'did you mean "horse"'),
        ("hexes: 3", "hex: 6\ntravel: {pace: 3}", "like 3 hexes"),
        ("miles: 3", "travel: {pace: 3 leagues}", "the pace is in leagues"),
        ("miles: 3", "travel: {weather: {rian: 50%}}", 'warning: no weather is called "rian"'),
        ("miles: 3, by: galley", "show: [sky]", "needs the wind"),
    ],
)
def test_rules_that_do_not_fit_together_are_refused(problems, leg, top, words):
    (found,) = problems(journey(leg, top=top))
    assert words in found


def test_only_the_referee_gets_the_encounter_tables(printed):
    tables = (
        """tables:
  - {id: woods, rows: ["A [[beasts]]", "[[names]]"]}
  - {id: beasts, secret: true, rows: [basilisk, wyvern]}
  - {id: owls, rows: [An owl]}
  - {id: names, rows: """
        + f"{[f'n{it}' for it in range(300)]}}}"
    )
    source = own("miles: 20, encounters: woods", top=tables)
    text = printed(source).text
    assert "basilisk" in text and "wyvern" in text and "An owl" not in text
    assert "Too long to print here: Names." in text
    assert not re.search("basilisk|wyvern|Beasts|Woods|Names", printed(source, players=True).text)


def test_a_quiet_day_is_logged_before_its_night(printed):
    checks = "{table: woods, day: {chance: 1-in-100}, night: {chance: always}}"
    text = printed(own(f"miles: 30, encounters: {checks}", top=TABLES)).text
    assert text.index("Nothing is met by day") < text.index("A pedlar")
