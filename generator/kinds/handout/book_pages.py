"""A long handout's pages, which are laid out in pieces that each start on a new page.

A piece knows nothing of where it stands, so an edit elsewhere leaves it in the cache. It has its
own ids, and a blank for the page number of each link and of each entry in the contents.
"""

import json
import re
from itertools import accumulate, pairwise
from math import ceil

from generator.kinds.handout.chapters import heading_level, letters_to_a_page
from generator.kinds.handout.compose import table_parts
from generator.kinds.handout.headings import (
    Targets,
    anchor_of,
    headings_of,
    is_book_length,
    letters_in,
    listed_headings,
)
from generator.kinds.handout.layout import is_hyphenated, page_starts
from generator.plain_data import Data, texts_in
from generator.render import markdown
from generator.render.job import Files, Job, Run
from generator.render.pieces import JoinedPages, Spot, can_be_cut, facts_of, laid_out

_LEAST_LETTERS = 3000  # in a piece, since each costs some time and its own copy of the fonts
_DENSE_PAGES = 3  # with as many, it pays to find each one's type size apart
_ENTRIES_TO_A_PAGE = 140
_ANCHOR = re.compile(r"section-(\d+)(.*)")


class BookPages(JoinedPages):
    @classmethod
    def is_long(cls, job: Job) -> bool:
        sections = job.data["sections"]
        pieces = 0 if job.data["prop"] else len(_cuts(sections))
        if job.data["dense"]:
            return pieces >= _DENSE_PAGES
        return pieces > 1 and is_book_length(sections)

    @classmethod
    def lay_out_pieces(cls, job: Job, run: Run) -> list[Files]:
        """A blank is as wide as its number, so a piece is laid out again if a guess was wrong."""
        book = _Book(job.data)
        digits = book.guessed_digits()
        parts = book.parts(digits)
        if not can_be_cut(job, parts, run):
            return []
        done: dict[int, tuple[Data, Files]] = {}
        while True:
            is_first_try = not done
            stale = {at: it for at, it in enumerate(parts) if is_first_try or it != done[at][0]}
            if not (fresh := laid_out(job, [*stale.values()], run)):
                return []
            done |= {at: (parts[at], piece) for at, piece in zip(stale, fresh, strict=True)}
            pieces = [piece for _, piece in done.values()]
            if (spots := book.spots(pieces)) is None:
                return []
            needed = {name: len(str(spots[name].page + 1)) for name in digits}
            if not is_first_try:  # a narrower blank may move a heading to and fro for ever
                needed = {name: max(count, digits[name]) for name, count in needed.items()}
            if needed == digits:
                return book.with_targets(pieces, spots)
            digits, parts = needed, book.parts(needed)


def _cuts(sections: list[Data]) -> list[int]:
    """Gives the first section of each piece."""
    before = [0, *accumulate(map(letters_in, sections))]
    cuts = [0]
    for start in page_starts(sections):
        if before[start] - before[cuts[-1]] >= _LEAST_LETTERS:
            cuts.append(start)
    return cuts


class _Book:
    """A handout's data, cut into parts. Anchors are those of the whole handout."""

    def __init__(self, data: Data) -> None:
        self._data, self._sections = data, data["sections"]
        self._cuts = _cuts(self._sections)
        self._entries = listed_headings(
            self._sections, data["contents"], data["dense"], data["cover"]
        )
        self._contents = [
            {
                "sections": (own := self._sections[start:end]),
                "tables": _tables_of(own, data["tables"]),
            }
            for start, end in pairwise([*self._cuts, len(self._sections)])
        ]
        targets = Targets(self._sections)
        # For each part, the anchor of each name that it links to, or None if there is none.
        self._links = [
            {name: targets.find(name) for name in _linked_names(it)} for it in self._contents
        ]
        # For each part, where its blanks point: first its links, and then the contents' entries.
        self._blanks = [[*links.values()] for links in self._links]
        self._blanks[0] += [str(entry["id"]) for entry in self._entries]

    def guessed_digits(self) -> dict[str, int]:
        pages, page = [], 1.0 + bool(self._data["cover"]) + len(self._entries) / _ENTRIES_TO_A_PAGE
        for section in self._sections:
            page = ceil(page) if section["new_page"] else page
            pages.append(int(page))
            page += letters_in(section) / letters_to_a_page(self._data["paper"])
        linked = (anchor for links in self._links for anchor in links.values() if anchor)
        return {anchor: len(str(pages[_split(anchor)[0]])) for anchor in linked}

    def parts(self, digits: dict[str, int]) -> list[Data]:
        is_dense, runs = self._data["dense"], page_starts(self._sections)
        shared = {
            "has_contents": bool(self._entries),
            "is_hyphenated": is_hyphenated(self._sections, self._data["language"]),
        }
        parts, chapter = [], ""
        for start, own, links in zip(self._cuts, self._contents, self._links, strict=True):
            headings = headings_of(own["sections"])
            is_opening = heading_level(own["sections"][0]) == 2
            piece = {
                "is_first": not start,
                "is_last": start == self._cuts[-1],
                "chapter": "" if is_opening else chapter,  # the one that goes on here
                "runs_before": runs.index(start) if is_dense else 0,
                "links": {name: digits[to] if to else 0 for name, to in links.items()},
                "entries": [] if start else [{**it, "id": None} for it in self._entries],
            }
            parts.append(self._data | own | {"piece": shared | piece})
            chapter = next((str(it["title"]) for it in headings[::-1] if it["level"] == 2), chapter)
        return parts

    def spots(self, pieces: list[Files]) -> dict[str, Spot] | None:
        """Gives where each anchor came to be, or None if a user's template has dropped one."""
        found, before = {}, 0
        for start, facts in zip(self._cuts, map(facts_of, pieces), strict=True):
            for name, spot in facts.anchors.items():
                if _ANCHOR.fullmatch(name):
                    index, ending = _split(name)
                    found[anchor_of(start + index) + ending] = spot._replace(
                        page=before + spot.page
                    )
            before += facts.pages
        return found if all(it in found for each in self._blanks for it in each if it) else None

    def with_targets(self, pieces: list[Files], spots: dict[str, Spot]) -> list[Files]:
        targets = ({n: spots[it] for n, it in enumerate(names, 1) if it} for names in self._blanks)
        return [
            it | {"targets": json.dumps(to).encode()}
            for it, to in zip(pieces, targets, strict=True)
        ]


def _split(anchor: str) -> tuple[int, str]:
    """Gives the index of an anchor's section, and what follows that in it."""
    found = _ANCHOR.fullmatch(anchor)
    assert found
    return int(found[1]) - 1, found[2]


def _tables_of(sections: list[Data], tables: list[Data]) -> list[Data]:
    printed = {part["table"] for section in sections for part in table_parts(section)}
    return [table for table in tables if table["id"] in printed]


def _linked_names(data: Data) -> list[str]:
    return [name for text in texts_in(data) for name, _ in markdown.heading_links(text)]
