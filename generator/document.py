"""The keys that any source may have, whatever its kind, and its `style` as plain data."""

import re
from pathlib import PurePosixPath
from typing import Annotated

from annotated_types import Interval

from generator import bundled, limits
from generator.names import ICON_NAME, name_key, quoted, suggestion
from generator.papers import Paper
from generator.problems import Place
from generator.sources.assets import read_stylesheet
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Scalar, is_blank, items_of
from generator.sources.scalars import Colour
from generator.sources.source import Source
from generator.tables.model import TableModel

FORMAT_VERSION = 1

_FONT_ENDINGS = (".ttf", ".otf")
_FONT_FAMILY = re.compile(r"[\w][\w .+-]{0,60}")


class Style(Model):
    accent: Annotated[Colour | None, 'The accent colour: a name, or "#1f4e79".'] = None
    display_font: Annotated[str, "For headings: a font's name, or a .ttf or .otf file."] = ""
    text_font: Annotated[str, "For text: a font's name, or a .ttf or .otf file."] = ""
    css: Annotated[str, "A CSS file, applied after the theme."] = ""


class Document(Model):
    """The keys that any source may have."""

    kind: Annotated[str, "What to print."]
    title: Annotated[str, "The heading; the file's name if left out."] = ""
    subtitle: Annotated[str, "A line under the heading."] = ""
    seed: Annotated[int, "The same seed gives the same rolls.", Interval(ge=0, le=limits.SEED)] = 1
    secret: Annotated[bool, "Keep the whole of this file from the players."] = False
    paper: Annotated[Paper, "The paper size."] = "a4"
    theme: Annotated[str, "The look; `dicepress list themes` names them."] = "classic"
    style: Annotated[Style | None, "Your own accent colour, fonts and CSS."] = None
    booklet: Annotated[bool, "Set half-size pages in order for folding and stapling."] = False
    language: Annotated[str, "The language of the pages, such as de, fr or es."] = "en"
    words: Annotated[Mapping | None, "Your own wording of any phrase on the pages."] = None
    format: Annotated[int, "The version of the source format.", Interval(ge=1)] = FORMAT_VERSION
    use: Annotated[tuple[str, ...], "Files whose definitions this one refers to."] = ()
    tables: Annotated[tuple[TableModel, ...], "Your own roll tables."] = ()
    rules: Annotated[Mapping | None, "Changes to a bundled game's figures, by topic."] = None
    icons: Annotated[
        dict[str, str] | tuple[str, ...],
        "Pictures to name in any text, like {coin}: files or bundled icons.",
    ] = ()


def icons_data(source: Source) -> dict[str, dict[str, str | None]] | None:
    """Gives the icons of the source and the files that it uses, or None if none has `icons`."""
    nodes = [node for file in source.files if (node := file.get("icons")) and not is_blank(node)]
    icons: dict[str, dict[str, str | None]] = {}
    for node in nodes:
        entries = node.entries if isinstance(node, Mapping) else [(it, it) for it in items_of(node)]
        for key, value in entries:
            if isinstance(key, Scalar) and isinstance(value, Scalar):
                # In a list, a file is named by its name without its ending.
                name = PurePosixPath(key.text).stem if key is value else key.text.strip("{}")
                if not re.fullmatch(ICON_NAME, name):
                    source.problems.error(
                        key.place, f"{quoted(name)} cannot name an icon; use letters and digits"
                    )
                icons.setdefault(name_key(name), icon_data(value.text or name, value.place, source))
    return icons if nodes else None


def icon_data(name: str, place: Place, source: Source) -> dict[str, str | None]:
    if "." in name:
        return {"picture": source.picture(name, place), "icon": None}
    if name_key(name) not in bundled.icon_names():
        advice = suggestion(name, bundled.icon_names(), "give a picture's file, with its ending")
        source.problems.error(place, f"there is no bundled icon {quoted(name)}; {advice}")
    return {"picture": None, "icon": name_key(name)}


def style_data(style: Style, source: Source) -> dict[str, object]:
    """Gives a source's `style` as plain data, reading the CSS and fonts that it names."""
    css, pictures = "", {}
    if style.css and (path := source.locate(style.css, style.at("css"))):
        css, addresses = read_stylesheet(path, source.problems)
        for address, place in addresses.items():
            if name := source.picture(address, place):
                pictures[address] = name
    return {
        "accent": style.accent.code if style.accent else None,
        "display_font": _font_data(style.display_font, style.at("display_font"), source),
        "text_font": _font_data(style.text_font, style.at("text_font"), source),
        "css": css,
        "pictures": pictures,
    }


def _font_data(name: str, place: Place, source: Source) -> dict[str, str] | None:
    if name.lower().endswith(_FONT_ENDINGS):
        file = source.font(name, place)
        return {"file": file} if file else None
    if name and not _FONT_FAMILY.fullmatch(name):
        source.problems.error(
            place, f"{quoted(name)} is not a font; give one family's name, or a .ttf or .otf file"
        )
    return {"family": name} if name else None
