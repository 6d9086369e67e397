import calendar
import re
from collections import Counter

import pytest

import generator
from tests.browsers import PHONE, open_browser, open_page, what_is_cut

YEAR = "kind: calendar\nyear: 2027\nviews: [year]\n"
MOONS = "moons: [{name: Pearl, cycle: 28}, {name: Eye, cycle: 11}]\n"


def world(week, months, days, more=""):
    names = ", ".join(f"{chr(65 + number)}day of the Long Week" for number in range(week))
    listed = ", ".join(f"{{name: Moon{chr(65 + at)}, days: {days}}}" for at in range(months))
    return f"kind: calendar\nweekdays: [{names}]\nmonths: [{listed}]\n{more}"


def middle(word):
    return (word["x0"] + word["x1"]) / 2


def test_each_day_stands_under_its_weekday(printed):
    (page,) = printed(YEAR + "moons: []").pages
    words = page.extract_words(use_text_flow=True)
    texts = [word["text"] for word in words]
    for month in range(1, 13):
        after = words[texts.index(calendar.month_name[month]) :]
        heads = [word for word in after if word["text"] in calendar.day_abbr][:7]
        length = calendar.monthrange(2027, month)[1]
        days = [word for word in after if word["text"].isdigit()][:length]
        assert [int(day["text"]) for day in days] == list(range(1, length + 1))
        for day in days:
            above = min(heads, key=lambda head, day=day: abs(middle(head) - middle(day)))
            weekday = calendar.weekday(2027, month, int(day["text"]))
            assert above["text"] == calendar.day_abbr[weekday]


@pytest.mark.parametrize(
    ("week", "months", "days", "kind", "paper"),
    [
        (0, 10, 36, "calendar", "a4"),
        (3, 12, 30, "weather", "letter"),
        (7, 12, 31, "weather", "letter"),
        (7, 1, 364, "calendar", "letter"),
        (10, 12, 30, "weather", "a4"),
        (14, 13, 28, "calendar", "a4"),
        (20, 18, 20, "calendar", "letter"),
    ],
)
def test_an_ordinary_year_fits_one_page(write, printed, week, months, days, kind, paper):
    write(world(week, months, days, "moons: [{name: Pearl, cycle: 28}]"), "world.yaml")
    pdf = printed(f"kind: {kind}\nuse: world.yaml\nviews: [year]", paper=paper)
    assert (len(pdf.pages), pdf.faults(smallest=7)) == (1, [])
    counts = Counter(pdf.text.split())
    assert all(counts[str(day)] >= months for day in range(1, days + 1))
    assert pdf.text.count("of the Long Week") == week


def test_a_year_fits_across_the_sheet_that_a_long_week_turns(printed):
    first, second = printed(world(14, 12, 30), paper="letter").pages[:2]
    assert first.width > first.height
    assert "MoonL" in first.extract_text()
    assert "Notes" in second.extract_text().title()


def test_a_week_too_long_for_a_month_s_page_still_has_its_columns(printed):
    (page,) = printed(world(16, 2, 20, "views: [year]")).pages
    words = page.extract_words(use_text_flow=True)
    second = words[[word["text"] for word in words].index("MoonB") :]
    first_day = next(word for word in second if word["text"] == "1")
    # Twenty days after weekday A comes the fifth of sixteen.
    assert min(second[1:17], key=lambda it: abs(middle(it) - middle(first_day)))["text"][0] == "E"


def test_a_part_of_a_long_month_with_no_day_to_show_is_left_out(write, printed):
    write(world(6, 3, 200), "world.yaml")
    text = printed("kind: weather\nuse: world.yaml\ndays: 405\nviews: [year]").text
    assert "MoonB continued" in text
    assert "MoonC continued" not in text


def test_weekdays_show_on_their_band_with_a_stylesheet_that_knows_only_strips(
    write, printed, tmp_path
):
    (tmp_path / "own" / "styles").mkdir(parents=True)
    write(".glance th { color: var(--accent) }", "own/styles/year-glance.css")
    page = printed(world(3, 1, 9, "views: [year]"), templates=tmp_path / "own").pages[0]
    words = page.extract_words(extra_attrs=["non_stroking_color"])
    assert next(it for it in words if it["text"] == "Ada")["non_stroking_color"] == (1, 1, 1)


def test_a_festival_is_named_where_it_falls(printed):
    feast = "extra_days: [{name: Shieldmeet, month: 1, intercalary: true, after: 10}]\n"
    text = printed(world(5, 1, 12, feast + "views: [year]")).text
    assert "9 10 Shieldmeet ◆ 11 12" in text


def test_several_moons_are_told_apart_by_letter(printed):
    text = printed(world(7, 1, 14, MOONS + "views: [year]")).text
    assert "P Pearl · E Eye" in text
    assert re.search(r"\b1 ?P ?E 2 .* 12 ?E 13", text)


@pytest.mark.parametrize("events", [4, 30, 120])
def test_large_print_loses_no_event_and_leaves_no_nearly_empty_page(printed, events):
    listed = ", ".join(f"{{date: {n % 28 + 1} May, name: Fair{n}}}" for n in range(events))
    source = f"kind: weather\nstart: 1 January 2027\nviews: [year]\nevents: [{listed}]"
    pdf = printed(source, paper="letter", theme="large-print")
    assert pdf.text.count("Fair") == events
    last = pdf.pages[-1]
    body = [word for word in last.extract_words() if word["bottom"] < last.height - 75]
    assert max(word["bottom"] for word in body) > last.height * 0.3


def test_no_view_is_cut_on_a_phone(write, tmp_path):
    with open_browser() as browser, open_page(browser, viewport=PHONE) as page:
        for week in (0, 3, 14, 26):
            write(world(week, 2, 120, MOONS), "world.yaml")
            source = write("kind: weather\nuse: world.yaml\ndays: 110\nviews: [year, month, list]")
            for file in generator.build(source, output=tmp_path / "out", formats="html"):
                page.goto(file.as_uri())
                assert what_is_cut(page) == [], (week, file.name)
