"""Tells by its content how a file is written, and reads our own sources."""

import re
from pathlib import Path

from generator.problems import SourceError
from generator.sources.json_reader import read_json
from generator.sources.nodes import Node
from generator.sources.text import FRONT_MATTER, UnknownFormat, decode, read_bytes
from generator.sources.yaml_reader import read_yaml

YAML_ENDINGS = (".yaml", ".yml")
_ZIP = b"PK\x03\x04"
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "this is an old or locked Office file; save it as XLSX or CSV",
    b"%PDF-": "this is a PDF; copy its table into a text file",
    b"{\\rtf": "this is rich text; save it as plain text",
}
_FENCED = re.compile(r"(\s*+```\w*+ *+\n)((?:(?!```).*+\n)*+)```\s*+")
_JSON_START = re.compile(r'(?:\s++|//.*+)*+(?:\{\s*+["“}]|\[\s*+(?:[{"\]]|\[\s*+[\[{"]))')
_TELLING_KEY = re.compile(r"""(?mi)^\{?["']?(?:kind["']? *: *\S|results:\n *- )""")
_YAML_START = re.compile(r"(?:\s*+#.*+)*+\s*+(?:[\w\"' -]++:|-\s|---|%YAML|\{|\Z)")


def read_content(path: Path) -> Node | str | bytes:
    """The nodes of JSON or YAML, the bytes of a workbook, or any other text. Raises SourceError.

    The file's ending decides only what its content leaves open.
    """
    content = read_bytes(path)
    if content.startswith(_ZIP):
        return content
    for start, message in _UNREAD.items():
        if content.startswith(start):
            raise UnknownFormat(path, message)
    text = decode(content, path)
    if fenced := _FENCED.fullmatch(text):  # copied from a chat or a forum, with its marks
        text = "\n" * fenced[1].count("\n") + fenced[2]
    is_yaml = path.suffix.lower() in YAML_ENDINGS
    if _JSON_START.match(text) or (path.suffix.lower() == ".json" and text.lstrip()[:1] in "[{"):
        try:
            return read_json(text, path)
        except SourceError:
            if not is_yaml:
                raise
        return read_yaml(text, path)
    front = None if is_yaml else FRONT_MATTER.match(text)
    if _TELLING_KEY.search(text, front.end() if front else 0) and (
        is_yaml or _YAML_START.match(text)
    ):
        return read_yaml(text, path)
    return read_yaml(text, path) if is_yaml and _YAML_START.match(text) else text
