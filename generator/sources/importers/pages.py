"""A page of Markdown or plain text as a handout: its roll tables, and the prose between them."""

import re
from pathlib import Path

from generator.problems import Place, Problems
from generator.sources.importers.links import Links
from generator.sources.importers.page_blocks import Block, find_blocks
from generator.sources.importers.rolls import bare, heads_rolls, split_die
from generator.sources.importers.sheets import Line, check_size
from generator.sources.importers.tables import FoundTable, handout, name_tables
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Mapping, Node
from generator.sources.text import FRONT_MATTER

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
# Some pages leave a table's header empty, and put the real one under the rule.
_EMPTY_HEADER = re.compile(r"(?m)^\|[ |]++\n(\|[ :|-]++)\n(\|.*)")
_DICE = (4, 6, 8, 10, 12, 20, 100)
_LONGEST_CAPTION = 80


class Page:
    """Each line that goes into a title or a table is blanked, so that only prose remains."""

    def __init__(self, text: str, path: Path, problems: Problems) -> None:
        check_size(text.count("\n"), 0, Place(path))
        self.path, self.problems = path, problems
        front = found[0] if (found := FRONT_MATTER.match(text)) else ""
        title = re.search(r"(?mi)^title: *(.*)", front)
        self.title = title[1].strip("\"' ") if title else ""
        self.lines = [""] * front.count("\n") + [*map(str.rstrip, text[len(front) :].split("\n"))]
        self.blocks = find_blocks(self.lines, path, problems)
        self.headings: list[str] = []  # the one in force at each line
        for line in self.lines:
            heading = _HEADING.fullmatch(line)
            self.headings.append(_words(line) if heading else "".join(self.headings[-1:]))

    def as_lines(self) -> list[Line]:
        numbered = enumerate(self.lines, 1)
        return [Line([text.strip()], Place(self.path, number)) for number, text in numbered if text]

    def sure_blocks(self) -> list[Block]:
        """Those that are plainly roll tables, and not just a page's steps or points."""
        bare_page = not any(self.headings) or len(self.blocks) == 1
        return [
            block
            for block in self.blocks
            if block.ruled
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
        die, title = (die, title) if title else _or_heading(die, self.headings[block.start])
        for table in block.tables:
            table.die, table.title = table.die or die, table.title or title
            table.columns = table.columns or columns
        start = min([block.start, *captions])
        self.lines[start : block.stop] = [""] * (block.stop - start)

    def _sections(self, blocks: list[Block], links: Links) -> list[Node] | None:
        sections: list[Node] = []
        start = 0
        end = Block(len(self.lines), len(self.lines), [], ruled=False)
        for block in [*blocks, end]:
            if prose := "\n".join(self.lines[start : block.start]).strip("\n"):
                place = Place(self.path, start + 1)
                prose = _EMPTY_HEADER.sub(r"\2\n\1", prose)
                sections.append(keyed(place, {"text": links.from_markdown(prose, place, None)}))
            sections += [_section(table) for table in block.tables]
            start = block.stop
        return sections if len(sections) > sum(len(block.tables) for block in blocks) else None


def _words(line: str) -> str:
    return bare(line.strip("#> ")).rstrip(":*")


def _is_header(line: str) -> bool:
    """Whether a line such as `d6 Result` heads the columns of a pasted table."""
    first, _, rest = line.partition(" ")
    return heads_rolls(line) or (heads_rolls(first) and rest.lower() in ("result", "results"))


def _or_heading(die: str, heading: str) -> tuple[str, str]:
    stated, title = split_die(heading)
    return die or stated, title


def _section(table: FoundTable) -> Mapping:
    return keyed(table.place, {"table": table.id})
