"""A handout: text, pictures, roll tables, pre-rolled lists and bundled rules, over pages."""

from generator.documents.common import Copies, Data
from generator.documents.context import Context
from generator.documents.handout.composer import Composer
from generator.documents.handout.model import Handout, Section
from generator.documents.handout.nesting import table_parts, with_nested_tables
from generator.documents.table_data import table_data
from generator.documents.table_shelf import table_name
from generator.papers import PAPER_SIZES
from generator.sources.nodes import items_of

MODEL = Handout
_SHEET_FOR_A_COLUMN = 65  # millimetres, with its share of the margins


def compose(model: Handout, context: Context) -> Copies:
    own = [name for node in items_of(model.node.get("tables")) if (name := table_name(node))]
    composer = Composer(model, context)
    for section in model.sections:
        if sort := section.sort(context.problems):
            composer.add(sort, section)
    for name in [] if model.states("sections") else own:
        composer.add("table", Section(table=name))
    if not composer.added and not context.problems.error_count:
        context.problems.error(
            model.at("sections"),
            "nothing here prints, since its optional rules are off; switch them on under `rules`"
            if model.sections
            else "this handout is empty; give it `sections` or `tables`",
        )
    sections = with_nested_tables(composer.added, composer.printed)
    own_tables = [table for name in own if (table := context.tables.find(name, model.at("tables")))]
    layout = _layout(model, context)

    def copy(shown: list[Data], with_unprinted: bool) -> Data:
        tables = [composer.printed[part["table"]] for data in shown for part in table_parts(data)]
        tables += own_tables if with_unprinted else []
        return {**layout, "sections": shown, "tables": [*map(table_data, dict.fromkeys(tables))]}

    public = [section for section in sections if not section["secret"]]
    players = copy(public, with_unprinted=False) if len(public) < len(sections) else None
    return Copies(copy(sections, with_unprinted=True), players)


def _layout(model: Handout, context: Context) -> Data:
    """Smaller paper gets fewer columns, so that any handout prints on any paper."""
    sheet_width = PAPER_SIZES[context.paper][model.landscape]
    return {
        "columns": min(model.columns, int(sheet_width // _SHEET_FOR_A_COLUMN)),
        "landscape": model.landscape,
        "dense": model.dense,
        "contents": model.contents,
    }
