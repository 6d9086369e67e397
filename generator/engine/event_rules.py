"""Reads the rules by which events recur, such as `Tuesday` or `last Friday of each month`.

A bad rule raises ValueError with advice for the user.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from generator.engine.almanac import QUARTERS, Rule
from generator.engine.calendar import Calendar
from generator.engine.dates import Reading, Words, calendar_words, date_words, read_recurring
from generator.engine.numbers import capitalised, counted, listed
from generator.language import ENGLISH, joined, say, speaking, term
from generator.names import nearest, quoted, suggestion

_ORDINALS = date_words(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_EACH = ("each", "every", "the", "a")
_PHASES = {
    (*words.split(), *moon): phase
    for words, phase in (*zip(QUARTERS, QUARTERS, strict=True), ("third quarter", "last quarter"))
    for moon in ((), ("moon",), ("moons",))
}
LONGEST_EVENT = 366  # in days, as is the next
LONGEST_INTERVAL = 1_000_000


def read_event_date(text: str, calendar: Calendar) -> Reading | Rule:
    """Reads a date, or a rule that says which day of a month or year is meant."""
    words = calendar_words(text, calendar)
    if words not in map(date_words, calendar.month_names):
        if words[:1] in (("each",), ("every",)) and words[1:]:
            return read_rule(text, calendar)
        if rule := _rule_in_period(words, text, calendar):
            return rule
    try:
        return read_recurring(text, calendar)
    except ValueError:
        if _kind_of_day(words, calendar):
            raise ValueError(
                f"{quoted(text)} is not one date; write `every` in place of `date`"
            ) from None
        _check_period(words, text, calendar)
        raise


def read_rule(text: str, calendar: Calendar) -> Rule:
    """Reads what follows "every". A rule about a phase is not yet given its moon."""
    words = calendar_words(text, calendar)
    words = words[words[:1] in (("each",), ("every",)) :]
    if rule := _kind_of_day(words, calendar):
        return replace(rule, text=say("Every {day}", day=rule.text))
    if rule := _rule_in_period(words, text, calendar) or _interval(words, text, calendar):
        return rule
    try:
        year, month, day, _ = read_recurring(text, calendar)
    except ValueError:
        _check_period(words, text, calendar)
        raise ValueError(f"{quoted(text)} is not a rule; {_advice(text, calendar)}") from None
    if year is not None:
        raise ValueError(f"{quoted(text)} comes only once; write `date` in place of `every`")
    label = say("Every {day}", day=calendar.date_text(None, month, day))
    return Rule(label, months=(month,), nth=day + 1 - calendar.day_numbers(month).start)


def ordinal_text(nth: int) -> str:
    """Writes 1 as `first`, 21 as `21st`, −1 as `last` and −2 as `second last`."""
    if nth < 0:
        return "last" if nth == -1 else f"{ordinal_text(-nth)} last"
    if nth < 10:
        return _ORDINALS[nth - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if nth // 10 % 10 == 1 else nth % 10, "th")
    return f"{nth}{ending}"


def _worded_ordinal(nth: int, is_of_a_moon: bool) -> str:
    """In many languages an ordinal agrees with its noun, and the moon is unlike a day."""
    if nth < -1:
        return say("{nth} last", nth=_worded_ordinal(-nth, is_of_a_moon))
    english = ordinal_text(nth)
    if nth >= 10:
        return f"{nth}{term(english[-2:], 'ordinal')}"
    return term(english, "ordinal of a moon") if is_of_a_moon else term(english, "ordinal")


def _advice(text: str, calendar: Calendar) -> str:
    if {"from", "until"}.intersection(calendar_words(text, calendar)):
        return "give `from` and `until` as keys of their own"
    if meant := nearest(text, (*calendar.weekdays, "full moon", "new moon")):
        return f'did you mean "{meant}"?'
    examples = [*calendar.weekdays[:1], "full moon", "10 days", "last day of each month"]
    return f"write it like {listed(examples, 'or')}"


def _named(words: Words, names: Sequence[str]) -> tuple[int, ...]:
    """The positions of the names that `words` give: whole, in the plural, or plainly shortened."""
    if not words:
        return ()
    for wanted in (words, (*words[:-1], words[-1].removesuffix("s"))):
        if found := tuple(at for at, name in enumerate(names) if date_words(name) == wanted):
            return found
    if len(words) > 1 or len(words[0]) < 3 or words[0] in ("day", "week", "month", "year", "last"):
        return ()
    found = tuple(at for at, it in enumerate(names) if "".join(date_words(it)).startswith(words[0]))
    return found if len(found) == 1 and words[0] not in _ORDINALS else ()


def _weekdays(words: Words, calendar: Calendar) -> tuple[int, ...]:
    """Reads one weekday or several. Gives none unless every word is used."""
    found: list[int] = []
    while words:
        sizes = range(len(words), 0, -1)
        size = next((it for it in sizes if _named(words[:it], calendar.weekdays)), 0)
        if not size and not (found and words[0] == "and"):
            return ()
        found += _named(words[:size], calendar.weekdays)
        words = words[size or 1 :]
    return tuple(sorted(set(found)))


def _kind_of_day(words: Words, calendar: Calendar) -> Rule | None:
    """Reads `day`, weekdays or a phase, as a rule whose text is only those words."""
    if words[1:] == ("days",) and _count(words[0]):  # not a weekday called "3 Day"
        return None
    if words in _PHASES and words not in map(date_words, calendar.weekdays):
        phase = _PHASES[words]
        return Rule(term(f"{phase} moon", "moon"), phase=phase)
    if weekdays := _weekdays(words, calendar):
        return Rule(_weekdays_text(weekdays, calendar), weekdays)
    return Rule(say("day")) if words == ("day",) else None


def _is_any_day(kind: Rule) -> bool:
    return not kind.weekdays and not kind.phase


def _weekdays_text(weekdays: Sequence[int], calendar: Calendar) -> str:
    return joined(dict.fromkeys(term(calendar.weekdays[at], "weekday") for at in weekdays))


def _count(word: str) -> int:
    """The number that a word such as `third` or `3` stands for, or else 0."""
    if word in _ORDINALS:
        return _ORDINALS.index(word) + 1
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else 0


def _ordinal(words: Words) -> tuple[int, Words]:
    """Splits off a leading `third`, `last` or `second to last`. Gives 0 if there is none."""
    match words[words[:1] == ("the",) :]:
        case ("last", *rest):
            return -1, tuple(rest)
        case (word, "to", "last", *rest) | (word, "last", *rest) if rest[:1] != ["quarter"]:
            return -_count(word), tuple(rest)
        case (word, *rest):
            return _count(word), tuple(rest)
    return 0, ()


def _halves(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each way to split the words at `of` or `in`, which may also be part of a name."""
    return ((words[:at], words[at + 1 :]) for at, it in enumerate(words) if it in ("of", "in"))


