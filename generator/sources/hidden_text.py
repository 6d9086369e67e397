"""Text that other tools hide: comments, which nobody sees, and Foundry's secret passages."""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.names import quoted
from generator.plain_data import Data, plain, with_texts_changed

SECRET_START = '<section class="secret">'
SECRET_END = "</section>"
_QUOTED_LETTERS = 30

# Code shows a comment's marks as they are, and `d%%` is a die.
_CODE_OR_COMMENT = re.compile(
    r"(?P<fence>^[ >]*+(?:```(?![^\n]*`)|~~~))|`[^`\n]++`|\b\d*+d%%|(?P<comment>%%|<!--)", re.M
)
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
_SECTION_TAG = re.compile(r"<(/?)section\b([^<>]*+)>", re.IGNORECASE)
_CLASSES = re.compile(r"""\bclass\s*=\s*(?:["“]([^"”]*)["”]|'([^']*)'|(\S+))""", re.IGNORECASE)
_CODE_OR_IDLE_MARK = re.compile(
    r"```.*?```|~~~.*?~~~|`[^`\n]++`|\b\d*+d%%|(?P<comment>%%|<!--)"
    r"""|(?P<other><(?!section)\w++ class=["“']?secret\b|\[!(?:secret|gm|dm)\])""",
    re.DOTALL | re.IGNORECASE,
)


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
    found, position, depth = [], 0, 0
    for tag in _SECTION_TAG.finditer(text):
        was_secret = depth > 0
        if was_secret:
            depth += -1 if tag[1] else 1
        elif not tag[1] and (classes := _CLASSES.search(tag[2])):
            names = classes[classes.lastindex or 0].split()
            depth = int("secret" in names and "revealed" not in names)
        if was_secret != (depth > 0):
            found.append(Passage(text[position : tag.start()], was_secret))
            position = tag.end()
    return [*found, Passage(text[position:], depth > 0)]


def rewrite_passages(text: str, rewrite: Callable[[str], str]) -> str:
    """Rewrites each passage alone, for a rewriting that would spoil the tags of a secret one."""
    parts = [Passage(rewrite(part.text).strip(), part.is_secret) for part in passages(text)]
    return " ".join(
        SECRET_START + part.text + SECRET_END if part.is_secret else part.text
        for part in parts
        if part.text
    )


def with_secrets_marked(text: str) -> str:
    """Gives text as the referee reads it."""
    return "".join(
        f"(Secret: {_SECTION_TAG.sub('', part.text).strip()})" if part.is_secret else part.text
        for part in passages(text)
    )


def without_secrets(text: str) -> str:
    """Gives text as the players read it."""
    parts = passages(text)
    public = "".join(part.text for part in parts if not part.is_secret)
    return public.strip() if len(parts) > 1 else text


def has_secret_passage(data: Data) -> bool:
    # Searching the JSON first spares a long document a look at each of its texts.
    is_possible = "<section" in json.dumps(data, default=str).lower()
    return is_possible and with_texts_changed(plain(data), without_secrets) != plain(data)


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
            elif mark["other"]:
                found[line] = (
                    f"{quoted(mark['other'])} hides nothing from players; "
                    f"put the secret words between {SECRET_START} and {SECRET_END}"
                )
        return text

    if re.search(r"%%|<!--|class=|\[!", json.dumps(data), re.IGNORECASE):
        with_texts_changed(data, search)
    return found
