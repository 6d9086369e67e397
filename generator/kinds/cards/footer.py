"""Fits a card sheet's title and credits into two facing margins. Lengths are in millimetres."""

from collections.abc import Mapping

from generator.kinds.cards.layout import footer
from generator.kinds.measuring import text_width
from generator.language import say
from generator.plain_data import Data
from generator.render.footers import FOOTER_SIZE, wrapped

_LINE_HEIGHTS = {FOOTER_SIZE: 3.4, 7: 2.7}  # by type size
_SHEET_NUMBER = 22
_NEAREST_EDGE = 2.7
_CUTTING_MARKS = 3.9
# A bound folder puts its own page number this near the bottom, at the end of the footer.
_BOOK_NUMBER_TOP, _BOOK_NUMBER_WIDTH = 7, 21


def sheet_footer(document: Data, paper: Mapping[str, float], margins: Mapping[str, float]) -> Data:
    """Gives the `lines`, their type `size` and `length`, and whether the text `is_cut` short."""
    layout = footer(paper, margins)
    (left, top), (facing_left, facing_top) = layout.places
    margin = margins["top" if layout.is_upright else "left"]
    is_low = layout.is_upright and facing_top < _BOOK_NUMBER_TOP
    length = layout.length - _BOOK_NUMBER_WIDTH * is_low
    imprint = document["title"]
    if "seed" in document:
        imprint += " · " + say("Seed {seed}", seed=document["seed"])
    for size, height in _LINE_HEIGHTS.items():
        most = 1 + max(int((margin - _CUTTING_MARKS - _NEAREST_EDGE) / height), 1)
        texts = _lines(imprint, " · ".join(document["credits"]), length, size, most)
        if len(texts) <= most:
            break
    if is_cut := len(texts) > most:
        texts[most - 1 :] = [texts[most - 1][:-3] + "…"]
    # The facing lines start in their usual place, or as much nearer the edge as they need.
    usual = facing_top if layout.is_upright else facing_left
    inset = max(min(usual, margin - _CUTTING_MARKS - height * (len(texts) - 1)), _NEAREST_EDGE)
    insets = [inset + height * number for number in range(len(texts) - 1)]
    places = [(facing_left, each) if layout.is_upright else (each, facing_top) for each in insets]
    lines = [
        {"text": text, "left": round(x, 2), "top": round(y, 2)}
        for text, (x, y) in zip(texts, [(left, top), *places], strict=True)
    ]
    return {"lines": lines, "size": size, "length": length, "is_cut": is_cut}


def _lines(imprint: str, credit: str, length: float, size: float, most: int) -> list[str]:
    """Wraps the text. Over several lines, the credit starts on a new one if there is room."""
    number_width = max(_SHEET_NUMBER, text_width(say("Cards") + " 00 / 00", size))

    def wrap(text: str) -> list[str]:
        first = wrapped(text, length - number_width, size)[0]
        return [first, *wrapped(" ".join(text.split()).removeprefix(first), length, size)]

    joined = wrap(" · ".join(filter(None, [imprint, credit])))
    apart = wrap(imprint) + wrapped(credit, length, size)
    return apart if len(joined) > 1 and len(apart) <= most else joined
