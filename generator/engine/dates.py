"""Reads dates as people write them. A bad date raises ValueError with advice for the user."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from generator.engine.calendar import LAST_YEAR, Calendar, Day
from generator.engine.numbers import counted, listed, plain_dashes
from generator.language import ENGLISH, say, spoken, term
from generator.names import quoted, suggestion

_WORD = re.compile(r"(?:(?<!\S)-)?[0-9]+|[^\W0-9_]+")
_ORDINAL = re.compile(r"(?<=[0-9])(?:st|nd|rd|th|er)\b")
_DIGITS = re.compile(r"(-?\d{1,9}) ?([-/.]) ?(\d{1,9})(?: ?\2 ?(\d{1,9}))?\.?", re.ASCII)
_YEARLY = re.compile(r"--(\d{1,3})-(\d{1,4})", re.ASCII)
_MIDNIGHT = re.compile(r"[ t]00:00(?::00)?$")  # as spreadsheets write a date
_FILLER_WORDS = ("the", "of", "in", "on", "day", "year")
_MOST_CHARACTERS = 200

Words = tuple[str, ...]


class Reading(NamedTuple):
    """One date that a text could mean, whether or not the calendar has it."""

    year: int | None
    month: int
    day: int
    weekday: int | None = None


def read_date(text: str, calendar: Calendar, near: Day | None = None) -> Day:
    """Reads a date as one day of the calendar.

    A date with no year is the next such day from `near` on, or else lies in the calendar's year.
    """
    readings = [_with_year(reading, calendar, near) for reading in _readings_of(text, calendar)]
    found = _only_possible(readings, text, calendar)
    day = calendar.find(found.year or 0, found.month, found.day)
    assert day is not None
    return day


def read_recurring(text: str, calendar: Calendar) -> Reading:
    """Reads a date that may come every year: its year is None if none was written."""
    readings = [_with_day_number(reading, calendar) for reading in _readings_of(text, calendar)]
    return _only_possible(readings, text, calendar)


def _readings_of(text: str, calendar: Calendar) -> list[Reading]:
    """Every date that `text` could mean, likeliest first. Raises ValueError if there is none."""
    plain = _MIDNIGHT.sub("", plain_dashes(text).casefold().strip())
    if found := _YEARLY.fullmatch(plain):
        return _in_known_months([Reading(None, int(found[1]) - 1, int(found[2]))], text, calendar)
    if found := _DIGITS.fullmatch(plain):
        return _in_known_months(_readings_of_digits(found[1], found[3], found[4]), text, calendar)
    words = calendar_words(plain, calendar)
    if readings := _readings_of_words(words, calendar):
        return readings
    others = (*calendar.month_names, *calendar.weekdays, calendar.era, *_FILLER_WORDS)
    known = {word for name in others for word in date_words(name)}
    if unknown := [word for word in words if word.isalpha() and word not in known]:
        advice = suggestion(unknown[0], calendar.month_names, "check the calendar's months")
        raise ValueError(f"{quoted(text)} names no month of this calendar; {advice}")
    example = calendar.text(calendar.days_of(calendar.year)[0])
    raise ValueError(f"{quoted(text)} is not a date; write it like {example}")


def _in_known_months(readings: list[Reading], text: str, calendar: Calendar) -> list[Reading]:
    months = len(calendar.months)
    if kept := [reading for reading in readings if 0 <= reading.month < months]:
        return kept
    raise ValueError(f"{quoted(text)} does not exist: months count from 1 to {months}")


def _readings_of_digits(first: str, second: str, third: str | None) -> list[Reading]:
    one, two = int(first), int(second)
    if third is None:
        if len(first) > 3 or len(second) > 3:
            return [Reading(one, two - 1, 1) if len(first) > 3 else Reading(two, one - 1, 1)]
        return [Reading(None, two - 1, one), Reading(None, one - 1, two)]
    year_first = [Reading(one, two - 1, int(third))]
    year_last = [Reading(int(third), two - 1, one), Reading(int(third), one - 1, two)]
    if len(first) > 3 or one < 0:
        return year_first
    return year_last if len(third) > 3 else year_first + year_last


@lru_cache(maxsize=4096)
def date_words(text: str) -> Words:
    """Splits text into words and numbers, without case, accents or endings such as `th`."""
    letters = unicodedata.normalize("NFKD", plain_dashes(text).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(_WORD.findall(_ORDINAL.sub("", bare)))


def calendar_words(text: str, calendar: Calendar) -> Words:
    """Splits text into words, with the calendar's own names in place of their translations."""
    words = date_words(text) if len(text) <= _MOST_CHARACTERS else ()
    if spoken() == ENGLISH:
        return words
    names = (*calendar.month_names, *calendar.weekdays)
    own = {word for name in (*names, calendar.era) for word in date_words(name)}
    # The words between a date's parts, as in `1 de marzo`, mean nothing.
    meanings: dict[Words, Words] = {
        (word,): () for word in date_words(say("{day} {month} {year}", day="", month="", year=""))
    }
    for name in names:
        for worded in (term(name, "month"), term(name, "in a date"), term(name, "weekday")):
            end = -1 if name[-1:].isdigit() else None  # `Month 3` keeps its number
            meanings[date_words(worded)[:end]] = date_words(name)[:end]
    for phase in ("new moon", "full moon"):
        meanings[date_words(term(phase, "moon"))] = date_words(phase)
    if words in meanings and not own.issuperset(words):  # a phase may take two words
        return meanings[words]
    return tuple(
        it for word in words for it in ((word,) if word in own else meanings.get((word,), (word,)))
    )


