"""The weather's odds, and that no roll moves."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.engine.climates import Climates, Pinned, Region, Skies
from generator.engine.dice import Dice
from generator.engine.streams import Stream
from generator.engine.weather import Condition
from generator.kinds.kind import Context
from generator.kinds.weather.climates import ClimateRegistry
from generator.problems import Problems
from generator.sources.source import Source
from tests.calendars import GREGORIAN

CLIMATES = ClimateRegistry(GREGORIAN, Context(Source(None, None, Problems()), seed=1, paper="a4"))
MAY = GREGORIAN.find(2027, 4, 1).number
seeds = st.integers(0, 2**32)
numbers = st.integers(MAY - 2000, MAY + 2000)
spells = st.sampled_from(["d4", "d12", "2d6", "3", "9", "2×d3", "d2+20"])


def skies(seed, spell="d4", winter="d4", pins=None):
    usual, cold = (
        replace(CLIMATES.find("temperate", None), spell=Dice.parse(dice))
        for dice in (spell, winter)
    )
    return Skies(seed, GREGORIAN, Region(Climates(usual, {"winter": cold})), pins or {})


def assert_odds(counts, expected):
    """Within four standard deviations of the ways that each has."""
    total, ways = counts.total(), sum(expected.values())
    assert set(counts) == set(expected)
    for name, count in counts.items():
        chance = expected[name] / ways
        assert abs(count - total * chance) < 4 * (total * chance * (1 - chance)) ** 0.5, name


def test_the_odds_are_those_of_the_tables():
    days = [skies(seed).on(MAY) for seed in range(3000)]
    sky, temperature, force, direction = (Counter(day[n].text for day in days) for n in range(4))
    # Of 200: drizzle or fog is 2 in 20, and fog needs 6 winds in 20.
    assert_odds(
        sky,
        {
            "clear": 40,
            "cloudy": 40,
            "overcast": 40,
            "drizzle": 14,
            "fog": 6,
            "rain": 40,
            "storm": 20,
        },
    )
    assert_odds(temperature, {"colder": 1, "normal": 4, "warmer": 1})
    assert_odds(force, {"calm": 2, "breeze": 4, "average": 8, "strong": 4, "gale": 2})
    assert_odds(direction, {"adverse": 3, "side": 2, "favourable": 3})


@pytest.mark.parametrize(
    ("prevailing", "adverse", "favourable"), [("with", 9, 39), ("against", 39, 9)]
)
def test_a_prevailing_wind_keeps_one_of_two_dice(prevailing, adverse, favourable):
    counts = Counter(skies(seed).on(MAY, prevailing).wind_direction.text for seed in range(1500))
    assert_odds(counts, {"adverse": adverse, "side": 16, "favourable": favourable})


def test_weather_holds_for_d4_days():
    found = skies(5)
    spells = [list(days) for _, days in groupby(range(MAY, MAY + 6000), found.spell_start)][1:-1]
    assert_odds(Counter(map(len, spells)), {1: 1, 2: 1, 3: 1, 4: 1})
    for days in spells:
        assert len({found.on(day)[1:] for day in days}) == 1


@settings(max_examples=60)
@given(seeds, numbers, spells, spells)
def test_a_day_found_alone_is_the_day_reached_by_walking(seed, number, spell, winter):
    start = number - number % 840
    while True:
        dice = Dice.parse(winter if GREGORIAN.day(start).season.name == "winter" else spell)
        following = start + dice.roll(Stream(seed, "weather", "spell", start))
        if following > number:
            break
        start = following
    assert skies(seed, spell, winter).spell_start(number) == start


@settings(max_examples=40)
@given(seeds, numbers, st.permutations(range(20)))
def test_neither_range_nor_order_moves_a_roll(seed, first, order):
    forward, shuffled = skies(seed), skies(seed)
    expected = [forward.on(number) for number in range(first - 30, first + 20)][30:]
    assert {day: shuffled.on(first + day) for day in order} == dict(enumerate(expected))


@settings(max_examples=40)
@given(seeds, numbers, st.sampled_from(["with", "against"]))
def test_a_pin_or_a_prevailing_wind_moves_nothing_else(seed, number, prevailing):
    gale = Condition("gale", "gale", "harsh")
    plain, pinned = skies(seed), skies(seed, pins={number: Pinned({"wind_force": "gale"})})
    for day in range(number - 5, number + 6):
        expected = plain.on(day)
        assert plain.on(day, prevailing)[:3] == expected[:3]
        if day == number:
            expected = expected._replace(wind_force=gale, is_pinned=True)
        assert pinned.on(day) == expected
