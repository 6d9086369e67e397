"""A roll table as a source writes it: its rows in any of their forms, and its die."""

import re
from dataclasses import dataclass, replace
from math import inf
from typing import Annotated

from annotated_types import Interval

from generator.engine.dice import Dice, Pool
from generator.engine.tables import Row, Span, parse_spans
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.hidden_text import without_comments
from generator.sources.importers.tables import DATE_ADVICE, USUAL_DICE, is_date, is_rolls
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, is_blank, items_of
from generator.sources.reader import read, unique_entries

_SPREADSHEET_DATE = re.compile(r"[345]\d{4}")  # a recent date, as a spreadsheet stores it
_MOST_COLUMNS = 50
_MOST_SIDES = 100_000

# Each row with the line on which the source writes it.
PlacedRows = list[tuple[Row, Place]]


class RowModel(Model):
    """A row written out in full, as an item of a list."""

    roll: Annotated[str, "The rolls that give this row, such as 1-4."] = ""
    weight: Annotated[int, "How many faces of the die it takes.", Interval(ge=1, le=1000)] = 1
    text: Annotated[Sequence | str, "The result, or a list with one for each column."]


class TableModel(Model):
    id: Annotated[str, "The name that other parts refer to; the title if left out."] = ""
    title: Annotated[str, "The heading; made from the id if left out."] = ""
    die: Annotated[Dice | None, "What to roll; worked out from the rows if left out."] = None
    columns: Annotated[tuple[str, ...], "The headings of the result columns."] = ()
    rows: Annotated[Mapping | Sequence, "Results keyed by their rolls, or a plain list."]
    lenient: Annotated[bool, "Gaps and overlaps are warnings, as in an imported table."] = False
    lookup: Annotated[bool, "Its rows are looked up by a number, so it needs no die."] = False
    note: Annotated[str, "A line printed under the table."] = ""
    secret: Annotated[bool, "Leave this out of the players' copy."] = False

    def with_blank_headings(self) -> "TableModel":
        """Keeps the columns that have no heading, if a row has cells for them."""
        rows = items_of(self.rows) if isinstance(self.rows, Sequence) else []
        cells = [row.get("text") if isinstance(row, Mapping) else row for row in rows]
        cells += [it.value for it in self.rows.entries] if isinstance(self.rows, Mapping) else []
        if all(len(items_of(row)) <= len(self.columns) for row in cells):
            return self
        named, typed = iter(self.columns), items_of(self.node.get("columns"))
        return replace(self, columns=tuple("" if is_blank(it) else next(named, "") for it in typed))


@dataclass(frozen=True)
class _RawRow:
    """A row as the source writes it, before its rolls are parsed or assigned."""

    rolls: str
    weight: int
    cells: tuple[str, ...]
    place: Place


def read_rows(model: TableModel, problems: Problems) -> tuple[Dice, PlacedRows] | None:
    """Gives the table's die and its rows in order of roll, or reports a fault and gives None."""
    errors = problems.error_count
    raw = _raw_rows(model, problems)
    if not raw and problems.error_count == errors:
        problems.error(model.at("rows"), "this table has no rows; add at least one")
    width = max([len(model.columns), *(len(row.cells) for row in raw)])
    if width > _MOST_COLUMNS:
        problems.error(model.at("rows"), f"a table has {_MOST_COLUMNS} columns at most; split it")
        return None
    raw = [replace(row, cells=row.cells + ("",) * (width - len(row.cells))) for row in raw]
    numbered = isinstance(model.rows, Mapping) or any(row.rolls for row in raw)
    rows = _parse_rolls(raw, problems) if numbered else []
    if problems.error_count > errors or (model.states("die") and not model.die):
        return None
    try:
        die = model.die or (
            _guess_die(rows, model, problems)
            if numbered
            else _plain_die(sum(r.weight for r in raw))
        )
        if any(pool.sides > _MOST_SIDES for pool in die.pools):
            raise ValueError(
                f"a table's die may have {_MOST_SIDES:,} sides at most; use a smaller one"
            )
        outcomes = list(die.weights)
        return die, rows if numbered else _assign_rolls(raw, die, outcomes)
    except ValueError as error:
        problems.error(model.at("die" if model.die else "rows"), str(error))
        return None


def _raw_rows(model: TableModel, problems: Problems) -> list[_RawRow]:
    if isinstance(model.rows, Mapping):
        return [
            _RawRow(key.text, 1, _cells(value, model.columns, problems), key.place)
            for key, value in model.rows.entries
        ]
    rows = (_raw_list_row(item, model, problems) for item in model.rows.items if not is_blank(item))
    return [row for row in rows if row]


