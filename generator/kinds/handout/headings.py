"""A handout's headings: its contents list, and the links that lead to them."""

import re
from collections.abc import Callable, Mapping, Sequence
from html import unescape

from markupsafe import Markup, escape

from generator.language import say
from generator.plain_data import Data
from generator.render import markdown
from generator.render.blanks import blank_text
from generator.render.pieces import link_address

# A handout with more headings and letters than these is long.
_FEW_HEADINGS = 4
_FEW_LETTERS = 11_000
_LETTERS_IN_A_PANEL = 900  # what any section but text counts as
_TEXT_IN_A_BOOK, _LETTERS_IN_A_BOOK = 25_000, 60_000

_ENTRY_DIGITS = 2.6  # three digits fit, with the space before them
_NO_BLANK = 999_999

_LINK = re.compile(r'<a data-to="([^"]*)">(.*?)</a>', re.DOTALL)
# WeasyPrint breaks a line after its first word when only the space before a link would overflow it.
_SPACED_LINK = re.compile(r" <a\b.*?</a>", re.DOTALL)
_NOT_A_LETTER = re.compile(r"[\W_]+")


Heading = Mapping[str, str | int]  # it has an `id`, a `title` and a `level`


def anchor_of(index: int) -> str:
    return f"section-{index + 1}"


def headings_of(sections: Sequence[Data]) -> list[Heading]:
    """Lists the sections' titles and the headings in their text."""
    entries: list[Heading] = []
    for index, section in enumerate(sections):
        is_text, anchor = section["type"] == "text", anchor_of(index)
        if section["title"] and section["type"] != "image" and section.get("heading", True):
            level = 2 if is_text or section["type"] == "unit" else 3
            entries.append({"id": anchor, "title": section["title"], "level": level})
        if section["type"] == "unit":
            entries.append({"id": f"{anchor}-unit", "title": section["unit"]["name"], "level": 3})
        if is_text:
            entries += markdown.headings(section["text"], anchor)
    return entries


def listed_headings(
    sections: Sequence[Data], wanted: bool | None, dense: bool, cover: Data | None
) -> list[Heading]:
    """Gives the entries of the contents list, which a long handout or a book gets unasked."""
    found = [] if wanted is False else headings_of(sections)
    is_long = len(found) > _FEW_HEADINGS and sum(map(letters_in, sections)) > _FEW_LETTERS
    is_listed = wanted or (is_long and not dense) or (cover and len(found) > 1)
    return [entry for entry in found if int(entry["level"]) <= 3] if is_listed else []


def letters_in(section: Data) -> int:
    return len(section["text"]) if section["type"] == "text" else _LETTERS_IN_A_PANEL


def is_book_length(sections: Sequence[Data]) -> bool:
    text = sum(len(section.get("text", "")) for section in sections)
    return text > _TEXT_IN_A_BOOK or sum(map(letters_in, sections)) > _LETTERS_IN_A_BOOK


class Targets:
    """What a link can lead to: headings, and then any section that has a title or a caption."""

    def __init__(self, sections: Sequence[Data]) -> None:
        self._entries = [(str(it["title"]), str(it["id"])) for it in headings_of(sections)]
        self._entries += [(it["title"], anchor_of(index)) for index, it in enumerate(sections)]
        self._positions: dict[str, list[int]] = {}
        for position, (title, _) in enumerate(self._entries):
            self._positions.setdefault(_key(title), []).append(position)

    @property
    def titles(self) -> list[str]:
        return [title for title, _ in self._entries if title]

    def find(self, name: str) -> str | None:
        """Gives the id for `The mill`, `the-mill`, `the-mill-1` (the second) or `Mill#Cellar`."""
        if _key(name) and (same := self._positions.get(_key(name))):
            return self._entries[same[0]][1]
        stem, _, number = name.rpartition("-")
        if re.fullmatch(r"\d{1,3}", number, re.ASCII) and _key(stem):
            same = self._positions.get(_key(stem), [])
            return self._entries[same[int(number)]][1] if int(number) < len(same) else None
        position = -1
        for key in filter(None, map(_key, name.split("#"))):
            position = next((at for at in self._positions.get(key, []) if at > position), -2)
            if position < 0:
                break
        return self._entries[position][1] if position >= 0 else None


def _key(title: str) -> str:
    """Keeps what every tool's spelling of a link keeps."""
    return _NOT_A_LETTER.sub("", title.casefold())


def link_maker(sections: Sequence[Data], piece: Data | None = None) -> Callable[[str], Markup]:
    """Gives a function that makes the links in a drawn section lead to this copy's headings."""
    targets: list[Targets] = []  # few handouts have links

    def link(found: re.Match[str]) -> str:
        name, words = unescape(found[1]), found[2]
        if piece:
            return _link_out_of_piece(piece["links"], name, words)
        targets[:] = targets or [Targets(sections)]
        anchor = targets[0].find(name)
        return f'<a class="see" href="#{anchor}">{words}</a>' if anchor else f"<a>{words}</a>"

    return lambda html: Markup(_SPACED_LINK.sub(r"<span>\g<0></span>", _LINK.sub(link, html)))


def _link_out_of_piece(digits: dict[str, int], name: str, words: str) -> str:
    if name not in digits:  # its blank will be missed, and the handout laid out whole
        return f'<a href="{link_address(_NO_BLANK)}">{words}</a>'
    if not digits[name]:
        return f"<a>{words}</a>"
    number = [*digits].index(name) + 1
    page = f"<span>({escape(say('p. [for page]'))}\u00a0{_page_blank(number, digits[name])})</span>"
    return f'<a class="see" href="{link_address(number)}">{words}<to-page> {page}</to-page></a>'


def _page_blank(number: int, digits: float) -> str:
    style = f"text-indent: {digits}ch; width: {digits}ch"
    return f'<page-blank style="{style}">{blank_text(number)}</page-blank>'


def entry_link(piece: Data, index: int) -> tuple[str, Markup]:
    """Gives the address and the page number of an entry in a first piece's contents."""
    number = len(piece["links"]) + index + 1
    address, blank = link_address(number), _page_blank(number, _ENTRY_DIGITS)
    return address, Markup(f'<to-page><a href="{address}">{blank}</a></to-page>')
