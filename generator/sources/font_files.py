"""Checks a font file that a source names."""

from pathlib import Path

from generator import limits


def font_fault(path: Path) -> str | None:
    """Why the file cannot be used as a font, or None if it can."""
    import uharfbuzz as harfbuzz

    if path.stat().st_size > limits.PICTURE_BYTES:
        return f"is over the limit of {limits.PICTURE_BYTES // 10**6} MB"
    if not harfbuzz.Face(harfbuzz.Blob(path.read_bytes())).unicodes:
        return "is not a font that can be read; use a TrueType or OpenType file"
    return None
