"""A roll table typed or pasted as lines of text, each starting with its rolls."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.problems import Place
from generator.sources.importers.rolls import DASH, ROLLS, split_die
from generator.sources.importers.tables import FoundRow

_START = rf" {{0,3}}(?:[-*+•] )?[*(\[]{{0,2}}(?P<rolls>{ROLLS})"
_ROW = re.compile(
    rf"{_START}(?:[.):\]*]{{1,4}}(?!\d)|(?=\s|$))\s*+(?:(?:{DASH}|[:|=])\s++)?(?P<text>.*)", re.I
)
# Where a dash parts rolls from text, `1 - 2 wolves` is not a range.
_DASHED_ROW = re.compile(rf"{_START}\**\s+{DASH}\s++(?P<text>.*)", re.IGNORECASE)
_BULLET = re.compile(r" {0,3}[-*+•] +(?P<text>\S.*)")


class Numbered(NamedTuple):
    rolls: str
    text: str
    low: int
    high: int


def numbered_lines(lines: list[str]) -> dict[int, Numbered]:
    """The lines that start with rolls, by index."""
    found = {index: row for index, line in enumerate(lines) if (row := _ROW.fullmatch(line))}
    dashed = {index: row for index in found if (row := _DASHED_ROW.fullmatch(lines[index]))}
    if len(dashed) == len(found) and not all(row["text"][:1].isdigit() for row in dashed.values()):
        found = dashed
    return {index: _numbered(row) for index, row in found.items()}


def _numbered(row: re.Match[str]) -> Numbered:
    rolls = re.sub(r"\.0+", "", row["rolls"])
    low, *others = (int(digits) for digits in re.findall(r"\d+", rolls))
    low = 100 if rolls == "00" else -low if re.match(DASH, rolls) else low
    return Numbered(rolls, row["text"].strip(), low, others[-1] if others else low)


def numbered_rows(
    lines: list[str], numbered: dict[int, Numbered], start: int, place: Place
) -> tuple[list[FoundRow], int]:
    """The run of rows from `start`, with wrapped lines joined, and the index after it."""
    rows: list[tuple[int, list[str]]] = [(start, [numbered[start].text])]
    stop = start + 1
    for index in range(start + 1, len(lines)):
        last, row = numbered[rows[-1][0]], numbered.get(index)
        if not lines[index].strip():
            continue
        coming = next((numbered[at] for at in range(index + 1, index + 5) if at in numbered), None)
        # A wrapped line may start with a number, but then the next row shows it to be no roll.
        follows = (last.high + 1, last.low + 1) if "," in last.rolls else (last.high + 1,)
        wrapped = (
            row and coming and row.low not in follows and coming.low in follows and index == stop
        )
        if row and not wrapped:
            if row.low <= numbered[start].low < last.low and row.rolls != "0":
                break
            rows.append((index, [row.text]))
        elif (index == stop or not rows[-1][1][-1]) and _runs_on(lines[index], last, coming):
            rows[-1][1].append(lines[index].strip())
        else:
            break
        stop = index + 1
    ones = all(numbered[index].rolls == "1" for index, _ in rows)  # Markdown numbers those itself
    return [
        FoundRow("" if ones else numbered[index].rolls, _cells(texts), Place(place.file, index + 1))
        for index, texts in rows
    ], stop


def _runs_on(line: str, last: Numbered, coming: Numbered | None) -> bool:
    """Whether a line belongs to the row above, and is not the title of what comes next."""
    if line.startswith(("#", "^", "|", "```", "---")):
        return False
    if coming and coming.low <= last.low:
        return line[:1].islower() and not split_die(line)[0]
    return True


def _cells(texts: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in " ".join(texts).strip().split("\t")]


def bulleted_rows(lines: list[str], start: int, place: Place) -> tuple[list[FoundRow], int]:
    rows: list[FoundRow] = []
    for index in range(start, len(lines)):
        bullet = _BULLET.fullmatch(lines[index])
        if not bullet:
            break
        rows.append(FoundRow("", [bullet["text"].strip()], Place(place.file, index + 1)))
    return rows, start + len(rows)
