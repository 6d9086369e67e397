"""Joins PDFs, keeping their bookmarks, links and form fields."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf


def merged(
    pdfs: Sequence[bytes], under_first_bookmark: bool = False, overlay: bytes | None = None
) -> bytes:
    """The title and language are the first one's. `overlay` has a page to lay over each."""
    if len(pdfs) == 1 and not overlay:
        return pdfs[0]
    with ExitStack() as stack:
        whole, *others = (stack.enter_context(opened(pdf)) for pdf in pdfs)
        for other in others:
            whole.add_pages_from(other)
        if under_first_bookmark:
            with whole.open_outline() as outline:
                outline.root[0].children.extend(outline.root[1:])
                del outline.root[1:]
        if overlay:
            lay_over(whole, stack.enter_context(opened(overlay)), "/PageNumber")
        return saved(whole)


def lay_over(pdf: pikepdf.Pdf, overlay: pikepdf.Pdf, name: str) -> None:
    """Draws each page of `overlay`, under that name, on its fellow."""
    for page, over in zip(pdf.pages, overlay.pages, strict=True):
        form = pdf.copy_foreign(over.as_form_xobject())
        # A document's pages share their resources, so each needs its own to hold its own form.
        resources = page.Resources = pikepdf.Dictionary(dict(page.Resources.items()))
        resources.XObject = pikepdf.Dictionary({**resources.get("/XObject", {}), name: form})
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(f"\nQ {name} Do".encode())


def opened(content: bytes) -> pikepdf.Pdf:
    return pikepdf.open(BytesIO(content))


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same bytes every time."""
    content = BytesIO()
    pdf.save(content, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return content.getvalue()
