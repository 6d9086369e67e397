"""What a game works out or rolls for a number: arithmetic on stats, dice and tables' cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from math import floor

from generator.engine.dice import DICE_IN_A_FORMULA, Dice
from generator.engine.formula import Formula
from generator.engine.numbers import plain_dashes
from generator.engine.streams import Stream
from generator.engine.tables import INLINE_ROLL, InlineRoll, LinkedText, NestedTable, Table
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.nodes import Scalar
from generator.sources.scalars import read_fraction, read_whole_number
from generator.units.profiles import Armoury
from generator.units.unit import Game

Link = Callable[[str, Place, bool], LinkedText]  # `TableRegistry.link`
NumberOf = Callable[[str], int | Fraction]  # raises NoNumber

GEAR_PREFIX = "gear-"  # `gear_armour` is the total of the column Armour over all that is carried
BEST_PREFIX = "best-"  # and `best_armour` is the highest figure in it
_COUNTED_DIE = r"(?<![\w.])(?!d\d)(?P<count>[^\W\d]\w*) +(?P<die>[dw]\d+)(?!\w)"  # as `level d8`
_ROLL = re.compile(f"{INLINE_ROLL.pattern}|{_COUNTED_DIE}|{DICE_IN_A_FORMULA.pattern}", re.I)
_MOST_COUNTED_DICE = 100
_FIRST_NUMBER = re.compile(
    r"[+-]?(?:\d{1,6}+(?:,\d{3}|\.\d{1,3}|/[1-9]\d?)?+[¼-¾⅐-⅞]?|[¼-¾⅐-⅞])(?!d|[wW]\d)"
)


class NoNumber(Exception):
    """A sum needs a figure that is blank, or is a word."""


@dataclass(frozen=True)
class Sum:
    place: Place
    formula: Formula
    rolls: dict[str, LinkedText]  # by the names that stand for them in the formula
    counts: dict[str, str]  # for a roll that is made several times, the stat that says how many
    is_one_roll: bool  # it has no arithmetic, so a table may give it a word

    @property
    def names(self) -> list[str]:
        """The stats and other figures that it needs, even to look a row up."""
        own = [name for name in self.formula.names if name not in self.rolls]
        own += self.counts.values()
        reads = [read for linked in self.rolls.values() for read in tables_read(linked)]
        return own + [name for read in reads if read.at for name in read.at.names]

    def value(self, number_of: NumberOf, roll: Callable[..., int], problems: Problems) -> int:
        """`roll` takes the name of one of its `rolls`, and which die it is if they are counted."""

        def number(name: str) -> int | Fraction:
            if name in self.counts:
                count = min(int(number_of(self.counts[name])), _MOST_COUNTED_DICE)
                return sum(roll(name, each) for each in range(count))
            return roll(name) if name in self.rolls else number_of(name)

        numbers = {name: number(name) for name in self.formula.names}
        return whole_value(self.formula, numbers, self.place, problems)


def whole_value(
    formula: Formula, numbers: Mapping[str, int | Fraction], place: Place, problems: Problems
) -> int:
    try:
        return floor(formula.value(numbers))
    except ZeroDivisionError:
        problems.error(place, "this divides by 0 for some stats; divide by `max(1, ...)`")
        raise NoNumber from None


def read_sum(typed: Scalar, key: str, link: Link, problems: Problems) -> Sum | None:
    """Reads `3d6`, `level d8` or `10 + [[bonuses at wits]]`, or reports a fault and gives None."""
    text, errors = typed.text, problems.error_count
    has_stat = not all(map(DICE_IN_A_FORMULA.fullmatch, re.findall(r"\b[wW]\d+\b", text)))
    with suppress(ValueError):  # dice alone may be written in more ways, such as `3d6x10`
        text = f"[[{text}]]" if Dice.parse(text).pools and not has_stat else text
    rolls: dict[str, LinkedText] = {}
    counts: dict[str, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        bracketed = found[0] if found[0].startswith("[") else f"[[{found['die'] or found[0]}]]"
        if found["count"]:
            counts[str(len(rolls))] = name_key(found["count"])
        rolls[str(len(rolls))] = link(bracketed, typed.place, False)
        return f" _{len(rolls) - 1} "  # no stat's key starts with a digit

    arithmetic = _ROLL.sub(stand_in, text).strip().removeprefix("+")
    try:
        formula = Formula.parse(arithmetic)
    except ValueError as error:
        fault = re.sub(r"_(\d+)", lambda it: rolls.get(it[1], LinkedText(it[0])).text, str(error))
        problems.error(typed.place, f"{key}: {fault}")
        return None
    is_sound = problems.error_count == errors and all(each.inline for each in rolls.values())
    is_one_roll = arithmetic == "_0" and not counts
    return Sum(typed.place, formula, rolls, counts, is_one_roll) if is_sound else None


def tables_read(linked: LinkedText) -> Iterator[NestedTable]:
    """Every read of a table that rolling the text can come to, its own first."""
    waiting: list[InlineRoll] = list(linked.inline.values())
    seen: set[Table] = set()
    for inline in waiting:  # the list grows as the loop finds more
        if isinstance(inline, NestedTable):
            yield inline
            waiting += () if inline.table in seen else inline.table.inline.values()
            seen.add(inline.table)


def check_names(names: list[str], known: list[str], place: Place, problems: Problems) -> bool:
    unknown = [name for name in names if name not in known]
    for name in unknown:
        advice = suggestion(name, (each.replace("-", "_") for each in known))
        problems.error(place, f"{quoted(name.replace('-', '_'))} is not a stat; {advice}")
    return not unknown


def row_at(
    read: NestedTable, number_of: NumberOf, stream: Stream | None, place: Place, problems: Problems
) -> int:
    """The roll whose row `[[table at formula]]` reads. Only dice in it need the `stream`."""
    assert read.at is not None
    numbers = {name: number_of(name) for name in read.at.names}
    numbers |= read.at.rolled(stream) if stream else {}
    number = whole_value(read.at.formula, numbers, place, problems)
    roll = read.table.nearest_roll(number)
    if roll != number:
        problems.warn(
            place,
            f"the table {quoted(read.table.id)} has no row for {number}, so that for {roll} is "
            "read; add a row, or leave a range open, like `6+`",
        )
    return roll


def cell_number(text: str, place: Place, problems: Problems, stream: Stream | None = None) -> int:
    """Reads what a table gave as a number. With a `stream`, dice in it are rolled."""
    with suppress(ValueError):
        return read_whole_number(text)
    with suppress(ValueError):
        if stream:
            return Dice.parse(text).roll(stream)
    if not text.strip("-–— "):
        return 0
    problems.error(place, f"a table gives {quoted(text)} here, where a whole number is needed")
    raise NoNumber


def gear_totals(gear: Counter[str], armoury: Armoury) -> dict[str, Fraction]:
    """Gives the sum and the best of each column of the gear's rows, by their names in formulas."""
    figures: dict[str, list[tuple[Fraction, int]]] = {}
    for table in armoury.tables_for(gear):
        for row in table.rows:
            for column, cell in zip(table.columns, row.cells, strict=True):
                with suppress(ValueError):
                    found = _FIRST_NUMBER.match(plain_dashes(cell))
                    figure = read_fraction(found[0].lstrip("+") if found else "")
                    figures.setdefault(name_key(column), []).append((figure, row.count))
    totals = dict.fromkeys(gear_columns(armoury), Fraction())
    for key, held in figures.items():
        totals[GEAR_PREFIX + key] = sum((figure * count for figure, count in held), Fraction())
        totals[BEST_PREFIX + key] = max(held)[0]
    return totals


