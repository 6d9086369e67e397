"""Reads an XLSX workbook as sheets, each as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from generator.engine.numbers import counted, listed
from generator.names import quoted
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.archives import unpacked
from generator.sources.importers.number_formats import plain_number, shown_number
from generator.sources.importers.sheets import (
    Line,
    LostFormula,
    Sheet,
    check_sheet_size,
    unpacked_rows,
    used_columns,
    without_empty_columns,
)
from generator.sources.nodes import Node, Scalar
from generator.sources.text import UnknownFormat, tidied

# Takes the names of all the sheets, hidden ones too, and gives those to read.
ChooseSheets = Callable[[list[str]], list[str]]

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_NOT_IMPORTED = {"xl/media/": "pictures", "xl/comments": "comments", "xl/charts/": "charts"}
_HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col) (?=[^<>]*\bhidden=["'](?:1|true))([^<>]*)""")
_TALL_CELL = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})""")
_POSITION = re.compile(rb"""\b(?:r|min|max)=["'](\d{1,7})""")
# So a spreadsheet shows the `1-4` or `1/2` that it took for a date.
_DAY_AND_MONTH = re.compile(r"(mm?|dd?)\\?([-/])(mm?|dd?)(?:;@)?")
_STRICT_NAMESPACE = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")
_USUAL_NAMESPACE = rb"schemas.openxmlformats.org/\1/2006/"
_MOST_NAMED = 10


def read_workbook(content: bytes, path: Path, problems: Problems) -> list[Sheet]:
    """Reads the visible sheets that hold anything. Raises SourceError."""
    sheets = read_workbook_sheets(content, path, problems, None)
    for sheet in sheets:
        for lost in sheet.lost_formulas[:_MOST_NAMED]:
            problems.warn(lost.place, lost.message)
        if more := sheet.lost_formulas[_MOST_NAMED:]:
            problems.warn(
                more[0].place, f"{counted(len(more), 'more formula')} had no saved result"
            )
    return [sheet for sheet in sheets if sheet.lines]


def read_workbook_sheets(
    content: bytes, path: Path, problems: Problems, choose: ChooseSheets | None
) -> list[Sheet]:
    """Reads the chosen sheets, or else the visible ones. The caller reports lost formulas."""
    try:
        with warnings.catch_warnings(action="ignore"):
            markup = _check_archive(zipfile.ZipFile(io.BytesIO(content)), path, problems)
            if any(b"purl.oclc.org/ooxml" in xml[:1000] for xml in markup.values()):
                content = _from_strict(content)
            return _sheets(content, markup, choose, path, problems)
    except SourceError:
        raise
    except Exception as error:  # a damaged file can make openpyxl raise anything
        raise error_at(
            Place(path), "this workbook is damaged; save it again as XLSX or CSV"
        ) from error


def _check_archive(archive: zipfile.ZipFile, path: Path, problems: Problems) -> dict[str, bytes]:
    """Refuses a workbook that is unsafe to open, and returns each sheet's XML by its path."""
    members = archive.infolist()
    if any(member.filename.startswith("word/") for member in members):
        raise UnknownFormat(path, "this is a Word document; save it as plain text")
    if not any(member.filename.startswith("xl/") for member in members):
        raise UnknownFormat(
            path, "this is not an XLSX workbook or a roster; save it as XLSX, CSV or .rosz"
        )
    markup = {}
    advice = "save the sheet that you need as CSV"
    for name, content in unpacked(archive, path, "this workbook", advice):
        if b"<!ENTITY" in content.replace(b"\0", b""):
            raise ValueError("no spreadsheet declares entities")
        if "worksheets/" in name:
            markup[name] = content
        for prefix, things in _NOT_IMPORTED.items():
            if name.startswith(prefix):
                problems.warn(Place(path), f"the workbook's {things} are not carried over")
    return markup


def _from_strict(content: bytes) -> bytes:
    """Excel's "Strict Open XML" has namespaces of its own, in which openpyxl finds no sheets."""
    usual, archive = io.BytesIO(), zipfile.ZipFile(io.BytesIO(content))
    with zipfile.ZipFile(usual, "w") as rewritten:
        for member in archive.infolist():
            xml = archive.open(member).read(member.file_size).replace(b' conformance="strict"', b"")
            rewritten.writestr(member.filename, _STRICT_NAMESPACE.sub(_USUAL_NAMESPACE, xml))
    return usual.getvalue()


def _sheets(
    content: bytes,
    markup: dict[str, bytes],
    choose: ChooseSheets | None,
    path: Path,
    problems: Problems,
) -> list[Sheet]:
    from openpyxl import load_workbook

    def opened(data_only: bool) -> Any:
        return load_workbook(io.BytesIO(content), True, data_only=data_only, keep_links=False)

    book = opened(data_only=True)
    if choose:
        titles = {tidied(sheet.title): sheet.title for sheet in book.worksheets}
        names = [titles[name] for name in choose([*titles])]
    else:
        names = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in (sheet for sheet in book.worksheets if sheet.title not in names):
            problems.warn(Place(path), f"the hidden sheet {quoted(sheet.title)} is left out")
    has_formulas = any(map(_FORMULA.search, markup.values()))
    values = _rows_of(book, names, path)
    formulas = _rows_of(opened(data_only=False), names, path) if has_formulas else values
    has_several = len(book.worksheets if choose else names) > 1
    sheets = []
    for name, rows in values.items():
        top = Place(path, sheet=tidied(name) if has_several else "")
        # The fast reader does not tell what is hidden or merged, nor where it found a sheet's XML.
        xml = markup.get(book[name]._worksheet_path, b"")
        hidden_rows, hidden_columns = _hidden(xml)
        every_line = _lines(rows, top)
        lines = _without_hidden(every_line, hidden_rows, problems)
        lost = _lost_formulas(name, formulas[name], rows, lines, top) if has_formulas else ()
        used = {column + 1: at for at, column in enumerate(used_columns(lines))}
        sheets.append(
            Sheet(
                tidied(name),
                unpacked_rows(without_empty_columns(lines)),
                tuple(it for it in lost if it.place.line not in hidden_rows),
                frozenset(
                    at for it, at in used.items() if any(it in span for span in hidden_columns)
                ),
                _merged_cells(xml, every_line, used),
            )
        )
    return sheets


