"""The most that one roll on a table can take, known before anything is rolled."""

from collections import Counter
from typing import NamedTuple

from generator import limits
from generator.rules.dice import Dice
from generator.rules.tables import INLINE_ROLL, InlineRoll, NestedTable, Row, Table

_MOST_CHARACTERS = 50_000


class Cost(NamedTuple):
    dice: int
    characters: int

    @property
    def excess(self) -> str:
        """What it does that is over a limit, or nothing."""
        if self.dice > limits.NESTED_ROLLS:
            return f"take over {limits.NESTED_ROLLS:,} dice"
        too_long = self.characters > _MOST_CHARACTERS
        return f"give over {_MOST_CHARACTERS:,} characters" if too_long else ""


def most_cost(table: Table, known: dict[Table, Cost]) -> Cost:
    """`known` holds the tables that it rolls on. Rows that overlap are all rolled, so they add."""
    dice: Counter[int] = Counter()
    characters: Counter[int] = Counter()
    rolls = [table.rolls_of(row) for row in table.rows]
    firsts = {each[0] for each in rolls if each}  # the dearest roll is the first of some row
    for row, own in zip(table.rows, rolls, strict=True):
        cost = _row_cost(row, table, known)
        for roll in firsts.intersection(own):
            dice[roll] += cost.dice
            characters[roll] += cost.characters
    return Cost(_inline_cost(table.die, known).dice + max(dice.values()), max(characters.values()))


def _row_cost(row: Row, table: Table, known: dict[Table, Cost]) -> Cost:
    texts = INLINE_ROLL.findall(row.text)
    costs = [_inline_cost(table.inline[text], known) for text in texts if text in table.inline]
    return Cost(sum(cost.dice for cost in costs), len(row.text) + sum(c.characters for c in costs))


def _inline_cost(roll: InlineRoll, known: dict[Table, Cost]) -> Cost:
    if isinstance(roll, NestedTable):
        return known[roll.table]
    return Cost(sum(pool.count for pool in roll.pools) if isinstance(roll, Dice) else 1, 0)
