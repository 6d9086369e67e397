"""Finds the lines of a page that can be rolled on: its tables, and its lists and pasted rows."""

import html
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.engine.numbers import capitalised
from generator.names import quoted
from generator.problems import Place, Problems, error_at
from generator.sources.hidden_text import without_secrets
from generator.sources.importers.folded_rows import unfold, with_gaps_filled
from generator.sources.importers.lost_words import Text, warn_of_lost_words
from generator.sources.importers.markdown.syntax import RULER, split_cells
from generator.sources.importers.sheet_tables import tables_in
from generator.sources.importers.sheets import Line, check_sheet_size, without_empty_columns
from generator.sources.importers.tables import (
    DASH,
    NAMES_NOTHING,
    ROLLS,
    THROUGH,
    USUAL_DICE,
    FoundRow,
    FoundTable,
    bare,
    heads_rolls,
    is_rolls,
    split_caption,
    split_die,
)
from generator.sources.importers.trees import tree, warn_of_loss

_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_ORNAMENT = re.compile(r"([^\w\s:}])\1{2,}")  # or an underline
_TITLE_LINES = 4
_LONG_LIST = 49
_SHORTEST_WRAPPED_LINE = 25
_LONGEST_CAPTION = 80
_WORDS_IN_A_TITLE, _WORDS_BEFORE_A_COLON = 8, 4
_EMPHASISED = re.compile(r"[> ]*+(?:([*_]++)[^*_]++\1:?|<(b|strong)>[^<>]++</\2>)")

_BLOCK_ID = re.compile(r"\^([\w-]+)")
_ID_IN_LAST_ROW = re.compile(r" \^(?!\d{1,3}\b)([\w-]++)[ |]*+$")

_START = rf" {{0,3}}(?:[-*+•] )?[*(\[]{{0,3}}#?(?P<rolls>{ROLLS})"
_ROW = re.compile(
    rf"{_START}(?:[.):\]*]{{1,4}}(?!\d)|[-=](?=(?-i:[A-Z]))|(?=\s|$))\s*+(?:(?:{DASH}|[:|=])\s++)?(?P<text>.*)",
    re.I,
)
# Where a dash parts rolls from text, `1 - 2 wolves` is not a range.
_DASHED_ROW = re.compile(rf"{_START}\**\s+{DASH}\s++(?P<text>.*)", re.IGNORECASE)
_THROUGH = re.compile(rf"^( {{0,3}}\d+) ?(?:{THROUGH}) ?(?=\d+(?:[.):]\s|\t| +[A-Z]))")
_WRAPPED = re.compile(r" +[^\s>|^].*")
# What parts the halves of a table that an author has set side by side, or on two pages.
_BREAK = re.compile(r"[>\s]*(?:```|\\[a-z]\S*|:+|:::.*|</?div\b[^<>]*>|\{\{.*|\}\})?")
_OWN_ROLL = re.compile(r"\[\[(?:an? )?\d*d[\d%][^\[\]]*+\]\]")
_FRAMED = re.compile(r"<++([^<>=/]++)(?<!<br)>++")
_EMPTY_TAGS = re.compile(r"(?:(?:</?(?:p|br|a)\b[^<>]*+>|\{[:%][^{}]*+\})\s*+)++")
_CALL_TO_ROLL = re.compile(r"(?i)\b(?:roll(?:s|ed|ing)?|random(?:ly)?|\d*[dkwt]\d+)\b")
# A row, an item of a list, a block's id, or a labelled value such as **Source:** A book
_NO_CAPTION = re.compile(
    r"\d+\b|\s*(?:[-+^]|[*•] )|\*\*(?!(?i:tab|roll))[^*\d]+(?::\*\*|\*\*:) *(?!\W*\d*d\d)\S"
)
_LABELLED = re.compile(r"[^:#|]{1,40}+:\** +\S")
_GAP = re.compile(r" *+\t *+| {2,}+")
_PAGE_NUMBER = re.compile(rf"(?i)\d+|page \d+(?: of \d+)?|{DASH} \d+ {DASH}")
_BULLET = re.compile(r" {0,3}[-*+•] +(?P<text>\S.*)")


