"""Binds the sources that a build printed into one PDF, and another for players if they differ."""

from pathlib import Path

from generator.builder.checking import PLAYERS, reported
from generator.builder.output import write_files
from generator.builder.printer import Printer
from generator.builder.printing import Built, Order, open_printer
from generator.documents.common import Data
from generator.problems import Problems, error_at
from generator.render.binding import Chapter, bound
from generator.render.job import Job
from generator.render.workers import Workers


def bind_book(built: list[Built], title: str, order: Order, problems: Problems) -> list[Path]:
    """The title is also the file's name."""
    books = {f"{title}.pdf": False}
    if any(entry.document.copies.players for entry in built):
        books[f"{title}{PLAYERS}.pdf"] = True
    taken = {file.name.casefold() for entry in built for file in entry.files}
    with (
        reported(order.output / f"{title}.pdf", problems),
        open_printer(order, Workers(1), is_parallel=False) as printer,
    ):
        for name in books:
            if name.casefold() in taken:
                raise error_at(None, f"a source already writes {name}; give --bind another title")
        files = {}
        for name, for_players in books.items():
            chapters = [_chapter(entry, for_players, order, printer) for entry in built]
            copy = ("players" if for_players else "referee") if len(books) > 1 else None
            front = Job(_front(built, title, copy), {}, templates=order.templates)
            files[name] = printer.call(bound, front, chapters)
        return write_files(order.output, files)
    return []


def _chapter(entry: Built, for_players: bool, order: Order, printer: Printer) -> Chapter:
    copies = entry.document.copies
    data = copies.players if for_players and copies.players else copies.referee
    if data["booklet"]:  # in a book its pages go in reading order
        job = Job(data | {"booklet": None}, entry.document.pictures, templates=order.templates)
        pdf = printer.print(job, ["pdf"]).files[".pdf"]
    else:
        name = entry.source.stem + (PLAYERS if data is copies.players else "")
        pdf = (order.output / f"{name}.pdf").read_bytes()
    return Chapter(
        data["title"], data["subtitle"], pdf, data["kind"] == "cards" or bool(data.get("deck"))
    )


def _front(built: list[Built], title: str, copy: str | None) -> Data:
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
