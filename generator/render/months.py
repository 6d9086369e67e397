"""A long calendar's pages, laid out about a year at a time, and then joined and numbered."""

import json
from typing import Any

from generator.render.fitting import fitted
from generator.render.job import Files, Job, Run
from generator.render.markup import fill
from generator.render.pdf import Layout
from generator.render.years import by_dozen, by_year


def month_pieces(job: Job, run: Run) -> list[Files]:
    """The last holds the page numbers, so that a piece which grows changes no other."""
    jobs = []
    for view in job.data["views"]:
        before = 0
        for months in (by_year if view == "year" else by_dozen)(job.data["months"]):
            place = {"view": view, "months_before": before}
            jobs.append(job.narrowed(_share(job.data, months) | {"piece": place}))
            before += len(months)
    pieces = run(_laid_out, jobs)
    count = sum(int(piece["pages"]) for piece in pieces)
    frame = _share(job.data, []) | {"style": None, "page_count": count}
    return pieces + run(_page_numbers, [job.narrowed(frame)])


def _share(data: dict[str, Any], months: list[Any]) -> dict[str, Any]:
    """`data` with only these months and their days."""
    months, days = json.loads(json.dumps(months)), list[Any]()
    for cell in (cell for month in months for row in month["rows"] for cell in row["cells"]):
        if cell and cell["index"] is not None:
            days.append(data["days"][cell["index"]])
            cell["index"] = len(days) - 1
    return data | {"months": months, "days": days}


def _laid_out(job: Job) -> Files:
    layout = fitted(f"{job.data['kind']}.html", job)
    return {
        "pdf": layout.pdf(),
        "pages": b"%d" % len(layout.pages),
        "steps": json.dumps(layout.filled.steps).encode(),
    }


def _page_numbers(job: Job) -> Files:
    return {"pdf": Layout(fill("parts/calendar-numbers.html", job), job).pdf()}


def fitting_steps(pieces: list[Files]) -> dict[str, int]:
    steps = (json.loads(piece["steps"]) for piece in pieces[:-1])
    return {name: step for each in steps for name, step in each.items()}


def joined_months(pieces: list[Files]) -> bytes:
    from generator.render.merging import merged

    *pages, numbers = (piece["pdf"] for piece in pieces)
    return merged(pages, under_first_bookmark=True, overlay=numbers)
