"""Rows of cells, and how to get them from CSV and TSV text."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.problems import Place, Problems, error_at

MOST_ROWS = 100_000
MOST_CELLS = 1_000_000
_DELIMITERS = "\t;,|"
_ROWS_SAMPLED = 60
_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")


class Line(NamedTuple):
    """A row that holds something."""

    cells: list[str]
    place: Place

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    lines: list[Line]


def check_size(rows: int, cells: int, place: Place) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise error_at(
            place,
            f"this is over the limit of {MOST_ROWS:,} rows or {MOST_CELLS:,} cells "
            f"(and a deck's is {limits.CARDS:,} cards); split it up",
        )


def without_margin(lines: list[Line]) -> list[Line]:
    """The lines less any columns that are empty from top to bottom."""
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    if not used or len(used) >= max(len(line.cells) for line in lines):
        return lines
    check_size(len(lines), len(lines) * len(used), lines[0].place)
    return [Line([line.cell(column) for column in used], line.place) for line in lines]


def without_point(cell: str) -> str:
    """`5.0` as `5`: a spreadsheet adds the point by itself."""
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell


def without_totals(body: list[Line], problems: Problems) -> list[Line]:
    """A last row that adds the others up is no card and no result."""
    words = [cell for line in body[-1:] for cell in line.filled if re.search(r"[^\W\d]", cell)]
    if len(words) != 1 or not re.fullmatch(r"(?i)\W*(?:grand )?totals?\W*", words[0]):
        return body
    problems.warn(body[-1].place, "this row of totals is left out")
    return body[:-1]


def read_delimited(text: str, path: Path) -> list[Line]:
    """Raises SourceError if there is too much, or a quote is never closed."""
    stated = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)  # Excel's own hint
    delimiter = stated[1] if stated and stated[1] in _DELIMITERS else _delimiter(text)
    text = text[stated.end() - 1 :] if stated else text
    rows = _rows(_straightened(text, delimiter), delimiter)
    lines: list[Line] = []
    start, count = 1, 0
    try:
        for cells in rows:
            count += len(cells)
            check_size(rows.line_num, count, Place(path, start))
            if any(stripped := [cell.strip() for cell in cells]):
                lines.append(Line(stripped, Place(path, start)))
            start = rows.line_num + 1
    except csv.Error as error:
        raise error_at(
            Place(path, start), "a cell here is too long; look for a quote that is never closed"
        ) from error
    return without_margin(lines)


def unclosed_quote(lines: list[Line], text: str) -> Place | None:
    """Where a stray quote made one cell of all the rows after it."""
    swallowed = lines and "\n" in lines[-1].filled[-1] and text.count('"') % 2
    return lines[-1].place if swallowed else None


def _rows(text: str, delimiter: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _delimiter(text: str) -> str:
    """The mark that splits the most rows alike. Of equals, the one that is rarest in prose."""

    def rows_split(delimiter: str) -> float:
        rows = islice(_rows(text[:100_000], delimiter), _ROWS_SAMPLED)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return widths.total() + max(widths.values(), default=0) / 2

    return max(_DELIMITERS, key=rows_split)


def _straightened(text: str, delimiter: str) -> str:
    """Curly quotes round a cell that holds the delimiter were meant as straight ones."""
    if "“" not in text or '"' in text:
        return text
    mark = re.escape(delimiter)
    cell = rf"(?m)(?:^|(?<={mark})) ?“([^“”\n]*+)” ?(?={mark}|$)"
    return re.sub(cell, lambda found: f'"{found[1]}"' if delimiter in found[1] else found[0], text)