@dataclass
class Found:
    """Lines that could be read as roll tables."""

    start: int
    stop: int
    tables: list[FoundTable]
    header: list[str] = field(default_factory=list)  # a list has none
    problems: Problems = field(default_factory=Problems)  # to report only if it is rolled
    has_block_id: bool = False
    top: int = 0  # the first line that the table stands for, which may be a caption
    is_titled_above: bool = False  # by a line that is printed anyway
    lead: str = ""  # the sentence before it, if that says to roll
    has_title_row: bool = False  # above its header, which must then print as a heading
    is_folded: bool = False  # its rows were set side by side

    @property
    def counts_up(self) -> bool:
        """Whether its rows follow on or are ranges, unlike `10 gold` and `2 daggers` in a list."""
        ends = [[*map(int, re.findall(r"\d+", row.rolls))] for row in self.tables[0].rows]
        steps = [abs(below[0] - above[-1]) for above, below in pairwise(filter(None, ends))]
        ranges = sum(len(it) > 1 for it in ends)
        return steps.count(1) * 2 >= len(steps) or ranges * 2 > len(ends)

    @property
    def own_name(self) -> str:
        """The heading of its only column, unless that says nothing, or else its block id."""
        table = self.tables[0]
        if len(table.columns) == 1 and not NAMES_NOTHING.fullmatch(table.columns[0]):
            return table.columns[0]
        return capitalised(table.id.replace("-", " ")) if self.has_block_id else ""


class NumberedLine(NamedTuple):
    rolls: str
    text: str
    low: int
    high: int


