"""A handout: text, pictures, roll tables and pre-rolled lists, flowing over pages."""

from collections import Counter
from typing import Annotated, ClassVar

from annotated_types import Interval

from generator import limits
from generator.documents.common import Copies, Data, Document
from generator.documents.context import Context
from generator.documents.markdown_pictures import markdown_pictures
from generator.documents.market import Market, market_data
from generator.documents.sections.model import bundled_sections
from generator.documents.sections.parts import parts_data
from generator.documents.table_data import result_data, table_data
from generator.documents.table_shelf import table_name
from generator.names import quoted
from generator.rules.numbers import listed
from generator.rules.tables import Table, list_stream
from generator.sources.models import Model
from generator.sources.nodes import items_of


class Section(Model):
    """Holds just one of text, table, roll and image."""

    SHORTHAND: ClassVar[str] = "text"

    text: Annotated[str, "Markdown to print."] = ""
    table: Annotated[str, "A roll table to print."] = ""
    roll: Annotated[str, "A roll table to print rolled results from."] = ""
    image: Annotated[str, "A picture file to print."] = ""
    section: Annotated[str, "A bundled section; `dicepress list sections` names them."] = ""
    brief: Annotated[bool, "Print a bundled section's short form."] = False
    market: Annotated[Market | None, "Goods to sell in a settlement, with buyers rolled."] = None
    title: Annotated[str, "A heading, or a picture's caption."] = ""
    times: Annotated[int, "How many results to roll.", Interval(ge=1, le=limits.ROLLS)] = 1
    unique: Annotated[bool, "Never roll the same row twice."] = False
    odds: Annotated[bool | None, "Print each row's chance."] = None
    fold: Annotated[bool, "Set a short table's rows side by side."] = True
    nested: Annotated[bool, "Also print the tables that this one rolls on."] = True
    width: Annotated[
        int, "A picture's share of the column, in percent.", Interval(ge=5, le=100)
    ] = 100
    secret: Annotated[bool, "Leave this out of the players' copy."] = False
    wide: Annotated[bool, "Run across both columns."] = False
    new_page: Annotated[bool, "Start on a new page."] = False


class Handout(Document):
    columns: Annotated[int, "Columns on a page.", Interval(ge=1, le=2)] = 1
    odds: Annotated[bool, "Print each row's chance in every table."] = False
    contents: Annotated[bool | None, "Print a contents list; long handouts get one."] = None
    sections: Annotated[tuple[Section, ...], "What to print; every table if left out."] = ()


MODEL = Handout
# Each sort of section, with the keys that only it takes.
_SORTS = {
    "text": (),
    "table": ("odds", "fold", "nested"),
    "roll": ("times", "unique"),
    "image": ("width",),
    "section": ("brief",),
    "market": (),
}


def compose(model: Handout, context: Context) -> Copies:
    own = [name for node in items_of(model.node.get("tables")) if (name := table_name(node))]
    if not model.states("sections") and not model.states("tables"):
        context.problems.error(model.at(), "this handout is empty; give it `sections` or `tables`")
    composer = _Composer(model, context)
    if model.states("sections"):
        for section in model.sections:
            composer.add(section)
    else:
        for name in own:
            composer.add_as("table", Section(table=name))
    sections = composer.finish()
    public = [section for section in sections if not section["secret"]]
    layout = {"columns": model.columns, "contents": model.contents}
    own_tables = [table for name in own if (table := context.tables.find(name, model.at("tables")))]
    referee = {**layout, "sections": sections, "tables": composer.tables_in(sections, own_tables)}
    if len(public) in (0, len(sections)):  # with nothing public, players need no blank copy
        return Copies(referee)
    return Copies(referee, {**layout, "sections": public, "tables": composer.tables_in(public, [])})


