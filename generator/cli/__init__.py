"""The `dicepress` command: the only place that prints or exits.

Each command imports its machinery when it runs, so that the light ones start at once.
"""

import atexit
import gc
import io
import sys

import click

from generator.cli.building import build, check, demo, serve
from generator.cli.converting import export, freeze, import_file
from generator.cli.looking_up import list_bundled, roll
from generator.cli.options import Commands
from generator.cli.reporting import report
from generator.cli.starting import new, schema, template, words
from generator.problems import SourceError


@click.group(
    cls=Commands,
    commands=[
        demo,
        build,
        check,
        roll,
        new,
        list_bundled,
        freeze,
        import_file,
        export,
        serve,
        template,
        words,
        schema,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="dicepress", message="dicepress %(version)s")
def dicepress() -> None:
    """Turn short YAML files into print-ready pages for tabletop games.

    \b
    See what it makes:  dicepress demo
    Start your own:     dicepress new handout
    Print it:           dicepress build handout.yaml
    """


def main() -> None:
    # The command is short-lived: collect garbage seldom, and not at all on the way out.
    gc.set_threshold(600_000, 1, 1)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # an old console may not have every character
            stream.reconfigure(errors="backslashreplace")
    try:
        dicepress(prog_name="dicepress")
    except SourceError as error:
        report(error.problems)
        sys.exit(1)
    except OSError as error:
        click.echo(f"dicepress: {error}", err=True)
        sys.exit(1)
    except Exception as error:
        click.echo(
            f"dicepress: failed ({type(error).__name__}: {error}). "
            "That is a fault in dicepress; please report it",
            err=True,
        )
        sys.exit(1)
