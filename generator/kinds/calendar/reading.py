"""Finds a calendar by name, and reads its months, seasons, moons and events."""

from collections.abc import Iterator
from dataclasses import replace

from generator.engine.almanac import Almanac, Moon
from generator.engine.calendar import (
    LONGEST_YEAR,
    MOST_LEAP_RULES,
    Calendar,
    Day,
    ExtraDay,
    LeapRule,
    Month,
    Season,
)
from generator.engine.dates import Reading, read_date, read_recurring
from generator.kinds.calendar.events import with_events, with_new_moons
from generator.kinds.calendar.model import (
    CalendarModel,
    ExtraDayModel,
    Hemisphere,
    MonthModel,
)
from generator.kinds.kind import Context
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Listing
from generator.problems import Place, Problems
from generator.sources.files import bundled_files
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node, items_of
from generator.sources.reader import read
from generator.sources.registry import Registry

_DEFAULT_CALENDAR = "gregorian"
_LONGEST_CHAIN = 20  # of calendars that build on each other
_MOST_ITEMS = {"months": 400, "weekdays": 100, "extra_days": 100}
_MOST_MOONS = 20


def list_calendars(context: Context) -> Listing:
    return [(file.text("id"), file.text("title")) for file in bundled_files("calendars/*.yaml")]


def find_calendar(name: str, place: Place, context: Context) -> Almanac | None:
    """Finds the calendar called `name`, or reports why it cannot and returns None.

    An empty name means the one calendar among the files in use, or else the Gregorian.
    """
    return _CalendarReader(context, (context.source.files[0],)).find(name, place)


def own_calendar(model: CalendarModel, context: Context) -> Almanac | None:
    """Reads the calendar that `model` defines, or reports why it cannot and returns None."""
    return _CalendarReader(context, (model.node,)).read(model)


def read_day(
    model: Model, key: str, calendar: Calendar, problems: Problems, near: Day | None = None
) -> Day | None:
    """Reads the date under the model's `key`. If there is no such day, reports and gives None."""
    try:
        return read_date(getattr(model, key), calendar, near)
    except ValueError as error:
        problems.error(model.at(key), f"{key}: {error}")
        return None


def in_hemisphere(almanac: Almanac, hemisphere: Hemisphere) -> Almanac:
    """Moves the calendar to a hemisphere. Across the equator, seasons shift by half a year."""
    if almanac.southern == (hemisphere == "south"):
        return almanac
    seasons = almanac.calendar.seasons
    distinct = list({name_key(season.name): season for season in seasons}.values())
    half = len(distinct) // 2 * (-1 if almanac.southern else 1)
    opposite = {
        name_key(season.name): distinct[(index + half) % len(distinct)]
        for index, season in enumerate(distinct)
    }
    moved = (opposite[name_key(it.name)]._replace(month=it.month, day=it.day) for it in seasons)
    calendar = replace(almanac.calendar, seasons=tuple(moved))
    return replace(almanac, calendar=calendar, southern=not almanac.southern)


def _calendar_names(file: Mapping) -> Iterator[str]:
    return filter(None, (file.text("id"), file.place.file.stem, file.text("title")))


