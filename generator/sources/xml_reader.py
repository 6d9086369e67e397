"""Reads XML as nodes, in the shape that the same file would have as JSON.

An element with attributes is a mapping of them, of its children and of its `$text`. One without is
a list of its children, or else its text.
"""

from pathlib import Path
from xml.parsers import expat

from generator.problems import Place, error_at
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, check_tree_size
from generator.sources.text import tidied


def read_xml(text: str, path: Path) -> Mapping:
    """Gives a mapping with the outermost element under its name. Raises SourceError."""
    return _Reader(text, path).top


class _Reader:
    def __init__(self, text: str, path: Path) -> None:
        self.top = Mapping([], Place(path))
        # The elements that are open, each with its number of attributes and the text met so far.
        self._open: list[tuple[Mapping, int, list[str]]] = [(self.top, 0, [])]
        self._values = 0
        self._blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
        self._parser = expat.ParserCreate()
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = lambda text: self._open[-1][2].append(text)
        try:
            self._parser.Parse(text.lstrip(), True)
        except expat.ExpatError as error:
            fault = expat.ErrorString(error.code)
            raise error_at(self._place, f"this XML is damaged ({fault}); export it again") from None

    @property
    def _place(self) -> Place:
        return Place(self.top.place.file, self._parser.CurrentLineNumber + self._blank_lines)

    def _refuse_doctype(self, *_: object) -> None:
        """Entities can be declared only there, and could expand without end or read other files."""
        raise error_at(self._place, "a DOCTYPE and its entities are not read; remove it")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        place = self._place
        self._values += 1 + len(attributes)
        check_tree_size(self._values, len(self._open) - 1, place)
        entries = [Entry(Scalar(k, place), _scalar(text, place)) for k, text in attributes.items()]
        self._open.append((Mapping(entries, place), len(entries), []))

    def _end(self, tag: str) -> None:
        element, attributes, texts = self._open.pop()
        place, text = element.place, _scalar("".join(texts), element.place)
        node: Node = element
        if attributes or len(self._open) == 1:
            element.entries.extend([Entry(Scalar("$text", place), text)] if text.text else [])
        elif element.entries:
            node = Sequence([entry.value for entry in element.entries], place)
        else:
            node = text
        self._open[-1][0].entries.append(Entry(Scalar(tag, place), node))


def _scalar(text: str, place: Place) -> Scalar:
    return Scalar(tidied(text).strip(), place)
