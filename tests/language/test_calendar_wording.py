"""Calendars and weather in other languages: what they print, and what they read."""

import pytest

from tests.languages import stray_words

EVENTS = """
events:
  - {every: Tuesday, name: Рынок}
  - {every: other Friday, name: Стирка, from: 1 March 2027, until: 9 May 2027}
  - {every: full moon, name: Пляска, days: 2}
  - {every: 10 days, name: Караван, secret: true}
  - {every: 2 weeks, name: Суд}
  - {every: Monday in May, name: Сев}
  - {date: second last Sunday of each month, name: Сбор}
  - {date: first new moon of each month, name: Пост}
  - {date: 21st day of each month, name: Оброк}
  - {date: 3 May, days: 3, name: Ярмарка}
"""
OWN_WEATHER = """
kind: weather
start: 20 February 2027
days: 14
latitude: 88
views: [year, month, list, procedure]
regions: {Север: цепь, Юг: {spring: свой, summer: dry, autumn: dry, winter: rainy}}
climates:
  - {id: цепь, next_sky: {spring: ход, summer: ход, autumn: ход, winter: ход}, degrees: 2d6-7}
  - {id: свой, sky: небо, spell: 1}
skies: {Пепел: {severity: harsh, effect: Кашель}, Зной: {severity: extreme}}
daily: [{table: небо, chance: 2-in-6, seasons: [winter]}]
pins: [{days: 2, sky: storm}]
tables:
  - {id: ход, columns: [Пепел, Зной], rows: [[Пепел, Зной], [Зной, Пепел]]}
  - {id: небо, rows: [Пепел, Зной]}
"""
OWN_CALENDAR = """
kind: calendar
year: 3
views: [year, month, list]
weekdays: [Перводень, Втородень, Тридень]
months: [{name: Стужа, days: 20, season: зима}, {name: Таль, days: 20}]
moons: [{name: Вдова, cycle: 9}, {name: Пёс, cycle: 5, secret: true}]
"""


@pytest.mark.parametrize(
    "source",
    [
        f"kind: calendar\nviews: [year, month, list]{EVENTS}",
        "kind: weather\nstart: 1 January 2027\ndays: 90\nviews: [year, month, list, procedure]",
        "kind: weather\ndays: 31\npaper: a5\nviews: [month, list]\nclimate: rainy",
        OWN_WEATHER,
        OWN_CALENDAR,
    ],
    ids=["gregorian", "bundled weather", "narrow", "own weather", "own calendar"],
)
def test_no_word_bypasses_the_catalogue(write, source):
    assert stray_words(write(source)) == []


@pytest.mark.parametrize(
    ("language", "start", "label"),
    [
        ("de", "Dienstag, 2. März 2027", "2. März"),
        ("fr", "1er août 2027", "1er août"),
        ("es", "2 de marzo de 2027", "2 de marzo"),
        ("pl", "2 marca 2027", "2 marca"),  # not bundled, and its months change in a date
        ("de", "2 March 2027", "2. März"),
    ],
)
def test_dates_are_read_and_written_in_the_language(load, language, start, label):
    (day,) = load(f"kind: weather\nlanguage: {language}\nstart: {start}\ndays: 1")["days"]
    assert day["label"] == label
    assert day["date"]["month"] in ("March", "August")


def test_a_rule_may_name_its_weekday_and_month_in_the_language(load):
    source = "kind: calendar\nlanguage: de\nevents: [{date: first Montag of Mai, name: Markt}]"
    (day,) = (day for day in load(source)["days"] if day["events"])
    assert (day["label"], day["events"][0]["rule"]) == ("3. Mai", "Erster Montag im Mai")


@pytest.mark.parametrize(
    ("language", "row", "sort", "severity"),
    [
        ("de", "Schneesturm", "snowstorm", "extreme"),
        ("de", "Heftiges Gewitter", "storm", "extreme"),
        ("de", "Regen oder Schnee", "snow", "harsh"),
        ("fr", "Tempête de neige", "snowstorm", "extreme"),
        ("es", "Niebla", "fog", "fair"),
    ],
)
def test_a_tables_skies_are_known_by_the_languages_words(load, language, row, sort, severity):
    (day,) = load(
        f"kind: weather\nlanguage: {language}\nstart: 9 January 2027\ndays: 1\nshow: [sky]\n"
        f"tables: [{{id: sky, rows: [{row}]}}, {{id: temperature, rows: [normal]}}]"
    )["days"]
    assert (day["counts_as"]["sky"], day["severity"]) == (sort, severity)


@pytest.mark.parametrize(
    ("row", "degrees", "sky"), [("Regen", -3, "Schnee"), ("Schnee", 4, "Regen")]
)
def test_degrees_turn_the_languages_rain_to_snow(load, row, degrees, sky):
    (day,) = load(
        f"kind: weather\nlanguage: de\ndays: 1\nshow: [sky, degrees]\nclimate: c\n"
        f"climates: [{{id: c, degrees: {degrees}}}]\ntables: [{{id: sky, rows: [{row}]}}]"
    )["days"]
    assert day["sky"] == sky


def test_a_german_month_has_german_words_and_they_fit(printed):
    day = "sky: clear, temperature: colder, wind_force: gale, wind_direction: adverse"
    pins = f"pins: [{{days: 1, {day}}}]"
    pdf = printed(f"kind: weather\nlanguage: de\nstart: 1 March 2027\ndays: 31\n{pins}")
    for words in ("Klar, kälter", "Sturm, von vorn", "Donnerstag", "Raues Wetter", "Startwert 1"):
        assert words in pdf.text
    assert pdf.faults(smallest=7) == []
