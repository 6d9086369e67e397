"""Joins PDFs, keeping their bookmarks, links and form fields."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf


def merged(pdfs: Sequence[bytes], under_first_bookmark: bool = False) -> bytes:
    """The title and language are the first one's."""
    if len(pdfs) == 1:
        return pdfs[0]
    with ExitStack() as stack:
        whole, *others = (stack.enter_context(pikepdf.open(BytesIO(pdf))) for pdf in pdfs)
        for other in others:
            whole.add_pages_from(other)
        if under_first_bookmark:
            with whole.open_outline() as outline:
                outline.root[0].children.extend(outline.root[1:])
                del outline.root[1:]
        return saved(whole)


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same bytes every time."""
    content = BytesIO()
    pdf.save(content, deterministic_id=True)
    return content.getvalue()
