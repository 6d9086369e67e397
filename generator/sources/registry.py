"""Finds things by name, however the name is spelt, and reports a name that is unknown."""

from collections.abc import Callable, Collection, Iterable
from typing import Generic, TypeVar

from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.nodes import Node

Item = TypeVar("Item")
_FILE_ENDINGS = (".yaml", ".yml", ".json", ".csv", ".xlsx", ".md", ".txt")
_MOST_SUGGESTIONS = 30  # each compares the name with every known one


class Registry(Generic[Item]):
    """Makes each item from its node when it is first asked for.

    `definitions` gives names with their nodes, nearest file first. `make` reports what is wrong
    with a node, and gives None if it is unusable.
    """

    def __init__(
        self,
        noun: str,
        definitions: Iterable[tuple[str, Node]],
        make: Callable[[Node], Item | None],
        problems: Problems,
    ) -> None:
        self._noun = noun
        self._make = make
        self._problems = problems
        self._definitions: dict[str, tuple[str, Node]] = {}
        self._made: dict[str, Item | None] = {}
        for name, node in definitions:
            _, first = self._definitions.setdefault(name_key(name), (name, node))
            if first is not node and first.place.file == node.place.file:
                problems.error(
                    node.place,
                    f"the {noun} {quoted(name)} is already defined on line {first.place.line}; "
                    "rename one of the two",
                )

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self._definitions.values()]

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._definitions

    def place_of(self, name: str) -> Place:
        return self._definitions[name_key(name)][1].place

    def find(self, name: str, place: Place | None) -> Item | None:
        """Returns the item called `name`, or reports it as unknown or faulty and gives None."""
        key = name_key(name)
        if key not in self._definitions:
            advice = "define it, or name its file under `use`"
            if name.lower().endswith(_FILE_ENDINGS):
                advice = f"name the file under `use`, and give its {self._noun}'s name here"
            elif self._problems.error_count < _MOST_SUGGESTIONS:
                advice = suggestion(name, self.names, advice)
            self._problems.error(place, f"there is no {self._noun} {quoted(name)}; {advice}")
            return None
        if key not in self._made:
            self._made[key] = self._make(self._definitions[key][1])
        return self._made[key]


def spelled(name: str, known: Iterable[str]) -> str | None:
    """Returns `name` as `known` spells it, or None if it is not there."""
    return next((option for option in known if name_key(option) == name_key(name)), None)


def look_up(
    noun: str, name: str, known: Collection[str], place: Place, problems: Problems
) -> str | None:
    """Like `spelled`, but also accepts a plural, and reports a name that is not known."""
    found = spelled(name, known) or spelled(name_key(name).removesuffix("s"), known)
    if found is None:
        problems.error(place, f"there is no {noun} {quoted(name)}; {suggestion(name, known)}")
    return found