def _raw_list_row(item: Node, model: TableModel, problems: Problems) -> _RawRow | None:
    own_keys = {"text", "weight", "roll"} - {*map(name_key, model.columns)}
    if isinstance(item, Mapping) and any(map(item.entry, own_keys)):
        row = read(RowModel, item, problems, "rows")
        if row is None:
            return None
        cells = (
            (row.text,) if isinstance(row.text, str) else _cells(row.text, model.columns, problems)
        )
        return _RawRow(row.roll, row.weight, cells, item.place)
    if isinstance(item, Mapping) and len(item.entries) == 1:
        key, value = item.entries[0]
        if is_rolls(key.text):
            return _RawRow(key.text, 1, _cells(value, model.columns, problems), key.place)
    return _RawRow("", 1, _cells(item, model.columns, problems), item.place)


def _cells(node: Node, columns: tuple[str, ...], problems: Problems) -> tuple[str, ...]:
    if isinstance(node, Scalar):
        return (without_comments(node.text),)
    if isinstance(node, Sequence):
        if columns and len(node.items) > len(columns):
            problems.error(
                node.place,
                f"this row has {len(node.items)} cells but the table has {len(columns)} columns; "
                "put a cell that holds a comma in quotes",
            )
        return tuple(read(str, item, problems, "a cell") or "" for item in node.items)
    if not columns:
        problems.error(node.place, 'text that holds a colon must be in quotes, like "Rats: six"')
        return ()
    cells = dict.fromkeys(map(name_key, columns), "")
    for key, value in unique_entries(node, problems):
        if name_key(key.text) in cells:
            cells[name_key(key.text)] = read(str, value, problems, key.text) or ""
        else:
            advice = suggestion(key.text, columns)
            problems.error(key.place, f"there is no column {quoted(key.text)}; {advice}")
    return tuple(cells.values())


def _parse_rolls(raw: list[_RawRow], problems: Problems) -> PlacedRows:
    """Parses the rolls that each row states, and sorts the rows by them."""
    rows = []
    is_short = len(raw) <= 1000 and not any(re.search(r"\d{5}\W", row.rolls) for row in raw)
    for row in raw:
        if not row.rolls:
            problems.error(row.place, "this row has no roll, though others do; give it one")
            continue
        if is_date(row.rolls) or (_SPREADSHEET_DATE.fullmatch(row.rolls) and is_short):
            problems.error(row.place, f"{quoted(row.rolls)} is a date; {DATE_ADVICE}")
            continue
        try:
            rows += [(Row(span, row.cells), row.place) for span in parse_spans(row.rolls)]
        except ValueError as error:
            problems.error(row.place, str(error))
    return sorted(rows, key=lambda placed: ends_of(placed[0].span))


def ends_of(span: Span) -> tuple[float, float]:
    """The low and the high end of a span, with infinity for an open end, for comparing."""
    return -inf if span.low is None else span.low, inf if span.high is None else span.high


def _plain_die(faces: int) -> Dice:
    return Dice((Pool(1, faces, 1),))  # not parsed, since `d66` would be read as digits


def _guess_die(rows: PlacedRows, model: TableModel, problems: Problems) -> Dice:
    """The die that players would use, given the rows' lowest and highest numbers."""
    ends = [end for row, _ in rows for end in (row.span.low, row.span.high) if end is not None]
    low, high = min(ends), max(ends)
    spanning = replace(_plain_die(high - low + 1), constant=low - 1)
    if model.lookup:
        return spanning
    if rows[0][0].span.low is None and low > 1:  # `2 or less` takes in the lowest face
        low = 1
    if rows[-1][0].span.high is None and low > 0:  # and `5+` the highest
        high = next((low * sides for sides in USUAL_DICE if low * sides >= high), high)
    if (low, high) in ((11, 66), (111, 666)):
        return Dice.parse(f"d{high}")
    is_open = rows[0][0].span.low is None and rows[-1][0].span.high is None
    if low == 1 and (is_open or high > max(ends)) and model.lenient:
        where = "both ends" if is_open else "the top"
        problems.warn(
            model.at("rows"),
            f"these rows are open at {where}, so d{high} is only a guess; name their die",
        )
    if low == 1:
        return _plain_die(high)
    if 1 < low <= 4 and high % low == 0 and high // low in USUAL_DICE[:-1]:  # nobody adds d100s
        return Dice.parse(f"{low}d{high // low}")
    doubt = f"cannot tell which die gives {Span(low, high)}"
    if not model.lenient:
        raise ValueError(
            f"{doubt}; add it, like `die: 2d6`, or `lookup: true` if the table is never rolled"
        )
    problems.warn(
        model.at("rows"), f"{doubt}, so it is rolled on {spanning}; name the die to change that"
    )
    return spanning


def _assign_rolls(raw: list[_RawRow], die: Dice, outcomes: list[int]) -> PlacedRows:
    """Shares the die's results out among rows that state no rolls, by their weights."""
    total = sum(row.weight for row in raw)
    share, spare = divmod(len(outcomes), total)
    if spare:
        raise ValueError(
            f"{die} has {len(outcomes)} results, which {total} entries cannot share evenly; "
            "leave `die` out, or give each row its rolls"
        )
    rows, start = [], 0
    for row in raw:
        stop = start + row.weight * share
        rows.append((Row(Span(outcomes[start], outcomes[stop - 1]), row.cells), row.place))
        start = stop
    return rows
