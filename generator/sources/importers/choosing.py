"""Chooses the sheets, rows and columns of a file that `units` names."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.engine.numbers import plain_dashes
from generator.names import british, name_key, nearest, quoted
from generator.problems import Place, Problems, error_at
from generator.sources.importers.deck_rows import Deck, find_decks
from generator.sources.importers.deck_secrets import marked_rows
from generator.sources.importers.formats import text_sheet
from generator.sources.importers.record_groups import is_marked_secret
from generator.sources.importers.records import record_sheets
from generator.sources.importers.sheets import (
    KEYS,
    Line,
    Sheet,
    heading_key,
    heading_text,
    loose_heading,
    meaning,
    stat_columns,
    with_columns,
    without_point,
)
from generator.sources.importers.unit_file import UnitFile
from generator.sources.importers.workbooks import read_workbook_sheets
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of
from generator.sources.reader import unique_entries

_HIDE = ("hide", "hidden")
# Several columns may become one of these. Each is a paragraph, or an item of the list.
_JOINED = ("text", "flavour", "back", "abilities", "keywords", "gear", "upgrades")
_SAME_VALUES = {"true": "yes", "false": "no"}  # a ticked box is saved as TRUE
_MOST_LISTED = 40
_LIKE_A_KEY, _VERY_LIKE_A_KEY = 0.75, 0.86  # keys are written in lower case, and labels seldom


class _Condition(NamedTuple):
    """One entry of `where`."""

    column: Scalar
    values: dict[str, Scalar]  # by `_value_key`
    is_negated: bool

    def allows(self, cell: str) -> bool:
        return (_value_key(cell) in self.values) != self.is_negated


class _Rename(NamedTuple):
    """One entry of `columns`."""

    column: Scalar
    name: str

    @property
    def hides(self) -> bool:
        return name_key(self.name) in _HIDE


def chosen_decks(
    choice: UnitFile,
    content: Node | str | bytes,
    path: Path,
    stats: dict[str, list[str]],
    problems: Problems,
) -> list[Deck]:
    """Reads a file's decks as `choice` wants them. Raises SourceError."""
    conditions = [*map(_condition, unique_entries(choice.where, problems))] if choice.where else []
    renames = [*map(_rename, unique_entries(choice.columns, problems))] if choice.columns else []
    named = {loose_heading(it.column.text): "" for it in conditions}
    named |= {loose_heading(it.column.text): it.name for it in renames}
    decks = _decks_in(_chosen_sheets(choice, content, path, stats, problems), named, path, problems)
    for rename in renames:
        _warn_of_misspelling(rename, stats, problems)
    _check_columns(conditions, renames, decks, path)
    cells = [[_cells_of(it.column, renames, deck) for it in conditions] for deck in decks]
    chosen = []
    for deck, tested in zip(decks, cells, strict=True):
        rows = zip(deck.body, *tested, strict=True)
        body = [line for line, *row in rows if all(map(_Condition.allows, conditions, row))]
        _warn_of_formulas(deck, body, conditions, renames, problems)
        chosen += [_with_columns(deck._replace(body=body), renames, problems)] if body else []
    columns = [[cell for tested in cells for cell in tested[at]] for at in range(len(conditions))]
    if conditions and not chosen:
        raise error_at(*_no_row_left(conditions, columns, path))
    for condition, column in zip(conditions, columns, strict=True):
        _warn_of_absent_values(condition, column, problems)
    return chosen


def _condition(entry: Entry) -> _Condition:
    key, node = entry
    negated = node.get("not") if isinstance(node, Mapping) and len(node.entries) == 1 else None
    node = negated or node
    items = node.items if isinstance(node, Sequence) else [node]
    values = [item for item in items if isinstance(item, Scalar)]
    if not values or len(values) < len(items):
        raise error_at(
            key.place,
            f"{quoted(key.text)} takes a value, a list of values, or `{{not: ...}}` with either",
        )
    return _Condition(key, {_value_key(value.text): value for value in values}, bool(negated))


def _rename(entry: Entry) -> _Rename:
    key, node = entry
    if not isinstance(node, Scalar) or node.text.lower() in ("", "true", "false"):
        raise error_at(key.place, f"give the column {quoted(key.text)} a new name, or `hide`")
    return _Rename(key, node.text)


def _warn_of_misspelling(rename: _Rename, stats: dict[str, list[str]], problems: Problems) -> None:
    """Any word may be a label, so only one that is very like a key counts."""
    typed, keys = british(name_key(rename.name)), [*KEYS, *_JOINED, *_HIDE, *stats]
    if typed in keys or meaning(typed) or stat_columns([rename.name], stats):
        return
    cutoff = _LIKE_A_KEY if rename.name.islower() else _VERY_LIKE_A_KEY
    alike = [key for key in keys if key[0] == typed[:1]]
    swapped = [key for key in alike if sorted(key) == sorted(typed)]
    for meant in swapped[:1] or get_close_matches(typed[:40], alike, 1, cutoff):
        problems.warn(
            rename.column.place,
            f"{quoted(rename.name)} is no key, so the column {quoted(rename.column.text)} is "
            f"printed with that label; did you mean `{meant}`?",
        )


