"""Lays a part that many boxes share out once, such as a day's number or a stat, and copies it.

A template offers a box with `data-parts="SORT ROOM"`. That promises two things: in boxes of one
sort, where a part stands depends only on how many come before it; and even when empty, the box is
ROOM millimetres tall. A box whose parts have all been met before is then left empty.

The first of each part, its original, is made slightly translucent. It is then a drawing of its own
in the PDF, which can be shown in every place that has the part.
"""

import re
from contextlib import ExitStack
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.render.html import Html
from generator.render.job import Job
from generator.render.marks import PIXELS_IN_A_MILLIMETRE, Mark, mark_rule
from generator.render.optimise import Shortcut

if TYPE_CHECKING:
    from pikepdf import Pdf

_OPACITY = "0.997"  # tells the originals from every other drawing in the PDF
_PART = re.compile(r"<img [^<>]*>|<p\b.*?</p>|<div\b.*?</div>|[^<\s][^<]*", re.DOTALL)
_BOX = re.compile(
    rf'(<\w+ class=")([^<>]*?) data-parts="(\S+) ([\d.]+)"([^<>]*>)((?:\s*(?:{_PART.pattern}))*+)',
    re.DOTALL,
)
_STYLES = (
    f"<style>[original] {{ opacity: {_OPACITY} }} [copied] {{ visibility: hidden }}\n"
    f"part-end {{ display: block }} {mark_rule('.parted', 'box')}{mark_rule('part-end', 'box-end')}"
    "</style>"
)
_WORTHWHILE = 12  # boxes left empty
_SLACK = 0.1  # CSS pixels


class _Copy(NamedTuple):
    """`original` counts from 0, and the copy stands `right` and `down` of it, in CSS pixels."""

    page: int
    original: int
    right: float
    down: float


class _Box(NamedTuple):
    room: float
    is_empty: bool
    originals: list[int]  # of its parts


class RepeatedParts(Shortcut):
    FINISHES_THE_PDF = True

    def __init__(self, html: Html, job: Job) -> None:
        super().__init__(html, job)
        self._boxes: list[_Box] = []
        self._originals: dict[tuple[str, int, str], int] = {}
        self._homes: list[int] = []  # the box that each original is in
        self._copies: list[_Copy] = []  # every part, in reading order

    def apply(self, text: str) -> str | None:
        # A user's styles or fonts could break the promises that our templates make about parts.
        is_restyled = self.job.has_own_styles or self.html.faces or self.html.families
        if is_restyled or "data-parts" not in text:
            return None
        text = _BOX.sub(self._box_html, text).replace("</head>", f"{_STYLES}</head>", 1)
        return text if sum(box.is_empty for box in self._boxes) >= _WORTHWHILE else None

    def _box_html(self, found: re.Match[str]) -> str:
        opening, attributes, sort, room, closing, content = found.groups()
        parts = [(sort, place, part) for place, part in enumerate(_PART.findall(content))]
        is_empty = all(part in self._originals for part in parts)
        written = "" if is_empty else "".join(map(self._part_html, parts)) + "<part-end></part-end>"
        originals = [self._originals[part] for part in parts]
        self._boxes.append(_Box(float(room) * PIXELS_IN_A_MILLIMETRE, is_empty, originals))
        return f"{opening}parted {attributes}{closing}{written}"

    def _part_html(self, part: tuple[str, int, str]) -> str:
        html, role = part[2], "copied" if part in self._originals else "original"
        if role == "original":
            self._originals[part] = len(self._homes)
            self._homes.append(len(self._boxes))
        if html.startswith("<"):
            return re.sub(r"<\w+", rf"\g<0> {role}", html, count=1)
        return f"<part-text {role}>{html}</part-text>"

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        """Works out where each copy goes. Fails if a box was lost, split or too small."""
        corners = [mark for mark in marks if mark.label == "box"]
        ends = [mark for mark in marks if mark.label == "box-end"]
        full = [number for number, box in enumerate(self._boxes) if not box.is_empty]
        if len(corners) != len(self._boxes):
            return False
        if [corners[number].page for number in full] != [end.page for end in ends]:
            return False
        heights = {n: end.top - corners[n].top for n, end in zip(full, ends, strict=True)}
        for box, corner in zip(self._boxes, corners, strict=True):
            for original in box.originals:
                home = self._homes[original]
                if box.is_empty and heights[home] > box.room + _SLACK:
                    return False
                right, down = corner.left - corners[home].left, corner.top - corners[home].top
                self._copies.append(_Copy(corner.page, original, right, down))
        return True

    def finish(self, pdf: "Pdf", sources: ExitStack) -> bool:
        """Fails unless each original is one drawing, on a page that is measured as we expect."""
        from pikepdf import Name

        from generator.render.optimise.drawings import in_pixels, is_in_pixels, translucent_drawings
        from generator.render.pdf_files import name_drawing

        pages, originals = list(pdf.pages), []
        # An original is translucent, so it too is shown only through a copy.
        nothing = pdf.make_stream(b"", Subtype=Name.Form, BBox=[0, 0, 1, 1])
        for page in pages:
            for name, drawing in translucent_drawings(page, _OPACITY).items():
                originals.append(drawing)
                name_drawing(page, name, nothing)
        if len(originals) != len(self._homes):
            return False
        for number, on_page in groupby(self._copies, key=lambda copy: copy.page):
            page = pages[number]
            content = page.Contents.read_bytes()
            if not is_in_pixels(content):
                return False
            lines = [b"q", content, b"Q", in_pixels(page)]
            for _, original, right, down in on_page:
                name_drawing(page, f"/Part{original}", originals[original])
                lines.append(b"q 1 0 0 1 %.4f %.4f cm /Part%d Do Q" % (right, down, original))
            page.Contents.write(b"\n".join(lines))
        return True
