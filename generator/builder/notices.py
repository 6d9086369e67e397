"""Gives warnings from printing a file and a line, since the pages no longer know theirs."""

import os
from contextlib import suppress
from pathlib import Path

from generator.documents.loading import Loaded
from generator.problems import Place, Problems, SourceError
from generator.render.job import Notice
from generator.sources.text import decode, read_bytes


def report_notices(path: Path, document: Loaded, notices: list[Notice], problems: Problems) -> None:
    """Each stands at the first line that holds the text it is about."""
    texts = _texts(path, document) if notices else {}
    for message, about in notices:
        places = (
            Place(file, text.count("\n", 0, text.index(about)) + 1)
            for file, text in texts.items()
            if about in text
        )
        problems.warn(next(places, Place(path)), message)


def _texts(path: Path, document: Loaded) -> dict[Path, str]:
    """The source first, then the files that it uses, named as a user would from here."""
    folder = path.resolve().parent
    used = sorted(document.paths - {path.resolve(), *document.pictures.values()})
    texts = {}
    for file in (path, *(path.parent / os.path.relpath(real, folder) for real in used)):
        with suppress(SourceError):  # a workbook has no lines to search
            texts[file] = decode(read_bytes(file), file)
    return texts
