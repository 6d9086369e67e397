"""Lists from BattleScribe, New Recruit and Army Forge. All of them are made up here."""

import json
import zipfile
from xml.sax.saxutils import escape, quoteattr

import pytest

import generator
from tests.squads import names, rows

TAGS = {"categories": "category"}


def as_xml(tag, thing):
    """Writes New Recruit's JSON as BattleScribe's XML."""
    lists = {key: value for key, value in thing.items() if isinstance(value, list)}
    plain = {key: value for key, value in thing.items() if key not in lists}
    inside = escape(plain.pop("$text", ""))
    if "description" in plain:
        inside += f"<description>{escape(plain.pop('description'))}</description>"
    for key, items in lists.items():
        inside += f"<{key}>{''.join(as_xml(TAGS.get(key, key[:-1]), it) for it in items)}</{key}>"
    attributes = "".join(f" {key}={quoteattr(str(value))}" for key, value in plain.items())
    return f"<{tag}{attributes}>{inside}</{tag}>\n"


def profile(type_, name, **cells):
    cells = [{"name": column, "$text": str(cell)} for column, cell in cells.items()]
    return {"name": name, "typeName": type_, "characteristics": cells}


def pick(name, *inside, type="upgrade", number=1, pts=0, **keys):
    costs = [{"name": "pts", "value": pts}]
    own = {"name": name, "type": type, "number": number, "costs": costs, "selections": [*inside]}
    return own | keys


def roster(*selections, total=None, limit=0, **force):
    return {
        "name": "Dawn Raid",
        "battleScribeVersion": "2.03",
        "gameSystemName": "Dust War",
        "costs": [] if total is None else [{"name": "pts", "value": total}],
        "costLimits": [{"name": "pts", "value": limit}],
        "forces": [{"name": "Patrol", "catalogueName": "Law", "selections": [*selections]} | force],
    }


def carbines(number, pts=0):
    return pick("Carbine", number=number, pts=pts, profiles=[profile("Guns", "Carbine", R=18, A=1)])


def model(name, number, pts, *inside, wounds=1):
    line = profile("Unit", name, Sk="4+", Sv="5+", W=wounds)
    return pick(name, *inside, type="model", number=number, pts=pts, profiles=[line])


POSSE = pick(
    "Posse",
    model("Deputy", 1, 25, carbines(1), wounds=2),
    model("Rider", 3, 45, carbines(3, pts=6)),
    type="unit",
    categories=[{"name": "Troops", "primary": True}, {"name": "Foot", "primary": False}],
    rules=[{"name": "Grit", "description": "**Never** runs from ^^Beasts^^.\nNot even a 1*."}],
    profiles=[profile("Abilities", "Ride Out", Description="Moves before the first turn.")],
)
RAID = roster(pick("Size", pick("Small"), pick("Fuel", number=8)), POSSE, total=76, limit=100)


@pytest.fixture
def ros(write):
    return lambda thing, name="raid.ros": write(as_xml("roster", thing), name)


