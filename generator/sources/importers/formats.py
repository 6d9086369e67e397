"""Finds the importer for a file that is not one of our own."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from generator.problems import Place, Problems, error_at
from generator.sources.hidden_text import without_comments
from generator.sources.importers.army_forge import is_army_forge, read_army_forge
from generator.sources.importers.battlescribe import read_battlescribe
from generator.sources.importers.decks import stats_of
from generator.sources.importers.donjon import read_donjon
from generator.sources.importers.fantasy_calendar import read_fantasy_calendar
from generator.sources.importers.foundry import foundry_tables, read_foundry
from generator.sources.importers.foundry_documents import without_old_documents
from generator.sources.importers.json_tables import json_tables, with_sentences_whole
from generator.sources.importers.lists import lines_of_list, lists_under_titles
from generator.sources.importers.lost_words import (
    Text,
    texts_of_sheet,
    texts_of_tree,
    warn_of_lost_words,
)
from generator.sources.importers.markdown.page import Page, Reading, has_markup
from generator.sources.importers.records import record_sheets
from generator.sources.importers.roll20 import roll20_tables
from generator.sources.importers.sheets import (
    SHEET_ENDINGS,
    Line,
    Sheet,
    is_sentence,
    read_delimited,
    unclosed_quote,
    without_quoted_cells,
)
from generator.sources.importers.simple_calendar import read_simple_calendar, simple_calendars
from generator.sources.importers.spreadsheets import Games, read_sheets
from generator.sources.importers.trees import part
from generator.sources.importers.workbooks import read_workbook
from generator.sources.nodes import Mapping, Node
from generator.sources.text import title_from

_LIST_ENDINGS = (*SHEET_ENDINGS, ".txt", "")
_TIGHT_DELIMITER = re.compile(r"\t|[,;|](?![ \n]|\d{3}\b|$)")
_MARKUP = re.compile(r"\s*+(?:[<|]|\{(?![\w .-]++\}))")  # but a line may start with a {mark}


def import_content(
    content: Node | str | bytes,
    path: Path,
    games: Games,
    guess: bool,
    reading: Reading,
    problems: Problems,
) -> Mapping | None:
    """Imports a file as a source's nodes, or returns None if it is in no known format.

    With `guess`, anything that looks like a list is read as a deck or a roll table.
    """
    title = title_from(path)
    if isinstance(content, str):
        if tables := roll20_tables(content, path):
            return read_foundry(tables, title, problems)
        return _from_text(content, path, games, guess, reading, problems)
    if isinstance(content, bytes):
        sheets = read_workbook(content, path, problems)
        found = _from_sheets(sheets, title, games, guess, reading, problems)
        return _checked(found, (it for sheet in sheets for it in texts_of_sheet(sheet)), problems)
    content = without_old_documents(with_sentences_whole(content))
    # Foundry and rpg-cards have settings that never print, and their importers name the rest.
    if tables := foundry_tables(content):
        return read_foundry(tables, title, problems)
    if isinstance(content, Mapping) and (read_calendar := _calendar_reader(content)):
        return read_calendar(content, title, problems)
    if tables := json_tables(content, guess, problems):
        found = read_foundry(
            tables, part(content).text("title") or part(content).text("name") or title, problems
        )
        return _checked(found, texts_of_tree(content), problems)
    own_title, sheets = record_sheets(content, [*map(stats_of, games())], guess, problems)
    found = _from_sheets(sheets, own_title or title, games, guess, reading, problems)
    is_rpg_cards = any(sheet.is_rpg_cards for sheet in sheets)
    return found if is_rpg_cards else _checked(found, texts_of_tree(content), problems)


def _from_sheets(
    sheets: list[Sheet], title: str, games: Games, guess: bool, reading: Reading, problems: Problems
) -> Mapping | None:
    if guess and all(sheet.is_records for sheet in sheets):  # each surely starts with its header
        return read_sheets(sheets, title, games, True, reading, problems)
    return read_sheets(sheets, title, games, False, reading, problems) or (
        read_sheets(sheets, title, games, True, reading, problems) if guess else None
    )


def _checked(found: Mapping | None, texts: Iterable[Text], problems: Problems) -> Mapping | None:
    if found:
        warn_of_lost_words(texts, [found], problems)
    return found


def army_list(file: Mapping, problems: Problems) -> Mapping | None:
    """Imports a list builder's file as a roster's source, or returns None if it is not one."""
    roster = part(file, "roster")
    if roster.entry("forces") or roster.entry("battleScribeVersion"):
        return read_battlescribe(roster, problems)
    return read_army_forge(file, problems) if is_army_forge(file) else None


def _calendar_reader(file: Mapping) -> Callable[[Mapping, str, Problems], Mapping] | None:
    if part(file, "static_data", "year_data").entries:
        return read_fantasy_calendar
    if file.entry("year_len") and (file.entry("n_months") or file.entry("month_len")):
        return read_donjon
    return read_simple_calendar if simple_calendars(file) else None


def text_sheet(text: str, path: Path) -> Sheet:
    lines = read_delimited(text, path)
    _check_quotes(lines, text)
    return Sheet("", lines)


def _check_quotes(lines: list[Line], text: str) -> None:
    if place := unclosed_quote(lines, text):
        raise error_at(place, 'a " opens a cell here and is never closed; close or remove it')


def _is_page(text: str, path: Path) -> bool:
    """Markup inside a quoted cell, such as a card's own roll table, makes no page of a sheet."""
    return has_markup(
        without_quoted_cells(text) if path.suffix.lower() in SHEET_ENDINGS else text, path
    )


