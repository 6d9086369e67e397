"""Checks the pictures, fonts and stylesheets that a source names, before anything is drawn."""

import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.parsers import expat

from generator import limits
from generator.problems import Place, Problems, error_at
from generator.sources.text import decode, read_bytes

_RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
OUTSIDE_ADVICE = "move it inside, or allow a wider folder with --root DIR"


def look_for(path: Path, root: Path) -> tuple[Path, bool, bool]:
    """Gives a path with its links resolved, whether that is inside `root`, and if a file is there.

    Nothing outside `root` counts as being there.
    """
    try:
        real = path.resolve()
        is_inside = real.is_relative_to(root)
        return real, is_inside, is_inside and real.is_file()
    except (OSError, RuntimeError, ValueError):  # a loop of links, or an impossible name
        return root / path.name, True, False


def size_fault(path: Path) -> str | None:
    """Why the file is too large for a picture or a font, or None if it is not."""
    if path.stat().st_size > limits.ASSET_BYTES:
        return f"is over the limit of {limits.ASSET_BYTES // 10**6} MB; save a smaller copy"
    return None


def picture_fault(path: Path) -> str | None:
    """Why the file cannot be printed as a picture, or None if it can."""
    try:
        return _svg_fault(path) if path.suffix.lower() == ".svg" else _raster_fault(path)
    except (OSError, SyntaxError, ValueError, expat.ExpatError):
        return "is not a picture that can be read; save it as PNG, JPEG, GIF, WebP or SVG"


def _svg_fault(path: Path) -> str | None:
    content = path.read_bytes()
    expat.ParserCreate().Parse(content, True)
    return None if re.search(rb"<(\w+:)?svg\b", content) else "is not an SVG drawing"


def _raster_fault(path: Path) -> str | None:
    from PIL import Image

    too_large = (
        f"has over {limits.PICTURE_PIXELS // 10**6} million pixels; scale it down, "
        "since 300 to the inch is enough for print"
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=_RASTER_FORMATS) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                return too_large
            image.verify()
    except Image.DecompressionBombError:
        return too_large
    return None


def font_fault(path: Path) -> str | None:
    """Why the file cannot be used as a font, or None if it can."""
    import uharfbuzz as harfbuzz

    if not harfbuzz.Face(harfbuzz.Blob(path.read_bytes())).unicodes:
        return "is not a font that can be read; use a TrueType or OpenType file"
    return None


def read_stylesheet(path: Path, problems: Problems) -> tuple[str, dict[str, Place]]:
    """Returns the CSS, with each address rewritten as `url("...")`, and each address's place."""
    import tinycss2

    css = decode(read_bytes(path), path, problems)
    tokens = tinycss2.parse_component_value_list(css)
    addresses: dict[str, Place] = {}
    for token in _walk(tokens, path, 0):
        place = Place(path, token.source_line)
        if token.type == "at-keyword" and token.lower_value in ("import", "font-face"):
            advice = "paste its rules here" if token.lower_value == "import" else "use `text_font`"
            problems.error(place, f"@{token.lower_value} is not read; {advice}")
        elif token.type == "comment":  # it may be secret, but later lines keep their numbers
            token.value = "\n" * token.value.count("\n")
        elif token.type == "error":
            problems.error(place, f"this is not CSS: {token.message}")
        elif (address := _address(token)) and not address.startswith("data:"):
            addresses.setdefault(address, place)
            if token.type == "url":
                token.representation = f'url("{address}")'
            else:
                token.name, token.arguments = (
                    "url",
                    [tinycss2.ast.LiteralToken(0, 0, f'"{address}"')],
                )
    return tinycss2.serialize(tokens), addresses


def _walk(tokens: Iterable[Any], path: Path, depth: int) -> Iterator[Any]:
    for token in tokens:
        if depth > limits.NESTING:
            raise error_at(Place(path, token.source_line), "this is nested too deep; flatten it")
        yield token
        inside = getattr(token, "content", None) or getattr(token, "arguments", [])
        yield from _walk(inside, path, depth + 1)


def _address(token: Any) -> str:
    if token.type == "function" and token.lower_name == "url":
        return "".join(part.value for part in token.arguments if part.type == "string")
    return token.value if token.type == "url" else ""
