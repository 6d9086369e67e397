"""The commands that read sources: demo, build, check and serve."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import click

from generator.cli import options
from generator.cli.options import SourcePath
from generator.cli.reporting import finish, interruptible, progress_bar, say_above_bar
from generator.problems import Problems
from generator.settings import DEFAULT_FORMATS

_USUAL_PORT = 8420


@click.command()
@options.output
@options.paper
@options.theme
@options.jobs
@options.no_cache
def demo(
    output: Path, paper: str | None, theme: str | None, jobs: int | None, no_cache: bool
) -> None:
    """Build the starter kit, with an index.html that links it all."""
    from generator.builder.build import Built
    from generator.builder.kit import build_kit
    from generator.settings import BuildSettings, Overrides

    problems = Problems()
    settings = BuildSettings(
        output, DEFAULT_FORMATS, Overrides(paper=paper, theme=theme), jobs=jobs, cache=not no_cache
    )
    numbers = count(1)

    def announce(entry: Built) -> None:
        if (number := next(numbers)) == 1:
            file = max(entry.files, key=lambda file: file.name == f"{entry.source.stem}.pdf")
            say_above_bar(f"While the rest is printed, you can open {file}")
        elif progress is None:
            click.echo(f"Printed {number}: {entry.source.stem}")

    click.echo("Printing the starter kit. The first time, this can take a minute.")
    with interruptible(), progress_bar() as progress:
        index = build_kit(settings, problems, progress, announce)
    click.echo(f"The starter kit is ready: open {index}")
    finish(problems, strict=False)


def _book_title(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r'[^./\\:*?"<>|][^/\\:*?"<>|]{0,99}', text):
        raise click.BadParameter(
            "the title also names the file, so it cannot hold / \\ : * ? < > or |"
        )
    return text and text.removesuffix(".pdf")


@click.command()
@options.paths
@options.output
@options.formats
@options.seed
@options.paper
@options.theme
@options.templates
@click.option("--cards", is_flag=True, help="Add its units' cards to each roster or army list.")
@click.option(
    "--bind",
    metavar="TITLE",
    callback=_book_title,
    help="Also bind everything into TITLE.pdf, behind a contents page.",
)
@options.strict
@options.root
@options.jobs
@options.no_cache
def build(
    paths: tuple[Path, ...],
    output: Path,
    formats: list[str],
    seed: int | None,
    paper: str | None,
    theme: str | None,
    templates: Path | None,
    cards: bool,
    bind: str | None,
    strict: bool,
    root: Path | None,
    jobs: int | None,
    no_cache: bool,
) -> None:
    """Build files, or every source in a folder.

    NAME.yaml becomes NAME.pdf and NAME.html. If it holds secrets, NAME-players.pdf and
    NAME-players.html leave them out. An option here beats the file's own setting.

    \b
    dicepress build fen-road.yaml
    dicepress build campaign/ --paper letter --seed random
    """
    from generator.builder.build import build_all
    from generator.settings import BuildSettings, Overrides

    problems = Problems()
    if bind and "pdf" not in formats:
        raise click.UsageError("--bind joins PDFs, so --format must include pdf")
    overrides = Overrides(seed, paper, theme, root, ("cards",) if cards else ())
    settings = BuildSettings(
        output, formats, overrides, strict, templates, jobs, cache=not no_cache
    )
    whole: list[Path] = []
    with interruptible(), progress_bar() as progress:
        built = build_all(paths, settings, problems, progress)
        files = [file for entry in built for file in entry.files]
        # A book with a chapter missing should not replace a whole one.
        if bind and not problems.fail(strict):
            from generator.builder.book import bind_book, bound_whole

            books = bind_book(built, bind, settings, problems)
            files += books
            whole = bound_whole(built) if books else []
    for file in files:
        click.echo(file)
    if whole:
        click.echo(f"These have no secrets, so they went into {files[-1].name} whole:", err=True)
        click.echo("\n".join(f"  {source}" for source in whole), err=True)
        click.echo("To keep a file from the players, put `secret: true` at its top.", err=True)
    finish(problems, strict)


@click.command()
@options.paths
@options.strict
@options.root
def check(paths: tuple[Path, ...], strict: bool, root: Path | None) -> None:
    """Report every problem in the sources, and write nothing."""
    from generator.builder.loading import load_all
    from generator.settings import Overrides

    problems = Problems()
    sound = len(load_all(paths, Overrides(root=root), problems))
    finish(problems, strict)
    click.echo(f"{sound} {'source is' if sound == 1 else 'sources are'} ready to build.")


@click.command()
@click.argument("path", type=SourcePath())
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on; {_USUAL_PORT} if that is free.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@options.templates
@options.root
def serve(
    path: Path, port: int | None, no_open: bool, templates: Path | None, root: Path | None
) -> None:
    """Show the pages in your browser, again at each save.

    PATH is a file or a folder. Only this computer can reach the preview, and it writes no files.
    """
    import webbrowser

    from generator.preview.builds import open_previews
    from generator.preview.server import PreviewServer

    with open_previews(path, root, templates) as previews:
        try:
            server = PreviewServer(previews, _USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None:
                raise click.UsageError(f"cannot use port {port}: {error.strerror}") from error
            server = PreviewServer(previews, 0)
        with server, suppress(KeyboardInterrupt):
            click.echo(f"Showing {path} at {server.url} (press Ctrl-C to stop)")
            if not no_open:
                webbrowser.open(server.url)
            server.serve_forever()
