"""Binds several documents into one PDF, behind a contents page."""

from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

import pikepdf

from generator.language import speaking
from generator.render.html import fill_template
from generator.render.job import Job
from generator.render.layout import Layout
from generator.render.pdf_files import append_pdf, lay_over, open_pdf, pdf_bytes


class Chapter(NamedTuple):
    title: str
    subtitle: str
    pdf: bytes
    reaches_the_edge: bool


def bind_chapters(job: Job, chapters: list[Chapter]) -> bytes:
    """Joins the chapters into one numbered PDF. `job` has the contents page's title and look."""
    with ExitStack() as stack:
        parts = [stack.enter_context(open_pdf(chapter.pdf)) for chapter in chapters]
        # The contents' own length moves every page number, and is known only once it is laid out.
        front = 1
        while True:
            starts = _first_pages(parts, front)
            contents = _contents(job, chapters, starts)
            if len(contents.pages) <= front:
                break
            front = len(contents.pages)
        book = stack.enter_context(open_pdf(contents.pdf()))
        for chapter, part, start in zip(chapters, parts, starts, strict=True):
            if len(book.pages) < start:
                book.add_blank_page(page_size=_size(part.pages[0]))
            _append(book, part, chapter.title)
        _link_contents(book, contents, starts)
        to_the_edge = {
            start + page
            for chapter, part, start in zip(chapters, parts, starts, strict=True)
            for page in range(len(part.pages) if chapter.reaches_the_edge else 0)
        }
        numbers = stack.enter_context(open_pdf(_page_numbers(job, book, to_the_edge)))
        lay_over(book, numbers, "/BookPage")
        return pdf_bytes(book)


def _first_pages(parts: list[pikepdf.Pdf], front: int) -> list[int]:
    """Gives each part's first page, from 0. Cards with backs start on the front of a leaf."""
    starts, following = [], front
    for part in parts:
        if "/Duplex" in part.Root.get("/ViewerPreferences", {}):
            following += following % 2
        starts.append(following)
        following += len(part.pages)
    return starts


def _contents(job: Job, chapters: list[Chapter], starts: list[int]) -> Layout:
    entries = [
        {"title": chapter.title, "subtitle": chapter.subtitle, "page": start + 1}
        for chapter, start in zip(chapters, starts, strict=True)
    ]
    with speaking(job.language):
        html = fill_template("contents.html", replace(job, data=job.data | {"entries": entries}))
    return Layout(html, job)


def _append(book: pikepdf.Pdf, part: pikepdf.Pdf, title: str) -> None:
    """Adds a part's pages, with its bookmarks gathered under one that has its title."""
    top = pikepdf.OutlineItem(title, len(book.pages))
    top.children.extend(append_pdf(book, part))
    has_its_own = [item.title for item in top.children] == [title]
    with book.open_outline() as outline:
        outline.root.extend(top.children if has_its_own else [top])


def _link_contents(book: pikepdf.Pdf, contents: Layout, starts: list[int]) -> None:
    for page, laid_out in zip(book.pages, contents.pages, strict=False):
        links = pikepdf.Array()
        for number, start in enumerate(starts):
            if box := laid_out.anchors.get(f"entry-{number}"):
                left, top, right, bottom = box
                pixels = (left, laid_out.height - bottom, right, laid_out.height - top)
                links.append(
                    pikepdf.Dictionary(
                        Subtype=pikepdf.Name.Link,
                        Rect=[0.75 * length for length in pixels],
                        Border=[0, 0, 0],
                        Dest=[book.pages[start].obj, pikepdf.Name.Fit],
                    )
                )
        page.Annots = links


def _size(page: pikepdf.Page) -> tuple[float, float]:
    box = pikepdf.Rectangle(page.mediabox)
    return box.width, box.height


def _page_numbers(job: Job, book: pikepdf.Pdf, to_the_edge: set[int]) -> bytes:
    """Makes pages that are empty but for the book's page numbers, to lay over its own."""
    pages = [(*_size(page), number in to_the_edge) for number, page in enumerate(book.pages)]
    return Layout(fill_template("page-numbers.html", job, pages=pages), job).pdf()
