"""Whether a picture is meant to fill a card's back, or to stand in the middle of it."""

import re
from pathlib import Path

_MOST_CROPPED = 0.12
_VIEW_BOX = re.compile(rb"viewBox=['\"][-\d.]+[ ,]+[-\d.]+[ ,]+(\d+)[.\d]*[ ,]+(\d+)")


def fills(picture: Path, width: float, height: float) -> bool:
    """It does if it has nearly the card's shape, so that little of it is cropped."""
    if picture.suffix.lower() == ".svg":
        found = _VIEW_BOX.search(picture.read_bytes())
        across, down = map(float, found.groups()) if found else (0, 0)
    else:
        from PIL import Image

        with Image.open(picture) as image:
            across, down = image.size
    narrower, wider = sorted((across * height, down * width))
    return narrower > wider * (1 - _MOST_CROPPED)
