"""Writes one imported table's roll on another, and keeps such rolls from going round for ever."""

import re
from collections.abc import Callable
from functools import partial

from generator import limits
from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.importers.tables import FoundTable, without_brackets

_NESTED_ROLL = re.compile(
    r"\[\[(?:(?P<times>[^\[\]×]++)× )?(?P<id>[^\s\[\]]+?)"
    r"(?: at [^\[\]:]++)?(?:: (?P<column>[^\[\]]++))?\]\]"
)


def nested_roll(table: str, times: str = "", at: str = "", column: str = "") -> str:
    words = f"{times and f'{times} × '}{table}{at and f' at {at}'}{column and f': {column}'}"
    return f"[[{without_brackets(words)}]]"


def cue(title: str, times: str = "", column: str = "") -> str:
    """Words that tell a reader with real dice to roll on a table."""
    return f"`{times and f'{times} × '}[{title.replace('`', '')}{column and f': {column}'}]`"


def break_cycles(
    tables: list[FoundTable], cue_for: Callable[[str, str, str], str], problems: Problems
) -> None:
    """Makes a cue of each roll that leads back to where it came from, as "roll twice" does.

    `cue_for` takes the table's id, the number of rolls and the column.
    """
    by_id = {without_brackets(table.id): table for table in tables}
    done: set[str] = set()

    def visit(table: FoundTable, path: tuple[str, ...]) -> None:
        def checked(roll: re.Match[str], place: Place) -> str:
            target = by_id.get(roll["id"])
            if target and target.id in path:
                problems.warn(
                    place,
                    f"a roll on {quoted(target.title)} here could go round for ever, "
                    "so it prints as a cue and is left to you",
                )
                return cue_for(target.id, (roll["times"] or "").strip(), roll["column"] or "")
            if target and target.id not in done and len(path) <= limits.NESTED_TABLES:
                visit(target, (*path, target.id))
            return roll[0]

        done.add(table.id)
        for row in table.rows:
            for column, cell in enumerate(row.cells):
                row.cells[column] = _NESTED_ROLL.sub(partial(checked, place=row.place), cell)

    for table in tables:
        if table.id not in done:
            visit(table, (table.id,))
