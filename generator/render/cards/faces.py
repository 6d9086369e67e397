"""One side of one card, and how large its parts are set."""

from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

from generator.render.cards.backs import fills
from generator.render.job import Job
from generator.render.themes import Theme, load_theme, points, restyled

Data = dict[str, Any]

_MM_IN_A_POINT = 25.4 / 72
# The emblem's share of the card's height, and how far the text is from the least size to the most.
_STEPS = [
    (0.52, 1),
    (0.45, 1),
    (0.37, 0.8),
    (0.3, 0.6),
    (0.24, 0.5),
    (0.18, 0.4),
    (0.18, 0.2),
    (0, 0.4),
    (0, 0.2),
    (0, 0),
]
LAST_STEP = len(_STEPS) - 1
_LETTER_WIDTH = 0.385  # of the type size, on average


@dataclass(frozen=True)
class Face:
    """`words` is the range of the text that it shows, when the text takes several cards."""

    card: Data
    side: str  # front, back (the card's own) or deck (the back that all the others share)
    step: int = 0
    part: int = 1
    parts: int = 1
    words: tuple[int, int | None] = (0, None)


class Setting(NamedTuple):
    scale: float  # of the card, against a poker card
    art: float  # the emblem's height in millimetres; with 0 it stands beside the name
    text: float  # points


def _setting(step: int, size: Data, look: Theme) -> Setting:
    scale = min(size["width"] / 63, size["height"] / 88)
    least = points(look["tiny"])
    most = max((points(look["small"]) + 1) * min(scale, 1.3), least + 1)
    share, largeness = _STEPS[step]
    return Setting(
        round(max(scale, 0.62), 3),
        round(share * size["height"], 1),
        round(least + (most - least) * largeness, 1),
    )


def likely_step(card: Data, size: Data, look: Theme) -> int:
    """Judged by counting letters, so that most cards need to be laid out only once."""
    paragraphs = [ability["name"] + ability["text"] + ". " for ability in card["abilities"]]
    paragraphs += [value["label"] + value["text"] for value in card["values"]]
    paragraphs += [*card["text"].split("\n"), card["flavour"]]
    boxes = [track["boxes"] for track in card["tracks"]] + [card["carries"] or 0]
    tick_rows = sum(ceil(count / 10) for count in boxes) + (card["type"] == "vehicle")
    stat_rows = ceil((len(card["stats"]) + bool(card["hp"])) / 6)  # at the least
    foot_lines = (card["cost"]["formula"] is not None) + bool(
        card["faction"] or card["size"] or card["type"] not in ("", "standard")
    )
    for step in range(LAST_STEP):
        scale, art, text = _setting(step, size, look)
        em = text * _MM_IN_A_POINT
        letters = (size["width"] - 10) / (em * _LETTER_WIDTH)
        lines = sum(ceil(len(each) / letters) + 0.3 for each in paragraphs if each)
        frame = 7.5 + 8.5 * scale + (4.5 + 7.4 * scale) * stat_rows + 2.9 * foot_lines
        if frame + art + 4.8 * tick_rows + lines * em * 1.15 <= size["height"]:
            return step
    return LAST_STEP


def face_data(face: Face, size: Data, job: Job) -> Data:
    """What the template of a card gets."""
    look = look_of(job)
    picture = face.card["back"]["picture"] if face.side != "front" else None
    if face.card["colour"] and look["band"] == look["accent"]:  # the ink saver stays black
        style = {"accent": face.card["colour"], "display_font": None, "text_font": None}
        look = restyled(look, style)
    is_light = look["on-accent"] == look["ink"]
    return {
        **vars(face),
        **_setting(face.step, size, look)._asdict(),
        "is_first": face.side == "front" and face.part == 1,
        "is_filled": picture and fills(job.pictures[picture], size["width"], size["height"]),
        "band": look["band"],
        "on_band": look["on-accent"],
        "accent": look["ink"] if is_light else look["accent"],
        "edge": look["accent"] if look["band"] == look["tint"] else look["band"],
        "shade": look["shade"],
        "tint": look["tint"],
    }


def look_of(job: Job) -> Theme:
    return restyled(load_theme(job.data["theme"]), job.data["style"])
