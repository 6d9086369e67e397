"""Compares names, suggests the one that a user meant, and quotes values in messages."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

# What people call a box or a picture that is not for the players.
# A secret must be kept whatever a file's `language`, so other languages' words stand here too.
SECRET_NAMES = (
    r"(?:secret[oa]?s?|[gd]m(?:only|notes?)?|referee|hidden|private|spoilers?"
    r"|geheim(?:nis)?|spielleit(?:er|ung)|sl|mj|dj)\b"
)
ICON_NAME = r"[\w -]{1,40}"  # a pattern; in a text, it stands between braces
TIMES_STAR = r"(?<=[\d)])\*(?=\d)"  # a pattern; as in `2d6*10`, where it is no emphasis
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_MOST_CHOICES_LISTED = 12
_US_ENDING = re.compile(r"(?<![a-z])(arm|col|fav|flav)or(?=s?\b)")
# For each of our words, those that people type in its place and that look nothing like it.
_SYNONYMS = {
    "accent": "colour",
    "cards": "deck",
    "count": "qty quantity copies amount",
    "days": "length",
    "events": "holidays festivals",
    "foot": "walk walking on-foot",
    "handout": "table tables notes",
    "image": "picture",
    "journey": "travel trip",
    "km": "kilometres kilometers",
    "miles": "distance length",
    "picture": "image art",
    "roster": "army",
    "rows": "entries results items",
    "text": "description",
    "text-font": "font",
    "title": "name heading",
    "units": "cards",
}


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which names are compared: case is ignored, and spaces equal hyphens."""
    return _SEPARATORS.sub("-", name.casefold().replace("’", "'")).strip("-")


def words_of(name: str) -> set[str]:
    """The words of a name, with a plural the same as its singular."""
    return {word.rstrip("s") for word in re.findall(r"\w+", name.casefold())}


def list_items(text: str) -> list[str]:
    """Splits `Blast, Hatred (Orcs, Elves)` at the commas and line ends outside its brackets."""
    return [*filter(None, map(str.strip, re.split(r"[,;\n](?![^()]{0,80}\))", text)))]


def british(key: str) -> str:
    """Respells `color`, `flavor` and `armor` in a `name_key` as our keys spell them."""
    return _US_ENDING.sub(r"\1our", key)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that an unknown one most likely stands for."""
    spellings = {name_key(option): option for option in known}
    key = british(name_key(name)[:80])
    found = (
        [ours for ours, words in _SYNONYMS.items() if ours in spellings and key in words.split()]
        or get_close_matches(key, spellings, n=1, cutoff=0.65)
        or [option for option in spellings if key in option.split("-")]
    )
    return spellings[found[0]] if found else None


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Advice for an unknown name: the nearest known one, else `otherwise`, else the choices."""
    spellings = {name_key(option): option for option in known}
    if meant := nearest(name, spellings.values()):
        return f'did you mean "{meant}"?'
    if otherwise and not 0 < len(spellings) <= _MOST_CHOICES_LISTED:
        return otherwise
    return f"use one of: {', '.join(spellings.values())}"


def nearest_file(path: Path) -> Path | None:
    """The file that a missing one most likely stands for, such as `map.png` for `map`."""
    try:
        names = sorted({each.name for each in path.parent.glob("[!.]*")} - {path.name})
    except (OSError, ValueError):
        return None
    typed = path.name.casefold()
    found = [name for name in names if f"{name.casefold()}.".startswith(f"{typed}.")]
    found = found or get_close_matches(path.name[:80], names[:1000], n=1, cutoff=0.8)
    return path.parent / found[0] if found else None


def quoted(text: str) -> str:
    """Quotes a user's value for a message, on one line and cut short if it is long."""
    line = " ".join(text[:200].split())
    return f'"{line[:57]}…"' if len(line) > 60 else f'"{line}"'
