"""The sections on Saves, burdens, trade and sieges, against figures copied from the rule book."""

import pytest

SECTIONS = [
    *("saves", "contests", "group-saves", "load", "rations", "swimming", "selling", "crafting"),
    *("construction", "siege-engines", "structural-damage"),
]


@pytest.fixture
def parts(load):
    def parts_of(name, rules="", brief=False):
        source = (
            f"kind: handout\nrules: {{{rules}}}\nsections: [{{section: {name}, brief: {brief}}}]"
        )
        return load(source)["sections"][0]["parts"]

    return parts_of


def tables(parts):
    return [
        [" | ".join(" ".join(cell.split()) for cell in row) for row in part["rows"]]
        for part in parts
        if "rows" in part
    ]


def words(parts):
    return " ".join(part.get("text", "") for part in parts).replace("*", "").replace("`", "")


def test_load_by_strength(parts):
    carry = "½ 2 4½ 8 12½ 18 24½ 32 40½ 50 60½ 72 84½ 98 112½ 128 144½ 162 180½ 200"
    lift = "1 4 9 16 25 36 49 64 81 100 121 144 169 196 225 256 289 324 361 400"
    drag = "2 8 18 32 50 72 98 128 162 200 242 288 338 392 450 512 578 648 722 800"
    rows = zip(map(str, range(1, 21)), carry.split(), lift.split(), drag.split(), strict=True)
    assert tables(parts("load")) == [[" | ".join(row) for row in rows]]


def test_save_odds(parts):
    [rows] = tables(parts("saves"))
    assert rows[0] == "1 | 5% | 10% | <1%"
    assert rows[9] == "10 | 50% | 75% | 25%"
    assert rows[19] == "20 | 95% | >99% | 90%"
    assert tables(parts("saves", brief=True))[0][1] == "Plain | 30% | 40% | 50% | 60% | 70% | 80%"


