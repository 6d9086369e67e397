"""Bundled sections: placing them, optional rules, changed figures, and the manual's lists."""

import json
import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args

import pytest
import yaml

import generator
from generator import bundled
from generator.games.registry import find_game
from generator.sources.models import keys_of

MANUAL = (Path(__file__).parents[2] / "docs" / "appendix.md").read_text(encoding="utf-8")
KIT = bundled.DATA / "kit"
SECTIONS = [
    section["id"]
    for path in sorted(bundled.DATA.glob("itdr/sections/*.yaml"))
    for section in yaml.safe_load(path.read_text(encoding="utf-8"))["sections"]
]
HARDCORE = "{options: {hardcore: true}}"


def handout(*sections, rules="{}", brief=False):
    listed = ", ".join(name if ":" in name else f"{{section: {name}}}" for name in sections)
    return f"kind: handout\nbrief: {brief}\nrules: {rules}\nsections: [{listed}]"


def words(data):
    return json.dumps(data["sections"], ensure_ascii=False)


def ids(data):
    return [section["id"] for section in data["sections"] if section["type"] == "section"]


@pytest.mark.parametrize("brief", [False, True])
def test_every_section_is_filled_in(load, brief):
    data = load(handout(*SECTIONS, rules=HARDCORE, brief=brief))
    assert ids(data) == SECTIONS
    assert not re.search(r"\{[a-z]|None|Fraction|Price\(", words(data))
    for part in (part for section in data["sections"] for part in section["parts"]):
        assert all(len(row) == len(part["columns"]) for row in part.get("rows", []))


def test_a_section_credits_the_game_and_takes_a_title(load):
    data = load(handout("{section: Going Astray, title: Lost again}"))
    assert data["sections"][0]["title"] == "Lost again"
    assert "Vladimir Arabadzhi" in data["credits"][0]


def test_a_section_beats_the_handout_on_brevity(load):
    short, full = load(handout("light", "{section: light, brief: false}", brief=True))["sections"]
    assert "candles" in str(full)
    assert "candles" not in str(short)


def test_a_section_brings_the_tables_that_its_own_roll_on(load):
    names = {table["id"] for table in load(handout("mishaps"))["tables"]}
    assert names == {
        "magic-mishaps",
        "colours",
        "body-parts",
        "smells",
        "growths",
        "ability-scores",
    }


def test_a_users_table_stands_in_a_section_even_in_hardcore_mode(load):
    source = handout("injuries", rules=HARDCORE) + "\ntables: [{id: Injuries, rows: [ouch, oof]}]"
    assert [row["text"] for row in load(source)["tables"][0]["rows"]] == ["ouch", "oof"]


@pytest.mark.parametrize("section", ["injuries", "{table: injuries}"])
def test_hardcore_mode_changes_just_the_two_worst_injuries(load, section):
    usual, hard = (
        load(handout(section, rules=rules))["tables"][0]["rows"] for rules in ("{}", HARDCORE)
    )
    assert hard[:-2] == usual[:-2]
    assert [(row["low"], row["text"].split("**")[1]) for row in hard[-2:]] == [
        (19, "Lost limb:"),
        (20, "Dead."),
    ]


def test_hardcore_mode_reaches_rolls_and_files_that_use_it(load, write):
    write(handout("hardcore", rules=HARDCORE), "house.yaml")
    data = load(handout("{roll: injuries, times: 200}") + "\nuse: [house.yaml]")
    assert "Dead" in words(data)
    assert "Gravely" not in words(data)


def test_the_brief_form_mentions_hardcore_mode_only_when_it_is_on(load):
    off, on = (load(handout("damage", "hardcore", rules=r, brief=True)) for r in ("{}", HARDCORE))
    assert (ids(off), ids(on)) == (["damage"], ["damage", "hardcore"])
    assert "bleed" not in words(off)
    assert "bleed `d6` STR" in words(on)


