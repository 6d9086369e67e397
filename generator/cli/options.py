"""Options that several commands share."""

from pathlib import Path
from typing import Any

import click

from generator import bundled, limits
from generator.cli.slips import SourcePath
from generator.formats import DEFAULT_FORMATS, parse_formats
from generator.names import name_key, quoted, suggestion
from generator.papers import PAPERS
from generator.seeds import fresh_seed


class Name(click.Choice):  # type: ignore[type-arg]
    """One of some names, however it is spelt, with a suggestion if it is none of them."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if name_key(value) not in self.choices:
            self.fail(
                f"{quoted(value)} is not known; {suggestion(value, self.choices)}", param, ctx
            )
        return name_key(value)


def _seed(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    if text.lower() == "random":
        chosen = fresh_seed()
        click.echo(f"Seed {chosen}: give it as the seed to get these rolls again.", err=True)
        return chosen
    if not (text.isdecimal() and len(text) < 20 and int(text) <= limits.SEED):
        raise click.BadParameter(f"give a whole number from 0 to {limits.SEED}, or `random`")
    return int(text)


def _formats(context: click.Context, parameter: click.Parameter, text: str) -> list[str]:
    try:
        return parse_formats(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


def _folder(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() in (".pdf", ".html") and not path.is_dir():
        raise click.BadParameter("give a folder; the files in it are named after their sources")
    return path


paths = click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=SourcePath(),
)
output = click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    callback=_folder,
    show_default=True,
    help="The folder to write into.",
)
formats = click.option(
    "--format",
    "formats",
    metavar="LIST",
    default=",".join(DEFAULT_FORMATS),
    show_default=True,
    callback=_formats,
    help="Any of pdf, html, json and png, with commas between.",
)
seed = click.option(
    "--seed", metavar="N|random", callback=_seed, help="The same seed gives the same rolls."
)
paper = click.option("--paper", type=Name(PAPERS), help="The paper size.")
theme = click.option("--theme", type=Name(bundled.theme_names()), help="The look of the pages.")
strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
root = click.option(
    "--root",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Let sources read files anywhere in this folder, not only in their own.",
)
templates = click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own templates, used in place of the bundled ones of the same name.",
)
jobs = click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 64),
    help="How many processes lay pages out at once; one for each core if left out.",
)
no_cache = click.option("--no-cache", is_flag=True, help="Lay everything out afresh.")
