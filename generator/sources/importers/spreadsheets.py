"""Reads any file's sheets as a deck or as roll tables."""

import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from generator.engine.numbers import listed
from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.importers.deck_rows import Deck, find_deck, find_decks
from generator.sources.importers.decks import abilities_in, deck_units, stats_of
from generator.sources.importers.foreign_marks import warn_of_marks
from generator.sources.importers.lists import lists_under_titles, plain_list, warn_of_table_as_cards
from generator.sources.importers.nested import is_id, singular
from generator.sources.importers.omitted import Omitted
from generator.sources.importers.sheet_tables import sheet_tables
from generator.sources.importers.sheets import (
    NAME,
    TOTAL,
    Line,
    Sheet,
    heading_key,
    meaning,
    used_columns,
    with_columns,
)
from generator.sources.importers.tables import (
    NAMES_NOTHING,
    USUAL_DICE,
    FoundTable,
    handout,
    heads_rolls,
    is_rolls,
    name_tables,
)
from generator.sources.importers.trees import keyed, left_out
from generator.sources.nodes import Mapping, is_rpg

# The files that define a game, nearest first. They are read only when a deck needs them.
Games = Callable[[], list[Mapping]]
_SAYS_DECK = re.compile(r"(?i)(?<![a-z])cards$")
_RARER_DICE = (24, 30, 36, 50)
_MOST_RESULT_COLUMNS = 4


def read_sheets(
    sheets: list[Sheet],
    title: str,
    games: Games,
    guess: bool,
    root: Path | None,
    problems: Problems,
) -> Mapping | None:
    """Reads sheets as a deck or a handout of tables, or returns None if none is plainly either.

    With `guess`, a sheet without the usual headings is accepted too.
    """
    tabled: list[tuple[Sheet, list[FoundTable]]] = []
    decks: list[Deck] = []
    unread: list[Sheet] = []
    warnings = {sheet.name: Problems() for sheet in sheets}
    for sheet in sheets:
        found = _roll_tables(sheet, warnings[sheet.name])
        found = found or (lists_under_titles(sheet.lines, problems) if guess else [])
        is_main = sheet is sheets[0] and len(sheets) > 1 and _is_headed_as_named(sheet)
        own = [] if found else find_decks(sheet, guess or is_main)
        if guess and not found and not own:
            found = plain_list(sheet, title, problems)
        for table in found:
            table.title = table.title or sheet.name * (len(sheets) > 1)
            table.is_secret |= sheet.is_secret
        tabled += [(sheet, found)] if found else []
        decks += own
        unread += [] if found or own else [sheet]
    if not tabled and not decks:
        return None
    # A sheet of totals by level must not stop the cards beside it.
    unread += [sheet for sheet, found in tabled if decks and not _are_sound(found)]
    tables = [it for _, found in tabled if not decks or _are_sound(found) for it in found]
    for name in (name for name in warnings if all(name != it.name for it in unread)):
        problems.extend(warnings[name])
    for sheet in unread:
        problems.warn(
            sheet.lines[0].place,
            f"the sheet {quoted(sheet.name)} is left out; head a column Name for cards, "
            "or with its die for a roll table",
        )
    _name(tables, title, len(sheets))
    if not decks:
        return handout(tables[0].title if len(tables) == 1 else title, tables, problems)
    for table in tables:
        problems.warn(
            table.place,
            f"the roll table {quoted(table.title)} is not printed with the cards; "
            "name this file under a handout's `use` to print it",
        )
    decks = _without_other_views(decks, problems)
    _warn_of_unlike_sheets(decks, problems)
    _warn_of_titles(decks, problems)
    warn_of_table_as_cards(decks, title, problems)
    return _cards(decks, tables, title, games(), root, problems)


def _is_headed_as_named(sheet: Sheet) -> bool:
    """Whether a sheet such as Monsters starts with the heading Monster."""
    headings = sheet.lines[0].filled if sheet.lines else []
    return len(headings) > 2 and heading_key(headings[0]) == singular(heading_key(sheet.name)) != ""


