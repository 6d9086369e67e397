"""Finishes a PDF form, so that every viewer shows its fields alike.

WeasyPrint gives a text field a value but no picture of it (an appearance stream), and many viewers
then show it empty. pikepdf can make such pictures, but only for Western European letters in a font
of one byte a letter. So they are drawn here, in the whole fonts that WeasyPrint embeds for fields.
"""

import re
import unicodedata
from collections.abc import Iterable

import pikepdf
import uharfbuzz as harfbuzz
from pikepdf import Dictionary, Name, String

from generator.render.pdf_files import open_pdf, pdf_bytes

_WIDEST_NUMBER = 75  # points; a wider field is for words
_CENTRED = 1
_MULTILINE = 1 << 12
_TICK = "4"  # in Zapf Dingbats, which every viewer has
_OPACITY = re.compile(r"/\S+ gs ")  # a field's style may hold only a colour and a font
_FONT = re.compile(r"(/\S+) ([\d.]+) Tf")

_LEADING = 1.2
_ASCENT = 0.94  # from the top of a line to its baseline, in font sizes
_SHRINK = 0.95  # each step by which a value that does not fit is set smaller


def finished_form(content: bytes) -> bytes:
    """Draws each field's value, centres numbers, and names the sign for a tick."""
    with open_pdf(content) as pdf:
        form = pdf.Root.get("/AcroForm")
        if form is None:
            return content
        ticks = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
        form.DR = Dictionary(Font=Dictionary({**dict(form.DR.Font.items()), "/ZaDb": ticks}))
        texts = [field for field in form.Fields if field.get("/FT") == Name.Tx]
        names = dict.fromkeys(_font_of(field)[0] for field in texts)
        fonts = {name: _FieldFont(name, form.DR.Font[name]) for name in names}
        for field in form.Fields:
            if field.get("/FT") != Name.Btn:
                field.DA = String(_OPACITY.sub("", str(field.DA)))
            elif "/AP" in field:
                _finish_box(pdf, field)
        for field in texts:
            _finish_text(pdf, field, fonts)
        # With this on, a viewer throws the pictures away and draws its own, often without the Ł.
        form.NeedAppearances = False
        return pdf_bytes(pdf)


class _FieldFont:
    """A font that is embedded whole, whose codes are the numbers of its glyphs."""

    def __init__(self, name: str, resource: pikepdf.Object) -> None:
        self.name, self.resource = name, resource
        descriptor = resource.DescendantFonts[0].FontDescriptor
        file = descriptor.get("/FontFile2") or descriptor.FontFile3
        self._font = harfbuzz.Font(harfbuzz.Face(file.read_bytes()))

    def glyphs(self, text: str) -> list[int]:
        """Gives each letter's glyph, which is 0 if the font lacks it."""
        return [self._font.get_nominal_glyph(ord(letter)) or 0 for letter in text]

    def width(self, text: str) -> float:
        """Measures `text` at a font size of 1."""
        advances = map(self._font.get_glyph_h_advance, self.glyphs(text))
        return float(sum(advances) / self._font.face.upem)


def _font_of(field: pikepdf.Object) -> tuple[str, float]:
    name, size = _FONT.findall(str(field.DA))[-1]
    return name, float(size)


def _size_of(field: pikepdf.Object) -> tuple[float, float]:
    box = pikepdf.Rectangle(pikepdf.Array(field.Rect))
    return abs(box.width), abs(box.height)


def _picture(
    pdf: pikepdf.Pdf, field: pikepdf.Object, content: str, **keys: object
) -> pikepdf.Object:
    box = [0, 0, *_size_of(field)]
    return pdf.make_stream(content.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=box, **keys)


def _finish_box(pdf: pikepdf.Pdf, field: pikepdf.Object) -> None:
    field.DA = String("/ZaDb 0 Tf 0 g")
    field.MK = Dictionary(CA=String(_TICK))
    field.AP.N.Off = _picture(pdf, field, "")


def _finish_text(pdf: pikepdf.Pdf, field: pikepdf.Object, fonts: dict[str, _FieldFont]) -> None:
    width, height = _size_of(field)
    is_centred = width < _WIDEST_NUMBER
    if is_centred:
        field.Q = _CENTRED
    value = unicodedata.normalize("NFC", str(field.V))
    if not (value.strip() and width and height):
        return
    name, size = _font_of(field)
    # A user's own display font may lack a letter that the font of another field has.
    font = min([fonts[name], *fonts.values()], key=lambda each: each.glyphs(value).count(0))
    wraps = bool(int(field.get("/Ff", 0)) & _MULTILINE)
    lines, size = _fitted(value, font, size, width, height, wraps)
    top = height if wraps else (height + size * _LEADING) / 2
    shown = ""
    for number, line in enumerate(lines):
        left = (width - font.width(line) * size) / 2 if is_centred else 0
        baseline = top - (_ASCENT + number * _LEADING) * size
        codes = "".join(f"{glyph:04x}" for glyph in font.glyphs(line))
        shown += f"1 0 0 1 {left:.2f} {baseline:.2f} Tm <{codes}> Tj "
    style = _FONT.sub(f"{font.name} {size:.2f} Tf", str(field.DA))
    resources = Dictionary(Font=Dictionary({font.name: font.resource}))
    content = f"/Tx BMC q BT {style} {shown}ET Q EMC"
    field.AP = Dictionary(N=_picture(pdf, field, content, Resources=resources))


def _fitted(
    value: str, font: _FieldFont, size: float, width: float, height: float, wraps: bool
) -> tuple[list[str], float]:
    """Gives the lines of a value, and the largest font size up to `size` at which they fit."""
    if not wraps:
        line = " ".join(value.split())
        return [line], min(size, width / (font.width(line) or 1))
    while True:
        room = width / size
        lines = [line for part in value.splitlines() for line in _wrapped(part, font, room)]
        if len(lines) * size * _LEADING <= height and max(map(font.width, lines)) <= room:
            return lines, size
        size *= _SHRINK


def _wrapped(paragraph: str, font: _FieldFont, room: float) -> Iterable[str]:
    line = ""
    for word in paragraph.split():
        if line and font.width(f"{line} {word}") > room:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line
