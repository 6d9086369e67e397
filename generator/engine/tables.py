"""Roll tables: the ranges of their rows, which row a roll gives, and the rolls nested in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, count
from math import floor

from generator.engine.dice import DICE_IN_A_FORMULA, Chance, Dice, roll_with_text
from generator.engine.formula import Formula
from generator.engine.numbers import plain_dashes, with_article
from generator.engine.streams import Stream
from generator.names import name_key, quoted

_NUMBER = r"([-+]?\d{1,9})(?:\.0+)?"
_CLOSED = re.compile(rf"{_NUMBER}(?: ?(?:-+|to|bis|à|a|\.\.) ?{_NUMBER})?\.?")
_UPWARD = re.compile(rf"{_NUMBER} ?(?:\+|or (?:more|higher|above|over))|(?:>=|≥) ?{_NUMBER}")
_DOWNWARD = re.compile(rf"{_NUMBER} ?(?:-|or (?:less|lower|below|under))|(?:<=|≤) ?{_NUMBER}")

INLINE_ROLL = re.compile(r"\[\[([^\[\]]+)\]\]")
CELL_SEPARATOR = " · "


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included. None leaves that end open."""

    low: int | None
    high: int | None

    def __contains__(self, roll: int) -> bool:
        return (self.low is None or self.low <= roll) and (self.high is None or roll <= self.high)

    def __str__(self) -> str:
        low, high = (str(end).replace("-", "−") for end in (self.low, self.high))
        if self.high is None:
            return f"{low}+"
        if self.low is None:
            return f"≤{high}"
        if self.low == self.high:
            return low
        return f"{low} to {high}" if self.low < 0 else f"{low}–{high}"


def parse_spans(text: str) -> list[Span]:
    """Reads `3`, `1-4`, `1 to 4`, `97-00`, `4+`, `2 or less` and `1,8,16`. Raises ValueError."""
    return [
        _parse_span(" ".join(part.split()), text) for part in plain_dashes(text).lower().split(",")
    ]


def _parse_span(part: str, text: str) -> Span:
    if found := _CLOSED.fullmatch(part):
        low, high = _parse_number(found[1]), _parse_number(found[2] or found[1])
        if found[2] and not int(found[1]):  # in 00-09 the zeros are the low end
            low = 0
        if low > high:
            raise ValueError(f"{quoted(text)} runs backwards; put the lower number first")
        return Span(low, high)
    if found := _UPWARD.fullmatch(part):
        return Span(_parse_number(found[1] or found[2]), None)
    if found := _DOWNWARD.fullmatch(part):
        return Span(None, _parse_number(found[1] or found[2]))
    raise ValueError(f"{quoted(text)} is not a roll or a range; write it like 3, 1-4 or 10+")


def _parse_number(digits: str) -> int:
    """Reads a number in a range. Percentile dice show 100 as `00`."""
    return {"00": 100, "000": 1000, "0000": 10_000}.get(digits) or int(digits)


def spans_of(rolls: Iterable[int]) -> list[Span]:
    """Groups ascending rolls into runs: 3, 4, 5, 9 gives 3–5 and 9."""
    runs: list[Span] = []
    for roll in rolls:
        if runs and runs[-1].high == roll - 1:
            runs[-1] = Span(runs[-1].low, roll)
        else:
            runs.append(Span(roll, roll))
    return runs


@dataclass(frozen=True)
class Row:
    span: Span
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return CELL_SEPARATOR.join(filter(None, self.cells))


@dataclass(frozen=True)
class Result:
    """A roll on a table, with everything nested in its row rolled too."""

    roll: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return CELL_SEPARATOR.join(filter(None, self.cells))


@dataclass(frozen=True)
class Lookup:
    """The number after `at`: a formula of stats and dice."""

    formula: Formula
    dice: tuple[Dice, ...]  # each stands in the formula under its position

    @staticmethod
    def parse(text: str) -> "Lookup":
        dice = [Dice.parse(each) for each in DICE_IN_A_FORMULA.findall(text)]
        positions = count()
        # No stat's key starts with a digit.
        return Lookup(
            Formula.parse(DICE_IN_A_FORMULA.sub(lambda _: f" _{next(positions)} ", text)),
            tuple(dice),
        )

    @property
    def names(self) -> list[str]:
        """The stats that it needs."""
        return [name for name in self.formula.names if name not in map(str, range(len(self.dice)))]

    def rolled(self, stream: Stream) -> dict[str, int]:
        return {str(position): dice.roll(stream) for position, dice in enumerate(self.dice)}

    def in_words(self, labels: Mapping[str, str]) -> str:
        """Writes it with each stat under its label, if `labels` has one."""
        words = {str(position): str(dice) for position, dice in enumerate(self.dice)}
        return self.formula.in_words({name: labels.get(name, name) for name in self.names} | words)

    def __str__(self) -> str:
        return self.in_words({})


