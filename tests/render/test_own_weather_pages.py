"""Pages of a user's own weather and travel, read back from their PDFs."""

import pytest

import generator
from generator import bundled
from tests.browsers import PHONE, open_browser, open_page, what_is_cut
from tests.journeys import few_runs, journey  # noqa: F401
from tests.kinds.test_own_weather import CHAIN, weather
from tests.pdfs import Pdf

pytestmark = pytest.mark.usefixtures("few_runs")
BUNDLED_WORDS = ("Dungeon", "†", "sail", "shelter", "STR", "guilder", "Manifest", "adverse", "None")
REGIONS = ["The Downs", "The Drowned Lands of the Lesser Margrave", "Coast", "Crags", "Fen", "Wold"]


@pytest.mark.parametrize("name", ["heather-and-hail", "the-drove"])
def test_nothing_of_the_bundled_game_is_printed(printed, name):
    pdf = printed(bundled.DATA / "kit" / f"{name}.yaml")
    assert [word for word in BUNDLED_WORDS if word in pdf.text] == []


@pytest.mark.parametrize(("count", "paper"), [(2, "a4"), (6, "letter")])
def test_every_region_is_in_every_view(printed, count, paper):
    regions = ", ".join(f"{name}: downs" for name in REGIONS[:count])
    keys = CHAIN.replace("climate: downs", f"regions: {{{regions}}}\npaper: {paper}")
    pin = f"pins: [{{days: 9, region: {REGIONS[count - 1]}, sky: Toads, severity: harsh}}]\n"
    pdf = printed(weather(keys + pin + "show: [sky]\nviews: [month, list, year]", days=14))
    assert pdf.faults(smallest=7) == []
    assert pdf.text.count("Toads*") == 2
    assert [name for name in REGIONS[:count] if f"2027 {name}" not in pdf.text] == []


def test_a_long_calendar_keeps_its_regions_and_has_one_procedure(printed):
    keys = CHAIN.replace("climate: downs", "regions: {Hill: downs, Dale: downs}")
    pin = "pins: [{days: 399, region: Dale, sky: Toads, severity: harsh}]\n"
    pdf = printed(weather(keys + pin + "show: [sky]\nviews: [list, procedure]", days=400))
    assert (pdf.text.count("Toads*"), pdf.text.count("Yesterday 2d6: 2–5 6–8 9–12")) == (1, 1)
    assert "Cloudy Clear Cloudy Rain" in pdf.page_texts[-1]


def test_with_two_moons_the_sky_keeps_its_corner(printed, write):
    write("kind: calendar\nmoons: [{name: Widow, cycle: 29.5}, {name: Hound, cycle: 11}]", "m.yaml")
    source = "use: m.yaml\nshow: [sky]\ntables: [{id: sky, rows: [Fog]}]"
    (page,) = printed(weather(source, days=31)).pages
    words = page.extract_words()
    numbers = [it for it in words if it["text"].isdigit() and 0 < int(it["text"]) < 32][:31]
    skies = [it for it in words if it["text"] == "Fog"]
    # A sky that dropped to a second line would push its day's words down.
    drops = {round(sky["top"] - number["top"]) for sky, number in zip(skies, numbers, strict=True)}
    assert len(drops) == 1


@pytest.mark.parametrize("copy", ["", "-players"])
def test_a_long_unit_has_room_in_the_logs_heading(write, tmp_path, copy):
    source = write(journey("distance: 9 longmarches", top="travel: {pace: 3 longmarches}"))
    generator.build(source, output=tmp_path, formats="pdf")
    pdf = Pdf(tmp_path / f"{source.stem}{copy}.pdf")
    assert "Longmarches" in pdf.text.split()


def test_the_log_prints_what_really_happened(printed):
    pins = ["days: 1, hexes: 1, encounter: A <b>lamb, note: Late", "days: 2, rest: true"]
    pdf = printed(journey("hexes: 4", pins=pins, top="hex: 6 miles\ntravel: {pace: 3 hexes}"))
    for words in ("1 hex", "Met: A <b>lamb", "Late", "Rested", "From the end of day 2"):
        assert words in pdf.text
    assert "Weather" not in pdf.text and pdf.faults(smallest=7) == []


@pytest.mark.parametrize("name", ["heather-and-hail", "the-drove"])
def test_the_pages_fit_a_phone(tmp_path, name):
    files = generator.build(bundled.DATA / "kit" / f"{name}.yaml", output=tmp_path, formats="html")
    with open_browser() as browser, open_page(browser, viewport=PHONE) as phone:
        for file in files:
            phone.goto(file.as_uri())
            assert what_is_cut(phone) == []
