"""Problems and progress, on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from generator.problems import Problem, Problems

INTERRUPTED = 130
_BAR_WIDTH = 24
_ERASE_LINE = "\r\x1b[K"


def report(problems: Iterable[Problem]) -> None:
    problems, lines = list(problems), {}
    if problems and sys.stderr.isatty():  # a program that reads them gets one line for each
        from generator.builder.loading import excerpts

        lines = excerpts(problems)
    for problem in problems:
        click.secho(str(problem), err=True, fg="yellow" if problem.is_warning else "red")
        if problem in lines:
            click.echo(f"{problem.line:>5} | {lines[problem]}", err=True)


def finish(problems: Problems, strict: bool) -> None:
    """Reports the problems, and exits with 1 if they count as a failure."""
    report(problems)
    if problems.fail(strict):
        sys.exit(1)


@contextmanager
def interruptible() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo("\nInterrupted. Every file in the output folder is whole, old or new.", err=True)
        sys.exit(INTERRUPTED)


@contextmanager
def progress_bar() -> Iterator[Callable[[float, int, Path], None] | None]:
    """A function that draws the bar, or None when no terminal is watching."""

    def draw(done: float, total: int, path: Path) -> None:
        bar = ("█" * int(_BAR_WIDTH * done / total)).ljust(_BAR_WIDTH, "░")
        click.echo(f"{_ERASE_LINE}{bar} {int(done)}/{total} {path.name[:40]}", err=True, nl=False)

    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield draw
    finally:
        click.echo(_ERASE_LINE, err=True, nl=False)


def say_above_bar(line: str) -> None:
    """Prints a line on standard output, without leaving a piece of the progress bar before it."""
    if sys.stderr.isatty():
        click.echo(_ERASE_LINE, err=True, nl=False)
    click.echo(line)
