"""Shortens the names of weekdays and moons, so that no two come out alike."""

from collections.abc import Sequence
from itertools import takewhile

from generator.language import is_term, term

_FEWEST_LETTERS_WITH_A_STOP = 5


def short_names(names: Sequence[str], letters: int) -> dict[str, str]:
    """Gives each name in `letters` letters at most, or else its number if no letters will do.

    Our own weekdays are given in the page's language, by their usual short forms if need be.
    """
    worded = {name: term(name, "weekday") for name in names}
    ours = [name for name, it in worded.items() if name != it and is_term(name, "weekday")]
    if any(len(worded[name]) > letters for name in ours):
        worded |= {name: term(name[:3], "weekday") for name in ours}
    short = _shortened(list(dict.fromkeys(worded.values())), letters)
    return {name: short[it] for name, it in worded.items()}


def _shortened(distinct: list[str], letters: int) -> dict[str, str]:
    if all(len(name) <= letters for name in distinct):
        return {name: name for name in distinct}
    cores = _without_shared_words(distinct)
    groups: dict[str, list[str]] = {}
    for core in cores:
        groups.setdefault(_cut(core, letters).casefold(), []).append(core)
    short: dict[str, str] = {}
    for group in groups.values():
        taken = {*groups, *(text.casefold() for text in short.values())}
        short |= (
            _told_apart(group, letters, taken) if group[1:] else {group[0]: _cut(group[0], letters)}
        )
    if len(short) < len(distinct):
        return {name: str(number) for number, name in enumerate(distinct, 1)}
    return {name: short[core] for name, core in zip(distinct, cores, strict=True)}


def _without_shared_words(names: list[str]) -> list[str]:
    """Drops the words that all names begin or end with, such as `Day of the`."""
    words = [name.split() for name in names]
    for end in (0, -1):
        while names[1:] and all(each[1:] and each[end] == words[0][end] for each in words):
            for each in words:
                each.pop(end)
    return [" ".join(each) for each in words]


def _cut(name: str, letters: int) -> str:
    if len(name) <= letters or letters < _FEWEST_LETTERS_WITH_A_STOP:
        return name[:letters].rstrip()
    return name[: letters - 1].rstrip() + "."


def _told_apart(names: list[str], letters: int, taken: set[str]) -> dict[str, str]:
    """Shortens names that begin alike to their start and letters from further on.

    A digit serves where those letters are all `taken`. Names that nothing serves are left out.
    """
    gap = "…" * (letters >= _FEWEST_LETTERS_WITH_A_STOP)
    kept = max((letters - len(gap)) // 2, 1)
    more = letters - len(gap) - kept
    parting = len([*takewhile(lambda each: len(set(each)) == 1, zip(*names, strict=False))])
    short: dict[str, str] = {}
    for name in names:
        rest = name[parting:].strip()
        endings = (rest[at : at + more].strip() for at in range(len(rest)))
        choices = [name] * (len(name) <= letters) + [name[:kept] + gap + end for end in endings]
        choices.append(_cut(name, letters))
        if letters > 1:
            choices += [f"{name[: letters - 1]}{number}" for number in range(2, 10)]
        used = {text.casefold() for text in short.values()}
        others = taken - {_cut(name, letters).casefold()}
        free = (it for it in choices if it.casefold() not in used | others)
        if choice := next(free, None):
            short[name] = choice
    return short
