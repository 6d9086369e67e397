"""Finds roll tables by name, and links each to the tables that its rows roll on."""

from collections.abc import Callable

from generator import limits
from generator.documents.table_model import TableModel
from generator.documents.table_rows import PlacedRows, check_coverage, read_rows
from generator.names import name_key, quoted, suggestion
from generator.problems import Place
from generator.rules.dice import Dice, looks_like_roll, parse_roll
from generator.rules.tables import INLINE_ROLL, InlineRoll, NestedTable, Row, Table
from generator.sources.nodes import Mapping, Node
from generator.sources.reader import read
from generator.sources.shelf import Shelf
from generator.sources.source import Source

BUNDLED_TABLES = "*/tables/*.yaml"


def table_name(node: Node) -> str:
    return (node.text("id") or node.text("title")) if isinstance(node, Mapping) else ""


class TableShelf(Shelf[Table]):
    """`credit` is told where each table in use was defined."""

    def __init__(self, source: Source, credit: Callable[[Place], None]) -> None:
        nodes = source.items_under("tables", BUNDLED_TABLES)
        named = ((name, node) for node in nodes if (name := table_name(node)))
        super().__init__("table", named, self._table, source.problems)
        self._credit = credit
        self._unfinished: list[str] = []  # each is waiting for the one after it
        self._most_rolls: dict[Table, int] = {}

    def _table(self, node: Node) -> Table | None:
        model = read(TableModel, node, self._problems, "tables")
        found = read_rows(model, self._problems) if model else None
        if model is None or found is None:
            return None
        die, rows = found
        name = table_name(node)
        self._credit(node.place)
        self._unfinished.append(name)
        inline = self._inline_rolls(rows)
        self._unfinished.pop()
        table = Table(
            id=name,
            title=model.title or name[0].upper() + name[1:].replace("-", " "),
            die=die,
            rows=tuple(row for row, _ in rows),
            columns=model.columns,
            note=model.note,
            inline=inline,
        )
        errors = self._problems.error_count
        check_coverage(table, rows, model.at("rows"), self._problems)
        self._most_rolls[table] = _dice_in(die) + max(self._rolls_in(r, table) for r in table.rows)
        if self._most_rolls[table] > limits.NESTED_ROLLS:
            self._problems.error(
                node.place,
                f"one roll on {quoted(name)} can take over {limits.NESTED_ROLLS:,} dice; "
                "nest fewer rolls in its rows",
            )
        return table if self._problems.error_count == errors else None

    def _rolls_in(self, row: Row, table: Table) -> int:
        inlines = (table.inline.get(text) for text in INLINE_ROLL.findall(row.text))
        return sum(
            self._most_rolls[inline.table] if isinstance(inline, NestedTable) else _dice_in(inline)
            for inline in inlines
        )

    def _inline_rolls(self, rows: PlacedRows) -> dict[str, InlineRoll]:
        found: dict[str, InlineRoll] = {}
        for row, place in rows:
            for text in INLINE_ROLL.findall(row.text):
                if text not in found and (inline := self._inline_roll(text.strip(), place)):
                    found[text] = inline
        return found

    def _inline_roll(self, text: str, place: Place) -> InlineRoll | None:
        name, _, column = (text, "", "") if text in self else map(str.strip, text.partition(":"))
        if name not in self and looks_like_roll(text):
            try:
                return parse_roll(text)
            except ValueError as error:
                self._problems.error(place, str(error))
                return None
        table = self._nested(name, place)
        if table is None or not column:
            return NestedTable(table) if table else None
        headings = [name_key(heading) for heading in table.columns]
        if name_key(column) in headings:
            return NestedTable(table, headings.index(name_key(column)))
        advice = suggestion(column, table.columns, "give that table `columns`")
        self._problems.error(place, f"{quoted(name)} has no column {quoted(column)}; {advice}")
        return None

    def _nested(self, name: str, place: Place) -> Table | None:
        waiting = [name_key(unfinished) for unfinished in self._unfinished]
        if name_key(name) in waiting:
            cycle = " → ".join([*self._unfinished[waiting.index(name_key(name)) :], name])
            self._problems.error(
                place, f"these tables roll on each other in a cycle: {cycle}; remove one link"
            )
            return None
        table = self.find(name, place) if len(waiting) < limits.NESTED_TABLES else None
        if len(waiting) + (table.depth if table else 1) > limits.NESTED_TABLES:
            self._problems.error(
                place, f"tables are nested over {limits.NESTED_TABLES} deep here; flatten them"
            )
            return None
        return table


def _dice_in(roll: InlineRoll | None) -> int:
    return sum(pool.count for pool in roll.pools) if isinstance(roll, Dice) else 1
