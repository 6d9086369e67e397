"""Books set a long table's rows in two or more runs, side by side. This puts them back in one."""

import re
from itertools import pairwise

from generator.problems import Problems
from generator.sources.importers.tables import ROLLS, FoundRow, FoundTable

_LATER_ROLLS = re.compile(rf"(?<=\s)(?P<rolls>{ROLLS})[.):]?\s++(?=\S)")
_FEWEST_ROWS = 3
_MOST_RUNS = 10


def unfold(table: FoundTable, problems: Problems) -> bool:
    """Parts rows such as `1 Ale 4 Dates`, if the later rolls go on from the earlier ones.

    Says whether it did.
    """
    if len(table.rows) < _FEWEST_ROWS or not table.rolls or table.rolls == table.faces:
        return False
    done: list[FoundRow] = []
    run = table.rows
    for _ in range(_MOST_RUNS):
        left, right = _parted(run)
        if not right:
            break
        done, run = done + left, right
    rows, is_in_cells = done + run if done else _read_across(run), len(table.rows[0].cells) > 1
    if len(rows) == len(table.rows) or len({len(row.cells) for row in rows}) > 1:
        return False
    if not is_in_cells and not table.die:
        problems.warn(
            rows[0].place,
            "these lines are read as rows set side by side; if they are not, put their die above",
        )
    table.rows, table.columns = rows, table.columns[: len(rows[0].cells)]
    return True


def _read_across(run: list[FoundRow]) -> list[FoundRow]:
    """Parts rows such as `1-2 | Ale | 3 | Dates`, whose later rolls go on from their own."""
    rows = []
    for row in run:
        half = len(row.cells) // 2
        rolls, *later = row.cells[half:] or [""]
        rows.append(row._replace(cells=row.cells[:half]))
        if half and re.fullmatch(ROLLS, rolls) and _ends(rolls)[0] == _ends(row.rolls)[-1] + 1:
            rows.append(FoundRow(rolls, later, row.place))
        elif row is not run[-1] or rolls or any(later):
            return run
    is_in_order = all(_ends(a.rolls)[-1] + 1 == _ends(b.rolls)[0] for a, b in pairwise(rows))
    return rows if is_in_order else run


def with_gaps_filled(rows: list[FoundRow]) -> list[FoundRow]:
    """Text that is copied from a PDF may lose line breaks, as in `3. Bold 4. Calm`."""
    starts = {_ends(row.rolls)[0] for row in rows}
    found = []
    for row in rows:
        while len(row.cells) == 1 and (due := _ends(row.rolls)[-1] + 1) not in starts:
            before, mark, after = row.cells[0].partition(f" {due}. ")
            if not (mark and after[:1].isupper()):
                break
            found.append(row._replace(cells=[before]))
            row = FoundRow(str(due), [after], row.place)
        found.append(row)
    is_whole = [_ends(it.rolls)[0] for it in found] == [*range(1, len(found) + 1)]
    return found if is_whole and len(found) > len(rows) + 1 else rows


def _parted(run: list[FoundRow]) -> tuple[list[FoundRow], list[FoundRow]]:
    left: list[FoundRow] = []
    right: list[FoundRow] = []
    for row in run:
        due, text = _ends((right or run)[-1].rolls)[-1] + 1, "\t".join(row.cells).rstrip()
        later = (it for it in _LATER_ROLLS.finditer(text) if _ends(it["rolls"])[0] == due)
        # In `a rope of 12 feet`, the sentence goes on.
        found = next((it for it in later if "\t" in it[0] or not text[it.end()].islower()), None)
        if found and len(left) == len(right):
            right.append(FoundRow(found["rolls"], text[found.end() :].split("\t"), row.place))
            text = text[: found.start()].rstrip()
        left.append(row._replace(cells=text.split("\t")))
    return (left, right) if len(right) >= max(len(run) - 2, _FEWEST_ROWS - 1) else (run, [])


def _ends(rolls: str) -> list[int]:
    return [100 if it == "00" else int(it) for it in re.findall(r"\d+", rolls)] or [0]
