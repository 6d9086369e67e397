"""Shares a deck's faces among jobs, so that an edit changes as few of them as it can."""

from zlib import crc32

from generator.render.cards.faces import Data, Face
from generator.render.cards.pack import first_faces
from generator.render.job import Job
from generator.render.pieces import FEWEST_FACES

MOST_FACES = 48  # all are laid out again when one is edited
_ODDS_OF_ENDING = 12


def batches(deck: Data, job: Job) -> list[Job]:
    """A name decides where a batch ends, so a card that is added moves no distant cut."""
    groups: list[list[Face]] = [[]]
    for face in first_faces(deck, job):
        count, name = len(groups[-1]), face.card.get("name", "")
        if count >= MOST_FACES or (
            count >= FEWEST_FACES and crc32(name.encode()) % _ODDS_OF_ENDING == 0
        ):
            groups.append([])
        groups[-1].append(face)
    shared = {key: value for key, value in job.data.items() if key != "cards"}
    shared["deck"] = {key: deck[key] for key in ("size", "bleed", "game")}
    return [job.narrowed(shared | {"faces": list(map(vars, faces))}) for faces in groups]
