"""From a calendar's model to its days, reporting what is wrong with it."""

from dataclasses import replace

from generator.documents.calendars.model import CalendarModel, ExtraDayModel, MonthModel
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.rules.calendars.calendar import Calendar, ExtraDay, Month
from generator.rules.calendars.leap_years import LeapRule

_MOST_ITEMS = {"months": 400, "weekdays": 100, "extra_days": 100}
_LONGEST_YEAR = 10_000
_MOST_LEAP_RULES = 30


def build_calendar(model: CalendarModel, problems: Problems) -> Calendar | None:
    """Without seasons, since their dates can be read only once the months are known."""
    errors = problems.error_count
    for key, most in _MOST_ITEMS.items():
        if len(getattr(model, key)) > most:
            problems.error(model.at(key), f"a calendar may have {most} {key} at most")
            return None
    if not model.weekdays:
        problems.error(model.at(), '"weekdays" is missing; add it. The days of the week, in order.')
    first_weekday = 0
    if model.first_weekday and model.weekdays:
        place = model.at("first_weekday")
        first_weekday = _position(model.first_weekday, model.weekdays, "weekday", place, problems)
    months = tuple(_month(month, problems) for month in model.months)
    if not any(month.days + min(month.leap_days, 0) > 0 for month in months):
        problems.error(model.at("months"), "a year needs a month that always has a day; add one")
    elif sum(month.days + max(month.leap_days, 0) for month in months) > _LONGEST_YEAR:
        problems.error(model.at("months"), f"a year may have {_LONGEST_YEAR:,} days at most")
    extra_days = tuple(_extra_day(extra, months, problems) for extra in model.extra_days)
    if len({it.leap for it in months} | {it.leap for it in extra_days}) > _MOST_LEAP_RULES:
        problems.error(model.at("months"), f"use {_MOST_LEAP_RULES} different leap rules at most")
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


def in_year(calendar: Calendar, year: int) -> Calendar:
    """The same calendar, with `year` as its current one."""
    weekdays = (day.weekday for day in calendar.days_of(year))
    first = next((weekday for weekday in weekdays if weekday is not None), calendar.first_weekday)
    return replace(calendar, year=year, first_weekday=first)


def _position(
    text: str, names: tuple[str, ...], noun: str, place: Place, problems: Problems
) -> int:
    """Of a name, or of a number that counts from 1."""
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
    return Month(model.name, model.days, not model.intercalary, leap_days, rule)


def _extra_day(model: ExtraDayModel, months: tuple[Month, ...], problems: Problems) -> ExtraDay:
    if model.after is not None and not model.intercalary:
        problems.error(
            model.at("after"),
            "a day inside the week comes last in its month; remove `after`, "
            "or add `intercalary: true`",
        )
    names = tuple(month.name for month in months)
    month = _position(model.month, names, "month", model.at("month"), problems)
    rule = _leap_rule(model, problems)
    return ExtraDay(model.name, month, not model.intercalary, model.after, rule)