def _without_other_views(decks: list[Deck], problems: Problems) -> list[Deck]:
    """A pivot table, a search or an export lists the same cards again, under other headings."""
    kept: list[Deck] = []
    for deck in decks:
        if first := next((it for it in kept if _is_view_of(it, deck)), None):
            problems.warn(
                deck.header.place,
                f"the cards of {quoted(first.sheet.name)} come again, so this sheet is left out; "
                "to print it, name it under `units`, with `file` and `sheet`",
            )
        else:
            kept.append(deck)
    return kept


def _is_view_of(first: Deck, deck: Deck) -> bool:
    if deck.sheet.is_records or deck.sheet.name == first.sheet.name or deck.keys == first.keys:
        return False
    meanings = {*map(meaning, deck.keys)}
    if NAME not in meanings or "text" in meanings - {*map(meaning, first.keys)}:
        return False
    names = {name for name in deck.names if not TOTAL.fullmatch(name)}
    return bool(names) and names <= first.names


def _name(tables: list[FoundTable], title: str, sheets: int) -> None:
    if len(tables) == 1 and sheets == 1:  # a title above the header must not rename it
        tables[0].id = title
    for table in (it for it in tables if len(tables) > 1 and not (it.title or it.variant)):
        if len(table.columns) == 1 and not NAMES_NOTHING.fullmatch(table.columns[0]):
            table.id, table.title = title, table.columns[0]
    name_tables(tables, title)


def _are_sound(tables: list[FoundTable]) -> bool:
    return all(is_rolls(row.rolls) for table in tables for row in table.rows if row.rolls)


def _warn_of_titles(decks: list[Deck], problems: Problems) -> None:
    """A deck has one title, so those of several sheets have no place."""
    if len(decks) > 1 and (titled := [it for it in decks if it.title and not it.group]):
        titles = (deck.title for deck in titled)
        left_out("the sheets' titles", titles, titled[0].above[0].place, problems)


def _warn_of_unlike_sheets(decks: list[Deck], problems: Problems) -> None:
    """Beside its cards, a workbook often has sheets of totals or of symbols."""
    first, *others = (deck.keys for deck in decks)
    pairs = zip(decks[1:], others, strict=True)
    unlike = [deck for deck, keys in pairs if len(keys & first) * 3 < len(keys | first)]
    unlike = [deck for deck in unlike if deck.sheet.name != decks[0].sheet.name]
    if unlike:
        parts = "lists" if unlike[0].sheet.is_records else "sheets"
        names = listed([*dict.fromkeys(quoted(deck.sheet.name) for deck in unlike)])
        problems.warn(
            unlike[0].header.place,
            f"cards are made of {names} too, though {quoted(decks[0].sheet.name)} has other "
            f"columns; to take only some {parts}, name them under `units`, with `file` and `sheet`",
        )


def _is_only_numbered(sheet: Sheet) -> bool:
    """Whether its first column holds ids, or counts wide rows off past any usual die."""
    lines = sheet.lines
    if not lines or len(lines[0].filled) < 3 or any(map(heads_rolls, lines[0].cells)):
        return False
    if sheet.is_records:
        return is_id(lines[0].cells[0], "1")
    is_long = len(lines) > (20 if len(used_columns(lines)) > 3 else 100)
    is_no_die = is_long and len(lines) not in _RARER_DICE and len(lines) % 100 > 0
    return is_no_die and all(line.cells[0] == str(at) for at, line in enumerate(lines, 1))


