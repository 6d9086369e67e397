"""The RPG's sections keep the book's conditions, in plain words that follow a changed figure."""

import re

import pytest
import yaml

from generator import bundled

SECTIONS = [
    section["id"]
    for path in sorted(bundled.DATA.glob("itdr/sections/*.yaml"))
    for section in yaml.safe_load(path.read_text(encoding="utf-8"))["sections"]
]
# What a reader must be able to learn from each section, by the book.
CONDITIONS = {
    "damage": [
        "one target in a turn roll together and keep just one die",
        "both, they cancel",
        "cannot act until an ally has tended you and you have had a Rest",
        "untended for 1 hour, you die",
        "At STR 0 you die",
        "DEX 0 you are paralysed",
    ],
    "casting": [
        "circle above your Mystic Level",
        "from the tome or a scroll costs no HP",
        "In armour, a Focus works for cantrips alone",
        "Spellburn: 2 HP for each circle, whatever your Armour",
        "needs no preparing and burns 1 HP for each circle",
        "comes off WIL.*WIL Save.*Stunned.*next turn",
        "persistent.*2 of them for each Mystic Level",
    ],
    "combat": ["DEX Save acts ahead", "about 30 ft", r"\+1 Armour", "half its members.*WIL Save"],
    "equipment": [
        "Full armour means Disadvantage",
        "pistol.*30 ft",
        "firearm ignores.*reload.*both hands.*still",
    ],
    "movement": ["usual move is 30 ft", "no action, you cover twice"],
    "mounts": ["Cargo and people share one capacity", "In a vehicle, each passenger.*⅛ ton"],
    "selling": ["Take that number from 6. If a second d6 is no higher than what is left.*barter"],
    "weather": ["may also wound, usually for d4", "from d4 to d12"],
    "construction": ["Each structure has room for 5 crews"],
    "structural-damage": ["As a rule, only siege engines"],
    "land-travel": ["capacity of a mount or vehicle; food and water count"],
    "going-astray": ["any heavy rain"],
    "air-travel": ["airship.*gale damages it", "double crew"],
    "crafting": ["Mystic Level", "rare ingredients", "fitting object"],
    "load": ["bulky item is"],
}


@pytest.fixture
def printed_words(load):
    def words(names, rules="", brief=False):
        listed = ", ".join(f"section: {name}" for name in names)
        data = load(f"kind: handout\nbrief: {brief}\nrules: {{{rules}}}\nsections: [{listed}]")
        parts = [part for section in data["sections"] for part in section["parts"]]
        texts = [part.get(key, "") for part in parts for key in ("text", "note")]
        texts += [cell for part in parts for row in part.get("rows", []) for cell in row]
        texts += [table["note"] for table in data["tables"]]
        return " ".join(re.sub("[*`]", "", " | ".join(filter(None, texts))).split())

    return words


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("name", CONDITIONS)
def test_both_forms_keep_the_books_conditions(printed_words, name, brief):
    text = printed_words([name], brief=brief)
    assert [pattern for pattern in CONDITIONS[name] if not re.search(pattern, text)] == []


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("name", ["mishaps", "hardcore"])
def test_spellburn_is_defined_where_it_is_named(printed_words, name, brief):
    text = printed_words([name], "options: {hardcore: true}", brief)
    assert re.search(r"Spellburn (is the harm|\(harm).*casting", text)


def test_only_what_the_book_leaves_open_carries_a_dagger(printed_words):
    marked = {name for name in SECTIONS if "†" in printed_words([name])}
    assert marked == {
        *("contests", "selling", "construction", "weather", "land-travel", "miles-a-day"),
        *("water-travel", "sailing", "sailing-miles", "air-travel", "mounts"),
    }
    assert "stone or rock†" in printed_words(["construction"])


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("group-saves", "saves: {exact_share_passes: true}"),
        ("construction", "construction: {wages_on_top: false, stonework: [stone]}"),
    ],
)
def test_a_house_rule_carries_no_dagger(printed_words, name, rules):
    assert "†" not in printed_words([name], rules)


