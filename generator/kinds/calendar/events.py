"""Reads events: those on a date, and those that recur by a rule."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from generator.engine.almanac import Almanac, Event, Moon, Rule
from generator.engine.calendar import Calendar
from generator.engine.dates import Reading, date_words, read_date, read_recurring
from generator.engine.event_rules import read_event_date, read_rule
from generator.kinds.calendar.model import EventModel
from generator.language import say, term
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems, SourceError, error_at

T = TypeVar("T")

_MOST_EVENT_DAYS = 20_000
_MOST_RULES = 500


def with_events(almanac: Almanac, events: tuple[EventModel, ...], problems: Problems) -> Almanac:
    """Adds events to the almanac's own, and reports those that cannot be read."""
    calendar, found, rules = almanac.calendar, [], 0
    filled: Counter[int | None] = Counter()  # by the year that they begin in; None is every year
    for model in events:
        try:
            event = _event(model, almanac, problems)
        except SourceError as error:
            problems.extend(error.problems)
            continue
        if isinstance(event.date, Rule):
            rules += 1
            year = event.date.start.year if event.date.start else None
            times = len(event.date.days_in(calendar.year if year is None else year, calendar))
            filled[None] += max(times, 1) * event.days
        else:
            filled[event.date.year] += event.days
        if rules > _MOST_RULES:
            problems.error(model.at(), f"{_MOST_RULES} events may follow a rule, at most")
            return almanac
        found.append(event)
    if filled.pop(None, 0) + max(filled.values(), default=0) > _MOST_EVENT_DAYS:
        problems.error(
            events[0].at(), f"a year's events may fill {_MOST_EVENT_DAYS:,} days, at most"
        )
        return almanac
    return replace(almanac, events=(*almanac.events, *found))


def with_new_moons(
    almanac: Almanac, moons: tuple[Moon, ...], place: Place, problems: Problems
) -> Almanac:
    """Replaces the moons. An event that follows one goes on to follow its namesake."""
    by_name = {name_key(moon.name): moon for moon in moons}
    events = []
    for event in almanac.events:
        if isinstance(rule := event.date, Rule) and rule.moon:
            moon = by_name.get(name_key(rule.moon.name), rule.moon)
            if moon not in moons:
                problems.warn(
                    place,
                    f"{quoted(event.name)} still follows {quoted(moon.name)}, which these moons "
                    "replace; give one of them that name",
                )
            rule, secret = replace(rule, moon=moon), event.secret or moon.secret
            events.append(event._replace(date=rule, secret=secret))
        else:
            events.append(event)
    return replace(almanac, moons=moons, events=tuple(events))


def _event(model: EventModel, almanac: Almanac, problems: Problems) -> Event:
    """Reads one event. Raises SourceError if it is at fault."""
    calendar = almanac.calendar
    if model.date and model.every:
        raise error_at(
            model.at("date"), "an event has `date` or `every`, not both; give its start as `from`"
        )
    if not model.date and not model.every:
        raise error_at(model.at(), '"date" is missing; add it, or `every` for an event that recurs')
    if model.date:
        date = _read(model, "date", model.date, read_event_date, calendar)
    else:
        text = model.every if isinstance(model.every, str) else " and ".join(model.every)
        date = _read(model, "every", text, read_rule, calendar)
    if model.moon and not (isinstance(date, Rule) and date.phase):
        raise error_at(model.at("moon"), "`moon` needs a phase beside it, like every: full moon")
    if (model.from_ or model.until) and (not isinstance(date, Rule) or date.start):
        key = "from" if model.from_ else "until"
        raise error_at(
            model.at(key),
            f"`{key}` goes with `every`; for an event that lasts, give `days` in its place",
        )
    if not isinstance(date, Rule):
        return Event(model.name, date, model.days, model.secret)
    rule = _following_moon(date, model, almanac.moons, problems) if date.phase else date
    if model.days > 1:
        rule = replace(rule, text=f"{rule.text}, {say('for {count} days', count=model.days)}")
    if model.from_ or model.until:
        rule = _bounded(rule, model, calendar)
    # Its dates alone would tell the players of the moon, and of its cycle.
    return Event(model.name, rule, model.days, model.secret or bool(rule.moon and rule.moon.secret))


def _read(
    model: EventModel, key: str, text: str, reader: Callable[[str, Calendar], T], calendar: Calendar
) -> T:
    try:
        return reader(text, calendar)
    except ValueError as error:
        raise error_at(model.at(key), f"{key}: {error}") from error


def _following_moon(
    rule: Rule, model: EventModel, moons: tuple[Moon, ...], problems: Problems
) -> Rule:
    place = model.at("every" if model.every else "date")
    if not moons:
        raise error_at(place, "this calendar has no moon; add one under its `moons`")
    public = [moon for moon in moons if not moon.secret]
    moon = (public or moons)[0]
    if model.moon:
        named = [it for it in moons if name_key(it.name) == name_key(model.moon)] or [
            it for it in moons if name_key(it.name) == name_key(f"the {model.moon}")
        ]
        if not named:
            advice = suggestion(model.moon, [it.name for it in moons])
            raise error_at(model.at("moon"), f"there is no moon {quoted(model.moon)}; {advice}")
        moon = named[0]
    elif len(moons) > 1:
        problems.warn(
            place,
            f"there are several moons, and {quoted(model.name)} follows {quoted(moon.name)}; "
            f"say which you mean, like moon: {moon.name}",
        )
    if moon.secret and not model.secret:
        problems.warn(
            place,
            f"{quoted(model.name)} follows a secret moon, so the players' copy leaves it out; "
            "add `secret: true` to agree",
        )
    # To name the only moon that players know would hint at another.
    is_named = any(it is not moon for it in public)
    text = f"{rule.text} ({term(moon.name, 'moon')})" if is_named else rule.text
    return replace(rule, moon=moon, text=text)


def _bounded(rule: Rule, model: EventModel, calendar: Calendar) -> Rule:
    """Gives the rule the model's `from` and `until`."""
    start = _read(model, "from", model.from_, read_recurring, calendar) if model.from_ else None
    end = _read(model, "until", model.until, _read_end, calendar) if model.until else None
    if start and end and start.year is not None:
        first = read_date(model.from_, calendar)
        last = _read(model, "until", model.until, partial(read_date, near=first), calendar)
        end = end._replace(year=last.year)
        if (calendar.find(last.year, end.month, end.day) or last).number < first.number:
            raise error_at(model.at("until"), "`until` is before `from`; change one of them")
    if not (start and end and start.year is None and end.year is None):
        for key, date, other in (("from", start, "until"), ("until", end, "from")):
            if date and date.year is None:
                example = calendar.date_text(calendar.year, date.month, date.day)
                raise error_at(
                    model.at(key),
                    f"{key}: give it a year, like {example}; "
                    f"or give `{other}` without one too, for a part of every year",
                )
    since, until = (date and calendar.date_text(*date[:3]) for date in (start, end))
    words = (since and say("from {date}", date=since), until and say("until {date}", date=until))
    bounds = " ".join(filter(None, words))
    return replace(rule, text=f"{rule.text}, {bounds}", start=start, end=end)


def _read_end(text: str, calendar: Calendar) -> Reading:
    """Reads a last date. A month without a day stands for the whole of it."""
    date = read_recurring(text, calendar)
    written, in_name = (
        sum(word[-1].isdigit() for word in date_words(it))
        for it in (text, calendar.month_names[date.month])
    )
    days = calendar.day_numbers(date.month, date.year)
    if date.day > days.start or written - in_name > (date.year is not None):
        return date
    return date._replace(day=days.stop - 1)
