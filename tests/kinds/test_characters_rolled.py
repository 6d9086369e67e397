"""Thousands of rolled characters, held to the rules as the rule text gives them."""

from collections import Counter
from itertools import product
from math import ceil, sqrt

import pytest

import generator

SCORES = ("str", "dex", "wil")
HARDY = {"Berserker", "Brawler", "Duellist", "Ironclad", "Swashbuckler", "Tactician", "Warrior"}
REPEATABLE = {"Beastmaster", "Brawler", "Mystic", "Skilled", "Thaumaturge", "Warrior"}
OTHERS = {"Assassin", "Commander", "Gunslinger", "Healer", "Sharpshooter"}
BACKGROUNDS = {
    "Criminal",
    "Hunter",
    "Labourer",
    "Minstrel",
    "Noble",
    "Sailor",
    "Scholar",
    "Soldier",
}
STEPS = ["d4", "d6", "d8", "d10", "d12"]
# Each method's dice, as (count, sides, constant), for a score and for HP.
DICE = {
    "standard": ((3, 6, 0), (1, 6, 0)),
    "balanced": ((3, 6, 0), (1, 6, 0)),
    "epic": ((2, 6, 6), (1, 4, 2)),
    "mundane": ((2, 8, 1), (1, 6, 0)),
}
PARTIES = {
    **{method: f"method: {method}" for method in DICE},
    "promoted": "method: mundane\nlevel: 1",
    "fortunate": "fortune: true",
    "proven": "level: 2",
    "masters": "level: 5\nfortune: true\nrules: {advancement: {purse_per_level: 60s}}",
}


@pytest.fixture(scope="module")
def rolled(tmp_path_factory):
    """Four hundred characters of each sort."""
    folder, found = tmp_path_factory.mktemp("parties"), {}
    for number, (name, keys) in enumerate(PARTIES.items()):
        path = folder / f"{name}.yaml"
        path.write_text(f"kind: characters\nroll: 200\n{keys}")
        loads = (generator.load(path, seed=10 * number + seed) for seed in (1, 2))
        found[name] = [who for data in loads for who in data["characters"]]
    return found


@pytest.fixture(scope="module")
def everyone(rolled):
    return [who for party in rolled.values() for who in party]


def features_of(who):
    return Counter(feature["name"] for feature in who["features"])


def gear_of(who):
    return {item["name"] for item in who["gear"]}


def outcomes(count, sides, constant):
    return [sum(faces) + constant for faces in product(range(1, sides + 1), repeat=count)]


def assert_drawn_from(seen, equally_likely):
    """A chi-squared test, at about four standard deviations."""
    ways, counts = Counter(equally_likely), Counter(seen)
    assert set(counts) <= set(ways)
    expected = {value: len(seen) * n / len(equally_likely) for value, n in ways.items()}
    statistic = sum((counts[value] - mean) ** 2 / mean for value, mean in expected.items())
    assert statistic < len(ways) - 1 + 4 * sqrt(2 * (len(ways) - 1))


@pytest.mark.parametrize("method", DICE)
def test_raw_rolls_follow_the_methods_dice(rolled, method):
    rolls = [roll for who in rolled[method] for roll in who["rolls"].values()]
    assert_drawn_from(rolls, outcomes(*DICE[method][0]))


@pytest.mark.parametrize("method", ["standard", "epic"])
def test_a_hardy_feature_takes_the_better_of_two_hp_rolls(rolled, method):
    once = outcomes(*DICE[method][1])
    hardy = [who["hp"] for who in rolled[method] if HARDY & set(features_of(who))]
    others = [who["hp"] for who in rolled[method] if not HARDY & set(features_of(who))]
    assert_drawn_from(hardy, list(map(max, product(once, once))))
    assert_drawn_from(others, once)


def test_one_swap_at_most_and_the_extra_roll_is_the_purse(rolled):
    swaps = 0
    for who in rolled["standard"] + rolled["epic"] + rolled["mundane"]:
        rolls = who["rolls"]
        (extra,) = (Counter(rolls.values()) - Counter(who[name] for name in SCORES)).elements()
        moved = sum(who[name] != rolls[name] for name in SCORES) + (extra != rolls["extra"])
        assert moved in (0, 2)
        swaps += moved == 2
        more = who["purse"] / 10 - extra
        allowed = {"Noble": [extra], "Labourer": range(2, 9)}.get(who["background"], [0])
        assert more in allowed
    assert swaps > 600


