"""Imports Fantasy Calendar's events: as dates, as our rules, or else as this year's dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.engine.almanac import Moon
from generator.engine.event_rules import LONGEST_EVENT, LONGEST_INTERVAL
from generator.language import say
from generator.names import name_key
from generator.problems import Problems
from generator.sources.importers.calendar_rules import (
    CUT_SHORT,
    LONGEST_DURATION,
    Stated,
    split_run,
)
from generator.sources.importers.calendars import date_text, is_on, texts, whole
from generator.sources.importers.fantasy_conditions import (
    Condition,
    Conditions,
    lasting,
    read_condition,
)
from generator.sources.importers.fantasy_facts import UnknownConditionError, as_whole
from generator.sources.importers.fantasy_seasons import Seasons
from generator.sources.importers.fantasy_secrets import Hiding
from generator.sources.importers.fantasy_years import FantasyYears, name_of
from generator.sources.importers.trees import keyed, left_out, part, parts, tree
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of

_RULES = "the rules of some events"
_LONGEST_CHAIN = 20  # of events that follow each other
# Facts that can change after the years that we compare, so that those years prove nothing.
_CHANGING = {"date", "epoch", "year", "era", "cycle", "chance", "months so far"}


class _Entry(NamedTuple):
    """One of the events that stand for one of the tool's."""

    stated: Stated
    starts: list[int]  # the days by which to judge whether players can see it
    bounds: dict[str, str] | None = None  # its `from` and `until`
    moon: str = ""


@dataclass
class _Days:
    """The days on which an event begins, and what decides them."""

    starts: set[int] = field(default_factory=set)
    facts: set[str] = field(default_factory=set)
    moons: set[int] = field(default_factory=set)


