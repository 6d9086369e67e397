from pathlib import Path

import pytest

from generator import bundled
from tests.pdfs import MM

EXAMPLES = Path(__file__).parents[1] / "examples"
NOTE = "† marks a dicepress default, where the game’s rules are silent."


def boxes(pdf, millimetres):
    """The white insides of the boxes to tick, which differ by their size."""
    return [
        shape
        for page in pdf.pages
        for shape in page.rects
        if all(abs(shape[side] - millimetres * MM - 1.4) < 0.15 for side in ("width", "height"))
    ]


def test_the_example_is_one_page(printed):
    pdf = printed(EXAMPLES / "red-company.yaml")
    assert len(pdf.pages) == 1
    assert pdf.faults() == []
    assert "30 of 30 points" in pdf.text
    assert "÷" not in pdf.text
    assert "Attack 42% 9% 1%" in pdf.text
    assert len({(box["x0"], box["top"]) for box in boxes(pdf, 3.8)}) == 6


def test_the_working_is_printed_when_asked_for(printed, write):
    write((EXAMPLES / "marsh-raiders.yaml").read_text(), "marsh-raiders.yaml")
    text = printed((EXAMPLES / "red-company.yaml").read_text() + "\nworking: true").text
    assert "(3 + 2 + 1 + 4) ÷ 2 = 5; +1 Slither" in text
    assert "(5 + 1 + 4 + 2) ÷ 2 = 6; stated 8 (+2)" in text
    assert "÷ 2 points, rounded down, plus" in text  # the game's own rule, so it has no mark


def test_a_default_is_marked_until_the_source_changes_it(printed):
    source = "kind: roster\nunits: [Sniper Guy]\n"
    text = printed(source).text
    for marked in ("d6s†", "wins a tie†", "best cover counts†", "Atk 2 or more†"):
        assert marked in text
    assert (text.count("†"), text.count(NOTE)) == (5, 1)
    text = printed(source + "rules: {combat: {die: 8}}").text
    assert "as many d8s as" in text
    assert "wins a tie†" in text
    assert "†" not in printed(source + "odds: false").text


def test_counters_have_a_sheet_with_nothing_else_on_it(printed):
    roster, counters = printed("kind: roster\nunits: [Medic Guy]\ncounters: true").page_texts
    assert "DOWN" not in roster
    assert "A counter shows Atk · Def · Rng · Spd" in roster
    assert counters.upper().startswith("COUNTERS")
    assert "1 · 1 · 2 · 5" in counters
    assert "†" not in counters


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_moves_the_odds_to_the_last_page_whole(printed, paper):
    pdf = printed(bundled.DATA / "starters" / "roster.yaml", theme="large-print", paper=paper)
    assert pdf.page_texts[-1].startswith("Chance to hit")
    last = pdf.pages[-1]
    assert last.search("Attack line")[-1]["bottom"] > 0.35 * last.height


def test_identical_models_each_keep_their_own_track(printed):
    pdf = printed("kind: roster\nunits: [Mega Bunny, Mega Bunny]")
    assert "Mega Bunny ×2" in pdf.text
    assert len({(box["x0"], box["top"]) for box in boxes(pdf, 3.6)}) == 20


def test_every_ability_named_has_its_rules_once(printed, write):
    write("kind: roster\nunits: [Medic Guy, Pistol Guy]", "them.yaml")
    pdf = printed("""
        kind: roster
        opponent: them.yaml
        units:
          - Medic Guy
          - {name: Nurse, atk: 1, def: 1, rng: 1, spd: 1, abilities: [Heal, Dodge]}
          - name: Eel
            atk: 1
            def: 1
            rng: 1
            spd: 1
            abilities: [{name: Dodge, text: "Slips <b>aside</b> {{ 1 + 1 }}."}]
    """)
    assert pdf.text.count("Heal. ") == pdf.text.count("Pistol Whip. ") == 1
    assert pdf.text.count("Dodge. Slips <b>aside</b> {{ 1 + 1 }}. (Nurse, Eel)") == 1


