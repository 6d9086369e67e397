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
    assert "Our defaults: weather holds for d4 days" in pdf.text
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
    assert len(re.findall("×[^ ]", pdf.text)) == 92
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
