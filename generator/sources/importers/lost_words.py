"""Checks that a file's words reach what is made of it, or that a warning covers them."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.names import name_key
from generator.problems import Place, Problems
from generator.sources.hidden_text import without_comments
from generator.sources.importers.deck_columns import PICTURE
from generator.sources.importers.nested import is_id, is_layout, plain_text
from generator.sources.importers.sheet_tables import ODDS, is_roll
from generator.sources.importers.sheets import SECRET_MARKS, Sheet, meaning
from generator.sources.importers.tables import HIGH_END, LOW_END, heads_rolls
from generator.sources.importers.trees import Loss, entries_within, left_out, texts_within
from generator.sources.nodes import Mapping, Node, Scalar

_WORD = re.compile(r"[^\W\d_]{3,}")
_MARKUP = re.compile(r"<[^<>]*+>|\\[a-z]|\]\([^()]*+\)|[@&]\w++\[[^\[\]]*+\]|\[\[[^\[\]]*+\]\]")
# These say how to read the rest.
_NEVER_PRINTED = {*SECRET_MARKS, *ODDS, "roll", "dice", "result", "results"}


class Text(NamedTuple):
    words: str
    place: Place
    holders: tuple[str, ...] = ()  # its keys, or its sheet and heading, which a warning may name
    is_in_row: bool = False  # so a warning at its line is about it


def texts_of_tree(node: Node, keys: tuple[str, ...] = ()) -> Iterator[Text]:
    if isinstance(node, Scalar):
        yield Text(node.text, node.place, keys)
    elif isinstance(node, Mapping):
        for entry in node.entries:
            text = entry.value.text if isinstance(entry.value, Scalar) else ""
            if not (is_id(entry.key.text, text) or is_layout(entry)):
                yield from texts_of_tree(entry.value, (*keys, entry.key.text))
    else:
        for item in node.items:
            yield from texts_of_tree(item, keys)


def texts_of_sheet(sheet: Sheet) -> Iterator[Text]:
    """A heading need not print, as that of the names or of an empty column does not."""
    filled = Counter(at for line in sheet.lines for at, cell in enumerate(line.cells) if cell)
    for line in sheet.lines[1:]:
        for at, cell in enumerate(line.cells):
            if cell and filled[at] > 1 and at not in sheet.hidden_columns:
                yield Text(cell, line.place, (sheet.name, sheet.lines[0].cell(at)), True)


def warn_of_lost_words(texts: Iterable[Text], result: list[Node], problems: Problems) -> None:
    """Whichever way a file was read, no text of it is lost without a warning."""
    keys = (entry.key for node in result for entry in entries_within(node))
    read = _words("\n".join(it.text for it in (*texts_within(result), *keys))) | _NEVER_PRINTED
    losses = [it for it in problems if isinstance(it, Loss)]
    names, lines = {name for it in losses for name in it.names}, {it.line for it in losses}
    lost: dict[str, Place] = {}
    for words, place, holders, is_in_row in texts:
        if _words(words) <= read or (is_in_row and place.line in lines):
            continue
        if names.isdisjoint(filter(None, (*holders, words))) and _printed(words) - read:
            lost.setdefault(words, place)
    if lost:
        left_out("these texts", lost, min(lost.values()), problems, "nothing prints them whole")


def _words(text: str) -> set[str]:
    return {*_WORD.findall(text.casefold())}


def _printed(text: str) -> set[str]:
    """The words that would print, and are no heading, roll, picture or markup."""
    key = name_key(text[:40])
    is_heading = meaning(text) or heads_rolls(text) or LOW_END.fullmatch(key)
    if is_heading or HIGH_END.fullmatch(key) or is_roll(text) or PICTURE.fullmatch(text):
        return set()
    return _words(_MARKUP.sub(" ", html.unescape(plain_text(without_comments(text)))))