@pytest.mark.parametrize("keys", ["paper: a5", "paper: letter\ntheme: large-print"])
def test_no_unit_splits_over_pages(printed, keys):
    units = "".join(
        f"- {{name: Head{n}x, text: Foot{n}x, count: {n}, "
        f"atk: {n % 5 + 1}, def: 1, rng: 1, spd: 1}}\n"
        for n in range(1, 17)
    )
    pdf = printed(f"kind: roster\nlimit: 900\ntracks: [gems, necromancy]\n{keys}\nunits:\n{units}")
    assert pdf.faults() == []
    assert len(pdf.pages) > 2
    for number in range(1, 17):
        first = next(text for text in pdf.page_texts if f"Head{number}x" in text)
        assert f"Foot{number}x" in first


def test_a_users_game_has_tracks_counters_and_cards(printed, write):
    write((EXAMPLES / "hedge-knights.yaml").read_text(), "game.yaml")
    pdf = printed("""
        kind: roster
        use: [game.yaml]
        units: [{unit: Errant, count: 2}, Squire]
        counters: true
        cards: true
    """)
    roster, counters, cards = pdf.page_texts
    assert "64 of 100 points" in roster
    assert (counters.count("OUT"), counters.count("4 · 5 · 3")) == (3, 2)
    assert roster.count("Wounds") == 3
    assert cards.upper().count("ERRANT") == 2
    assert pdf.faults(smallest=7, margin=4) == []


def test_many_long_stats_are_never_broken_up(printed, write):
    stats = ["movement", "ballistics", "strength", "toughness", "initiative", "leadership"]
    figures = ", ".join(f"{stat}: 10" for stat in stats)
    game = f"kind: game\nstats: [{', '.join(stats)}]\n"
    write(game + f"units: [{{name: Ogre, points: 12000, {figures}}}]", "game.yaml")
    pdf = printed("kind: roster\npaper: a5\nuse: [game.yaml]\nunits: [{unit: Ogre, count: 2}]")
    assert all(f"{stat.capitalize()} 10" in pdf.text for stat in stats)
    assert "12000 24000" in pdf.text
    assert pdf.faults() == []


AMBUSH = """
    units:
      - Sniper Guy
      - {name: Lurker, atk: 3, def: 1, rng: 1, spd: 3, secret: true}
      - {name: Cart, type: vehicle, atk: 1, def: 6, rng: 0, spd: 5, points: 6}
"""


def test_a_secret_unit_is_marked_on_the_referees_row_and_card(printed):
    roster, cards = printed("\n    kind: roster\n    cards: true" + AMBUSH).page_texts
    assert "Lurker SECRET" in roster
    assert (roster.count("SECRET"), cards.count("Secret")) == (1, 1)


def test_the_players_roster_has_no_marks_and_no_working(printed, write):
    write("kind: roster\nunits: [Medic Guy]", "foe.yaml")
    source = (
        "\n    kind: roster\n    cards: true\n    working: true\n    opponent: foe.yaml" + AMBUSH
    )
    referee, players = printed(source).text, printed(source, players=True).text
    for words in ("drives a vehicle that names no driver†", "is downed†", NOTE, "÷", "Secret"):
        assert words in referee
    for words in ("†", "default", "÷", "secret"):
        assert words not in players.lower()
    assert "the defender wins a tie." in players


def test_a_games_page_shows_its_working_to_the_referee_alone(printed):
    source = """
        kind: game
        stats: [move, fight]
        points: (move + fight) / 2
        units:
          - {name: Squire, move: 6, fight: 1}
          - {name: Dragon, move: 9, fight: 9, secret: true}
    """
    page, cards = printed(source).page_texts
    for words in ("Round any fraction down†", NOTE, "(6 + 1) ÷ 2", "Dragon SECRET"):
        assert words in page
    assert not any(words in cards for words in ("†", "÷"))
    players = printed(source, players=True).text
    assert "Round any fraction down." in players
    assert not any(words in players for words in ("†", "default", "(6 + 1)"))
