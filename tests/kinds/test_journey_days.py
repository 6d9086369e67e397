"""Rest, legs, and the rolls made on the way."""

from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.journeys import column, few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")
ROAD = "miles: 200, road: true"
WEATHER = ("sky", "temperature", "wind_force", "wind_direction", "severity")
FOLK = "tables: [{id: folk, rows: [a, b, c, d, '[[d100]] e']}]"
APPLIED = "rules: {water: {apply_gale_damage: true}}"
properties = settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_two_hundred_miles_of_road(load):
    data = load(journey(ROAD, weather={}))
    assert column(data, "status") == ["travel"] * 6 + ["rest", "travel", "travel"]
    assert column(data, "total_miles") == [25, 50, 75, 100, 125, 150, 150, 175, 200]
    assert data["days"][-1]["reached"] == ["P1"]


def test_a_halted_day_counts_as_rest(load):
    source = journey(
        "miles: 100, by: wagon, terrain: forest", weather={}, pins=["days: 4, sky: storm"]
    )
    statuses = ["travel"] * 3 + ["halted"] + ["travel"] * 6 + ["rest", "travel"]
    assert column(load(source), "status") == statuses


@pytest.mark.parametrize(
    ("by", "rests"), [("griffon", True), ("broom", False), ("sailboat", False), ("airship", False)]
)
def test_only_legs_and_wings_need_rest(load, by, rests):
    assert ("rest" in column(load(journey(f"miles: 700, by: {by}", weather={})), "status")) == rests


def test_exhaustion_checks_are_due_for_a_forced_march_and_each_day_without_rest(load):
    data = load(journey("miles: 200, forced_march: true, rest_days: false", weather={}))
    assert column(data, "exhaustion") == [["forced march"]] * 6 + [["forced march", "no rest"]] * 2


def test_the_rest_of_a_day_goes_to_the_next_leg_in_the_same_element(load):
    data = load(
        journey(
            "miles: 30, road: true",
            "miles: 20, terrain: swamp",
            "miles: 60, by: sailboat",
            weather={},
        )
    )
    # 5 miles take a fifth of day 2, which leaves four fifths of 10.
    assert column(data, "miles") == [25, 5 + 8, 10, 2, 60]
    assert column(data, "reached") == [[], ["P1"], [], ["P2"], ["P3"]]


def test_thirds_of_a_mile_add_up_exactly(load):
    weather = {"wind_force": "breeze", "wind_direction": "side"}
    assert column(load(journey("miles: 400, by: airship", weather=weather)), "total_miles")[
        29:
    ] == [400]


def test_a_stop_is_rest_and_ends_the_day(load):
    data = load(
        journey("miles: 110, road: true, stop: 2", "miles: 150, road: true, stop: 9", weather={})
    )
    assert column(data, "miles") == [25] * 4 + [10, 0, 0] + [25] * 6
    assert column(data, "stop")[4:8] == [None, "P1", "P1", None]


@pytest.mark.parametrize(
    ("leg", "sky", "is_rolled"),
    [
        ("", "rain", False),
        ("", "fog", True),
        ("", "downpour", True),
        ("", "monsoon", True),
        ("", "Heavy rain", True),
        ("", "rain (extreme)", True),
        ("", "cloudburst, severity: harsh", True),
        (", road: true", "downpour", False),
        ("", "storm", True),
        (", unfamiliar: true", "clear", True),
        (", unfamiliar: true, road: true", "fog", False),
    ],
)
def test_when_the_party_may_go_astray(load, leg, sky, is_rolled):
    assert (
        bool(load(journey(f"miles: 30{leg}", weather={"sky": sky}))["days"][0]["astray"])
        == is_rolled
    )


@pytest.mark.parametrize(
    ("sky", "is_heavy"),
    [
        ("Torrential rain", True),
        ("Heavy showers", True),
        ("Heavy, cold rain", True),
        ("Rain, heavy", True),
        ("It rains heavily", True),
        ("A **deluge** of rain", True),
        ("Light rain", False),
        ("Heavy cloud, light rain", False),
        ("Heavy cloud and rain", False),
        ("Rain, heavy winds", False),
        ("Clouds, but no heavy rain", False),
    ],
)
def test_heavy_rain_in_a_table_of_your_own_is_rolled_for_each_day(load, sky, is_heavy):
    top = f"tables: [{{id: sky, rows: ['{sky}']}}]"
    days = load(journey("miles: 45, rest_days: false", top=top))["days"]
    assert {bool(day["astray"]) for day in days} == {is_heavy}


