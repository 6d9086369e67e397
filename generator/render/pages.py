"""Turns a job into the files that were asked for."""

import json
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from generator.language import speaking
from generator.plain_data import Data
from generator.render.fitting import fitted_layout
from generator.render.html import Html, fill_template
from generator.render.job import Files, Job, Notice, Run
from generator.render.layout import Layout
from generator.render.pango import deferred_collection

_PAGE_DPI = 150


class Pages:
    """A document's pages: its template, laid out whole.

    A kind that splits or imposes its pages has a subclass. `pieces` are what `lay_out_pieces` gave
    for a long job. If `with_layout` is false, only `html` is asked for.
    """

    def __init__(self, job: Job, pieces: list[Files], with_layout: bool) -> None:
        self.job = job
        self.pieces = pieces
        self.with_layout = with_layout
        self.template = f"{job.data['kind']}.html"

    @classmethod
    def warn_before_layout(cls, job: Job) -> None:
        """Gives the job those warnings about its pages that need no layout, so `check` has them."""

    @classmethod
    def is_long(cls, job: Job) -> bool:
        """Whether to lay the job out in pieces, which need little memory and can use any core."""
        return False

    @classmethod
    def lay_out_pieces(cls, job: Job, run: Run) -> list[Files]:
        """Cuts a long job into smaller ones, and has `run` lay each out or find it in the cache.

        The cuts must depend on the data alone, so that every way of building gives the same bytes.
        """
        return []

    @classmethod
    def reaches_the_edge(cls, data: Data) -> bool:
        """Whether any page is printed outside the usual margins."""
        return False

    @classmethod
    def why_not_folded(cls, data: Data) -> str | None:
        """What keeps the pages from being made into a booklet, if anything does."""
        return None

    @cached_property
    def layout(self) -> Layout:
        return fitted_layout(self.template, self.job)

    def html(self) -> Html:
        return self.layout.html if self.with_layout else fill_template(self.template, self.job)

    def pdf(self) -> bytes:
        return self.layout.pdf()

    def pictures(self, pdf: bytes) -> Files:
        from generator.render.pictures import page_pictures

        pictures = enumerate(page_pictures(pdf, _PAGE_DPI), start=1)
        return {f"-{number}.png": picture for number, picture in pictures}


def render_job(
    job: Job, pages_type: type[Pages], formats: Collection[str], pieces: list[Files]
) -> Files:
    """Makes a job's files, by their endings. A PDF or PNG may raise PangoMissing."""
    files = {}
    if "json" in formats:
        files[".json"] = (json.dumps(job.data, ensure_ascii=False, indent=2) + "\n").encode()
    pages = pages_type(job, pieces, needs_layout(formats))
    if "html" in formats:
        files[".html"] = pages.html().standalone()
    if not pages.with_layout:
        return files
    pdf = pages.pdf()
    if "pdf" in formats:
        files[".pdf"] = _folded(pdf, job.data["booklet"]) if job.data["booklet"] else pdf
    if "png" in formats:
        files |= pages.pictures(pdf)
    return files


def needs_layout(formats: Collection[str]) -> bool:
    return "pdf" in formats or "png" in formats


def _folded(pdf: bytes, paper: str) -> bytes:
    from generator.render.pdf_files import fold_booklet

    return fold_booklet(pdf, paper)


class Rendered(NamedTuple):
    files: Files
    notices: list[Notice]


def with_notices(function: Callable[..., Files], job: Job, *arguments: Any) -> Rendered:
    """Calls `function` and gives its warnings too, which would otherwise stay in a worker."""
    job = replace(job, notices=[])
    with deferred_collection(), speaking(job.language):
        files = function(job, *arguments)
    return Rendered(files, list(dict.fromkeys(job.notices)))
