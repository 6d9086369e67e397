"""The commands that read sources: demo, build and check."""

import re
from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import finish, interruptible, progress_bar
from generator.formats import DEFAULT_FORMATS
from generator.problems import Problems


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
    from generator.builder.kit import build_kit
    from generator.builder.printing import Order
    from generator.documents.loading import Settings

    problems = Problems()
    order = Order(
        output, DEFAULT_FORMATS, Settings(paper=paper, theme=theme), jobs=jobs, cache=not no_cache
    )
    with interruptible(), progress_bar() as progress:
        index = build_kit(order, problems, progress)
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
    from generator.builder.printing import Order, build_all
    from generator.documents.loading import Settings

    problems = Problems()
    if bind and "pdf" not in formats:
        raise click.UsageError("--bind joins PDFs, so --format must include pdf")
    settings = Settings(seed, paper, theme, root)
    order = Order(output, formats, settings, strict, templates, jobs, cache=not no_cache)
    with interruptible(), progress_bar() as progress:
        built = build_all(paths, order, problems, progress)
        files = [file for entry in built for file in entry.files]
        # A book with a chapter missing should not replace a whole one.
        if bind and not problems.fail(strict):
            from generator.builder.book import bind_book

            files += bind_book(built, bind, order, problems)
    for file in files:
        click.echo(file)
    finish(problems, strict)


@click.command()
@options.paths
@options.strict
@options.root
def check(paths: tuple[Path, ...], strict: bool, root: Path | None) -> None:
    """Report every problem in the sources, and write nothing."""
    from generator.builder.checking import load_all
    from generator.documents.loading import Settings

    problems = Problems()
    sound = len(load_all(paths, Settings(root=root), problems))
    finish(problems, strict)
    click.echo(f"{sound} {'source is' if sound == 1 else 'sources are'} ready to build.")