class _CalendarReader:
    """Finds and reads calendars, following each to the one that it builds on.

    `chain` holds the files that are being read, each of which builds on the next. They are left
    out of the search, so that no calendar builds on itself.
    """

    def __init__(self, context: Context, chain: tuple[Mapping, ...]) -> None:
        self._context = context
        self._problems = context.problems
        self._chain = chain
        self._used = [
            file
            for file in context.source.files
            if name_key(file.text("kind")) == "calendar" and all(file is not it for it in chain)
        ]

    def find(self, name: str, place: Place) -> Almanac | None:
        if not name and self._used:
            # A calendar that another one builds on is not the one meant.
            bases = {name_key(file.text("calendar")) for file in self._used}
            outermost = [
                file
                for file in self._used
                if bases.isdisjoint(map(name_key, _calendar_names(file)))
            ]
            if len(outermost) > 1:
                first = next(_calendar_names(outermost[0]))
                advice = f"choose one, like calendar: {first}"
                self._problems.error(place, f"several calendars are in use; {advice}")
                return None
            return self._read_file((outermost or self._used)[0])
        files = (*self._used, *bundled_files("calendars/*.yaml"))
        definitions = ((name, file) for file in files for name in _calendar_names(file))
        return Registry("calendar", definitions, self._read_file, self._problems).find(
            name or _DEFAULT_CALENDAR, place
        )

    def _read_file(self, file: Node) -> Almanac | None:
        assert isinstance(file, Mapping)
        model = read(CalendarModel, file, self._problems)
        if len(self._chain) > _LONGEST_CHAIN:
            self._problems.error(
                file.place, f"calendars build on each other over {_LONGEST_CHAIN} deep"
            )
            return None
        if model is None:
            return None
        almanac = _CalendarReader(self._context, (*self._chain, file)).read(model)
        return _all_secret(almanac) if almanac and model.secret else almanac

    def read(self, model: CalendarModel) -> Almanac | None:
        base = self._from_own_months(model) if model.states("months") else self._from_base(model)
        if base is None:
            return None
        if model.year == 0 and not base.calendar.year_zero:
            self._problems.error(model.at("year"), "this calendar has no year 0; choose another")
            return None
        calendar = replace(base.calendar, era=model.era or base.calendar.era)
        if model.year not in (None, calendar.year):
            calendar = _in_year(calendar, model.year or 0)
        almanac = replace(base, calendar=_with_seasons(calendar, model, self._problems))
        if model.states("hemisphere"):
            almanac = in_hemisphere(almanac, model.hemisphere)
        return with_events(
            _with_moons(almanac, model, self._problems), model.events, self._problems
        )

    def _from_own_months(self, model: CalendarModel) -> Almanac | None:
        if model.calendar:
            self._problems.error(
                model.at("calendar"), "this calendar has its own months; remove `calendar`"
            )
        if not model.months and not items_of(model.node.get("months")):
            self._problems.error(model.at("months"), "a year needs a month; add one")
        calendar = _build_calendar(model, self._problems) if model.months else None
        # With a month left out, every date would be wrong too.
        if calendar is None or len(model.months) < len(items_of(model.node.get("months"))):
            return None
        return Almanac(model.title or model.id or model.at().file.stem, calendar)

    def _from_base(self, model: CalendarModel) -> Almanac | None:
        for key in filter(model.states, model.INHERITED_KEYS):
            self._problems.error(model.at(key), f"{quoted(key)} needs `months` beside it; add them")
        return self.find(model.calendar, model.at("calendar"))


def _all_secret(almanac: Almanac) -> Almanac:
    """Makes every moon and event secret, so that a secret file lends the players only its dates."""
    return replace(
        almanac,
        moons=tuple(replace(moon, secret=True) for moon in almanac.moons),
        events=tuple(event._replace(secret=True) for event in almanac.events),
    )


def _build_calendar(model: CalendarModel, problems: Problems) -> Calendar | None:
    """Builds the months and weeks. Seasons are added later, since their dates need the months."""
    errors = problems.error_count
    for key, most in _MOST_ITEMS.items():
        if len(getattr(model, key)) > most:
            problems.error(model.at(key), f"a calendar may have {most} {key} at most")
            return None
    if not model.states("weekdays"):
        problems.error(model.at(), '"weekdays" is missing; list them, or write [] for none')
    first_weekday = 0
    if model.first_weekday and model.states("weekdays") and not model.weekdays:
        problems.error(model.at("first_weekday"), "there are no weekdays; remove `first_weekday`")
    elif model.first_weekday and model.weekdays:
        place = model.at("first_weekday")
        first_weekday = _index_of(model.first_weekday, model.weekdays, "weekday", place, problems)
    months = tuple(_month(month, problems) for month in model.months)
    if not any(month.days + min(month.leap_days, 0) > 0 for month in months):
        problems.error(model.at("months"), "a year needs a month that always has a day; add one")
    elif sum(month.days + max(month.leap_days, 0) for month in months) > LONGEST_YEAR:
        problems.error(model.at("months"), f"a year may have {LONGEST_YEAR:,} days at most")
    extra_days = tuple(_extra_day(extra, months, problems) for extra in model.extra_days)
    if len({it.leap for it in months} | {it.leap for it in extra_days}) > MOST_LEAP_RULES:
        problems.error(model.at("months"), f"use {MOST_LEAP_RULES} different leap rules at most")
    calendar = Calendar(
        months=months,
        weekdays=model.weekdays,
        year=1 if model.year is None else model.year,
        first_weekday=first_weekday,
        weeks_restart=model.weeks_restart,
        year_zero=model.year_zero,
        era=model.era,
        extra_days=extra_days,
    )
    return calendar if problems.error_count == errors else None


