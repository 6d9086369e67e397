"""Finishes the form fields that WeasyPrint has written, so that viewers show them alike."""

import re
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name, String

_WIDEST_NUMBER = 75  # points; a wider field is for words
_CENTRED = 1
_TICK = "4"  # in Zapf Dingbats, which every viewer has
_OPACITY = re.compile(r"/\S+ gs ")  # a field's style may hold only a colour and a font


def with_finished_fields(content: bytes) -> bytes:
    """Centres the numbers, and names the tick for viewers that draw their own."""
    with pikepdf.open(BytesIO(content)) as pdf:
        form = pdf.Root.get("/AcroForm")
        if form is None:
            return content
        ticks = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
        form.DR = Dictionary(Font=Dictionary({**dict(form.DR.Font.items()), "/ZaDb": ticks}))
        for field in form.Fields:
            if field.get("/FT") == Name.Btn:
                field.DA = String("/ZaDb 0 Tf 0 g")
                field.MK = Dictionary(CA=String(_TICK))
                continue
            field.DA = String(_OPACITY.sub("", str(field.DA)))
            if pikepdf.Rectangle(pikepdf.Array(field.Rect)).width < _WIDEST_NUMBER:
                field.Q = _CENTRED
        finished = BytesIO()
        pdf.save(finished, deterministic_id=True)
    return finished.getvalue()
