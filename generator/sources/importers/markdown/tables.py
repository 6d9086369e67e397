"""Decides which of a page's tables and lists have a die, and writes the others as plain tables."""

import re
from dataclasses import replace
from html import escape
from typing import Any

from generator.engine.tables import parse_spans
from generator.names import name_key
from generator.problems import Problems
from generator.sources.importers.markdown.dice_roller import ROLLER, read_roller
from generator.sources.importers.markdown.inline import ARTICLE, Inline, link_target
from generator.sources.importers.markdown.syntax import RULER, Block, split_cells
from generator.sources.importers.nested_rolls import break_cycles
from generator.sources.importers.rollable import Found, Rollable
from generator.sources.importers.tables import (
    FOREIGN_DIE,
    NAMES_NOTHING,
    NEVER_ROLLED,
    SAYS_TABLE,
    USUAL_DICE,
    FoundTable,
    bare,
    markdown_table,
    name_tables,
    split_die,
    warn_of_unusual_dice,
)
from generator.sources.importers.trees import with_changes
from generator.sources.nodes import Mapping
from generator.sources.text import title_from

_HEADS_ROLLS = re.compile(r"\b(?:roll\w*|die|dice|\d*d\d+)\b|\bd%", re.IGNORECASE)
_LEAD = 150  # letters
_SHORTEST_LIST_IN_PROSE = 6
_BRACKETS = re.compile(r"(?<!!)\[\[([^\[\]]++)\]\]")


