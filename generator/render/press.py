"""Turns a job into the files that were asked for."""

import json
from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from generator.render.fitting import fitted
from generator.render.job import Job
from generator.render.markup import fill

if TYPE_CHECKING:
    from generator.render.cards.deck import Deck

# Contents by what follows the source's name, such as `.pdf` or `-2.png`.
Files = dict[str, bytes]
_PAGE_DPI = 150


def print_job(job: Job, formats: Collection[str], with_layout: bool) -> Files:
    """Without a layout there is no PDF or PNG, and the HTML is as the template first gives it."""
    files = {}
    if "json" in formats:
        files[".json"] = (json.dumps(job.data, ensure_ascii=False, indent=2) + "\n").encode()
    if not with_layout and "html" not in formats:
        return files
    template, is_deck = f"{job.data['kind']}.html", job.data["kind"] == "cards"
    deck = _deck(job.data if is_deck else job.data.get("deck"), job)
    layout = None
    if with_layout and not is_deck:
        layout = fitted(template, job, pdf_forms=job.data.get("fillable", False))
    if "html" in formats:
        filled = layout.filled if layout else fill(template, job)
        files[".html"] = (deck.added_to(filled) if deck else filled).standalone().encode()
    if not with_layout:
        return files
    pdf = _joined([part.pdf() for part in (layout, deck) if part])
    if job.data.get("fillable"):
        from generator.render.forms import with_finished_fields

        pdf = with_finished_fields(pdf)
    if "pdf" in formats:
        files[".pdf"] = pdf
    if "png" in formats:
        files |= deck.pictures() if deck and is_deck else _page_pictures(pdf)
    return files


def _deck(data: dict[str, Any] | None, job: Job) -> "Deck | None":
    if data is None:
        return None
    from generator.render.cards.deck import Deck

    return Deck(data, job)


def _joined(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:  # spares most documents the import
        return pdfs[0]
    from generator.render.merging import merged

    return merged(pdfs)


def _page_pictures(pdf: bytes) -> Files:
    from generator.render.raster import page_pictures

    pictures = enumerate(page_pictures(pdf, _PAGE_DPI), start=1)
    return {f"-{number}.png": picture for number, picture in pictures}
