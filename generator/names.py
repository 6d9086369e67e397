"""How names are compared: letter case is ignored, and spaces equal hyphens."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_MOST_CHOICES_LISTED = 12


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return _SEPARATORS.sub("-", name.casefold().replace("’", "'")).strip("-")


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Advice for an unknown name: the nearest known one, else `otherwise`, else the choices."""
    spellings = {name_key(option): option for option in known}
    key = name_key(name)[:80]
    nearest = get_close_matches(key, spellings, n=1, cutoff=0.65)
    nearest = nearest or [option for option in spellings if key in option.split("-")]
    if nearest:
        return f'did you mean "{spellings[nearest[0]]}"?'
    if otherwise and not 0 < len(spellings) <= _MOST_CHOICES_LISTED:
        return otherwise
    return f"use one of: {', '.join(spellings.values())}"


def quoted(text: str) -> str:
    """A user's value as a message shows it: on one line, and short."""
    line = " ".join(text[:200].split())
    return f'"{line[:57]}…"' if len(line) > 60 else f'"{line}"'