class Rollable:
    """A page's lines. Those taken for a table or its title are blanked, so that no other has them.

    Nothing on a `hidden` line names a table that is in the open.
    """

    def __init__(self, text: str, path: Path, hidden: Container[int]) -> None:
        self.path, self.hidden = path, hidden
        self.lines = [*map(str.rstrip, text.split("\n"))]
        self.blocks = [
            block
            for block in _with_halves_joined(_find_blocks(self.lines, path), self.lines, hidden)
            # A row would take in the secret box under it.
            if block.start in hidden
            or not any(it in hidden for it in range(block.start, block.stop))
        ]
        self.open_blocks = [block for block in self.blocks if block.start not in hidden]
        self._taken = {line for block in self.blocks for line in range(block.start, block.stop)}
        self.headings: list[str] = []  # the one in force at each line
        for index, line in enumerate(self.lines):
            heading = _HEADING.fullmatch(line) and index not in hidden
            self.headings.append(_words(line) if heading else "".join(self.headings[-1:]))

    def add_table(self, rows: list[list[str]], start: int, stop: int) -> None:
        """Takes in a table that only the Markdown parser can find, such as one in HTML."""
        if self._taken.isdisjoint(range(start, stop)):
            lines = [Line([*row], Place(self.path, start + 1)) for row in rows if any(row)]
            self.blocks += filter(None, [_table_block(lines, start, stop, False)])

    def certain_blocks(self) -> list[Found]:
        """The blocks that are likely roll tables, and not just numbered steps or bullet points."""
        is_sheet = self.path.suffix.lower() in (".csv", ".tsv")
        if is_sheet and 2 * len(self._taken) < sum(map(bool, self.lines)) - _TITLE_LINES:
            return []  # a few of its rows happen to start with a number
        bare_page = not any(self.headings) or len(self.open_blocks) == 1
        return [
            block
            for block in self.open_blocks
            if block.header
            or block.tables[0].id
            or any(split_die(self.lines[index])[0] for index in self._captions(block))
            or (
                block.counts_up
                and not all(row.rolls.isdigit() for row in block.tables[0].rows if row.rolls)
            )
            or (bare_page and self._fills_page(block))
        ]

    def has_only_lists(self) -> bool:
        """Whether there is no prose, but at most a title for the page and for each block."""
        titles = {index for block in self.open_blocks for index in self._captions(block)}
        worded = {index for index, line in enumerate(self.lines) if re.search(r"\w", line)}
        return len(worded - titles - self._taken) <= 1

    def _fills_page(self, block: Found) -> bool:
        rows = block.tables[0].rows
        before, after = (
            self.lines[max(block.start - 9, 0) : block.start],
            self.lines[block.stop : block.stop + 9],
        )
        others = sum(map(bool, before + after))
        return bool(rows[0].rolls) and len(rows) in USUAL_DICE and others <= 2

    def _captions(self, block: Found) -> list[int]:
        """The short lines just above a block, nearest first: a header, a die or a title."""
        found: list[int] = []
        for index in reversed(range(max(block.start - 6, 0), block.start)):
            line = _words(self.lines[index])
            if self.lines[index].lstrip("> ").startswith(("```", "~~~")):
                break
            if not line or _EMPTY_TAGS.fullmatch(self.lines[index]):
                continue
            if _ORNAMENT.fullmatch(line) or re.match(r"dice:.*\[", line):
                continue
            is_hidden = index in self.hidden and block.start not in self.hidden
            is_apart = _is_other_box(self.lines[index], self.lines[block.start])
            if is_hidden or is_apart or _BREAK.fullmatch(self.lines[index]):
                break
            heading = bool(_HEADING.match(self.lines[index]))
            sentence = len(line) > _LONGEST_CAPTION or bool(re.search(r"(?<!\.)\.$|\|", line))
            if line[0].islower() and index and len(self.lines[index - 1]) > _SHORTEST_WRAPPED_LINE:
                sentence |= line[1:2].isalpha() and not _is_header(line)  # the end of a wrapped one
            # The last of several labelled values is no more a title than the others are.
            sentence |= index > 0 and all(map(_LABELLED.match, self.lines[index - 1 : index + 1]))
            if (sentence and not heading) or _NO_CAPTION.match(self.lines[index]):
                break
            found.append(index)
            if heading or len(found) == 2 or not (split_die(line)[0] or _is_header(line)):
                break
        return found

    def take_titles(self, block: Found, keeps_captions: bool) -> None:
        die, title, columns = "", "", []
        captions = self._captions(block)
        above = [*filter(None, self.lines[max(block.start - 6, 0) : block.start])][-2:]
        block.lead = next(filter(_CALL_TO_ROLL.search, reversed(above)), "")
        for index in captions:
            line = _words(self.lines[index])
            if spaced := _part_at_gaps(self.lines[index], block):
                die, columns = die or split_die(line)[0], spaced
            elif _is_header(line):
                die = die or split_die(line)[0]
                columns = self.lines[index].split("\t")[1:]
            elif not _is_title(self.lines[index]):
                die = die or split_die(line)[0]
                captions = captions[: captions.index(index)]  # it prints as text
                break
            else:
                own = "" if keeps_captions else die  # where it prints anyway, nothing is lost
                stated, words = split_caption(line, own, block.tables[0])
                die, columns, title = die or stated, columns or [title] * bool(title), words
        if not title:
            stated, title = split_caption(self.headings[block.start], "", block.tables[0])
            die = die or stated
        for table in block.tables:
            table.die = table.die or _die_unless_unfit(die, table, block.problems)
            table.title = table.title or title
            table.columns = table.columns or columns
            block.is_folded = unfold(table, block.problems)
            if table.id and not (table.title and (captions or len(table.columns) != 1)):
                table.title = block.own_name
            if title.endswith("...") and not table.id:  # half a sentence is no name to roll by
                table.id = split_die(self.headings[block.start])[1] or self.path.stem
        headings = [index for index in captions if _HEADING.match(self.lines[index])]
        headers = [index for index in captions if _is_header(_words(self.lines[index]))]
        block.top = min({block.start, *(headers if keeps_captions else captions)} - {*headings})
        block.is_titled_above = bool(captions if keeps_captions else headings)
        start = min([block.start, *captions])
        self.lines[start : block.stop] = [""] * (block.stop - start)


def _is_other_box(line: str, row: str) -> bool:
    """Whether a line opens a callout that a table's row is not in."""
    return bool(re.match(r"> *\[!", line)) and not row.startswith(">")


def _die_unless_unfit(die: str, table: FoundTable, problems: Problems) -> str:
    """Dice above a table are for something else if they miss most of another die's rows."""
    rolls, faces = table.rolls or set(), FoundTable(table.place, die=die).faces
    if not faces or not table.fills_a_usual_die or len(rolls & faces) * 2 >= len(rolls):
        return die
    problems.warn(
        table.place,
        f"most of these rows cannot be rolled on {die}, so the die is worked out from the rows; "
        "head them with their die to say which is meant",
    )
    return ""


