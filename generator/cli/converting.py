"""The commands that go between our files and other tools': import and export."""

import sys
from pathlib import Path

import click

from generator.cli import options
from generator.cli.options import SourcePath
from generator.cli.reporting import finish
from generator.problems import Problems


@click.command("import")
@click.argument("path", metavar="FILE", type=SourcePath(dir_okay=False))
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The YAML file to write; without it, the YAML is shown. Never overwrites.",
)
@options.root
def import_file(path: Path, output: Path | None, root: Path | None) -> None:
    """Rewrite another tool's deck, roll tables or calendar as YAML.

    It reads CSV, TSV, XLSX, JSON, Markdown, plain text, Foundry VTT, donjon, Fantasy Calendar and
    Simple Calendar. `build` takes all these as they are, so import only to go on editing.

    \b
    dicepress import deck.xlsx -o deck.yaml
    """
    from generator.builder.converting import import_text, write_import

    problems = Problems()
    text = import_text(path, root, problems)
    if output:
        output = output if output.suffix else output.with_suffix(".yaml")
        write_import(text, output, path, problems)
        click.echo(output)
    else:
        click.echo(text.encode(), nl=False)  # as UTF-8, wherever it is sent
        if sys.stdout.isatty():
            click.echo(f"\nTo keep this, add: -o {path.stem}.yaml", err=True)
    finish(problems, strict=False)


@click.command()
@click.argument("what", metavar="[FILE] [TABLE]...", nargs=-1, required=True)
@click.option(
    "--to", type=options.Name(["foundry", "markdown"]), required=True, help="The tool to write for."
)
@options.output
@options.root
def export(what: tuple[str, ...], to: str, output: Path, root: Path | None) -> None:
    """Write roll tables for Foundry VTT, or as Markdown.

    It writes all of a file's tables, or those that you name, and the ones that they roll on.

    \b
    dicepress export fen-road.yaml --to foundry
    dicepress export injuries --to markdown
    """
    from generator.builder.converting import export_tables

    problems = Problems()
    path = Path(what[0]) if Path(what[0]).is_file() else None
    try:
        files = export_tables(path, [*what[bool(path) :]], to, output, root, problems)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    for file in files:
        click.echo(file)
    finish(problems, strict=False)
