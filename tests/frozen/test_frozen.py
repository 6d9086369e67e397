"""Sources written for each format still open, and their seeds still give the same rolls.

Beside each source, a `.rolls` file holds what it rolled when its format was released. Neither may
be changed, except to correct a result that broke the rules. Bundled wording is left out of them.
"""

import json
from pathlib import Path

import pytest

import generator

SOURCES = sorted(
    path for path in Path(__file__).parent.glob("format-*/*") if path.suffix in (".yaml", ".md")
)
WEATHER = ("sky", "temperature", "wind_force", "wind_direction", "severity")


def pick(entry, *keys):
    return [entry[key] for key in keys]


def names(entries):
    return [entry["name"] for entry in entries]


def own_character(who):
    figures = [each["text"] for each in (*who["stats"], *who["values"])]
    slots = [each["count"] for each in who.get("slots", [])]
    return [who["name"], *figures, names(who["gear"]), names(who["abilities"]), slots]


def handout(data):
    for section in data["sections"]:
        yield from (
            pick(result, "roll", "text")
            for result in section.get("results", [])
            if "roll" in result
        )
        yield from map(own_character, section.get("units", []))
        for good in section.get("goods", []):
            yield pick(good, "name", "pennies", "rolls", "buyer", "months", "barter_roll")


def calendar(data):
    for day in data["days"]:
        yield [
            *day["date"].values(),
            *(moon["phase"] for moon in day["moons"]),
            *names(day["events"]),
        ]


def degrees(day):
    return [] if day["degrees"] is None else [day["degrees"]]


def weather(data):
    for region in data["regions"] or [data]:
        for day in region["days"]:
            rolled = [roll["text"] for roll in day["rolled"]]
            yield [day["label"], *pick(day, *WEATHER), *degrees(day), *rolled]


def journey(data):
    for day in data["days"]:
        rolls = [
            [check["roll"] for check in day[key]] for key in ("astray", "gale_damage", "encounters")
        ]
        yield [*pick(day, "label", *WEATHER, "status", "miles", "winds_aloft"), *rolls]
        # Only a journey under the user's own rules has no bundled wording in what it met.
        if data["manifest"] is None:
            yield [*degrees(day), *(check["text"] for check in day["encounters"])]
    yield pick(data["forecast"], "likely_day", "nine_in_ten_day", "wreck_chance")


def characters(data):
    if "game" in data:
        yield from map(own_character, data["characters"])
        return
    for hero in data["characters"]:
        scores = pick(hero, "name", "level", "str", "dex", "wil", "hp", "background", "pennies")
        yield scores + [names(hero[key]) for key in ("features", "gifts", "gear", "pets")]


def battlefield(data):
    for building in data["buildings"]:
        openings = building["doors"] + building["windows"]
        yield [building["spaces"], [pick(opening, "inside", "outside") for opening in openings]]
    yield data["difficult_terrain"]["spaces"]
    yield from (pick(gem, "spaces", "value") for gem in data["gems"])


def roster(data):
    yield from (pick(unit, "name", "count") for unit in data["units"])


def texts(data):
    for section in data["sections"]:
        unit = section.get("unit", {"values": []})
        yield from (each["text"] for each in (section, unit, *unit["values"]) if "text" in each)


def rolls_of(source):
    data = generator.load(source)
    readers = (handout, calendar, weather, journey, characters, battlefield, roster)
    read = next(reader for reader in readers if reader.__name__ == data["kind"])
    lines = texts(data) if source.suffix == ".md" else read(data)
    return [json.dumps(line, ensure_ascii=False) for line in lines]


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_same_seed_gives_the_same_rolls(source):
    assert rolls_of(source) == source.with_suffix(".rolls").read_text("utf-8").splitlines()
