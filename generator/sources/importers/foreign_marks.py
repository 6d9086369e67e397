"""Warns of another tool's markup that is left in imported text."""

import re
from collections.abc import Iterable, Iterator

from generator.problems import Place, Problems
from generator.sources.importers.trees import left_out
from generator.sources.nodes import Mapping, Node, Scalar

# What we print rightly comes first, so that nothing inside it is taken for a mark.
_FOREIGN_MARK = re.compile(
    r"(?ms:^[> ]*+```.*?```)|`[^`]*+`|\\\W|\]\([^()]*+\)|<br>|</?(?:section|span)\b[^<>]*+>"
    r"|(?P<mark>\$?\{++[^{}\n]{1,80}+\}++|</?[a-zA-Z%][^<>\n]{0,80}+>|\\[a-zA-Z]{2,}+"
    r"|@\w++[\[(]|\$[^$\s\d][^$\n]{0,40}+(?<! )\$|(?<!\w)([%#])[a-zA-Z][\w.-]++\2|\$[a-zA-Z]\w++)"
)


def warn_of_marks(nodes: Iterable[Node], problems: Problems, lines: Iterable[str] = ()) -> None:
    """Another tool's markup prints as typed, whichever tool's it is. `lines` are the file's."""
    marks: dict[str, Place] = {}
    for text in _texts(nodes):
        for found in _FOREIGN_MARK.finditer(text.text):
            marks.setdefault(found["mark"] or "", text.place)
    marks.pop("", None)
    if marks:
        first = min(marks, key=marks.__getitem__)
        place = marks[first]
        found_at = (at for at, line in enumerate(lines, 1) if at >= place.line and first in line)
        place = place._replace(line=next(found_at, place.line))
        left_out("the effects of these marks", marks, place, problems, "they print as typed")


def _texts(nodes: Iterable[Node]) -> Iterator[Scalar]:
    for node in nodes:
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Mapping):
            yield from _texts(entry.value for entry in node.entries)
        else:
            yield from _texts(node.items)
