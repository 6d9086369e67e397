"""Bounds a list of units by its counts as typed, since reading every unit would take seconds."""

from generator import limits
from generator.names import quoted
from generator.problems import error_at
from generator.sources.nodes import Mapping, Node
from generator.sources.scalars import read_whole_number


def refuse_too_many(units: list[Node]) -> None:
    total = sum(map(_count, units))
    if total > limits.CARDS:
        most = max(units, key=_count)
        name = most.text("name") or most.text("unit") if isinstance(most, Mapping) else ""
        raise error_at(
            most.place,
            f"the counts add up to {total:,} cards, and {limits.CARDS:,} is the most; "
            f"is {_count(most):,} really how many of {quoted(name)} you want?",
        )


def _count(unit: Node) -> int:
    """A count that is faulty in itself is left for the unit's own reading to report."""
    try:
        count = read_whole_number(unit.text("count") or "1") if isinstance(unit, Mapping) else 1
    except ValueError:
        return 0
    return count if 0 <= count <= limits.CARDS else 0
