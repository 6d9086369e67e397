"""Measures the face of a card, token or standee that has a layout, for `cards/custom.html`.

Lengths are in millimetres, and type sizes in points. A face shrinks by steps until its text fits:
the text first, so that the art is the same size through a deck, and only then the art.
"""

import re
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from generator.kinds.cards.badges import GAP, ICON, Badge, Corners, reach, take_badges
from generator.kinds.cards.layout import has_stat_bar
from generator.kinds.cards.shapes import has_outline, outline
from generator.language import say
from generator.plain_data import Data
from generator.render.fonts import width_in
from generator.render.themes import MM_PER_POINT, Theme, points

# The size of the text, from 0 for the least to 1 for the most, and how much of the art is left.
# There are as many steps as in `faces.py`.
_STEPS = [(share / 5, 1) for share in range(5, -1, -1)] + [(0, share / 5) for share in (4, 3, 2, 1)]
# The art's share of the height; beside the text, of the width. Over full art, it is kept clear.
_ART_SHARES = {"window": 0.42, "beside": 0.38, "full": 0.33, "none": 0}
_BORDER = 2.8  # the card's and its panel's
_SAFE_MARGIN = 3.3
_BADGE, _LEAST_BADGE = 9, 4.6
_LEAST_SYMBOL = 2.8
_LARGEST_NAME, _LEAST_ONE_LINE_NAME = 13, 8.5
_LETTER, _LINE, _NAME_LINE = 0.39, 1.15, 1.05  # of the type size
_LEEWAY = 1.4  # for margins; a guess that is too hopeful costs a second layout
_SHORT_TEXT = 110  # letters; it stands in the middle of its panel's height
_RIM = 0.05  # of a token's width

Box = tuple[float, float, float, float]  # left, top, width and height


class CustomFace(NamedTuple):
    card: Data  # without what is hidden or has gone to a corner
    width: float  # as it is read, which for a landscape card is not as it lies on the sheet
    height: float
    badges: list[Badge]
    badge_height: float
    art: str  # where it is, which is `none` if there is none
    art_box: tuple[float, float]  # its width and height
    name_size: float
    text_size: float
    text_padding: float  # above a short text, to centre it
    fits: bool  # by a guess
    scale: float = 0.62
    notes: Sequence[str] = ()
    art_length: float = 0  # its height; beside the text, its width; on a token, its symbol's
    head_height: float = 0
    name_padding: tuple[float, float, float] = (0, 0, 0)  # top, right and left
    text_margins: tuple[float, float] = (0, 0)  # left and right, for art or badges
    is_between_badges: bool = False  # so the text needs no strip for them under it
    boxes: Mapping[str, Box] = {}  # where a layout places the name, art and text itself
    # Of a token or standee: the room for its words from the top, sides and bottom, and its rim.
    insets: tuple[float, float, float] = (0, 0, 0)
    rim: str = ""  # an SVG path


def is_turned(card: Data, size: Data) -> bool:
    """Whether the card is read on its side."""
    layout = card.get("layout")
    return bool(layout and layout["landscape"] and size["width"] < size["height"])


def custom_face(card: Data, size: Data, step: int, is_first: bool, look: Theme) -> CustomFace:
    width, height = size["width"], size["height"]
    if is_turned(card, size):
        width, height = height, width
    least = points(look["tiny"])
    if card["layout"]["shape"] != "card":
        return _token(card, width, height, step, least)
    scale = max(min(min(width, height) / 63, max(width, height) / 88), 0.62)
    room = Corners(_BADGE * min(scale, 1.3), GAP, width * 0.3, width * 0.42, height * 0.48)
    badges, card = take_badges(card, room, least)
    art = card["layout"]["art"] if is_first and (card["picture"] or card["symbol"]) else "none"
    most = max((points(look["small"]) + (2 if art == "none" else 1)) * min(scale, 1.3), least + 1)
    face = CustomFace(
        card,
        width,
        height,
        badges if is_first else [],
        round(room.height, 2),
        art,
        art_box=(width, height),
        name_size=_LARGEST_NAME * scale,
        text_size=round(least + (most - least) * _STEPS[step][0], 1),
        text_padding=0,
        fits=True,
        scale=round(scale, 3),
        notes=[say("Secret")] * bool(card.get("secret")) + card["notes"] * is_first,
    )
    face, room_for_text = (
        _in_boxes(face, least) if card["layout"]["boxes"] else _flowing(face, step, least)
    )
    spare = (
        room_for_text[1]
        - _LEEWAY
        - 4 * bool(face.notes)
        - _text_height(card, room_for_text[0], face.text_size)
    )
    is_padded = is_first and not step and _is_short(card) and (art != "full" or bool(face.boxes))
    padding = round(max(spare / 2 - 0.8, 0), 1) if is_padded else 0
    return face._replace(fits=spare >= 0, text_padding=padding)


