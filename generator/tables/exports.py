"""Roll tables in the forms that other tools read."""

import hashlib
import html
import json
import re
import unicodedata
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from markdown_it import MarkdownIt

from generator.engine.dice import Chance, Dice, Pool
from generator.engine.numbers import plain_dashes
from generator.engine.tables import (
    Counted,
    HeadingLink,
    InlineRoll,
    Mention,
    NestedTable,
    Span,
    Table,
)
from generator.names import TIMES_STAR, name_key, quoted, suggestion
from generator.problems import Problems
from generator.sources.hidden_text import rewrite_passages
from generator.sources.importers.tables import is_number, markdown_table, without_brackets
from generator.sources.nodes import items_of
from generator.sources.source import Source
from generator.tables.data import table_data
from generator.tables.registry import TableRegistry, table_name

_MARKDOWN = MarkdownIt("js-default").disable("image")
_CODE_OR_TIMES = re.compile(rf"(`[^`]*+`)|{TIMES_STAR}")
_CODE_OR_TAG = re.compile(
    r"(?<![\\`])(`[^`\n]++`(?!`)|<(?:https?|mailto):[^\s<>]++>)|\\?(<[A-Za-z/!?][^<>]*+>?)"
)


def tables_to_export(source: Source, registry: TableRegistry, names: list[str]) -> list[Table]:
    """The named tables, or else all the source's own, and then those that they roll on.

    Raises ValueError for an unknown name, and SourceError for a faulty table.
    """
    own = [table_name(node) for file in source.files[:1] for node in items_of(file.get("tables"))]
    source.problems.stop_if_errors()
    for name in names:
        if name not in registry:
            advice = suggestion(
                name, registry.names, "`dicepress list tables` names the bundled ones"
            )
            raise ValueError(f"there is no file or table {quoted(name)}; {advice}")
    tables = [table for name in names or filter(None, own) if (table := registry.find(name, None))]
    source.problems.stop_if_errors()
    for table in tables:  # the list grows as the loop finds more
        tables += [nested for nested in dict.fromkeys(table.nested) if nested not in tables]
    return list(dict.fromkeys(tables))


def as_markdown(tables: list[Table], path: Path | None, is_secret: bool) -> dict[str, str]:
    """Writes the tables as one page that Obsidian's Dice Roller can roll, keyed by file name."""
    note = path.stem if path else _file_name(tables[0].id)
    lines = ["---", "secret: true", "---", ""] if is_secret else []
    return {f"{note}.md": "\n".join(lines + _RollerPage(note, tables).lines)}


