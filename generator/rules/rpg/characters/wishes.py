"""What a source states about a character. All of it is kept."""

from dataclasses import dataclass, field

from generator.rules.rpg.characters.items import Item
from generator.rules.rpg.characters.options import Background, Feature, Gift, Spell
from generator.rules.rpg.creation import Method, Scores


@dataclass(frozen=True)
class Wishes:
    method: Method
    level: int
    fortune: bool = False
    scores: Scores = field(default_factory=dict)
    hp: int | None = None
    features: list[Feature] = field(default_factory=list)
    background: Background | None = None
    gear: list[Item] = field(default_factory=list)
    pets: list[Item] = field(default_factory=list)
    gifts: list[Gift] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)

    @property
    def is_promoted(self) -> bool:
        """Whether the character began mundane, and has since reached the first level."""
        return self.method.level == 0 < self.level
