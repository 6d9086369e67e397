import re

import pytest

from tests.calendars import RECKONING
from tests.pdfs import A4, LETTER

MARCH = "kind: weather\ntitle: Spring\nstart: 1 March 2027\ndays: 31\n"
PINNED = "pins: [{days: 1-31, sky: snowstorm, temperature: warmer, wind_force: average,"
PINNED += " wind_direction: favourable}]\n"


def world(week, days):
    names = ", ".join(f"Day{chr(65 + number)}" for number in range(week))
    return f"kind: calendar\nweekdays: [{names}]\nmonths: [{{name: Long, days: {days}}}]\n"


def word(page, text):
    return next(found for found in page.extract_words() if found["text"] == text)


def test_a_month_stands_under_its_weekdays(printed):
    pdf = printed(MARCH + PINNED + "events: [{date: 17 March, name: <b>Fair}]")
    assert (len(pdf.pages), pdf.sizes, pdf.faults(smallest=7)) == (1, {A4}, [])
    assert pdf.text.count("Snowstorm, warmer* average, favourable sail ×1, land −10") == 31
    assert "NOTES" in pdf.text
    tuesday, thursday, fair = (word(pdf.pages[0], it) for it in ("Tuesday", "Thursday", "<b>Fair"))
    assert tuesday["x1"] < fair["x0"] < fair["x1"] < thursday["x0"]


@pytest.mark.parametrize(
    ("paper", "theme"), [("a5", "classic"), ("letter", "large-print"), ("a4", "ink-saver")]
)
def test_the_fullest_month_fits_one_page(printed, paper, theme):
    pdf = printed(MARCH + PINNED, paper=paper, theme=theme)
    assert (len(pdf.pages), pdf.faults(smallest=7)) == (1, [])
    assert pdf.text.count("warmer*") == 31


def test_a_month_of_ninety_days_fits_one_page_under_the_title(write, printed):
    write(RECKONING, "reckoning.yaml")
    pdf = printed("kind: weather\nuse: reckoning.yaml\nstart: 1 Highsun\ndays: 92", paper="letter")
    assert (len(pdf.pages), pdf.sizes, pdf.faults(smallest=7)) == (1, {LETTER}, [])
    assert len(re.findall("×[^ ]", pdf.text.split("Wind is given")[0])) == 92
    assert "Lantern Night" in pdf.text


@pytest.mark.parametrize(("week", "size"), [(10, A4), (13, A4[::-1]), (20, A4)])
def test_a_long_week_fits(write, printed, week, size):
    write(world(week, 31), "world.yaml")
    pdf = printed("kind: weather\nuse: world.yaml\n" + PINNED)
    assert (len(pdf.pages), pdf.sizes, pdf.faults(smallest=7)) == (1, {size}, [])
    assert pdf.text.count("Snowstorm") == 31
    assert f"Day{chr(64 + week)}" in pdf.text


def test_a_month_as_long_as_a_year_runs_on(printed):
    pdf = printed(world(7, 364) + "views: month")
    assert len(pdf.pages) == 2
    assert all("DayG" in text for text in pdf.page_texts)
    assert set(map(str, range(1, 365))) < set(pdf.text.split())


@pytest.mark.parametrize("words", [30, 300])
def test_no_word_of_a_long_event_is_lost(printed, words):
    pdf = printed(
        world(7, 30) + f"views: month\nevents: [{{date: 9 Long, name: {'EEL ' * words}}}]"
    )
    assert (len(pdf.pages), pdf.faults(smallest=7)) == (1, [])
    assert pdf.text.count("EEL") == words


def test_the_year_and_the_list_keep_secrets_from_the_players(printed):
    source = (
        MARCH + "views: [year, list]\npins: [{days: 2, sky: storm}]\nevents:\n"
        "  - {date: 3 March, name: Fair, days: 3}\n  - {date: 9 March, name: Plot, secret: true}"
    )
    referee, players = printed(source), printed(source, players=True)
    assert referee.faults(smallest=7) == players.faults(smallest=7) == []
    assert "3–5 March Fair" in referee.page_texts[0]
    assert "2 Tuesday Storm" in referee.page_texts[1]
    assert (referee.text.count("Plot"), players.text.count("Fair")) == (2, 4)
    assert not re.search("Plot|secret|storm|Seed", players.text, re.IGNORECASE)


