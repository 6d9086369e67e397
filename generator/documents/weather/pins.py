"""Weather fixed by hand."""

from generator.documents.calendars.dressing import day_under
from generator.documents.weather.model import MOST_DAYS, Pin
from generator.names import quoted, suggestion
from generator.problems import Problems
from generator.rules.calendars.calendar import Calendar, Day
from generator.rules.numbers import listed
from generator.rules.ranges import parse_spans
from generator.rules.rpg.weather import ASPECTS, Condition, Figures

_MOST_PINS = 2_000
_MOST_PINNED_DAYS = 10 * MOST_DAYS


def pinned_conditions(pin: Pin, figures: Figures, problems: Problems) -> dict[str, Condition]:
    if not any(map(pin.states, ASPECTS)):
        problems.error(pin.at(), f"this pin fixes nothing; give it {listed(list(ASPECTS), 'or')}")
    elif pin.severity and not pin.states("sky"):
        problems.error(pin.at("severity"), "severity goes with `sky`; add that, or remove this")
    found = {}
    for aspect in ASPECTS:
        if text := getattr(pin, aspect):
            condition = figures.condition(aspect, text)
            if aspect == "sky" and pin.severity:
                condition = condition._replace(severity=pin.severity)
            elif not condition.is_known:
                advice = suggestion(text, figures.sorts(aspect))
                own = " (a sky of your own needs a `severity`)" if aspect == "sky" else ""
                problems.error(
                    pin.at(aspect), f"{aspect}: {quoted(text)} is not known{own}; {advice}"
                )
            found[aspect] = condition
    return found


def pinned_days(
    pins: tuple[Pin, ...], calendar: Calendar, start: Day, problems: Problems
) -> list[list[range]]:
    """The numbers of each pin's days."""
    found = [_days(pin, calendar, start, problems) for pin in pins[:_MOST_PINS]]
    covered = sum(len(days) for spans in found for days in spans)
    if len(pins) > _MOST_PINS or covered > _MOST_PINNED_DAYS:
        problems.error(
            pins[0].at(),
            f"the limit is {_MOST_PINS:,} pins, over {_MOST_PINNED_DAYS:,} days in all; pin fewer",
        )
        return [[] for _ in pins]
    return found


def _days(pin: Pin, calendar: Calendar, start: Day, problems: Problems) -> list[range]:
    if pin.states("days") == pin.states("date") or (pin.states("end") and not pin.states("date")):
        problems.error(pin.at(), "a pin takes either `days`, or `date` and perhaps `end`")
        return []
    if pin.date:
        first = day_under(pin, "date", calendar, problems, start)
        last = day_under(pin, "end", calendar, problems, first) if first and pin.end else first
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
