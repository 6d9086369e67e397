"""Checks that a table's rows cover its die, each roll once."""

from itertools import pairwise

from generator import limits
from generator.documents.table_model import TableModel
from generator.documents.table_rows import PlacedRows, ends_of
from generator.names import quoted
from generator.problems import Problems
from generator.rules.numbers import listed
from generator.rules.ranges import Span, spans_of
from generator.rules.tables import Table

_MOST_RUNS_NAMED = 8


def check_coverage(table: Table, rows: PlacedRows, model: TableModel, problems: Problems) -> bool:
    """Reports rolls with two rows or none, and rows that no roll reaches. False if unusable."""
    errors, name = problems.error_count, quoted(table.id)
    report = problems.warn if model.lenient else problems.error
    furthest, covered = rows[0], len(table.rolls_of(rows[0][0]))
    for previous, (row, place) in pairwise(rows):
        furthest = max(furthest, previous, key=lambda placed: ends_of(placed[0].span)[1])
        earlier, earlier_place = furthest
        if ends_of(row.span)[0] <= ends_of(earlier.span)[1]:
            high = min(row.span, earlier.span, key=lambda span: ends_of(span)[1]).high
            advice = "such a roll gives both rows" if model.lenient else "give each roll one row"
            which = "two rows" if earlier.span == row.span else f"{earlier.span} and {row.span}"
            report(
                max(place, earlier_place),
                f"{which} overlap on {Span(row.span.low, high)} in the table {name}; {advice}",
            )
        covered += len(table.rolls_of(row))
        if covered > limits.ODDS_STEPS:
            problems.error(model.at("rows"), f"the table {name} overlaps too much to be rolled")
            return False
    if not covered:
        problems.error(model.at("die"), f"{table.die} rolls no row of {name}; check the die")
        return False
    if gaps := spans_of(table.gaps()):
        named = [str(span) for span in gaps[:_MOST_RUNS_NAMED]]
        named += ["more"] if len(gaps) > _MOST_RUNS_NAMED else []
        advice = "such a roll is made again" if model.lenient else "add one, or widen a range"
        report(
            model.at("rows"),
            f"the table {name} has no row for {listed(named)} on {table.die}; {advice}",
        )
    for row, place in rows:
        if None not in (row.span.low, row.span.high) and not table.chance(row):
            problems.warn(place, f"{table.die} never rolls {row.span}; check the die")
    return problems.error_count == errors
