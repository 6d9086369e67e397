"""Reads a page of Markdown or pasted text as the nodes of a source."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.names import name_key
from generator.problems import Place, Problems
from generator.sources.hidden_text import loose_secret_boxes
from generator.sources.importers.foreign_marks import warn_of_marks
from generator.sources.importers.links import Links
from generator.sources.importers.markdown.front_matter import front_matter_of, read_front_matter
from generator.sources.importers.markdown.inline import Inline
from generator.sources.importers.markdown.pictures import Pictures
from generator.sources.importers.markdown.secrets import (
    more_secret_lines,
    with_secret_sections,
    without_long_secret_tags,
)
from generator.sources.importers.markdown.sections import (
    Keys,
    Writer,
    is_secret,
    sections_of,
    with_meant_breaks,
)
from generator.sources.importers.markdown.statblocks import read_fences, unit_of
from generator.sources.importers.markdown.syntax import (
    RULER,
    Block,
    Dialect,
    parse,
    with_piped_tables,
    with_secret_lines,
    without_column_fences,
)
from generator.sources.importers.markdown.tables import PageTables
from generator.sources.importers.markdown.titles import take_cover_picture, take_titles
from generator.sources.importers.rollable import Rollable
from generator.sources.importers.sheet_tables import has_secret_row
from generator.sources.importers.sheets import check_sheet_size
from generator.sources.importers.tables import FoundTable, split_die
from generator.sources.importers.trees import keyed, with_changes
from generator.sources.nodes import Mapping, Node, items_of
from generator.sources.text import MARKDOWN_ENDINGS, title_from

_BREW = re.compile(
    r"(?m)^(?:\\column(?:break)? *$|```metadata|\{\{[a-z][^{}\n]*$|\{\{\w[\w-]*[:,]"
    r"|\{\{(?:frontCover|pageNumber|footnote)"
    r"|___+ *\n> *#|<div [^<>]*(?:descriptive|pageNumber|classTable|column-count))"
)
_PAGE_BREAK = re.compile(r"(?m)^\\page(?:break\w*)? *$")
_CODE_SAMPLE = re.compile(r"(?m)^``` ?(?!metadata)\w++ *+\n(?:(?!```).*+\n)*+``` *+$")
_OBSIDIAN = re.compile(r"\[\[|> *\[!")
_OWN_NAME = re.compile(r"`= ?this\.file\.name`")  # Obsidian's Dataview fills this in
_OPEN_FRONT_MATTER = re.compile(r"---[ ]*+\n(?:[\w ]++:.*+\n){0,50}?(?:kind|secret) *:")
_MARKUP = re.compile(r"(?m)^(?:#|>|```|[-*] )|\*\*|\[")
_ANCHORED_HEADING = re.compile(r"""<a (?:id|name)=["']([^"'<>]++)["'] ?/?>(?:</a>)?\s*+#++ (.++)""")
_KEYS_OF_A_DECK = {"title", "secret", "paper", "theme", "seed", "language"}


class Reading(NamedTuple):
    """How a page is read."""

    root: Path | None  # the folder in which its pictures may lie
    is_for_rolling: bool  # so its lists and numbered tables can be rolled, plain though they print


def has_markup(text: str, path: Path) -> bool:
    """Whether text is plainly a page, and not a sheet or a pasted list."""
    signs = (RULER, _BREW, _PAGE_BREAK, *[_MARKUP] * (path.suffix.lower() in MARKDOWN_ENDINGS))
    return bool(front_matter_of(text)) or any(sign.search(text) for sign in signs)


