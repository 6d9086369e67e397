"""Reads pins: which days each covers, and the weather that it fixes in each region."""

from collections.abc import Sequence

from generator.engine.calendar import Calendar, Day
from generator.engine.climates import Climate, Pinned, Pins
from generator.engine.numbers import listed
from generator.engine.tables import parse_spans
from generator.engine.weather import ASPECTS, WeatherRules
from generator.kinds.calendar import read_day
from generator.kinds.weather.model import MOST_DAYS, Pin
from generator.names import name_key, quoted, suggestion
from generator.problems import Problems

_MOST_PINS = 2_000
_MOST_PINNED_DAYS = 10 * MOST_DAYS


def check_pin(
    pin: Pin, climates: Sequence[Climate], rules: WeatherRules, problems: Problems
) -> None:
    """Reports a pin that fixes nothing, or weather that neither the rules nor a climate knows."""
    if not any(map(pin.states, pin.FIXES)):
        problems.error(pin.at(), f"this pin fixes nothing; give it {listed(list(pin.FIXES), 'or')}")
    elif pin.severity and not pin.states("sky"):
        problems.error(pin.at("severity"), "severity goes with `sky`; add that, or remove this")
    for aspect in ASPECTS:
        text = getattr(pin, aspect)
        if text and climates and all(aspect in climate.hidden for climate in climates):
            message = f"{aspect} is not shown, so this does nothing; name it under `show`"
            problems.warn(pin.at(aspect), message)
        elif text and not (
            (aspect == "sky" and pin.severity)
            or rules.condition(aspect, text).is_known
            or any(_is_known(text, aspect, climate) for climate in climates)
        ):
            advice = suggestion(text, rules.sorts(aspect))
            own = " (a sky of your own needs a `severity`)" if aspect == "sky" else ""
            problems.error(pin.at(aspect), f"{aspect}: {quoted(text)} is not known{own}; {advice}")


def _is_known(text: str, aspect: str, climate: Climate) -> bool:
    """Whether the words mean something, or are just what one of the climate's tables says."""
    chains = climate.next_skies.values() if aspect == "sky" else ()
    tables = [climate.rolls[aspect].table, *(chain.table for chain in chains)]
    cells = (cell for table in tables for row in table.rows for cell in row.cells)
    return climate.condition(aspect, text).is_known or name_key(text) in map(name_key, cells)


def pinned_weather(pins: Sequence[Pin], days: Sequence[list[range]], region: str) -> Pins:
    """Gives what is fixed in one region, by day. `days` are each pin's, and a later pin wins."""
    found: dict[int, Pinned] = {}
    for pin, spans in zip(pins, days, strict=True):
        if pin.fixes_weather and name_key(pin.region) in ("", name_key(region)):
            texts = {aspect: text for aspect in ASPECTS if (text := getattr(pin, aspect))}
            fixed = Pinned(texts, pin.severity, pin.degrees)
            for number in (number for span in spans for number in span):
                found[number] = found[number].under(fixed) if number in found else fixed
    return found


def pinned_days(
    pins: Sequence[Pin], calendar: Calendar, start: Day, problems: Problems
) -> list[list[range]]:
    """Gives the ranges of day numbers that each pin covers."""
    found = [_days_of_pin(pin, calendar, start, problems) for pin in pins[:_MOST_PINS]]
    covered = sum(len(days) for spans in found for days in spans)
    if len(pins) > _MOST_PINS or covered > _MOST_PINNED_DAYS:
        problems.error(
            pins[0].at(),
            f"the limit is {_MOST_PINS:,} pins, over {_MOST_PINNED_DAYS:,} days in all; pin fewer",
        )
        return [[] for _ in pins]
    return found


def covers_any(spans: Sequence[range], numbers: range) -> bool:
    return any(span.start < numbers.stop and numbers.start < span.stop for span in spans)


def _days_of_pin(pin: Pin, calendar: Calendar, start: Day, problems: Problems) -> list[range]:
    if pin.states("days") == pin.states("date") or (pin.states("end") and not pin.states("date")):
        problems.error(pin.at(), "a pin takes either `days`, or `date` and perhaps `end`")
        return []
    if pin.date:
        first = read_day(pin, "date", calendar, problems, start)
        last = read_day(pin, "end", calendar, problems, first) if first and pin.end else first
        if first and last and last.number < first.number:
            problems.error(pin.at("end"), "end comes before date; swap them")
        return [range(first.number, last.number + 1)] if first and last else []
    try:
        spans = [span for text in pin.days for span in parse_spans(text)]
    except ValueError:
        spans = None
    if spans is None or any(span.low is not None and span.low < 1 for span in spans):
        problems.error(
            pin.at("days"),
            "days count from 1 at `start`; write them like 3 or 10-11, or use `date`",
        )
        return []
    before = start.number - 1
    return [range(before + (it.low or 1), before + (it.high or MOST_DAYS) + 1) for it in spans]
