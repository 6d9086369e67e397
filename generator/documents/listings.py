"""What is bundled, as rows of a name and a few words."""

from collections.abc import Callable
from importlib import import_module

from generator import bundled
from generator.documents.context import Context
from generator.documents.kinds import KINDS
from generator.documents.topics import TOPICS, Listing
from generator.problems import Problems
from generator.sources.source import Source, read_file


def listing(topic: str) -> Listing:
    module, _, name = TOPICS[topic].rpartition(".")
    function: Callable[[Context], Listing] = getattr(
        import_module(f"generator.documents.{module}"), name
    )
    return function(Context(Source(None, None, Problems()), seed=1, paper="a4"))


def list_kinds(context: Context) -> Listing:
    return list(KINDS.items())


def list_tables(context: Context) -> Listing:
    tables = (context.tables.find(name, None) for name in context.tables.names)
    return [(table.id, f"{table.title} ({table.die})") for table in tables if table]


def list_themes(context: Context) -> Listing:
    folder = bundled.TEMPLATES / "themes"
    return [
        (name, read_file(folder / f"{name}.yaml").text("about")) for name in bundled.theme_names()
    ]
