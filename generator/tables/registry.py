"""Finds roll tables by name, checks them, and links each to the tables that its rows roll on."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, Protocol

from generator import limits
from generator.engine.dice import Dice, looks_like_roll, parse_roll
from generator.engine.numbers import listed
from generator.engine.streams import Stream
from generator.engine.tables import (
    INLINE_ROLL,
    Counted,
    HeadingLink,
    InlineRoll,
    LinkedText,
    Lookup,
    Mention,
    NestedTable,
    Result,
    Span,
    Table,
    is_secret,
    spans_of,
)
from generator.names import name_key, nearest, quoted, suggestion
from generator.problems import Place, Problems, error_at
from generator.sources.files import is_bundled
from generator.sources.importers.tables import is_number, without_brackets
from generator.sources.nodes import Mapping, Node, items_of, overlaid
from generator.sources.reader import read
from generator.sources.registry import Registry
from generator.sources.source import Source
from generator.tables.model import PlacedRows, TableModel, ends_of, read_rows

BUNDLED_TABLES = "*/tables/*.yaml"

_ANOTHER = "another "
_AT = re.compile(" at ", re.IGNORECASE)
_ARTICLE = re.compile(r"(a)n? +(.+)", re.IGNORECASE)
_REPEATED = re.compile(r"(.{1,60}) [×x] (.+)")
_COUNTED = re.compile(r"([^/]{1,200})/([^/]+)")
_MOST_GAPS_NAMED = 8
_MOST_CHARACTERS = 50_000


class _Cost(NamedTuple):
    """The most dice that a roll can take, and the most text that it can give."""

    dice: int
    characters: int

    @property
    def excess(self) -> str:
        """The limit that it breaks, in words for a message; empty if it breaks none."""
        if self.dice > limits.NESTED_ROLLS:
            return f"take over {limits.NESTED_ROLLS:,} dice"
        too_long = self.characters > _MOST_CHARACTERS
        return f"give over {_MOST_CHARACTERS:,} characters" if too_long else ""


class Units(Protocol):
    """The units that a row may name."""

    @property
    def names(self) -> list[str]: ...

    def mention(self, name: str, place: Place) -> Mention | None: ...


def table_name(node: Node) -> str:
    return (node.text("id") or node.text("title")) if isinstance(node, Mapping) else ""


def _with_changes(node: Node, changes: dict[str, Node]) -> Node:
    change = changes.get(table_name(node))
    return overlaid(node, change) if change and is_bundled(node.place) else node


class TableRegistry(Registry[Table]):
    """The source's tables, and then the bundled ones with `changes` laid over them by id."""

    def __init__(
        self, source: Source, changes: dict[str, Node], units: Callable[[], Units | None]
    ) -> None:
        nodes = (
            _with_changes(node, changes) for node in source.items_under("tables", BUNDLED_TABLES)
        )
        named = ((name, node) for node in nodes if (name := table_name(node)))
        super().__init__("table", named, self._make_table, source.problems)
        self._source = source
        self._units = units  # they are read only if a row may name one
        self._unfinished: list[str] = []  # each is waiting for the one after it
        self._costs: dict[Table, _Cost] = {}
        self._odds_steps = 0
        self._rolled = _Cost(0, 0)  # by all the lists and texts so far
        # A user's table answers to its title too, and a file's only table to the file's name.
        self._ids_by_alias: dict[str, str] = {}
        for file in source.files:
            tables = [node for node in items_of(file.get("tables")) if isinstance(node, Mapping)]
            for node in filter(table_name, tables):
                stem = file.place.file.stem * (len(tables) == 1)
                for alias in (node.text("title"), stem, without_brackets(table_name(node))):
                    if alias and alias not in self:
                        self._ids_by_alias[name_key(alias)] = table_name(node)

    def __contains__(self, name: str) -> bool:
        return super().__contains__(name) or name_key(name) in self._ids_by_alias

    def find(self, name: str, place: Place | None) -> Table | None:
        return super().find(self._ids_by_alias.get(name_key(name), name), place)

    def roll_list(
        self, table: Table, times: int, unique: bool, stream: Stream, place: Place | None
    ) -> list[Result]:
        """Rolls a list of results. Raises SourceError once a document's lists are too much."""
        self.spend(times * self._costs[table].dice, "", table.id, place)
        results = []
        for result in (table.draw if unique else table.roll_many)(times, stream):
            self.spend(0, result.text, table.id, place)
            results.append(result)
        return results

    def spend(self, dice: int, result: str, name: str, place: Place | None) -> None:
        """Counts a roll towards what one document may take. Raises SourceError beyond that."""
        self._rolled = _Cost(self._rolled.dice + dice, self._rolled.characters + len(result))
        if (
            self._rolled.dice > limits.ROLLED_DICE
            or self._rolled.characters > limits.ROLLED_CHARACTERS
        ):
            raise error_at(
                place,
                f"rolled lists may give {limits.ROLLED_CHARACTERS:,} characters and take "
                f"{limits.ROLLED_DICE:,} dice in all; roll {quoted(name)} fewer times",
            )

    def link(self, text: str, place: Place, lenient: bool = False) -> LinkedText:
        """Finds what each `[[...]]` in any text stands for, and reports those that are faulty."""
        inline = self._inline_rolls([(text, place)], lenient, has_lookups=True)
        cost = _text_cost(LinkedText(text, inline), self._costs)
        if inline and cost.excess:
            self._problems.error(place, f"this can {cost.excess}; put less in it")
            return LinkedText(text)
        return LinkedText(text, inline, cost.dice)

    def _make_table(self, node: Node) -> Table | None:
        model = read(TableModel, node, self._problems, "tables")
        model = model and model.with_blank_headings()
        found = read_rows(model, self._problems) if model else None
        if model is None or found is None:
            return None
        die, rows = found
        name = table_name(node)
        self._odds_steps += sum(pool.steps for pool in die.pools) + 5 * len(die.weights)
        if self._odds_steps > 2 * limits.ODDS_STEPS:
            raise error_at(node.place, "these tables' dice are too large in all; use smaller ones")
        self._source.credit(node.place)
        self._unfinished.append(name)
        cells = [(cell, place) for row, place in rows for cell in row.cells]
        # In an imported table, `[[Inn at Night]]` is a link to a note.
        inline = self._inline_rolls(cells, model.lenient, has_lookups=not model.lenient)
        self._unfinished.pop()
        table = Table(
            id=name,
            title=model.title or name[0].upper() + name[1:].replace("-", " "),
            die=die,
            rows=tuple(row for row, _ in rows),
            columns=model.columns,
            note=model.note,
            is_secret=model.secret
            or self._source.is_secret(node.place)
            or any(map(is_secret, inline.values())),
            is_lookup=model.lookup and not model.die,
            inline=inline,
        )
        if not _check_coverage(table, rows, model, self._problems):
            return None
        self._costs[table] = _highest_cost(table, self._costs)
        if excess := self._costs[table].excess:
            self._problems.error(
                node.place, f"one roll on {quoted(name)} can {excess}; put less in its rows"
            )
        return None if excess else table

    def _inline_rolls(
        self, texts: list[tuple[str, Place]], lenient: bool, has_lookups: bool
    ) -> dict[str, InlineRoll]:
        found: dict[str, InlineRoll | None] = {}
        for whole, place in texts:
            for text in INLINE_ROLL.findall(whole):
                if text not in found:
                    found[text] = self._inline_roll(text.strip(), place, lenient, has_lookups)
        return {text: inline for text, inline in found.items() if inline}

    def _inline_roll(
        self, text: str, place: Place, lenient: bool, has_lookups: bool
    ) -> InlineRoll | None:
        name, _, column = (text, "", "") if text in self else map(str.strip, text.partition(":"))
        if name in self:
            return self._nested(name, column, place, lenient)
        with suppress(ValueError):
            return parse_roll(text)
        units = self._units()
        if units and name_key(text) in map(name_key, units.names):
            return units.mention(text, place)
        if found := _heading_link(text) or _counted(text):
            return found
        if has_lookups and name.lower().startswith(_ANOTHER) and name[len(_ANOTHER) :] in self:
            nested = self._nested(name[len(_ANOTHER) :], column, place, lenient)
            return nested and replace(nested, is_another=True)
        halves = [(name[: at.start()], name[at.end() :]) for at in _AT.finditer(name[:200])]
        known = [it for it in halves if it[0] in self and (has_lookups or is_number(it[1]))]
        if known:
            return self._lookup(*known[-1], column, place, lenient)
        if (repeated := _REPEATED.fullmatch(name)) and repeated[2] in self:
            with suppress(ValueError):
                times = Dice.parse(repeated[1])
                nested = self._nested(repeated[2], column, place, lenient)
                return nested and replace(nested, times=times)
        if (article := _ARTICLE.fullmatch(name)) and article[2] in self:
            nested = self._nested(article[2], column, place, lenient)
            return nested and replace(nested, article=article[1])
        self._report_unknown(text, halves[-1][0] if halves else name, place, lenient)
        return None

    def _report_unknown(self, text: str, name: str, place: Place, lenient: bool) -> None:
        units = self._units()
        if lenient:
            advice = "is neither dice, a table nor a unit here, so it is printed as it stands"
            if meant := nearest(name, [*self.names, *(units.names if units else ())]):
                advice += f'; did you mean "{meant}"?'
            self._problems.warn(place, f"{quoted(f'[[{text}]]')} {advice}")
        elif looks_like_roll(text):
            try:
                parse_roll(text)
            except ValueError as error:
                self._problems.error(place, str(error))
        elif units and (meant := nearest(text, [*self.names, *units.names])) in units.names:
            message = f'there is no table or unit {quoted(text)}; did you mean "{meant}"?'
            self._problems.error(place, message)
        elif units and units.names and not nearest(name, self.names):
            advice = "spell its name as it is defined, or name its file under `use`"
            self._problems.error(place, f"there is no table or unit {quoted(name)}; {advice}")
        else:
            self.find(name, place)

    def _lookup(
        self, name: str, formula: str, column: str, place: Place, lenient: bool
    ) -> NestedTable | None:
        try:
            at = Lookup.parse(formula)
        except ValueError as error:
            report = self._problems.warn if lenient else self._problems.error
            report(place, f"in {quoted(f'{name} at {formula}')}, {error}")
            return None
        nested = self._nested(name, column, place, lenient)
        return nested and replace(nested, at=at)

    def _nested(self, name: str, column: str, place: Place, lenient: bool) -> NestedTable | None:
        table = self._find_nested(name, place)
        if table is None or not column:
            return NestedTable(table) if table else None
        headings = [name_key(heading) for heading in table.columns]
        if name_key(column) in headings:
            return NestedTable(table, headings.index(name_key(column)))
        advice = suggestion(column, table.columns, "give that table `columns`")
        report = self._problems.warn if lenient else self._problems.error
        report(place, f"{quoted(name)} has no column {quoted(column)}; {advice}")
        return None

    def _find_nested(self, name: str, place: Place) -> Table | None:
        """Finds a table that a row rolls on, and reports a cycle or nesting that is too deep."""
        name = self._ids_by_alias.get(name_key(name), name)
        waiting = [name_key(unfinished) for unfinished in self._unfinished]
        if name_key(name) in waiting:
            cycle = " → ".join([*self._unfinished[waiting.index(name_key(name)) :], name])
            self._problems.error(
                place, f"these tables roll on each other in a cycle: {cycle}; remove one link"
            )
            return None
        table = self.find(name, place) if len(waiting) < limits.NESTED_TABLES else None
        if len(waiting) + (table.depth if table else 1) > limits.NESTED_TABLES:
            self._problems.error(
                place, f"tables are nested over {limits.NESTED_TABLES} deep here; flatten them"
            )
            return None
        return table


