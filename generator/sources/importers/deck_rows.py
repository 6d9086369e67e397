"""Finds a deck's header in a sheet, and tells its cards from the other rows under that."""

import re
from itertools import pairwise
from typing import NamedTuple

from generator.names import quoted
from generator.problems import Problems
from generator.sources.importers.nested import singular, words_in
from generator.sources.importers.sheets import (
    COMMENT,
    NAME,
    Line,
    Sheet,
    heading_key,
    heading_text,
    heads_a_list,
    is_sentence,
    loose_heading,
    meaning,
    means_name_elsewhere,
    stat_columns,
    turned,
    without_totals,
)
from generator.sources.importers.tables import bare
from generator.sources.importers.trees import left_out, warn_of_loss

_LINES_ABOVE_HEADER = 20
_ROWS_SAMPLED = 200
_LONGEST_HEADING = 40
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_UNIT = re.compile(r"[(\[]?(?:in )?([^\d()\[\]]{1,12}?)[)\]]?")
_FEWEST_CELLS_OF_A_FULL_ROW = 3


class Deck(NamedTuple):
    """A sheet's rows, split at its header."""

    sheet: Sheet
    above: list[Line]
    header: Line
    body: list[Line]
    renamed: dict[int, str]  # the old heading of each column that `columns` gave a new one
    hidden: frozenset[int]  # the columns that a workbook does not show
    secret_rows: frozenset[int] = frozenset()  # by a Secret column that may no longer be here
    group: str = ""  # its own title, in a sheet that has several

    @property
    def secret_columns(self) -> list[int]:
        return [at for at, heading in enumerate(self.header.cells) if meaning(heading) == "secret"]

    @property
    def keys(self) -> set[str]:
        return {*map(heading_key, self.header.filled)}

    @property
    def names(self) -> set[str]:
        """The words under Name, or else in the first column."""
        at = next((at for at, it in enumerate(self.header.cells) if meaning(it) == NAME), 0)
        return {it.cell(at).casefold() for it in self.body if re.search(r"[^\W\d]", it.cell(at))}

    @property
    def title(self) -> str:
        return next(iter(self._title_cells()), "")

    @property
    def beside_title(self) -> list[str]:
        return self._title_cells()[1:]

    def _title_cells(self) -> list[str]:
        """Several words in a row that groups the columns are no title."""
        cells = [text for line in self.above[:1] for cell in line.filled if (text := bare(cell))]
        if len(cells) > 1 and meaning(cells[0]) == NAME:
            return cells[1:]
        return ["", *cells] if len(cells) > 1 and not self.above[0].cells[0] else cells

    def is_named_after(self, heading: str) -> bool:
        """Whether a heading is what the sheet or its file lists, as Spell is in `old-spells`."""
        name = self.header.place.sheet or self.header.place.file.stem
        things = [*map(singular, re.findall(r"[^\W\d_]+", name.casefold()))]
        return heading_key(heading) in [*filter(None, things)][-1:]

    def stat_columns(self, game: dict[str, list[str]]) -> dict[str, int]:
        """The column of each stat that has one. A column that was renamed for it wins."""
        headings = self.header.cells
        stated = stat_columns([it * (at in self.renamed) for at, it in enumerate(headings)], game)
        others = [it * (at not in stated.values()) for at, it in enumerate(headings)]
        return stat_columns(others, game) | stated

    def stats(self, game: dict[str, list[str]]) -> dict[str, int]:
        """The columns that are named after a game's stats, and mostly hold numbers."""

        def holds_numbers(column: int) -> bool:
            cells = [cell for line in self.body[:_ROWS_SAMPLED] if (cell := line.figure(column))]
            return sum(bool(re.fullmatch(r"\W?\d[\d., eE+]*", cell)) for cell in cells) * 2 >= len(
                cells
            )

        columns = self.stat_columns(game)
        return {key: column for key, column in columns.items() if holds_numbers(column)}


def first_word(heading: str) -> str:
    return heading_key(words_in(heading_text(heading)).partition(" ")[0])


def _is_name_word(heading: str) -> bool:
    return heading_key(heading) == NAME or means_name_elsewhere(heading)


