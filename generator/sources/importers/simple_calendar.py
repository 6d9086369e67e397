"""Imports calendars from Foundry VTT's Simple Calendar, whose months and days count from 0."""

from bisect import bisect_right
from dataclasses import replace
from fractions import Fraction
from math import fmod

from generator.engine.calendar import LAST_YEAR, Calendar, Day, LeapRule, Month, Term
from generator.language import say
from generator.names import name_key
from generator.problems import Problems
from generator.sources.importers.calendar_rules import (
    CUT_SHORT,
    LONGEST_DURATION,
    Stated,
    Years,
    split_run,
)
from generator.sources.importers.calendars import (
    check_size,
    date_text,
    is_on,
    months_of,
    moon,
    number,
    season_starts,
    texts,
    whole,
    year_keys,
)
from generator.sources.importers.trees import keyed, left_out, part, parts, with_changes
from generator.sources.nodes import Mapping

_NEVER, _WEEKLY, _MONTHLY, _YEARLY = range(4)  # how a note repeats
_INHERIT, _OBSERVER = -1, 2  # levels of ownership: an observer may read a note
_OFFSETS = range(1000)  # by which our months may raise the numbers of their days
_UNNAMED = ("", "Default")  # the tool calls a world's first calendar so

Date = tuple[int, int, int]


def simple_calendars(file: Mapping) -> list[Mapping]:
    found = [*parts(file, "calendars"), *parts(file, "calendar"), _from_version_1(file)]
    return [it for it in found if any(month.entry("numberOfDays") for month in parts(it, "months"))]


def _from_version_1(file: Mapping) -> Mapping:
    """Restates an export of version 1, which has other keys and gives dates as they print."""
    if not file.entry("monthSettings"):
        return file
    numbers = [whole(month, "numericRepresentation") for month in parts(file, "monthSettings")]

    def from_0(node: Mapping, month_key: str, day_key: str) -> Mapping:
        month = whole(node, month_key, 1)
        position = numbers.index(month) if month in numbers else 0
        return with_changes(node, {month_key: position, day_key: whole(node, day_key, 1) - 1})

    return with_changes(
        file,
        {
            "year": file.get("yearSettings"),
            "leapYear": file.get("leapYearSettings"),
            "months": file.get("monthSettings"),
            "weekdays": file.get("weekdaySettings"),
            "seasons": [
                from_0(it, "startingMonth", "startingDay") for it in parts(file, "seasonSettings")
            ],
            "moons": [
                with_changes(it, {"firstNewMoon": from_0(part(it, "firstNewMoon"), "month", "day")})
                for it in parts(file, "moonSettings")
            ],
        },
    )


def read_simple_calendar(file: Mapping, title: str, problems: Problems) -> Mapping:
    calendar, *others = simple_calendars(file)
    left_out("further calendars", (it.text("name") for it in others), file.place, problems)
    dates = Dates(calendar, problems)
    notes = _notes(file, calendar)
    # Simple Calendar shows the notes of its own presets to everyone.
    is_preset = bool(parts(file, "calendar"))
    users = {user for note in notes for user in _ownership(note)} - {"default"}
    settings = part(file, "generalSettings") if file.entry("monthSettings") else file
    viewers = part(settings, "permissions", "viewCalendar")
    _warn_of_unsupported(calendar, problems)
    events = [
        it for note in notes for it in dates.events(note, not _is_public(note, users, is_preset))
    ]
    described = [note for note in notes if _has_text(note)]
    names = (note.text("name") or say("Note") for note in described)
    left_out("the texts of notes", names, (described or [file])[0].place, problems)
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": title if calendar.text("name") in _UNNAMED else calendar.text("name"),
            "secret": bool(viewers.entries) and not is_on(viewers, "player"),
            **year_keys(dates.calendar, parts(calendar, "months"), file.place),
            "seasons": dates.seasons(parts(calendar, "seasons")),
            "moons": [dates.moon(it) for it in parts(calendar, "moons") if _has_phases(it)],
            "events": events,
        },
    )


def _leap_rule(node: Mapping) -> LeapRule | None:
    terms: tuple[Term, ...] = ()
    if node.text("rule").lower() == "gregorian":
        terms = LeapRule.parse("4, not 100, 400").terms
    elif node.text("rule").lower() == "custom" and whole(node, "customMod") > 0:
        terms = (Term(whole(node, "customMod"), 1),)
    return LeapRule(terms, whole(node, "startingYear")) if terms else None