def _flowing(face: CustomFace, step: int, least: float) -> tuple[CustomFace, tuple[float, float]]:
    """Places the name, art and text one after another. Gives the width and height for the text."""
    card, art, side = face.card, face.art, face.badge_height
    width, height = face.width - 2 * _BORDER, face.height - 2 * _BORDER
    stated = card["layout"]["art_size"]
    share = (stated / 100 if stated and art != "none" else _ART_SHARES[art]) * _STEPS[step][1]
    length = share * (face.width if art == "beside" else face.height)
    top, bottom = ([it for it in face.badges if it.is_top == is_top] for is_top in (True, False))
    first = [badge for badge in top if not badge.depth]
    left, right = _evened(card["name"], reach(first, "left") + 1, reach(first, "right") + 1, width)
    name_size, lines = _fitted(card["name"], width - left - right, face.name_size, least)
    name_height = lines * name_size * MM_PER_POINT * _NAME_LINE
    head = max(side + 2 * GAP, name_height + 1) if card["name"] or top else 0
    if art == "full":  # the text's panel keeps below the badges
        length = max([length, *(2 * GAP + it.depth + side - head for it in top)])
    above = head + length * (art != "beside")
    beside = [badge for badge in top if GAP + badge.depth + side > above]
    margins = (max(reach(beside, "left"), length * (art == "beside")), reach(beside, "right"))
    is_between = art == "full" and _is_short(card) and 0 < reach(bottom) < width / 4
    is_between &= bool(_paragraphs(card))
    margins = (reach(bottom), reach(bottom)) if is_between else margins
    bars = ceil(len(card["stats"]) / 6) if has_stat_bar(card) else 0
    foot = (side + 1 if bottom and not is_between else 1) + bars * (4.5 + 7.4 * face.scale)
    boxes = {"beside": (length, height - head), "window": (width, length)}
    face = face._replace(
        art_box=boxes.get(art, face.art_box),
        art_length=round(length, 2),
        name_size=name_size,
        head_height=round(head, 2),
        name_padding=(round((head - name_height) / 2, 2), round(right, 2), round(left, 2)),
        text_margins=(round(margins[0], 2), round(margins[1], 2)),
        is_between_badges=is_between,
    )
    return face, (width - 3.4 - sum(margins), height - above - foot - 1.4)


def _in_boxes(face: CustomFace, least: float) -> tuple[CustomFace, tuple[float, float]]:
    """Places the parts where the layout says, with the words inside a shop's safe margin."""
    width, height, boxes = face.width, face.height, dict[str, Box]()
    for part, (left, top, across, down) in face.card["layout"]["boxes"].items():
        margin = 0 if part == "art" else _SAFE_MARGIN
        x, y = max(left * width / 100, margin), max(top * height / 100, margin)
        right = min((left + across) * width / 100, width - margin)
        bottom = min((top + down) * height / 100, height - margin)
        boxes[part] = (
            round(x, 2),
            round(y, 2),
            round(max(right - x, 3), 2),
            round(max(bottom - y, 3), 2),
        )
    _, _, across, down = boxes["name"]
    size = min(face.name_size, down / MM_PER_POINT / _NAME_LINE)
    size, lines = _fitted(face.card["name"], across - 2, size, least)
    spare = down - lines * size * MM_PER_POINT * _NAME_LINE
    art = face.art if face.art in ("none", "full") else "window" if "art" in boxes else "none"
    face = face._replace(
        art=art,
        art_box=boxes["art"][2:] if art == "window" else face.art_box,
        boxes=boxes,
        name_size=size,
        name_padding=(round(max(spare / 2, 0), 2), 1, 1),
    )
    return face, (boxes["text"][2] - 3.4, boxes["text"][3] - 1.4)