def test_contest_and_group_odds(parts):
    # 16 against 6 wins 16×14 pairs of 400 by passing alone, and 21 more among the 6×6.
    assert tables(parts("contests"))[0][-1].startswith("16 | 61% |")
    # Three of four at even odds is 5 in 16.
    assert tables(parts("group-saves"))[0][2].startswith("4 | 3 | 18% | 31% |")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "rations",
            [
                [
                    "Human | 5p | 2 lb | ½ gal, 4 lb",
                    "Horse | 1p | 20 lb | 5 gal, 40 lb",
                    "Elephant | 1s | 200 lb | 50 gal, 400 lb",
                ]
            ],
        ),
        ("swimming", [["1–5 | 1", "6–10 | 2", "11–15 | 3", "16–20 | 4"]]),
        (
            "selling",
            [
                [
                    "Under 1g | 2 | 4 | 6",
                    "1g+ | 1 | 3 | 5",
                    "10g+ | — | 2 | 4",
                    "100g+ | — | 1 | 3",
                    "1,000g+ | — | — | 2",
                    "10,000g+ | — | — | 1",
                ],
                [
                    "Scroll | `d10` shillings",
                    "Consumable | `d10` × 10 shillings",
                    "Wand | `d10` guilders",
                    "Rod | `d10` guilders",
                ],
            ],
        ),
        (
            "crafting",
            [
                [
                    "Focus | 10s | d4",
                    "Tome, from scrolls | 10s | 1",
                    "Scroll, circle 1 | 20s | d4",
                    "Scroll, circle 2 | 40s | 2×d4",
                    "Scroll, circle 3 | 60s | 3×d4",
                    "Scroll, circle 4 | 80s | 4×d4",
                    "Scroll, circle 5 | 1g | 5×d4",
                ],
                [
                    "1 | 1 | 2 | 3 | 4 | 5",
                    "2 | — | 1 | 2 | 3 | 4",
                    "3 | — | — | 1 | 2 | 3",
                    "4 | — | — | — | 1 | 2",
                    "5 | — | — | — | — | 1",
                ],
            ],
        ),
        (
            "construction",
            [
                [
                    "Bridge, 100 ft | 1g | 5g | —",
                    "Building, one floor, 100 ft round | 1g | 5g | —",
                    "Gatehouse, 200 ft round | 10g | 50g | 1",
                    "Small keep, 200 ft round | 20g | 100g | 2",
                    "Big keep, 400 ft round | — | 300g | 4",
                    "Small tower, 100 ft round | 5g | 25g | —",
                    "Big tower, 200 ft round | 10g | 50g | 1",
                    "Wall, 100 ft | 1g | 5g | —",
                ],
                [
                    "Dungeon, 10 ft cube | earth 20s, rock 1g",
                    "Moat, 100 ft | earth 1g, rock 5g",
                    "Road, 1 mile | clear 5g, rugged 10g, difficult 20g",
                ],
            ],
        ),
        (
            "siege-engines",
            [
                [
                    "Ballista | 1g | bolt 10s | d12",
                    "Catapult | 1g | ball 5s | d10",
                    " |  | bomb 20s | d10 Blast",
                    "Cannon | 2g | shot 25s | d12 Blast",
                ]
            ],
        ),
        (
            "structural-damage",
            [
                [
                    "Small (chest) | 2–4",
                    "Medium (wagon) | 4–8",
                    "Large (wall) | 6–12",
                    "Huge (ship) | 8–16",
                ],
                ["Ice | 2–4", "Wood | 4–6", "Stone | 6–8", "Metal | 8–10"],
            ],
        ),
    ],
)
def test_tables_match_the_book(parts, name, expected):
    assert tables(parts(name)) == expected


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("load", ["3 bulky items", "half speed", "100 guilders, 1,000 shillings or 1,000 pennies"]),
        ("rations", ["d4 STR after 1 day", "7 days"]),
        ("swimming", ["every 5 STR", "counts as 2 turns", "d6 damage"]),
        (
            "selling",
            ["d6 months", "a quarter of the price if you fail, half the price if you pass"],
        ),
        ("crafting", ["10 times"]),
        ("construction", ["48 workers", "50s a week", "5g of", "rock† it builds 1g", "5 crews"]),
        (
            "siege-engines",
            ["1 turn for 3 people, 2 turns for 2 people or 3 turns for 1 person", "1 ton"],
        ),
        ("structural-damage", ["8 HP and Armour 5"]),
    ],
)
def test_figures_in_the_text_match_the_book(parts, name, phrases):
    text = words(parts(name))
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(
    ("name", "rules", "before", "after"),
    [
        ("contests", "saves: {both_fail: lower roll}", "neither wins", "like two passes"),
        ("group-saves", "saves: {exact_share_passes: yes}", "more than half", "at least half"),
        ("construction", "construction: {wages_on_top: no}", "are added", "includes the wages"),
    ],
)
def test_the_text_follows_a_changed_default(parts, name, rules, before, after):
    assert before in words(parts(name))
    changed = words(parts(name, rules))
    assert after in changed
    assert before not in changed


def test_a_table_follows_a_changed_figure(parts):
    assert tables(parts("load", "load: {carry_share: 1}"))[0][9] == "10 | 100 | 100 | 200"
    added = tables(parts("selling", "selling: {settlements: {capital: [9, 6, 6]}}"))[0]
    assert added[0] == "Under 1g | 2 | 4 | 6 | 6"
    assert added[3] == "100g+ | — | 1 | 3 | —"


@pytest.mark.parametrize("name", SECTIONS)
def test_the_least_figures_allowed_still_give_whole_tables(parts, name):
    rules = (
        "saves: {die: 2, always_passes: 30, group_share: 1}, selling: {bands: [], die: 2}, "
        "construction: {weekly_work: 0, stonework: [], engine_crew: 1}, crafting: {circles: 1}"
    )
    for part in parts(name, rules):
        assert all(len(row) == len(part["columns"]) for row in part.get("rows", []))
        assert "{" not in part.get("text", "")
