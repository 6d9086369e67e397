"""Amounts in the page's language: shares, and counts of the things that rules name."""

import re
from fractions import Fraction

from generator.engine.numbers import counted, share_text
from generator.language import is_term, number, say, spoken, term


def share_of(factor: Fraction | int, whole: str) -> str:
    """Writes a factor before words from the catalogue: `half its worth`, `1½ times that pace`."""
    in_words = share_text(factor, "{whole}")
    if is_term(in_words, "share"):
        return spoken().filled(term(in_words, "share"), {"whole": whole})
    if factor < 1:
        return say("{fraction} of {whole}", fraction=number(factor), whole=whole)
    return say("{factor} times {whole}", factor=number(factor), whole=whole)


def counted_term(count: int, name: str, sort: str) -> str:
    """Counts a thing by the phrase `{count} horses [means]`. A user's own takes an s in English."""
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", name) + ("es" if name.endswith(("ch", "s")) else "s")
    if is_term(phrase := f"{{count}} {plural}", sort):
        return spoken().say(f"{phrase} [{sort}]", {"count": count})
    return counted(count, name, plural) if spoken().base == "en" else f"{number(count)} × {name}"
