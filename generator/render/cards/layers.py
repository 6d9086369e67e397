"""Faces are laid out one over another on a single page, and then parted into a page each.

A page costs WeasyPrint a tenth as much as a face. `cards/designs.html` makes each face translucent,
so that the PDF holds it as a drawing of its own, and marks it with bookmarks, so that it can be
measured without the cost of an `id`.
"""

from io import BytesIO

import pikepdf

from generator.render.merging import saved
from generator.render.pdf import Layout

_MARK_LEVEL = 99  # no heading has it
_SLACK = 0.5  # CSS pixels


def which_fit(layout: Layout) -> list[bool]:
    """For each face. What overflows may be dropped, or may spill on to a second page."""
    faces: list[dict[str, float]] = []
    for level, label, (_, top), _ in layout.pages[0].bookmarks:
        if level == _MARK_LEVEL and label == "face":
            faces.append({})
        elif level == _MARK_LEVEL:
            faces[-1][label] = top
    return [len(tops) == 2 and tops["end"] <= tops["floor"] + _SLACK for tops in faces]


def parted(layout: Layout, count: int) -> bytes:
    """A PDF with a page for each of the `count` faces."""
    for page in layout.pages:
        page.bookmarks.clear()
    with pikepdf.open(BytesIO(layout.pdf())) as pdf:
        pile = pdf.pages[0]
        names = [operands[0] for operands, _ in pikepdf.parse_content_stream(pile, "Do")]
        layers = [pile.Resources.XObject[name] for name in names[-count:]]
        box = pikepdf.Rectangle(pile.MediaBox)
        from_pixels = b"0.75 0 0 -0.75 0 %.4f cm\n" % box.height
        del pdf.pages[:]
        for layer in layers:
            page = pdf.add_blank_page(page_size=(box.width, box.height))
            page.Contents = pdf.make_stream(from_pixels + layer.read_bytes())
            page.Resources = layer.Resources
        return saved(pdf)