class PageTables:
    """A page's roll tables. Call `choose` first."""

    def __init__(
        self, rollable: Rollable, page: Block, inline: Inline, is_markdown: bool, problems: Problems
    ) -> None:
        self._rollable, self._inline, self._problems = rollable, inline, problems
        self._is_markdown = is_markdown
        self._lines = [*rollable.lines]
        # These are named first, so that nothing else that is found changes their names.
        certain = rollable.certain_blocks()
        self._usual = {it.start: it for it in certain or rollable.open_blocks}
        self._has_only_lists = rollable.has_only_lists()
        self._may_be_steps = not certain and not self._has_only_lists
        self._has_only_dice_lists = (
            not inline.is_ours
            and self._has_only_lists
            and all(map(_fits_a_die, rollable.blocks))
            and any(len(it.tables[0].rows) >= _SHORTEST_LIST_IN_PROSE for it in rollable.blocks)
        )
        if not is_markdown and self._has_only_lists:
            self._usual |= {
                it.start: it for it in rollable.open_blocks if it.tables[0].rows[0].rolls
            }
        for block in page.walk():
            if block.type == "table":
                rollable.add_table(block.rows, block.start, block.stop)
        self._has_warned_of_lists = False
        self._doubted: list[FoundTable] = []  # they print as typed, but may be meant for rolling
        self._rolled_on: set[str] = set()
        self._printed: list[Found] = []
        self._kept: dict[int, Found] = {}

    def choose(self, title: str, is_for_rolling: bool) -> None:
        """Names the tables, after the page's `title` if need be, and picks those with a die."""
        others = (found for found in self._rollable.blocks if found.start not in self._usual)
        every = [*self._usual.values(), *others]
        for found in every:
            self._rollable.take_titles(found, self._is_markdown)
        top = next(filter(None, self._lines), "")
        if top.startswith("# ") and self._lines.index(top) not in self._rollable.hidden:
            title = title or bare(top[2:])
        name_tables(
            [it for found in every for it in found.tables], title or title_from(self._inline.path)
        )
        _retitle_namesakes(every, self._lines)
        self._find_names_rolled_on()
        self._printed = [*filter(self._is_printed, every)]
        if self._doubted and not is_for_rolling:
            first, *more = sorted(it.place for it in self._doubted)
            self._problems.warn(
                first,
                "this prints without a die, since none is named that fits its rows"
                + f", and {len(more):,} more are like it" * bool(more)
                + "; if it is a roll table, name its die in its first heading or on the line above",
            )
        # A table with several columns of rolls is shortest as it was typed, but each can be rolled.
        unprinted = (it for it in self._usual.values() if is_for_rolling or it.tables[0].variant)
        sound = (it for it in unprinted if not any(table.fault() for table in it.tables))
        self._kept = {it.start: it for it in (*self._printed, *sound)}
        self._inline.tables = {it.id: it for found in self._kept.values() for it in found.tables}
        hidden = (it for it in self._kept.values() if it.start in self._rollable.hidden)
        self._inline.secret_tables = {table.id for found in hidden for table in found.tables}

    def _find_names_rolled_on(self) -> None:
        usual = {table.id for found in self._usual.values() for table in found.tables}
        for line in self._lines:
            self._rolled_on.update(read_roller(it).table for it in ROLLER.findall(line))
            for text in _BRACKETS.findall(line):
                if self._inline.is_ours and not text.startswith("#"):
                    name = text.partition(":")[0]
                    self._rolled_on |= {name_key(name), name_key(ARTICLE.sub("", name))}
                elif "|" in line.replace(text, "") and ("^" in text or "#" not in text):
                    self._rolled_on |= {link_target(text)} & usual

    def _is_printed(self, found: Found) -> bool:
        if self._is_markdown:
            is_rolled_on = any(it.id in self._rolled_on for it in found.tables)
            is_meant = not found.tables[0].variant and (_plainly_has_a_die(found) or is_rolled_on)
            is_alone = self._has_only_dice_lists and found.start in self._usual
            if not (is_meant or found.tables[0].variant) and (is_alone or _may_have_a_die(found)):
                self._warn_of_guess(found)
                is_meant = True
            if is_meant and not is_rolled_on and _has_unknown_die(table := found.tables[0]):
                advice = "its rolls do not show which die is meant; head them with it"
                self._problems.warn(table.place, f"this prints as a plain table, since {advice}")
                return False
            if not (is_meant or self._inline.is_ours) and _looks_rollable(
                found, self._has_only_lists
            ):
                self._doubted.append(found.tables[0])
        else:
            is_meant = self._is_pasted_table(found)
        fault = next(filter(None, (it.fault() for it in found.tables if is_meant)), None)
        if fault and (found.header or not self._is_markdown):
            self._problems.warn(fault[0], f"this prints as a plain table, since {fault[1]}")
        return is_meant and not fault

    def _is_pasted_table(self, found: Found) -> bool:
        rows = found.tables[0].rows
        is_steps = self._may_be_steps and len(rows) < _SHORTEST_LIST_IN_PROSE and not found.lead
        if found.start in self._usual and not is_steps and not found.tables[0].is_only_numbered:
            if self._may_be_steps and not found.lead:
                self._warn_of_guess(found)
            return True
        if rows[0].rolls and not self._has_warned_of_lists:
            self._has_warned_of_lists = True
            self._problems.warn(
                rows[0].place,
                "numbered lines such as these print as text; to make a roll table of them, "
                "put its die on the line above",
            )
        return False

    def _warn_of_guess(self, found: Found) -> None:
        self._problems.warn(
            found.tables[0].rows[0].place,
            f"this {'table' if found.header else 'list'} is taken for a roll table; "
            "put its die on the line above to say that this is so",
        )

    @property
    def printed_lists(self) -> dict[int, int]:
        """Where each list that prints as a table stops, by the line at which it starts."""
        return {found.top: found.stop for found in self._printed if not found.header}

    def sections(self) -> dict[int, list[dict[str, Any]]]:
        """Gives the sections that stand for each line of the tables that are printed."""
        placed: dict[int, list[dict[str, Any]]] = {}
        for found in self._printed:
            is_cued = not self._is_markdown or found.tables[0].id in self._rolled_on
            has_heading = len(found.tables) > 1 or (is_cued and not found.is_titled_above)
            has_heading |= found.has_title_row
            placed |= {line: [] for line in range(found.start, found.stop)}
            placed[found.start] = [
                {"table": table.id, "nested": "false", "heading": None if has_heading else "false"}
                for table in found.tables
            ]
        return placed

    def nodes(self) -> list[Mapping]:
        inline, kept = self._inline, [found for _, found in sorted(self._kept.items())]
        for found in kept:
            self._problems.extend(found.problems)
            for table in found.tables:
                for row in table.rows:
                    row.cells[:] = [inline.cell(cell, row.place, table.id) for cell in row.cells]
                table.heading = inline.plain(table.heading, table.place)
                table.columns = [inline.plain(heading, table.place) for heading in table.columns]
                # A caption's entities have been read, and what they stood for is no tag.
                is_read = "<" in table.title and not any(table.title in it for it in self._lines)
                table.title = inline.plain(
                    escape(table.title) if is_read else table.title, table.place
                )
                table.note = inline.rewritten(table.note, table.place, None)
        tables = [table for found in kept for table in found.tables]
        warn_of_unusual_dice([it for found in self._printed for it in found.tables], self._problems)
        break_cycles(tables, inline.cue, self._problems)
        return [
            with_changes(table.node(), {"secret": table.id in inline.secret_tables or None})
            for table in tables
        ]


def _retitle_namesakes(blocks: list[Found], lines: list[str]) -> None:
    """Of the tables under one heading, each but the first takes its column's or block's name."""
    taken: set[str] = set()
    for found in sorted(blocks, key=lambda it: it.start):
        table = found.tables[0]
        above = (lines[at] for at in reversed(range(found.start if found.header else 0)))
        last = next((it for it in above if it.startswith("#") or RULER.match(it)), "#")
        is_later = table.title in taken or (last[0] != "#" and len(found.tables) == 1)
        if is_later and not found.is_titled_above:
            table.title = found.own_name or table.title
        taken.add(table.title)


def _has_unknown_die(table: FoundTable) -> bool:
    """Whether it names no die and its rows imply none, as with `6-`, `7-9` and `10+`."""
    rolls = table.rolls
    if table.die or not rolls:
        return False
    spans = [span for row in table.rows for span in parse_spans(row.rolls)]
    open_ends = any(it.low is None for it in spans) + any(it.high is None for it in spans)
    ends = [(count, count * sides) for count in (2, 3, 4) for sides in USUAL_DICE]
    is_whole = min(rolls) <= 1 or (min(rolls), max(rolls)) in [*ends, (11, 66), (111, 666)]
    is_open_above = (
        any(it.high is None for it in spans) and max(rolls) / max(min(rolls), 1) not in USUAL_DICE
    )
    return open_ends == 2 or is_open_above or not (open_ends or is_whole)


