"""The options that commands share, and advice for the usual mistakes in a call."""

import os
from pathlib import Path
from typing import Any

import click

from generator import bundled, limits
from generator.cli.reporting import INTERRUPTED
from generator.names import name_key, nearest_file, quoted, suggestion
from generator.papers import PAPERS
from generator.settings import DEFAULT_FORMATS, fresh_seed, parse_formats, seed_in

_ENDINGS = (".yaml", ".yml", ".txt")
_MEANT = {"print": "build", "make": "build", "pdf": "build", "preview": "serve", "init": "new"}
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


def _file_named(name: str) -> str | None:
    return next(filter(os.path.exists, (name + ending for ending in ("", *_ENDINGS))), None)


class SourcePath(click.Path):
    """A file whose ending may be left off, since Windows and macOS hide it."""

    def __init__(self, dir_okay: bool = True) -> None:
        super().__init__(exists=True, dir_okay=dir_okay, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        found = _file_named(str(value))
        if found is None:
            meant = nearest_file(Path(value)) or nearest_file(Path(f"{value}.yaml"))
            advice = (
                f'did you mean "{meant}"?'
                if meant
                else f"this terminal is in {Path.cwd()}, and a name with spaces needs quotes"
            )
            raise click.UsageError(f'there is no file "{value}"; {advice}', ctx)
        return super().convert(found, param, ctx)

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return "Name your file; `dicepress new handout` starts one."


class Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name in self.commands or name.startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if name == "help":
            if args[1:]:
                return self.resolve_command(ctx, [args[1], "--help"])
            click.echo(ctx.get_help())
            ctx.exit()
        if _file_named(name):
            advice = f'to print that file, run: dicepress build "{name}"'
        else:
            advice = suggestion(_MEANT.get(name, name), self.commands)
        raise click.UsageError(f"there is no command {quoted(name)}; {advice}", ctx)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)
        except click.NoSuchOption as error:
            if error.option_name not in ("--booklet", "--landscape"):
                raise
            line = f"{error.option_name[2:]}: true"
            raise click.UsageError(f"put the line `{line}` in the file", error.ctx) from error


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
    if (seed := seed_in(text)) is None:
        raise click.BadParameter(f"give a whole number from 0 to {limits.SEED}, or `random`")
    return seed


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
