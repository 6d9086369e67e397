"""Imports calendars from Fantasy Calendar (fantasy-calendar.com)."""

import re
from fractions import Fraction
from itertools import accumulate
from typing import Any

from generator.problems import Problems
from generator.sources.importers.calendars import (
    DayRun,
    date_text,
    days_between,
    is_on,
    months_of,
    moon,
    number,
    texts,
    whole,
)
from generator.sources.importers.fantasy_secrets import Hiding
from generator.sources.importers.trees import keyed, left_out, part, parts
from generator.sources.nodes import Mapping, Node, Scalar, items_of

_SPARE_DAYS = 9  # leap days and the like, which are not among the months' own


def read_fantasy_calendar(file: Mapping, title: str, problems: Problems) -> Mapping:
    static = part(file, "static_data")
    structure = part(static, "year_data")
    spans = months_of(structure, "timespans")
    has_zero = is_on(part(static, "settings"), "year_zero_exists")
    year = whole(part(file, "dynamic_data"), "year", 1)
    extras = _extra_days(structure, spans, problems)
    runs = [*map(_day_run, spans), *(run for run, _ in extras)]
    # Days count from year 0, or from year 1 if there is none; then year −1 leaps as 0 would.
    epoch, in_week = days_between(
        int(not has_zero), year + (year < 0 and not has_zero), runs, structure.place
    )
    week = [name or f"Day {at + 1}" for at, name in enumerate(texts(structure, "global_week"))]
    restart = structure.text("overflow").lower() in ("false", "0")
    first_weekday = (whole(structure, "first_day", 1) - 1 + in_week) % (len(week) or 1) + 1
    _warn_of_unsupported(static, spans, problems)
    hiding = Hiding(file)
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": file.text("name") or title,
            "year": year,
            "year_zero": None if has_zero else Scalar("false", file.place),
            "weekdays": week,
            "first_weekday": None if restart else first_weekday,
            "weeks_restart": restart,
            "months": [_month(span, at) for at, span in enumerate(spans)],
            "extra_days": [node for _, node in extras],
            "seasons": _seasons(part(static, "seasons"), spans, epoch, problems),
            "moons": [
                _moon(it, at, epoch, hiding, problems)
                for at, it in enumerate(parts(static, "moons"))
            ],
            "events": _events(file, spans, hiding, problems),
        },
    )


def _day_run(span: Mapping) -> DayRun:
    in_week = span.text("type").lower() != "intercalary"
    return DayRun(whole(span, "length"), in_week, _interval(span), whole(span, "offset"))


def _interval(node: Mapping) -> str:
    interval = node.text("interval").replace(" ", "").removesuffix(".0")
    return "1" if interval in ("", "0") else interval


def _leap_keys(run: DayRun) -> dict[str, Any]:
    leaps = run.every != "1"
    return {"leap_every": run.every, "leap_offset": run.offset or None} if leaps else {}


def _month(span: Mapping, at: int) -> Mapping:
    run = _day_run(span)
    leap = _leap_keys(run)
    return keyed(
        span.place,
        {
            "name": span.text("name") or f"Month {at + 1}",
            "days": 0 if leap else run.days,
            "intercalary": not run.in_week,
            "leap_days": run.days if leap else None,
            **leap,
        },
    )


def _extra_days(
    structure: Mapping, spans: list[Mapping], problems: Problems
) -> list[tuple[DayRun, Mapping]]:
    found = []
    for day in parts(structure, "leap_days"):
        name, at = day.text("name") or "Leap Day", whole(day, "timespan")
        month = _day_run(spans[at]) if 0 <= at < len(spans) else None
        # In a month that itself leaps, the interval counts that month's comings, not years.
        if month is None or "1" not in (month.every, _interval(day)):
            left_out("leap days of a missing or leaping month", [name], day.place, problems)
            continue
        if is_on(day, "adds_week_day"):
            left_out("the weekdays that leap days add", [name], day.place, problems)
        outside = is_on(day, "intercalary")
        run = DayRun(1, month.in_week and not outside, _interval(day), whole(day, "offset"))
        if month.every != "1":
            run = run._replace(every=month.every, offset=month.offset)
        keys = {
            "name": name,
            "month": at + 1,
            "intercalary": not run.in_week,
            "after": min(whole(day, "day"), month.days) if outside else None,
        }
        found.append((run, keyed(day.place, keys | _leap_keys(run))))
    return found


def _moon(node: Mapping, at: int, epoch: int, hiding: Hiding, problems: Problems) -> Mapping:
    name, cycle, shift = (
        node.text("name") or f"Moon {at + 1}",
        number(node, "cycle"),
        number(node, "shift"),
    )
    if is_on(node, "custom_phase"):
        left_out("phases set by hand", [name], node.place, problems)
        cycle, shift = Fraction(node.text("custom_cycle").count(",") + 1), Fraction(0)
    return moon(name, cycle, shift - epoch, node.place, secret=hiding.hides_moon(node))


