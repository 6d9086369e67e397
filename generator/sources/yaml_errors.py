"""Puts the YAML parser's complaints into words that say what to change."""

import re

import yaml

from generator.sources.nodes import TOO_DEEP

_VALUE = r"^\s*(?:-\s+)*(?:[^\s\"'\[{#][^#]*?:\s+)?"
_LIKELY_CAUSES = [
    (re.compile(r"^ *\t"), "this line is indented with a tab; use spaces"),
    (
        re.compile(_VALUE + r"\[\[[^\[\]]*\]\]\s*[^\s#]"),
        'text that starts with [[ must be in quotes, like "[[d4]] wolves"',
    ),
    (
        re.compile(_VALUE + r"[*@`%&]"),
        'text that starts with * @ ` % or & must be in quotes, like "**Bold** words"',
    ),
    (
        re.compile(r"^\s*(?:-\s+)*[^\s\"'\[{#][^#:]*:\s+[^\s\"'\[{#][^#]*:(\s|$)"),
        'text that holds a colon must be in quotes, like "Beware: wolves"',
    ),
    (
        re.compile(_VALUE + r"\"[^\"]*\"\s*[^\s#:,\]}]"),
        "text goes on after its closing quote; put the whole of it in 'single quotes'",
    ),
    (
        re.compile(r"^\s*(?:-\s+)*[\w-]+:[^\s/]"),
        "a space must follow the colon after a key",
    ),
]
_UNCLOSED = {
    "quoted scalar": "a quote opens here and is never closed, or holds a stray \\",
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
    for words, advice in _UNCLOSED.items():
        if words in (error.context or ""):
            return opened + 1, advice
    # The parser often notices a slip one line after it was made.
    suspects = [opened] if "simple key" in (error.context or "") else [noticed, max(noticed - 1, 0)]
    for number in suspects:
        for pattern, advice in _LIKELY_CAUSES:
            if pattern.search(lines[number][:300]):
                return number + 1, advice
    return suspects[0] + 1, (
        "cannot read this line; check that it lines up with its neighbours, "
        "and that a key is followed by a colon and a space"
    )
