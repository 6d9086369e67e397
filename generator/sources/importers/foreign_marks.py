"""Warns of another tool's markup that is left in imported text."""

import re
from collections.abc import Iterable

from generator.problems import Place, Problems
from generator.sources.importers.trees import left_out, texts_within
from generator.sources.nodes import Node

_MOST_MARKS = 20
# What we print rightly comes first, so that nothing inside it is taken for a mark.
_FOREIGN_MARK = re.compile(
    r"(?ms:^[> ]*+```.*?```)|`[^`]*+`|\\\W|\]\([^()]*+\)|<br>|</?section\b[^<>]*+>"
    r"|(?P<mark>\$?\{++[^{}\n]{1,80}+\}++|</?[a-zA-Z%][^<>\n]{0,80}+>|\\[a-zA-Z]{2,}+"
    r"|@\w++[\[(]|\$[^$\s\d][^$\n]{0,40}+(?<! )\$|(?<!\w)([%#])[a-zA-Z][\w.-]++\2|\$[a-zA-Z]\w++"
    r"|\[\[[^\[\]]++\]\]\d++|!\[\[[^\[\]]++\]\])"
)


def warn_of_marks(nodes: Iterable[Node], problems: Problems, page: str = "") -> None:
    """Another tool's markup prints as typed, whichever tool's it is. `page` is the file's text."""
    marks: dict[str, Place] = {}
    for text in texts_within(nodes):
        for mark in filter(None, (it["mark"] for it in _FOREIGN_MARK.finditer(text.text))):
            # One that the page spelt with entities is meant to be seen.
            if len(marks) < _MOST_MARKS and (not page or mark in page):
                marks.setdefault(mark, text.place)
    if marks:
        first = min(marks, key=marks.__getitem__)
        place = marks[first]
        lines = enumerate(page.split("\n"), 1)
        found_at = (at for at, line in lines if at >= place.line and first in line)
        place = place._replace(line=next(found_at, place.line))
        left_out("the effects of these marks", marks, place, problems, "they print as typed")
