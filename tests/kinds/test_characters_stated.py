"""What a source states about characters, and the user's own definitions."""

from pathlib import Path

import pytest

import generator

EXAMPLE = Path(__file__).parents[1] / "examples" / "pregens.yaml"


def source(*characters, keys=""):
    return "kind: characters\ncharacters:\n" + "".join(f"  - {c}\n" for c in characters) + keys


@pytest.fixture
def one(load):
    return lambda character, keys="": load(source(character, keys=keys))["characters"][0]


def test_the_example():
    data = generator.load(EXAMPLE)
    oda, ansgar, *rolled = data["characters"]
    assert [oda[key] for key in ("str", "dex", "wil", "background")] == [12, 13, 12, "Hunter"]
    assert (oda["purse"], oda["carry"], oda["lift"], oda["breath"]) == (80, 72, 144, 3)
    assert (ansgar["name"], ansgar["rank"], len(ansgar["features"])) == (
        "Brother Ansgar",
        "Expert",
        3,
    )
    assert (len(rolled), data["blank"], data["party"]["group_save"]["needs"]) == (4, 1, 4)


def test_stated_figures_are_those_on_the_sheet_at_any_level(one):
    who = one("{level: 5, str: 7, wil: 19, hp: 11, money: 1g 2s 3p}", "fortune: true")
    assert (who["str"], who["wil"], who["hp"], who["pennies"]) == (7, 19, 11, 1023)


def test_features_set_the_level_and_repeats_step_the_die_up(one):
    who = one("{features: [warrior, Warrior, Berserker], gear: [Halberd], background: Noble}")
    assert who["level"] == 3
    assert who["attacks"][0]["dice"] == ["d8", "d6"]
    assert "d10, d8 while raging" in who["attacks"][0]["notes"]


@pytest.mark.parametrize(
    ("stated", "feature"),
    [
        ("gifts: [Omen]", "Thaumaturge"),
        ("spells: [Sleep]", "Mystic"),
        ("fields: [juggling]", "Skilled"),
        ("pets: [mutt, hawk]", "Beastmaster"),
    ],
)
def test_what_is_stated_picks_the_feature_that_allows_it(one, stated, feature):
    assert one(f"{{{stated}}}")["features"][0]["name"] == feature


def test_rolls_suit_stated_gear(load):
    party = load(source(*["{gear: [Light armour, Shield]}"] * 20))["characters"]
    for who in party:
        assert who["features"][0]["name"] != "Mystic"
        # A Hunter's weapon takes both hands, which may leave none for the shield.
        assert who["armour"] == 2 or who["background"] == "Hunter"


@pytest.mark.parametrize(("feature", "armour", "bulky"), [("Ironclad", 3, 0), ("Healer", 2, 1)])
def test_only_an_ironclad_is_at_ease_in_full_armour(one, feature, armour, bulky):
    who = one(f"{{features: [{feature}], background: Noble, gear: [Full armour, Shield, Mace]}}")
    assert (who["armour"], sum(item["bulky"] for item in who["gear"])) == (armour, bulky)


def test_a_gunslinger_who_cannot_pay_has_the_gun_and_a_debt(one, problems):
    stated = "str: 16, dex: 16, wil: 16, features: [Gunslinger], background: Minstrel"
    who = one(f"{{{stated}}}", "method: balanced")
    assert (who["attacks"][0]["name"] in ("Pistol", "Musket"), who["owes"]) == (True, "5s")
    (warning,) = problems(source(f"{{{stated}}}", keys="method: balanced"))
    assert warning.startswith("3: warning: ")
    assert "5s in debt" in warning
    assert not problems(source(f"{{{stated}, gear: [Pistol]}}", keys="method: balanced"))


def test_the_spelling_of_a_want_moves_no_roll(load):
    def bought(want):
        party = load(f"kind: characters\nroll: 16\nrules: {{creation: {{shopping: [{want}]}}}}")
        return [who["gear"] for who in party["characters"]]

    assert bought("tool") == bought("Tool")


