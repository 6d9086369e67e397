"""PDF pages as PNG pictures."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

_POINTS_TO_THE_INCH = 72


def page_pictures(pdf: bytes, dpi: int) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        for page in document:
            picture = BytesIO()
            page.render(scale=dpi / _POINTS_TO_THE_INCH).to_pil().save(
                picture, "PNG", dpi=(dpi, dpi)
            )
            yield picture.getvalue()
