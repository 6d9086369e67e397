"""Meets the usual slips in a call with advice, in place of click's bare refusals."""

import os
from pathlib import Path
from typing import Any

import click

from generator.cli.reporting import INTERRUPTED
from generator.names import nearest_file, quoted, suggestion

_ENDINGS = (".yaml", ".yml", ".txt")
_MEANT = {"print": "build", "make": "build", "pdf": "build", "preview": "serve", "init": "new"}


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
