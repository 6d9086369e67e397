"""Finds a deck's secret cards, and warns of marks that hide nothing."""

import re

from generator.names import SECRET_NAMES, quoted
from generator.problems import Problems
from generator.sources.importers.deck_rows import Deck
from generator.sources.importers.sheets import heading_key, is_secret_mark, is_yes_or_no, meaning

# Hidden or Private may be a game's own word, so it is only warned of.
_LIKE_SECRET = re.compile(rf"(?:is)?{SECRET_NAMES}")


def marked_rows(deck: Deck, columns: list[int], problems: Problems, is_printed: bool) -> set[int]:
    """The rows that are secret already, or have a mark in one of these Secret columns."""
    secret = {
        row
        for row, line in enumerate(deck.body)
        if deck.sheet.is_secret
        or row in deck.secret_rows
        or any(is_secret_mark(line.cell(at)) for at in columns)
    }
    for at in columns:
        cells = {row: line.cell(at) for row, line in enumerate(deck.body) if line.cell(at)}
        unclear = {row for row, cell in cells.items() if not is_yes_or_no(cell)}
        # A column of nothing but other words is text for the cards, such as a suspect's secret.
        for row in sorted(unclear - secret) if len(unclear) < len(cells) else ():
            printed = "it is printed, and " * (is_printed and at not in deck.hidden)
            problems.warn(
                deck.body[row].place,
                f"Secret: {quoted(cells[row])} is not yes or no, "
                f"so {printed}the players get this card",
            )
    return secret


def warn_of_idle_marks(deck: Deck, secret: set[int], problems: Problems) -> None:
    public = [line for row, line in enumerate(deck.body) if row not in secret]
    for at, heading in enumerate(deck.header.cells):
        is_idle = _LIKE_SECRET.fullmatch(heading_key(heading)) and meaning(heading) != "secret"
        marked = (line for line in public if is_secret_mark(line.cell(at)))
        if is_idle and at not in deck.renamed and (line := next(marked, None)):
            problems.warn(
                line.place,
                f"{quoted(heading)} hides no card from players; to hide it, name this Secret, "
                "and to print it, give it a label under `columns`",
            )
