"""Lays faces out, shrinking or dividing only those that overflow."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from generator.names import quoted
from generator.render.cards.batches import MOST_FACES
from generator.render.cards.faces import LAST_STEP, Face, face_data
from generator.render.cards.portions import portion
from generator.render.job import Files, Job, RenderError
from generator.render.marks import LAYER, PIXELS_IN_A_MILLIMETRE
from generator.render.markup import fill
from generator.render.pdf import Layout

_BORDER = 3.5  # millimetres
_SLACK = 0.5  # CSS pixels
_LEAST_WORD_AREA = 12  # square millimetres; bounds the search for where to cut a text


class Plate(NamedTuple):
    """A face, and the page of a PDF on which it is laid out, with its bleed."""

    face: Face
    pdf: bytes
    page: int


def typeset(job: Job) -> Files:
    """Lays out a batch. Its result is for `plates_of`. No face depends on another."""
    files: Files = {}
    plates: list[list[object]] = [[] for _ in job.data["faces"]]
    waiting = list(enumerate(Face(**face) for face in job.data["faces"]))
    while waiting:
        batch, waiting = waiting[:MOST_FACES], waiting[MOST_FACES:]
        layout = _laid_out([face for _, face in batch], job)
        fits = _which_fit(layout, job)
        name = f"{len(files)}.pdf"
        if any(fits):
            files[name] = layout.pdf()
        for page, (number, face) in enumerate(batch):
            if fits[page]:
                plates[number].append([face.part, face.parts, face.step, face.words, name, page])
            elif face.step < LAST_STEP:
                waiting.append((number, replace(face, step=face.step + 1)))
            else:
                waiting += [(number, part) for part in _divided(face, job)]
    return files | {"plates": json.dumps(plates).encode()}


def plates_of(faces: list[Face], batches: list[Files]) -> Iterator[list[Plate]]:
    """The plates of each face: one, unless its text runs on."""
    found = ((batch, kept) for batch in batches for kept in json.loads(batch["plates"]))
    for face, (batch, kept) in zip(faces, found, strict=True):
        yield [
            Plate(Face(face.card, face.side, step, part, parts, tuple(words)), batch[name], page)
            for part, parts, step, words, name, page in sorted(kept)
        ]


def _laid_out(faces: list[Face], job: Job) -> Layout:
    drawn = [face_data(face, job.data["deck"]["size"], job) for face in faces]
    return Layout(fill("cards/designs.html", job, faces=drawn, portion=portion), job)


def _which_fit(layout: Layout, job: Job) -> list[bool]:
    """For each face. What overflows may be dropped, or may spill on to a second page."""
    tops = {(mark.page, mark.label): mark.top for mark in layout.marks}
    deck = job.data["deck"]
    # The floor of a face whose foot a user has hidden.
    lowest = (deck["size"]["height"] + deck["bleed"] - _BORDER) * PIXELS_IN_A_MILLIMETRE
    return [
        tops.get((mark.page, "end"), inf) <= tops.get((mark.page, "floor"), lowest) + _SLACK
        for mark in layout.marks
        if mark.label == LAYER
    ]


def _divided(face: Face, job: Job) -> list[Face]:
    if face.parts > 1 or face.side == "deck":
        raise _too_small(face)
    size = job.data["deck"]["size"]
    most_words = int(size["width"] * size["height"] / _LEAST_WORD_AREA)
    parts: list[Face] = []
    start = 0

    def part(end: int | None) -> Face:
        return replace(face, part=len(parts) + 1, parts=999, words=(start, end))

    def overflows(end: int | None) -> bool:
        return not _which_fit(_laid_out([part(end)], job), job)[0]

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
