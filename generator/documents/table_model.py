"""A roll table as a source writes it."""

from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Sequence


class RowModel(Model):
    """A row written out in full, as an item of a list."""

    roll: Annotated[str, "The rolls that give this row, such as 1-4."] = ""
    weight: Annotated[int, "How many faces of the die it takes.", Interval(ge=1, le=1000)] = 1
    text: Annotated[Sequence | str, "The result, or a list with one for each column."]


class TableModel(Model):
    id: Annotated[str, "The name that other parts refer to; the title if left out."] = ""
    title: Annotated[str, "The heading; made from the id if left out."] = ""
    die: Annotated[Dice | None, "What to roll; worked out from the rows if left out."] = None
    columns: Annotated[tuple[str, ...], "The headings of the result columns."] = ()
    rows: Annotated[Mapping | Sequence, "Results keyed by their rolls, or a plain list."]
    lenient: Annotated[bool, "Gaps and overlaps are warnings, as in an imported table."] = False
    note: Annotated[str, "A line printed under the table."] = ""