@pytest.mark.parametrize(
    ("name", "rules", "expected"),
    [
        ("load", "load: {carry_share: 1/3}", "carry a third of the result at"),
        ("load", "load: {slowed_speed: 2/3}", "move at two-thirds speed"),
        ("load", "load: {drag_share: 5}", "drag 5 times the result"),
        ("saves", "saves: {always_passes: 2}", "A roll of 1–2 always passes, and a roll of 20"),
        (
            "saves",
            "saves: {always_passes: 0, always_fails: 19}",
            "). A roll of 19–20 always fails.",
        ),
        ("saves", "saves: {always_passes: 0, always_fails: 21}", "(WIL). A score"),
        ("group-saves", "saves: {group_share: 3/4}", "more than three quarters of the group"),
        ("group-saves", "saves: {group_share: 1}", "if the whole group passes"),
        ("movement", "turns: {running: 3, feet_for_a_tile: 5}", "15 ft. It is more"),
        ("movement", "turns: {running: 3}", "three times that distance"),
        ("casting", "magic: {spellburn: 3}", "Spellburn: 3 HP for each"),
        ("damage", "damage: {hours_untended: 1/2}", "untended for ½ hour"),
        ("damage", "damage: {healing_service: 101s}", "For 1 guilder and 1 shilling, a Healing"),
        ("damage", "damage: {healing_service: 0p}", "For nothing, a Healing"),
        ("living-expenses", "living: {each_pet: 1}", "For each pet, add that cost."),
        ("living-expenses", "living: {lifestyles: {luxury: {times: 1p}}}", "d4 pennies a month"),
        ("living-expenses", "living: {lifestyles: {luxury: {roll: 2}}}", "2g a month"),
        (
            "living-expenses",
            "living: {lifestyles: {luxury: {roll: d4+1, times: 1g 50s}}}",
            "(d4+1) × 150 shillings a month",
        ),
        ("selling", "selling: {shares: {excelled: 2}}", "and double price if you roll"),
        ("water-travel", "water: {double_crew: 3/2}", "makes 1½ times the miles"),
        ("air-travel", "air: {laden: 1/4}", "goes at quarter speed"),
    ],
)
def test_a_sentence_follows_its_figure(printed_words, name, rules, expected):
    assert expected in printed_words([name], rules)


@pytest.mark.parametrize("brief", [False, True])
def test_a_count_of_one_takes_a_singular_noun(printed_words, brief):
    rules = """
        travel: {miles_in_a_tile: 1, days_between_rests: 1, pounds_in_a_ton: 1},
        land: {hours: 1, forced_march_hours: 1}, turns: {combat_minutes: 1},
        water: {hours: 1, current: 1, voyage_fare_miles: 1, gale_check_hours: 1},
        air: {flyer_hours: 1, craft_hours: 1, stage_hours: 1}, weather: {spell: 1},
        load: {bulky_items: 1, coins_in_a_pound: {g: 1, s: 1, p: 1}},
        measures: {yards_in_a_mile: 1, feet_in_a_yard: 1, inches_in_a_foot: 1,
          quarts_in_a_gallon: 1, pints_in_a_quart: 1, ounces_in_a_pint: 1, ounces_in_a_pound: 1},
        rations: {days_without_food: 1}, swimming: {strenuous_turn: 1},
        selling: {months_to_wait: 1}, living: {training_weeks: 1},
        advancement: {pet_adventures: 1}, construction: {crew_size: 1, most_crews: 1},
        money: {pennies_in_a_shilling: 1, shillings_in_a_guilder: 1}
    """
    text = printed_words(SECTIONS, " ".join(rules.split()), brief)
    assert "After 1 day of travel" in text
    plural = r"(?<![\d,d])1 (?!always)(?:[a-z]{2,}[^s ]s|feet|people|bulky items)\b"
    assert re.findall(plural, text) == []


def test_an_emptied_list_takes_its_sentence_with_it(printed_words):
    rules = (
        "weather: {fog_winds: [], cold_seasons: []}, water: {no_rowing_in: []}, "
        "construction: {stonework: []}, selling: {magic_barter: 0}"
    )
    text = printed_words(["weather", "sailing", "construction", "selling"], rules)
    gone = ("fog rather", "it snows", "Nobody rows", "it builds 1g", "likelier")
    assert [phrase for phrase in gone if phrase in text] == []
    usual = printed_words(["weather", "sailing", "construction", "selling"])
    assert [phrase for phrase in gone if phrase not in usual] == []


@pytest.mark.parametrize("brief", [False, True])
def test_no_sentence_is_a_formula(load, brief):
    listed = ", ".join(f"section: {name}" for name in SECTIONS)
    data = load(f"kind: handout\nbrief: {brief}\nsections: [{listed}]")
    texts = [part.get("text", "") for section in data["sections"] for part in section["parts"]]
    assert [text for text in texts if re.search("[×÷²=±]", text)] == []
