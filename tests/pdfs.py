"""Reads a built PDF as a reader's program would, and holds it to the print standard."""

from functools import cached_property
from io import BytesIO
from itertools import combinations

import pdfplumber
import pypdfium2

MM = 72 / 25.4
A4 = (210, 297)
LETTER = (216, 279)


class Pdf:
    def __init__(self, path):
        self.path = path
        self.content = path.read_bytes()

    @cached_property
    def pages(self):
        """pdfplumber's pages, for positions; they are in points from the top left."""
        return pdfplumber.open(BytesIO(self.content)).pages

    @cached_property
    def page_texts(self):
        """Each page's text in the order it was drawn, with single spaces between words."""
        with pypdfium2.PdfDocument(self.content) as document:
            texts = [page.get_textpage().get_text_range() for page in document]
        # PDFium marks a hyphen at the end of a line with U+FFFE.
        return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]

    @property
    def text(self):
        return " ".join(self.page_texts)

    @property
    def sizes(self):
        """The sizes of its pages, in whole millimetres."""
        return {(round(page.width / MM), round(page.height / MM)) for page in self.pages}

    @property
    def last_page_filled(self):
        """How far down the last page its text and lines reach above the footer, as a share of 1."""
        page = self.pages[-1]
        footer = page.height - 32 * MM
        marks = (it["bottom"] for it in (*page.chars, *page.rects, *page.lines))
        return max(bottom for bottom in marks if bottom < footer) / footer

    def faults(self, smallest=9, margin=10):
        """Blank pages, text under `smallest` pt or within `margin` mm of an edge, and overlaps."""
        found = []
        for number, page in enumerate(self.pages, start=1):
            words = page.extract_words(use_text_flow=True, extra_attrs=["size"])
            if not words:
                found.append(f"page {number} is blank")
            for word in words:
                edges = (
                    word["x0"],
                    word["top"],
                    page.width - word["x1"],
                    page.height - word["bottom"],
                )
                if min(edges) < margin * MM - 1:
                    found.append(f"page {number}: {word['text']!r} is in the margin")
                if word["upright"] and word["size"] < smallest - 0.05:
                    found.append(f"page {number}: {word['text']!r} is {word['size']:.1f} pt")
            found += [
                f"page {number}: {first['text']!r} overlaps {second['text']!r}"
                for first, second in combinations(words, 2)
                if _overlap(first, second)
            ]
        return found


def _overlap(first, second):
    """Tightly set lines share a little of their height without touching."""
    # Sideways text is read letter by letter, and kerning tucks a stop under a P.
    if not second["upright"] and second["text"] in (".", ","):
        return False
    down = min(first["bottom"], second["bottom"]) - max(first["top"], second["top"])
    if down < 0.4 * min(first["height"], second["height"]):
        return False
    return min(first["x1"], second["x1"]) - max(first["x0"], second["x0"]) > 1.5
