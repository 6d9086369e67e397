"""Arranges a weather calendar's regions for its templates."""

from collections.abc import Sequence

from generator.kinds.calendar import short_names
from generator.plain_data import Data

_MOST_LETTERS = 3


def side_by_side(regions: Sequence[Data]) -> list[Data]:
    """Gives the first region's days, each with every region's under `regions`.

    A daily table's result is listed once, with its region's name if only that one rolls it.
    """
    names = [region["name"] for region in regions]
    short = [name.removeprefix("The ").removeprefix("the ") for name in names]
    labels = [
        {"name": name, "short_name": short_name, "letters": letters}
        for name, short_name, letters in zip(names, short, _first_letters(short), strict=True)
    ]
    return [_merged(days, labels) for days in zip(*(it["days"] for it in regions), strict=True)]


def _merged(days: Sequence[Data], labels: list[Data]) -> Data:
    regions = [label | {"day": day} for label, day in zip(labels, days, strict=True)]
    shared = [it for it in days[0]["rolled"] if all(it in day["rolled"] for day in days)]
    own = [
        result | {"text": f"{region['short_name']}: {result['text']}"}
        for region in regions
        for result in region["day"]["rolled"]
        if result not in shared
    ]
    return days[0] | {"regions": regions, "rolled": shared + own}


def _first_letters(names: list[str]) -> list[str]:
    """Gives each name the fewest letters that tell it from the others."""
    for count in range(1, _MOST_LETTERS):
        if len({name[:count] for name in names}) == len(names):
            return [name[:count] for name in names]
    return [short_names(names, _MOST_LETTERS)[name] for name in names]
