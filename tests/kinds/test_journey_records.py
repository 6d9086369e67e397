"""A journey that follows the play: what it takes from other files, and what its pins record."""

import pytest

import generator
from tests.journeys import column, few_runs, journey  # noqa: F401

WEATHER = """
kind: weather
seed: 77
start: 20 April 2027
days: 5
regions: {Coast: rainy, Peaks: peaks}
climates: [{id: peaks, sky: high, degrees: 2d6}]
pins: [{days: 13, sky: fog}]
daily: [omens]
events: [{every: Monday, name: "Market, and [[d100]] [[omens]]"}]
skies: {Rain: {effect: "Lose [[d100]] torches"}}
tables: [{id: high, rows: [Clear, Rain, Cloudy]}, {id: omens, rows: [A crow, A hare, An owl]}]
"""
RISKY = "miles: 200, unfamiliar: true, encounters: folk"
FOLK = "tables: [{id: folk, rows: [A tinker, A drover, A pilgrim]}]"


def picked(days, *keys):
    return [[day[key] for key in keys] for day in days]


@pytest.mark.usefixtures("few_runs")
@pytest.mark.parametrize("own", ["", "seed: 5", "tables: [{id: high, rows: [Storm]}]"])
def test_a_journey_has_the_weather_of_its_file_in_each_legs_region(load, write, own):
    longer = generator.load(write(WEATHER.replace("days: 5\n", "days: 90\n"), "longer.yaml"))
    write(WEATHER, "spring.yaml")
    legs = ("miles: 60", "miles: 60, region: peaks", "miles: 60")
    data = load(journey(*legs, top=f"weather: spring.yaml\n{own}"))
    assert data["seed"] == (5 if "seed" in own else 77)
    assert [*dict.fromkeys(column(data, "region"))] == ["Coast", "Peaks"]
    keys = (
        "label",
        "sky",
        "degrees",
        "wind_force",
        "severity",
        "pinned",
        "rolled",
        "events",
        "effect",
    )
    for index, day in enumerate(data["days"]):
        theirs = longer["regions"][day["leg"] > 1]["days"][11 + index]
        assert picked([day], *keys) == picked([theirs], *keys)
    assert data["days"][1]["sky"] == "fog"


@pytest.mark.usefixtures("few_runs")
def test_a_forced_seed_reaches_the_weather_file(load, write):
    theirs = generator.load(write(WEATHER, "spring.yaml"), seed=3)
    data = load("kind: journey\nweather: spring.yaml\nlegs: [{to: A, miles: 200}]", seed=3)
    assert column(data, "wind_force")[:5] == column(theirs, "wind_force")


@pytest.mark.usefixtures("few_runs")
def test_a_used_weather_file_changes_no_roll_and_is_warned_of(load, write, problems):
    write("kind: weather\nseed: 7\nclimate: rainy", "spring.yaml")
    source = journey("miles: 100", top="use: [spring.yaml]\n")
    assert load(source)["days"] == load(journey("miles: 100"))["days"]
    (found,) = problems(source)
    assert found.startswith("5: warning:") and found.endswith("write weather: spring.yaml")
    assert problems(source + "seed: 7\nclimate: rainy") == []


@pytest.mark.usefixtures("few_runs")
@pytest.mark.parametrize(
    ("party", "count"),
    [
        ("characters: [Ann, Bo]\nroll: 1\nblank: 2\nmarching_order: [Bo, Ann]", 3),
        ("use: game.yaml\ncharacters: [Ann, Bo]\nmarching_order: [Bo]", 2),
    ],
)
def test_a_party_may_be_a_file_of_characters(load, write, party, count):
    write("kind: game\nstats: [{key: grit, roll: 3d6}]", "game.yaml")
    write(f"kind: characters\n{party}", "party.yaml")
    for players in (False, True):
        data = load(journey("miles: 40", top="party: party.yaml"), players=players)
        assert (data["party"], data["travellers"][:2]) == (count, ["Bo", "Ann"])
        assert data["manifest"]["rations"] == count * data["manifest"]["days"]


@pytest.mark.usefixtures("few_runs")
@pytest.mark.parametrize(
    ("pins", "miles"),
    [
        (["days: 2, miles: 6"], [20, 6, 20, 20, 20, 14]),
        (["days: 2, km: 16"], [20, 10, 20, 20, 20, 10]),
        (["days: 1-2, miles: 45"], [45, 45, 10]),
        (["days: 2, rest: true"], [20, 0, 20, 20, 20, 20]),
        (["days: 2, miles: 0"], [20, 0, 20, 20, 20, 20]),
        (["days: 2, astray: true"], [20, 0, 20, 20, 20, 20]),
        (["days: 2, astray: true, miles: 5"], [20, 5, 20, 20, 20, 15]),
        (["days: 2, miles: -50"], [20, -20, 20, 20, 20, 20, 0, 20]),
        (["days: 2, miles: 6", "days: 2, rest: true"], [20, 0, 20, 20, 20, 20]),
        (["days: 2, rest: true", "days: 2, miles: 6"], [20, 6, 20, 20, 20, 14]),
        (["days: 1-6, miles: 10", "days: 7, rest: false"], [*[10] * 6, 20, 0, 20]),
    ],
)
def test_later_days_go_on_from_what_was_recorded(load, pins, miles):
    assert column(load(journey("miles: 100", weather={}, pins=pins)), "miles") == miles


