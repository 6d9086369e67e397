"""Cuts a card's HTML between words, closing and opening again the elements that span the cut."""

import re
from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup

# A very long word counts as several, since some scripts have no spaces.
_TOKEN = re.compile(r"<[^>]*>|(?:&#?\w+;|[^\s<]){1,20}[\u0300-\u036f\ufe0f]*|\s+")
_TAG = re.compile(r"</?(\w+)")
_EMPTY = ("br", "hr", "img")
_BLOCKS = ("p", "li", "tr", "h2", "h3", "h4", "h5", "h6")
_STRANDED_WORDS = 12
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


def _cut(pieces: list[list[str]], word: int) -> int:
    """A block that has barely begun at `word` goes to the next card whole."""
    for number in range(word, max(word - _STRANDED_WORDS, 0), -1) if word < len(pieces) else ():
        if any(_name(token) in _BLOCKS and token[1] != "/" for token in pieces[number]):
            return number
    return word


def portion(html: str, words: tuple[int, int | None]) -> Markup:
    """From about the first word up to about the second. Two that share an end lose nothing."""
    if words == (0, None):
        return Markup(html)
    pieces, stack = _pieces(html), list[_Open]()
    start, end = (len(pieces) if word is None else _cut(pieces, word) for word in words)
    for token in chain(*pieces[:start]):
        _follow(stack, token)
    written = [each.again() for each in stack]
    for token in chain(*pieces[start:end]):
        _follow(stack, token)
        written.append(token)
    return Markup("".join(written + [f"</{each.name}>" for each in reversed(stack)]))
