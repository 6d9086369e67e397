"""The cards that a deck comes to, once its text has run on where it must."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.names import quoted
from generator.render.cards.faces import Data, Face, likely_step, look_of
from generator.render.job import Job


class Card(NamedTuple):
    """`front` and `back` are positions in the pack's faces."""

    name: str
    front: int
    back: int | None
    copies: int


class Pack(NamedTuple):
    faces: list[Face]
    cards: list[Card]
    back: int | None  # the deck's own

    def dealt(self) -> list[Card]:
        """Every copy of every card."""
        return [card for card in self.cards for _ in range(card.copies)]


def first_faces(deck: Data, job: Job) -> list[Face]:
    """Each design's front, followed by its own back if it has one; last, the deck's back."""
    look = look_of(job)
    faces = []
    for card in deck["cards"]:
        design = {key: value for key, value in card.items() if key != "count"}
        faces.append(Face(design, "front", likely_step(card, deck["size"], look)))
        if deck["back"] and card["back"]:
            faces.append(Face(design, "back"))
    if back := deck["back"]:
        text = back["text"] or job.data["title"]
        faces.append(Face({"back": back | {"text": text}, "colour": back["colour"]}, "deck"))
    return faces


def packed(deck: Data, divided: Sequence[Sequence[Face]], job: Job) -> Pack:
    """`divided` holds the parts of each of the first faces."""
    faces = [face for parts in divided for face in parts]
    shared = len(faces) - 1 if deck["back"] else None
    designs = iter(deck["cards"])
    cards: list[Card] = []
    for number, face in enumerate(faces):
        if face.side == "deck":
            continue
        if face.part == 1 and face.side == "front":
            design, first = next(designs), len(cards)
        name = design["name"]
        if face.part == 1 and face.side == "back":
            cards[first] = cards[first]._replace(back=number)
        else:
            label = name if face.part == 1 else f"{name} ({len(cards) - first + 1})"
            cards.append(Card(label, number, shared, design["count"]))
        if face.part == 2:
            job.warn(
                f"the {'back' if face.side == 'back' else 'text'} of {quoted(name)} does not fit "
                f"one card, so it runs on over {face.parts}; shorten it, or choose a larger size",
                about=name,
            )
    return Pack(faces, cards, shared)
