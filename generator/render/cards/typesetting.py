"""Lays each face out on a page of its own, shrinking or dividing only those that overflow."""

from bisect import bisect_left
from dataclasses import replace
from typing import NamedTuple

from generator.names import quoted
from generator.render.cards.faces import LAST_STEP, Data, Face, face_data
from generator.render.cards.portions import portion
from generator.render.job import Job, RenderError
from generator.render.markup import fill
from generator.render.pdf import Layout

_BATCH = 100  # faces laid out together, each of which holds most of a megabyte meanwhile
_SLACK = 0.5  # CSS pixels
_LEAST_WORD_AREA = 12  # square millimetres; bounds the search for where to cut a text


class Plate(NamedTuple):
    """A face, and the page of a PDF on which it is laid out, with its bleed."""

    face: Face
    pdf: bytes
    page: int


def typeset(faces: list[Face], frame: Data, job: Job) -> list[list[Plate]]:
    """The plates of each face: one, unless its text runs on.

    `frame` holds the deck's `size`, `bleed` and `game`. No face depends on another.
    """
    plates: list[list[Plate]] = [[] for _ in faces]
    waiting = list(enumerate(faces))
    while waiting:
        batch, waiting = waiting[:_BATCH], waiting[_BATCH:]
        layout = _laid_out([face for _, face in batch], frame, job)
        pages = [_page_holding(layout, place) for place in range(1, len(batch) + 1)]
        pdf = layout.pdf() if any(page is not None for page in pages) else b""
        for (number, face), page in zip(batch, pages, strict=True):
            if page is not None:
                plates[number].append(Plate(face, pdf, page))
            elif face.step < LAST_STEP:
                waiting.append((number, replace(face, step=face.step + 1)))
            else:
                waiting += [(number, part) for part in _divided(face, frame, job)]
    return [sorted(parts, key=lambda plate: plate.face.part) for parts in plates]


def _laid_out(faces: list[Face], frame: Data, job: Job) -> Layout:
    drawn = [face_data(face, frame["size"], job) for face in faces]
    return Layout(fill("cards/designs.html", job, faces=drawn, deck=frame, portion=portion), job)


def _page_holding(layout: Layout, place: int) -> int | None:
    """The page of the face at `place`, if all of it is there.

    What overflows may be dropped, or may spill on to a page of its own.
    """
    for number, page in enumerate(layout.pages):
        if f"face-{place}" in page.anchors:
            end, floor = (page.anchors.get(f"{name}-{place}") for name in ("end", "floor"))
            return number if end and floor and end[1] <= floor[1] + _SLACK else None
    return None


def _divided(face: Face, frame: Data, job: Job) -> list[Face]:
    if face.parts > 1 or face.side == "deck":
        raise _too_small(face)
    most_words = int(frame["size"]["width"] * frame["size"]["height"] / _LEAST_WORD_AREA)
    parts: list[Face] = []
    start = 0

    def part(end: int | None) -> Face:
        return replace(face, part=len(parts) + 1, parts=999, words=(start, end))

    def overflows(end: int | None) -> bool:
        return _page_holding(_laid_out([part(end)], frame, job), 1) is None

    while overflows(None):
        fitting = bisect_left(range(start + 1, start + most_words), True, key=overflows)
        if not fitting and parts:
            raise _too_small(face)
        parts.append(part(start + fitting))
        start += fitting
    return [replace(each, parts=len(parts) + 1) for each in [*parts, part(None)]]


def _too_small(face: Face) -> RenderError:
    what = "the deck's back" if face.side == "deck" else quoted(face.card["name"])
    return RenderError(f"{what} cannot be fitted on a card of this size; choose a larger size")