def _fits_a_die(found: Found) -> bool:
    """Whether it has a row for each face of a usual die, and no heading such as `Level`."""
    table = found.tables[0]
    is_counted = table.rolls in (set(), {*range(1, len(table.rows) + 1)})
    is_unheaded = bool(NAMES_NOTHING.fullmatch("".join(found.header[:1])))
    return len(table.rows) in USUAL_DICE and is_counted and is_unheaded


def _is_headed_by_a_die(found: Found) -> bool:
    first = found.tables[0]
    heading = "".join(found.header[:1])
    return (
        bool(_HEADS_ROLLS.search(heading) and not re.search(r"(?i)hit|damage", heading))
        or bool(FOREIGN_DIE.search(heading))
        or any(split_die(cell) == (first.die, "") for cell in found.header if first.die)
        or any(row.weight for row in first.rows)
    )


def _plainly_has_a_die(found: Found) -> bool:
    """Levels, ranges and steps are numbered too, so a die must be named or fit the rows exactly."""
    is_unheaded = bool(found.header and NAMES_NOTHING.fullmatch(found.header[0]))
    if _is_headed_by_a_die(found) or (is_unheaded and _may_have_a_die(found)):
        return True
    table = found.tables[0]
    rolls = table.rolls
    if rolls is None:
        return False
    if len(found.header) == 1 and found.has_block_id:  # as Dice Roller's lists of names are
        return True
    if table.die:  # from its caption
        faces = table.faces or set()
        return rolls == faces if rolls else not found.header and len(faces) == len(table.rows)
    lead = re.sub(r"(?i)(?<![^\W\d])[kwt](?=\d)", "d", found.lead[-_LEAD:])  # as in 2W6
    has_ranges = len(rolls) > len(table.rows)
    is_called_for = has_ranges or (not found.header and "roll" in lead.lower())
    return bool(
        is_called_for and rolls and rolls == FoundTable(table.place, die=split_die(lead)[0]).faces
    )


def _may_have_a_die(found: Found) -> bool:
    """Whether it names no die, but its rolls fill a usual one from the lowest up."""
    table = found.tables[0]
    rolls = table.rolls
    if (
        table.die
        or not rolls
        or min(rolls) not in (replace(table, rows=table.rows[:1]).rolls or ())
    ):
        return False
    is_likely = len(rolls) > len(table.rows) or found.is_folded or bool(found.header and found.lead)
    is_likely |= len(rolls) > _SHORTEST_LIST_IN_PROSE and bool(SAYS_TABLE.search(table.title))
    heading = "".join(found.header[:1])
    is_unheaded = bool(NAMES_NOTHING.fullmatch(heading))
    # Levels and scores fit other dice too, but these two are rolls in any language.
    is_unlike_levels = (min(rolls), max(rolls)) in ((2, 12), (1, 100))
    is_unlike_levels &= not _names_no_rolls(heading)
    return is_likely and table.fills_a_usual_die and (is_unheaded or is_unlike_levels)


def _names_no_rolls(heading: str) -> bool:
    return bool(NEVER_ROLLED.search(heading)) or heading.lower() == "range"


def _looks_rollable(found: Found, is_alone: bool) -> bool:
    """Whether rows that print as typed may yet be meant for a die."""
    table = found.tables[0]
    if table.variant or _names_no_rolls("".join(found.header[:1])):
        return False
    is_long = bool(found.header) or len(table.rows) >= _SHORTEST_LIST_IN_PROSE
    is_listed = (is_alone and not found.header) or SAYS_TABLE.search(table.title)
    is_named = bool(table.die or (is_long and is_listed))
    if not table.rolls:
        return is_named and is_long
    is_called_for = is_named or bool(found.lead)
    has_ranges = len(table.rolls) > len(table.rows)
    if table.fills_a_usual_die:
        return is_called_for or has_ranges or (bool(found.header) and _fits_a_die(found))
    return is_called_for and (has_ranges or is_named)


def _is_header(row: list[str], others: list[list[str]]) -> bool:
    """Some pages leave a table's header empty, and put the real one under the ruler."""
    if any(cell.startswith("**") for cell in row):
        return all(cell.startswith("**") for cell in row if cell)
    return not re.search(r"\d", "".join(row)) and all(
        re.search(r"\d", "".join(it)) for it in others
    )


def plain_table(rows: list[list[str]], ruler: str) -> str:
    """Writes a table that is not rolled, with its columns aligned as its ruler says."""
    if len(rows) > 2 and not any(rows[0]) and _is_header(rows[1], rows[2:]):
        rows = [[*map(bare, rows[1])], *rows[2:]]
    return markdown_table(rows, split_cells(ruler))
