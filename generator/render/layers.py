"""Takes a PDF's translucent elements, which it holds as drawings of their own, and reuses them.

Each page costs WeasyPrint as much as a dozen boxes, so a template may pile many small ones up as
layers, to be parted afterwards. And a part of a box may be laid out once and copied to others.
"""

from decimal import Decimal

import pikepdf

from generator.render.repeats import OPACITY, Copy


def part_pile(pdf: pikepdf.Pdf, count: int) -> None:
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
        page.Resources = layer.Resources


def draw_copies(pdf: pikepdf.Pdf, copies: list[Copy]) -> None:
    pages = list(pdf.pages)
    found = [each for page in pages for each in _originals(page)]
    for drawing, state in found:
        state.ca = state.CA = 1
        del drawing.Group
    added: dict[int, list[bytes]] = {}
    for page, original, right, down in copies:
        pages[page].Resources.XObject[f"/Part{original}"] = found[original][0]
        drawn = b"q 1 0 0 1 %.4f %.4f cm /Part%d Do Q\n" % (right, down, original)
        added.setdefault(page, []).append(drawn)
    for page, lines in added.items():
        content = pages[page].Contents
        content.write(
            b"q\n%b\nQ\n%b%b" % (content.read_bytes(), _from_pixels(pages[page]), b"".join(lines))
        )


def _originals(page: pikepdf.Page) -> list[tuple[pikepdf.Object, pikepdf.Object]]:
    """Each one's drawing, and the graphics state that makes it translucent."""
    states = {
        name: state
        for name, state in page.Resources.ExtGState.items()
        if state.get("/ca") == Decimal(OPACITY)
    }
    found, state = [], None
    for each in pikepdf.parse_content_stream(page, "gs Do") if states else []:
        name = str(each.operands[0])
        if str(each.operator) == "gs":
            state = states.get(name)
        elif state is not None:
            found.append((page.Resources.XObject[name], state))
            state = None
    return found


def _from_pixels(page: pikepdf.Page) -> bytes:
    return b"0.75 0 0 -0.75 0 %.4f cm\n" % pikepdf.Rectangle(page.mediabox).height
