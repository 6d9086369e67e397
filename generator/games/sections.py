"""The bundled rules, as sections that a handout can place.

They are data in `data/GAME/sections/`, with blanks that the game's figures are filled into.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal

from generator.engine.dice import Dice
from generator.engine.numbers import (
    capitalised,
    counted,
    factor_text,
    listed,
    number_text,
    percent_text,
    share_text,
    signed_text,
)
from generator.games.figures import BOX, Figures, unchanged
from generator.games.registry import BundledGame, find_game
from generator.names import name_key
from generator.plain_data import Data
from generator.problems import Problems
from generator.sources.files import bundled_files, bundled_folder
from generator.sources.models import Model
from generator.sources.nodes import Mapping, items_of
from generator.sources.reader import read
from generator.sources.registry import Registry

_BLANK = re.compile(r"\{([\w.-]+)(?:\|([\w /-]+))?\}")
_MARK_OF_FIGURES = re.compile(r"†\(([\w. ]+)\)")
_MOST_BOXES = 30
_STYLES: dict[str, Callable[[Any], str]] = {
    "boxes": lambda count: BOX * min(count, _MOST_BOXES),
    "signed": signed_text,
    "percent": lambda chance: percent_text(chance, places=0),
    "lower": lambda sentence: sentence[:1].lower() + sentence[1:],
    "or": lambda words: listed([str(word) for word in words], "or"),
}
# These are followed by the words that the figure multiplies, as in `{air.laden|of the miles}`.
_FACTOR_STYLES = {"of": share_text, "factor": factor_text}
_NOTHING = "—"


class Part(Model):
    """A text, a roll table, or a table of figures. `{topic.figure}` is filled in throughout."""

    SHORTHAND: ClassVar[str] = "text"

    heading: Annotated[str, "A small heading over the part."] = ""
    text: Annotated[str, "Markdown."] = ""
    brief: Annotated[str, "What stands for `text` in the brief form."] = ""
    continues: Annotated[bool, "Add `text` to the paragraph before it, if there is one."] = False
    table: Annotated[str, "A roll table."] = ""
    columns: Annotated[tuple[str, ...], "Headings; the first of the rows if left out."] = ()
    rows: Annotated[tuple[tuple[str, ...], ...], "A table's rows, written out."] = ()
    each: Annotated[str, "A figure with entries, each of which makes a `row`."] = ""
    row: Annotated[tuple[str, ...], "Cells, in which `{name}` and the entry's keys stand."] = ()
    lines: Annotated[int, "How many times a tracker repeats its `row`."] = 0
    computed: Annotated[str, "The function that gives a table's rows."] = ""
    fold: Annotated[bool, "Set a table's rows side by side if there is room."] = False
    note: Annotated[str, "A line under the part, in place of a roll table's own."] = ""
    only: Annotated[Literal["full", "brief"] | None, "The one form that has this part."] = None
    when: Annotated[str, "A figure that must be on for the part to print."] = ""
    unless: Annotated[str, "A figure that must be off for the part to print."] = ""


class BundledSection(Model):
    id: Annotated[str, "The name by which a handout places it."]
    title: Annotated[str, "Its heading."]
    about: Annotated[str, "A few words for `dicepress list sections`."]
    icon: Annotated[str, "The icon beside its heading."] = "book"
    when: Annotated[str, "A figure that must be on for the section to print."] = ""
    parts: Annotated[tuple[Part, ...], "What it prints, in order."]


def bundled_sections(problems: Problems) -> Registry[BundledSection]:
    named = (
        (node.text("id"), node)
        for file in bundled_files("*/sections/*.yaml")
        for node in items_of(file.get("sections"))
        if isinstance(node, Mapping)
    )
    return Registry("section", named, lambda node: read(BundledSection, node, problems), problems)


class Filler:
    """Fills one game's figures into the blanks of its sections."""

    def __init__(self, game: BundledGame, figures: Figures) -> None:
        self._game = game
        self._figures = figures
        self._topics = {topic.TOPIC: topic for topic in game.topics}

    def value(self, path: str) -> Any:
        """The value of a placeholder such as `saves.odds`, or else of the figure at that path."""
        topic, *keys = path.split(".")
        if work_out := self._game.placeholders.get(f"{topic}.{keys[0]}"):
            return _value_at(work_out(self._figures), keys[1:])
        return _value_at(self._figures(self._topics[topic]), keys)

    def text(self, text: str, entry: tuple[str, Any] | None = None) -> str:
        """Fills each `{figure}` and `{figure|style}` in `text`.

        Besides the styles that are one word, `day/days` gives `1 day`, `of the price` gives
        `half the price`, and `factor speed` gives `half speed`. `entry` is the name and the value
        that a row of `each` is made from; a blank is looked up there first.

        `†(combat.die)` gives a † unless the source has changed every figure that it names.
        """

        def filled(blank: re.Match[str]) -> str:
            path, style = blank.groups()
            own = _entry_value(path, *entry) if entry else []
            value = own[0] if own else self.value(path)
            if value is None or not style:
                return self.written(value)
            if style in _STYLES:
                return _STYLES[style](value)
            first, _, words = style.partition(" ")
            if first in _FACTOR_STYLES:
                return _FACTOR_STYLES[first](value, words)
            one, many = style.split("/")
            if isinstance(value, Dice):
                return f"`{value}` {one if value.lowest == value.highest == 1 else many}"
            return counted(value, one, many)

        return _BLANK.sub(filled, _MARK_OF_FIGURES.sub(self._mark, text))

    def _mark(self, found: re.Match[str]) -> str:
        paths = (path.split(".", 1) for path in found[1].split())
        kept = (unchanged(self._figures, self._topics[topic], name) for topic, name in paths)
        return "†" if any(kept) else ""

    def written(self, value: Any) -> str:
        """Writes any value as players write it."""
        if value is None:
            return _NOTHING
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | Fraction):
            return number_text(value)
        if writer := self._game.writers.get(type(value)):
            return writer(value, self._figures)
        if isinstance(value, list | tuple):
            return listed([self.written(item) for item in value]) or _NOTHING
        return str(value)


