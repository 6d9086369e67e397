"""Everything that making a character looks up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from generator.names import name_key
from generator.rules.rpg import advancement, creation, equipment, money
from generator.rules.rpg.characters.items import Item
from generator.rules.rpg.characters.options import Background, Feature, Gift, Spell
from generator.rules.streams import Stream


@dataclass(frozen=True)
class Rulebook:
    creation: creation.Figures
    advancement: advancement.Figures
    equipment: equipment.Figures
    money: money.Figures
    most_bulky: int
    features: list[Feature]
    gifts: list[Gift]
    backgrounds: list[Background]
    spells: list[Spell]
    items: list[Item]
    _answers: dict[str, list[Item]] = field(default_factory=dict)

    def items_for(self, want: str) -> list[Item]:
        if want not in self._answers:
            self._answers[want] = [item for item in self.items if item.answers(want)]
        return self._answers[want]


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def lot(name: str, stream: Stream) -> int:
    return stream.branch(name_key(name)).below(2**64)


def by_lot(options: Iterable[Named], stream: Stream) -> list[Named]:
    """A shuffle in which each name draws its own lot, so a new option moves no other."""
    return sorted(options, key=lambda option: lot(option.name, stream))
