"""Puts the YAML parser's complaints into words that say what to change."""

import re

import yaml

from generator.sources.nodes import TOO_DEEP
from generator.sources.yaml_indents import indent_advice, is_in_text, stray_text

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


def explain(error: yaml.YAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to look at, and what to do there."""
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
    context = error.context or ""
    if "quoted scalar" in context and re.search("escape|hex", error.problem or ""):
        return "a \\ cannot stand in double quotes; use 'single' ones, or a /"
    if "quoted scalar" in context and line.rstrip().endswith(("”", "’")):
        return _CURLY
    return next((advice for words, advice in _UNCLOSED.items() if words in context), None)


def _slip(lines: list[str], suspects: list[int]) -> tuple[int, str]:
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
