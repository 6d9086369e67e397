import pytest

from generator import bundled

REFERENCE = bundled.DATA / "kit" / "wargame-rules.yaml"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_is_one_sheet_with_the_rules_figures(printed, paper):
    pdf = printed(REFERENCE, paper=paper)
    assert len(pdf.pages) == 2
    assert pdf.faults() == []
    for expected in (
        "no more than 30 points",
        "to make 2 attacks. Every attack that it makes this round is at −1 Atk",
        "up to twice its Spd",
        "both its Attack and its Move for +2 Def",
        "a closed window costs 2 more",
        "next to difficult terrain +2",
        "(Rng) 0–9",
        "d8s in place of d6s",
        "Atk 2 84% 44%",  # 181/216 and 575/1296
        "a hand of 5 to 7",
        "Four of a kind 4 of one rank +4",
        "+6, Burst",
        "add half its points, rounded down",
        "Mega Bunny, 10 HP 10 4 0 1 15",
        "Chain Lightning (Lightning Rat).",
    ):
        assert expected in pdf.text


@pytest.mark.parametrize("brief", ["true", "false"])
def test_only_what_the_game_leaves_open_is_marked_as_a_default(printed, brief):
    text = printed(f"kind: handout\nbrief: {brief}\nsections: [{{section: wargame-turn}}]").text
    [adding] = [sentence for sentence in text.split(". ") if "add " in sentence.lower()]
    assert "†" not in adding  # the game's rules for cards say that dice are summed
    assert "The defender wins a tie†" in text


def test_the_reference_follows_changed_rules(printed):
    pdf = printed("""
        kind: handout
        rules: {combat: {die: 8, ties: attacker, cover_adds_up: true}}
        brief: true
        sections:
          - section: wargame-odds
          - section: wargame-cover
          - section: wargame-called-shot
    """)
    assert "Atk 1 56%" in pdf.text  # 36 of 64
    assert "adds to that from terrain" in pdf.text
    assert "d10s" in pdf.text
