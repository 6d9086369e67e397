"""Writes a page's blocks as a handout's sections: our Markdown, with tables and units between."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from generator.names import SECRET_NAMES, name_key
from generator.picture_options import read_picture_words
from generator.problems import Place
from generator.sources.hidden_text import SECRET_START
from generator.sources.importers.markdown.dice_roller import ROLLER, read_roller
from generator.sources.importers.markdown.inline import FURNITURE, OUR_PICTURE, Inline, link_target
from generator.sources.importers.markdown.syntax import Block, is_secret_wrapper
from generator.sources.importers.markdown.tables import plain_table
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Node

Keys = dict[str, Any]

_SECRET_CALLOUT = re.compile(rf"{SECRET_NAMES}|.*\|.*\b{SECRET_NAMES}")
_BOXES = {
    "descriptive": "read",
    "quote": "read",
    "read-aloud": "read",
    "readaloud": "read",
    "blockquote": "read",
    "monster": "statblock",
    "note": "note",
    "aside": "note",
    "infobox": "note",
}
_LAYOUT_CALLOUT = re.compile(r"multi-column|columns?|blank.*|grid|cards?|caption|kanban")
# What these fences hold is drawn or run by another program.
_PROGRAM = re.compile(
    r"css|metadata|dataview.*|leaflet|mermaid|encounter.*|button|tasks|query|base|chart.*"
    r"|toc|timeline|calendarium|templater|\w+-[\w-]+"
)
_PICTURES = re.compile(r"(?:<br>)?((?:!\[(?![^\[\]]*\|\d%)[^\[\]]*+\]\([^()]*+\)(?:\s|<br>)*+)++)")
_EMBED = re.compile(r"(?m)^ *!\[\[((?:(?!\.\w{3,4}[#|\]])[^\[\]])++)\]\] *$")
_TAGS = re.compile(r"(?:(?: *+#[^\W\d][\w/-]*+)++ *+(?:\n|\Z))++")  # on lines of their own
_TASK = re.compile(r"\[([ xX])\] ")
_LONGEST_TITLE = 80
_LETTERS_ON_A_FULL_PAGE = 2000  # at the least
_LETTERS_IN_A_TABLE = 400
_FEW_COLUMNS = 3


class Piece(NamedTuple):
    """Some Markdown, or else a whole section. With Markdown, `keys` only say where it goes."""

    line: int
    text: str
    keys: Keys


def is_secret(block: Block) -> bool:
    is_callout = block.type == "callout" and bool(_SECRET_CALLOUT.match(block.info))
    return is_callout or is_secret_wrapper(block)


def box_of(block: Block) -> str:
    """The type of box that a block is, or nothing if it is none."""
    if is_secret(block):
        return "secret"
    if block.type == "callout":
        name = block.info.partition("|")[0].strip()
        return "" if _LAYOUT_CALLOUT.fullmatch(name) else _BOXES.get(name, name)
    names = block.info.split() if block.type == "wrapper" else []
    return next((_BOXES[name] for name in reversed(names) if name in _BOXES), "")


def _holds_secret_chapters(block: Block) -> bool:
    return is_secret_wrapper(block) and any(child.type == "heading" for child in block.children)


def open_blocks(holder: Block, with_secrets: bool = False) -> Iterator[Block]:
    """The blocks that stand on the page itself, and in no box, list or decoration."""
    for block in holder.children:
        if block.type != "wrapper":
            yield block
        elif not (box_of(block) or FURNITURE.search(block.info)) or (
            with_secrets and _holds_secret_chapters(block)
        ):
            yield from open_blocks(block, with_secrets)


class Writer:
    """`placed` gives the sections that stand for the block at each line, such as a roll table."""

    def __init__(self, page: Block, inline: Inline, placed: dict[int, list[Keys]]) -> None:
        self._inline = inline
        self._placed = placed
        # Whatever levels the author used, the highest is a chapter and none is skipped.
        tags = sorted({block.info for block in open_blocks(page, True) if block.type == "heading"})
        self._levels = {tag: min(level, 6) for level, tag in enumerate(tags, 2)}
        self.pieces = self._all(page.children, "")

    def _place(self, block: Block) -> Place:
        return Place(self._inline.path, block.start + 1)

    def _all(self, blocks: Sequence[Block], box: str) -> list[Piece]:
        return [piece for block in blocks for piece in self._one(block, box)]

    def _one(self, block: Block, box: str) -> list[Piece]:
        if block.type in ("rolls", "table", "fence"):
            lines = [line for line in range(block.start, block.stop) if line in self._placed]
            if lines:
                return [
                    Piece(block.start, "", keys) for line in lines for keys in self._placed[line]
                ]
        match block.type:
            case "paragraph":
                return self._paragraph(block, box)
            case "list":
                return self._list(block, box)
            case "quote" | "callout" | "wrapper":
                return self._holder(block, box)
            case "heading":
                return self._heading(block, 5 if box else self._levels.get(block.info, 4))
            case "page":
                return [Piece(block.start, "", {"new_page": True})]
        return self._as_typed(block, box)

    def _as_typed(self, block: Block, box: str) -> list[Piece]:
        place, is_brew, text = self._place(block), self._inline.dialect.is_brew, ""
        match block.type:
            case "table":
                # The Homebrewery marks a cell that joins the one above with ^.
                cells = ((it.removesuffix("^" * is_brew) for it in row) for row in block.rows)
                rows = [[self._inline.rewritten(it, place, None) for it in row] for row in cells]
                is_broad = max(map(len, rows)) > _FEW_COLUMNS and not box
                keys = {"alone": True} if is_broad else {}
                table = (
                    [Piece(block.start, plain_table(rows, block.info), keys)] if any(rows) else []
                )
                return self._heading(block, 5) + table  # its words are its caption
            case "rule" if box == "statblock" or not is_brew:  # elsewhere the Homebrewery hides it
                text = "***"
            case "fence" if not _PROGRAM.fullmatch(block.info.lower()) and block.text.strip():
                marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
                text = f"{marks}\n{block.text.rstrip()}\n{marks}"
            case "fence" | "styles" if block.info and block.info != "metadata":
                self._inline.links.leave_out("styles and other programs' blocks", block.info, place)
        return [Piece(block.start, text, {})] if text else []

    def _heading(self, block: Block, level: int) -> list[Piece]:
        text = self._inline.rewritten(block.text, self._place(block), None)
        words = " ".join(OUR_PICTURE.sub("", text).replace("<br>", " ").split())
        texts = [f"{'#' * level} {words}"] * bool(words.strip("*_ ")) + _PICTURES.findall(text)
        return [Piece(block.start, each, {}) for each in texts]

    def _paragraph(self, block: Block, box: str) -> list[Piece]:
        inline, place = self._inline, self._place(block)
        if tags := _TAGS.match(block.text):
            inline.links.leave_out("tags", tags[0].strip(), place)
            block = replace(block, text=block.text[tags.end() :])
        roller = None if box else ROLLER.fullmatch(block.text)
        if roller and read_roller(roller[1]).is_button_for(inline.tables):
            return []  # only a button
        pieces = []
        parts = [block.text] if SECRET_START in block.text else _EMBED.split(block.text)
        for index, part in enumerate(parts):
            name = link_target(part) if link_target(part) in inline.tables else part
            if index % 2 and (
                inline.is_ours or name in inline.tables or name_key(name) in inline.units
            ):
                pieces.append(Piece(block.start, "", {"text": f"![[{name}]]"}))
                continue
            text = inline.prose(f"[[{part}]]" if index % 2 else part.strip("\n"), place)
            # A picture has a paragraph of its own, so that it can float or have a caption.
            for each in [text] if SECRET_START in text else _PICTURES.split(text):
                pieces += _words_or_picture(block.start, each, box)
        return pieces

    def _list(self, block: Block, box: str) -> list[Piece]:
        pieces: list[Piece] = []
        for item in block.children:
            marker = f"{item.info}." if item.info else "-"
            if item.children and (task := _TASK.match(item.children[0].text)):
                item.children[0].text = "☐☑"[task[1] != " "] + item.children[0].text[3:]
            runs = _joined(self._all(item.children, box or "list"), not block.is_loose)
            for run in runs or [Piece(item.start, "&nbsp;", {})] * bool(item.info):
                text = _indented(run.text, f"{marker} ", " " * (len(marker) + 1))
                pieces.append(run._replace(text=text) if run.text else run)
        return _joined(pieces, not block.is_loose)

    def _holder(self, block: Block, outer: str) -> list[Piece]:
        box, place = box_of(block), self._place(block)
        if block.type == "wrapper" and (furniture := FURNITURE.search(block.info)):
            self._inline.links.leave_out("page decorations", furniture[0], place)
            return []
        keys = {"wide": True} if "wide" in block.info.split() else {}
        if not outer and _holds_secret_chapters(block):
            pieces = self._all(block.children, "")
            return [it._replace(keys=it.keys | {"secret": True}) for it in pieces]
        children, title = block.children, block.text
        if len(title) > _LONGEST_TITLE or (title and not box) or "![" in title:
            children, title = [Block("paragraph", block.start, block.stop, title), *children], ""
        printed = [child for child in children if child.type not in ("layout", "styles")]
        if box and not title and printed and printed[0].type == "heading":
            children, title = printed[1:], printed[0].text
        pieces = self._all(children, box or outer or "quote" * (block.type == "quote"))
        if box or block.type == "quote":
            words = " ".join(
                self._inline.rewritten(title, place, None).replace("<br>", " ").split()
            )
            pieces = _boxed(_joined(pieces, False), block.start, box, words)
        return [piece._replace(keys=piece.keys | keys) for piece in pieces]


def _words_or_picture(line: int, text: str, box: str) -> list[Piece]:
    text = text.replace("<br>", " ") if _PICTURES.fullmatch(text) else text.removeprefix("<br>")
    if not box and (picture := OUR_PICTURE.fullmatch(text.strip())):
        words = read_picture_words(picture[1])
        if words.position in ("wide", "page"):
            keys = {"image": unquote(picture[2]), "title": words.caption, "secret": words.is_secret}
            place = {"wide": True} if words.position == "wide" else {"position": "page"}
            return [Piece(line, "", keys | place | {"width": words.width})]
    pictures = OUR_PICTURE.findall(text) if not box else []
    is_wide = any(read_picture_words(words).position == "wide" for words, _ in pictures)
    return (
        [Piece(line, text.strip(), {"wide": True} if is_wide else {})]
        if text.strip("*_ \n")
        else []
    )


def _indented(text: str, first: str, others: str) -> str:
    lines = text.split("\n")
    return "\n".join(
        [first + lines[0], *(others + it if it else others.rstrip() for it in lines[1:])]
    )


def _joined(pieces: list[Piece], is_tight: bool) -> list[Piece]:
    """Makes each run of Markdown one piece. A page break within a box or a list is dropped."""
    joined = []
    kept = (piece for piece in pieces if "new_page" not in piece.keys)
    for is_text, group in groupby(kept, lambda piece: bool(piece.text)):
        first, *others = group
        gaps = ("\n" if is_tight and re.match(r"- |\d+\. ", it.text) else "\n\n" for it in others)
        text = first.text + "".join(gap + it.text for gap, it in zip(gaps, others, strict=True))
        joined += [Piece(first.line, text, {})] if is_text else [first, *others]
    return joined


def _boxed(pieces: list[Piece], line: int, box: str, title: str) -> list[Piece]:
    """Puts the text in a box. A roll table or a stat block stands outside, as secret as the box."""
    boxed = []
    if not pieces and not title and box not in (*_BOXES.values(), "secret", ""):
        title = box.capitalize()
    if title and box == "secret" and pieces and "table" in pieces[0].keys:
        pieces[0], title = (
            pieces[0]._replace(keys=pieces[0].keys | {"title": title, "heading": None}),
            "",
        )
    if title and not (pieces and pieces[0].text):
        is_heading = pieces and box != "secret"
        boxed.append(Piece(line, f"##### {title}" if is_heading else f"> [!{box}] {title}", {}))
        title = ""
    for piece in pieces:
        if piece.text:
            head = f"[!{box}] {title}".rstrip() + "\n\n" if box else ""
            boxed.append(piece._replace(text=_indented(head + piece.text, "> ", "> ")))
            title = ""
        else:
            boxed.append(
                piece._replace(keys=piece.keys | ({"secret": True} if box == "secret" else {}))
            )
    return boxed


def with_meant_breaks(pieces: list[Piece], text: str, inline: Inline) -> list[Piece]:
    """Moves each page break to the piece that follows it.

    The Homebrewery needs one wherever a page is full, which is not where ours are. So in its pages,
    only those count that the author put after a page with room left on it.
    """
    lines, kept = text.split("\n"), list[Piece]()
    top, is_new_page, letters, count = 0, False, 0, 0  # of the page so far
    for piece in pieces:
        if "new_page" not in piece.keys:
            kept.append(
                piece._replace(keys=piece.keys | {"new_page": True}) if is_new_page else piece
            )
            is_new_page, letters = False, letters + (len(piece.text) or _LETTERS_IN_A_TABLE)
            count += 1
            continue
        is_alone = count == 1 and top > 0 and inline.dialect.is_brew
        if is_alone and (picture := OUR_PICTURE.fullmatch(kept[-1].text)):
            words = read_picture_words(picture[1])._replace(position="page", width=None)
            (alone,) = _words_or_picture(kept[-1].line, f"![{words}]({picture[2]})", "")
            kept[-1] = alone._replace(keys=alone.keys | kept[-1].keys)
        has_pictures = any("![" in line or "<img" in line for line in lines[top : piece.line])
        if inline.is_ours or (letters < _LETTERS_ON_A_FULL_PAGE and not has_pictures):
            is_new_page = bool(kept)
        elif kept:
            place = Place(inline.path, piece.line + 1)
            advice = "text flows on by itself; to keep them, add `kind: handout` as front matter"
            inline.links.leave_out("page breaks after a full page", "\\page", place, advice)
        top, letters, count = piece.line, 0, 0
    return kept


def sections_of(pieces: list[Piece], path: Path) -> list[Node]:
    """Gathers the text under each heading into one section."""
    groups: list[tuple[Piece, list[str]]] = []
    for piece, following in pairwise([*pieces, Piece(0, "## ", {})]):
        if piece.text == "***" and not piece.keys and following.text.startswith("## "):
            continue  # a chapter has a rule of its own
        last = groups[-1][0] if groups else None
        goes_on = last and last.text and piece.text and not piece.text.startswith("#")
        if last and goes_on and "alone" not in piece.keys and _placing(last) == piece.keys:
            groups[-1][1].append(piece.text)
        else:
            groups.append((piece, [piece.text]))
    return [
        keyed(
            Place(path, first.line + 1),
            {"text": "\n\n".join(texts), **first.keys, "alone": None},
        )
        for first, texts in groups
    ]


def _placing(piece: Piece) -> Keys:
    return {key: value for key, value in piece.keys.items() if key != "new_page"}
