"""A long document is laid out in pieces, which need little memory, any core, and no repeating.

A piece is a function and a job that holds only its own share of the data. Where a document is cut
depends on nothing but its data, so every way of building it gives the same bytes.
"""

from collections.abc import Callable
from typing import Any

from generator.render.job import Files, Job

# Gives what a function makes of each job.
Run = Callable[[Callable[[Job], Files], list[Job]], list[Files]]

FEWEST_FACES = 24
MONTHS = 12


def deck_of(job: Job) -> dict[str, Any] | None:
    return job.data if job.data["kind"] == "cards" else job.data.get("deck")


def is_long(job: Job) -> bool:
    if deck := deck_of(job):
        return len(deck["cards"]) > FEWEST_FACES
    # Other views flow on from month to month, and so may a user's template or stylesheet.
    is_ours = not (job.templates or (job.data["style"] and job.data["style"]["css"]))
    return is_ours and job.data.get("views") == ["month"] and len(job.data["months"]) > MONTHS


def pieces_of(job: Job, run: Run) -> list[Files]:
    """The pieces of a long job, laid out."""
    if deck := deck_of(job):
        from generator.render.cards.batches import batches
        from generator.render.cards.typesetting import typeset

        return run(typeset, batches(deck, job))
    from generator.render.months import month_pieces

    return month_pieces(job, run)
