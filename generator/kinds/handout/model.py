"""A handout as its source writes it."""

from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator import limits
from generator.document import Document
from generator.engine.numbers import listed
from generator.kinds.handout.market import Market
from generator.names import name_key
from generator.problems import Problems
from generator.sources.models import Model, keys_of
from generator.sources.nodes import Mapping, Scalar, Sequence

# Each type of section, with the keys that only it takes.
_SECTION_TYPES = {
    "text": (),
    "table": ("odds", "fold", "nested", "heading"),
    "roll": ("times", "unique"),
    "image": ("width", "position"),
    "section": ("brief", "lines"),
    "market": (),
    "unit": (),
    "npcs": (),
}


class Section(Model):
    """A section holds just one of text, table, roll, image, section, market, unit and npcs."""

    SHORTHAND: ClassVar[str] = "text"

    text: Annotated[str, "Markdown to print."] = ""
    table: Annotated[str, "A roll table to print."] = ""
    roll: Annotated[str, "A roll table to print rolled results from."] = ""
    image: Annotated[str, "A picture file to print."] = ""
    section: Annotated[str, "Bundled rules to print; `dicepress list sections` names them."] = ""
    market: Annotated[Market | None, "Goods to sell in a settlement, with buyers rolled."] = None
    unit: Annotated[
        Scalar | Sequence | Mapping | None,
        "A unit to print as a stat block, a list of them, or all.",
    ] = None
    npcs: Annotated[Scalar | Mapping | None, "How many NPCs to roll by the game's recipe."] = None
    title: Annotated[str, "A heading, or a picture's caption."] = ""
    times: Annotated[int, "How many results to roll.", Interval(ge=1, le=limits.ROLLS)] = 1
    unique: Annotated[bool, "Never roll the same row twice."] = False
    odds: Annotated[bool | None, "Print each row's chance."] = None
    fold: Annotated[bool, "Set a short table's rows side by side."] = True
    nested: Annotated[bool, "Also print the tables that this one rolls on."] = True
    heading: Annotated[bool, "Print the table's title above it."] = True
    width: Annotated[
        int | None, "A picture's share of the column, in percent.", Interval(ge=5, le=100)
    ] = None
    position: Annotated[
        Literal["left", "right", "page"] | None,
        "Float a picture beside the text that follows, or give it a page.",
    ] = None
    brief: Annotated[bool | None, "Print the short form of bundled rules."] = None
    lines: Annotated[int | None, "A tracker's lines to write on.", Interval(ge=1, le=200)] = None
    secret: Annotated[bool, "Leave this out of the players' copy."] = False
    wide: Annotated[bool, "Run across all the columns."] = False
    new_page: Annotated[bool, "Start on a new page."] = False

    def find_type(self, problems: Problems) -> str | None:
        """Gives which of these it holds, or None if that is unclear or has no usable value.

        Reports an unclear type, and any key that belongs to another type.
        """
        stated = [type_ for type_ in _SECTION_TYPES if self.states(type_)]
        if len(stated) != 1:
            advice = (
                f"start a new one with a hyphen before `{stated[1]}`"
                if stated
                else "add one, or remove the hyphen to join this to the section above"
            )
            # An unknown key, already reported, is most likely the one that is missing.
            if stated or all(
                name_key(key.text) in keys_of(Section) for key, _ in self.node.entries
            ):
                choices = listed(list(_SECTION_TYPES), "or")
                problems.error(self.at(), f"a section holds just one of {choices}; {advice}")
            return None
        for type_, keys in _SECTION_TYPES.items():
            for key in filter(self.states, keys if type_ != stated[0] else ()):
                problems.error(
                    self.at(key), f"`{key}` goes with `{type_}`, not `{stated[0]}`; remove it"
                )
        return stated[0] if getattr(self, stated[0]) else None


class Handout(Document):
    columns: Annotated[int, "Columns on a page.", Interval(ge=1, le=4)] = 1
    landscape: Annotated[bool, "Turn the page on its side."] = False
    dense: Annotated[bool, "Set small type in panels, as on a referee's screen."] = False
    brief: Annotated[bool, "Print the short form of all bundled rules."] = False
    odds: Annotated[bool, "Print each row's chance in every table."] = False
    contents: Annotated[bool | None, "Print a contents list; long handouts get one."] = None
    chapter_pages: Annotated[
        bool | None, "Start each chapter on a new page; a book's long chapters do."
    ] = None
    cover: Annotated[str, "A picture file for a cover page, or true for a cover without one."] = ""
    prop: Annotated[
        Literal["letter", "poster", "menu", "notice", "journal", "newspaper"] | None,
        "Print it as a thing from the game's world.",
    ] = None
    size: Annotated[
        Literal["full", "half", "quarter", "eighth"] | None, "How much of a sheet a prop takes."
    ] = None
    copies: Annotated[int, "How many of a prop to print.", Interval(ge=1, le=100)] = 1
    working: Annotated[bool, "Mark with † what a dicepress default decided."] = True
    sections: Annotated[
        tuple[Section, ...], "What to print; all its tables and units if left out."
    ] = ()
    game: Annotated[str, "The id of its units' game; that of a used file if left out."] = ""
    units: Annotated[
        Sequence | Mapping | str, "A list of units, a spreadsheet, or a `file` to choose rows from."
    ] = ""
