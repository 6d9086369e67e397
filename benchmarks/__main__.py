"""Prints the table of docs/speed.md."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.works import WORKS, Row


@click.command()
@click.argument("works", nargs=-1, type=click.Choice(list(WORKS)))
@click.option("--runs", default=3, type=click.IntRange(1), help="How many make each median.")
def main(works: tuple[str, ...], runs: int) -> None:
    """Time the works named, or all but the slow `tenfold`."""
    click.echo("| Work | Ours | Memory | Beside | Its time | Ratio |\n" + "|---" * 6 + "|")
    for name in works or [name for name in WORKS if name != "tenfold"]:
        with TemporaryDirectory(prefix="dicepress-bench-") as folder:
            for row in WORKS[name](Path(folder), runs):
                click.echo(_line(row))


def _line(row: Row) -> str:
    ratio = row.ours.seconds / row.theirs.seconds
    return (
        f"| {row.work} | {row.ours.seconds:.1f} s | {row.ours.megabytes:.0f} MB | {row.other} "
        f"| {row.theirs.seconds:.1f} s | {ratio:.2f}× |"
    )


main()
