"""The starter kit: every bundled example, and a page that links them."""

from pathlib import Path

from generator import bundled
from generator.builder.output import write_files
from generator.builder.printing import Built, Order, Progress, build_all
from generator.documents.kinds import KINDS
from generator.problems import Problems
from generator.render.job import Job
from generator.render.markup import fill

KIT = bundled.DATA / "kit"


def build_kit(order: Order, problems: Problems, progress: Progress | None = None) -> Path:
    """Gives the path of the index page."""
    built = build_all([KIT], order, problems, progress)
    built.sort(key=lambda document: list(KINDS).index(document.data["kind"]))
    data = {
        "title": "The Starter Kit",
        "subtitle": "Pages for your table, each made from one short file",
        "language": "en",
        "paper": "a4",
        "theme": order.settings.theme or "classic",
        "copy": None,
        "credits": sorted({credit for document in built for credit in document.data["credits"]}),
        "documents": [_entry(document) for document in built],
    }
    index = fill("index.html", Job(data, {})).standalone()
    return write_files(order.output, {"index.html": index.encode()})[0]


def _entry(document: Built) -> dict[str, object]:
    return {
        "title": document.data["title"],
        "subtitle": document.data["subtitle"],
        "kind": document.data["kind"],
        "files": [file.name for file in document.files],
    }
