from pathlib import Path

import pytest

import generator

KEEP = Path(__file__).parents[1] / "examples" / "keep.yaml"
STONE_KEEP = "{structure: small keep, material: stone}"


def source(*items, top=""):
    """The first item is on line 4."""
    return f"kind: estimate\n{top}\nitems:\n" + "".join(f"  - {item}\n" for item in items)


def test_a_small_stone_keep_costs_the_same_for_one_crew_or_five(load):
    data = load(source(STONE_KEEP))
    assert (data["pennies"], data["weeks"], data["wages"]["price"]) == (150_000, 100, "50g")
    assert [plan["weeks"] for plan in data["plans"]] == [100, 50, 34, 25, 20]
    assert [plan["price"] for plan in data["plans"]] == ["150g", "150g", "151g", "150g", "150g"]


def test_every_crew_is_paid_for_the_last_week_begun():
    data = generator.load(KEEP)
    assert (data["pennies"], data["weeks"]) == (157_500, 21)
    assert [item["ready"] for item in data["items"]] == [20, 21, None]


@pytest.mark.parametrize(
    ("item", "price", "weeks"),
    [
        ("{structure: Small-Keep, material: WOOD}", "20g", 4),
        ("big keep", "300g", 300),
        ("{structure: moat, material: rock, count: 2}", "10g", 10),
        ("{structure: dungeon, material: earth, count: 26}", "5g 20s", 2),
        ("{structure: road, terrain: rugged, count: 1.5}", "15g", 3),
        ("{structure: road, material: difficult}", "20g", 4),
        ("{structure: big keep, material: wood, price: 60g}", "60g", 12),
        ("{structure: Chapel, material: Stone, price: 12g}", "12g", 12),
        ("{engine: cannon, count: 2}", "4g", 0),
        ("{ammo: bombs, count: 6}", "1g 20s", 0),
        ("{extra: Bell, price: 7s 5p, count: 2}", "15s", 0),
    ],
)
def test_each_sort_of_item_has_its_price_and_time(load, item, price, weeks):
    data = load(source(item))
    assert (data["items"][0]["price"], data["weeks"]) == (price, weeks)


def test_local_prices_change_only_the_structures_and_speed_only_the_weeks(load):
    dear = load(source(STONE_KEEP, "engine: cannon", top="price_factor: 1.5"))
    assert (dear["price"], dear["weeks"]) == ("202g", 100)
    slow = load(source(STONE_KEEP, top="speed_factor: 2/3"))
    assert (slow["price"], slow["weeks"]) == ("175g", 150)


@pytest.mark.parametrize(
    ("change", "price", "weeks"),
    [
        ("wages_on_top: false", "10g", 10),
        ("stonework: [stone]", "11g", 2),
        ("weekly_wage: 1g", "20g", 10),
        ("structures: {moat: {prices: {rock: 2g}}}", "6g", 4),
    ],
)
def test_figures_and_defaults_can_be_changed(load, change, price, weeks):
    moat = "{structure: moat, material: rock, count: 2}"
    data = load(source(moat, top=f"rules: {{construction: {{{change}}}}}"))
    assert (data["price"], data["weeks"]) == (price, weeks)


def test_hp_comes_from_size_and_armour_from_material(load):
    wall, moat = "{structure: wall, material: wood}", "{structure: moat, material: earth}"
    items = load(source(STONE_KEEP, wall, moat))["items"]
    assert [(item["hp"], item["armour"], item["slots"]) for item in items] == [
        ("8–16", "6–8", 2),
        ("6–12", "4–6", 0),
        (None, None, 0),
    ]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{structure: big keep, material: wood}", 'material "wood"; use stone'),
        ("{structure: smal keep, material: wood}", 'did you mean "small keep"?'),
        ("wall", "needs a `material`; add one: wood or stone"),
        ("road", "needs a `terrain`"),
        ("{structure: road, terrain: clear, material: rugged}", "not both"),
        ("{structure: gatehouse, material: wood, count: 1.5}", "whole number"),
        ("{structure: wall, material: wood, count: 0}", "more than 0"),
        ("{structure: wall, engine: cannon}", "hyphen before `engine`"),
        ("{count: 2}", "just one of structure"),
        ("engine: balista", 'did you mean "ballista"?'),
        ("{engine: cannon, material: wood}", "goes with `structure`"),
        ("extra: Bell", "needs a `price`"),
        ("{extra: Bell, price: lots}", "not a sum of money"),
    ],
)
def test_a_bad_item_is_one_error_on_its_line(problems, item, message):
    [problem] = problems(source(STONE_KEEP, item))
    assert problem.startswith("5: ")
    assert message in problem
    assert "warning" not in problem


def test_a_sixth_crew_and_a_wooden_big_keep_are_reported_together(problems):
    found = problems(source("structure: big keep\n    material: wood", top="crews: 6"))
    assert [problem.split(":")[0] for problem in found] == ["2", "5"]
    assert "at most 5 crews" in found[0]


TWO_KEEPS = "{structure: small keep, material: stone, count: 2}"
TOWER = "{structure: small tower, material: stone}"  # 25 weeks of work, to a keep's 100