def _rule_in_period(words: Words, text: str, calendar: Calendar) -> Rule | None:
    """Reads a rule such as `first Monday of May` or `Tuesday in May`."""
    for before, after in _halves(words):
        if not (period := _period(after, text, calendar)):
            continue
        nth, rest = _ordinal(before)
        kind = _kind_of_day(rest or ("day",), calendar) if nth else None
        # A weekday may be called "1st" or "First Day". It is meant before "in", but not "of".
        if (uncounted := _kind_of_day(before, calendar)) and (
            not kind or words[len(before)] == "in"
        ):
            nth, kind = 0, uncounted
        is_in_one_month = after[after[0] in _EACH :] not in (("month",), ("year",))
        if kind is None or (_is_any_day(kind) and is_in_one_month and str(nth) in before):
            continue  # "15th of May" is a plain date
        if nth and len(kind.weekdays) > 1:
            raise ValueError(f"{quoted(text)} counts several weekdays; give each its own event")
        rule = replace(
            period,
            text=_period_text(nth, kind, period),
            weekdays=kind.weekdays,
            phase=kind.phase,
            nth=nth,
        )
        _check_count(rule, text, calendar)
        return rule
    return None


def _period_text(nth: int, kind: Rule, period: Rule) -> str:
    if not nth:
        return capitalised(say("Every {day} in {period}", day=kind.text, period=period.text))
    ordinal = _worded_ordinal(nth, bool(kind.phase))
    return capitalised(
        say("{nth} {day} of {period}", nth=ordinal, day=kind.text, period=period.text)
    )


def _period(words: Words, text: str, calendar: Calendar) -> Rule | None:
    """Reads `May`, `May 2027`, `each month` or `the year`, as a rule whose text is those words."""
    names = calendar.month_names[: len(calendar.months)]
    bare = words[bool(words) and words[0] in _EACH :]
    if found := _named(words, names) or _named(bare, names):
        if len(found) > 1:
            raise ValueError(f"{quoted(text)} could be in two months of that name; rename one")
        return Rule(term(names[found[0]], "month"), months=found)
    if bare == ("month",):
        in_week = tuple(at for at, month in enumerate(calendar.months) if month.in_week)
        return Rule(say("each month"), months=in_week or tuple(range(len(names))))
    if bare == ("year",):
        return Rule(say("the year"))
    for size in range(len(words) - 1, 0, -1):
        if _named(words[:size], names) and re.fullmatch("-?[0-9]+", words[size]):
            days = calendar.day_numbers(_named(words[:size], names)[0])
            start = read_recurring(" ".join((str(days.start), *words)), calendar)
            end = start._replace(day=days.stop - 1)
            label = f"{term(names[start.month], 'month')} {calendar.year_text(start.year or 0)}"
            return Rule(label, months=(start.month,), start=start, end=end)
    return None