@dataclass(frozen=True)
class NestedTable:
    """What `[[table]]`, `[[table: column]]` or `[[table at formula: column]]` stands for."""

    table: "Table"
    column: int | None = None
    at: Lookup | None = None
    is_another: bool = False  # a second row, where a character keeps to one
    article: str = ""  # "a" or "A", to be made to agree with the result
    times: Dice | None = None  # as in `[[d4 × table]]`

    @property
    def column_suffix(self) -> str:
        """Gives `: Weapon` to follow the table's name, or nothing if the whole row is read."""
        return "" if self.column is None else f": {self.table.columns[self.column]}"

    def text_of(self, row: Row | Result) -> str:
        return row.text if self.column is None else row.cells[self.column]


@dataclass(frozen=True)
class Mention:
    """What `[[Stoat]]` stands for: a unit, with its figures in one line."""

    name: str
    summary: str
    is_secret: bool

    def __str__(self) -> str:
        return f"{self.name} ({self.summary})" if self.summary else self.name


@dataclass(frozen=True)
class Counted:
    """What `[[d4 shrew/shrews]]` or `[[a d12]]` stands for: dice, and words that agree."""

    dice: Dice
    one: str = ""
    many: str = ""
    article: str = ""

    def roll(self, stream: Stream) -> str:
        number = self.dice.roll(stream)
        words = self.one if abs(number) == 1 else self.many
        return with_article(self.article, f"{number} {words}".strip())

    def around(self, dice: str) -> str:
        """Gives its words round the dice as written, for someone who has yet to roll them."""
        return f"{self.article} {dice} {self.many}".strip()


@dataclass(frozen=True)
class HeadingLink:
    """What `[[#The mill]]` or `[[#The mill|there]]` stands for."""

    heading: str
    label: str

    def __str__(self) -> str:
        address = re.sub(r"[<>\\]", " ", self.heading)
        return f"[{self.label}](<#{address}>)"


InlineRoll = Dice | Chance | Counted | NestedTable | Mention | HeadingLink
ReadTable = Callable[[NestedTable, Stream], str]


def is_secret(inline: InlineRoll) -> bool:
    if isinstance(inline, NestedTable):
        return inline.table.is_secret
    return isinstance(inline, Mention) and inline.is_secret


def read_afresh(nested: NestedTable, stream: Stream) -> str:
    """Rolls on a table for nobody in particular, so with no stats to look a row up by."""
    table, at = nested.table, nested.at
    if at and not at.names:
        with suppress(ZeroDivisionError):
            roll = table.nearest_roll(floor(at.formula.value(at.rolled(stream))))
            return nested.text_of(table.result_for(roll, stream))
    return nested.text_of(table.roll(stream))


@dataclass(frozen=True, eq=False)
class LinkedText:
    """A text, and what each `[[...]]` in it stands for, by the text between the brackets."""

    text: str
    inline: Mapping[str, InlineRoll] = field(default_factory=dict)
    most_dice: int = 0  # that rolling it can take

    @property
    def only_table(self) -> NestedTable | None:
        """The table that it reads, if the text is nothing else."""
        found = INLINE_ROLL.fullmatch(self.text)
        inline = self.inline.get(found[1]) if found else None
        if not isinstance(inline, NestedTable) or inline.article or inline.times:
            return None
        return inline

    def replaced(self, replacement: Callable[[InlineRoll], str]) -> str:
        """The text with each inline roll replaced. Brackets that stand for nothing are kept."""

        def replace(found: re.Match[str]) -> str:
            return replacement(self.inline[found[1]]) if found[1] in self.inline else found[0]

        return INLINE_ROLL.sub(replace, self.text)

    def roll(self, stream: Stream, read: ReadTable = read_afresh) -> str:
        def rolled(inline: InlineRoll) -> str:
            if isinstance(inline, NestedTable) and inline.times:
                return ", ".join(read(inline, stream) for _ in range(inline.times.roll(stream)))
            if isinstance(inline, NestedTable):
                return with_article(inline.article, read(inline, stream))
            if isinstance(inline, Mention | HeadingLink):
                return str(inline)
            if isinstance(inline, Counted):
                return inline.roll(stream)
            return roll_with_text(inline, stream)[1]

        return self.replaced(rolled)