def find_decks(sheet: Sheet, guess: bool, stated: dict[str, str] | None = None) -> list[Deck]:
    """Finds a sheet's deck, or several that stand one under another with their own headers."""
    first, lines = find_deck(sheet, guess, stated), sheet.lines
    headings = [*map(first_word, first.header.cells)] if first and not sheet.is_records else []
    column = next((at for at, it in enumerate(headings) if _is_name_word(it)), None)
    if not first or column is None:
        return [first] if first else []
    later = [
        at - (len(lines[at - 1].filled) == 1)  # with its title
        for at, line in enumerate(lines)
        if line.place > first.header.place
        and first_word(line.cell(column)) == headings[column]
        and (_is_name_word(line.cell(column)) or len({*line.filled} & {*first.header.cells}) > 1)
        and len(line.filled) > 1
        and not any(map(_NUMBER.fullmatch, line.cells))
        and (line.cells != first.header.cells or (first.above and len(lines[at - 1].filled) == 1))
    ]
    if not later:
        return [first]
    parts = (sheet._replace(lines=lines[start:stop]) for start, stop in pairwise([0, *later, None]))
    decks = (find_deck(part, guess, stated) for part in parts)
    return [deck._replace(group=deck.title) for deck in decks if deck]


def find_deck(sheet: Sheet, guess: bool, stated: dict[str, str] | None = None) -> Deck | None:
    """Finds the header with a Name column. With `guess`, the first full row will do instead.

    `stated` has each `loose_heading` that the source names, with its new name if it has one.
    """
    new_names = stated or {}
    sheet = _upright(sheet, new_names)
    lines = sheet.lines
    top = lines[: 1 if sheet.is_records else _LINES_ABOVE_HEADER]

    def mentioned(at: int) -> set[str]:
        return {*map(loose_heading, top[at].filled)} & {*new_names} if new_names else set()

    def meanings(at: int) -> set[str]:
        headings = [*top[at].cells, *(new_names[key] for key in mentioned(at))]
        is_named = len(top[at].filled) > 1 and any(map(means_name_elsewhere, headings))
        return {*map(meaning, headings), NAME * is_named} - {""}

    def is_a_card(at: int) -> bool:
        """A card of the type Unit has a cell that looks like a heading."""
        is_under_header = any(len(it.filled) >= len(top[at].filled) for it in top[:at])
        is_doubted = not (sheet.is_records or mentioned(at) or _has_known_heading(lines[at:]))
        return (is_under_header or is_doubted) and any(map(_NUMBER.fullmatch, top[at].cells))

    wide = [at for at, line in enumerate(top) if len(line.filled) > 1]
    named = [at for at in wide or [0] if top and NAME in meanings(at) and not is_a_card(at)]
    # `Title: Marsh deck` may stand above the header, of which more cells mean something.
    start = max(
        named,
        key=lambda at: len(meanings(at)) + len(mentioned(at)) + (len(top[at].filled) > 2),
        default=None,
    )
    is_lone_column = len(lines) > 2 and all(len(it.cells) == 1 for it in lines)
    if start is None and guess and (wide or is_lone_column):
        most = max(len(line.filled) for line in top)
        start = max(
            wide or [0], key=lambda at: (len(mentioned(at)), len(top[at].filled) * 2 > most)
        )
        if not (sheet.is_records or mentioned(start) or _is_header(lines[start:])):
            blank = Line([""] * max(len(line.cells) for line in lines), lines[start].place)
            return Deck(sheet, lines[:start], blank, lines[start:], {}, sheet.hidden_columns)
    if start is None or start + 1 == len(lines):
        return None
    header = lines[start]
    body = [line for line in lines[start + 1 :] if line.cells != header.cells]
    body = _with_tall_cells(body, header, sheet)
    if body and not sheet.is_records and _is_row_of_units(header, body):
        header, body = _with_units(header, body[0]), body[1:]
    elif body[1:] and not sheet.is_records and _splits_headings(header, body):
        header, body = _stacked(header, body[0], header), body[1:]
    above = lines[:start]
    if above and _groups_columns(above[-1], header):
        header = _stacked(above.pop(), header, header)
    return Deck(sheet, above, header, body, {}, sheet.hidden_columns)


