"""The seasons and events of a Fantasy Calendar, as far as they fall on plain dates."""

import re
from fractions import Fraction
from itertools import accumulate

from generator.problems import Problems
from generator.sources.importers.calendars import date_text, is_on, number, texts, whole
from generator.sources.importers.losses import left_out
from generator.sources.importers.trees import keyed, part, parts
from generator.sources.nodes import Mapping, Node, Scalar, items_of

_SPARE_DAYS = 9  # leap days and the like, which are not among the months' own


def seasons_of(
    node: Mapping, spans: list[Mapping], epoch: int, problems: Problems
) -> list[Mapping]:
    """Seasons have either dates, or lengths that run on from the first day of all."""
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


def events_of(file: Mapping, spans: list[Mapping], problems: Problems) -> list[Mapping]:
    nodes = parts(file, "events") or parts(part(file, "static_data", "event_data"), "events")
    found, ruled, described = [], [], []
    for event in nodes:
        name, data, settings = (
            event.text("name") or "Event",
            part(event, "data"),
            part(event, "settings"),
        )
        year, month, day = _date(data)
        if not (0 <= month < len(spans) and 0 < day <= whole(spans[month], "length")):
            ruled.append(name)
            continue
        described += [name] * bool(re.sub("<[^<>]*>", "", event.text("description")).strip())
        days = min(whole(data, "duration"), 366) if is_on(data, "has_duration") else 1
        keys = {
            "date": date_text(year, month + 1, day),
            "name": name,
            "days": days if days > 1 else None,
            "secret": is_on(settings, "hide") or is_on(settings, "hide_full"),
        }
        found.append(keyed(event.place, keys))
    place = nodes[0].place if nodes else file.place
    left_out("events that follow a rule and not a date", ruled, place, problems)
    left_out("the descriptions of events", described, place, problems)
    return found


def _date(data: Mapping) -> tuple[int | None, int, int]:
    """Its year, if it has one, its month from 0 and its day; day 0 if a rule decides."""
    if len(date := _numbers(texts(data, "date"))) == 3:
        return date[0], date[1], date[2]
    parts_given: dict[str, list[int]] = {}
    for condition in items_of(data.get("conditions")):
        match [*map(_plain, items_of(condition))]:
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


def _plain(node: Node) -> list[str]:
    return [item.text if isinstance(item, Scalar) else "" for item in items_of(node)]


def _numbers(values: list[str]) -> list[int]:
    return [int(text) for text in values if re.fullmatch(r"-?\d{1,9}", text)]
