"""A long document that is laid out a few pages at a time, then joined and numbered.

Each piece is the kind's own template, filled with a part of the data and a key `piece`.
"""

import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from generator.plain_data import Data
from generator.render.blanks import blank_text, fill_blanks
from generator.render.fitting import fitted_layout
from generator.render.html import SCHEME, Html, fill_template
from generator.render.job import Files, Job, Notice, Run
from generator.render.pages import Pages

# The label of a bookmark that stands for one in an earlier piece, whose part goes on here.
_GOES_ON = "(goes on)"
_PAGE_NUMBER = 0  # its blank; the others are for links, and count from 1
_NUMBERED = (
    f'@page {{ @bottom-right {{ content: "{blank_text(_PAGE_NUMBER)}"; '
    "text-align: left; text-indent: 100% } }\n"
)
_LINK = re.compile(rf"{SCHEME}:/link-(\d+)")
# CSS that counts, that tells one page or chapter from another, or that adds to the whole.
_COUNTING = re.compile(
    r"(?im)^.*(counter|string-set|running\(|@bottom-right|@page[^{]*:|\ba[.\w]*::?after"
    r"|break-(before|after)\s*:\s*(left|right|recto|verso)"
    r"|(html|body)::?(before|after)|(section|\.run|\.new-page):(nth|first|last|only)-).*"
)
_UNSEEN = re.compile(r"<footer .*?</footer>|<to-page>.*?</to-page>|<[^<>]*>|\s", re.DOTALL)
_UNSTYLED = {"style": None}
_POINTS_IN_A_PIXEL = 0.75


class Spot(NamedTuple):
    """A place in a PDF: its page, from 0, and points from the left and the bottom."""

    page: int
    left: float
    bottom: float


class Facts(NamedTuple):
    """What laying out a piece has shown."""

    pages: int
    steps: dict[str, int]
    anchors: dict[str, Spot]
    idle_fonts: list[Notice]  # warnings, which hold only if no other piece uses the font either
    is_sound: bool  # whether each of its blanks can be filled


class JoinedPages(Pages):
    """Pages that a subclass may cut into pieces. A piece's `targets` are where its links lead."""

    def html(self) -> Html:
        if not self.pieces:
            return super().html()
        steps = {name: step for it in self.pieces for name, step in facts_of(it).steps.items()}
        return fill_template(self.template, self.job, steps)

    def pdf(self) -> bytes:
        if not self.pieces:
            return super().pdf()
        first, *others = (facts_of(piece).idle_fonts for piece in self.pieces)
        self.job.notices.extend(Notice(*it) for it in first if all(it in each for each in others))
        return _joined(self.pieces)


def link_address(blank: int) -> str:
    return f"{SCHEME}:/link-{blank}"


def facts_of(piece: Files) -> Facts:
    facts = Facts(*json.loads(piece["facts"]))
    return facts._replace(anchors={name: Spot(*spot) for name, spot in facts.anchors.items()})


def can_be_cut(job: Job, parts: list[Data], run: Run) -> bool:
    """Whether pieces for these `parts` would join up to the whole, whatever a user has changed."""
    trial = replace(job, data=job.data | {"parts": parts})
    return not job.has_own_styles or bool(run(_compare_with_whole, [trial])[0]["is_alike"])


def laid_out(job: Job, parts: list[Data], run: Run) -> list[Files]:
    """Lays out a piece for each of `parts`. Gives none if the job must be laid out whole."""
    pieces = run(_lay_out_piece, [job.narrowed(part) for part in parts])
    return pieces if all(facts_of(piece).is_sound for piece in pieces) else []


def _compare_with_whole(job: Job) -> Files:
    """Whether a user's templates and CSS count pages as ours do, and the pieces say it all once."""

    def counting_rules(each: Job) -> list[str]:
        head = fill_template(template, each).text.partition("</head>")[0]
        return [found[0] for found in _COUNTING.finditer(head)]

    def words(each: Job) -> str:
        return _UNSEEN.sub("", fill_template(template, each).text.partition("</head>")[2])

    template = f"{job.data['kind']}.html"
    parts = [replace(job, data=part) for part in job.data["parts"]]
    is_alike = all(
        counting_rules(it) == counting_rules(replace(it, templates=None, data=it.data | _UNSTYLED))
        for it in (parts[0], parts[-1])
    )
    if is_alike and job.templates:
        whole = replace(job, data={key: it for key, it in job.data.items() if key != "parts"})
        is_alike = "".join(map(words, parts)) == words(whole)
    return {"is_alike": b"yes" * is_alike}


def _lay_out_piece(job: Job) -> Files:
    from generator.render.pdf_files import open_pdf

    layout = fitted_layout(f"{job.data['kind']}.html", job, _NUMBERED)
    content = layout.pdf()
    with open_pdf(content) as pdf:
        found = {blank for page in pdf.pages for blank in fill_blanks(page, lambda blank: "")}
    anchors: dict[str, Spot] = {}
    for number, page in enumerate(layout.pages):
        for name, (left, top, *_) in page.anchors.items():
            corner = (left * _POINTS_IN_A_PIXEL, (page.height - top) * _POINTS_IN_A_PIXEL)
            anchors.setdefault(name, Spot(number, *corner))
    idle_fonts = [it for it in job.notices if it.about in layout.html.families]
    job.notices[:] = [it for it in job.notices if it not in idle_fonts]
    is_sound = found == {_PAGE_NUMBER, *map(int, _LINK.findall(layout.html.text))}
    facts = Facts(len(layout.pages), layout.html.steps, anchors, idle_fonts, is_sound)
    return {"pdf": content, "facts": json.dumps(facts).encode()}


def _targets_of(piece: Files) -> dict[int, Spot]:
    return {int(blank): Spot(*it) for blank, it in json.loads(piece.get("targets", b"{}")).items()}


def _joined(pieces: list[Files]) -> bytes:
    from pikepdf import Array, Name

    from generator.render.pdf_files import joined_pdf, pdf_bytes

    with joined_pdf([piece["pdf"] for piece in pieces]) as whole:
        pages = list(whole.pages)
        of_pages = (it for piece in pieces for it in [_targets_of(piece)] * facts_of(piece).pages)
        for number, (page, targets) in enumerate(zip(pages, of_pages, strict=True), start=1):
            texts = {blank: str(spot.page + 1) for blank, spot in targets.items()}
            fill_blanks(page, (texts | {_PAGE_NUMBER: f"{number} / {len(pages)}"}).__getitem__)
            for link in page.get("/Annots", ()):
                if found := _LINK.fullmatch(str(link.A.get("/URI")) if "/A" in link else ""):
                    to = targets[int(found[1])]
                    link.Dest = Array([pages[to.page].obj, Name.XYZ, to.left, to.bottom, 0])
                    del link.A
        with whole.open_outline() as outline:
            _gather_bookmarks(outline.root)
        return pdf_bytes(whole)


def _gather_bookmarks(items: list[Any]) -> None:
    """Puts the later pieces' bookmarks under the title's, as they would be in one piece."""
    for title in items[:1]:  # a user's CSS may leave no bookmarks
        for item in items[1:]:
            if item.title != _GOES_ON:
                title.children.append(item)
            else:
                (title.children or [title])[-1].children.extend(item.children)
    del items[1:]
