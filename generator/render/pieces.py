"""A long document is laid out in pieces, which need little memory, any core, and no repeating.

A piece is a function and a job that holds only its own share of the data. Where a document is cut
depends on nothing but its data, so every way of building it gives the same bytes.
"""

import re
from typing import Any

from generator.render.job import Files, Job, Run
from generator.render.years import by_dozen

FEWEST_FACES = 24
_MANY_COPIES = 500
# What a stylesheet would need in order to join months on a page, or to count pages itself.
_PAGING = re.compile(r"@page|break-(before|after)|counter|columns|column-(count|width)", re.I)


def deck_of(job: Job) -> dict[str, Any] | None:
    return job.data if job.data["kind"] == "cards" else job.data.get("deck")


def is_long(job: Job) -> bool:
    if deck := deck_of(job):
        copies = sum(card["count"] for card in deck["cards"])
        return len(deck["cards"]) > FEWEST_FACES or copies > _MANY_COPIES
    css = job.data["style"]["css"] if job.data["style"] else ""
    if "views" not in job.data or job.templates or _PAGING.search(css):
        return False
    return len(by_dozen(job.data["months"])) > 1


def pieces_of(job: Job, run: Run) -> list[Files]:
    """The pieces of a long job, laid out."""
    if deck := deck_of(job):
        from generator.render.cards.deck import deck_pieces

        return deck_pieces(deck, job, run)
    from generator.render.months import month_pieces

    return month_pieces(job, run)