def _value_key(value: str) -> str:
    """Unlike `name_key`, this tells -1 from 1."""
    plain = unicodedata.normalize("NFKC", value).casefold().replace("’", "'")
    key = plain_dashes("".join(plain.split()))
    key = key.rstrip(".") or key
    return _SAME_VALUES.get(key) or without_point(key)


def _listed(names: Iterable[str]) -> str:
    shown = [quoted(name) for name in dict.fromkeys(names)]
    more = f" and {len(shown) - _MOST_LISTED:,} more" if len(shown) > _MOST_LISTED else ""
    return ", ".join(shown[:_MOST_LISTED]) + more


def _unknown(what: str, name: Scalar, real: list[str], path: Path) -> tuple[Place, str]:
    meant = nearest(name.text, real)
    guess = f" (did you mean {quoted(meant)}?)" if meant else ""
    message = f"{path.name} has no {what} {quoted(name.text)}{guess}"
    return name.place, f"{message}; its {what}s are {_listed(real)}"


def _chosen_sheets(
    choice: UnitFile,
    content: Node | str | bytes,
    path: Path,
    stats: dict[str, list[str]],
    problems: Problems,
) -> list[Sheet]:
    """In JSON or YAML, each list under a key of its own counts as a sheet."""
    if isinstance(content, bytes):
        choose = partial(_sheet_names, choice, path) if choice.sheet else None
        sheets = read_workbook_sheets(content, path, problems, choose)
        return [sheet for sheet in sheets if sheet.lines or choose]
    if not choice.sheet:
        if isinstance(content, str):
            return [text_sheet(content, path)]
        return record_sheets(content, [stats], True, problems)[1]
    entries = content.entries if isinstance(content, Mapping) else []
    lists = {key.text: value for key, value in entries if not isinstance(value, Scalar)}
    if not lists:
        raise error_at(choice.at("sheet"), f"{path.name} has no sheets; remove `sheet`")
    is_secret = isinstance(content, Mapping) and is_marked_secret(content)
    return [
        sheet._replace(
            name=name,
            is_secret=sheet.is_secret or is_secret or meaning(name) == "secret",
        )
        for name in _sheet_names(choice, path, [*lists])
        for sheet in record_sheets(lists[name], [stats], True, problems)[1] or [Sheet("", [])]
    ]


def _sheet_names(choice: UnitFile, path: Path, real: list[str]) -> list[str]:
    names = []
    for typed in (it for it in items_of(choice.node.get("sheet")) if isinstance(it, Scalar)):
        alike = (name for name in real if loose_heading(name) == loose_heading(typed.text))
        if (name := typed.text if typed.text in real else next(alike, None)) is None:
            raise error_at(*_unknown("sheet", typed, real, path))
        names.append(name)
    return [*dict.fromkeys(names)]


def _decks_in(
    sheets: list[Sheet], named: dict[str, str], path: Path, problems: Problems
) -> list[Deck]:
    decks = [find_decks(sheet, len(sheets) == 1 or sheet.is_records, named) for sheet in sheets]
    if named and not any(decks):  # the name column may be misspelt, so the real ones are needed
        decks = [find_decks(sheet, True, named) for sheet in sheets]
    if not any(decks):
        raise error_at(Place(path), "this holds no units; list them under a header with Name")
    for sheet in (sheet for sheet, deck in zip(sheets, decks, strict=True) if not deck):
        problems.warn(Place(path), f"the sheet {quoted(sheet.name)} has no Name, so no units")
    return [deck for found in decks for deck in found]


def _headings(deck: Deck) -> list[str]:
    """A column without a heading goes by the label that it would be printed with."""
    cells = map(heading_text, deck.header.cells)
    return [cell or f"Column {number}" for number, cell in enumerate(cells, 1)]


def _columns_headed(name: Scalar, deck: Deck) -> list[int]:
    """`Range` finds `Range (feet)` too, unless it could be one of several."""
    headings = [*enumerate(_headings(deck))]
    same = [at for at, it in headings if loose_heading(it) == loose_heading(name.text)]
    key = heading_key(name.text) if "(" not in name.text else ""
    alike = [at for at, it in headings if key and heading_key(it) == key]
    return same or (alike if len(alike) == 1 else [])


def _tested_column(name: Scalar, renames: list[_Rename], deck: Deck) -> int | None:
    """The column that `where` means, by its own heading or else by its new name."""
    shown = (it for it in renames if not it.hides)
    renamed = (it.column for it in shown if loose_heading(it.name) == loose_heading(name.text))
    return next((at for each in (name, *renamed) for at in _columns_headed(each, deck)), None)


def _cells_of(name: Scalar, renames: list[_Rename], deck: Deck) -> list[str]:
    """In a sheet that lacks the column, its cells count as empty."""
    at = _tested_column(name, renames, deck)
    return ["" if at is None else line.cell(at) for line in deck.body]


