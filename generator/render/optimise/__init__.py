"""Shortcuts that spare WeasyPrint work, and change nothing that a page shows.

A shortcut changes the HTML that WeasyPrint is given, and may finish the PDF afterwards. It checks
its own result at each step. If a check fails, `Layout` starts again without that shortcut.
"""

from abc import ABC, abstractmethod
from contextlib import ExitStack
from typing import TYPE_CHECKING, ClassVar

from generator.render.html import Asset, Html
from generator.render.job import Job
from generator.render.marks import Mark

if TYPE_CHECKING:
    from pikepdf import Pdf


class Shortcut(ABC):
    """One shortcut, for one attempt at laying out one page of HTML."""

    FINISHES_THE_PDF: ClassVar[bool] = False

    def __init__(self, html: Html, job: Job) -> None:
        self.html = html
        self.job = job
        self.assets: dict[str, Asset] = {}  # any pictures that it adds, by address

    @abstractmethod
    def apply(self, text: str) -> str | None:
        """Gives the HTML to lay out in place of `text`, or None if that is unsafe or no gain."""

    def check_layout(self, marks: list[Mark]) -> bool:
        """Whether the pages are laid out as they would have been without the shortcut.

        One that moves elements to other pages must correct `marks` to match.
        """
        return True

    def finish(self, pdf: "Pdf", sources: ExitStack) -> bool:
        """Adds what WeasyPrint was spared, and gives False if its PDF is not as expected.

        `sources` keeps any other PDF open until this one has been saved.
        """
        return True
