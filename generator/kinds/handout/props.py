"""A prop's pages: each piece is laid out at its own size, and then placed on a sheet."""

from dataclasses import replace
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from generator.kinds.handout.book_pages import BookPages
from generator.kinds.handout.prop_fitting import estimated_pieces, fitted_pieces, page_spans
from generator.kinds.handout.prop_layout import GRIDS, SHEET_MARGIN, Piece
from generator.kinds.handout.prop_text import lead_and_story, signed, with_dishes
from generator.papers import PAPER_SIZES
from generator.plain_data import Data
from generator.render.html import Html, fill_template
from generator.render.layout import Layout
from generator.render.themes import MM_PER_POINT

if TYPE_CHECKING:
    from pikepdf import Object, Pdf

_SIZE_NAMES = {
    "eighth": "an eighth of a sheet",
    "quarter": "a quarter of a sheet",
    "half": "half a sheet",
    "full": "a whole sheet",
}
_HELPERS: Data = {"lead_and_story": lead_and_story, "signed": signed, "with_dishes": with_dishes}
_MARK = 3  # the length of a cut mark


class HandoutPages(BookPages):
    """A handout's pages, which are the plain ones unless it is a prop."""

    @classmethod
    def reaches_the_edge(cls, data: Data) -> bool:
        return bool(data["prop"])

    @classmethod
    def why_not_folded(cls, data: Data) -> str | None:
        if data["prop"] and data["size"] not in (None, "full"):
            return "props smaller than a sheet are cut out, not folded"
        return None

    @cached_property
    def layout(self) -> Layout:
        if not self.job.data["prop"]:
            return super().layout
        return Layout(self._filled(self._fitted_pieces), self.job)

    def html(self) -> Html:
        if self.job.data["prop"] and not self.with_layout:
            return self._filled(estimated_pieces(self.job))
        return super().html()

    def pdf(self) -> bytes:
        content = super().pdf()
        if not self.job.data["prop"]:
            return content
        return _imposed(content, self.layout, self._fitted_pieces, self.job.data)

    def _filled(self, pieces: list[Piece], is_trial: bool = False) -> Html:
        unseeded = {key: value for key, value in self.job.data.items() if key != "seed"}
        job = replace(self.job, data=unseeded)
        return fill_template("prop.html", job, pieces=pieces, is_trial=is_trial, **_HELPERS)

    @cached_property
    def _fitted_pieces(self) -> list[Piece]:
        def lay_out(trial: list[Piece]) -> Layout:
            return Layout(self._filled(trial, is_trial=True), self.job)

        pieces = fitted_pieces(self.job, lay_out)
        self._warn_of_growth(pieces)
        return pieces

    def _warn_of_growth(self, pieces: list[Piece]) -> None:
        stated = self.job.data["size"]
        for piece in pieces:
            # The players' copy is the one that is handed out, and it warns for itself.
            has_secret = any(section["secret"] for section in piece.sections)
            if stated and piece.size != stated and not has_secret:
                which = f"piece {piece.number}" if len(pieces) > 1 else "the text"
                self.job.warn(
                    f"{which} does not fit {_SIZE_NAMES[stated]}, so it takes "
                    f"{_SIZE_NAMES[piece.size]}; shorten it, or change `size`",
                    about=stated,
                )


def _imposed(content: bytes, layout: Layout, pieces: list[Piece], data: Data) -> bytes:
    """Puts sheets in place of the pieces' own pages. Each page is stored once, for all copies."""
    from pikepdf import OutlineItem

    from generator.render.pdf_files import open_pdf, pdf_bytes

    spans = zip(pieces, page_spans(layout, pieces), strict=True)
    pages = [(piece, page) for piece, span in spans for page in span.pages]
    sizes = list(dict.fromkeys(piece.size for piece in pieces))
    placed = sorted(pages * data["copies"], key=lambda each: sizes.index(each[0].size))
    with open_pdf(content) as pdf:
        count, sheet_of = len(pdf.pages), dict[int, int]()
        drawings = [page.as_form_xobject() for page in pdf.pages]
        for size, group in groupby(placed, key=lambda each: each[0].size):
            alike, to_a_sheet = list(group), GRIDS[size][0] * GRIDS[size][1]
            for sheet in range(ceil(len(alike) / to_a_sheet)):
                numbers = [page for _, page in alike[sheet * to_a_sheet :][:to_a_sheet]]
                sheet_of = dict.fromkeys(numbers, len(pdf.pages) - count) | sheet_of
                _add_sheet(pdf, alike[0][0], [drawings[number] for number in numbers])
        for drawing, page in zip(drawings, pdf.pages, strict=False):
            drawing.write(page.Contents.read_bytes())  # it is otherwise read when the page is gone
        del pdf.pages[:count]
        if "/Names" in pdf.Root:
            del pdf.Root.Names  # its destinations were on those pages
        with pdf.open_outline() as outline:
            outline.root[:] = [OutlineItem(data["title"], 0)]
            outline.root[0].children += [
                OutlineItem(label, sheet)
                for page, sheet in sorted(sheet_of.items())
                for level, label, *_ in layout.pages[page].bookmarks
                if level == 2
            ]
        return pdf_bytes(pdf)


def _add_sheet(pdf: "Pdf", piece: Piece, drawings: "list[Object]") -> None:
    """Adds a sheet, turned to suit the pieces, with a cut mark at each of their corners."""
    from pikepdf import Dictionary

    paper, grid = PAPER_SIZES[piece.data["paper"]], GRIDS[piece.size]
    is_turned = abs(piece.width * grid[0] + 2 * SHEET_MARGIN - paper[0]) > 0.1
    (width, height), (across, _) = (paper[::-1], grid[::-1]) if is_turned else (paper, grid)
    scale = 1 / MM_PER_POINT
    steps, corners = [], set()
    for number in range(len(drawings)):
        row, column = divmod(number, across)
        left = SHEET_MARGIN + column * piece.width
        bottom = height - SHEET_MARGIN - (row + 1) * piece.height
        steps.append(f"q 1 0 0 1 {left * scale:.2f} {bottom * scale:.2f} cm /Piece{number} Do Q")
        corners |= {
            (round(x, 2), round(y, 2))
            for x in (left, left + piece.width)
            for y in (bottom, bottom + piece.height)
        }
    if piece.size != "full":
        steps.append(f"{scale:.5f} 0 0 {scale:.5f} 0 0 cm 0 G 0.12 w")
        steps += [
            f"{x - _MARK:.2f} {y} m {x + _MARK:.2f} {y} l {x} {y - _MARK:.2f} m "
            f"{x} {y + _MARK:.2f} l S"
            for x, y in sorted(corners)
        ]
    sheet = pdf.add_blank_page(page_size=(width * scale, height * scale))
    names = {f"/Piece{number}": drawing for number, drawing in enumerate(drawings)}
    sheet.Resources = Dictionary(XObject=Dictionary(names))
    sheet.Contents = pdf.make_stream("\n".join(steps).encode())
