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
from itertools import accumulate, pairwise
from typing import NamedTuple

# About how many bytes it takes to lay HTML out. The least is some 35 pages of a book.
_FOR_A_CHARACTER, _FOR_A_TAG = 200, 8_000
_LEAST_MEMORY, _USUAL_MOST = 80_000_000, 240_000_000
_LARGEST_SHARE = 0.7
_HOLDERS = {"body", "main", "article", "section", "div"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HOLDERS | _HEADINGS | {"p", "table", "ul", "ol", "dl", "figure", "blockquote", "aside"}
_NEVER_CLOSED = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
# An element that is cut has its top and its `::before` only at its real start, and so for its end.
_CSS = """<style>
[data-goes-on] { border-top: 0 !important; margin-top: 0 !important; padding-top: 0 !important }
[data-goes-on] { bookmark-level: none !important; counter-increment: none !important }
[data-goes-on] { string-set: none !important }
[data-goes-on]::before { content: none !important }
[data-is-cut] { border-bottom: 0 !important; padding-bottom: 0 !important }
[data-is-cut]::after { content: "" !important; opacity: 0; position: absolute !important }
</style>"""


@dataclass(eq=False)
class _Element:
    name: str
    attributes: dict[str, str | None]
    start: int
    children: list["_Element"] = field(default_factory=list)  # kept only in a holder

    def opened_again(self, is_cut: bool) -> str:
        kept = ((key, it) for key, it in self.attributes.items() if key != "id")
        written = "".join(f' {key}="{escape(it or "")}"' for key, it in kept)
        return f"<{self.name} data-goes-on{' data-is-cut' * is_cut}{written}>"

    def stand_in(self) -> str:
        """It keeps selectors such as `:nth-child` and `h2 + p` true of its neighbours."""
        classes = escape(self.attributes.get("class") or "")
        end = "" if self.name in _NEVER_CLOSED else f"</{self.name}>"
        return f'<{self.name} class="{classes}" style="display: none !important">{end}'


class _Cut(NamedTuple):
    """The place just before `block`."""

    block: _Element
    holders: tuple[_Element, ...]  # the elements round it, from the body inwards

    @property
    def rank(self) -> tuple[bool, int]:
        starts_page = "new-page" in (self.block.attributes.get("class") or "").split()
        return not starts_page, len(self.holders)

    def opening(self, cut_again: tuple[_Element, ...]) -> str:
        return "".join(
            holder.opened_again(holder in cut_again)
            + "".join(it.stand_in() for it in holder.children if it.start < inner.start)
            for holder, inner in pairwise((*self.holders, self.block))
        )

    def closing(self) -> str:
        ends = (
            "".join(it.stand_in() for it in holder.children if it.start >= self.block.start)
            + f"</{holder.name}>"
            for holder in reversed(self.holders)
        )
        return "".join(ends)


class _CutFinder(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.cuts: list[_Cut] = []
        self._open: list[_Element] = []
        self._lines = [0, *(found.end() for found in re.finditer("\n", text))]
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._open and tag != "body":
            return
        line, column = self.getpos()
        element = _Element(tag, dict(attrs), self._lines[line - 1] + column)
        if self._open and all(it.name in _HOLDERS for it in self._open):
            before = self._open[-1].children
            if tag in _BLOCKS and before and before[-1].name not in _HEADINGS:
                self.cuts.append(_Cut(element, tuple(self._open)))
            before.append(element)
        if tag not in _NEVER_CLOSED:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        names = [it.name for it in reversed(self._open)]
        if tag in names:
            del self._open[-1 - names.index(tag) :]


def stretches_of(text: str) -> list[str]:
    """Gives no stretches if the HTML is short enough to lay out whole, or cannot be cut."""
    head, end, _ = text.partition("</head>")
    if _memory(text, len(head), len(text)) <= _USUAL_MOST:
        return []
    cuts = [*_chosen(_CutFinder(text).cuts, text, len(head))]
    places = [len(head), *(it.block.start for it in cuts), len(text)]
    sizes = [_memory(text, *it) for it in pairwise(places)]
    # Stretches take longer, which does not pay if one of them is nearly all, as a table may be.
    edges = [None, *cuts, None] if max(sizes) < _LARGEST_SHARE * sum(sizes) else []
    return [head + _CSS + end + _body(text, len(head + end), *it) for it in pairwise(edges)]


def _memory(text: str, start: int, end: int) -> int:
    return (end - start) * _FOR_A_CHARACTER + text.count("<", start, end) * _FOR_A_TAG


def _chosen(cuts: list[_Cut], text: str, start: int) -> Iterator[_Cut]:
    places = [start, *(it.block.start for it in cuts), len(text)]
    *before, total = accumulate(_memory(text, *it) for it in pairwise(places))
    done = 0
    while total - done > _USUAL_MOST:
        first = bisect_left(before, done + _LEAST_MEMORY)
        if first == len(cuts):
            return
        near = range(first, max(bisect_left(before, done + _USUAL_MOST), first + 1))
        best = min(near, key=lambda at: cuts[at].rank)
        yield cuts[best]
        done = before[best]


def _body(text: str, body_start: int, first: _Cut | None, last: _Cut | None) -> str:
    start = first.block.start if first else body_start
    content, cut = text[start : last.block.start if last else None], last.holders if last else ()
    for holder in reversed(cut):
        if holder.start >= start:
            at = holder.start - start + len(f"<{holder.name}")
            content = f"{content[:at]} data-is-cut{content[at:]}"
    return (first.opening(cut) if first else "") + content + (last.closing() if last else "")