def _heading_link(text: str) -> HeadingLink | None:
    address, _, label = text.partition("|")
    heading = address.rstrip("\\ ")[1:]  # in a Markdown table, the bar is escaped
    if not address.startswith("#") or not heading:
        return None
    return HeadingLink(heading, label.strip() or heading.rpartition("#")[2].strip())


def _counted(text: str) -> Counted | None:
    """Reads `d4 shrew/shrews` or `a d12`. The dice are the most words that make dice."""
    article, rest = found.groups() if (found := _ARTICLE.fullmatch(text)) else ("", text)
    forms = _COUNTED.fullmatch(rest)
    words, many = (forms[1].split(), forms[2].strip()) if forms else (rest[:200].split(), "")
    for stop in range(len(words) - 1, 0, -1) if forms else [len(words)]:
        with suppress(ValueError):
            dice = Dice.parse(" ".join(words[:stop]))
            return Counted(dice, " ".join(words[stop:]), many, article)
    return None


def _check_coverage(table: Table, rows: PlacedRows, model: TableModel, problems: Problems) -> bool:
    """Reports rolls with two rows or none, and rows that no roll reaches. False on an error."""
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
    if not table.is_lookup and (gaps := spans_of(table.gaps())):
        named = [str(span) for span in gaps[:_MOST_GAPS_NAMED]]
        named += ["more"] if len(gaps) > _MOST_GAPS_NAMED else []
        advice = "such a roll is made again" if model.lenient else "add one, or widen a range"
        report(
            model.at("rows"),
            f"the table {name} has no row for {listed(named)} on {table.die}; {advice}",
        )
    closed = [it for it in rows if None not in (it[0].span.low, it[0].span.high)]
    unreached = [(str(row.span), place) for row, place in closed if not table.chance(row)]
    if model.lenient and len(unreached) > 1:  # they are mostly there for a modifier to reach
        unreached = [(listed([span for span, _ in unreached], "or"), unreached[0][1])]
    for spans, place in () if model.lookup else unreached:
        problems.warn(place, f"{table.die} never rolls {spans}; check the die")
    return problems.error_count == errors