def _words(line: str) -> str:
    """A caption's words, without what is secret in it or is a roll of its own."""
    line = _OWN_ROLL.sub("", without_secrets(line))
    line = framed[1] if (framed := _FRAMED.fullmatch(line)) else line
    return html.unescape(bare(line.strip("#> ").removeprefix(": "))).rstrip(":*")


def _part_at_gaps(header: str, block: Found) -> list[str]:
    """Parts rows into the columns that a header sets out with tabs or spaces, and gives those."""
    die, *columns = _GAP.split(header.strip())
    rows = block.tables[0].rows
    cells = [_GAP.split("\t".join(row.cells)) for row in rows]
    if block.header or not heads_rolls(die) or not 1 < len(columns) == max(map(len, cells)):
        return []
    rows[:] = [row._replace(cells=it) for row, it in zip(rows, cells, strict=True)]
    return columns


def _is_title(line: str) -> bool:
    """Whether a caption is plainly a title, and not a sentence that leads in, or stray markup."""
    if _HEADING.match(line) or _EMPHASISED.fullmatch(line):
        return True
    words = split_die(_words(line))[1]
    most = _WORDS_BEFORE_A_COLON if line.endswith(":") else _WORDS_IN_A_TITLE
    is_tag = re.match(r"[> ]*+(?:[\\{!]|<(?!<))", line) and not _FRAMED.fullmatch(line)
    return len(re.findall(r"[^\W\d]{2,}", words)) <= most and not is_tag and words[:1] != "+"


def _is_header(line: str) -> bool:
    """Whether a line such as `d6 Result` heads the columns of a pasted table."""
    first, _, rest = line.partition(" ")
    return heads_rolls(line) or (heads_rolls(first) and rest.lower() in ("result", "results"))


def _find_blocks(lines: list[str], path: Path) -> list[Found]:
    numbered = _numbered_lines(lines)
    blocks, index, fenced = [], 0, False
    while index < len(lines):
        start, place, block = index, Place(path, index + 1), None
        fenced ^= lines[index].lstrip().startswith(("```", "~~~"))
        if (
            not fenced
            and "|" in lines[index]
            and RULER.match("".join(lines[index + 1 : index + 2]))
        ):
            table, index = _markdown_table(lines, start, path)
            block = _table_block(table, start, index, bool(_block_id(lines, index)[0]))
        elif not fenced:
            problems = Problems()
            rows, index = (
                _numbered_rows(lines, numbered, start, place, problems)
                if start in numbered
                else _bulleted_rows(lines, start, place)
            )
            if len(rows) > 1:
                block = Found(start, index, [FoundTable(place, rows=rows)], problems=problems)
        if block:
            block.tables[0].id, index = _block_id(lines, index)
            block.stop, block.has_block_id = index, bool(block.tables[0].id)
            blocks.append(block)
        if len(blocks) > limits.PAGE_BLOCKS:
            raise error_at(
                place, f"a page may hold {limits.PAGE_BLOCKS:,} tables and lists; split it up"
            )
        index = max(index, start + 1)
    return blocks


def _with_halves_joined(
    blocks: list[Found], lines: list[str], hidden: Container[int]
) -> list[Found]:
    joined = blocks[:1]
    for block in blocks[1:]:
        last = joined[-1]
        rows = [row for table in (*last.tables, *block.tables) for row in table.rows]
        if (
            block.header
            and block.header == last.header
            and len(block.tables) == len(last.tables) == 1
            and (block.start in hidden) == (last.start in hidden)
            and all(map(_BREAK.fullmatch, lines[last.stop : block.start]))
            and not last.tables[0].id
            and len({re.split(DASH, row.rolls)[0] for row in rows} - {""}) == len(rows)
        ):
            last.stop, last.tables[0].rows, last.tables[0].id = block.stop, rows, block.tables[0].id
        else:
            joined.append(block)
    return joined


def _block_id(lines: list[str], stop: int) -> tuple[str, int]:
    """Obsidian's id for the block that ends at `stop`, if any, and the index after both."""
    for index in range(stop, min(stop + 2, len(lines))):
        if found := _BLOCK_ID.fullmatch(lines[index].strip("> ")):
            return found[1], index + 1
    found = _ID_IN_LAST_ROW.search(lines[stop - 1]) if "|" in lines[stop - 1] else None
    return found[1] if found else "", stop


