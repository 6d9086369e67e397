"""Hidden text: comments, which nobody sees, and secret passages, boxes and pictures."""

import json
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from generator.language import say
from generator.names import SECRET_NAMES, quoted
from generator.plain_data import Data, plain, with_texts_changed

SECRET_START = '<section class="secret">'
SECRET_END = "</section>"
_QUOTED_LETTERS = 30
_ALIKE = 0.8

_Span = tuple[int, int]

# Code shows a comment's marks as they are, and `d%%` is a die.
_CODE_OR_COMMENT = re.compile(
    r"(?P<fence>^[ >]*+(?:```(?![^\n]*`)|~~~))|`[^`\n]++`|\b\d*+d%%|(?P<comment>%%|<!--)", re.M
)
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
SECTION_TAG = re.compile(r"<(/?)section\b([^<>]*+)>(?!(?<=`</section>)`)", re.IGNORECASE)
_CLASSES = re.compile(r"""\bclass\s*=\s*(?:["“]([^"”]*)["”]|'([^']*)'|(\S+))""", re.IGNORECASE)
_SECRET_BOX = re.compile(rf"\[!{SECRET_NAMES}[^\[\]]*+\]", re.IGNORECASE)
_IN_BRACKETS = r"(?:[^\[\]]|\[[^\[\]]*+\])"
_SECRET_PICTURE = re.compile(
    rf"!\[(?=(?:{_IN_BRACKETS}*\|)? *{SECRET_NAMES} *\\?[|\]]){_IN_BRACKETS}*+\]"
    r"(?:\((?:<[^<>]*+>|[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])",
    re.IGNORECASE,
)
_MAY_BE_SECRET = re.compile(rf"<section|\[!|(?:!\[|\|) *{SECRET_NAMES}", re.IGNORECASE)
_CODE_OR_IDLE_MARK = re.compile(
    r"```.*?```|~~~.*?~~~|`[^`\n]++`|\b\d*+d%%|(?P<comment>%%|<!--)"
    r"""|(?P<tag><(?!section)\w++ class=["“']?secret\b)"""
    rf"|(?P<box>(?:\[! *|> *!?\[){SECRET_NAMES} *\])|\[!(?P<name>\w++)\]",
    re.DOTALL | re.IGNORECASE,
)
# After a secret box: a line that touches it, or a quotation that may be meant as part of it.
_LOOSE_END = re.compile(r" *+([^\s>#<`}].*)|\n++ *+> *+(?!\[!)(\S.*)")


def without_comments(text: str, is_page: bool = False) -> str:
    """Removes Obsidian's `%%comments%%` and HTML's `<!-- comments -->`.

    In a page, a comment that starts a line and is never closed hides the rest, as it does in
    Obsidian. Its lines come back empty after its paragraph, so later ones keep their numbers.
    """
    if "%%" not in text and "<!--" not in text:
        return text
    kept, position, lost_lines = [], 0, 0
    for start, stop in [*_comments(text, is_page), (len(text), len(text))]:
        piece = text[position:start]
        if is_page and "\n\n" in piece:
            piece, lost_lines = piece.replace("\n\n", "\n" * (lost_lines + 2), 1), 0
        kept.append(piece)
        position, lost_lines = stop, lost_lines + text.count("\n", start, stop)
    return "".join(kept) if is_page else "".join(kept).strip()


def _comments(text: str, is_page: bool) -> Iterator[tuple[int, int]]:
    """Gives each comment's start and stop. One with lines of its own takes its line end too."""
    position, absent = 0, set()
    while found := _CODE_OR_COMMENT.search(text, position):
        start, position = found.span()
        if not (opening := found["comment"] or found["fence"]):
            continue
        closing = _COMMENT_ENDS.get(opening, opening[-3:])
        end = -1 if closing in absent else text.find(closing, position)
        starts_line = text[start - 1 : start] in ("", "\n")
        if end >= 0:
            position = end + len(closing)
        elif is_page and found["comment"] and starts_line:
            position = len(text)
        else:
            absent.add(closing)
            continue
        if found["comment"]:
            yield start, position + (starts_line and text.startswith("\n", position))


class Passage(NamedTuple):
    text: str
    is_secret: bool


def passages(text: str) -> list[Passage]:
    """Splits text at Foundry's secret sections, dropping their tags.

    A section that the referee has revealed is not secret, and one that is not closed runs on.
    """
    found, position = [], 0
    for opening, closing in secret_sections(text):
        found += [
            Passage(text[position : opening[0]], False),
            Passage(text[opening[1] : closing[0]], True),
        ]
        position = closing[1]
    return [*found, Passage(text[position:], False)]


def classes_in(attributes: str) -> list[str]:
    found = _CLASSES.search(attributes)
    return found[found.lastindex or 0].split() if found else []


def is_secret_class(names: list[str]) -> bool:
    return "secret" in names and "revealed" not in names


