"""Decides whether a sheet holds cards or roll tables, by weighing the signs of each."""

import re
from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from generator.names import quoted
from generator.problems import Problems
from generator.sources.importers.deck_rows import Deck, find_decks
from generator.sources.importers.lists import lists_in_columns, lists_under_titles, plain_list
from generator.sources.importers.nested import is_id, singular, words_in
from generator.sources.importers.sheet_tables import (
    ODDS_ADVICE,
    finished,
    sheet_tables,
    table_by_numbers,
)
from generator.sources.importers.sheets import NAME, Sheet, is_sentence, meaning
from generator.sources.importers.tables import (
    OFTEN_ROLLED,
    TABLE_WORDS,
    USUAL_DICE,
    FoundTable,
    add_up_to_a_whole,
    heads_rolls,
    is_rolls,
)

_SAYS_CARDS = re.compile(r"(?i)(?<![a-z])(?:cards|deck|cart[ae]s|karten|card[ _-]?list)$")
_SAYS_TABLE = re.compile(rf"(?i)(?<![a-z]){TABLE_WORDS}")
_OFTEN_ROLLED = re.compile(rf"(?i)(?<![a-z])(?:{OFTEN_ROLLED})s?(?![a-z])")
_FOLDERS = {"tables": 1, "cards": -1, "decks": -1}
_DICE = (*USUAL_DICE, 24, 30, 36, 50, *range(200, 10_001, 100))
_CERTAIN, _CLEAR = 100, 10
_SENTENCE = 40  # letters
_WIDEST_TABLE, _LONGEST_TABLE = 10, 100  # columns, rows


class _Sign(NamedTuple):
    weight: int  # for a roll table, or below zero for cards
    words: str = ""  # of the file's own, if a warning can point to them


def tables_or_decks(
    sheet: Sheet, title: str, guess: bool, is_for_rolling: bool, problems: Problems
) -> tuple[list[FoundTable], list[Deck]]:
    """Gives one or the other, or neither. A tie goes to cards, since they print every cell.

    Without `guess`, cards need a Name, and a list needs more than its lines to be a table.
    If it `is_for_rolling`, a list is a table, and no file is cards merely for being called so.
    """
    if sheet.is_records:  # `json_choice` has weighed these
        return [], find_decks(sheet, guess)
    decks = find_decks(sheet, guess=False)
    deck = next(iter(decks or find_decks(sheet, guess=True)), None)
    warnings = Problems()
    tables, shape = _as_tables(sheet, deck, title, guess, warnings)
    names = [
        it for it in _signs_in_names(sheet, deck, title) if it.weight > 0 or not is_for_rolling
    ]
    signs = [*shape, *names, *_signs_in_headings(deck, tables)]
    score = sum(sign.weight for sign in signs)
    if tables and (score > 0 or not deck or (is_for_rolling and len(deck.header.cells) == 1)):
        problems.extend(warnings)
        if deck and (NAME in map(meaning, deck.header.cells)) and score < _CLEAR:
            problems.warn(
                tables[0].place,
                "this prints as a roll table, though its rows have names; to say that this is so, "
                'head them Result, or for cards, end the name of the file or sheet with "cards"',
            )
        return tables, []
    decks = decks or (find_decks(sheet, guess=True) if guess else [])
    best = max((it for it in signs if it.words), default=_Sign(0))
    is_close = score >= -1 if tables else _may_lack_rolls(deck, signs)
    if decks and is_close and best.weight > 0:
        advice = "to get one, give each row its roll, under a first heading such as `d20`"
        problems.warn(
            decks[0].header.place,
            f"this prints as cards, though {quoted(best.words)} suggests a roll table; "
            + (ODDS_ADVICE if tables and tables[0].odds else advice),
        )
    return [], decks


def _may_lack_rolls(deck: Deck | None, signs: list[_Sign]) -> bool:
    """Whether rows that cannot be rolled as they stand might still be meant as a table."""
    if not deck or (len(deck.header.filled) > _WIDEST_TABLE and len(deck.body) > _LONGEST_TABLE):
        return False
    is_printable = {"count", "picture", "back"} & {*map(meaning, deck.header.cells)}
    return not is_printable and sum(sign.weight for sign in signs if sign.words) > 0


def _as_tables(
    sheet: Sheet, deck: Deck | None, title: str, guess: bool, problems: Problems
) -> tuple[list[FoundTable], list[_Sign]]:
    """The likeliest way to read a sheet as tables, and what its shape says for that."""
    warnings = Problems()
    tables = sheet_tables(sheet.lines, warnings)
    if tables and not (deck and _is_title_of(deck, tables[0])):
        problems.extend(warnings)
        return tables, [*_signs_in_rolls(tables)]
    if deck and (tables := table_by_numbers(deck.header, deck.body, problems)):
        tables[0].title = deck.title
        return tables, [*(_signs_in_odds if tables[0].odds else _signs_in_rolls)(tables)]
    if guess and (tables := lists_under_titles(sheet.lines, problems)):
        return tables, [_Sign(_CERTAIN)]
    if tables := finished(lists_in_columns(sheet.lines, problems), problems):
        return tables, [*_signs_in_columns(tables)]
    tables = plain_list(sheet, title, problems) if guess else []
    return tables, [it for table in tables for it in _signs_in_list(table)]