def _markdown_table(lines: list[str], start: int, path: Path) -> tuple[list[Line], int]:
    """Reads the Markdown table at `start`. Returns its rows, and the index after it."""
    rows: list[Line] = []
    stop, cells = start, 0
    while stop < len(lines) and "|" in lines[stop]:
        line = Line(split_cells(lines[stop]), Place(path, stop + 1))
        cells += len(line.cells)
        check_sheet_size(len(rows), cells, line.place)
        if stop != start + 1 and any(line.cells):
            rows.append(line)
        stop += 1
    return rows, stop


def _table_block(rows: list[Line], start: int, stop: int, has_id: bool) -> Found | None:
    rows, problems = without_empty_columns(rows), Problems()
    tables = tables_in(rows, problems)
    # Obsidian rolls on any table that has a block id, giving each row the same chance.
    if not tables and len(rows) > 1 and (has_id or len(rows[0].cells) == 1):
        header = [bare(cell) for cell in rows[0].cells]
        found = [FoundRow("", line.cells, line.place) for line in rows[1:]]
        columns = [] if len(header) == 1 and heads_rolls(header[0]) else header
        width = max(len(line.cells) for line in rows)
        columns += [""] * (width - len(columns)) * bool(columns)
        tables = [FoundTable(rows[0].place, columns=columns, rows=found)]
    elif not tables and len(rows) > 1 and _names_a_roll(rows[0].cells[0]):  # so its fault is told
        found = [FoundRow(bare(it.cells[0]), it.cells[1:], it.place) for it in rows[1:]]
        tables = [FoundTable(rows[0].place, rows=found)]
    if not tables or not tables[0].rows:
        return None
    if not all(table.is_plain for table in tables):  # which print as they were typed
        cells = (Text(cell, line.place, is_in_row=True) for line in rows for cell in line.filled)
        read = [tree([table.node(), table.heading, table.variant], table.place) for table in tables]
        warn_of_lost_words(cells, read, problems)
    # A row that only groups the columns may stand above the header, and rows may have none at all.
    first = next(line for line in rows if line.place >= tables[0].place)
    header = ["" if is_rolls(cell) else bare(cell) for cell in first.cells]
    return Found(start, stop, tables, header, problems, has_title_row=bool(tables[0].title))


def _names_a_roll(heading: str) -> bool:
    return heads_rolls(heading) and bool(split_die(heading)[0] or bare(heading).lower() == "roll")


def _numbered_lines(lines: list[str]) -> dict[int, NumberedLine]:
    """The lines that start with rolls, by index."""
    lines = [_THROUGH.sub(r"\1-", line) for line in lines]
    found = {index: row for index, line in enumerate(lines) if (row := _ROW.fullmatch(line))}
    dashed = {index: row for index in found if (row := _DASHED_ROW.fullmatch(lines[index]))}
    if len(dashed) == len(found) and not all(row["text"][:1].isdigit() for row in dashed.values()):
        found = dashed
    return {index: _numbered(row) for index, row in found.items()}


def _numbered(row: re.Match[str]) -> NumberedLine:
    rolls = re.sub(r"\.0+", "", row["rolls"])
    low, *others = (int(digits) for digits in re.findall(r"\d+", rolls))
    low = -low if re.match(DASH, rolls) else low
    low = 10 ** len(rolls) if rolls in ("00", "000", "0000") else low
    stars = "**" * (row.string.count("**", 0, row.start("text")) % 2)  # as in **5. Fog:** Thick
    return NumberedLine(rolls, stars + row["text"].strip(), low, others[-1] if others else low)