def secret_sections(text: str) -> Iterator[tuple[_Span, _Span]]:
    """Gives the place of each secret section's two tags."""
    opening, depth = (0, 0), 0
    for tag in SECTION_TAG.finditer(text):
        was_secret = depth > 0
        if was_secret:
            depth += -1 if tag[1] else 1
        elif not tag[1]:
            depth, opening = int(is_secret_class(classes_in(tag[2]))), tag.span()
        if was_secret and not depth:
            yield opening, tag.span()
    if depth:
        yield opening, (len(text), len(text))


def secret_boxes(text: str) -> Iterator[_Span]:
    """Gives the place of each `> [!secret]` box, as far as Markdown takes it to reach."""
    if not _SECRET_BOX.search(text):
        return
    from markdown_it import MarkdownIt

    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = MarkdownIt("js-default").disable(["inline", "table", "lheading"]).parse(text)
    for quote, _, first in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if quote.type == "blockquote_open" and quote.map and _SECRET_BOX.match(first.content):
            yield starts[quote.map[0]], starts[quote.map[1]]


def secret_spans(text: str) -> list[_Span]:
    """Gives the start and stop of each secret passage, box and picture, in order."""
    if not _MAY_BE_SECRET.search(text):
        return []
    sections = ((opening[0], closing[1]) for opening, closing in secret_sections(text))
    pictures = (found.span() for found in _SECRET_PICTURE.finditer(text))
    return sorted([*sections, *secret_boxes(text), *pictures])


def rewrite_passages(text: str, rewrite: Callable[[str], str]) -> str:
    """Rewrites each passage alone, for a rewriting that would spoil the tags of a secret one."""
    parts = [Passage(rewrite(part.text).strip(), part.is_secret) for part in passages(text)]
    return " ".join(
        SECRET_START + part.text + SECRET_END if part.is_secret else part.text
        for part in parts
        if part.text
    )


def with_secrets_marked(text: str) -> str:
    """Gives text as the referee reads it. A secret box has one name from here on."""
    text = re.sub(rf"(?i)(>\s*+){_SECRET_BOX.pattern}", r"\1[!secret]", text)
    return "".join(
        f"({say('Secret')}: {SECTION_TAG.sub('', part.text).strip()})"
        if part.is_secret
        else part.text
        for part in passages(text)
    )


def without_secrets(text: str) -> str:
    """Gives text as the players read it."""
    kept, position = [], 0
    for start, stop in secret_spans(text):
        kept.append(text[position:start])
        position = max(position, stop)
    return "".join([*kept, text[position:]]).strip() if kept else text


def has_secret_passage(data: Data) -> bool:
    # Searching the JSON first spares a long document a look at each of its texts.
    is_possible = bool(_MAY_BE_SECRET.search(json.dumps(data, default=str)))
    return is_possible and with_texts_changed(plain(data), without_secrets) != plain(data)


class LooseLine(NamedTuple):
    start: int
    words: str
    is_touching: bool  # otherwise an empty line parts it from the box

    @property
    def message(self) -> str:
        advice = (
            "start each line of the box with >, or leave an empty line after the box"
            if self.is_touching
            else "put > on the empty line before it, or head it `> [!read]` if it is for them"
        )
        return f"players can read {quoted(self.words)}, after a secret box; {advice}"


def loose_secret_boxes(text: str) -> Iterator[LooseLine]:
    """Finds public lines that look meant to be part of the secret box before them."""
    ends, reach = {stop for _, stop in secret_boxes(text)}, 0
    for _, stop in secret_spans(text) if ends else ():
        is_outermost, reach = stop > reach, max(reach, stop)
        if is_outermost and stop in ends and (found := _LOOSE_END.match(text, stop)):
            yield LooseLine(stop, (found[1] or found[2])[:_QUOTED_LETTERS], bool(found[1]))


def _is_mistyped_secret(name: str) -> bool:
    return SequenceMatcher(None, name.lower(), "secret").ratio() > _ALIKE


def idle_marks(data: Data) -> dict[str, str]:
    """Finds marks that look meant to hide something and do not. Gives each with its warning."""
    found = {}

    def search(text: str) -> str:
        for mark in _CODE_OR_IDLE_MARK.finditer(text):
            line = text[mark.start() :].partition("\n")[0][:_QUOTED_LETTERS].rstrip()
            if opening := mark["comment"]:
                found[line] = (
                    f"players can read the comment {quoted(line)}, since it is never closed; "
                    f"end it with {_COMMENT_ENDS[opening]}"
                )
            elif mark["tag"]:
                found[line] = (
                    f"{quoted(mark['tag'])} hides nothing from players; "
                    f"put the secret words between {SECRET_START} and {SECRET_END}"
                )
            elif mark["box"] or (mark["name"] and _is_mistyped_secret(mark["name"])):
                found[mark[0].lstrip("> ")] = (
                    f"{quoted(mark[0].lstrip('> '))} hides nothing from players; "
                    "a secret box starts with the line `> [!secret]`"
                )
        return text

    if re.search(r"%%|<!--|class=|\[!|> *!?\[", json.dumps(data), re.IGNORECASE):
        with_texts_changed(data, search)
    return found