class _Composer:
    def __init__(self, model: Handout, context: Context) -> None:
        self.model = model
        self.context = context
        self.sections: list[tuple[Section, Data]] = []
        self.printed: dict[str, Table] = {}
        self.lists_from: Counter[Table] = Counter()

    def add(self, section: Section) -> None:
        sorts = [sort for sort in _SORTS if section.states(sort)]
        if len(sorts) != 1:
            self.context.problems.error(
                section.at(),
                f"a section holds just one of {listed(list(_SORTS), 'or')}"
                + (f"; start a new one with a hyphen before `{sorts[1]}`" if sorts else ""),
            )
            return
        for sort, keys in _SORTS.items():
            for key in filter(section.states, keys if sort != sorts[0] else ()):
                self.context.problems.error(
                    section.at(key), f"`{key}` goes with `{sort}`, not `{sorts[0]}`; remove it"
                )
        if getattr(section, sorts[0]):
            self.add_as(sorts[0], section)

    def add_as(self, sort: str, section: Section) -> None:
        compose_sort = {
            "text": self._text,
            "table": self._table,
            "roll": self._roll,
            "image": self._image,
            "market": self._market,
            "section": self._bundled,
        }
        if data := compose_sort[sort](section):
            placing = {"secret": section.secret, "wide": section.wide, "new_page": section.new_page}
            self.sections.append(
                (section, {"type": sort, "title": section.title, **placing, **data})
            )

    def _text(self, section: Section) -> Data:
        pictures = markdown_pictures(section.text, section.at("text"), self.context)
        return {"text": section.text, "pictures": pictures}

    def _image(self, section: Section) -> Data | None:
        picture = self.context.picture(section.image, section.at("image"))
        return {"picture": picture, "width": section.width} if picture else None

    def _table(self, section: Section) -> Data | None:
        table = self.context.tables.find(section.table, section.at("table"))
        if table is None:
            return None
        self.printed[table.id] = table
        return {
            "title": section.title or table.title,
            "table": table.id,
            "odds": self.model.odds if section.odds is None else section.odds,
            "fold": section.fold,
        }

    def _bundled(self, section: Section) -> Data | None:
        found = bundled_sections(self.context.problems).find(section.section, section.at("section"))
        if found is None:
            return None
        parts = parts_data(found, section.brief, self.context)
        for part in parts:
            if "table" in part and (table := self.context.tables.find(part["table"], found.at())):
                self.printed[part["table"]] = table
        title = section.title or found.title
        return {"title": title, "icon": found.icon, "odds": self.model.odds, "parts": parts}

    def _market(self, section: Section) -> Data | None:
        assert section.market is not None
        earlier = sum(data["type"] == "market" for _, data in self.sections)
        data = market_data(section.market, self.context, earlier)
        return data and {**data, "title": section.title or data["title"]}

    def _roll(self, section: Section) -> Data | None:
        table = self.context.tables.find(section.roll, section.at("roll"))
        if table is None:
            return None
        if section.unique and section.times > table.different_entries:
            self.context.problems.error(
                section.at("times"),
                f"{quoted(table.id)} has only {table.different_entries} different rows, too few "
                f"for {section.times} rolls without a repeat; lower `times`",
            )
            return None
        stream = list_stream(self.context.seed, table, self.lists_from[table])
        self.lists_from[table] += 1
        results = (table.draw if section.unique else table.roll_many)(section.times, stream)
        return {
            "title": section.title or f"{table.title}, rolled",
            "die": str(table.die),
            "columns": table.columns,
            "results": [result_data(result) for result in results],
        }

    def finish(self) -> list[Data]:
        """The sections, each table followed by those it rolls on that are printed nowhere else."""
        finished = []
        for section, data in self.sections:
            finished.append(data)
            waiting = self.printed[data["table"]].nested if section.table and section.nested else []
            for table in waiting:  # the list grows as the loop finds more
                if table.id not in self.printed:
                    self.printed[table.id] = table
                    finished.append(
                        {**data, "title": table.title, "table": table.id, "new_page": False}
                    )
                    waiting += table.nested
        return finished

    def tables_in(self, sections: list[Data], also: list[Table]) -> list[Data]:
        parts = [part for section in sections for part in section.get("parts", [section])]
        tables = [self.printed[part["table"]] for part in parts if "table" in part]
        return [table_data(table) for table in dict.fromkeys(tables + also)]
