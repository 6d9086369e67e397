"""Seasons, moons and events: all that a source dates on a calendar."""

from dataclasses import replace

from generator.documents.calendars.model import CalendarModel, EventModel, Hemisphere
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.rules.calendars.almanac import Almanac, Event
from generator.rules.calendars.calendar import Calendar, Day, Season
from generator.rules.calendars.date_readings import Reading
from generator.rules.calendars.dates import read_date, read_recurring
from generator.rules.calendars.moons import Moon
from generator.sources.models import Model

_MOST_MOONS = 20
_MOST_EVENT_DAYS = 20_000


def day_under(
    model: Model, key: str, calendar: Calendar, problems: Problems, near: Day | None = None
) -> Day | None:
    """The date typed under `key`. None, reported, if there is no such day."""
    try:
        return read_date(getattr(model, key), calendar, near)
    except ValueError as error:
        problems.error(model.at(key), f"{key}: {error}")
        return None


def _recurring(model: Model, key: str, calendar: Calendar, problems: Problems) -> Reading | None:
    try:
        return read_recurring(getattr(model, key), calendar)
    except ValueError as error:
        problems.error(model.at(key), f"{key}: {error}")
        return None


def with_seasons(calendar: Calendar, model: CalendarModel, problems: Problems) -> Calendar:
    """Seasons with a first day replace those of a calendar that is built on."""
    seasons = [Season(it.season, index) for index, it in enumerate(model.months) if it.season]
    for season in model.seasons:
        if season.starts and (date := _recurring(season, "starts", calendar, problems)):
            extra = date.month - len(calendar.months)
            if extra < 0:
                seasons.append(Season(season.name, date.month, date.day))
            else:
                day = calendar.extra_days[extra]
                after = calendar.longest(day.month) if day.after is None else day.after
                seasons.append(Season(season.name, day.month, after + 1))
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


def in_hemisphere(almanac: Almanac, hemisphere: Hemisphere) -> Almanac:
    """Crossing the equator puts each season where the one half a year off was."""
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


def with_moons(almanac: Almanac, model: CalendarModel, problems: Problems) -> Almanac:
    """They replace those of a calendar that is built on."""
    if len(model.moons) > _MOST_MOONS:
        problems.error(model.at("moons"), f"a calendar may have {_MOST_MOONS} moons at most")
    calendar, moons = almanac.calendar, []
    for moon in model.moons[:_MOST_MOONS]:
        new_on = day_under(moon, "new_on", calendar, problems) if moon.new_on else None
        first = new_on or calendar.days_of(calendar.year)[0]
        moons.append(Moon(moon.name, moon.cycle, first.number + moon.shift))
    return replace(almanac, moons=tuple(moons)) if model.states("moons") else almanac


def with_events(almanac: Almanac, events: tuple[EventModel, ...], problems: Problems) -> Almanac:
    if sum(event.days for event in events) > _MOST_EVENT_DAYS:
        problems.error(events[0].at(), f"events may fill {_MOST_EVENT_DAYS:,} days in all, at most")
        return almanac
    dated = ((event, _recurring(event, "date", almanac.calendar, problems)) for event in events)
    found = (Event(event.name, date, event.days, event.secret) for event, date in dated if date)
    return replace(almanac, events=(*almanac.events, *found))