def _entry_value(path: str, name: str, entry: Any) -> list[Any]:
    """The value that `path` names in an entry of `each`, as a list that is empty if none."""
    keys = path.split(".")
    if path == "name":
        return [capitalised(name)]
    if keys[0] == "value":
        return [_value_at(entry, keys[1:])]
    return [_value_at(entry, keys)] if hasattr(entry, keys[0]) else []


def _value_at(value: Any, keys: list[str]) -> Any:
    """Follows `keys` down into `value`. Gives None if a user's change removed the entry."""
    for key in keys:
        if isinstance(value, dict):
            value = {name_key(str(name)): item for name, item in value.items()}.get(name_key(key))
        elif isinstance(value, list | tuple) and key.isdigit():
            value = value[int(key)] if int(key) < len(value) else None
        elif value is not None:
            value = getattr(value, key)
    return value


def parts_data(
    section: BundledSection, brief: bool, lines: int | None, figures: Figures
) -> list[Data]:
    """A section's parts as plain data, or no parts while the section's rule is off.

    A roll table is given only by name, for the caller to find.
    """
    figures.source.credit(section.at())
    filler = Filler(find_game(bundled_folder(section.at())), figures)
    if section.when and not filler.value(section.when):
        return []
    parts: list[Data] = []
    for part in section.parts:
        if not _is_printed(part, brief, filler):
            continue
        content = _part_content(part, brief, lines, filler)
        if part.continues and parts and parts[-1]["type"] == "text":
            parts[-1]["text"] = f"{parts[-1]['text'].rstrip()} {content['text']}"
        else:
            heading, note = filler.text(part.heading), filler.text(part.note)
            parts.append({"heading": heading, **content, "note": note})
    return parts


def _is_printed(part: Part, brief: bool, filler: Filler) -> bool:
    return (
        part.only in (None, "brief" if brief else "full")
        and (not part.when or bool(filler.value(part.when)))
        and not (part.unless and filler.value(part.unless))
    )


def _part_content(part: Part, brief: bool, lines: int | None, filler: Filler) -> Data:
    if part.table:
        return {"type": "table", "table": part.table}
    if not (part.rows or part.row or part.computed):
        return {"type": "text", "text": filler.text((brief and part.brief) or part.text)}
    rows = [[filler.text(cell) for cell in row] for row in (part.columns, *part.rows) if row]
    if part.each:
        entries = filler.value(part.each)
        named = entries.items() if isinstance(entries, dict) else enumerate(entries, start=1)
        rows += [
            [filler.text(cell, (str(name), entry)) for cell in part.row] for name, entry in named
        ]
    if part.lines:
        line = ["" if cell == "_" else filler.text(cell) for cell in part.row]
        rows += [line] * (lines or part.lines)
    if part.computed:
        rows += [[filler.written(cell) for cell in row] for row in filler.value(part.computed)]
    return {"type": "figures", "columns": rows[0], "rows": rows[1:], "fold": part.fold}
