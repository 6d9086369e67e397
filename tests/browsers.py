"""Chromium, for the tests that need a real browser."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"width": 360, "height": 740}
# Only a test that is failing waits this long, so it can allow for a very busy machine.
PATIENCE_MS = 180_000

expect.set_options(timeout=PATIENCE_MS)

_WHAT_IS_CUT = """() => {
  const SLACK = 1;  // a browser rounds its sizes to whole pixels
  const edge = document.documentElement.clientWidth;
  const tag = (element) => [element.localName, ...element.classList].join(".");
  const named = (element) => {
    const path = [];
    for (let e = element; e && e !== document.body; e = e.parentElement) path.unshift(tag(e));
    const words = element.textContent.trim().replace(/\\s+/g, " ").slice(0, 40);
    return `${path.slice(-4).join(" > ") || "body"} ("${words}")`;
  };
  const textBoxes = (element) => [...element.childNodes]
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    .flatMap((node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()];
    });
  const faults = [];

  function look(element, clip, parentIsOutside) {
    const style = getComputedStyle(element), box = element.getBoundingClientRect();
    if (style.display === "none") return;
    const texts = textBoxes(element);
    const hidden = element.scrollWidth - element.clientWidth;
    if (style.overflowX !== "visible" && element.clientWidth && hidden > SLACK) {
      const fault = style.textOverflow === "ellipsis" ? "ends in an ellipsis"
        : /auto|scroll/.test(style.overflowX) ? "scrolls sideways" : "is cut at the side";
      faults.push(`${named(element)} ${fault}, by ${hidden} px`);
    }
    const beyond = Math.max(
      0, ...[box, ...texts].filter((b) => b.width).flatMap((b) => [-b.left, b.right - edge]));
    if (beyond > SLACK && !parentIsOutside) {
      faults.push(`${named(element)} is ${Math.round(beyond)} px past the screen's edge`);
    }
    if (/hidden|clip/.test(style.overflowY) && element.clientHeight) clip = box;
    // A line's box is taller than its letters, so only its middle has to be inside.
    const isClipped = (b) => b.y + b.height / 2 < clip.top || b.y + b.height / 2 > clip.bottom;
    if (clip && texts.some(isClipped)) faults.push(`${named(element)} is cut above or below`);
    if (element.localName === "svg") return;  // a drawing is judged as a whole
    for (const child of element.children) look(child, clip, parentIsOutside || beyond > SLACK);
  }

  look(document.body, null, false);
  const wider = document.documentElement.scrollWidth - edge;
  return wider > SLACK ? [`the page scrolls sideways, by ${wider} px`, ...faults] : faults;
}"""


@contextmanager
def open_browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def open_page(browser, **options):
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def what_is_cut(page):
    """Names each element that is cut, that scrolls sideways, or that leaves the screen."""
    page.evaluate("document.fonts.ready.then(() => null)")
    return page.evaluate(_WHAT_IS_CUT)
