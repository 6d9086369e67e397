"""Reads a grid in which several sets of rolls lead to the same results, as a table for each set."""

import re

from generator.sources.importers.sheets import Line, turned
from generator.sources.importers.tables import (
    DASH,
    USUAL_DICE,
    FoundRow,
    FoundTable,
    bare,
    heads_rolls,
    is_rolls,
    split_die,
)

_NO_ROLL = re.compile(rf"(?:{DASH}|[•·*x×.]|n/?a)*", re.IGNORECASE)
_WIDEST = 50
_FILLED = 0.8  # of a die's faces; a typing slip leaves a gap


def tables_sharing_results(lines: list[Line]) -> list[FoundTable]:
    """Finds a column of rolls for each terrain, say, or a row of rolls under the outcomes."""
    width = max(len(line.cells) for line in lines)
    if not 2 < width <= _WIDEST or len(lines) < 2:
        return []
    if tables := _by_column(lines, width):
        return tables
    if not 2 < len(lines) <= _WIDEST or heads_rolls(lines[0].cells[0]):
        return []
    tables = _by_column(turned(lines), len(lines))
    for table in tables:
        table.columns = []  # the corner heads the sets of rolls, and not the outcomes
    return tables if len(tables) == len(lines) - 1 else []


def _by_column(lines: list[Line], width: int) -> list[FoundTable]:
    has_header = not any(map(is_rolls, lines[0].cells))
    header = [bare(lines[0].cell(column)) * has_header for column in range(width)]
    body = lines[has_header:]
    dice = {at: die for at in range(width) if (die := _die_of(header[at], body, at))}
    results = [column for column in range(width) if column not in dice]
    if len(dice) < 2 or not results or max(dice) - min(dice) >= len(dice):
        return []
    # Beside one column that is headed by its die, ranges are results, such as a number of foes.
    first, *others = (header[column] for column in dice)
    if heads_rolls(first) and not any(split_die(it)[0] for it in others):
        return []
    return [
        FoundTable(
            lines[0].place,
            die=die,
            variant=split_die(header[column])[1] or header[column] or f"column {column + 1}",
            columns=[header[at] for at in results],
            rows=_rows(body, column, results),
        )
        for column, die in dice.items()
    ]


def _rows(body: list[Line], column: int, results: list[int]) -> list[FoundRow]:
    return [
        FoundRow(bare(line.cell(column)), [*map(line.cell, results)], line.place)
        for line in body
        if not _NO_ROLL.fullmatch(bare(line.cell(column)))
    ]


def _die_of(heading: str, body: list[Line], column: int) -> str:
    """Gives the die whose faces a column's ranges share out, if they do."""
    rows = _rows(body, column, [])
    if not rows or not all(is_rolls(row.rolls) for row in rows):
        return ""
    table = FoundTable(body[0].place, die=split_die(heading)[0], rows=rows)
    rolls = table.rolls or set()
    if not table.die:
        sides = max(rolls, default=0)
        if sides not in USUAL_DICE or len(rolls) == len(rows):  # ranks and levels have no ranges
            return ""
        table.die = f"d{sides}"
    faces = table.faces or set()
    starts = [int(re.findall(r"\d+", row.rolls)[0]) or max(faces, default=0) for row in rows]
    is_in_order = starts in (sorted({*starts}), sorted({*starts}, reverse=True))
    return table.die if is_in_order and len(rolls & faces) > _FILLED * len(faces) else ""