@pytest.mark.parametrize(
    ("items", "crews", "ready", "wages"),
    [
        ([TWO_KEEPS], 10, [20], "100g"),
        ([STONE_KEEP, STONE_KEEP], 10, [20, 20], "100g"),
        ([STONE_KEEP, STONE_KEEP], 5, [20, 40], "100g"),
        ([TWO_KEEPS], 6, [34], "102g"),
        ([STONE_KEEP, STONE_KEEP], 6, [34, 34], "102g"),
        # The tower's five crews leave after five weeks.
        ([STONE_KEEP, TOWER], 10, [20, 5], "62g 50s"),
        # The keep needs five crews from the start, which leaves two for the tower.
        ([TOWER, STONE_KEEP, "engine: cannon"], 7, [13, 20, None], "63g"),
        (["{structure: wall, material: stone, count: 20}"], 20, [5], "50g"),
    ],
)
def test_five_crews_fit_on_each_structure(load, items, crews, ready, wages):
    data = load(source(*items, top=f"crews: {crews}"))
    assert [item["ready"] for item in data["items"]] == ready
    assert (data["weeks"], data["wages"]["price"]) == (max(filter(None, ready)), wages)


def test_more_than_five_crews_are_compared_when_they_are_faster(load):
    plans = load(source(TWO_KEEPS, STONE_KEEP, top="crews: 7"))["plans"]
    assert [(plan["crews"], plan["weeks"]) for plan in plans[4:]] == [
        (5, 60),
        (7, 43),
        (10, 30),
        (15, 20),
    ]


@pytest.mark.parametrize(
    ("item", "top", "room"),
    [
        (TWO_KEEPS, "", "10"),
        ("engine: cannon", "", "none"),
        (
            "{structure: wall, material: wood, count: 9}",
            "rules: {construction: {each_length_is_a_structure: false}}",
            "5",
        ),
    ],
)
def test_more_crews_than_fit_are_an_error(problems, item, top, room):
    [problem] = problems(source(item, top=f"crews: 11\n{top}"))
    assert problem.startswith("2: ")
    assert f"room here for {room}, not 11" in problem


def test_an_estimate_needs_items(problems):
    assert "list 1 to 500 items" in problems("kind: estimate\nitems: []")[0]
    assert "or give a `downtime`" in problems("kind: estimate")[0]


def test_the_first_engine_without_a_slot_is_a_warning(problems):
    engines = ["{engine: ballista, count: 2}", "engine: cannon", "engine: catapult"]
    [problem] = problems(source(STONE_KEEP, *engines))
    assert problem.startswith("6: warning: too many siege engines: 4 ordered")
    assert problems(source("{structure: small keep, material: wood, count: 2}", *engines)) == []
    assert problems(source(*engines)) == []


def test_a_box_stands_for_more_weeks_when_there_are_many(load):
    weekly = load(source(STONE_KEEP))["progress"]
    assert [box["week"] for box in weekly["boxes"]] == list(range(1, 101))
    long = load(source("big keep", "{structure: wall, material: wood}"))["progress"]
    assert long["weeks_in_a_box"] == 5
    assert long["boxes"][-2:] == [{"week": 300, "ready": [1]}, {"week": 301, "ready": [2]}]


@pytest.mark.parametrize(
    ("paper", "theme", "pages"),
    [("a4", "classic", 1), ("letter", "ink-saver", 1), ("a5", "large-print", 3)],
)
def test_the_page_shows_its_working(printed, paper, theme, pages):
    pdf = printed(KEEP, paper=paper, theme=theme)
    assert pdf.faults() == []
    assert len(pdf.pages) <= pages
    for words in (
        "157g 50s",
        "5 crews for 21 weeks",
        "2 engines for 2 slots",
        "1 turn with a crew of 3, 2 turns with 2 and 3 turns with 1.",
    ):
        assert words in pdf.text
    assert [page.count("dicepress default") for page in pdf.page_texts] == [1] * len(pdf.pages)
    assert "our default" not in pdf.text.lower()


def test_the_page_says_why_more_crews_are_no_faster(printed):
    wall = "{structure: wall, material: wood}"
    pdf = printed(source(STONE_KEEP, wall, top="crews: 10\nprice_factor: 1/2\nspeed_factor: 2"))
    for words in (
        "5 crews for 10 weeks, 5 crews for 1 week ",
        "item 1 takes 10 weeks with 5 crews",
        "half the usual price",
        "twice that pace",
    ):
        assert words in pdf.text


def test_large_sums_on_small_paper_leave_room_for_the_names(printed):
    items = ["{structure: big keep, count: 1000}", "{structure: wall, material: wood, count: 1.15}"]
    pdf = printed(source(*items), paper="a5", theme="large-print")
    assert pdf.faults() == []
    assert "1,000 × 300g" in pdf.page_texts[0]
    assert "Wall wood, 100 ft each 1.15 × 1g" in pdf.text


def test_a_long_estimate_runs_on_and_loses_nothing(printed):
    names = [
        f"<b>Bastion {number}</b> of the long and windy northern march" for number in range(30)
    ]
    towers = [f"{{structure: big tower, material: stone, name: {name}}}" for name in names]
    pdf = printed(source(*towers, "engine: cannon", top="notes: Pay by the *quarter*."))
    assert pdf.faults() == []
    assert [pdf.text.count(name) for name in names] == [2] * 30
    assert "Pay by the quarter" in pdf.text


def test_the_page_explains_odd_wages_and_counts_each_defence(printed):
    text = printed("""
        kind: estimate
        items:
          - {structure: small keep, material: stone}
          - {structure: small tower, material: wood, count: 2}
          - engine: ballista
          - engine: ballista
    """).text
    # The keep's 100 weeks of work have room for five crews, and the towers are 2 weeks of work.
    assert "With 6 crews, not all are needed to the end" in text
    assert "5 crews for 20 weeks, 1 crew for 2 weeks." in text
    assert "Ballista ×2" in text
