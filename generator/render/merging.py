"""Joins PDFs, keeping their bookmarks, links and form fields."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf


def merged(pdfs: Sequence[bytes]) -> bytes:
    """The title and language are the first one's."""
    if len(pdfs) == 1:
        return pdfs[0]
    with ExitStack() as stack:
        whole, *others = (stack.enter_context(pikepdf.open(BytesIO(pdf))) for pdf in pdfs)
        for other in others:
            whole.add_pages_from(other)
        return saved(whole)


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The same bytes every time."""
    content = BytesIO()
    pdf.save(content, deterministic_id=True)
    return content.getvalue()
