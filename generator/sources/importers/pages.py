"""Imports Markdown or plain text as a handout: its roll tables, and the prose between them."""

import html
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.problems import Place, Problems, error_at
from generator.sources.hidden_text import passages
from generator.sources.importers.links import Links
from generator.sources.importers.sheet_tables import sheet_tables
from generator.sources.importers.sheets import Line, check_sheet_size, without_empty_columns
from generator.sources.importers.tables import (
    DASH,
    ROLLS,
    FoundRow,
    FoundTable,
    bare,
    handout,
    heads_rolls,
    name_tables,
    split_die,
)
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Mapping, Node
from generator.sources.text import FRONT_MATTER

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
# Some pages leave a table's header empty, and put the real one under the rule.
_EMPTY_HEADER = re.compile(r"(?m)^\|[ |]++\n(\|[ :|-]++)\n(\|.*)")
_DICE = (4, 6, 8, 10, 12, 20, 100)
_LONGEST_CAPTION = 80

RULER = re.compile(r"(?m)^[> ]*+(?=[^|\n]*+\|)\|?(?:[ \t]*+:?[-–—]++:?[ \t]*+\|?)++[ \t]*+$")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*+\]\]|`[^`]*+`|[^|])*+")
_BLOCK_ID = re.compile(r"\^([\w-]+)")

_START = rf" {{0,3}}(?:[-*+•] )?[*(\[]{{0,2}}(?P<rolls>{ROLLS})"
_ROW = re.compile(
    rf"{_START}(?:[.):\]*]{{1,4}}(?!\d)|(?=\s|$))\s*+(?:(?:{DASH}|[:|=])\s++)?(?P<text>.*)", re.I
)
# Where a dash parts rolls from text, `1 - 2 wolves` is not a range.
_DASHED_ROW = re.compile(rf"{_START}\**\s+{DASH}\s++(?P<text>.*)", re.IGNORECASE)
_BULLET = re.compile(r" {0,3}[-*+•] +(?P<text>\S.*)")


class Block(NamedTuple):
    """Lines that could be read as roll tables."""

    start: int
    stop: int
    tables: list[FoundTable]
    is_markdown_table: bool  # otherwise it is a list


class NumberedLine(NamedTuple):
    rolls: str
    text: str
    low: int
    high: int


class Page:
    """A page being imported. Lines taken for titles and tables are blanked, leaving the prose."""

    def __init__(self, text: str, path: Path, problems: Problems) -> None:
        check_sheet_size(text.count("\n"), 0, Place(path))
        self.path, self.problems = path, problems
        front = found[0] if (found := FRONT_MATTER.match(text)) else ""
        title = re.search(r"(?mi)^title: *(.*)", front)
        self.title = title[1].strip("\"' ") if title else ""
        self.lines = [""] * front.count("\n") + [*map(str.rstrip, text[len(front) :].split("\n"))]
        # A secret passage stays in one piece of prose, so that all of it stays secret.
        secret = _lines_within_secrets(text)
        self.blocks = [
            block
            for block in _find_blocks(self.lines, path, problems)
            if secret.isdisjoint(range(block.start, block.stop + 1))
        ]
        self.headings: list[str] = []  # the one in force at each line
        for line in self.lines:
            heading = _HEADING.fullmatch(line)
            self.headings.append(_words(line) if heading else "".join(self.headings[-1:]))

    def as_lines(self) -> list[Line]:
        numbered = enumerate(self.lines, 1)
        return [Line([text.strip()], Place(self.path, number)) for number, text in numbered if text]

    def certain_blocks(self) -> list[Block]:
        """The blocks that are plainly roll tables, and not just numbered steps or bullet points."""
        bare_page = not any(self.headings) or len(self.blocks) == 1
        return [
            block
            for block in self.blocks
            if block.is_markdown_table
            or block.tables[0].id
            or any(split_die(self.lines[index])[0] for index in self._captions(block))
            or any(row.rolls and not row.rolls.isdigit() for row in block.tables[0].rows)
            or (bare_page and self._fills_page(block))
        ]

    def _fills_page(self, block: Block) -> bool:
        rows = block.tables[0].rows
        before, after = (
            self.lines[max(block.start - 9, 0) : block.start],
            self.lines[block.stop : block.stop + 9],
        )
        others = sum(map(bool, before + after))
        return bool(rows[0].rolls) and len(rows) in _DICE and others <= 2

    def handout(self, blocks: list[Block], title: str) -> Mapping:
        for block in blocks:
            self._take_titles(block)
        first = next((index for index, line in enumerate(self.lines) if line), 0)
        heading = _words(self.lines[first]) if self.lines[first].startswith("# ") else ""
        if heading and first < blocks[0].start and self.title in ("", heading):
            self.title, self.lines[first] = heading, ""
        tables = [table for block in blocks for table in block.tables]
        name_tables(tables, self.title or title)
        links = Links({table.id for table in tables})
        for table in tables:
            for row in table.rows:
                plain = (links.without_html(cell, row.place) for cell in row.cells)
                row.cells[:] = [links.from_markdown(cell, row.place, table.id) for cell in plain]
        sections = self._sections(blocks, links)
        links.report(self.problems)
        return handout(
            self.title or (tables[0].title if len(tables) == 1 else title), tables, sections
        )

    def _captions(self, block: Block) -> list[int]:
        """The short lines just above a block, nearest first: a header, a die or a title."""
        found: list[int] = []
        for index in reversed(range(max(block.start - 6, 0), block.start)):
            line = _words(self.lines[index])
            if not line or _UNDERLINE.fullmatch(line):
                continue
            heading = bool(_HEADING.match(self.lines[index]))
            sentence = len(line) > _LONGEST_CAPTION or line.endswith(".") or "|" in line
            if (sentence and not heading) or re.match(r"\d+\b|[-+^]", self.lines[index]):
                break
            found.append(index)
            if heading or len(found) == 2 or not (split_die(line)[0] or _is_header(line)):
                break
        return found

    def _take_titles(self, block: Block) -> None:
        die, title, columns = "", "", []
        captions = self._captions(block)
        for index in captions:
            line = _words(self.lines[index])
            if _is_header(line):
                die = die or split_die(line)[0]
                columns = self.lines[index].split("\t")[1:]
            else:
                stated, words = split_die(line)
                die, columns, title = die or stated, columns or [title] * bool(title), words
        die, title = (
            (die, title) if title else _die_and_title_from_heading(die, self.headings[block.start])
        )
        for table in block.tables:
            table.die, table.title = table.die or die, table.title or title
            table.columns = table.columns or columns
        start = min([block.start, *captions])
        self.lines[start : block.stop] = [""] * (block.stop - start)

    def _sections(self, blocks: list[Block], links: Links) -> list[Node] | None:
        sections: list[Node] = []
        start = 0
        end = Block(len(self.lines), len(self.lines), [], is_markdown_table=False)
        for block in [*blocks, end]:
            if prose := "\n".join(self.lines[start : block.start]).strip("\n"):
                place = Place(self.path, start + 1)
                prose = _EMPTY_HEADER.sub(r"\2\n\1", prose)
                sections.append(keyed(place, {"text": links.from_markdown(prose, place, None)}))
            sections += [_section(table) for table in block.tables]
            start = block.stop
        return sections if len(sections) > sum(len(block.tables) for block in blocks) else None


def _lines_within_secrets(text: str) -> set[int]:
    """The index of each line that begins inside a secret passage."""
    found: set[int] = set()
    line = 0
    for passage in passages(text):
        first, line = line, line + passage.text.count("\n")
        found.update(range(first + 1, line + 1) if passage.is_secret else ())
    return found


def _words(line: str) -> str:
    return html.unescape(bare(line.strip("#> "))).rstrip(":*")


def _is_header(line: str) -> bool:
    """Whether a line such as `d6 Result` heads the columns of a pasted table."""
    first, _, rest = line.partition(" ")
    return heads_rolls(line) or (heads_rolls(first) and rest.lower() in ("result", "results"))


def _die_and_title_from_heading(die: str, heading: str) -> tuple[str, str]:
    stated, title = split_die(heading)
    return die or stated, title


def _section(table: FoundTable) -> Mapping:
    return keyed(table.place, {"table": table.id})


def _find_blocks(lines: list[str], path: Path, problems: Problems) -> list[Block]:
    numbered = _numbered_lines(lines)
    blocks, index, fenced = [], 0, False
    while index < len(lines):
        start, place = index, Place(path, index + 1)
        fenced ^= lines[index].lstrip().startswith(("```", "~~~"))
        is_markdown_table = "|" in lines[index] and bool(
            RULER.match("".join(lines[index + 1 : index + 2]))
        )
        tables: list[FoundTable] = []
        if is_markdown_table and not fenced:
            tables, index = _markdown_table(lines, start, path, problems)
        elif not fenced:
            rows, index = (
                _numbered_rows(lines, numbered, start, place)
                if start in numbered
                else _bulleted_rows(lines, start, place)
            )
            tables = [FoundTable(place, rows=rows)] if len(rows) > 1 else []
        if tables:
            tables[0].id, index = _block_id(lines, index)
            blocks.append(Block(start, index, tables, is_markdown_table))
        if len(blocks) > limits.PAGE_BLOCKS:
            raise error_at(
                place, f"a page may hold {limits.PAGE_BLOCKS:,} tables and lists; split it up"
            )
        index = max(index, start + 1)
    return blocks


