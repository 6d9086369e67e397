"""Rolls names, repeating none until the table runs out."""

from generator.names import name_key
from generator.rules.streams import Stream
from generator.rules.tables import Table

_TRIES = 40


class Namer:
    def __init__(self, table: Table | None) -> None:
        self._table = table
        self._taken: set[str] = set()
        self._words: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._taken

    def name(self, stated: str, stream: Stream) -> str:
        name = stated or (self._rolled(self._table, stream) if self._table else "")
        self._taken.add(name_key(name))
        self._words.update(name.casefold().split())
        return name

    def _rolled(self, table: Table, stream: Stream) -> str:
        """Best is a name that shares no word with another, so that nobody is mistaken for kin."""
        names = []
        for attempt in range(_TRIES):
            names.append(" ".join(filter(None, table.roll(stream.branch(attempt)).cells)))
            if self._words.isdisjoint(names[-1].casefold().split()):
                return names[-1]
        # Chance can miss the last few rows, but one more than are taken must hold a new one.
        rows = table.draw(min(len(self._taken) + 1, table.different_entries), stream.branch("rest"))
        names += [" ".join(filter(None, row.cells)) for row in rows]
        return next((name for name in names if name not in self), names[0])
