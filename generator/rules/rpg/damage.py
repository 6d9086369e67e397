"""What changes the damage of an attack, and what wounds, weariness and weather cost."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice

_Bonus = Annotated[int, Interval(ge=0, le=100)]


@dataclass(frozen=True)
class Figures:
    impaired: Annotated[Dice, "The only die of an Impaired attack."]
    enhanced: Annotated[Dice, "The bonus die of an Enhanced attack."]
    extra_attacker: Annotated[_Bonus, "What each attacker after the first adds."]
    most_from_attackers: Annotated[_Bonus, "The most that extra attackers add."]
    bleeding: Annotated[Dice, "The STR that an untended wound takes each turn, in hardcore mode."]
    exhaustion: Annotated[Dice, "The STR that a failed Exhaustion check takes."]
    exposure: Annotated[Dice, "The damage of an hour in extreme weather."]