def _upright(sheet: Sheet, stated: dict[str, str]) -> Sheet:
    """Turns a sheet that has its headings down the side, and a card in each column."""
    lines = sheet.lines
    if sheet.is_records or not lines or len([*filter(None, lines[0].cells[1:])]) < 2:
        return sheet
    if any(meaning(it) or loose_heading(it) in stated for it in lines[0].cells[1:]):
        return sheet
    rows = lines[1:_ROWS_SAMPLED]
    down = {meaning(line.cells[0]) for line in rows} - {"", NAME}
    is_guess = meaning(lines[0].cells[0]) != NAME
    is_keyed = len(down) > 1 and (not is_guess or len(down) * 3 >= len(rows))
    if not (is_keyed or (is_guess and _are_alike_across(rows))):
        return sheet
    hidden = sheet.hidden_columns - {0}
    return sheet._replace(
        lines=[line for at, line in enumerate(turned(lines)) if at not in hidden],
        hidden_columns=frozenset(),
        merged=None,
        is_turned_by_guess=is_guess,
        hidden_cards=tuple(lines[0].cell(at) for at in sorted(hidden)),
    )


def _are_alike_across(rows: list[Line]) -> bool:
    """Whether some rows are all figures and others all words, as a deck's columns would be."""
    sorts = [
        {bool(re.match(r"\W?\d", cell)) for cell in cells}
        for row in rows
        if len(cells := [it for it in row.cells[1:] if re.search(r"\w", it)]) > 1 and row.cells[0]
    ]
    figures, words = sorts.count({True}), sorts.count({False})
    return min(figures, words) >= max(2, len(sorts) / 5) and (figures + words) * 10 > len(sorts) * 9


def _with_tall_cells(body: list[Line], header: Line, sheet: Sheet) -> list[Line]:
    """A cell that is merged over several rows belongs to each of them, unless it is a heading."""
    if not (merged := sheet.merged):
        return body

    def cell(line: Line, column: int) -> str:
        first_row, text = merged.get((line.place.line, column), (0, ""))
        return text if first_row > header.place.line else line.cells[column]

    return [it._replace(cells=[cell(it, at) for at in range(len(it.cells))]) for it in body]


def _groups_columns(line: Line, header: Line) -> bool:
    """Whether a row has words that span columns. One word alone may be a title, set in."""
    spans = [at for at, cell in enumerate(line.cells) if cell]
    are_apart = len(spans) > 1 and all(after > before + 1 for before, after in pairwise(spans))
    are_words = all(re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)?", cell) for cell in line.filled)
    has_twins = len({*header.filled}) < len(header.filled)
    return not line.cells[0] and (has_twins or (are_apart and are_words))


def _stacked(upper: Line, lower: Line, header: Line) -> Line:
    """Joins two rows of headings. A word of the upper one spans the columns up to the next."""
    cells, group = [], ""
    for at in range(max(len(header.cells), len(lower.cells))):
        group, own = upper.cell(at) or group, header.cell(at)
        is_kept = not lower.cell(at) or (header is lower and meaning(own))
        cells.append(own if is_kept else f"{group} {lower.cell(at)}".strip())
    return Line(cells, header.place)


def _holds_figures(lines: list[Line], column: int) -> bool:
    cells = [cell for line in lines[:_ROWS_SAMPLED] if (cell := line.cell(column))]
    return sum(bool(re.match(r"\W?\d", cell)) for cell in cells) * 2 > len(cells)


def _recurs(lines: list[Line], column: int) -> bool:
    """Whether a cell of the first line comes again under it, as no heading does."""
    first, *others = lines[:_ROWS_SAMPLED]
    cells = (it.cell(column) for it in others if it.cells != first.cells)
    return first.cells[column] in cells and heading_key(first.cells[column]) not in ("", NAME)


def _has_known_heading(lines: list[Line]) -> bool:
    known = (
        at for at, it in enumerate(lines[0].cells) if meaning(it) or _is_name_word(first_word(it))
    )
    return any(not _recurs(lines, at) for at in known)


