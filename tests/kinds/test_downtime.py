import pytest

import generator
from generator.builder.kit import KIT
from tests.browsers import PHONE, open_browser, open_page, what_is_cut

LONG = "<b>Wren</b> of the long and windy northern march, third of that name"
BUSY = (
    f'{{name: "{LONG}", pets: 3, house: true, lifestyle: luxury, mystic_level: 5, focus: true, '
    "tome: true, new_level: 5, scrolls: [{name: Aldebrand’s Uncommonly Persistent Sleep, "
    "circle: 3, new_spell: true}, {count: 4}]}"
)


def source(*characters, keys="weeks: 8", top=""):
    """With one key, the first character is on line 6."""
    keys = keys.replace(", ", "\n  ")
    listed = "".join(f"    - {character}\n" for character in characters)
    return f"kind: estimate\n{top}\ndowntime:\n  {keys}\n  characters:\n{listed}"


@pytest.fixture
def bills(load):
    return lambda *each, **options: load(source(*each, **options))["downtime"]["characters"]


@pytest.mark.parametrize(
    ("keys", "pennies_a_pip"),
    [
        ("lifestyle: squalid", 10),
        ("lifestyle: Adequate", 100),
        ("lifestyle: luxury", 1000),
        ("pets: 1", 150),
        ("pets: 2", 200),
        ("house: true", 50),
        ("pets: 1, house: true", 75),
    ],
)
def test_a_month_costs_a_d4_by_lifestyle_pets_and_house(bills, keys, pennies_a_pip):
    [bill] = bills(f"{{{keys}}}", keys="weeks: 200")
    assert len(bill["months"]) == 50
    assert {(month["roll"], month["pennies"]) for month in bill["months"]} == {
        (roll, roll * pennies_a_pip) for roll in (1, 2, 3, 4)
    }


def test_a_character_lives_as_the_party_does_unless_told_otherwise(bills):
    own = "{name: Osric, lifestyle: squalid, house: false}"
    found = bills("Tam", own, keys="weeks: 4, lifestyle: luxury, house: true")
    assert [(bill["lifestyle"], bill["house"]) for bill in found] == [
        ("luxury", True),
        ("squalid", False),
    ]


@pytest.mark.parametrize(
    ("lifestyle", "rolled", "other"),
    [("squalid", "loss", "recovery"), ("adequate", "recovery", "loss")],
)
def test_each_score_has_its_own_d4_each_month(bills, lifestyle, rolled, other):
    [bill] = bills(f"lifestyle: {lifestyle}", keys="weeks: 200")
    effects = [month["effect"] for month in bill["months"]]
    for score in ("str", "dex", "wil"):
        assert {effect[rolled][score] for effect in effects} == {1, 2, 3, 4}
    assert any(len(set(effect[rolled].values())) == 3 for effect in effects)
    assert not any(effect[other] or effect["heals"] for effect in effects)


@pytest.mark.parametrize(
    ("change", "weeks", "pennies_a_pip", "heals"),
    [
        ("whole_months: false", [4, 1], 250, False),
        ("whole_months: true", [4, 1], 1000, True),
        ("weeks_in_a_month: 5", [5], 1000, True),
    ],
)
def test_part_of_a_month_follows_the_settings(bills, change, weeks, pennies_a_pip, heals):
    [bill] = bills("lifestyle: luxury", keys="weeks: 5", top=f"rules: {{living: {{{change}}}}}")
    last = bill["months"][-1]
    assert [month["weeks"] for month in bill["months"]] == weeks
    assert last["pennies"] == last["roll"] * pennies_a_pip
    assert bool(last["effect"] and last["effect"]["heals"]) == heals


@pytest.mark.parametrize(
    ("level", "scroll", "times", "chance"),
    [(1, "circle: 1", 1, 1), (5, "circle: 2", 2, 4), (3, "circle: 1, new_spell: true", 10, 3)],
)
def test_a_scroll_is_paid_for_whether_or_not_it_succeeds(bills, level, scroll, times, chance):
    [bill] = bills(f"{{mystic_level: {level}, scrolls: [{{{scroll}, count: 100}}]}}", keys="")
    scrolls = bill["tasks"]
    assert [scroll["pennies"] for scroll in scrolls] == [200 * times] * 100
    assert {scroll["days"] for scroll in scrolls} == {roll * times for roll in (1, 2, 3, 4)}
    assert {(scroll["success_roll"], scroll["succeeds"]) for scroll in scrolls} == {
        (roll, roll <= chance) for roll in range(1, 7)
    }


def test_a_focus_a_tome_and_a_level_follow_one_another(bills):
    mystic = "{mystic_level: 1, focus: true, tome: true, new_level: expert}"
    found = [bill["tasks"] for bill in bills(*[mystic] * 40, keys="")]
    assert {focus["days"] for focus, _, _ in found} == {1, 2, 3, 4}
    assert {level["weeks"] for _, _, level in found} == {3, 6, 9, 12}
    for focus, tome, level in found:
        assert [task["price"] for task in (focus, tome, level)] == ["10s", "10s", "0p"]
        assert tome["done"] == focus["days"] + 1
        assert level["done"] == tome["done"] + 7 * level["weeks"]


@pytest.mark.parametrize(("together", "weeks"), [("false", 5), ("true", 4)])
def test_without_weeks_it_lasts_until_the_busiest_is_done(load, together, weeks):
    top = f"rules: {{living: {{training_weeks: 2, crafts_while_training: {together}}}}}"
    text = source("Tam", "{new_level: 2, mystic_level: 1, tome: true}", keys="", top=top)
    assert load(text)["downtime"]["weeks"] == weeks


