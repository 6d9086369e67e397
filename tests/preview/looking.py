"""What a user of the preview sees and gets."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.pdfs import Pdf


def wait_for_rebuild(page):
    """Waits for the pages that a control has asked for."""
    expect(page.get_by_text("Rebuilding")).to_be_hidden()


def choose(page, **choices):
    for name, value in choices.items():
        page.select_option(f"[name={name}]", value)
        wait_for_rebuild(page)


def chosen(page, name):
    return page.locator(f"[name={name}] option:checked").inner_text()


def download(page):
    with page.expect_download() as started:
        page.get_by_text("Download PDF").click()
    return started.value.suggested_filename, Pdf(started.value.path())


def shown_pdf(page, folder):
    """The PDF that the pages in sight are pictures of."""
    picture = page.get_by_alt_text("Page 1", exact=True)
    expect(picture).to_be_visible()
    address = urljoin(page.url, picture.get_attribute("src").replace("/1.png", ".pdf"))
    (folder / "shown.pdf").write_bytes(page.request.get(address).body())
    return Pdf(folder / "shown.pdf")


def roll_again(page):
    """Gives the new seed."""
    page.get_by_text("Roll again").click()
    wait_for_rebuild(page)
    return int(re.search(r"seed: (\d+)", page.locator(".seed").inner_text())[1])