def _is_header(lines: list[Line]) -> bool:
    """The first line is no header if it has a card's sentences, figures or repeated values."""
    first = lines[0]
    if all(len(it.cells) == 1 for it in lines):
        return heads_a_list(first.cells[0])
    if _has_known_heading(lines):
        return True
    if any(is_sentence(cell) and len(cell) > _LONGEST_HEADING for cell in first.cells):
        return False
    filled = [at for at, cell in enumerate(first.cells[:_ROWS_SAMPLED]) if cell]
    if figures := [at for at in filled if _holds_figures(lines[1:], at)]:
        return not all(_holds_figures([first], at) for at in figures)
    return not any(_recurs(lines, at) for at in filled)


def _splits_headings(header: Line, body: list[Line]) -> bool:
    """Whether the first row has only words above figures, under headings that span columns."""
    row = body[0]
    filled = [at for at, cell in enumerate(row.cells) if cell]
    return (
        any(not header.cell(at) and at - 1 in filled for at in filled)
        and not any(meaning(header.cell(at)) == NAME or at == 0 for at in filled)
        and all(_holds_figures(body[1:], at) and not _holds_figures([row], at) for at in filled)
    )


def _is_row_of_units(header: Line, body: list[Line]) -> bool:
    """Whether the first row has only words such as `gp` or `(lb)`, each above figures."""
    cells = {at: cell for at, cell in enumerate(body[0].cells) if cell.strip("-–—")}
    cells = {
        at: cell
        for at, cell in cells.items()
        if at or bare(cell).lower().strip("()") not in ("unit", "units")
    }
    return bool(cells) and all(
        header.cell(at) and _UNIT.fullmatch(cell) and _holds_figures(body[1:], at)
        for at, cell in cells.items()
    )


def _with_units(header: Line, units: Line) -> Line:
    def heading(at: int) -> str:
        found = _UNIT.fullmatch(units.cell(at).strip("-–—"))
        is_unit = found and found[1].lower() not in ("unit", "units")
        return f"{header.cells[at]} ({found[1]})" if found and is_unit else header.cells[at]

    return Line([*map(heading, range(len(header.cells)))], header.place)


def card_rows(deck: Deck, names_at: int, problems: Problems) -> list[tuple[int, Line, str]]:
    """Gives each card's position in the body, its row, and the heading that it stands under."""
    rows = [*enumerate(without_totals(deck.body, problems))]
    if deck.sheet.is_records:
        return [(at, line, "") for at, line in rows]
    comments = {at: line for at, line in rows if COMMENT.match(line.cells[0])}
    if comments and len(comments) * 2 < len(rows):
        names = [line.cell(names_at) or line.cells[0] for line in comments.values()]
        left_out("rows that start with # or //", names, rows[min(comments)][1].place, problems)
        rows = [row for row in rows if row[0] not in comments]
    lone = _lone_rows(rows, names_at) - deck.secret_rows
    # There are several headings if any, and the first of them stands before any card.
    is_headed = len(lone) > 1 and rows[0][0] in lone
    cards, heading, headings = [], deck.group, []
    for at, line in rows:
        if at in lone and is_headed and at != rows[-1][0]:
            heading = heading_text(line.filled[0]).strip("-=:* ")
            headings.append(line)
        elif at in lone and at == rows[-1][0] and names_at:
            warn_of_loss(
                line.place,
                f"{quoted(line.filled[0])} stands alone in its row, so it is taken for a note, "
                "and makes no card",
                problems,
            )
        else:
            cards.append((at, line, heading))
    if headings:
        warn_of_loss(
            headings[0].place,
            f"{quoted(headings[0].filled[0])} stands alone in its row, so each such row is taken "
            "for the heading of a group, and makes no card",
            problems,
        )
    return cards


def _lone_rows(rows: list[tuple[int, Line]], names_at: int) -> set[int]:
    """The few rows with one cell of words, in a sheet whose other rows are nearly all full."""
    lone = {at for at, it in rows if len(it.filled) == 1 and re.search(r"[^\W\d]", it.filled[0])}
    others = [line for at, line in rows if at not in lone and line.cell(names_at)]
    short = [it for it in others if len(it.filled) < _FEWEST_CELLS_OF_A_FULL_ROW or not it.cells[0]]
    return lone if len(short) * 20 <= len(others) and len(lone) < len(others) else set()
