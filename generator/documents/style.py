"""A source's changes to its theme: accent colour, fonts and extra CSS."""

import re

from generator.documents.context import Context
from generator.documents.style_model import Style
from generator.names import quoted
from generator.problems import Place
from generator.sources.stylesheets import read_stylesheet

_FONT_ENDINGS = (".ttf", ".otf")
_FAMILY = re.compile(r"[\w][\w .+-]{0,60}")


def style_data(style: Style, context: Context) -> dict[str, object]:
    css, pictures = "", {}
    if style.css and (path := context.source.locate(style.css, style.at("css"))):
        css, addresses = read_stylesheet(path, context.problems)
        for address, place in addresses.items():
            if name := context.picture(address, place):
                pictures[address] = name
    return {
        "accent": style.accent.code if style.accent else None,
        "display_font": _font(style.display_font, style.at("display_font"), context),
        "text_font": _font(style.text_font, style.at("text_font"), context),
        "css": css,
        "pictures": pictures,
    }


def _font(name: str, place: Place, context: Context) -> dict[str, str] | None:
    if name.lower().endswith(_FONT_ENDINGS):
        file = context.font(name, place)
        return {"file": file} if file else None
    if name and not _FAMILY.fullmatch(name):
        context.problems.error(
            place, f"{quoted(name)} is not a font; give one family's name, or a .ttf or .otf file"
        )
    return {"family": name} if name else None
