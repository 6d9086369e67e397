"""Splits a page of Markdown or plain text into roll tables and the lines between them."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.problems import Place, Problems, error_at
from generator.sources.importers.lists import bulleted_rows, numbered_lines, numbered_rows
from generator.sources.importers.rolls import bare, heads_rolls
from generator.sources.importers.sheet_tables import sheet_tables
from generator.sources.importers.sheets import Line, check_size, without_margin
from generator.sources.importers.tables import FoundRow, FoundTable

RULER = re.compile(r"(?m)^[> ]*+(?=[^|\n]*+\|)\|?(?:[ \t]*+:?[-–—]++:?[ \t]*+\|?)++[ \t]*+$")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*+\]\]|`[^`]*+`|[^|])*+")
_MOST_BLOCKS = 2_000
_BLOCK_ID = re.compile(r"\^([\w-]+)")


class Block(NamedTuple):
    """Lines that could be read as roll tables."""

    start: int
    stop: int
    tables: list[FoundTable]
    ruled: bool  # a Markdown table, where the others are lists


def find_blocks(lines: list[str], path: Path, problems: Problems) -> list[Block]:
    numbered = numbered_lines(lines)
    blocks, index, fenced = [], 0, False
    while index < len(lines):
        start, place = index, Place(path, index + 1)
        fenced ^= lines[index].lstrip().startswith(("```", "~~~"))
        ruled = "|" in lines[index] and bool(RULER.match("".join(lines[index + 1 : index + 2])))
        tables: list[FoundTable] = []
        if ruled and not fenced:
            tables, index = _ruled(lines, start, path, problems)
        elif not fenced:
            rows, index = (
                numbered_rows(lines, numbered, start, place)
                if start in numbered
                else bulleted_rows(lines, start, place)
            )
            tables = [FoundTable(place, rows=rows)] if len(rows) > 1 else []
        if tables:
            tables[0].id, index = _block_id(lines, index)
            blocks.append(Block(start, index, tables, ruled))
        if len(blocks) > _MOST_BLOCKS:
            raise error_at(place, f"a page may hold {_MOST_BLOCKS:,} tables and lists; split it up")
        index = max(index, start + 1)
    return blocks


def _block_id(lines: list[str], stop: int) -> tuple[str, int]:
    """Obsidian's name for the block that ends at `stop`, and the index after it."""
    for index in range(stop, min(stop + 2, len(lines))):
        if found := _BLOCK_ID.fullmatch(lines[index].strip("> ")):
            return found[1], index + 1
    return "", stop


def _ruled(
    lines: list[str], start: int, path: Path, problems: Problems
) -> tuple[list[FoundTable], int]:
    rows: list[Line] = []
    stop, cells = start, 0
    while stop < len(lines) and "|" in lines[stop]:
        line = Line(_split(lines[stop]), Place(path, stop + 1))
        cells += len(line.cells)
        check_size(len(rows), cells, line.place)
        if stop != start + 1 and any(line.cells):
            rows.append(line)
        stop += 1
    rows = without_margin(rows)
    tables = sheet_tables(rows, problems)
    # Obsidian rolls on any table that has a block id, giving each row the same chance.
    if not tables and len(rows) > 1 and (_block_id(lines, stop)[0] or len(rows[0].cells) == 1):
        header = [bare(cell) for cell in rows[0].cells]
        found = [FoundRow("", line.cells, line.place) for line in rows[1:]]
        columns = [] if len(header) == 1 and heads_rolls(header[0]) else header
        tables = [FoundTable(rows[0].place, columns=columns, rows=found)]
    return tables, stop


def _split(line: str) -> list[str]:
    text = line.strip("> \t").removeprefix("|")
    cells, position = [], 0
    while position < len(text) and (cell := _CELL.match(text, position)):
        cells.append(cell[0].strip().replace("\\|", "|"))
        position = cell.end() + 1
    return cells
