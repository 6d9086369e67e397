"""Parses a stylesheet once, however many pieces and trials have it.

WeasyPrint lets one parsed stylesheet serve many documents, but parses a page's own every time. A
wordy deck, which is laid out a card or two at a time, would spend a third of its time on that.
"""

import logging
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from generator.render.optimise import Shortcut
from generator.render.pango import collected_warnings, weasyprint

# Parsing any other at-rule changes the document that it is parsed for.
_UNSAFE = re.compile(r"@(?!(page|media|(top|bottom)-(left|center|right))\b)")


class ParsedStylesheets(Shortcut):
    """All that can go wrong is checked beforehand, for each stylesheet."""

    def apply(self, text: str) -> str | None:
        _install()
        return text


@cache
def _install() -> None:
    weasyprint().css.CSS = partial(_stylesheet, weasyprint().CSS)


def _stylesheet(parse: Callable[..., Any], **options: Any) -> Any:
    if _UNSAFE.search(options.get("string", "@")):
        return parse(**options)
    sheet, warnings = _parsed(options["string"], options["base_url"], options["media_type"])
    for record in warnings:
        logging.getLogger(record.name).handle(record)
    return sheet


@lru_cache(maxsize=16)
def _parsed(css: str, base_url: str, media_type: str) -> tuple[Any, list[logging.LogRecord]]:
    with collected_warnings() as warnings:
        return weasyprint().CSS(string=css, base_url=base_url, media_type=media_type), warnings
