"""Joins PDFs, keeping their bookmarks, links and form fields."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf


def merged(
    pdfs: Sequence[bytes], under_first_bookmark: bool = False, overlay: bytes | None = None
) -> bytes:
    """The title and language are the first one's. `overlay` has a page to lay over each."""
    if len(pdfs) == 1 and not overlay:
        return pdfs[0]
    with opened(pdfs[0]) as whole:
        for content in pdfs[1:]:
            with opened(content) as other:  # one at a time, to spare memory
                whole.add_pages_from(other)
        if under_first_bookmark:
            with whole.open_outline() as outline:
                outline.root[0].children.extend(outline.root[1:])
                del outline.root[1:]
        if overlay:
            with opened(overlay) as other:
                lay_over(whole, other, "/PageNumber")
        return saved(whole)


def lay_over(pdf: pikepdf.Pdf, overlay: pikepdf.Pdf, name: str) -> None:
    """Draws each page of `overlay` on its fellow. Pages share resources, so `name` is numbered."""
    for number, (page, over) in enumerate(zip(pdf.pages, overlay.pages, strict=True)):
        name_drawing(page, f"{name}{number}", pdf.copy_foreign(over.as_form_xobject()))
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(f"\nQ {name}{number} Do".encode())


def name_drawing(page: pikepdf.Page, name: str, drawing: pikepdf.Object) -> None:
    if "/XObject" not in page.Resources:
        page.Resources.XObject = pikepdf.Dictionary()
    page.Resources.XObject[name] = drawing


def opened(content: bytes) -> pikepdf.Pdf:
    return pikepdf.open(BytesIO(content))


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same bytes every time."""
    content = BytesIO()
    pdf.save(content, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return content.getvalue()
