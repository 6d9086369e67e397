"""The sorts of file that a build can write."""

from collections.abc import Iterable

from generator.names import quoted, suggestion

FORMATS = ("pdf", "html", "json", "png")
DEFAULT_FORMATS = ("pdf", "html")


def parse_formats(formats: str | Iterable[str]) -> list[str]:
    """Takes names, or one text of names with commas between. Raises ValueError."""
    typed = formats.split(",") if isinstance(formats, str) else formats
    names = [name.strip().lower() for name in typed] or [""]
    for name in names:
        if name not in FORMATS:
            raise ValueError(f"{quoted(name)} is not a format; {suggestion(name, FORMATS)}")
    return names
