"""The commands that read sources: demo, build and check."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import finish, progress_bar
from generator.formats import DEFAULT_FORMATS
from generator.problems import Problems


@click.command()
@options.output
@options.paper
@options.theme
def demo(output: Path, paper: str | None, theme: str | None) -> None:
    """Build the starter kit, with an index.html that links it all."""
    from generator.builder.kit import build_kit
    from generator.builder.printing import Order
    from generator.documents.loading import Settings

    problems = Problems()
    order = Order(output, DEFAULT_FORMATS, Settings(paper=paper, theme=theme))
    with progress_bar() as progress:
        index = build_kit(order, problems, progress)
    click.echo(f"The starter kit is ready: open {index}")
    finish(problems, strict=False)


@click.command()
@options.paths
@options.output
@options.formats
@options.seed
@options.paper
@options.theme
@options.strict
@options.root
def build(
    paths: tuple[Path, ...],
    output: Path,
    formats: list[str],
    seed: int | None,
    paper: str | None,
    theme: str | None,
    strict: bool,
    root: Path | None,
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
    order = Order(output, formats, Settings(seed, paper, theme, root), strict)
    with progress_bar() as progress:
        built = build_all(paths, order, problems, progress)
    for document in built:
        for file in document.files:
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
