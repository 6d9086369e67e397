"""A deck as PNG files: one for each design, or sheets for Tabletop Simulator."""

import re
from collections.abc import Iterator
from io import BytesIO
from math import ceil

import pypdfium2
from PIL import Image

from generator.kinds.cards.faces import CardSet
from generator.kinds.cards.fitting import LaidOutFace
from generator.plain_data import Data

_DPI = 300
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_PIXELS = 4096


def deck_pictures(laid_out: list[LaidOutFace], card_set: CardSet, deck: Data) -> dict[str, bytes]:
    """Draws the deck as PNG files, each under what follows the source's name in its own."""
    width, height = (
        round((deck["size"][side] + 2 * deck["bleed"]) / 25.4 * _DPI)
        for side in ("width", "height")
    )
    names = {} if card_set.back is None else {card_set.back: "-back"}
    files = {}
    if deck["print_for"] == "tabletop-simulator":
        files = dict(_table_sheets(laid_out, card_set, width, height))
    else:
        digits = max(len(str(len(card_set.cards))), 2)
        for number, card in enumerate(card_set.cards, start=1):
            words = "-".join(re.findall(r"[^\W_]+", card.name.lower()))[:40]
            names[card.front] = f"-{number:0{digits}}-{words}".rstrip("-")
            if card.back is not None:
                names.setdefault(card.back, f"{names[card.front]}-back")
    for face, picture in _draw_faces(laid_out, set(names), (width, height)):
        files[f"{names[face]}.png"] = _png(picture)
    return files


def _table_sheets(
    laid_out: list[LaidOutFace], card_set: CardSet, width: int, height: int
) -> Iterator[tuple[str, bytes]]:
    """Draws sheets for Tabletop Simulator. The last slot is what others see of a hand's cards."""
    assert card_set.back is not None
    dealt, most = card_set.dealt(), _MOST_COLUMNS * _MOST_ROWS - 1
    for number, first in enumerate(range(0, len(dealt), most), start=1):
        cards = dealt[first : first + most]
        rows = max(ceil((len(cards) + 1) / _MOST_COLUMNS), 2)
        columns = max(ceil((len(cards) + 1) / rows), 2)
        scale = min(_MOST_PIXELS / (columns * width), _MOST_PIXELS / (rows * height), 1)
        size = (int(width * scale), int(height * scale))
        sides = {"": [card.front for card in cards]}
        if any(card.back != card_set.back for card in cards):
            sides["-backs"] = [card_set.back if card.back is None else card.back for card in cards]
        for ending, faces in sides.items():
            sheet = Image.new("RGB", (columns * size[0], rows * size[1]), "white")
            drawn = dict(_draw_faces(laid_out, {*faces, card_set.back}, size))
            for slot, face in [*enumerate(faces), (columns * rows - 1, card_set.back)]:
                sheet.paste(drawn[face], (slot % columns * size[0], slot // columns * size[1]))
            yield f"-sheet-{number}-{columns}x{rows}-{len(cards)}-cards{ending}.png", _png(sheet)


def _draw_faces(
    laid_out: list[LaidOutFace], faces: set[int], size: tuple[int, int]
) -> Iterator[tuple[int, Image.Image]]:
    for content in dict.fromkeys(laid_out[face].pdf for face in sorted(faces)):
        with pypdfium2.PdfDocument(content) as document:
            for face in sorted(face for face in faces if laid_out[face].pdf == content):
                page = document[laid_out[face].page]
                # PDFium rounds a size up, and a shop refuses a picture that is one pixel over.
                scale = min(size[0] / page.get_width(), size[1] / page.get_height()) - 1e-6
                yield face, page.render(scale=scale).to_pil().convert("RGB").resize(size)


def _png(picture: Image.Image) -> bytes:
    content = BytesIO()
    picture.save(content, "PNG", dpi=(_DPI, _DPI))
    return content.getvalue()
