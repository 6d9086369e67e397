"""Many months' pages, laid out a few at a time and then joined."""

import json
from dataclasses import replace
from itertools import accumulate
from typing import Any

from generator.render.fitting import fitted
from generator.render.job import Files, Job
from generator.render.pieces import MONTHS, Run


def month_pieces(job: Job, run: Run) -> list[Files]:
    """Footers count the pages, so if any month takes more than one, all are laid out again."""
    months = job.data["months"]
    firsts = range(0, len(months), MONTHS)
    shares = [_share(job.data, months[first : first + MONTHS]) for first in firsts]

    def numbered(lengths: list[int]) -> list[Files]:
        before = list(accumulate(lengths, initial=0))
        places = [
            {"months_before": first, "pages_before": pages, "pages": before[-1]}
            for first, pages in zip(firsts, before, strict=False)
        ]
        jobs = [
            replace(job, data=share | {"piece": place})
            for share, place in zip(shares, places, strict=True)
        ]
        return run(_laid_out, jobs)

    guessed = [len(share["months"]) for share in shares]
    pieces = numbered(guessed)
    found = [int(piece["pages"]) for piece in pieces]
    return pieces if found == guessed else numbered(found)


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


def fitting_steps(pieces: list[Files]) -> dict[str, int]:
    return {name: step for piece in pieces for name, step in json.loads(piece["steps"]).items()}


def joined_months(pieces: list[Files]) -> bytes:
    from generator.render.merging import merged

    return merged([piece["pdf"] for piece in pieces], under_first_bookmark=True)
