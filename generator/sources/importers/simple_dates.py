"""The seasons, moons and notes of a Simple Calendar."""

from generator.problems import Problems
from generator.sources.importers.calendars import date_text, decimal_text, number, whole
from generator.sources.importers.losses import left_out
from generator.sources.importers.trees import keyed, part, parts
from generator.sources.nodes import Mapping

_NEVER, _YEARLY = 0, 3  # how a note repeats


class Dates:
    def __init__(self, lengths: list[int], longest: list[int], problems: Problems) -> None:
        self.lengths = lengths
        self.longest = longest  # in a leap year or out of it
        self.problems = problems

    def _text(self, year: int | None, month: int, day: int) -> str:
        """Nothing, if the calendar may lack that day."""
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
