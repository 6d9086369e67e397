"""The page that shows a picture of each document in the starter kit."""

from generator.render.assets import Asset
from generator.render.job import Job
from generator.render.markup import fill
from generator.render.raster import page_image

_LONGEST_SIDE = 640  # pixels


def gallery_page(job: Job) -> bytes:
    """The job's pictures are the documents' PDFs, by file name."""
    thumbnails = {}
    for document in job.data["documents"]:
        if pdf := job.pictures.get(f"{document['name']}.pdf"):
            image = page_image(pdf.read_bytes(), 0, _LONGEST_SIDE, "WEBP", quality=80, method=1)
            thumbnails[document["name"]] = Asset(image, "image/webp").data_url
    return fill("index.html", job, thumbnails=thumbnails).standalone()
