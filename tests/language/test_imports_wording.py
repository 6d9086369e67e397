"""The labels that importers add to another tool's file come from the catalogue too."""

import json

import pytest

import generator
from tests.languages import stray_words

DECK = "kind: cards\ntitle: Колода\nunits: %s\n"
ROSTER = "kind: roster\ntitle: Войско\nunits: %s\n"
CALENDAR = "kind: calendar\ntitle: Год\nuse: [%s]\ncalendar: мир\n"

SHEET = "Name,,Ability cost\nСова,5,\nВолк,7,\n"
GROUPED = {
    "Север": [{"name": "Сова", "летает": True}, {"name": "Лис", "летает": False}],
    "Юг": [{"name": {"ru": "Волк", "ук": "Вовк"}}, {"name": "Уж"}],
}
RPG_CARDS = [{"title": "", "count": 1, "contents": ["text | Слово"]}]
SWORD = {"type": "ArmyBookWeapon", "name": "", "attacks": 1, "count": 1, "specialRules": []}
LEADER = {"selectionId": "a", "name": "Вождь", "size": 1, "quality": 4, "defense": 4, "cost": 5}
ARMY_FORGE = {
    "name": "Войско",
    "gameSystem": "ы",
    "units": [
        LEADER | {"loadout": [SWORD], "joinToUnit": "b", "traits": ["Храбрый"]},
        LEADER | {"selectionId": "b", "name": "", "loadout": [SWORD]},
    ],
}
BATTLESCRIBE = """<roster name="Войско" gameSystemName="Игра"><forces><force name="Отряд">
    <selections><selection name="Дружина" type="unit" number="1">
      <rules><rule name="Строй"><description>Плотный.</description></rule></rules>
      <profiles><profile name="Щит"><characteristics>
        <characteristic name="Вес">2</characteristic></characteristics></profile></profiles>
      <selections>
        <selection name="Воин" type="model" number="3"/>
        <selection name="Воевода" type="model" number="1"/>
      </selections>
    </selection></selections></force></forces></roster>"""
DONJON = {
    **{"year_len": 20, "n_months": 2, "months": ["", ""], "month_len": [10, 10], "year": 5},
    **{"week_len": 5, "weekdays": [""] * 5, "first_day": 0},
    **{"n_moons": 2, "moons": ["", ""], "lunar_cyc": [8, 12], "lunar_shf": [0, 0]},
}


@pytest.mark.parametrize(
    ("source", "name", "content"),
    [
        (DECK, "лист.csv", SHEET),
        (DECK, "записи.json", GROUPED),
        (DECK, "карты.json", RPG_CARDS),
        (ROSTER, "войско.json", ARMY_FORGE),
        (ROSTER, "войско.ros", BATTLESCRIBE),
        (CALENDAR, "мир.json", DONJON),
    ],
    ids=["sheet", "records", "rpg-cards", "army-forge", "battlescribe", "donjon"],
)
def test_no_label_bypasses_the_catalogue(write, source, name, content):
    write(content if isinstance(content, str) else json.dumps(content), name)
    assert stray_words(write(source % name)) == []


def test_a_used_file_is_labelled_in_a_language_that_a_later_file_states(write, load):
    write(SHEET, "beasts.csv")
    write("language: de\nwords: {Group: Rudel}\n", "deutsch.yaml")
    data = load("kind: cards\nuse: [beasts.csv, deutsch.yaml]\nunits: [Сова]\n")
    assert [it["label"] for it in data["cards"][0]["values"]] == ["Spalte 2"]


def test_a_markdown_page_labels_a_stat_block_in_its_own_language(write):
    page = "---\nlanguage: fr\n---\n# Loup\n```statblock\nname: Loup\nskillsaves: Flair +3\n```\n"
    assert "Compétences" in json.dumps(generator.load(write(page, "loup.md")), ensure_ascii=False)


@pytest.mark.parametrize("date", ["3 Monat 2", "3 Month 2"])
def test_a_date_names_an_unnamed_month_in_either_language(write, load, date):
    write(json.dumps(DONJON), "мир.json")
    data = load(CALENDAR % "мир.json" + f"language: de\nevents: [{{date: {date}, name: Fest}}]\n")
    days = [day["date"] for day in data["days"] if day["events"]]
    assert [(day["month"], day["day"]) for day in days] == [("Month 2", 3)]
