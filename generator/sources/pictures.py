"""Checks the pictures that a source names, before anything tries to draw them."""

import re
import warnings
from pathlib import Path
from xml.parsers import expat

from generator import limits

_RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def picture_fault(path: Path) -> str | None:
    """Why the file cannot be printed as a picture, or None if it can."""
    try:
        if path.stat().st_size > limits.PICTURE_BYTES:
            return f"is over the limit of {limits.PICTURE_BYTES // 10**6} MB; save a smaller copy"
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
