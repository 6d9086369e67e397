"""Finds calendars by name, among the files in use and the bundled ones."""

from collections.abc import Iterator
from dataclasses import replace

from generator.documents.calendars.building import build_calendar, in_year
from generator.documents.calendars.dressing import (
    in_hemisphere,
    with_events,
    with_moons,
    with_seasons,
)
from generator.documents.calendars.model import CalendarModel
from generator.documents.context import Context
from generator.documents.topics import Listing
from generator.names import name_key, quoted
from generator.problems import Place
from generator.rules.calendars.almanac import Almanac
from generator.sources.nodes import Mapping, Node, items_of
from generator.sources.reader import read
from generator.sources.shelf import Shelf
from generator.sources.source import bundled_files

_DEFAULT = "gregorian"
_DEEPEST = 20


def list_calendars(context: Context) -> Listing:
    return [(file.text("id"), file.text("title")) for file in bundled_files("calendars/*.yaml")]


def find_calendar(name: str, place: Place, context: Context) -> Almanac | None:
    """With no name: the one calendar among the files in use, or else the Gregorian."""
    return _Calendars(context, (context.source.files[0],)).named(name, place)


def own_calendar(model: CalendarModel, context: Context) -> Almanac | None:
    return _Calendars(context, (model.node,)).almanac(model)


def _names(file: Mapping) -> Iterator[str]:
    return filter(None, (file.text("id"), file.place.file.stem, file.text("title")))


class _Calendars:
    """Those that can be found from the last of `waiting`, each of which builds on the next."""

    def __init__(self, context: Context, waiting: tuple[Mapping, ...]) -> None:
        self._context = context
        self._problems = context.problems
        self._waiting = waiting
        self._used = [
            file
            for file in context.source.files
            if name_key(file.text("kind")) == "calendar" and all(file is not it for it in waiting)
        ]

    def named(self, name: str, place: Place) -> Almanac | None:
        if not name and self._used:
            # Of a calendar and the one that it builds on, the first is meant.
            bases = {name_key(file.text("calendar")) for file in self._used}
            tops = [file for file in self._used if bases.isdisjoint(map(name_key, _names(file)))]
            if len(tops) > 1:
                first = next(_names(tops[0]))
                advice = f"choose one, like calendar: {first}"
                self._problems.error(place, f"several calendars are in use; {advice}")
                return None
            return self._read((tops or self._used)[0])
        files = (*self._used, *bundled_files("calendars/*.yaml"))
        definitions = ((name, file) for file in files for name in _names(file))
        return Shelf("calendar", definitions, self._read, self._problems).find(
            name or _DEFAULT, place
        )

    def _read(self, file: Node) -> Almanac | None:
        assert isinstance(file, Mapping)
        model = read(CalendarModel, file, self._problems)
        if len(self._waiting) > _DEEPEST:
            self._problems.error(file.place, f"calendars build on each other over {_DEEPEST} deep")
            return None
        return _Calendars(self._context, (*self._waiting, file)).almanac(model) if model else None

    def almanac(self, model: CalendarModel) -> Almanac | None:
        base = self._own_months(model) if model.states("months") else self._built_on(model)
        if base is None:
            return None
        if model.year == 0 and not base.calendar.year_zero:
            self._problems.error(model.at("year"), "this calendar has no year 0; choose another")
            return None
        calendar = replace(base.calendar, era=model.era or base.calendar.era)
        if model.year not in (None, calendar.year):
            calendar = in_year(calendar, model.year or 0)
        almanac = replace(base, calendar=with_seasons(calendar, model, self._problems))
        if model.states("hemisphere"):
            almanac = in_hemisphere(almanac, model.hemisphere)
        return with_events(with_moons(almanac, model, self._problems), model.events, self._problems)

    def _own_months(self, model: CalendarModel) -> Almanac | None:
        if model.calendar:
            self._problems.error(
                model.at("calendar"), "this calendar has its own months; remove `calendar`"
            )
        if not model.months and not items_of(model.node.get("months")):
            self._problems.error(model.at("months"), "a year needs a month; add one")
        calendar = build_calendar(model, self._problems) if model.months else None
        # With a month left out, every date would be wrong too.
        if calendar is None or len(model.months) < len(items_of(model.node.get("months"))):
            return None
        return Almanac(model.title or model.id or model.at().file.stem, calendar)

    def _built_on(self, model: CalendarModel) -> Almanac | None:
        for key in filter(model.states, model.BORROWED):
            self._problems.error(model.at(key), f"{quoted(key)} needs `months` beside it; add them")
        return self.named(model.calendar, model.at("calendar"))
