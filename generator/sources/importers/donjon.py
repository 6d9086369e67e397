"""Imports calendars from donjon's fantasy calendar generator."""

import re

from generator.engine.numbers import counted
from generator.problems import Problems, error_at
from generator.sources.importers.calendars import (
    MOST_NAMES,
    date_text,
    is_on,
    moon,
    number,
    texts,
    unescaped,
    whole,
)
from generator.sources.importers.trees import keyed, left_out, part
from generator.sources.nodes import Entry, Mapping, Scalar, Sequence, is_blank

_KEYS = (
    *("name", "year", "year_len", "first_day", "events", "notes", "n_months", "months"),
    *("month_len", "week_len", "weekdays", "n_moons", "moons", "lunar_cyc", "lunar_shf"),
)


def read_donjon(file: Mapping, title: str, problems: Problems) -> Mapping:
    year, year_length = whole(file, "year", 1), whole(file, "year_len")
    names = _names(file, "months", "n_months")
    lengths = _month_lengths(file, names, problems)
    if is_on(file, "events"):
        left_out("random events", ["celestial events"], file.place, problems)
    # Other tools add to donjon's format, with leap years for example.
    added = (key.text for key, it in file.entries if key.text not in _KEYS and not is_blank(it))
    left_out("settings that donjon does not have", added, file.place, problems)
    weekdays = _names(file, "weekdays", "week_len")
    first_day = whole(file, "first_day")
    moons = [
        moon(
            name or f"Moon {at + 1}",
            number(*_find_figure(file, "lunar_cyc", at, name)),
            number(*_find_figure(file, "lunar_shf", at, name)) - year * year_length - first_day,
            (file.get("lunar_cyc") or file).place,
        )
        for at, name in enumerate(_names(file, "moons", "n_moons"))
    ]
    months = [
        keyed(part(file, "month_len").place, {"name": name or f"Month {at + 1}", "days": days})
        for at, (name, days) in enumerate(zip(names, lengths, strict=True))
    ]
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": file.text("name") or title,
            "year": year,
            "weekdays": [name or f"Day {at + 1}" for at, name in enumerate(weekdays)],
            "first_weekday": first_day % (len(weekdays) or 1) + 1,
            "months": months,
            "moons": moons,
            "events": _events(part(file, "notes"), lengths, problems),
        },
    )


def _month_lengths(file: Mapping, names: list[str], problems: Problems) -> list[int]:
    """Months without a length share the days that are left, and the last takes any that remain."""
    left = year_length = whole(file, "year_len")
    lengths = []
    for at, name in enumerate(names):
        lengths.append(
            whole(*_find_figure(file, "month_len", at, name)) or left // (len(names) - at)
        )
        left -= lengths[-1]
    place = (file.get("year_len") or file).place
    if left > 0 and lengths:
        problems.warn(
            place, f"year_len is {year_length}, so the last month gains {counted(left, 'day')}"
        )
        lengths[-1] += left
    elif left:
        problems.warn(
            place, f"year_len is {year_length}, but the year printed has its months' {sum(lengths)}"
        )
    return lengths


def _names(file: Mapping, key: str, count_key: str) -> list[str]:
    """The names under `key`, cut or padded with blanks to the count under `count_key`."""
    names = texts(file, key)
    cycles = part(file, "lunar_cyc").entries if key == "moons" else []
    count = whole(file, count_key, len(names) or len(cycles))
    if not 0 <= count <= MOST_NAMES:
        raise error_at(
            (file.get(count_key) or file).place, f"there may be {MOST_NAMES} {key} at most"
        )
    return [*names, *[""] * count][:count]


def _find_figure(file: Mapping, key: str, at: int, name: str) -> tuple[Mapping, str]:
    """Finds the mapping and key that hold one month's or moon's figure.

    donjon keys it by the item's name or its position, or puts it in a plain list.
    """
    figures = file.get(key)
    if isinstance(figures, Sequence):
        return Mapping(
            [Entry(Scalar(key, it.place), it) for it in figures.items[at : at + 1]], figures.place
        ), key
    figures = part(file, key)
    return figures, name if name and figures.entry(name) else str(at)


def _events(notes: Mapping, lengths: list[int], problems: Problems) -> list[Mapping]:
    events, undated = [], []
    for key, note in notes.entries:
        date = re.fullmatch(r"(-?\d{1,9})-(\d{1,4})-(\d{1,4})", key.text)
        year, month, day = map(int, date.groups()) if date else (0, 0, 0)
        text = " ".join(unescaped(note.text).split()) if isinstance(note, Scalar) else ""
        if text and 0 < month <= len(lengths) and 0 < day <= lengths[month - 1]:
            events.append(keyed(key.place, {"date": date_text(year, month, day), "name": text}))
        elif text:
            undated.append(text)
    left_out("notes on days that the calendar lacks", undated, notes.place, problems)
    return events
