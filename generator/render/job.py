"""One copy of one document, ready to print."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple


class Notice(NamedTuple):
    """A warning from printing. `about` is source text that it concerns, to find its line by."""

    message: str
    about: str = ""


@dataclass(frozen=True)
class Job:
    data: dict[str, Any]
    pictures: dict[str, Path]
    notices: list[Notice] = field(default_factory=list)

    def warn(self, message: str, about: str = "") -> None:
        self.notices.append(Notice(message, about))


class RenderError(Exception):
    """A document cannot be printed. The message is for the user."""