@pytest.mark.usefixtures("few_runs")
@pytest.mark.parametrize(
    ("pin", "miles"),
    [
        ("days: 1, miles: 30", [30, 20, 10]),  # straight past the stop
        ("days: 1, miles: 20", [20, 0, 0, 20, 20]),
        ("days: 3, rest: false", [20, 0, 20, 20]),
        ("days: 2, miles: 0", [20, 0, 0, 20, 20]),
    ],
)
def test_a_record_beats_a_planned_stop(load, pin, miles):
    data = load(journey("miles: 20, stop: 2", "miles: 40", weather={}, pins=[pin]))
    assert column(data, "miles") == miles


@pytest.mark.usefixtures("few_runs")
def test_later_days_keep_their_own_rolls(load):
    before = load(journey(RISKY, top=FOLK))["days"]
    pins = [
        "days: 2, miles: 1, encounter: A ghost, note: Slow",
        "days: 3, encounter: none, astray: false",
    ]
    after = load(journey(RISKY, top=FOLK, pins=pins))["days"]
    keys = ("sky", "wind_force", "astray", "encounters")
    assert picked(after[3:12], *keys) == picked(before[3:12], *keys)
    assert picked(after[1:3], "recorded", "note", "astray", "pinned") == [
        [["miles", "encounter"], "Slow", [], False],
        [["encounter"], "", [], False],
    ]
    assert [[it["text"] for it in day["encounters"]] for day in after[1:3]] == [["A ghost"], []]


def test_the_forecast_starts_from_the_last_recorded_day(load):
    """Days 1 to 3 are left to chance, but they have been played, so only a mile is left."""
    source = journey("miles: 200, rest_days: false")
    left = 199 - load(source)["days"][2]["total_miles"]
    forecast = load(source + f"pins: [{{days: 4, miles: {left}}}]")["forecast"]
    assert (forecast["after_day"], forecast["likely_day"]) == (4, 5)
    assert forecast["arrivals"][0]["day"] == 5 and forecast["arrivals"][0]["runs"] > 180


def test_the_forecasts_weather_follows_from_the_last_recorded_day(load):
    top = """
climate: round
climates: [{id: round, next_sky: turns}]
travel: {pace: 10 miles, weather: {rain: 0%}}
tables: [{id: turns, columns: [Clear, Rain], rows: [[Rain, Clear]]}]
"""
    data = load(journey("miles: 30", pins=["days: 1, note: Off we go"], top=top))
    assert data["forecast"]["arrivals"] == [{"day": len(data["days"]), "runs": 200}]


@pytest.mark.usefixtures("few_runs")
def test_the_players_copy_shows_no_record(load):
    pins = ["days: 1, miles: 190, encounter: A ghost, note: Hush"]
    copies = [load(journey(RISKY, top=FOLK, pins=it), players=True) for it in (pins, [])]
    assert copies[0] == copies[1]


@pytest.mark.usefixtures("few_runs")
@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("pins: [{days: 1}]", "give it miles, km, hexes, distance"),
        ("pins: [{days: 1, miles: 3, km: 3}]", "this pin needs one length"),
        ("pins: [{days: 1, hexes: 3}]", "say how wide a hex is"),
        ("pins: [{days: 1, miles: 3, rest: true}]", "remove one of the two"),
        ("pins: [{days: 90, note: Late}]", "warning: this pin lies outside"),
        ("pins: [{days: 1, miles: 600}]", "warning: the route ends after 20 miles on day 1"),
        ("weather: slow.yaml", 'warning: "slow.yaml" changes the rules for land'),
        ("weather: rainy", "write climate: rainy"),
        ("weather: nowhere.yaml", 'there is no file "nowhere.yaml"'),
        ("weather: party.yaml", "name a file of `kind: weather`"),
        ("climate: dry\nweather: spring.yaml", '`climate` comes from "spring.yaml"'),
        ("pins: [{days: 1, sky: fog}]\nweather: spring.yaml", "pin it there"),
        ("pins: [{days: 1}]\nweather: spring.yaml", "records nothing"),
        ("party: spring.yaml", "name a file of `kind: characters`"),
        ("party: party.yaml", "has no characters"),
        ("party: the lads", "name a file of characters"),
    ],
)
def test_a_fault_is_reported_at_its_line(problems, write, top, words):
    write(WEATHER, "spring.yaml")
    write("kind: weather\nrules: {land: {road: 1}}", "slow.yaml")
    write("kind: characters\nblank: 2", "party.yaml")
    (found,) = problems(journey("miles: 20", top=top))
    assert found.startswith("5: ") and words in found
