import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pdfs import LETTER, Pdf

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
HANDOUT = """
    kind: handout
    title: The Inn
    sections: [Welcome, {roll: injuries, secret: true}]
"""
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page()


def download(page):
    with page.expect_download() as started:
        page.get_by_text("Download PDF").click()
    return started.value.suggested_filename, Pdf(started.value.path())


def test_saving_refreshes_the_pages_and_shows_problems(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    assert (
        page.get_by_alt_text("Page 1").evaluate("i => i.decode().then(() => i.naturalHeight)") > 999
    )
    write(HANDOUT + "    colums: 2")
    expect(page.locator(".error")).to_contain_text('source.yaml:4: unknown key "colums"')
    write(HANDOUT.replace("Inn", "Tavern"))
    expect(page.locator("h1")).to_have_text("The Tavern")
    expect(page.locator(".error")).to_have_count(0)


def test_the_controls_change_what_is_downloaded(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    page.get_by_text("Roll again").click()
    expect(page.locator(".seed")).to_contain_text("To keep these rolls")
    seed = re.search(r"seed: (\d+)", page.locator(".seed").inner_text())[1]
    assert f"Seed {seed}" in download(page)[1].text
    for name, value in (("paper", "letter"), ("theme", "large-print"), ("copy", "players")):
        with page.expect_navigation():
            page.select_option(f"[name={name}]", value)
    name, pdf = download(page)
    assert (name, pdf.sizes) == ("source-players.pdf", {LETTER})
    assert "Injuries" not in pdf.text
    assert not any("Cinzel" in char["fontname"] for char in pdf.pages[0].chars)
