"""Undoes what a word processor does to YAML: curly quotes round a value, dashes for hyphens."""

import re

_BULLET = re.compile(r"^( *)[–—−‑•](?= )")
_QUOTED = r"(?:[“„]([^“”„]*+)[”“]|‘([^‘]*?)’)"
_WHOLE_VALUE = re.compile(rf"^( *+(?:- +)*+(?:[^“„‘:]++: +)?){_QUOTED}(?= *$| +#|: )")
_OPENS_FLOW = re.compile(r" *+(?:- +)*+(?:[^“„‘:\[{]++: +)?[\[{]")
_ITEM = re.compile(rf"([\[{{,] *|: +){_QUOTED}(?= *[,\]}}:])")
_OPENS_TEXT = re.compile(r"( *+(?:- +)*+)(?:.*: +)?[|>][-+\d]* *(?:#.*)?")
_LONGEST_LINE = 2000


def straightened(text: str) -> str:
    """Whoever typed a straight quote anywhere meant the curly ones to be printed."""
    quotes = '"' not in text and re.search("[“„‘]", text)
    if not quotes and not re.search(r"(?m)^ *+[–—−‑•] ", text):
        return text
    lines = text.split("\n")
    text_indent = None  # of the key that a block of text stands under
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip())
        if text_indent is not None and (indent > text_indent or not line.strip()):
            continue
        if len(line) > _LONGEST_LINE:
            continue
        line = _BULLET.sub(r"\1-", line)
        if quotes:
            line = (_ITEM if _OPENS_FLOW.match(line) else _WHOLE_VALUE).sub(_straight, line)
        opening = _OPENS_TEXT.fullmatch(line)
        text_indent = None if not opening else len(opening[1]) if ":" in line else indent
        lines[number] = line
    return "\n".join(lines)


def _straight(found: re.Match[str]) -> str:
    inside = (found[2] or found[3] or "").replace("'", "''")
    return f"{found[1]}'{inside}'"