def test_a_pet_grows_once_after_three_adventures(one):
    two, three, nine = (
        one(f"pets: {{animal: Hawk, adventures: {n}}}")["pets"][0] for n in (2, 3, 9)
    )
    assert [two[key] for key in ("str", "dex", "wil", "hp", "damage")] == [8, 16, 8, 5, "d6"]
    assert {three[key] - two[key] for key in ("str", "dex", "wil")} in ({1}, {0, 1})
    assert 6 <= three["hp"] <= 11
    assert nine == three | {"adventures": 9}


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ("str: 21", "str must be from 3 to 20, not 21"),
        ("dex: 2", "dex must be from 3 to 20"),
        ("level: 6", "level must be from 1 to 5, not 6"),
        ("level: 0", "level 0 is for `method: mundane`"),
        ("hp: 7", "hp can be 6 at most"),
        ("method: epik", 'did you mean "epic"?'),
        ("features: [Warior]", 'did you mean "Warrior"?'),
        ("features: [Healer, Healer]", "can be taken only once"),
        ("features: [Healer, Mystic]\n    level: 1", "one Feature a level"),
        ("background: Pirate", 'there is no Background "Pirate"'),
        ("pets: [mutt, hound]\n    features: [Healer]", 'add the Feature "Beastmaster"'),
        ("pets: [dragon]", "needs `hp`"),
        ("gifts: [Omen, Turn, Bond]", "too many gifts"),
        ("gifts: [Omen, omen]", "is here twice"),
        ("spells: [Sleep]\n    features: [Healer]", 'add the Feature "Mystic"'),
        ("gear: [{name: Pin, grade: simple, hands: 1}]", "takes two hands"),
        ("gear: [{name: Pin, grade: marshal}]", 'did you mean "martial"?'),
        ("portrait: missing.png", "there is no file"),
        ("str: 19", "warning: str 19 is unusual"),
        ("wil: 5\n    method: epic", "warning: wil 5 is unusual"),
        ("hp: 2\n    level: 3", "warning: hp 2 is unusual"),
        ("gear: [Light armour]\n    features: [Mystic]", 'warning: "Light armour" is unusual'),
        ("gear: [Shield, Halberd]", "warning: a shield is no use"),
        (
            "gear: [Shield]\n    background: Hunter\n    features: [Healer]",
            "warning: a shield is no use",
        ),
        ("gear: [Spear, Halberd, Longbow, Musket]", "so this character is encumbered"),
        ("gear: [Crosbow]", 'warning: "Crosbow" is printed as plain gear'),
    ],
)
def test_a_problem_is_reported_at_its_line(problems, stated, message):
    (problem,) = problems(source(f"name: Ann\n    {stated}"))
    assert problem.startswith("4: ")
    assert message in problem
    assert ("warning" in problem) == ("warning" in message or "encumbered" in message)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("roll: 0", "nothing to print"),
        ("roll: 201", "at most 200"),
        ("roll: 2\nmarching_order: [Zed]", 'nobody is called "Zed"'),
        ("characters: [Ann, ann]", "also called"),
        ("features: [{name: Odd, text: x, needs: [firarm]}]", 'did you mean "firearm"?'),
        ("features: [{name: Odd, text: x, needs: [Tome]}]", "nobody can buy"),
        ("backgrounds: [{name: Odd, shuns: [Shovle]}]", 'did you mean "Shovel"?'),
        ("features: [{text: x}]", '"name" is missing'),
        ("roll: 1\nnames: nmes", 'did you mean "names"?'),
    ],
)
def test_problems_of_the_file(problems, keys, message):
    (problem,) = problems(f"kind: characters\n{keys}")
    assert message in problem


def test_own_definitions_come_through_use_and_shadow_the_bundled(write, one):
    write(
        """
        kind: characters
        features:
          - {name: Healer, text: "Bonus {die} {0}.", die: d6, attacks: Harpoon, needs: [Harpoon]}
          - {name: Saint, text: Holy., grants: {gifts: 1, cantrips: 2}}
        gifts: [{name: Rain, text: P days of it.}]
        backgrounds: [{name: Heir, text: "Of {detail}.", details: [Ely], gear: [A crown]}]
        gear: [{name: Harpoon, type: ranged, damage: d10, price: 2p}]
        spells: [{name: Glow, circle: 0, text: Light.}]
        """,
        "house.yaml",
    )
    who = one("{features: [Healer, Saint], gifts: [Rain], background: heir}", "use: [house.yaml]")
    assert who["features"][0]["text"] == "Bonus d6 {0}."
    assert (who["attacks"][0]["name"], who["attacks"][0]["dice"]) == ("Harpoon", ["d10", "d6"])
    assert {item["name"]: item["paid"] for item in who["gear"]}.items() >= {
        ("A crown", 0),
        ("Harpoon", 2),
    }
    assert (who["gifts"][0]["text"], who["background_text"]) == ("P days of it.", "Of Ely.")
    assert [spell["name"] for spell in who["tome"]["cantrips"]] == ["Glow", ""]


def test_a_name_table_is_used_up_before_it_repeats(load):
    table = "tables: [{id: few, rows: {1-997: Ash, 998: Birch, 999: Elm, 1000: Fir}}]"
    party = load(f"kind: characters\nroll: 5\nnames: few\n{table}")["characters"]
    assert {who["name"] for who in party[:4]} == {"Ash", "Birch", "Elm", "Fir"}


def test_the_party(load):
    alike = "str: 10, features: [Healer], background: Noble, gear: [Axe]"
    members = [
        f"{{name: {name}, hp: {hp}, {alike}{more}}}"
        for name, hp, more in [("A", 2, ""), ("B", 5, ", pets: [mule]"), ("C", 6, ""), ("D", 1, "")]
    ]
    party = load(source(*members))["party"]
    assert party["marching_order"] == [2, 0, 3, 1]
    # Three or four of four even chances: 5 in 16.
    assert (party["group_save"]["needs"], party["group_save"]["chances"]["str"]) == (3, "31%")
    total = party["rations"][-1]
    assert [total[key] for key in ("cost", "food", "water", "weight")] == [
        "2s 1p",
        "28 lb",
        "7 gal",
        "84 lb",
    ]
    stated = load(source(*members, keys="marching_order: [d, a]"))["party"]
    assert stated["marching_order"] == [3, 0, 1, 2]