def _check_count(rule: Rule, text: str, calendar: Calendar) -> None:
    """Raises ValueError if no month or year is long enough for the rule."""
    every_month = range(len(calendar.month_names))
    lengths = [calendar.longest(month) for month in rule.months or every_month]
    most = max(lengths) if rule.months else sum(lengths)
    times = ceil(most / len(calendar.weekdays)) if rule.weekdays and rule.months else most
    if rule.weekdays and rule.months and not calendar.months[rule.months[0]].in_week:
        raise ValueError(f"{quoted(text)} never comes: that month stands outside the week")
    if abs(rule.nth) > times:
        period = "month" if rule.months else "year"
        raise ValueError(
            f"{quoted(text)} never comes: the {period} has {counted(most, 'day')} at most"
        )


def _check_period(words: Words, text: str, calendar: Calendar) -> None:
    """Raises ValueError that names the half at fault, if the words look like a rule."""
    for before, after in _halves(words):
        nth, rest = _ordinal(before)
        kind = _kind_of_day(before, calendar) or (nth and rest and _kind_of_day(rest, calendar))
        if kind and not (_is_any_day(kind) and before[0].isdigit()):
            advice = suggestion(" ".join(after), calendar.month_names, "write `each month` or one")
            if kind.phase:
                advice = "name a month, or give a moon's name under `moon`"
            raise ValueError(f"{quoted(text)} names no month of this calendar; {advice}")
        if nth and rest and not kind and _period(after, text, calendar):
            choices = (*calendar.weekdays, "day", "full moon", "new moon")
            advice = suggestion(" ".join(rest), choices, "check the calendar's weekdays")
            raise ValueError(f"{quoted(text)} names no weekday of this calendar; {advice}")
    nth, rest = _ordinal(words)
    kinds = (_kind_of_day(rest[:size], calendar) for size in range(len(rest), 0, -1))
    is_counted = nth and not words[0].isdigit()  # "3 Monday" is more likely a slip in a date
    with speaking(ENGLISH):  # the example is one to type
        kind = next(filter(None, kinds), None)
    if is_counted and kind and not _is_any_day(kind):
        example = f"{ordinal_text(nth)} {kind.text} of"
        raise ValueError(
            f"{quoted(text)} does not say of which month; write it like {example} each month, "
            f"or {example} {calendar.month_names[0]}"
        )


def _interval(words: Words, text: str, calendar: Calendar) -> Rule | None:
    """Reads `10 days`, `10`, `2 weeks` or `other Tuesday`."""
    words = ("2", "weeks") if words == ("fortnight",) else words
    if not words or (len(words) == 1 and _count(words[0]) and not text.strip().isdigit()):
        return None  # "every 15th" may mean the month's
    count = 2 if words[0] == "other" else _count(words[0])
    unit = words[bool(count) :]
    if unit in (("month",), ("months",), ("year",), ("years",)):
        first = calendar.month_names[0]
        raise ValueError(
            f"{quoted(text)} does not say which day; write it like 15th of each month, "
            f"or date: 1 {first} for every year"
        )
    if count > LONGEST_INTERVAL:
        raise ValueError(f"{quoted(text)} is too long; the most is {LONGEST_INTERVAL:,}")
    counts_from = calendar.days_of(calendar.year)[0].number
    if count and unit in ((), ("day",), ("days",)):
        return Rule(say("Every {count} days", count=count), interval=count, counts_from=counts_from)
    weekdays = _weekdays(unit, calendar) if count > 1 else ()
    if weekdays and words[0] != "other":
        name = calendar.weekdays[weekdays[0]]
        raise ValueError(
            f"{quoted(text)} has two meanings; write {ordinal_text(count)} {name} of each month, "
            f"or {count} weeks with `from`"
        )
    if not weekdays and unit not in (("week",), ("weeks",)):
        return None
    all_in_week = all(
        [it.in_week for it in calendar.months] + [it.in_week for it in calendar.extra_days]
    )
    if not calendar.weekdays or calendar.weeks_restart or not all_in_week:
        raise ValueError(
            f"{quoted(text)} cannot be counted, as this calendar's weeks do not run unbroken; "
            "give a weekday, or a number of days"
        )
    label = say("Every {count} weeks", count=count or 1)
    if weekdays:
        label = say("Every other {day}", day=_weekdays_text(weekdays, calendar))
    interval = (count or 1) * len(calendar.weekdays)
    return Rule(label, weekdays, interval=interval, counts_from=counts_from)
