"""What the roll table importers share: telling rolls from other text, and making the handout."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from generator.engine.dice import GERMAN_SIDES, Dice
from generator.engine.numbers import listed
from generator.engine.tables import parse_spans
from generator.language import say
from generator.names import name_key, quoted
from generator.problems import Place, Problems
from generator.sources.importers.foreign_marks import warn_of_marks
from generator.sources.importers.trees import keyed, tree
from generator.sources.nodes import Entry, Mapping, Node, Scalar

DASH = "[-‐‑‒–—―−]"
_NUMBER = rf"{DASH}?\d{{1,9}}(?:\.0+)?"
_SPAN = (
    rf"(?:[<>]=? ?|[≤≥] ?)?{_NUMBER}"
    rf"(?: ?(?:{DASH}{{1,2}}|to|\.\.) ?{_NUMBER}| ?\+|{DASH}(?= |$)"
    r"| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under))?"
)
ROLLS = rf"{_SPAN}(?:, ?{_SPAN}){{0,99}}"
THROUGH = "->|[→~]|al?|à|bis"  # other ways to write a range's dash
_ROLLS = re.compile(rf"{ROLLS}\.?", re.IGNORECASE)

_POOL = (
    rf"(?:\d+ ?[x×*] ?)?(?:\d+df|\d*d(?:\d+|%)|\d*w(?:{GERMAN_SIDES}|%)(?!\d))"
    r"(?: ?(?:k|d|keep |drop )(?:highest|lowest|h|l) ?\d*)?"
)
_TERM = rf"{_POOL}(?: ?[x×*] ?\d+)?"
_DICE = rf"{_TERM}(?: ?(?:\+|{DASH}) ?(?:{_TERM}|\d+))*"
_ONLY_DICE = re.compile(_DICE, re.IGNORECASE)
_DICE_IN_TEXT = re.compile(rf"(?<!\w){_DICE}(?!\w)", re.IGNORECASE)
_ROLL_WORDS = re.compile(r"(?:\b(?:rolls?|rolled|die|dice|range|on|a|score|total)\b|\W)+", re.I)
_SHARE = re.compile(r"(\d{1,4}(?:\.\d{1,3})?|0?[.,]\d{1,3}) ?%?")
_LONGEST_HEADING = 200
_FILLED = 0.7
_MOST_FACES = 1000
_ROUND_BRACKETS = str.maketrans("[]", "()")
NAMES_NOTHING = re.compile(r"(?i)\W*|nr?o?\.?|num(?:ber)?|id|index|results?")
FOREIGN_DIE = re.compile(r"(?i)\b(?:\d*[wtkкд]\d+|w[uü]rf\w*|dados?|tirada|jet|dés?)\b")
FIGURES_AS_MATHS = re.compile(r"\$([-+d]?\d(?:[-+–×dx/.,\d ]{0,30}\d)?\+?)\$(?!\d)")  # as in $2-4$
_OF_ROLLS = r"(?:roll|range|dic?e|percent(?:age|ile)?|pct|chance|bound|d\d+)?"
LOW_END = re.compile(rf"{_OF_ROLLS}-?(?:min(?:imum)?|low?|lower|from|start|floor)-?{_OF_ROLLS}")
HIGH_END = re.compile(rf"{_OF_ROLLS}-?(?:max(?:imum)?|hi|high|upper|to|end|ceiling)-?{_OF_ROLLS}")
USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)
NEVER_ROLLED = re.compile(
    r"(?i)\b(?:level|lvl|rank|tier|cr|hd|xp|age|year|score|distance|stufe|niveau|n[ií]vel)s?\b"
)
# Patterns for the words of a name. A sheet's, a key's and a title's words end in different ways.
TABLE = "tab(?:le|elle|ela|la)"
TABLE_WORDS = rf"(?:{TABLE}[ns]?(?![a-z])|roll|random|zufall|d(?:6|12|20|66|100)\b)"
OFTEN_ROLLED = "encounter|surge|fumble|mishap|rumou?r|weather"
SAYS_TABLE = re.compile(rf"(?i)\b(?:{TABLE_WORDS}|(?:{OFTEN_ROLLED})s?\b)")
_MOST_NAMED = 8

_MONTH = (
    "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
    "(?:r?uary?|ch|z|il|[eiyt]|ust|t?ember|ober|[vr])?"
)
_WRITTEN_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}\.?(?:[-./ ]+\d+)?|{_MONTH}[-./ ]+\d+(?:, \d+)?", re.IGNORECASE
)
_NUMBERED_DATE = re.compile(
    r"(?!\d\d?\D\d\d?\D\d$|(?:(?:1[3-9]|[2-9]\d)\D){2})\d{1,4}([-./])\d\d?\1\d{1,4}(?:[ T][\d:]+)?"
)
DATE_ADVICE = (
    "a spreadsheet turns a range such as 1-4 into one; "
    "format the column as text and type the range again"
)


def bare(cell: str) -> str:
    """Strips a cell's emphasis, and the marks that keep a spreadsheet from making it a date."""
    cell = FIGURES_AS_MATHS.sub(r"\1", cell) if "$" in cell else cell
    return " ".join(cell.replace("**", "").replace("`", "").split()).strip("*_'\"= ")