def test_heavy_rain_can_be_given_other_words(load):
    source = journey("miles: 30", weather={"sky": "Starkregen, severity: harsh"})
    assert not load(source)["days"][0]["astray"]
    assert load(source + "rules: {land: {heavy_rain: [starkregen, '(', ' ']}}")["days"][0]["astray"]


def test_a_downpour_rolls_what_an_unfamiliar_leg_would(load):
    downpour = load(journey("miles: 90", weather={"sky": "downpour"}))
    unfamiliar = load(journey("miles: 90, unfamiliar: true", weather={"sky": "rain"}))
    assert column(downpour, "astray") == column(unfamiliar, "astray")


@pytest.mark.parametrize(("guide", "sides"), [("false", 4), ("true", 6)])
def test_going_astray_costs_miles_by_its_table(load, guide, sides):
    leg = f"miles: 2500, unfamiliar: true, rest_days: false, encumbered: false, guide: {guide}"
    days = load(journey(leg, weather={}))["days"][:-1]
    seen = {(day["astray"][0]["roll"], day["miles"]) for day in days}
    assert seen == {(1, 0), (2, 0), (3, 10), *((roll, 20) for roll in range(4, sides + 1))}


def test_encounters_are_checked_twice_a_day_on_a_d6(load):
    days = load(journey("miles: 6000, encounters: folk", weather={}, top=FOLK))["days"]
    assert {tuple(check["watch"] for check in day["encounters"]) for day in days[:-1]} == {
        ("day", "night")
    }
    checks = [check for day in days for check in day["encounters"]]
    assert {(it["roll"], it["outcome"], bool(it["text"])) for it in checks} == {
        (1, "meeting", True),
        (2, "signs", True),
        *((roll, "nothing", False) for roll in range(3, 7)),
    }
    for count in Counter(check["roll"] for check in checks).values():
        assert count / len(checks) == pytest.approx(1 / 6, abs=0.05)


def test_a_leg_crossed_within_a_day_still_has_its_encounter_check(load):
    legs = ("miles: 5", "miles: 5, encounters: folk", "miles: 5")
    (day,) = load(journey(*legs, weather={}, top=FOLK))["days"]
    assert [check["watch"] for check in day["encounters"]] == ["day"]


def test_a_balloon_rolls_again_until_the_wind_is_favourable(load):
    days = load(journey("miles: 3000, by: balloon", weather={"wind_direction": "adverse"}))["days"]
    assert min(day["total_miles"] for day in days) >= 0
    assert min(day["miles"] for day in days) < 0
    for day in days[10:-1]:
        winds = day["winds_aloft"]
        ahead = winds.count("favourable")
        assert (len(winds), winds[0], winds[6 - ahead :]) == (6, "adverse", ["favourable"] * ahead)
        assert day["miles"] == pytest.approx((ahead - winds.count("adverse")) * 40 / 6)


@pytest.mark.parametrize(("prevailing", "share"), [("with", 39 / 64), ("against", 9 / 64)])
def test_a_prevailing_wind_is_the_better_or_worse_of_two_d8(load, prevailing, share):
    winds = column(
        load(journey(f"miles: 60000, by: galley, prevailing_wind: {prevailing}")), "wind_direction"
    )
    assert winds.count("favourable") / len(winds) == pytest.approx(share, abs=0.08)


def test_a_gale_in_open_sea_is_rolled_four_times_and_not_applied(load):
    gale = {"wind_force": "gale"}
    days = load(journey("miles: 1800, by: sailing ship", weather=gale))["days"]
    assert [(len(day["gale_damage"]), day["miles"]) for day in days] == [(4, 180)] * 10
    assert "wrecked" in {roll["outcome"] for day in days for roll in day["gale_damage"]}
    sheltered = load(journey("miles: 900, by: sailing ship, terrain: lake", weather=gale))
    assert not any(column(sheltered, "gale_damage"))


@pytest.mark.parametrize(
    ("leg", "is_rolled"),
    [
        ("by: airship, terrain: sea", True),
        ("by: airship", True),
        ("by: airship, terrain: hills", False),
        ("by: airship, terrain: lake", False),
        ("by: balloon, terrain: sea", False),
        ("by: griffon, terrain: sea", False),
    ],
)
def test_an_airship_rolls_the_gale_damage_of_a_ship(load, leg, is_rolled):
    def first_rolls(leg):
        source = journey(f"miles: 90, {leg}", weather={}, pins=["days: 1, wind_force: gale"])
        return load(source)["days"][0]["gale_damage"]

    assert first_rolls(leg) == (first_rolls("by: sailing ship") if is_rolled else [])