def test_balanced_money_is_21_less_the_mean(rolled):
    for who in rolled["balanced"]:
        if who["background"] not in ("Noble", "Labourer"):
            assert who["purse"] == 10 * (21 - ceil(sum(who[name] for name in SCORES) / 3))


def test_levels_features_scores_and_hp_are_legal(everyone):
    for who in everyone:
        features = features_of(who)
        assert features.total() == who["level"]
        assert {name for name, times in features.items() if times > 1} <= REPEATABLE
        assert all(3 <= who[name] <= 20 for name in SCORES)
        assert max(who["level"], 1) <= who["hp"] <= 6 * max(who["level"], 1)


def test_what_features_grant(everyone):
    for who in everyone:
        features = features_of(who)
        thaumaturge, mystic = features["Thaumaturge"], features["Mystic"]
        assert len({gift["name"] for gift in who["gifts"]}) == (thaumaturge and thaumaturge + 1)
        assert len(set(who["fields"])) == 2 * features["Skilled"]
        assert bool(who["tome"]) == bool(mystic) == ({"Focus", "Tome"} <= gear_of(who))
        if tome := who["tome"]:
            sizes = len(tome["cantrips"]), len(tome["spells"]), tome["signatures"]
            assert sizes == (1 + mystic, 3 + 3 * mystic, mystic)
            assert tome["prepared"] == who["level"]


def test_gear_is_paid_for_and_suits_the_features(everyone):
    for who in everyone:
        features, gear = features_of(who), gear_of(who)
        notes = " ".join(note for attack in who["attacks"] for note in attack["notes"])
        spent = sum(item["paid"] for item in who["gear"])
        assert who["owes"] is None
        assert who["purse"] - spent - who["pennies"] in ((0, 50, 500) if who["pets"] else (0,))
        assert len(who["attacks"]) > 1
        assert len(gear) == len(who["gear"])
        assert sum(item["bulky"] for item in who["gear"]) <= 3
        assert bool(features["Beastmaster"]) <= len(who["pets"]) <= 1 + features["Beastmaster"]
        assert not ("Shield" in gear and "two hands" in notes)
        assert not (features["Gunslinger"] and "Ignores Armour" not in notes)
        assert not (features["Sharpshooter"] and "ranged" not in notes)
        assert not (features["Mystic"] and gear & {"Light armour", "Full armour", "Shield"})


def test_armour_and_bonus_dice(everyone):
    for who in everyone:
        features, gear = features_of(who), gear_of(who)
        worn = 2 if "Full armour" in gear else "Light armour" in gear or "Brawler" in features
        shield = "Shield" in gear and ("Full armour" not in gear or "Ironclad" in features)
        assert who["armour"] == worn + shield
        for attack in who["attacks"]:
            times = features["Brawler" if attack["name"] == "Unarmed" else "Warrior"]
            assert attack["dice"][1:] == STEPS[:times][-1:]
    assert {who["armour"] for who in everyone} == {0, 1, 2, 3}


def test_backgrounds_bring_their_gear(everyone):
    brings = {
        "Criminal": {"Dagger"},
        "Hunter": {"Trap"},
        "Labourer": {"Rope"},
        "Scholar": {"Writing set", "Journal", "Book"},
    }
    for who in everyone:
        assert brings.get(who["background"], set()) | {"Backpack", "Six torches"} <= gear_of(who)
        if who["background"] == "Sailor":
            assert who["pets"][0]["animal"] in ("parrot", "monkey")


def test_a_backgrounds_free_gear_is_of_the_right_sort(everyone):
    martial = {"Dagger", "Sword", "Axe", "Mace", "Rapier", "Spear", "Halberd", "Greatsword"}
    one_of = {
        "Criminal": {"Crowbar", "Lockpicks", "Grappling hook"},
        "Hunter": {"Longbow", "Crossbow", "Musket"},
        "Labourer": {"Quarterstaff", "Pitchfork", "Felling axe", "Club"},
        "Minstrel": {"Lute", "Fiddle", "Reed pipes", "Hand drum"},
        "Soldier": martial | {"Longbow", "Crossbow", "Musket", "Pistol"},
    }
    for who in everyone:
        if who["background"] in one_of:
            free = {item["name"] for item in who["gear"] if not item["paid"]}
            assert len(free & one_of[who["background"]]) == 1


