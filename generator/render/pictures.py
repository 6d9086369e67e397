"""PDF pages as pictures: for PNG files, the preview and the starter kit's gallery."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

from generator.render.html import Asset, fill_template
from generator.render.job import Job

_POINTS_TO_THE_INCH = 72

_LONGEST_SIDE = 640  # pixels


def page_pictures(pdf: bytes, dpi: int) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        for page in document:
            picture = BytesIO()
            page.render(scale=dpi / _POINTS_TO_THE_INCH).to_pil().save(
                picture, "PNG", dpi=(dpi, dpi)
            )
            yield picture.getvalue()


def page_image(pdf: bytes, number: int, longest_side: int, form: str, **options: int) -> bytes:
    """Draws one page, counted from 0, for a screen. `form` and `options` are Pillow's."""
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        page, picture = document[number], BytesIO()
        page.render(scale=longest_side / max(page.get_size())).to_pil().save(
            picture, form, **options
        )
        return picture.getvalue()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(number) for number in range(len(document))]


def gallery_page(job: Job) -> bytes:
    """Makes the kit's index page. The job's pictures are the documents' PDFs, by file name."""
    thumbnails = {}
    for document in job.data["documents"]:
        if pdf := job.pictures.get(f"{document['name']}.pdf"):
            image = page_image(pdf.read_bytes(), 0, _LONGEST_SIDE, "WEBP", quality=80, method=1)
            thumbnails[document["name"]] = Asset(image, "image/webp").data_url
    return fill_template("index.html", job, thumbnails=thumbnails).standalone()
