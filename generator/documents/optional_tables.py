"""The roll tables in force, since an optional rule may change a bundled one."""

from collections.abc import Iterator
from dataclasses import fields

from generator.documents.figures import read_figures
from generator.rules.rpg import options
from generator.sources.nodes import Mapping, Node, items_of, overlaid
from generator.sources.source import Source, bundled_files, is_bundled


def with_options(nodes: Iterator[Node], source: Source) -> Iterator[Node]:
    """Lays `data/GAME/options/OPTION.yaml` over the bundled tables, for each option that is on."""
    if not any(file.get("rules") for file in source.files):
        yield from nodes
        return
    switches = read_figures(options.Figures, source)
    changes = {
        entry.key.text: entry.value
        for option in fields(switches)
        if getattr(switches, option.name)
        for file in bundled_files(f"*/options/{option.name}.yaml")
        for tables in items_of(file.get("tables"))
        if isinstance(tables, Mapping)
        for entry in tables.entries
    }
    for node in nodes:
        change = (
            isinstance(node, Mapping) and is_bundled(node.place) and changes.get(node.text("id"))
        )
        yield overlaid(node, change) if change else node