def without_underscores(heading: str) -> str:
    """`casting_time` was typed for a program, and prints as two words."""
    return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", heading)


def without_brackets(name: str) -> str:
    """A table's name as it can stand between square brackets."""
    return name.translate(_ROUND_BRACKETS)


def is_rolls(cell: str) -> bool:
    return len(cell) < _LONGEST_HEADING and bool(_ROLLS.fullmatch(bare(cell)))


def is_date(cell: str) -> bool:
    return bool(_WRITTEN_DATE.fullmatch(cell) or _NUMBERED_DATE.fullmatch(cell))


def is_dice(text: str) -> bool:
    return len(text) < _LONGEST_HEADING and bool(_ONLY_DICE.fullmatch(text))


def is_number(text: str) -> bool:
    """Whether text is a whole number, or dice that give one."""
    return (text.isdecimal() and len(text) < 10) or is_dice(text)


def digit_dice(text: str) -> str:
    """Rewrites Dice Roller's `1d46%`, where each digit is a die, as `10*d4+d6`."""

    def rewritten(found: re.Match[str]) -> str:
        if found[1] in ("66", "666"):
            return f"d{found[1]}"
        dice = (f"{10**power}*d{sides}" for power, sides in enumerate(reversed(found[1])))
        return "+".join(reversed([*dice]))

    return re.sub(r"\b1?d([1-9]{2,3})%", rewritten, text)


def split_die(heading: str, rows: "FoundTable | None" = None) -> tuple[str, str]:
    """Splits a heading such as `Weather (2d6)` into its die and its other words.

    Of several dice, it takes the one that `rows` fit, or else the first.
    """
    dice = [*_DICE_IN_TEXT.finditer(heading)] if len(heading) < _LONGEST_HEADING else []
    if not dice:
        return "", heading
    found = next((it for it in dice if rows and dice[1:] and rows.fits(it[0].lower())), dice[0])
    before = re.sub(r"(?i)[(\[]?\s*(?:\broll|\bdice:)?\s*$", "", heading[: found.start()])
    after = heading[found.end() :].lstrip("%)]")  # Dice Roller's d66 is 1d66%
    die = re.sub(r"(?<!\d)d00\b", "d100", found[0].lower())
    if die != "d%" and heading.startswith("%", found.end()):
        die = digit_dice(f"{die}%").removesuffix("%")
    return die, " ".join(f"{before} {after}".split()).strip(" :,-–—`")


def split_caption(caption: str, own_die: str, rows: "FoundTable | None" = None) -> tuple[str, str]:
    """Gives a table's die and title. Dice that are not the table's own stay in its title."""
    die, title = split_die(caption, rows)
    # In `Omens (d6, twice)` and `Roll d6 + Luck`, the other words make no sense without it.
    if title.startswith("+") or (_brackets_in(caption) - _brackets_in(title)) % 2:
        return own_die or die, caption
    is_other = die and own_die and die.removeprefix("1") != own_die.removeprefix("1")
    return own_die or die, caption if is_other and "%" not in die + own_die else title


def _brackets_in(text: str) -> int:
    return sum(map(text.count, "()[]"))


def heads_rolls(cell: str) -> bool:
    """Whether a heading, such as `d20`, `Roll` or `dice: 2d6`, says that rolls stand under it."""
    if not cell or len(cell) >= _LONGEST_HEADING:
        return False
    die, words = split_die(bare(cell))
    if die:
        return words.lower() in ("", "result") or bool(_ROLL_WORDS.fullmatch(words))
    return bool(_ROLL_WORDS.fullmatch(words) and re.search("(?i)roll|dic?e|range", words))


def _thousandths(weight: str) -> int:
    """Anything that is no weight gives 0."""
    found = _SHARE.fullmatch(weight)
    return round(float(found[1].replace(",", ".")) * 1000) if found else 0