class Events:
    """Turns an export's events into ours."""

    def __init__(
        self, file: Mapping, years: FantasyYears, seasons: Seasons, moons: list[Moon]
    ) -> None:
        self._file, self._years, self._moons = file, years, moons
        self._hiding = Hiding(file)
        self._conditions = Conditions(years, seasons)
        self._events = parts(file, "events") or parts(part(years.static, "event_data"), "events")
        self._known: dict[int, _Days] = {}

    def nodes(self, problems: Problems) -> list[Mapping]:
        found: list[Mapping] = []
        lost: dict[str, list[str]] = {}
        out_of_sight = 0
        for at, event in enumerate(self._events):
            name = name_of(event, say("Event"))
            try:
                stated, moons, loss = self._stated(at)
            except UnknownConditionError:
                stated, moons, loss = [], set(), "events with conditions that we cannot work out"
            for what in filter(None, (loss, *_losses(event))):
                lost.setdefault(what, []).append(name)
            # Its dates would give a hidden moon away.
            is_hidden = self._hiding.hides_event(event) or any(
                self._moons[it].secret for it in moons
            )
            unseen = [not is_hidden and self._is_out_of_sight(it) for it in stated]
            out_of_sight += any(unseen)
            for entry, is_unseen in zip(stated, unseen, strict=True):
                keys = entry.stated.keys(name, bool(entry.bounds)) | (entry.bounds or {})
                keys |= {"moon": entry.moon, "secret": is_hidden or is_unseen}
                found.append(keyed(event.place, keys))
        place = self._events[0].place if self._events else self._file.place
        for what, names in lost.items():
            advice = f"their dates in the year {self._years.calendar.year} are kept"
            left_out(what, names, place, problems, advice if what == _RULES else "")
        if out_of_sight:
            problems.warn(
                part(self._years.static, "settings").place,
                "players cannot see every date of this calendar, so the events on the other dates "
                f"are secret ({out_of_sight:,} in all)",
            )
        return found

    def _is_out_of_sight(self, entry: _Entry) -> bool:
        """Says whether players can turn to none of its days."""
        if not entry.starts:  # without bounds, it has come in earlier years too
            year = self._years.calendar.year + (1 if entry.bounds else -1)
            return self._hiding.hides_date(year, 0, 1)
        days = map(self._years.calendar.day, entry.starts)
        return all(
            self._hiding.hides_date(day.year, day.host, day.number - first + 1)
            for day in days
            for first in [self._years.month_start(day.year, day.host)]
        )

    def _stated(self, at: int) -> tuple[list[_Entry], set[int], str]:
        """An event's entries, each with days that it begins on; its moons; and what is lost."""
        years, data = self._years, part(self._events[at], "data")
        days = _duration(data)
        # Such an event shows on its first and its last day, and not between.
        ends = {0, days - 1} if days > 1 and is_on(data, "show_first_last") else set()
        if (start := self._one_date(data)) is not None:
            entries = self._dated([(start + it, 1) for it in ends] or split_run(start, days))
            return entries, set(), "" if entries else "events on days that the calendar lacks"
        found = self._days_of(at, ())
        if ends:
            shown = {start + later for start in found.starts for later in ends}
            entries = self._as_rules(replace(found, starts=shown), 1, {}, self._this_year(shown))
        else:
            shown = lasting(found.starts, days)
            entries = self._recurring(at, found, days) if days <= LONGEST_EVENT else []
        if entries:
            return entries, found.moons, ""
        entries = self._dated(years.this_year(shown))
        loss = _RULES if entries else "events that follow a rule and have no day this year"
        return entries, found.moons, loss

    def _this_year(self, numbers: set[int]) -> set[int]:
        return numbers.intersection(day.number for day in self._years.current)

    def _dated(self, runs: list[tuple[int, int]]) -> list[_Entry]:
        dates = ((self._years.date(start), start, days) for start, days in runs)
        return [_Entry(Stated(text, days), [start]) for text, start, days in dates if text]

    def _one_date(self, data: Mapping) -> int | None:
        """The day of an event that comes once."""
        date = Condition("date", "==", texts(data, "date"))
        if len(date.values) != 3:
            exact = _exact_values(_all_of(items_of(data.get("conditions"))))
            if exact.keys() == {"year", "month", "day"}:
                date = date._replace(
                    values=[exact[it].values[0] for it in ("year", "month", "day")]
                )
            elif exact.keys() == {"date"}:
                date = exact["date"]
            elif exact.keys() == {"epoch"}:
                return self._years.epoch_zero + exact["epoch"].value()
            else:
                return None
        if (start := self._years.number_of(*map(date.value, range(3)))) is None:
            raise UnknownConditionError
        return start

    def _days_of(self, at: int, chain: tuple[int, ...]) -> _Days:
        """Works out an event's days. `chain` holds the events that wait for this one."""
        if at in chain or len(chain) > _LONGEST_CHAIN or not 0 <= at < len(self._events):
            raise UnknownConditionError
        if at not in self._known:
            data = part(self._events[at], "data")
            if (start := self._one_date(data)) is not None:
                found = _Days({start}, {"date"})
            else:
                found = self._meeting(items_of(data.get("conditions")), at, chain)
                found.starts = self._spaced(found.starts, data)
            self._known[at] = found
        return self._known[at]

    def _meeting(self, items: list[Node], at: int, chain: tuple[int, ...]) -> _Days:
        found = _Days()
        others = texts(part(self._events[at], "data"), "connected_events")

        def test(condition: Condition) -> set[int]:
            if condition.fact != "event":
                days = self._conditions.meeting(condition)
                found.facts.add(condition.fact)
                found.moons |= {condition.which} if condition.fact.startswith("phase") else set()
                return days
            if not 0 <= condition.which < len(others):
                raise UnknownConditionError
            other = self._days_of(position := as_whole(others[condition.which]), (*chain, at))
            found.facts |= other.facts
            found.moons |= other.moons
            covered = lasting(other.starts, _duration(part(self._events[position], "data")))
            return self._conditions.near(condition, covered)

        found.starts = self._conditions.days(items, test)
        return found

    def _spaced(self, starts: set[int], data: Mapping) -> set[int]:
        """Leaves out the days that come too soon after another, if the event is so limited."""
        gap = whole(data, "limited_repeat_num") if is_on(data, "limited_repeat") else 0
        kept: list[int] = []
        for start in sorted(starts):
            if not kept or start - kept[-1] >= gap:
                kept.append(start)
        return set(kept)

    def _recurring(self, at: int, found: _Days, days: int) -> list[_Entry]:
        """States an event as yearly dates or as rules, if they give just its days."""
        years, data = self._years, part(self._events[at], "data")
        seen = self._this_year(found.starts)
        items = _all_of(items_of(data.get("conditions")))
        if entry := self._yearly(_exact_values(items), days):
            return [entry]
        first, last, rest = self._bounds(items)
        if is_on(data, "limited_repeat"):  # its days depend on each other
            return self._as_rules(found, days, {}, seen)
        if not rest and first is not None and last is not None and last - first < LONGEST_DURATION:
            return self._dated(split_run(first, last - first + days)) if first <= last else []
        only = read_condition(rest[0]) if len(rest) == 1 else None
        interval = abs(only.value()) if only and only[:2] == ("epoch", "%") else 0
        if only and interval:
            first = min(years.epoch_zero, years.numbers.start) if first is None else first
            first += (years.epoch_zero + only.value(1) - first) % interval
        ends = (("from", first), ("until", last))
        bounds = {key: years.date(day) for key, day in ends if day is not None}
        is_empty = first is not None and last is not None and first > last
        if is_empty or "" in bounds.values() or interval > LONGEST_INTERVAL:
            return []
        if interval:
            return [_Entry(Stated(f"every {interval} days", days), [*seen], bounds)]
        if bounds:
            joined = [node for item in rest for node in (item, tree(["&&"], item.place))]
            found = self._meeting(joined, at, ()) if rest else _Days(set(years.numbers))
        return self._as_rules(found, days, bounds, seen)

    def _as_rules(
        self, found: _Days, days: int, bounds: dict[str, str], seen: set[int]
    ) -> list[_Entry]:
        """`seen` are the event's days in the current year."""
        moons = [self._moons[it] for it in found.moons]
        has_namesakes = len({name_key(it.name) for it in self._moons}) < len(self._moons)
        if found.facts & _CHANGING or moons[1:] or (moons and has_namesakes):
            return []
        moon = moons[0] if moons else None
        return [
            _Entry(
                it._replace(days=max(days, it.days)),
                [*seen.intersection(self._years.starts_of(it.text, moon))],
                bounds,
                moon.name if moon else "",
            )
            for it in self._years.rules_for(
                found.starts, joined=days == 1 and not bounds, moon=moon
            )
        ]

    def _yearly(self, exact: dict[str, Condition], days: int) -> _Entry | None:
        """States a plain month and day, which may be too rare for the years that we compare."""
        if exact.keys() != {"month", "day"}:
            return None
        calendar, month, day = self._years.calendar, exact["month"].value(), exact["day"].value()
        if not (0 <= month < len(calendar.months) and 0 < day <= calendar.longest(month)):
            return None
        # The tool's conditions count the days that it prints without a number.
        unnumbered = (it for it in calendar.extra_days if it.month == month and not it.has_number)
        if any(it.after is not None for it in unnumbered):
            return None
        start = self._years.month_start(calendar.year, month) + day - 1
        return _Entry(Stated(date_text(None, month + 1, day), days), [start])

    def _bounds(self, items: list[Node]) -> tuple[int | None, int | None, list[Node]]:
        """Takes out the conditions that set a first or a last day, and gives those days."""
        years, firsts, lasts, rest = self._years, [], [], []
        for item in items:
            it = read_condition(item)
            if not it or it.fact not in ("date", "epoch", "year") or it.test in ("!=", "%"):
                rest.append(item)
                continue
            if it.fact == "year":
                first = years.number_of(it.value(), 0, 1)
                last = (
                    None if first is None else first + len(years.calendar.days_of(it.value())) - 1
                )
            elif it.fact == "date":
                first = last = years.number_of(*map(it.value, range(3)))
            else:
                first = last = years.epoch_zero + it.value()
            if first is None or last is None:
                raise UnknownConditionError
            firsts += {"==": [first], ">=": [first], ">": [last + 1]}.get(it.test, [])
            lasts += {"==": [last], "<=": [last], "<": [first - 1]}.get(it.test, [])
        return max(firsts, default=None), min(lasts, default=None), rest


