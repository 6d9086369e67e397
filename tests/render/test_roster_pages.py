from pathlib import Path

import pytest

from tests.pdfs import MM

EXAMPLES = Path(__file__).parents[1] / "examples"


def boxes(pdf, millimetres):
    """The white insides of the boxes to tick, which differ by their size."""
    return [
        shape
        for page in pdf.pages
        for shape in page.rects
        if all(abs(shape[side] - millimetres * MM - 1.4) < 0.15 for side in ("width", "height"))
    ]


def test_the_example_is_one_page_with_its_working(printed):
    pdf = printed(EXAMPLES / "red-company.yaml")
    assert len(pdf.pages) == 1
    assert pdf.faults() == []
    assert "30 of 30 points" in pdf.text
    assert "(3 + 2 + 1 + 4) ÷ 2 = 5; +1 Slither" in pdf.text
    assert "(5 + 1 + 4 + 2) ÷ 2 = 6; stated 8 (+2)" in pdf.text
    assert "Atk 1 Medic Guy, Trooper Guy Attack 42% 9% 1%" in pdf.text
    assert len({(box["x0"], box["top"]) for box in boxes(pdf, 3.8)}) == 6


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
    roster, cards = pdf.page_texts
    assert "64 of 100 points" in roster
    assert (roster.count("DOWN"), roster.count("4 · 5 · 3"), roster.count("Wounds")) == (3, 2, 3)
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