def gear_columns(armoury: Armoury) -> list[str]:
    columns = [name_key(each) for table in armoury.profiles for each in table.columns]
    return [prefix + column for prefix in (GEAR_PREFIX, BEST_PREFIX) for column in columns]


def read_formulas(game: Game, armoury: Armoury, link: Link, problems: Problems) -> dict[str, Sum]:
    """Reads the stats' formulas, and gives each sound one after those that it needs."""
    known, found = [*(stat.key for stat in game.stats), *gear_columns(armoury)], {}
    for stat in (stat for stat in game.stats if stat.formula):
        total = read_sum(Scalar(stat.formula, stat.place), "formula", link, problems)
        if total is None or not check_names(total.names, known, stat.place, problems):
            continue
        reads = [linked.only_table for linked in total.rolls.values()]
        if all(read and read.at and not (read.at.dice or read.table.inline) for read in reads):
            found[stat.key] = total
        else:
            problems.error(
                stat.place,
                "a `formula` always gives the same, so it takes no dice, and reads a table only "
                "like `[[bonuses at wits]]`; write `roll` in its place",
            )
    try:
        order = list(TopologicalSorter({key: it.names for key, it in found.items()}).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        report_circle(circle, found[circle[0]].place, problems)
        return {}
    return {key: found[key] for key in order if key in found}


def report_circle(circle: list[str], place: Place, problems: Problems) -> None:
    message = f"these are worked out from each other: {' → '.join(circle)}; remove one link"
    problems.error(place, message)


def formula_text(total: Sum, number_of: NumberOf, problems: Problems) -> str:
    """Works out a stat's formula. Raises NoNumber."""

    def cell(name: str) -> str:
        read = total.rolls[name].only_table
        assert read is not None
        row = read.table.rows_for(row_at(read, number_of, None, total.place, problems))[0]
        return read.text_of(row)

    if total.is_one_roll:
        return cell("0")
    return str(
        total.value(
            number_of, lambda name: cell_number(cell(name), total.place, problems), problems
        )
    )