def zipped(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(f"{name}.ros", text)
    return path


def messages(path):
    return [(problem.is_warning, problem.message) for problem in generator.check(path)]


def test_a_roster_needs_no_game(ros):
    data = generator.load(ros(RAID))
    assert messages(ros(RAID)) == []
    assert (data["kind"], data["title"], data["subtitle"]) == (
        "roster",
        "Dawn Raid",
        "Dust War · Law",
    )
    assert (data["points"], data["limit"], data["models"], data["credits"]) == (76, 100, 4, [])
    (posse,) = data["units"]
    assert (posse["role"], list(posse["keywords"])) == ("Troops", ["Foot"])
    assert rows(posse, "Unit") == [(1, "Deputy", "4+", "5+", "2"), (3, "Rider", "4+", "5+", "1")]
    assert rows(posse, "Guns") == [(4, "Carbine", "18", "1")]
    assert {it["name"]: it["text"] for it in posse["abilities"]} == {
        "Ride Out": "Moves before the first turn.",
        "Grit": "**Never** runs from **Beasts**.\n\nNot even a 1*.",
    }
    assert data["army_rules"][0]["values"] == [{"label": "Size", "text": "Small, 8× Fuel"}]


def test_the_zip_the_unzipped_rosz_and_the_json_give_the_same_army(ros, write, tmp_path):
    twins = [
        zipped(tmp_path / "a.rosz", raid=as_xml("roster", RAID)),
        ros(RAID, "b.rosz"),
        write(json.dumps({"roster": RAID}), "c.json"),
    ]
    assert [generator.load(it)["units"] for it in twins] == [generator.load(ros(RAID))["units"]] * 3


def test_nested_forces_and_settings_that_cost_something_count(ros):
    allies = {"name": "Allies", "selections": [model("Scout", 2, 30)]}
    data = generator.load(ros(roster(POSSE, pick("Bribe", pts=4), forces=[allies], total=110)))
    assert [(it["name"], it["points"], it["models"]) for it in data["units"]] == [
        ("Posse", 76, 4),
        ("Bribe", 4, 0),
        ("Scout", 30, 2),
    ]


def test_points_are_chosen_among_currencies_and_else_the_most_spent(ros):
    def costing(**costs):
        costs = [{"name": f" {name}", "value": value} for name, value in costs.items()]
        return generator.load(ros(roster(model("Scout", 1, 0) | {"costs": costs})))

    data = costing(PL=50, Points=9)
    assert (data["points"], data["units"][0]["values"]) == (9, [{"label": "PL", "text": "50"}])
    data = costing(Glory=2, Ducats=70)
    assert (data["points"], data["game"]["currency"]) == (70, "Ducats")
    assert costing()["units"][0]["points"] is None


def test_models_that_a_catalogue_calls_upgrades_are_counted(ros):
    lines = [profile("Unit", name, M=6, T=3, W=1) for name in ("Rider", "Rider Sergeant")]
    picks = [pick("Rider", number=3), pick("Rider w/ Special Gun"), pick("Rider Sergeant")]
    riders = pick("Riders", *picks, pick("Flag"), type="unit", pts=5, profiles=lines)
    mob = pick("Raiders", pick("10 Raiders", number=2), type="unit", pts=5)
    riders, mob = generator.load(ros(roster(riders, mob)))["units"]
    assert [row[:2] for row in rows(riders, "Unit")] == [(4, "Rider"), (1, "Rider Sergeant")]
    assert names(riders["gear"]) == ["Flag"]
    assert riders["values"][0]["text"] == "3× Rider, Rider w/ Special Gun, Rider Sergeant"
    assert (riders["models"], mob["models"]) == (5, 20)


@pytest.mark.parametrize("name", ["88 Flak Gun", "25 pdr Field Guns"])
def test_a_calibre_is_not_a_number_of_models(ros, name):
    assert generator.load(ros(roster(pick(name, model(name, 2, 5), type="unit"))))["models"] == 2


def test_a_roster_of_our_own_in_json_is_not_an_army_list(load, write):
    own = {"kind": "roster", "game": "none", "title": "Theirs", "units": [{"name": "Imp"}]}
    write(json.dumps(own), "own.json")
    assert load("kind: roster\nuse: own.json\nunits: [Sniper Guy]")["game"]["id"] == "giant-cat"


def test_a_stat_line_of_another_type_is_known_by_its_name_and_figures(ros):
    line = profile("Player", "Runner", MA=6, ST=3, AG="3+", AV="9+")
    team = roster(
        pick("Runner", type="model", pts=1_050_000 // 2, profiles=[line]), limit=1_100_000
    )
    data = generator.load(ros(team))
    assert [stat["text"] for stat in data["units"][0]["stats"]] == ["6", "3", "3+", "9+"]
    assert data["limit"] == 1_100_000


def test_rules_of_forces_and_categories_and_without_a_name_are_kept(ros):
    note = pick("Traits", rules=[{"id": "r1", "description": "Pay once."}])
    category = {"name": "Forts", "rules": [{"name": "Walls", "description": "Do not move."}]}
    drill = [{"name": "Drill", "description": "Go first."}]
    data = generator.load(ros(roster(POSSE, note, categories=[category], rules=drill)))
    assert names(data["army_rules"][0]["abilities"]) == ["Drill", "Traits", "Walls"]


def test_a_squad_says_who_has_what_the_others_lack(ros):
    boss, hand = model("Boss", 1, 9, carbines(1), pick("Whip")), model("Hand", 2, 9, carbines(2))
    (gang,) = generator.load(ros(roster(pick("Gang", boss, hand, type="unit"))))["units"]
    assert gang["values"] == [{"label": "Made up of", "text": "Boss (Whip), 2× Hand"}]


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("^^**Elves^^** hate ^^**Orcs^^**.", "**Elves** hate **Orcs**."),
        ("**Two:\nLines**", "**Two:**\n\n**Lines**"),
        ("It moves\nagain.\nThen it stops.", "It moves again.\n\nThen it stops."),
    ],
)
def test_a_builders_marks_and_line_ends(ros, typed, markdown):
    scout = model("Scout", 1, 5) | {"rules": [{"name": "Odd", "description": typed}]}
    assert generator.load(ros(roster(scout)))["abilities"][0]["text"] == markdown


def test_a_lists_text_stays_text(ros, printed):
    text = "# 2*D6 or 3*D6 <b>[[d6]]</b> {{ 1 + 1 }} _x_ `y` 5%% to 9%% <!-- z -->"
    scout = model("Scout", 1, 5) | {"rules": [{"name": "<Odd>", "description": text}]}
    assert f"<Odd>. {text}" in printed(ros(roster(scout))).text


@pytest.mark.parametrize(
    ("army", "warning"),
    [
        (roster(POSSE, total=80), "the units come to 76 points, and the file says 80"),
        (roster(POSSE, limit=50), "over its own limit of 50"),
        (roster(model("Scout", 1, 7.5)), "and is counted as 8"),
    ],
)
def test_figures_that_do_not_agree_are_a_warning(ros, army, warning):
    ((is_warning, message),) = messages(ros(army))
    assert is_warning
    assert warning in message


