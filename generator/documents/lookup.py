"""Finds a name among those of a game's figures, however it is spelled."""

from collections.abc import Collection, Iterable

from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems


def spelled(name: str, known: Iterable[str]) -> str | None:
    """`name` as `known` spells it."""
    return next((option for option in known if name_key(option) == name_key(name)), None)


def look_up(
    noun: str, name: str, known: Collection[str], place: Place, problems: Problems
) -> str | None:
    """The same, for a name that may be a plural. None, reported, if it is not known."""
    found = spelled(name, known) or spelled(name_key(name).removesuffix("s"), known)
    if found is None:
        problems.error(place, f"there is no {noun} {quoted(name)}; {suggestion(name, known)}")
    return found
