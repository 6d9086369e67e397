"""A calendar's pages. A long one is laid out about a year at a time, then joined and numbered."""

import json
import re
from itertools import groupby
from typing import Any

from generator.kinds.calendar.layout import printed_cells
from generator.render.job import Files, Job, Run
from generator.render.pieces import JoinedPages, can_be_cut, laid_out

Months = list[dict[str, Any]]

DOZEN = 12
_FEWEST_DAYS_ON_A_PAGE = 8
# What a stylesheet would need in order to join months on a page.
_JOINING = re.compile(r"break-(before|after)|columns|column-(count|width)", re.IGNORECASE)
_MOST_DOZENS_WHOLE = 5  # each takes about 50 MB


class CalendarPages(JoinedPages):
    @classmethod
    def is_long(cls, job: Job) -> bool:
        """A new page after each dozen could spoil a user's own paging, but bounds the memory."""
        css = job.data["style"]["css"] if job.data["style"] else ""
        may_join = job.templates or _JOINING.search(css)
        return len(by_dozen(job.data["months"])) > (_MOST_DOZENS_WHOLE if may_join else 1)

    @classmethod
    def lay_out_pieces(cls, job: Job, run: Run) -> list[Files]:
        parts = []
        for view in job.data["views"]:
            before = 0
            batches = (by_year if view == "year" else by_dozen)(job.data["months"])
            for months in batches[:1] if view == "procedure" else batches:
                place = {"view": view, "months_before": before}
                parts.append(_with_months(job.data, months) | {"piece": place})
                before += len(months)
        return laid_out(job, parts, run) if can_be_cut(job, parts, run) else []


def by_dozen(months: Months) -> list[Months]:
    """Groups months by the dozen, after each of which a list of days starts a new page.

    A few days left over join the last dozen.
    """
    dozens = [months[first : first + DOZEN] for first in range(0, len(months), DOZEN)]
    if dozens[1:] and len(printed_cells(dozens[-1])) < _FEWEST_DAYS_ON_A_PAGE:
        dozens[-2:] = [dozens[-2] + dozens[-1]]
    return dozens


def by_year(months: Months) -> list[Months]:
    """Groups months by year. Those that only cross one new year stay together."""
    if len({month["name"] for month in months}) >= len(months) - 1:
        return [months]
    return [list(year) for _, year in groupby(months, key=lambda month: month["year"])]


def _with_months(data: dict[str, Any], months: list[Any]) -> dict[str, Any]:
    """Gives `data` with only these months and their days."""
    months, kept = json.loads(json.dumps(months)), list[int]()
    for cell in printed_cells(months):
        kept.append(cell["index"])
        cell["index"] = len(kept) - 1

    def narrowed(holder: dict[str, Any]) -> dict[str, Any]:
        return holder | {"days": [holder["days"][index] for index in kept]}

    regions = [narrowed(region) for region in data.get("regions", ())]
    return narrowed(data) | {"months": months, "regions": regions}