def _numbered_rows(
    lines: list[str],
    numbered: dict[int, NumberedLine],
    start: int,
    place: Place,
    problems: Problems,
) -> tuple[list[FoundRow], int]:
    """Reads the rows from `start`, joining wrapped lines. Also returns the index after them."""
    first, heading = numbered[start], lines[start - 1] if start else ""
    rows: list[tuple[int, list[str]]] = [(start, [first.text])]
    stop, pages = start + 1, list[int]()
    for index in range(start + 1, len(lines)):
        last, row = numbered[rows[-1][0]], numbered.get(index)
        if not lines[index].strip():
            continue
        # A wrapped line may start with a number, but then the next row shows it to be no roll.
        follows = (last.high + 1, last.low + 1) if "," in last.rolls else (last.high + 1,)
        later = (
            numbered[at]
            for at in range(index + 1, index + 5)
            if at in numbered
            and (numbered[at].low in follows or not _runs_on(lines[at - 1], lines[at], first))
        )
        coming = next(later, None)
        if lines[index] == heading and not row and coming and coming.low in follows:
            stop = index + 1  # a book repeats it at the top of each column
            continue
        is_due_later = bool(coming and coming.low in follows)
        if is_due_later and rows[-1][1][-1] and _PAGE_NUMBER.fullmatch(lines[index].strip()):
            pages.append(index)
            stop = index + 1
            continue
        if row and index == stop and _runs_on(lines[index - 1], lines[index], first):
            wrapped = is_due_later or row.low not in follows
        else:
            wrapped = bool(row and index == stop and is_due_later and row.low not in follows)
            wrapped = wrapped and not _is_out_of_order(numbered, index)
        if row and not wrapped:
            if row.low <= first.low < last.low and row.rolls != "0":
                break
            rows.append((index, [row.text]))
        elif (index == stop or not rows[-1][1][-1]) and _continues_row(lines[index], last, coming):
            rows[-1][1].append(lines[index].strip())
        else:
            break
        stop = index + 1
    stop = rows[-1][0] + 1 if _drop_stray_word([texts for _, texts in rows]) else stop
    if pages:
        warn_of_loss(
            Place(place.file, pages[0] + 1),
            f"{quoted(lines[pages[0]].strip())} stands alone on its line, so it is taken for a "
            "page number and left out"
            + f", with {len(pages) - 1:,} more like it" * (len(pages) > 1)
            + "; if it belongs to the row above, put it on that row's line",
            problems,
        )
    filled = [at for at, (_, texts) in enumerate(rows) if any(texts)]
    rows = rows[: filled[-1] + 1] if filled[1:] else rows  # an editor types the next number itself
    ones = all(numbered[index].rolls == "1" for index, _ in rows)  # Markdown numbers those itself
    found = [
        FoundRow("" if ones else numbered[index].rolls, _cells(texts), Place(place.file, index + 1))
        for index, texts in rows
    ]
    return with_gaps_filled(found), stop


def _drop_stray_word(rows: list[list[str]]) -> bool:
    """In a long list that wraps nowhere else, a last line such as `END` is no part of a row.

    Says whether it took one off.
    """
    *others, last = rows
    is_unwrapped = len(others) >= _LONG_LIST and all(len(it) == 1 for it in others)
    is_stray = is_unwrapped and len(last) == 2 and last[1].isalpha() and bool(last[0])
    del last[len(last) - is_stray :]
    return is_stray


def _is_out_of_order(numbered: dict[int, NumberedLine], index: int) -> bool:
    """Whether a line's rolls fill a gap among those of the lines near it."""
    row = numbered[index]
    near = [numbered[at] for at in range(index - 9, index + 10) if at in numbered and at != index]
    is_free = not any(it.low <= row.high and row.low <= it.high for it in near)
    return is_free and any(it.high + 1 == row.low for it in near) and not row.text[:1].islower()


def _runs_on(above: str, line: str, first: NumberedLine) -> bool:
    """Whether a line such as `2 feet wide` reads as the rest of the sentence above it."""
    words = re.fullmatch(rf"\s*{ROLLS} (.+)", line)
    is_unfinished = len(above) >= _SHORTEST_WRAPPED_LINE and above[-1] not in ".!?"
    return bool(words and words[1][0].islower() and is_unfinished and first.text[:1].isupper())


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
    stop = start
    while stop < len(lines):
        line = lines[stop]
        if bullet := _BULLET.fullmatch(line):
            rows.append(FoundRow("", [bullet["text"].strip()], Place(place.file, stop + 1)))
        elif rows and _WRAPPED.fullmatch(line) and not _BULLET.fullmatch(line.lstrip()):
            rows[-1].cells[0] += f" {line.strip()}"
        else:
            break
        stop += 1
    return rows, stop