def test_work_that_overruns_is_a_warning_and_is_said_on_the_page(problems, printed):
    top = "rules: {living: {training_weeks: 2}}"
    text = source("{name: Tam, new_level: 2}", keys="weeks: 3", top=top)
    [problem] = problems(text)
    assert problem.startswith('4: warning: with these rolls, "Tam" needs 7 more days')
    assert "ends on day 21, and this work needs 7 more days" in printed(text, strict=False).text


def test_the_total_adds_every_character_and_the_works(load):
    top = "items: [big keep]\nrules: {living: {lifestyles: {adequate: {roll: 2}}}}"
    data = load(source("Tam", "{pets: 1, mystic_level: 2, scrolls: [{circle: 2}]}", top=top))
    assert [bill["price"] for bill in data["downtime"]["characters"]] == ["40s", "1g"]
    assert (data["downtime"]["price"], data["price"]) == ("1g 40s", "451g 40s")


def test_a_number_stands_for_that_many_characters(load):
    party = load("kind: estimate\ndowntime: {weeks: 80, characters: 3}")["downtime"]["characters"]
    assert [bill["name"] for bill in party] == ["Character 1", "Character 2", "Character 3"]
    assert party[0]["months"] != party[1]["months"]


def test_another_character_scroll_or_month_moves_no_roll(bills):
    def wren(more):
        scrolls = f"[{more}{{name: Sleep, count: 9}}]"
        return f"{{name: Wren, mystic_level: 3, new_level: 4, scrolls: {scrolls}}}"

    def rolls(tasks):
        return [(task["roll"], task.get("success_roll")) for task in tasks]

    [alone] = bills(wren(""), keys="weeks: 40")
    _, joined = bills("Tam", wren("Light, "), keys="weeks: 44")
    assert joined["months"][:-1] == alone["months"]
    assert rolls(joined["tasks"][1:]) == rolls(alone["tasks"])
    assert bills(wren(""), keys="weeks: 40", top="seed: 2")[0]["months"] != alone["months"]


@pytest.mark.parametrize(
    ("character", "message"),
    [
        ("{lifestyle: luxry}", 'did you mean "luxury"?'),
        ("{pets: -1}", "at least 0"),
        ("{new_level: 6}", 'no level "6"'),
        ("{scrolls: [Sleep]}", "give this character a `mystic_level`"),
        ("{tome: true}", "only a Mystic"),
        ("{mystic_level: many, focus: true}", "mystic_level:"),
        ("{mystic_level: 6}", "at most 5"),
        ("{mystic_level: 5, scrolls: [{circle: 6}]}", "at most 5"),
        ("{mystic_level: 1, scrolls: [{circle: 2, count: 3}]}", "no chance"),
    ],
)
def test_a_bad_character_is_one_error_on_its_line(problems, character, message):
    [problem] = problems(source("Tam", character))
    assert problem.startswith("7: ")
    assert message in problem
    assert "warning" not in problem


@pytest.mark.parametrize(
    ("downtime", "message"),
    [
        ("{characters: 2}", "say how long it lasts"),
        ("{characters: 2, weeks: 0}", "at least 1"),
        ("{characters: [], weeks: 4}", "list 1 to 50 characters"),
        ("{characters: 51, weeks: 4}", "at most 50"),
        ("{weeks: 4}", '"characters" is missing'),
        ("{characters: 2, weeks: 4, pets: 1}", "belongs under `characters`"),
        ("{characters: 2, weeks: 4, lifestyle: royal}", "squalid, adequate, luxury"),
        ("{characters: 50, weeks: 520}", "more than 1,000 lines"),
    ],
)
def test_a_bad_downtime_is_one_error_on_its_line(problems, downtime, message):
    [problem] = problems(f"kind: estimate\ndowntime: {downtime}")
    assert problem.startswith("2: ")
    assert message in problem


def test_the_page_shows_its_working_and_only_the_rules_that_it_uses(printed):
    top = "rules: {living: {lifestyles: {squalid: {roll: 4, loss: 2}}}}"
    tam = "{name: Tam, lifestyle: squalid, pets: 1, house: true}"
    pdf = printed(source(tam, keys="weeks: 6", top=top))
    for words in (
        "Rolled 4 for 4s; 6s with the pet; 3s in own house. Lose 2 STR, 2 DEX, 2 WIL 3s",
        "1s 5p for 2 weeks.†",
        "4s 5p",
        "Lose 2 from each Ability Score",
        "At STR 0 a character dies",
    ):
        assert words in pdf.text
    assert pdf.text.count("dicepress default") == 1
    assert [word for word in ("Luxury", "scroll", "crew", "level") if word in pdf.text] == []


@pytest.mark.parametrize(("paper", "theme"), [("a4", "classic"), ("a5", "large-print")])
def test_a_long_bill_runs_on_and_loses_nothing(printed, paper, theme):
    text = source(BUSY, "lifestyle: squalid", keys="", top="items: [big keep]")
    pdf = printed(text, paper=paper, theme=theme)
    assert pdf.faults() == []
    assert pdf.text.count("Scroll circle 1") == 4
    assert "<b>wren</b> of the long" in pdf.text.lower()


def test_the_kits_bill_is_one_page_on_letter(printed):
    assert len(printed(KIT / "winter-quarters.yaml", paper="letter").pages) == 1


def test_long_names_and_large_sums_fit_a_phone(write, tmp_path):
    works = f'items: [{{structure: big keep, count: 1000, name: "{LONG}"}}, engine: catapult]'
    path = write(source(BUSY, keys="", top=f"{works}\ncrews: 77\nprice_factor: 1.15"))
    [file] = generator.build(path, output=tmp_path / "out", formats="html")
    with open_browser() as browser, open_page(browser, viewport=PHONE) as phone:
        phone.goto(file.as_uri())
        assert what_is_cut(phone) == []
