"""Reads the chat commands that Roll20's TableExport script writes for rollable tables."""

import re
from pathlib import Path

from generator.problems import Place
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Mapping

_COMMANDS = re.compile(r"(?:\s*+!import-table.*+)++\s*+")
_HIDDEN = re.compile(r"!import-table\s+--(\S+)\s+--hide\b")  # from the players
_ITEM = re.compile(r"!import-table-item\s+--(?P<table>\S+)\s+--(?P<rest>.*)")
_ESCAPES = {"<%%91%%>": "[", "<%%93%%>": "]", "<%%-%%>": "--", "[TABLEEXPORT:ESCAPE]": " --"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))


def roll20_tables(text: str, path: Path) -> list[Mapping]:
    """Gives them in the shape of Foundry's tables. An item has a text, a weight and a picture."""
    if not _COMMANDS.fullmatch(text):  # a page that only quotes some must keep its other words
        return []
    hidden = {*_HIDDEN.findall(text)}
    results: dict[str, list[Mapping]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if item := _ITEM.fullmatch(line.strip()):
            words, weight, *_ = *re.split(r"\s+--", item["rest"]), ""
            words = _ESCAPE.sub(lambda it: _ESCAPES[it[0]], words)
            result = keyed(Place(path, number), {"cells": [words], "weight": weight or "1"})
            results.setdefault(item["table"], []).append(result)
    return [
        keyed(
            rows[0].place,
            {
                "name": name.replace("-", " "),
                "columns": [""],
                "results": rows,
                "secret": name in hidden,
            },
        )
        for name, rows in results.items()
    ]
