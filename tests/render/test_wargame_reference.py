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


@pytest.mark.parametrize(
    ("section", "rules", "usual", "changed"),
    [
        ("setup", "combat: {die: 8}", "such as d6s†.", "such as d8s."),
        ("odds", "combat: {die: 8}", "The dice are d6s†.", "The dice are d8s."),
        ("setup", "setup: {columns: 30, rows: 20}", "24×24 spaces†.", "30×20 spaces."),
        ("setup", "setup: {columns: 30}", "24×24 spaces†.", "30×24 spaces†."),
        ("turn", "combat: {ties: attacker}", "defender wins a tie†.", "attacker wins a tie."),
        ("cover", "combat: {cover_adds_up: true}", "cover counts†.", "that from terrain."),
        ("cards", "plays: {ace: 1}", "10† and aces 11†.", "10† and aces 1."),
    ],
)
def test_a_figure_that_a_house_rule_sets_is_no_default(printed, section, rules, usual, changed):
    source = f"kind: handout\nsections: [{{section: wargame-{section}}}]"
    assert usual in printed(source).text
    assert changed in printed(f"{source}\nrules: {{{rules}}}").text