def test_text_wider_than_estimated_is_set_again_and_not_clipped(printed):
    events = ", ".join(f"{{date: {day} Long, name: {'WWWWWW ' * 12}}}" for day in range(1, 43, 7))
    pdf = printed(world(7, 42) + f"views: month\nevents: [{events}]", paper="a5")
    assert (len(pdf.pages), pdf.faults(smallest=7)) == (2, [])
    assert pdf.text.count("WWWWWW") == 72


def test_the_page_says_what_its_weather_does_and_marks_the_defaults(printed):
    pins = "pins: [{days: 1, sky: storm, wind_force: gale}, {days: 2, sky: rain}]"
    referee, players = printed(MARCH + pins), printed(MARCH + pins, players=True)
    for words in (
        "Harsh weather (rain, snow or gale)† takes 5 miles off a day’s travel on land.",
        "Extreme weather (storm or snowstorm)† takes 10 miles off",
        "nobody can Rest to regain HP until they find shelter.",
        "may also wound, usually for d4 damage an hour.",
        "may go astray in dense fog or heavy rain.",
        "under sail: ×½ is half speed.",
        "a ship rolls for damage every 6 hours.",
        "lasts d4 days.†",
    ):
        assert words in referee.text
    assert referee.text.count("† marks a dicepress default, where the game’s rules are") == 1
    assert "our default" not in referee.text.lower()
    assert not re.search("†|default", players.text)


def test_the_key_follows_the_sources_own_figures(printed):
    own = "climate: own\nclimates: [{id: own, spell: d6}]\npins: [{days: 1, sky: storm}]\n"
    rules = "rules: {land: {weather: {extreme: -1}}, damage: {exposure: d8}}"
    text = printed(MARCH + own + rules).text
    assert "takes 1 mile off" in text
    assert "d8 damage an hour" in text
    assert re.search(r"lasts d6 days\.(?!†)", text)


def test_a_figure_that_the_source_sets_is_not_marked_as_a_default(printed):
    pins = "pins: [{days: 1, sky: storm}, {days: 2, sky: fog}]\n"
    rules = "rules: {weather: {spell: d8, fog_winds: [calm], skies: {fog: {severity: harsh}}}}"
    text = printed(MARCH + pins + rules).text
    assert "(fog, rain, snow or gale) takes" in text
    assert "(storm or snowstorm)† takes" in text
    assert re.search(r"lasts d8 days\.(?!†).* the wind is calm\.(?!†)", text)


def test_an_early_year_does_not_read_as_a_day_of_the_month(printed):
    source = "kind: calendar\nweekdays: [A]\nmonths: [{name: Thaw, days: 4}]\nyear: 3\n"
    text = printed(source + "views: [year, month, list]").text.lower()
    assert (text.count("year 3 at a glance"), text.count("thaw year 3")) == (1, 2)


LONG_NAMES = ["Day of the Burning Sun", "Day of the Silver Moon", "Day of the Falling Stars"]


@pytest.mark.parametrize("view", ["year", "month", "list"])
@pytest.mark.parametrize(("kind", "paper"), [("calendar", "a4"), ("weather", "a5")])
def test_long_weekdays_print_whole_in_every_view(write, printed, view, kind, paper):
    week = ", ".join(LONG_NAMES)
    write(f"kind: calendar\nweekdays: [{week}]\nmonths: [{{name: Thaw, days: 4}}]", "world.yaml")
    pdf = printed(f"kind: {kind}\nuse: world.yaml\nviews: [{view}]", paper=paper)
    assert pdf.faults(smallest=7) == []
    assert all(name in pdf.text for name in LONG_NAMES)


@pytest.mark.parametrize(("start", "days"), [("2 March", 366), ("1 March", 400), ("1 March", 40)])
def test_a_list_in_large_print_ends_on_more_than_a_few_days(printed, start, days):
    source = f"kind: weather\nstart: {start} 2027\ndays: {days}\nviews: [list]"
    last = printed(source, players=True, theme="large-print").page_texts[-1]
    assert len(re.findall(r"\b\d+ (Mon|Tue|Wed|Thu|Fri|Sat|Sun)", last)) >= 8
