"""Lays faces out in batches, shrinking or dividing only those whose text overflows."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, filterfalse
from math import inf
from typing import Any, NamedTuple
from zlib import crc32

from markupsafe import Markup

from generator.kinds.cards.faces import LAST_STEP, Face, face_data, with_fewer_rules
from generator.kinds.cards.sheets import exact_page_css, face_size
from generator.names import quoted
from generator.plain_data import Data
from generator.render.html import fill_template
from generator.render.job import Files, Job, RenderError
from generator.render.layout import Layout
from generator.render.marks import OWN_PAGE, PIXELS_IN_A_MILLIMETRE, mark_rule, own_pages_css

_FACE_CSS = (
    own_pages_css(".card-layer")
    + mark_rule(".card-end", "end")
    + mark_rule(".card-base, .card-foot", "floor")
)
_BORDER = 3.5  # millimetres
_SLACK = 0.5  # CSS pixels
_CUTS_TRIED = 5
_BROKEN_WORD = ("-", "\N{HYPHEN}")
_LEAST_WORD_AREA = 12  # square millimetres; bounds the search for where to cut a text

_OF_ALL_CARDS = ("cards", "unchanged", "formats")
SMALLEST_BATCH = 24  # faces
_LARGEST_BATCH = 48  # all are laid out again when one is edited
_BATCH_END_ODDS = 12  # one name in this many ends its batch

# A very long word counts as several, since some scripts have no spaces.
_TOKEN = re.compile(r"<[^>]*>|(?:&#?\w+;|[^\s<]){1,20}[\u0300-\u036f\ufe0f]*|\s+")
_TAG = re.compile(r"</?(\w+)")
_VOID_TAGS = ("br", "hr", "img")
_BLOCKS = {"p", "li", "tr", "h2", "h3", "h4", "h5", "h6"}
_STRANDED_WORDS = 12
_LONGEST_ROW = 40  # words; a longer one may not fit any card whole
_FIRST_NUMBER = re.compile(r'start="(\d+)"')


class LaidOutFace(NamedTuple):
    """A face, and the page of a PDF on which it is laid out, with its bleed."""

    face: Face
    pdf: bytes
    page: int


def lay_out_batch(job: Job) -> Files:
    """Lays out a batch of faces, none of which depends on another, for `laid_out_faces` to read."""
    files: Files = {}
    laid_out: list[list[object]] = [[] for _ in job.data["faces"]]
    waiting = list(enumerate(Face(**face) for face in job.data["faces"]))
    while waiting:
        batch, waiting = waiting[:_LARGEST_BATCH], waiting[_LARGEST_BATCH:]
        layout = _lay_out_faces([face for _, face in batch], job)
        name = f"{len(files)}.pdf"
        if any(page is not None for page in _fitting_pages(layout, job.data["deck"])):
            files[name] = _upright(layout.pdf()) if job.data["is_turned"] else layout.pdf()
        pages = _fitting_pages(layout, job.data["deck"])  # writing the PDF may lay it out afresh
        for (number, face), page in zip(batch, pages, strict=True):
            if page is not None:
                fitted = [face.part, face.parts, face.step, face.words, face.named_rules]
                laid_out[number].append([*fitted, name, page])
            elif face.step < LAST_STEP:
                waiting.append((number, replace(face, step=face.step + 1)))
            elif face.parts == 1 and (briefer := with_fewer_rules(face, job.data["deck"])):
                waiting.append((number, briefer))
            else:
                waiting += [(number, part) for part in _divide_face(face, job)]
    return files | {"laid_out": json.dumps(laid_out).encode()}


def _upright(content: bytes) -> bytes:
    """Turns the pages of landscape cards a quarter to the left, as they lie on a sheet."""
    from generator.render.pdf_files import open_pdf, pdf_bytes

    with open_pdf(content) as pdf:
        for page in pdf.pages:
            width, height = float(page.mediabox[2]), float(page.mediabox[3])
            page.contents_add(f"0 1 -1 0 {height} 0 cm\n".encode(), prepend=True)
            page.contents_coalesce()
            page.MediaBox = page.TrimBox = page.BleedBox = [0, 0, height, width]
        return pdf_bytes(pdf)


def _in_batch_order(faces: list[Face], deck: Data) -> list[int]:
    """A batch has pages of one size, so the landscape cards come last."""
    return sorted(range(len(faces)), key=lambda at: faces[at].is_turned(deck["size"]))


def laid_out_faces(
    faces: list[Face], results: list[Files], deck: Data
) -> Iterator[list[LaidOutFace]]:
    """Gives the parts of each face. There is one, unless its text runs on."""
    batched = ((batch, kept) for batch in results for kept in json.loads(batch["laid_out"]))
    found = dict(zip(_in_batch_order(faces, deck), batched, strict=True))
    for at, face in enumerate(faces):
        batch, kept = found[at]
        yield [
            LaidOutFace(
                Face(face.card, face.side, step, part, parts, tuple(words), named),
                batch[name],
                page,
            )
            for part, parts, step, words, named, name, page in sorted(kept)
        ]


def _lay_out_faces(faces: list[Face], job: Job) -> Layout:
    deck = job.data["deck"]
    drawn = [face_data(face, deck["size"], job) for face in faces]
    size = face_size(deck)
    html = fill_template("cards/designs.html", job, surface=size, faces=drawn, portion=portion)
    if any(face["custom"] for face in drawn) and 'class="card custom' not in html.text:
        advice = "copy that template out afresh, and make your changes again"
        job.warn(f"your own cards/face.html does not draw `layouts`; {advice}", about="layouts")
    layout = Layout(html.with_css(exact_page_css(*size) + _FACE_CSS), job)
    if sum(mark.label == OWN_PAGE for mark in layout.marks) != len(faces):
        raise RenderError("the cards are hidden; check `display` in your CSS or templates")
    return layout


def _fitting_pages(layout: Layout, deck: Data) -> list[int | None]:
    """Each face's page, or None if its text overflows. Such text may be dropped, or may spill."""
    tops = {(mark.page, mark.label): mark.top for mark in layout.marks}
    pages = (mark.page for mark in layout.marks if mark.label == OWN_PAGE)
    return [
        page if tops.get((page, "end"), inf) <= _floor(layout, page, deck) else None
        for page in pages
    ]


