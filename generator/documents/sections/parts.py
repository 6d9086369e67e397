"""A bundled section's parts as plain data."""

from collections.abc import Mapping

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.sections.filling import Filler
from generator.documents.sections.model import BundledSection, Part


def parts_data(
    section: BundledSection, brief: bool, lines: int | None, context: Context
) -> list[Data]:
    """None of them while the section's rule is off. A roll table is left for the caller to find."""
    context.credit(section.at())
    filler = Filler(context)
    if section.when and not filler.value(section.when):
        return []
    return [
        {
            "heading": filler.text(part.heading),
            **_content(part, brief, lines, filler),
            "note": filler.text(part.note),
        }
        for part in section.parts
        if part.only in (None, "brief" if brief else "full")
        and (not part.when or filler.value(part.when))
        and not (part.unless and filler.value(part.unless))
    ]


def _content(part: Part, brief: bool, lines: int | None, filler: Filler) -> Data:
    if part.table:
        return {"type": "table", "table": part.table}
    if not (part.rows or part.row or part.computed):
        return {"type": "text", "text": filler.text((brief and part.brief) or part.text)}
    rows = [[filler.text(cell) for cell in row] for row in (part.columns, *part.rows) if row]
    if part.each:
        entries = filler.value(part.each)
        named = entries.items() if isinstance(entries, Mapping) else enumerate(entries, start=1)
        rows += [
            [filler.text(cell, (str(name), entry)) for cell in part.row] for name, entry in named
        ]
    if part.lines:
        line = ["" if cell == "_" else filler.text(cell) for cell in part.row]
        rows += [line] * (lines or part.lines)
    if part.computed:
        rows += [[filler.written(cell) for cell in row] for row in filler.value(part.computed)]
    return {"type": "figures", "columns": rows[0], "rows": rows[1:], "fold": part.fold}