@pytest.mark.parametrize(
    ("option", "gone"),
    [
        ("injuries", {"injuries"}),
        ("mishaps", {"mishaps"}),
        ("madness", {"madness", "madness-tracker"}),
        ("resources", {"resources", "resource-tracker"}),
        ("living_expenses", {"living-expenses"}),
    ],
)
def test_a_rule_that_is_off_is_left_out(load, option, gone):
    data = load(handout(*SECTIONS, rules=f"{{options: {{{option}: false}}}}"))
    assert set(SECTIONS) - set(ids(data)) == gone


def test_hardcore_mode_brings_injuries_and_mishaps_back(load):
    rules = "{options: {hardcore: true, injuries: false, mishaps: false}}"
    assert ids(load(handout("injuries", "mishaps", rules=rules))) == ["injuries", "mishaps"]


def test_a_handout_of_nothing_but_rules_that_are_off_says_so(problems):
    [problem] = problems(handout("madness", rules="{options: {madness: false}}"))
    assert "optional rules are off" in problem


@pytest.mark.parametrize(
    ("rules", "section", "expected"),
    [
        ("{light: {sources: {glow worm: {feet: 5}}}}", "light", '["Glow worm", "5 ft", "2½ ft"'),
        ("{turns: {combat_minutes: 2}}", "movement", "lasts 2 minutes"),
        ("{land: {terrains: {clear: {miles: 30}}}}", "movement", '["Clear", "60", "120", "30"]'),
        ("{land: {road: 10}}", "miles-a-day", '"20 / 30", "15 / 25", "10 / 20"'),
        ("{resources: {die: 8}}", "resources", '"88%", "1.1"'),
        ("{resources: {die: 4}}", "resources", '"plenty", "0%", "endless"'),
        ("{madness: {over_level: 3}}", "madness", '["Insane at", "4", "5", "6", "7", "8"]'),
        ("{living: {each_pet: 1}}", "living-expenses", '["Squalid", "1s–4s", "2s–8s"'),
        ("{weather: {skies: {fog: {severity: harsh}}}}", "weather", "fog, rain, snow or gale"),
    ],
)
def test_a_changed_figure_reaches_the_page(load, rules, section, expected):
    assert expected in words(load(handout(section, rules=rules)))


def test_a_figure_out_of_bounds_is_an_error_at_its_line(problems):
    [problem] = problems(handout("movement", rules="{turns: {exploring_minutes: 0}}"))
    assert problem.startswith("3: exploring_minutes must be at least")


def test_emptied_lists_break_no_section(load):
    rules = "{resources: {amounts: []}, travel: {horizon: []}, weather: {fog_winds: []}}"
    assert "horizon" in ids(load(handout(*SECTIONS, rules=rules)))


def test_a_tracker_takes_its_number_of_lines(load):
    [part] = load(handout("{section: madness-tracker, lines: 9}"))["sections"][0]["parts"]
    assert part["rows"] == [["", "", "☐" * 6, "", ""]] * 9


def test_the_kit_and_the_manual_have_every_section():
    kit = [generator.load(KIT / f"{name}.yaml") for name in ("rules-reference", "trackers")]
    assert {name for data in kit for name in ids(data)} == set(SECTIONS)
    assert [name for name in SECTIONS if f"`{name}`" not in MANUAL] == []


def our_defaults(hint):
    if isinstance(hint, type) and is_dataclass(hint) and not hasattr(hint, "parse"):
        for key in keys_of(hint).values():
            yield from [key.name] if key.help.startswith("Our default.") else []
            yield from our_defaults(key.hint)
    for argument in get_args(hint):
        yield from our_defaults(argument)


def test_the_manual_lists_every_default_of_ours():
    topics = find_game("itdr").topics
    defaults = [(topic.TOPIC, name) for topic in topics for name in our_defaults(topic)]
    assert ("weather", "spell") in defaults
    unlisted = [
        f"{topic}.{name}"
        for topic, name in defaults
        if not re.search(rf"`{topic}\.(\w+\.NAME\.)?{name}`", MANUAL)
    ]
    assert unlisted == []