@dataclass(frozen=True, eq=False)
class Table:
    """A roll table, already linked to the tables that its rows roll on."""

    id: str
    title: str
    die: Dice
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()
    note: str = ""
    is_secret: bool = False
    is_lookup: bool = False  # it is read by a number, and its die only spans its rows
    # What each `[[...]]` in the rows stands for, by the text between the brackets.
    inline: Mapping[str, InlineRoll] = field(default_factory=dict)

    @property
    def nested(self) -> list["Table"]:
        """The tables that its rows roll on."""
        return [roll.table for roll in self.inline.values() if isinstance(roll, NestedTable)]

    @cached_property
    def depth(self) -> int:
        """How many tables the longest chain of nested rolls passes through, with this one."""
        return 1 + max((table.depth for table in self.nested), default=0)

    @cached_property
    def _outcomes(self) -> list[int]:
        return list(self.die.weights)

    @cached_property
    def _ways_below(self) -> list[int]:
        """For each position in `_outcomes`, the number of ways to roll anything lower."""
        return list(accumulate(self.die.weights.values(), initial=0))

    @cached_property
    def _rows_by_roll(self) -> dict[int, list[Row]]:
        found: dict[int, list[Row]] = {}
        for row in self.rows:
            for roll in self.rolls_of(row):
                found.setdefault(roll, []).append(row)
        return found

    def _outcome_range(self, span: Span) -> tuple[int, int]:
        """The start and the stop of the slice of `_outcomes` that `span` covers."""
        outcomes = self._outcomes
        return (
            0 if span.low is None else bisect_left(outcomes, span.low),
            len(outcomes) if span.high is None else bisect_right(outcomes, span.high),
        )

    def rolls_of(self, row: Row) -> list[int]:
        """The results of the table's die that land on `row`."""
        start, stop = self._outcome_range(row.span)
        return self._outcomes[start:stop]

    def chance(self, row: Row) -> Fraction:
        start, stop = self._outcome_range(row.span)
        return Fraction(self._ways_below[stop] - self._ways_below[start], self._ways_below[-1])

    def rows_for(self, roll: int) -> list[Row]:
        """The rows that `roll` lands on: exactly one, unless the table has gaps or overlaps.

        `roll` may come from another die than the table's own, as a climate's does.
        """
        return self._rows_by_roll.get(roll) or [row for row in self.rows if roll in row.span]

    def gaps(self) -> list[int]:
        """The results of the table's die that land on no row."""
        return [roll for roll in self._outcomes if roll not in self._rows_by_roll]

    def nearest_roll(self, number: int) -> int:
        """Gives `number` if it has a row, and otherwise the nearest roll that has."""
        if self.rows_for(number):
            return number
        return min(self._rows_by_roll, key=lambda roll: (abs(roll - number), roll))

    def result_for(self, roll: int, stream: Stream, read: ReadTable = read_afresh) -> Result:
        """The result of `roll`, with its inline rolls made. Overlapping rows are joined."""
        rolled = [
            [self.linked(cell).roll(stream, read) for cell in row.cells]
            for row in self.rows_for(roll)
        ]
        return Result(roll, tuple(" / ".join(cells) for cells in zip(*rolled, strict=True)))

    def roll_die(self, stream: Stream) -> int:
        """Rolls a number that has a row."""
        roll = self.die.roll(stream)
        if roll in self._rows_by_roll:
            return roll
        return self._roll_among(list(self._rows_by_roll), stream)

    def roll(self, stream: Stream, read: ReadTable = read_afresh) -> Result:
        return self.result_for(self.roll_die(stream), stream, read)

    def _roll_among(self, rolls: list[int], stream: Stream) -> int:
        """Picks one of `rolls`, as if rolling the die again until one of them came up."""
        return rolls[stream.weighted_index([self.die.weights[roll] for roll in rolls])]

    @cached_property
    def _rolls_by_entry(self) -> dict[tuple[tuple[str, ...], ...], list[int]]:
        """The rolls that give each entry. Rows with the same text count as one entry."""
        entries: dict[tuple[tuple[str, ...], ...], list[int]] = {}
        for roll, rows in sorted(self._rows_by_roll.items()):
            entries.setdefault(tuple(row.cells for row in rows), []).append(roll)
        return entries

    @property
    def different_entries(self) -> int:
        return len(self._rolls_by_entry)

    def draw(self, times: int, stream: Stream) -> Iterator[Result]:
        """Rolls `times` times without repeating an entry, so at most `different_entries` times."""
        remaining = list(self._rolls_by_entry.values())
        weights = [sum(self.die.weights[roll] for roll in rolls) for rolls in remaining]
        for number in range(times):
            branch = stream.branch(number)
            index = branch.weighted_index(weights)
            del weights[index]
            yield self.result_for(self._roll_among(remaining.pop(index), branch), branch)

    def roll_many(self, times: int, stream: Stream) -> Iterator[Result]:
        """Rolls `times` times, each on its own stream, so more rolls keep the first ones."""
        return (self.roll(stream.branch(number)) for number in range(times))

    def linked(self, cell: str) -> LinkedText:
        return LinkedText(cell, self.inline)


def list_stream(seed: int, table: Table, occurrence: int = 0) -> Stream:
    """The stream for a pre-rolled list. `occurrence` tells apart lists from the same table."""
    return Stream(seed, "table", name_key(table.id), occurrence)
