"""Cuts very long HTML into stretches, each a document of its own that starts on a new page.

It needs to know nothing of the template. A cut falls between two blocks, as far out as it can. The
elements that it falls inside are closed in one stretch, and opened again in the next.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser
from itertools import accumulate, count, pairwise
from typing import NamedTuple

PLACE = "data-place"
# About how many bytes it takes to lay HTML out. The least is some 35 pages of a book.
_FOR_A_CHARACTER, _FOR_A_TAG, _FOR_A_MARKER = 200, 8_000, 12_000
_LEAST_MEMORY, _USUAL_MOST = 80_000_000, 240_000_000
_LARGEST_SHARE = 0.7
_HOLDERS = {
    *("body", "main", "article", "section", "div", "aside", "blockquote"),
    *("ul", "ol", "li", "dl", "table", "tbody", "tr", "td"),
}
# Under any other parent, these follow an end tag that was left out, as HTML allows.
_PARENTS = {"tbody": ("table",), "tr": ("table", "tbody"), "td": ("tr",), "li": ("ul", "ol")}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "dt", "caption"}
_BLOCKS = _HOLDERS - {"td"} | _HEADINGS | {"p", "figure"}
_ON_EVERY_PAGE = {"colgroup", "thead", "tfoot"}  # of their table
_TALLEST_CELL = 100  # rows
_MOST_STAND_INS = 1_000  # in a row
_PERIOD = 60  # dropping so many keeps `:nth-child` true of every second element, up to every sixth
_NEVER_CLOSED = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
# An element that is cut has its top and its `::before` only at its real start, and so for its end.
_CSS = """<style>
[data-goes-on] { border-top: 0 !important; margin-top: 0 !important; padding-top: 0 !important }
[data-goes-on] { bookmark-level: none !important; counter-increment: none !important }
[data-goes-on] { string-set: none !important }
[data-goes-on]::before, [data-goes-on]::marker { content: none !important }
[data-is-cut] { border-bottom: 0 !important; padding-bottom: 0 !important }
[data-is-cut]::after { content: "" !important; opacity: 0; position: absolute !important }
</style>"""


@dataclass(eq=False)
class _Element:
    name: str
    attributes: dict[str, str | None]
    start: int
    is_holder: bool  # whether a cut may fall inside it
    children: list["_Element"] = field(default_factory=list)  # kept only in a holder
    repeated: str = ""  # its HTML, if it is on every page

    def opened_again(self, is_cut: bool) -> str:
        kept = ((key, it) for key, it in self.attributes.items() if key != "id")
        written = "".join(f' {key}="{escape(it or "")}"' for key, it in kept)
        return f"<{self.name} data-goes-on{' data-is-cut' * is_cut}{written}>"

    def stand_in(self) -> str:
        """It keeps selectors such as `:nth-child` and `h2 + p` true of its neighbours."""
        if self.repeated:
            return self.repeated
        classes = escape(self.attributes.get("class") or "")
        end = "" if self.name in _NEVER_CLOSED else f"</{self.name}>"
        return f'<{self.name} class="{classes}" style="display: none !important">{end}'


def _stand_ins(elements: list[_Element]) -> str:
    dropped, middle = max(len(elements) - _MOST_STAND_INS, 0), _MOST_STAND_INS // 2
    kept = elements[:middle] + elements[middle + dropped - dropped % _PERIOD :]
    return "".join(it.stand_in() for it in kept)


class _Cut(NamedTuple):
    """The place just before `block`."""

    block: _Element
    holders: tuple[_Element, ...]  # the elements round it, from the body inwards

    @property
    def starts_page(self) -> bool:
        return "new-page" in (self.block.attributes.get("class") or "").split()

    @property
    def rank(self) -> tuple[bool, int]:
        return not self.starts_page, len(self.holders)

    @property
    def is_beside_a_cell(self) -> bool:
        return any(it.name == "tr" and len(it.children) > 1 for it in self.holders)

    def opening(self, cut_again: tuple[_Element, ...]) -> str:
        return "".join(
            holder.opened_again(holder in cut_again)
            + _stand_ins([it for it in holder.children if it.start < inner.start])
            for holder, inner in pairwise((*self.holders, self.block))
        )

    def closing(self) -> str:
        ends = (
            _stand_ins([it for it in holder.children if it.start >= self.block.start])
            + f"</{holder.name}>"
            for holder in reversed(self.holders)
        )
        return "".join(ends)


class _CutFinder(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.cuts: list[_Cut] = []
        self._open: list[_Element] = []
        self._text, self._lines = text, [0, *(found.end() for found in re.finditer("\n", text))]
        self.feed(text)

    def _place(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._open and tag != "body":
            return
        element = _Element(tag, dict(attrs), self._place(), is_holder=not self._open)
        if self._open and (parent := self._open[-1]).is_holder:
            if parent.name in _PARENTS.get(tag, (parent.name,)):
                element.is_holder = tag in _HOLDERS
                if tag in _BLOCKS and _may_end_a_page(parent):
                    self.cuts.append(_Cut(element, tuple(self._open)))
            parent.children.append(element)
        if tag not in _NEVER_CLOSED:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        names = [it.name for it in reversed(self._open)]
        if tag in names:
            element = self._open[at := -1 - names.index(tag)]
            if tag in _ON_EVERY_PAGE:
                element.repeated = f"{self._text[element.start : self._place()]}</{tag}>"
            del self._open[at:]


def _may_end_a_page(parent: _Element) -> bool:
    """Whether its latest child may, and no cell of an earlier row reaches further down."""
    for back, child in enumerate(reversed(parent.children[-_TALLEST_CELL:]), start=1):
        spans = (it.attributes.get("rowspan") or "" for it in child.children if child.name == "tr")
        if any(it.isdecimal() and int(it) > back for it in spans):
            return False
    return any(it.name not in _HEADINGS | _ON_EVERY_PAGE for it in parent.children[-1:])


def stretches_of(text: str) -> "Stretches | None":
    """Gives none if the HTML is short enough to lay out whole, or cannot be cut."""
    if _memory(text, text.find("</head>"), len(text)) <= _USUAL_MOST:
        return None
    stretches = Stretches(text)
    # They take longer, which does not pay if one of them is nearly all.
    return stretches if stretches.largest_share() < _LARGEST_SHARE else None


class Stretches:
    """Gives each stretch's HTML in turn.

    The first time, a stretch that may end partway down a page has `PLACE` on each block that it
    could end before. Whoever lays it out may call `end_latest_before` with one that starts a page.
    """

    def __init__(self, text: str) -> None:
        self._head, end, _ = text.partition("</head>")
        self._text, self._body_start = text, len(self._head + end)
        self._cuts = [it for it in _CutFinder(text).cuts if not it.is_beside_a_cell]
        places = [self._body_start, *(it.block.start for it in self._cuts), len(text)]
        *self._before, self._total = accumulate(_memory(text, *it) for it in pairwise(places))
        self._ends: list[int | None] = []  # of the stretches so far, as places in `_cuts`

    def __iter__(self) -> Iterator[str]:
        first = None
        for number in count():
            if is_new := number == len(self._ends):
                self._ends.append(self._end_after(first))
            yield self._html(first, self._ends[number], is_new)
            if (first := self._ends[number]) is None:
                return

    def end_latest_before(self, place: int) -> None:
        self._ends[-1] = place

    def largest_share(self) -> float:
        edges, end = [0], None
        while (end := self._end_after(end)) is not None:
            edges.append(self._before[end])
        return max(b - a for a, b in pairwise([*edges, self._total])) / self._total

    def _end_after(self, first: int | None) -> int | None:
        done = 0 if first is None else self._before[first]
        nearest = bisect_left(self._before, done + _LEAST_MEMORY)
        if self._total - done <= _USUAL_MOST or nearest == len(self._cuts):
            return None
        near = range(nearest, max(bisect_left(self._before, done + _USUAL_MOST), nearest + 1))
        return min(near, key=lambda at: self._cuts[at].rank)

    def _html(self, first: int | None, last: int | None, with_places: bool) -> str:
        start = self._body_start if first is None else self._cuts[first].block.start
        end, closing, marks = len(self._text), "", []
        holders: tuple[_Element, ...] = ()
        if last is not None:
            cut = self._cuts[last]
            end, holders, closing = cut.block.start, cut.holders, cut.closing()
            marks = [(it, " data-is-cut") for it in holders if it.start >= start]
            if with_places and not cut.starts_page:
                earlier = range(0 if first is None else first + 1, last)
                marks += [(self._cuts[at].block, f' {PLACE}="{at}"') for at in earlier]
        opening = "" if first is None else self._cuts[first].opening(holders)
        parts = [self._head, _CSS, "</head>", opening]
        for element, attribute in sorted(marks, key=lambda mark: mark[0].start):
            after_name = element.start + len(f"<{element.name}")
            parts += self._text[start:after_name], attribute
            start = after_name
        return "".join([*parts, self._text[start:end], closing])


def _memory(text: str, start: int, end: int) -> int:
    tags, markers = text.count("<", start, end), text.count("<li", start, end)
    return (end - start) * _FOR_A_CHARACTER + tags * _FOR_A_TAG + markers * _FOR_A_MARKER