def _is_in_week(month: Mapping) -> bool:
    return not is_on(month, "intercalary") or is_on(month, "intercalaryInclude")


def _offset(month: Mapping) -> int:
    return whole(month, "numericRepresentationOffset")


def _month(node: Mapping, rule: LeapRule | None) -> Month:
    days = whole(node, "numberOfDays")
    first = 1 + _offset(node) * (_offset(node) in _OFFSETS)
    month = Month(node.text("name") or say("Month"), days, _is_in_week(node), first_day=first)
    leap_days = whole(node, "numberOfLeapYearDays", days) - days
    return month._replace(leap_days=leap_days, leap=rule) if rule and leap_days else month


def _fixed_first_weekday(months: list[Mapping], problems: Problems) -> int:
    """The weekday, from 1, that every month is set to start on; otherwise 0."""
    starts = {whole(month, "startingWeekday") for month in months if _is_in_week(month)}
    if len(starts) == 1:
        return starts.pop()
    fixed = [month.text("name") for month in months if whole(month, "startingWeekday")]
    left_out("the fixed first weekdays of months", fixed, months[0].place, problems)
    return 0


def _notes(file: Mapping, calendar: Mapping) -> list[Mapping]:
    by_calendar = part(file, "notes")
    if by_calendar.entries:
        return parts(by_calendar, calendar.text("id") or "default")
    return [note for note in parts(file, "notes") if note.entries]


def _ownership(note: Mapping) -> dict[str, int]:
    """Gives each user's level on a note, and under `default` that of the rest."""
    levels = part(note, "ownership" if part(note, "ownership").entries else "permission")
    return {key.text: whole(levels, key.text) for key, _ in levels.entries}


def _is_public(note: Mapping, users: set[str], is_preset: bool) -> bool:
    """Says whether every player may read a note. `users` are those that any note names.

    An export does not list the world's users, but a note names all who were there when it was
    written. So one that all of those may read is public, whatever its default is.
    """
    levels = _ownership(note)
    if note.entry("playerVisible"):  # before version 2
        return is_on(note, "playerVisible")
    if not levels:
        return is_preset
    default = levels.pop("default", None)
    if default is not None:
        levels = dict.fromkeys(users, _INHERIT) | levels
    found = [default or 0 if level == _INHERIT else level for level in levels.values()]
    # Owners alone may all be referees.
    is_shared = _OBSERVER in found or (default or 0) >= _OBSERVER
    return is_shared and all(level >= _OBSERVER for level in found)


def _warn_of_unsupported(calendar: Mapping, problems: Problems) -> None:
    years = part(calendar, "year")
    names = filter(None, [years.text("prefix"), *texts(years, "yearNames")])
    left_out("the names and prefixes of years", names, years.place, problems)
    odd = (it.text("name") for it in parts(calendar, "months") if _offset(it) not in _OFFSETS)
    left_out("days numbered from under 1 or over 1,000", odd, years.place, problems)
    bare = (it.text("name") or "Moon" for it in parts(calendar, "moons") if not _has_phases(it))
    left_out("moons that have no phases", bare, years.place, problems)
    for what, key, lists in (
        ("descriptions", "description", ["months", "weekdays", "seasons"]),
        ("rest days", "restday", ["weekdays"]),
    ):
        nodes = [node for name in lists for node in parts(calendar, name) if is_on(node, key)]
        left_out(what, (it.text("name") for it in nodes), (nodes or [years])[0].place, problems)


def _has_phases(moon: Mapping) -> bool:
    """The tool shows nothing of a moon whose list of phases is empty."""
    return not moon.entry("phases") or bool(parts(moon, "phases"))


def _has_text(note: Mapping) -> bool:
    pages = (part(page, "text") for page in parts(note, "pages"))
    return any(it.text("content") for it in (note, *pages))


def _date(node: Mapping) -> Date:
    return whole(node, "year"), whole(node, "month"), whole(node, "day")


