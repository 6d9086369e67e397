from pathlib import Path

import pytest

import generator
from generator import bundled

KNIGHTS = Path(__file__).parents[1] / "examples" / "hedge-knights.yaml"


def test_the_hedge_knights():
    data = generator.load(KNIGHTS)
    assert [(unit["name"], unit["points"]) for unit in data["units"]] == [
        ("Squire", 14),
        ("Errant", 25),
    ]
    assert data["units"][1]["tracks"] == [{"label": "Wounds", "boxes": 3}]
    assert (data["game"]["limit"], data["credits"]) == (100, [])


@pytest.mark.parametrize("naming", ["game: Hedge Knights", ""])
def test_a_deck_plays_by_the_game_that_it_uses(write, load, naming):
    write(KNIGHTS.read_text(), "knights.yaml")
    cards = load(f"""
        kind: cards
        use: [knights.yaml]
        {naming}
        units: [Errant, {{name: Page, move: 8, fight: 1, wounds: 1}}]
    """)["cards"]
    assert [card["points"] for card in cards] == [25, 13]


def test_another_games_units_are_not_found(write, problems):
    write(KNIGHTS.read_text(), "knights.yaml")
    [problem] = problems("kind: cards\nuse: knights.yaml\nunits: [Sniper Guy]")
    assert problem.startswith('3: there is no unit "Sniper Guy"; use one of: Squire, Errant; or')


def test_a_used_deck_of_no_game_mixes_with_any_games_units(write, load):
    write("kind: cards\ngame: none\nunits: [{name: Bolt}]", "spells.yaml")
    cards = load("kind: cards\nuse: spells.yaml\nunits: [Bolt, Sniper Guy]")["cards"]
    assert [card["points"] for card in cards] == [None, 7]


def test_an_unknown_game_is_named(problems):
    [problem] = problems("kind: cards\ngame: chess\nunits: [Pawn]")
    assert problem.startswith('2: there is no game "chess"')
    assert "`use`" in problem


def test_the_bundled_game_is_a_source_like_any_other():
    assert len(generator.load(bundled.DATA / "giant-cat" / "game.yaml")["units"]) == 10


def test_stats_keep_their_marks_and_may_be_words_or_take_a_units_own_key(load):
    [unit] = load("""
        kind: game
        stats: [move, save, damage, hp]
        points: move + hp - save
        units: [{name: A, move: '6"', save: 4+, damage: 2d6, hp: 3}]
    """)["units"]
    assert [stat["text"] for stat in unit["stats"]] == ['6"', "4+", "2d6", "3"]
    assert (unit["points"], unit["hp"]) == (5, None)


@pytest.mark.parametrize(
    ("stats", "points", "problem"),
    [
        ("[move]", "mve * 2", '3: points: "mve" is not a stat; did you mean "move"?'),
        ("[move]", "__import__('os')", '3: points: "__import__" is not a function'),
        ("[move]", "9 / (move - 2)", '4: the cost of "A", "9 ÷ (2 − 2)", divides by 0'),
        ("[move]", "move - 9", '4: the cost of "A", "2 − 9", comes to less than 0'),
        ("[move, Move]", "move", '2: there is already a stat "Move"'),
        ("[move, name]", "move", '2: every unit already has "name"'),
        ("[{key: move, min: 5, max: 1}]", "move", "2: min (5) is more than max (1)"),
        ("[{key: move, icon: bot}]", "move", '2: there is no icon "bot"; did you mean'),
        ("[]", "1", "2: give from 1 to 24 stats"),
    ],
)
def test_a_faulty_game_is_refused(problems, stats, points, problem):
    [found] = problems(
        f"kind: game\nstats: {stats}\npoints: {points}\nunits: [{{name: A, move: 2}}]"
    )
    assert found.startswith(problem)


def test_many_long_stats_stay_on_the_page_and_their_labels_whole(printed):
    stats = ["movement", "strength", "toughness", "initiative", "attacks", "leadership", "courage"]
    unit = ", ".join(f"{stat}: 3" for stat in stats)
    pdf = printed(f"kind: game\npaper: a5\nstats: {stats}\nunits: [{{name: A, {unit}}}]")
    assert all(f"3 {stat.title()}" in pdf.page_texts[-1] for stat in stats)
    assert pdf.faults(smallest=7, margin=9) == []


def test_the_page_sets_the_game_out_and_its_cards_follow(printed):
    pdf = printed(KNIGHTS)
    page, cards = pdf.page_texts
    assert "Mv + 3 × Ft + 2 × W" in page
    assert "4 + 3 × 5 + 2 × 3 = 25" in page
    assert "Errant" in cards
    assert "4 Mv 5 Ft 3 W" in cards
    assert pdf.faults(smallest=7, margin=5) == []


def test_making_a_character_is_told_in_words(printed):
    text = printed(bundled.DATA / "kit/lamplighters.yaml").text
    expected = [
        "Guard the gear’s total Guard, but at most 3",
        "Name a roll on First names and a roll on Surnames",
        "Old trade the Trade for Brawn in Old trades",
        "Brawn: 1 if 2d6 is higher than Brawn",
        "Abilities: a roll on Talents",
        "Brawn Trade Keepsake",
    ]
    assert [phrase for phrase in expected if phrase not in text] == []
    assert "[" not in text and "square brackets" not in text


def test_a_table_amid_other_words_keeps_its_brackets_and_their_note(printed):
    text = printed("""
        kind: game
        stats: [{key: grit, roll: d6}]
        character: {name: "Sir [[names]]"}
        tables: [{id: names, rows: [Kay, Bors]}]
    """).text
    assert "Sir [Names]" in text and "A name in square brackets" in text
