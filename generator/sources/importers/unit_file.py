"""How a source names a file of units, under `units` or as one item of that list."""

from typing import Annotated

from generator.sources.files import UNIT_FILE_ENDINGS, YAML_ENDINGS
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node, Scalar


class UnitFile(Model):
    SHORTHAND = "file"

    file: Annotated[str, "A CSV, TSV, XLSX, JSON or YAML file, or an army list."]
    sheet: Annotated[tuple[str, ...], "The sheets to take; all the visible ones if left out."] = ()
    where: Annotated[
        Mapping | None, "The rows to take: for a column, a value, a list, or `{not: ...}`."
    ] = None
    columns: Annotated[
        Mapping | None, "For a column, a key such as name or picture, any label, or hide."
    ] = None
    pictures: Annotated[str, "The folder that holds the pictures which the cells name."] = ""


def is_unit(node: Mapping) -> bool:
    """Every unit has one of these keys, so a game is free to have a stat called `file`."""
    return bool(node.entry("name") or node.entry("unit"))


def file_name_in(item: Node) -> Scalar | None:
    """The file that an item of `units` names, going by its looks alone."""
    if isinstance(item, Scalar):
        return item if item.text.lower().endswith((*UNIT_FILE_ENDINGS, *YAML_ENDINGS)) else None
    name = item.get("file") if isinstance(item, Mapping) and not is_unit(item) else None
    return name if isinstance(name, Scalar) and name.text else None