def _floor(layout: Layout, page: int, deck: Data) -> float:
    """How far down a face's text may reach. If a user has hidden its foot, that is its border."""
    border: float = (deck["size"]["height"] + deck["bleed"] - _BORDER) * PIXELS_IN_A_MILLIMETRE
    feet = [mark.top for mark in layout.marks if (mark.page, mark.label) == (page, "floor")]
    return (feet or [border])[-1] + _SLACK


def _lines_of_text(box: Any, is_text: bool = False) -> Iterator[tuple[float, str]]:
    """For each line of a card's text, where the text would end if cut there, and its words."""
    is_text |= box.element is not None and "card-text" in box.element.get("class", "").split()
    for child in getattr(box, "children", ()):
        if type(child).__name__ != "LineBox":
            yield from _lines_of_text(child, is_text)
        elif is_text and "::" not in box.element_tag:  # not a list's bullet
            words = " ".join(it.text for it in child.descendants() if hasattr(it, "text"))
            yield child.position_y + child.height + box.margin_bottom, words


def _likely_cuts(layout: Layout, deck: Data) -> list[int]:
    """How many words a lone face has up to the end of each of its last few lines, most first."""
    floor, words, cuts = _floor(layout, 0, deck), 0, []
    for bottom, text in _lines_of_text(layout.pages[0]._page_box):
        words += len(text.split()) - text.endswith(_BROKEN_WORD)
        cuts += [words] * (bottom <= floor and words > 0)
    return cuts[::-1][:_CUTS_TRIED]


def _divide_face(face: Face, job: Job) -> list[Face]:
    """Cuts a face's text into parts that each fit a card, searching for the most words that do."""
    if face.parts > 1 or face.side == "deck" or face.is_token:
        raise _too_small(face)
    deck = job.data["deck"]
    most_words = int(deck["size"]["width"] * deck["size"]["height"] / _LEAST_WORD_AREA)
    parts: list[Face] = []
    start = 0

    def part(end: int | None) -> Face:
        # The number of parts is not known yet, so room is left for the widest.
        return replace(face, part=len(parts) + 1, parts=999, words=(start, end))

    def overflows(words: int) -> bool:
        return _fitting_pages(_lay_out_faces([part(start + words)], job), deck) == [None]

    while _fitting_pages(rest := _lay_out_faces([part(None)], job), deck) == [None]:
        # Each try is a whole layout, so the search is only for when no likely cut fits.
        likely = next(filterfalse(overflows, _likely_cuts(rest, deck)), 0)
        fitting = likely or bisect_left(range(1, most_words), True, key=overflows)
        if not fitting and parts:
            raise _too_small(face)
        parts.append(part(start + fitting))
        start += fitting
    return [replace(each, parts=len(parts) + 1) for each in [*parts, part(None)]]


