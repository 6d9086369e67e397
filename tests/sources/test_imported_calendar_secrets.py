"""What Fantasy Calendar and Simple Calendar hide from players stays hidden."""

import json

import pytest

import generator
from tests.sources.test_imported_calendars import events, fantasy, span

MONTHS = ("Frost", "Thaw", "Sun")


@pytest.fixture
def copies(save, imported):
    """An export to its two copies. `imported` checks that its YAML gives the same data."""

    def both(export):
        path = save(export, "world.json")
        return imported(path), generator.load(path, players=True)

    return both


def world(event=None, settings=None, **more):
    """Today is 10 Thaw 10, and the event is on 5 Frost of every year."""
    yearly = {"conditions": [["Month", "0", ["0"]], ["&&"], ["Day", "0", ["5"]]]}
    plot = {"name": "Plot", "event_category_id": -1, "data": yearly, "settings": {"hide": False}}
    export = fantasy(10, [span(name, 30) for name in MONTHS], events=[plot | (event or {})])
    export["dynamic_data"] |= {"timespan": 1, "day": 10}
    export["static_data"]["settings"] |= settings or {}
    return export | more


def category(hide=False, **event_settings):
    settings = {"category_settings": {"hide": hide}, "event_settings": event_settings}
    return {"id": "dark-plots", "name": "Dark Plots"} | settings


IN_CATEGORY = {"event_category_id": "dark-plots"}
OTHER = category() | {"id": "fairs", "name": "Fairs"}


def on(month, day, year=10):
    return {"data": {"date": [year, month, day]}}


@pytest.mark.parametrize(
    ("export", "is_secret"),
    [
        (world(), False),
        (world({"settings": {"hide": True}}), True),
        (world({"settings": {"hide_full": True}}), True),
        (world(settings={"hide_events": True}), True),
        (world(IN_CATEGORY, categories=[OTHER, category(hide=True)]), True),
        (world(IN_CATEGORY, categories=[category()]), False),
        (world({"event_category_id": "fairs"}, categories=[OTHER, category(hide=True)]), False),
        (world(categories=[category(hide=True)]), False),
        (world({"event_category_id": 7}, categories=[OTHER, category(hide=True)]), True),
        (world(IN_CATEGORY, categories=[category(hide_full=True)]), True),
        (world(on(1, 10), {"only_reveal_today": True}), False),
        (world(on(1, 11), {"only_reveal_today": True}), True),
        (world(on(2, 1), {"only_backwards": True}), False),
        (world(on(1, 30), {"only_backwards": True, "show_current_month": True}), False),
        (world(on(2, 1), {"only_backwards": True, "show_current_month": True}), True),
        (world(on(0, 1), {"only_backwards": True, "show_current_month": True}), False),
        (world(on(0, 1), {"allow_view": False, "show_current_month": True}), True),
        (world(on(0, 1), {"allow_view": False}), False),
    ],
)
def test_fantasy_calendar_events(copies, export, is_secret):
    referee, players = copies(export)
    assert list(events(referee).values()) == [["Plot"]]
    assert ("Plot" not in json.dumps(players)) == is_secret


def test_an_older_export_keeps_its_categories_with_its_events(copies):
    export = world(IN_CATEGORY)
    older = {"events": export.pop("events"), "categories": [category(hide=True)]}
    export["static_data"]["event_data"] = older
    referee, players = copies(export)
    assert (events(referee), events(players)) == ({4: ["Plot"]}, {})


def test_a_year_that_players_cannot_turn_to_stays_secret_in_weather(save, load, heard):
    path = save(world(on(0, 1, year=11), {"only_backwards": True}), "world.json")
    source = "kind: weather\nuse: world.json\nstart: 1 Frost 11\ndays: 1"
    assert (events(load(source)), events(load(source, players=True))) == ({0: ["Plot"]}, {})
    assert "players cannot see every date" in heard(path)


@pytest.mark.parametrize(("settings", "shown"), [({}, ["Pearl"]), ({"hide_moons": True}, [])])
def test_fantasy_calendar_moons(copies, settings, shown):
    export = world(settings=settings)
    moons = [{"name": "Eye", "cycle": 9, "hidden": True}, {"name": "Pearl", "cycle": 28}]
    export["static_data"]["moons"] = moons
    referee, players = copies(export)
    assert [moon["name"] for moon in referee["days"][0]["moons"]] == ["Eye", "Pearl"]
    assert [moon["name"] for moon in players["days"][0]["moons"]] == shown
    assert "Eye" not in json.dumps(players)


