"""Lays each face out on a page of its own, shrinking or dividing only those that overflow."""

from bisect import bisect_left
from dataclasses import replace
from typing import Any, NamedTuple

from generator.names import quoted
from generator.render.cards.faces import LAST_STEP, Data, Face, face_data
from generator.render.cards.portions import portion
from generator.render.job import Job, RenderError
from generator.render.markup import fill
from generator.render.pdf import Layout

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
        layout = _laid_out([face for _, face in waiting], frame, job)
        fitting = [_fits(page) for page in layout.pages]
        pdf = layout.pdf() if any(fitting) else b""
        again = []
        for page, ((number, face), fits) in enumerate(zip(waiting, fitting, strict=True)):
            if fits:
                plates[number].append(Plate(face, pdf, page))
            elif face.step < LAST_STEP:
                again.append((number, replace(face, step=face.step + 1)))
            else:
                again += [(number, part) for part in _divided(face, frame, job)]
        waiting = again
    return [sorted(parts, key=lambda plate: plate.face.part) for parts in plates]


def _laid_out(faces: list[Face], frame: Data, job: Job) -> Layout:
    drawn = [face_data(face, frame["size"], job) for face in faces]
    return Layout(fill("cards/designs.html", job, faces=drawn, deck=frame, portion=portion), job)


def _top(page: Any, name: str) -> float | None:
    """None if the element fell off the page."""
    return next((box[1] for key, box in page.anchors.items() if key.startswith(f"{name}-")), None)


def _fits(page: Any) -> bool:
    end, floor = _top(page, "end"), _top(page, "floor")
    return end is not None and floor is not None and end <= floor + _SLACK


def _divided(face: Face, frame: Data, job: Job) -> list[Face]:
    if face.parts > 1 or face.side == "deck":
        raise _too_small(face)
    most_words = int(frame["size"]["width"] * frame["size"]["height"] / _LEAST_WORD_AREA)
    parts: list[Face] = []
    start = 0

    def part(end: int | None) -> Face:
        return replace(face, part=len(parts) + 1, parts=999, words=(start, end))

    def overflows(end: int | None) -> bool:
        return not _fits(_laid_out([part(end)], frame, job).pages[0])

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
