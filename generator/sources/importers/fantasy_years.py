"""Reads Fantasy Calendar's months, weeks and leap days, and finds how it numbers its days."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import lcm
from operator import itemgetter

from generator.engine.calendar import LAST_YEAR, Calendar, Day, ExtraDay, LeapRule, Month, Term
from generator.language import say
from generator.names import quoted
from generator.problems import Problems, error_at
from generator.sources.importers.calendar_rules import Years
from generator.sources.importers.calendars import (
    check_size,
    is_on,
    months_of,
    texts,
    unescaped,
    whole,
)
from generator.sources.importers.trees import left_out, part, parts
from generator.sources.nodes import Mapping

_TERM = re.compile(r"([!+]*)0*([1-9]\d{0,6})(?:\.0)?")
_MOST_TERMS = 8
_MOST_CYCLE_YEARS = 30


def name_of(node: Mapping, otherwise: str) -> str:
    return unescaped(node.text("name")).strip() or otherwise


class FantasyYears(Years):
    """An export's years. The tool's `epoch` counts days from 0, at the start of year 0 or 1."""

    def __init__(self, file: Mapping, problems: Problems) -> None:
        self.static = part(file, "static_data")
        self.today = part(file, "dynamic_data")
        structure = part(self.static, "year_data")
        calendar = _calendar(self.static, whole(self.today, "year", 1), problems)
        check_size(calendar, structure.place)
        origin = int(not calendar.year_zero)
        cuts = [*_cuts_by_eras(calendar, self.static, problems)]
        uncounted = [*_uncounted_in_year_zero(calendar, parts(structure, "leap_days"))]
        lost = sum(len(rest) - kept for rest, kept in cuts) + sum(days for days, _ in uncounted)
        lost_in_week = sum(days for days, in_week in uncounted if in_week) + sum(
            sum(day.weekday is not None for day in rest) - kept for rest, kept in cuts
        )
        self.lost_months = sum(len({day.host for day in rest}) for rest, _ in cuts)
        if calendar.weekdays and not calendar.weeks_restart:
            in_week = calendar.days_between(origin, calendar.year, only_in_week=True) - lost_in_week
            first = (whole(structure, "first_day", 1) - 1 + in_week) % len(calendar.weekdays)
            calendar = replace(calendar, first_weekday=first)
        super().__init__(calendar)
        self.epoch_zero = calendar.days_of(origin)[0].number + lost  # as one of our day numbers

    def number_of(self, year: int, month: int, day: int) -> int | None:
        """The number of a date whose month counts from 0. A day past a month's end runs on."""
        if abs(year) > LAST_YEAR or not 0 <= month < len(self.calendar.months):
            return None
        return self.month_start(year, month) + day - 1


def _calendar(static: Mapping, year: int, problems: Problems) -> Calendar:
    structure = part(static, "year_data")
    has_zero = is_on(part(static, "settings"), "year_zero_exists")
    months = tuple(_month(span, at) for at, span in enumerate(months_of(structure, "timespans")))
    week = texts(structure, "global_week")
    return Calendar(
        months=months,
        weekdays=tuple(unescaped(name) or f"Day {at + 1}" for at, name in enumerate(week)),
        year=year or int(not has_zero),
        weeks_restart=structure.text("overflow").lower() in ("false", "0"),
        year_zero=has_zero,
        extra_days=tuple(_extra_days(parts(structure, "leap_days"), months, has_zero, problems)),
    )


def _month(span: Mapping, at: int) -> Month:
    name, length = name_of(span, f"Month {at + 1}"), whole(span, "length")
    in_week, interval = span.text("type").lower() != "intercalary", whole(span, "interval", 1)
    if interval <= 1:
        return Month(name, length, in_week)
    rule = LeapRule((Term(interval, 1),), whole(span, "offset") % interval)
    return Month(name, 0, in_week, length, rule)


def _extra_days(
    nodes: list[Mapping], months: tuple[Month, ...], has_zero: bool, problems: Problems
) -> Iterator[ExtraDay]:
    lengthened = {whole(day, "timespan") for day in nodes if not is_on(day, "intercalary")}
    for day in nodes:
        name, at = name_of(day, say("Leap Day")), whole(day, "timespan")
        if not 0 <= at < len(months):
            left_out("leap days of a missing month", [name], day.place, problems)
            continue
        month, rules = months[at], _leap_rules(day)
        if month.leap_days:
            has_plus = any(it.ignores_offset and rule.offset for rule in rules for it in rule.terms)
            if has_plus and month.leap.offset:  # its terms would need two offsets
                advice = "weekdays, moons and seasons may be off"
                left_out("leap days with + in a leaping month", [name], day.place, problems, advice)
                continue
            rules = [_among_comings(rule, month.leap, has_zero) for rule in rules]
        if is_on(day, "adds_week_day"):
            left_out("the weekdays that leap days add", [name], day.place, problems)
        extra = ExtraDay(name, at, month.in_week)
        if month.in_week and is_on(day, "intercalary") and not is_on(day, "adds_week_day"):
            length, after = month.days + month.leap_days, max(whole(day, "day"), 0)
            # One that ends its month moves no other day's number, and is known by its name.
            is_last = after > length or (after == length and at not in lengthened)
            numbered = not is_last and not is_on(day, "not_numbered")
            extra = ExtraDay(name, at, False, None if is_last else after, numbered=numbered)
        yield from (extra._replace(leap=rule) for rule in rules)


