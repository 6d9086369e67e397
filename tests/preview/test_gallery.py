import pytest
from playwright.sync_api import expect

import generator
from generator.builder.kit import KIT, build_kit
from generator.problems import Problems
from generator.settings import BuildSettings
from tests.browsers import PHONE, what_is_cut

SOURCES = {path.stem: path for path in [*KIT.glob("*.yaml"), *KIT.glob("*.md")]}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    settings = BuildSettings(tmp_path_factory.mktemp("kit"), ["html"], jobs=1)
    return build_kit(settings, Problems()).as_uri()


def test_each_source_is_in_one_group_and_is_shown_when_opened_from_disk(page, gallery):
    """A new source in data/kit needs a place in data/gallery.yaml."""
    page.set_viewport_size(PHONE)
    page.goto(gallery)
    assert what_is_cut(page) == []
    shown = []
    for tile in page.locator(".tile").all():
        tile.click()
        expect(tile).to_be_hidden()
        assert what_is_cut(page) == []
        links = page.get_by_role("link", name="Source", exact=True).all()
        assert f"{len(links)} examples" in tile.text_content()
        for link in links:
            link.click()
            text = page.locator("pre:visible")
            expect(text).to_be_in_viewport()
            shown.append(text.text_content())
            assert what_is_cut(page) == []
            page.get_by_role("link", name="Back to the gallery").click()
            expect(text).to_have_count(0)
            expect(link).to_be_in_viewport()
        page.get_by_role("link", name="All the examples").click()
    assert sorted(shown) == sorted(path.read_text("utf-8") for path in SOURCES.values())


def test_every_group_is_on_the_first_screen_of_a_laptop(page, gallery):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(gallery)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)
    expect(page.locator("article:visible")).to_have_count(0)


def test_the_examples_for_any_game_come_first_and_use_no_bundled_game(page, gallery):
    page.goto(gallery)
    assert page.locator("h2").first.text_content() == "For any game"
    tiles = page.locator(".tiles").first.locator(".tile").all()
    articles = page.locator(", ".join(f"{tile.get_attribute('href')} article" for tile in tiles))
    names = {article.get_attribute("id") for article in articles.all()}
    assert names == {name for name, path in SOURCES.items() if not generator.load(path)["credits"]}


def test_a_link_to_one_example_opens_its_group(page, gallery):
    page.goto(f"{gallery}#salt-road")
    expect(page.locator("#salt-road")).to_be_in_viewport()