class _RollerPage:
    """Dice Roller reads a table in one of two ways.

    Under a `dice:` heading it looks a roll up, but gives only the next column, and reads neither a
    minus nor an open end. Otherwise it gives each row the same chance, and can pick any column.
    """

    def __init__(self, note: str, tables: list[Table]) -> None:
        self._note = re.sub(r"[][()%^#|`]", lambda mark: quote(mark[0]), note)
        self._blocks: dict[tuple[Table, int | None], str] = {}
        for table in tables:
            self._add_block(table, None)
        rolls = [it for t in tables for it in t.inline.values() if isinstance(it, NestedTable)]
        self._lookups = [(it.table, dice) for it in rolls if (dice := _lookup_dice(it))]
        for inline in rolls:
            if inline.column and self._is_looked_up(inline.table):
                self._add_block(inline.table, inline.column)
        self.lines = [line for table, column in self._blocks for line in self._table(table, column)]

    def _is_looked_up(self, table: Table) -> bool:
        is_even = len(table.rows[0].cells) > 1 and len({*map(table.chance, table.rows)}) == 1
        return not is_even or any(it is table for it, _ in self._lookups)

    def _shift_of(self, table: Table) -> int:
        return 1 - table.die.lowest if table.die.lowest < 0 and self._is_looked_up(table) else 0

    def _add_block(self, table: Table, column: int | None) -> None:
        """Obsidian's block ids have only Latin letters, digits and hyphens."""
        name = table.id if column is None else f"{table.id}-{table.columns[column]}"
        letters = unicodedata.normalize("NFKD", name_key(name)).encode("ascii", "ignore").decode()
        block = re.sub(r"[^a-z0-9]+", "-", letters).strip("-")[:80] or "table"
        while block in self._blocks.values():
            block += f"-{len(self._blocks) + 1}"
        self._blocks.setdefault((table, column), block)

    def _table(self, table: Table, column: int | None) -> list[str]:
        width, shift, notes = (
            len(table.rows[0].cells),
            self._shift_of(table),
            [_as_text(table.note)],
        )
        is_looked_up = self._is_looked_up(table)
        reached = [n for it, at in self._lookups if it is table for n in (at.lowest, at.highest)]
        shown = slice(None) if column is None else slice(column, column + 1)
        headings = [*table.columns, *["Result" if width == 1 else ""] * width][:width][shown]
        die = _roller_formula(replace(table.die, constant=table.die.constant + shift))
        rows = [[f"dice: {die}" if is_looked_up else plain_dashes(str(table.die)), *headings]]
        for row, data in zip(table.rows, table_data(table)["rows"], strict=True):
            # An open end must go as far as any other table's dice can.
            ends = [data["low"], data["high"], *(it for it in reached if it in row.span)]
            span = Span(max(min(ends) + shift, 0) if is_looked_up else min(ends), max(ends) + shift)
            # Dice Roller skips an empty cell, which would move the later ones up.
            cells = [table.linked(it).replaced(self._inline) or "&nbsp;" for it in row.cells]
            rows.append([plain_dashes(str(span)), *cells[shown]])
        if shift:
            notes.append(f"*Dice Roller reads no minus, so {shift} is added to each roll.*")
        if len(headings) > 1 and is_looked_up:
            notes.append("*Dice Roller gives only the first result in each row of this table.*")
        title = table.title if column is None else f"{table.title} ({headings[0]})"
        block = self._blocks[table, column]
        paragraphs = [
            f"## {_in_one_line(title)}",
            f"`dice: [[{self._note}#^{block}]]`",
            markdown_table([[*map(_in_one_line, row)] for row in rows], ["---:"]),
            f"^{block}",
            *filter(None, notes if column is None else ()),
        ]
        return [line for paragraph in paragraphs for line in (paragraph, "")]

    def _inline(self, inline: InlineRoll) -> str:
        if isinstance(inline, Mention):  # the page will not define the unit
            return str(inline)
        if isinstance(inline, HeadingLink):
            return inline.label
        if isinstance(inline, Counted):
            return inline.around(f"`dice: {_roller_formula(inline.dice)}`")
        if isinstance(inline, Chance):
            return f"`dice: 1d{inline.sides}<={inline.successes}`"
        if not isinstance(inline, NestedTable):
            return f"`dice: {_roller_formula(inline)}`"
        table, column = inline.table, inline.column
        block = self._blocks.get((table, column))
        picked = "" if block or column is None else f"|{table.columns[column]}"
        link = f"[[{self._note}#^{block or self._blocks[table, None]}]]{picked}"
        times = _roller_formula(inline.times) if inline.times else ""
        if at := _lookup_dice(inline):
            shifted = replace(at, constant=at.constant + self._shift_of(table))
            link += f"|lookup={_roller_formula(shifted)}"
        return f"{inline.article} `dice: {times}{link}`".lstrip()


def _lookup_dice(inline: NestedTable) -> Dice | None:
    """The dice in `[[table at d4]]`. With a character's stat there, the table is just rolled."""
    return Dice.parse(str(inline.at)) if inline.at and is_number(str(inline.at)) else None


def _roller_formula(dice: Dice) -> str:
    return _formula(dice, {66: "1d66%", 666: "1d666%"})


def _in_one_line(text: str) -> str:
    return _as_text(" ".join(text.split()))


