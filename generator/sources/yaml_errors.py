"""Puts the YAML parser's complaints into words that say what to change."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from generator.names import quoted
from generator.sources.nodes import TOO_DEEP

_VALUE = r"^\s*+(?:-\s+)*+(?:[^\s\"'\[{#][^#]*?:\s+)?"
_CURLY = 'the quotes round this text are curly; retype both as straight ones, like "this"'
_LIKELY_CAUSES = [
    (re.compile(r"^ *\t"), "this line is indented with a tab; use spaces"),
    (re.compile(_VALUE + r"[“‘].*:"), _CURLY),
    (re.compile(r"^\s*-[^\s\d-]"), "a space must follow the hyphen that starts an item"),
    (
        re.compile(_VALUE + r"[|>][-+]? *[^\s#+\d-]"),
        "put this text in quotes, or start it on the next line, under a `|`",
    ),
    (
        re.compile(_VALUE + r"\[\[[^\[\]]*\]\]\s*[^\s#]"),
        'text that starts with [[ must be in quotes, like "[[d4]] wolves"',
    ),
    (
        re.compile(_VALUE + r"\[[^\[\]]*\]\s*[^\s#]"),
        'text that starts with [ must be in quotes, like "[Aside] Wolves howl"',
    ),
    (
        re.compile(_VALUE + r"[*@`%&]"),
        'text that starts with * @ ` % or & must be in quotes, like "**Bold** words"',
    ),
    (
        re.compile(r"^\s*+(?:-\s+)*+[^\s\"'\[{#][^#:]*:\s+[^\s\"'\[{#][^#]*:(\s|$)"),
        'text that holds a colon must be in quotes, like "Beware: wolves"',
    ),
    (
        re.compile(_VALUE + r"\"[^\"]*\"\s*[^\s#:,\]}]"),
        "text goes on after its closing quote; put the whole of it in 'single quotes'",
    ),
    (
        re.compile(r"^\s*+(?:-\s+)*+[\w-]+:[^\s/]"),
        "a space must follow the colon after a key",
    ),
]
_UNCLOSED = {
    "quoted scalar": "a quote opens here and is never closed; close it, or put the whole text in "
    "the other sort of quotes",
    "flow sequence": "a [ opens here and is never closed, or an item in it needs quotes",
    "flow mapping": "a { opens here and is never closed, or a value in it needs quotes",
}

_LINE = re.compile(r"( *)((?:- +)*)(?:([^\s:#][^:]{0,60}):(?: |$))?")
_OPENS_TEXT = re.compile(r".*[:-] +[|>][-+]? *(?:#.*)?")
_LINES_SEARCHED = 2000


def explain(error: yaml.YAMLError, lines: list[str]) -> tuple[int, str]:
    """Returns the line to look at, and advice on what to change there."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return 1, "this is not YAML text; save it as plain text"
    noticed = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, noticed) if error.context_mark else noticed
    if "nesting" in (error.problem or ""):  # the parser looks far ahead, so it may notice first
        return noticed + 1, TOO_DEEP
    if advice := _unclosed(error, lines[opened]):
        return opened + 1, advice
    number, advice = (
        _slip(lines, [opened])
        if "simple key" in (error.context or "")
        else _slip(lines, [noticed, max(noticed - 1, 0)])  # it is often noticed a line late
    )
    return number + 1, advice


def _unclosed(error: yaml.MarkedYAMLError, line: str) -> str | None:
    """Advice for a quote or a bracket that is never closed, if that is the error."""
    context = error.context or ""
    if "quoted scalar" in context and re.search("escape|hex", error.problem or ""):
        return "a \\ cannot stand in double quotes; use 'single' ones, or a /"
    if "quoted scalar" in context and line.rstrip().endswith(("”", "’")):
        return _CURLY
    return next((advice for words, advice in _UNCLOSED.items() if words in context), None)


def _slip(lines: list[str], suspects: list[int]) -> tuple[int, str]:
    """Looks for a common typing mistake on the suspect lines, and returns its line and advice."""
    first = suspects[0]
    if "\t" not in lines[first] and (stray := stray_text(lines, first)):
        return first, stray
    for number in suspects:
        if number == first or not is_in_text(lines, number):
            for pattern, advice in _LIKELY_CAUSES:
                if pattern.search(lines[number][:300]):
                    return number, advice
    return indent_advice(lines, first) or (
        first,
        "cannot read this line; check that it lines up with its neighbours, "
        "and that a key is followed by a colon and a space",
    )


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
    """Returns the line to indent differently and how, or None if the indent is not to blame."""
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
    """Yields the line above, and then each one further up that starts further left."""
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
