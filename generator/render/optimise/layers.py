"""Takes a PDF's translucent elements, which it holds as drawings of their own, and reuses them.

Each page costs WeasyPrint as much as a dozen boxes, so a template may pile many small ones up as
layers, to be parted afterwards. And a part of a box may be laid out once and copied to others.
"""

from decimal import Decimal
from itertools import groupby, pairwise

import pikepdf

from generator.render.optimise.repeats import OPACITY, Copy
from generator.render.pdf_files import name_drawing


def split_layers(pdf: pikepdf.Pdf, count: int) -> None:
    """Gives each of the `count` layers on the first page a page of its own instead."""
    pile = pdf.pages[0]
    names = [str(each.operands[0]) for each in pikepdf.parse_content_stream(pile, "Do")]
    layers = [pile.Resources.XObject[name] for name in names[-count:]]
    box, from_pixels = pikepdf.Rectangle(pile.mediabox), _from_pixels(pile)
    del pdf.pages[:]
    pdf.Root.Outlines = pikepdf.Dictionary()
    for layer in layers:
        page = pdf.add_blank_page(page_size=(box.width, box.height))
        page.Contents = pdf.make_stream(from_pixels + layer.read_bytes())
        page.Resources = _slimmed(layer).Resources


def draw_copies(pdf: pikepdf.Pdf, copies: list[Copy]) -> None:
    """The originals, being translucent, are shown only through their copies."""
    pages = list(pdf.pages)
    nothing = pdf.make_stream(b"", Subtype=pikepdf.Name.Form, BBox=[0, 0, 1, 1])
    originals = []
    for page in pages:
        for name in _original_names(page):
            drawings = page.Resources.XObject
            originals.append(_slimmed(drawings[name]))
            drawings[name] = nothing
    for number, on_page in groupby(copies, key=lambda copy: copy.page):
        page = pages[number]
        lines = [b"q", page.Contents.read_bytes(), b"Q", _from_pixels(page)]
        for _, original, right, down in on_page:
            name_drawing(page, f"/Part{original}", originals[original])
            lines.append(b"q 1 0 0 1 %.4f %.4f cm /Part%d Do Q" % (right, down, original))
        page.Contents.write(b"\n".join(lines))


def _slimmed(drawing: pikepdf.Object) -> pikepdf.Object:
    """Without what it does not need, for a long document holds many thousands."""
    del drawing.Group
    for kind, resources in list(drawing.Resources.items()):
        if not resources.keys():
            del drawing.Resources[kind]
    return drawing


def _original_names(page: pikepdf.Page) -> list[str]:
    states = page.Resources.get("/ExtGState", {}).items()
    telling = {name for name, state in states if state.get("/ca") == Decimal(OPACITY)}
    steps = pikepdf.parse_content_stream(page, "gs Do") if telling else []
    names = [str(step.operands[0]) for step in steps]
    return [name for before, name in pairwise(names) if before in telling]


def _from_pixels(page: pikepdf.Page) -> bytes:
    return b"0.75 0 0 -0.75 0 %.4f cm\n" % pikepdf.Rectangle(page.mediabox).height
