"""The commands that give a user something to start from: new, template, words and schema."""

from pathlib import Path

import click

from generator.builder import starters
from generator.cli import options
from generator.kinds import KINDS, find_kind
from generator.language import LANGUAGE_CODE
from generator.names import quoted, suggestion


class _NewCommand(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lists the kinds only when help is asked for, since that imports them all."""
        starts = {kind: find_kind(kind).summary for kind in KINDS}
        starts |= starters.FOLDERS
        self.epilog = "\b\nKinds:\n" + "\n".join(
            f"  {k:<12} {about}" for k, about in starts.items()
        )
        super().format_epilog(ctx, formatter)


@click.command(cls=_NewCommand)
@click.argument("kind", metavar="KIND", type=options.Name([*KINDS, *starters.FOLDERS]))
@click.argument("path", required=False, type=click.Path(path_type=Path))
def new(kind: str, path: Path | None) -> None:
    """Write a commented starter file with a fresh seed.

    The file is KIND.yaml unless you give a PATH. An existing file is never overwritten.
    """
    if kind in starters.FOLDERS:
        written = starters.write_folder(kind, path)
    else:
        written = starters.write_starter(kind, path)
    name = f'"{written}"' if " " in str(written) else written
    what = "its files" if kind in starters.FOLDERS else "it"
    click.echo(f"Wrote {written}. Open {what} in any text editor, and then:")
    click.echo(f"  dicepress serve {name}   shows the pages as you edit")
    click.echo(f"  dicepress build {name}   writes them into output/")


def _complete_template(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [name for name in starters.template_names() if name.startswith(typed)]


@click.command()
@click.argument("name", required=False, shell_complete=_complete_template)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="templates",
    show_default=True,
    help="The folder of your own templates.",
)
def template(name: str | None, output: Path) -> None:
    """Copy out a bundled template to change it.

    With no NAME, list them.

    \b
    dicepress template handout
    dicepress build notes.yaml --templates templates
    """
    names = starters.template_names()
    if name is None:
        click.echo("\n".join(names))
        return
    found = next((option for option in (name, f"{name}.html") if option in names), None)
    if found is None:
        advice = suggestion(name, names, "`dicepress template` lists them")
        raise click.UsageError(f"there is no template {quoted(name)}; {advice}")
    written = starters.copy_template(found, output)
    click.echo(f"Wrote {written}. Edit it, then build with: --templates {output}")


@click.command()
@click.argument("language", default="en")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file, in place of showing them.",
)
def words(language: str, output: Path | None) -> None:
    """List every phrase on the pages, to reword or translate them.

    \b
    dicepress words de
    dicepress words it -o italiano.yaml
    """
    if not LANGUAGE_CODE.fullmatch(language):
        raise click.UsageError(f"{quoted(language)} is not a language's code, such as de or pt-BR")
    if output is None:
        click.echo(starters.words_text(language), nl=False)
        return
    starters.write_words(language, output)
    click.echo(f"Wrote {output}. Edit it, then add this to a source: use: {output.name}")


@click.command()
def schema() -> None:
    """Print the JSON Schema, for completion and help in editors."""
    click.echo(starters.schema_text(), nl=False)