def _terms(day: Mapping) -> list[Term]:
    text = day.text("interval").replace(" ", "").strip(",")
    found = [_TERM.fullmatch(term) for term in ("1" if text in ("", "0") else text).split(",")]
    most = _MOST_CYCLE_YEARS if is_on(day, "cyclic_interval") else _MOST_TERMS
    if None in found or len(found) > most:
        raise error_at(day.place, f'{quoted(text)} is not a leap rule; write it like "400,!100,4"')
    return [Term(int(it[2]), -1 if "!" in it[1] else 1, "+" in it[1]) for it in found if it]


def _leap_rules(day: Mapping) -> list[LeapRule]:
    """The rules for a leap day's years. A cycle gives one for each of its leap years."""
    terms, offset = _terms(day), whole(day, "offset")
    if is_on(day, "cyclic_interval"):
        length = max(offset, min(term.interval for term in terms))
        years = dict.fromkeys(term.interval % length for term in terms)
        return [LeapRule((Term(length, 1),), year) for year in years]
    votes = _as_votes(terms, offset)
    if votes == (Term(1, 1),):
        return [LeapRule()]
    return [LeapRule(votes, offset)] if votes else []


def _as_votes(terms: list[Term], offset: int) -> tuple[Term, ...]:
    """Gives each term enough votes to overrule those after it, as the first that fits decides."""
    later: list[Term] = []
    for term in reversed(terms):
        against = sum(abs(it.vote) for it in later if it.vote * term.vote < 0)
        # Some later terms hold in all of this one's years, and already vote with it.
        sure = sum(
            abs(it.vote)
            for it in later
            if it.vote * term.vote > 0
            and term.interval % it.interval == 0
            and (it.ignores_offset == term.ignores_offset or offset % it.interval == 0)
        )
        if (votes := against - sure + (term.vote > 0)) > 0:
            later.insert(0, term._replace(vote=term.vote * votes))
    return tuple(later)


def _among_comings(rule: LeapRule, month: LeapRule, has_zero: bool) -> LeapRule:
    """Restates in years a rule that counts the comings of a leaping month."""
    interval = month.terms[0].interval
    start = month.offset - (interval if month.offset and not has_zero else 0)
    terms = tuple(
        Term(it.interval * interval, it.vote, it.ignores_offset and not start) for it in rule.terms
    )
    return LeapRule(terms, start + rule.offset * interval)


def _uncounted_in_year_zero(calendar: Calendar, nodes: list[Mapping]) -> Iterator[tuple[int, bool]]:
    """For each leap day, how far the tool undercounts it, and whether it is in the week.

    It judges year 0, or a leaping month's first coming, by the longest period among the rule's
    terms and their overlaps. Its later weekdays and moons show that.
    """
    for day in nodes if calendar.year_zero else ():
        month = dict(enumerate(calendar.months)).get(whole(day, "timespan"))
        if not month or calendar.year <= month.leap.offset or is_on(day, "cyclic_interval"):
            continue
        offset = whole(day, "offset")
        terms = [it for it in _terms(day) if it.ignores_offset or offset % it.interval == 0]
        periods: list[tuple[int, int]] = []  # with their weights, in the tool's order
        for term in reversed(terms):
            overlaps: Counter[int] = Counter()
            for period, weight in periods:
                overlaps[lcm(period, term.interval)] -= weight
            periods = [*overlaps.items(), *periods, (term.interval, term.vote > 0)]
        _, weight = max((it for it in periods if it[1]), key=itemgetter(0), default=(0, 0))
        is_leap = bool(terms) and terms[0].vote > 0
        yield is_leap - (weight > 0), month.in_week and not is_on(day, "intercalary")


def _cuts_by_eras(
    calendar: Calendar, static: Mapping, problems: Problems
) -> Iterator[tuple[list[Day], int]]:
    """For each earlier year that an era ends: its days from that month on, and how many stay."""
    for era in parts(static, "eras"):
        settings, date = part(era, "settings"), part(era, "date")
        year = whole(date, "year") or int(not calendar.year_zero)
        if not is_on(settings, "ends_year") or is_on(settings, "starting_era"):
            continue
        side = "before" if year < calendar.year else "after"
        problems.warn(
            era.place,
            f"the era {quoted(name_of(era, 'Era'))} ends year {year} early, but that year is kept "
            f"whole, so weekdays and moons are off {side} its end",
        )
        if -LAST_YEAR <= year < calendar.year:
            rest = [day for day in calendar.days_of(year) if day.host >= whole(date, "timespan")]
            yield rest, whole(date, "day")
