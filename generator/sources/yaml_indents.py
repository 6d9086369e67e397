"""Works out where a line that is wrongly indented should start."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.names import quoted

_LINE = re.compile(r"( *)((?:- +)*)(?:([^\s:#][^:]{0,60}):(?: |$))?")
_OPENS_TEXT = re.compile(r".*[:-] +[|>][-+]? *(?:#.*)?")
_LINES_SEARCHED = 2000


class _Line(NamedTuple):
    number: int  # from 0
    indent: int
    column: int  # after any leading hyphens
    key: str
    opens_text: bool

    @property
    def is_item(self) -> bool:
        return self.column > self.indent


def is_in_text(lines: list[str], number: int) -> bool:
    """Whether a line is part of the text under a `|`, where anything may stand."""
    indent = _read(lines, number).indent
    return any(line.opens_text and line.column < indent for line in _still_open(lines, number))


def stray_text(lines: list[str], number: int) -> str | None:
    """Advice for a line that was meant to be part of the text under a `|`."""
    line, above = _read(lines, number), [*_still_open(lines, number)]
    opener = next((each for each in above if each.opens_text), None)
    if line.key or line.is_item or opener is None or lines[number].lstrip().startswith("-"):
        return None
    at = above.index(opener)
    wanted = above[at - 1].indent if at else opener.column + 2
    return f"start each line of the text under line {opener.number + 1} with {_spaces(wanted)}"


def indent_advice(lines: list[str], number: int) -> tuple[int, str] | None:
    """The line to move, and where to; None if the indent is not to blame."""
    line = _read(lines, number)
    above = [*_still_open(lines, number)]
    above = above[max((at for at, each in enumerate(above) if each.opens_text), default=0) :]
    if above and line.indent < above[-1].indent:
        return above[-1].number, "this line must start at the margin; remove the spaces before it"
    if line.is_item:
        columns = {each.indent: each for each in above if each.is_item}
    else:
        columns = {each.column: each for each in above if each.key and line.key}
    if not columns or line.indent in columns:
        return None
    wanted = min(columns, key=lambda column: (abs(column - line.indent), -column))
    neighbour = "the hyphen" if line.is_item else quoted(columns[wanted].key)
    return number, (
        f"this line starts with {_spaces(line.indent)}; to line up with {neighbour} "
        f"on line {columns[wanted].number + 1}, start it with {_spaces(wanted)}"
    )


def _still_open(lines: list[str], number: int) -> Iterator[_Line]:
    """The line above, and then each one further up that starts further left."""
    edge = None
    for above in range(number - 1, max(number - _LINES_SEARCHED, -1), -1):
        line = _read(lines, above)
        if lines[above].strip()[:1] not in ("", "#") and (edge is None or line.indent < edge):
            edge = line.indent
            yield line


def _read(lines: list[str], number: int) -> _Line:
    text = lines[number][:300]
    found = _LINE.match(text)
    assert found
    opens_text = bool(_OPENS_TEXT.fullmatch(text))
    return _Line(number, found.end(1), found.end(2), found[3] or "", opens_text)


def _spaces(count: int) -> str:
    return f"{count or 'no'} space{'s' * (count != 1)}"
