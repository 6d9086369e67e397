"""Imposes pages two to a side, in the order for folding and stapling."""

from io import BytesIO

import pikepdf

from generator.papers import PAPER_SIZES
from generator.render.merging import saved

_POINTS_TO_THE_MM = 72 / 25.4


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side of each sheet. Some may be past the end."""
    last = -(-pages // 4) * 4 - 1
    return [
        (side, last - side) if side % 2 else (last - side, side) for side in range(last // 2 + 1)
    ]


def imposed(pdf: bytes, paper: str) -> bytes:
    """To be printed on both sides of `paper`, turning over on the short edge."""
    height, width = (length * _POINTS_TO_THE_MM for length in PAPER_SIZES[paper])
    with pikepdf.open(BytesIO(pdf)) as pages, pikepdf.new() as booklet:
        sides = {}
        for numbers in folding_order(len(pages.pages)):
            side = booklet.add_blank_page(page_size=(width, height))
            for half, number in enumerate(numbers):
                if number < len(pages.pages):
                    place = pikepdf.Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                    _place(pages.pages[number], side, place, booklet, f"/Page{number}")
                    sides[pages.pages[number].obj.objgen] = len(booklet.pages) - 1
        with pages.open_outline() as original, booklet.open_outline() as outline:
            outline.root.extend(_moved(original.root, sides))
        booklet.trailer.Info = booklet.copy_foreign(pages.docinfo)
        booklet.Root.Lang = str(pages.Root.Lang)
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return saved(booklet)


def _place(
    page: pikepdf.Page,
    side: pikepdf.Page,
    place: pikepdf.Rectangle,
    booklet: pikepdf.Pdf,
    name: str,
) -> None:
    box = pikepdf.Rectangle(page.mediabox)
    if box.width > box.height:
        page.rotate(270, relative=True)
    form = booklet.copy_foreign(page.as_form_xobject())
    # Named here, since pikepdf would pick a random name and so vary the bytes.
    key = side.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(name))
    side.contents_add(side.calc_form_xobject_placement(form, key, place))


def _moved(
    items: list[pikepdf.OutlineItem], sides: dict[tuple[int, int], int]
) -> list[pikepdf.OutlineItem]:
    moved = []
    for item in items:
        assert isinstance(item.destination, pikepdf.Array)
        moved.append(pikepdf.OutlineItem(item.title, sides[item.destination[0].objgen]))
        moved[-1].children.extend(_moved(item.children, sides))
    return moved