def _block_id(lines: list[str], stop: int) -> tuple[str, int]:
    """Obsidian's id for the block that ends at `stop`, if any, and the index after both."""
    for index in range(stop, min(stop + 2, len(lines))):
        if found := _BLOCK_ID.fullmatch(lines[index].strip("> ")):
            return found[1], index + 1
    return "", stop


def _markdown_table(
    lines: list[str], start: int, path: Path, problems: Problems
) -> tuple[list[FoundTable], int]:
    """Reads the Markdown table at `start`. Returns its roll tables, and the index after it."""
    rows: list[Line] = []
    stop, cells = start, 0
    while stop < len(lines) and "|" in lines[stop]:
        line = Line(_split_cells(lines[stop]), Place(path, stop + 1))
        cells += len(line.cells)
        check_sheet_size(len(rows), cells, line.place)
        if stop != start + 1 and any(line.cells):
            rows.append(line)
        stop += 1
    rows = without_empty_columns(rows)
    tables = sheet_tables(rows, problems)
    # Obsidian rolls on any table that has a block id, giving each row the same chance.
    if not tables and len(rows) > 1 and (_block_id(lines, stop)[0] or len(rows[0].cells) == 1):
        header = [bare(cell) for cell in rows[0].cells]
        found = [FoundRow("", line.cells, line.place) for line in rows[1:]]
        columns = [] if len(header) == 1 and heads_rolls(header[0]) else header
        tables = [FoundTable(rows[0].place, columns=columns, rows=found)]
    return tables, stop