def _as_text(text: str) -> str:
    """Escapes what we print as text, but other Markdown readers would take for HTML."""

    def escaped(found: re.Match[str]) -> str:
        return found[1] or html.escape(found[2], quote=False)

    return rewrite_passages(text, partial(_CODE_OR_TAG.sub, escaped))


def _as_html(text: str) -> str:
    text = _CODE_OR_TIMES.sub(lambda found: found[1] or "\\*", text)
    return rewrite_passages(text, _MARKDOWN.renderInline)


def as_foundry(tables: list[Table], problems: Problems) -> dict[str, str]:
    """Writes each table as JSON, keyed by file name, since Foundry imports one at a time."""
    files: dict[str, str] = {}
    for table in tables:
        name = f"fvtt-RollTable-{_file_name(table.id)}"
        name += f"-{len(files) + 1}" if f"{name}.json" in files else ""
        data = {
            "name": without_brackets(table.title),  # a link to it could not hold them
            "description": _as_html(table.note),
            "formula": _foundry_formula(table.die),
            "replacement": True,
            "displayRoll": True,
            "results": _foundry_results(table, problems),
        }
        files[f"{name}.json"] = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    return files


def _foundry_results(table: Table, problems: Problems) -> list[dict[str, object]]:
    def link(inline: InlineRoll) -> str:
        if isinstance(inline, Mention):
            return str(inline)
        if isinstance(inline, HeadingLink):
            return inline.label
        if isinstance(inline, Counted):
            return inline.around(f"[[{_foundry_formula(inline.dice)}]]")
        if isinstance(inline, Chance):
            return f"[[1d{inline.sides}]] ({inline})"
        if not isinstance(inline, NestedTable):
            return f"[[{_foundry_formula(inline)}]]"
        title = without_brackets(inline.table.title)
        problems.warn(
            None,
            f"Foundry cannot roll {quoted(title)} inside a row of {quoted(table.title)}, "
            "so the row links to it; import that table too",
        )
        at = f" at {inline.at}" if inline.at else ""
        before = f"{link(inline.times)} ×" if inline.times else inline.article
        return f"{before} @RollTable[{title}]{{{title}{at}{inline.column_suffix}}}".lstrip()

    results: list[dict[str, object]] = []
    for number, (row, data) in enumerate(zip(table.rows, table_data(table)["rows"], strict=True)):
        labelled = len(row.cells) == len(table.columns) > 1
        cells = zip(table.columns, row.cells, strict=True) if labelled else [("", row.text)]
        text = " · ".join(f"{name}: {cell}" if name else cell for name, cell in cells if cell)
        text = _as_html(
            table.linked(text).replaced(lambda inline: link(inline).replace("*", "\\*"))
        )
        results.append(
            {
                "_id": hashlib.sha256(f"{table.id} {number}".encode()).hexdigest()[:16],
                "type": "text",
                "text": text,  # up to version 12
                "description": text,
                "weight": data["high"] - data["low"] + 1,
                "range": [data["low"], data["high"]],
                "drawn": False,
            }
        )
    return results


def _foundry_formula(dice: Dice) -> str:
    return _formula(dice, {66: "1d6*10+1d6", 666: "1d6*100+1d6*10+1d6"})


def _formula(dice: Dice, digit_dice: dict[int, str]) -> str:
    """The two tools write dice alike, but for d66 and d666."""

    def term(pool: Pool) -> str:
        text = f"{pool.count}d{'F' if pool.is_fate else pool.sides}"
        if pool.digits:
            text = digit_dice[pool.sides]
            text = text if pool.times == 1 or "+" not in text else f"({text})"
        elif pool.keep < pool.count:
            text += f"k{'h' if pool.highest else 'l'}{pool.keep}"
        text += "" if abs(pool.times) == 1 else f"*{abs(pool.times)}"
        return f"{'-' if pool.times < 0 else '+'}{text}"

    constant = f"{dice.constant:+}" if dice.constant or not dice.pools else ""
    return ("".join(map(term, dice.pools)) + constant).removeprefix("+")


def _file_name(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name_key(name)).strip("-")[:80] or "table"
