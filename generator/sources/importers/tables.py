"""A roll table as another tool had it, and the handout that prints such tables."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.names import name_key
from generator.problems import Place
from generator.sources.importers.trees import keyed, tree
from generator.sources.nodes import Entry, Mapping, Node, Scalar


class FoundRow(NamedTuple):
    rolls: str
    cells: list[str]
    place: Place
    weight: str = ""


@dataclass
class FoundTable:
    place: Place
    title: str = ""
    id: str = ""
    die: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[FoundRow] = field(default_factory=list)
    note: str = ""

    def node(self) -> Mapping:
        return keyed(
            self.place,
            {
                "id": self.id,
                "title": self.title,
                "die": self.die,
                "columns": self.columns if any(self.columns) else None,
                "lenient": True,
                "rows": self._rows_node(),
                "note": self.note,
            },
        )

    def _rows_node(self) -> Node:
        rolls = _with_top_face([row.rolls for row in self.rows])
        texts = [
            tree(row.cells[0] if len(row.cells) == 1 else row.cells, row.place) for row in self.rows
        ]
        if all(rolls) and len(set(rolls)) == len(rolls):
            pairs = zip(rolls, texts, strict=True)
            return Mapping(
                [Entry(Scalar(key, text.place), text) for key, text in pairs], self.place
            )
        items = [
            keyed(row.place, {"roll": roll, "weight": row.weight, "text": text})
            if roll or row.weight
            else text
            for row, roll, text in zip(self.rows, rolls, texts, strict=True)
        ]
        return tree(items, self.place)


def _with_top_face(rolls: list[str]) -> list[str]:
    """A last row of 0 is the 10 of a d10, or a 00 that a spreadsheet took for a number."""
    if len(rolls) > 1 and rolls[-1] == "0" and (nines := re.search(r"(?<!\d)0?(99?)$", rolls[-2])):
        return [*rolls[:-1], str(int(nines[1]) + 1)]
    return rolls


def name_tables(tables: list[FoundTable], otherwise: str) -> None:
    """Gives each table a title, and an id that no other has."""
    taken: dict[str, int] = {}
    for table in tables:
        table.title = table.title or otherwise
        name = table.id = name_key(table.id or table.title) or "table"
        while table.id in taken:
            taken[name] += 1
            table.id = f"{name}-{taken[name]}"
        taken[table.id] = 1


def handout(title: str, tables: list[FoundTable], sections: list[Node] | None = None) -> Mapping:
    nodes = [table.node() for table in tables]
    place = Place(tables[0].place.file)
    return keyed(place, {"kind": "handout", "title": title, "tables": nodes, "sections": sections})
