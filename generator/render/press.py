"""Turns a job into the files that were asked for."""

import json
from collections.abc import Collection
from typing import TYPE_CHECKING

from generator.render.fitting import fitted
from generator.render.job import Files, Job
from generator.render.markup import fill
from generator.render.months import fitting_steps, joined_months
from generator.render.pieces import deck_of

if TYPE_CHECKING:
    from generator.render.cards.deck import Deck

_PAGE_DPI = 150


def print_job(job: Job, formats: Collection[str], with_layout: bool, pieces: list[Files]) -> Files:
    """Without a layout there is no PDF or PNG, and the HTML is as the template first gives it.

    `pieces` are those of a long job, already laid out.
    """
    files = {}
    if "json" in formats:
        files[".json"] = (json.dumps(job.data, ensure_ascii=False, indent=2) + "\n").encode()
    if not with_layout and "html" not in formats:
        return files
    template, is_deck = f"{job.data['kind']}.html", job.data["kind"] == "cards"
    deck, months = _deck(job, pieces), [] if deck_of(job) else pieces
    layout = None
    if with_layout and not is_deck and not months:
        layout = fitted(template, job, pdf_forms=job.data.get("fillable", False))
    if "html" in formats:
        filled = layout.filled if layout else fill(template, job, fitting_steps(months))
        files[".html"] = (deck.added_to(filled) if deck else filled).standalone()
    if not with_layout:
        return files
    pdf = joined_months(months) if months else _joined([p.pdf() for p in (layout, deck) if p])
    if job.data.get("fillable"):
        from generator.render.forms import with_finished_fields

        pdf = with_finished_fields(pdf)
    if "pdf" in formats:
        files[".pdf"] = pdf
    if "png" in formats:
        files |= deck.pictures() if deck and is_deck else _page_pictures(pdf)
    return files


def _deck(job: Job, pieces: list[Files]) -> "Deck | None":
    if not (data := deck_of(job)):
        return None
    from generator.render.cards.deck import Deck

    return Deck(data, job, pieces)


def _joined(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:  # spares most documents the import
        return pdfs[0]
    from generator.render.merging import merged

    return merged(pdfs)


def _page_pictures(pdf: bytes) -> Files:
    from generator.render.raster import page_pictures

    pictures = enumerate(page_pictures(pdf, _PAGE_DPI), start=1)
    return {f"-{number}.png": picture for number, picture in pictures}
