"""Finds the days that meet the conditions of a Fantasy Calendar event.

A condition is a subject, the position of a test in the tool's menu for it, and the test's values.
Groups of conditions are joined by operators, and nest.
"""

import operator
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.sources.importers.calendars import unescaped
from generator.sources.importers.fantasy_facts import (
    TURNING_POINTS,
    Facts,
    UnknownConditionError,
    as_whole,
)
from generator.sources.importers.fantasy_seasons import Seasons
from generator.sources.importers.fantasy_years import FantasyYears
from generator.sources.nodes import Node, Scalar, Sequence, items_of

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_TWO, _SIX, _SEVEN = ("==", "!="), (*_COMPARISONS,), (*_COMPARISONS, "%")
_NEAR_EVENT = ("after", "before", "within before", "within after", "up to", "on from")
# Each subject's menu, as the facts about a day and the tests of each. A fact of "" is not known.
_MENUS: dict[str, list[tuple[str, tuple[str, ...]]]] = {
    "Date": [("date", _SIX)],
    "Year": [("year", _SEVEN)],
    "Month": [
        ("month", _SIX),
        ("", ("%",)),
        ("month in year", _SIX),
        ("months so far", ("%",)),
        ("month name", _TWO),
    ],
    "Day": [("day", _SEVEN), ("day in year", _SEVEN), ("day from end", _SIX), ("outside", _TWO)],
    "Epoch": [("epoch", _SEVEN)],
    "Weekday": [
        ("weekday name", _TWO),
        ("weekday", _SIX),
        ("weekday in month", _SIX),
        ("weekday from end", _SIX),
    ],
    "Week": [("week in month", _SEVEN), ("week in year", _SEVEN), ("week from end", _SIX)],
    "Moons": [
        ("phase", _SIX),
        ("", ("%",)),
        ("phase in month", _SEVEN),
        ("phase in year", _SEVEN),
    ],
    "Cycle": [("cycle", _TWO)],
    "Era": [("era", _TWO)],
    "Season": [
        ("season", _TWO),
        ("season percent", _SIX),
        ("season day", _SEVEN),
        *((point, ("==",)) for point in TURNING_POINTS),
    ],
    "Random": [("chance", (">", "<"))],
    "Events": [("event", _NEAR_EVENT)],
}


class Condition(NamedTuple):
    fact: str
    test: str
    values: list[str]
    which: int = 0  # the moon, cycle, seed or event that the fact is about

    def value(self, at: int = 0) -> int:
        return as_whole(self.values[at] if at < len(self.values) else "")


def read_condition(node: Node) -> Condition | None:
    """Reads one condition. Gives None for an operator or a group."""
    match items_of(node):
        case [Scalar(text=subject), Scalar(text=position), Sequence(items=items)]:
            values = [item.text if isinstance(item, Scalar) else "" for item in items]
        case _:
            return None
    menu = [(fact, test) for fact, tests in _MENUS.get(subject, ()) for test in tests]
    fact, test = dict(enumerate(menu)).get(as_whole(position), ("", ""))
    if not fact:
        raise UnknownConditionError
    found = Condition(fact, test, values)
    if subject in ("Moons", "Cycle", "Events"):
        return Condition(fact, test, values[1:], found.value())
    return found._replace(which=found.value(1)) if subject == "Random" else found


class Conditions:
    """Tests conditions against every day of the years. Days are given as sets of their numbers."""

    def __init__(self, years: FantasyYears, seasons: Seasons) -> None:
        self._years = years
        self._facts = Facts(years, seasons)
        self._by_value: dict[tuple[str, int], dict[Any, list[int]]] = {}

    def days(self, items: list[Node], test: Callable[[Condition], set[int]]) -> set[int]:
        """The days on which a group holds. Its operators bind from the right."""
        found: set[int] = set()
        joiner = ""
        for item in reversed(items):
            if len(words := items_of(item)) == 1 and isinstance(words[0], Scalar):
                joiner = words[0].text if item is not items[-1] else ""
                continue
            days = self._item_days(item, test)
            match joiner:
                case "&&":
                    found = found & days
                case "NAND":
                    found = set(self._years.numbers) - (found & days)
                case "^":
                    found = found ^ days
                case _:
                    found = found | days
        return found

    def _item_days(self, item: Node, test: Callable[[Condition], set[int]]) -> set[int]:
        if condition := read_condition(item):
            return test(condition)
        match items_of(item):
            case [Scalar(text="!"), Sequence(items=items)]:
                return set(self._years.numbers) - self.days(items, test)
            case [Scalar(text=""), Sequence(items=items)]:
                return self.days(items, test)
            case [Scalar(text=least), Sequence(items=items)] if re.fullmatch("[0-9]{1,4}", least):
                met = Counter(day for it in items for day in self._item_days(it, test))
                return {day for day in self._years.numbers if met[day] >= int(least)}
        raise UnknownConditionError

    def meeting(self, condition: Condition) -> set[int]:
        fact, test, values, which = condition
        if (fact, which) not in self._by_value:
            by_value: dict[Any, list[int]] = {}
            for day, value in zip(
                self._years.numbers, self._facts.values(fact, which), strict=True
            ):
                by_value.setdefault(value, []).append(day)
            self._by_value[fact, which] = by_value
        wanted: int | str | None
        if fact == "date":
            wanted = self._years.number_of(*map(condition.value, range(3)))
        elif fact.endswith(" name") and values:
            week = self._years.calendar.weekdays if fact == "weekday name" else ()
            by_position = {str(at): name for at, name in enumerate(week)}
            wanted = by_position.get(values[0], unescaped(values[0]))
        else:
            wanted = condition.value()
        if wanted is None or (test == "%" and not wanted):
            raise UnknownConditionError

        def holds(value: Any) -> bool:
            if value is None:
                return test == "!="
            if test == "%":
                return bool((value - condition.value(1)) % wanted == 0)
            return _COMPARISONS[test](value, wanted)

        groups = self._by_value[fact, which]
        return {day for value in filter(holds, groups) for day in groups[value]}

    def near(self, condition: Condition, other: set[int]) -> set[int]:
        """The days that lie as the condition says, near those of an `other` event."""
        gap = max(min(condition.value(), len(self._years.numbers)), 0)
        spans = ((gap, gap), (-gap, -gap), (-gap, -1), (1, gap), (-gap, 0), (0, gap))
        first, last = spans[_NEAR_EVENT.index(condition.test)]
        return lasting({day + first for day in other}, last - first + 1) & set(self._years.numbers)


def lasting(starts: set[int], days: int) -> set[int]:
    """The days that are covered by runs of that length."""
    found: list[int] = []
    for start in sorted(starts):
        found += range(max(start, found[-1] + 1) if found else start, start + days)
    return set(found)