def _all_of(items: list[Node]) -> list[Node]:
    """The conditions and groups that must all hold. Other operators make them one group."""
    words = [items_of(item) for item in items]
    joiners = {it[0].text for it in words if len(it) == 1 and isinstance(it[0], Scalar)}
    if joiners - {"&&"}:
        return [tree(["", items], items[0].place)]
    found = []
    for item, inside in zip(items, words, strict=True):
        match inside:
            case [Scalar(text=""), Sequence(items=group)]:
                found += _all_of(group)
            case [_, _, *_]:
                found.append(item)
    return found


def _exact_values(items: list[Node]) -> dict[str, Condition]:
    """The conditions by their facts, if each gives a different fact one value."""
    conditions = [*map(read_condition, items)]
    exact = {it.fact: it for it in conditions if it and it.test == "==" and it.values}
    return exact if len(exact) == len(conditions) else {}


def _duration(data: Mapping) -> int:
    days = whole(data, "duration") if is_on(data, "has_duration") else 1
    return max(min(days, LONGEST_DURATION), 1)


def _losses(event: Mapping) -> Iterator[str]:
    """The parts of an event that ours have no place for."""
    data = part(event, "data")
    if is_on(data, "has_duration") and whole(data, "duration") > LONGEST_DURATION:
        yield CUT_SHORT
    if re.sub("<[^<>]*>", "", event.text("description")).strip():
        yield "the descriptions of events"
    if part(data, "overrides", "moons").entries:
        yield "the changes that events make to moons"
