"""Where a calendar's months may be parted, because a new page starts there."""

from itertools import groupby
from typing import Any

Months = list[dict[str, Any]]

DOZEN = 12


def by_dozen(months: Months) -> list[Months]:
    return [months[first : first + DOZEN] for first in range(0, len(months), DOZEN)]


def by_year(months: Months) -> list[Months]:
    """Months that only cross one new year stay together."""
    if len({month["name"] for month in months}) >= len(months) - 1:
        return [months]
    return [list(year) for _, year in groupby(months, key=lambda month: month["year"])]
