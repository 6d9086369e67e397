"""Makes docs/pages.png from the kit in output/. Run `make` first."""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image

PAGES = ("unit-cards", "pregens", "spring", "gallows-cross")
WIDTH, GAP = 480, 16


def first_page(path: Path) -> Image.Image:
    page = pypdfium2.PdfDocument(path)[0]
    picture: Image.Image = page.render(scale=3 * WIDTH / page.get_width()).to_pil().reduce(3)
    return picture


kit = Path(sys.argv[1] if len(sys.argv) > 1 else "output")
pages = [first_page(kit / f"{name}.pdf") for name in PAGES]
strip = Image.new("RGB", ((WIDTH + GAP) * len(pages) + GAP, pages[0].height + 2 * GAP), "#3a322b")
for number, page in enumerate(pages):
    strip.paste(page, (GAP + number * (WIDTH + GAP), GAP))
strip.quantize(128, Image.Quantize.FASTOCTREE).save("docs/pages.png", optimize=True)