def _hidden(markup: bytes) -> tuple[set[int], set[range]]:
    """The numbers of a sheet's hidden rows, and the spans of its hidden columns."""
    rows, columns = set(), set()
    for found in _HIDDEN.finditer(markup) if b"hidden" in markup else ():
        numbers = [*map(int, _POSITION.findall(found[2]))]
        if found[1] == b"row":
            rows.update(numbers)
        elif numbers:
            columns.add(range(min(numbers), max(numbers) + 1))
    return rows, columns


def _merged_cells(
    markup: bytes, lines: list[Line], used: dict[int, int]
) -> dict[tuple[int, int], tuple[int, str]]:
    """Gives `Sheet.merged`. A tall cell still shows if some of its rows are hidden."""
    from openpyxl.utils import column_index_from_string

    last_rows = {
        (int(first), column_index_from_string(letters.decode())): int(last)
        for letters, first, last in _TALL_CELL.findall(markup)
    }
    merged = {}
    for column in {column for _, column in last_rows} & {*used}:
        first, last, text = 0, 0, ""
        for line in lines:
            if (row := line.place.line) <= last:
                merged[row, used[column]] = first, text
            else:
                first, last, text = row, last_rows.get((row, column), 0), line.cell(column - 1)
    return merged


def _without_hidden(lines: list[Line], hidden: set[int], problems: Problems) -> list[Line]:
    """The first row stays even so, if it may be the header."""
    if lines and len(lines[0].filled) > 1:
        hidden = hidden - {lines[0].place.line}
    gone = [line.place for line in lines if line.place.line in hidden]
    if not gone:
        return lines
    numbers = [str(place.line) for place in gone[:_MOST_NAMED]]
    numbers += [f"{len(gone) - len(numbers):,} more"] * (len(gone) > len(numbers))
    rows = f"rows {listed(numbers)} are" if len(gone) > 1 else f"row {numbers[0]} is"
    problems.warn(gone[0], f"{rows} hidden, and so left out")
    return [line for line in lines if line.place.line not in hidden]


def _rows_of(book: Any, names: list[str], path: Path) -> dict[str, list[tuple[Any, ...]]]:
    found: dict[str, list[tuple[Any, ...]]] = {}
    cells = 0
    for name in names:
        sheet = book[name]
        sheet.reset_dimensions()  # the stated ones are often wrong
        rows = found[name] = []
        for row in sheet.iter_rows():
            rows.append(row)
            cells += len(row)
            check_sheet_size(len(rows), cells, Place(path, len(rows)))
    return found


def _lost_formulas(
    name: str, typed: list[Any], saved: list[Any], lines: list[Line], top: Place
) -> Iterator[LostFormula]:
    columns = {column: at for at, column in enumerate(used_columns(lines))}
    for formulas, values in zip(typed, saved, strict=True):
        for column, (formula, value) in enumerate(zip(formulas, values, strict=True)):
            never_worked_out = value.value is None and value.data_type == "n"
            if formula.data_type == "f" and (never_worked_out or value.data_type == "e"):
                yield LostFormula(
                    top._replace(line=formula.row),
                    columns.get(column),
                    f"the formula in {formula.coordinate} of {quoted(name)} has no saved result, "
                    "so the cell is left empty; open the workbook, check it and save it again",
                )


def _lines(rows: list[tuple[Any, ...]], top: Place) -> list[Line]:
    lines = [_line(row, top._replace(line=at)) for at, row in enumerate(rows, 1)]
    lines = [line for line in lines if any(line.cells)]
    width = max((len(line.cells) for line in lines), default=0)
    check_sheet_size(len(lines), len(lines) * width, top)
    for line in lines:
        line.cells.extend([""] * (width - len(line.cells)))
    return lines


def _line(row: tuple[Any, ...], place: Place) -> Line:
    cells = [*map(_cell_text, row)]
    numbers: dict[int, Node] = {
        at: Scalar(plain, place)
        for at, cell in enumerate(row)
        if type(cell.value) in (int, float) and (plain := plain_number(cell.value)) != cells[at]
    }
    return Line(cells, place, numbers)


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.datetime):
        if found := _DAY_AND_MONTH.fullmatch(cell.number_format.lower()):
            parts = {"m": value.month, "d": value.day}
            return found[2].join(str(parts[it[0]]).zfill(len(it)) for it in found.group(1, 3))
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        return tidied(shown_number(value, cell.number_format))
    return tidied(str(value).replace("_x000D_", "")).strip()