def _has_columns(lines: list[Line], text: str, path: Path) -> bool:
    """Whether a text's commas and the like part cells, and are not those of its sentences."""
    widths = Counter(len(line.filled) for line in lines)
    is_even = widths[1] * 2 <= len(lines) and max(widths.values(), default=0) * 5 >= len(lines) * 4
    if path.suffix.lower() not in SHEET_ENDINGS:
        return is_even and len(_TIGHT_DELIMITER.findall(text)) >= len(lines) > 2
    top = lines[0].filled if lines else []
    is_headed = len(top) == max(widths, default=0) and not is_sentence(" ".join(top[-2:]))
    is_typed = _TIGHT_DELIMITER.search(text) or re.search(r'(?m)^"|, "', text)
    return max(widths, default=0) > 1 and bool(is_even or is_headed or is_typed)


def _has_numbers_as_titles(page: Page) -> bool:
    """Whether it is lists under titles such as 10, 50 and 100, too far apart for rolls."""
    tables = [block.tables[0] for block in page.rollable.blocks]
    if not tables or not all(table.is_only_numbered for table in tables):
        return False
    return bool(
        lists_under_titles(lines_of_list(page.rollable.lines, page.rollable.path), Problems())
    )


def _from_text(
    text: str, path: Path, games: Games, guess: bool, reading: Reading, problems: Problems
) -> Mapping | None:
    """Tries text as a sheet, then a page, then a plain list. Only the reading taken may warn."""
    title = title_from(path)
    if path.suffix.lower() not in SHEET_ENDINGS:  # in a sheet, a comment ends with its cell
        text = without_comments(text, is_page=True)
    lines = [] if _is_page(text, path) else read_delimited(text, path)

    def as_sheet(loosely: bool) -> Mapping | None:
        warnings = Problems()
        if found := read_sheets([Sheet("", lines)], title, games, loosely, reading, warnings):
            _check_quotes(lines, text)
            _checked(found, texts_of_sheet(Sheet("", lines)), warnings)
            problems.extend(warnings)
        return found

    if found := as_sheet(loosely=False):
        return found
    has_columns = _has_columns(lines, text, path)
    is_sheet = has_columns and path.suffix.lower() in SHEET_ENDINGS
    if is_sheet and any("\n" in cell for line in lines for cell in line.cells):
        return as_sheet(loosely=True) if guess else None
    warnings = Problems()
    page = Page(text, path, reading, warnings)
    is_titled = guess and not (is_sheet or page.is_markdown) and _has_numbers_as_titles(page)
    is_source = (
        bool(page.rollable.certain_blocks()) or page.front.has_kind or (page.is_markdown and guess)
    )
    if is_titled or (not is_source and guess):
        is_source = any(it.counts_up or "\t" in text for it in page.rollable.blocks) and not (
            is_sheet or is_titled
        )
        is_list = path.suffix.lower() in _LIST_ENDINGS and not _MARKUP.match(text)
        is_sheet |= path.suffix.lower() in SHEET_ENDINGS and text.startswith("#")  # a comment
        if not is_source and (is_sheet or is_list or is_titled):
            is_quoted = path.suffix.lower() in SHEET_ENDINGS and '\n"' in text
            is_parted = "\t" in text or (has_columns and not reading.is_for_rolling)
            is_parted |= is_sheet or is_quoted
            lines = lines if is_parted else lines_of_list(page.rollable.lines, path)
            return as_sheet(loosely=True)
    if not is_source:
        return None
    found = page.source()
    if not page.is_markdown:
        typed = enumerate(text.split("\n"), 1)
        _checked(found, (Text(it, Place(path, at), is_in_row=True) for at, it in typed), warnings)
    problems.extend(warnings)
    return found