def _check_columns(
    conditions: list[_Condition], renames: list[_Rename], decks: list[Deck], path: Path
) -> None:
    real = [heading for deck in decks for heading in _headings(deck)]
    errors = Problems()
    for name in (it.column for it in conditions):
        if all(_tested_column(name, renames, deck) is None for deck in decks):
            errors.error(*_unknown("column", name, real, path))
    for name in (it.column for it in renames):
        if not any(_columns_headed(name, deck) for deck in decks):
            errors.error(*_unknown("column", name, real, path))
    errors.stop_if_errors()


def _values_in(column: list[str]) -> str:
    values = {_value_key(cell): cell for cell in reversed(column)}
    filled = _listed(values[_value_key(cell)] for cell in column if cell)
    return " and ".join(filter(None, [filled, "empty cells" * ("" in values)]))


def _no_row_left(
    conditions: list[_Condition], columns: list[list[str]], path: Path
) -> tuple[Place, str]:
    """Blames the conditions that no row meets, or all of them if they only fail together."""
    every = [*zip(conditions, columns, strict=True)]
    blamed = [(it, column) for it, column in every if not any(map(it.allows, column))] or every
    held = (f"{quoted(it.column.text)} holds {_values_in(column)}" for it, column in blamed)
    return blamed[0][0].column.place, f"`where` leaves no row of {path.name}; {'; '.join(held)}"


def _warn_of_absent_values(condition: _Condition, column: list[str], problems: Problems) -> None:
    """`not: Cut` is sound while nothing is cut, so only a likely misspelling counts there."""
    present = {_value_key(cell): cell for cell in column}
    others = [cell for key, cell in present.items() if key not in condition.values]
    for key, value in condition.values.items():
        if key and key not in present and (not condition.is_negated or nearest(value.text, others)):
            problems.warn(
                value.place,
                f"no row has {quoted(value.text)} under {quoted(condition.column.text)}, "
                f"which holds {_values_in(column)}",
            )


def _warn_of_formulas(
    deck: Deck,
    kept: list[Line],
    conditions: list[_Condition],
    renames: list[_Rename],
    problems: Problems,
) -> None:
    """A lost result matters if it would have been printed, or might have kept its row."""
    left_out = {line.place for line in deck.body} - {line.place for line in kept}
    tested = {_tested_column(it.column, renames, deck) for it in conditions} - {None}
    hidden = {at for it in renames if it.hides for at in _columns_headed(it.column, deck)}
    hidden -= {*deck.secret_columns}
    for place, column, message in deck.sheet.lost_formulas:
        if column in tested or not (place in left_out or column in hidden):
            problems.warn(place, message)


def _with_columns(deck: Deck, renames: list[_Rename], problems: Problems) -> Deck:
    """Renames, joins and removes columns, so that nothing later can see a hidden one."""
    if not renames:
        return deck
    old = _headings(deck)
    changed = {at: it for it in renames for at in _columns_headed(it.column, deck)}
    joined = _joined_columns(changed, old)
    kept = [at for at in range(len(old)) if at not in changed or at in joined]
    if not kept:
        raise error_at(renames[0].column.place, "every column is hidden; keep one for the names")

    def row(line: Line) -> Line:
        cells = ["\n\n".join(filter(None, map(line.cell, joined.get(at, [at])))) for at in kept]
        alone = [at if len(joined.get(at, [at])) == 1 else len(line.cells) for at in kept]
        return Line([*cells, *line.cells[len(old) :]], line.place, with_columns(line, alone).nodes)

    # The marks of a Secret column hold even if it is hidden.
    gone = [at for at in deck.secret_columns if at not in kept]
    secret = marked_rows(deck, gone, problems, is_printed=False)
    rows = [(new, at in secret) for at, line in enumerate(deck.body) if (new := row(line)).filled]
    headings = [changed[at].name if at in changed else old[at] for at in kept]
    return Deck(
        deck.sheet,
        deck.above,
        Line(headings, deck.header.place),
        [line for line, _ in rows],
        renamed={column: old[at] for column, at in enumerate(kept) if at in changed},
        hidden=frozenset(column for column, at in enumerate(kept) if at in deck.hidden),
        group=deck.group,
        secret_rows=frozenset(at for at, (_, is_secret) in enumerate(rows) if is_secret),
    )


def _joined_columns(changed: dict[int, _Rename], headings: list[str]) -> dict[int, list[int]]:
    """Groups the columns by their new names, under the first of each group."""
    groups: dict[str, list[int]] = {}
    for at, rename in changed.items():
        key = british(name_key(rename.name))
        if key in groups and key not in _JOINED:
            raise error_at(
                rename.column.place,
                f"{quoted(headings[groups[key][0]])} and {quoted(headings[at])} cannot both "
                f"become {quoted(rename.name)}; give one of them another name, or `hide`",
            )
        if not rename.hides:
            groups.setdefault(key, []).append(at)
    return {columns[0]: columns for columns in groups.values()}