class Dates:
    """Counts days as Simple Calendar does, and converts the things that have a date."""

    def __init__(self, node: Mapping, problems: Problems) -> None:
        self._problems = problems
        years, months = part(node, "year"), months_of(node, "months")
        year = whole(part(node, "currentDate"), "year", whole(years, "numericRepresentation", 1))
        self._rule = _leap_rule(part(node, "leapYear"))
        self._year_zero = whole(years, "yearZero")
        week = [it.text("name") or f"Day {at + 1}" for at, it in enumerate(parts(node, "weekdays"))]
        restart = _fixed_first_weekday(months, problems)
        self.calendar = Calendar(
            months=tuple(_month(month, self._rule) for month in months),
            weekdays=tuple(week),
            year=year,
            weeks_restart=bool(restart),
            era=years.text("postfix"),
        )
        check_size(self.calendar, node.place)
        self._first_weekday = whole(years, "firstWeekday")
        self._fixed_weekdays = [whole(month, "startingWeekday") for month in months]
        first = restart - 1 if restart else self._first_weekday + self._count((year, 0, 0), True)
        self.calendar = replace(self.calendar, first_weekday=first % (len(week) or 1))
        self._years = Years(self.calendar)

    def _count(self, date: Date, only_in_week: bool = False) -> int:
        """The tool's number for a date. A day past its month's end runs on."""
        year, month, day = date
        zero, is_leap = self._year_zero, bool(self._rule and self._rule.holds(year))
        months = [
            it if it.in_week or not only_in_week else Month("", 0) for it in self.calendar.months
        ]
        # Its count of leap years is a day out in some calendars, and its weekdays show that.
        leaps = self._leap_years(year) - self._leap_years(zero)
        if year >= zero:
            leaps = abs(leaps) + (year > 0 and zero == 0)
        elif year <= 0:
            leaps += (not is_leap) if zero == 0 else -is_leap
        before = months[: max(min(month, len(months) - 1), 0)]
        return (
            (year - zero) * sum(it.days for it in months)
            + leaps * sum(it.leap_days for it in months)
            + sum(it.days + it.leap_days * is_leap for it in before)
            + max(day, 0)
        )

    def _leap_years(self, year: int) -> int:
        if not self._rule:
            return 0
        count = sum(
            it.vote * ((year - self._rule.offset) // it.interval) for it in self._rule.terms
        )
        return count - (count > 0 and self._rule.holds(year))

    def _yearly(self, month: int, day: int) -> str:
        return date_text(None, month + 1, self.calendar.day_numbers(month)[day])

    def _date_of(self, day: Day) -> Date:
        return day.year, day.month, day.day - self.calendar.months[day.month].first_day

    def seasons(self, nodes: list[Mapping]) -> list[Mapping]:
        if not nodes:
            return []
        starts = [(whole(it, "startingMonth"), whole(it, "startingDay")) for it in nodes]
        order = sorted((start, at) for at, start in enumerate(starts))
        months = range(len(self.calendar.months))
        dates = [(month, day) for month in months for day in range(self.calendar.longest(month))]
        seasons = [order[bisect_right(order, (date, len(nodes))) - 1][1] for date in dates]
        names = [it.text("name") or say("Season") for it in nodes]
        missing = (name for at, name in enumerate(names) if at not in seasons)
        left_out("seasons that have no days", missing, nodes[0].place, self._problems)
        found = []
        for at in season_starts(seasons):
            node, name, (month, day) = nodes[seasons[at]], names[seasons[at]], dates[at]
            cold = node.text("icon") == "winter" and "winter" not in name.lower()
            keys = {"name": name, "starts": self._yearly(month, day), "cold": cold}
            found.append(keyed(node.place, keys))
        return found

    def moon(self, node: Mapping) -> Mapping:
        name, first = node.text("name") or say("Moon"), part(node, "firstNewMoon")
        cycle, year = number(node, "cycleLength"), self.calendar.year
        new_in, month, day = _date(first)
        earlier = number(node, "cycleDayAdjust")
        reset, period = first.text("yearReset"), whole(first, "yearX")
        if reset == "leap-year" and self._rule:
            left_out("the yearly resets of moons", [name], first.place, self._problems)
            period, counted = self._rule.terms[0].interval, year - self._rule.offset
            new_in = counted - (counted - self._rule.offset) % period
            new_in -= 0 if self._rule.holds(new_in) else period
            earlier += (
                Fraction(int(fmod(counted, new_in)), period) if new_in and new_in != year else 0
            )
        elif reset == "x-years" and period:
            left_out("the yearly resets of moons", [name], first.place, self._problems)
            if since := int(fmod(year, period)):
                new_in, earlier = year - since, earlier + Fraction(since, period)
        phases = parts(node, "phases")
        delay, icons = _full_moon_delay(phases, cycle), {it.text("icon") for it in phases} - {""}
        if delay or (icons and "full" not in icons):
            advice = "only its full moons keep their days" if delay else ""
            left_out("phases set by hand", [name], node.place, self._problems, advice)
        renamed = (it.text("name") for it in phases if _is_renamed(it))
        left_out("the names of phases", renamed, node.place, self._problems)
        new_after = self._count((new_in, month, day)) - self._count((year, 0, 0)) - earlier
        return moon(name, cycle, new_after + delay, node.place)

    def events(self, note: Mapping, secret: bool) -> list[Mapping]:
        flags = (part(entry.value, "noteData") for entry in part(note, "flags").entries)
        data = next((it for it in flags if it.entries), note)
        name, repeats = note.text("name") or say("Note"), whole(data, "repeats")
        start, end = part(data, "startDate"), part(data, "endDate")
        first, last = _date(start), _date(end if end.entries else start)
        stated: list[Stated] = []
        if start.entries and all(abs(it[0]) <= LAST_YEAR for it in (first, last)):
            if repeats == _NEVER:
                stated = self._once(first, last, name, note)
            else:
                stated = self._repeated(first, last, repeats, name, note)
        if not stated:
            left_out("notes on days that the calendar lacks", [name], note.place, self._problems)
        return [keyed(note.place, it.keys(name) | {"secret": secret}) for it in stated]

    def _number(self, date: Date) -> int:
        year, month, day = date
        month = max(min(month, len(self.calendar.months) - 1), 0)
        return self._years.month_start(year, month) + max(day, 0)

    def _once(self, first: Date, last: Date, name: str, note: Mapping) -> list[Stated]:
        start = self._number(first)
        days = max(self._number(last) - start + 1, 1)
        if days > LONGEST_DURATION:
            left_out(CUT_SHORT, [name], note.place, self._problems)
        runs = split_run(start, min(days, LONGEST_DURATION))
        return [Stated(text, days) for at, days in runs if (text := self._years.date(at))]

    def _repeated(
        self, first: Date, last: Date, repeats: int, name: str, note: Mapping
    ) -> list[Stated]:
        years, week = self._years, len(self.calendar.weekdays)
        is_one_day = first == last and 0 <= first[1] < len(self.calendar.months)
        if repeats == _YEARLY and is_one_day and 0 <= first[2] < self.calendar.longest(first[1]):
            return [Stated(self._yearly(*first[1:]))]

        if repeats == _WEEKLY:
            start, end = self._weekday(first), self._weekday(last)
            weekdays = (
                {(start + it) % week for it in range((end - start) % week + 1)} if week else set()
            )
            days = [day for day in years.days if day.weekday in weekdays]
            # The tool lends a day outside the week the weekday of another, but only for its notes.
            if week and any(day.weekday is None for day in years.current):
                what = "weekly notes on days outside the week"
                left_out(what, [name], note.place, self._problems)
        else:
            # A monthly note keeps only its days, and a yearly one its months too.
            kept = 2 if repeats == _MONTHLY else 1
            runs_on = first[kept - 1] != last[kept - 1]
            start_at, end_at = first[kept:], last[kept:]

            def has_note(at: tuple[int, ...]) -> bool:
                if runs_on:
                    return at >= start_at or at <= end_at
                return at in (start_at, end_at) or start_at < at < end_at

            days = [it for it in years.days if has_note(self._date_of(it)[kept:])]
        return years.rules_for({day.number for day in days})

    def _weekday(self, date: Date) -> int:
        _, month, day = date
        fixed = self._fixed_weekdays[month] if 0 <= month < len(self._fixed_weekdays) else 0
        return fixed - 1 + day if fixed else self._first_weekday + self._count(date, True)


def _is_renamed(phase: Mapping) -> bool:
    """Says whether a phase has a name of its own. Its icon has the usual one, such as `full`."""
    usual = name_key(phase.text("icon"))
    return name_key(phase.text("name")) not in ("", usual, name_key(f"{usual} moon"))


def _full_moon_delay(phases: list[Mapping], cycle: Fraction) -> Fraction:
    """How long after half way through its cycle a moon with these phases is full."""
    start = Fraction(0)
    for phase in phases:
        end = start + number(phase, "length")
        if phase.text("icon") == "full":
            return Fraction(0) if start - 1 < cycle / 2 < end else start - cycle / 2
        start = end
    return Fraction(0)
