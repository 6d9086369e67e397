"""Imports calendars from Foundry VTT's Simple Calendar, whose months and days count from 0."""

from generator.problems import Place, Problems
from generator.sources.importers.calendars import (
    DayRun,
    date_text,
    days_between,
    decimal_text,
    is_on,
    months_of,
    number,
    texts,
    whole,
)
from generator.sources.importers.trees import keyed, left_out, part, parts
from generator.sources.nodes import Mapping

_NEVER, _YEARLY = 0, 3  # how a note repeats
_INHERIT, _OBSERVER = -1, 2  # levels of ownership: an observer may read a note


def simple_calendars(file: Mapping) -> list[Mapping]:
    found = [*parts(file, "calendars"), *parts(file, "calendar"), file]
    return [it for it in found if any(month.entry("numberOfDays") for month in parts(it, "months"))]


def read_simple_calendar(file: Mapping, title: str, problems: Problems) -> Mapping:
    calendar, *others = simple_calendars(file)
    left_out("further calendars", (it.text("name") for it in others), file.place, problems)
    years, months = part(calendar, "year"), months_of(calendar, "months")
    year = whole(part(calendar, "currentDate"), "year", whole(years, "numericRepresentation", 1))
    every, offset = _leap_rule(part(calendar, "leapYear"))
    common = [DayRun(whole(month, "numberOfDays"), _is_in_week(month)) for month in months]
    leaps = [
        DayRun(whole(month, "numberOfLeapYearDays", it.days) - it.days, it.in_week, every, offset)
        if every
        else DayRun(0, False)
        for month, it in zip(months, common, strict=True)
    ]
    _, in_week = days_between(whole(years, "yearZero"), year, common + leaps, calendar.place)
    week = [it.text("name") or f"Day {at + 1}" for at, it in enumerate(parts(calendar, "weekdays"))]
    restart = _fixed_first_weekday(months, problems)
    first_weekday = restart or (whole(years, "firstWeekday") + in_week) % (len(week) or 1) + 1
    dates = Dates(common, leaps, problems)
    notes = _notes(file, calendar)
    # Simple Calendar shows the notes of its own presets to everyone.
    is_preset = bool(parts(file, "calendar"))
    users = {user for note in notes for user in _ownership(note)} - {"default"}
    events = (dates.event(note, not _is_public(note, users, is_preset)) for note in notes)
    viewers = part(file, "permissions", "viewCalendar")
    _warn_of_unsupported(calendar, problems)
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": calendar.text("name") or title,
            "secret": bool(viewers.entries) and not is_on(viewers, "player"),
            "year": year,
            "era": years.text("postfix"),
            "weekdays": week,
            "first_weekday": first_weekday,
            "weeks_restart": bool(restart),
            "months": [*map(_month, months, common, leaps)],
            "seasons": [*filter(None, map(dates.season, parts(calendar, "seasons")))],
            "moons": [*map(dates.moon, parts(calendar, "moons"))],
            "events": [*filter(None, events)],
        },
    )


def _leap_rule(node: Mapping) -> tuple[str, int]:
    if node.text("rule").lower() == "gregorian":
        return "400,!100,4", 0
    if node.text("rule").lower() == "custom" and whole(node, "customMod") > 0:
        return str(whole(node, "customMod")), whole(node, "startingYear")
    return "", 0


def _is_in_week(month: Mapping) -> bool:
    return not is_on(month, "intercalary") or is_on(month, "intercalaryInclude")


def _month(month: Mapping, common: DayRun, leap: DayRun) -> Mapping:
    keys = {
        "name": month.text("name") or "Month",
        "days": common.days,
        "intercalary": not common.in_week,
    }
    if leap.days:
        keys |= {
            "leap_days": leap.days,
            "leap_every": leap.every,
            "leap_offset": leap.offset or None,
        }
    return keyed(month.place, keys)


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
    levels = part(note, "ownership").entries or part(note, "permission").entries
    return {it.key.text: whole(Mapping([it], note.place), it.key.text) for it in levels}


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
    for what, key, lists in (
        ("days numbered from other than 1", "numericRepresentationOffset", ["months"]),
        ("descriptions", "description", ["months", "weekdays", "seasons"]),
        ("rest days", "restday", ["weekdays"]),
    ):
        nodes = [node for name in lists for node in parts(calendar, name) if is_on(node, key)]
        left_out(what, (it.text("name") for it in nodes), (nodes or [years])[0].place, problems)


