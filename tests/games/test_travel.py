"""The bundled figures for mounts, vehicles and vessels, against the rule text."""

from fractions import Fraction

import pytest

from generator.engine.pace import Pace
from generator.games.figures import read_figures
from generator.games.itdr.money import Price
from generator.games.itdr.travel import AirRules, LandRules, TravelRules, WaterRules
from generator.problems import Problems
from generator.sources.source import Source


def figures(topic):
    return read_figures(topic, Source(None, None, Problems()))


@pytest.mark.parametrize(
    ("topic", "group", "number", "rows"),
    [
        (LandRules, "mounts", "riders", "donkey 1 1/10 20s, mule 1 1/8 20s, horse 2 1/5 1g, "
         "camel 2 1/4 1g, elephant 8 2 5g"),
        (LandRules, "vehicles", "horses", "cart 1 1/2 30s, carriage 2 1 60s, wagon 4 2 1g"),
        (LandRules, "vehicles", "passengers", "cart 4 1/2 30s, carriage 8 1 60s, wagon 16 2 1g"),
        (WaterRules, "vessels", "crew", "raft 1 1/4 -, rowboat 1 1 50s, sailboat 1 5 15g, "
         "keelboat 10 20 25g, longship 50 10 100g, sailing ship 10 100 150g, galley 100 150 200g"),
        (AirRules, "craft", "crew", "balloon 1 1 25g, airship 10 10 200g"),
    ],
)  # fmt: skip
def test_places_cargo_and_price(topic, group, number, rows):
    expected = {
        name: (int(count), Fraction(tons), None if price == "-" else Price.parse(price))
        for name, count, tons, price in (row.rsplit(" ", 3) for row in rows.split(", "))
    }
    found = getattr(figures(topic), group)
    assert {
        name: (getattr(it, number), it.tons, it.price) for name, it in found.items()
    } == expected


def test_flyers_riders():
    riders = {flyer.example: flyer.riders for flyer in figures(AirRules).flyers.values()}
    assert riders == {
        "pixie": 0,
        "harpy": 1,
        "griffon": 2,
        "pegasus": 2,
        "dragon": 8,
        "broom": 2,
        "carpet": 8,
    }


def test_the_horizon():
    assert [(it.feet, it.miles) for it in figures(TravelRules).horizon] == [
        (0, 3),
        (25, 6),
        (100, 12),
    ]


def test_a_sum_is_bracketed_before_it_is_multiplied():
    pace = Pace.of(20).plus(-5, "rain").times(Fraction(1, 2), "meandering")
    assert (pace.miles, pace.working()) == (7.5, "(20 − 5 for rain) × ½ for meandering")
