"""The sheets of a workbook, a CSV file or a JSON list, as a deck or as roll tables."""

from collections.abc import Callable

from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.importers.decks import Deck, abilities_in, deck_units, find_deck, stats_of
from generator.sources.importers.rolls import bare, heads_rolls, split_die
from generator.sources.importers.sheet_tables import sheet_tables
from generator.sources.importers.sheets import Line, Sheet
from generator.sources.importers.tables import FoundRow, FoundTable, handout, name_tables
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Mapping

# The files that define a game, nearest first. They are read only when a deck needs them.
Games = Callable[[], list[Mapping]]
_SHORTEST_LIST = 3


def read_sheets(
    sheets: list[Sheet], title: str, games: Games, guess: bool, problems: Problems
) -> Mapping | None:
    """None if no sheet is plainly a deck or a table. With `guess`, any sheet is taken for one."""
    tables: list[FoundTable] = []
    decks: list[Deck] = []
    unread: list[Sheet] = []
    for sheet in sheets:
        found = sheet_tables(sheet.lines, problems)
        deck = None if found else find_deck(sheet.lines, guess)
        if guess and not found and not deck:
            found = _plain_list(sheet.lines, problems)
        for table in found if len(sheets) > 1 else ():
            table.title = table.title or sheet.name
        tables += found
        decks += [deck] if deck else []
        unread += [] if found or deck else [sheet]
    if not tables and not decks:
        return None
    for sheet in unread:
        problems.warn(
            sheet.lines[0].place,
            f"the sheet {quoted(sheet.name)} is left out; head a column Name for cards, "
            "or with its die for a roll table",
        )
    if len(tables) == 1 and len(sheets) == 1:  # a title above the header must not rename it
        tables[0].id = title
    name_tables(tables, title)
    if not decks:
        return handout(tables[0].title if len(tables) == 1 else title, tables)
    for table in tables:
        problems.warn(
            table.place,
            f"the roll table {quoted(table.title)} is not printed with the cards; "
            "name this file under a handout's `use` to print it",
        )
    return _cards(decks, tables, title, games(), problems)


def _plain_list(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """One result a line, perhaps under a die."""
    if len(lines) < 2 or any(len(line.filled) > 1 for line in lines):
        return []
    first = bare(lines[0].filled[0])
    die, title = split_die(first)
    headed = heads_rolls(first) or first.lower() in ("result", "results") or f"({die})" in first
    rows = [FoundRow("", line.filled, line.place) for line in lines[headed:]]
    table = FoundTable(lines[0].place, rows=rows)
    if not headed:
        if len(rows) < _SHORTEST_LIST:
            return []
        problems.warn(
            table.place,
            "no rolls or header were found, so each line is taken for one result of a roll table; "
            f"to say that this is so, put a line `d{len(rows)}` at the top",
        )
    if headed and die:
        table.die, table.title = die, title
    return [table]


def _cards(
    decks: list[Deck],
    tables: list[FoundTable],
    title: str,
    games: list[Mapping],
    problems: Problems,
) -> Mapping:
    def is_of(deck: Deck, game: Mapping) -> bool:
        return 0 < len(stats_of(game)) == len(deck.stats(stats_of(game)))

    game = next((game for game in games if any(is_of(deck, game) for deck in decks)), None)
    abilities = abilities_in([game] if game else [])
    units = []
    for deck in decks:
        stats = stats_of(game) if game and is_of(deck, game) else {}
        units += deck_units(deck, stats, abilities, problems)
    name = (game.text("id") or game.text("title") or game.place.file.stem) if game else "none"
    return keyed(
        Place(decks[0].header.place.file),
        {
            "kind": "cards",
            "title": decks[0].title if len(decks) == 1 and decks[0].title else title,
            "game": name,
            "units": units,
            "tables": [table.node() for table in tables],
        },
    )