def add_up_to_a_whole(weights: list[str]) -> bool:
    """Whether weights such as `20`, `20%` or `0.2` come to 100, or to 1."""
    shares = [*map(_thousandths, weights)]
    return len(shares) > 1 and all(shares) and sum(shares) in (1000, 100_000)


def whole_weights(weights: list[str]) -> list[str]:
    """Gives whole numbers with the same odds.

    Unlike fractions that never pass 1 are left alone unless they add up, since each may be a
    chance of its own. So are percentages.
    """
    shares = [*map(_thousandths, weights)]
    if add_up_to_a_whole(weights):
        unit = gcd(sum(shares) // 100, *shares)
    elif not all(shares) or "%" in "".join(weights) or all(map(str.isdecimal, weights)):
        return weights
    elif max(shares) > 1000 or len({*shares}) == 1:
        unit = gcd(1000, *shares) if max(shares) > 1000 else shares[0]
    else:
        return weights
    return [str(share // unit) for share in shares]


class FoundRow(NamedTuple):
    rolls: str
    cells: list[str]
    place: Place
    weight: str = ""


@dataclass
class FoundTable:
    place: Place
    title: str = ""
    id: str = ""
    die: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[FoundRow] = field(default_factory=list)
    note: str = ""
    variant: str = ""  # the heading of its rolls, where several tables share their results
    heading: str = ""  # of its rolls
    odds: str = ""  # the heading of its weights
    is_plain: bool = False  # it is printed as it stands, with no die
    is_secret: bool = False
    why_plain: str = "each of its results takes two rolls"  # if it is plain and has no rolls

    @property
    def faces(self) -> set[int] | None:
        """The results of the die that it states, if any. It is None if that cannot be read."""
        try:
            return set(Dice.parse(self.die).weights) if self.die else set()
        except ValueError:
            return None

    @property
    def rolls(self) -> set[int] | None:
        """The rolls that its rows state, which may be none. It is None if any cannot be read."""
        texts = self._stated_rolls()
        try:
            spans = [span for text in texts if any(texts) for span in parse_spans(text)]
        except ValueError:
            return None
        ends = [[end for end in (span.low, span.high) if end is not None] for span in spans]
        return {it for end in ends for it in range(end[0], min(end[-1], end[0] + _MOST_FACES) + 1)}

    def _stated_rolls(self) -> list[str]:
        """Ten-sided dice show their top face as zeros, in a table's last row or in its first."""
        rolls = [row.rolls for row in self.rows]
        if len(rolls) < 2:
            return rolls
        if rolls[-1] == "0" and (nines := re.search(r"(?<!\d)0?(99?)$", rolls[-2])):
            return [*rolls[:-1], str(int(nines[1]) + 1)]
        zeros = re.fullmatch(rf"0+(?: ?{DASH} ?(0*[1-9]\d*))?", rolls[0])
        nines = re.search(r"(?<!\d)0*(9{1,4})$", rolls[-1])
        if zeros and nines and self.faces == {*range(1, int(nines[1]) + 2)}:
            rolls[0] = f"1-{zeros[1]}," * bool(zeros[1]) + str(int(nines[1]) + 1)
        return rolls

    @property
    def fills_a_usual_die(self) -> bool:
        """Whether its rolls are all those of up to three usual dice, and no others."""
        runs = ({*range(count, count * sides + 1)} for count in (1, 2, 3) for sides in USUAL_DICE)
        return (self.rolls or set()) in runs

    @property
    def is_only_numbered(self) -> bool:
        """Whether it has no die, and lacks so many numbers that they are levels or prices."""
        rolls = self.rolls or set()
        if self.die or not rolls or len(rolls) > len(self.rows) or min(rolls) in (11, 111):
            return False
        return len(rolls) < _FILLED * (max(rolls) - min(rolls) + 1)

    @property
    def is_grid(self) -> bool:
        """Whether its `2d6` means a die for the row and another for the column."""
        pool = re.fullmatch(r"[2-9]d(\d{1,3})", self.die)
        return bool(pool and len(self.columns) > 1 and self.rolls == {*range(1, int(pool[1]) + 1)})

    def fault(self) -> tuple[Place, str] | None:
        """Says why it cannot be rolled, if it cannot. Gaps and overlaps do no harm."""
        if not self.rows or not self.rows[0].cells:
            return self.place, "it has no results"
        has_rolls = any(row.rolls for row in self.rows)
        if self.is_grid or (self.is_plain and not has_rolls):
            return self.place, self.why_plain
        for row in self.rows:
            if is_date(row.rolls):
                return row.place, f"{quoted(row.rolls)} is a date; {DATE_ADVICE}"
            if row.weight and not (row.weight.isdecimal() and 0 < int(row.weight[:9]) <= 1000):
                return row.place, f"the weight {quoted(row.weight)} is not a number from 1 to 1,000"
            try:
                parse_spans(row.rolls if has_rolls else "1")
            except ValueError as error:
                return row.place, str(error) if row.rolls else "this row has no roll; give it one"
        rolls, faces = self.rolls or set(), self.faces
        if self.is_plain and max(rolls, default=0) > 10 * _MOST_FACES:
            return self.place, "its numbers are too large to be rolls"
        shares = sum(int(row.weight or 1) for row in self.rows)
        if faces is None or (faces and (faces.isdisjoint(rolls) if rolls else len(faces) % shares)):
            return self.place, "its rows do not fit its die; check both"
        return None

    def take_die_from_title(self) -> None:
        """Reads a title such as `d6 Omens`, if that die fits its rows."""
        die, title = split_caption(self.title, "", self)
        if not self.die and self.fits(die):
            self.die, self.title = die, title

    def fits(self, die: str) -> bool:
        """Whether its rows are for all the results of a die, and no others."""
        faces = FoundTable(self.place, die=die).faces
        return bool(faces) and (self.rolls or {*range(1, len(self.rows) + 1)}) == faces

    @property
    def has_upper_bounds(self) -> bool:
        """A program's table often gives only the highest roll of each row, as in 20, 75, 100."""
        tops = [int(row.rolls[:9]) for row in self.rows if row.rolls.isdecimal()]
        if not 1 < len(tops) == len(self.rows) or tops != sorted({*tops} - {0}):
            return False
        is_headed = heads_rolls(self.heading) or HIGH_END.fullmatch(name_key(self.heading) or "max")
        is_sparse = len(tops) < _FILLED * tops[-1]
        return bool(is_headed) and is_sparse and tops[-1] == max(self.faces or {100})

    def widen_upper_bounds(self, problems: Problems) -> None:
        if self.has_upper_bounds:
            ends = pairwise([0, *(int(row.rolls) for row in self.rows)])
            self.rows = [
                row._replace(rolls=f"{below + 1}-{top}")
                for row, (below, top) in zip(self.rows, ends, strict=True)
            ]
            problems.warn(
                Place(self.place.file),
                "where rolls rise in steps to the top of the die, each is taken for the highest "
                "roll of its row; write ranges such as 1-20 to say that this is so",
            )

    def _make_weights_whole(self, problems: Problems) -> None:
        typed = [row.weight for row in self.rows]
        whole = whole_weights(typed)
        rows = [row._replace(weight=it) for row, it in zip(self.rows, whole, strict=True)]
        if whole == typed or replace(self, rows=rows).fault():
            return
        self.rows, times = rows, int(whole[0]) * 1000 // _thousandths(typed[0])
        if times > 1 and len({*whole}) > 1 and not add_up_to_a_whole(typed):
            problems.warn(
                self.place,
                f"these weights are taken for odds, and multiplied by {times} to make "
                "them whole; write whole numbers to say that this is so",
            )

    def make_plain_if_faulty(self, problems: Problems) -> None:
        """Keeps one odd table from stopping the others in its file."""
        self._make_weights_whole(problems)
        if fault := self.fault():
            self.is_plain = True
            problems.warn(fault[0], f"this prints as a plain table, since {fault[1]}")

    def hide_for_a_row(self, problems: Problems) -> None:
        """A table with a row missing could not be rolled, and would show that it hides one."""
        if not self.is_secret:
            problems.warn(self.place, "a row of this table is secret, so the whole table is")
        self.is_secret = True

    def as_text(self) -> str:
        rows = [[row.rolls or row.weight, *row.cells] for row in self.rows]
        start = 0 if any(row[0] for row in rows) else 1
        heading = self.heading or self.die or "Roll"
        header = [say("Roll") if heading == "Roll" else heading, *(self.columns or [say("Result")])]
        return markdown_table([row[start:] for row in (header, *rows)], [])

    def node(self) -> Mapping:
        return keyed(
            self.place,
            {
                "id": self.id,
                "title": self.title,
                "die": self.die,
                "columns": self.columns if any(self.columns) else None,
                "secret": self.is_secret,
                "lenient": True,
                "lookup": self.is_plain or self._has_modifier,
                "rows": self._rows_node(),
                "note": f"{self._how_to_roll()} {self.note}".strip(),
            },
        )

    @property
    def _has_modifier(self) -> bool:
        """Whether its heading adds something to the die, as `d6+` and `2d6 + Charm` do."""
        die, words = split_die(self.heading)
        return bool(die and self.die) and words.startswith(("+", "±"))

    def _how_to_roll(self) -> str:
        """The die is printed in place of a heading such as `2d6 + Charm`, so a note keeps that."""
        die, words = split_die(self.heading)
        is_said = heads_rolls(self.heading) or "dice:" in self.heading or words in self.title
        is_said &= not self._has_modifier
        if self.is_plain or is_said or not (die or "roll" in words.lower()):
            return ""
        heading = re.sub(r"dice: *|`", "", self.heading).rstrip(".")
        return f"{heading}." if "roll" in heading.lower() else say("Roll: {dice}.", dice=heading)

    def _rows_node(self) -> Node:
        rolls = self._stated_rolls()
        texts = [
            tree(row.cells[0] if len(row.cells) == 1 else row.cells, row.place) for row in self.rows
        ]
        if all(rolls) and len(set(rolls)) == len(rolls):
            pairs = zip(rolls, texts, strict=True)
            return Mapping(
                [Entry(Scalar(key, text.place), text) for key, text in pairs], self.place
            )
        items = [
            keyed(
                row.place,
                {"roll": roll, "weight": row.weight, "text": "—" if row.cells == [""] else text},
            )
            if roll or row.weight
            else text
            for row, roll, text in zip(self.rows, rolls, texts, strict=True)
        ]
        return tree(items, self.place)


def name_tables(tables: list[FoundTable], otherwise: str) -> None:
    """Gives each table a title, and an id that no other has."""
    taken: dict[str, int] = {}
    for table in tables:
        table.title = table.title or otherwise
        name = table.id = name_key(f"{table.id or table.title} {table.variant}") or "table"
        table.title += f" ({table.variant})" if table.variant else ""
        while table.id in taken:
            taken[name] += 1
            table.id = f"{name}-{taken[name]}"
        taken[table.id] = 1


def warn_of_unusual_dice(tables: list[FoundTable], problems: Problems) -> None:
    """Rows that run from 1 to 7 or to 1,000 may be counted off or cut short, and not be a die's.

    Any other rows that leave their die in doubt are warned of when the table is read as our own.
    """
    guessed = [
        (table, max(rolls))
        for table in tables
        if not (table.die or table.is_plain or table.rows[-1].rolls.endswith("+"))
        and min(rolls := table.rolls or {0}) == 1
        and (max(rolls) not in USUAL_DICE or _may_be_levels(table))
    ]
    if guessed:
        dice = [f"d{top} for {quoted(table.title)}" for table, top in guessed[:_MOST_NAMED]]
        dice += [f"{len(guessed) - _MOST_NAMED:,} more"] * (len(guessed) > _MOST_NAMED)
        problems.warn(
            guessed[0][0].place,
            f"no die is named, and the rows leave it in doubt, so the guess is {listed(dice)}; "
            "name the die to say that this is so, or to change it",
        )


def _may_be_levels(table: FoundTable) -> bool:
    """Whether single numbers under no heading lead only to figures, as levels lead to prices."""
    rows = ((row.rolls, *row.cells) for row in table.rows)
    return not table.heading and all(cell.isdecimal() for cells in rows for cell in cells)


def markdown_table(rows: list[list[str]], ruler: list[str]) -> str:
    """Writes rows as Markdown that any parser reads whole. The first row is the header."""
    width = max(map(len, rows))
    marks = [
        f"{':' * mark.startswith(':')}---{':' * mark.endswith(':')}"
        for mark in [*ruler, *[""] * width][:width]
    ]
    cells = [[it.replace("|", "\\|") for it in row] for row in rows]
    lines = ([*row, *[""] * width][:width] for row in (cells[0], marks, *cells[1:]))
    return "\n".join(f"| {' | '.join(line)} |".replace("\n", " ") for line in lines)


def handout(title: str, tables: list[FoundTable], problems: Problems) -> Mapping:
    nodes = [table.node() for table in tables if not (table.is_plain and table.fault())]
    sections = [
        keyed(
            it.place,
            {
                "title": it.title * (it.title != title),
                "text": f"{it.as_text()}\n\n{it.note}",
                "secret": it.is_secret,
            },
        )
        if it.is_plain
        else keyed(it.place, {"table": it.id, "nested": "false"})
        for it in (tables if any(table.is_plain for table in tables) else ())
    ]
    place = Place(tables[0].place.file)
    warn_of_unusual_dice(tables, problems)
    warn_of_marks([*nodes, *sections], problems)
    keys = {"kind": "handout", "title": title, "secret": all(it.is_secret for it in tables)}
    return keyed(place, keys | {"tables": nodes, "sections": sections})
