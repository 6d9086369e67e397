"""Cuts the fonts in a PDF down to the glyphs that it shows.

WeasyPrint would use the system's HarfBuzz-Subset, which many systems with Pango lack, and is then
several times slower. uharfbuzz has the same library inside it, on every system.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

# Text is already shaped when it reaches the PDF, and pictures of glyphs are drawn separately.
_UNUSED_TABLES = (
    b"BASE", b"DSIG", b"EBDT", b"EBLC", b"EBSC", b"GPOS", b"GSUB", b"JSTF", b"LTSH", b"PCLT",
    b"SVG ",
)  # fmt: skip


def subset_font(font: Any, glyphs: Collection[int], hinting: bool) -> None:
    """Stands in for WeasyPrint's `Font.subset`. A font with no `glyphs` is wanted whole."""
    if not glyphs:
        return
    import uharfbuzz as harfbuzz

    named = harfbuzz.SubsetFlags
    flags = named.PASSTHROUGH_UNRECOGNIZED | named.DESUBROUTINIZE
    if font.missing:
        flags |= named.NOTDEF_OUTLINE
    if not hinting:
        flags |= named.NO_HINTING
    plan = harfbuzz.SubsetInput()
    plan.drop_table_tag_set.update({int.from_bytes(tag, "big") for tag in _UNUSED_TABLES})
    with suppress(RuntimeError):  # a font that cannot be cut down is embedded whole
        # The pages name glyphs by number, so the unused ones are emptied and keep their places.
        plan.glyph_set.update(set(glyphs))
        plan.flags = flags | named.RETAIN_GIDS
        emptied = harfbuzz.subset(harfbuzz.Face(font.file_content, font.index), plan)
        # After the last one that is used, they can go altogether.
        plan.glyph_set.update(set(range(max(glyphs))))
        plan.flags = flags
        font.file_content = harfbuzz.subset(emptied, plan).blob.data or font.file_content
