"""Shortcuts that spare WeasyPrint work, and change nothing that a page shows.

A shortcut changes the HTML that WeasyPrint is given, or stands in for some of its functions, and
may finish the PDF afterwards. It checks its own result at each step. If a check fails, `Layout`
starts again without that shortcut.
"""

from abc import ABC, abstractmethod
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, ClassVar

from generator.render.html import Asset, Html
from generator.render.job import Job
from generator.render.marks import Mark
from generator.render.optimise.stand_ins import StandIns

if TYPE_CHECKING:
    from pikepdf import Pdf


class Shortcut(ABC):
    """One shortcut, for one attempt at laying out one page of HTML."""

    FINISHES_THE_PDF: ClassVar[bool] = False

    def __init__(self, html: Html, job: Job) -> None:
        self.html = html
        self.job = job
        self.assets: dict[str, Asset] = {}  # any pictures that it adds, by address
        self.stand_ins: StandIns = {}

    @abstractmethod
    def apply(self, text: str) -> str | None:
        """Gives the HTML to lay out in place of `text`, or None if that is unsafe or no gain."""

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        """Whether WeasyPrint's pages show what they would have without the shortcut.

        One that moves elements to other pages must correct `marks` to match.
        """
        return True

    def finish(self, pdf: "Pdf", sources: ExitStack) -> bool:
        """Adds what WeasyPrint was spared, and gives False if its PDF is not as expected.

        `sources` keeps any other PDF open until this one has been saved.
        """
        return True
