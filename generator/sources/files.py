"""Reads a user's or a bundled file as nodes, telling its format from its content."""

import re
from functools import cache
from pathlib import Path

from generator import bundled
from generator.names import name_key, nearest
from generator.problems import Place, Problems, SourceError, error_at
from generator.settings import KINDS
from generator.sources.json_reader import read_json
from generator.sources.nodes import Mapping, Node, is_rpg, items_of
from generator.sources.text import (
    FRONT_MATTER,
    MARKDOWN_ENDINGS,
    UnknownFormat,
    decode,
    read_bytes,
    tidied,
)
from generator.sources.xml_reader import read_xml
from generator.sources.yaml_reader import read_yaml

YAML_ENDINGS = (".yaml", ".yml")
ARMY_LIST_ENDINGS = (".ros", ".rosz")
UNIT_FILE_ENDINGS = (".csv", ".tsv", ".xlsx", ".json", ".txt", ".xls", ".ods", *ARMY_LIST_ENDINGS)
_LIST_BUILDERS_XML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.*?-->\s*+)*+<(?:!DOCTYPE )?(roster|catalogue|gameSystem)\b",
    re.S,
)
_ZIP = b"PK\x03\x04"
_UNSUPPORTED_FORMATS = {
    b"\xd0\xcf\x11\xe0": "this is an old or locked Office file; save it as XLSX or CSV",
    b"%PDF-": "this is a PDF; copy its table into a text file",
    b"{\\rtf": "this is rich text; save it as plain text",
}
_CODE_FENCE = re.compile(r"(\s*+```(?!statblock)\w*+ *+\n)((?:(?!```).*+\n)*+)```\s*+")
_JSON_START = re.compile(r'(?:\s++|//.*+)*+(?:\{\s*+["“}]|\[\s*+(?:[{"\]]|\[\s*+[\[{"]))')
_KIND_OR_RESULTS_KEY = re.compile(r"""(?mi)^\{?["']?(?:kind["']? *: *\S|results:\n *- )""")
_OUR_FIRST_LINE = re.compile(r"(?:\s*+#.*+)*+\s*+(?:[a-z_]++:.*+\s++)*?kind:")
_YAML_START = re.compile(r"(?:\s*+#.*+)*+\s*+(?:[\w\"' .,()/&-]++:|-\s|---|%YAML|\{|\Z)")
# YAML with one of these is a roll table or a calendar from another tool.
_FOREIGN_KEYS = ("results", "static_data", "year_len", "exportVersion")
# YAML with one of these is a source of ours that forgot its kind, and not a list of cards.
_OUR_KEYS = (
    *("units", "tables", "sections", "use", "seed", "paper", "legs", "party", "months"),
    *("weekdays", "calendar", "climate", "climates", "pins", "buildings", "layouts", "character"),
)


def read_file(
    path: Path,
    problems: Problems | None = None,
    *,
    games: tuple[Mapping, ...] = (),
    guess: bool = True,
    root: Path | None = None,
    is_for_rolling: bool = False,
) -> Mapping:
    """Reads a file of any format as the nodes of a dicepress source. Raises SourceError.

    What an import leaves out is reported to `problems`. A deck's columns are matched against
    `games`, and then the bundled games. Without `guess`, a list or sheet that is not plainly a deck
    or a roll table raises UnknownFormat. A page's pictures are sought in `root`. If it
    `is_for_rolling`, its plain lists and numbered tables are given as tables too.
    """
    problems = Problems() if problems is None else problems
    content = read_content(path, problems)
    is_yaml = path.suffix.lower() in YAML_ENDINGS
    if isinstance(content, Mapping) and has_our_kind(content):
        return content
    own = None
    if is_yaml and isinstance(content, Mapping) and not any(map(content.entry, _FOREIGN_KEYS)):
        own = content
        # A file that is used or bundled needs no kind.
        if (
            is_for_rolling
            or is_bundled(own.place)
            or (has_our_keys(own) and not _has_foreign_units(own) and not _has_foreign_tables(own))
        ):
            return own
    if path.suffix.lower() in ARMY_LIST_ENDINGS:
        raise error_at(Place(path), "this holds no roster; save or export it again in its builder")
    from generator.sources.importers.formats import import_content
    from generator.sources.importers.markdown.page import Reading
    from generator.sources.importers.record_groups import is_marked_secret
    from generator.sources.importers.trees import with_changes

    found = import_content(
        content,
        path,
        # Many games have an RPG's scores, so a sheet is taken for its own only if it is named.
        lambda: [*games, *(game for game in bundled_games() if not is_rpg(game))],
        guess and not (is_yaml and isinstance(content, str)),
        Reading(root, is_for_rolling),
        problems,
    )
    if found and isinstance(content, Mapping) and is_marked_secret(content):
        found = with_changes(found, {"secret": True})
    found = found or own
    if found is None:
        raise UnknownFormat(
            path,
            "a source starts with its kind, like `kind: handout`, with a space after the colon"
            if is_yaml
            else "found no deck, roll table, calendar or army list in this file; a deck needs a "
            "header with Name, a table a column of rolls, and a source of our own its `kind`",
        )
    return found


