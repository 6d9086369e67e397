"""The commands that answer in the terminal: roll and list."""

import json
from pathlib import Path

import click

from generator import limits
from generator.cli import options
from generator.cli.options import SourcePath
from generator.cli.reporting import report
from generator.problems import Problems
from generator.settings import LISTINGS, fresh_seed


def _complete_table(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from generator.kinds.listings import listing

    return [name for name, _ in listing("tables") if name.startswith(typed)]


@click.command()
@click.argument(
    "what", metavar="DICE-OR-TABLE", nargs=-1, required=True, shell_complete=_complete_table
)
@click.option(
    "-n", "times", type=click.IntRange(1, limits.ROLLS), default=1, help="How many rolls."
)
@options.seed
@click.option(
    "--from",
    "source",
    metavar="FILE",
    type=SourcePath(dir_okay=False),
    help="A file that holds the table.",
)
@options.root
@click.option("--json", "as_json", is_flag=True, help='Print a list of {"roll", "text"}.')
def roll(
    what: tuple[str, ...],
    times: int,
    seed: int | None,
    source: Path | None,
    root: Path | None,
    as_json: bool,
) -> None:
    """Roll dice, or on a table. Without --seed, every call differs.

    \b
    dicepress roll 2d6+6 -n 3
    dicepress roll 4d6 keep highest 3
    dicepress roll injuries
    dicepress roll fen-encounters --from fen-road.yaml
    """
    from generator.builder.rolling import roll_named
    from generator.tables.data import without_emphasis

    problems = Problems()
    seed = fresh_seed() if seed is None else seed
    try:
        results = roll_named(" ".join(what), times, seed, source, root, problems)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    report(problems)
    if as_json:
        click.echo(json.dumps(results))
        return
    width = max(len(str(result["roll"])) for result in results)
    for result in results:
        number, text = str(result["roll"]), without_emphasis(result["text"])
        click.echo(number if text == number else f"{number:>{width}}  {text}")


@click.command("list")
@click.argument("what", required=False, type=options.Name(list(LISTINGS)))
def list_bundled(what: str | None) -> None:
    """List what is bundled: one sort of thing, or all of them."""
    from generator.kinds.listings import listing

    for number, topic in enumerate([what] if what else LISTINGS):
        rows = listing(topic)
        if not what:
            click.secho("\n" * bool(number) + topic.capitalize(), bold=True)
        width = max(len(name) for name, _ in rows)
        for name, about in rows:
            click.echo(f"{'' if what else '  '}{name:<{width}}  {about}")
