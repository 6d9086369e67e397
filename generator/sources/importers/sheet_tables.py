"""Finds the roll tables in rows of cells, whether a spreadsheet's or a Markdown table's."""

import re
from dataclasses import replace
from itertools import pairwise

from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.folded_rows import unfold
from generator.sources.importers.links import Links
from generator.sources.importers.lists import lists_side_by_side
from generator.sources.importers.range_columns import tables_sharing_results
from generator.sources.importers.sheets import (
    NAME,
    Line,
    is_secret_mark,
    meaning,
    turned,
    without_empty_columns,
    without_point,
    without_totals,
)
from generator.sources.importers.tables import (
    DASH,
    FOREIGN_DIE,
    HIGH_END,
    LOW_END,
    NAMES_NOTHING,
    NEVER_ROLLED,
    TABLE,
    THROUGH,
    USUAL_DICE,
    FoundRow,
    FoundTable,
    add_up_to_a_whole,
    bare,
    heads_rolls,
    is_date,
    is_dice,
    is_rolls,
    split_caption,
    split_die,
    without_underscores,
)

_BOUNDS = {("min", "max"), ("low", "high"), ("from", "to"), ("start", "end")}
_WEIGHTS = {"weight", "weights", "frequency"}
ODDS = {*_WEIGHTS, "chance", "probability", "odds", "percent", "percentage"}
_THROUGH = re.compile(rf"^(\d+) ?(?:{THROUGH}|～) ?(\d+)$")
_EITHER = re.compile(r"^(\d+) (?:or|ou?|oder) (\d+)$")
_OR_MORE = re.compile(r"(?i)^(\d+) (?:ou?|oder|et|y) (?:m[aá]i?s|plus|più|mehr|höher)$")
_OR_LESS = re.compile(r"(?i)^(\d+) (?:ou?|oder|et|y) (?:menos?|moins|weniger)$")
_NAMES_A_TABLE = re.compile(rf"(?:roll-?|sub-?)?{TABLE}(?:-?(?:name|id))?")
_NUMBERS_CARDS = re.compile(r"(?i:(?:.+[ _-])?id|card[ _-]?(?:id|no\.?|number|#))|.*[a-z]I[Dd]")
ODDS_ADVICE = "for the odds of a roll table, use the headings Weight and Result, and no Name"
_RESULTS = {"result", "results", "outcome", "entry", "text"}