def _token(card: Data, width: float, height: float, step: int, least: float) -> CustomFace:
    shape = card["layout"]["shape"]
    side = max(min(width * 0.29, _BADGE), _LEAST_BADGE)
    if has_outline(shape):
        point = (height - width) / 2  # of a hexagon
        edge, free, beside = width * 0.12, point + width * 0.18, width * 0.16
    else:
        point, edge = 0, _SAFE_MARGIN - GAP if shape == "standee" else width * _RIM
        free = beside = edge + GAP
    badges, card = take_badges(card, Corners(side, edge, width / 2 - edge, width / 2 - edge), least)
    above, below = (
        point + edge + side if any(it.is_top == is_top for it in badges) else free
        for is_top in (True, False)
    )
    art = "full" if card["picture"] and card["layout"]["art"] != "none" else "none"
    across, down = width - 2 * beside - 0.8, height - above - below
    full = 1 - step / (len(_STEPS) - 1)
    has_more = art == "full" or card["symbol"] or card["text"] or card["values"]
    most = max(width * (0.34 if has_more else 1.3), least)
    name_size, lines = _fitted(card["name"], across, least + (most - least) * full, least)
    text_size = round(least + (max(min(width * 0.3, 10), least) - least) * full, 1)
    spare = (
        down - lines * name_size * MM_PER_POINT * _NAME_LINE - _text_height(card, across, text_size)
    )
    has_symbol = card["symbol"] and art == "none"
    symbol = max(min(spare - 0.6, across) * (0.5 + full / 2), _LEAST_SYMBOL) if has_symbol else 0
    spare -= symbol
    rim = outline(shape, {"width": width, "height": height}, -width * _RIM)
    return CustomFace(
        card,
        width,
        height,
        badges,
        round(side, 2),
        art,
        art_box=(width, height),
        name_size=name_size,
        text_size=text_size,
        text_padding=round(max(spare / 2 - 0.2, 0), 2) if full or spare > 3 else 0,
        fits=spare >= 0,
        art_length=round(symbol, 2),
        insets=(round(above, 2), round(beside, 2), round(below, 2)),
        rim="M" + "L".join(f"{x:g} {y:g}" for x, y in rim) + "z",
    )


def _name_width(name: str, size: float) -> float:
    letters = ICON.sub("M", name)
    return sum(width_in("Cinzel", 700, letter) for letter in letters) * size * MM_PER_POINT * 1.04


def _evened(name: str, left: float, right: float, width: float) -> tuple[float, float]:
    """Centres a name on the card if it has room there, and otherwise between the badges."""
    widest = max(left, right)
    return (widest, widest) if _name_width(name, 11) <= width - 2 * widest else (left, right)


def _fitted(name: str, room: float, most: float, least: float) -> tuple[float, int]:
    """Gives a name's size and lines: one line while that is legible, and no word broken."""
    if not name:
        return least, 0
    size = min(room / _name_width(name, 1), most)
    if size < min(_LEAST_ONE_LINE_NAME, most) or (size < most * 0.5 and " " in name):
        longest = max(_name_width(word, 1) for word in name.split())
        size = min(room / longest, size * 1.7, most, max(size * 1.5, 9))
    size, lines, used = max(round(size - 0.05, 1), least), 1, 0.0
    for word in name.split():
        length = _name_width(word, size)
        lines += (used + length > room and used > 0) + int(length // (room + 0.01))
        used = (length % room if used + length > room else used + length) + _name_width(" ", size)
    return size, lines


def _paragraphs(card: Data) -> list[str]:
    rules = (f"{it['name']}. {it['text']}" for it in card["abilities"] + card["gear_abilities"])
    values = (f"{it['label']} {it['text']}" for it in card["values"])
    texts = (ICON.sub("mm", text) for text in (*rules, *values, card["text"], card["flavour"]))
    return [line for text in texts for line in re.split(r"\n|<br>", text) if line]


def _text_height(card: Data, width: float, size: float) -> float:
    em = size * MM_PER_POINT
    lines = sum(ceil(len(each) * em * _LETTER / max(width, 1)) + 0.2 for each in _paragraphs(card))
    rows = sum(len(profile["rows"]) + 1.3 for profile in card["profiles"])
    lists = sum(bool(card[key]) for key in ("gear", "keywords", "upgrades", "tracks"))
    return (lines + rows + 1.5 * lists) * em * _LINE


def _is_short(card: Data) -> bool:
    has_rows = any(card[key] for key in ("values", "profiles", "gear", "keywords", "tracks"))
    has_list = re.search(r"(?m)^(?:[-*+]|\d+\.) |\|", card["text"])
    return not (has_rows or has_list) and sum(map(len, _paragraphs(card))) < _SHORT_TEXT
