"""Finds roll tables by name, and links each to the tables that its rows roll on."""

from collections.abc import Callable

from generator import limits
from generator.documents.optional_tables import with_options
from generator.documents.table_cost import Cost, most_cost
from generator.documents.table_coverage import check_coverage
from generator.documents.table_model import TableModel
from generator.documents.table_rows import PlacedRows, read_rows
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, error_at
from generator.rules.dice import looks_like_roll, parse_roll
from generator.rules.tables import INLINE_ROLL, InlineRoll, NestedTable, Table
from generator.sources.nodes import Mapping, Node, items_of
from generator.sources.reader import read
from generator.sources.shelf import Shelf
from generator.sources.source import Source

BUNDLED_TABLES = "*/tables/*.yaml"


def table_name(node: Node) -> str:
    return (node.text("id") or node.text("title")) if isinstance(node, Mapping) else ""


class TableShelf(Shelf[Table]):
    """`credit` is told where each table in use was defined."""

    def __init__(self, source: Source, credit: Callable[[Place], None]) -> None:
        nodes = with_options(source.items_under("tables", BUNDLED_TABLES), source)
        named = ((name, node) for node in nodes if (name := table_name(node)))
        super().__init__("table", named, self._table, source.problems)
        self._credit = credit
        self._unfinished: list[str] = []  # each is waiting for the one after it
        self._most: dict[Table, Cost] = {}
        self._steps = 0
        # A user's table answers to its title too, and a file's only table to the file's name.
        self._ids: dict[str, str] = {}
        for file in source.files:
            tables = [node for node in items_of(file.get("tables")) if isinstance(node, Mapping)]
            for node in filter(table_name, tables):
                for alias in (node.text("title"), file.place.file.stem * (len(tables) == 1)):
                    if alias and alias not in self:
                        self._ids[name_key(alias)] = table_name(node)

    def __contains__(self, name: str) -> bool:
        return super().__contains__(name) or name_key(name) in self._ids

    def find(self, name: str, place: Place | None) -> Table | None:
        return super().find(self._ids.get(name_key(name), name), place)

    def _table(self, node: Node) -> Table | None:
        model = read(TableModel, node, self._problems, "tables")
        found = read_rows(model, self._problems) if model else None
        if model is None or found is None:
            return None
        die, rows = found
        name = table_name(node)
        self._steps += sum(pool.steps for pool in die.pools) + 5 * len(die.weights)
        if self._steps > 2 * limits.ODDS_STEPS:
            raise error_at(node.place, "these tables' dice are too large in all; use smaller ones")
        self._credit(node.place)
        self._unfinished.append(name)
        inline = self._inline_rolls(rows, model.lenient)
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
        if not check_coverage(table, rows, model, self._problems):
            return None
        self._most[table] = most_cost(table, self._most)
        if excess := self._most[table].excess:
            self._problems.error(
                node.place, f"one roll on {quoted(name)} can {excess}; put less in its rows"
            )
        return None if excess else table

    def _inline_rolls(self, rows: PlacedRows, lenient: bool) -> dict[str, InlineRoll]:
        found: dict[str, InlineRoll | None] = {}
        for row, place in rows:
            for text in (text for cell in row.cells for text in INLINE_ROLL.findall(cell)):
                if text not in found:
                    found[text] = self._inline_roll(text.strip(), place, lenient)
        return {text: inline for text, inline in found.items() if inline}

    def _inline_roll(self, text: str, place: Place, lenient: bool) -> InlineRoll | None:
        name, _, column = (text, "", "") if text in self else map(str.strip, text.partition(":"))
        if name not in self and (looks_like_roll(text) or lenient):
            try:
                return parse_roll(text)
            except ValueError as error:
                if lenient:
                    advice = "is neither dice nor a table here, so it is printed as it stands"
                    self._problems.warn(place, f"{quoted(f'[[{text}]]')} {advice}")
                else:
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
        name = self._ids.get(name_key(name), name)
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
