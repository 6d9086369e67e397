"""One copy of one document, ready to render, and what rendering it can report."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.language import Language
from generator.names import quoted
from generator.problems import Place

# Contents by name. Those of a whole job go by what follows the source's name, such as `.pdf`.
Files = dict[str, bytes]
# The ending of the JSON that goes with a job's pictures, and names them by `link_to`.
SAVED_OBJECT = "-saved-object.json"
_CHARACTERS_NAMED = 5


def link_to(ending: str, web_folder: str | None) -> dict[str, str | None]:
    """Stands for the address of one of the job's files, on this computer or in a web folder.

    The builder fills it in as it writes, since a cached job may serve any name and any folder.
    """
    return {"link_to": ending, "web_folder": web_folder}


class Notice(NamedTuple):
    """A warning from printing. `about` is source text or a picture's name, to find its line by."""

    message: str
    about: str = ""


def missing_character(letter: str) -> Notice:
    return Notice(
        f"no font has the character {quoted(letter)} (U+{ord(letter):04X}), so it prints "
        "as a box; install a font that has it, or use another",
        letter,
    )


def with_characters_gathered(notices: list[Notice]) -> list[Notice]:
    """Gives one warning for a script that has no font, in place of one for each character."""
    single = (it for it in notices if len(it.about) == 1 and it == missing_character(it.about))
    letters = dict.fromkeys(single)
    if len(letters) <= _CHARACTERS_NAMED:
        return notices
    first = [it.about for it in letters][:_CHARACTERS_NAMED]
    message = (
        f"no font has {', '.join(map(quoted, first))} or {len(letters) - len(first):,} more of the "
        "characters, so they print as boxes; install a font that has them"
    )
    return [Notice(message, first[0]), *(it for it in notices if it not in letters)]


@dataclass(frozen=True)
class Job:
    """One copy of a document, or a piece of one. It can be sent to a worker process."""

    data: dict[str, Any]
    pictures: dict[str, Path]  # and font files, by the names that the data gives them
    templates: Path | None  # a user's folder, looked in before the bundled one
    add_helpers: Callable[[Any], None]  # gives a Jinja environment the kinds' own functions
    notices: list[Notice] = field(default_factory=list)

    @property
    def has_own_styles(self) -> bool:
        """Whether it has templates or CSS of the user's own."""
        return bool(self.templates or (self.data.get("style") or {}).get("css"))

    @property
    def language(self) -> Language:
        return Language(self.data["language"], self.data.get("words", {}))

    def warn(self, message: str, about: str = "") -> None:
        self.notices.append(Notice(message, about))

    def narrowed(self, data: dict[str, Any]) -> "Job":
        """Makes a job for a piece of the document, with only the pictures that `data` names."""
        text = json.dumps(data)
        named = {name: path for name, path in self.pictures.items() if json.dumps(name) in text}
        return replace(self, data=data, pictures=named)


# Gives what a function makes of each job.
Run = Callable[[Callable[[Job], Files], list[Job]], list[Files]]


class RenderError(Exception):
    """A document cannot be printed. `place` is given when a template is at fault."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place


class TemplateRunning(NamedTuple):
    """A worker's word that a user's template has begun, or with no `template` that it has ended.

    The parent allows it time and memory by `data_size`, the length of its data as text.
    """

    template: str
    data_size: int = 0


template_listeners: list[Callable[[TemplateRunning], None]] = []


@contextmanager
def watched_template(template: str, data: object) -> Iterator[None]:
    """Tells a worker's parent while a user's template runs, so that it can stop a runaway."""
    for listener in template_listeners:
        listener(TemplateRunning(template, len(repr(data))))
    try:
        yield
    finally:
        for listener in template_listeners:
            listener(TemplateRunning(""))
