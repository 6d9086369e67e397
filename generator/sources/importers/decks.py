"""Sheets with a card or a unit on each row."""

import re
from typing import NamedTuple

from generator import limits
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.deck_rows import Columns, unit_node
from generator.sources.importers.headers import NAME, meaning, stat_columns
from generator.sources.importers.rolls import bare, is_rolls
from generator.sources.importers.sheets import Line, without_totals
from generator.sources.importers.trees import parts
from generator.sources.nodes import Mapping, Node, Scalar, items_of, too_many_cards

_LINES_ABOVE_HEADER = 20


class Deck(NamedTuple):
    above: list[Line]
    header: Line
    body: list[Line]

    @property
    def title(self) -> str:
        cells = [bare(cell) for line in self.above[:1] for cell in line.filled]
        return " ".join(cells[1:] if len(cells) > 1 and meaning(cells[0]) == NAME else cells)

    def stats(self, game: dict[str, list[str]]) -> dict[str, int]:
        """The columns that are named after a game's stats, and mostly hold numbers."""

        def holds_numbers(column: int) -> bool:
            cells = [cell for line in self.body[:200] if (cell := line.cell(column))]
            return sum(bool(re.fullmatch(r"\W?\d[\d., eE+]*", cell)) for cell in cells) * 2 >= len(
                cells
            )

        columns = stat_columns(self.header.cells, game)
        return {key: column for key, column in columns.items() if holds_numbers(column)}


def find_deck(lines: list[Line], guess: bool) -> Deck | None:
    """With `guess`, the first full row is the header even if no column is called Name."""
    top = lines[:_LINES_ABOVE_HEADER]
    wide = [at for at, line in enumerate(top) if len(line.filled) > 1]
    named = [at for at in [*wide, *[0] * (not wide)] if top and NAME in map(meaning, top[at].cells)]
    # `Title: Marsh deck` may stand above the header, of which more cells mean something.
    start = max(
        named,
        key=lambda at: len({*map(meaning, top[at].cells)} - {""}) + (len(top[at].filled) > 2),
        default=None,
    )
    if start is None and guess and wide:
        start = wide[0]
    if start is None or start + 1 == len(lines):
        return None
    header = lines[start]
    body = [line for line in lines[start + 1 :] if line.cells != header.cells]
    if len(body) > limits.CARDS:
        raise too_many_cards(body[limits.CARDS].place)
    return Deck(lines[:start], header, body)


def stats_of(game: Mapping) -> dict[str, list[str]]:
    spellings = {
        stat.text("key"): [*map(stat.text, ("label", "name"))] for stat in parts(game, "stats")
    }
    return spellings | {s.text: [] for s in items_of(game.get("stats")) if isinstance(s, Scalar)}


def abilities_in(files: list[Mapping]) -> set[str]:
    """The abilities that a row may take by name alone."""
    holders = [*files, *(unit for file in files for unit in parts(file, "units"))]
    return {
        name_key(each.text("name")) for holder in holders for each in parts(holder, "abilities")
    }


def deck_units(
    deck: Deck, game: dict[str, list[str]], abilities: set[str], problems: Problems
) -> list[Node]:
    """A sheet that lacks most of the game's stats gives plain cards."""
    stats = deck.stats(game)
    columns = _columns(deck, stats if len(stats) * 2 > len(game) else {}, abilities, problems)
    for line in deck.above[1:]:
        problems.warn(line.place, f"{quoted(' '.join(line.filled))}, above the header, is left out")
    return [
        unit
        for line in without_totals(deck.body, problems)
        if (unit := unit_node(line, columns, problems))
    ]


def _columns(deck: Deck, stats: dict[str, int], abilities: set[str], problems: Problems) -> Columns:
    headings = [bare(cell).lstrip("@") for cell in deck.header.cells]
    free = [at for at in range(len(headings)) if at not in stats.values()]
    keys: dict[str, int] = {}
    # A column called just `Name` or `Count` beats one that only might mean it.
    for at in sorted(free, key=lambda at: name_key(headings[at]) != meaning(headings[at])):
        if meaning(headings[at]) and meaning(headings[at]) not in stats:
            keys.setdefault(meaning(headings[at]), at)
    if NAME not in keys:
        worded = (at for at in free if not all(is_rolls(line.cell(at)) for line in deck.body[:9]))
        keys[NAME] = next((at for at in worded if at not in keys.values()), 0)
        problems.warn(
            deck.header.place,
            f"no column is headed Name, so {quoted(headings[keys[NAME]])} names the cards",
        )
    labels: dict[str, tuple[int, str]] = {}
    for at, heading in enumerate(headings):
        label = heading if name_key(heading).strip("<") else f"Column {at + 1}"
        while name_key(label) in labels:
            label = f"{label} {at + 1}"
        labels[name_key(label)] = at, label
    return Columns(keys, stats, dict(labels.values()), abilities)