def note(name, start=(0, 3), end=None, years=(12, 12), **more):
    first, last = (
        {"year": year, "month": month, "day": day}
        for year, (month, day) in zip(years, (start, end or start), strict=True)
    )
    data = {"startDate": first, "endDate": last, "repeats": 0}
    return {"name": name, "flags": {"foundryvtt-simple-calendar": {"noteData": data}}} | more


def foundry(*notes, **more):
    """Year 12 is a leap year, in which Thaw has 31 days."""
    months = [
        {"name": name, "numberOfDays": 30, "numberOfLeapYearDays": 30 + (name == "Thaw")}
        for name in MONTHS
    ]
    calendar = {
        "currentDate": {"year": 12},
        "leapYear": {"rule": "custom", "customMod": 4},
        "weekdays": [{"name": name} for name in "ABCDEFG"],
        "months": months,
    }
    return {"exportVersion": 2, "calendars": [calendar], "notes": {"default": notes}} | more


@pytest.mark.parametrize(
    ("keys", "is_secret"),
    [
        ({"ownership": {"default": 0, "gm": 3, "ann": 2, "bob": 0}}, True),
        ({"ownership": {"default": 0, "gm": 3, "ann": 2, "bob": 2}}, False),
        ({"ownership": {"default": 0, "gm": 3, "ann": 2, "bob": -1}}, True),
        ({"ownership": {"default": 0, "gm": 3, "ann": 3}}, True),
        ({"ownership": {"default": 1, "gm": 3}}, True),
        ({"ownership": {"default": 2, "gm": 3, "bob": 0}}, True),
        ({"ownership": {"default": 2, "gm": 3, "bob": -1}}, False),
        ({"ownership": {"default": 3, "gm": 3}}, False),
        ({"ownership": {"gm": 3, "ann": 2}}, False),
        ({"permission": {"default": 0, "gm": 3}}, True),
        ({"permission": {"default": 2, "gm": 3}}, False),
        ({"playerVisible": False}, True),
        ({"playerVisible": True}, False),
        ({}, True),
    ],
)
def test_a_note_is_public_only_if_every_player_may_read_it(copies, keys, is_secret):
    referee, players = copies(foundry(note("Plot", **keys)))
    assert events(referee) == {3: ["Plot"]}
    assert ("Plot" not in json.dumps(players)) == is_secret


def test_a_player_whom_only_another_note_names_has_the_default(copies):
    early = note("Early", ownership={"default": 0, "gm": 3, "ann": 2})
    late = note("Late", ownership={"default": 0, "gm": 3, "ann": 2, "bob": 2})
    assert events(copies(foundry(early, late))[1]) == {3: ["Late"]}


def test_the_notes_of_a_preset_are_public(copies):
    preset = {"calendar": foundry()["calendars"][0], "notes": [note("Fair", permission={})]}
    assert events(copies(preset)[1]) == {3: ["Fair"]}


def test_a_calendar_that_players_may_not_open_is_secret(save, load):
    fair = note("Fair", ownership={"default": 2})
    save(foundry(fair, permissions={"viewCalendar": {"player": False}}), "world.json")
    assert events(load("kind: weather\nuse: world.json\ndays: 5", players=True)) == {}


def test_no_text_of_a_note_or_an_event_is_printed(copies):
    html = '<p>Fair</p><section class="secret">Mimic</section><!-- Mimic -->'
    pages = [{"text": {"content": html}}]
    fair = note("Fair", ownership={"default": 2}, content=html, pages=pages)
    for export in (foundry(fair), world({"description": html})):
        assert "Mimic" not in json.dumps(copies(export))


def test_notes_count_the_leap_day(copies):
    notes = (
        note("Feast", (1, 30)),
        note("Long", (1, 28), (2, 1)),
        note("Vigil", (2, 29), (0, 0), years=(11, 12)),
    )
    referee, _ = copies(foundry(*notes))
    assert {referee["days"][at]["label"]: names for at, names in events(referee).items()} == {
        "1 Frost": ["Vigil"],
        "29 Thaw": ["Long"],
        "30 Thaw": ["Long"],
        "31 Thaw": ["Long", "Feast"],
        "1 Sun": ["Long"],
        "2 Sun": ["Long"],
    }
