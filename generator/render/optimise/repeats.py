"""The parts of like boxes, such as a day's number or a card's stat, are laid out once and copied.

A template offers a box with `data-parts="SORT ROOM"`. That promises two things: in boxes of one
sort, where a part stands depends only on how many come before it; and even when empty, the box is
ROOM millimetres tall. A box whose parts have all been met before is then left empty.
"""

import re
from typing import NamedTuple

from generator.render.marks import PIXELS_IN_A_MILLIMETRE, Mark, mark_rule

OPACITY = "0.997"  # tells the originals from every other drawing in the PDF

_PART = re.compile(r"<img [^<>]*>|<p\b.*?</p>|<div\b.*?</div>|[^<\s][^<]*", re.DOTALL)
_BOX = re.compile(
    rf'(<\w+ class=")([^<>]*?) data-parts="(\S+) ([\d.]+)"([^<>]*>)((?:\s*(?:{_PART.pattern}))*+)',
    re.DOTALL,
)
_STYLES = (
    f"<style>[original] {{ opacity: {OPACITY} }} [copied] {{ visibility: hidden }}\n"
    f"part-end {{ display: block }} {mark_rule('.parted', 'box')}{mark_rule('part-end', 'box-end')}"
    "</style>"
)
_WORTHWHILE = 12  # boxes left empty
_SLACK = 0.1  # CSS pixels


class Copy(NamedTuple):
    """`original` counts from 0, and the copy stands `right` and `down` of it, in CSS pixels."""

    page: int
    original: int
    right: float
    down: float


class _Box(NamedTuple):
    room: float
    is_empty: bool
    originals: list[int]  # of its parts


class Repeats:
    """`html` is what WeasyPrint is to lay out."""

    def __init__(self, html: str) -> None:
        self._boxes: list[_Box] = []
        self._originals: dict[tuple[str, int, str], int] = {}
        self._homes: list[int] = []  # the box that each original is in
        self.html = _BOX.sub(self._thinned, html).replace("</head>", f"{_STYLES}</head>", 1)

    @property
    def is_worthwhile(self) -> bool:
        return sum(box.is_empty for box in self._boxes) >= _WORTHWHILE

    def _thinned(self, found: re.Match[str]) -> str:
        opening, attributes, sort, room, closing, content = found.groups()
        parts = [(sort, place, part) for place, part in enumerate(_PART.findall(content))]
        is_empty = all(part in self._originals for part in parts)
        written = "" if is_empty else "".join(map(self._written, parts)) + "<part-end></part-end>"
        originals = [self._originals[part] for part in parts]
        self._boxes.append(_Box(float(room) * PIXELS_IN_A_MILLIMETRE, is_empty, originals))
        return f"{opening}parted {attributes}{closing}{written}"

    def _written(self, part: tuple[str, int, str]) -> str:
        html, role = part[2], "copied" if part in self._originals else "original"
        if role == "original":
            self._originals[part] = len(self._homes)
            self._homes.append(len(self._boxes))
        if html.startswith("<"):
            return re.sub(r"<\w+", rf"\g<0> {role}", html, count=1)
        return f"<part-text {role}>{html}</part-text>"

    def copies(self, marks: list[Mark]) -> list[Copy]:
        """Every part, in reading order; or none, if a box was lost, split or too small."""
        corners = [mark for mark in marks if mark.label == "box"]
        ends = [mark for mark in marks if mark.label == "box-end"]
        full = [number for number, box in enumerate(self._boxes) if not box.is_empty]
        if len(corners) != len(self._boxes):
            return []
        if [corners[number].page for number in full] != [end.page for end in ends]:
            return []
        heights = {n: end.top - corners[n].top for n, end in zip(full, ends, strict=True)}
        copies = []
        for box, corner in zip(self._boxes, corners, strict=True):
            for original in box.originals:
                home = self._homes[original]
                if box.is_empty and heights[home] > box.room + _SLACK:
                    return []
                right, down = corner.left - corners[home].left, corner.top - corners[home].top
                copies.append(Copy(corner.page, original, right, down))
        return copies