def _too_small(face: Face) -> RenderError:
    what = "the deck's back" if face.side == "deck" else quoted(face.card["name"])
    if face.is_token and face.side != "front":
        what = quoted(face.card.get("of") or face.card["name"])
        return RenderError(f"the back of {what} does not fit on a piece of this size; shorten it")
    if face.is_token:
        advice = "give its layout a larger `size`, or leave words out, like `hide: [name, text]`"
        return RenderError(f"the words of {what} do not fit on a piece of this size; {advice}")
    return RenderError(f"{what} cannot be fitted on a card of this size; choose a larger size")


def batch_jobs(faces: list[Face], deck: Data, job: Job) -> list[Job]:
    """Shares the faces among jobs. Names decide where each ends, so an edit changes few."""
    groups: list[list[Face]] = [[]]
    size = deck["size"]
    for face in (faces[at] for at in _in_batch_order(faces, deck)):
        count, name = len(groups[-1]), face.card.get("name", "")
        if (
            count >= _LARGEST_BATCH
            or (count >= SMALLEST_BATCH and crc32(name.encode()) % _BATCH_END_ODDS == 0)
            or (count and face.is_turned(size) != groups[-1][0].is_turned(size))
        ):
            groups.append([])
        groups[-1].append(face)
    shared = {key: value for key, value in job.data.items() if key not in _OF_ALL_CARDS}
    upright = {key: deck[key] for key in ("size", "bleed", "game", "working", "has_roster")}
    turned = upright | {"size": size | {"width": size["height"], "height": size["width"]}}
    jobs = []
    for group in groups:
        is_turned = group[0].is_turned(size)
        own = {"deck": turned if is_turned else upright, "is_turned": is_turned}
        jobs.append(job.narrowed(shared | own | {"faces": list(map(vars, group))}))
    return jobs


@dataclass
class _OpenElement:
    name: str
    tag: str
    items: int = 0  # of a list, those finished
    heading: str = ""  # of a table, which is repeated where the table runs on

    def again(self) -> str:
        if self.name == "ol":
            first = _FIRST_NUMBER.search(self.tag)
            number = (int(first[1]) if first else 1) + self.items
            return f'<ol style="counter-reset: list-item {number - 1}" start="{number}">'
        return '<li class="resumed">' if self.name == "li" else self.tag + self.heading


def _tag_name(token: str) -> str:
    return found[1] if (found := _TAG.match(token)) else ""


def _tokens_by_word(html: str) -> list[list[str]]:
    """Groups tokens by word: the tags that open before it, itself, and all up to the next."""
    by_word: list[list[str]] = [[]]
    has_word = False
    for token in _TOKEN.findall(html):
        is_word = _tag_name(token) in ("", "img") and not token.isspace()
        if has_word and (is_word or not (token.isspace() or token.startswith("</"))):
            by_word.append([])
            has_word = False
        by_word[-1].append(token)
        has_word |= is_word
    return by_word


def _track_open_elements(stack: list[_OpenElement], token: str) -> None:
    name, names = _tag_name(token), [each.name for each in stack]
    if "table" in names and "thead" in (name, *names):
        stack[names.index("table")].heading += token
    if token.startswith("</"):
        stack.pop()
        if name == "li":
            stack[-1].items += 1
    elif name and name not in _VOID_TAGS:
        stack.append(_OpenElement(name, token))


def _word_to_cut_at(by_word: list[list[str]], word: int) -> int:
    """Gives the word to cut before. A block that has barely begun goes to the next card whole."""
    cut = 0
    for number, tokens in enumerate(by_word[: word + 1] if word < len(by_word) else ()):
        opened = {_tag_name(token) for token in tokens if not token.startswith("</")}
        # A table's heading stays with its first row, and a row stays whole.
        if opened & _BLOCKS and ("tbody" not in opened or "table" in opened):
            cut = number
    is_in_row = word < len(by_word) and any(_tag_name(it) == "tr" for it in by_word[cut])
    return cut if cut and word - cut < (_LONGEST_ROW if is_in_row else _STRANDED_WORDS) else word


def portion(html: str, words: tuple[int, int | None]) -> Markup:
    """Gives a range of the words in some HTML, closing and reopening the elements that it cuts.

    Either end may move back a little. Two ranges that share an end lose nothing.
    """
    if words == (0, None):
        return Markup(html)
    by_word, stack = _tokens_by_word(html), list[_OpenElement]()
    start, end = (
        len(by_word) if word is None else _word_to_cut_at(by_word, word) for word in words
    )
    for token in chain(*by_word[:start]):
        _track_open_elements(stack, token)
    written = [each.again() for each in stack]
    for token in chain(*by_word[start:end]):
        _track_open_elements(stack, token)
        written.append(token)
    return Markup("".join(written + [f"</{each.name}>" for each in reversed(stack)]))
