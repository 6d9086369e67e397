"""Reads the formulas of Obsidian's Dice Roller, such as `dice: 2[[note#^id]]|Column`."""

import re
from collections.abc import Container
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from generator.names import name_key
from generator.sources.importers.tables import digit_dice, is_number

ROLLER = re.compile(r"`dice[-+\w]*: ?([^`]++)`")
_FLAG = re.compile(
    r"\|(?:(?:no)?(?:dice|render|form|parens?|avg|none|round|floor|ceil|signed)\b"
    r"|lookup=(?P<lookup>[^|]*+)|text\((?P<text>.*)\))"
)
_TABLE = re.compile(
    r"(?P<times>[^\[]*+)(?:\[\[|\[[^\[\]]*+\]\()(?P<note>[^^]*?)#?\^(?P<block>[^\])|]++)"
    r"(?:\|[^\[\]]*+)?(?:\]\]|\))(?: *\|(?P<column>.*))?"
)
_CHANCE = re.compile(r"1?d(\d+)<=(\d+)")
_ECHO = re.compile(r"(`dice: ?([^`|]++)\|(?![^`]*text\()[^`]*+`) \(`([^`]++)`\)")


class Roller(NamedTuple):
    formula: str  # without its flags
    label: str  # what it shows until it is clicked
    dice: str = ""  # as we write them, if it is dice that we can roll
    note: str = ""
    table: str = ""
    times: str = ""
    lookup: str = ""  # dice to use in place of the table's own
    column: str = ""

    @property
    def name(self) -> str:
        note = PurePosixPath(self.note).name.removesuffix(".md")
        return f"{note}, {self.table}" if note and name_key(note) != self.table else self.table

    @property
    def is_plain(self) -> bool:
        """Whether we can make this roll on a table too."""
        numbers = [*filter(None, (self.times, self.lookup))]
        return len(numbers) < 2 and all(map(is_number, numbers))

    def is_button_for(self, tables: Container[str]) -> bool:
        """Whether it only rolls one of these tables once, and so says nothing on paper."""
        return self.table in tables and not self.times and not self.lookup


def read_roller(text: str) -> Roller:
    text = text.replace("\\|", "|")
    flags = {key: it for flag in _FLAG.finditer(text) for key, it in flag.groupdict().items() if it}
    formula, label = _FLAG.sub("", text).strip(), flags.get("text", "")
    if not (found := _TABLE.fullmatch(formula)):
        return Roller(formula, label, _our_dice(formula))
    times = found["times"].strip().rstrip("dD")  # 3d[[...]] is the older way to write 3[[...]]
    return Roller(
        formula,
        label,
        note=unquote(found["note"]).strip(),
        table=name_key(found["block"]),
        times="" if times == "1" else times,
        lookup=digit_dice(flags.get("lookup", "").strip()),
        column=(found["column"] or "").strip(),
    )


def _our_dice(formula: str) -> str:
    if chance := _CHANCE.fullmatch(formula):
        return f"{chance[2]}-in-{chance[1]}"
    dice = re.sub(r"(?<=\d)k(?=\d|$)", "kh", digit_dice(" ".join(formula.split())))
    return dice if is_number(dice) else ""


def without_echoes(text: str) -> str:
    """Drops the `(1d4)` that follows a button for 1d4, since the button prints as its dice."""

    def single(found: re.Match[str]) -> str:
        return found[1] if found[2].replace(" ", "") == found[3].replace(" ", "") else found[0]

    return _ECHO.sub(single, text)
