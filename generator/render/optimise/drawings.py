"""Takes translucent elements out of WeasyPrint's PDF, which holds each as a drawing of its own.

WeasyPrint does not promise this, so whoever uses it must count the drawings that it finds.
"""

import re
from decimal import Decimal
from itertools import pairwise

from pikepdf import Name, Object, Page, parse_content_stream

# How a page's content begins if it is drawn in CSS pixels from the top left, as marks are.
_IN_PIXELS = re.compile(rb"1 0 0 -1 0 [\d.]+ cm\s+(q\s+)?0\.75 0 0 0\.75 0 0 cm\s")


def translucent_drawings(page: Page, opacity: str) -> dict[str, Object]:
    """The drawings that the page shows at just this opacity, by name, in the order drawn."""
    states = page.Resources.get("/ExtGState", {}).items()
    wanted = {name for name, state in states if state.get("/ca") == Decimal(opacity)}
    steps = parse_content_stream(page, "gs Do") if wanted else []
    names = [str(step.operands[0]) for step in steps]
    shown = {
        name: page.Resources.XObject[name] for before, name in pairwise(names) if before in wanted
    }
    return {name: _without_extras(it) for name, it in shown.items() if it.Subtype == Name.Form}


def _without_extras(drawing: Object) -> Object:
    """Drops what a drawing does not need, since a long document holds many thousands."""
    del drawing.Group
    for sort, resources in list(drawing.Resources.items()):
        if not resources.keys():
            del drawing.Resources[sort]
    return drawing


def is_in_pixels(content: bytes) -> bool:
    return bool(_IN_PIXELS.match(content))


def in_pixels(page: Page) -> bytes:
    """The instructions after which a page is drawn in CSS pixels from its top left."""
    return b"1 0 0 -1 0 %.4f cm\n0.75 0 0 0.75 0 0 cm\n" % float(page.mediabox[3])