def has_our_kind(file: Mapping) -> bool:
    """Whether its `kind` is meant as ours, even if misspelt. Other programs have that key too."""
    kind = name_key(file.text("kind"))
    if not kind or kind in KINDS or nearest(kind, KINDS) or any(map(file.entry, _OUR_KEYS)):
        return bool(file.entry("kind"))
    is_a_game = file.entry("stats") or file.entry("game")
    has_records = any(_holds_records(value) for _, value in file.entries)
    return not file.entry("name") and bool(is_a_game or not has_records)


def _holds_records(node: Node) -> bool:
    held = [it.value for it in node.entries] if isinstance(node, Mapping) else items_of(node)
    return sum(isinstance(it, Mapping) for it in held) > 2


def has_our_keys(file: Mapping) -> bool:
    """Whether a file without a kind is meant as a source. None of ours has a `name` at its top."""
    if has_our_kind(file) or is_file_of_words(file):
        return True
    return not file.entry("name") and any(map(file.entry, _OUR_KEYS))


def is_file_of_words(file: Mapping) -> bool:
    """Whether it only words the pages of the sources that use it."""
    keys = {name_key(entry.key.text) for entry in file.entries}
    return keys == {"language", "words"} and isinstance(file.get("words"), Mapping)


def _has_foreign_units(file: Mapping) -> bool:
    """Whether only `units` looks like ours, and what it holds does not."""
    units = file.get("units")
    if any(file.entry(key) for key in (*_OUR_KEYS[1:], "game")):
        return False
    if isinstance(units, Mapping):
        return all(isinstance(value, Mapping) for _, value in units.entries)
    first = next(iter(items_of(units)), None)
    return isinstance(first, Mapping) and any(
        map(first.entry, ("id", "stats", "description", "cost"))
    )


def _has_foreign_tables(file: Mapping) -> bool:
    """Whether only `tables` looks like ours, and none of them has `rows`."""
    if any(file.entry(key) for key in _OUR_KEYS if key != "tables"):
        return False
    tables = file.get("tables")
    held = [it.value for it in tables.entries] if isinstance(tables, Mapping) else items_of(tables)
    return bool(held) and not any(isinstance(it, Mapping) and it.entry("rows") for it in held)


def read_content(path: Path, problems: Problems) -> Node | str | bytes:
    """Returns nodes for JSON or YAML, bytes for a workbook, and otherwise the file's text.

    An army list comes as the nodes of a roster's source. The file's ending decides only what its
    content leaves open. Raises SourceError.
    """
    content = _parsed(read_bytes(path), path, problems)
    if isinstance(content, Mapping) and not content.entry("kind"):
        from generator.sources.importers.formats import army_list

        return army_list(content, problems) or content
    return content


def _parsed(content: bytes, path: Path, problems: Problems) -> Node | str | bytes:
    if content.startswith(_ZIP):
        from generator.sources.archives import zipped_roster

        if (roster := zipped_roster(content, path)) is None:
            return content
        return read_xml(decode(roster, path, problems), path)
    for start, message in _UNSUPPORTED_FORMATS.items():
        if content.startswith(start):
            raise UnknownFormat(path, message)
    return _parsed_text(decode(content, path, problems), path, problems)


def _parsed_text(text: str, path: Path, problems: Problems) -> Node | str:
    if fenced := _CODE_FENCE.fullmatch(text):  # copied from a chat or a forum, with its marks
        text = "\n" * fenced[1].count("\n") + fenced[2]
    if xml := _LIST_BUILDERS_XML.match(text):
        if xml[1] != "roster":
            raise UnknownFormat(path, "this is a list builder's catalogue; save a roster from it")
        return read_xml(text, path)
    is_yaml = path.suffix.lower() in YAML_ENDINGS
    if _JSON_START.match(text) or (path.suffix.lower() == ".json" and text.lstrip()[:1] in "[{"):
        try:
            return read_json(text, path)
        except SourceError:
            if not is_yaml:
                raise
        return read_yaml(text, path, problems)
    if path.suffix.lower() in MARKDOWN_ENDINGS and not _OUR_FIRST_LINE.match(text):
        return text
    front = None if is_yaml else FRONT_MATTER.match(text)
    if _KIND_OR_RESULTS_KEY.search(text, front.end() if front else 0) and (
        is_yaml or _YAML_START.match(text)
    ):
        return read_yaml(text, path, problems)
    if is_yaml and _YAML_START.match(text):
        return read_yaml(text, path, problems, has_no_kind=True)
    return text


@cache
def bundled_files(pattern: str) -> tuple[Mapping, ...]:
    """The data files that match a pattern such as `*/tables/*.yaml`, in order of name."""
    paths = sorted(bundled.DATA.glob(pattern))
    return tuple(_read_bundled(path) for path in paths if not path.is_relative_to(bundled.STARTERS))


def _read_bundled(path: Path) -> Mapping:
    """Reads our own UTF-8 YAML, without the time that loading the encoding detector takes."""
    file = read_yaml(tidied(path.read_text("utf-8")), path)
    assert isinstance(file, Mapping)
    return file


def bundled_games() -> tuple[Mapping, ...]:
    return bundled_files("*/game.yaml")


def is_bundled(place: Place) -> bool:
    return place.file.is_relative_to(bundled.DATA)


def bundled_folder(place: Place) -> str:
    """The folder under `data/` that a bundled definition stands in, which names its game."""
    return place.file.relative_to(bundled.DATA).parts[0]
