import pytest

from tests.journeys import few_runs, journey  # noqa: F401

pytestmark = pytest.mark.usefixtures("few_runs")


@pytest.mark.parametrize(
    ("leg", "words"),
    [
        ("miles: 9, by: wagon, terrain: swamp", '"P2" cannot be crossed even in fair weather'),
        ("miles: 9, by: raft, current: upstream", "cannot be crossed"),
        ("miles: 9, by: raft, terrain: lake", "only drifts downstream"),
        ("miles: 9, terrain: jungle, activity: sneaking", "10 − 10 for sneaking"),
        ("miles: 9, by: wagn", 'did you mean "wagon"?'),
        ("miles: 9, by: ship", "longship, sailing ship or airship"),
        ("miles: 9, by: galley, terrain: forest", "cannot cross land"),
        ("miles: 9, by: horse, terrain: sea", "cannot cross water"),
        ("miles: 9, terrain: forrest", 'did you mean "forest"?'),
        ("miles: 9, by: galley, road: true", "`road` is for travel by land"),
        ("miles: 9, current: upstream", "`current` is for travel by water"),
        ("miles: 9, by: griffon, crew: 2", "`crew` is for"),
        ("miles: 9, by: galley, crew: some", "half, full, double or a number"),
        ("miles: 9, by: sailboat, crew: half", "a crew of one"),
        ("miles: 9, by: harpy, count: 2", "a count of at least 3"),
        ("miles: 9, by: mule, count: 1", "warning: a party of 3 cannot be carried"),
        ("miles: 9, by: griffon, buy: true", "no price"),
        ("miles: 9, by: pixie", "warning: a pixie bears no riders"),
        ("miles: 9, pack_animals: {mole: 1}", 'did you mean "mule"?'),
        ("miles: 9, encounters: nobody", 'there is no table "nobody"'),
        ("miles: 9, climate: rainey", 'did you mean "rainy"?'),
        ("miles: 9, km: 9", "either `miles` or `km`"),
        ("by: cart", "either `miles` or `km`"),
        ("miles: 0", "more than 0"),
        ("miles: 1000000", "after 3,660 days"),
    ],
)
def test_a_bad_leg_is_reported_on_its_line(problems, leg, words):
    (found,) = problems(journey("miles: 10", leg, top="party: 3"))
    assert found.startswith("5: ")
    assert words in found


def test_a_bad_date_and_bad_legs_are_reported_together(problems):
    source = journey("miles: 9, by: wagn", "miles: 9, by: cart, terrain: swamp")
    found = problems(source.replace("2027-05-01", "2027-02-30"))
    assert [problem.partition(":")[0] for problem in found] == ["2", "4", "5"]


def test_weather_that_never_lets_up_is_an_error(problems):
    top = "climates: [{id: foul, sky: d2+18}]"
    (found,) = problems(journey("miles: 9, terrain: swamp, climate: foul", top=top))
    assert found.startswith('4: the party has not reached "P1"')


@pytest.mark.parametrize("legs", ["", "legs: []"])
def test_a_journey_needs_legs(problems, legs):
    (found,) = problems(f"kind: journey\n{legs}")
    assert "legs" in found


@pytest.mark.parametrize(
    "rules",
    [
        "travel: {days_between_rests: 1, encounter_die: 1, passenger_tons: 0}",
        "land: {pack_pounds: 0, overload: 0, guided_die: d100-50, mounts: {horse: {tons: 0}}}",
        "water: {passenger_tons: 0, short_passenger_tons: 0}",
        "water: {open_waters: [], sheltered_waters: []}",
        "air: {stage_hours: 24, craft_hours: 1, stages: {favourable: 10, adverse: -10}}",
        "land: {mounts: {horse: {eats_as: dragon}}}",
    ],
)
def test_odd_figures_never_crash(problems, rules):
    legs = [
        "miles: 20, by: horse, terrain: desert, unfamiliar: true, guide: true",
        "miles: 200, by: galley",
        "miles: 50, by: balloon",
    ]
    found = problems(journey(*legs, top=f"rules: {{{rules}}}"))
    assert not any("dicepress failed" in problem for problem in found)
