"""Reads any file's sheets as a deck or as roll tables."""

from collections.abc import Callable
from pathlib import Path

from generator import bundled
from generator.engine.numbers import listed
from generator.names import name_key, quoted
from generator.problems import Place, Problems
from generator.sources.importers.deck_rows import Deck, find_decks
from generator.sources.importers.decks import abilities_in, deck_units, stats_of
from generator.sources.importers.foreign_marks import warn_of_marks
from generator.sources.importers.markdown.page import Reading
from generator.sources.importers.omitted import Omitted
from generator.sources.importers.sheet_kind import tables_or_decks
from generator.sources.importers.sheets import (
    NAME,
    TOTAL,
    Line,
    Sheet,
    is_sentence,
    meaning,
    used_columns,
    with_columns,
)
from generator.sources.importers.tables import (
    NAMES_NOTHING,
    FoundTable,
    handout,
    is_rolls,
    name_tables,
)
from generator.sources.importers.trees import keyed, left_out, warn_of_loss
from generator.sources.nodes import Mapping, game_name, is_rpg

# The files that define a game, nearest first. They are read only when a deck needs them.
Games = Callable[[], list[Mapping]]


def read_sheets(
    sheets: list[Sheet],
    title: str,
    games: Games,
    guess: bool,
    reading: Reading,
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
        found, own = _read_sheet(sheet, title, guess, reading, warnings[sheet.name])
        if not (found or own) and len(sheets) > 1:
            own = [
                it for it in find_decks(sheet, True) if _is_headed_as_named(it, sheet is sheets[0])
            ]
        for table in found:
            table.title = table.title or sheet.name * (len(sheets) > 1)
            table.is_secret |= sheet.is_secret
        tabled += [(sheet, found)] if found else []
        decks += own
        unread += [] if found or own else [sheet]
    # Excel heads a pivot table so, and it only sums another sheet up.
    pivots = [it for it in decks if "Row Labels" in it.header.cells[:1]]
    if len(pivots) < len(decks):
        decks = [it for it in decks if it not in pivots]
        unread += [it.sheet for it in pivots]
    if not tabled and not decks:
        return None
    # A sheet of totals by level must not stop the cards beside it.
    unread += [sheet for sheet, found in tabled if decks and not _are_sound(found)]
    tables = [it for _, found in tabled if not decks or _are_sound(found) for it in found]
    for name in (name for name in warnings if all(name != it.name for it in unread)):
        problems.extend(warnings[name])
    for sheet in unread:
        warn_of_loss(
            sheet.lines[0].place,
            f"the sheet {quoted(sheet.name)} is left out; head a column Name for cards, "
            "or with its die for a roll table",
            problems,
            [sheet.name],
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
    return _cards(decks, tables, title, games(), reading.root, problems)


def _is_headed_as_named(deck: Deck, is_first: bool) -> bool:
    """Whether a sheet such as Monsters has a column Monster. A later one may only list terms."""
    headings = deck.header.filled
    has_text = any(is_sentence(cell) for line in deck.body for cell in line.cells)
    return len(headings) > 2 and any(map(deck.is_named_after, headings)) and (is_first or has_text)


def _without_other_views(decks: list[Deck], problems: Problems) -> list[Deck]:
    """A pivot table, a search or an export lists the same cards again, under other headings."""
    kept: list[Deck] = []
    for deck in decks:
        if first := next((it for it in kept if _is_view_of(it, deck)), None):
            warn_of_loss(
                deck.header.place,
                f"the cards of {quoted(first.sheet.name)} come again, so this sheet is left out; "
                "to print it, name it under `units`, with `file` and `sheet`",
                problems,
                [deck.sheet.name],
            )
        else:
            kept.append(deck)
    return kept


def _is_view_of(first: Deck, deck: Deck) -> bool:
    if deck.sheet.name == first.sheet.name or deck.keys == first.keys:
        return False
    if deck.sheet.is_records and (len(deck.keys) > 3 or deck.names != first.names):
        return False  # it is more than an index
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


def _read_sheet(
    sheet: Sheet, title: str, guess: bool, reading: Reading, problems: Problems
) -> tuple[list[FoundTable], list[Deck]]:
    warnings = Problems()
    tables, decks = tables_or_decks(sheet, title, guess, reading.is_for_rolling, warnings)
    if not (tables and sheet.hidden_columns):
        problems.extend(warnings)
        return tables, decks
    shown = sheet._replace(lines=_shown_columns(sheet, problems), hidden_columns=frozenset())
    found, _ = tables_or_decks(shown, title, guess, reading.is_for_rolling, problems)
    for table in found if any(it.is_secret for it in tables) else ():
        table.hide_for_a_row(problems)  # a hidden Secret column still counts
    return found, [] if found else find_decks(sheet, guess)


def _is_of_another_game(deck: Deck, game: Mapping) -> bool:
    """Many games have a bundled one's few stats, but many more columns, and other abilities."""
    columns = [at for at, it in enumerate(deck.header.cells) if meaning(it) == "abilities"]
    named = {name_key(line.cell(at)) for line in deck.body for at in columns} - {""}
    unknown = [it for it in deck.header.filled if not meaning(it)]
    return (
        game.place.file.is_relative_to(bundled.DATA)
        and len(unknown) > 2 * len(stats_of(game))
        and len(named) > 2
        and named.isdisjoint(abilities_in([game]))
    )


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
        has_all = found == len(stats_of(game)) and not _is_of_another_game(deck, game)
        return found > 0 and (is_rpg(game) or has_all)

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
    return keyed(
        Place(decks[0].header.place.file),
        {
            "kind": "cards",
            "title": decks[0].title if len(decks) == 1 and decks[0].title else title,
            "game": game_name(game) if game else "none",
            "size": "poker" if decks[0].sheet.is_rpg_cards else None,  # which they were made to fit
            "units": units,
            "tables": [table.node() for table in tables],
        },
    )
