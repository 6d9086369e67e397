"""Binds the sources that a build printed into one PDF, and another for players if they differ."""

from pathlib import Path

from generator.builder.build import Built
from generator.builder.loading import PLAYERS, reported
from generator.builder.output import write_files
from generator.builder.runner import JobRunner, job_for, open_runner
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
    books = {f"{title}.pdf": False}
    if any(entry.document.copies.players for entry in built):
        books[f"{title}{PLAYERS}.pdf"] = True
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
        for name, for_players in books.items():
            chapters = [_chapter(entry, for_players, settings, runner) for entry in built]
            copy = ("players" if for_players else "referee") if len(books) > 1 else None
            front = job_for(_contents_data(built, title, copy), {}, settings.templates)
            files[name] = runner.call(bind_chapters, front, chapters)
        return write_files(settings.output, files)
    return []


def _chapter(
    entry: Built, for_players: bool, settings: BuildSettings, runner: JobRunner
) -> Chapter:
    copies, pages = entry.document.copies, entry.document.kind.pages
    data = copies.players if for_players and copies.players else copies.referee
    if data["booklet"]:  # in a book its pages go in reading order
        job = job_for(data | {"booklet": None}, entry.document.pictures, settings.templates)
        pdf = runner.render(job, pages, ["pdf"]).files[".pdf"]
    else:
        name = entry.source.stem + (PLAYERS if data is copies.players else "")
        pdf = (settings.output / f"{name}.pdf").read_bytes()
    return Chapter(data["title"], data["subtitle"], pdf, pages.reaches_the_edge(data))


def _contents_data(built: list[Built], title: str, copy: str | None) -> Data:
    first = built[0].document.copies.referee
    look = {key: first[key] for key in ("language", "theme")}
    paper = first["booklet"] or first["paper"]
    return {
        "title": title,
        "subtitle": "Contents",
        "copy": copy,
        "credits": [],
        "paper": paper,
        **look,
    }