def sheet_tables(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """Finds a sheet's tables. One that cannot be rolled prints plain."""
    tables = _under_titles(lines) or tables_in(lines, problems)
    return finished(tables or lists_side_by_side(lines, problems), problems)


def table_by_numbers(header: Line, body: list[Line], problems: Problems) -> list[FoundTable]:
    """Reads rows as a table on a column that gives each roll of a usual die to one of them.

    That takes ranges, or a first column of numbers. Failing that, a column of odds will do.
    """
    width = len(header.cells)
    for at, heading in enumerate(header.cells[:200] if width > 1 else []):
        cells = [line.cell(at) for line in body]
        if NEVER_ROLLED.search(heading) or not all(map(is_rolls, cells)):
            continue
        lows = {re.split(DASH, cell)[0] for cell in cells}
        may_count = "roll" in heading.lower() or (not at and NAMES_NOTHING.fullmatch(heading))
        may_roll = len(lows) == len(cells) > 2 and (may_count or lows != {*cells})
        if may_roll and _table(header, body, at, []).fills_a_usual_die:
            rows = [_fit_to_header(line, width, problems) for line in body]
            others = [it for it in range(width) if it != at]
            return finished([_table(header, rows, at, others)], problems)
    odds = _odds_column(header, body)
    if odds is None or not _are_odds(odds, body):
        return []
    return finished([_by_odds(header, body, odds)], problems)


def finished(tables: list[FoundTable], problems: Problems) -> list[FoundTable]:
    """Tidies the rows of a sheet's tables, and makes plain any that cannot be rolled."""
    links = Links()
    for table in tables:
        if has_secret_row(table.columns, [row.cells for row in table.rows]):
            table.hide_for_a_row(problems)
        _join_rows_without_rolls(table, problems)
        for row in table.rows:
            row.cells[:] = [
                links.without_html(it, row.place) if _has_plain_html(it) else it for it in row.cells
            ]
        table.columns = [*map(without_underscores, table.columns)]
        unfold(table, problems)
        table.widen_upper_bounds(problems)
        _check_heading(table, problems)
        _warn_of_unused_die(table, problems)
        table.make_plain_if_faulty(problems)
    links.report(problems)
    return tables


def has_secret_row(headings: list[str], rows: list[list[str]]) -> bool:
    marked = {at for at, heading in enumerate(headings) if meaning(heading) == "secret"}
    return any(is_secret_mark(it) for row in rows for at, it in enumerate(row) if at in marked)


def _has_plain_html(cell: str) -> bool:
    """A tag that speaks of hiding stays, so that it can be seen to hide nothing."""
    return "</" in cell and not re.search(r"(?i)<[^<>]{0,200}(?:secret|hidden|display)", cell)


def _under_titles(lines: list[Line]) -> list[FoundTable]:
    """Reads several tables that have no header, but each a title above its rolls."""
    tops = [at for at, line in enumerate(lines) if not any(map(is_roll, line.cells))]
    if tops[:1] != [0]:
        return []
    tables = []
    for top, stop in pairwise([*tops, len(lines)]):
        titles, body = lines[top], lines[top + 1 : stop]
        starts = [at for at, cell in enumerate(titles.cells) if cell]
        width = max((len(line.cells) for line in body), default=0)
        if starts[0]:
            return []
        for at, end in pairwise([*starts, width]):
            used = [it for it in range(at + 1, end) if any(line.cell(it) for line in body)]
            table = _table(Line([""] * width, titles.place), body, at, used) if used else None
            if not table or not table.rolls:
                return []
            table.die, table.title = split_die(bare(titles.cells[at]).strip("# :"))
            tables.append(table)
    return tables if len(tables) > 1 else []


def _check_heading(table: FoundTable, problems: Problems) -> None:
    """Levels and distances are numbered too, and their heading must not give way to a die."""
    heading = table.heading
    is_unheaded = len(table.columns) > 2 and not any([heading, *table.columns, table.die])
    if is_unheaded and len(table.rolls or ()) == len(table.rows) not in USUAL_DICE:
        problems.warn(
            table.place,
            "these numbered rows are taken for a roll table; put a header above them, with the "
            "die for a table or with Name for cards",
        )
    if table.die or heads_rolls(heading) or NAMES_NOTHING.fullmatch(heading):
        return
    if NEVER_ROLLED.search(heading) or table.is_only_numbered:
        table.is_plain = True
    elif not FOREIGN_DIE.search(heading):
        problems.warn(
            table.place,
            f"the numbers under {quoted(heading)} are taken for rolls; "
            "head them with their die to say that this is so",
        )


def _warn_of_unused_die(table: FoundTable, problems: Problems) -> None:
    """A plain table's numbers may be a die's, unless they are headed Level or the like."""
    if not table.is_plain or table.fault():
        return
    rolls = table.rolls or {0}
    headings = [table.heading] * (min(rolls) == 1 or max(rolls) in USUAL_DICE)
    for at, heading in enumerate(table.columns):
        rows = [row._replace(rolls=row.cells[at]) for row in table.rows]
        is_once_each = len({row.rolls for row in rows}) == len(rows)
        headings += [heading] * (is_once_each and replace(table, rows=rows).fills_a_usual_die)
    if doubted := [it for it in headings if not NEVER_ROLLED.search(it)]:
        problems.warn(
            table.place,
            f"this prints as a plain table, though the numbers under {quoted(doubted[0])} may be "
            "rolls; if they are, head them with their die",
        )


def _join_rows_without_rolls(table: FoundTable, problems: Problems) -> None:
    """A table from a book has a line for each line of print, and sub-tables set in."""
    rows, is_reported = table.rows[:1], False
    for row in table.rows[1:]:
        if not re.fullmatch(f"{DASH}*", row.rolls) or not is_rolls(rows[-1].rolls):
            rows.append(row)
            continue
        if not is_reported:
            problems.warn(
                row.place,
                "each row with no roll, from here on, is joined to the row above it; "
                "give it a roll if it is a result of its own",
            )
        is_reported = True
        for column, cell in enumerate(row.cells):
            above = rows[-1].cells[column]
            gap = (
                "; " if above and cell and not cell[0].islower() and above[-1] not in ".:" else " "
            )
            rows[-1].cells[column] = f"{above}{gap}{cell}".strip()
    table.rows = rows


def tables_in(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """Finds the roll tables, stacked or side by side. Gives none if any part is not a table."""
    tables: list[FoundTable] = []
    for block in _blocks(lines):
        wide = [index for index, line in enumerate(block[:50]) if _is_wide(line)]
        # A row that only groups the columns may stand above the real header.
        start = next((at for at in wide[:3] if _is_header(block, at, wide[0])), None)
        start = start if start is not None else next(iter(wide), None)
        found = [] if start is None else _tables(without_empty_columns(block[start:]), problems)
        if not found:
            return []
        captions = [bare(" ".join(line.filled)) for line in block[:start]]
        if start and len(block[start - 1].filled) == len(found) > 1 and not found[0].variant:
            captions.pop()  # it has a title for each of the tables that stand side by side
            for table, caption in zip(found, block[start - 1].filled, strict=True):
                table.die, table.title = split_caption(bare(caption), table.die)
        for table in found:
            table.die, title = split_caption("".join(captions[:1]), table.die)
            table.title = table.title or title
            table.note = " ".join([*captions[1:], table.note]).strip()
        tables += found
    return tables


def _is_header(block: list[Line], at: int, first: int) -> bool:
    """A die in a later column counts only under a shorter line, and above a roll."""
    line, below = block[at], block[min(at + 1, len(block) - 1)]
    return heads_rolls(line.cells[0]) or (
        len(line.filled) > len(block[first].filled)
        and not any(map(is_rolls, line.cells))
        and any(is_dice(it) and is_rolls(below.cell(n)) for n, it in enumerate(line.cells))
    )


def _is_wide(line: Line) -> bool:
    return len(line.filled) > 1 or (len(line.cells) > 1 and not line.cells[0])


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """Splits the lines before each heading of rolls, or before the title above that heading."""
    starts, rows_seen = [0], False
    for index, line in enumerate(lines):
        if rows_seen and heads_rolls(line.cells[0]) and _is_wide(line):
            above = lines[index - 1]
            starts.append(index - (not _is_wide(above) and not is_rolls(above.cells[0])))
            rows_seen = False
        rows_seen = rows_seen or is_rolls(line.cells[0])
    return [lines[start:stop] for start, stop in pairwise([*starts, len(lines)])]


def _tables(lines: list[Line], problems: Problems) -> list[FoundTable]:
    if shared := tables_sharing_results(lines):
        return shared
    lines = _upright(lines)
    if is_roll(lines[0].cells[0]) or _follow_on_in_pairs(lines) is not None:
        blank = Line([""] * max(len(line.cells) for line in lines), lines[0].place)
        lines = [blank, *lines]
    header, body = Line([*map(bare, lines[0].cells)], lines[0].place), lines[1:]
    keys = [name_key(cell) for cell in header.cells]
    if (at := _bounds_column(keys, body)) is not None:
        header = _with_range(header, at, "Roll")
        body = [
            _with_range(it, at, "-".join(dict.fromkeys(filter(None, it.cells[at : at + 2]))))
            for it in body
        ]
    odds = _odds_column(header, body)
    is_weighted = keys[0] in _WEIGHTS or (odds == 0 and _add_up_to_100(0, body))
    is_weighted &= keys[0] in _WEIGHTS or not any(map(heads_rolls, header.cells))
    starts = [] if is_weighted else _roll_columns(header, body)
    if not starts:
        return [] if odds is None else _weighted_table(header, body, odds)
    width, body = len(header.cells), without_totals(body, problems)
    if len(starts) == 1:
        others = [column for column in range(width) if column != starts[0]]
        body = [_fit_to_header(line, width, problems) for line in body]
        return _by_group(_table(header, body, starts[0], others))
    if starts[1] == starts[0] + 1:  # as in d6, d8, Result
        rows = [FoundRow("", line.cells, line.place) for line in body]
        return [FoundTable(header.place, columns=header.cells, rows=rows, is_plain=True)]
    groups = pairwise([*starts, width])
    return _join_halves([_table(header, body, at, [*range(at + 1, stop)]) for at, stop in groups])


def _upright(lines: list[Line]) -> list[Line]:
    """Turns a table that has its die and its rolls along the top."""
    die, *rolls = lines[0].filled
    is_sideways = len(lines) > 1 and len(rolls) > 1 and split_die(bare(die))[0] and heads_rolls(die)
    if not is_sideways or not all(map(is_rolls, rolls)) or is_roll(lines[1].cells[0]):
        return lines
    return turned(lines)


def _follow_on_in_pairs(lines: list[Line]) -> int | None:
    """Finds two columns of lowest and highest rolls that share out usual dice."""
    for at in range(min(len(lines[0].cells), 200) - 1 if len(lines) > 1 else 0):
        ends = [(line.cell(at), line.cell(at + 1)) for line in lines[:101]]
        if all(it.isdecimal() and len(it) < 4 for pair in ends for it in pair):
            lows, highs = zip(*((int(low), int(high) or 100) for low, high in ends), strict=True)
            follow_on = [*lows[1:]] == [it + 1 for it in highs[:-1]]
            if follow_on and lows[0] in (1, 2, 3) and len(ends) <= highs[-1] - lows[0]:
                return at if highs[-1] / lows[0] in USUAL_DICE else None
    return None


def is_roll(cell: str) -> bool:
    return is_rolls(_rolls_in(cell)) or is_date(cell)


def _rolls_in(cell: str) -> str:
    """Writes rolls such as `3.0`, `1 bis 3` and `4 or 5` in our way."""
    text = re.sub(r"^(\d+)[.,]0*$", r"\1", bare(cell))
    text = _OR_LESS.sub(r"\1 or less", _OR_MORE.sub(r"\1+", text))
    return _EITHER.sub(r"\1,\2", _THROUGH.sub(r"\1-\2", text))


def _bounds_column(keys: list[str], body: list[Line]) -> int | None:
    """Finds `Min` and `Max` at the start, or any two columns whose ranges follow on."""
    if tuple(keys[:2]) in _BOUNDS:
        return 0
    for at, (low, high) in enumerate(pairwise(keys)):
        if LOW_END.fullmatch(low) and HIGH_END.fullmatch(high):
            ends = ((above.cell(at + 1), below.cell(at)) for above, below in pairwise(body))
            following = sum(
                end.isdecimal() and str(int(end[:9]) + 1) == start for end, start in ends
            )
            return at if following * 2 >= len(body) > 1 else None
    pair = _follow_on_in_pairs(body) if body else None
    return None if pair is None or NEVER_ROLLED.search(" ".join(keys[pair : pair + 2])) else pair


def _with_range(line: Line, at: int, rolls: str) -> Line:
    return Line([rolls, *line.cells[:at], *line.cells[at + 2 :]], line.place)


def _by_group(table: FoundTable) -> list[FoundTable]:
    """Parts a table whose rolls start again wherever a column such as `Terrain` changes."""
    first = table.rows[0].rolls if table.rows else ""
    lows = [re.split(DASH, row.rolls)[0] for row in table.rows]
    starts = [at for at, low in enumerate(lows) if first and low == lows[0]]
    groups = [table.rows[start:stop] for start, stop in pairwise([*starts, len(lows)])]
    if len(groups) < 2 or any(len(rows) < 2 for rows in groups):
        return [table]
    for at in range(len(table.columns)) if len(table.columns) > 1 else ():
        names = [rows[0].cells[at] for rows in groups]
        is_steady = all(it.cells[at] in ("", rows[0].cells[at]) for rows in groups for it in rows)
        is_steady &= meaning(table.columns[at]) != "secret"  # whose marks must stay in the rows
        if is_steady and len({*names} - {""}) == len(names):
            return [
                replace(
                    table,
                    variant=name,
                    columns=table.columns[:at] + table.columns[at + 1 :],
                    rows=[it._replace(cells=it.cells[:at] + it.cells[at + 1 :]) for it in rows],
                    note=f"{table.columns[at]}: {name}. {table.note}".lstrip(": "),
                )
                for name, rows in zip(names, groups, strict=True)
            ]
    parts = [replace(table, rows=rows) for rows in groups]
    return parts if all(it.fills_a_usual_die for it in parts) else [table]


def _roll_columns(header: Line, body: list[Line]) -> list[int]:
    def holds_rolls(column: int) -> bool:
        # Under a die, a lone cell is a note; under anything else it counts against a table.
        is_headed = heads_rolls(header.cells[column])
        lines = [*filter(_is_wide if is_headed else None, body[:200])] or body[:200]
        cells = [line.cell(column) for line in lines if line.cell(column)]
        # Anywhere else, +1 is a bonus.
        cells = [re.sub(r"\+(?=\d)", "", cell) for cell in cells] if is_headed else cells
        return sum(map(is_roll, cells)) * 2 > len(cells)

    cells = header.cells
    headed = [at for at, cell in enumerate(cells[:200]) if heads_rolls(cell) and holds_rolls(at)]
    if headed[:1] == [0]:  # a later `Range` or `Dice` is a result, unless it repeats the first
        return [
            at
            for at in headed
            if at == 0
            or (at + 1 < len(cells) and (cells[at] == cells[0] or split_die(cells[at])[0]))
        ]
    meanings = {meaning(cell) for cell in cells}
    # A deck's first column may well number its cards.
    if meanings & {NAME, "count"} or (_NUMBERS_CARDS.fullmatch(cells[0]) and len(cells) > 2):
        named = [at for at in headed if split_die(cells[at])[0]]
        return named[:1] or [0] * _shares_out_a_die(header, body) or _starting_again(header, body)
    # Many weapons have the same range, but each roll has one row.
    rolled = [at for at in headed if split_die(cells[at])[0] or not _repeats(at, body)]
    unheaded = (at for at in range(len(cells[:200])) if _follows_on_to_100(at, body))
    return rolled[:1] or [0] * holds_rolls(0) or [*unheaded][:1] or _starting_again(header, body)


def _starting_again(header: Line, body: list[Line]) -> list[int]:
    """Finds a column such as `#` that starts again for each table that another column names.

    Cards are numbered by set too, so with a Name it takes a column headed Table.
    """
    cells = header.cells[:200]
    is_said = any(map(_NAMES_A_TABLE.fullmatch, map(name_key, cells)))
    if not is_said and {NAME, "count"} & {*map(meaning, cells)}:
        return []
    for at, cell in enumerate(cells):
        may_roll = heads_rolls(cell) or (NAMES_NOTHING.fullmatch(cell) and cell.lower() != "id")
        if may_roll and all(is_roll(line.cell(at)) for line in body):
            others = [column for column in range(len(cells)) if column != at]
            tables = _by_group(_table(header, body, at, others))
            is_rolled = is_said or heads_rolls(cell) or all(it.fills_a_usual_die for it in tables)
            if tables[0].variant and is_rolled:
                return [at]
    return []


def _shares_out_a_die(header: Line, body: list[Line]) -> bool:
    """Cards may be numbered, but not under their die, nor with ranges from 1 to 100."""
    table = _table(header, body, 0, [])
    if table.faces and table.rolls == table.faces:
        return True
    return table.rolls == {*range(1, 101)} and 1 < len(table.rows) < 100


def _follows_on_to_100(column: int, body: list[Line]) -> bool:
    """Whether each row's range starts where the last one ended, as no weapons' ranges do."""
    cells = [line.cell(column) for line in body]
    if not 1 < len(cells) < 100 or not all(map(is_rolls, cells)):
        return False
    ends = [[int(it) or 100 for it in re.findall(r"\d+", cell)] for cell in cells]
    return all(above[-1] + 1 == below[0] for above, below in pairwise([[0], *ends, [101]]))


def _repeats(column: int, body: list[Line]) -> bool:
    cells = [line.cell(column) for line in body if line.cell(column)]
    return 2 * len({*cells}) <= len(cells)


def _fit_to_header(line: Line, width: int, problems: Problems) -> Line:
    """Joins any cells beyond the header's width into the last one, with a warning."""
    if not any(line.cells[width:]):
        return line
    problems.warn(
        line.place,
        "this row has more cells than the header, so the last ones are joined; "
        "put a cell that holds a comma in quotes",
    )
    return Line(
        [*line.cells[: width - 1], ", ".join(filter(None, line.cells[width - 1 :]))], line.place
    )


def _table(header: Line, body: list[Line], rolls_at: int, columns: list[int]) -> FoundTable:
    table = FoundTable(header.place, die=split_die(header.cells[rolls_at])[0])
    table.heading = header.cells[rolls_at]
    table.columns = [header.cells[column] for column in columns]
    for line in body:
        rolls = _rolls_in(line.cell(rolls_at))
        cells = [without_point(line.cell(column)) for column in columns]
        if any(cells) or is_roll(rolls):
            table.rows.append(FoundRow(rolls, cells, line.place))
        elif rolls:
            table.note = f"{table.note} {line.cell(rolls_at)}".strip()
    if table.die in ("d66", "1d66") and any(
        re.fullmatch(r"0?[1-9]\b.*", it.rolls) for it in table.rows
    ):
        table.die = ""  # it has 66 sides, as in Dice Roller
    table.is_plain = table.is_grid
    return table


def _join_halves(tables: list[FoundTable]) -> list[FoundTable]:
    """Joins side-by-side tables that are parts of one long table, and titles any others."""
    first, *others = tables
    rolls = [row.rolls for table in tables for row in table.rows]
    if len(set(rolls)) == len(rolls) and all(table.columns == first.columns for table in others):
        first.rows = [row for table in tables for row in table.rows]
        return [first]
    for table in tables:
        table.title = table.columns[0] if table.columns else ""
    return tables


def _add_up_to_100(column: int, body: list[Line]) -> bool:
    return add_up_to_a_whole([line.cell(column) for line in body])


def _odds_column(header: Line, body: list[Line]) -> int | None:
    """`%` may head rolls too, so its figures must show that they are shares."""
    keys = [*map(name_key, header.cells)]
    columns = [
        at
        for at, cell in enumerate(header.cells)
        if keys[at] in ODDS or (cell == "%" and _add_up_to_100(at, body))
    ]
    return min(columns, key=lambda at: keys[at] not in _WEIGHTS, default=None)


def _are_odds(column: int, body: list[Line]) -> bool:
    are_whole = all(re.fullmatch(r"[1-9]\d{0,8}", it.cell(column)) for it in body)
    return len(body) > 1 and (are_whole or _add_up_to_100(column, body))


def _by_odds(header: Line, body: list[Line], at: int) -> FoundTable:
    columns = [column for column in range(len(header.cells)) if column != at]
    rows = [FoundRow("", [*map(it.cell, columns)], it.place, it.cell(at)) for it in body]
    headings = [*map(header.cell, columns)]
    return FoundTable(header.place, columns=headings, rows=rows, odds=header.cells[at])


def _weighted_table(header: Line, body: list[Line], at: int) -> list[FoundTable]:
    """A weight may be odds or pounds, so this gives only the tables that leave no doubt."""
    keys, are_odds = [*map(name_key, header.cells)], _are_odds(at, body)
    if {NAME, "count"} & {*map(meaning, header.cells)}:
        return []
    is_plainly_table = keys[at] in _WEIGHTS and (at == 0 or _RESULTS & {*keys})
    is_shared_out = _add_up_to_100(at, body) and (at == 0 or header.cells[at] == "%")
    if is_plainly_table or (are_odds and len(keys) == 2) or is_shared_out:
        return [_by_odds(header, body, at)]
    if not are_odds or keys[at] == "weight":
        return []
    rows = [FoundRow("", line.cells, line.place) for line in body]
    why = f"it is not clear what {quoted(header.cells[at])} is a share of; {ODDS_ADVICE}"
    return [FoundTable(header.place, columns=header.cells, rows=rows, is_plain=True, why_plain=why)]
