"""Each sort of a handout's sections as plain data."""

from collections import Counter

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.handout.model import Handout, Section
from generator.documents.markdown_pictures import markdown_pictures
from generator.documents.market import market_data
from generator.documents.sections.model import bundled_sections
from generator.documents.sections.parts import parts_data
from generator.documents.table_data import result_data
from generator.names import quoted
from generator.rules.tables import Table, list_stream


class Composer:
    def __init__(self, model: Handout, context: Context) -> None:
        self.added: list[tuple[Section, Data]] = []
        self.printed: dict[str, Table] = {}
        self._model = model
        self._context = context
        self._lists_from: Counter[Table] = Counter()

    def add(self, sort: str, section: Section) -> None:
        compose_sort = {
            "text": self._text,
            "table": self._table,
            "roll": self._roll,
            "image": self._image,
            "section": self._bundled,
            "market": self._market,
        }
        if data := compose_sort[sort](section):
            placing = {"secret": section.secret, "wide": section.wide, "new_page": section.new_page}
            title = section.title or data.get("title", "")
            self.added.append((section, {"type": sort, **placing, **data, "title": title}))

    def _text(self, section: Section) -> Data:
        pictures = markdown_pictures(section.text, section.at("text"), self._context)
        return {"text": section.text, "pictures": pictures}

    def _image(self, section: Section) -> Data | None:
        picture = self._context.picture(section.image, section.at("image"))
        return {"picture": picture, "width": section.width} if picture else None

    def _table(self, section: Section) -> Data | None:
        table = self._context.tables.find(section.table, section.at("table"))
        if table is None:
            return None
        self.printed[table.id] = table
        odds = self._model.odds if section.odds is None else section.odds
        return {"title": table.title, "table": table.id, "odds": odds, "fold": section.fold}

    def _roll(self, section: Section) -> Data | None:
        table = self._context.tables.find(section.roll, section.at("roll"))
        if table is None:
            return None
        if section.unique and section.times > table.different_entries:
            self._context.problems.error(
                section.at("times"),
                f"{quoted(table.id)} has only {table.different_entries} different rows, too few "
                f"for {section.times} rolls without a repeat; lower `times`",
            )
            return None
        stream = list_stream(self._context.seed, table, self._lists_from[table])
        self._lists_from[table] += 1
        results = (table.draw if section.unique else table.roll_many)(section.times, stream)
        return {
            "title": f"{table.title}, rolled",
            "die": str(table.die),
            "columns": table.columns,
            "results": [result_data(result) for result in results],
        }

    def _bundled(self, section: Section) -> Data | None:
        shelf = bundled_sections(self._context.problems)
        name, place = section.section, section.at("section")
        if name not in shelf and name in self._context.tables:
            self._context.problems.error(
                place, f"{quoted(name)} is a roll table; write `table:` in place of `section:`"
            )
            return None
        found = shelf.find(name, place)
        if found is None:
            return None
        if section.lines and not any(part.lines for part in found.parts):
            self._context.problems.error(
                section.at("lines"), f"{quoted(name)} has no lines to write on; remove `lines`"
            )
        brief = self._model.brief if section.brief is None else section.brief
        parts = parts_data(found, brief, section.lines, self._context)
        for part in (part for part in parts if part["type"] == "table"):
            table = self._context.tables.find(part["table"], place)
            if table is None:
                return None
            self.printed[table.id] = table
            part |= {"table": table.id, "nested": False}
        data = {"id": found.id, "title": found.title, "icon": found.icon, "brief": brief}
        return {**data, "odds": self._model.odds, "parts": parts} if parts else None

    def _market(self, section: Section) -> Data | None:
        assert section.market is not None
        return market_data(section.market, self._context)
