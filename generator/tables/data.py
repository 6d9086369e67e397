"""Roll tables and rolled results as plain data."""

import re

from generator.engine.tables import (
    Counted,
    HeadingLink,
    InlineRoll,
    Mention,
    NestedTable,
    Result,
    Row,
    Table,
)
from generator.language import dice, percent, say
from generator.names import TIMES_STAR
from generator.plain_data import Data

_EMPHASIS = re.compile(rf"(?!{TIMES_STAR})(\*{{1,3}}|`)(?=\S)(.+?)(?<=\S)(?!\*\d)\1")


def table_data(table: Table) -> Data:
    return {
        "id": table.id,
        "title": table.title,
        "die": "" if table.is_lookup else str(table.die),
        "columns": table.columns,
        "note": table.note,
        "rows": [_row_data(row, table) for row in table.rows],
    }


def _row_data(row: Row, table: Table) -> Data:
    # An open end stops where the die does.
    ends = [end for end in (row.span.low, row.span.high) if end is not None]
    ends += [end for end in (table.die.lowest, table.die.highest) if end in row.span]
    chance = table.chance(row)
    return {
        "low": min(ends),
        "high": max(ends),
        "label": str(row.span).replace(" to ", f" {say('to [in a range]')} "),
        "text": row.text,
        "cells": [table.linked(cell).replaced(inline_roll_text) for cell in row.cells],
        "chance": chance,
        "odds": percent(chance),
    }


def inline_roll_text(inline: InlineRoll) -> str:
    """Writes an inline roll for a reader with real dice, as a Markdown code span."""
    if isinstance(inline, Mention):
        return f"**{inline.name}**{str(inline).removeprefix(inline.name)}"
    if isinstance(inline, HeadingLink):
        return str(inline)
    if isinstance(inline, Counted):
        return inline.around(f"`{dice(inline.dice)}`")
    if not isinstance(inline, NestedTable):
        return f"`{dice(inline)}`"
    name = inline.table.title
    if inline.is_another:
        name = say("another {table}", table=name)
    if inline.at:
        name = say("{table} at {roll}", table=name, roll=dice(inline.at))
    times = f"{dice(inline.times)} × " if inline.times else ""
    return f"{inline.article} `{times}[{(name + inline.column_suffix).replace('`', '')}]`".lstrip()


def result_data(result: Result) -> Data:
    return {"roll": result.roll, "text": result.text, "cells": result.cells}


def without_emphasis(text: str) -> str:
    """Strips Markdown emphasis and code marks, for a place that cannot show them."""
    return _EMPHASIS.sub(r"\2", text)
