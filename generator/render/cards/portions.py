"""Cuts a card's HTML between words, closing and opening again the elements that span the cut."""

import re
from dataclasses import dataclass

from markupsafe import Markup

# A very long word counts as several, since some scripts have no spaces.
_TOKEN = re.compile(r"<[^>]*>|(?:&#?\w+;|[^\s<]){1,20}[\u0300-\u036f\ufe0f]*|\s+")
_TAG = re.compile(r"</?(\w+)")
_EMPTY = ("br", "hr", "img")
_BLOCKS = ("p", "li", "tr", "h2", "h3", "h4", "h5", "h6")
_FIRST_NUMBER = re.compile(r'start="(\d+)"')


@dataclass
class _Open:
    name: str
    tag: str
    items: int = 0  # of a list, those finished

    def again(self) -> str:
        if self.name == "ol":
            first = _FIRST_NUMBER.search(self.tag)
            number = (int(first[1]) if first else 1) + self.items
            return f'<ol style="counter-reset: list-item {number - 1}" start="{number}">'
        return '<li class="resumed">' if self.name == "li" else self.tag


def _name(token: str) -> str:
    return found[1] if (found := _TAG.match(token)) else ""


def _pieces(html: str) -> list[list[str]]:
    """The tokens of each word: the tags that open before it, itself, and all up to the next."""
    pieces: list[list[str]] = [[]]
    has_word = False
    for token in _TOKEN.findall(html):
        is_word = _name(token) in ("", "img") and not token.isspace()
        if has_word and (is_word or not (token.isspace() or token.startswith("</"))):
            pieces.append([])
            has_word = False
        pieces[-1].append(token)
        has_word |= is_word
    return pieces


def _follow(stack: list[_Open], token: str) -> None:
    name = _name(token)
    if token.startswith("</"):
        stack.pop()
        if name == "li":
            stack[-1].items += 1
    elif name and name not in _EMPTY:
        stack.append(_Open(name, token))


def portion(html: str, words: tuple[int, int | None], mark: str = "") -> Markup:
    """With `mark`, word N gets the id `MARK-N`, or `MARK-N-block` if it begins a block."""
    if words == (0, None) and not mark:
        return Markup(html)
    pieces, stack = _pieces(html), list[_Open]()
    for token in (token for piece in pieces[: words[0]] for token in piece):
        _follow(stack, token)
    written = [each.again() for each in stack]
    for number, piece in enumerate(pieces[words[0] : words[1]], start=words[0]):
        begins_block = any(_name(tag) in _BLOCKS and tag[1] != "/" for tag in piece)
        for token in piece:
            _follow(stack, token)
            if mark and _name(token) in ("", "img") and not token.isspace():
                token = f'<span id="{mark}-{number}{"-block" * begins_block}">{token}</span>'
            written.append(token)
    return Markup("".join(written + [f"</{each.name}>" for each in reversed(stack)]))
