"""The pages of a deck's PDF before the cards are placed on them: footers and the calibration."""

from dataclasses import replace

from generator.render.cards.faces import Data
from generator.render.cards.sheets import Geometry, Sheet, page_size
from generator.render.job import Files, Job
from generator.render.markup import fill
from generator.render.pdf import Layout

_SHOWN = ("kind", "title", "seed", "credits", "language", "paper", "theme", "style")
_SHEETS = 60  # laid out together; each page of a document costs WeasyPrint more than the last


def paper_variables(deck: Data, sheets: list[Sheet]) -> Data:
    """What `cards/paper.html` needs."""
    grid = Geometry(deck) if deck["sheets"] else None
    return {
        "deck": {key: deck[key] for key in ("size", "bleed", "game", "sheets")},
        "sheet_count": len(sheets),
        "paper_size": dict(zip(("width", "height"), page_size(deck), strict=True)),
        "margins": grid and {"left": grid.xs[0] - grid.bleed, "top": grid.ys[0] - grid.bleed},
        "turns_sideways": grid and grid.turns_sideways,
    }


def blank_jobs(deck: Data, sheets: list[Sheet], job: Job) -> list[Job]:
    """They hold no card, so that editing one redoes none of them."""
    shared = {key: job.data[key] for key in _SHOWN if key in job.data}
    shared |= paper_variables(deck, sheets)
    roles = [[number, sheet.role] for number, sheet in enumerate(sheets, start=1)]
    return [
        job.narrowed(shared | {"roles": roles[first : first + _SHEETS]})
        for first in range(0, len(roles), _SHEETS)
    ]


def blank(job: Job) -> Files:
    # A footer is in none of the fonts that a source may name.
    return {"blank": Layout(replace(fill("cards/sheets.html", job), families=[]), job).pdf()}