def test_shunned_gear_moves_no_other_roll_and_right_gear_stays(load):
    source = "kind: characters\nroll: 200\nlevel: 3\n"
    lax = """backgrounds:
      - {name: Criminal, gear: [tool, Dagger]}
      - {name: Hunter, gear: [martial ranged weapon, Trap]}
      - {name: Labourer, gear: [simple weapon, tool, tool, Rope], extra_shillings: 2d4}"""
    wrong = {
        "Criminal": {"Shovel", "Trap"},
        "Hunter": {"Pistol"},
        "Labourer": {"Sling", "Hunting bow"},
    }
    corrected = set()
    for before, after in zip(
        *(load(source + keys)["characters"] for keys in (lax, "")), strict=True
    ):
        for key in ("name", *SCORES, "hp", "background", "features", "fields", "gifts", "purse"):
            assert before[key] == after[key]
        if before["gear"] != after["gear"]:
            assert gear_of(before) & wrong[before["background"]]
            corrected.add(before["background"])
    assert corrected == set(wrong)


def test_promotion_stops_at_18_and_keeps_the_better_hp(rolled):
    assert max(who[name] for who in rolled["promoted"] for name in SCORES) == 18
    plain = [who["hp"] for who in rolled["promoted"] if not HARDY & set(features_of(who))]
    assert_drawn_from(plain, list(map(max, product(range(1, 7), repeat=2))))


def test_a_level_raises_each_score_that_a_d20_exceeds_or_else_the_lowest(load):
    rules = "rules: {creation: {swap: false}}"
    party = load(f"kind: characters\nroll: 200\nlevel: 2\n{rules}")["characters"]
    expected = 0
    for who in party:
        gains = [who[name] - who["rolls"][name] for name in SCORES]
        assert set(gains) in ({0, 1}, {1})
        stays = [who["rolls"][name] / 20 for name in SCORES]
        expected += 3 - sum(stays) + stays[0] * stays[1] * stays[2]
    gained = sum(who[name] - who["rolls"][name] for who in party for name in SCORES)
    assert abs(gained - expected) < 35


def test_fortune_gives_one_boon_for_a_rolled_feature_and_none_for_a_chosen_one(load):
    source = "kind: characters\ncharacters: [{features: [Healer]}]\nroll: 40\nfortune: "
    plain, brave = (load(source + switch)["characters"] for switch in ("false", "true"))
    assert plain[0] == brave[0]
    boons = Counter()
    for before, after in zip(plain[1:], brave[1:], strict=True):
        points = sum(after[name] - before[name] for name in SCORES)
        assert (points, after["hp"]) == (1, before["hp"]) or points == 0 <= after["hp"] - before[
            "hp"
        ]
        boons.update(score=points, hp=after["hp"] > before["hp"])
    assert boons["score"] > 5 < boons["hp"]


@pytest.mark.parametrize("method", ["standard", "balanced", "epic"])
def test_nothing_repeats_until_it_runs_out(rolled, method):
    party = rolled[method][:200]
    assert len({who["name"] for who in party}) == 200
    for start in range(0, 192, 16):
        features = {who["features"][0]["name"] for who in party[start : start + 16]}
        assert features == HARDY | REPEATABLE | OTHERS
        assert {who["background"] for who in party[start : start + 8]} == BACKGROUNDS


def test_adding_a_character_changes_none_before_it(load):
    source = "kind: characters\ncharacters:\n  - Ann\n  - {level: 4}\n"
    two = load(source)["characters"]
    taken = f"{{features: [{two[0]['features'][0]['name']}], background: {two[0]['background']}}}"
    assert load(f"{source}  - {taken}\nroll: 3")["characters"][:2] == two
    assert load(source + "roll: 5")["characters"][:4] == load(source + "roll: 2")["characters"]