def _is_title_of(deck: Deck, table: FoundTable) -> bool:
    """Whether what looks like a table's header only stands above that of named cards."""
    above = [cell for line in deck.above for cell in line.cells[:1]]
    return (
        NAME in map(meaning, deck.header.cells)
        and table.place < deck.header.place
        and not any(map(heads_rolls, [*deck.header.cells, *above]))
        and not any(map(is_rolls, above))
    )


def _signs_in_rolls(tables: list[FoundTable]) -> Iterator[_Sign]:
    """Cards are numbered and graded too, but have no die, ranges or odds."""
    table = tables[0]
    rolls, width = [row.rolls for row in table.rows], len(table.columns)
    is_grouped = all(it.variant and it.heading for it in tables)
    if table.die or "roll" in table.heading.lower() or (len(tables) > 1 and not is_grouped):
        yield _Sign(_CERTAIN)
    elif not all(re.fullmatch(r"[\w/]+", it) for it in rolls):
        yield _Sign(_CERTAIN if 100 in (table.rolls or ()) else _CLEAR, table.heading)
    else:
        yield _Sign(3 + 4 * heads_rolls(table.heading) + 2 * (len(tables) > 1))
        is_graded = len({*rolls}) * 2 <= len(rolls)
        is_lookup = table.is_plain and not table.fault() and "card" not in table.heading.lower()
        is_die = not is_graded and (len(rolls) in _DICE or is_lookup)
        yield _Sign(2 * is_die, table.heading)
        yield _Sign(-4 if width > 4 else min(2 - width, 0))
        if not any([table.heading, *table.columns]) and width > 1 and not is_die:
            is_in_runs = len([*groupby(rolls)]) == len({*rolls})  # unlike rolls that start again
            is_long = len(rolls) > (20 if width > 2 else _LONGEST_TABLE)
            yield _Sign(-3 * (is_in_runs and (is_graded or is_long)))


def _signs_in_odds(tables: list[FoundTable]) -> Iterator[_Sign]:
    """Beside other values, Weight is what things weigh, unless the figures add up."""
    (table,) = tables
    is_gear = table.odds.lower() == "weight" and len(table.columns) > 1
    is_gear &= not add_up_to_a_whole([row.weight for row in table.rows])
    yield _Sign(-3) if is_gear else _Sign(4, table.odds)


def _signs_in_columns(tables: list[FoundTable]) -> Iterator[_Sign]:
    """The parts of cards are as many in each column, and some are figures or repeat."""
    columns = [[row.cells[0] for row in table.rows] for table in tables]
    lengths = [*map(len, columns)]
    if len({*lengths}) > 2 or lengths[0] < max(lengths):
        yield _Sign(_CERTAIN)
    yield _Sign(len({*lengths}) - 2)
    yield _Sign(4 * (len(columns) > 2 and all(median(map(len, it)) > _SENTENCE for it in columns)))
    plurals = [it.title for it in tables if singular(it.title) != it.title]
    yield _Sign(2 * (len(plurals) * 2 > len(tables)), "".join(plurals[:1]))
    are_values = (len({*it}) * 4 <= len(it) or all(map(is_rolls, it)) for it in columns)
    yield _Sign(-4 * any(are_values))


def _signs_in_list(table: FoundTable) -> Iterator[_Sign]:
    is_sentences = sum(is_sentence(row.cells[0]) for row in table.rows) * 2 > len(table.rows)
    yield _Sign(_CERTAIN if table.die else 2 + (len(table.rows) in _DICE))
    yield _Sign(-2 * (is_sentences and meaning(table.heading) == "text"))


def _signs_in_names(sheet: Sheet, deck: Deck | None, title: str) -> Iterator[_Sign]:
    """What the sheet, its file and its folder are called."""
    if not deck:
        return
    file = deck.header.place.file
    names = [*filter(None, (deck.title, sheet.name, title))]
    if _SAYS_CARDS.search(words_in(deck.header.place.sheet or file.stem)):
        yield _Sign(-9, file.stem)
    for words, weight in ((_SAYS_TABLE, 3), (_OFTEN_ROLLED, 1)):
        if name := next(filter(words.search, names), ""):
            yield _Sign(weight, name)
            break
    yield _Sign(_FOLDERS.get(file.absolute().parent.name.lower(), 0))


def _signs_in_headings(deck: Deck | None, tables: list[FoundTable]) -> Iterator[_Sign]:
    headings = deck.header.cells if deck else []
    meanings = {*map(meaning, headings)}
    yield _Sign(-5 * (NAME in meanings))
    yield _Sign(-5 * bool(meanings & {"count", "back"}))
    if tables and is_id(tables[0].heading, "") and len(headings) > 2:
        yield _Sign(-2 if NAME in meanings else -5)
