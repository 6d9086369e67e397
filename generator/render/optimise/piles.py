"""Lays many small pages out on one, and parts them afterwards.

Each page costs WeasyPrint as much as a dozen boxes. A template whose pages are one element each
(see `marks.own_pages_css`) can offer them by ending each opening tag with `data-own-page`. They are
then piled up, translucent, so that each is a drawing of its own in the PDF.
"""

from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from generator.render.marks import OWN_PAGE, Mark
from generator.render.optimise import Shortcut

if TYPE_CHECKING:
    from pikepdf import Pdf

_OPACITY = "0.996"  # tells the piled pages from every other drawing in the PDF
_PILED = (
    f"break-before: auto; left: 0; opacity: {_OPACITY}; position: absolute; top: 0; width: 100%;"
)
_STYLES = f"<style>[data-own-page] {{ {_PILED.replace(';', ' !important;')} }}</style>"


class PiledPages(Shortcut):
    FINISHES_THE_PDF = True

    def apply(self, text: str) -> str | None:
        self._count = text.count(" data-own-page>")
        # A user's styles could paint or move the page itself, which parting it would undo.
        if self._count < 2 or self.job.has_own_styles:
            return None
        return text.replace("</head>", f"{_STYLES}</head>", 1)

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        """Gives each mark the page that it will have. What spills off the pile is lost."""
        piled, page = [], -1
        for mark in (mark for mark in marks if mark.page == 0):
            page += mark.label == OWN_PAGE
            piled.append(mark._replace(page=page))
        marks[:] = piled
        return page + 1 == self._count

    def finish(self, pdf: "Pdf", sources: ExitStack) -> bool:
        """Fails unless each piled page is one drawing, and is measured as we expect."""
        from generator.render.optimise.drawings import in_pixels, is_in_pixels, translucent_drawings

        pile = pdf.pages[0]
        drawings = translucent_drawings(pile, _OPACITY)
        if len(drawings) != self._count or not is_in_pixels(pile.Contents.read_bytes()):
            return False
        width, height = float(pile.mediabox[2]), float(pile.mediabox[3])
        start = in_pixels(pile)
        del pdf.pages[:]
        pdf.Root.Outlines = {}
        for drawing in drawings.values():
            page = pdf.add_blank_page(page_size=(width, height))
            page.Contents = pdf.make_stream(start + drawing.read_bytes())
            page.Resources = drawing.Resources
        return True
