"""Leaves blanks for page numbers in a piece of a document, and fills them in its finished PDF.

So a piece is laid out once, wherever it and the pages that it points to end up. A blank is printed
as a run of signs that no text has. The run holds the blank's own number, and every glyph that may
replace it. Whatever is filled in ends where that run starts.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pikepdf import Object, Page

_SIGNS = "0123456789 /"
_FRAME = "000"
_KERNING = rb"(?:>[^<\]]*+<)?"
_RUN = re.compile(rb"\[<([0-9a-f]{4})%b\1%b\1[^\]]*+\] TJ" % (_KERNING, _KERNING))
_GLYPHS = re.compile(rb"<([0-9a-f]*)>")
_FONT = re.compile(rb".*\n(/\S+) [\d.]+ Tf", re.DOTALL)


def blank_text(number: int) -> str:
    return f"{_FRAME}{_SIGNS[1:]}{_FRAME}{number}"


def fill_blanks(page: "Page", text_of: Callable[[int], str]) -> list[int]:
    """Replaces each blank on a page with the text for its number, and gives those numbers."""
    content, numbers = page.Contents.read_bytes(), []

    def filled(run: re.Match[bytes]) -> bytes:
        glyphs = re.findall(b"....", b"".join(_GLYPHS.findall(run[0])))
        signs = dict(zip(glyphs[len(_FRAME) - 1 :], _SIGNS, strict=False))
        written = "".join(signs.get(glyph, "?") for glyph in glyphs)
        number = written.removeprefix(blank_text(0)[:-1])
        font = _FONT.match(content, 0, run.start())
        if number == written or not number.isdigit() or not font:
            return run[0]
        numbers.append(int(number))
        glyph_of = {sign: glyph for glyph, sign in signs.items()}
        wanted = [glyph_of[sign] for sign in text_of(numbers[-1])]
        widths = _widths(page.Resources.Font[font[1].decode()])
        width = sum(widths[int(glyph, 16)] for glyph in wanted)
        return b"[%d<%b>] TJ" % (width, b"".join(wanted))  # a number here moves the text left

    page.Contents.write(_RUN.sub(filled, content))
    return numbers


def _widths(font: "Object") -> dict[int, int]:
    """Gives each glyph's width, in thousandths of the type size."""
    table = list(font.DescendantFonts[0].W)
    runs = zip(table[::2], table[1::2], strict=True)
    return {at: int(width) for first, run in runs for at, width in enumerate(run, int(first))}
