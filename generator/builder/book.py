"""Binds the sources that a build printed into one PDF, and another for players if they differ."""

from pathlib import Path

from generator.builder.build import Built
from generator.builder.copies import for_players, is_for_the_referee
from generator.builder.leftovers import replace_files
from generator.builder.loading import PLAYERS, copies_of, reported
from generator.builder.runner import JobRunner, job_for, open_runner
from generator.language import Language, say, speaking
from generator.plain_data import Data
from generator.problems import Problems, error_at
from generator.render.book import Chapter, bind_chapters
from generator.render.pango import PangoMissing
from generator.render.workers import Workers
from generator.settings import BuildSettings


def bind_book(
    built: list[Built], title: str, settings: BuildSettings, problems: Problems
) -> list[Path]:
    """Writes the book, and a players' one if any source has secrets. `title` names the files."""
    books = {f"{title}.pdf": [(entry, entry.document.copies.referee) for entry in built]}
    label = "referee" if _has_secrets(built) else None
    if public := _players_entries(built):
        books[f"{title}{PLAYERS}.pdf"] = [(entry, _players_data(entry)) for entry in public]
    taken = {file.name.casefold() for entry in built for file in entry.files}
    with (
        reported(settings.output / f"{title}.pdf", problems),
        open_runner(settings, Workers(1), is_parallel=False) as runner,
    ):
        if not all(any(file.suffix == ".pdf" for file in entry.files) for entry in built):
            raise PangoMissing  # the build has fallen back to HTML
        for name in books:
            if name.casefold() in taken:
                raise error_at(None, f"a source already writes {name}; give --bind another title")
        files = {}
        for name, copies in books.items():
            chapters = [_chapter(entry, data, settings, runner) for entry, data in copies]
            first = copies[0][1]
            copy = first["copy"] or label
            front = job_for(_contents_data(first, title, copy), {}, settings.templates)
            files[name] = runner.call(bind_chapters, front, chapters)
        return replace_files(settings.output, title, None, files, problems)
    return []


def bound_whole(built: list[Built]) -> list[Path]:
    """Lists the sources that go into the players' book although they have no players' copy."""
    return [entry.source for entry in _players_entries(built) if not entry.document.copies.players]


def _has_secrets(built: list[Built]) -> bool:
    return any(is_for_the_referee(entry.document.copies.referee) for entry in built)


def _players_entries(built: list[Built]) -> list[Built]:
    """Gives what the players' book holds. Without secrets, one book does for all."""
    return [entry for entry in built if not entry.document.is_secret] if _has_secrets(built) else []


def _players_data(entry: Built) -> Data:
    copies = entry.document.copies
    return copies.players or for_players(copies.referee)


def _chapter(entry: Built, data: Data, settings: BuildSettings, runner: JobRunner) -> Chapter:
    """Takes a copy's PDF as the build wrote it, or else prints it for the book."""
    document, pages = entry.document, entry.document.kind.pages
    names = [name for name, copy in copies_of(entry.source, document).items() if copy is data]
    if names and not data["booklet"]:
        pdf = (settings.output / f"{names[0]}.pdf").read_bytes()
    else:  # in a book, a booklet's pages go in reading order
        job = job_for(data | {"booklet": None}, document.pictures, settings.templates)
        pdf = runner.render(job, pages, ["pdf"]).files[".pdf"]
    return Chapter(data["title"], data["subtitle"], pdf, pages.reaches_the_edge(data))


def _contents_data(first: Data, title: str, copy: str | None) -> Data:
    """Gives the contents page the look of the first chapter."""
    with speaking(Language(first["language"], first["words"])):
        subtitle = say("Contents")
    return {
        "title": title,
        "subtitle": subtitle,
        "copy": copy,
        "credits": [],
        "paper": first["booklet"] or first["paper"],
        "language": first["language"],
        "words": first["words"],
        "theme": first["theme"],
    }
