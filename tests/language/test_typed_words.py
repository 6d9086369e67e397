"""What a user types in their own language is understood, and their secrets are kept."""

import pytest

import generator

GERMAN_DAY = "kind: weather\nlanguage: de\nstart: 5. Juli 2027\ndays: 1\n"


@pytest.mark.parametrize("mark", ["geheim", "SL", "MJ", "secreto"])
def test_a_secret_box_is_kept_from_the_players(printed, write, mark):
    page = write(f"# Mühle\n\nOffen.\n\n> [!{mark}]\n> Der Müller lügt.\n", "page.md")
    text = printed(page, players=True).text
    assert "Offen" in text and "lügt" not in text


@pytest.mark.parametrize("cells", ["Geheim ja nein", "Secret oui non", "Secreto sí no"])
def test_a_secret_card_is_kept_from_the_players(write, cells):
    heading, yes, no = cells.split()
    deck = write(f"Name,Text,{heading}\nWolf,Beißt.,{no}\nMimic,Wartet.,{yes}\n", "deck.csv")
    cards = generator.load(deck)["cards"]
    assert [card["name"] for card in cards if card.get("secret")] == ["Mimic"]


def test_a_tables_columns_may_be_the_languages_seasons(load):
    table = "{id: sky, columns: [Frühling, Sommer, Herbst, Winter], rows: [[Regen, Sonne, a, b]]}"
    assert load(f"{GERMAN_DAY}tables: [{table}]")["days"][0]["sky"] == "Sonne"


@pytest.mark.parametrize(
    ("row", "degrees", "sky", "sort"),
    [
        ("Starker Regen", -11, "Starker Schnee", "snow"),
        ("Dauerregen", -11, "Schnee", "snow"),
        ("Dauerregen", 11, "Dauerregen", "rain"),
        ("Nieselregen", 11, "Nieselregen", "drizzle"),
        ("Eisregen", -11, "Eisregen", "rain"),
        ("Herbststurm", 11, "Herbststurm", "storm"),
    ],
)
def test_longer_german_skies(load, row, degrees, sky, sort):
    climate = f"climate: c\nclimates: [{{id: c, degrees: {degrees}}}]"
    (day,) = load(f"{GERMAN_DAY}{climate}\ntables: [{{id: sky, rows: [{row}]}}]")["days"]
    assert (day["sky"], day["counts_as"]["sky"]) == (sky, sort)


def test_a_journey_knows_rain_night_and_woods(load):
    data = load("""
        kind: journey
        language: de
        show: [sky]
        travel:
          pace: 20 miles
          weather: {Regen: -5 miles}
          encounters: {day: tag, night: nacht, chance: 6 von 6, watches: [Morgen, Nacht]}
        legs: [{to: A, miles: 40, terrain: Finsterwald}]
        tables:
          - {id: sky, rows: [Dauerregen]}
          - {id: tag, die: W4, rows: {1 bis 4: Bauer}}
          - {id: nacht, rows: [Eule]}
    """)
    first = data["days"][0]
    assert (first["miles"], data["legs"][0]["scenery"]) == (15, "forest")
    assert [check["text"] for check in first["encounters"]] == ["Bauer", "Eule"]


def test_a_journey_is_told_of_its_weather_files_language(write, problems):
    write("kind: weather\nlanguage: de\ndays: 3", "wetter.yaml")
    (found,) = problems("kind: journey\nweather: wetter.yaml\nlegs: [{to: A, miles: 9}]")
    assert found.startswith("2: warning:") and "add `language: de` here too" in found


@pytest.mark.parametrize(("language", "phase"), [("de", "Vollmond"), ("fr", "pleine lune")])
def test_an_event_may_follow_the_languages_moon(load, language, phase):
    days = load(f"kind: calendar\nlanguage: {language}\nevents: [{{every: {phase}, name: X}}]")
    assert {day["moons"][0]["phase"] for day in days["days"] if day["events"]} == {"full"}


def test_sheets_take_their_games_language_and_count_its_slots(write, load):
    recipe = "character: {slots: {Rucksack: 6}, gear: [Leiter (3 Plätze), nichts]}"
    write(f"kind: game\nid: g\nlanguage: de\nstats: [{{key: a, roll: W6}}]\n{recipe}", "g.yaml")
    data = load("kind: characters\nuse: g.yaml\nroll: 1")
    assert data["language"] == "de"
    assert [item["size"] for item in data["characters"][0]["slots"][0]["gear"]] == [3]


def test_a_phrase_may_be_named_as_it_prints(load):
    assert load("kind: calendar\nlanguage: de\nwords: {Benutzt: Weg}")["words"] == {"Used": "Weg"}
