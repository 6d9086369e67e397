"""A calendar's pages. A long one is laid out about a year at a time, then joined and numbered."""

import json
import re
from itertools import groupby
from typing import Any

from generator.kinds.calendar.layout import printed_cells
from generator.render.html import Html, fill_template
from generator.render.job import Files, Job, Run
from generator.render.layout import Layout, fitted_layout
from generator.render.marks import own_pages_css
from generator.render.pages import Pages

Months = list[dict[str, Any]]

DOZEN = 12
_FEWEST_DAYS_ON_A_PAGE = 8
# What a stylesheet would need in order to join months on a page, or to count pages itself.
_PAGING = re.compile(r"@page|break-(before|after)|counter|columns|column-(count|width)", re.I)


class CalendarPages(Pages):
    @classmethod
    def is_long(cls, job: Job) -> bool:
        css = job.data["style"]["css"] if job.data["style"] else ""
        return not (job.templates or _PAGING.search(css)) and len(by_dozen(job.data["months"])) > 1

    @classmethod
    def lay_out_pieces(cls, job: Job, run: Run) -> list[Files]:
        """The last piece holds the page numbers, so that a piece which grows changes no other."""
        jobs = []
        for view in job.data["views"]:
            before = 0
            batches = (by_year if view == "year" else by_dozen)(job.data["months"])
            for months in batches[:1] if view == "procedure" else batches:
                place = {"view": view, "months_before": before}
                jobs.append(job.narrowed(_with_months(job.data, months) | {"piece": place}))
                before += len(months)
        pieces = run(_lay_out_months, jobs)
        count = sum(int(piece["pages"]) for piece in pieces)
        frame = _with_months(job.data, []) | {"style": None, "page_count": count}
        return pieces + run(_lay_out_page_numbers, [job.narrowed(frame)])

    def html(self) -> Html:
        if not self.pieces:
            return super().html()
        steps: dict[str, int] = {}
        for piece in self.pieces[:-1]:
            steps |= json.loads(piece["steps"])
        return fill_template(self.template, self.job, steps)

    def pdf(self) -> bytes:
        if not self.pieces:
            return super().pdf()
        from generator.render.pdf_files import join_pdfs

        *pages, numbers = (piece["pdf"] for piece in self.pieces)
        return join_pdfs(pages, under_first_bookmark=True, overlay=numbers)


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


def _lay_out_months(job: Job) -> Files:
    layout = fitted_layout(f"{job.data['kind']}.html", job)
    return {
        "pdf": layout.pdf(),
        "pages": b"%d" % len(layout.pages),
        "steps": json.dumps(layout.html.steps).encode(),
    }


def _lay_out_page_numbers(job: Job) -> Files:
    html = fill_template("parts/calendar-numbers.html", job)
    return {"pdf": Layout(html.with_css(own_pages_css(".page-number")), job).pdf()}