def _is_numbered_deck(table: FoundTable) -> bool:
    """Whether wide rows with no die are graded, as spells are, or counted off to no usual die.

    In a file or sheet that is called cards, any numbered rows with no die are.
    """
    is_headed = table.die or heads_rolls(table.heading)
    is_counted = all(re.fullmatch(r"[\w/]+", row.rolls) for row in table.rows)
    if _SAYS_DECK.search(table.place.sheet or table.place.file.stem):
        return is_counted and not table.die and "roll" not in table.heading.lower()
    is_wide = len([*filter(None, table.columns)]) > _MOST_RESULT_COLUMNS
    is_graded = 0 < len({row.rolls for row in table.rows} - {""}) * 2 <= len(table.rows)
    is_lookup = table.is_plain and not table.fault() and "card" not in table.heading.lower()
    is_no_die = is_graded or not (is_lookup or len(table.rows) in USUAL_DICE)
    rolls = [row.rolls for row in table.rows]
    is_in_runs = len([*groupby(rolls)]) == len({*rolls})  # as rolls that start again are not
    is_headless = not table.heading and len(table.columns) > 1
    is_wide |= (
        is_headless and is_graded and (is_in_runs or len(table.columns) > _MOST_RESULT_COLUMNS)
    )
    return is_wide and is_counted and not is_headed and is_no_die


def _shown_columns(sheet: Sheet, problems: Problems) -> list[Line]:
    """A hidden column of rolls or weights still counts."""
    lines = sheet.lines
    cells = {at: [it.cell(at) for it in lines if it.cell(at)] for at in sheet.hidden_columns}
    gone = sorted(
        at for at, column in cells.items() if not all(map(is_rolls, column[1:] or column))
    )
    names = (cells[at][0] for at in gone)
    left_out("hidden columns", names, lines[0].place, problems, "show them to print them")
    shown = [at for at in used_columns(lines) if at not in gone]
    return [new for line in lines if (new := with_columns(line, shown)).filled]


def _roll_tables(sheet: Sheet, problems: Problems) -> list[FoundTable]:
    """Gives none if what looks like a table's header is only a title above a deck's."""
    if _is_only_numbered(sheet):
        return []
    warnings = Problems()
    tables = sheet_tables(sheet.lines, warnings)
    is_called_cards = (
        _SAYS_DECK.search(sheet.name or sheet.lines[0].place.file.stem) if tables else None
    )
    is_one = len(tables) == 1 or (
        is_called_cards and all(it.variant and it.heading for it in tables)
    )
    if is_one and _is_numbered_deck(tables[0]):
        return []
    deck = find_deck(sheet, guess=False) if tables else None
    if (
        deck
        and tables[0].place < deck.header.place
        and not any(map(heads_rolls, deck.header.cells))
    ):
        above = [cell for line in deck.above for cell in line.cells[:1]]
        if not any(is_rolls(cell) or heads_rolls(cell) for cell in above):
            return []
    if tables and sheet.hidden_columns:
        shown = sheet_tables(_shown_columns(sheet, problems), problems)
        for table in shown if any(it.is_secret for it in tables) else ():
            table.hide_for_a_row(problems)  # a hidden Secret column still counts
        return shown
    problems.extend(warnings)
    return tables


def _cards(
    decks: list[Deck],
    tables: list[FoundTable],
    title: str,
    games: list[Mapping],
    root: Path | None,
    problems: Problems,
) -> Mapping:
    """Makes a `cards` source, in the first game whose stats a deck has."""

    def is_of(deck: Deck, game: Mapping) -> bool:
        found = len(deck.stats(stats_of(game)))
        return found > 0 and (is_rpg(game) or found == len(stats_of(game)))

    game = next((game for game in games if any(is_of(deck, game) for deck in decks)), None)
    abilities = abilities_in([game] if game else [])
    units = []
    omitted = Omitted(root)
    for deck in decks:
        stats = stats_of(game) if game and is_of(deck, game) else {}
        has_few_stats = bool(game and is_rpg(game))
        units += deck_units(deck, stats, abilities, problems, omitted, has_few_stats, has_few_stats)
    omitted.report(problems)
    warn_of_marks(units, problems)
    name = (game.text("id") or game.text("title") or game.place.file.stem) if game else "none"
    return keyed(
        Place(decks[0].header.place.file),
        {
            "kind": "cards",
            "title": decks[0].title if len(decks) == 1 and decks[0].title else title,
            "game": name,
            "size": "poker" if decks[0].sheet.is_rpg_cards else None,  # which they were made to fit
            "units": units,
            "tables": [table.node() for table in tables],
        },
    )
