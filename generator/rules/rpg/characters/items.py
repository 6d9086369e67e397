"""Things to own, and the phrases that ask for them."""

from dataclasses import dataclass
from functools import lru_cache

from generator.names import name_key
from generator.rules.dice import Dice


@dataclass(frozen=True)
class Item:
    """A piece of gear, or with the sort `pet` an animal. Without `pennies` it is not for sale."""

    name: str
    sorts: frozenset[str] = frozenset()
    pennies: int | None = None
    damage: Dice | None = None
    armour: int = 0
    bulky: bool = False
    note: str = ""
    ammunition: str = ""

    def answers(self, want: str) -> bool:
        """A want is a name, sorts such as `martial ranged weapon`, or several joined by `or`."""
        key = name_key(self.name)
        return any(key == name or sorts <= self.sorts for name, sorts in _readings(want))


def alternatives(want: str) -> list[str]:
    return [part.strip() for part in want.split(" or ") if part.strip()]


@lru_cache(maxsize=1024)
def _readings(want: str) -> list[tuple[str, frozenset[str]]]:
    parts = [want, *alternatives(want)] if want.strip() else []
    return [(name_key(part), frozenset(map(name_key, part.split()))) for part in parts]


def has(items: list[Item], want: str) -> bool:
    return any(item.answers(want) for item in items)