class Dates:
    """Converts the things that have a date: seasons, moons and events."""

    def __init__(self, common: list[DayRun], leaps: list[DayRun], problems: Problems) -> None:
        self.common = common  # each month's days in a common year
        self.leaps = leaps  # what each gains or loses in a leap year
        self.problems = problems

    def _lengths(self, year: int | None, place: Place) -> list[int]:
        """The months' lengths in a year, or else the most that each can have."""
        months = zip(self.common, self.leaps, strict=True)
        if year is None:
            return [month.days + max(leap.days, 0) for month, leap in months]
        one_day = [leap._replace(days=1) for leap in self.leaps[:1]]  # all share one rule
        is_leap, _ = days_between(year, year + 1, one_day, place)
        return [month.days + leap.days * is_leap for month, leap in months]

    def _text(self, year: int | None, month: int, day: int, place: Place) -> str:
        """Writes a date, or gives "" if the calendar lacks that day."""
        lengths = self._lengths(year, place)
        exists = 0 <= month < len(lengths) and 0 <= day < lengths[month]
        return date_text(year, month + 1, day + 1) if exists else ""

    def season(self, node: Mapping) -> Mapping | None:
        name = node.text("name") or "Season"
        starts = self._text(
            None, whole(node, "startingMonth"), whole(node, "startingDay"), node.place
        )
        if not starts:
            left_out("seasons on days that the calendar lacks", [name], node.place, self.problems)
            return None
        cold = node.text("icon") == "winter" and "winter" not in name.lower()
        return keyed(node.place, {"name": name, "starts": starts, "cold": cold})

    def moon(self, node: Mapping) -> Mapping:
        name, first = node.text("name") or "Moon", part(node, "firstNewMoon")
        new_on = self._text(
            whole(first, "year"), whole(first, "month"), whole(first, "day"), first.place
        )
        if not new_on:
            left_out("new moons on days that the calendar lacks", [name], node.place, self.problems)
        if first.text("yearReset") not in ("", "none"):
            left_out("the yearly resets of moons", [name], first.place, self.problems)
        shift = decimal_text(-number(node, "cycleDayAdjust"))
        cycle = decimal_text(number(node, "cycleLength")) or 0
        return keyed(node.place, {"name": name, "cycle": cycle, "new_on": new_on, "shift": shift})

    def event(self, note: Mapping, secret: bool) -> Mapping | None:
        flags = (part(entry.value, "noteData") for entry in part(note, "flags").entries)
        data = next((it for it in flags if it.entries), note)
        name, repeats = note.text("name") or "Note", whole(data, "repeats")
        start, end = part(data, "startDate"), part(data, "endDate")
        year = None if repeats == _YEARLY else whole(start, "year")
        date = self._text(year, whole(start, "month", -1), whole(start, "day"), note.place)
        if not date or repeats not in (_NEVER, _YEARLY):
            left_out("weekly, monthly and undated notes", [name], note.place, self.problems)
            return None
        if note.text("content") or any(
            part(it, "text").text("content") for it in parts(note, "pages")
        ):
            left_out("the texts of notes", [name], note.place, self.problems)
        days = min(self._days_from(start, end) + 1, 366) if end.entries else 1
        keys = {"date": date, "name": name, "days": days if days > 1 else None, "secret": secret}
        return keyed(note.place, keys)

    def _days_from(self, start: Mapping, end: Mapping) -> int:
        first, last = whole(start, "year"), whole(end, "year")
        # A note lasts 366 days at most, so there is no need to count further.
        last = max(min(last, first + 367), first - 1)
        years, _ = days_between(first, last, self.common + self.leaps, start.place)
        return years + self._day_of_year(end) - self._day_of_year(start)

    def _day_of_year(self, date: Mapping) -> int:
        lengths = self._lengths(whole(date, "year"), date.place)
        return sum(lengths[: max(whole(date, "month"), 0)]) + whole(date, "day")
