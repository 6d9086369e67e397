"""Imports calendars from Foundry VTT's Simple Calendar, whose months and days count from 0."""

from generator.problems import Problems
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
    longest = [it.days + max(leap.days, 0) for it, leap in zip(common, leaps, strict=True)]
    dates = Dates([it.days for it in common], longest, problems)
    _warn_of_unsupported(calendar, problems)
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": calendar.text("name") or title,
            "year": year,
            "era": years.text("postfix"),
            "weekdays": week,
            "first_weekday": first_weekday,
            "weeks_restart": bool(restart),
            "months": [*map(_month, months, common, leaps)],
            "seasons": [*filter(None, map(dates.season, parts(calendar, "seasons")))],
            "moons": [*map(dates.moon, parts(calendar, "moons"))],
            "events": [*filter(None, map(dates.event, _notes(file, calendar)))],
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

    def __init__(self, lengths: list[int], longest: list[int], problems: Problems) -> None:
        self.lengths = lengths
        self.longest = longest  # in a leap year or out of it
        self.problems = problems

    def _text(self, year: int | None, month: int, day: int) -> str:
        """Writes a date, or gives "" if the calendar may lack that day."""
        lengths = self.longest if year is None else self.lengths
        exists = 0 <= month < len(lengths) and 0 <= day < lengths[month]
        return date_text(year, month + 1, day + 1) if exists else ""

    def season(self, node: Mapping) -> Mapping | None:
        name = node.text("name") or "Season"
        starts = self._text(None, whole(node, "startingMonth"), whole(node, "startingDay"))
        if not starts:
            left_out("seasons on days that the calendar lacks", [name], node.place, self.problems)
            return None
        cold = node.text("icon") == "winter" and "winter" not in name.lower()
        return keyed(node.place, {"name": name, "starts": starts, "cold": cold})

    def moon(self, node: Mapping) -> Mapping:
        name, first = node.text("name") or "Moon", part(node, "firstNewMoon")
        new_on = self._text(whole(first, "year"), whole(first, "month"), whole(first, "day"))
        if not new_on:
            left_out("new moons on days that the calendar lacks", [name], node.place, self.problems)
        if first.text("yearReset") not in ("", "none"):
            left_out("the yearly resets of moons", [name], first.place, self.problems)
        shift = decimal_text(-number(node, "cycleDayAdjust"))
        cycle = decimal_text(number(node, "cycleLength")) or 0
        return keyed(node.place, {"name": name, "cycle": cycle, "new_on": new_on, "shift": shift})

    def event(self, note: Mapping) -> Mapping | None:
        flags = (part(entry.value, "noteData") for entry in part(note, "flags").entries)
        data = next((it for it in flags if it.entries), note)
        name, repeats = note.text("name") or "Note", whole(data, "repeats")
        start, end = part(data, "startDate"), part(data, "endDate")
        year = None if repeats == _YEARLY else whole(start, "year")
        date = self._text(year, whole(start, "month", -1), whole(start, "day"))
        if not date or repeats not in (_NEVER, _YEARLY):
            left_out("weekly, monthly and undated notes", [name], note.place, self.problems)
            return None
        if note.text("content") or any(
            part(it, "text").text("content") for it in parts(note, "pages")
        ):
            left_out("the texts of notes", [name], note.place, self.problems)
        days = min(self._day(end) - self._day(start) + 1, 366) if end.entries else 1
        readers = part(note, "ownership").entries or part(note, "permission").entries
        # The referee owns every note. One that nobody else may read is a secret.
        secret = bool(readers) and not any(
            whole(Mapping([entry], note.place), entry.key.text) in (1, 2) for entry in readers
        )
        keys = {"date": date, "name": name, "days": days if days > 1 else None, "secret": secret}
        return keyed(note.place, keys)

    def _day(self, date: Mapping) -> int:
        before = sum(self.lengths[: max(whole(date, "month"), 0)])
        return whole(date, "year") * sum(self.lengths) + before + whole(date, "day")
