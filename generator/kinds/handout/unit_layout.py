"""Measures stat blocks, and compact rows of units. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from generator.kinds.measuring import text_width
from generator.language import say
from generator.plain_data import Data
from generator.render.themes import MM_PER_POINT, Theme, points

if TYPE_CHECKING:
    from generator.kinds.cards import Table

_LINE_HEIGHT = 1.27
_LETTER = 0.38  # of the type size; on the narrow side, so that no block is thought too tall
_LEAST_STAT_COLUMN = 8
_STAT_PADDING = 2.5
_LEAST_NAME_COLUMN = 28
_MOST_STAT_COLUMN = 16
_WHOLE_ROW_LINES = 20


class StatBlock(NamedTuple):
    tables: "list[Table]"
    least_height: float


def stat_block(unit: Data, width: float, look: Theme) -> StatBlock:
    from generator.kinds.cards import table_lines, unit_tables  # most handouts need no cards

    size = points(look["dense"])
    tables = unit_tables(unit, width, size)
    rules = (each["name"] + each["text"] for each in (*unit["abilities"], *unit["gear_abilities"]))
    values = (each["label"] + each["text"] for each in unit["values"])
    paragraphs = [unit["name"], *unit["text"].split("\n\n"), *rules, *values]
    em = size * MM_PER_POINT
    lines = sum(ceil(len(text) * em * _LETTER / width) for text in paragraphs)
    return StatBlock(tables, (lines * _LINE_HEIGHT + table_lines(tables, width, size)) * em)


class StatColumn(NamedTuple):
    label: str
    width: float


class UnitRow(NamedTuple):
    unit: Data
    figures: list[str]  # one for each column
    details: list[tuple[str, str]]  # labels and texts, run together under the name
    is_tall: bool  # so it may break


class UnitRows(NamedTuple):
    columns: list[StatColumn]
    rows: list[UnitRow]


def unit_rows(units: Sequence[Data], stats: Sequence[Data], width: float, look: Theme) -> UnitRows:
    """Gives stats a column each while there is room, those that are ticked off first.

    The rest go with the details.
    """
    size = points(look["small"])
    figures = [{it["key"]: _figure(it) for it in unit["stats"] if it["text"]} for unit in units]
    stats = [stat for stat in stats if any(stat["key"] in each for each in figures)]
    needs: dict[str, float] = {}
    for stat in sorted(stats, key=lambda stat: not stat["track"]):
        label = max((text_width(word, size) for word in stat["label"].split()), default=0)
        texts = (text_width(it.get(stat["key"], ""), points(look["subheading"])) for it in figures)
        need = max(label, *texts) + _STAT_PADDING
        if sum(needs.values()) + need > width - _LEAST_NAME_COLUMN:
            break
        needs[stat["key"]] = max(need, _LEAST_STAT_COLUMN)
    spare = max(width * 0.6 - sum(needs.values()), 0) / max(len(needs), 1)
    widths = {key: max(min(need + spare, _MOST_STAT_COLUMN), need) for key, need in needs.items()}
    shown = [stat for stat in stats if stat["key"] in needs]
    columns = [StatColumn(stat["label"], round(widths[stat["key"]], 1)) for stat in shown]
    rows = []
    for unit, own in zip(units, figures, strict=True):
        others = (it for it in stats if it["key"] in own and it["key"] not in needs)
        details = [(it["label"], own[it["key"]]) for it in others] + _details(unit)
        is_tall = text_width("".join(map("".join, details)), size) > _WHOLE_ROW_LINES * width
        cells = [own.get(stat["key"], "–") for stat in shown]
        rows.append(UnitRow(unit, cells, details, is_tall))
    return UnitRows(columns, rows)


def _figure(stat: Data) -> str:
    """Gives a stat, as `2/5` where a character says how it stands now."""
    is_changed = stat.get("current") not in (None, stat["text"])
    return f"{stat['current']}/{stat['text']}" if is_changed else str(stat["text"])


def _details(unit: Data) -> list[tuple[str, str]]:
    details = [(each["label"], each["text"]) for each in unit["values"] if each["text"]]
    for table in unit["profiles"]:
        details.append((table["title"], _in_a_run(_row_text(it, table) for it in table["rows"])))
    gear = (_counted(it) for it in unit["gear"] if not it["has_rows"])
    details.append((say("Gear"), _in_a_run(gear)))
    details.append((say("Abilities"), _in_a_run(each["name"] for each in unit["abilities"])))
    details += [(each["label"], "; ".join(each["texts"])) for each in unit.get("lines", ())]
    return [(label, text) for label, text in (*details, ("", unit["text"])) if text]


def _row_text(row: Data, table: Data) -> str:
    """Gives `Sling d4 (Hands 1, far)`. A bare number means nothing without its heading."""
    cells = [
        f"{column} {cell}" if cell.lstrip("+-−").isdecimal() else cell
        for column, cell in zip(table["columns"], row["cells"], strict=True)
    ]
    first = cells.pop(0) if cells[0] == row["cells"][0] else ""
    others = ", ".join(filter(None, cells))
    return " ".join(filter(None, (_counted(row), first, others and f"({others})")))


def _in_a_run(texts: Iterable[str]) -> str:
    """Joins with commas, or with semicolons if one has a comma of its own outside brackets."""
    items = list(texts)
    return ("; " if any("," in item.partition("(")[0] for item in items) else ", ").join(items)


def _counted(item: Data) -> str:
    return f"{item['count']}× {item['name']}" if item["count"] > 1 else str(item["name"])