class Page:
    """A page being read. Raises SourceError if it is over a limit."""

    def __init__(self, text: str, path: Path, reading: Reading, problems: Problems) -> None:
        check_sheet_size(text.count("\n"), 0, Place(path))
        self._path, self._reading, self._problems = path, reading, problems
        self.is_markdown = path.suffix.lower() in MARKDOWN_ENDINGS or has_markup(text, path)
        links = Links()
        front = front_matter_of(text)
        if not front and _OPEN_FRONT_MATTER.match(text):
            problems.error(Place(path), "this front matter never ends; put a line of --- after it")
        self.front = read_front_matter(front, path, links, problems)
        body, is_ours = "\n" * front.count("\n") + text[len(front) :], self.front.is_ours
        body = _OWN_NAME.sub(lambda _: path.stem, body)
        is_obsidian = not is_ours and bool(_OBSIDIAN.search(body))
        shown = _CODE_SAMPLE.sub("", body)
        is_brew = _BREW.search(shown) or (
            not is_ours and not is_obsidian and _PAGE_BREAK.search(shown)
        )
        self._dialect = Dialect(path, bool(is_brew))
        body = without_column_fences(body) if is_brew else body
        body = with_piped_tables(body) if self.is_markdown and "```" not in body else body
        self._text, self._secret_lines = without_long_secret_tags(with_secret_sections(body))
        self._tree, self._hidden = self._parsed()
        if marked := self._tables_with_secret_rows():
            self._secret_lines |= marked
            self._tree, self._hidden = self._parsed()
        if more := more_secret_lines(self._text, self._hidden):
            self._secret_lines |= more
            self._tree, self._hidden = self._parsed()
        self.rollable = Rollable(self._text, path, self._hidden)
        pictures = Pictures(path, reading.root, links)
        self._inline = Inline(path, self._dialect, is_ours, is_obsidian, links, pictures)

    def _parsed(self) -> tuple[Block, set[int]]:
        """Gives the page's blocks, and the lines of those that are secret."""
        tree = with_secret_lines(parse(self._text, self._dialect), self._secret_lines)
        secret = filter(is_secret, tree.walk())
        return tree, {line for block in secret for line in range(block.start, block.stop)}

    def _tables_with_secret_rows(self) -> set[int]:
        """Gives the lines of each table with a mark under Secret, in its first or second row."""
        lines: set[int] = set()
        for block in self._tree.walk():
            rows = block.rows if block.type == "table" and block.start not in self._hidden else []
            if any(has_secret_row(row, rows[at + 1 :]) for at, row in enumerate(rows[:2])):
                FoundTable(Place(self._path, block.start + 1)).hide_for_a_row(self._problems)
                lines.update(range(block.start, block.stop))
        return lines

    def source(self) -> Mapping:
        inline, front = self._inline, self.front.keys
        tables = PageTables(self.rollable, self._tree, inline, self.is_markdown, self._problems)
        tables.choose(front.text("title"), self._reading.is_for_rolling)
        self._dialect.lists = tables.printed_lists
        tree = self._parsed()[0] if self._dialect.lists else self._tree
        fences = read_fences(tree, inline, self._problems)
        inline.units = {name_key(fence.text("name")) for fence in fences.values()}
        inline.headings = {
            name_key(it.text.strip("*_")) for it in tree.walk() if it.type == "heading"
        }
        inline.anchors = dict(_ANCHORED_HEADING.findall(self._text))
        table_nodes, placed, units = tables.nodes(), tables.sections(), list[Node]()
        for line, fence in fences.items():
            unit = unit_of(fence, self._has_game, inline)
            units.append(with_changes(unit, {"secret": True}) if line in self._hidden else unit)
            placed[line] = [{"unit": unit.text("name")}]
        if self._reading.is_for_rolling:  # nothing else of it is printed
            inline.links.report(self._problems)
        keys = take_titles(tree, front, inline)
        pieces = Writer(tree, inline, placed).pieces
        keys["cover"] = take_cover_picture(pieces, front, inline) or keys.get("cover")
        sections = sections_of(with_meant_breaks(pieces, self._text, inline), self._path)
        if not self._reading.is_for_rolling:
            inline.links.report(self._problems)
            self._warn_of_loose_boxes()
        if not (self._reading.is_for_rolling or inline.is_ours):
            warn_of_marks([*table_nodes, *sections], self._problems, self._text)
        is_one_table = len(table_nodes) == len(sections) == 1
        if is_one_table and split_die(keys["title"])[1] == table_nodes[0].text("title"):
            keys["title"] = table_nodes[0].text("title")  # its die prints in the table
        if not keys["title"] and not front.entry("prop"):
            keys["title"] = table_nodes[0].text("title") if is_one_table else title_from(self._path)
        return self._assembled(
            keys, {"tables": [*table_nodes], "units": units, "sections": sections}
        )

    def _warn_of_loose_boxes(self) -> None:
        """A line that touches a box will no longer do so once the page is written as sections."""
        for slip in loose_secret_boxes(self._text):
            line = self._text.count("\n", 0, slip.start)
            if (
                slip.is_touching
                and line not in self._hidden
                and not self.front.keys.entry("secret")
            ):
                self._problems.warn(Place(self._path, line + 1), slip.message)

    @property
    def _has_game(self) -> bool:
        return any(map(self.front.keys.entry, ("game", "use")))

    def _assembled(self, keys: Keys, lists: dict[str, list[Node]]) -> Mapping:
        """Lays the front matter over what was found on the page."""
        front, place = self.front.keys, Place(self._path)
        stated = {name_key(entry.key.text) for entry in front.entries}
        units, sections = len(lists["units"]), len(lists["sections"])
        if name_key(front.text("kind")) == "cards" or (
            0 < units == sections and stated <= _KEYS_OF_A_DECK
        ):
            if sections > units:
                self._problems.warn(place, "of this page, only the `statblock` fences are cards")
            keys = {"kind": "cards", "title": keys["title"], "game": not self._has_game and "none"}
            del lists["sections"]
        elif not (sections or stated & {*lists} or self._reading.is_for_rolling):
            self._problems.error(place, "this page has nothing to print; write some text in it")
        own = [entry for entry in front.entries if name_key(entry.key.text) != "cover"]
        found = keyed(place, {"kind": "handout", **keys}).entries
        others = [entry for entry in found if not Mapping(own, place).entry(entry.key.text)]
        changes = {key: [*items_of(front.get(key)), *more] for key, more in lists.items() if more}
        return with_changes(Mapping([*own, *others], place), changes, first=("kind", "title"))
