"""Rolls one character's stats and texts. Each is rolled when first needed, on its own stream.

So a stat may follow from a value and a value from a stat, and stating one moves no other's dice.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from fractions import Fraction
from glob import escape
from typing import Any, TypeVar

from generator import limits
from generator.engine.streams import Stream
from generator.engine.tables import InlineRoll, LinkedText, NestedTable, Result, Row, Table
from generator.names import name_key
from generator.problems import Place, SourceError, error_at
from generator.sources.nodes import Scalar
from generator.sources.scalars import read_whole_number
from generator.units.character_model import MOST_LEVELS
from generator.units.recipe import AbilityText, Recipe, Stated, Text
from generator.units.stats import Stats, is_dice, read_stat, within_range
from generator.units.sums import NoNumber, Sum, cell_number, formula_text, report_circle, row_at
from generator.units.unit import LEVEL, Stat

Value = TypeVar("Value")
# A table, with how it is read: `at FORMULA`, `another`, or plainly. A character has a row for each.
_RowKey = tuple[Table, str]


@dataclass
class Spending:
    """What all the characters of a document have taken so far."""

    dice: int = 0
    characters: int = 0

    def add(self, dice: int, characters: int, place: Place) -> None:
        self.dice += dice
        self.characters += characters
        if self.dice > limits.ROLLED_DICE or self.characters > limits.ROLLED_CHARACTERS:
            raise error_at(
                place,
                f"these characters take over {limits.ROLLED_DICE:,} dice or "
                f"{limits.ROLLED_CHARACTERS:,} letters in all; roll fewer",
            )


class CharacterRolls:
    """A later `attempt` rolls another name. `gear_totals` gives the figures of what is carried."""

    def __init__(
        self,
        recipe: Recipe,
        stated: Stated,
        stream: Stream,
        spending: Spending,
        gear_totals: Callable[["CharacterRolls"], dict[str, Fraction]],
        attempt: int = 0,
    ) -> None:
        self.recipe, self.stated, self.stream = recipe, stated, stream
        self._spending, self._gear_totals, self._attempt = spending, gear_totals, attempt
        self._problems = recipe.problems
        self._stats = {stat.key: stat for stat in recipe.game.stats}
        self._values = recipe.parts.values | stated.parts.values
        self.used_up: list[AbilityText] = []  # rolling these again has given nothing new
        self._known: dict[str, Any] = {}
        self._unfinished: list[str] = []
        self._rows: dict[tuple[_RowKey, tuple[int, ...]], Result] = {}
        self._turn: tuple[int, ...] = ()  # the level being gained, and the attempt at its rows

    def once(self, name: str, place: Place, work_out: Callable[[], Value]) -> Value:
        """Gives what `work_out` first gave for this name. Raises SourceError on a circle."""
        if name in self._unfinished or len(self._unfinished) > limits.NESTED_TABLES:
            start = self._unfinished.index(name) if name in self._unfinished else 0
            report_circle([*self._unfinished[start:], name], place, self._problems)
            raise SourceError(self._problems)
        if name not in self._known:
            self._unfinished.append(name)
            try:
                self._known[name] = work_out()
            finally:
                self._unfinished.pop()
        known: Value = self._known[name]
        return known

    def name(self) -> str:
        text = self.stated.parts.name or self.recipe.parts.name
        return " ".join(self.text(text, "name", self._attempt).split()) if text else ""

    def values(self) -> dict[str, str]:
        return {label: self._value(label) for label in self._values}

    def _value(self, label: str) -> str:
        text = self._values[label]
        return self.once(
            f'"{label}"', text.place, lambda: self.text(text, "value", name_key(label))
        )

    def stats(self) -> Stats:
        stats = Stats({}, {})
        for stat in self._stats.values():
            if text := self._stat(stat):
                typed = self.stated.stats.get(stat.key)
                node = Scalar(text, typed.place if typed else stat.place)
                read_stat(stat, node, self.recipe.game, True, stats, self._problems)
        return stats

    def _stat(self, stat: Stat) -> str:
        """Gives a stat as text, which is empty if it is left for the player to write."""

        def work_out() -> str:
            typed = self.stated.stats.get(stat.key) or self.recipe.rolls.get(stat.key)
            if isinstance(typed, Scalar):
                return typed.text
            formula = self.recipe.units.formulas.get(stat.key)
            with suppress(NoNumber):
                if typed:
                    return within_range(stat, self._rolled_stat(stat, typed))
                if formula:
                    return within_range(stat, formula_text(formula, self.number, self._problems))
            return stat.default

        return self.once(stat.key, stat.place, work_out)

    def _rolled_stat(self, stat: Stat, total: Sum) -> str:
        if total.is_one_roll:
            text = self.text(Text(total.rolls["0"], total.place), "stat", stat.key, "0")
            if stat.key not in self.recipe.numbers:
                return text or "–"  # which a frozen character can state, unlike a blank
            if text.strip("-–— ") and not is_dice(text):
                return text
        return str(self.sum(total, "stat", stat.key))

    def number(self, name: str) -> int | Fraction:
        """Gives the stat, value or total of gear that a formula names. Raises NoNumber."""
        label = next((each for each in self._values if name_key(each) == name), None)
        if name in self._stats or label:
            text = (
                self._stat(self._stats[name]) if name in self._stats else self._value(label or "")
            )
            try:
                return read_whole_number(text.rstrip("+%"))
            except ValueError:
                raise NoNumber from None
        return self._gear_totals(self)[name]

    def sum(self, total: Sum, *labels: str | int) -> int:
        """Rolls a sum. Raises NoNumber."""

        def rolled(name: str, *die: int) -> int:
            text = self.text(Text(total.rolls[name], total.place), *labels, name, *die)
            stream = self.stream.branch(*labels, name, "dice in a cell")
            return cell_number(text, total.place, self._problems, stream)

        return total.value(self.number, rolled, self._problems)

    def text(self, text: Text, *labels: str | int) -> str:
        rolled = self._roll(text.linked, self.stream.branch(*labels), text.place)
        self._spending.add(text.linked.most_dice, len(rolled), text.place)
        return self._without_secret_figures(rolled).strip()

    def cells(self, text: Text, *labels: str | int) -> tuple[str, ...]:
        """Like `text`, but a text that is just a table gives each cell of its row."""
        read = text.linked.only_table
        if read is None or read.column is not None:
            return (self.text(text, *labels),)
        row = self._row(read, self.stream.branch(*labels), text.place)
        self._spending.add(text.linked.most_dice, len(row.text), text.place)
        return tuple(map(self._without_secret_figures, row.cells))

    def _without_secret_figures(self, text: str) -> str:
        """A player's sheet may name a secret creature, but says no more of it."""
        for unit in self.recipe.units.secret_mentions:
            text = text.replace(str(unit), unit.name)
        return text

    def _roll(self, linked: LinkedText, stream: Stream, place: Place) -> str:
        return linked.roll(
            stream, lambda read, stream: read.text_of(self._row(read, stream, place))
        )

    def _row(self, read: NestedTable, stream: Stream, place: Place) -> Result:
        """Gives the row that a read comes to. All columns of a table come from one."""

        def read_nested(nested: NestedTable, stream: Stream) -> str:
            return nested.text_of(self._row(nested, stream, place))

        table = read.table
        if not (read.at or read.is_another or table in self.recipe.tables_by_column):
            return table.roll(stream, read_nested)
        # Two lookups keep no row: one for a new level, whose stats may have risen, and one such
        # as `[[bonuses at 3d6]]`, which each stat rolls for itself.
        if read.at and (self._turn or (read.at.dice and read.column is None)):
            with suppress(NoNumber):
                return table.result_for(self._row_at(read, stream, place), stream, read_nested)
        read = self._as_looked_up(read)
        turn = () if table in self.recipe.tables_of_values else self._turn
        key = (_row_key(read), turn)
        if key not in self._rows:
            names = read.at.formula.names if read.at else ()
            own = self.stream.branch("row", name_key(table.id), int(read.is_another), *names)
            own = own.branch(self._attempt) if self._gives_the_name(key[0]) else own
            own = own.branch("level", *turn) if turn else own
            roll = self._roll_for(read, own, place)
            self._rows[key] = table.result_for(roll, own.branch("cells"), read_nested)
        return self._rows[key]

    def _row_at(self, read: NestedTable, stream: Stream, place: Place) -> int:
        """A missing row is reported at the figure that the character states, if there is one."""
        stated = {name_key(label): it.place for label, it in self.stated.parts.values.items()}
        stated |= {key: it.place for key, it in self.stated.stats.items()}
        places = (stated[name] for name in (read.at.names if read.at else ()) if name in stated)
        return row_at(read, self.number, stream, next(places, place), self._problems)

    def _as_looked_up(self, read: NestedTable) -> NestedTable:
        return read if read.at or read.is_another else self.recipe.lookups.get(read.table, read)

    def _gives_the_name(self, key: _RowKey) -> bool:
        name = self.recipe.parts.name
        reads = name.linked.inline.values() if name else ()
        return any(isinstance(read, NestedTable) and _row_key(read) == key for read in reads)

    def _roll_for(self, read: NestedTable, stream: Stream, place: Place) -> int:
        """Gives the row's number: by the formula or the die, unless a value states another."""
        table, rolls = read.table, self._rolls_of_stated_values(read)
        if len({table.rows_for(roll)[0] for roll in rolls}) == 1:
            return rolls[0]
        try:
            roll = self._row_at(read, stream, place) if read.at else None
        except NoNumber:
            roll = None
        roll = table.roll_die(stream) if roll is None else roll
        return roll if not rolls or roll in rolls else stream.choice(rolls)

    def _rolls_of_stated_values(self, read: NestedTable) -> list[int]:
        """Finds the rows that hold what the character states, so that its kit suits its trade."""
        own, stated, table = self.recipe.parts, self.stated.parts, read.table

        def is_this_read(it: InlineRoll) -> bool:
            return isinstance(it, NestedTable) and _row_key(self._as_looked_up(it)) == _row_key(
                read
            )

        pairs = [(own.values.get(label), text) for label, text in stated.values.items()]
        rows = list(table.rows)
        for recipes, text in [*pairs, (own.name, stated.name)]:
            if recipes and text and any(map(is_this_read, recipes.linked.inline.values())):
                patterns = {row: _pattern(recipes.linked, is_this_read, row) for row in rows}
                wanted = name_key(text.linked.text)
                fitting = [row for row in rows if fnmatchcase(wanted, patterns[row])]
                longest = max((len(patterns[row]) for row in fitting), default=0)
                rows = [row for row in fitting if len(patterns[row]) == longest] or rows
        is_narrowed = len(rows) < len(table.rows)
        return [roll for row in rows for roll in table.rolls_of(row)] if is_narrowed else []

    def levels_to_catch_up(self) -> range:
        """Gives the levels that one of a stated `level` has passed through, from the first on."""
        first = self.recipe.rolls.get(LEVEL)
        if self.recipe.gains and LEVEL in self.stated.stats:
            with suppress(NoNumber):
                default = self._stats[LEVEL].default
                start = int(default) if default.isdecimal() else 1
                start = self.sum(first, "stat", LEVEL) if first else start
                return range(start, int(self.number(LEVEL)))[-MOST_LEVELS:]
        return range(0)

    def catch_up(self, level: int) -> None:
        """Rises from `level` in those stats that are neither stated nor rolled by the level."""
        self.stats()
        self._known[LEVEL] = str(level + 1)
        by_level = {key for key, total in self.recipe.rolls.items() if LEVEL in total.names}
        self._add_gains(level, {*self.stated.stats, *by_level})

    def gain_level(self) -> list[str]:
        """Adds a level's gains to the stats. Gives them as `+3 HP`."""
        return self._add_gains(self.stats().numbers.get(LEVEL, 0), set())

    def try_other_rows(self) -> None:
        """Has the level that is being gained roll its rows again."""
        if self._turn:
            self._turn = (self._turn[0], self._turn[1] + 1)

    def _add_gains(self, level: int, kept: set[str]) -> list[str]:
        self._turn = (level, 0)
        gains = []
        for key in (key for key in self.recipe.gains if key not in kept):
            stat, total = self._stats[key], self.recipe.gains[key]
            self._forget_formulas()
            with suppress(NoNumber):
                old = int(self.number(key))
                new = within_range(stat, str(old + self.sum(total, "level", level, key)))
                self._known[key] = f"{int(new):+}" if self._stat(stat).startswith("+") else new
                gains += [f"{int(new) - old:+} {stat.label}"] * (int(new) != old and key != LEVEL)
        self._forget_formulas()
        return gains

    def _forget_formulas(self) -> None:
        for key in self.recipe.units.formulas:
            self._known.pop(key, None)


def _pattern(text: LinkedText, is_its_row: Callable[[InlineRoll], bool], row: Row) -> str:
    """Gives what a value looks like if it comes from `row`, with `*` for any other roll."""

    def filled(inline: InlineRoll) -> str:
        if not (isinstance(inline, NestedTable) and is_its_row(inline)):
            return "\0"
        return inline.table.linked(inline.text_of(row)).replaced(lambda _: "\0")

    return escape(name_key(text.replaced(filled))).replace("\0", "*")


def _row_key(read: NestedTable) -> _RowKey:
    if read.at:
        return read.table, f"at {read.at}"
    return read.table, "another" if read.is_another else ""