def _split_cells(line: str) -> list[str]:
    text = line.strip("> \t").removeprefix("|")
    cells, position = [], 0
    while position < len(text) and (cell := _CELL.match(text, position)):
        cells.append(cell[0].strip().replace("\\|", "|"))
        position = cell.end() + 1
    return cells


def _numbered_lines(lines: list[str]) -> dict[int, NumberedLine]:
    """The lines that start with rolls, by index."""
    found = {index: row for index, line in enumerate(lines) if (row := _ROW.fullmatch(line))}
    dashed = {index: row for index in found if (row := _DASHED_ROW.fullmatch(lines[index]))}
    if len(dashed) == len(found) and not all(row["text"][:1].isdigit() for row in dashed.values()):
        found = dashed
    return {index: _numbered(row) for index, row in found.items()}


def _numbered(row: re.Match[str]) -> NumberedLine:
    rolls = re.sub(r"\.0+", "", row["rolls"])
    low, *others = (int(digits) for digits in re.findall(r"\d+", rolls))
    low = 100 if rolls == "00" else -low if re.match(DASH, rolls) else low
    return NumberedLine(rolls, row["text"].strip(), low, others[-1] if others else low)


def _numbered_rows(
    lines: list[str], numbered: dict[int, NumberedLine], start: int, place: Place
) -> tuple[list[FoundRow], int]:
    """Reads the rows from `start`, joining wrapped lines. Also returns the index after them."""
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
        elif (index == stop or not rows[-1][1][-1]) and _continues_row(lines[index], last, coming):
            rows[-1][1].append(lines[index].strip())
        else:
            break
        stop = index + 1
    ones = all(numbered[index].rolls == "1" for index, _ in rows)  # Markdown numbers those itself
    return [
        FoundRow("" if ones else numbered[index].rolls, _cells(texts), Place(place.file, index + 1))
        for index, texts in rows
    ], stop


def _continues_row(line: str, last: NumberedLine, coming: NumberedLine | None) -> bool:
    """Whether a line belongs to the row above, and is not the title of what comes next."""
    if line.startswith(("#", "^", "|", "```", "---")):
        return False
    if coming and coming.low <= last.low:
        return line[:1].islower() and not split_die(line)[0]
    return True


def _cells(texts: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in " ".join(texts).strip().split("\t")]


def _bulleted_rows(lines: list[str], start: int, place: Place) -> tuple[list[FoundRow], int]:
    rows: list[FoundRow] = []
    for index in range(start, len(lines)):
        bullet = _BULLET.fullmatch(lines[index])
        if not bullet:
            break
        rows.append(FoundRow("", [bullet["text"].strip()], Place(place.file, index + 1)))
    return rows, start + len(rows)