def _in_year(calendar: Calendar, year: int) -> Calendar:
    """Gives the same calendar with `year` as its current year."""
    weekdays = (day.weekday for day in calendar.days_of(year))
    first = next((weekday for weekday in weekdays if weekday is not None), calendar.first_weekday)
    return replace(calendar, year=year, first_weekday=first)


def _index_of(
    text: str, names: tuple[str, ...], noun: str, place: Place, problems: Problems
) -> int:
    """Finds `text` among `names`, by name or by number from 1. If it fails, reports and gives 0."""
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for choices in ([name_key(name) for name in names], numbers):
        if name_key(text) in choices:
            return choices.index(name_key(text))
    advice = suggestion(text, names, f"give its name, or a number from 1 to {len(names)}")
    problems.error(place, f"there is no {noun} {quoted(text)}; {advice}")
    return 0


def _leap_rule(model: MonthModel | ExtraDayModel, problems: Problems) -> LeapRule:
    if model.leap_offset and not model.states("leap_every"):
        problems.error(model.at("leap_offset"), "leap_offset needs `leap_every` beside it; add it")
    return replace(model.leap_every or LeapRule(), offset=model.leap_offset)


def _month(model: MonthModel, problems: Problems) -> Month:
    leap_days = model.leap_days if model.states("leap_days") else int(model.states("leap_every"))
    if leap_days and not model.states("leap_every"):
        problems.error(model.at("leap_days"), "say which years are leap years, like leap_every: 4")
    if model.days + leap_days < 0:
        problems.error(
            model.at("leap_days"), f"{quoted(model.name)} has only {model.days} days to lose"
        )
    rule = _leap_rule(model, problems)
    return Month(model.name, model.days, not model.intercalary, leap_days, rule, model.first_day)


def _extra_day(model: ExtraDayModel, months: tuple[Month, ...], problems: Problems) -> ExtraDay:
    if model.after is not None and not model.intercalary:
        problems.error(
            model.at("after"),
            "a day inside the week comes last in its month; remove `after`, "
            "or add `intercalary: true`",
        )
    names = tuple(month.name for month in months)
    month = _index_of(model.month, names, "month", model.at("month"), problems)
    rule = _leap_rule(model, problems)
    return ExtraDay(model.name, month, not model.intercalary, model.after, rule, model.numbered)


def _read_recurring_date(
    model: Model, key: str, calendar: Calendar, problems: Problems
) -> Reading | None:
    try:
        return read_recurring(getattr(model, key), calendar)
    except ValueError as error:
        problems.error(model.at(key), f"{key}: {error}")
        return None


def _with_seasons(calendar: Calendar, model: CalendarModel, problems: Problems) -> Calendar:
    """Adds the model's seasons. If any has a first day, they replace the base calendar's."""
    seasons = [Season(it.season, index) for index, it in enumerate(model.months) if it.season]
    for season in model.seasons:
        if season.starts and (date := _read_recurring_date(season, "starts", calendar, problems)):
            extra = date.month - len(calendar.months)
            if extra < 0:
                seasons.append(Season(season.name, date.month, date.day))
            else:
                day = calendar.extra_days[extra]
                seasons.append(Season(season.name, day.month, calendar.day_before(day) + 0.5))
    seasons = sorted(seasons or calendar.seasons, key=lambda season: (season.month, season.day))
    cold = {name_key(season.name): season.cold for season in model.seasons}
    known = {name_key(season.name) for season in seasons}
    for season in model.seasons:
        if not season.starts and name_key(season.name) not in known:
            problems.error(
                season.at(), f"no month has the season {quoted(season.name)}; give it `starts`"
            )
    seasons = [it._replace(cold=cold.get(name_key(it.name), it.cold)) for it in seasons]
    return replace(calendar, seasons=tuple(seasons))


def _with_moons(almanac: Almanac, model: CalendarModel, problems: Problems) -> Almanac:
    """Adds the model's moons, which replace those of the base calendar."""
    if len(model.moons) > _MOST_MOONS:
        problems.error(model.at("moons"), f"a calendar may have {_MOST_MOONS} moons at most")
    calendar, moons = almanac.calendar, []
    for moon in model.moons[:_MOST_MOONS]:
        new_on = read_day(moon, "new_on", calendar, problems) if moon.new_on else None
        first = new_on or calendar.days_of(calendar.year)[0]
        moons.append(Moon(moon.name, moon.cycle, first.number + moon.shift, moon.secret))
    if not model.states("moons"):
        return almanac
    return with_new_moons(almanac, tuple(moons), model.at("moons"), problems)
