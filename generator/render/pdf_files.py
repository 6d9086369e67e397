"""Changes to finished PDFs: joining them, and folding them into a booklet."""

from collections.abc import Callable, Sequence
from io import BytesIO

import pikepdf

from generator.papers import PAPER_SIZES

_POINTS_TO_THE_MM = 72 / 25.4


def join_pdfs(pdfs: Sequence[bytes]) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    with joined_pdf(pdfs) as whole:
        return pdf_bytes(whole)


def joined_pdf(pdfs: Sequence[bytes]) -> pikepdf.Pdf:
    """Joins PDFs, keeping their bookmarks, links and fields, and the first one's title."""
    whole = open_pdf(pdfs[0])
    with whole.open_outline() as outline:
        for content in pdfs[1:]:
            with open_pdf(content) as other:  # one at a time, to spare memory
                outline.root.extend(append_pdf(whole, other))
    return whole


def append_pdf(whole: pikepdf.Pdf, part: pikepdf.Pdf) -> list[pikepdf.OutlineItem]:
    """Adds a part's pages with their links and fields, and gives its bookmarks for `whole`.

    pikepdf's `add_pages_from` does this too, but only in versions that many Macs have no wheel of.
    """
    # A link gets its page in place of a name, since two parts may use one name.
    if "/Dests" in part.Root.get("/Names", {}):
        places = pikepdf.NameTree(part.Root.Names.Dests)
        for page in part.pages:
            for link in page.get("/Annots", ()):
                if isinstance(link.get("/Dest"), pikepdf.String):
                    link.Dest = places[str(link.Dest)]
    copies: dict[tuple[int, int], pikepdf.Object] = {}
    for page in part.pages:
        whole.pages.append(page)
        copies[page.obj.objgen] = whole.pages[-1].obj
    if "/AcroForm" in part.Root:
        _add_fields(whole, whole.copy_foreign(part.make_indirect(part.Root.AcroForm)))
    with part.open_outline() as outline:
        return _moved_bookmarks(outline.root, lambda to: _on_copy(to, copies))


def _on_copy(place: pikepdf.Array, copies: dict[tuple[int, int], pikepdf.Object]) -> pikepdf.Array:
    page, *view = place
    return pikepdf.Array([copies[page.objgen], *view])


def _add_fields(whole: pikepdf.Pdf, form: pikepdf.Object) -> None:
    if "/AcroForm" not in whole.Root:
        whole.Root.AcroForm = form
        return
    own = whole.Root.AcroForm
    taken = {str(field.T) for field in own.Fields}
    for field in form.Fields:
        if str(field.T) in taken:  # fields with one name would share one value
            field.T = f"{field.T}+{len(whole.pages)}"
        own.Fields.append(field)
    own.DR.Font = pikepdf.Dictionary(dict(form.DR.Font.items()) | dict(own.DR.Font.items()))


def with_print_of(empty: bytes, prints: Sequence[bytes]) -> bytes:
    """Fills a PDF's empty pages with what the pages of `prints` show."""
    with open_pdf(empty) as whole:
        pages = iter([*whole.pages])
        for content in prints:
            with open_pdf(content) as part:
                for printed, page in zip(part.pages, pages, strict=False):
                    page.Contents = whole.copy_foreign(printed.Contents)
                    page.Resources = whole.copy_foreign(printed.Resources)
        return pdf_bytes(whole)


def lay_over(pdf: pikepdf.Pdf, overlay: pikepdf.Pdf, name: str) -> None:
    """Draws each page of `overlay` on the same page of `pdf`, as a drawing called `name`N."""
    for number, (page, over) in enumerate(zip(pdf.pages, overlay.pages, strict=True)):
        name_drawing(page, f"{name}{number}", pdf.copy_foreign(over.as_form_xobject()))
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(f"\nQ {name}{number} Do".encode())


def name_drawing(page: pikepdf.Page, name: str, drawing: pikepdf.Object) -> None:
    if "/XObject" not in page.Resources:
        page.Resources.XObject = pikepdf.Dictionary()
    page.Resources.XObject[name] = drawing


def open_pdf(content: bytes) -> pikepdf.Pdf:
    return pikepdf.open(BytesIO(content))


def pdf_bytes(pdf: pikepdf.Pdf) -> bytes:
    """Saves a PDF so that the same content always gives the same bytes."""
    content = BytesIO()
    pdf.save(content, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return content.getvalue()


def folding_order(pages: int) -> list[tuple[int, int]]:
    """Gives the left and right page, from 0, of each side of paper. Some may be past the end."""
    last = -(-pages // 4) * 4 - 1
    return [
        (side, last - side) if side % 2 else (last - side, side) for side in range(last // 2 + 1)
    ]


def fold_booklet(pdf: bytes, paper: str) -> bytes:
    """Sets pages two to a side, to print on both sides of `paper` and turn on the short edge."""
    height, width = (length * _POINTS_TO_THE_MM for length in PAPER_SIZES[paper])
    with open_pdf(pdf) as pages, pikepdf.new() as booklet:
        sides = {}
        for numbers in folding_order(len(pages.pages)):
            side = booklet.add_blank_page(page_size=(width, height))
            for half, number in enumerate(numbers):
                if number < len(pages.pages):
                    place = pikepdf.Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                    _place_page(pages.pages[number], side, place, booklet, f"/Page{number}")
                    sides[pages.pages[number].obj.objgen] = len(booklet.pages) - 1
        with pages.open_outline() as original, booklet.open_outline() as outline:
            outline.root.extend(_moved_bookmarks(original.root, lambda to: sides[to[0].objgen]))
        booklet.trailer.Info = booklet.copy_foreign(pages.docinfo)
        booklet.Root.Lang = str(pages.Root.Lang)
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return pdf_bytes(booklet)


def _place_page(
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


def _moved_bookmarks(
    items: list[pikepdf.OutlineItem], move: Callable[[pikepdf.Array], pikepdf.Array | int]
) -> list[pikepdf.OutlineItem]:
    moved = []
    for item in items:
        assert isinstance(item.destination, pikepdf.Array)
        moved.append(pikepdf.OutlineItem(item.title, move(item.destination)))
        moved[-1].is_closed = item.is_closed
        moved[-1].children.extend(_moved_bookmarks(item.children, move))
    return moved
