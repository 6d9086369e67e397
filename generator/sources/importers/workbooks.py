"""XLSX workbooks as sheets of text."""

import datetime
import io
import re
import warnings
import zipfile
from itertools import islice
from pathlib import Path
from typing import Any

from generator import limits
from generator.names import quoted
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.importers.decks import find_deck
from generator.sources.importers.sheet_tables import sheet_tables
from generator.sources.importers.sheets import Line, Sheet, check_size, without_margin
from generator.sources.nodes import too_many_cards
from generator.sources.text import UnknownFormat, tidied

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_FILLED_ROW = re.compile(rb"<row [^<>]*+>(?:<c [^<>]*/>)*+<c [^<>]*+><(?:v|is)>")
_TOP_ROWS = 50
_LEFT_BEHIND = {"xl/media/": "pictures", "xl/comments": "comments", "xl/charts/": "charts"}


def read_workbook(content: bytes, path: Path, problems: Problems) -> list[Sheet]:
    """The visible sheets that hold anything. Raises SourceError."""
    try:
        with warnings.catch_warnings(action="ignore"):
            markup = _inspect(zipfile.ZipFile(io.BytesIO(content)), path, problems)
            _check_cards(content, markup, path)
            has_formulas = any(map(_FORMULA.search, markup))
            return _sheets(content, has_formulas, path, problems)
    except SourceError:
        raise
    except Exception as error:  # a damaged file can make openpyxl raise anything
        raise error_at(
            Place(path), "this workbook is damaged; save it again as XLSX or CSV"
        ) from error


def _inspect(archive: zipfile.ZipFile, path: Path, problems: Problems) -> list[bytes]:
    """Refuses what is unsafe to open, and gives each sheet's markup."""
    members = archive.infolist()
    if any(member.filename.startswith("word/") for member in members):
        raise UnknownFormat(path, "this is a Word document; save it as plain text")
    if not any(member.filename.startswith("xl/") for member in members):
        raise UnknownFormat(path, "this is not an XLSX workbook; save it as XLSX or CSV")
    if sum(member.file_size for member in members) > limits.SOURCE_BYTES:
        raise error_at(
            Place(path),
            f"unpacked, this workbook is over the limit of {limits.SOURCE_BYTES // 10**6} MB; "
            "save the sheet that you need as CSV",
        )
    markup = []
    for member in members:
        # A size given to `read` stops a member from unpacking to more than it declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs its files this way")
        with archive.open(member) as file:
            content = file.read(member.file_size + 1)
        if b"<!ENTITY" in content.replace(b"\0", b""):
            raise ValueError("no spreadsheet declares entities")
        if "worksheets/" in member.filename:
            markup.append(content)
        for prefix, things in _LEFT_BEHIND.items():
            if member.filename.startswith(prefix):
                problems.warn(Place(path), f"the workbook's {things} are not carried over")
    return markup


def _check_cards(content: bytes, markup: list[bytes], path: Path) -> None:
    """Refuses a lone oversized deck from its first rows, since reading them all takes seconds."""
    from openpyxl import load_workbook

    counts = [count for sheet in markup if (count := len(_FILLED_ROW.findall(sheet)))]
    if len(counts) != 1 or counts[0] <= limits.CARDS:
        return
    for sheet in load_workbook(io.BytesIO(content), True, keep_links=False).worksheets:
        sheet.reset_dimensions()
        top = _lines([*islice(sheet.iter_rows(), _TOP_ROWS)], Place(path))
        deck = None if sheet_tables(top, Problems()) else find_deck(top, guess=False)
        if deck and counts[0] - len(deck.above) - 1 > limits.CARDS:
            raise too_many_cards(Place(path, deck.header.place.line + limits.CARDS + 1))


def _sheets(content: bytes, has_formulas: bool, path: Path, problems: Problems) -> list[Sheet]:
    from openpyxl import load_workbook

    def rows_of(data_only: bool) -> dict[str, list[tuple[Any, ...]]]:
        book = load_workbook(io.BytesIO(content), True, data_only=data_only, keep_links=False)
        found: dict[str, list[tuple[Any, ...]]] = {}
        cells = 0
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                problems.warn(Place(path), f"the hidden sheet {quoted(sheet.title)} is left out")
                continue
            sheet.reset_dimensions()  # the stated ones are often wrong
            rows = found[sheet.title] = []
            for row in sheet.iter_rows():
                rows.append(row)
                cells += len(row)
                check_size(len(rows), cells, Place(path, len(rows)))
        return found

    values = rows_of(data_only=True)
    for name, rows in (rows_of(data_only=False) if has_formulas else {}).items():
        _check_formulas(name, rows, values[name], path, problems)
    sheets = (
        Sheet(
            tidied(name), _lines(rows, Place(path, sheet=tidied(name) if len(values) > 1 else ""))
        )
        for name, rows in values.items()
    )
    return [sheet for sheet in sheets if sheet.lines]


def _check_formulas(
    name: str, typed: list[Any], saved: list[Any], path: Path, problems: Problems
) -> None:
    for formulas, values in zip(typed, saved, strict=True):
        for formula, value in zip(formulas, values, strict=True):
            never_worked_out = value.value is None and value.data_type == "n"
            if formula.data_type == "f" and (never_worked_out or value.data_type == "e"):
                problems.warn(
                    Place(path, formula.row),
                    f"the formula in {formula.coordinate} of {quoted(name)} has no saved result, "
                    "so the cell is left empty; open the workbook, check it and save it again",
                )


def _lines(rows: list[tuple[Any, ...]], top: Place) -> list[Line]:
    lines = [Line([*map(_text, row)], top._replace(line=at)) for at, row in enumerate(rows, 1)]
    lines = [line for line in lines if any(line.cells)]
    width = max((len(line.cells) for line in lines), default=0)
    check_size(len(lines), len(lines) * width, top)
    for line in lines:
        line.cells.extend([""] * (width - len(line.cells)))
    return without_margin(lines)


def _text(cell: Any) -> str:
    """A cell much as the spreadsheet shows it."""
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        shown = cell.number_format or ""
        if shown.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(shown) if set(shown) == {"0"} else 0)
    return tidied(str(value).replace("_x000D_", "")).strip()
