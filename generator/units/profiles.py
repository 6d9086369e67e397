"""Tables of weapons, spells and the like, and the rows that a unit's gear takes from them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated

from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of
from generator.sources.reader import read, unique_entries
from generator.units.unit import Profile, Row

_MOST_COLUMNS = 30
_COUNT_BEFORE = re.compile(r"(\d{1,4}) ?(?:× ?|[xX*] )(\S.*)", re.DOTALL)
_COUNT_AFTER = re.compile(r"(.*\S) [×x] ?(\d{1,4})")
_BARE_COUNT = re.compile(r"(\d{1,4}) (\S.*)")
_MODE = re.compile(r"(.+?) ?\([^()]+\)")  # as in `Plasma Gun (overcharged)`
_LIKELY_SLIP = 0.85


class ProfileModel(Model):
    title: Annotated[str, "The table's heading, such as Weapons."]
    columns: Annotated[tuple[str, ...], "The headings after a row's name."] = ()
    rows: Annotated[Mapping | Sequence, 'Each name with its cells, like `Rifle: [24", 1]`.']
    stats: Annotated[bool, "These rows are a unit's stat lines, where no game gives stats."] = False
    track: Annotated[str, "The column of stat lines that gives each model its boxes."] = ""


def split_count(text: str) -> tuple[str, int]:
    """Gives `Rifle` and 5 for `5× Rifle`, `5x Rifle` or `Rifle ×5`, and 1 if there is no count."""
    if found := _COUNT_BEFORE.fullmatch(text):
        return found[2], int(found[1])
    if found := _COUNT_AFTER.fullmatch(text):
        return found[1], int(found[2])
    return text, 1


def read_profile(model: ProfileModel, problems: Problems, known: Iterable[Profile] = ()) -> Profile:
    """Makes a table. Without `columns` it has those of the `known` table of its title."""
    twin = next((each for each in known if name_key(each.title) == name_key(model.title)), None)
    title, columns = model.title, model.columns
    if twin and not columns:
        title, columns = twin.title, twin.columns
    if not 0 < len(columns) <= _MOST_COLUMNS:
        problems.error(
            model.at("columns"),
            f"give {quoted(title)} from 1 to {_MOST_COLUMNS} `columns`, like [Range, Attacks]",
        )
        return Profile(title, (), ())
    track = _column_of(model.track, columns, model.at("track"), problems) if model.track else None
    if model.track and not model.stats:
        problems.warn(model.at("track"), "`track` does nothing without `stats: true`")
    rows = []
    for name, cells in _typed_rows(model.rows, problems):
        row = Row(*split_count(name.text), _cells(name, cells, columns, problems))
        if track is not None and (boxes := re.fullmatch(r"\d{1,2}|100", row.cells[track])):
            row = replace(row, tracks=((columns[track], int(boxes[0])),))
        rows.append(row)
    return Profile(title, columns, tuple(rows), model.stats)


def _typed_rows(rows: Mapping | Sequence, problems: Problems) -> list[tuple[Scalar, Node]]:
    """Gives each row's name and cells. In a list of rows, a name may come twice."""
    if isinstance(rows, Mapping):
        return [(key, value) for key, value in unique_entries(rows, problems)]
    found: list[tuple[Scalar, Node]] = []
    for row in rows.items:
        first = row.items[0] if isinstance(row, Sequence) and row.items else None
        if isinstance(row, Mapping) and len(row.entries) == 1:
            found.append(row.entries[0])
        elif isinstance(row, Sequence) and isinstance(first, Scalar) and first.text:
            found.append((first, Sequence(row.items[1:], row.place)))
        else:
            problems.error(row.place, 'write a row as its name and cells, like `Rifle: [24", 1]`')
    return found


def _cells(
    name: Scalar, typed: Node, columns: tuple[str, ...], problems: Problems
) -> tuple[str, ...]:
    nodes: dict[int | None, Node] = dict(enumerate(items_of(typed)))
    if isinstance(typed, Mapping):
        entries = unique_entries(typed, problems)
        nodes = {_column_of(key.text, columns, key.place, problems): it for key, it in entries}
    elif len(nodes) > len(columns):
        problems.error(
            name.place,
            f"{quoted(name.text)} has {len(nodes)} cells for {len(columns)} columns; "
            "put a cell that holds a comma in quotes",
        )
    return tuple(
        read(str, nodes[at], problems, column) or "" if at in nodes else ""
        for at, column in enumerate(columns)
    )


def _column_of(name: str, columns: tuple[str, ...], place: Place, problems: Problems) -> int | None:
    keys = [*map(name_key, columns)]
    if name_key(name) in keys:
        return keys.index(name_key(name))
    problems.error(place, f"there is no column {quoted(name)}; {suggestion(name, columns)}")
    return None


def merged(profiles: Iterable[Profile]) -> tuple[Profile, ...]:
    """Joins the tables that have the same headings, and drops those without rows."""
    found: dict[object, Profile] = {}
    for profile in profiles:
        key = (name_key(profile.title), profile.columns, profile.is_stats)
        first = found.setdefault(key, replace(profile, rows=()))
        found[key] = replace(first, rows=first.rows + profile.rows)
    return tuple(profile for profile in found.values() if profile.rows)


class Armoury:
    """The rows that gear can name. A name may have a row in several tables, or one a mode."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        self.profiles = merged(profiles)
        self._rows: dict[str, dict[tuple[int, str], Row]] = {}
        self._names: dict[str, str] = {}
        for table, profile in enumerate(self.profiles):
            for row in profile.rows:
                mode = _MODE.fullmatch(row.name)
                for name in (row.name, mode[1]) if mode else (row.name,):
                    self._names.setdefault(name_key(name), name)
                    rows = self._rows.setdefault(name_key(name), {})
                    rows.setdefault((table, name_key(row.name)), row)

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._names

    def item(self, text: str) -> tuple[str, int]:
        """Reads one item of gear as its name, spelt as its row's if it has one, and its count."""
        readings = [(text, 1), split_count(text)]
        if bare := _BARE_COUNT.fullmatch(text):
            readings.append((bare[2], int(bare[1])))
        for name, count in readings:
            for key in (name_key(name), name_key(name).removesuffix("s")):
                if key in self._names:
                    return self._names[key], count
        return split_count(text)

    def check_spelling(self, name: str, place: Place, problems: Problems) -> None:
        """Gear needs no row, so only a name that is nearly a row's is reported."""
        if name not in self and (
            near := get_close_matches(name_key(name)[:80], self._names, 1, _LIKELY_SLIP)
        ):
            problems.warn(
                place,
                f"{quoted(name)} has no row under `profiles`, so only its name is printed; "
                f"did you mean {quoted(self._names[near[0]])}?",
            )

    def tables_for(self, gear: Counter[str]) -> list[Profile]:
        """Gives each table with the rows of `gear`, in the order of the gear."""
        taken: list[Counter[Row]] = [Counter() for _ in self.profiles]
        for name, count in gear.items():
            for (table, _), row in self._rows.get(name_key(name), {}).items():
                taken[table][row] += count
        tables = zip(self.profiles, taken, strict=True)
        return [
            replace(profile, rows=tuple(replace(row, count=count) for row, count in rows.items()))
            for profile, rows in tables
        ]
