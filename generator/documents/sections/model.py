"""A bundled section as its file writes it."""

from typing import Annotated, ClassVar, Literal

from generator.problems import Problems
from generator.sources.models import Model
from generator.sources.nodes import Mapping, items_of
from generator.sources.reader import read
from generator.sources.shelf import Shelf
from generator.sources.source import bundled_files


class Part(Model):
    """A text, a roll table, or a table of figures. `{topic.figure}` is filled in throughout."""

    SHORTHAND: ClassVar[str] = "text"

    heading: Annotated[str, "A small heading over the part."] = ""
    text: Annotated[str, "Markdown."] = ""
    brief: Annotated[str, "What stands for `text` in the brief form."] = ""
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


def bundled_sections(problems: Problems) -> Shelf[BundledSection]:
    named = (
        (node.text("id"), node)
        for file in bundled_files("*/sections/*.yaml")
        for node in items_of(file.get("sections"))
        if isinstance(node, Mapping)
    )
    return Shelf("section", named, lambda node: read(BundledSection, node, problems), problems)
