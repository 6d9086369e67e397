"""A page's front matter. Another tool's note has keys of its own, which may share our names."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from generator import bundled
from generator.names import name_key, nearest, quoted
from generator.papers import PAPER_SIZES
from generator.problems import Place, Problems, SourceError
from generator.sources.importers.links import Links
from generator.sources.importers.trees import keyed, with_changes
from generator.sources.nodes import Mapping, is_blank, items_of
from generator.sources.scalars import SWITCHES
from generator.sources.text import FRONT_MATTER
from generator.sources.yaml_reader import read_yaml

_OUR_KINDS = ("handout", "cards")
_PROPS = ("letter", "poster", "menu", "notice", "journal", "newspaper")
_OUR_KEY = re.compile(r"(?mi)^(?:kind *: *(?:handout|cards)\b|use *:.*\.ya?ml)")
_TOML = re.compile(r"\+\+\+ *+\n(?:[^\n]*+\n){0,2000}?\+\+\+ *(?:\n|\Z)")
_ESCAPE = re.compile(r"\\(?=[&%$#_*{}\[\]<>])")
_VITAL = re.compile(r"""(?mi)^(kind|title|secret) *: *["']?(.*?)["' ]*$""")
# Other tools print none of these either.
_UNPRINTED = re.compile(r"tags?|alias(?:es)?|css-?class(?:es)?|statblock|publish|permalink|layout")
_SWITCHES = (
    "landscape",
    "dense",
    "odds",
    "contents",
    "chapter-pages",
    "booklet",
    "brief",
    "working",
)
_FITS: dict[str, Callable[[str], object]] = {
    "title": bool,
    "subtitle": bool,
    "secret": bool,
    "cover": bool,
    "seed": re.compile(r"\d{1,9}").fullmatch,
    "columns": re.compile(r"[1-4]").fullmatch,
    "language": re.compile(r"[a-z]{2}(?:-[a-z]{2})?").fullmatch,
    "paper": PAPER_SIZES.__contains__,
    "theme": lambda name: name_key(name) in bundled.theme_names(),
    **dict.fromkeys(_SWITCHES, SWITCHES.__contains__),
}


class FrontMatter(NamedTuple):
    keys: Mapping
    is_ours: bool  # it was written for dicepress, so its keys and brackets are checked
    has_kind: bool


def front_matter_of(page: str) -> str:
    """The lines that open a page between `---` marks, or a site builder's between `+++` marks."""
    found = FRONT_MATTER.match(page) or _TOML.match(page)
    return found[0] if found and (page[0] == "-" or _toml_settings(found[0])) else ""


def _toml_settings(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text.strip("+ \n"))
    except (ValueError, RecursionError):
        return {}


def read_front_matter(text: str, path: Path, links: Links, problems: Problems) -> FrontMatter:
    """Reads the text that `front_matter_of` gives."""
    keys = _keys(text, path, problems)
    kind = name_key(keys.text("kind"))
    is_ours = (
        kind in _OUR_KINDS
        or nearest(keys.text("prop"), _PROPS) is not None
        or any("." in getattr(name, "text", "") for name in items_of(keys.get("use")))
        or (bundled.DATA / name_key(keys.text("game")).replace("/", "") / "game.yaml").is_file()
    )
    if kind and kind not in _OUR_KINDS and (entry := keys.entry("kind")):
        message = f"a Markdown page is a handout or cards, not {quoted(kind)}, so this is a handout"
        problems.warn(entry.key.place, message)
        keys = with_changes(keys, {"kind": None})
    if not keys.entry("language"):
        keys = with_changes(keys, {"language": keys.get("lang"), "lang": None})
    for key in ("title", "subtitle"):
        if "\\" in keys.text(key):  # Pandoc reads these as Markdown
            keys = with_changes(keys, {key: _ESCAPE.sub("", keys.text(key))})
    kept = []
    for entry in keys.entries:
        key = name_key(entry.key.text)
        if _UNPRINTED.fullmatch(key) or is_blank(entry.value):
            continue
        fits = key in _FITS and _FITS[key](keys.text(key).lower())
        if is_ours or fits or key == "secret":
            kept.append(entry)
        else:
            links.leave_out("these properties", entry.key.text, entry.key.place)
    return FrontMatter(Mapping(kept, Place(path)), is_ours, bool(kind))


def _keys(text: str, path: Path, problems: Problems) -> Mapping:
    if text.startswith("+"):  # the rest is for the web site
        settings = {key.lower(): str(value) for key, value in _toml_settings(text).items()}
        return keyed(
            Place(path), {key: settings.get(key) for key in ("title", "subtitle", "secret")}
        )
    is_ours = bool(_OUR_KEY.search(text))
    try:
        keys = read_yaml(text.rstrip("-\n "), path, problems if is_ours else None)
    except SourceError as error:
        problems.extend(error.problems if is_ours else ())
        keys = keyed(Place(path), {key.lower(): value for key, value in _VITAL.findall(text)})
    return keys if isinstance(keys, Mapping) else Mapping([], Place(path))