def _split_at_name(words: Words, name: str, shortened: bool) -> tuple[Words, Words] | None:
    """The words before `name` and those after it, if it is among them."""
    wanted = date_words(name)
    for start, word in enumerate(words if wanted else ()):
        if words[start : start + len(wanted)] == wanted:
            return words[:start], words[start + len(wanted) :]
        if shortened and len(word) >= 3 and word.isalpha() and wanted[0].startswith(word):
            return words[:start], words[start + 1 :]
    return None


def _readings_of_words(words: Words, calendar: Calendar) -> list[Reading]:
    """The readings of a date that names its month.

    A whole name beats a shortened one, and a longer name beats one that is part of it.
    """
    for shortened in (False, True):
        found: dict[int, list[Reading]] = {}
        for month, name in enumerate(calendar.month_names):
            around = _split_at_name(words, name, shortened)
            if around and (readings := _readings_in_month(month, *around, calendar)):
                found.setdefault(0 if shortened else len(date_words(name)), []).extend(readings)
        if found:
            return found[max(found)]
    return []


def _readings_in_month(
    month: int, before: Words, after: Words, calendar: Calendar
) -> list[Reading]:
    """Reads the weekday, day and year from the words before and after a month's name."""
    weekday = None
    for position, name in enumerate(calendar.weekdays):
        if weekday is None and (rest := _split_at_name(before, name, shortened=True)):
            others = rest[0] + rest[1]
            # Where a weekday is called "5th", the only number in "5th of Thaw" is still the day.
            if any(map(str.isdigit, others)) or not any(map(str.isdigit, before)):
                weekday, before = position, others
    ignored = {*_FILLER_WORDS, *(word for word in date_words(calendar.era) if word.isalpha())}
    kept = [word for word in before + after if word not in ignored]
    if len(kept) > 2 or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in kept):
        return []
    days = calendar.day_numbers(month)
    if not kept:
        return [Reading(None, month, days.start, weekday)]
    numbers = [int(word) for word in kept]
    last = max(days.stop - 1, days.start)
    if len(kept) == 2:
        is_year_first = not 0 < numbers[0] <= last and (len(kept[0]) > 2 or numbers[0] < 0)
        day, year = numbers[::-1] if is_year_first else numbers
        return [Reading(year, month, day, weekday)]
    # "30 February" is a wrong day, but "March 2027" and "Lantern Night 12" give a year.
    is_day = (
        kept[0] in before
        or days.start <= numbers[0] <= last
        or (len(kept[0]) < 3 and len(days) > 1)
    )
    if is_day and len(kept[0]) < 4 and numbers[0] >= 0:
        return [Reading(None, month, numbers[0], weekday)]
    return [Reading(numbers[0], month, days.start, weekday)]