def test_a_list_works_under_units_and_opponent(ros, load):
    ros(RAID)
    ros(roster(model("Scout", 2, 30), rules=[{"name": "Sly", "description": "Hide."}]), "foe.ros")
    data = load("kind: roster\ntitle: Mine\nunits: raid.ros\nopponent: foe.ros")
    assert (data["title"], data["points"], data["limit"]) == ("Mine", 76, 100)
    assert (data["opponent"]["points"], data["opponent"]["models"]) == (30, 2)
    assert names(data["army_rules"]) == ["Patrol"]
    assert names(data["opponent"]["army_rules"][0]["abilities"]) == ["Sly"]
    assert names(load("kind: cards\nunits: raid.ros")["cards"]) == ["Posse"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('<!DOCTYPE roster [<!ENTITY a "b">]>\n<roster name="&a;"/>', "entities are not read"),
        ('<roster name="A">\n<forces>', "this XML is damaged"),
        (f'<roster name="A">{"<forces>" * 50}{"</forces>" * 50}</roster>', "40"),
        (as_xml("roster", roster()), "has no units"),
        (as_xml("roster", roster(model("Scout", "many", 1))), "is not a number"),
        (as_xml("roster", RAID | {"battleScribeVersion": "1.15"}), "BattleScribe 1"),
        ('<catalogue name="Law"/>', "save a roster from it"),
    ],
    ids=["entity", "cut short", "deep", "empty", "number", "old", "catalogue"],
)
def test_a_faulty_roster_is_an_error(write, text, error):
    ((is_warning, message),) = messages(write(text, "raid.ros"))
    assert not is_warning
    assert error in message


def test_a_zip_obeys_the_size_limit_and_holds_one_roster(tmp_path):
    xml = as_xml("roster", RAID)
    assert "10 MB" in messages(zipped(tmp_path / "a.rosz", a=xml + " " * 11_000_000))[0][1]
    assert "several rosters" in messages(zipped(tmp_path / "b.rosz", a=xml, b=xml))[0][1]
    cut = zipped(tmp_path / "c.rosz", a=xml)
    cut.write_bytes(cut.read_bytes()[:200])
    assert "damaged" in messages(cut)[0][1]


def weapon(name, count, reach=0, *rules):
    keys = {"name": name, "count": count, "range": reach, "attacks": 2, "specialRules": [*rules]}
    return {"type": "ArmyBookWeapon", **keys}


def forged(selection, name, size, cost, *loadout, **keys):
    unit = {"id": name, "selectionId": selection, "name": name, "size": size, "cost": cost}
    return unit | {"quality": 4.0, "defense": 5, "loadout": [*loadout]} | keys


BOWS = {"cost": 99, "costs": [{"unitId": "Lord", "cost": 1}, {"unitId": "Pikes", "cost": 10}]}
HORSE = {"type": "ArmyBookItem", "name": "Horse", "content": [{"name": "Tough", "rating": 3}]}
FORGE = {
    "name": "Levy",
    "gameSystem": "aof",
    "pointsLimit": 500,
    "listPoints": 270,
    "units": [
        forged(
            "a", "Pikes", 5, 100, weapon("Pike", 5), weapons=[weapon("Stick", 5)], combined=True
        ),
        forged(
            "b",
            "Pikes",
            5,
            100,
            weapon("Pike", 4),
            weapon("Bow", 1, 24, {"name": "AP", "rating": 1}),
            combined=True,
            joinToUnit="a",
            selectedUpgrades=[{"option": BOWS}],
        ),
        forged("c", "Lord", 1, 60, HORSE, joinToUnit="a", rules=[{"name": "Tough", "rating": 3}]),
    ],
    "specialRules": [{"name": "AP", "description": "Take X from the save."}],
}


def test_army_forge_joins_combined_squads_and_keeps_heroes_apart(write):
    path = write(json.dumps(FORGE), "levy.json")
    data = generator.load(path)
    assert messages(path) == []
    assert (data["points"], data["models"], data["limit"]) == (270, 11, 500)
    pikes, lord = data["units"]
    assert (pikes["points"], pikes["models"]) == (210, 10)
    assert rows(pikes) == [(9, "Pike", "Melee", "2", ""), (1, "Bow", '24"', "2", "AP(1)")]
    assert [(it["name"], it["units"]) for it in data["abilities"]] == [("AP(X)", ["Pikes"])]
    assert rows(pikes, "Model") == [(10, "Pikes", "4+", "5+", "1")]
    assert lord["values"] == [{"label": "Joins", "text": "Pikes"}]
    assert lord["tracks"] == [{"label": "Wounds", "boxes": 6}]


def test_army_forges_saved_file_says_which_export_is_needed(write):
    saved = {"saveVersion": 3, "list": {"name": "Levy", "units": [{"id": "x"}]}}
    ((is_warning, message),) = messages(write(json.dumps(saved), "levy.json"))
    assert not is_warning
    assert "api/tts?id=" in message


@pytest.mark.parametrize("text", [as_xml("roster", RAID), json.dumps(FORGE)], ids=["xml", "forge"])
def test_import_writes_yaml_that_gives_the_same_army(write, imported, text):
    assert imported(write(text, "a.ros" if text[0] == "<" else "a.json"))["points"] in (76, 270)
