"""Parses a stylesheet once, however many pieces and trials have it.

WeasyPrint lets one parsed stylesheet serve many documents, but parses a page's own every time. A
wordy deck, which is laid out a card or two at a time, would spend a third of its time on that.
"""

import logging
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from generator.render.optimise import Shortcut
from generator.render.pango import collected_warnings, weasyprint

# Parsing any other at-rule changes the document that it is parsed for.
_UNSAFE = re.compile(r"@(?!(page|media|(top|bottom)-(left|center|right))\b)")


class ParsedStylesheets(Shortcut):
    def apply(self, text: str) -> str | None:
        self.stand_ins = {"css.CSS": _stylesheet}
        return text


def _stylesheet(parse: Callable[..., Any], **options: Any) -> Any:
    """Checks a kept stylesheet before each use, since drawing too may have changed it."""
    if not _UNSAFE.search(options.get("string", "@")):
        kept = _kept(options["string"], options["base_url"], options["media_type"])
        if kept.is_as_parsed():
            for record in kept.warnings:
                logging.getLogger(record.name).handle(record)
            return kept.sheet
    # Each needs a list of its own, as the kept ones have, for `@page` rules to stay in order.
    return parse(**options | {"page_rules": None})


class _KeptStylesheet:
    def __init__(self, css: str, base_url: str, media_type: str) -> None:
        with collected_warnings() as self.warnings:
            self.sheet = weasyprint().CSS(string=css, base_url=base_url, media_type=media_type)
        # A value with `var()` is worked out during layout, and notes that it has reported a fault.
        unfinished = weasyprint().css.tokens.Pending
        values = (value for _, value, _ in _declarations(self.sheet))
        self._states = [(it, dict(vars(it))) for it in values if isinstance(it, unfinished)]

    def is_as_parsed(self) -> bool:
        return all(vars(value) == state for value, state in self._states)


_kept = lru_cache(maxsize=16)(_KeptStylesheet)


def _declarations(sheet: Any) -> Iterator[tuple[str, Any, bool]]:
    for selectors in vars(sheet.matcher).values():  # lists, dictionaries of lists, and a count
        if not isinstance(selectors, int):
            rules = chain(*selectors.values()) if isinstance(selectors, dict) else selectors
            for *_, (declarations, _layer) in rules:
                yield from declarations
    for *_, declarations in sheet.page_rules:
        yield from declarations