def _highest_cost(table: Table, known: dict[Table, _Cost]) -> _Cost:
    """The most that one roll on `table` can cost, known before anything is rolled.

    `known` holds the costs of its nested tables. Overlapping rows are all rolled, so they add up.
    """
    dice: Counter[int] = Counter()
    characters: Counter[int] = Counter()
    rolls = [table.rolls_of(row) for row in table.rows]
    firsts = {each[0] for each in rolls if each}  # the costliest roll is the first of some row
    for row, own in zip(table.rows, rolls, strict=True):
        cost = _text_cost(table.linked(row.text), known)
        for roll in firsts.intersection(own):
            dice[roll] += cost.dice
            characters[roll] += cost.characters
    return _Cost(_inline_cost(table.die, known).dice + max(dice.values()), max(characters.values()))


def _text_cost(linked: LinkedText, known: dict[Table, _Cost]) -> _Cost:
    texts = INLINE_ROLL.findall(linked.text)
    costs = [_inline_cost(linked.inline[text], known) for text in texts if text in linked.inline]
    characters = len(linked.text) + sum(cost.characters for cost in costs)
    return _Cost(sum(cost.dice for cost in costs), characters)


def _inline_cost(roll: InlineRoll, known: dict[Table, _Cost]) -> _Cost:
    if isinstance(roll, NestedTable):
        dice = (pool.count for each in (roll.at.dice if roll.at else ()) for pool in each.pools)
        once = known[roll.table]._replace(dice=known[roll.table].dice + sum(dice))
        if not roll.times:
            return once
        most, counting = max(roll.times.highest, 0), _inline_cost(roll.times, known)
        return _Cost(counting.dice + most * max(once.dice, 1), most * (once.characters + 2))
    if isinstance(roll, Mention | HeadingLink):
        return _Cost(0, len(str(roll)))
    if isinstance(roll, Counted):
        return _inline_cost(roll.dice, known)
    return _Cost(sum(pool.count for pool in roll.pools) if isinstance(roll, Dice) else 1, 0)