@pytest.mark.parametrize(
    ("row", "by", "miles", "outcome"),
    [
        ("Torn sail", "sailing ship", [180, 45, 45, 90], "arrived"),
        ("Broken mast", "galley", [180, 45, 45, 90], "arrived"),
        ("Broken oars", "galley", [180, 90, 90], "arrived"),
        ("Overboard go 2 hands", "sailing ship", [180, 45, 45, 90], "arrived"),
        ("Broken mast", "sailing ship", [180], "adrift"),
        ("Overboard go 3 hands", "sailing ship", [180], "adrift"),
        ("Wrecked", "galley", [0], "wrecked"),
        ("Torn sail", "airship", [80, *[20] * 9, 10 + 20, 40, 30], "arrived"),
        ("Broken mast", "airship", [80], "adrift"),
        ("Wrecked", "airship", [0], "wrecked"),
    ],
)
def test_applied_gale_damage_lasts_until_the_leg_ends(load, row, by, miles, outcome):
    top = f"{APPLIED}\ntables: [{{id: gale-damage, rows: [{row}]}}]"
    legs = (f"miles: 270, by: {by}", f"miles: 90, by: {by}")
    data = load(journey(*legs, weather={}, pins=["days: 1, wind_force: gale"], top=top))
    assert (column(data, "miles"), data["outcome"]) == (miles, outcome)


def test_each_leg_has_the_weather_of_a_calendar_in_its_climate(load):
    days = load(journey("miles: 150, stop: 1", "miles: 150, climate: arid", top="climate: rainy"))[
        "days"
    ]
    for leg, climate in enumerate(["rainy", "arid"], 1):
        almanac = load(f"kind: weather\nstart: 2027-04-21\ndays: 90\nclimate: {climate}")["days"]
        pairs = [pair for pair in zip(days, almanac[10:], strict=False) if pair[0]["leg"] == leg]
        assert len(pairs) > 7
        for ours, theirs in pairs:
            assert all(ours[key] == theirs[key] for key in ("date", *WEATHER))


def rolls(data):
    """Every roll, by date and purpose."""
    found = {}
    for day in data["days"]:
        made = {key: day[key] for key in WEATHER if not day["pinned"]}
        made |= {check["watch"]: check for check in day["encounters"]}
        made |= {key: day[key] for key in ("astray", "gale_damage", "winds_aloft") if day[key]}
        found |= {(day["label"], purpose): roll for purpose, roll in made.items()}
    return found


@properties
@given(
    seed=st.integers(0, 10**6),
    by=st.sampled_from(["unfamiliar: true", "by: galley", "by: balloon"]),
    later=st.integers(0, 4),
    before=st.integers(1, 40),
    pinned=st.integers(1, 9),
)
def test_no_roll_moves_when_the_start_a_leg_or_a_pin_changes(load, seed, by, later, before, pinned):
    leg, top = f"miles: 600, encounters: folk, {by}", f"seed: {seed}\n{FOLK}"
    changed = journey(
        f"miles: {before}, by: broom", leg, pins=[f"days: {pinned}, sky: fog"], top=top
    )
    first = rolls(load(journey(leg, top=top)))
    second = rolls(load(changed.replace("05-01", f"05-0{1 + later}")))
    shared = first.keys() & second.keys()
    assert {key: first[key] for key in shared} == {key: second[key] for key in shared}


@properties
@given(
    start=st.dates(date(1600, 1, 1), date(2400, 1, 1)),
    legs=st.lists(
        st.tuples(
            st.integers(1, 150), st.sampled_from(["foot", "cart", "keelboat", "harpy", "balloon"])
        ),
        min_size=1,
        max_size=4,
    ),
)
def test_days_follow_one_another_and_their_miles_make_up_the_route(load, start, legs):
    source = journey(*(f"miles: {miles}, by: {by}" for miles, by in legs))
    data = load(source.replace("2027-05-01", start.isoformat()))
    dates = [start + timedelta(number) for number in range(len(data["days"]))]
    assert [(it["year"], it["day"]) for it in column(data, "date")] == [
        (it.year, it.day) for it in dates
    ]
    total = sum(miles for miles, _ in legs)
    assert (sum(column(data, "miles")), data["days"][-1]["total_miles"]) == (
        pytest.approx(total),
        total,
    )
    assert sum(map(len, column(data, "reached"))) == len(legs)
