"""Follows each printed table with those that it rolls on, unless they are printed elsewhere."""

from generator.documents.common import Data
from generator.documents.handout.model import Section
from generator.rules.tables import Table


def table_parts(section: Data) -> list[Data]:
    """The section itself if it is a roll table, or those of its parts that are."""
    return [part for part in section.get("parts", [section]) if part["type"] == "table"]


def with_nested_tables(added: list[tuple[Section, Data]], printed: dict[str, Table]) -> list[Data]:
    """Adds to `printed` as it goes."""
    following: dict[int, list[Data]] = {}
    # Public tables go first, so that players get all that theirs roll on.
    for number, (section, data) in sorted(enumerate(added), key=lambda item: item[1][0].secret):
        nested = _unprinted(data, printed) if section.nested else []
        if data["type"] == "section":
            part = {"type": "table", "note": "", "nested": True}
            data["parts"] += [
                {**part, "heading": table.title, "table": table.id} for table in nested
            ]
        else:
            following[number] = [
                {**data, "title": table.title, "table": table.id, "new_page": False}
                for table in nested
            ]
    return [
        section
        for number, (_, data) in enumerate(added)
        for section in (data, *following.get(number, []))
    ]


def _unprinted(data: Data, printed: dict[str, Table]) -> list[Table]:
    found = []
    waiting = [table for part in table_parts(data) for table in printed[part["table"]].nested]
    for table in waiting:  # the list grows as the loop finds more
        if table.id not in printed:
            printed[table.id] = table
            found.append(table)
            waiting += table.nested
    return found
