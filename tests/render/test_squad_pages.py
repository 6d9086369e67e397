"""Rosters and cards of squads, as they are printed."""

import re

import pytest

from tests.squads import GAME, army

SENTENCE = "It may move again after it has fought, if no enemy stands near. "


@pytest.fixture(autouse=True)
def game(write):
    return write(GAME, "dust-war.yaml")


def wordy(number, rules=2, sentences=4):
    """A unit whose name and last rule end in its number."""
    own = [
        f"{{name: Knack{number}{'abcdefghijkl'[at]}, text: '{SENTENCE * sentences}'}}"
        for at in range(rules)
    ]
    own.append(f"{{name: Last, text: Closes unit{number}.}}")
    keys = f"name: Opens unit{number}, unit: Posse, points: 9, upgrades: [Marksman]"
    return f"{{{keys}, abilities: [{', '.join(own)}]}}"


def test_roles_have_subtotals_and_each_rule_is_printed_once(printed):
    units = ("Posse", "Marshal", "{unit: Posse, upgrades: [Marksman, Veterans, First Aid]}")
    pdf = printed(army(*units))
    assert (len(pdf.pages), pdf.faults()) == (1, [])
    assert "295 of 900 scrip" in pdf.text
    page = pdf.pages[0]
    halves = (page.crop((x, 0, x + page.width / 2, page.height)) for x in (0, page.width / 2))
    headings = re.findall(
        r"(?m)^([A-Z]\w+) (\d+) scrip$", "\n".join(it.extract_text() for it in halves)
    )
    assert headings[:2] == [("Troops", "225"), ("Leaders", "70")]
    assert '4× Carbine 18" 1 1× Long Gun 30" 1 Pierce(2), Slow, Loud' in pdf.text
    for rule in ("Never runs.", "Take X from", "Cannot fire after", "One fallen model"):
        assert pdf.text.count(rule) == 1


def test_two_ratings_of_a_rule_share_its_text_on_the_roster_and_on_the_card(printed):
    awl = "{name: Awl, role: A, points: 1, skill: 4, abilities: [Pierce(1), Pierce(2)]}"
    for text in printed(army(awl, cards="true")).page_texts:
        assert ("Pierce(1), Pierce(2). Take X" in text, text.count("Take X")) == (True, 1)


def test_an_opponent_shares_the_list_of_rules_and_has_its_own_army_rules(printed, write):
    write(army("Marshal", army_rules="[{name: Ambush, text: They go first.}]"), "foe.yaml")
    text = printed(army("Marshal", "Posse", opponent="foe.yaml")).text
    assert "Facing Foe 70 scrip · 1 model" in text
    assert "Their army rules Ambush They go first." in text
    assert text.count("Never runs.") == 1


def test_nothing_of_the_bundled_game_is_printed(printed):
    cart = "{name: Cart, type: vehicle, points: 5, skill: 4}"
    text = printed(army("Marshal", cart, cards="true")).text.lower()
    assert [word for word in ("driv", "downed", "hoffman", "pts", "†") if word in text] == []


@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter"}, {"paper": "a5"}, {"theme": "large-print"}], ids=str
)
def test_no_entry_is_split_between_columns_or_pages(printed, options):
    pdf = printed(army(*(wordy(at, rules=at % 4) for at in range(9))), **options)
    assert pdf.faults() == []
    places = {}
    for number, page in enumerate(pdf.pages):
        columns = 1 if options.get("paper") == "a5" else 2
        for word in page.extract_words():
            if found := re.fullmatch(r"unit(\d)\.?", word["text"]):
                column = int(word["x0"] * columns / page.width)
                places.setdefault(found[1], []).append((number, column))
    assert [len(found) for found in places.values()] == [2] * 9
    assert [name for name, (first, last) in places.items() if first != last] == []


def test_a_unit_with_more_rules_than_a_column_holds_loses_none(printed):
    pdf = printed(army(wordy(1, rules=12, sentences=10)))
    assert pdf.faults() == []
    assert "Opens unit1" in pdf.page_texts[0]
    assert pdf.text.count("It may move again") == 120


def test_listed_rules_of_one_name_say_whose_they_are(printed):
    warded = "{{name: {}, unit: Posse, points: 5, abilities: [{{name: Ward, text: Saves on {}.}}]}}"
    text = printed(army(*map(warded.format, ("Ash", "Elm", "Oak", "Yew"), "4455"))).text
    assert "Ward (for Ash, Elm). Saves on 4. Ward (for Oak, Yew). Saves on 5." in text


@pytest.mark.parametrize("columns", [13, 30])
def test_a_table_of_many_wide_columns_keeps_every_cell_on_the_page(printed, columns):
    labels = ", ".join(f"Strength{at}" for at in range(columns))
    cells = [str(700 + at) for at in range(columns)]
    typed = f"{{Captain of the Outer Watch: [{', '.join(cells)}], 4× Guard: [1]}}"
    table = f"{{title: Hero, stats: true, columns: [{labels}], rows: {typed}}}"
    source = f"kind: roster\ngame: none\ncards: true\nunits: [{{name: A, profiles: [{table}]}}]"
    pdf = printed(source)
    assert pdf.faults(smallest=7, margin=2) == []
    for text in pdf.page_texts:
        assert re.findall(r"\b7\d\d\b", text) == cells


def test_a_rosters_card_names_the_rules_that_do_not_fit(printed):
    pdf = printed(army(wordy(1, rules=5), cards="{size: poker}"))
    roster, cards = pdf.page_texts
    assert roster.count("It may move again") == 20
    assert "See the roster for" in cards
    assert "Card 2 of" not in cards
    assert all(f"Knack1{letter}" in cards for letter in "abcde")


def test_there_is_a_box_for_each_model_or_wound_and_for_experience(printed, tmp_path):
    deputy = "{unit: Posse, stat_lines: [{name: Deputy, wounds: 2}], experience: {boxes: 12}}"
    printed(army("Marshal", deputy), formats="pdf,html")
    html = (tmp_path / "output" / "source.html").read_text("utf-8")
    found = re.findall(r'class="unit-boxes"><b[^>]*>(.*?)</b>(.*?)</p>', html, re.DOTALL)
    boxes = {label: sum(map(int, re.findall(r'alt="(\d+)', row))) for label, row in found}
    assert boxes == {"Wounds": 3, "Deputy": 2, "Posse": 4, "Experience": 12}


def test_each_model_has_a_counter_with_its_own_name_and_stats(printed):
    posse = "{unit: Posse, stat_lines: [{name: Deputy, wounds: 2}]}"
    counters = printed(army(posse, counters="true")).page_texts[1]
    assert [counters.count(it) for it in ("Deputy", "4+ · 2", "Posse", "4+ · 1")] == [2, 1, 8, 4]


def test_a_games_page_has_its_tables_and_upgrades(printed, game):
    text = printed(game).page_texts[0]
    assert 'Cannon (shot) 48" 1 Pierce(3)' in text
    assert "Marksman Long Gun Carbine +15" in text


@pytest.mark.parametrize("theme", ["classic", "large-print"])
def test_a_label_of_wide_letters_is_not_broken_on_a_card(printed, write, theme):
    stats = ("move", "skill", "armour", "nerve", "wounds")
    typed = ", ".join(f"{{key: {stat}, icon: heart, default: 4+}}" for stat in stats)
    write(f"kind: game\nstats: [{typed}]", "dust-war.yaml")
    deck = "kind: cards\nuse: dust-war.yaml\nunits: [{name: A, wounds: 4}]"
    assert "Wounds" in printed(deck, theme=theme).text
