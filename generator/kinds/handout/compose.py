"""Turns a handout's sections into plain data, with a players' copy if any is secret."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator.engine.streams import Stream
from generator.engine.tables import INLINE_ROLL, NestedTable, Table, list_stream
from generator.games.sections import bundled_sections, parts_data
from generator.kinds.handout.chapters import with_chapter_pages
from generator.kinds.handout.market import market_data
from generator.kinds.handout.model import Handout, Section
from generator.kinds.handout.players import public_sections, without_secret_links
from generator.kinds.handout.slips import warn_of_slips
from generator.kinds.kind import Context, Copies
from generator.language import say
from generator.names import name_key, nearest, quoted
from generator.papers import PAPER_SIZES
from generator.picture_options import FLOAT_WIDTH
from generator.plain_data import Data
from generator.sources.hidden_text import has_secret_passage, without_secrets
from generator.sources.importers.trees import keyed
from generator.sources.nodes import items_of
from generator.sources.scalars import SWITCHES
from generator.tables.data import result_data, table_data
from generator.tables.registry import table_name
from generator.tables.texts import TextRolls

if TYPE_CHECKING:  # most handouts have no units, and start sooner without them
    from generator.units.parties import Party
    from generator.units.registry import Listed

_LEAST_COLUMN_WIDTH = 65  # millimetres, with its share of the margins
_EMBED = re.compile(r"!\[\[([^\[\]]+)\]\]")


def compose(model: Handout, context: Context) -> Copies:
    own_names = [name for node in items_of(model.node.get("tables")) if (name := table_name(node))]
    composer = _SectionComposer(model, context)
    for section in model.sections:
        if type_ := section.find_type(context.problems):
            composer.add(type_, section)
    for name in [] if model.states("sections") else own_names:
        composer.add("table", Section(table=name))
    if model.states("units") or model.game:  # they are checked even if nothing prints them
        own_units = context.units.listed(model.node)
        composer.add_units([] if model.states("sections") else own_units, Section())
    if not composer.added and not context.problems.error_count:
        context.problems.error(
            model.at("sections"),
            "nothing here prints, since its optional rules are off; switch them on under `rules`"
            if model.sections
            else "this handout is empty; give it `sections`, `tables` or `units`",
        )
    sections = _with_nested_tables(composer.added, composer.printed)
    own_tables = [
        table for name in own_names if (table := context.tables.find(name, model.at("tables")))
    ]
    settings = _page_settings(model, context) | {"game": composer.game}

    def copy_data(shown: list[Data], with_unprinted: bool) -> Data:
        tables = [composer.printed[part["table"]] for data in shown for part in table_parts(data)]
        tables += own_tables if with_unprinted else []
        if not model.prop:
            wanted = bool(model.chapter_pages) if model.dense else model.chapter_pages
            shown = with_chapter_pages(shown, wanted, context.paper)
        return {**settings, "sections": shown, "tables": [*map(table_data, dict.fromkeys(tables))]}

    referee = copy_data(sections, with_unprinted=True)
    public = public_sections(sections, composer.players_headings)
    has_secrets = len(public) < len(sections) or has_secret_passage(referee)
    players = copy_data(public, with_unprinted=False) if has_secrets else None
    warn_of_slips(model, referee, players, context)
    return Copies(referee, players and without_secret_links(players))


def _cover(model: Handout, context: Context) -> Data | None:
    is_wanted = SWITCHES.get(model.cover.lower(), True) and bool(model.cover)
    if not is_wanted or model.cover.lower() in SWITCHES:
        return {"picture": None} if is_wanted else None
    return {"picture": context.source.picture(model.cover, model.at("cover"))}


def _page_settings(model: Handout, context: Context) -> Data:
    """Gives the settings of the page. Small paper gets fewer columns, so any handout fits it."""
    sheet_width = PAPER_SIZES[context.paper][model.landscape]
    return {
        "columns": min(model.columns, int(sheet_width // _LEAST_COLUMN_WIDTH)),
        "landscape": model.landscape,
        "dense": model.dense,
        "contents": model.contents,
        "working": model.working,
        "cover": _cover(model, context),
        "prop": model.prop,
        "size": model.size,
        "copies": model.copies,
        "has_title": model.states("title"),
    }


class _SectionComposer:
    """Turns sections into data one by one, and collects the roll tables that they print."""

    def __init__(self, model: Handout, context: Context) -> None:
        self.added: list[tuple[Section, Data]] = []
        self.printed: dict[str, Table] = {}
        self.game: Data | None = None  # once a unit is printed
        # A list of units that starts with a secret one has its heading on a later one for players.
        self.players_headings: dict[int, Data] = {}
        self._model = model
        self._context = context
        self._lists_rolled: Counter[Table] = Counter()
        self._npc_lists = 0
        self._has_rolls = any("[[" in section.text for section in model.sections)

    def add(self, type_: str, section: Section) -> None:
        if type_ == "unit":
            self.add_units(self._named_units(section), section)
            return
        if type_ == "text" and (embed := _EMBED.fullmatch(section.text)):
            self._embed(embed[1].strip(), section)
            return
        composers = {
            "text": self._text,
            "table": self._table,
            "roll": self._roll,
            "image": self._image,
            "section": self._bundled,
            "market": self._market,
            "npcs": self._npcs,
        }
        self._place(type_, section, composers[type_](section))

    def _embed(self, name: str, section: Section) -> None:
        """Prints the unit or the table that a text such as `![[Stoat]]` names."""
        place, units = section.at("text"), self._context.units_if_any()
        if units and name in units:
            self.add_units(units.listed(keyed(place, {"unit": name}), "unit"), section)
        elif name in self._context.tables:
            self.add("table", replace(section, table=name, text=""))
        else:
            meant = nearest(name, [*self._context.tables.names, *(units.names if units else ())])
            advice = f'did you mean "{meant}"?' if meant else "name its file under `use`"
            self._context.problems.warn(
                place, f"there is no unit or table {quoted(name)} to print here; {advice}"
            )
            self.add("text", replace(section, text=name))

    def _place(self, type_: str, section: Section, data: Data | None) -> None:
        if data:
            is_secret = data.pop("secret", False) or any(
                self.printed[part["table"]].is_secret
                for part in table_parts({"type": type_, **data})
            )
            placement = {
                "secret": section.secret if section.states("secret") else is_secret,
                "wide": section.wide,
                "new_page": section.new_page,
            }
            title = section.title or data.get("title", "")
            self.added.append((section, {"type": type_, **placement, **data, "title": title}))

    def _named_units(self, section: Section) -> "list[Listed]":
        units, name = self._context.units, section.node.text("unit")
        if name_key(name) != "all" or name in units:
            return units.listed(section.node, "unit")
        found = units.listed(keyed(section.at("unit"), {"unit": units.names}), "unit")
        if not units.names:
            advice = "list some under `units`, or name their file under `use`"
            self._context.problems.error(section.at("unit"), f"there are no units; {advice}")
        return found

    def add_units(self, listed: "list[Listed]", section: Section) -> None:
        """Each unit is a section of its own, so that it stays whole and can be secret alone."""
        from generator.units.unit import game_data, unit_data

        game, start = self._context.units.game, len(self.added)
        heading = {"title": section.title}
        for item in listed:
            self.game = game_data(game)
            data = {"secret": item.unit.is_secret, "unit": unit_data(item.unit, item.number, game)}
            self._place("unit", section, data)
            section = replace(section, title="", new_page=False)
        if public := [data for _, data in self.added[start:] if not data["secret"]]:
            self.players_headings[id(public[0])] = heading

    @cached_property
    def _party(self) -> "Party":
        from generator.units.parties import Party

        return Party(self._context.units)

    def _npcs(self, section: Section) -> Data | None:
        from generator.units.unit import game_data, unit_data

        assert section.npcs is not None
        units = self._party.npcs(section.npcs, Stream(self._context.seed, "npcs", self._npc_lists))
        self._npc_lists += 1
        game = self._context.units.game
        self.game = game_data(game)
        rows = [unit_data(unit, 1, game) for unit in units]
        return (
            {"secret": units[0].is_secret, "title": say("NPCs"), "units": rows} if units else None
        )

    def _text(self, section: Section) -> Data:
        text, place = section.text, section.at("text")
        pictures = self._context.source.markdown_pictures(text, place)
        if self._has_rolls:
            self._rolls.subject = section.title or self._rolls.subject
            text = self._rolls.rolled(text, place, section.secret)
        return {"text": text, "pictures": pictures}

    @cached_property
    def _rolls(self) -> TextRolls:
        return self._context.text_rolls()

    def _image(self, section: Section) -> Data | None:
        picture = self._context.source.picture(section.image, section.at("image"))
        width = section.width or (FLOAT_WIDTH if section.position in ("left", "right") else 100)
        data = {"picture": picture, "width": width, "position": section.position}
        return data if picture else None

    def _table(self, section: Section) -> Data | None:
        table = self._context.tables.find(section.table, section.at("table"))
        if table is None:
            return None
        self.printed[table.id] = table
        odds = self._model.odds if section.odds is None else section.odds
        data = {"title": table.title, "table": table.id, "odds": odds, "fold": section.fold}
        return data | {"heading": section.heading}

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
        stream = list_stream(self._context.seed, table, self._lists_rolled[table])
        self._lists_rolled[table] += 1
        results = self._context.tables.roll_list(
            table, section.times, section.unique, stream, section.at("times")
        )
        return {
            "secret": table.is_secret,
            "title": say("{table}, rolled", table=table.title),
            "die": str(table.die),
            "columns": table.columns,
            "results": [result_data(result) for result in results],
        }

    def _bundled(self, section: Section) -> Data | None:
        """Gives the data of a section of bundled rules, or None if it is faulty or switched off."""
        registry = bundled_sections(self._context.problems)
        name, place = section.section, section.at("section")
        if name not in registry and name in self._context.tables:
            self._context.problems.error(
                place, f"{quoted(name)} is a roll table; write `table:` in place of `section:`"
            )
            return None
        found = registry.find(name, place)
        if found is None:
            return None
        if section.lines and not any(part.lines for part in found.parts):
            self._context.problems.error(
                section.at("lines"), f"{quoted(name)} has no lines to write on; remove `lines`"
            )
        brief = self._model.brief if section.brief is None else section.brief
        parts = parts_data(found, brief, section.lines, self._context.figures)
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


def table_parts(section: Data) -> list[Data]:
    """Gives the parts of a section that are roll tables, or the section itself if it is one."""
    return [part for part in section.get("parts", [section]) if part["type"] == "table"]


def _with_nested_tables(added: list[tuple[Section, Data]], printed: dict[str, Table]) -> list[Data]:
    """Gives the sections' data, each followed by the tables that its own tables roll on.

    Each table is printed once, and `printed` gains those that are added.
    """
    groups = [[data] for _, data in added]
    nesting = [group for group, (section, _) in zip(groups, added, strict=True) if section.nested]
    # Public tables go first, so that players get all that theirs roll on in the open.
    for is_secret in (False, True):
        for group in nesting:
            data = group[0]
            if data["secret"] and not is_secret:
                continue
            for table in _add_nested_tables(group, printed, is_secret):
                if data["type"] == "section" and data["secret"] == is_secret:
                    part = {"type": "table", "note": "", "nested": True}
                    data["parts"].append({**part, "heading": table.title, "table": table.id})
                else:
                    group.append(_nested_section(table, data, is_secret))
    return [data for group in groups for data in group]


def _nested_section(table: Table, after: Data, is_secret: bool) -> Data:
    return {
        "type": "table",
        "secret": is_secret,
        "wide": after["wide"],
        "new_page": False,
        "title": table.title,
        "table": table.id,
        "odds": after["odds"],
        "fold": after.get("fold", True),
        "heading": True,
    }


def _add_nested_tables(
    sections: list[Data], printed: dict[str, Table], secrets: bool
) -> list[Table]:
    """Adds to `printed` all that the sections' tables roll on, and gives those that are new to it.

    A roll in a secret passage counts only with `secrets`.
    """
    tables = [printed[part["table"]] for data in sections for part in table_parts(data)]
    known = len(tables)
    for table in tables:  # the list grows as the loop finds more
        for nested in table.nested if secrets else _nested_in_the_open(table):
            if nested.id not in printed:
                printed[nested.id] = nested
                tables.append(nested)
    return tables[known:]


def _nested_in_the_open(table: Table) -> list[Table]:
    cells = (without_secrets(cell) for row in table.rows for cell in row.cells)
    rolls = (table.inline.get(text) for cell in cells for text in INLINE_ROLL.findall(cell))
    return [roll.table for roll in rolls if isinstance(roll, NestedTable)]
