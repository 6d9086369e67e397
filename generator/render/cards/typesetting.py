"""Lays each face out on a page of its own, shrinking or dividing only those that overflow."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.names import quoted
from generator.render.cards.faces import LAST_STEP, Data, Face, face_data, look_of
from generator.render.cards.portions import portion
from generator.render.job import Job, RenderError
from generator.render.markup import fill
from generator.render.pdf import Layout

_SLACK = 0.5  # CSS pixels
_LEAST_WORD_AREA = 10  # square millimetres; bounds the text that is measured for one card
_BLOCK_SLACK = 36  # how much room may be left empty, so that a paragraph stays whole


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
    look = look_of(job)
    drawn = [face_data(face, frame["size"], look) for face in faces]
    return Layout(fill("cards/designs.html", job, faces=drawn, deck=frame, portion=portion), job)


def _floor(page: Any) -> float:
    """How far down the text may reach."""
    floor: float = _anchor(page, "floor")[1]
    return floor + _SLACK


def _anchor(page: Any, name: str) -> Any:
    return next(box for key, box in page.anchors.items() if key.startswith(f"{name}-"))


def _fits(page: Any) -> bool:
    return bool(_anchor(page, "end")[1] <= _floor(page))


def _divided(face: Face, frame: Data, job: Job) -> list[Face]:
    if face.parts > 1 or face.side == "deck":
        raise _too_small(face)
    most_words = int(frame["size"]["width"] * frame["size"]["height"] / _LEAST_WORD_AREA)
    parts: list[Face] = []
    start: int | None = 0
    while start is not None:
        part = replace(face, part=len(parts) + 1, parts=99, words=(start, start + most_words + 1))
        page = _laid_out([replace(part, is_marked=True)], frame, job).pages[0]
        end = _first_word_left(page, start + most_words)
        if (end == start and parts) or (end is None and not parts):
            raise _too_small(face)
        parts.append(replace(part, words=(start, end)))
        start = end
    return [replace(part, parts=len(parts)) for part in parts]


def _first_word_left(page: Any, furthest: int) -> int | None:
    """The number of the word that must begin the next card; None if no word is left."""
    words = sorted(
        (int(key.split("-")[1]), key.endswith("block"), box[1], box[3])
        for key, box in page.anchors.items()
        if key.startswith("word-")
    )
    last = words[-1][0] if words else None
    if _fits(page):
        return furthest if last == furthest else None
    # A paragraph's closing margin must fit too.
    floor = _floor(page) - _BLOCK_SLACK / 6
    cut = next((number for number, _, _, bottom in words if bottom > floor), last)
    whole = [
        number
        for number, begins_block, top, _ in words[1:]
        if begins_block and cut is not None and number <= cut and top > floor - _BLOCK_SLACK
    ]
    return whole[-1] if whole else cut


def _too_small(face: Face) -> RenderError:
    what = "the deck's back" if face.side == "deck" else quoted(face.card["name"])
    return RenderError(f"{what} cannot be fitted on a card of this size; choose a larger size")
