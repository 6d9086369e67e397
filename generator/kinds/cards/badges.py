"""Takes a card's values to the corners that its layout gives them. Lengths are in millimetres."""

import re
from typing import NamedTuple

from generator.kinds.cards.layout_choice import PARTS, labelled_texts
from generator.kinds.cards.wording import type_name
from generator.kinds.measuring import text_width
from generator.language import number, say
from generator.names import ICON_NAME, name_key
from generator.plain_data import Data

GAP = 0.7
ICON = re.compile(rf"\{{{ICON_NAME}\}}")
_LARGEST_FIGURE = 1.65  # points, for each millimetre of a badge's height


class Badge(NamedTuple):
    corner: Data  # with its `label`, `icon` and `colour`
    text: str
    is_top: bool
    side: str  # left or right
    offset: float  # from that side
    depth: float  # below the first of its stack
    width: float
    size: float  # points


class Corners(NamedTuple):
    """The room for badges. Several stand in a row, or in a top corner may go down the edge."""

    height: float  # of a badge
    start: float  # from the side
    top: float  # the width for each top corner
    bottom: float
    depth: float = 0  # how far down they may go


def take_badges(card: Data, room: Corners, least: float) -> tuple[list[Badge], Data]:
    """Gives the badges, and the card without their values. One with no room stays in the text."""
    texts, layout = labelled_texts(card), card["layout"]
    badges, taken, used = [], {*layout["hide"]}, dict[str, float]()
    for corner in layout["corners"]:
        label, text = texts.get(corner["value"], ("", ""))
        edge, _, side = corner["place"].partition("-")
        is_stacked, before = edge == "top" and room.depth > 0, used.get(corner["place"], 0)
        offset, depth = (0, before) if is_stacked else (before, 0)
        letters = ICON.sub("M.", text) + "M." * bool(corner["icon"])
        ems = text_width(letters, 1) * 0.95 + text_width(corner["label"], 0.55)
        across = (room.top if edge == "top" else room.bottom) - offset
        size = min(room.height * _LARGEST_FIGURE, (across - room.height / 4) / max(ems, 0.01))
        has_room = size >= least and (not offset or across >= room.height) and depth <= room.depth
        if text and (has_room or (len(letters) == 1 and not before)):
            size = round(max(size, least), 1)
            width = round(max(ems * size + room.height / 4, room.height), 2)
            start = round(room.start + offset, 2)
            badges.append(Badge(corner, text, edge == "top", side, start, depth, width, size))
            used[corner["place"]] = round(before + (room.height if is_stacked else width) + GAP, 2)
            taken |= {corner["value"], name_key(label)}
    return badges, _without(card, taken)


def reach(badges: list[Badge], side: str = "") -> float:
    """How far these badges reach in from one side, or from either."""
    return max([0, *(it.offset + it.width for it in badges if side in ("", it.side))])


def _without(card: Data, keys: set[str]) -> Data:
    """Gives the card less these of its values, with `notes` for the line that names its type."""
    values = [it for it in card["values"] if name_key(it["label"]) not in keys]
    # A value may have the name of one of the card's own keys, and then it is the one meant.
    own = keys - {name_key(it["label"]) for it in card["values"]}
    if card["points"] is not None and "points" not in own:  # it has no other place
        values.insert(0, {"label": say("Points"), "text": number(card["points"])})
    stats = [it for it in card["stats"] if keys.isdisjoint((it["key"], name_key(it["label"])))]
    hp = None if "hp" in own else card["hp"]
    if card["layout"]["shape"] != "card" or card["layout"]["boxes"]:  # it has no room for a bar
        values += [*stats, *[{"label": say("HP"), "text": str(hp)}] * bool(hp)]
        stats, hp = [], None
    blanks = {key: type(card[key])() for key in own & {*PARTS, "symbol"} if card[key]}
    notes = [text for key, text in _notes(card).items() if text and key not in own]
    return card | blanks | {"values": values, "stats": stats, "hp": hp, "notes": notes}


def _notes(card: Data) -> dict[str, str]:
    size = card["size"]
    return {
        "type": type_name(card["type"]),
        "role": card["role"],
        "faction": card["faction"],
        "models": say("{count} models", count=card["models"]) if card["models"] > 1 else "",
        "size": say("{width}×{depth} spaces", **size) if size else "",
    }