def _warn_of_unsupported(static: Mapping, spans: list[Mapping], problems: Problems) -> None:
    cycles = parts(part(static, "cycles"), "data")
    for what, nodes in (
        ("eras", parts(static, "eras")),
        ("locations and their weather", parts(part(static, "seasons"), "locations")),
        ("the weeks that months have of their own", [it for it in spans if texts(it, "week")]),
        ("cycles", cycles),
    ):
        names = (node.text("name") or ", ".join(texts(node, "names")) for node in nodes)
        left_out(what, names, nodes[0].place if nodes else static.place, problems)
    if is_on(part(static, "clock"), "enabled"):
        problems.warn(part(static, "clock").place, "the clock is not carried over")
    if is_on(settings := part(static, "seasons", "global_settings"), "enable_weather"):
        problems.warn(settings.place, "its weather is not carried over; `kind: weather` rolls ours")


def _seasons(node: Mapping, spans: list[Mapping], epoch: int, problems: Problems) -> list[Mapping]:
    """Gives each season a first day, from its date or from the lengths of those before it."""
    seasons, settings = parts(node, "data"), part(node, "global_settings")
    days = [
        (month, day)
        for month, span in enumerate(spans, 1)
        if whole(span, "interval", 1) <= 1
        for day in range(1, min(whole(span, "length"), 1000) + 1)
    ]
    lengths = [number(it, "transition_length") + number(it, "duration") for it in seasons]
    if settings.text("periodic_seasons").lower() == "false" or not sum(lengths):
        starts = [(whole(it, "timespan") + 1, whole(it, "day", 1)) for it in seasons]
    else:
        first = number(settings, "season_offset") - epoch
        offsets = [
            int((first + start) % sum(lengths))
            for start in accumulate([Fraction(0), *lengths[:-1]])
        ]
        # A season that would begin on a last day outside the months begins the next year.
        starts = [
            days[at % len(days)] if at < len(days) + _SPARE_DAYS and days else (0, 0)
            for at in offsets
        ]
        if abs(int(sum(lengths)) - len(days)) > _SPARE_DAYS:
            problems.warn(node.place, "the seasons drift through the years; this year's are kept")
    known, found = set(days), []
    for season, start in zip(seasons, starts, strict=True):
        name = season.text("name") or "Season"
        if start in known:
            found.append(keyed(season.place, {"name": name, "starts": date_text(None, *start)}))
        else:
            left_out("seasons with no first day this year", [name], season.place, problems)
    return found


def _events(
    file: Mapping, spans: list[Mapping], hiding: Hiding, problems: Problems
) -> list[Mapping]:
    nodes = parts(file, "events") or parts(part(file, "static_data", "event_data"), "events")
    found, by_rule, described, changing_moons = [], [], [], []
    out_of_sight = 0
    for event in nodes:
        name, data = event.text("name") or "Event", part(event, "data")
        changing_moons += [name] * bool(part(data, "overrides", "moons").entries)
        year, month, day = _date(data)
        if not (0 <= month < len(spans) and 0 < day <= whole(spans[month], "length")):
            by_rule.append(name)
            continue
        described += [name] * bool(re.sub("<[^<>]*>", "", event.text("description")).strip())
        days = min(whole(data, "duration"), 366) if is_on(data, "has_duration") else 1
        is_hidden = hiding.hides_event(event)
        is_out_of_sight = not is_hidden and hiding.hides_date(year, month, day)
        out_of_sight += is_out_of_sight
        keys = {
            "date": date_text(year, month + 1, day),
            "name": name,
            "days": days if days > 1 else None,
            "secret": is_hidden or is_out_of_sight,
        }
        found.append(keyed(event.place, keys))
    place = nodes[0].place if nodes else file.place
    left_out("events that follow a rule and not a date", by_rule, place, problems)
    left_out("the descriptions of events", described, place, problems)
    left_out("the changes that events make to moons", changing_moons, place, problems)
    if out_of_sight:
        problems.warn(
            part(file, "static_data", "settings").place,
            "players cannot see every date of this calendar, so the events on the other dates "
            f"are secret ({out_of_sight:,} in all)",
        )
    return found


def _date(data: Mapping) -> tuple[int | None, int, int]:
    """An event's year (or None), month from 0, and day. The day is 0 if a rule decides the date."""
    if len(date := _numbers(texts(data, "date"))) == 3:
        return date[0], date[1], date[2]
    parts_given: dict[str, list[int]] = {}
    for condition in items_of(data.get("conditions")):
        match [*map(_item_texts, items_of(condition))]:
            case [["&&"]]:
                continue
            case [[("Date" | "Year" | "Month" | "Day") as unit], ["0"], values] if (
                unit not in parts_given and _numbers(values)
            ):
                parts_given[unit] = _numbers(values)
            case _:
                return None, 0, 0
    match parts_given:
        case {"Date": [year, month, day, *_]}:
            return year, month, day
        case {"Month": [month, *_], "Day": [day, *_]}:
            return parts_given["Year"][0] if "Year" in parts_given else None, month, day
    return None, 0, 0


def _item_texts(node: Node) -> list[str]:
    return [item.text if isinstance(item, Scalar) else "" for item in items_of(node)]


def _numbers(values: list[str]) -> list[int]:
    return [int(text) for text in values if re.fullmatch(r"-?\d{1,9}", text)]