def _with_year(reading: Reading, calendar: Calendar, near: Day | None) -> Reading:
    if reading.year is not None:
        return _with_day_number(reading, calendar)
    reading = _with_day_number(
        reading._replace(year=near.year if near else calendar.year), calendar
    )
    day = calendar.find(near.year, reading.month, reading.day) if near else None
    if near and (day is None or day.number < near.number):
        following = calendar.year_after(near.year)
        if calendar.find(following, reading.month, reading.day):
            return reading._replace(year=following)
    return reading


def _with_day_number(reading: Reading, calendar: Calendar) -> Reading:
    """Turns the name of an extra day that has a number into its month and day number."""
    extra = reading.month - len(calendar.months)
    if extra >= 0 and calendar.extra_days[extra].has_number:
        days = calendar.days_of(reading.year) if reading.year is not None else []
        for day in days:
            if day.name == calendar.extra_days[extra].name:
                return reading._replace(month=day.month, day=day.day)
    return reading


def _only_possible(readings: list[Reading], text: str, calendar: Calendar) -> Reading:
    """The one reading that the calendar has. Raises ValueError if it has none or several."""
    faults = {reading: _why_impossible(reading, calendar) for reading in readings}
    possible = [reading for reading, fault in faults.items() if not fault]
    if not possible:
        raise ValueError(f"{quoted(text)} does not exist: {faults[readings[0]]}")
    if len(possible) > 1:
        meanings = list(dict.fromkeys(_date_in_words(reading, calendar) for reading in possible))
        if len(meanings) == 1:
            raise ValueError(
                f"{quoted(text)} could be in two months of that name; give the month's number, "
                f"like {_date_in_digits(possible[0])}"
            )
        raise ValueError(
            f"{quoted(text)} could be {listed(meanings[:4], 'or')}; write the one that you mean"
        )
    return possible[0]


def _date_in_words(reading: Reading, calendar: Calendar) -> str:
    year = "" if reading.year is None else f" {calendar.year_text(reading.year)}"
    return f"{reading.day} {calendar.month_names[reading.month]}{year}"


def _date_in_digits(reading: Reading) -> str:
    year = "-" if reading.year is None else f"{reading.year:04}"
    return f"{year}-{reading.month + 1:02}-{reading.day:02}"


def _why_impossible(reading: Reading, calendar: Calendar) -> str:
    """Says why the calendar has no such date, or nothing if it has."""
    year, month, number, weekday = reading
    name = calendar.month_names[month]
    if abs(year or 0) > LAST_YEAR:
        return f"years run from −{LAST_YEAR:,} to {LAST_YEAR:,}"
    if year == 0 and not calendar.year_zero:
        return "this calendar has no year 0"
    days = calendar.day_numbers(month, year)
    when = "" if year is None else f" in {calendar.year_text(year)}"
    if not days:
        return f"there is no {name}{when}" if when else f"give the day's number in place of {name}"
    if number not in days:
        numbered = f", numbered from {days.start}" * (days.start > 1)
        return f"{name} has {counted(len(days), 'day')}{when}{numbered}"
    day = None if year is None or weekday is None else calendar.find(year, month, number)
    if day and day.weekday != weekday:
        falls = "outside the week" if day.weekday is None else calendar.weekdays[day.weekday]
        return f"{calendar.text(day)} is {falls}; correct the weekday, or leave it out"
    return ""
